"""Olde Swords Reign's own actions."""
