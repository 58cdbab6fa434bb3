"""One folder for each game. Nothing outside a game's folder names it."""
