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
from tableside.play.oswr.fighting import allow as allow
from tableside.play.oswr.gear import ForSale
from tableside.play.oswr.gear import add_item as add_item
from tableside.play.oswr.gear import set_ready as set_ready
from tableside.play.turn import Turn, action, deed, place_in
from tableside.rules.oswr import creation, levelling
from tableside.rules.oswr.backgrounds import BACKGROUNDS
from tableside.rules.oswr.classes import CLASSES, TOP_LEVEL, XP
from tableside.rules.oswr.creation import HeroDraft
from tableside.rules.oswr.feats import FEATS
from tableside.rules.oswr.game import ABILITIES
from tableside.rules.oswr.hero import ClassName, Hero, Level
from tableside.rules.oswr.hindrances import HINDRANCES
from tableside.rules.oswr.lookup import goods
from tableside.rules.oswr.spells import spell_list
from tableside.rules.record import Name, OneOf, Refused
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, value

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
    if _draft(turn).gold_left < 0:
        _redraft(turn, turn.label, bought=())
    turn.say(None, turn.label, own_dice=turn.own_dice)


@action("oswr-draft-name")
def invent_name(turn: Turn) -> None:
    name = creation.random_name(turn.chance)
    _redraft(turn, f"Name: {name}", name=name)


@action("oswr-draft-kit")
def choose_kit(turn: Turn, kit: Name) -> None:
    _redraft(turn, f"Kit: {kit}", kit=kit, gold=0, picks={}, bought=())


@action("oswr-draft-buy")
def buy_for_draft(turn: Turn, name: ForSale) -> None:
    draft, price = _draft(turn), goods()[name].price or 0
    if price > draft.gold_left:
        raise Refused(f"{name} costs {price} gp, and {draft.gold_left} gp is left.")
    _redraft(
        turn,
        f"Bought {name}",
        bought=with_value(draft, "bought", (*draft.bought, name), "A pack").bought,
    )


@action("oswr-draft-return")
def return_for_draft(turn: Turn, name: ForSale) -> None:
    bought = list(_draft(turn).bought)
    if name in bought:
        bought.remove(name)
        _redraft(turn, f"Put {name} back", bought=tuple(bought))


@action("oswr-draft-feat")
def toggle_draft_feat(turn: Turn, name: Annotated[str, OneOf(*FEATS)], choice: Name = "") -> None:
    feats, choices = _draft(turn).feats, _draft(turn).choices
    if choice.strip():
        _redraft(turn, "", choices=choices | {name: clean(choice).strip()})
    others = tuple(feat for feat in feats if feat != name)
    verb = "Dropped" if name in feats else "Picked"
    _redraft(turn, f"{verb} {name}", feats=others if name in feats else (*others, name))


@action("oswr-draft-spell")
def toggle_draft_spell(turn: Turn, name: Name) -> None:
    draft = _draft(turn)
    if spell_list(draft.hero_class).get(name) != 1 or name == creation.READ_MAGIC:
        raise Refused(f"A new {draft.hero_class} cannot pick {name}.")
    others = tuple(each for each in draft.chosen_spells if each != name)
    dropping = name in draft.chosen_spells
    label, spells = (f"Dropped {name}", others) if dropping else (f"Picked {name}", (*others, name))
    _redraft(turn, label, spells=spells[-500:], spells_for=draft.hero_class)


@deed("oswr-take", Hero)
def take(
    turn: Turn, kind: Annotated[str, OneOf("feat", "hindrance")], name: Name, choice: Name = ""
) -> None:
    hero = turn.mine(Hero)
    taken = creation.from_the_book(hero, kind, name, clean(choice).strip())
    turn.put(with_added(hero, "features", taken))
    turn.say(hero, f"Took {taken.title}")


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
    """Change the first (`0`) or a later one of the hero's classes. A later one can be dropped."""
    hero = turn.mine(Hero)
    old = list(hero.classes)[place]
    if place and not new:
        _rebuilt(turn, levelling.with_class_levels(hero, old, 0), f"No longer a {old}")
        return
    levels = tuple(
        with_typed(level, "name", new, "Class") if level.name == old else level
        for level in hero.levels
    )
    _rebuilt(turn, hero.replace(levels=levels), f"Class: {old} → {new}")


@deed("oswr-class-levels", Hero)
def set_class_levels(turn: Turn, name: ClassName, text: Typed) -> None:
    """Set the levels in one class, which may be a new one, as they stand on paper."""
    hero = turn.mine(Hero)
    had = hero.classes.get(name, 0)
    room = TOP_LEVEL - hero.level + had
    if not room:
        raise Refused(
            f"{hero.title} has all {TOP_LEVEL} levels. Take one from another class first."
        )
    count = whole(text, "Levels" if room < TOP_LEVEL else "Level", 1, room, had)
    levelled = levelling.with_class_levels(hero, name, count)
    # XP that nobody has typed follows the level.
    if hero.xp in (0, XP[hero.level - 1]):
        levelled = levelled.replace(xp=XP[levelled.level - 1])
    _rebuilt(turn, levelled, f"{name} {had} → {count}")


@deed("oswr-add-class", Hero)
def add_class(turn: Turn, name: Annotated[str, OneOf("", *CLASSES)]) -> None:
    if name and name not in turn.mine(Hero).classes:
        set_class_levels(turn, name, 1)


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
    if not levelling.raises_an_ability(before):
        ability = ""
    elif before.abilities.get(ability, 5) >= 5:
        raise Refused("Pick an ability below +5 to raise.")
    die = Roll("", (Dice("Hit Die", 1, CLASSES[name].hit_die),))
    rolled = turn.roll(die).total if how == "roll" else None
    hero = levelling.levelled(before, name, rolled, ability)
    lines = levelling.gains(before, hero, turn.house)
    lines[0] += f" (rolled {rolled})" if rolled else ""
    rolls.report(turn, hero, f"Level {hero.level} {name}", lines, offer="feat")
