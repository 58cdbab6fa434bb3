"""Where Flex RPG's names live."""

from tableside.manifests.manifest import Manifest

MANIFEST = Manifest(
    "flex",
    "Flex RPG",
    "Kasumi, a ninja",
    {
        "rules.flex.character": {"Character": "flex"},
        "rules.flex.creation": {"Draft": "flex"},
        "play.flex": {
            "actions": (
                "flex-round flex-end-fight flex-rest flex-add-deficiency flex-assign flex-add-foe"
            )
        },
        "ui.flex.play": {"games": "flex"},
        "ui.flex.pools": {"dialogs": "flex-pools flex-rest flex-deficiency"},
        "ui.flex.more": {},
    },
)
