"""Making a first-level hero, by choice or by chance."""

from bisect import bisect_right
from random import Random
from typing import Annotated, ClassVar

from tableside.games.oswr.book import kits
from tableside.games.oswr.book.ancestries import ANCESTRIES
from tableside.games.oswr.book.backgrounds import BACKGROUNDS
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.book.goods import GOODS
from tableside.games.oswr.book.hindrances import HINDRANCES
from tableside.games.oswr.book.items import bundle, with_shot
from tableside.games.oswr.rules import legality
from tableside.games.oswr.rules.adventurer import ClassName, Level, Score
from tableside.games.oswr.rules.classes import (
    ABILITIES,
    CLASSES,
    DRUIDIC,
    FIGHTER,
    HALLOWED,
    MAGIC_USER,
    Ancestry,
)
from tableside.games.oswr.rules.gear import stowed
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.rules.spellcasting import spell_list
from tableside.rules.draft import Draft
from tableside.rules.features import Feature
from tableside.rules.record import LIST, Count, Keys, Name, OneOf

_OPENINGS = (
    "Al",
    "Bran",
    "Cor",
    "Ed",
    "Fen",
    "Gwen",
    "Hal",
    "Is",
    "Mar",
    "Os",
    "Ro",
    "Tam",
    "Wil",
)
_ENDINGS = (
    "a",
    "dric",
    "eth",
    "ith",
    "kin",
    "mund",
    "olde",
    "ric",
    "wen",
    "wyn",
    "ard",
    "ys",
)

READ_MAGIC = "Read Magic"
_SUGGESTED = {
    MAGIC_USER: ("Magic Missile", "Sleep", "Shield", "Charm Person", "Light", "Detect Magic"),
    HALLOWED: (
        *("Cure Light Wounds", "Bless", "Command"),
        *("Protection from Evil", "Light", "Remove Fear"),
    ),
    DRUIDIC: (
        *("Cure Light Wounds", "Entangle", "Shillelagh"),
        *("Faerie Fire", "Animal Friendship", "Detect Magic"),
    ),
}


def modifier(three_d6: int) -> int:
    return bisect_right((4, 6, 8, 10, 12, 14, 16, 18), three_d6) - 4


def with_choice(hero: Hero, feat: Feature, choice: str = "") -> Feature:
    """If no one has been asked a feat's `choice`, it takes a sensible one."""
    options, taken = feat.terms.choices, {own.choice for own in legality.copies(hero, feat)}
    carried = [item.style for item in hero.items if item.style in options]
    usual = next((each for each in (*carried, *options) if each not in taken), "")
    return feat.replace(choice=choice or usual)


class HeroDraft(Draft):
    """`abilities` are as rolled or typed, before the class and Human bonuses.

    `choices` answers the feats that ask something. `bought` is paid for from the starting gold.
    `spells` were ticked `spells_for` a class; any other class has the suggested ones.
    """

    tag: ClassVar[str] = "oswr"

    method: Annotated[str, OneOf("typed", "standard", "down the line")] = "typed"
    abilities: Annotated[dict[str, Score], Keys(*ABILITIES)] = dict.fromkeys(ABILITIES, 0)
    ancestry: Annotated[str, OneOf(*ANCESTRIES)] = "Human"
    human_bonus: Annotated[str, OneOf(*ABILITIES)] = "CON"
    hero_class: ClassName = FIGHTER
    background: Name = ""
    hindrance: Annotated[str, OneOf("", *HINDRANCES)] = ""
    feats: Annotated[tuple[Annotated[str, OneOf(*FEATS)], ...], LIST] = ()
    kit: Name = ""
    picks: Annotated[dict[str, Name], LIST] = {}
    gold: Count = 0
    choices: Annotated[dict[str, Name], LIST] = {}
    bought: Annotated[tuple[Name, ...], LIST] = ()
    spells: Annotated[tuple[Name, ...], LIST] = ()
    spells_for: Annotated[str, OneOf("", *CLASSES)] = ""
    own_ancestry: Ancestry | None = None

    @property
    def people(self) -> Ancestry:
        return self.own_ancestry or ANCESTRIES[self.ancestry]

    @property
    def scores(self) -> dict[str, int]:
        raised = [CLASSES[self.hero_class].ability]
        raised += [self.human_bonus] if self.people.raises else []
        return {a: min(5, self.abilities[a] + raised.count(a)) for a in ABILITIES}

    @property
    def spell_count(self) -> int:
        """How many spells a first-level caster prepares, which is also a new spellbook's fill."""
        ability = CLASSES[self.hero_class].casts_with
        return max(0, 1 + self.scores[ability]) if ability else 0

    @property
    def chosen_spells(self) -> tuple[str, ...]:
        if self.spells_for == self.hero_class:
            return self.spells
        return _SUGGESTED.get(self.hero_class, ())[: self.spell_count]

    @property
    def gold_left(self) -> int:
        spent = sum(GOODS[name].price or 0 for name in self.bought if name in GOODS)
        return kits.STARTING_GOLD + self.gold - spent

    @property
    def kit_name(self) -> str:
        """The chosen kit, or "" for a hero who rolled gold instead."""
        own = kits.KITS[self.hero_class]
        return "" if self.gold else self.kit if self.kit in own else next(iter(own))

    def finished(self) -> Hero:
        known = spell_list(self.hero_class) if CLASSES[self.hero_class].casts_with else {}
        given = [known[READ_MAGIC].replace(prepared=False)] if self.hero_class == MAGIC_USER else []
        kit = kits.KITS[self.hero_class].get(self.kit_name, ())
        hero = Hero(
            name=self.name,
            ancestry=self.people,
            levels=(Level(self.hero_class),),
            abilities=self.scores,
            background=self.background,
            languages=self.people.languages,
            down_the_line=self.method == "down the line",
            items=kits.packed(kit, [self.picks.get(str(n), "") for n in range(len(kit))]),
            gp=max(0, self.gold_left),
            spells=(*given, *(known.get(name) or Spell(name) for name in self.chosen_spells)),
        )
        for item in (bundle(name) for name in self.bought if name in GOODS):
            hero = hero.replace(items=with_shot(stowed(hero.items, item), item))
        flaws = [HINDRANCES[self.hindrance]] if self.hindrance else []
        for feat in (*map(FEATS.__getitem__, self.feats), *flaws):
            taken = with_choice(hero, feat, self.choices.get(feat.name, ""))
            hero = hero.replace(features=(*hero.features, taken))
        return hero


def random_name(chance: Random) -> str:
    return chance.choice(_OPENINGS) + chance.choice(_ENDINGS)


def random_draft(chance: Random) -> HeroDraft:
    """A legal hero: abilities by the standard method, with the best where the class needs it."""
    while True:
        hero_class = chance.choice(list(CLASSES))
        scores = [modifier(sum(chance.randint(1, 6) for _ in range(3))) for _ in ABILITIES]
        best, prime = (
            scores.index(max(scores)),
            ABILITIES.index(CLASSES[hero_class].ability),
        )
        scores[best], scores[prime] = scores[prime], scores[best]
        kit = chance.choice(list(kits.KITS[hero_class]))
        options = kits.choices(kits.KITS[hero_class][kit])
        draft = HeroDraft(
            name=random_name(chance),
            method="standard",
            abilities=dict(zip(ABILITIES, scores, strict=True)),
            ancestry=chance.choice(list(ANCESTRIES)),
            human_bonus=chance.choice([a for a in ABILITIES if a != ABILITIES[prime]]),
            hero_class=hero_class,
            background=chance.choice(list(BACKGROUNDS)),
            hindrance=chance.choice(list(HINDRANCES)),
            kit=kit,
            picks={str(n): chance.choice(each) for n, each in enumerate(options)},
        )
        if not legality.warnings(draft.finished()):
            return _with_random_feats(draft, chance)


def _with_random_feats(draft: HeroDraft, chance: Random) -> HeroDraft:
    while legality.open_picks(hero := draft.finished()):
        shuffled = chance.sample(list(FEATS), len(FEATS))
        feat = next(name for name in shuffled if not legality.objection(hero, FEATS[name]))
        draft = draft.replace(feats=(*draft.feats, feat))
    return draft
