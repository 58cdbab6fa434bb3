"""A ready-made Flex character."""

from tableside.games.flex.rules.attacks import Attack
from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.skills import skill
from tableside.rules.features import Effect, Feature


def sample() -> FlexCharacter:
    smoke = Effect("advantage", abilities=("PA",), chip=True)
    focus = Effect("bonus", 3, abilities=("MS", "MA"), chip=True)
    return FlexCharacter(
        name="Kasumi",
        concept="Ninja",
        stats={"PS": 6, "PA": 10, "MS": 8, "MA": 12},
        base_power=6,
        boosts=6,
        features=(
            skill("Acrobatics", "PA", 4),
            skill("Stealth", "PA", 3),
            Feature("Smoke bomb", "ability", effects=(smoke,), uses=2, refresh="rest"),
            Feature("Still mind", "power", effects=(focus,), cost="power", price=2),
        ),
        attacks=(
            Attack(Feature("Short blade", "equipment", dice="d8"), "PA", bonus=1),
            Attack(
                Feature("Shadow strike", "power", cost="power", price=3, dice="2d6"), "MA", bonus=2
            ),
        ),
    )
