"""Monsters as people paste them. Every part of the text is used, or shown as not used.

`layouts` says how each game writes a block, and `labels` finds their labels in a line. `lines`
and `tables` undo the markup, `fields` cuts the lines into pieces, and `blocks` gathers those of
each foe. `reading` makes a monster of a block, with `forms`, `numbers`, `attacks`, `damage` and
`specials`. `mentions` first sets apart the lines that only name a monster, and `finding` looks
for blocks in an adventure. `writing` goes the other way.
"""
