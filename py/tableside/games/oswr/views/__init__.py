"""Olde Swords Reign's part of each screen."""
