"""The book's three spell lists."""

import json
from collections import Counter

import pytest

from tableside.formats.codec import decode, encode
from tableside.games.oswr import BOOK
from tableside.games.oswr.book.spells import SPELLS, url_of
from tableside.games.oswr.readers.spell_names import spell_named
from tableside.games.oswr.rules.classes import DRUIDIC, FIGHTER, HALLOWED, MAGIC_USER
from tableside.games.oswr.rules.game import OSWR, proficiency_bonus
from tableside.games.oswr.rules.spell import Spell, filled
from tableside.games.oswr.rules.spellcasting import spell_list
from tableside.rules import distribution, resolver
from tableside.rules.features import Feature
from tableside.rules.resolver import Setup
from tableside.rules.terms import Flat, dice_in
from tests.game_night import hero, item
from tests.test_index import fresh

ENTRIES = [spell for spells in SPELLS.values() for spell in spells.values()]


def named(test):
    return {spell.name for spell in ENTRIES if test(spell)}


def formulas(working):
    boost = working.boost
    return filter(None, (working.dice, working.later, working.lasts, boost.dice, boost.lasts))


def under(name, *items, boosted=False, **scores):
    """A Fighter with a spell's effects on them."""
    working = spell_named(name)
    effects = working.boost.effects if boosted else working.effects
    gear = tuple(item(base, ready=True) for base in items)
    spell = Feature(name, "spell", effects=effects)
    return hero(FIGHTER, 1, **scores).replace(features=(spell,), items=gear)


def planned(who, kind, subject, *chips):
    return resolver.plan(who, kind, subject, Setup(chips=chips), OSWR.meet(kind, 12, ()))


def bonus(roll, name):
    return sum(term.value for term in roll.terms if isinstance(term, Flat) and term.label == name)


@pytest.mark.parametrize(
    ("caster", "counts"),
    [(HALLOWED, [9, 8, 8, 8, 8, 9]), (MAGIC_USER, [12] * 6), (DRUIDIC, [8, 8, 8, 7, 6, 6])],
)
def test_each_list_has_as_many_spells_in_each_tier_as_the_index_says(caster, counts):
    assert list(Counter(each.tier for each in spell_list(caster).values()).items()) == list(
        enumerate(counts, 1)
    )


def test_a_class_that_does_not_cast_has_no_list():
    assert spell_list(FIGHTER) == spell_list("") == {}


def test_the_counts():
    assert len(ENTRIES) == 165
    assert len(named(bool)) == 144
    assert len(named(lambda w: w.ritual)) == 24
    assert len(named(lambda w: w.concentration)) == 30
    assert len(named(lambda w: w.save)) == 34
    assert len(named(lambda w: w.dice or w.later)) == 39
    assert len(named(lambda w: "PB" in w.text + w.duration + "".join(formulas(w)))) == 25
    assert len(named(lambda w: w.effects)) == 13
    assert named(lambda w: not w.boost.text) == {"Restoration"}


def test_what_changes_with_the_class():
    def differing(field):
        versions = {(spell.name, getattr(spell, field)) for spell in ENTRIES}
        return {name for name, count in Counter(name for name, _ in versions).items() if count > 1}

    assert len(differing("tier")) == 9
    workings = {each.replace(caster="", tier=1, entry="") for each in ENTRIES}
    assert {name for name, n in Counter(e.name for e in workings).items() if n > 1} == {
        "Animate Dead",
        "Locate Object",
        "Speak with Animals",
    }


def test_every_entry_could_be_stored_as_a_home_made_spell():
    for spell in ENTRIES:
        assert decode(Spell, json.loads(encode(own := spell.replace(entry="")))) == own, spell.name


@pytest.mark.parametrize("level", [1, 12])
def test_every_formula_can_be_rolled(level):
    for spell in ENTRIES:
        for formula in formulas(spell):
            dice = filled(formula, proficiency_bonus(level), level)
            assert " " not in dice and min(distribution(dice)) >= 1, spell.name


def test_every_entry_agrees_with_itself():
    for spell in ENTRIES:
        it, boost = spell, spell.boost
        assert it.text.endswith(".") and it.range and len(boost.text) <= 22, spell.name
        assert bool(it.lasts) != bool(it.duration), spell.name
        if it.again or it.concentration or it.effects or boost.effects:
            assert it.lasts or it.open, spell.name
        if it.dice or it.later:
            assert it.yields or it.label, spell.name
        assert it.again or it.wielded or not (it.later or boost.once), spell.name
        assert it.save or not (it.half or boost.setback), spell.name
        assert it.lasts or not boost.lasts, spell.name
        assert it.dice or it.later or not boost.dice or "heal" in boost.text, spell.name


@pytest.mark.parametrize(
    ("name", "caster", "dice"),
    [
        ("Magic Missile", MAGIC_USER, "3d4+3"),
        ("Fireball", MAGIC_USER, "5d6"),
        ("Cure Light Wounds", DRUIDIC, "1d6+3"),
        ("Cure Serious Wounds", HALLOWED, "3d6+3"),
        ("Animate Dead", HALLOWED, "1d6"),
        ("Animate Dead", MAGIC_USER, "2d6"),
    ],
)
def test_dice_at_level_5(name, caster, dice):
    assert filled(SPELLS[caster][name].dice, 3, 5) == dice


def test_harm_that_waits_for_a_victim_is_not_rolled_at_the_casting():
    waiting = {"Blade Barrier", "Wall of Thorns", "Wall of Ice", "Geas", "Invisible Stalker"}
    waiting |= {"Flame Blade", "Produce Flame"}
    assert named(lambda w: w.later and not w.dice) == waiting


def test_shield_adds_2_and_2_more_against_missiles():
    ac = under("Shield").ac
    assert (ac.value, ac.sometimes) == (12, (("Shield against missiles", 2),))


@pytest.mark.parametrize(("worn", "ac"), [((), 16), (("Chain",), 16), (("Plate",), 18)])
def test_barkskin_raises_a_lower_ac_to_16(worn, ac):
    assert under("Barkskin", *worn, DEX=1).ac.value == ac


@pytest.mark.parametrize(("boosted", "amount"), [(False, 1), (True, 2)])
def test_bless_helps_every_attack_but_only_saves_against_fear(boosted, amount):
    who = under("Bless", "Mace", boosted=boosted)
    assert bonus(planned(who, "attack", "Mace"), "Bless") == amount
    assert bonus(planned(who, "save", "WIS"), "Bless") == 0
    assert bonus(planned(who, "save", "WIS", "spell:Bless"), "Bless") == amount


@pytest.mark.parametrize(
    ("weapon", "to_hit", "sides"), [("Club", 1, 8), ("Staff", 1, 8), ("Dagger", 0, 4)]
)
def test_shillelagh_is_for_a_club_or_a_staff(weapon, to_hit, sides):
    who = under("Shillelagh", weapon)
    assert bonus(planned(who, "attack", weapon), "Shillelagh") == to_hit
    assert [dice.sides for dice in dice_in(planned(who, "damage", weapon).terms)] == [sides]


def test_every_spell_is_found_by_its_own_name_on_its_own_list():
    for spell in ENTRIES:
        assert spell_named(spell.name.upper(), spell.caster) is spell


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  magic-missile. ", "Magic Missile"),
        ("Fire Ball", "Fireball"),
        ("E.S.P.", "ESP"),
        ("purify food and drink", "Purify Food & Drink"),
        ("Silence, 15 ft Radius", "Silence 15 ft Radius"),
        ("Silence 15’ radius", "Silence 15 ft Radius"),
        ("Darkness (15ft)", "Darkness 15 ft Radius"),
        ("Protection from Evil, 10 ft Radius", "Protection from Evil (10 ft)"),
        ("Protection from Evil (10 ft) (MU)", "Protection from Evil (10 ft)"),
        ("Protection from Evil (MU)", "Protection from Evil"),
        ("Wall of Fire (Greater)", "Wall of Fire (greater)"),
        ("Wall of Fire", "Wall of Fire"),
    ],
)
def test_other_spellings(typed, name):
    assert spell_named(typed).name == name


@pytest.mark.parametrize("typed", ["", "(MU)", "Fire", "Fireball II", "Sleep (mine)", "Light 光"])
def test_a_name_of_the_players_own_is_not_taken_for_the_books(typed):
    assert spell_named(typed, MAGIC_USER) is None


def test_the_casters_list_comes_first_then_the_suffix_then_any():
    assert spell_named("Hold Person", MAGIC_USER).tier == 3
    assert spell_named("Hold Person (MU)", HALLOWED).tier == 2
    assert spell_named("Hold Person (MU)").tier == 3
    assert (
        spell_named("Fireball", DRUIDIC)
        is spell_named("Fireball", FIGHTER)
        is SPELLS[MAGIC_USER]["Fireball"]
    )


@pytest.mark.parametrize(
    ("name", "caster", "page"),
    [
        ("Detect Magic", HALLOWED, "tier-1-spells.html#detect-magic"),
        ("Detect Magic", MAGIC_USER, "tier-1-spells.html#detect-magic-1"),
        ("Detect Magic", DRUIDIC, "tier-1-spells.html#detect-magic-2"),
        ("Hold Person", MAGIC_USER, "tier-3-spells.html#hold-person"),
        ("Create Food & Water", HALLOWED, "tier-4-spells.html#create-food--water"),
        (
            "Protection from Evil (10 ft)",
            MAGIC_USER,
            "tier-3-spells.html#protection-from-evil-10-ft-radius-1",
        ),
    ],
)
def test_links(name, caster, page):
    assert url_of(SPELLS[caster][name]) == BOOK + page


def test_the_lists_load_only_when_asked_for():
    modules = fresh("import tableside.games.oswr.rules.spellcasting\nprint(json.dumps(ours()))")
    assert not [name for name in modules if ".book.spells" in name]
