"""How something that arrives stands to what is here, and what can be done where they differ."""

NEW, SAME, DIFFERENT = "new", "same", "different"
UPDATE, KEEP_BOTH, SKIP = "update", "both", "skip"
