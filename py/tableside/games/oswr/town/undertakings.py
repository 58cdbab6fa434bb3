"""Starting an undertaking, and finishing it with or without a check."""

from typing import Annotated

from tableside.content.library import original
from tableside.games.oswr.actions.gear import ItemPlace, paying
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.rules import creation, spellcasting
from tableside.games.oswr.rules.classes import ABILITIES, MAGIC_USER
from tableside.games.oswr.rules.creation import READ_MAGIC
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.town import prices
from tableside.games.oswr.town.affairs import (
    HOURS,
    WEEK,
    Undertaking,
    affairs_of,
    with_affairs,
    without,
    yielding,
)
from tableside.play.calls import Known
from tableside.play.downtime import calendar
from tableside.play.fields import GONE, Typed, as_text, clean, whole, within_limits
from tableside.play.library import library_of
from tableside.play.log import DEED
from tableside.play.rolling import rolls
from tableside.play.sheets.durations import for_the_others
from tableside.play.state import State
from tableside.play.transaction import Transaction, character_action
from tableside.play.treasure import pot
from tableside.rules import resolver
from tableside.rules.record import Between, Name, OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll
from tableside.rules.timer import HOUR
from tableside.rules.treasure import read_treasure

CHECKED = "undertaking"
_BOOK = "oswr/item/spellbook"
Work = Annotated[int, Known(lambda tx: range(len(affairs_of(tx.mine(Hero)).work)))]
Own = Annotated[int, Known(lambda tx: range(len(affairs_of(tx.mine(Hero)).own)))]
Way = Annotated[str, OneOf("copy", "mentor", "research")]


def put(tx: Transaction, hero: Hero) -> None:
    within_limits(affairs_of(hero))
    tx.put(within_limits(hero))


def able(hero: Hero) -> Hero:
    if not hero.life:
        raise Refused(f"{hero.title} must get up from 0 HP first.")
    return hero.in_play()


def spend_days(tx: Transaction, days: int) -> list[str]:
    """Days spent on something else. Long work takes all of a hero's time, so it waits."""
    hero = tx.mine(Hero)
    work = (each.after_days(-days) if each.left else each for each in affairs_of(hero).work)
    tx.put(with_affairs(hero, work=tuple(work)))
    return calendar.rest_for(tx, days)


def begin(tx: Transaction, hero: Hero, new: Undertaking) -> None:
    """Pay for it. Long work waits for whatever is under way, and short work is done at once."""
    hero, own = paying(able(hero), {"gp": new.cost}), affairs_of(hero)
    new = new.replace(passed=0).after_days(-max((each.left for each in own.work), default=0))
    put(tx, with_affairs(hero, work=(*own.work, new)))
    if not new.days:
        for_the_others(tx, new.hours * HOUR)
        tx.put(tx.me.after_time(new.hours * HOUR))
        days, hours = divmod(own.hours + new.hours, HOURS)
        spend_days(tx, days)
        tx.put(with_affairs(tx.mine(Hero), hours=hours))
    took = f"{new.hours} hour{'s' * (new.hours != 1)}" if new.hours else "at once"
    ready = f"ready on day {tx.state.day_of(tx.me) + new.left:,}" if new.days else took
    tx.say(hero, f"{new.name}: {f'{new.cost:,} gp, ' * bool(new.cost)}{ready}")
    tx.tops.add("town")


def check_for(state: State, hero: Hero, work: Undertaking, setup: Setup | None = None) -> Roll:
    """Its own chips, and whatever the player has armed besides."""
    armed = state.play.pad.setup if setup is None else setup
    own = [key for key in work.chips if key in hero.chips]
    chips = (*own, *(key for key in armed.chips if key not in own or hero.chips[key].stacks))
    rule = OSWR.meet("check", work.dc, state.house_of(hero))
    planned = resolver.plan(hero, "check", work.ability, armed.replace(chips=chips), rule)
    return planned.replace(title=f"{work.name}: {work.ability}", consequence=CHECKED)


def roll_for(tx: Transaction, hero: Hero, work: Undertaking) -> None:
    hero = with_affairs(hero, rolled=work)
    # What it yields must fit, however the check comes out in the end.
    within_limits(affairs_of(within_limits(yielding(hero, work))))
    rolls.on_play(tx, hero, check_for(tx.state, hero, work))


@character_action("oswr-finish", Hero)
def finish(tx: Transaction, place: Work) -> None:
    hero = able(tx.mine(Hero))
    work = affairs_of(hero).work[place]
    if work.left or work.failed:
        raise Refused(f"{work.name} is not ready.")
    hero = with_affairs(hero, work=without(affairs_of(hero).work, place))
    if work.ability:
        roll_for(tx, hero, work)
        return
    put(tx, yielding(hero, work))
    rolls.report(tx, tx.me, work.name, [f"Gained {work.yields}" if work.yields else "Done"])
    if work.feat or work.spell:
        tx.tell(DEED, f"{hero.title} learned {work.yields}", hero)


def _settled(tx: Transaction) -> None:
    """A check that has been acted on can no longer be boosted."""
    card = tx.state.play.card
    if card and card.roll and card.roll.consequence == CHECKED:
        tx.state = tx.state.with_play(card=None)


@character_action("oswr-try-again", Hero)
def try_again(tx: Transaction, place: Work) -> None:
    hero = tx.mine(Hero)
    work = affairs_of(hero).work[place]
    if not work.failed:
        raise Refused(f"{work.name} has not failed.")
    _settled(tx)
    hero = with_affairs(hero, work=without(affairs_of(hero).work, place))
    begin(tx, hero, work.replace(cost=work.again, hours=WEEK * HOURS, failed=False))


@character_action("oswr-give-up", Hero)
def give_up(tx: Transaction, place: Work) -> None:
    """Nothing is paid back, and whatever was waiting for it begins sooner."""
    hero = tx.mine(Hero)
    work = affairs_of(hero).work
    saved = min(work[place].left, work[place].days)
    _settled(tx)
    later = (each.after_days(saved) if each.passed < 0 else each for each in work[place + 1 :])
    tx.put(with_affairs(hero, work=(*work[:place], *later)))
    tx.say(hero, f"Gave up: {work[place].name}")


def as_trained(hero: Hero) -> Hero:
    """With the feats that they are training."""
    training = (each.feat for each in affairs_of(hero).work if each.feat)
    return hero.replace(features=(*hero.features, *training))


@character_action("oswr-train", Hero)
def train(tx: Transaction, name: Annotated[str, OneOf(*FEATS)], choice: Name = "") -> None:
    hero = tx.mine(Hero)
    feat = creation.with_choice(hero, FEATS[name], clean(choice).strip())
    begin(tx, hero, prices.training(feat))


def spellbook_of(hero: Hero) -> list[Spell]:
    return [own for _, own, known in spellcasting.castings(hero) if known.caster == MAGIC_USER]


def why_not(hero: Hero, spell: Spell, way: str) -> str:
    """What keeps a spell out of the hero's book, or ""."""
    coming = [each.spell for each in affairs_of(hero).work if each.spell]
    held, books = spellbook_of(hero) + coming, sum(e.count for e in hero.items if e.entry == _BOOK)
    if MAGIC_USER not in hero.casters or spell.caster not in ("", MAGIC_USER):
        return "Only a Magic-User's spell goes in a spellbook."
    if any(spell.name in (each.name, (original(each) or each).name) for each in held):
        return f"{hero.title} has {spell.title} already, or is working on it."
    if spell.tier > spellcasting.top_tier(hero, MAGIC_USER):
        return f"{hero.title} can't cast tier {spell.tier} yet."
    if way == "copy" and spellcasting.place_of(hero, READ_MAGIC) is None:
        return f"Copying takes {READ_MAGIC}."
    if len(held) >= prices.BOOK_HOLDS * max(1, books):
        return f"A spellbook holds {prices.BOOK_HOLDS} spells. Buy another first."
    return ""


def studying(spell: Spell, way: str) -> Undertaking:
    if way == "research":
        return prices.researching(spell)
    return prices.copying(spell, "Learning" if way == "mentor" else "Copying")


def _study(tx: Transaction, hero: Hero, spell: Spell, way: str) -> None:
    if why := why_not(hero, spell, way):
        raise Refused(why)
    begin(tx, hero, studying(spell, way))


@character_action("oswr-study", Hero)
def study(tx: Transaction, way: Way, entry: str) -> None:
    if not isinstance(spell := library_of(tx.state, OSWR).find(entry), Spell):
        raise Refused(GONE)
    _study(tx, tx.mine(Hero), spell, way)


@character_action("oswr-copy-scroll", Hero)
def copy_scroll(tx: Transaction, index: ItemPlace) -> None:
    hero = tx.mine(Hero)
    scroll = hero.items[index]
    if not (scroll.casts and scroll.count):
        raise Refused(f"{scroll.title} holds no spell.")
    _study(tx, hero.with_item(index, count=scroll.count - 1), scroll.casts, "copy")


@character_action("oswr-invent", Hero)
def invent(tx: Transaction, name: Name, tier: Annotated[int, Between(1, 6)]) -> None:
    """Research a spell of one's own, which is filled in once it is on the sheet."""
    if not (name := " ".join(clean(name).split())):
        raise Refused("Give it a name first.")
    _study(tx, tx.mine(Hero), Spell(name, tier), "research")


@character_action("oswr-spare-book", Hero)
def make_spare_book(tx: Transaction) -> None:
    hero = tx.mine(Hero)
    if not (spells := spellbook_of(hero)):
        raise Refused(f"{hero.title} has no spellbook to copy.")
    begin(tx, hero, prices.spare_book(spells))


@character_action("oswr-devise", Hero)
def devise(
    tx: Transaction,
    name: Name,
    cost: Typed,
    days: Typed,
    ability: Annotated[str, OneOf("", *ABILITIES)],
    dc: Typed,
    treasure: str,
) -> None:
    """Add an undertaking of one's own to the list."""
    hero = tx.mine(Hero)
    if not (name := " ".join(clean(name).split())):
        raise Refused("Give it a name first.")
    new = Undertaking(
        name=name,
        cost=whole(as_text(cost).strip() or 0, "Its cost", 0, 9_999_999),
        hours=HOURS * whole(days, "Its days", 0, 9_999),
        ability=ability,
        dc=whole(dc, "Its DC", 1, 99) if ability else 12,
        treasure=clean(treasure).strip()[:200],
    )
    read_treasure(new.treasure, OSWR)
    put(tx, with_affairs(hero, own=(*affairs_of(hero).own, new)))
    tx.say(hero, f"A new undertaking: {name}")


@character_action("oswr-undertake", Hero)
def undertake(tx: Transaction, place: Own) -> None:
    """Any dice in what it yields are rolled now."""
    hero = tx.mine(Hero)
    own = affairs_of(hero).own[place]
    begin(tx, hero, own.replace(goods=pot.found(tx, own.treasure, OSWR)))


@character_action("oswr-forget", Hero)
def forget(tx: Transaction, place: Own) -> None:
    hero = tx.mine(Hero)
    own = affairs_of(hero).own
    tx.put(with_affairs(hero, own=without(own, place)))
    tx.say(hero, f"Removed {own[place].name}")
