"""Two characters, and a short job for their first evening."""

from tableside.games.flex.rules.attacks import Attack
from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.sample import sample
from tableside.games.flex.rules.skills import skill
from tableside.rules.features import Feature

JOB = """\
# The Night Ferry

A magistrate is crossing the lake with the ledger that would hang him. It must be ashore, and in \
your hands, before the ferry docks at dawn.

## 1. Stern
> Fog, a wet rope, and the slow knock of the rudder. One lantern swings above you.

Climbing aboard unheard is Target 12 PA. The guard is cold and underpaid, and would talk: roll on \
[Gossip](#gossip).

**Foes:** 1 ferry guard
**Exits:** 2, 3

## 2. Hold
> Rice sacks, a caged crane, and a clerk who is tied to a post.

The clerk copied the ledger, and knows that the real one is in the tea chest. The crane shrieks \
at anyone who fails Target 10 MA, which brings the guards.

**Foes:** 2 ferry guards
**Exits:** 1, 3

## 3. Cabin
> A man sleeps with a book under his arm. A woman sits by the tea chest, with a sword across her \
knees and her eyes open.

The book is a decoy. Captain Oru has not been paid either, but she gave her word. Proof of what \
the ledger holds turns her, on Target 12 MS.

**Foes:** Captain Oru
**Treasure:** the ledger, Oru's blade
**Exits:** 1, 2

## Ferry guard
Life 8 | AP 2 | PS d8 | PA d6 | MS d6 | MA d6
Atk boathook (d6, PS)

## Captain Oru
Life 18 | AP 3 | PS d8 | PA d12 | MS d8 | MA d8
Skills: Watchful (MA +2)
Atk long blade (d8, PA +1)

## Oru's blade
Weapon, d8, PA +1. It is older than the town.

## Gossip
| d4 | |
|---|---|
| 1 | "He never lets go of that book, but he never opens it." |
| 2 | "Don't wake the bird." |
| 3 | "The captain hasn't slept in three days." |
| 4 | "We took on a clerk, and I haven't seen him since." |
"""


def party() -> list[FlexCharacter]:
    goro = FlexCharacter(
        name="Goro",
        concept="Wrestler",
        stats={"PS": 12, "PA": 8, "MS": 10, "MA": 6},
        boosts=6,
        features=(skill("Grappling", "PS", 4), skill("Staring down", "MS", 3)),
        attacks=(Attack(Feature("Oar", "equipment", dice="d8"), "PS", bonus=1),),
    )
    return [sample(), goro]
