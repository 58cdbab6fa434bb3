"""Dice as people type them: `d20+5`, `4d6 drop lowest`, `1d8+3 slashing + 1d6 fire`.

Every part of the text is obeyed, shown as a label, or refused by name. Only what follows a `#` is
never read.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from tableside.rules.record import Limit, Record, Refused
from tableside.rules.spread import bounds, effort, spread_of_sum
from tableside.rules.terms import Calc, Dice, Flat, Term
from tableside.rules.tokens import COUNTS, Token, tokens

MOST_DICE = 2_000
MOST_SIDES = 1_000
MOST_CHARACTERS = 200
MOST_BRACKETS = 10
# A few seconds on a laptop: enough for 100d1000, but not for keeping half of them.
MOST_EFFORT = 20_000_000

# A character's number or die by its name, or None.
Names = Callable[[str], Term | None]

# As a whole label, each of these stands for the game's chip of that name.
_CHIPS = ("Edge", "Setback")
# Words that ask for something that is not done here. In a label they would seem to be obeyed.
_RULE_WORDS = (
    *("reroll", "rerolls", "rerolling", "rerolled", "rr", "ro", "explode", "explodes", "exploding"),
    *("min", "max", "minimum", "maximum", "average", "avg", "highest", "lowest", "twice"),
    *("crit", "critical", "double", "doubled", "triple", "tripled", "half", "halve", "halved"),
)
_NEGATIONS = ("no", "not", "without")
_OPERATORS = ("+", "-", "*", "/")
# Before a number, each of these would be some rule that is not obeyed.
_SIGNS = frozenset("<>=≤≥^|±")
_CLOSERS = {"(": ")", "[": "]"}
# Beyond this many, the tens and the units of some d66 are each rolled as one pool.
_MOST_D66_APART = 10


class NotationError(Refused, ValueError):
    """Text that is not a roll. `position` counts characters from 0."""

    def __init__(self, cause: str, position: int | None = None) -> None:
        super().__init__(cause if position is None else f"At character {position + 1}: {cause}")
        self.position = position


class Reading(Record):
    """How some text was read: terms to add up, and the words that went with them.

    `chips` names the game's chips that were asked for. A `target` was given `against` a word or a
    sign, such as `dc` or `>=`. `end` is the place in the text where another term could be added.
    """

    terms: tuple[Term, ...]
    label: str = ""
    chips: tuple[str, ...] = ()
    target: int | None = None
    against: str = ""
    end: int = 0


class Notation(Limit):
    """A field that holds dice notation, or nothing. Only a `tray`'s takes names and a target."""

    def __init__(self, *, tray: bool = False) -> None:
        self.tray = tray

    def complaint(self, value: str) -> str:
        try:
            reading = parse(value, _any_name if self.tray else None) if value.strip() else None
        except NotationError as error:
            return f"is not a roll. {error}".removesuffix(".")
        if reading and reading.target is not None and not self.tray:
            return "cannot have a target. Put # before it to make it a label"
        return ""


def _any_name(name: str) -> Term:
    """Any name may mean something to someone. Its value is one that no divisor comes to 0 with."""
    return Flat(name, 10**9 + 7)


def parse(text: str, names: Names | None = None) -> Reading:
    """Read typed dice, or raise `NotationError` naming the place and the cause.

    Without a character's `names`, text that needs a character is refused.
    """
    if len(text) > MOST_CHARACTERS:
        raise NotationError(f"A roll can be at most {MOST_CHARACTERS} characters long.")
    return _Reader(text, names).reading() if names else _parsed(text)


@lru_cache(maxsize=256)
def _parsed(text: str) -> Reading:
    return _Reader(text, None).reading()


def distribution(text: str) -> dict[int, Fraction]:
    """The exact chance of each total of some typed dice, lowest total first.

    Raises `NotationError` if the text is not a roll, or its odds would take minutes to work out.
    """
    terms = parse(text).terms
    if effort(Calc("", "+", terms)) > MOST_EFFORT:
        raise NotationError("This can be rolled, but its exact odds would take too long.")
    ways = spread_of_sum(terms)
    whole = sum(ways.values())
    return {total: Fraction(ways[total], whole) for total in sorted(ways)}


def _number(digits: str) -> int:
    return COUNTS.index(digits) + 1 if digits in COUNTS else int(digits.replace(",", ""))


def _pool(die: Token) -> Dice:
    count, sides = die.parts
    pool = Dice("", _number(count or "1"), _number({"%": "100", "00": "100"}.get(sides, sides)))
    if pool.count == 0:
        raise NotationError("roll at least one die.", die.start)
    if not 1 <= pool.sides <= MOST_SIDES:
        raise NotationError(f"a die has from 1 to {MOST_SIDES:,} sides.", die.end - len(sides))
    return pool


def _kept(pool: Dice, rule: Token) -> Dice:
    """A pool with a rule such as `kh3`, `-L` or `drop lowest` applied."""
    if rule.kind == "die":
        drops, low, number = True, True, rule.parts[1]
    elif rule.kind == "short keep":
        how, number, side = rule.parts
        drops, low = not how.startswith("k"), "l" in how + side
    else:
        verb, before, side, after, bare_verb, bare = rule.parts
        if before and after:
            raise NotationError(f"“{rule.text}” gives two numbers.", rule.start)
        drops, number = (verb or bare_verb) in ("drop", "discard"), before or after or bare
        low = side in ("lowest", "worst") if side else drops
    count = _number(number or "1") if number != "%" else 100
    kept = pool.count - count if drops else count
    if not 1 <= kept <= pool.count:
        verb = "drop" if drops else "keep"
        raise NotationError(f"cannot {verb} {count} of {pool.count} dice.", rule.start)
    return pool if kept == pool.count else pool.replace(keep=kept if low == drops else -kept)


class _Rules:
    """The first pass: takes out the tokens that act on a die or on the whole roll."""

    def __init__(self, found: list[Token]) -> None:
        self.rest: list[Token] = []
        self.pools: dict[int, Dice] = {}
        self.target: Token | None = None
        self.comment: Token | None = None
        self._ruled: set[int] = set()
        for before, token in zip([found[-1], *found], found, strict=False):
            # `4d6d1` drops a die, where `4d6 d1` would be two terms.
            drops = token.kind == "die" and token.glued and before.kind == "die"
            if token.kind in ("keep", "short keep") or (drops and not token.parts[0]):
                self._keep(token, before)
            elif token.kind == "advantage":
                self._advantage(token, before)
            elif token.kind == "target":
                if self.target:
                    raise NotationError("a roll has only one target.", token.start)
                self.target = token
            elif token.kind == "comment":
                self.comment = token
            else:
                self.pools |= {token.start: _pool(token)} if token.kind == "die" else {}
                self.rest.append(token)

    def _keep(self, rule: Token, before: Token) -> None:
        places = [before.start] if before.start in self.pools else []
        if not places and rule.kind == "keep":
            places = [place for place, pool in self.pools.items() if pool.count > 1]
        place = self._the_one(places, rule, "the dice that it is for")
        self.pools[place] = _kept(self.pools[place], rule)

    def _advantage(self, rule: Token, before: Token) -> None:
        if before.text.lower() in _NEGATIONS:
            raise NotationError(f"leave out “{before.text} {rule.text}”.", before.start)
        d20s = [place for place, pool in self.pools.items() if pool.sides == 20 and pool.count < 3]
        place = self._the_one(d20s, rule, "one d20")
        self.pools[place] = Dice("", 2, 20, keep=-1 if rule.parts[0] else 1)

    def _the_one(self, places: list[int], rule: Token, wanted: str) -> int:
        if len(places) != 1:
            raise NotationError(f"“{rule.text}” must follow {wanted}.", rule.start)
        if places[0] in self._ruled:
            raise NotationError(f"“{rule.text}” is a second rule for the same dice.", rule.start)
        self._ruled.add(places[0])
        return places[0]


class _Reader:
    """The second pass: sums of products of factors, each of which words may follow."""

    def __init__(self, typed: str, names: Names | None) -> None:
        self.typed, self.rules, self.names = typed, _Rules(tokens(typed)), names
        self.tokens, self.at, self.dice = self.rules.rest, 0, 0
        self.labels: list[str] = []
        self.chips: list[str] = []

    @property
    def next(self) -> Token:
        return self.tokens[self.at]

    def take(self) -> Token:
        self.at += 1
        return self.tokens[self.at - 1]

    def reading(self) -> Reading:
        if self.next.kind == "end":
            raise NotationError("Type some dice, such as d20+5.", self.next.start)
        terms = self.sum(0)
        if self.next.kind != "end":
            raise self.stray(self.next)
        comment, target = self.rules.comment, self.rules.target
        if comment and not self.dice and tokens(comment.text[1:])[0].kind == "die":
            raise NotationError("a roll cannot be repeated. Roll it again instead.", comment.start)
        label = ", ".join(filter(None, (*self.labels, comment.text[1:].strip() if comment else "")))
        end = (target or comment or self.next).start
        reading = Reading(terms, label, tuple(self.chips), end=end)
        if target is None:
            return reading
        named, against, number = target.parts
        if abs(_number(number)) > 999:
            raise NotationError("a target is from −999 to 999.", target.start)
        number_to_meet = _number(number) + (against == ">")
        return reading.replace(target=number_to_meet, against=named or against or "vs")

    def sum(self, depth: int) -> tuple[Term, ...]:
        terms = [self.product(depth)]
        while self.next.kind in ("+", "-", "and"):
            negative = self.take().kind == "-"
            term = self.product(depth)
            terms.append(_negated(term) if negative else term)
        return tuple(terms)

    def product(self, depth: int) -> Term:
        term = self.factor(depth)
        while self.next.kind in ("*", "/"):
            op, start, right = self.take().kind, self.next.start, self.factor(depth)
            low, high = bounds(right)
            if op == "/" and low <= 0 <= high:
                raise NotationError("this could divide by zero.", start)
            term = Calc("", op, (term, right))
        return term

    def factor(self, depth: int) -> Term:
        negative = False
        while self.next.kind in ("+", "-"):
            negative ^= self.take().kind == "-"
        term = self.bracket(depth + 1) if self.next.kind == "(" else self.single()
        label = self.label()
        # Words after the last term name the whole roll, unless earlier terms have their own.
        if label and (self.next.kind != "end" or len(self.labels) > 1):
            term = term.replace(label=f"{term.label} {label}".strip())
        return _negated(term) if negative else term

    def bracket(self, depth: int) -> Term:
        start = self.take().start
        if depth > MOST_BRACKETS:
            raise NotationError(f"brackets can nest at most {MOST_BRACKETS} deep.", start)
        terms = self.sum(depth)
        if self.next.kind == "end":
            raise NotationError("this bracket is never closed.", start)
        if self.next.kind != ")":
            raise self.stray(self.next)
        self.take()
        return terms[0] if len(terms) == 1 else Calc("", "+", terms)

    def single(self) -> Term:
        token = self.take()
        if self.rules.target and self.rules.target.start < token.start and token.kind != "end":
            raise NotationError("put the target after the whole roll.", self.rules.target.start)
        if token.kind == "die":
            return self.pool(token)
        if token.kind == "number":
            return Flat("", _number(token.text))
        if token.kind == "no sides":
            raise self.stray(token)
        if token.kind == "word" and self.names and (named := self.names(token.text)):
            return named
        found = f"“{token.text}”" if token.text else "the end"
        raise NotationError(f"expected dice or a number, but found {found}.", token.start)

    def pool(self, die: Token) -> Term:
        pool = self.rules.pools[die.start]
        self.dice += pool.count * (2 if pool.sides == 66 else 1)
        if self.dice > MOST_DICE:
            raise NotationError(f"a roll can have at most {MOST_DICE:,} dice.", die.start)
        if pool.sides != 66:
            return pool
        if pool.keep:
            raise NotationError("d66 is read from a table, so none can be kept.", die.end)
        together = pool.count if pool.count > _MOST_D66_APART else 1
        tens = Calc("", "*", (Dice("Tens", together, 6), Flat("", 10)))
        d66 = Calc("", "+", (tens, Dice("Units", together, 6)), "d66" if together == 1 else "")
        return d66 if pool.count == together else Calc("", "+", (d66,) * pool.count)

    def label(self) -> str:
        """The words that follow a term. A chip's name among them is noted, and is no label."""
        words: list[Token] = []
        while self.in_label(words):
            closer = _CLOSERS.get(self.next.kind)
            words.append(opener := self.take())
            while closer and self.next.kind != closer:
                if self.next.kind == "end":
                    raise NotationError("this bracket is never closed.", opener.start)
                if not self.in_label(words):
                    raise self.hidden(self.next)
                words.append(self.take())
            words += [self.take()] if closer else []
        kept = (
            each for phrase in self.phrases(words) if not self.chips_in(phrase) for each in phrase
        )
        text = "".join(("" if each.glued else " ") + each.text for each in kept)
        text = " ".join(text.translate(_NO_BRACKETS).split()).strip(" ,;:.")
        self.labels += [text] if text else []
        return text

    def phrases(self, words: list[Token]) -> list[list[Token]]:
        """A label cut at each comma, bracket or "with", and where a rule or a target stood."""
        phrases: list[list[Token]] = []
        for before, word in zip([None, *words], words, strict=False):
            parted = before is None or self.typed[before.end : word.start].strip()
            if parted or word.text.lower() in (",", ";", "with", *_CLOSERS):
                phrases.append([])
            phrases[-1].append(word)
        return phrases

    def chips_in(self, phrase: list[Token]) -> bool:
        """Note a phrase that only names chips, and say whether this one does."""
        words = [each for each in phrase if each.kind in ("word", "number")]
        named = [each.text.capitalize() for each in words if each.text.lower() != "with"]
        if not named or any(name not in _CHIPS for name in named):
            return False
        if self.names is None:
            raise NotationError(f"{named[0]} needs a character to roll it.", words[0].start)
        self.chips += named
        return True

    def in_label(self, words: list[Token]) -> bool:
        """Whether the next token goes on a label that has these so far. Some are refused."""
        token, before = self.next, self.tokens[self.at - 1]
        after = self.tokens[min(self.at + 1, len(self.tokens) - 1)]
        begun = any(each.kind == "word" for each in words)
        if token.kind == "word":
            self.check_word(token, before, after)
            return True
        if token.kind == "and":
            # "fire and 3 rounds" might add 3, or might not.
            if after.kind == "number":
                raise NotationError(
                    "write + before a number to add it, or # before a label.", token.start
                )
            names_one = after.kind == "word" and self.names and self.names(after.text) and not begun
            return after.kind not in ("die", "(", *_OPERATORS) and not names_one
        if token.kind in ("-", "/"):
            return begun and token.glued and after.kind == "word" and after.glued
        if token.kind in _CLOSERS:
            return token.kind == "[" or after.kind == "word"
        if token.kind == "number":
            return begun
        if token.kind in ("die", "no sides", "+", "*", ")", "]", "end"):
            return False
        if token.kind in _SIGNS:
            return begun and after.kind in ("word", "end")
        return begun or not (
            token.kind in "!%" or token.text.isnumeric() or after.kind in ("number", "die")
        )

    def check_word(self, word: Token, before: Token, after: Token) -> None:
        if word.text.lower() in _RULE_WORDS:
            raise self.hidden(word)
        # A letter or two on a die, or a word with a number on it, is some other roller's rule.
        short = len(word.text) < 3 and (before.kind == "die" or word.text[0] in "dD")
        numbered = after.glued and after.kind in ("number", "die")
        if (word.glued and short and before.kind in ("die", "number")) or numbered:
            raise self.unknown(word, after.text if numbered else "")
        if any(each.isnumeric() for each in word.text) and word.glued:
            raise self.unknown(word)

    def hidden(self, token: Token) -> NotationError:
        cause = f"“{token.text}” would not be obeyed there. Put # before it if it is a label."
        return NotationError(cause, token.start)

    def unknown(self, token: Token, more: str = "") -> NotationError:
        cause = f"“{token.text}{more}” is not dice notation. Put # before a label."
        return NotationError(cause, token.start)

    def stray(self, token: Token) -> NotationError:
        """Why a token cannot stand where it does."""
        if token.kind == "no sides":
            return NotationError("say how many sides the die has, as in d6.", token.end)
        before, after = (
            self.tokens[self.at - 1],
            self.tokens[min(self.at + 1, len(self.tokens) - 1)],
        )
        mark = next((each for each in (token, before) if each.text in (",", ";")), None)
        if mark and "die" in (token.kind, after.kind):
            name = "comma" if mark.text == "," else "semicolon"
            cause = f"a {name} can't join two rolls. Roll them one at a time, or add them with +."
            return NotationError(cause, mark.start)
        cause = _STRAYS.get(token.kind) or ""
        return NotationError(cause, token.start) if cause else self.unknown(token)


_NO_BRACKETS = str.maketrans("[]()", "    ")
_STRAYS = {
    **dict.fromkeys(("die", "number", "("), "put +, −, × or ÷ between two numbers or dice."),
    **dict.fromkeys(".,", "only whole numbers can be rolled."),
    **dict.fromkeys(")]", "this bracket was never opened."),
    "!": "exploding dice are not part of these games.",
}


_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 3)


def dice_between(low: int, high: int) -> str:
    """The dice that old books mean by 2-8 or 2-7."""
    if high <= low:
        return ""
    for count in (low, *range(1, low)):
        if count and (high - low) / count + 1 in _USUAL_SIDES:
            break
    else:
        count = 1
    dice = f"{count if count > 1 else ''}d{(high - low) // count + 1}"
    return dice if low == count else f"{dice}{low - count:+}"


def _negated(term: Term) -> Term:
    if isinstance(term, Flat):
        return term.replace(value=-term.value)
    return term.replace(sign=-term.sign)
