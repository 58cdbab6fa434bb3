"""How two versions of a character differ, in words."""

from tableside.rules.character import Character
from tableside.ui.games import sheet_views
from tableside.ui.html import Html
from tableside.ui.sheet.features import description
from tableside.ui.widgets import bullets

MOST_SHOWN = 30
Fact = str | dict[str, str]


def _short(text: str) -> str:
    return (text[:40] + "…" if len(text) > 40 else text) or "none"


def _changes(label: str, old: Fact, new: Fact) -> list[str]:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            *(f"{label}: adds {_short(name)}" for name in new if name not in old),
            *(f"{label}: loses {_short(name)}" for name in old if name not in new),
            *(
                line
                for name in new
                if name in old
                for line in _changes(_short(name), old[name], new[name])
            ),
        ]
    before, after = _short(str(old)), _short(str(new))
    return [f"{label}: changed" if before == after else f"{label}: {before} → {after}"]


def _facts(who: Character) -> dict[str, Fact]:
    game = who.game
    return {
        "Name": who.title,
        game.life: f"{who.life} of {who.max_life.value}",
        **sheet_views(who.game).facts(who),
        game.boost_names[1][0].upper() + game.boost_names[1][1:]: str(who.boosts),
        "Features": {each.title: description(who, each) for each in who.features},
        "Under way": {name: timer.words for name, timer in who.timers.items()},
        "Favourite rolls": {each.name: each.dice for each in who.favourites},
        "Emblem": " ".join(filter(None, (who.colour, who.emblem))),
        "Notes": who.notes,
    }


def changed_facts(old: dict[str, Fact], new: dict[str, Fact]) -> list[str]:
    return [
        line for name in old | new for line in _changes(name, old.get(name, ""), new.get(name, ""))
    ]


def differences(here: Character, arriving: Character) -> list[str]:
    """What would change if `arriving` replaced the one that is `here`."""
    if type(here) is not type(arriving):
        return [f"Game: {here.game.name} → {arriving.game.name}"]
    lines = changed_facts(_facts(here), _facts(arriving))
    lines += ["Numbers set by hand: changed"] * (here.overrides != arriving.overrides)
    return lines or ["Only small details differ"] * (here.replace(id=arriving.id) != arriving)


def differing(here: Character, arriving: Character) -> Html:
    lines = differences(here, arriving)
    more = len(lines) - MOST_SHOWN
    return bullets([*lines[:MOST_SHOWN], *([f"And {more} more"] if more > 0 else [])])
