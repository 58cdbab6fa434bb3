"""Olde Swords Reign's entries in the Book."""
