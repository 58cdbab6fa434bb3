"""The clock, and the rooms that the party goes through."""
