"""Damage, conditions, dying, and the saves that a fight calls for."""

from typing import Annotated

from tableside.games.oswr.rules import weapons
from tableside.games.oswr.rules.adventurer import COATING, MOST_FATIGUE
from tableside.games.oswr.rules.classes import CLASSES
from tableside.games.oswr.rules.conditions import CONDITIONS, DODGE, INFLICTED, PARRY
from tableside.games.oswr.rules.game import NORMAL, OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.play.rolling import rolls
from tableside.play.state import State
from tableside.play.transaction import Transaction, action, character_action
from tableside.rules import resolver, verdict
from tableside.rules.features import ongoing
from tableside.rules.record import Note, OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll
from tableside.rules.terms import Calc, Dice, Flat
from tableside.rules.timer import Timer

Trick = Annotated[str, OneOf("", *weapons.TRICKS)]
Owed = Annotated[str, OneOf("fatigue", "concentration")]


def damage_plan(state: State, spot: str, trick: str = "") -> Roll:
    """The damage for the attack on a card, with what is armed now and the attack's own features."""
    card, attack = rolls.open_roll(state, spot)
    if "attack" not in attack.tags:
        raise Refused("Roll an attack first.")
    who = state.who(card.owner)
    armed = state.play.pad.setup if spot == "play" and who is state.me else Setup()
    features = [key for key in who.chips if not who.chips[key].general]
    paid = [key for key in attack.chips if key in features]
    waiting = [key for key in card.setup.chips if key in features and key not in armed.chips]
    unpaid = Setup(tuple(key for key in (*armed.chips, *waiting) if key not in paid))
    # How the weapon was held can be said after the hit, as it changes only the damage.
    offered = {chip.key for chip in resolver.offered(who, attack) if chip.general}
    manners = tuple(key for key in armed.chips if key in offered and who.chips[key].only_before)
    manner = weapons.damage_manner(attack) | resolver.manner_of(who, Setup(manners))
    if trick and trick not in attack.tags:
        raise Refused(f"{attack.title} can't {trick}.")
    manner |= {trick} if trick else set()
    chips = (*paid, *resolver.affordable(who, unpaid).chips)
    begun = resolver.begin(who, "damage", attack.subject, manner)
    planned = resolver.with_effects(who, begun, Setup(chips, armed.modifier))
    return planned.replace(chips=(*planned.chips, *manners))


@action("oswr-damage")
def roll_damage(tx: Transaction, spot: str, trick: Trick = "") -> None:
    planned = damage_plan(tx.state, spot, trick)
    card, attack = rolls.open_roll(tx.state, spot)
    who = tx.state.who(card.owner)
    unpaid = (key for key in planned.chips if who.chips[key].general or key not in attack.chips)
    paid = resolver.paid_for(who, planned.replace(chips=tuple(unpaid)))
    if spot == "play" and who is tx.state.me:
        # What damage has no use for, such as Edge, stays armed for the next attack.
        left = (key for key in tx.state.play.pad.setup.chips if key not in planned.chips)
        tx.state = tx.state.with_pad(setup=Setup(tuple(left)))
    hidden = spot == "table" and tx.state.table.hide
    lines = [f"{trick.capitalize()} {weapons.TRICKS[trick]}"] if trick else []
    if trick == "parry":
        paid = paid.under(ongoing(PARRY, "state", Timer(until=("fight",)), f"{lines[0]}."))
    boosts, blow = who.boosts - paid.boosts, tx.roll(planned)
    if isinstance(paid, Hero) and any(each.kind == COATING for each in paid.ongoing):
        from tableside.games.oswr.town.doses import deliver  # Play starts without it.

        paid, poisoned = deliver(tx, paid, attack.subject, card.victim)
        lines += poisoned
    rolls.lay(tx, spot, paid, blow, boosts, hidden=hidden, lines=lines, victim=card.victim)
    if trick == "crush" and card.victim in tx.state.table.guests:
        tx.put(tx.state.who(card.victim).under(INFLICTED["Prone"]))


def can_cleave(roll: Roll) -> bool:
    return {"damage", "cleave", "melee"} <= {*roll.tags}


@action("oswr-cleave")
def cleave(tx: Transaction, spot: str) -> None:
    card, blow = rolls.open_roll(tx.state, spot)
    if not can_cleave(blow):
        raise Refused("Roll damage with a weapon that can Cleave first.")
    planned = Roll("Cleave", (Dice("", 1, 4, "main"),), tags=("damage",), floor=0)
    lines = ["To another Close foe, once a turn"]
    rolls.make(tx, spot, tx.state.who(card.owner), planned, lines=lines, hidden=card.hidden)


def owed_save(state: State, hero: Hero, title: str = "", consequence: str = "") -> Roll:
    """A DC 12 CON save with a consequence, and whatever is chosen on the pad."""
    rule = OSWR.meet("save", NORMAL, state.house_of(hero))
    planned = resolver.plan(hero, "save", "CON", state.play.pad.setup, rule)
    return planned.replace(title=title, consequence=consequence, subject=hero.concentrating)


def con_save(tx: Transaction, hero: Hero, title: str, consequence: str) -> Roll:
    return owed_save(tx.state, hero, title, consequence)


@character_action("oswr-save", Hero)
def roll_owed_save(tx: Transaction, what: Owed) -> None:
    """A save against Fatigue, or to keep concentration, whether it was owed or not."""
    hero = _without_due(tx.mine(Hero), what)
    if what == "concentration":
        planned = con_save(tx, hero, "Concentration save", what if hero.concentrating else "")
    else:
        at_risk = what if hero.fatigue < MOST_FATIGUE else ""
        planned = con_save(tx, hero, "CON save against Fatigue", at_risk)
    rolls.on_play(tx, hero, planned)


def _without_due(hero: Hero, what: str) -> Hero:
    due = list(hero.due)
    if what in due:
        due.remove(what)
    return hero.replace(due=tuple(due))


@character_action("oswr-waive", Hero)
def waive_save(tx: Transaction, what: Owed) -> None:
    tx.put(_without_due(tx.mine(Hero), what))
    tx.say(tx.me, f"Skipped the {what} save")


@character_action("oswr-get-up", Hero)
def get_up(tx: Transaction) -> None:
    """After a death roll of 11, the better of CON and a Hit Die; after a 10 or first aid, 1 HP."""
    hero, life = tx.mine(Hero), 1
    if hero.life:
        raise Refused(f"{hero.title} is already up.")
    if hero.dead:
        raise Refused(f"{hero.title} is dead. Heal them if the Referee brings them back.")
    lines = []
    if hero.fate == "up":
        die = Dice("Hit Die", 1, max(CLASSES[name].hit_die for name in hero.classes))
        best = tx.roll(Roll("", (Calc("", "best", (die, Flat("CON", hero.score("CON")))),)))
        life, lines = best.total, [f"The better of the two: {verdict.working(best)}"]
    risen = hero.with_life(life)
    rolls.report(tx, risen, f"Up with {risen.life} HP", [*lines, "Now save against Fatigue"])


@character_action("oswr-condition", Hero)
def toggle_condition(tx: Transaction, name: Annotated[str, OneOf(*CONDITIONS)]) -> None:
    hero = tx.mine(Hero)
    ending = name in hero.conditions
    tx.put(hero.free_of(name) if ending else hero.under(CONDITIONS[name]))
    tx.say(hero, f"No longer {name}" if ending else name)


@character_action("oswr-dodge", Hero)
def dodge(tx: Transaction, on: bool) -> None:
    tx.put(tx.me.under(INFLICTED[DODGE]) if on else tx.me.free_of(DODGE))
    tx.say(tx.me, "Dodges" if on else "Stops dodging")


@character_action("oswr-allow", Hero)
def allow(tx: Transaction, warning: Note) -> None:
    hero = tx.mine(Hero)
    tx.put(hero.replace(allowed=(*hero.allowed[-499:], warning)))
    tx.say(hero, f"The Referee allows it: {warning}")
