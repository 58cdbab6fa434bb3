"""Making a hero, levelling them, and adding what the book offers."""

from typing import Annotated

from tableside.games.oswr.actions.gear import ForSale
from tableside.games.oswr.book.ancestries import ANCESTRIES
from tableside.games.oswr.book.backgrounds import BACKGROUNDS
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.book.goods import GOODS
from tableside.games.oswr.book.hindrances import HINDRANCES
from tableside.games.oswr.rules import creation, levelling
from tableside.games.oswr.rules.adventurer import ClassName
from tableside.games.oswr.rules.classes import ABILITIES, CLASSES, TOP_LEVEL, XP, Ancestry
from tableside.games.oswr.rules.creation import HeroDraft
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.gear import Item, stowed
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.rules.spellcasting import spell_list
from tableside.play.fields import (
    GONE,
    Typed,
    clean,
    whole,
    with_added,
    with_typed,
    with_value,
)
from tableside.play.library import library_of
from tableside.play.rolling import rolls
from tableside.play.sheets.characters import add_character, draft_of
from tableside.play.transaction import Transaction, action, character_action, place_in
from tableside.rules.features import Feature
from tableside.rules.record import Name, OneOf, Refused
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, value

Ability = Annotated[str, OneOf(*ABILITIES)]
Method = Annotated[str, OneOf("standard", "down the line")]
Rolled = Annotated[str, OneOf("background", "hindrance", "gold")]
ClassPlace = Annotated[int, place_in("classes")]


def _draft(tx: Transaction) -> HeroDraft:
    return draft_of(tx, HeroDraft)


def _redraft(tx: Transaction, label: str, **changes: object) -> None:
    tx.label = label
    tx.state = tx.state.replace(draft=_draft(tx).replace(**changes))


@action("oswr-random")
def add_random(tx: Transaction) -> None:
    add_character(tx, creation.random_draft(tx.chance).finished())


@action("oswr-roll-abilities")
def roll_abilities(tx: Transaction, method: Method) -> None:
    rolled = tx.roll(Roll("", tuple(Dice(name, 3, 6) for name in ABILITIES)))
    scores = [value(term) for term in rolled.terms]
    modifiers = dict(zip(ABILITIES, map(creation.modifier, scores), strict=True))
    text = f"Rolled abilities: {', '.join(map(str, scores))}"
    _redraft(tx, text, method=method, abilities=modifiers)
    tx.say(None, text, own_dice=tx.own_dice)


@action("oswr-swap")
def swap_abilities(tx: Transaction, first: Ability, second: Ability) -> None:
    if _draft(tx).method == "down the line":
        raise Refused("Abilities rolled down the line stay where they fell.")
    scores = _draft(tx).abilities
    swapped = scores | {first: scores[second], second: scores[first]}
    _redraft(tx, f"Swapped {first} and {second}", abilities=swapped)


@action("oswr-draft-roll")
def roll_for_draft(tx: Transaction, field: Rolled) -> None:
    """Roll the d50 for a background or a hindrance, or 4d4 × 10 gold in place of a kit."""
    result: str | int
    if field == "gold" and _draft(tx).gold:
        return
    if field == "gold":
        result = tx.roll(Roll("", (Dice("Gold", 4, 4),))).total * 10
    else:
        rows = list(BACKGROUNDS if field == "background" else HINDRANCES)
        result = rows[tx.roll(Roll("", (Dice(field.capitalize(), 1, 50),))).total - 1]
    _redraft(tx, f"Rolled {field}: {result}", **{field: result})
    tx.say(None, tx.label, own_dice=tx.own_dice)


@action("oswr-draft-name")
def invent_name(tx: Transaction) -> None:
    name = creation.random_name(tx.chance)
    _redraft(tx, f"Name: {name}", name=name)


@action("oswr-draft-ancestry")
def choose_ancestry(tx: Transaction, name: Annotated[str, OneOf(*ANCESTRIES)]) -> None:
    _redraft(tx, f"Ancestry: {name}", ancestry=name, own_ancestry=None)


@action("oswr-draft-kit")
def choose_kit(tx: Transaction, kit: Name) -> None:
    if kit != _draft(tx).kit_name:
        _redraft(tx, f"Kit: {kit}", kit=kit, gold=0, picks={}, bought=())


@action("oswr-draft-buy")
def buy_for_draft(tx: Transaction, name: ForSale) -> None:
    draft, price = _draft(tx), GOODS[name].price or 0
    if price > draft.gold_left:
        raise Refused(f"{name} costs {price} gp, and {draft.gold_left} gp is left.")
    _redraft(
        tx,
        f"Bought {name}",
        bought=with_value(draft, "bought", (*draft.bought, name), "A pack").bought,
    )


@action("oswr-draft-return")
def return_for_draft(tx: Transaction, name: ForSale) -> None:
    bought = list(_draft(tx).bought)
    if name in bought:
        bought.remove(name)
        _redraft(tx, f"Put {name} back", bought=tuple(bought))


@action("oswr-draft-feat")
def toggle_draft_feat(
    tx: Transaction, name: Annotated[str, OneOf(*FEATS)], choice: Name = ""
) -> None:
    feats, choices = _draft(tx).feats, _draft(tx).choices
    if choice.strip():
        _redraft(tx, "", choices=choices | {name: clean(choice).strip()})
    others = tuple(feat for feat in feats if feat != name)
    verb = "Dropped" if name in feats else "Picked"
    _redraft(tx, f"{verb} {name}", feats=others if name in feats else (*others, name))


@action("oswr-draft-spell")
def toggle_draft_spell(tx: Transaction, name: Name) -> None:
    draft = _draft(tx)
    if (
        spell_list(draft.hero_class).get(name, Spell(tier=2)).tier != 1
        or name == creation.READ_MAGIC
    ):
        raise Refused(f"A new {draft.hero_class} cannot pick {name}.")
    others = tuple(each for each in draft.chosen_spells if each != name)
    dropping = name in draft.chosen_spells
    label, spells = (f"Dropped {name}", others) if dropping else (f"Picked {name}", (*others, name))
    _redraft(tx, label, spells=spells[-500:], spells_for=draft.hero_class)


@character_action("oswr-take", Hero)
def take(tx: Transaction, id: str, choice: Name = "") -> None:
    """Give the hero a feat, spell, item or ancestry from the library."""
    hero = tx.mine(Hero)
    match entry := library_of(tx.state, OSWR).find(id):
        case Feature():
            entry = creation.with_choice(hero, entry, clean(choice).strip())
            tx.put(with_added(hero, "features", entry))
        case Spell():
            tx.put(with_added(hero, "spells", entry))
        case Item():
            tx.put(with_value(hero, "items", stowed(hero.items, entry), "A pack"))
        case Ancestry():
            tx.put(hero.replace(ancestry=entry))
        case _:
            raise Refused(GONE)
    tx.say(
        hero, f"Ancestry: {entry.name}" if isinstance(entry, Ancestry) else f"Took {entry.title}"
    )


@character_action("oswr-xp", Hero)
def gain_xp(tx: Transaction, text: Typed) -> None:
    hero, gained = tx.mine(Hero), whole(text, "XP", 0, 9_999_999)
    tx.put(with_value(hero, "xp", hero.xp + gained, "XP"))
    tx.say(hero, f"Gained {gained:,} XP: {hero.xp + gained:,} in all")


@character_action("oswr-set-class", Hero)
def set_class(tx: Transaction, place: ClassPlace, new: str) -> None:
    """Change the first (`0`) or a later one of the hero's classes. A later one can be dropped."""
    hero = tx.mine(Hero)
    old = list(hero.classes)[place]
    if place and not new:
        _rebuilt(tx, levelling.with_class_levels(hero, old, 0), f"No longer a {old}")
        return
    levels = tuple(
        with_typed(level, "name", new, "Class") if level.name == old else level
        for level in hero.levels
    )
    _rebuilt(tx, hero.replace(levels=levels), f"Class: {old} → {new}")


@character_action("oswr-class-levels", Hero)
def set_class_levels(tx: Transaction, name: ClassName, text: Typed) -> None:
    """Set the levels in one class, which may be a new one, as they stand on paper."""
    hero = tx.mine(Hero)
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
    _rebuilt(tx, levelled, f"{name} {had} → {count}")


@character_action("oswr-add-class", Hero)
def add_class(tx: Transaction, name: Annotated[str, OneOf("", *CLASSES)]) -> None:
    if name and name not in tx.mine(Hero).classes:
        set_class_levels(tx, name, 1)


def _rebuilt(tx: Transaction, hero: Hero, text: str) -> None:
    # A pool that is still as the session began follows the sheet that is being typed in.
    if tx.me.boosts == tx.me.at_new_session(tx.house).boosts:
        hero = hero.replace(boosts=hero.at_new_session(tx.house).boosts)
    tx.put(hero)
    tx.say(hero, text)


@character_action("oswr-level-up", Hero)
def level_up(
    tx: Transaction,
    name: ClassName,
    how: Annotated[str, OneOf("roll", "average")],
    ability: str = "",
) -> None:
    """`how` is `roll` or `average`. `ability` is the one to raise, at a level that raises one."""
    before = tx.mine(Hero)
    if before.level >= TOP_LEVEL:
        raise Refused(f"Level {TOP_LEVEL} is the highest.")
    if not levelling.raises_an_ability(before):
        ability = ""
    elif before.abilities.get(ability, 5) >= 5:
        raise Refused("Pick an ability below +5 to raise.")
    die = Roll("", (Dice("Hit Die", 1, CLASSES[name].hit_die),))
    rolled = tx.roll(die).total if how == "roll" else None
    hero = levelling.levelled(before, name, rolled, ability, tx.house)
    lines = levelling.gains(before, hero, tx.house)
    lines[0] += f" (rolled {rolled})" if rolled else ""
    rolls.report(tx, hero, f"Level {hero.level} {name}", lines, offer="feat")
