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
        "rules.oswr.retainer": {"Character": "oswr-retainer"},
        "play.oswr.building": {
            "actions": (
                "oswr-random oswr-roll-abilities oswr-swap oswr-draft-roll oswr-draft-name "
                "oswr-draft-kit oswr-draft-buy oswr-draft-return oswr-draft-feat "
                "oswr-draft-spell oswr-take oswr-xp oswr-set-level oswr-set-class "
                "oswr-class-levels oswr-add-class oswr-level-up"
            )
        },
        "play.oswr.healing": {"actions": "oswr-heal"},
        "play.oswr.casting": {
            "actions": (
                "oswr-slot oswr-cast oswr-pray oswr-again oswr-spell-damage "
                "oswr-boost-spell oswr-spell-on oswr-receive"
            )
        },
        "play.oswr.fighting": {
            "actions": (
                "oswr-damage oswr-cleave oswr-save oswr-waive oswr-get-up oswr-condition "
                "oswr-dodge oswr-allow"
            )
        },
        "play.oswr.foes": {"actions": "oswr-add-foe"},
        "play.oswr.gear": {
            "actions": (
                "oswr-add-item oswr-new-item oswr-buy oswr-ready oswr-use-item oswr-sunder "
                "oswr-gain oswr-spend"
            )
        },
        "play.oswr.resting": {
            "actions": "oswr-end-fight oswr-breather oswr-night oswr-haven oswr-mend"
        },
        "play.oswr.oaths": {"actions": "oswr-turn oswr-turned oswr-wild-shape"},
        "play.oswr.spellbook": {
            "actions": (
                "oswr-add-spell oswr-name-spell oswr-own-spell oswr-spell-effect oswr-learn "
                "oswr-prepare"
            )
        },
        "play.oswr.foe_saves": {"actions": "oswr-foes-save oswr-card-save"},
        "play.oswr.morale": {"actions": "oswr-morale-skip oswr-morale"},
        "play.oswr.tactics": {
            "tactics": "oswr",
            "actions": "oswr-opening oswr-mark oswr-special oswr-sunder-blow",
        },
        "play.oswr.delving": {
            "actions": (
                "oswr-turn-passes oswr-party-rests oswr-not-due oswr-push-on oswr-light oswr-engage"
            )
        },
        "play.oswr.journeys": {
            "actions": "oswr-watch oswr-weather oswr-journey oswr-overland oswr-eat"
        },
        "play.oswr.retainers": {
            "actions": (
                "oswr-hire oswr-retainer-terms oswr-loyalty oswr-retainer-morale oswr-wages "
                "oswr-retainer-attack"
            )
        },
        "play.oswr.town": {"actions": "oswr-hoard oswr-offering oswr-carouse"},
        "ui.oswr.creation": {"dialogs": "oswr-draft-choice"},
        "ui.oswr.editing": {"dialogs": "oswr-numbers"},
        "ui.oswr.gear": {"dialogs": "oswr-item"},
        "ui.oswr.levelling": {"dialogs": "oswr-feats oswr-choice oswr-hindrances oswr-level"},
        "ui.oswr.magic": {"dialogs": "oswr-slots oswr-turn-odds"},
        "ui.oswr.play": {"games": "oswr"},
        "ui.oswr.recovery": {"dialogs": "oswr-conditions oswr-rest"},
        "ui.oswr.sheet": {"dialogs": "oswr-xp"},
        "ui.oswr.shop": {"dialogs": "oswr-add-item oswr-coins oswr-gain oswr-spend"},
        "ui.oswr.spell_lists": {
            "dialogs": (
                "oswr-spellbook oswr-prepare oswr-friends-spell oswr-recipients oswr-wild-shape"
            )
        },
        "ui.oswr.spell_editor": {"dialogs": "oswr-spell"},
        "ui.oswr.fight": {"dialogs": "oswr-foe-saves"},
        "ui.oswr.exploring": {"dialogs": "oswr-journey"},
        "ui.oswr.town": {"dialogs": "oswr-hire oswr-retainer oswr-town"},
        "ui.oswr.more": {},
    },
)
