"""Olde Swords Reign's rules."""
