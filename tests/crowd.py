"""Phones as players leave them, made through the real engine: one character, or a hundred."""

import time
from contextlib import suppress
from random import Random

from tableside.formats.logbook import MOST_ENTRIES
from tableside.formats.saves import Saves
from tableside.formats.storage import PREFIX, MemoryStorage, Storage
from tableside.play.engine import Change, Engine, fair_dice
from tableside.play.prep import Prep, Room
from tableside.rules.character import Character, Favourite
from tableside.rules.features import Effect, Feature
from tableside.rules.flex import sample as flex_sample
from tableside.rules.flex.game import STARTING_DICE, STATS
from tableside.rules.oswr import sample as oswr_sample
from tableside.rules.oswr.classes import MAGIC_USER, XP
from tableside.rules.oswr.creation import random_draft, random_name
from tableside.rules.oswr.gear import Item
from tableside.rules.oswr.hero import Hero, Level, Spell
from tableside.rules.record import Refused
from tableside.rules.resolver import BOOST

CROWD, SESSIONS, ROOMS = 100, 50, 100
SIXTY_FOES = "30 goblins, 12 orcs, 8 wolves, 6 ghouls, 3 ogres, troll"
WEEK = 7 * 24 * 3_600


class Player:
    """An engine and its saves, joined as the app joins them, with seeded dice and a set clock."""

    def __init__(self, storage: Storage, now: int = 1_800_000_000, seed: int = 1) -> None:
        self.now, self.chance = now, Random(seed)
        self.saves = Saves(storage)
        dice = fair_dice(self.chance)
        self.engine = Engine(self.saves.state, self.saves.steps, dice, self.chance, self._clock)

    def _clock(self) -> int:
        return self.now

    @property
    def me(self) -> Character:
        assert self.engine.state.me is not None
        return self.engine.state.me

    def do(self, action: str, *args: object) -> bool:
        """Act and save. Returns whether all is stored."""
        return self.save(self.engine.do(action, *args))

    def undo(self) -> bool:
        return self.save(self.engine.undo())

    def save(self, change: Change | None = None) -> bool:
        self.saves.log.add(change.entries if change else ())
        return self.saves.save(self.engine.state, self.engine.steps)


def lone_storage(who: Character | None = None, **changes: object) -> dict[str, str]:
    """localStorage with one character: the Olde Swords Reign sample, unless another is given."""
    storage, who = MemoryStorage(), who or oswr_sample.sample()
    Player(storage, int(time.time())).do("add-character", who.replace(**changes))
    return _prefixed(storage)


def crowded_storage() -> dict[str, str]:
    """The same character, active among a hundred, after a year of weekly sessions.

    The table has sixty foes, and an adventure of a hundred rooms.
    """
    storage, now = MemoryStorage(), int(time.time())
    player = Player(storage, now - SESSIONS * WEEK)
    for place in range(CROWD - 1):
        player.do("add-character", _someone(place, player.chance))
    ids = player.engine.state.characters.ids()
    for session in range(SESSIONS):
        player.now = now - (SESSIONS - session) * WEEK
        player.do("new-session")
        player.do("switch", player.chance.choice(ids))
        for _ in range(MOST_ENTRIES // SESSIONS):
            player.now += 90
            _take_a_turn(player)
        player.save()
    player.now = now
    player.do("add-character", oswr_sample.sample())
    player.do("oswr-add-foe", "", SIXTY_FOES)
    player.do("accept-adventure", Prep(rooms=tuple(map(_room, range(ROOMS)))))
    return _prefixed(storage)


def _prefixed(storage: MemoryStorage) -> dict[str, str]:
    return {PREFIX + key: text for key, text in storage.texts.items()}


def mid_evening(player: Player) -> None:
    """Seat the active character in a party, with a prepared room, a pot and foes to fight."""
    player.do("seat-here", player.me.id)
    player.do("seat-names", "Pip")
    player.do("accept-adventure", Prep(rooms=(_room(1).replace(foes=""),)))
    player.do("pot-edit", "gold", "Gold", "412")
    if isinstance(player.me, Hero):
        player.do("oswr-hire", player.me.id, "Odo", 0, False)
        player.do("oswr-add-foe", "", "3 goblins, hellhound")
        player.do("oswr-overland", player.chance.random() < 0.5)
    else:
        player.do("flex-new-foes", "Ronin", "2", "9", "4", "Katana", "d6", "PS", "", *"8888")
    player.do("foes-attack")


def _room(place: int) -> Room:
    notes = "Water drips from a cracked vault, and a DC 12 WIS check finds the loose stone. " * 4
    return Room(f"{place:012x}", f"Room {place}", notes, "2d4 goblins", "A pit, 2d6", 120, "A key")


def _someone(place: int, chance: Random) -> Character:
    name = random_name(chance)
    if place % 3 == 0:
        stats = dict(zip(STATS, chance.sample(STARTING_DICE, 4), strict=True))
        return flex_sample.sample().replace(name=name, stats=stats)
    if place % 10 == 1:
        return veteran().replace(name=name, notes="Owes the ferryman a favour. " * place)
    hero = random_draft(chance).finished()
    return hero.replace(levels=hero.levels * chance.randint(1, 9))


def _take_a_turn(player: Player) -> None:
    """Log at least one entry. Saving is left to the end of the session, to be quick."""
    engine, log, chance, me = player.engine, player.saves.log, player.chance, player.me
    if chance.random() < 0.15:
        log.add(engine.do(chance.choice(("hurt", "heal")), me.id, "2").entries)
        return
    log.add(engine.do("roll", me.game.check, chance.choice(me.game.abilities)).entries)
    if chance.random() < 0.1:
        with suppress(Refused):
            log.add(engine.do("amend", "play", BOOST).entries)


def veteran() -> Hero:
    """A level-12 caster with full gear, feats and a campaign's spells, and no long notes."""
    feats = ("Ancient Lore", "Centered Mind", "Lucky", "Tough", "Linguist", "Alchemist")
    ring = Feature("Ring of the Drowned King", "item", effects=(Effect(kinds=("save",)),))
    return Hero(
        id="5e1f0c9a77b2",
        name="Ysolde Marrowgate",
        ancestry="Elf",
        levels=(
            Level(MAGIC_USER),
            *(Level(MAGIC_USER, face) for face in (3, 2, 4, 1, 3, 3, 2, 4, 4, 1, 3)),
        ),
        abilities={"STR": -1, "DEX": 2, "CON": 1, "INT": 5, "WIS": 2, "CHA": 0},
        background="Scholar",
        languages="Common, Elvish, Draconic, Dwarvish, Goblin, Giant, Old Imperial",
        xp=XP[-1] + 4_250,
        boosts=3,
        wounds=7,
        features=(
            *(Feature(name, book=True) for name in feats),
            Feature("Nightmares", "hindrance", book=True),
            ring,
        ),
        favourites=(Favourite("Wand of sparks", "3d6+3"),),
        overrides={"ac": 15},
        items=_veteran_gear(),
        gp=1_284,
        sp=37,
        cp=12,
        spells=_veteran_spells(),
        slots_spent={f"tier:{MAGIC_USER}:1": 2, f"tier:{MAGIC_USER}:3": 1},
        dice_spent={"d4": 3},
        notes="Owes the ferryman a favour.",
    )


def _veteran_gear() -> tuple[Item, ...]:
    single = ("Backpack", "Spellbook", "Arcane Focus", "Ink & Quill", "Lantern", "Rope", "Sling")
    counts = {"Dagger": 2, "Stones": 20, "Supply": 6, "Flask of Oil": 3, "Parchment": 10}
    return (
        Item("Staff of Embers", like="Staff", bonus=2),
        *(Item(name) for name in (*single, "Wineskin", "Bedroll", "Silver Mirror")),
        *(Item(name, count) for name, count in counts.items()),
        Item("Potion of healing", 3),
        Item("Wand of sparks"),
        Item("Key to the salt vault", slots=0),
    )


def _veteran_spells() -> tuple[Spell, ...]:
    tiers = (
        "Read Magic, Magic Missile, Sleep, Shield, Charm Person, Detect Magic, Light",
        "Invisibility, Web, Knock, Mirror Image, Levitate",
        "Fireball, Fly, Dispel Magic, Lightning Bolt, Haste",
        "Dimension Door, Polymorph, Wall of Fire, Ice Storm",
        "Teleport, Cloudkill, Telekinesis",
        "Disintegrate, Anti-Magic Shell",
    )
    dice = {"Magic Missile": "3d4+3", "Sleep": "2d8", "Fireball": "8d6", "Lightning Bolt": "8d6"}
    held = ("Invisibility", "Web", "Fly", "Haste", "Polymorph", "Wall of Fire", "Telekinesis")
    return tuple(
        Spell(name, tier, place < 3, name in held, dice.get(name, ""))
        for tier, names in enumerate(tiers, 1)
        for place, name in enumerate(names.split(", "))
    )
