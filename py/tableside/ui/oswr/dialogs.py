"""Olde Swords Reign's own dialogs, with the types of their arguments."""

from __future__ import annotations

from tableside.ui.names import DialogName, EditorName

add_item: DialogName[[]] = DialogName("oswr-add-item")
item: EditorName = EditorName("oswr-item")
feats: DialogName[[]] = DialogName("oswr-feats")
hindrances: DialogName[[]] = DialogName("oswr-hindrances")
level: DialogName[[]] = DialogName("oswr-level")
slots: DialogName[[]] = DialogName("oswr-slots")
spell: EditorName = EditorName("oswr-spell")
turn_odds: DialogName[[]] = DialogName("oswr-turn-odds")
wild_shape: DialogName[[]] = DialogName("oswr-wild-shape")
conditions: DialogName[[]] = DialogName("oswr-conditions")
rest: DialogName[[]] = DialogName("oswr-rest")
numbers: DialogName[[]] = DialogName("oswr-numbers")
coins: DialogName[[]] = DialogName("oswr-coins")
gain: DialogName[[]] = DialogName("oswr-gain")
spend: DialogName[[]] = DialogName("oswr-spend")
xp: DialogName[[]] = DialogName("oswr-xp")
choice: DialogName[[str]] = DialogName("oswr-choice")
draft_choice: DialogName[[str]] = DialogName("oswr-draft-choice")
spellbook: DialogName[[]] = DialogName("oswr-spellbook")
prepare: DialogName[[]] = DialogName("oswr-prepare")
friends_spell: DialogName[[]] = DialogName("oswr-friends-spell")
recipients: DialogName[[]] = DialogName("oswr-recipients")
foe_saves: DialogName[[str, bool]] = DialogName("oswr-foe-saves")
journey: DialogName[[]] = DialogName("oswr-journey")
hire: DialogName[[str]] = DialogName("oswr-hire")
retainer: DialogName[[str]] = DialogName("oswr-retainer")
town: DialogName[[]] = DialogName("oswr-town")
