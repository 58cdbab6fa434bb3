"""Flex RPG's rules."""
