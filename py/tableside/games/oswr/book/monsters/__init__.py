"""The bestiary's stat blocks, by letter, and `index`, which finds them by name.

Nothing here imports `Monster`, which looks itself up here. `book.bestiary` joins the two.
"""
