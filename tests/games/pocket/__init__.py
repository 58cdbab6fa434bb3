"""A whole third game: d20 + Grit or Wits, d8 boosts, and the defender wins ties."""

NAME = "Pocket Quest"
SAMPLE = "Fern, a wanderer"
RANK = 2
