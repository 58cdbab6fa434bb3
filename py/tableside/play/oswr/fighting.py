"""Damage, conditions, dying, and the saves that a fight calls for."""

from typing import Annotated

from tableside.play import rolls
from tableside.play.oswr.foes import add_foe as add_foe
from tableside.play.state import State
from tableside.play.turn import Turn, action, deed
from tableside.rules import resolver, verdict
from tableside.rules.features import passing
from tableside.rules.oswr import weapons
from tableside.rules.oswr.classes import CLASSES
from tableside.rules.oswr.conditions import CONDITIONS, DODGE, MARKS, PARRY
from tableside.rules.oswr.game import NORMAL, OSWR
from tableside.rules.oswr.hero import MOST_FATIGUE, Hero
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
    begun = who.begin("damage", attack.subject, manner)
    planned = resolver.with_effects(who, begun, Setup(chips, armed.modifier))
    return planned.replace(chips=(*planned.chips, *manners))


@action("oswr-damage")
def roll_damage(turn: Turn, spot: str, trick: Trick = "") -> None:
    planned = damage_plan(turn.state, spot, trick)
    card, attack = rolls.open_roll(turn.state, spot)
    who = turn.state.who(card.owner)
    unpaid = (key for key in planned.chips if who.chips[key].general or key not in attack.chips)
    paid = resolver.paid_for(who, planned.replace(chips=tuple(unpaid)))
    if spot == "play" and who is turn.state.me:
        # What damage has no use for, such as Edge, stays armed for the next attack.
        left = (key for key in turn.state.play.pad.setup.chips if key not in planned.chips)
        turn.state = turn.state.with_pad(setup=Setup(tuple(left)))
    hidden = spot == "table" and turn.state.table.hide
    lines = [f"{trick.capitalize()} {weapons.TRICKS[trick]}"] if trick else []
    if trick == "parry":
        paid = paid.under(passing(PARRY, "state", Timer(until=("fight",)), f"{lines[0]}."))
    boosts = who.boosts - paid.boosts
    rolls.lay(
        turn, spot, paid, turn.roll(planned), boosts, hidden=hidden, lines=lines, victim=card.victim
    )
    if trick == "crush" and card.victim in turn.state.table.guests:
        turn.put(turn.state.who(card.victim).under(MARKS["Prone"]))


def can_cleave(roll: Roll) -> bool:
    return {"damage", "cleave", "melee"} <= {*roll.tags}


@action("oswr-cleave")
def cleave(turn: Turn, spot: str) -> None:
    card, blow = rolls.open_roll(turn.state, spot)
    if not can_cleave(blow):
        raise Refused("Roll damage with a weapon that can Cleave first.")
    planned = Roll("Cleave", (Dice("", 1, 4, "main"),), tags=("damage",), floor=0)
    lines = ["To another Close foe, once a turn"]
    rolls.make(turn, spot, turn.state.who(card.owner), planned, lines=lines, hidden=card.hidden)


def owed_save(state: State, hero: Hero, title: str = "", stake: str = "") -> Roll:
    """A DC 12 CON save with something at stake, and whatever is chosen on the pad."""
    rule = OSWR.meet("save", NORMAL, state.settings.house)
    planned = resolver.plan(hero, "save", "CON", state.play.pad.setup, rule)
    return planned.replace(title=title, stake=stake, subject=hero.concentrating)


def con_save(turn: Turn, hero: Hero, title: str, stake: str) -> Roll:
    return owed_save(turn.state, hero, title, stake)


@deed("oswr-save", Hero)
def roll_owed_save(turn: Turn, what: Owed) -> None:
    """A save against Fatigue, or to keep concentration, whether it was owed or not."""
    hero = _without_due(turn.mine(Hero), what)
    if what == "concentration":
        planned = con_save(turn, hero, "Concentration save", what if hero.concentrating else "")
    else:
        at_risk = what if hero.fatigue < MOST_FATIGUE else ""
        planned = con_save(turn, hero, "CON save against Fatigue", at_risk)
    rolls.on_play(turn, hero, planned)


def _without_due(hero: Hero, what: str) -> Hero:
    due = list(hero.due)
    if what in due:
        due.remove(what)
    return hero.replace(due=tuple(due))


@deed("oswr-waive", Hero)
def waive_save(turn: Turn, what: Owed) -> None:
    turn.put(_without_due(turn.mine(Hero), what))
    turn.say(turn.me, f"Skipped the {what} save")


@deed("oswr-get-up", Hero)
def get_up(turn: Turn) -> None:
    """After a death roll of 11, the better of CON and a Hit Die; after a 10 or first aid, 1 HP."""
    hero, life = turn.mine(Hero), 1
    if hero.life:
        raise Refused(f"{hero.title} is already up.")
    if hero.dead:
        raise Refused(f"{hero.title} is dead. Heal them if the Referee brings them back.")
    lines = []
    if hero.fate == "up":
        die = Dice("Hit Die", 1, max(CLASSES[name].hit_die for name in hero.classes))
        best = turn.roll(Roll("", (Calc("", "best", (die, Flat("CON", hero.score("CON")))),)))
        life, lines = best.total, [f"The better of the two: {verdict.working(best)}"]
    risen = hero.with_life(life)
    rolls.report(turn, risen, f"Up with {risen.life} HP", [*lines, "Now save against Fatigue"])


@deed("oswr-condition", Hero)
def toggle_condition(turn: Turn, name: Annotated[str, OneOf(*CONDITIONS)]) -> None:
    hero = turn.mine(Hero)
    others = tuple(each for each in hero.conditions if each != name)
    ending = name in hero.conditions
    turn.put(hero.replace(conditions=others if ending else (*others, name)))
    turn.say(hero, f"No longer {name}" if ending else name)


@deed("oswr-dodge", Hero)
def dodge(turn: Turn, on: bool) -> None:
    turn.put(turn.me.under(MARKS[DODGE]) if on else turn.me.free_of(DODGE))
    turn.say(turn.me, "Dodges" if on else "Stops dodging")


@deed("oswr-allow", Hero)
def allow(turn: Turn, warning: Note) -> None:
    hero = turn.mine(Hero)
    turn.put(hero.replace(allowed=(*hero.allowed[-499:], warning)))
    turn.say(hero, f"The Referee allows it: {warning}")
