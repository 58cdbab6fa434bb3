"""The tags that follow a monster's HP: what it senses, and what it is proof against."""

import re

from tableside.games.oswr.rules.monster import Monster, guard
from tableside.games.oswr.rules.traits import GUARD_TAGS
from tableside.rules.features import Effect
from tableside.rules.harm import MEANS, TYPES

_SENSES = ("Darkvision", "Blindsight", "Tremorsense", "Shapechanger", "Invisible")
_KINDS = {*TYPES, *MEANS, "sleep", "charm", "fear", "paralysis", "ghoul"}
_SPELLINGS = {
    **{"weapons": "weapon", "spells": "spell", "magical": "magic", "silvered": "silver"},
    **{"electricity": "lightning", "frost": "cold", "blunt": "bludgeoning", "poisons": "poison"},
    **{"charms": "charm", "hold": "paralysis", "+1": "magic"},
}
_IGNORED = ("damage", "attacks", "effects", "all", "most")
# Other ways to say what a guard is for, each with ours.
_REWORDINGS = (
    (
        r"(?:non-?(?:magic|silver)\w*(?:[/,]| and| or)? ?){2}(?:weapons|attacks|damage)",
        "weapons unless magic or silver",
    ),
    (
        r"(?:non-? ?magic\w*|normal|mundane|ordinary) (?:weapons|attacks|damage)",
        "weapons unless magic",
    ),
    (r" ?\(half damage\)", ""),
)
_HALVES = {"silver": guard("resist", "silver !magic"), "magic": guard("resist", "weapon magic")}
_LABELS = {
    "immune": r"immun(?:e|ity|ities)(?: to)?",
    "resist": r"resist(?:s|ant|ances?)?(?: to)?|half damage from",
    "absorb": GUARD_TAGS["absorb"],
    "soak": rf"{GUARD_TAGS['soak']} (?P<amount>\d{{1,2}})",
}
_TYPE_LIST = rf"((?:{'|'.join(TYPES)})(?:(?:,| or| and|/) ?(?:{'|'.join(TYPES)}))*)"
_REGENERATES = r"regenerat(?:es?|ion):? (\d{1,3})(?: ?hp)?(?:(?: a| per|/) ?round)?"
# Sentences that say what a tag would.
_SENTENCES = (
    (r"only area effects harm (?:it|the \w+)", "Immune: damage unless area"),
    (r"only (\+[123]) (?:or better )?weapons harm it", r"Immune: weapons unless \1"),
    (rf"(?:[\w ]+: )?{_TYPE_LIST} (?:damage )?heals it(?: instead)?", r"Healed by: \1"),
)


def _kinds(text: str) -> list[str] | None:
    words = [_SPELLINGS.get(word, word) for word in text.split() if word not in _IGNORED]
    return words if _KINDS.issuperset(words) else None


def _guards(change: str, text: str, amount: int) -> list[Effect] | None:
    """None unless all of a list is understood."""
    halved = re.findall(r"\((silver|magic) = half damage\)", text)
    text = re.sub(r"\((?:silver|magic) = half damage\)", "", text)
    for wording, ours in _REWORDINGS:
        text = re.sub(wording, ours, text)
    found = []
    for entry in re.split(r",|;|/| and |(?<!unless magic)(?<!unless silver) or ", text):
        what, _, unless = entry.strip().removeprefix("and ").partition(" unless ")
        needs, exceptions = _kinds(what), _kinds(unless.replace(" or ", " "))
        if needs is None or exceptions is None or not entry.strip():
            return None
        # Kinds are stored with the weapon first, whatever order the words came in.
        needs.sort(key=lambda kind: kind != "weapon")
        found.append(
            guard(change, " ".join((*needs, *(f"!{e}" for e in exceptions)))).replace(amount=amount)
        )
    return found + [_HALVES[each] for each in halved]


def with_tag(monster: Monster, tag: str) -> Monster | None:
    """The monster with a tag, or a sentence that says as much. None if it is not understood."""
    text = " ".join(tag.lower().split()).strip(" .,")
    for sentence, ours in _SENTENCES:
        if found := re.fullmatch(sentence, text):
            text = found.expand(ours).lower()
    if text.capitalize() in _SENSES:
        return monster.replace(tags=tuple(dict.fromkeys((*monster.tags, text.capitalize()))))
    if text in ("undead", "swarm", "incorporeal"):
        return monster.replace(**{text: True})
    if found := re.fullmatch(rf"{_REGENERATES}(?:,? unless {_TYPE_LIST})?", text):
        stops = tuple(re.findall("|".join(TYPES), found[2] or "")) or monster.seared_by
        return monster.replace(regenerates=int(found[1]), seared_by=stops[:20])
    if found := re.fullmatch(rf"{_TYPE_LIST} (?:stops?|prevents?) (?:its )?regeneration", text):
        return monster.replace(seared_by=tuple(re.findall("|".join(TYPES), found[1]))[:20])
    for change, label in _LABELS.items():
        found = re.fullmatch(rf"(?:{label}):? (?P<list>.+)", text, re.IGNORECASE)
        amount = int(found["amount"]) if found and change == "soak" else 1
        if found and (guards := _guards(change, found["list"], amount)):
            defences = tuple(dict.fromkeys((*monster.defences, *guards)))
            return monster.replace(defences=defences) if len(defences) <= 20 else None
    return None
