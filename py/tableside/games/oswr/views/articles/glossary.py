"""The words in the book's own text that open an entry."""

from tableside.games.oswr.book.rules.tags import TAGS
from tableside.games.oswr.book.spells import SPELLS
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.views.reference import EVERYDAY
from tableside.ui.play.terms import Glossary

# In a sentence these are far more often plain words, or a Speed, than the tag or the spell.
_PLAIN = ("Light", "Medium", "Heavy", "Ranged", "Slow", "Fly", "Heal", "Shield", "Regenerate")
_SPELLS = {name: ("spell", name) for own in SPELLS.values() for name in own}
_TAGS = {each.name: ("tag", each.name) for each in TAGS}

GLOSSARY = Glossary(
    OSWR.id,
    {word: entry for word, entry in (_SPELLS | _TAGS).items() if word not in _PLAIN}
    | EVERYDAY.terms,
)
MONSTER_TAGS = Glossary(OSWR.id, _TAGS)
