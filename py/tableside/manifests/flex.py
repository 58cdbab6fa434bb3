"""Where Flex RPG's names live."""

from tableside.manifests.manifest import Manifest

MANIFEST = Manifest(
    "flex",
    "Flex RPG",
    "Kasumi, a ninja",
    {
        "rules.flex.character": {"Character": "flex"},
        "rules.flex.creation": {"Draft": "flex"},
        "play.flex.building": {
            "actions": (
                "flex-level flex-add-attack flex-save-attack flex-add-deficiency "
                "flex-assign flex-add-foe"
            )
        },
        "play.flex.fighting": {
            "actions": "flex-round flex-end-fight flex-skill flex-attack flex-damage flex-trade"
        },
        "play.flex.resting": {"actions": "flex-rest"},
        "play.flex.tactics": {
            "tactics": "flex",
            "actions": (
                "flex-strike flex-foe-defends flex-first flex-new-foes flex-equip-foe "
                "flex-foe-skill"
            ),
        },
        "ui.flex.play": {"games": "flex"},
        "ui.flex.pools": {"dialogs": "flex-pools flex-rest flex-trade flex-level flex-odds"},
        "ui.flex.editors": {
            "dialogs": "flex-skill flex-attack flex-deficiency",
            "handlers": "flex-edit-attack flex-remove-attack",
        },
        "ui.flex.foes": {"dialogs": "flex-strike flex-defend"},
        "ui.flex.more": {},
    },
)
