"""The book's coins."""

from tableside.rules.money import Currency

MONEY = Currency(
    {"gp": 100, "pp": 1_000, "sp": 10, "cp": 1},
    {"gp": "gold", "pp": "platinum", "sp": "silver", "cp": "copper"},
    {"ep": ("electrum", 50)},
)
