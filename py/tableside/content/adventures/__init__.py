"""An adventure is one Markdown document, which is read and never rewritten.

`sections` cuts it at its headings, and `bodies` finds the labels and `tables` under each. A game's
`scribe` reads its stat blocks and gear. `contents` lists the entries, `names` finds them in any
text, `stock` says what a room holds, and `remarks` what was assumed. Whatever is worked out for a
section is remembered on it, so a keystroke reads only the section that it changed.
"""
