"""Where Olde Swords Reign's names live."""

from tableside.manifests.manifest import Manifest

MANIFEST = Manifest(
    "oswr",
    "Olde Swords Reign",
    "Brannoc, a dwarf fighter",
    {
        "rules.oswr.creation": {"Draft": "oswr"},
        "rules.oswr.hero": {"Character": "oswr"},
        "rules.oswr.monster": {"Character": "oswr-monster"},
        "play.oswr.building": {
            "actions": (
                "oswr-random oswr-roll-abilities oswr-swap oswr-draft-roll "
                "oswr-draft-name oswr-draft-kit oswr-draft-feat oswr-take oswr-allow "
                "oswr-add-item oswr-ready oswr-xp oswr-set-level oswr-set-class "
                "oswr-level-up"
            )
        },
        "play.oswr.casting": {
            "actions": (
                "oswr-cast oswr-boost-spell oswr-slot oswr-add-spell oswr-name-spell "
                "oswr-turn oswr-turned oswr-wild-shape"
            )
        },
        "play.oswr.fighting": {
            "actions": "oswr-damage oswr-save oswr-waive oswr-get-up oswr-condition"
        },
        "play.oswr.foes": {"actions": "oswr-add-foe"},
        "play.oswr.resting": {
            "actions": "oswr-end-fight oswr-breather oswr-night oswr-haven oswr-mend"
        },
        "ui.oswr.gear": {"dialogs": "oswr-add-item oswr-item"},
        "ui.oswr.levelling": {"dialogs": "oswr-feats oswr-hindrances oswr-level"},
        "ui.oswr.magic": {"dialogs": "oswr-slots oswr-spell oswr-turn-odds oswr-wild-shape"},
        "ui.oswr.play": {"games": "oswr"},
        "ui.oswr.recovery": {"dialogs": "oswr-conditions oswr-rest"},
        "ui.oswr.sheet": {"dialogs": "oswr-numbers"},
        "ui.oswr.more": {},
    },
)
