"""The dialogs that every game shares, with the types of their arguments."""

from __future__ import annotations

from tableside.play.calls import Call
from tableside.ui.names import DialogName, EditorName

# shell/
menu: DialogName[[]] = DialogName("menu")
new: DialogName[[]] = DialogName("new")
rules: DialogName[[]] = DialogName("rules")
session: DialogName[[]] = DialogName("session")
settings: DialogName[[]] = DialogName("settings")
safari: DialogName[[]] = DialogName("safari")
number: DialogName[[str, str, Call]] = DialogName("number")
faces: DialogName[[]] = DialogName("faces")
passive: DialogName[[]] = DialogName("passive")

# play/
amend: DialogName[[str]] = DialogName("amend")
life: DialogName[[str]] = DialogName("life")
boosts: DialogName[[]] = DialogName("boosts")
derived: DialogName[[str]] = DialogName("derived")
npc: DialogName[[]] = DialogName("npc")
rival: DialogName[[]] = DialogName("rival")
more: DialogName[[tuple[str, ...]]] = DialogName("more")
favourites: DialogName[[]] = DialogName("favourites")
odds_pad: DialogName[[str, str]] = DialogName("odds:pad")
odds_typed: DialogName[[str]] = DialogName("odds:typed")
odds_card: DialogName[[str]] = DialogName("odds:card")

# sheet/
feature: EditorName = EditorName("feature")
emblem: DialogName[[]] = DialogName("emblem")
notes: DialogName[[]] = DialogName("notes")
delete: DialogName[[]] = DialogName("delete")

# table/
table: DialogName[[]] = DialogName("table")
add_party: DialogName[[]] = DialogName("add-party")
add_foe: DialogName[[]] = DialogName("add-foe")
seat: DialogName[[str]] = DialogName("seat")
foe: DialogName[[str]] = DialogName("foe")
table_rolls: DialogName[[]] = DialogName("table-rolls")
table_contest: DialogName[[]] = DialogName("table-contest")
table_dice: DialogName[[]] = DialogName("table-dice")
foe_group: DialogName[[str]] = DialogName("foe-group")
foe_stats: DialogName[[str]] = DialogName("foe-stats")
blow: DialogName[[int]] = DialogName("blow")
aim: DialogName[[]] = DialogName("aim")
land: DialogName[[str]] = DialogName("land")
room: DialogName[[str]] = DialogName("room")
adventure: DialogName[[]] = DialogName("adventure")
pot: DialogName[[]] = DialogName("pot")
shares: DialogName[[]] = DialogName("shares")
ideas: DialogName[[]] = DialogName("ideas")
award: DialogName[[str]] = DialogName("award")
member: DialogName[[str]] = DialogName("member")
odds_group: DialogName[[]] = DialogName("odds:group")
odds_member: DialogName[[str]] = DialogName("odds:member")
odds_contest: DialogName[[str, str, str, str]] = DialogName("odds:contest")

# log/
note: DialogName[[]] = DialogName("note")

# book/
entry: DialogName[[str, str, str]] = DialogName("entry")

# sharing/
share: DialogName[[]] = DialogName("share")
invite: DialogName[[]] = DialogName("invite")
paste: DialogName[[]] = DialogName("paste")
scan: DialogName[[]] = DialogName("scan")
arrival: DialogName[[]] = DialogName("arrival")
switch_game: DialogName[[]] = DialogName("switch-game")
