"""A party of four, and a dungeon for their first evening."""

from tableside.games.oswr.rules.adventurer import Level
from tableside.games.oswr.rules.classes import EXPERT, HALLOWED, MAGIC_USER, XP
from tableside.games.oswr.rules.creation import HeroDraft
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.sample import sample

DUNGEON = """\
# The Chandlery

For four heroes of level 3. Odile Marrow found that a candle can keep a voice, and made one to \
keep her own. It has been burning for a year, and it needs fuel.

## 1. Shop
> Odile the chandler has been dead a year, yet three mourners came here for candles, and never \
came home. The reeve will pay to have them back.
>
> Hundreds of candles hang in pairs, each with a name on a tag. One is lit. A stair goes down \
behind the counter, beside a door that smells of mutton.

The lit candle speaks to anyone who leans close: roll on [Whispers](#whispers). The ledger's \
last three orders are signed by the missing: Ansel, Brida and Old Wystan.

**Treasure:** 14 gp, 60 sp
**Exits:** 2, 3

## 2. Fat store
> Barrels, gnawed through. The floor shines, and something squeaks behind the staves.

The rats are gorged, and would rather be left alone: a thrown Supply buys a way past. Behind the \
barrels, their tunnel leads to room 5. It takes one crawler at a time.

**Foes:** 4 giant rats
**Exits:** 1, 5

## 3. Greased stair
> Stone steps go down into warm air. They gleam. A rope rail has been cut, and lies coiled at \
the top.

**Trap:** The tallow is fresh. Everyone who walks down slides into a rack of wick hooks: \
DC 12 DEX or 2d6 piercing damage. The rope, some sand or a torch's heat makes it safe. A fall is \
heard in room 4.

**Exits:** 1, 4

## 4. Dipping room
> Two vats bubble over low fires. Two tall, pale figures turn a wheel, which lowers a sleeping \
man by the heels, an inch at a time. Beyond them are an arch, and a ladder that \
hums.

The man is Ansel. He goes under in three rounds unless both tallow men are drawn off \
the wheel, or it is jammed. He wakes if slapped, and knows that they fear flame and obey a \
bell. Tipping a vat over takes a DC 12 STR check, and deals 2d6 fire damage to each of them. A \
swung torch deals 1d4 fire damage. The ladder leads to room 5, and the arch to room 6.

**Foes:** 2 tallow men
**Exits:** 3, 5, 6

## 5. Bee loft
> A shaft of daylight, and a hum that you feel in your teeth. A woman in black is sealed to the \
waist in honeycomb. She puts a finger to her lips.

This is Brida. Cutting her out in silence takes a Turn and a DC 12 DEX check. Smoke makes it \
certain. Noise wakes the hive. She saw Odile's key go into the font in room 6.

**Foes:** 2 bee clouds
**Treasure:** 3 jars of royal jelly (40 gp each)
**Exits:** 2, 4

## 6. Chapel
> Wax saints kneel in rows, all with the same old woman's face. A font brims with clear, hard \
wax. Something brass is sunk in it. To the left is an iron door. Ahead, a curtain glows.

A torch frees the key and a handbell in a Turn. A hammer is quicker, but wakes the two "saints" \
that have bones inside. Ringing the bell stops every tallow man for a round, once in each fight. \
The key opens room 7.

**Foes:** 2 skeletons
**Exits:** 4, 7, 8

## 7. Counting room
> This is the only cold room in the house. A long brass cone on a pole lies across a \
strongbox, with a note: "For when I am not myself."

Without the key, the lock takes a DC 16 DEX check. Odile's diary says that she dipped her own \
hair for a wick, that it will want other lives to burn, and that she is sorry. Whatever is \
taken goes in the pot, on Party, where it can be given out at once.

**Treasure:** 420 gp, silver candlestick (90 gp), The Snuffer, Potion of Healing
**Exits:** 6

## 8. The great candle
> A candle as thick as an oak fills the vault. High up, beneath the flame, an old woman's face \
turns to look at you. An old man stands at its foot, already wax to the chin.

Mother Wick is courteous, and frightened of the dark. She trades Old Wystan for anyone younger. \
Read her the diary, and a DC 12 CHA check brings Odile back for long enough to bow her flame \
to the Snuffer. Unwilling, she must be beaten down, and Gutter spatters everyone who is Near. Once \
she is out, Wystan's wax cracks like an eggshell, and the voices in the shop say thank you.

The reeve pays 100 gp for each mourner who is brought out alive: add it to the pot.

**Foes:** Mother Wick, 1 tallow man
**Treasure:** 260 gp, 4 amber beads (50 gp each)
**Exits:** 6

## Tallow man
HD 2 | AC 12 | HP 9 | Immune: poison | Regenerate 1
Atk fist (d6) | Ml 12
Fire stops its regeneration.
Clinging wax: on a hit, DC 8 STR or Restrained for 1 round.

## Bee cloud
HD 1 | AC 13 | HP 5 | Immune: piercing, slashing
Atk stings (d4) | Ml 8

## Mother Wick
HD 5 | AC 13 | HP 24 | Immune: fire, poison
Atk 2 tapers (d6 fire) | Ml 10
Gutter (1/day): DC 12 DEX or 2d6 fire, half on a save.

## The Snuffer
Mace +1, 400 gp. A brass cone on an ash pole. It puts out any ordinary flame at a touch.

## Wandering monsters
| d6 | |
|---|---|
| 1–2 | 1d4 giant rats, slick with grease |
| 3 | 1 tallow man, carrying a bucket |
| 4 | 1 bee cloud, far from home |
| 5 | No one comes, but every flame leans toward the great candle |
| 6 | A voice that one of the heroes has mourned asks them to come further in |

## Whispers
| d6 | |
|---|---|
| 1 | "Mind the stairs. She has them done every morning." |
| 2 | "The tall ones melt, and what melts can't mend." |
| 3 | "She kept a bell to call them to heel." |
| 4 | "The rats know a way round." |
| 5 | "She left something in the cold room, for this very day." |
| 6 | "Is it still raining? It was raining." |
"""


def _at_level_3(draft: HeroDraft, scores: tuple[int, ...], *rolled: int) -> Hero:
    hero = draft.replace(abilities=dict(zip(draft.abilities, scores, strict=True))).finished()
    later = (Level(draft.hero_class, each) for each in rolled)
    return hero.replace(levels=(*hero.levels, *later), xp=XP[2], boosts=1)


def party() -> list[Hero]:
    pip = HeroDraft(
        name="Pip",
        ancestry="Halfling",
        hero_class=EXPERT,
        background="Street Urchin",
        feats=(
            *("Backstab", "Hide in Shadows", "Pick Locks", "Trap Expert"),
            *("Sleight of Hand", "Silver Tongue", "Lucky", "Escape Artist"),
        ),
    )
    tama = HeroDraft(
        name="Tama",
        hero_class=HALLOWED,
        background="Gravedigger",
        feats=("Fearless", "Divine Sense"),
        spells=("Cure Light Wounds", "Bless", "Command", "Light"),
        spells_for=HALLOWED,
    )
    ilvane = HeroDraft(
        name="Ilvane",
        ancestry="Elf",
        hero_class=MAGIC_USER,
        background="Scribe",
        feats=("Ancient Lore",),
        spells=("Magic Missile", "Sleep", "Shield", "Web"),
        spells_for=MAGIC_USER,
    )
    return [
        sample(),
        _at_level_3(pip, (-1, 2, 1, 1, 0, 2), 4, 4),
        _at_level_3(tama, (1, 0, 0, 0, 2, 1), 4, 5),
        _at_level_3(ilvane, (-1, 1, 1, 2, 1, 0), 3, 3),
    ]
