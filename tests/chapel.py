"""A small adventure for tests, and ways to read one."""

from tableside.formats.files import read_text
from tableside.play.sharing import arrivals
from tableside.play.state import game_named
from tableside.site.reading import facts

CHAPEL = """# The Sunken Chapel

The prior rang the bell, and the sea came.

## 1. Porch
Weed hangs from the arch. Steps go down to 4.

## 2. Cloister
Two ghouls squat over a silver cup worth 30 gp. Behind them lie 50 sp.

## 4. Nave
> Drowned pews. Two robed figures swing censers.

The monks ignore anyone who **kneels**. A loose flagstone: DC 12 DEX or 1d6.
Anyone asked has a [rumour](#rumours).

**Foes:** 2 brine monks
**Trap:** Darts deal 2d6 damage, DC 12 DEX for half
**Treasure:** 120 gp, 300 sp, 2 garnets (50 gp each), Tide blade
**Exits:** 1, 2, 6

## 6. Vestry
**Foes:** 1d4 skeletons
**Exits:** 4

## Brine monk
HD 2 | AC 13 | HP 8 | Immune: cold
Atk censer (d6) | Ml 10

## Tide blade
Longsword +1, 900 gp. It drips when the dead are near.

## Rumours
1. The prior never drowned.
2. The bell is worth [[1d6]] hundred.

## Wandering monsters
| 2d6 | |
|---|---|
| 2–5 | 1d4 brine monks, chanting |
| 6–12 | The bell tolls by itself |
"""


def shelf(text):
    return read_text(text).content


def opening(text=CHAPEL, choices=None):
    return arrivals.accept_adventure.does(shelf(text), choices)


def read(text, game="oswr"):
    """As `tableside read --json` has it."""
    return facts(shelf(text).adventures[0], game_named(game))


def room_id(state, key):
    return f"{state.adventure.id}/{key}"


def den(foes="", treasure="", notes="", wanderers="", name="Den"):
    """An adventure of one room, whose key is 1."""
    rows = "".join(f"- {line}\n" for line in wanderers.splitlines())
    table = f"\n## Wandering monsters\n{rows}" * bool(rows)
    return f"# Test\n\n## 1. {name}\n{notes}\n\nFoes: {foes}\nTreasure: {treasure}\n{table}"
