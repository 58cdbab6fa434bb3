"""States that random taps seldom come to, from which the random player also starts."""

from tableside.games.oswr.actions import (
    casting,
    delving,
    fighting,
    foe_saves,
    gear,
    manoeuvres,
    retainers,
    tactics,
)
from tableside.games.oswr.town import alchemy, money, undertakings
from tableside.play.downtime import calendar, stash
from tableside.play.fighting import attacking
from tableside.play.journal import pages
from tableside.play.party import attendance, table
from tableside.play.rolling import groups, pad, random_tables, rolls, solo
from tableside.play.sheets import characters
from tableside.play.treasure import gifts, pot
from tableside.rules.features import Effect, Feature
from tests.chapel import opening
from tests.game_night import hero, item, spell
from tests.play.skirmish import Fight

SPELLS = ("Mirror Image", "Sleep", "Fireball", "Resist Elements", "Cure Light Wounds", "Shield")
TOUGH = Feature("Hide", "trait", effects=(Effect("soak"),))
TAMA = hero(
    "Magic-User",
    12,
    spells=tuple(map(spell, SPELLS)),
    features=(TOUGH,),
    gear=["Shield", item("Scroll of Bless")],
    STR=3,
)


ALCHEMIST = hero(
    "Magic-User",
    5,
    feats=["Alchemist", "Poisoner"],
    gear=[
        "Rope",
        "Dagger",
        "Poisoner's Kit",
        "Alchemist's Supplies",
        item("Supply", 9),
        item("Scroll of Web"),
    ],
    spells=(spell("Read Magic"),),
    gp=99_999,
)


def high(sides):
    return sides - 1


def fight(foes="goblin, hellhound"):
    begun = Fight(foes, TAMA)
    begun.do(pad.aim.does(begun.state.table.seats[1].id))
    return begun


def rare_moments():
    for place in range(len(SPELLS)):
        night = fight()
        night.play(casting.cast.does(night.hero, place))
        yield night.state
    night = Fight("goblin", hero(gear=["Greataxe"]))
    night.play(rolls.roll.does(night.hero, "attack", "Greataxe"), high)
    night.play(fighting.roll_damage.does("play"))
    yield night.state
    night = fight("fire giant")
    night.play(casting.cast.does(night.hero, SPELLS.index("Fireball")))
    night.play(foe_saves.save_against_card.does("", night.state.play.pad.foe))
    yield night.state
    night = fight("hellhound")
    night.play(tactics.use_special.does(night.state.play.pad.foe, 0))
    night.play(groups.roll_members.does(), lambda _: 1)
    yield night.state
    night = fight("goblin")
    night.play(attacking.foes_attack.does(), high)
    yield night.state
    night.do(attacking.apply_damage.does(night.hero.id))
    yield night.state
    night.play(manoeuvres.attempt.does(night.hero, "Shove"), high)
    yield night.state
    night.play(gear.use_item.does(night.hero, 1), high)
    yield night.state
    night.do(opening())
    yield night.state
    night.play(
        random_tables.roll_table.does(
            "oswr", f"{night.state.adventure.id}/table/wandering-monsters"
        ),
        lambda _: 1,
    )
    yield night.state
    night = fight()
    night.do(
        table.seat_copy.does(hero("Magic-User", id="far", name="Far", spells=(spell("Shield"),)))
    )
    night.do(attendance.mark.does("copy-far", "dead"))
    night.do(pot.add_treasure.does("9 gp, a key"))
    night.do(gifts.give.does(night.hero, 0, "1", ""))
    night.do(pages.begin.does("Sedge"))
    night.do(solo.idea.does("NPC"))
    yield night.state
    night = Fight("goblin", hero("Cleric (Hallowed)", 9, spells=(spell("Spiritual Hammer"),)))
    night.play(casting.cast.does(night.hero, 0), high)
    yield night.state
    night.do(opening())
    night.play(delving.next_turn.does(), lambda _: 1)
    yield night.state
    night = Fight("basilisk", ALCHEMIST)
    night.play(alchemy.harvest.does(night.hero, "basilisk", 0), high)
    night.do(undertakings.devise.does(night.hero, "Forge", 1, 0, "", "", "a nail"))
    night.do(undertakings.undertake.does(night.hero, 0))
    night.do(money.deposit.does(night.hero, 500))
    night.do(stash.put.does(night.hero, 0, 1))
    night.do(calendar.remind.does("Rent", "3"))
    night.do(retainers.hire.does(night.hero.id, "Odo", 0, False))
    yield night.state
    night.do(alchemy.brew.does(night.hero, 0, 1, True, "Camp"))
    night.play(undertakings.finish.does(night.hero, 1), high)
    night.do(undertakings.invent.does(night.hero, "Grease", 1))
    night.do(calendar.pass_days.does(7))
    night.play(undertakings.finish.does(night.hero, 1), lambda _: 1)
    yield night.state
    night = fight()
    night.do(characters.start_draft.does("oswr"))
    night.do(characters.edit_draft.does("hero_class", "Class", "Magic-User"))
    yield night.state
    night = fight()
    night.do(table.seat_copy.does(hero(id="far", name="Far")))
    night.do(pot.add_treasure.does("6 opals (50 gp each), 20 arrows"))
    yield night.state
