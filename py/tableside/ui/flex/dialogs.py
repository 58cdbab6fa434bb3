"""Flex RPG's own dialogs, with the types of their arguments."""

from __future__ import annotations

from tableside.ui.names import DialogName, EditorName

pools: DialogName[[]] = DialogName("flex-pools")
rest: DialogName[[]] = DialogName("flex-rest")
deficiency: EditorName = EditorName("flex-deficiency")
