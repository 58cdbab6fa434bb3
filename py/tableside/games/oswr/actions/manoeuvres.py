"""Grapple, Shove, Disarm and Hide."""

from typing import Annotated

from tableside.games.oswr.rules.conditions import INFLICTED
from tableside.games.oswr.rules.hero import CLANKING, Hero
from tableside.play.fighting import sides
from tableside.play.party.table import contest_between
from tableside.play.rolling import pad, rolls
from tableside.play.rolling.cards import Card
from tableside.play.transaction import Transaction, action, character_action
from tableside.rules import resolver
from tableside.rules.record import OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import SUCCESS

MANOEUVRE = "manoeuvre"
# What winning each contest can leave a foe.
CONTESTS = {"Grapple": "Grappled", "Shove": "Prone", "Disarm": ""}
HIDE = "Hide"


@character_action("oswr-manoeuvre", Hero)
def attempt(tx: Transaction, name: Annotated[str, OneOf(*CONTESTS, HIDE)]) -> None:
    """A contest is against the foe that is picked on Play, or else against Play's other side."""
    hero = tx.mine(Hero)
    if name == HIDE:
        noisy = tuple(key for key, chip in hero.chips.items() if chip.feature is CLANKING)
        planned = pad.upcoming(tx.state, hero, "check", "DEX", Setup(noisy))
        rolls.make(tx, "play", hero, planned.replace(title="Hide: DEX check"))
        return
    ability = max(("STR", "DEX") if name == "Disarm" else ("STR",), key=hero.score)
    foe = sides.aimed_at(tx.state, hero)
    rival = foe or pad.rival_character(tx.state, hero)
    planned = (
        contest_between(hero, ability, foe, "STR")
        if foe
        else pad.upcoming(tx.state, hero, "contest", ability, Setup())
    )
    fields = {"offer": MANOEUVRE, "about": name, "victim": foe.id} if foe else {}
    planned = resolver.checked(planned).replace(title=f"{name}: {ability} contest")
    rolls.make(tx, "play", hero, planned, rival=rival.id if rival else "", **fields)


def won(card: Card) -> str:
    """The condition that a card's contest can put on its victim."""
    wins = card.offer == MANOEUVRE and card.roll is not None and card.roll.outcome == SUCCESS
    return CONTESTS.get(card.about, "") if wins else ""


@action("oswr-manoeuvre-lands")
def follow_through(tx: Transaction) -> None:
    card, _ = rolls.open_roll(tx.state, "play")
    if not (condition := won(card)):
        raise Refused("Win a Grapple or a Shove first.")
    tx.put((foe := tx.state.who(card.victim)).under(INFLICTED[condition]))
    line = f"{foe.title}: {condition}"
    tx.show("play", card.replace(offer="", lines=(line, *card.lines)))
    tx.say(tx.state.who(card.owner), line)
