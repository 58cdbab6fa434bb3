"""From a carcass to essences, and from those to a potion or a poison."""

from typing import Annotated

from tableside.games.oswr.actions.gear import ItemPlace
from tableside.games.oswr.readers.stat_lines.reading import read_foes
from tableside.games.oswr.rules.adventurer import COATING
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.gear import SUPPLY, Item
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.town import prices
from tableside.games.oswr.town.affairs import (
    Essence,
    Undertaking,
    affairs_of,
    with_affairs,
    without,
)
from tableside.games.oswr.town.doses import one_less
from tableside.games.oswr.town.undertakings import able, begin, roll_for
from tableside.play.calls import Known
from tableside.play.fields import clean
from tableside.play.fighting import sides
from tableside.play.library import own_monsters
from tableside.play.sheets.durations import for_the_others
from tableside.play.state import State
from tableside.play.transaction import Transaction, character_action
from tableside.rules.features import ongoing
from tableside.rules.record import Between, Count, OneOf, Refused
from tableside.rules.timer import TURN, Timer

Held = Annotated[int, Known(lambda tx: range(len(affairs_of(tx.mine(Hero)).essences)))]


def carcass(state: State, line: str) -> Monster | None:
    """A foe at the table by its id, or any monster by its name or its stat line."""
    if not (line := clean(line).strip()):
        return None
    own = [each for each in own_monsters(state, OSWR) if isinstance(each, Monster)]
    seated = next((foe for foe in sides.foes_of(state) if foe.id == line), None)
    found = seated or read_foes(line, "", own)[0].monster
    return found if isinstance(found, Monster) else None


def _edge_of(hero: Hero, feat: str) -> tuple[str, ...]:
    return tuple(key for key, chip in hero.chips.items() if chip.feature.entry == feat)[:1]


def harvests(hero: Hero, foe: Monster) -> list[Undertaking]:
    """One for each special that forces a save, with the better of INT and WIS.

    Where none does, any special serves, as a fire beetle's light does in the book.
    """
    ability = max(("INT", "WIS"), key=hero.score)
    chips = tuple(key for feat, _ in prices.CRAFTS for key in _edge_of(hero, feat))[:1]
    specials = [each for each in foe.specials if each.save] or foe.specials
    return [prices.harvesting(foe, each, ability, chips) for each in specials]


@character_action("oswr-harvest", Hero)
def harvest(tx: Transaction, line: str, place: Count) -> None:
    foe = carcass(tx.state, line)
    if foe is None or place >= len(found := harvests(able(tx.mine(Hero)), foe)):
        raise Refused("That creature has no such special to harvest.")
    for_the_others(tx, TURN)
    roll_for(tx, tx.mine(Hero).after_time(TURN), found[place])


def using_essences(hero: Hero, place: int, count: int) -> Hero:
    own = affairs_of(hero).essences
    left = own[place].replace(count=own[place].count - count)
    kept = (*own[:place], left, *own[place + 1 :]) if left.count else without(own, place)
    return with_affairs(hero, essences=kept)


@character_action("oswr-preserve", Hero)
def preserve(tx: Transaction, place: Held, on: bool) -> None:
    hero = tx.mine(Hero)
    own = affairs_of(hero).essences
    kept = own[place].replace(preserved=on)
    tx.put(with_affairs(hero, essences=(*own[:place], kept, *own[place + 1 :])))
    tx.say(hero, f"{kept.title}: {'' if on else 'not '}preserved")


@character_action("oswr-pour-away", Hero)
def pour_away(tx: Transaction, place: Held) -> None:
    hero = tx.mine(Hero)
    essence = affairs_of(hero).essences[place]
    tx.put(using_essences(hero, place, essence.count))
    tx.say(hero, f"Threw away {essence.count} {essence.title}")


def can_make(hero: Hero, *, poison: bool) -> bool:
    return any(each.entry == prices.CRAFTS[poison][0] for each in hero.features)


def _kit_uses(item: Item) -> int:
    return item.count and item.count * item.feature.uses - min(
        item.feature.spent, item.feature.uses
    )


def lacks(hero: Hero, essence: Essence, count: int, *, poison: bool) -> str:
    """Why a dose of so many essences can't be brewed, or ""."""
    kit = prices.CRAFTS[poison][1]
    uses = sum(_kit_uses(each) for each in hero.items if each.entry == kit.entry)
    wants = {
        f"It takes the {'Poisoner' if poison else 'Alchemist'} feat.": not can_make(
            hero, poison=poison
        ),
        "They have spoiled.": essence.spoiled,
        f"It takes {count} essences.": essence.count < count,
        f"It takes {count} {SUPPLY}.": hero.stock(SUPPLY) < count,
        f"It takes {count} of the uses of a {kit.name}.": uses < count,
    }
    return next((why for why, so in wants.items() if so), "")


def _using_a_kit(hero: Hero, entry: str) -> Hero:
    place, kit = next((n, e) for n, e in enumerate(hero.items) if e.entry == entry and _kit_uses(e))
    count, spent = divmod(1 - _kit_uses(kit), kit.feature.uses)
    if not count:
        return hero.replace(items=without(hero.items, place))
    return hero.with_item(place, count=-count, feature=kit.feature.replace(spent=spent))


def batch(hero: Hero, essence: Essence, count: int, where: str, *, poison: bool) -> Undertaking:
    chips = (*_edge_of(hero, prices.CRAFTS[poison][0]), *prices.WORKPLACES[where])
    return prices.brewing(essence, count, chips, poison=poison)


@character_action("oswr-brew", Hero)
def brew(
    tx: Transaction,
    place: Held,
    count: Annotated[int, Between(1, 3)],
    poison: bool,
    where: Annotated[str, OneOf(*prices.WORKPLACES)],
) -> None:
    hero = tx.mine(Hero)
    essence = affairs_of(hero).essences[place]
    if why := lacks(hero, essence, count, poison=poison):
        raise Refused(why)
    for _ in range(count):
        hero = _using_a_kit(hero.after_using(SUPPLY), prices.CRAFTS[poison][1].entry)
    begin(tx, using_essences(hero, place, count), batch(hero, essence, count, where, poison=poison))


def blades(hero: Hero) -> list[str]:
    carried = {each.title for each in hero.items if each.weapon and each.count}
    return [name for name in hero.attacks if name in carried]


@character_action("oswr-coat", Hero)
def coat(
    tx: Transaction,
    index: ItemPlace,
    name: Annotated[str, Known(lambda tx, *_: blades(tx.mine(Hero)))],
) -> None:
    hero, item, special = one_less(tx.mine(Hero), index)
    if any(each.kind == COATING for each in hero.ongoing):
        raise Refused("One weapon is poisoned already.")
    chip = ongoing("Poison", COATING, Timer(), f"The next hit delivers {item.title}.")
    tx.put(with_affairs(hero.under(chip.replace(choice=name)), coating=special))
    tx.say(hero, f"Put {item.title} on {name}")
