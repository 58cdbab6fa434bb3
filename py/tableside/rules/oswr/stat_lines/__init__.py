"""Monsters as people paste them. Every part of the text is used, shown or refused by name.

`fields` cuts the text into labelled pieces, `blocks` gathers those of each foe, and `reading`
turns them into numbers, with `attacks` and `damage` for what the foe does. `mentions` first sets
apart the lines that only name one of the book's monsters.
"""
