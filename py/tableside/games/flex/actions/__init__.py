"""Flex RPG's own actions."""
