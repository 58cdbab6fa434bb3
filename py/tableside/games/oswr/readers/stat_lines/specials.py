"""The lines after a monster's attacks. Whatever is not understood stays as the Referee's text."""

import re
from collections.abc import Iterator, Sequence

from tableside.content.consequences import DICE, Words, read_consequence, read_failure, telling
from tableside.games.oswr.readers.monster_tags import with_tag
from tableside.games.oswr.readers.stat_lines.labels import masked
from tableside.games.oswr.rules.classes import ABILITIES
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.monster import Monster, dc_for
from tableside.games.oswr.rules.strikes import Special, Strike
from tableside.games.oswr.rules.traits import EVERYONE, KNACKS, ONE, SHARED, rule_of
from tableside.rules.harm import TYPES, Consequence
from tableside.rules.spelling import lowered
from tableside.rules.spelling import words as words_of

YOURS = "Your call:"
MOST_SPECIALS, _MOST_TEXT = 20, 2_000
_LONG = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_ABILITY = rf"(?P<save>{'|'.join((*_LONG, *ABILITIES))})(?: save| saving throw)?"
_DC = r"DC:? ?(?P<dc>[1-9]\d?)(?![\d/])"
_SAVES = (rf"{_DC} {_ABILITY}", rf"{_ABILITY},? \(?{_DC}")
# The saves of other games, and the ability that is nearest to each.
_OLD_SAVES = {
    **{"poison": "CON", "death": "CON", "disease": "CON", "petrif": "CON", "stone": "CON"},
    **{
        "paraly": "STR",
        "breath": "DEX",
        "dragon": "DEX",
        "wand": "DEX",
        "spell": "WIS",
        "magic": "WIS",
    },
}
_OLD_SAVE = (
    r"sav(?:e|ing throw) (?:vs\.?|versus|against) "
    rf"(?P<old>{'|'.join(_OLD_SAVES)})\w*(?: (?:ray|breath))?"
)
_TIMES = {"once": 1, "twice": 2, "three times": 3}
_USES = rf"([1-9]\d?|{'|'.join(_TIMES)})(?: ?[x×]| times)?(?: ?/ ?| a | per )day"
_HALF = (
    r"(?:save )?for half(?: damage)?|save halves|"
    r"half(?: damage)? (?:on|with) a (?:successful )?(?:save|pass|success)"
)
_NAME = re.compile(
    r"([^\W\d][\w’' -]{0,199}?)(?: ?\([^():]{0,40}\))?(?::| ?(?=\((?!no save))|\.(?= \S))"
)
_AREA = r"breath\w*|cone|line|cloud|radius|spray|song|stench|roar|all within|everyone|gaze|aura"
_ESCAPE = r"\b(?:to escape|breaks? free|removed|pulled off)\b"
_PROVISO = r"\d|%|\b(?:if|when|unless|only|not|no|chance|may|can|after|until|while|some|in)\b"
# How the book puts some of them.
_KNACK_WORDS = {
    "roll damage twice, take highest": "rolls damage twice and takes the higher",
    "when target is bloodied": "against the bloodied",
}


def _sentences(line: str) -> Iterator[str]:
    line, marker, own = line.partition(YOURS)
    # Of two things that it may do with one use, the second is a special too.
    line = re.sub(r"(?<=\)) OR ([A-Z]\w+)", rf". \1 ({SHARED}):", line)
    start = 0
    for end in re.finditer(r"(?<=[.!?])(?<!\bvs\.)(?<!\bft\.) (?=[A-Z0-9])", masked(line)):
        # A heading may run in, as in "Poison. DC 12 CON or die."
        heading = not start and len(line[: end.start()].split()) <= 3 and _names_a_save(line)
        if not heading:
            yield line[start : end.start()]
            start = end.end()
    if (last := line[start:].strip()).endswith(":") and marker:
        yield f"{last} {marker}{own}"
    else:
        yield from filter(None, (last, marker + own))


def _names_a_save(text: str) -> bool:
    return any(re.search(each, text, re.IGNORECASE) for each in (*_SAVES, _OLD_SAVE))


def _parted(sentence: str) -> tuple[str, str]:
    """A sentence's name, if it starts with one, and the rest."""
    found = None if sentence.startswith(YOURS) else _NAME.match(sentence)
    if found is None or len(found[1].split()) > 4 or _names_a_save(found[1]):
        return "", sentence
    return found[1].strip(), re.sub(
        r"^((?:\([^()]*\))?)[:.]? ?", r"\1 ", sentence[found.end(1) :].strip()
    ).strip()


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:5] for word in words_of(text) if len(word) > 2}


def _named_strikes(monster: Monster, text: str) -> tuple[int, ...]:
    """The attacks that some words mention: by their notes, or else by their names."""
    stems, strikes = _stems(text), list(enumerate(monster.strikes))
    noted = [n for n, each in strikes if stems & (_stems(each.note) - {"near", "far"})]
    return tuple(noted or (n for n, each in strikes if stems & _stems(each.name)))


def _stated_trigger(monster: Monster, words: Words) -> Special | None:
    """When it comes, and on whom, if the text says so."""
    if words.take(EVERYONE):
        return Special()
    if words.take(ONE):
        return Special(one=True)
    natural = words.take(r"(?:on )?(?:an? )?natural (1\d|20)(?:\+| or more)?")
    holds = words.take(r"(?:(?:each|per|every) round automatically|each round(?= after a hit))")
    hit = words.take(
        r"(?:on|after|when) (?:a |each |first )?(?P<two>two |both )?"
        r"(?:(?P<by>\w+) )?hits?(?: with (?P<list>[^,:]+))?"
        r"|(?P<both>both) (?P<pair>\w+) hit"
    )
    if not (hit or natural):
        return None
    names = (hit["list"] or hit["by"] or hit["pair"] or "").lower() if hit else ""
    exact = tuple(n for n, e in enumerate(monster.strikes) if e.name.lower() in names.split(" / "))
    places = (
        exact or _named_strikes(monster, names) if names else tuple(range(len(monster.strikes)))
    )
    both = bool(hit and (hit["two"] or hit["both"]))
    return Special(
        on_hit=places, natural=int(natural[1]) if natural else 0, both=both, holds=bool(holds)
    )


def _likely_trigger(monster: Monster, name: str, lead: str, *, saves: bool) -> Special | None:
    """`lead` is whatever comes before its save."""
    if re.search(rf"\b(?:{_AREA})\b", f"{name} {lead}", re.IGNORECASE):
        return Special() if saves else None
    start, strikes = " ".join((name, *lead.split()[:3])).strip(), list(enumerate(monster.strikes))
    by_touch = r"\btouch|^(?:lethal )?(?:paralysis|poison|venom)\b" if saves else r"\btouch"
    places = _named_strikes(monster, start)
    if not places and re.search(by_touch, start, re.IGNORECASE):
        places = tuple(n for n, each in strikes if not each.ranged)
    if not places and saves:
        places = tuple(n for n, each in strikes if each.note == "special")
    return Special(on_hit=places) if places or saves else None


def _holding(monster: Monster, special: Special, trigger: Special | None, text: str) -> Special:
    """A hit that holds its victim, and may drain them each round."""
    if trigger is None:
        return special
    dice = re.search(DICE, text) if trigger.holds else None
    brings = Consequence(dice=dice[0]) if dice else Consequence(condition="Grappled")
    places = _named_strikes(monster, " ".join(text.split()[:3])) or trigger.on_hit
    return special.replace(on_hit=places, both=trigger.both, holds=bool(dice), brings=brings)


def _knacks(monster: Monster, special: Special, text: str) -> Special | None:
    """What it does for its own rolls, if that is all that the text says."""
    words = Words(text)
    if all(re.fullmatch(r"d\d+", each.damage) for each in monster.strikes):
        words.left = words.left.replace("double damage dice", "one more damage die")
    for theirs, ours in _KNACK_WORDS.items():
        words.left = words.left.replace(theirs, ours)
    named = [name for name in KNACKS if words.take(re.escape(name))]
    exposed = words.take(r"(?:but )?attacks (?:on it|against them also) have (edge|setback)")
    if telling(words.left) or not (named or exposed):
        return None
    effects = tuple(effect for name in named for effect in KNACKS[name])
    return special.replace(effects=effects, exposes=exposed[1].lower() if exposed else "")


def _with_save(
    monster: Monster, special: Special, words: Words, doubts: list[str]
) -> tuple[Special, str]:
    """Takes its save and what a failure brings from the words. Also gives what led up to them."""
    whole = words.left
    found = next(filter(None, (words.take(each, mark="\0") for each in (*_SAVES, _OLD_SAVE))))
    if old := found.groupdict().get("old"):
        save, dc = _OLD_SAVES[lowered(old)], dc_for(monster.hd)
        doubts.append(f"Assumed for {special.title}: a {save} save at DC {dc}, from its HD.")
    else:
        save, dc = lowered(found["save"])[:3].upper(), int(found["dc"])
    half, against = bool(words.take(_HALF)), words.take(r"(?<=\0 )against (\w+(?: and \w+)*)")
    lead, _, after = words.left.partition("\0")
    failure = re.match(r"[ ),]*(?:or|on a failure,?) ", after, re.IGNORECASE)
    # What follows another DC is that one's.
    clause, dc_word, rest = after[failure.end() if failure else 0 :].partition("DC")
    brings, left = read_failure(clause.strip(" ,.)") * bool(failure), OSWR)
    words.left = f"{lead} {left if failure else clause}"
    if not brings.matters and (half or not failure):
        # It may come first, as in "6d6 fire (DC 12 DEX for half)".
        other, left = read_consequence(words.left, OSWR)
        if other.dice or (other.condition and re.search(r"to (?:avoid|resist|stay)", after)):
            brings, words.left = other, left
    words.left += f" {dc_word}{rest}"
    said = f"{special.name} {whole}".lower()
    kinds = [*brings.kinds, *(against[1].lower().split(" and ") if against else ())]
    kinds += [each for each in TYPES if each in words_of(said)][:1] * bool(
        brings.dice and not kinds
    )
    kinds += ["poison"] * bool(not kinds and re.search(r"poison\b|venom", said))
    brings = brings.replace(kinds=tuple(dict.fromkeys(kinds))[:10])
    return special.replace(save=save, dc=dc, half=half and bool(brings.dice), brings=brings), lead


def _read(monster: Monster, name: str, text: str, doubts: list[str]) -> Special:
    body, marker, own = text.partition(YOURS)
    words, special = Words(body), Special(name)
    if uses := words.take(_USES):
        special = special.replace(uses=_TIMES.get(uses[1].lower()) or int(uses[1]))
    special = special.replace(shares=bool(words.take(SHARED.replace("’", "['’]"))))
    if only := re.fullmatch(rf"\W*(?:{_DC})?\W*", words.left):
        return special.replace(dc=int(only["dc"]) if only["dc"] else None, text=own.strip())
    if knacked := _knacks(monster, special, words.left):
        return knacked.replace(text=own.strip())
    spares_elves, trigger = words.take(r"elves (?:are )?immune"), _stated_trigger(monster, words)
    saves = any(Words(words.left).take(each) for each in (*_SAVES, _OLD_SAVE))
    lead = " ".join(words.left.split()[:3])
    if saves and re.search(_ESCAPE, words.left):
        # The save is to get free, later.
        return _holding(monster, special.replace(text=text.strip()), trigger, words.left)
    if saves:
        special, lead = _with_save(monster, special, words, doubts)
    else:
        words.take(r"no save")
        if trigger and trigger.holds:
            words.left = re.sub(r"(?i)\b(?:clamps and )?drains\b", "", words.left)
        brings, words.left = read_consequence(words.left, OSWR)
        special = special.replace(brings=brings)
    if trigger and trigger.on_hit and (named := _named_strikes(monster, body.split()[0])):
        trigger = trigger.replace(on_hit=named)
    trigger = trigger or _likely_trigger(monster, name, lead, saves=saves)
    strikes = _stems(" ".join(("touch strike automatic", *(e.name for e in monster.strikes))))
    left = [
        word for word in telling(words.left) if not _stems(word) & strikes and word not in TYPES
    ]
    if trigger is None or not (saves or special.brings.matters) or (not saves and left):
        return Special(
            name,
            (body.strip() + " " * bool(marker) + own).strip(),
            uses=special.uses * ("each" not in body),
        )
    when = {
        field: getattr(trigger, field) for field in ("on_hit", "natural", "both", "holds", "one")
    }
    special = special.replace(**when, text=f"{body.strip() * bool(left)} {own.strip()}".strip())
    if re.search(_PROVISO, " ".join(left)) or (left and not special.brings.matters):
        doubts.append(
            f"Check {special.title}. Only this is applied: {rule_of(monster, special, whom=True)}"
        )
    return _sparing_elves(special) if spares_elves else special


def _sparing_elves(special: Special) -> Special:
    return special.replace(brings=special.brings.replace(kinds=(*special.brings.kinds, "ghoul")))


def _without_notes(monster: Monster) -> Monster:
    """An attack's note goes once a special that comes with it says as much."""
    strikes = []
    for place, each in enumerate(monster.strikes):
        said = _stems(
            " ".join(f"{e.name} {e.brings.words}" for e in monster.specials if place in e.on_hit)
        )
        notes = (
            n
            for n in each.note.split(", ")
            if n != "special" and not (_stems(n) and _stems(n) <= said)
        )
        strikes.append(each.replace(note=", ".join(notes)))
    return monster.replace(strikes=tuple(strikes))


def _without_echo(monster: Monster) -> Monster:
    """In "claw or breath", the breath is a special with dice of its own, and no attack."""
    *others, last = monster.strikes or (Strike(),)
    own = [
        e
        for e in monster.specials
        if e.save and e.brings.dice and _stems(e.name) & _stems(last.name)
    ]
    if last.damage or not (last.alternative and own):
        return monster
    specials = (
        e.replace(on_hit=tuple(n for n in e.on_hit if n < len(others))) for e in monster.specials
    )
    return monster.replace(strikes=tuple(others), specials=tuple(specials))


def with_specials(monster: Monster, lines: Sequence[str]) -> tuple[Monster, list[str]]:
    """A monster with all that some lines say, and what the Referee should check."""
    specials, loose, doubts = list[Special](), list[str](), list[str]()
    for line in lines:
        follows = False
        for sentence in _sentences(line):
            if tagged := with_tag(monster, sentence):
                monster = tagged
                continue
            if follows and re.fullmatch(r"elves (?:are )?immune\.?", sentence, re.IGNORECASE):
                specials[-1] = _sparing_elves(specials[-1])
                continue
            name, text = _parted(sentence)
            read = (
                _read(monster, name, text[:_MOST_TEXT], doubts)
                if len(specials) < MOST_SPECIALS - 1
                else None
            )
            own = read and (
                name or read.usable or read.on_hit or (not follows and re.search(DICE, text))
            )
            if read and own:
                specials.append(read)
                follows = True
            elif (
                follows
                and len(joined := f"{specials[-1].text} {sentence.removeprefix(YOURS).strip()}")
                <= _MOST_TEXT
            ):
                specials[-1] = specials[-1].replace(text=joined.strip())
            else:
                loose.append(sentence.removeprefix(YOURS).strip())
    if len(text := " ".join(loose)) > _MOST_TEXT:
        text = f"{text[: _MOST_TEXT - 30]}… The rest is in its notes."
    specials += [Special(text=text)] * bool(text)
    guards = (
        e
        for e in (*loose, *(s.name for s in specials))
        if re.match(r"(?i)immun|resist|regenerat", e)
    )
    doubts += [f"Not understood, and so not applied: “{each[:80]}”." for each in guards]
    return _without_echo(_without_notes(monster.replace(specials=tuple(specials)))), doubts
