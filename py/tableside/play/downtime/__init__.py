"""Between adventures, in any game: the calendar, and a stash."""
