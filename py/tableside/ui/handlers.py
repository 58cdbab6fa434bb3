"""Any handler by its name, with `_` for `-`, so that a view can call one without loading it."""

from tableside.ui.names import HANDLERS, HandlerName


def __getattr__(attribute: str) -> HandlerName[...]:
    globals()[attribute] = found = HandlerName[...](HANDLERS.name_of(attribute))
    return found
