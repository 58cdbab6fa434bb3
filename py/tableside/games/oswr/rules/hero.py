"""An Olde Swords Reign character: their features, numbers and rolls."""

from collections.abc import Iterator
from functools import cached_property, reduce
from typing import ClassVar, Self

from tableside.games.oswr.rules import belongings, consequences, numbers, weapons
from tableside.games.oswr.rules.adventurer import (
    DRAIN,
    MOST_FATIGUE,
    WILD_SHAPE,
    Adventurer,
    Attack,
)
from tableside.games.oswr.rules.bonuses import as_terms
from tableside.games.oswr.rules.classes import ABILITIES, CLASSES, DRUIDIC, EXPERT, HALLOWED
from tableside.games.oswr.rules.conditions import CONDITIONS, STATES
from tableside.games.oswr.rules.game import GENERAL_RULES, OSWR
from tableside.games.oswr.rules.gear import HeroGear, stowed
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.rules.shorthand import always, feature, setback
from tableside.games.oswr.rules.spell import SPELL, Spell, reach_of
from tableside.rules.derived import Derived
from tableside.rules.features import Effect, Feature
from tableside.rules.game import Game, House
from tableside.rules.goods import Find, Gear, Goods
from tableside.rules.harm import Consequence
from tableside.rules.money import added
from tableside.rules.record import Record, Refused
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Flat, Term

CLANKING = setback("Heavy armour", "check", "DEX", "to sneak").replace(kind="item")


class Hero(Adventurer):
    """The stored fields, joined to the rules that work numbers and rolls out from them."""

    tag: ClassVar[str] = "oswr"
    game: ClassVar[Game] = OSWR

    @cached_property
    def owned(self) -> tuple[Feature, ...]:
        held = (belongings.feature_of(item, place) for place, item in enumerate(self.items))
        return (*self.features, *held)

    def stored_feature(self, index: int) -> Feature:
        place = index - len(self.features)
        return self.features[index] if place < 0 else self.items[place].feature

    def with_feature(self, index: int, **changes: object) -> Self:
        if (place := index - len(self.features)) < 0:
            return super().with_feature(index, **changes)
        return self.with_item(place, feature=self.items[place].feature.replace(**changes))

    def new_effect(self, index: int) -> Effect:
        place = index - len(self.features)
        return Effect(kinds=("attack",)) if place >= 0 and self.items[place].weapon else Effect()

    def after_time(self, rounds: int, *events: str) -> Self:
        return super().after_time(rounds, *events)._minding(self)

    def free_of(self, name: str) -> Self:
        return super().free_of(name)._minding(self)

    def concentrating_on(self, name: str) -> Self:
        return super().concentrating_on(name)._tolled(self)

    def after_casting_returns(self, casting: str) -> Self:
        return super().after_casting_returns(casting)._tolled(self)

    def _tolled(self, before: Self) -> Self:
        """A spell's toll falls due as it ends, and goes back if a boost rescues the spell."""
        if self.ongoing is before.ongoing:
            return self
        old, new = (sum(e.toll for e in who.ongoing if e.kind != DRAIN) for who in (before, self))
        if old == new:
            return self
        total = max(0, self.fatigue + old - new + (self.toll_unpaid if new > old else 0))
        fatigue = min(MOST_FATIGUE, total)
        return self.replace(fatigue=fatigue, toll_unpaid=total - fatigue)

    def _minding(self, before: Self) -> Self:
        """Concentration ends with the spell that it was on, and a beast's form with its time."""
        hero = (self.replace(shape=None) if self.shape and not self.beast else self)._tolled(before)
        ended = {each.name for each in before.ongoing} - {each.name for each in self.ongoing}
        if self.concentrating in ended:
            owed = tuple(save for save in self.due if save != "concentration")
            return hero.replace(concentrating="", due=owed)
        return hero

    def after_editing(self, before: Self, path: str) -> Self:
        """What is typed may fill in another field, and what went by an old name takes the new."""
        holder, _, field = path.rpartition(".")
        kind, _, at = holder.partition(".")
        if (
            (kind, field) == ("items", "heals")
            and at.isdecimal()
            and not (item := self.items[int(at)]).verb
        ):
            return self.with_item(int(at), verb="Use" * bool(item.heals.strip()))
        if kind == "spells" and path.endswith(".boost.text"):
            return self._with_boost_read(int(at.partition(".")[0]))
        if kind == "spells" and field in ("name", "range"):
            return self._respelt(before.spells[int(at)], int(at))
        if field != "name" or len(self.attacks) != len(before.attacks):
            return self
        pairs = zip(before.attacks, self.attacks, strict=True)
        keys = {f"{n}:{old}": f"{n}:{new}" for old, new in pairs for n in ("attack", "damage")}
        return self.replace(overrides={keys.get(k, k): n for k, n in self.overrides.items()})

    def _respelt(self, old: Spell, place: int) -> Self:
        new = self.spells[place]
        if new.range != old.range:
            spell = new.replace(reaches=reach_of(new.range))
            return self.replace(spells=(*self.spells[:place], spell, *self.spells[place + 1 :]))
        chips = (
            each.replace(name=new.title)
            if each.name == old.title and each.kind in (SPELL, weapons.CONJURED)
            else each
            for each in self.ongoing
        )
        held = new.title if self.concentrating == old.title else self.concentrating
        return self.replace(ongoing=tuple(chips), concentrating=held)

    def _with_boost_read(self, place: int) -> Self:
        spell = self.spells[place].replace(boost=self.spells[place].boost.as_worded())
        return self.replace(spells=(*self.spells[:place], spell, *self.spells[place + 1 :]))

    def entries(self) -> Iterator[tuple[str, Record]]:
        yield from super().entries()
        yield from (("item", each) for each in self.items)
        yield from (("spell", each) for each in self.spells)
        yield "ancestry", self.ancestry

    def following(self, before: Self) -> Self:
        """Leave to act lapses with the need for it, and a spell with concentration on it."""
        if (held := self.concentrating_on(self.concentrating)) is not self:
            return held.following(before)
        if before.allowed and before.helpless in self.allowed and self.helpless != before.helpless:
            return self.replace(allowed=tuple(w for w in self.allowed if w != before.helpless))
        return self

    def all_features(self) -> Iterator[Feature]:
        yield from GENERAL_RULES
        yield from weapons.MANNERS
        yield from self.owned
        yield from self.inborn
        if self.fatigue:
            yield feature("Fatigue", "", always("bonus", "check save death", amount=-self.fatigue))
        quiet = any(
            each.change == "quiet armour" and not own.waits(each)
            for own in (*self.owned, *self.inborn, *self.ongoing)
            for each in own.effects
            if own.active or not own.lasting
        )
        if "heavy armour" in self.standing and not quiet:
            yield CLANKING

    @cached_property
    def max_life(self) -> Derived:
        return numbers.max_hp(self)

    @cached_property
    def ac(self) -> Derived:
        return numbers.armour_class(self)

    @cached_property
    def attacks(self) -> dict[str, Attack]:
        return weapons.attacks(self)

    def number(self, key: str, house: House) -> Derived:
        return numbers.named(self, key, house)

    def hit_dice_left(self) -> dict[int, int]:
        """For each size of Hit Die that the hero has, how many are unspent."""
        sizes = sorted({CLASSES[name].hit_die for name in self.classes}, reverse=True)
        return {
            sides: max(
                0,
                numbers.hit_dice(self, sides).value - self.dice_spent.get(f"d{sides}", 0),
            )
            for sides in sizes
        }

    def slots_left(self, caster: str, tier: int) -> int:
        slots = numbers.spell_slots(self, caster, tier)
        return max(0, slots.value - self.slots_spent.get(slots.key, 0))

    def term_named(self, name: str) -> Term | None:
        if name.upper() == "PB":
            return Flat("PB", self.pb, "pb")
        known = {**{each: each for each in ABILITIES}, "LEVEL": "level"}.get(name.upper())
        return Flat(known, self.scale(known)) if known else None

    def boost_die(self) -> Dice:
        if EXPERT in self.classes:
            return Dice("Boost", 2, 6, "boost", keep=1)
        return super().boost_die()

    def begin(self, kind: str, subject: str, manner: frozenset[str]) -> Roll:
        if kind == "attack":
            return weapons.attack_roll(self, subject, manner)
        if kind == "damage":
            return weapons.damage_roll(self, subject, manner)
        if kind == "death":
            return consequences.DEATH_ROLL
        d20 = Dice("", 1, 20, "d20")
        if kind == "save":
            bonus = as_terms(numbers.save(self, subject))
            tags = ("d20", "save", "automatic pb")
            return Roll(f"{subject} save", (d20, *bonus), tags=tags, ability=subject)
        title = "First contact" if kind == "initiative" else f"{subject} {kind}"
        terms = (d20, Flat(subject, self.score(subject)))
        return Roll(title, terms, tags=("d20", "check", kind), ability=subject)

    def after_spending(self, pool: str, price: int) -> Self:
        if pool == "hit die":
            return self.after_spending_dice(self.biggest_hit_dice(price))
        return super().after_spending(pool, price)

    def after_regaining(self, pool: str, price: int) -> Self:
        if pool != "hit die":
            return super().after_regaining(pool, price)
        # The biggest are spent first, so the smallest were spent last.
        spent = dict(self.dice_spent)
        for size in (f"d{sides}" for sides in reversed(self.hit_dice_left())):
            if back := min(price, spent.get(size, 0)):
                spent[size] -= back
                price -= back
        return self.replace(dice_spent=spent)

    def biggest_hit_dice(self, count: int) -> list[int]:
        dice = [sides for sides, left in self.hit_dice_left().items() for _ in range(left)]
        if len(dice) < count:
            raise Refused(f"That takes {count} of {self.title}’s Hit Dice: {len(dice)} left.")
        return dice[:count]

    def after_spending_dice(self, dice: list[int]) -> Self:
        spent, left = dict(self.dice_spent), self.hit_dice_left()
        for sides in set(dice):
            if dice.count(sides) > left.get(sides, 0):
                raise Refused(f"{self.title} has {left.get(sides, 0)} d{sides} Hit Dice left.")
            spent[f"d{sides}"] = spent.get(f"d{sides}", 0) + dice.count(sides)
        return self.replace(dice_spent=spent)

    def after_roll(self, roll: Roll, before: Roll | None, house: House) -> tuple[Self, list[str]]:
        return consequences.settled(self, roll, before, house)

    def at_new_session(self, house: House) -> Self:
        fresh = super().at_new_session(house)
        return fresh.replace(boosts=numbers.starting_pool(fresh, house).value)

    def out_of_combat(self) -> Self:
        return super().out_of_combat().replace(turning_failed=False)

    def receiving(self, goods: Goods) -> Self:
        from tableside.games.oswr.readers.item_names import item_named  # Play starts without it.

        found = (
            (e.gear.item if isinstance(e.gear, HeroGear) else item_named(e.name)).replace(
                name=e.name, count=e.count, price=e.price
            )
            for e in goods.items
        )
        hero = self.replace(xp=self.xp + goods.xp, items=reduce(stowed, found, self.items))
        return hero.replace(boosts=self.boosts + goods.boosts, **added(self.purse, goods.coins))

    def giving_up(self, goods: Goods) -> tuple[Self, Goods]:
        hero, short = super().giving_up(goods)
        left, xp = MONEY.after_paying(self.purse, goods.coins), min(self.xp, goods.xp)
        lacking = MONEY.change_for(max(0, MONEY.worth(goods.coins) - MONEY.worth(self.purse)))
        hero = hero.replace(xp=self.xp - xp, **left or dict.fromkeys(self.purse, 0))
        return hero, short.replace(coins=added({}, lacking), xp=goods.xp - xp)

    def without(self, find: Find) -> tuple[Self, int]:
        """Of two with one name, it is the very one that goes, if it is still as it was."""
        kept, left, gear = [], find.count, find.gear
        exact = any(each == gear for each, _ in self.belongings)
        for own in reversed(self.items):
            same = (own.name, own.price) == (find.name, find.price)
            same = same and (not exact or HeroGear(own.replace(count=1, ready=False)) == gear)
            left -= (taken := min(own.count, left) * same)
            if not taken or taken < own.count:
                kept.append(own.replace(count=own.count - taken))
        return self.replace(items=tuple(reversed(kept))), find.count - left

    @property
    def belongings(self) -> list[tuple[Gear, int]]:
        return [(HeroGear(e.replace(count=1, ready=False)), e.count) for e in self.items if e.count]

    @property
    def pious(self) -> bool:
        return HALLOWED in self.classes or DRUIDIC in self.classes

    def _tithe_on(self, goods: Goods) -> int:
        return MONEY.worth(goods.coins) // MONEY.unit // 10 if self.pious else 0

    def about_share(self, goods: Goods) -> str:
        return f"A tithe of {tithe:,} gp is owed on it" if (tithe := self._tithe_on(goods)) else ""

    def after_share(self, had: Goods, goods: Goods) -> tuple[Self, list[str]]:
        more = self._tithe_on(goods) - self._tithe_on(had)
        line = f"A tithe of {abs(more):,} gp is {'no longer ' * (more < 0)}owed on it"
        return self.tithed(more), [line] * bool(more)

    def tithed(self, more: int) -> Self:
        return self.replace(tithe=self.tithe + more)

    def owing(self, save: str) -> Self:
        return self.replace(due=(*self.due[-499:], save))

    def with_life(self, life: int) -> Self:
        hero = super().with_life(life)
        if hero.life == 0:
            hero = hero.free_of(WILD_SHAPE) if hero.beast else hero
            return hero.concentrating_on("").replace(due=(), fate="" if self.life else self.fate)
        return hero.replace(fate="").owing("fatigue") if self.life == 0 else hero

    def hurt(self, amount: int) -> Self:
        if beast := self.beast:
            excess = amount - self.vitals[0]
            hero = self.replace(
                shape=beast.replace(wounds=min(self.vitals[1], beast.wounds + amount))
            )
            if excess > 0:
                return hero.free_of(WILD_SHAPE).hurt(excess)
            hero = hero if excess else hero.free_of(WILD_SHAPE)
        else:
            hero = super().hurt(amount)
        return hero.owing("concentration") if amount and hero.concentrating else hero

    def healed(self, amount: int) -> Self:
        if beast := self.beast:
            wounds = min(self.vitals[1], max(0, beast.wounds - amount))
            return self.replace(shape=beast.replace(wounds=wounds))
        return super().healed(amount)

    def life_change(self, after: Self) -> str:
        if (beast := self.beast) and not after.beast:
            own = f"{self.life} → {after.life}" if self.life != after.life else self.life
            return f"{beast.name}’s HP {beast.life} → 0, the shape is lost: HP {own}"
        return super().life_change(after)

    def condition_named(self, name: str) -> Feature:
        return CONDITIONS.get(name) or STATES.get(name) or super().condition_named(name)

    def felled(self, *, dead: bool) -> Self:
        return self.with_life(0).replace(fate="dead") if dead else self.with_life(0)

    def drained(self, brings: Consequence) -> Self:
        """Whoever loses their last level, or has an ability brought to −5, is dead."""
        from tableside.games.oswr.rules import drains  # Play starts without it.

        if brings.drains == "level":
            return drains.without_levels(self, brings.amount)
        if brings.drains in ABILITIES:
            return drains.sapped(self, brings.drains, brings.amount, brings.rounds)
        return super().drained(brings)
