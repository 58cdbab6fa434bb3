"""Any dialog by its name, with `_` for `-`, so that a view can open one without loading it."""

from tableside.ui.names import DIALOGS, DialogName


def __getattr__(attribute: str) -> DialogName[...]:
    globals()[attribute] = found = DialogName[...](DIALOGS.name_of(attribute))
    return found
