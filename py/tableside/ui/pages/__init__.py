"""People's Markdown on the screen, with its dice, DCs and names ready to tap."""
