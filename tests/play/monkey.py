"""Random taps. The actions come from the index, and each argument from its parameter.

An annotation that limits an argument gives its options. Any other is drawn by the parameter's name
or type, from what the state holds and from text that is awkward.
"""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Annotated, get_args, get_origin

from tableside.games.flex.rules.sample import sample as flex_sample
from tableside.games.oswr.rules.sample import sample as oswr_sample
from tableside.play.calls import Call, Known, call
from tableside.play.campaigns.backups import Backup
from tableside.play.campaigns.tables import Invitation
from tableside.play.engine import Engine, fair_dice
from tableside.play.exploring.prep import Shelf
from tableside.play.fighting import sides
from tableside.play.sharing.arrivals import Spare
from tableside.play.state import State
from tableside.play.transaction import ACTIONS, Transaction
from tableside.rules.character import Character
from tableside.rules.goods import Find, Gear, Goods
from tableside.rules.parcels import Debt, Parcel, Revision, Share
from tableside.rules.record import Between, OneOf, Record, Refused
from tableside.rules.shapes import Shape, shape_of
from tests.chapel import CHAPEL, shelf
from tests.game_night import hero, spell

NUMBERS = (*"01112356", "12", "12", "−1", "-99", "99", "999", "9999", "10000", "x", "٣", "")
WORDS = ("", " ", "Wat", "<b>'&\"", "שלום 🎲", "a\0\ud83d", "ß" * 200, "x" * 201, "PB", "any")
DICE = ("d20", "2d6", "2d20kl+3", "d66", "4d4x10", "-(d6/2)", "d6/(d4-5)", "7", "d", "d8 #\0")
FOES = ("3 goblins, goblin boss", "hellhound", "troll, gnoll", "giant scorpion", "d4 ghouls", "½")
FOES += ("HD 2 Atk maw (2d6), hex", "2 imps: AC 5, HD 1-3\nMist HD 2, AC none")
NAMES = ("Bless", "Shield", "Detect Magic", "Sleep", "Tough", "Mace of Dawn", "Wolf", "Scout")
TREASURE = ("3 rubies (50 gp)", "d6 x 10 sp", "Potion of Healing", "Plate", "3 gp 5 cp")
NUMBER_KEYS = ("hp", "ac", "pb", "boosts", "slots", "speed", "CON", "save:STR", "attack:Unarmed")
# The app sets these itself, so no form has a field for them.
INTERNAL = ("id", "overrides", "dice_spent", "slots_spent", "entry", "picks", "receipts", "copying")
INTERNAL += ("set_aside", "changed", "debts", "affairs", "stash", "day", "waited")

SPELLS = (
    spell("Ward", concentration=True),
    spell("Dart", dice="d4+1"),
    *map(spell, ("Bless", "Cure Light Wounds", "Spiritual Hammer", "Fireball")),
    *map(spell, ("Neutralize Poison", "Produce Flame")),
)
GEAR = ["Sling", "Stones", "Supply", "Greataxe", "Shield"]
PEOPLE = (
    oswr_sample(),
    flex_sample(),
    hero("Magic-User", 9, boosts=5, spells=SPELLS, gear=GEAR, gp=900),
    hero("Cleric (Hallowed)", 5, gp=900, tithe=20, fatigue=1, gear=GEAR),
)
OPENERS = ("roll", "oswr-cast", "foes-attack", "group-roll", "group-amend", "edit-draft")
SHARE = Goods({"gp": 40}, 9, 2, (Find("Key", 2),))


def fields(value: object, shape: Shape, path: str = "") -> Iterator[tuple[str, Shape]]:
    """The path and shape of each thing that can be typed into, or removed from its list."""
    if isinstance(value, Record):
        for name in value.field_types:
            if name not in INTERNAL:
                inner = shape_of(type(value), name)
                yield from fields(getattr(value, name), inner, f"{path}.{name}".lstrip("."))
    elif isinstance(value, dict):
        yield from ((f"{path}.{key}", shape.item) for key in value)
    elif isinstance(value, tuple) and shape.item.kind is Record:
        for place, entry in enumerate(value):
            yield f"{path}.{place}", shape.item
            yield from fields(entry, shape.item, f"{path}.{place}")
    else:
        yield path, shape


class Monkey:
    def __init__(self, chance: Random, done: set[str]) -> None:
        """The actions that are not `done` yet are tried first."""
        self.chance, self.done, self.names = chance, done, sorted(ACTIONS)
        self.field = "", Shape(str)

    def any(self, options):
        return self.chance.choice(list(options) or [""])

    def tap(self, state: State) -> Call:
        """A call that is likelier than not to go through."""
        new = [name for name in self.names if name not in self.done]
        names = self.chance.sample(new, min(len(new), 6)) + self.chance.choices(self.names, k=4)
        # These open the way to most others.
        if self.chance.random() < 0.4:
            names[-4:] = self.chance.choices(OPENERS, k=4)
        trial = Engine(state, (), fair_dice(self.chance), self.chance, lambda: 0)
        for name in (one for one in names for _ in range(3 if one in self.done else 6)):
            does = self.call_of(name, state)
            with suppress(Refused):
                trial.do(does)
                break
        return does

    def call_of(self, name: str, state: State) -> Call:
        tx, args = Transaction(state, fair_dice(self.chance), self.chance, 0), []
        _, *parameters = inspect.signature(ACTIONS[name].signature.function).parameters.values()
        for each in parameters:
            for _ in range(self.any((0, 1, 1, 4)) if each.kind is each.VAR_POSITIONAL else 1):
                # The active character may be of another game, with no such list.
                with suppress(Refused, AttributeError):
                    args.append(self.any(self.options(each.name, each.annotation, tx, args)))
        return call(name, *args)

    def options(self, name: str, annotation, tx: Transaction, before: list):
        kind, *limits = (
            get_args(annotation) if get_origin(annotation) is Annotated else [annotation]
        )
        for limit in limits:
            match limit:
                case Known():
                    return limit.among(tx, *before)
                case OneOf():
                    return limit.values
                case Between():
                    return limit.low, min(limit.low + 1, limit.high), limit.high
        if kind == Character | Gear:
            return [each.value.replace() for each in self.entries(tx.state) if each.value]
        if kind is bool:
            return True, False
        if kind in (int, int | None):
            return -1, 0, 1, 1, 2
        if isinstance(kind, type) and issubclass(kind, Record):
            return self.records(kind, tx.state)
        return self.texts(name, tx.state, before)

    def entries(self, state: State):
        return (
            state.adventure.contents(state.table_game).entries.values() if state.adventure else ()
        )

    def records(self, kind: type[Record], state: State):
        who = self.any(PEOPLE).replace(id=self.any("ab"), notes=self.any(("", "?")))
        me = state.me or who
        parcel = Parcel(self.any("pq"), me.game.id, (Revision((Share(me.id, "", SHARE),)),))
        return {
            Character: (who, who, me.replace(debts=(Debt("p", SHARE),))),
            Backup: [Backup((who,), table=state.table)],
            Spare: [Spare((who,))],
            Invitation: [Invitation(who.game.id, "Tuesdays")],
            Shelf: [shelf(CHAPEL), shelf(CHAPEL.replace("4", "5"))],
            Parcel: (parcel, parcel.revised(())),
        }[kind]

    def texts(self, name: str, state: State, before: list):
        me, game, table = state.me or PEOPLE[0], state.table_game, state.table
        ids = [me.id, *(seat.id for seat in table.seats if state.find(seat.id))]
        about = state.find(before[0]) if before and before[0] in ids else None
        match name:
            case "id" | "entry" if state.adventure and self.chance.random() < 0.4:
                rooms = (f"{state.adventure.id}/{id}" for id in state.adventure.outline.rooms)
                return *rooms, *(each.id for each in self.entries(state))
            case "key" if before and "/" in str(before[0]):
                return "", "", "ghoul", "~50sp"
            case "old":
                return "ghouls", "the"
            case "id" if self.chance.random() < 0.3:
                return "oswr/feat/tough", "oswr/feat/second-wind", "oswr/table/mishap"
            case "id" | "ids" | "first" | "second" | "victim" | "share_id":
                return ids + [foe.id for foe in sides.foes_of(state)[:1]]
            case "spot":
                return "play", "play", "table"
            case "kind":
                return (
                    *me.game.targeted,
                    *game.targeted,
                    *me.game.opposed,
                    "damage",
                    "death",
                    "feat",
                )
            case "subject" if before[-1] in ("attack", "damage"):
                return me.attacks if isinstance(me.attacks, dict) else "0"
            case "subject" | "ability" | "theirs":
                return (game if about or name == "ability" else me.game).abilities
            case "key":
                cards = filter(None, map(state.card, ("play", "table", *ids)))
                added = [key for card in cards if card.roll for key in card.roll.chips]
                return *(about or me).chips, *added * 9, *["Boost", "Edge"] * 3, *NUMBER_KEYS
            case "path" | "field":
                held = (state.draft, table.pot, state.settings, state.play.pad.rival)
                record = about or self.any(filter(None, (*held, *[state.draft] * 3)))
                self.field = self.any(fields(record, Shape(type(record))))
                return [self.field[0]] * 5 + ["hide", "own_dice"] * (not about)
            case "text" if self.field[0] in before:
                path, shape = self.field
                listed = [limit.values for limit in shape.limits if isinstance(limit, OneOf)]
                usual = {int: NUMBERS, bool: ("", "1")}.get(shape.kind, WORDS)
                return listed[0] if listed else DICE if path.endswith(("dice", "damage")) else usual
            case "text" if before and isinstance(before[0], Record):
                return ["Changed it"]
            case "text":
                return self.any((NUMBERS, NUMBERS, WORDS, DICE, TREASURE, NAMES))
            case "choices":
                return [{}]
            case "corrections":
                return [f"0 hd {self.any(NUMBERS)}"]
        words = {
            "label": ["It"],
            "what": ["Spent one"],
            "line": FOES,
            "dice": DICE,
            "name": NAMES * 2 + WORDS,
            "choice": ("update", "both", "cold"),
            "entry": ("", "oswr/monster/troll", "oswr/spell/mu-sleep"),
            "failure": ("2d6 fire", "Prone", "nothing"),
        }
        words |= {"pool": ("boost", "power", "action", "hit die"), "new": ("Expert", "")}
        return words.get(name, NUMBERS)
