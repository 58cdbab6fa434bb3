"""Each effect that the editor offers changes something, and its cost is paid once."""

import pytest

from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.rules import aiming, legality
from tableside.play.rolling import pad, rolls
from tableside.play.sheets import characters
from tableside.rules import resolver
from tableside.rules.features import GUARDS, NUMBER_CHANGES, Effect, Feature
from tableside.ui.sheet.features import offered_changes
from tests.game_night import hero, spell
from tests.play.skirmish import Fight

PEOPLE = {
    "oswr": hero(
        "Magic-User", 5, gear=["Plate", "Dagger", "Mace", "Greataxe"], spells=(spell("Sleep"),)
    ),
    "flex": ninja().replace(features=()),
}
MODES = ("always", "chosen", "paid")
CASES = [
    (game, change, mode)
    for game, who in PEOPLE.items()
    for change in offered_changes(who.game)
    for mode in MODES
]


def numbers(who):
    """All that an effect on a number can bear on, as the rules work it out."""
    if who.tag == "flex":
        return who.max_life.value, who.max_power.value, who.actions, who.base_pool.value
    keys = ("hp", "ac", "boosts", "slots", "speed", "languages")
    return (
        [resolver.number_named(who, key, ()).value for key in keys],
        aiming.armour_of(who, ranged=True),
        [resolver.begin(who, "attack", name).tags for name in who.attacks],
        [key for key in who.chips if "Gift" not in key],
        legality.warnings(who),
        legality.open_picks(who),
    )


def with_effect(game, change, mode):
    amount = {"least ac": 30, "hands": -1, "armour": 3}.get(change, 2)
    effect = Effect(change, amount, kinds=("d20", "damage"), chip=mode == "chosen")
    gift = Feature(
        "Gift", "trait", effects=(effect.changed_from("bonus"),), cost="boost" * (mode == "paid")
    )
    who = PEOPLE[game].replace(wounds=5)
    return Fight("", who), Fight("", who.replace(features=(*who.features, gift)))


def rolled(night, change, *, choosing):
    on_damage = change in ("kind", "twice")
    me, key = night.me, "trait:Gift"
    kind, subject = (me.game.check, me.game.abilities[0])
    if change == "tie":
        kind = me.game.contest
    if on_damage:
        kind, subject = "damage", "Dagger" if me.tag == "oswr" else str(next(iter(me.arsenal)))
    if choosing and change != "reroll":
        night.do(pad.set_chip.does(me, key, "1"))
    night.play(rolls.roll.does(me, kind, subject), lambda _: 2)
    if choosing and change == "reroll":
        night.play(rolls.amend.does("play", key), lambda _: 3)
    roll = night.last
    return roll.terms, roll.tags, roll.forced, roll.wins_ties


@pytest.mark.parametrize(("game", "change", "mode"), CASES)
def test_it_changes_something_and_is_paid_for_once(game, change, mode):
    plain, gifted = with_effect(game, change, mode)
    boosts, asked = gifted.me.boosts, mode != "always"
    if change in GUARDS:
        plain.do(characters.hurt.does(plain.me.id, "4"))
        if asked:
            gifted.do(characters.hurt.does(gifted.me.id, "4"))
            assert gifted.me.life == plain.me.life and gifted.me.boosts == boosts
            gifted.undo()
        gifted.do(characters.hurt.does(gifted.me.id, "4", "", *["Gift"] * asked))
        assert gifted.me.life > plain.me.life
    elif change in NUMBER_CHANGES:
        if asked:
            assert numbers(gifted.me) == numbers(plain.me)
            place = [each.name for each in gifted.me.owned].index("Gift")
            gifted.do(characters.use.does(gifted.me, place))
        if asked and change == "boosts":
            boosts += 2
        else:
            assert numbers(gifted.me) != numbers(plain.me)
    else:
        usual = rolled(plain, change, choosing=False)
        assert rolled(gifted, change, choosing=asked or change == "reroll") != usual
    assert gifted.me.boosts == boosts - (mode == "paid")
