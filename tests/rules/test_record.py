"""A record takes its fields as a function takes its parameters."""

import pytest

from tableside.rules.record import Record


class Coin(Record):
    name: str
    value: int
    metal: str = "gold"


class Hoard(Coin):
    count: int = 1


def test_fields_are_given_by_place_by_name_or_by_default():
    assert vars(Coin("crown", 5)) == {"name": "crown", "value": 5, "metal": "gold"}
    assert Coin("crown", 5, "tin") == Coin("crown", metal="tin", value=5)
    assert Hoard("crown", 5, "gold", 9) == Hoard(count=9, value=5, name="crown")


@pytest.mark.parametrize(
    ("values", "named", "fault"),
    [
        (("crown",), {"valu": 5}, "has no field 'valu'"),
        (("crown", 5), {"metl": "tin"}, "has no field 'metl'"),
        (("crown", 5), {"count": 9}, "has no field 'count'"),
        (("crown", 5, "tin", 9), {}, "has no place for 9"),
        (("crown", 5), {"value": 6}, "got two values for 'value'"),
        (("crown", 5, "tin"), {"metal": "tin"}, "got two values for 'metal'"),
        (("crown",), {"metal": "tin"}, "needs 'value'"),
    ],
)
def test_an_argument_that_does_not_fit_is_named(values, named, fault):
    with pytest.raises(TypeError, match=f"Coin {fault}. It takes name, value, metal."):
        Coin(*values, **named)


def test_a_misspelt_change_is_named():
    with pytest.raises(TypeError, match="Coin has no field 'valu'"):
        Coin("crown", 5).replace(valu=6)
