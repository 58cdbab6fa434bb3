"""Playing without a Referee: the oracle and the scene check."""

from tableside.rules.roll import FAILURE, SUCCESS, Band, Bands, Roll
from tableside.rules.terms import Dice

_ANSWERS = Bands(
    (
        Band(1, "No, and worse", FAILURE),
        Band(2, "No", FAILURE),
        Band(4, "Yes", SUCCESS),
        Band(6, "Yes, and better", SUCCESS),
    )
)
ORACLES = {
    name: Roll(f"Oracle, {name}", (Dice("", 1 + abs(keep), 6, "main", keep=keep),), _ANSWERS)
    for name, keep in (("unlikely", -1), ("even", 0), ("likely", 1))
}
SCENE = Roll(
    "Scene check",
    (Dice("", 1, 6, "main"),),
    Bands(
        (
            Band(1, "Interrupted", FAILURE),
            Band(2, "As expected"),
            Band(6, "An opportunity", SUCCESS),
        )
    ),
)
