"""A table's journal: the story that the log tells, notes, and pages."""
