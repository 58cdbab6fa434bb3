"""The pot, its split, and each player taking a share."""
