"""Readers of other people's text and files."""
