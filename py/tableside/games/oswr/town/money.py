"""Selling, the bank, services, and a temple's spells."""

from typing import Annotated

from tableside.games.oswr.actions import casting, healing
from tableside.games.oswr.actions.gear import ItemPlace, coins_in, paying
from tableside.games.oswr.rules.classes import HALLOWED
from tableside.games.oswr.rules.game import proficiency_bonus
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.rules.spellcasting import Casting, spell_list
from tableside.games.oswr.town import prices
from tableside.games.oswr.town.affairs import MONTH, Deposit, affairs_of, with_affairs, without
from tableside.games.oswr.town.alchemy import Held, using_essences
from tableside.games.oswr.town.undertakings import put
from tableside.play.calls import Known
from tableside.play.fields import Typed, as_text, whole
from tableside.play.rolling import rolls
from tableside.play.transaction import Transaction, character_action
from tableside.rules import verdict
from tableside.rules.character import Character
from tableside.rules.goods import Goods
from tableside.rules.money import added
from tableside.rules.notation import parse
from tableside.rules.record import Between, OneOf, Refused
from tableside.rules.roll import Roll

Served = Annotated[str, Known(lambda _: spell_list(HALLOWED))]
Patient = Annotated[str, Known(lambda tx, *_: [who.id for who in healing.friends(tx.state)])]


def _worth(text: Typed) -> int:
    if not as_text(text).strip():
        raise Refused("The book gives no one price for that. Type the Referee's.")
    return MONEY.worth(coins_in(text, "gp"))


def _paid(worth: int) -> Goods:
    return Goods(added({}, MONEY.change_for(worth)))


@character_action("oswr-sell", Hero)
def sell(
    tx: Transaction, index: ItemPlace, count: Annotated[int, Between(1, 9_999)], text: Typed = ""
) -> None:
    """At the book's price, or at one that is typed. Treasure earns its XP now, and its tithe."""
    hero = tx.mine(Hero).in_play()
    item = hero.items[index]
    if count > item.count:
        raise Refused(f"{hero.title} has {item.count:,} of those.")
    offer = None if as_text(text).strip() else prices.offer_for(item, count)
    goods = _paid(worth := _worth(text) if offer is None else offer)
    left = hero.with_item(index, count=item.count - count)
    after = left if count < item.count else hero.replace(items=without(hero.items, index))
    lines: list[str] = []
    if item.price:
        odd = affairs_of(hero).odd
        goods = goods.replace(xp=(odd + worth) // MONEY.unit - odd // MONEY.unit)
        after, lines = after.after_share(Goods(), _paid(odd + worth))
        after = with_affairs(after, odd=(odd + worth) % (MONEY.unit * (10 if hero.pious else 1)))
    put(tx, after.receiving(goods))
    sold = f"Sold {item.title}{f' ×{count:,}' * (count > 1)} for {goods.in_words(hero.game)}"
    tx.say(hero, ". ".join((sold, *lines)))


@character_action("oswr-sell-essences", Hero)
def sell_essences(tx: Transaction, place: Held, text: Typed) -> None:
    hero, worth = tx.mine(Hero), _worth(text)
    essence = affairs_of(hero).essences[place]
    put(tx, using_essences(hero, place, essence.count).receiving(_paid(worth)))
    tx.say(hero, f"Sold {essence.count} {essence.title} for {MONEY.price(worth)}")


@character_action("oswr-deposit", Hero)
def deposit(tx: Transaction, text: Typed) -> None:
    hero, gold = tx.mine(Hero), whole(text, "A deposit", 1, 999_999_999)
    held = (*affairs_of(hero).deposits, Deposit(gold=gold))
    put(tx, with_affairs(paying(hero, {"gp": gold}), deposits=held))
    tx.say(hero, f"Banked {gold:,} gp")


def drawn(hero: Hero, gold: int) -> tuple[tuple[Deposit, ...], int]:
    """What a withdrawal leaves, and its fee in copper.

    Gold that is free to draw goes first, and then the newest, so that the rest comes free sooner.
    """
    own, fee = list(affairs_of(hero).deposits), 0
    if gold > (held := sum(each.gold for each in own)):
        raise Refused(f"The bank holds {held:,} gp.")
    for n in sorted(range(len(own)), key=lambda n: (own[n].passed < MONTH, own[n].passed)):
        gold -= (taken := min(gold, own[n].gold))
        fee += taken * MONEY.unit * prices.FEE // 100 * (own[n].passed < MONTH)
        own[n] = own[n].replace(gold=own[n].gold - taken)
    return tuple(each for each in own if each.gold), fee


@character_action("oswr-withdraw", Hero)
def withdraw(tx: Transaction, text: Typed) -> None:
    hero, gold = tx.mine(Hero), whole(text, "A withdrawal", 1, 999_999_999)
    left, fee = drawn(hero, gold)
    put(tx, with_affairs(hero, deposits=left).receiving(_paid(gold * MONEY.unit - fee)))
    tx.say(hero, f"Drew {gold:,} gp" + f", less a fee of {MONEY.price(fee)}" * bool(fee))


@character_action("oswr-service", Hero)
def buy_service(
    tx: Transaction, name: Annotated[str, OneOf(*prices.SERVICES)], count: Typed, text: Typed = ""
) -> None:
    """`text` is the price of one, where the book gives a range."""
    (least, most, _), times = prices.SERVICES[name], whole(count, "How many", 1, 9_999)
    worth = times * (least if least == most else _worth(text))
    tx.put(hero := paying(tx.mine(Hero).in_play(), MONEY.change_for(worth)))
    tx.say(hero, f"{name}{f' ×{times:,}' * (times > 1)}: paid {MONEY.price(worth)}")


def by_a_priest(spell: Spell) -> Casting:
    """The least who could cast it."""
    level = 2 * spell.tier - 1
    pb = proficiency_bonus(level)
    return Casting(spell.replace(concentration=False, again=False), HALLOWED, pb, level, 8 + pb)


def _served(tx: Transaction, known: Casting, who: Character) -> tuple[Character, list[str]]:
    spell, total, lines = known.spell, 0, [known.text]
    if known.dice:
        roll = tx.roll(Roll("", parse(known.dice).terms, floor=0))
        total, lines = roll.total, [*lines, f"{verdict.working(roll)} = {roll.total}"]
    after, said = healing.cured(who, spell.cures, total)
    if spell.yields in ("healing", "all HP"):
        after = after.healed(total if spell.yields == "healing" else 9_999)
        said.append(who.life_change(after))
    if spell.lingers and (spell.giveable or spell.effects) and not spell.hostile:
        after = after.under(chip := known.chip(casting.time_of(tx, known, spell.lasts)))
        said.append(f"{spell.title}: {chip.timer.words if chip.timer else ''}")
    return after, [*(f"{who.title}: {each}" for each in said), *filter(None, lines)]


@character_action("oswr-temple", Hero)
def temple(tx: Transaction, name: Served, id: Patient, text: Typed = "") -> None:
    """Pay for a spell on someone: the book's price, or one that is typed."""
    spell, who = spell_list(HALLOWED)[name], tx.state.who(id)
    if who.dead and spell.cures != "death" and (spell.cures or spell.yields or spell.giveable):
        raise Refused(f"{who.title} is dead.")
    worth = _worth(text) if as_text(text).strip() else prices.at_a_temple(spell) * MONEY.unit
    tx.put(paying(tx.mine(Hero), MONEY.change_for(worth)))
    after, lines = _served(tx, by_a_priest(spell), tx.state.who(id))
    tx.put(after)
    rolls.report(tx, tx.me, name, lines, caption=f"At the temple, for {MONEY.price(worth)}")
