"""The Prep tab, where adventures are written and brought in."""
