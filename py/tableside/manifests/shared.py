"""Where the names that every game shares live."""

from tableside.manifests.manifest import Holdings

HOLDINGS: Holdings = {
    "play.arrivals": {"actions": "accept-character restore accept-adventure accept-invitation"},
    "play.characters": {
        "actions": (
            "add-character start-draft edit-draft turn-draft drop-draft finish-draft "
            "add-blank switch duplicate delete edit keep-sheet remove override hurt "
            "heal set-life award spend add-feature add-effect customise use "
            "add-favourite"
        )
    },
    "play.groups": {
        "actions": (
            "group-start group-harm group-roll group-reveal group-total group-amend "
            "group-chip group-take-off group-modifier group-skip group-target"
        )
    },
    "play.pad": {"actions": "mode target chip modifier clear-setup rival aim tray-text tray-add"},
    "play.passing": {"actions": "pass-time end-effect"},
    "play.rolls": {
        "actions": (
            "roll-plain roll-dice roll roll-typed land amend take-off amend-starter "
            "amend-modifier retarget complication reveal"
        )
    },
    "play.sessions": {"actions": "new-session carry-on backed-up setting house-rule preset"},
    "play.table": {
        "actions": (
            "referee table-tab seat-track seat-here seat-names seat-copy copy-foe "
            "unseat edit-table table-target table-contest table-roll clear-table"
        )
    },
    "play.fights": {
        "actions": (
            "fight-round heroes-act fight-opened fight-state foes-target foes-choice "
            "foes-leader foes-dismiss foe-keep foe-reuse foe-forget fight-end"
        )
    },
    "play.volleys": {
        "actions": (
            "foes-attack foes-strike volley-reveal volley-apply blow-amend blow-called "
            "blow-boost blow-modifier blow-cancel volley-target"
        )
    },
    "play.clock": {"actions": "table-turn put-out"},
    "play.spoils": {
        "actions": "pot-edit pot-add pot-drop pot-sell pot-boosts pot-split accept-share"
    },
    "play.rooms": {
        "actions": (
            "room-add edit-prep room-move room-remove adventure-clear room-run "
            "room-peril room-leave room-reset room-loot"
        )
    },
    "play.solo": {"actions": "oracle idea draft-note log-note"},
    "ui.shell.navigation": {
        "handlers": (
            "go open close back then-close then-go then-open then-clear form dismiss "
            "dismiss-news undo redo"
        )
    },
    "ui.log.screen": {"screens": "log", "dialogs": "note", "handlers": "older-log export-log"},
    "ui.play.amending": {"dialogs": "amend"},
    "ui.play.odds": {"dialogs": "odds:pad odds:typed odds:card"},
    "ui.play.pools": {"dialogs": "life boosts derived"},
    "ui.play.rolling": {"dialogs": "npc rival more favourites", "handlers": "pick-npc"},
    "ui.play.screen": {"screens": "play"},
    "ui.play.unplayable": {"screens": "unplayable"},
    "ui.sharing.arrivals": {
        "handlers": (
            "open-fragment open-pasted open-file refuse-file accept take-share accept-seat"
        ),
        "dialogs": "paste arrival switch-game",
    },
    "ui.sharing.sending": {"dialogs": "share invite", "handlers": "share save-character"},
    "ui.sharing.scanning": {"dialogs": "scan"},
    "ui.sheet.creation": {"screens": "create", "handlers": "turn-page"},
    "ui.sheet.editors": {"handlers": "keep instead"},
    "ui.sheet.emblems": {"dialogs": "emblem"},
    "ui.sheet.features": {"dialogs": "feature"},
    "ui.sheet.screen": {
        "screens": "sheet",
        "dialogs": "notes delete",
        "handlers": "sheet-tab then-sheet print",
    },
    "ui.shell.backups": {"dialogs": "safari", "handlers": "backup mend repair update"},
    "ui.shell.copying": {"handlers": "copy-roll copy"},
    "ui.shell.menu": {
        "dialogs": "menu new rules session",
        "handlers": "sample begin-session stay-in-session",
    },
    "ui.shell.numbers": {"dialogs": "number"},
    "ui.shell.own_dice": {"dialogs": "faces", "handlers": "face face-back face-rest"},
    "ui.shell.settings": {"dialogs": "settings"},
    "ui.shell.tabs": {"dialogs": "passive", "handlers": "play-here"},
    "ui.table.group": {"dialogs": "member", "handlers": "copy-group"},
    "ui.table.odds": {"dialogs": "odds:group odds:member odds:contest"},
    "ui.table.screen": {"screens": "table"},
    "ui.table.seats": {"dialogs": "table add-party seat award"},
    "ui.table.volley": {"dialogs": "blow"},
    "ui.table.foes": {"dialogs": "add-foe foe foe-group foe-stats aim land"},
    "ui.table.rolling": {"dialogs": "table-rolls table-dice table-contest"},
    "ui.table.room": {"handlers": "roll-against"},
    "ui.table.explore": {"dialogs": "ideas"},
    "ui.table.spoils": {"dialogs": "pot shares"},
    "ui.table.prep": {"handlers": "new-room save-adventure", "dialogs": "room adventure"},
    "ui.book.screen": {"screens": "book", "handlers": "search", "dialogs": "entry"},
}
