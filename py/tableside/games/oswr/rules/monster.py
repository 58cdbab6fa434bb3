"""A monster: in a pack, at the table as a foe, or as the shape that a druid takes."""

from functools import cached_property
from typing import Annotated, ClassVar, Self

from tableside.games.oswr.rules.conditions import HELPLESS, INFLICTED, SEARED, STATES
from tableside.games.oswr.rules.game import GENERAL_RULES, OSWR
from tableside.games.oswr.rules.strikes import MOST_STRIKES, Special, Strike
from tableside.rules.character import Character
from tableside.rules.derived import Derived
from tableside.rules.features import Effect, Feature, Words
from tableside.rules.game import Game, House
from tableside.rules.harm import retyped, typed
from tableside.rules.record import (
    Amount,
    Between,
    Count,
    EntryId,
    Length,
    Name,
    Refused,
)
from tableside.rules.roll import FAILURE, SUCCESS, Band, Bands, Roll, Under
from tableside.rules.terms import Dice, Flat, doubled
from tableside.rules.timer import DAY, ROUND

FEARLESS = 12
_REACTIONS = Bands(
    (
        Band(2, "Hostile", FAILURE),
        Band(3, "Unfriendly", FAILURE),
        Band(6, "Uncertain"),
        Band(9, "Friendly", SUCCESS),
        Band(12, "Helpful", SUCCESS),
    )
)
_RULES = tuple(rule for rule in GENERAL_RULES if rule.name != "PB")
_TWO_D6 = (Dice("", 2, 6, "main"),)


HELD = "held "


def dc_for(hd: int) -> int:
    return min(20, 8 + 4 * (max(0, hd - 1) // 4))


def guard(change: str, needs: str, cue: str = "") -> Effect:
    return Effect(change, needs=tuple(needs.split()), cue=cue)


_NATURES = {
    "undead": [
        guard("immune", kind, f"undead, immune to {kind}")
        for kind in ("poison", "charm", "sleep", "fear")
    ],
    "swarm": [guard("resist", "!area", "a swarm takes half")],
    "incorporeal": [guard("immune", "!magic !silver", "incorporeal, hurt only by magic or silver")],
}


class Monster(Character):
    """`hd` is 0 for half a Hit Die. `ac_note` stands for an AC that is not a number.

    The book lists several `form`s under some `heading`s. Wild Shape can take a natural `beast`.
    `tags` are words that change no number. It `regenerates` until it is `seared_by` some harm.
    It has `spent` uses of its specials, by place, `since` so many rounds ago.
    """

    tag: ClassVar[str] = "oswr-monster"
    personal: ClassVar[tuple[str, ...]] = ("id", "wounds", "ongoing", "spent", "since")
    game: ClassVar[Game] = OSWR
    stopped_by: ClassVar[tuple[str, ...]] = (*Character.stopped_by, *HELPLESS)

    hd: Annotated[int, Between(0, 99)] = 1
    ac: Annotated[int, Between(0, 99)] | None = 12
    hp: Annotated[int, Between(1, 9_999)] | None = None
    morale: Annotated[int, Between(2, 12)] = 7
    strikes: Annotated[tuple[Strike, ...], Length(MOST_STRIKES)] = (Strike(damage="d6"),)
    ac_note: Name = ""
    regenerates: Count = 0
    movement: Name = ""
    tags: Words = ()
    specials: Annotated[tuple[Special, ...], Length(20)] = ()
    defences: Annotated[tuple[Effect, ...], Length(20)] = ()
    seared_by: Words = ()
    undead: bool = False
    swarm: bool = False
    incorporeal: bool = False
    spent: Annotated[dict[str, Count], Length(20)] = {}
    since: Amount = 0
    beast: bool = False
    heading: Name = ""
    form: Name = ""
    entry: EntryId = ""

    @property
    def summary(self) -> str:
        ac = (self.ac_note or "?") if self.ac is None else self.ac
        return f"HD {self.hd or '½'} · AC {ac} · Ml {self.morale}"

    @cached_property
    def max_life(self) -> Derived:
        part = ("Stat line", self.hp) if self.hp else ("4 for each HD", self.hd * 4 or 2)
        return self.derive("hp", "Maximum HP", [part], least=1)

    @property
    def save_bonus(self) -> int:
        """Half its HD, rounded up: the one fraction in the game that is."""
        return max(1, (self.hd + 1) // 2)

    @property
    def strong_save_bonus(self) -> int:
        """Its HD, but never less than its ordinary save."""
        return max(self.hd, self.save_bonus)

    @property
    def xp(self) -> int:
        return self.hd**2 * 10 or 5

    def all_features(self) -> tuple[Feature, ...]:
        own = (
            Feature(each.title, "special", effects=each.effects)
            for each in self.specials
            if each.effects
        )
        return (*_RULES, *own)

    @property
    def natures(self) -> list[str]:
        return [name for name in _NATURES if getattr(self, name)]

    @cached_property
    def guards(self) -> tuple[tuple[str, Effect], ...]:
        own = (*self.defences, *(each for name in self.natures for each in _NATURES[name]))
        put_on = (each for feature in self.ongoing for each in self.guards_of(feature))
        return (*(("", each) for each in own), *put_on)

    @property
    def minds(self) -> frozenset[str]:
        return frozenset(
            self.seared_by if self.regenerates and SEARED not in self.conditions else ()
        )

    def after_harm(self, kinds: frozenset[str]) -> Self:
        return self.under(INFLICTED[SEARED]) if kinds & self.minds else self

    def condition_named(self, name: str) -> Feature:
        return INFLICTED.get(name) or STATES.get(name) or super().condition_named(name)

    def _pool(self, place: int) -> int:
        return self._pool(place - 1) if place and self.specials[place].shares else place

    def uses_left(self, place: int) -> int | None:
        """None if a special has no limit."""
        pool = self._pool(place)
        uses = self.specials[pool].uses
        return max(0, uses - self.spent.get(str(pool), 0)) if uses else None

    def after_using(self, place: int) -> Self:
        if (left := self.uses_left(place)) == 0:
            raise Refused(f"{self.title} has no uses of {self.specials[place].title} left today.")
        pool = str(self._pool(place))
        return (
            self.replace(spent=self.spent | {pool: self.spent.get(pool, 0) + 1}) if left else self
        )

    def refreshed(self, *when: str) -> Self:
        return self.replace(spent={}, since=0) if "day" in when and self.spent else self

    def after_time(self, rounds: int, *events: str) -> Self:
        later = super().after_time(rounds, *events)
        if not (self.spent and rounds):
            return later
        since = self.since + rounds
        return later.refreshed("day") if since >= DAY else later.replace(since=since)

    def begin(self, kind: str, subject: str, manner: frozenset[str]) -> Roll:
        d20 = Dice("", 1, 20, "d20")
        if kind == "morale":
            return Roll("Morale", _TWO_D6, Under(self.morale, "Ml", "Holds", "Breaks"))
        if kind == "reaction":
            return Roll("Reaction", _TWO_D6, _REACTIONS)
        if kind == "attack":
            return self._attack(subject, manner)
        if kind == "damage":
            return self._damage(subject, manner)
        # The book has no abilities for monsters, so any check uses the save bonus.
        bonus = {"excellent": Flat("HD", self.strong_save_bonus), "terrible": Flat("Terrible", 0)}
        term = bonus.get(subject, Flat("Half HD", self.save_bonus))
        return Roll(kind.capitalize(), (d20, term), tags=("d20", kind, *sorted(manner)))

    def _strike(self, subject: str) -> Strike:
        """The one in a place or, after `HELD`, what the special in that place does each round."""
        if not subject.startswith(HELD):
            return self.strikes[int(subject)]
        special = self.specials[int(subject.removeprefix(HELD))]
        return Strike(special.title, special.brings.dice, kinds=special.brings.kinds, sure=True)

    def _attack(self, subject: str, manner: frozenset[str]) -> Roll:
        strike = self._strike(subject)
        tags = ("attack", "ranged" if strike.ranged else "melee", *sorted(manner))
        if strike.sure:
            return Roll(
                strike.name,
                (Flat("Always hits", 0),),
                tags=(*tags, "sure"),
                forced=SUCCESS,
                subject=subject,
            )
        terms = Dice("", 1, 20, "d20"), Flat("HD", self.hd)
        return Roll(strike.name, terms, tags=("d20", *tags), subject=subject)

    def _damage(self, subject: str, manner: frozenset[str]) -> Roll:
        strike, critical = self._strike(subject), "critical" in manner
        if not strike.damage.strip():
            raise Refused(f"{strike.name} has no damage dice.")
        terms, types = typed(strike.damage)
        kinds = retyped(("weapon", *strike.kinds), types)
        return Roll(
            f"{strike.name} {'critical ' if critical else ''}damage",
            tuple(doubled(term) if critical else term for term in terms),
            tags=("damage", *kinds, *sorted(manner - {"critical"})),
            floor=0,
        )

    @cached_property
    def group_key(self) -> tuple[object, ...]:
        return (
            *super().group_key,
            self.hd,
            self.ac,
            self.morale,
            *(
                each.remembered("repr", each.__repr__)
                for each in (*self.strikes, *self.specials, *self.defences)
            ),
            *self.natures,
            self.regenerates,
        )

    @property
    def worth(self) -> int:
        return self.xp

    def at_new_round(self) -> Self:
        mends = self.regenerates and self.life and self.wounds and SEARED not in self.conditions
        return (self.healed(self.regenerates) if mends else self).after_time(ROUND)

    @property
    def routines(self) -> list[list[int]]:
        """The places of its strikes, in the sets of which it makes one a round."""
        routines: list[list[int]] = [[]]
        for place, strike in enumerate(self.strikes):
            if place and strike.alternative and strike.afresh:
                routines.append([])
            routines[-1].append(place)
        return routines

    def routine(self, chosen: int | None = None) -> list[int]:
        """The places of a round's attacks. A `chosen` alternative replaces the one before it."""
        routines, places = self.routines, list[int]()
        for place in next((each for each in routines if chosen in each), routines[0]):
            if not (self.strikes[place].alternative and places):
                places.append(place)
            elif place == chosen:
                places[-1] = place
        return places

    @property
    def attack_choices(self) -> dict[int, str]:
        """The places that the Referee can choose among, each with its name."""
        choices, routines = dict[int, str](), self.routines
        for first, *others in filter(None, routines):
            for place in others:
                if self.strikes[place].alternative:
                    choices |= {n: self.strikes[n].name for n in (place - 1, place)}
            if len(routines) > 1:
                choices[first] = " + ".join(self.strikes[n].name for n in self.routine(first))
        return dict(sorted(choices.items()))

    def at_new_session(self, house: House) -> "Monster":
        return self
