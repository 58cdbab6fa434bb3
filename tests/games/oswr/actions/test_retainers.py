"""Retainers with scripted faces, checked against the book."""

import pytest

from tableside.games.oswr.actions import fighting, foes, retainers
from tableside.games.oswr.rules.retainer import most_retainers
from tableside.play.fighting import attacking, fights, sides
from tableside.play.party import table
from tableside.play.sheets import characters
from tests.game_night import hero
from tests.play.party_at_table import PartyAtTable, two_d6

MODIFIERS = {-4: -1, -1: -1, 0: 0, 1: 1, 2: 1, 3: 2, 4: 2, 5: 2}


class Company(PartyAtTable):
    """A hero and Pell, who is hired at once if given a loyalty."""

    def __init__(self, loyalty=None, **fields):
        super().__init__(hero(**fields))
        if loyalty is not None:
            self.do(retainers.hire.does(self.me.id, "Pell", 0, False))
            self.do(characters.edit.does(self.pell.id, "loyalty", "Loyalty", str(loyalty)))

    def hire(self, total, terms=0):
        self.do(retainers.hire.does(self.me.id, "Pell", terms, True), faces=two_d6(total))
        return self.told.title

    def ask(self, action, total):
        self.do(action.does(self.pell.id), faces=two_d6(total))
        return self.told.title

    def joins(self, on):
        self.do(retainers.set_terms.does(self.pell.id, "fights", "1" * on))

    @property
    def hired(self):
        return [who for _, who in sides.retainers(self.state)]

    @property
    def pell(self):
        return self.hired[0]


@pytest.mark.parametrize(
    ("total", "answer", "loyalties"),
    [
        *[(total, "Refuses", []) for total in (2, 5)],
        *[(total, "Hesitates", []) for total in (6, 8)],
        *[(total, "Accepts", [0]) for total in (9, 11)],
        (12, "Accepts eagerly", [1]),
    ],
)
def test_the_hiring_roll(total, answer, loyalties):
    company = Company()
    assert (company.hire(total), [who.loyalty for who in company.hired]) == (answer, loyalties)
    company.undo()
    assert company.hired == []


@pytest.mark.parametrize("terms", [-1, 0, 1])
@pytest.mark.parametrize(("cha", "modifier"), MODIFIERS.items())
def test_hiring_adds_the_compressed_cha_and_the_terms(cha, modifier, terms):
    company, needed = Company(CHA=cha), 9 - modifier - terms
    assert [company.hire(needed + step, terms) for step in (-1, 0)] == ["Hesitates", "Accepts"]


def test_totals_beyond_the_table_take_its_ends():
    assert Company(CHA=-1).hire(2, -1) == "Refuses"
    assert Company(CHA=3).hire(12, 1) == "Accepts eagerly"
    company = Company(-3, CHA=-1)
    assert company.ask(retainers.roll_loyalty, 2).startswith("Quits")


def test_a_retainer_needs_a_name():
    company = Company()
    assert "name" in company.refusal(retainers.hire.does(company.me.id, "  ", 0, True))


@pytest.mark.parametrize(
    ("level", "cha", "most"),
    [(1, -4, 0), (1, -2, 0), (1, -1, 1), (4, 0, 2), (5, 0, 3), (8, 3, 6), (9, 5, 9)],
)
def test_the_most_retainers_is_pb_plus_the_whole_cha(level, cha, most):
    assert most_retainers(hero(level=level, CHA=cha)) == most


@pytest.mark.parametrize(
    ("loyalty", "cha", "dice", "answer", "after"),
    [
        (0, 0, 7, "Quits", 0),
        (0, 0, 8, "Stays on", 0),
        (0, 0, 11, "Stays on", 0),
        (0, 0, 12, "Impressed", 1),
        (2, 3, 3, "Quits", 2),
        (2, 3, 4, "Stays on", 2),
        (2, 3, 8, "Impressed", 3),
        (3, 0, 9, "Impressed", 3),
        (-3, -1, 11, "Quits", -3),
        (-3, -1, 12, "Stays on", -3),
    ],
)
def test_the_loyalty_roll(loyalty, cha, dice, answer, after):
    company = Company(loyalty, CHA=cha)
    assert company.ask(retainers.roll_loyalty, dice).startswith(answer)
    assert company.pell.loyalty == after


@pytest.mark.parametrize("loyalty", ["4", "-4"])
def test_loyalty_stays_within_three_of_zero(loyalty):
    company = Company(0)
    assert "Loyalty" in company.refusal(
        characters.edit.does(company.pell.id, "loyalty", "Loyalty", loyalty)
    )


@pytest.mark.parametrize(
    ("loyalty", "cha", "morale"), [(0, 0, 7), (2, 3, 11), (-2, -1, 4), (-3, -4, 3), (1, 2, 9)]
)
def test_morale_holds_at_or_under_7_plus_loyalty_and_the_modifier(loyalty, cha, morale):
    company = Company(loyalty, CHA=cha)
    answers = [company.ask(retainers.roll_morale, morale + step) for step in (0, 1)]
    assert (answers, company.pell.conditions) == (["Holds", "Breaks"], company.me.conditions)


def test_wages_go_from_the_employers_purse_to_the_retainer():
    company = Company(0, gp=20)
    assert 2 <= company.pell.wage <= 5
    company.do(characters.edit.does(company.pell.id, "wage", "gp a day", "5"))
    assert "25 gp" in company.refusal(retainers.pay.does(company.pell.id, "5"))
    assert "Days" in company.refusal(retainers.pay.does(company.pell.id, "0"))
    company.do(retainers.pay.does(company.pell.id, "4"))
    assert (company.hero.gp, company.pell.gold) == (0, 20)
    company.undo()
    assert (company.hero.gp, company.pell.gold) == (20, 0)


def test_wages_from_an_employer_who_is_not_kept_here_are_a_reminder():
    company = Company(gp=20)
    company.do(table.seat_names.does("Odo"))
    company.do(retainers.hire.does(sides.party_of(company.state)[1].id, "Pell", 0, False))
    assert "employer's sheet" in company.do(retainers.pay.does(company.pell.id, "1")).toast
    assert company.hero.gp == 20


@pytest.mark.parametrize(("face", "outcome"), [(10, "failure"), (11, "success")])
def test_a_retainer_attacks_at_plus_hd(face, outcome):
    company = Company(0)
    company.do(characters.edit.does(company.pell.id, "hd", "HD", "2"))
    company.do(foes.add_foe.does("", "Newt HD 2, AC 13"))
    company.do(retainers.attack.does(company.pell.id, company.foes[0].id), faces=[face])
    assert (company.told.roll.total, company.told.roll.outcome) == (face + 2, outcome)


def test_a_retainers_damage_lands_and_one_who_is_down_cannot_attack():
    company = Company(0)
    company.do(foes.add_foe.does("", "Newt HD 2"))
    attack = retainers.attack.does(company.pell.id, company.foes[0].id)
    company.do(attack, faces=[19])
    company.do(fighting.roll_damage.does("table"), faces=[5])
    assert company.foes[0].life == 3
    company.do(characters.hurt.does(company.pell.id, "4"))
    assert "cannot attack" in company.refusal(attack)


def test_foes_go_for_a_retainer_only_once_they_have_joined_and_until_they_break():
    company = Company(0)
    me, pell = company.me.id, company.pell.id
    company.do(foes.add_foe.does("", "2 goblins"))
    assert list(sides.targets(company.state).values()) == [me, me]
    company.joins(True)
    company.do(attacking.foes_attack.does(), faces=[1, 19, 3])
    company.do(attacking.apply_damage.does(pell))
    assert company.pell.life == 1
    company.ask(retainers.roll_morale, 8)
    assert list(sides.targets(company.state).values()) == [me, me]


@pytest.mark.parametrize("stays", [True, False])
def test_a_retainer_who_fled_is_back_after_the_fight(stays):
    company = Company(0)
    company.do(foes.add_foe.does("", "goblin"))
    company.joins(True)
    company.ask(retainers.roll_morale, 12)
    assert company.pell.idle == "Fled"
    company.joins(stays)
    company.do(fights.end_fight.does())
    assert company.pell.idle == ""
