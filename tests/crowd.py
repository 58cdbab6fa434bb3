"""Phones as players leave them, made through the real engine: one character, or a hundred."""

import time
from contextlib import suppress
from pathlib import Path
from random import Random

from tableside.formats.saves import Saves
from tableside.formats.storage import PREFIX, MemoryStorage, Storage
from tableside.games.flex.actions import tactics
from tableside.games.flex.rules import sample as flex_sample
from tableside.games.flex.rules.game import STARTING_DICE, STATS
from tableside.games.oswr.actions import delving, foes, journeys, retainers
from tableside.games.oswr.book.ancestries import ANCESTRIES
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.book.hindrances import HINDRANCES
from tableside.games.oswr.rules import sample as oswr_sample
from tableside.games.oswr.rules.adventurer import Level
from tableside.games.oswr.rules.classes import MAGIC_USER, XP
from tableside.games.oswr.rules.creation import random_draft, random_name
from tableside.games.oswr.rules.gear import Item
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.play.calls import Call
from tableside.play.campaigns import tables
from tableside.play.engine import Change, Engine, fair_dice
from tableside.play.exploring.rooms import enter
from tableside.play.fighting import attacking
from tableside.play.journal import pages
from tableside.play.log import LogEntry
from tableside.play.party import owed, sessions, table
from tableside.play.rolling import rolls
from tableside.play.sheets import characters
from tableside.play.treasure import pot
from tableside.rules.character import Character, Favourite
from tableside.rules.features import Effect, Feature
from tableside.rules.record import Refused
from tableside.rules.resolver import BOOST
from tests.chapel import CHAPEL, opening, room_id
from tests.game_night import item, spell

CROWD, SESSIONS, ROOMS, ENTRIES = 100, 50, 100, 5_000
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

    def do(self, does: Call) -> bool:
        """Act and save. Returns whether all is stored."""
        return self.save(self.engine.do(does))

    def undo(self) -> bool:
        return self.save(self.engine.undo())

    def save(self, change: Change | None = None) -> bool:
        self.saves.log.add(change.entries if change else ())
        saved = self.saves.save(self.engine.state, self.engine.steps)
        while self.saves.log.tidy():
            pass
        return saved

    def merge(self, entries) -> None:
        self.saves.log.merge(self.saves.log.lacking(entries))


def lone_storage(who: Character | None = None, **changes: object) -> dict[str, str]:
    """localStorage with one character: the Olde Swords Reign sample, unless another is given."""
    storage, who = MemoryStorage(), who or oswr_sample.sample()
    Player(storage, int(time.time())).do(characters.add_character.does(who.replace(**changes)))
    return _prefixed(storage)


def crowded_storage() -> dict[str, str]:
    """The same character, active among a hundred, after a year of weekly sessions.

    The table has sixty foes, and an adventure of a hundred rooms.
    """
    storage, now = MemoryStorage(), int(time.time())
    player = Player(storage, now - SESSIONS * WEEK)
    for place in range(CROWD - 1):
        player.do(characters.add_character.does(_someone(place, player.chance)))
    ids = player.engine.state.characters.ids()
    for session in range(SESSIONS):
        player.now = now - (SESSIONS - session) * WEEK
        player.do(sessions.new_session.does())
        player.do(characters.switch.does(player.chance.choice(ids)))
        for _ in range(ENTRIES // SESSIONS):
            player.now += 90
            _take_a_turn(player)
        player.save()
    player.now = now
    player.do(characters.add_character.does(oswr_sample.sample()))
    player.do(foes.add_foe.does("", SIXTY_FOES))
    player.do(opening(dungeon(ROOMS)))
    return _prefixed(storage)


def five_years(entries: int = 50_000) -> dict[str, str]:
    """Ten tables. The one in use has had 260 weekly sessions of fights, rooms and a dozen notes."""
    storage, now = MemoryStorage(), int(time.time())
    player = Player(storage, now - 261 * WEEK)
    player.do(characters.add_character.does(oswr_sample.sample()))
    for _ in range(9):
        player.do(tables.begin.does("oswr"))
        player.do(opening(dungeon(20)))
        for n in range(5):
            player.do(table.seat_copy.does(_someone(3 * n + 1, player.chance).replace(id=f"p{n}")))
    player.do(tables.turn_to.does(""))
    player.do(table.seat_here.does(player.me.id))
    for n in range(50):
        player.do(pages.begin.does(f"{random_name(player.chance)} {n}"))
    # One long evening is played for real, and then told again each week at other times.
    referee = Player(MemoryStorage(), now)
    referee.do(characters.add_character.does(oswr_sample.sample().replace(overrides={"hp": 9_999})))
    mid_evening(referee)
    for turn in range(700):
        referee.now += 40
        _take_a_turn(referee)
        referee.save(
            referee.engine.do((attacking.foes_attack.does(), delving.next_turn.does())[turn % 2])
        )
        for each in referee.engine.state.table.owed:
            referee.engine.do(owed.waive.does(each.id))
    played = referee.saves.log.everything()
    words = (Path(__file__).parent.parent / "docs/rules.md").read_text("utf-8").split()
    for place in range(entries):
        session, entry = 1 + place * 260 // entries, played[place % len(played)]
        moment = now - (261 - session) * WEEK + place % 200 * 60
        step = moment * 1_000_000 + player.chance.randrange(1_000_000)
        entry = entry.replace(step=step, time=moment, session=session, roll=entry.roll and step + 1)
        if place % 16 == 0:
            text = " ".join(player.chance.choices(words, k=30))
            entry = LogEntry(step, moment, session, text=text, note=True)
        if place % 32 == 1:
            entry = LogEntry(step, moment, session, text=f"Vault {place % 200}", tells="place")
        player.saves.log.add([entry])
        if place % 250 == 0:
            player.save()
    player.now = now
    player.do(rolls.roll.does(player.me, "check", "STR"))
    return _prefixed(storage)


def _prefixed(storage: MemoryStorage) -> dict[str, str]:
    return {PREFIX + key: text for key, text in storage.texts.items()}


def mid_evening(player: Player) -> None:
    """Seat the active character in a party, with a prepared room, a pot and foes to fight."""
    player.do(table.seat_here.does(player.me.id))
    player.do(table.seat_names.does("Pip"))
    player.do(opening(CHAPEL))
    if isinstance(player.me, Hero):
        player.do(pot.add_treasure.does("412 gp, 2 garnets (50 gp each)"))
        player.do(retainers.hire.does(player.me.id, "Odo", 0, False))
        player.do(foes.add_foe.does("", "3 goblins, hellhound"))
        player.do(journeys.set_overland.does(player.chance.random() < 0.5))
    else:
        player.do(tactics.add_foes.does("Ronin", "2", "9", "4", "Katana", "d6", "PS", "", *"8888"))
    player.do(attacking.foes_attack.does())


def dungeon(rooms: int) -> str:
    """An adventure whose rooms make a ring, with the chapel's monster, item and tables."""
    notes = (
        "Water drips from a **cracked** vault, and a DC 12 WIS check finds the loose stone. " * 3
    )
    held = "**Foes:** 2d4 goblins, 1 brine monk\n**Trap:** A pit, 2d6\n**Treasure:** 120 gp, a key"
    written = (
        f"## {n}. Vault {n}\n> Dust.\n\n{notes}\n\n{held}\n**Exits:** {n % rooms + 1}\n\n"
        for n in range(1, rooms + 1)
    )
    return f"# The Vaults\n\n{''.join(written)}{CHAPEL[CHAPEL.index('## Brine monk') :]}"


def long_table(size: int) -> str:
    return "# Finds\n" + "".join(f"{n}. A bent key, number {n}\n" for n in range(1, 20 * size + 1))


def dungeon_storage(rooms: int) -> dict[str, str]:
    """The sample hero, in the first room of a dungeon."""
    storage = MemoryStorage({k.removeprefix(PREFIX): v for k, v in lone_storage().items()})
    player = Player(storage)
    player.do(table.seat_here.does(player.me.id))
    player.do(opening(dungeon(rooms)))
    player.do(enter.does(room_id(player.engine.state, "1")))
    return {PREFIX + key: text for key, text in storage.texts.items()}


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
        log.add(
            engine.do(chance.choice((characters.hurt, characters.heal)).does(me.id, "2")).entries
        )
        return
    log.add(
        engine.do(
            rolls.roll.does(engine.state.me, me.game.check, chance.choice(me.game.abilities))
        ).entries
    )
    if chance.random() < 0.1:
        with suppress(Refused):
            log.add(engine.do(rolls.amend.does("play", BOOST)).entries)


def veteran() -> Hero:
    """A level-12 caster with full gear, feats and a campaign's spells, and no long notes."""
    feats = ("Ancient Lore", "Centered Mind", "Lucky", "Tough", "Linguist", "Alchemist")
    ring = Feature("Ring of the Drowned King", "item", effects=(Effect(kinds=("save",)),))
    return Hero(
        id="5e1f0c9a77b2",
        name="Ysolde Marrowgate",
        ancestry=ANCESTRIES["Elf"],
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
            *(FEATS[name] for name in feats),
            HINDRANCES["Nightmares"],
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
        item("Staff of Embers", like="Staff", bonus=2),
        *(item(name) for name in (*single, "Wineskin", "Bedroll", "Silver Mirror")),
        *(item(name, count) for name, count in counts.items()),
        item("Potion of healing", 3),
        item("Wand of sparks"),
        item("Key to the salt vault", slots=0),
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
        spell(name, tier, place < 3, name in held, dice.get(name, ""))
        for tier, names in enumerate(tiers, 1)
        for place, name in enumerate(names.split(", "))
    )
