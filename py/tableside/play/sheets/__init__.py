"""Keeping characters, and the effects that they are under."""
