"""Treasure as people write it: `120 gp, 2 garnets (50 gp each), Longsword +1`.

Text is cut into pieces, and each becomes a `Lot` of coins, XP or one item. Any dice in it are
rolled only when it is found.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache

from tableside.rules.game import Game
from tableside.rules.goods import MOST_IN_A_STACK, Find, Goods
from tableside.rules.money import Coins, added
from tableside.rules.notation import parse
from tableside.rules.record import Record, Refused
from tableside.rules.spelling import SMALL, TENS, lowered

MOST_TEXT, MOST_NAME, MOST_AMOUNT = 10_000, 200, 999_999_999
XP = "xp"

_NUMBER = r"(?:[0-9]{1,3}(?:[, '’][0-9]{3}){1,4}(?![0-9])|[0-9]{1,12}(?:\.[0-9]{1,3})?)"
_DICE = r"[0-9]{0,4}d[0-9]{1,4}(?: ?[-+] ?[0-9]{1,6}(?![0-9]))?"
_TIMES = r" ?[x×*] ?"
_ROLLED = rf"(?:{_NUMBER}{_TIMES})?(?:{_DICE}|\({_DICE}\))(?:{_TIMES}{_NUMBER})?"
_AMOUNT = rf"(?:{_ROLLED}|{_NUMBER}(?:{_TIMES}{_NUMBER})?)"
_SPELT = SMALL | TENS
_SO_MANY = {"dozen": 12, "score": 20, "hundred": 100, "thousand": 1_000}
_IN_WORDS = re.compile(
    rf"(?:(?P<half>half )?an? (?={'|'.join(_SO_MANY)}))?"
    rf"(?P<words>(?:(?:{'|'.join(_SPELT | _SO_MANY)})[- ])+)(?:of )?",
    re.IGNORECASE,
)
# After one of these, a number measures the item and does not count it.
_MEASURES = (
    r"(?:foot|feet|ft|inch(?:es)?|in\.|yards?|yd|met(?:re|er)s?|m|cm|miles?|leagues?|pounds?|lbs?"
    r"|oz|ounces?|kg|gallons?|pints?|[ck]arats?|kt|days?|years?|handed|hand(?! ?(?:axe|cross|bell))"
    r"|headed|sided|edged|pronged|man|person)\b"
)
_EACH = r"(?P<each>each|ea\b\.?|a ?piece|per \w+|/ ?\w+)"
_TOTAL = r"(?P<total>(?:in )?total|in all|altogether|together|(?:for )?the (?:lot|set|pair))"
_WORTH = r"(?:worth|valued?(?: at)?:?|at|for|@)"
_TOTALLING = r"(?:(?:worth |with )?(?:an? )?total(?:l?ing|(?: value)? of| value:?|:))"
_PIECE = re.compile(
    r"""\s*["“](?P<quoted>[^\n]*?)["”](?=\s*(?:[,;\n]|\Z))"""
    r"|(?:\([^()\n]*\)|\[[^][\n]*\]|(?<=[0-9]),(?=[0-9]{3}(?![0-9]))|[^,;\n])+"
)
_LEADER = re.compile(
    r"^(?:[-*•–] |and |& |\**(?:treasure|loot|coins?|money|cash)\**:\** ?)+", re.IGNORECASE
)
_AND = re.compile(
    r"(?:(?: (?:and|&|plus) |(?<=[a-z]p) ?[+/] ?)(?=[0-9]|d[0-9]|an? )"
    r"|(?:(?<=[0-9][a-z]p)|(?<=[0-9] [a-z]p)|(?<= coins)|(?<= pieces)) (?:and|&|plus) )(?![^(]*\))",
    re.IGNORECASE,
)
_WHERE = re.compile(
    r"\(?(?:(?:in|inside|under|on|behind) (?:an?|the|his|her|their|its|coins?|all)|hidden|loose"
    r"|scattered|total|in (?:\w+ )?coin(?:s|age)?)\b",
    re.IGNORECASE,
)

_PRICE_WORDS = ("first", "worth", "all", "each", "total")

# Amounts as notation, each with its coin.
Sum = tuple[tuple[str, str], ...]


class Lot(Record):
    """`count` of the item with a `name`, at a `price` each. With no name, it is that price."""

    name: str = ""
    count: str = "1"
    price: Sum = ()

    @property
    def price_words(self) -> str:
        return " ".join(f"{_shown(n)} {'XP' if coin == XP else coin}" for n, coin in self.price)

    @property
    def words(self) -> str:
        if not self.name:
            return self.price_words
        several = self.count != "1"
        price = f" ({self.price_words}{' each' * several})" if self.price else ""
        return self.name + f" ×{_shown(self.count)}" * several + price


class Treasure(Record):
    """`remarks` say what had to be assumed."""

    lots: tuple[Lot, ...] = ()
    remarks: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        return " · ".join(lot.words for lot in self.lots)

    def found(self, game: Game, roll: Callable[[str, str], int]) -> Goods:
        """`roll` gives the total of some dice, and is told what they are for."""

        def amount(text: str, what: str) -> int:
            return int(text) if text.isdecimal() else max(0, roll(text, what))

        coins: Coins = {}
        items = []
        for lot in self.lots:
            count = min(MOST_IN_A_STACK, amount(lot.count, lot.name))
            price: Coins = {}
            for text, coin in lot.price:
                price = added(price, _in_own_coins(game, amount(text, lot.name or coin), coin))
            if not lot.name:
                coins = added(coins, price)
            elif count:
                items.append(Find(lot.name, count, min(MOST_AMOUNT, game.money.worth(price))))
        xp = coins.pop(XP, 0)
        return Goods(coins, xp, 0, tuple(items))


def _shown(amount: str) -> str:
    return f"{int(amount):,}" if amount.isdecimal() else amount.replace("*", " × ")


def _in_own_coins(game: Game, count: int, coin: str) -> Coins:
    foreign = game.money.foreign.get(coin)
    return game.money.change_for(count * foreign[1]) if foreign else {coin: count}


def read_treasure(text: str, game: Game) -> Treasure:
    """Commas, semicolons and lines divide it, except within brackets or quotation marks."""
    if len(text) > MOST_TEXT:
        raise Refused(f"Treasure can be at most {MOST_TEXT:,} characters long.")
    reader = _Reader(game)
    for line in text.splitlines():
        reader.line(line)
    return Treasure(tuple(reader.lots), tuple(dict.fromkeys(reader.remarks)))


def as_listed(text: str, game: Game) -> Goods:
    """One line of a list that is kept whatever it says. With dice, or unread, it is only a name."""

    def unrolled(dice: str, what: str) -> int:
        raise Refused(dice)

    reader = _Reader(game)
    with suppress(Refused):
        reader.piece(" ".join(text.split()))
        if goods := Treasure(tuple(reader.lots)).found(game, unrolled):
            return goods
    return Goods(items=(Find(text),))


class _Grammar:
    """The patterns that depend on a game's coins. In a game with none, they never match."""

    def __init__(self, game: Game) -> None:
        metals = game.money.names | {coin: each[0] for coin, each in game.money.foreign.items()}
        self.coins = {word: c for c, metal in metals.items() for word in (c, metal, metal[0])}
        self.coins |= {XP: XP} if metals else {}
        short = "|".join(rf"{coin[0]}\.?{coin[1:]}s?" for coin in metals) or "(?!)"
        metal = "|".join(metals.values()) or "(?!)"
        # "3 gold" is coins, but in "3 gold rings" the metal is only a word.
        coin = rf"(?:{short}|(?:{metal})(?: (?:pieces?|coins?)|(?=\)|$| each| and| [0-9])))\b"
        alone = rf"(?:{coin}|(?:{'|'.join(self.coins) or '(?!)'})$)"
        price = rf"(?<![-\w.])(?P<sum>{_AMOUNT} ?{coin}(?:\.? {_NUMBER} ?{coin})*)"

        def compiled(pattern: str) -> re.Pattern[str]:
            return re.compile(pattern, re.IGNORECASE)

        self.part = compiled(rf"(?P<amount>{_AMOUNT}) ?(?P<coin>[a-z][a-z.]*)")
        self.minted = compiled(
            rf"({_AMOUNT}) (?:[a-z]+,? )*({metal}) (coins?|pieces?)\b(?!.*[0-9]).*"
        )
        self.named = compiled(
            rf"{_AMOUNT} (?:{metal}) (?:crown|mark|florin|ducat|sovereign|noble)s"
        )
        self.averaged = compiled(rf"{_NUMBER} \(({_ROLLED})\)(?= ?{coin})")
        self.hyphened = compiled(rf"(?<=[0-9])-(?={short})")
        self.at = compiled(rf"(\D+?) ?\(([0-9]+) ?[@x×] ?({_NUMBER} ?{coin})(?: each)?\)")
        self.money = compiled(rf"(?:{_AMOUNT} ?{alone}\.? ?)+")
        self.turned = compiled(rf"(?P<coin>{short}|{metal}):? (?P<amount>{_AMOUNT}) ?")
        self.price = compiled(
            rf"(?:[-–—:,] )?(?P<first>each )?(?:(?P<all>{_TOTALLING} )|(?P<worth>{_WORTH} ))?"
            rf"(?P<within>(?:of|with|containing|holding) )?{price}\.?"
            rf"(?:,? ?(?:{_EACH}|{_TOTAL}))?(?: (?:worth of|worth|value|of|in)\b)?"
        )
        self.count = compiled(
            rf"(?P<count>{_ROLLED}|{_DICE}|{_NUMBER}|[0-9]+)"
            rf"(?:(?P<times> ?[x×*] | ?[x×*](?=[0-9])| ?×)| (?!{_MEASURES}|[x×*] ?[0-9]))"
            rf"(?!{coin}|[0-9]{{3}}(?![0-9])(?(times)(?!)))"
        )
        self.spaced = compiled(rf"(?P<count>[0-9]{{1,2}}) (?P<rest>[0-9]{{3}} ?{coin} \D*s)")
        self.unread = compiled(rf"[0-9]k? ?{coin}")
        self.bare = compiled(rf"[-+−–\s0-9.,/kdx×*]*(?:{coin})?\W*(?:{_EACH})?")


_grammar = cache(_Grammar)


class _Reader:
    def __init__(self, game: Game) -> None:
        self.game, self.grammar = game, _grammar(game)
        self.lots: list[Lot] = []
        self.remarks: list[str] = []

    def line(self, line: str) -> None:
        wide = re.compile("[\uff01-\uff5e]")
        line = wide.sub(lambda each: unicodedata.normalize("NFKC", each[0]), line)
        item = None
        for piece in self._pieces(" ".join(re.sub("[\u200b\ufeff]", "", line).split())):
            known = len(self.lots)
            self.piece(piece)
            lot = self.lots[-1] if self.lots[known:] else None
            if item and lot and not lot.name:
                written = f"{item.name} ({lot.words})"
                self.remarks.append(f"{lot.words} is read as coins. For a price, write {written}.")
            item = lot if lot and lot.name and (":" in piece or not lot.price) else None

    def _pieces(self, line: str) -> Iterator[str]:
        """A price that follows its item after a comma stays with it."""
        held = ""
        for found in _PIECE.finditer(line):
            text = _LEADER.sub("", found[0].strip())
            for piece in [found["quoted"]] if found["quoted"] else _AND.split(text):
                price = self.grammar.price.fullmatch(piece.removesuffix("."))
                said = price and any(price[name] for name in _PRICE_WORDS)
                if held and said and not self.grammar.price.search(held):
                    held = f"{held}, {piece}"
                elif piece:
                    yield from filter(None, [held])
                    held = piece
        yield from filter(None, [held])

    def piece(self, text: str) -> None:
        text = text.strip(" *_")
        text = text if text.endswith("ft.") else text.rstrip(".!")
        if not any(each.isalnum() or not each.isascii() for each in text):
            return
        if re.match(r"[0-9]+ ?(?:%|-?in-? ?[0-9]+) chance", text, re.IGNORECASE):
            raise Refused(f"“{text[:40]}” is left to chance. Roll for it, and write what is there.")
        text = self._usual(text)
        money = self.grammar.money.match(text)
        rest = text[money.end() :] if money else ""
        if money and (not rest or _WHERE.match(rest)):
            self.lots += [Lot(price=(part,)) for part in self._sum(money[0])]
            self.remarks += [f"“{text[:60]}” is read as coins."] * bool(rest)
        elif any(each.isdigit() for each in text) and self.grammar.bare.fullmatch(text):
            hint = f", as in 120 {self.game.money.usual}" * bool(self.game.money.coins)
            raise Refused(f"“{text[:40]}” can't be read. Say how many of what{hint}.")
        else:
            self._item(text)

    def _usual(self, text: str) -> str:
        """Other ways to write an amount, put in the usual one."""
        grammar = self.grammar
        if not grammar.turned.sub("", text):
            return grammar.turned.sub(r"\g<amount> \g<coin> ", text).strip()
        if at := grammar.at.fullmatch(text):
            return f"{at[2]} x {at[1]} ({at[3]} each)"
        text = grammar.hyphened.sub(" ", grammar.averaged.sub(r"\1", text))
        if re.search(rf"\b{_EACH}", text, re.IGNORECASE):
            text = re.sub(r"(?i)^(?:an? )?pair of ", "2 ", text)
            text = re.sub(r"(?i)^(?:an? )?set of ", "", text)
        text = self._in_figures(text)
        if (minted := grammar.minted.fullmatch(text)) and not grammar.money.fullmatch(text):
            self.remarks.append(f"“{text[:60]}” is read as coins.")
            return f"{minted[1]} {minted[2]} coins"
        if grammar.named.fullmatch(text):
            self.remarks.append(f"“{text[:60]}” is read as items, and not as coins.")
        return text

    def _in_figures(self, text: str) -> str:
        """A number in words counts coins, or things in the plural."""
        if not (found := _IN_WORDS.match(text)):
            return text
        total, part = 0, 0
        for word in re.findall("[a-z]+", lowered(found["words"])):
            part = part + _SPELT[word] if word in _SPELT else max(1, part) * _SO_MANY[word]
            total, part = (total + part, 0) if word == "thousand" else (total, part)
        count, rest = (total + part) // (2 if found["half"] else 1), text[found.end() :]
        if self.grammar.money.match(f"{count} {rest}"):
            return f"{count} {rest}"
        plural = count > 1 and re.search(r"[^\Ws]s\b", rest, re.IGNORECASE)
        return f"{count} x {rest}" if plural and not re.match(f"(?i){_MEASURES}", rest) else text

    def _item(self, text: str) -> None:
        count, rest = self._counted(text)
        prices = list(self.grammar.price.finditer(rest))
        name, price = rest, Sum()
        if len(prices) == 1:
            found = prices[0]
            name = _tidied(f"{rest[: found.start()]} {rest[found.end() :]}") or rest
            price = self._sum(found["sum"])
            each, after = found["first"] or found["each"], rest[found.end() :].strip(" )")
            sacks = int(count) if each and count.isdecimal() else int(not count)
            if found["within"] and (not after or _WHERE.match(after)) and sacks:
                self.lots += [Lot(price=((_times(n, sacks), coin),)) for n, coin in price]
                price = ()
            elif count and count != "1" and not each:
                name, count, price = self._for_several(name, count, price, found)
            elif each and not count:
                self.remarks.append(f"“{name[:40]}” is read as one. Put how many before it.")
        elif self.grammar.unread.search(rest):
            self.remarks.append(f"No price could be read in “{text[:60]}”.")
        if len(name) > MOST_NAME:
            raise Refused(
                f"An item's name can have {MOST_NAME} characters: shorten “{name[:30]}…”."
            )
        if count.isdecimal() and not 0 < int(count) <= MOST_IN_A_STACK:
            raise Refused(f"A stack holds from 1 to {MOST_IN_A_STACK:,}, so not “{text[:40]}”.")
        name, usual = self.game.stocked(name, 1 if count else None)
        self.lots.append(Lot(name, count or str(usual), price))

    def _for_several(
        self, name: str, count: str, price: Sum, found: re.Match[str]
    ) -> tuple[str, str, Sum]:
        """A price that does not say "each" is for each all the same, unless it says "total"."""
        if not (found["total"] or found["all"]):
            doubt = f"The price of “{name[:40]}” is read as for each. Add “total” if it is for all."
            self.remarks += [doubt] * bool(found["worth"])
            return name, count, price
        money = self.game.money
        if count.isdecimal() and int(count) and all(text.isdecimal() for text, _ in price):
            worth = sum(money.worth(_in_own_coins(self.game, int(n), coin)) for n, coin in price)
            if not worth % int(count):
                return name, count, _as_sum(money.change_for(worth // int(count)))
        return f"{count} {name}", "1", price

    def _counted(self, text: str) -> tuple[str, str]:
        """How many there are, or "" if it does not say, and the rest of the text."""
        if found := self.grammar.spaced.fullmatch(text):
            each = f"{found['count']} × {found['rest']}"
            self.remarks.append(f"“{text[:60]}” is read as {each[:70]}.")
            return found["count"], found["rest"]
        if found := self.grammar.count.match(text):
            count, rest = found["count"].lower(), text[found.end() :].strip()
            plural = re.search(r"[^\Ws]s\b", rest, re.IGNORECASE)
            # Dice times a sum, before a single thing, are its price.
            priced = "d" in count and found["times"] and rest[:1].isdigit() and not plural
            if "." not in count and rest and not priced:
                return _notation(count), rest
        last = re.fullmatch(r"(.+?)(?: \(? ?x| ?\(? ?×) ?([0-9]{1,6}) ?\)?", text, re.IGNORECASE)
        last = last or re.fullmatch(r"(.+?) ?\(([0-9]{1,6}) ?[x×]\)", text, re.IGNORECASE)
        return (str(int(last[2])), last[1]) if last else ("", text)

    def _sum(self, text: str) -> Sum:
        money, parts = self.game.money, Sum()
        for found in self.grammar.part.finditer(text):
            word, amount = lowered(found["coin"]).replace(".", ""), found["amount"]
            coin = self.grammar.coins.get(word) or self.grammar.coins[word.removesuffix("s")]
            if coin in money.foreign:
                rate = money.price(money.foreign[coin][1])
                self.remarks.append(f"This game has no {coin}, so each is changed for {rate}.")
            parts += self._fraction(amount, coin) if "." in amount else ((_notation(amount), coin),)
        return parts

    def _fraction(self, amount: str, coin: str) -> Sum:
        money = self.game.money
        plain = re.fullmatch(r"[0-9]+\.[0-9]{1,2}", amount) and coin in money.coins
        worth = Fraction(amount) * money.coins[coin] if plain else None
        if worth is None or worth.denominator > 1:
            raise Refused(f"“{amount} {coin}” is not whole coins. Write thousands as 1,000.")
        return _as_sum(money.change_for(int(worth)))


def _as_sum(coins: Coins) -> Sum:
    return tuple((str(count), coin) for coin, count in coins.items() if count)


def _notation(amount: str) -> str:
    """A whole number, or dice that are known to roll."""
    text = re.sub("[x×]", "*", re.sub("[, '’]", "", amount.lower()))
    if "d" in text:
        parse(text)
        return text
    first, _, second = text.partition("*")
    if (number := int(first[:20]) * int(second or 1)) > MOST_AMOUNT:
        raise Refused(f"An amount can be at most {MOST_AMOUNT:,}, so not {amount[:40]}.")
    return str(number)


def _times(amount: str, count: int) -> str:
    return (
        amount
        if count == 1
        else _notation(f"({amount})*{count}" if "d" in amount else f"{amount}*{count}")
    )


def _tidied(name: str) -> str:
    """A name without the brackets and commas that its price has left empty."""
    name = re.sub(r"[,;\s]+(?=[])])|(?<=[(\[])[,;\s]+", "", name)
    return " ".join(re.sub(r"\(\)|\[\]", "", name).split()).strip(" ,:-–—")
