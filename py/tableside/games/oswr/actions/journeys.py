"""A watch overland: travel, foraging and hunting, the weather, and the day's Supply."""

from typing import Annotated

from tableside.content.tables import Row
from tableside.games.oswr.actions.delving import hazard
from tableside.games.oswr.book.items import ITEMS
from tableside.games.oswr.book.tables import DRIFTS, OVERLAND_HAZARDS, WEATHERS
from tableside.games.oswr.rules import exploring, gear
from tableside.games.oswr.rules.exploring import TERRAINS, WATCH, WATCHES, Terrain
from tableside.games.oswr.rules.game import NORMAL, OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.state import (
    MARCH,
    SLEEP,
    SUPPLY,
    WEARY,
    Journey,
    change_expedition,
    change_journey,
    expedition,
)
from tableside.play.downtime import calendar
from tableside.play.exploring import clock
from tableside.play.exploring.between_fights import Clock
from tableside.play.fields import Typed, with_typed, with_value
from tableside.play.fighting import sides
from tableside.play.log import TRAVEL
from tableside.play.party import owed
from tableside.play.party.table import tell
from tableside.play.rolling.random_tables import draw
from tableside.play.sheets.durations import elapse
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules import resolver, verdict
from tableside.rules.record import OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import SUCCESS, Roll
from tableside.rules.terms import Dice

ACTIVITIES = ("Travel", "Forage", "Hunt", "Explore", "Rest")
Choice = Annotated[
    str, OneOf("terrain", "weather", "activity", "guide", "trained", "mounted", "encounters")
]
_OPTIONS = {
    "terrain": tuple(TERRAINS),
    "weather": tuple(band.text for band in WEATHERS.rows),
    "activity": ACTIVITIES,
}


def terrain_of(journey: Journey) -> Terrain:
    return TERRAINS.get(journey.terrain, TERRAINS["Grassland"])


def guide_of(state: State) -> Hero | None:
    """Of those on their feet: whoever was named to lead, or else the wisest."""
    heroes = (who for who in sides.party_of(state) if isinstance(who, Hero))
    party = [who for who in heroes if who.life or not state.tracks(who.id)]
    named = (who for who in party if who.id == expedition(state).journey.guide)
    return next(named, max(party, key=lambda who: who.score("WIS"), default=None))


def miles(halves: int) -> str:
    return f"{halves // 2:,}{'½' * (halves % 2)} miles"


def _made(tx: Transaction, who: Hero, planned: Roll, what: str) -> tuple[Roll, str]:
    """A roll and a line about it. A sheet kept here spends its arrow, or earns its Boost Die."""
    roll, notes = tx.roll(planned), list[str]()
    if tx.state.characters.get(who.id):
        who, notes = who.after_roll(roll, None, tx.house)
        tx.put(who)
    return roll, ". ".join((f"{what}: {verdict.result(roll)} ({verdict.working(roll)})", *notes))


def _check(tx: Transaction, what: str, dc: int, *chips: str) -> tuple[Roll, str]:
    """The guide's WIS check, and a line about it."""
    state, guide = tx.state, guide_of(tx.state) or Hero(name="The guide")
    apt = (
        c for c in guide.chips.values() if any(exploring.FIELDCRAFT in e.kinds for e in c.effects)
    )
    chips += tuple(chip.key for chip in apt) + ("PB",) * expedition(state).journey.trained
    rule, bare = OSWR.meet("check", dc, tx.house), state.only_a_name(guide.id)
    planned = resolver.plan(guide, "check", "WIS", Setup(chips), rule, bare=bare)
    return _made(tx, guide, planned, f"{guide.title} {what}, DC {dc}")


def _margin(roll: Roll) -> int:
    return roll.total - (roll.target or 0) if roll.outcome == SUCCESS else -1


def _travel(tx: Transaction) -> list[str]:
    journey = expedition(tx.state).journey
    terrain = terrain_of(journey)
    far = exploring.half_miles(terrain, journey.weather, mounted=journey.mounted)
    if not far:
        return ["The weather halts all travel"]
    lines = []
    if terrain.navigate:
        edge = ("Edge",) * (journey.weather == exploring.PERFECT)
        roll, line = _check(tx, "navigates", terrain.navigate, *edge)
        lines.append(line)
        if roll.outcome != SUCCESS:
            face, drift = draw(tx, DRIFTS)
            far = 0 if drift.means == exploring.BACKTRACK else far
            lines.insert(0, f"Lost, and they don't know it: they {drift.text} (d6 [{face}])")
    if journey.travelled >= exploring.SAFE_TRAVEL:
        owed.owe(tx, MARCH, moment(tx.state), count=exploring.MARCH_SAVES, target=NORMAL)
    change_journey(
        tx,
        travelled=min(9_999, journey.travelled + 1),
        half_miles=(journey.half_miles + far) % 10**9,
    )
    if far:
        where = "by road" if journey.terrain == "Road" else f"through {journey.terrain.lower()}"
        tx.tell(TRAVEL, f"{far} {where}")
    return [f"{miles(far)} travelled", *lines]


def _gain(tx: Transaction, count: int, size: int) -> str:
    found = tx.roll(Roll("", (Dice("Supply", min(99, count), size),)))
    guide, text = guide_of(tx.state), f"{found.total} Supply ({verdict.working(found)})"
    if guide is None or not tx.state.characters.get(guide.id):
        return f"{text}, to note on a sheet"
    stock = gear.stowed(guide.items, ITEMS[gear.SUPPLY].replace(count=found.total))
    tx.put(with_value(guide, "items", stock, "A pack"))
    return f"{text}, now in {guide.title}’s pack"


def _dc(tx: Transaction, what: str) -> int:
    journey = expedition(tx.state).journey
    dc: int | None = getattr(terrain_of(journey), what)
    if dc is None:
        raise Refused(f"Nobody can {what} on the road. Pick the terrain beside it.")
    return dc


def _forage(tx: Transaction) -> list[str]:
    roll, line = _check(tx, "forages", _dc(tx, "forage"))
    dice = exploring.forage_dice(_margin(roll))
    return [_gain(tx, dice, 4) if dice else "Nothing is found", line]


def _shot(tx: Transaction, hunter: Hero) -> Roll:
    """The hunter's best attack, of those that deal damage and have not run out of ammunition."""
    rule, bare = OSWR.meet("attack", NORMAL, tx.house), tx.state.only_a_name(hunter.id)
    ways = (
        resolver.plan(hunter, "attack", name, Setup(), rule, bare=bare)
        for name, attack in hunter.attacks.items()
        if attack.weapon.damage
    )
    ready = (way for way in ways if not resolver.obstacle(hunter, way, tx.house))
    plain = Roll("Attack", (Dice("", 1, 20, "d20"),), rule)
    return max(ready, key=verdict.flat_total, default=plain)


def _hunt(tx: Transaction) -> list[str]:
    roll, line = _check(tx, "tracks", _dc(tx, "hunt"))
    if not (dice := exploring.prey_dice(_margin(roll))):
        return ["No prey is found", line]
    hunter = guide_of(tx.state) or Hero()
    planned = _shot(tx, hunter)
    shot, kill = _made(tx, hunter, planned, verdict.caption(planned))
    return [_gain(tx, dice, 6) if shot.outcome == SUCCESS else "The prey escapes", line, kill]


def _weather(tx: Transaction) -> str:
    roll = tx.roll(WEATHERS.plan)
    row = WEATHERS.row(roll.total)
    change_journey(tx, weather=row.text)
    return f"{row.text} weather{f': {row.note}' * bool(row.note)} ({verdict.working(roll)})"


def _advance(tx: Transaction, *, resting: bool) -> list[str]:
    """One watch goes by. At dawn the day's Supply is due, and perhaps a save for lost sleep."""
    journey = expedition(tx.state).journey
    rested = min(9_999, journey.rested + resting)
    change_journey(tx, watch=(journey.watch + 1) % len(WATCHES), rested=rested)
    if journey.watch + 1 == len(WATCHES):
        sleepless = 0 if rested >= exploring.NEEDED_REST else min(9_999, journey.sleepless + 1)
        change_journey(tx, travelled=0, rested=0, sleepless=sleepless)
        day = f"Day {tx.state.day_of(None)}"
        calendar.move(tx, 1)
        owed.owe(tx, SUPPLY, day, count=1 + terrain_of(journey).dry)
        if sleepless:
            dc = min(9_999, exploring.sleepless_dc(sleepless))
            owed.owe(tx, SLEEP, day, target=dc)
    return elapse(tx, WATCH)


def moment(state: State) -> str:
    return f"Day {state.day_of(None)}, {WATCHES[expedition(state).journey.watch].lower()}"


def _hazard(tx: Transaction, journey: Journey) -> tuple[int, Row, list[str]]:
    """A night in camp has one hazard die, which its first watch has rolled."""
    if journey.activity == "Rest" and journey.watch + 1 == len(WATCHES):
        change_expedition(tx, met="", counts=())
        return 0, Row(0, "The night ends"), []
    return hazard(tx, OVERLAND_HAZARDS)


@action("oswr-watch")
def next_watch(tx: Transaction) -> None:
    journey, when = expedition(tx.state).journey, moment(tx.state)
    doing = {"Travel": _travel, "Forage": _forage, "Hunt": _hunt}.get(journey.activity)
    other = "The party rests" if journey.activity == "Rest" else "Reveal what this hex hides"
    lines = doing(tx) if doing else [other]
    face, row, met = _hazard(tx, journey)
    met = [_weather(tx)] if row.means == exploring.WEATHER else met
    if row.means == exploring.FATIGUE:
        owed.owe(tx, WEARY, when, target=NORMAL, hidden=tx.secret)
    lines = [*met, *lines]
    for _ in range(2 if journey.activity == "Hunt" else 1):
        lines += _advance(tx, resting=journey.activity == "Rest")
    change_journey(tx, fed={})
    clock.strike(tx, when, row.text, lines, face=face)


@action("oswr-weather")
def roll_weather(tx: Transaction) -> None:
    weather = _weather(tx)
    if tx.secret:
        tell(tx, "The weather", expedition(tx.state).journey.weather, [weather])
    else:
        tx.say(None, weather, own_dice=tx.own_dice)


@action("oswr-journey")
def choose(tx: Transaction, field: Choice, text: Typed) -> None:
    journey = with_typed(expedition(tx.state).journey, field, text, field.capitalize())
    if field in _OPTIONS and getattr(journey, field) not in _OPTIONS[field]:
        raise Refused(f"The {field} must be one of: {', '.join(_OPTIONS[field])}.")
    change_expedition(tx, journey=journey)
    tx.label = f"Changed the {field}"


@action("oswr-overland")
def set_overland(tx: Transaction, on: bool) -> None:
    """Leave the dungeon, or enter one. The count of Turns or watches starts again."""
    now = tx.state.table.clock
    tx.state = tx.state.with_table(clock=Clock(lights=now.lights))
    tx.state = tx.state.with_own(expedition(tx.state).after_sharing().replace(overland=on))
    restarted = ". The clock starts again" * bool(now.turn)
    tx.say(None, ("Overland" if on else "Into the dungeon") + restarted)
