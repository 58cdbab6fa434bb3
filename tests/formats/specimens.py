"""One phone on which every kind of stored record appears, with every field set somewhere.

The samples of each format version hold these values. A later version changes them here only as
its migration would, and sets its new fields in a state of its own. `BY_VERSION` has them all.
"""

from tableside.games.flex.rules.attacks import Attack, FlexGear
from tableside.games.flex.rules.character import Deficiency, FlexCharacter
from tableside.games.flex.rules.creation import FlexDraft
from tableside.games.oswr.book.ancestries import ANCESTRIES
from tableside.games.oswr.book.bestiary import BESTIARY
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.rules.adventurer import Level
from tableside.games.oswr.rules.classes import Ancestry
from tableside.games.oswr.rules.conditions import CONDITIONS
from tableside.games.oswr.rules.creation import HeroDraft
from tableside.games.oswr.rules.gear import HeroGear, Item
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.retainer import Retainer
from tableside.games.oswr.rules.spell import Boost, Spell
from tableside.games.oswr.rules.strikes import Special, Strike
from tableside.games.oswr.state import Expedition, Journey
from tableside.games.oswr.town.affairs import Deposit, Essence, HeroAffairs, Undertaking
from tableside.play.campaigns.tables import Invitation
from tableside.play.choices import Choices
from tableside.play.engine import Step, Undone
from tableside.play.exploring.between_fights import Clock, Pot, Stack, Survivors
from tableside.play.exploring.prep import Adventure, Prep
from tableside.play.exploring.revising import stamps
from tableside.play.fighting.encounter import Blow, Extra, Fight, FoeAttacks
from tableside.play.log import LogEntry, Page
from tableside.play.party.seating import (
    Campaign,
    Group,
    Member,
    Owed,
    Players,
    Reminder,
    Seat,
    Table,
)
from tableside.play.rolling.aftermath import Landing, Reversal, Threat
from tableside.play.rolling.cards import Card, Pad, Play, Request, Rival, Wanted
from tableside.play.roster import Roster
from tableside.play.state import Counters, Settings, State
from tableside.rules.character import Favourite
from tableside.rules.features import Effect, Feature, GrantedAttack, Terms
from tableside.rules.goods import Find, Goods
from tableside.rules.harm import Consequence, Harm
from tableside.rules.living import Copying
from tableside.rules.parcels import Debt, Parcel, Recall, Receipt, Revision, Share
from tableside.rules.resolver import Setup
from tableside.rules.roll import Band, Bands, Meet, Oppose, Roll, Under
from tableside.rules.terms import Calc, Dice, Flat
from tableside.rules.timer import Timer
from tests.game_night import item, spell

ADDRESS = "https://example.org/tableside/"
NOW = 1_800_000_000


def _step(second: int, card: int = 0) -> int:
    return second * 1_000_000 + card


_LUCK = Effect("die", 2, ("save",), ("WIS",), ("!armoured",), True, "against fear", "PB", 4)
_CHARM = Feature(
    "Hare’s foot", "item", "Rub it.", (_LUCK,), "boost", 2, 3, 1, "rest", True, True, "d4", "left"
)
_SHARED = {
    "boosts": 2,
    "wounds": 5,
    "favourites": (Favourite("Loot", "4d4 × 10 gp"),),
    "overrides": {"hp": 31},
    "notes": 'Line one\n<b>"two"</b> שלום 🎲',
}
HERO = Hero(
    id="a1",
    name="Maëlle Oakenshaw",
    features=(FEATS["Tough"], _CHARM),
    ancestry=ANCESTRIES["Halfling"],
    levels=(Level(), Level("Magic-User", 3), Level("Magic-User")),
    abilities={"STR": 1, "DEX": 3, "CON": -1, "INT": 2, "WIS": 0, "CHA": -4},
    background="Hermit",
    languages="Common, Goblin",
    down_the_line=True,
    xp=4_600,
    fatigue=2,
    ongoing=(CONDITIONS["Poisoned"],),
    fate="stable",
    due=("fatigue",),
    dice_spent={"d4": 1},
    items=(
        item("Arrows", 17),
        item("Thorn", 1, "Shortsword", ready=True, bonus=1, damage="d8", slots=2),
    ),
    gp=25,
    sp=7,
    cp=3,
    spells=(spell("Web", prepared=False, concentration=True, dice="2d4", note="Burns easily."),),
    slots_spent={"tier:Magic-User:1": 1},
    concentrating="Web",
    turning_failed=True,
    allowed=("A second class at an even level.",),
).replace(**_SHARED)
NINJA = FlexCharacter(
    id="b2",
    name="Noor",
    features=(Feature("Climbing", "skill", effects=(Effect(amount=3),)),),
    concept="Courier",
    stats={"PS": 6, "PA": 12, "MS": 8, "MA": 10},
    base_life=24,
    base_power=6,
    base_actions=4,
    power_spent=2,
    actions_spent=1,
    round=3,
    repeats=("Climbing",),
    deficiencies=(Deficiency("Sprain", 3, "PA", 2),),
).replace(**_SHARED)
OGRE = Monster(
    id="c3",
    name="Ogre",
    features=(_CHARM,),
    hd=4,
    ac=14,
    hp=19,
    morale=10,
    strikes=(Strike("Club", "d10", kinds=("bludgeoning",)),),
).replace(**_SHARED)
HERO_DRAFT = HeroDraft(
    step=4,
    name="Pell",
    method="standard",
    abilities={"STR": 0, "DEX": 2, "CON": 1, "INT": 0, "WIS": -1, "CHA": 0},
    ancestry="Elf",
    human_bonus="DEX",
    hero_class="Expert",
    background="Miner",
    hindrance="Cursed",
    feats=("Lucky",),
    kit="Scout",
    picks={"0": "Rapier"},
    gold=90,
)
FLEX_DRAFT = FlexDraft(1, "Juno", "Pilot", {"PS": 8, "PA": 6, "MS": 12, "MA": 10}, 18, 4, 3)

_D20 = Dice("", 2, 20, "d20", keep=1, faces=(7, 13), struck=(2,))
_TWO_D6 = (Dice("", 2, 6, "main", faces=(3, 5)),)
_SETUP = Setup(("Edge", "Edge"), -1)
CONTEST = Roll(
    "STR contest",
    (
        _D20,
        Flat("PB", 2, "pb"),
        Dice("Setback", 1, 6, "setback", -1, faces=(4,)),
        Calc("Curse", "*", (Flat("", 2), Dice("", 1, 4, faces=(1,))), "main", -1),
    ),
    Oppose("Ogre", Roll("Called", (Flat("", 9),)), "failure"),
    tags=("d20", "contest"),
    ability="STR",
    chips=("Setback",),
    notes=("Lucky: rerolled",),
    floor=0,
    forced="success",
    wins_ties=True,
    consequence="turn",
    subject="Door",
)
_PLAY = Play(
    "a1",
    7,
    Pad(
        "save", _SETUP, {"check": 16, "save": None}, Rival("npc", 11, 3, 10, "b2", "PA", True), "d6"
    ),
    Card(
        _step(90, 1),
        "a1",
        CONTEST,
        "Heave",
        ("HP 9 → 8",),
        "c3",
        _SETUP,
        True,
        True,
        "Noise.",
        "damage",
    ),
    Request("roll", ("check", "DEX"), (Wanted("", 20), Wanted("Edge", 6)), (15,)),
)
_ATTACK = Roll("Thorn", (_D20,), Meet(14, "AC", True, True))
_MORALE = Roll("Morale", _TWO_D6, Under(10, "Ml", "Holds", "Breaks"))
_REACTION = Roll("Reaction", _TWO_D6, Bands((Band(2, "Hostile", "failure"), Band(7, "Wary"))))
_MEMBERS = (
    Member("a1", _SETUP, Card(_step(90, 2), "a1", _ATTACK)),
    Member("c3", card=Card(roll=_MORALE)),
)
_TABLE = Table(
    "Thursday",
    "oswr",
    (Seat("a1"), Seat("c3", "foe", OGRE)),
    None,
    Group("check", "DEX", 12, True, _MEMBERS),
    Card(_step(90, 3), "c3", _REACTION),
    True,
)
STATE = State(
    Roster().with_("a1", HERO).with_("b2", NINJA),
    _PLAY,
    _TABLE,
    Settings(("oswr-exceed",), True, "dark", True),
    HERO_DRAFT,
    Counters(_step(NOW + 2), NOW + 1, NOW - 86_400),
)
STEPS = (
    Step(_step(NOW), "Added Noor", {"character:b2": None, "draft": FLEX_DRAFT}),
    Step(_step(NOW + 1), "Took 5", {"character:a1": HERO.replace(wounds=0), "play": Play("a1", 7)}),
)
LOG = (
    LogEntry(
        _step(NOW - 9),
        NOW - 9,
        6,
        "Noor",
        "PA roll: 14",
        "d20 [9]",
        _step(80, 1),
        "success",
        1,
        True,
        True,
    ),
    LogEntry(_step(NOW + 2), NOW + 1, 7, text="Undid: PA roll", undoes=_step(NOW - 9)),
    LogEntry(
        _step(NOW + 3), NOW + 2, 7, "Ogre", "Club, hidden", roll=_step(80, 2), secret="Club: 19"
    ),
)
INVITATION = Invitation("oswr", "Thursday", ("oswr-exceed", "oswr-full-pool"))

_BLESSED = _CHARM.replace(name="Bless", kind="spell", timer=Timer(100, ("rest",), 3))
_V2_SHARED = {
    "emblem": "moon",
    "colour": "sky",
    "ongoing": (_BLESSED,),
    "receipts": (Receipt("7 9"),),
}
_HYDRA = BESTIARY["Hydra"]["7 HD"]
_V2_OGRE = OGRE.replace(
    **{
        name: getattr(_HYDRA, name)
        for name in ("entry", "heading", "form", "movement", "tags", "specials", "beast")
    },
    ac=None,
    ac_note="as its armour",
    strikes=(Strike("Club", "d10", 2, "knocks down", True, kinds=("bludgeoning",)),),
    regenerates=2,
    **_V2_SHARED,
)
_WORKING = Spell(
    *("Acid Leech", 1, True, "", ""),
    *(
        "It bites.",
        "Near",
        "",
        "A while",
        "PB",
        "round",
        True,
        True,
        True,
        "PB d4",
        "damage",
        "acid",
    ),
    *(True, True, "DEX", True, "Prone", (_LUCK,)),
    Boost("+1d4", "1d4", "1", (_LUCK,), True, True, True),
    *("d4", True, True, "poison"),
)
_V2_HERO = HERO.replace(
    spells=(_WORKING,),
    shape=Monster(
        name="Wolf", hd=2, hp=8, wounds=3, strikes=(Strike("Bite", "d6", kinds=("piercing",)),)
    ),
    pp=4,
    items=(Item("Tonic", extra="d4", heals="d6", verb="Use", feature=_CHARM),),
    **_V2_SHARED | {"ongoing": (_BLESSED, *HERO.ongoing)},
)
_V2_NINJA = NINJA.replace(
    base_life=None,
    level=3,
    attacks=(Attack(Feature("Dart", "power", dice="d4", uses=2), "PA", "Climbing", 1, 2),),
    deficiencies=(Deficiency("Dazed", timer=Timer(3)),),
    defended=True,
    paid_for="Dart",
    **_V2_SHARED,
)
_V2_DRAFT = HERO_DRAFT.replace(
    choices={"Weapon Specialization": "Mace"},
    bought=("Mace",),
    spells=("Sleep",),
    spells_for="Magic-User",
)
_V2_CARD = Card(
    about="Web",
    dice="2d6",
    boosted=1,
    caption="Tier 2",
    victim="c3",
    threat=Threat("DEX", 13, True, Consequence(condition="Restrained"), True),
    landed=(Landing("a1", 4, True, True),),
)
_BLOW = Blow("c3", "Ogre", "a1", _ATTACK, Roll("Club damage", _TWO_D6))
_FOE_ATTACKS = FoeAttacks(_step(95), (_BLOW,), (Landing("a1", 9),), True, True, True)
_RETAINER = Retainer(
    **{name: getattr(_V2_OGRE, name) for name in Monster.field_types}
    | {"id": "d4", "entry": "", "movement": "", "tags": (), "specials": (), "beast": False},
    **{"wage": 5, "loyalty": -1, "gold": 40, "xp_earned": 60},
)
_JOURNEY = Journey(2, "Swamp", "Poor", "Hunt", "a1", True, True, 2, 1, 1, 15)
_CLOCK = Clock(*(7, 1, "An encounter", ("Goblin ×3",), (_BLESSED.replace(name="Torch"),)))
_SHARE = Share(
    "a1", "Maëlle", Goods({"gp": 91}, 124, 1, (Find("Rope"),)), "A tithe of 9 gp is owed on it"
)
PARCEL = Parcel("96000000", "oswr", (Revision((_SHARE,)),), "Thursday", _step(96), 96)
_V2_TABLE = Table(
    group=Group(
        "save",
        "DEX",
        16,
        True,
        (Member("a1"),),
        "contact",
        "Breath",
        Harm(12),
        Consequence(),
        True,
        "fatigue",
        "It burns.",
    ),
    run=True,
    tab="fight",
    fight=Fight(
        2, "foes", "Crypt", {"contact": "Nobody"}, {"c3": "a1"}, {"c3": 1}, "c3", ("First blood",)
    ).replace(foe_attacks=_FOE_ATTACKS),
    clock=_CLOCK,
    pot=Pot({"gp": 412}, 300, 150, (Stack(Find("Rope"), "a1"),), {"a1": 1}),
    by_game=(Expedition(0, "d4 goblins", (3,), True, _JOURNEY, 2),),
    parcel=PARCEL.id,
    day=3,
    owed=(Owed("rest", "rest", "Earlier", target=12),),
    room="first/e5",
    visited=("first/e5",),
    fought=("first/e5",),
    looted=("first/e5",),
)
_BARROW = """# The Barrow

## 1. Crypt {#e5}

DC 12 WIS
finds <2d6> gp

**Trap:** A pit, d6

**Foes:** 2 ghouls

**Treasure:** 412 gp, Rope, Key

## Wandering monsters
1. d4 goblins
2. ogre
"""
_SAVED = """# Saved foes

## Warden
HD 3 | AC 12 | HP 12
Atk attack (d6) | Ml 7 | XP 90
"""
ADVENTURES = tuple(
    Adventure(id, text, shared=" ".join(stamps(Adventure(text=text))))
    for id, text in (("first", _BARROW), ("saved", _SAVED))
)
_PREP = Prep(("first", "saved"))
_WRITTEN = {f"adventure:{each.id}": each for each in ADVENTURES}
_V2_BEFORE = STEPS[1].before | {
    "play": Play("a1", 7, Pad(foe="c3"), _V2_CARD, notes=2),
    "table": _V2_TABLE,
    "prep": _PREP,
    **_WRITTEN,
    "character:b2": _V2_NINJA,
    "draft": FLEX_DRAFT.replace(base_life=None, base_actions=4),
    "seat:c3": Seat("c3", "foe", _V2_OGRE, NOW, True),
    "seat:d4": Seat("d4", "retainer", _RETAINER, employer="a1", fights=True, full_share=True),
    "character:a1": _V2_HERO,
    "settings": Settings(sound=True, vibrate=True),
}
V2 = STATE.with_play(request=_PLAY.request.replace(by="a1")).replace(
    adventures=Roster(changed={each.id: each for each in ADVENTURES}),
    prep=_PREP,
    counters=STATE.counters.replace(note="The door was"),
)
V2_LOG = (*LOG, LogEntry(_step(NOW + 4), NOW + 3, 7, text="We *ran*.\nFar.", note=True))
V2_STEPS = (
    STEPS[0].replace(before=STEPS[0].before | {"draft": _V2_DRAFT}),
    STEPS[1].replace(left=Choices(Pad("save"), 16), before=_V2_BEFORE),
)
V2_UNDONE = (
    Undone(
        Step(_step(NOW + 2), "Hurt", {"seat:c3": _TABLE.seats[1]}),
        _step(NOW + 3),
    ),
)

_GEMS = Goods({"sp": 30}, items=(Find("garnets", 2, 5_000),))
_V3_SHARED = {
    "day": 41,
    "waited": 1,
    "stash": Goods({"gp": 5}),
    "receipts": (Receipt("kQ3zP b7Hn2", "a1", 2, 7),),
    "debts": (Debt("kQ3zP", _GEMS),),
    "set_aside": 4,
    "copying": Copying(True, True, 30),
    "changed": NOW,
    "dormant": (_BLESSED.replace(source="a1", casting="7", toll=1),),
}
_VENOM = Consequence(
    "Venom", "d6", ("acid",), "Prone", "d4", "Turn", 200, "STR", 2, "down", "a1", "7"
)
_SPIT = Special(
    "Spit",
    "It stings.",
    "DEX",
    12,
    _VENOM,
    True,
    (0,),
    18,
    True,
    True,
    True,
    3,
    True,
    (_LUCK,),
    "edge",
)
_BURN = Harm(5, ("weapon",), {"fire": 2})
_LANDED = Landing(
    "a1",
    1,
    False,
    False,
    (_BURN,),
    (_VENOM,),
    ("Ward",),
    True,
    "immune to fire: 3",
    "takes 3",
    Reversal(Hero(), Hero(wounds=3)),
)
_MONSTROUS = {
    "strikes": (Strike(ranged=True, sure=True, times="d4", opening=True, afresh=True),),
    "specials": (_SPIT,),
    "tags": ("Big",),
    "beast": True,
    "defences": (Effect("immune", needs=("fire",)),),
    "seared_by": ("acid",),
    "undead": True,
    "swarm": True,
    "incorporeal": True,
    "spent": {"0": 1},
    "since": 30,
}
_V3_OGRE = OGRE.replace(**_MONSTROUS, **_V3_SHARED)
_KNACK = Feature(
    "Knack",
    after="A limp",
    heals="self",
    attack=GrantedAttack("d4", ("light",), 4),
    terms=Terms(("expert",), "oswr/feat/tough", True, ("left",), True),
)
_EVERYTHING = Item(
    "Opal",
    two_handed="d8",
    ammunition="Bolts",
    worn_as="armour",
    ac=13,
    weight=2,
    most_dex=1,
    least_str=0,
    holds=2,
    price=50,
    silver=True,
    magic=True,
    burns="Oil",
    casts=spell("Cloudkill"),
    carries=_SPIT,
    poison=True,
)
_BREATH = _V2_TABLE.group.replace(
    hidden=True,
    id=_step(97),
    brings=_VENOM,
    after_hit=True,
    members=(Member("a1", landing=_LANDED),),
)
_ESSENCE = Essence(2, "Basilisk", 6, _SPIT, 6, True)
_WORK = Undertaking(
    3,
    "Forge",
    50,
    96,
    "STR",
    16,
    ("Edge",),
    _KNACK,
    spell("Web"),
    _ESSENCE,
    _GEMS,
    "a nail",
    9,
    True,
)
_AFFAIRS = HeroAffairs((_WORK,), (_ESSENCE,), (Deposit(31, 500),), (_WORK,), 4, _WORK, _SPIT, 50)
_V3_PREP = _PREP.replace(open="first")
_V3_BEFORE = {
    "adventure:first": ADVENTURES[0].replace(name="barrow", crlf=True, past="0a1b2c3d"),
    "character:a1": HERO.replace(
        dropped=(Level("Fighter", 7),),
        tithe=9,
        items=(_EVERYTHING,),
        lapsed=_KNACK,
        toll_unpaid=1,
        spells=(
            spell("Invisibility", after="A headache"),
            *map(spell, ("Death Spell", "Haste", "Resist Elements", "Raise Dead")),
        ),
        drained_levels=(Level(),),
        last_cast=spell("Web"),
        affairs=_AFFAIRS,
        ancestry=Ancestry("Gnome", "Gnomish", (_CHARM,), True, ("heavy",)),
        **_V3_SHARED,
    ),
    "character:b2": NINJA.replace(base_actions=3, attacks=(Attack(brings=_VENOM),), **_V3_SHARED),
    "draft": HeroDraft(own_ancestry=Ancestry("Gnome")),
    "play": Play(card=Card(effect=_BLESSED, threat=Threat(targets=3))),
    "seat:d4": Seat(
        "d4",
        "retainer",
        _RETAINER.replace(copper=50, unpaid=3, movement="Slow", **_MONSTROUS, **_V3_SHARED),
    ),
    "table": Table(
        clock=Clock(hidden=True, waited={"a1": 100}),
        fight=Fight(
            holding={"c3": "a1"},
            foe_attacks=FoeAttacks(blows=(_BLOW.replace(extras=(Extra(_VENOM, _BURN),)),)),
        ),
        by_game=(
            Expedition(
                3, journey=Journey(supped={"a1": 1}, fed={"b2": 1}, encounters="first/table/x")
            ),
        ),
        owed=(
            Owed(
                "97",
                "harm",
                "Breath",
                "a1",
                "Maëlle",
                (_BURN,),
                (_VENOM,),
                "9 to hit",
                _BREATH,
                2,
                15,
                True,
            ),
        ),
        pot=Pot(
            items=tuple(
                Stack(Find("Odd", gear=e))
                for e in (HeroGear(Item("Odd")), FlexGear(Attack(bonus=1), True))
            )
        ),
        lairs={"c3": "first/e5"},
        survivors=(Survivors("first/e5", (_V3_OGRE,)),),
    ),
}
CORRECTED = PARCEL.revised(()).revised((_SHARE.replace(goods=_GEMS),))
CORRECTED = CORRECTED.replace(recalls=(Recall("k2Tq9", PARCEL.revised(()).revisions),))
V3 = V2.replace(prep=_V3_PREP, draft=FLEX_DRAFT).with_part(f"parcel:{CORRECTED.id}", CORRECTED)
_FRIDAY = Table(
    "Friday",
    "oswr",
    (Seat("copy-e5", "copy", Hero(id="copy-e5", name="Pip 2"), marked="away", own_name="Pip"),),
    pot=Pot(halves={"copy-e5": 3}),
    id="f1",
    invited="77",
    begun=_step(NOW - 50),
    put_away=True,
    heir="copy-e5",
    day=41,
    reminders=(Reminder(44, "The new moon"),),
)
V3 = (
    V3.replace(
        players=Players({"b2": "f1"}),
        counters=V3.counters.replace(private=True, first="6a"),
    )
    .with_pad(recent=(13, 15))
    .with_part("campaign:f1", Campaign(_FRIDAY, Prep(pages=("p1",)), ("oswr-exceed",), 3))
    .with_part("page:p1", Page("p1", "Mother Sedge", "Keeps the *ferry*.", True, "0a1b2c3d"))
    .with_part("parcel:zGift", PARCEL.replace(id="zGift", home="f1", giver="b2", day=41))
)
V3_INVITATION = INVITATION.replace(id="6a", day=41)
V3_LOG = (
    *V2_LOG,
    LogEntry(_step(NOW + 5), NOW + 4, 3, text="Nave", tells="place", table="f1"),
    LogEntry(
        _step(NOW + 6), NOW + 5, 7, text="We hid.", note=True, private=True, amends=_step(NOW + 4)
    ),
)
V3_STEPS = (Step(_step(NOW - 1), "Back in town", _V3_BEFORE, None, ("", "f1")), *V2_STEPS)

# Each version's state, its steps to undo and to redo, its log, and the parcel in its link.
BY_VERSION = {
    1: (STATE, STEPS, (), LOG, None),
    2: (V2, V2_STEPS, V2_UNDONE, V2_LOG, PARCEL),
    3: (V3, V3_STEPS, V2_UNDONE, V3_LOG, CORRECTED),
}
LATEST, LATEST_STEPS, LATEST_UNDONE, LATEST_LOG, LATEST_PARCEL = BY_VERSION[max(BY_VERSION)]
