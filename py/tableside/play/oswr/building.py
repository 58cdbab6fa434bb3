"""Making a hero, levelling them, and adding what the book offers."""

from typing import Annotated

from tableside.play import rolls
from tableside.play.characters import add_character, draft_of
from tableside.play.fields import (
    Typed,
    clean,
    whole,
    with_added,
    with_typed,
    with_value,
)
from tableside.play.turn import Turn, action, deed, place_in
from tableside.rules.oswr import creation, legality
from tableside.rules.oswr.backgrounds import BACKGROUNDS
from tableside.rules.oswr.classes import ABILITY_LEVELS, CLASSES, SPELL_SLOTS, TOP_LEVEL
from tableside.rules.oswr.creation import HeroDraft
from tableside.rules.oswr.feats import FEATS
from tableside.rules.oswr.game import ABILITIES
from tableside.rules.oswr.gear import ARMOUR, BUNDLES, Item, in_the_book
from tableside.rules.oswr.hero import ClassName, Hero, Level
from tableside.rules.oswr.hindrances import HINDRANCES
from tableside.rules.record import Name, Note, OneOf, Refused
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, signed, value

Ability = Annotated[str, OneOf(*ABILITIES)]
Method = Annotated[str, OneOf("standard", "down the line")]
Rolled = Annotated[str, OneOf("background", "hindrance", "gold")]
ClassPlace = Annotated[int, place_in("classes")]


def _draft(turn: Turn) -> HeroDraft:
    return draft_of(turn, HeroDraft)


def _redraft(turn: Turn, label: str, **changes: object) -> None:
    turn.label = label
    turn.state = turn.state.replace(draft=_draft(turn).replace(**changes))


@action("oswr-random")
def add_random(turn: Turn) -> None:
    add_character(turn, creation.random_draft(turn.chance).finished())


@action("oswr-roll-abilities")
def roll_abilities(turn: Turn, method: Method) -> None:
    rolled = turn.roll(Roll("", tuple(Dice(name, 3, 6) for name in ABILITIES)))
    scores = [value(term) for term in rolled.terms]
    modifiers = dict(zip(ABILITIES, map(creation.modifier, scores), strict=True))
    text = f"Rolled abilities: {', '.join(map(str, scores))}"
    _redraft(turn, text, method=method, abilities=modifiers)
    turn.say(None, text, own_dice=turn.own_dice)


@action("oswr-swap")
def swap_abilities(turn: Turn, first: Ability, second: Ability) -> None:
    if _draft(turn).method == "down the line":
        raise Refused("Abilities rolled down the line stay where they fell.")
    scores = _draft(turn).abilities
    swapped = scores | {first: scores[second], second: scores[first]}
    _redraft(turn, f"Swapped {first} and {second}", abilities=swapped)


@action("oswr-draft-roll")
def roll_for_draft(turn: Turn, field: Rolled) -> None:
    """Roll the d50 for a background or a hindrance, or 4d4 × 10 gold in place of a kit."""
    result: str | int
    if field == "gold":
        result = turn.roll(Roll("", (Dice("Gold", 4, 4),))).total * 10
    else:
        rows = list(BACKGROUNDS if field == "background" else HINDRANCES)
        result = rows[turn.roll(Roll("", (Dice(field.capitalize(), 1, 50),))).total - 1]
    _redraft(turn, f"Rolled {field}: {result}", **{field: result})
    turn.say(None, turn.label, own_dice=turn.own_dice)


@action("oswr-draft-name")
def invent_name(turn: Turn) -> None:
    name = creation.random_name(turn.chance)
    _redraft(turn, f"Name: {name}", name=name)


@action("oswr-draft-kit")
def choose_kit(turn: Turn, kit: Name) -> None:
    _redraft(turn, f"Kit: {kit}", kit=kit, gold=0, picks={})


@action("oswr-draft-feat")
def toggle_draft_feat(turn: Turn, name: Annotated[str, OneOf(*FEATS)]) -> None:
    feats = _draft(turn).feats
    others = tuple(feat for feat in feats if feat != name)
    verb = "Dropped" if name in feats else "Picked"
    _redraft(turn, f"{verb} {name}", feats=others if name in feats else (*others, name))


@deed("oswr-take", Hero)
def take(turn: Turn, kind: Annotated[str, OneOf("feat", "hindrance")], name: Name) -> None:
    hero = turn.mine(Hero)
    turn.put(with_added(hero, "features", creation.from_the_book(hero, kind, name)))
    turn.say(hero, f"Took {name}")


@deed("oswr-allow", Hero)
def allow(turn: Turn, warning: Note) -> None:
    hero = turn.mine(Hero)
    turn.put(hero.replace(allowed=(*hero.allowed[-499:], warning)))
    turn.say(hero, f"The Referee allows it: {warning}")


@deed("oswr-add-item", Hero)
def add_item(turn: Turn, name: str) -> None:
    hero, name = turn.mine(Hero), clean(name).strip()[:200]
    if not name:
        raise Refused("Type the item's name, or pick one from the book.")
    item = Item(in_the_book(name) or name, BUNDLES.get(in_the_book(name), 1))
    same = next((n for n, own in enumerate(hero.items) if own.name == item.name), None)
    if same is not None and not item.wearable:
        count = hero.items[same].count + item.count
        turn.put(with_value(hero, f"items.{same}.count", count, "A count"))
    else:
        taken = hero.armour if item.base in ARMOUR else "shield" in hero.standing
        turn.put(with_added(hero, "items", item.replace(ready=item.wearable and not taken)))
    turn.say(hero, f"Added {item.title}")


@deed("oswr-ready", Hero)
def set_ready(turn: Turn, index: Annotated[int, place_in("items")], on: bool) -> None:
    """Wear or take off an item. Putting on one suit of armour takes off any other."""
    hero = turn.mine(Hero)
    chosen = hero.items[index]
    items = [
        item.replace(ready=False) if on and item.base in ARMOUR and chosen.base in ARMOUR else item
        for item in hero.items
    ]
    items[index] = chosen.replace(ready=on)
    turn.put(hero.replace(items=tuple(items)))
    states = ("worn", "taken off") if chosen.wearable else ("in both hands", "in one hand")
    turn.say(hero, f"{chosen.title}: {states[not on]}")


@deed("oswr-xp", Hero)
def gain_xp(turn: Turn, text: Typed) -> None:
    hero, gained = turn.mine(Hero), whole(text, "XP", 0, 9_999_999)
    turn.put(with_value(hero, "xp", hero.xp + gained, "XP"))
    turn.say(hero, f"Gained {gained:,} XP: {hero.xp + gained:,} in all")


@deed("oswr-set-level", Hero)
def set_level(turn: Turn, text: Typed) -> None:
    """Set the level as it stands on paper: new levels are in the last class, at average HP."""
    hero, level = turn.mine(Hero), whole(text, "Level", 1, TOP_LEVEL, turn.mine(Hero).level)
    levels = (*hero.levels, *[Level(hero.levels[-1].name)] * level)[:level]
    _rebuilt(turn, hero.replace(levels=levels), f"Level {hero.level} → {level}")


@deed("oswr-set-class", Hero)
def set_class(turn: Turn, place: ClassPlace, new: str) -> None:
    """Change the first (`0`) or a later one of the hero's classes."""
    hero = turn.mine(Hero)
    old = list(hero.classes)[place]
    levels = tuple(
        with_typed(level, "name", new, "Class") if level.name == old else level
        for level in hero.levels
    )
    _rebuilt(turn, hero.replace(levels=levels), f"Class: {old} → {new}")


def _rebuilt(turn: Turn, hero: Hero, text: str) -> None:
    # A pool that is still as the session began follows the sheet that is being typed in.
    if turn.me.boosts == turn.me.at_new_session(turn.house).boosts:
        hero = hero.replace(boosts=hero.at_new_session(turn.house).boosts)
    turn.put(hero)
    turn.say(hero, text)


@deed("oswr-level-up", Hero)
def level_up(
    turn: Turn, name: ClassName, how: Annotated[str, OneOf("roll", "average")], ability: str = ""
) -> None:
    """`how` is `roll` or `average`. `ability` is the one to raise, at a level that raises one."""
    before = turn.mine(Hero)
    if before.level >= TOP_LEVEL:
        raise Refused(f"Level {TOP_LEVEL} is the highest.")
    hero, lines = before, []
    if before.level + 1 in ABILITY_LEVELS and min(before.abilities.values()) < 5:
        if before.abilities.get(ability, 5) >= 5:
            raise Refused("Pick an ability below +5 to raise.")
        hero = hero.replace(abilities=hero.abilities | {ability: hero.abilities[ability] + 1})
        lines.append(f"{ability} is now {signed(hero.abilities[ability])}")
    die = Roll("", (Dice("Hit Die", 1, CLASSES[name].hit_die),))
    rolled = turn.roll(die).total if how == "roll" else None
    hero = hero.replace(levels=(*hero.levels, Level(name, rolled)))
    if "hp" in hero.overrides:
        gain = hero.max_life.by_the_book - before.max_life.by_the_book
        hero = hero.replace(
            overrides=hero.overrides | {"hp": min(9_999, hero.overrides["hp"] + gain)}
        )
    face = f" (rolled {rolled})" if rolled else ""
    lines.insert(0, f"Maximum HP {before.max_life.value} → {hero.max_life.value}{face}")
    lines += [f"PB is now {signed(hero.pb)}"] if hero.pb != before.pb else []
    if CLASSES[name].casts_with and hero.classes[name] % 2:
        lines.append(f"Tier {len(SPELL_SLOTS[hero.classes[name] - 1])} spells")
    lines += [f"Choose a feat: {pick}" for pick in dict.fromkeys(legality.open_picks(hero))]
    rolls.report(turn, hero, f"Level {hero.level} {name}", lines, offer="feat")
