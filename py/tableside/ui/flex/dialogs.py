"""Flex RPG's own dialogs and handlers, with the types of their arguments."""

from __future__ import annotations

from tableside.ui.names import DialogName, EditorName, HandlerName

pools: DialogName[[]] = DialogName("flex-pools")
rest: DialogName[[]] = DialogName("flex-rest")
trade: DialogName[[str, int]] = DialogName("flex-trade")
level: DialogName[[]] = DialogName("flex-level")
odds: DialogName[[int]] = DialogName("flex-odds")
skill: EditorName = EditorName("flex-skill")
attack: EditorName = EditorName("flex-attack")
deficiency: EditorName = EditorName("flex-deficiency")

edit_attack: HandlerName[[int]] = HandlerName("flex-edit-attack")
remove_attack: HandlerName[[int]] = HandlerName("flex-remove-attack")

defend: DialogName[[str]] = DialogName("flex-defend")
strike: DialogName[[str, int]] = DialogName("flex-strike")
