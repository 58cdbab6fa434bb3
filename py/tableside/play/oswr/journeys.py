"""A watch overland: travel, foraging and hunting, the weather, and the day's Supply."""

from typing import Annotated, Any

from tableside.play import clock, sides
from tableside.play.expedition import Clock, Journey
from tableside.play.fields import Typed, with_typed, with_value
from tableside.play.oswr.delving import MARCH, SLEEP, SUPPLY, WEARY, Due, die, dismiss, hazard
from tableside.play.state import State
from tableside.play.table import tell
from tableside.play.turn import Turn, action
from tableside.rules import resolver, verdict
from tableside.rules.oswr import exploring, gear
from tableside.rules.oswr.exploring import TERRAINS, WATCH, WATCHES, Terrain
from tableside.rules.oswr.game import NORMAL, OSWR
from tableside.rules.oswr.hero import Hero
from tableside.rules.record import OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import SUCCESS, Roll
from tableside.rules.terms import Dice

ACTIVITIES = ("Travel", "Forage", "Hunt", "Explore", "Rest")
Choice = Annotated[str, OneOf("terrain", "weather", "activity", "guide", "trained", "mounted")]
_OPTIONS = {
    "terrain": tuple(TERRAINS),
    "weather": tuple(band.text for band in exploring.WEATHERS.rows),
    "activity": ACTIVITIES,
}


def terrain_of(journey: Journey) -> Terrain:
    return TERRAINS.get(journey.terrain, TERRAINS["Grassland"])


def guide_of(state: State) -> Hero | None:
    """Of those on their feet: whoever was named to lead, or else the wisest."""
    heroes = (who for who in sides.party_of(state) if isinstance(who, Hero))
    party = [who for who in heroes if who.life or not state.tracks(who.id)]
    named = (who for who in party if who.id == state.table.clock.journey.guide)
    return next(named, max(party, key=lambda who: who.score("WIS"), default=None))


def miles(halves: int) -> str:
    return f"{halves // 2:,}{'½' * (halves % 2)} miles"


def _journey(turn: Turn, **changes: Any) -> None:
    turn.state = turn.state.with_clock(journey=turn.state.table.clock.journey.replace(**changes))


def _owe(turn: Turn, what: str) -> None:
    turn.state = turn.state.with_clock(
        due=tuple(dict.fromkeys((*turn.state.table.clock.due, what)))
    )


def _made(turn: Turn, who: Hero, planned: Roll, what: str) -> tuple[Roll, str]:
    """A roll and a line about it. A sheet kept here spends its arrow, or earns its Boost Die."""
    roll, notes = turn.roll(planned), list[str]()
    if turn.state.characters.get(who.id):
        who, notes = who.after_roll(roll, None, turn.house)
        turn.put(who)
    return roll, ". ".join((f"{what}: {verdict.result(roll)} ({verdict.working(roll)})", *notes))


def _check(turn: Turn, what: str, dc: int, *chips: str) -> tuple[Roll, str]:
    """The guide's WIS check, and a line about it."""
    state, guide = turn.state, guide_of(turn.state) or Hero(name="The guide")
    chips += exploring.FIELDCRAFT + ("PB",) * state.table.clock.journey.trained
    rule, bare = OSWR.meet("check", dc, turn.house), state.only_a_name(guide.id)
    planned = resolver.plan(guide, "check", "WIS", Setup(chips), rule, bare=bare)
    return _made(turn, guide, planned, f"{guide.title} {what}, DC {dc}")


def _margin(roll: Roll) -> int:
    return roll.total - (roll.target or 0) if roll.outcome == SUCCESS else -1


def _travel(turn: Turn) -> list[str]:
    journey = turn.state.table.clock.journey
    terrain = terrain_of(journey)
    far = exploring.half_miles(terrain, journey.weather, mounted=journey.mounted)
    if not far:
        return ["The weather halts all travel"]
    lines = []
    if terrain.navigate:
        edge = ("Edge",) * (journey.weather == exploring.PERFECT)
        roll, line = _check(turn, "navigates", terrain.navigate, *edge)
        lines.append(line)
        if roll.outcome != SUCCESS:
            drift = exploring.DRIFTS.row(face := die(turn, "Lost")).text
            far = 0 if drift == exploring.BACKTRACK else far
            lines.insert(0, f"Lost, and they don't know it: they {drift} (d6 [{face}])")
    if journey.travelled >= exploring.SAFE_TRAVEL:
        hours = min(9_999, turn.state.table.clock.unrested + exploring.MARCH_SAVES)
        turn.state = turn.state.with_clock(unrested=hours)
        _owe(turn, MARCH)
    _journey(
        turn,
        travelled=min(9_999, journey.travelled + 1),
        half_miles=(journey.half_miles + far) % 10**9,
    )
    return [f"{miles(far)} travelled", *lines]


def _gain(turn: Turn, count: int, size: int) -> str:
    found = turn.roll(Roll("", (Dice("Supply", min(99, count), size),)))
    guide, text = guide_of(turn.state), f"{found.total} Supply ({verdict.working(found)})"
    if guide is None or not turn.state.characters.get(guide.id):
        return f"{text}, to note on a sheet"
    stock = gear.stowed(guide.items, gear.Item(gear.SUPPLY, found.total))
    turn.put(with_value(guide, "items", stock, "A pack"))
    return f"{text}, now in {guide.title}’s pack"


def _dc(turn: Turn, what: str) -> int:
    journey = turn.state.table.clock.journey
    dc: int | None = getattr(terrain_of(journey), what)
    if dc is None:
        raise Refused(f"Nobody can {what} on the road. Pick the terrain beside it.")
    return dc


def _forage(turn: Turn) -> list[str]:
    roll, line = _check(turn, "forages", _dc(turn, "forage"))
    dice = exploring.forage_dice(_margin(roll))
    return [_gain(turn, dice, 4) if dice else "Nothing is found", line]


def _shot(turn: Turn, hunter: Hero) -> Roll:
    """The hunter's best attack, of those that deal damage and have not run out of ammunition."""
    rule, bare = OSWR.meet("attack", NORMAL, turn.house), turn.state.only_a_name(hunter.id)
    ways = (
        resolver.plan(hunter, "attack", name, Setup(), rule, bare=bare)
        for name, attack in hunter.attacks.items()
        if attack.weapon.damage
    )
    ready = (way for way in ways if not resolver.obstacle(hunter, way, turn.house))
    plain = Roll("Attack", (Dice("", 1, 20, "d20"),), rule)
    return max(ready, key=verdict.flat_total, default=plain)


def _hunt(turn: Turn) -> list[str]:
    roll, line = _check(turn, "tracks", _dc(turn, "hunt"))
    if not (dice := exploring.prey_dice(_margin(roll))):
        return ["No prey is found", line]
    hunter = guide_of(turn.state) or Hero()
    planned = _shot(turn, hunter)
    shot, kill = _made(turn, hunter, planned, verdict.caption(planned))
    return [_gain(turn, dice, 6) if shot.outcome == SUCCESS else "The prey escapes", line, kill]


def _weather(turn: Turn) -> str:
    roll = turn.roll(Roll("", (Dice("Weather", 2, 6),)))
    name = exploring.WEATHERS.row(roll.total).text
    _journey(turn, weather=name)
    effect = exploring.WEATHER_EFFECTS.get(name)
    return f"{name} weather{f': {effect}' * bool(effect)} ({verdict.working(roll)})"


def _advance(turn: Turn, *, resting: bool) -> list[str]:
    """One watch goes by. At dawn the day's Supply is due, and perhaps a save for lost sleep."""
    journey = turn.state.table.clock.journey
    rested = min(9_999, journey.rested + resting)
    _journey(turn, watch=(journey.watch + 1) % len(WATCHES), rested=rested)
    if journey.watch + 1 == len(WATCHES):
        sleepless = 0 if rested >= exploring.NEEDED_REST else min(9_999, journey.sleepless + 1)
        _journey(turn, day=journey.day % 999_999 + 1, travelled=0, rested=0, sleepless=sleepless)
        for what in (SUPPLY, SLEEP)[: 1 + bool(sleepless)]:
            _owe(turn, what)
    return clock.elapse(turn, WATCH)


def moment(journey: Journey) -> str:
    return f"Day {journey.day}, {WATCHES[journey.watch].lower()}"


def _hazard(turn: Turn, journey: Journey) -> tuple[int, str, list[str]]:
    """A night in camp has one hazard die, which its first watch has rolled."""
    if journey.activity == "Rest" and journey.watch + 1 == len(WATCHES):
        turn.state = turn.state.with_clock(met="", counts=())
        return 0, "The night ends", []
    return hazard(turn, exploring.OVERLAND_HAZARDS)


@action("oswr-watch")
def next_watch(turn: Turn) -> None:
    journey = turn.state.table.clock.journey
    doing = {"Travel": _travel, "Forage": _forage, "Hunt": _hunt}.get(journey.activity)
    other = "The party rests" if journey.activity == "Rest" else "Reveal what this hex hides"
    lines = doing(turn) if doing else [other]
    face, title, met = _hazard(turn, journey)
    met = [_weather(turn)] if title == exploring.WEATHER else met
    if title == exploring.FATIGUE:
        _owe(turn, WEARY)
    lines = [*met, *lines]
    for _ in range(2 if journey.activity == "Hunt" else 1):
        lines += _advance(turn, resting=journey.activity == "Rest")
    clock.strike(turn, moment(journey), title, lines, hazard=face)


@action("oswr-weather")
def roll_weather(turn: Turn) -> None:
    turn.say(None, _weather(turn), own_dice=turn.own_dice)


@action("oswr-journey")
def choose(turn: Turn, field: Choice, text: Typed) -> None:
    journey = with_typed(turn.state.table.clock.journey, field, text, field.capitalize())
    if field in _OPTIONS and getattr(journey, field) not in _OPTIONS[field]:
        raise Refused(f"The {field} must be one of: {', '.join(_OPTIONS[field])}.")
    turn.state, turn.label = turn.state.with_clock(journey=journey), f"Changed the {field}"


@action("oswr-overland")
def set_overland(turn: Turn, on: bool) -> None:
    """Leave the dungeon, or enter one. The count of Turns or watches starts again."""
    now = turn.state.table.clock
    due = tuple(each for each in now.due if each in (SUPPLY, SLEEP))
    fresh = Clock(due=due, lights=now.lights, overland=on, journey=now.journey)
    turn.state = turn.state.with_table(clock=fresh)
    restarted = ". The clock starts again" * bool(now.turn)
    turn.say(None, ("Overland" if on else "Into the dungeon") + restarted)


def ration(state: State, what: str) -> int:
    return 2 if what == SUPPLY and terrain_of(state.table.clock.journey).dry else 1


@action("oswr-eat")
def eat(turn: Turn, what: Due, rested: bool = False) -> None:
    """Each living hero kept here uses up their Supply, less one if they `rested` on their sheet."""
    state, each, lines = turn.state, max(1, ration(turn.state, what) - rested), []
    for who in (*sides.party_of(state), *(who for _, who in sides.retainers(state))):
        if state.tracks(who.id) and who.dead:
            continue
        if not (isinstance(who, Hero) and state.characters.get(who.id)):
            lines.append(f"Tell {who.title}")
            continue
        had = who.stock(gear.SUPPLY)
        for _ in range(min(each, had)):
            who = who.after_using(gear.SUPPLY)
        turn.put(who)
        lines.append(
            f"{who.title}: {had} → {who.stock(gear.SUPPLY)}" + ", and goes short" * (had < each)
        )
    if what == SUPPLY and state.table.clock.journey.mounted:
        lines.append("Each mount needs 1 Supply too")
    dismiss(turn, what)
    turn.label = ""
    tell(turn, "Supply", f"{each} each", lines)
