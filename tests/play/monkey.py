"""Random taps: every action, with the arguments that a screen could send for the current state."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeVar

from tableside.play import pad, sides, table
from tableside.play.arrivals import Backup, Invitation
from tableside.play.prep import Prep, Room
from tableside.play.state import Rival, State
from tableside.rules.character import Character
from tableside.rules.features import NUMBER_CHANGES, ROLL_CHANGES
from tableside.rules.flex.character import FlexCharacter
from tableside.rules.flex.game import STATS
from tableside.rules.flex.sample import sample as flex_sample
from tableside.rules.oswr.classes import CLASSES
from tableside.rules.oswr.conditions import CONDITIONS, MARKS
from tableside.rules.oswr.feats import FEATS
from tableside.rules.oswr.game import ABILITIES, OSWR
from tableside.rules.oswr.gear import ARMOUR, GEAR, WEAPONS
from tableside.rules.oswr.hero import Hero, Spell
from tableside.rules.oswr.hindrances import HINDRANCES
from tableside.rules.oswr.monster import Monster
from tableside.rules.oswr.sample import sample as oswr_sample
from tableside.rules.record import OneOf, Record
from tableside.rules.shapes import Shape, shape_of
from tableside.rules.states import STATES
from tests.game_night import hero

Tap = tuple[object, ...]
Option = TypeVar("Option")

NUMBERS = (
    "",
    "0",
    "1",
    "1",
    "2",
    "3",
    "5",
    "12",
    "−1",
    "-99",
    "99",
    "999",
    "9999",
    "10000",
    "x",
    "٣",
)
WORDS = (
    "",
    " ",
    "Wat",
    "<b>'&\"",
    "שלום 🎲",
    "a\0\ud83d",
    "ß" * 200,
    "x" * 201,
    "PB",
    "level",
    "any",
)
DICE = (
    "d20",
    "2d20kl+3 dex",
    "d66",
    "4d4x10",
    "-(d6/2)",
    "d6/(d4-5)",
    "9" * 60,
    "7",
    "d",
    "d8 #\0",
)
OVERRIDES = (
    "hp",
    "ac",
    "pb",
    "boosts",
    "slots",
    "load",
    "speed",
    "CON",
    "save:STR",
    "attack:Unarmed",
)
# The app sets these itself, so no form has a field for them.
INTERNAL = ("id", "overrides", "dice_spent", "slots_spent", "book", "picks", "received")

SPELLS = (
    Spell("Ward", concentration=True),
    Spell("Dart", dice="d4+1"),
    *map(Spell, ("Bless", "Cure Light Wounds", "Spiritual Hammer", "Fireball")),
    *map(Spell, ("Neutralize Poison", "Produce Flame")),
)
WIZARD = hero(
    "Magic-User", 9, boosts=5, spells=SPELLS, gear=["Sling", "Stones", "Supply", "Greataxe"]
)


def fields(value: object, shape: Shape, path: str) -> Iterator[tuple[str, Shape]]:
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
    def __init__(self, chance: Random) -> None:
        self.chance = chance
        # The actions that have gone through. Any other is tried as soon as a screen offers it.
        self.done: set[object] = set()

    def any(self, options: Sequence[Option]) -> Option:
        return self.chance.choice(options)

    def place(self, entries: Sequence[object]) -> str:
        return str(self.chance.randrange(len(entries)))

    def text_for(self, path: str, shape: Shape) -> str:
        for limit in shape.limits:
            if isinstance(limit, OneOf):
                return str(self.any(limit.values))
        if path.endswith(("dice", "damage")):
            return self.any(DICE)
        return self.any(
            NUMBERS if shape.kind is int else ("", "1") if shape.kind is bool else WORDS
        )

    def field(self, record: Record) -> tuple[str, Shape]:
        return self.any(list(fields(record, Shape(type(record)), "")))

    def tap(self, state: State) -> Tap:
        screens: list[Callable[[State], Iterator[Tap]]] = [self.anywhere, self.at_the_table]
        screens += [self.on_play, self.on_play, self.on_a_card, self.on_the_sheet, self.in_the_game]
        screens += [self.in_a_group, self.in_a_draft, self.in_a_fight, self.after_a_volley]
        screens += [self.between_fights, self.in_town]
        # What follows a cast is on offer only until the next card, so a caster keeps at it.
        if self.chance.random() < 0.4 and (magic := list(self.as_a_caster(state))):
            return self.any(magic)
        if self.chance.random() < 0.3:
            offered = (tap for screen in dict.fromkeys(screens) for tap in screen(state))
            if new := [tap for tap in offered if tap[0] not in self.done]:
                return self.any(new)
        while not (taps := list(self.any(screens)(state))):
            pass
        return self.any(taps)

    def anywhere(self, state: State) -> Iterator[Tap]:
        pick = self.any
        arrival = pick((oswr_sample(), flex_sample(), WIZARD)).replace(
            id=pick(("a", "b")), notes=pick(("", "?"))
        )
        yield "accept-character", arrival, pick(("update", "both"))
        yield "restore", Backup((arrival,), table=state.table), {}, pick((True, False))
        yield "seat-copy", arrival
        yield "add-character", arrival
        yield "accept-invitation", Invitation(pick(("oswr", "flex")), "Tuesdays")
        yield pick(("start-draft", "add-blank")), pick(("oswr", "flex"))
        yield (
            pick(("oswr-random", "new-session", "carry-on", "backed-up", "duplicate", "delete")),
        )
        yield "house-rule", "oswr", pick(OSWR.house_rules).id, pick(("", "1"))
        yield "preset", "oswr", pick(OSWR.presets)[0]
        yield "setting", "own_dice", "My own dice", pick(("", "", "1"))
        if ids := [who.id for who in state.characters]:
            yield "switch", pick(ids)
            yield "seat-here", pick(ids)

    def in_a_draft(self, state: State) -> Iterator[Tap]:
        pick = self.any
        if state.draft:
            path, shape = self.field(state.draft)
            yield "edit-draft", path, "It", self.text_for(path, shape)
            yield "turn-draft", "1"
            yield (pick(("finish-draft", "drop-draft", "oswr-draft-name")),)
            yield "flex-assign", pick(list(STATS)), pick(("6", "8", "10", "12"))
            yield "oswr-roll-abilities", pick(("standard", "down the line"))
            yield "oswr-swap", pick(ABILITIES), pick(ABILITIES)
            yield "oswr-draft-roll", pick(("gold", "background", "hindrance"))
            yield "edit-draft", "hero_class", "Class", "Magic-User"
            yield "oswr-draft-spell", pick(("Sleep", "Web"))
            yield "oswr-draft-kit", pick(("Skirmisher", "Scout"))
            yield "oswr-draft-feat", pick(list(FEATS))
            yield pick(("oswr-draft-buy", "oswr-draft-return")), pick(("Mace", "Plate"))

    def on_play(self, state: State) -> Iterator[Tap]:
        me, pick = state.me, self.any
        if me is None:
            return
        kind = pick((*me.game.targeted, *me.game.opposed))
        subject = pick(
            list(me.attacks) if isinstance(me, Hero) and kind == "attack" else me.game.abilities
        )
        # Play shows the plan of each roll before it is tapped.
        assert pad.upcoming(state, me, kind, subject).wanted()
        yield from [("roll", kind, subject)] * 5
        yield "roll-plain", kind, subject
        yield from (("chip", pick(list(me.chips)), pick(("", "1", "-1"))) for _ in range(4))
        yield "target", pick(me.game.targeted), pick(NUMBERS)
        yield pick((("mode", kind), ("modifier", "1"), ("modifier", "-1"), ("clear-setup",)))
        path, shape = self.field(Rival())
        yield "rival", path, self.text_for(path, shape)
        yield "rival", "id", pick([me.id, *(seat.id for seat in state.table.seats)])
        yield pick(("hurt", "heal", "set-life")), me.id, pick(NUMBERS)
        yield "award", me.id, pick(WORDS)
        yield "spend", me.id, pick(("boost", "power", "action", "hit die")), "Spent one"
        yield "roll-typed", "play", pick(DICE)
        yield "roll-dice", pick(DICE), pick(WORDS)
        yield pick((("tray-text", pick(DICE)), ("tray-add", "d6"), ("tray-add", "-1")))
        yield "add-favourite", pick(WORDS)
        yield "pass-time", pick(("1", "100"))
        yield from (("end-effect", each.name) for each in me.running)

    def on_a_card(self, state: State) -> Iterator[Tap]:
        pick = self.any
        spot = pick(("play", "play", "table"))
        if card := state.card(spot):
            chips, side = list(state.who(card.owner).chips), pick(("mine", "mine", "theirs"))
            yield from (("amend", spot, key, side) for key in ("Boost", pick(chips), pick(chips)))
            on_it = card.roll.chips if card.roll else ()
            yield "take-off", spot, pick((*on_it, "PB")), side
            yield "amend-starter", spot, side
            yield "amend-modifier", spot, pick(("1", "-1")), side
            yield "retarget", spot, pick(NUMBERS)
            yield pick(("complication", "reveal")), spot
            yield "oswr-damage", spot, pick(("", "", "crush", "parry"))
            yield "oswr-cleave", spot

    def as_a_caster(self, state: State) -> Iterator[Tap]:
        card = state.card("play")
        if isinstance(state.me, Hero) and state.me.spells:
            yield from [("oswr-cast", self.place(state.me.spells))] * 2
        if card and card.about:
            yield from [("oswr-heal", card.owner), ("oswr-spell-damage",)]
            yield "oswr-again", card.about
            yield "oswr-spell-on", card.owner, self.any(("", "1"))

    def on_the_sheet(self, state: State) -> Iterator[Tap]:
        me, pick = state.me, self.any
        if me is None:
            return
        for path, shape in (self.field(me) for _ in range(4)):
            if shape.kind is Record:
                yield "remove", me.id, path, "it"
            else:
                yield "edit", me.id, path, "It", self.text_for(path, shape)
        yield "override", pick(OVERRIDES), pick(NUMBERS)
        yield "keep-sheet", me.replace(notes=pick(("", "Kept"))), "Changed the notes"
        yield "add-feature", pick(("feat", "item", "skill", "power", "ability", "equipment"))
        if me.features:
            place = self.place(me.features)
            yield pick(("use", "use", "customise", "add-effect")), place
            if me.features[int(place)].effects:
                change = pick((*ROLL_CHANGES, *NUMBER_CHANGES))
                yield "edit", me.id, f"features.{place}.effects.0.change", "It", change

    def in_the_game(self, state: State) -> Iterator[Tap]:
        me = state.me
        if isinstance(me, Hero):
            yield from self.as_a_hero(me)
        elif isinstance(me, FlexCharacter):
            yield (self.any(("flex-round", "flex-end-fight", "flex-add-deficiency")),)
            yield self.any((("flex-level",), ("flex-add-attack", self.any(("equipment", "power")))))
            yield "flex-skill", self.place(me.features or [0])
            yield "edit", me.id, f"features.{self.place(me.features or [0])}.dice", "Dice", "d6"
            yield from (("flex-save-attack", n) for n in me.arsenal if n < len(me.features))
            yield from [("flex-attack", self.any(list(me.arsenal) or [0]))] * 2
            yield from [("flex-damage", "play")] * 2
            yield "flex-trade", me.id, "6", self.any(("2", "6", "7")), self.any(WORDS), "2"
            yield "flex-rest", *(self.place(me.deficiencies) for _ in me.deficiencies)
            if me.features:
                yield "roll", "damage", self.place(me.features)

    def as_a_hero(self, me: Hero) -> Iterator[Tap]:
        pick, classes = self.any, list(CLASSES)
        if me.life == 0:
            yield from [("oswr-get-up",), ("roll", "death", "")] * 4
        if me.spells:
            yield from [("oswr-cast", self.place(me.spells)), ("oswr-boost-spell",)] * 4
            yield "oswr-name-spell", self.place(me.spells), pick(["Web", "Bless", ""])
            yield pick(("oswr-own-spell", "oswr-cast")), self.place(me.spells)
            yield "oswr-spell-effect", self.place(me.spells), pick(("", "1"))
        spell = pick(("Shield", "Fireball", "Bless", "Flame Blade", "Detect Magic", "Nothing"))
        yield pick(("oswr-learn", "oswr-prepare", "oswr-receive")), spell, pick(("", "1"))
        yield "oswr-pray", spell
        known = [each.name for each in me.spells]
        yield from [("oswr-cast", known.index("Bless"))] * 3 if "Bless" in known else ()
        yield "oswr-wild-shape", pick(("Wolf", "Orc"))
        yield from (("oswr-again", each.name) for each in me.running if each.dice)
        yield "hurt", me.id, "99"
        yield (pick(("oswr-get-up", "oswr-end-fight", "oswr-haven", "oswr-add-spell")),)
        yield (pick(("oswr-boost-spell", "oswr-turn", "oswr-turned")),)
        yield "roll", "death", ""
        yield pick(("oswr-save", "oswr-waive")), pick(("fatigue", "concentration"))
        yield "oswr-condition", pick(list(CONDITIONS))
        yield "oswr-breather", pick(("heal", "shake", "both"))
        yield "oswr-night", pick(("", "1")), pick(NUMBERS), "0"
        yield pick(("oswr-wild-shape", "oswr-xp", "oswr-set-level")), pick(NUMBERS)
        yield "oswr-take", "feat", pick(list(FEATS))
        yield "oswr-take", "hindrance", pick(list(HINDRANCES))
        yield "oswr-allow", "A Dwarf can't be a Magic-User."
        yield "oswr-add-item", pick(pick((list(WEAPONS), list(ARMOUR), GEAR, WORDS)))
        yield "oswr-set-class", str(pick(range(len(me.classes)))), pick(classes)
        yield "oswr-level-up", pick(classes), pick(("roll", "average")), pick(ABILITIES)
        for caster in me.casters:
            yield "oswr-slot", caster, pick("126"), pick(("1", "-1"))
        for name, entries in (("oswr-cast", me.spells), ("oswr-mend", me.features)):
            if entries:
                yield name, self.place(entries)
        yield pick(("oswr-gain", "oswr-spend")), pick(("gp", "sp")), pick((*NUMBERS, "3 gp 5 cp"))
        yield "oswr-buy", pick(("Shield", "Torches", "Greataxe"))
        yield "oswr-new-item", pick((*WORDS, "Mace of Dawn", "Potion of Healing"))
        yield pick((("oswr-sunder",), ("oswr-dodge", "1"), ("oswr-dodge", "")))
        yield "oswr-add-class", pick(classes)
        yield "oswr-class-levels", pick(classes), pick(NUMBERS)
        yield from (("oswr-use-item", n) for n, item in enumerate(me.items) if item.verb)
        if "Greataxe" in me.attacks:
            yield from [("roll", "damage", "Greataxe")] * 4
        if me.items:
            yield "oswr-ready", self.place(me.items), pick(("", "1"))

    def at_the_table(self, state: State) -> Iterator[Tap]:
        pick, game = self.any, state.table_game
        yield "seat-names", pick(WORDS)
        yield pick(
            (("table-target", pick(NUMBERS)), ("clear-table",), ("roll-typed", "table", "d20"))
        )
        yield "edit-table", *pick((("hide", "Hide", pick(("", "1"))), ("game", "Game", "flex")))
        yield (
            "group-start",
            pick(game.targeted),
            pick(game.abilities),
            pick(("", "1")),
            pick(NUMBERS),
        )
        yield "oswr-add-foe", pick(WORDS), pick(("3", "½", "HD 2 Atk maw (2d6), hex", "ß"))
        yield (
            "oswr-add-foe",
            "",
            "2 imps: AC 5, HD 1-3\nMist HD 2, AC none",
            f"0 hd {pick(NUMBERS)}",
        )
        yield "flex-add-foe", pick(WORDS), pick(NUMBERS), "4", "6", "12", "20"
        everyone: list[Character] = [
            who for foes in (True, False) for _, who in table.seated(state, foes=foes)
        ]
        if everyone:
            who, ability = pick(everyone), pick(game.abilities)
            yield "table-contest", who.id, ability, pick(everyone).id, pick(game.abilities)
            yield "table-roll", who.id, game.check, ability, pick(NUMBERS)
            yield pick((("unseat", who.id), ("copy-foe", who.id), ("hurt", who.id, "3")))
            if isinstance(who, Monster):
                yield "table-roll", who.id, pick(("attack", "save", "morale", "reaction")), "0"

    def in_a_fight(self, state: State) -> Iterator[Tap]:
        pick, flag = self.any, self.any(("", "1"))
        foes, party = sides.foes_of(state), sides.party_of(state)
        if not foes:
            yield "referee", pick(("oswr", "oswr", "flex"))
            yield "oswr-add-foe", "", pick(("3 goblins, goblin boss", "hellhound", "troll, gnoll"))
            yield "flex-new-foes", "Ronin", "2", "9", "4", "Katana", pick(DICE), "PS", "", *"8888"
            yield from ((pick(("foe-reuse", "foe-forget")), 0) for _ in state.prep.foes)
            return
        foe, friend = pick(foes).id, pick(party or foes).id
        yield from [("foes-attack",)] * 3
        yield (pick(("heroes-act", "fight-round", "fight-end", "oswr-morale", "oswr-morale-skip")),)
        yield "table-tab", pick(("party", "fight"))
        yield "seat-track", friend, flag
        yield "fight-state", pick(list(STATES)), flag, pick((foe, friend))
        yield "oswr-mark", pick(list(MARKS)), flag, pick((foe, friend))
        yield pick(
            (("foes-target", friend, foe), ("foes-choice", 1, foe), ("foes-leader", foe, flag))
        )
        yield pick(("foes-dismiss", "foe-keep", "foes-strike", "aim")), foe
        yield "hurt", foe, pick(NUMBERS)
        if isinstance(foes[0], Monster):
            yield "oswr-opening", pick(("surprise", "contact"))
            yield from (
                ("oswr-special", each.id, 0) for each in foes if getattr(each, "specials", ())
            )
            yield "oswr-foes-save", "DEX", "12", pick(("", "7", "2d6")), flag, "Prone", "", foe
            if card := state.card("play"):
                yield from [("oswr-card-save", "", foe)] * 9 * bool(card.threat)
                yield from (
                    [("land", "play", foe)] * 9 * bool(card.roll and "damage" in card.roll.tags)
                )
        else:
            yield from [("flex-strike", foe, 0, friend, pick(("passive", "active")), "PA")] * 2
            yield "flex-foe-defends", foe, pick(("passive", "active")), "PA", pick(NUMBERS)
            yield from (("flex-first",), ("flex-equip-foe", foe, pick(("skill", "weapon"))))
            yield from (("flex-foe-skill", each.id, 0, "12") for each in foes if each.features)

    def between_fights(self, state: State) -> Iterator[Tap]:
        pick, clock, flag = self.any, state.table.clock, self.any(("", "1"))
        yield pick((("oracle", "likely"), ("idea", "NPC"), ("log-note", pick(WORDS))))
        yield "draft-note", pick(WORDS)
        yield "room-add", pick(WORDS)
        yield "room-peril", "check", pick(state.table_game.abilities), 12, pick(DICE), flag
        yield (
            "accept-adventure",
            Prep(rooms=(Room("crypt", foes="d4 ghouls", gold=90, items="Key"),)),
        )
        yield "edit-prep", "encounters", "List", pick(("d4 goblins\nogre", "troll", *WORDS))
        if state.prep.rooms:
            room = pick(state.prep.rooms).id
            yield from ((f"room-{verb}", room) for verb in ("run", "loot", "reset", "remove"))
            yield pick((("room-move", room, -1), ("room-leave",), ("adventure-clear",)))
            yield "edit-prep", f"rooms.0.{pick(('foes', 'gold', 'items'))}", "It", pick(NUMBERS)
        yield from (("put-out", each.name) for each in clock.lights)
        if state.table_game is not OSWR:
            yield ("table-turn",)
            return
        yield from [("oswr-watch",) if clock.overland else ("oswr-turn-passes",)] * 4
        yield pick((("oswr-party-rests",), ("oswr-weather",), ("oswr-overland", flag)))
        yield "oswr-light", pick(("Torch", "Lantern"))
        yield (
            "oswr-journey",
            *pick((("activity", "Hunt"), ("activity", "Forage"), ("mounted", flag))),
        )
        yield "oswr-journey", *pick((("terrain", "Desert"), ("terrain", "Road"), ("guide", "a")))
        yield from [("oswr-engage",)] * bool(clock.met)
        for what in clock.due:
            yield from ((verb, what) for verb in ("oswr-not-due", "oswr-push-on", "oswr-eat"))

    def in_town(self, state: State) -> Iterator[Tap]:
        pick, party, me = self.any, sides.party_of(state), state.me
        yield "pot-edit", pick(("gold", "xp", "level")), "It", pick(NUMBERS)
        yield from (("pot-add", pick(WORDS)), ("pot-split",))
        yield from (("pot-add", "A ruby, 50 gp"), ("pot-sell", len(state.table.pot.items) - 1))
        yield from [("pot-drop", 0)] * bool(state.table.pot.items)
        if party:
            yield "pot-boosts", pick(party).id, pick((0, 1, 99))
            yield "pot-edit", "items.0.to", "It", pick(party).id
        if (made := state.table.spoils) and me:
            yield from (("table-tab", "shares"), ("accept-share", made, me.id, 0))
            yield "accept-share", made.replace(number=made.number + 1), me.id, 0
        if isinstance(me, Hero):
            yield "add-character", hero("Cleric (Hallowed)", gp=900)
            yield from ((verb, "Town", pick(NUMBERS)) for verb in ("oswr-carouse", "oswr-offering"))
        if state.table_game is OSWR:
            yield ("oswr-hoard",)
            yield from (("oswr-hire", who.id, pick(WORDS), 1, pick(("", "1"))) for who in party[:1])
        for seat, _ in sides.retainers(state):
            yield pick(("oswr-loyalty", "oswr-retainer-morale")), seat.id
            yield "oswr-retainer-terms", seat.id, pick(("fights", "full_share")), "1"
            yield "oswr-wages", seat.id, pick(NUMBERS)
            yield from (("oswr-retainer-attack", seat.id, e.id) for e in sides.foes_of(state)[:1])

    def after_a_volley(self, state: State) -> Iterator[Tap]:
        pick, volley = self.any, state.table.fight.volley
        if volley:
            place = self.place(volley.blows)
            victim = volley.blows[int(place)].victim
            yield pick((("volley-reveal",), ("blow-modifier", place, "1")))
            yield from [("volley-apply", victim)] * 2
            yield "volley-target", victim, pick(NUMBERS)
            yield "blow-amend", place, pick(("Edge", "Advantage")), pick(("", "1", "1"))
            yield "blow-called", place, pick(("", "1")), pick(NUMBERS)
            yield "blow-cancel", place, pick(("", "1"))
            yield from (("blow-boost", place), ("oswr-sunder-blow", place))

    def in_a_group(self, state: State) -> Iterator[Tap]:
        pick = self.any
        if state.table.group and (who := state.find(pick(state.table.group.members).id)):
            yield pick((("group-roll",), ("group-roll", who.id), ("group-skip", who.id)))
            yield ("group-reveal",)
            yield from [("fight-opened",)] * 4 * bool(state.table.group.purpose)
            yield from [("group-roll",), ("group-harm",)] * 9 * bool(state.table.group.harm)
            if (card := state.card(who.id)) and card.roll:
                yield from [("group-amend", who.id, pick(("Edge", "Advantage")))] * 4
                yield from [("group-take-off", who.id, key) for key in card.roll.chips] * 20
            yield "group-total", who.id, pick(NUMBERS)
            yield pick(("group-amend", "group-chip")), who.id, pick(list(who.chips))
            yield from (("group-roll",), ("group-amend", who.id, "Boost"))
            yield "group-modifier", who.id, pick(("1", "-1"))
            yield "group-target", pick(NUMBERS)
