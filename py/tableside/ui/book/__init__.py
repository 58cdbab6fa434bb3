"""The Book screen: one search over all that a game has to look up."""
