"""What is removed from a sheet is named nowhere else on it."""

from tableside.games.flex.rules.sample import sample
from tableside.play.sheets import characters
from tests.game_night import GameNight


def test_a_removed_skill_leaves_the_weapons_that_used_it():
    ninja = sample()
    night = GameNight(ninja.replace(attacks=(ninja.attacks[0].replace(skill="Acrobatics"),)))
    night.do(characters.remove.does(night.me.id, "features.1", "Stealth"))
    assert night.me.attacks[0].skill == "Acrobatics"
    night.do(characters.remove.does(night.me.id, "features.0", "Acrobatics"))
    assert night.me.attacks[0].skill == ""
