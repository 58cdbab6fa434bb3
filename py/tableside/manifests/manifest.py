"""What a manifest says."""

# For each module, under `tableside.`: each kind of thing that it registers, and their names.
Holdings = dict[str, dict[str, str]]


class Manifest:
    """Which module holds each of a game's tags, actions, screens, dialogs and handlers.

    The `name` and `blurb` are all that the first screen needs, so it imports no game.
    """

    def __init__(self, id: str, name: str, blurb: str, holdings: Holdings) -> None:
        self.id, self.name, self.blurb, self.holdings = id, name, blurb, holdings
