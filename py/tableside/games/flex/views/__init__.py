"""Flex RPG's part of each screen."""
