"""One phone on which every kind of stored record appears, with every field set somewhere.

The samples of each format version hold these values. A later version changes them here only as
its migration would, and sets its new fields in `LATEST`.
"""

from tableside.play.aftermath import Landing, Threat
from tableside.play.arrivals import Invitation
from tableside.play.choices import Choices
from tableside.play.encounter import Blow, Fight, Volley
from tableside.play.engine import Step, Undone
from tableside.play.expedition import Clock, Find, Journey, Pot
from tableside.play.log import Entry
from tableside.play.prep import Prep, Room
from tableside.play.roster import Roster
from tableside.play.state import (
    Card,
    Group,
    Marks,
    Member,
    Pad,
    Play,
    Request,
    Rival,
    Seat,
    Settings,
    State,
    Table,
    Wanted,
)
from tableside.rules.character import Favourite
from tableside.rules.features import Effect, Feature
from tableside.rules.flex.attacks import Attack
from tableside.rules.flex.character import Deficiency, FlexCharacter
from tableside.rules.flex.creation import FlexDraft
from tableside.rules.oswr.adventurer import Beast
from tableside.rules.oswr.creation import HeroDraft
from tableside.rules.oswr.gear import Item
from tableside.rules.oswr.hero import Hero, Level, Spell
from tableside.rules.oswr.monster import Monster, Strike
from tableside.rules.oswr.retainer import Retainer
from tableside.rules.oswr.workings import Boost, Working
from tableside.rules.resolver import Setup
from tableside.rules.roll import Band, Bands, Meet, Oppose, Roll, Under
from tableside.rules.shares import Share, Spoils
from tableside.rules.terms import Calc, Dice, Flat
from tableside.rules.timer import Timer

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
    features=(Feature("Tough", book=True), _CHARM),
    ancestry="Halfling",
    levels=(Level(), Level("Magic-User", 3), Level("Magic-User")),
    abilities={"STR": 1, "DEX": 3, "CON": -1, "INT": 2, "WIS": 0, "CHA": -4},
    background="Hermit",
    languages="Common, Goblin",
    down_the_line=True,
    xp=4_600,
    fatigue=2,
    conditions=("Poisoned",),
    fate="stable",
    due=("fatigue",),
    dice_spent={"d4": 1},
    items=(Item("Arrows", 17), Item("Thorn", 1, "Shortsword", True, 1, "d8", 2)),
    gp=25,
    sp=7,
    cp=3,
    spells=(Spell("Web", 2, False, True, "2d4", "Burns easily.", "Magic-User"),),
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
    strikes=(Strike("Club", "d10"),),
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
FLEX_DRAFT = FlexDraft(1, "Juno", "Pilot", {"PS": 8, "PA": 6, "MS": 12, "MA": 10}, 18, 4)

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
    stake="turn",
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
    Marks(_step(NOW + 2), NOW + 1, NOW - 86_400),
)
STEPS = (
    Step(_step(NOW), "Added Noor", {"character:b2": None, "draft": FLEX_DRAFT}),
    Step(_step(NOW + 1), "Took 5", {"character:a1": HERO.replace(wounds=0), "play": Play("a1", 7)}),
)
LOG = (
    Entry(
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
    Entry(_step(NOW + 2), NOW + 1, 7, text="Undid: PA roll", undoes=_step(NOW - 9)),
    Entry(_step(NOW + 3), NOW + 2, 7, "Ogre", "Club, hidden", roll=_step(80, 2), secret="Club: 19"),
)
INVITATION = Invitation("oswr", "Thursday", ("oswr-exceed", "oswr-full-pool"))

_BLESSED = _CHARM.replace(name="Bless", kind="spell", timer=Timer(100, ("rest",), 3))
_LATEST_SHARED = {"emblem": "moon", "colour": "sky", "passing": (_BLESSED,), "received": (7, 9)}
_LATEST_OGRE = OGRE.replace(
    ac=None,
    ac_note="as its armour",
    strikes=(Strike("Club", "d10", 2, "knocks down", True),),
    entry="Hydra",
    form="7 HD",
    regenerates=2,
    **_LATEST_SHARED,
)
_WORKING = Working(
    *("It bites.", "Near", "A while", "PB", "round", True, True, True, "PB d4", "damage", "acid"),
    *(True, True, "DEX", True, "Prone", (_LUCK,)),
    Boost("+1d4", "1d4", "1", (_LUCK,), True, True, True),
    *("d4", True, True, "poison"),
)
_LATEST_HERO = HERO.replace(
    spells=(Spell("Acid Leech", working=_WORKING),),
    shape=Beast("Wolf", 2, 8, 3, (Strike("Bite", "d6"),)),
    pp=4,
    items=(Item("Tonic", extra="d4", heals="d6", used_up=True, feature=_CHARM),),
    **_LATEST_SHARED,
)
_LATEST_NINJA = NINJA.replace(
    base_life=None,
    level=3,
    attacks=(Attack(Feature("Dart", "power", dice="d4", uses=2), "PA", "Climbing", 1, 2),),
    deficiencies=(Deficiency("Dazed", timer=Timer(3)),),
    defended=True,
    paid_for="Dart",
    **_LATEST_SHARED,
)
_LATEST_DRAFT = HERO_DRAFT.replace(
    choices={"Weapon Specialization": "Mace"},
    bought=("Mace",),
    spells=("Sleep",),
    spells_for="Magic-User",
)
_LATEST_CARD = Card(
    about="Web",
    dice="2d6",
    boosted=1,
    caption="Tier 2",
    victim="c3",
    threat=Threat("DEX", 13, True, "Restrained", True),
    landed=(Landing("a1", 4, True, True),),
)
_BLOW = Blow("c3", "Ogre", "a1", _ATTACK, Roll("Club damage", _TWO_D6))
_VOLLEY = Volley(_step(95), (_BLOW,), (Landing("a1", 9),), True, True, True)
_RETAINER = Retainer(
    **{name: getattr(_LATEST_OGRE, name) for name in Monster.field_types} | {"id": "d4"},
    **{"wage": 5, "loyalty": -1, "gold": 40, "xp_earned": 60},
)
_JOURNEY = Journey(3, 2, "Swamp", "Poor", "Hunt", "a1", True, True, 2, 1, 1, 15)
_CLOCK = Clock(
    *(7, 1, "An encounter", ("Goblin ×3",), 6, ("rest",), (_BLESSED.replace(name="Torch"),)),
    *("d4 goblins", (3,), True, _JOURNEY),
)
SPOILS = Spoils(_step(96), "oswr", "Thursday", (Share("a1", "Maëlle", 91, 124, 1, ("Rope",), 9),))
_LATEST_TABLE = Table(
    group=Group(
        "save",
        "DEX",
        16,
        True,
        (Member("a1"),),
        "contact",
        "Breath",
        12,
        True,
        "fatigue",
        "It burns.",
    ),
    run=True,
    tab="fight",
    fight=Fight(
        2, "foes", "Crypt", {"contact": "Nobody"}, {"c3": "a1"}, {"c3": 1}, "c3", ("First blood",)
    ).replace(volley=_VOLLEY),
    clock=_CLOCK,
    pot=Pot(412, 3, 150, (Find("Rope", "a1"),), {"a1": 1}, 2),
    spoils=SPOILS,
    room="e5",
    visited=("e5",),
    looted=("e5",),
)
_ROOM = Room("e5", "Crypt", "DC 12 WIS\nfinds <2d6> gp", "2 ghouls", "A pit, d6", 412, "Rope\nKey")
_PREP = Prep((Monster(name="Warden", hd=3),), "The Barrow", (_ROOM,), "d4 goblins\nogre")
_LATEST_BEFORE = STEPS[1].before | {
    "play": Play("a1", 7, Pad(foe="c3"), _LATEST_CARD, notes=2),
    "table": _LATEST_TABLE,
    "prep": _PREP,
    "character:b2": _LATEST_NINJA,
    "draft": FLEX_DRAFT.replace(base_life=None, base_actions=4),
    "seat:c3": Seat("c3", "foe", _LATEST_OGRE, NOW, True),
    "seat:d4": Seat("d4", "retainer", _RETAINER, employer="a1", fights=True, full_share=True),
    "character:a1": _LATEST_HERO,
    "settings": Settings(sound=True, vibrate=True),
}
LATEST = STATE.with_play(request=_PLAY.request.replace(by="a1")).replace(
    prep=_PREP, marks=STATE.marks.replace(note="The door was")
)
LATEST_LOG = (*LOG, Entry(_step(NOW + 4), NOW + 3, 7, text="We *ran*.\nFar.", note=True))
LATEST_STEPS = (
    STEPS[0].replace(before=STEPS[0].before | {"draft": _LATEST_DRAFT}),
    STEPS[1].replace(left=Choices(Pad("save"), 16), before=_LATEST_BEFORE),
)
LATEST_UNDONE = (
    Undone(
        Step(_step(NOW + 2), "Hurt", {"seat:c3": _TABLE.seats[1]}),
        _step(NOW + 3),
    ),
)
