"""The pages of guided creation, in the book's order."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tableside.formats.files import Arrival
from tableside.games.oswr.actions import building
from tableside.games.oswr.book import kits
from tableside.games.oswr.book.ancestries import ANCESTRIES
from tableside.games.oswr.book.backgrounds import BACKGROUNDS
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.book.goods import Good
from tableside.games.oswr.book.hindrances import HINDRANCES
from tableside.games.oswr.rules import legality, numbers
from tableside.games.oswr.rules.classes import ABILITIES, CLASSES, MAGIC_USER
from tableside.games.oswr.rules.creation import READ_MAGIC, HeroDraft
from tableside.games.oswr.rules.sample import sample
from tableside.games.oswr.rules.spellcasting import spell_list
from tableside.games.oswr.views.levelling import Asking, choices, feat_list, picks_text
from tableside.games.oswr.views.shop import buy_button, shelves
from tableside.games.oswr.views.spell_lists import spell_row
from tableside.play.calls import Call
from tableside.play.sheets import characters
from tableside.rules.character import Character
from tableside.rules.features import Feature
from tableside.rules.terms import signed
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound, fields
from tableside.ui.games import CreationViews
from tableside.ui.html import Child, Html, el
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import (
    button,
    choice_row,
    link_row,
    note,
    row,
    rows,
    section,
    then_clear,
    then_go,
    toggle,
)


def _warnings(draft: HeroDraft) -> Child:
    hero = draft.finished()
    found = legality.warnings(hero)
    found += ["The Referee can allow it."] if found else []
    found += [f"{why}: you would be slowed." for why, step in numbers.speed(hero).parts if step < 0]
    return el("p.warning", " ".join(found)) if found else None


def _abilities(scene: Scene, draft: HeroDraft) -> Child:
    methods = {
        "standard": ("Roll, then arrange", "3d6 six times, placed where you like."),
        "down the line": ("Roll down the line", "3d6 in order, no swapping. Earns a feat."),
    }
    listed = [
        choice_row(*words, building.roll_abilities.does(method), method == draft.method)
        for method, words in methods.items()
    ]
    listed.append(
        choice_row(
            "Type them in",
            "Modifiers from −4 to +4, before any bonus.",
            characters.edit_draft.does("method", "Method", "typed"),
            draft.method == "typed" and any(draft.abilities.values()),
        )
    )
    if draft.method == "typed":
        scores: Child = el(
            "div.abilities", (bound(scene, draft, f"abilities.{name}", name) for name in ABILITIES)
        )
    else:
        held, free = scene.form("held"), draft.method == "standard"
        keys = (
            toggle(
                (el("b", signed(score)), " ", el("i", name)),
                then_clear(building.swap_abilities.does(held, name), "held")
                if held
                else handlers.form.does("held", name),
                name == held,
                disabled=not free,
            )
            for name, score in draft.abilities.items()
        )
        scores = el("div.abilities.rolled", keys), note("Tap two to swap them.") if free else None
    leanings = {name.split(" (")[0]: each.ability for name, each in CLASSES.items()}
    hint = note("Best for each class: ", ", ".join(map(" ".join, leanings.items())), ".")
    return section("Method", rows(listed)), section("Modifiers", scores, hint)


def _ancestry(scene: Scene, draft: HeroDraft) -> Child:
    listed = (
        choice_row(
            name,
            " · ".join(t.name for t in each.traits),
            building.choose_ancestry.does(name),
            each is draft.people,
        )
        for name, each in ANCESTRIES.items()
    )
    raised = (
        toggle(
            (el("b", signed(score)), " ", el("i", name)),
            characters.edit_draft.does("human_bonus", "Bonus", name),
            name == draft.human_bonus,
        )
        for name, score in draft.abilities.items()
    )
    traits = rows(row(trait.name, trait.text) for trait in draft.people.traits)
    bonus = section("Raise one by 1", el("div.abilities.rolled", raised))
    making = dialogs.oswr_own_ancestry.opens(True)
    title = draft.own_ancestry.name if draft.own_ancestry else "Your own"
    own = choice_row(title, "Two or three traits", making, bool(draft.own_ancestry))
    human = draft.people.raises
    return (
        section("Your people", rows(listed, own)),
        bonus if human else None,
        section("Traits", traits),
    )


def _class(scene: Scene, draft: HeroDraft) -> Child:
    listed = (
        choice_row(
            name,
            f"{each.text} d{each.hit_die} HP, +1 {each.ability}, {' and '.join(each.saves)} saves.",
            characters.edit_draft.does("hero_class", "Class", name),
            name == draft.hero_class,
        )
        for name, each in CLASSES.items()
    )
    return section("Your calling", rows(listed), _warnings(draft))


def _past(scene: Scene, draft: HeroDraft) -> Child:
    knows, flaw = BACKGROUNDS.get(draft.background), HINDRANCES.get(draft.hindrance)

    def picker(field: str, options: dict[str, str]) -> Html:
        choose = bound(scene, draft, field, field.capitalize(), options, kind="bare")
        return el(
            "div.inline",
            choose,
            button(
                "Roll d50",
                building.roll_for_draft.does(field),
                aria_label=f"Roll d50 for a {field}",
            ),
        )

    return (
        section(
            "Background",
            picker("background", {"": "Choose one"} | {name: name for name in BACKGROUNDS}),
            note(
                f"Add PB to checks about {knows}."
                if knows
                else "What you did before. It stands in for skills."
            ),
        ),
        section(
            "Hindrance",
            picker("hindrance", {"": "None"} | {name: name for name in HINDRANCES}),
            note(
                flaw.text
                if flaw
                else "A flaw earns an extra feat, and Boost Dice when you play it up."
            ),
        ),
    )


def _feats(scene: Scene, draft: HeroDraft) -> Child:
    hero = draft.finished()

    def picking(feat: Feature) -> Call:
        asks = feat.terms.choices and feat.name not in draft.feats
        return (
            dialogs.oswr_draft_choice.opens(feat.name)
            if asks
            else building.toggle_draft_feat.does(feat.name)
        )

    listed = feat_list(scene, hero, picking, draft.feats)
    return el("p.pinned", picks_text(hero), role="status"), section(
        "Feats", listed, _warnings(draft)
    )


@dialog("oswr-draft-choice")
def draft_choice(scene: Scene, feat: Asking) -> Dialog | None:
    draft = scene.state.draft
    if not isinstance(draft, HeroDraft):
        return None
    return choices(
        scene, draft.finished(), FEATS[feat], partial(building.toggle_draft_feat.does, feat)
    )


def _shopping(scene: Scene, draft: HeroDraft) -> Child:
    def buying(good: Good) -> Child:
        return buy_button(good, building.buy_for_draft.does(good.name), draft.gold_left)

    bought = (
        button(
            f"{name} ×{count} ✕" if count > 1 else f"{name} ✕",
            building.return_for_draft.does(name),
            aria_label=f"Put {name} back",
        )
        for name, count in Counter(draft.bought).items()
    )
    left = el("p.pinned", f"{draft.gold_left} gp to spend", role="status")
    return left, section("Shop", el("div.cloud", bought), shelves(scene, buying), _warnings(draft))


def _kit(scene: Scene, draft: HeroDraft) -> Child:
    def contents(kit: tuple[kits.KitLine, ...]) -> str:
        names = (
            e
            if isinstance(e, str)
            else "Your pick of weapon"
            if isinstance(e, list)
            else f"{e[0]} ×{e[1]}"
            for e in kit
        )
        return ", ".join(names)

    offered = kits.KITS[draft.hero_class]
    listed = [
        choice_row(name, contents(kit), building.choose_kit.does(name), name == draft.kit_name)
        for name, kit in offered.items()
    ]
    gold = f"You rolled {draft.gold} gp." if draft.gold else "Roll 4d4 × 10 gp and buy your own."
    listed.append(
        choice_row("Gold instead", gold, building.roll_for_draft.does("gold"), bool(draft.gold))
    )
    options = kits.choices(offered.get(draft.kit_name, ()))
    chosen = draft.replace(picks={str(n): each[0] for n, each in enumerate(options)} | draft.picks)
    picks = (
        bound(
            scene, chosen, f"picks.{n}", f"Weapon {n + 1}" if len(options) > 1 else "Weapon", each
        )
        for n, each in enumerate(options)
    )
    basics = note("Everyone also has a backpack, 6 torches, 6 Supply, a wineskin and 25 gp.")
    if draft.gold:
        return section("Starting kit", rows(listed), basics), _shopping(scene, draft)
    return section("Starting kit", rows(listed), fields(picks), basics, _warnings(draft))


def _spells(scene: Scene, draft: HeroDraft) -> Child:
    chosen, studies = draft.chosen_spells, draft.hero_class == MAGIC_USER
    listed = (
        spell_row(spell, building.toggle_draft_spell.does(name), name in chosen)
        for name, spell in spell_list(draft.hero_class).items()
        if spell.tier == 1 and name != READ_MAGIC
    )
    about = "Your spellbook holds Read Magic and these, which are prepared."
    about = about if studies else "These are today's. A night's rest lets you change them."
    count = el("p.pinned", f"{len(chosen)} of {draft.spell_count} ticked", role="status")
    return count, section("Tier 1", note(about), rows(listed), _warnings(draft))


def _name(scene: Scene, draft: HeroDraft) -> Child:
    hero = draft.finished()
    scores = " · ".join(f"{name} {signed(score)}" for name, score in hero.abilities.items())
    return (
        section(
            "Name",
            el(
                "div.inline",
                bound(scene, draft, "name", "Name", kind="bare", autocapitalize="words"),
                button("Invent one", building.invent_name.does()),
            ),
        ),
        section(
            hero.summary,
            rows(
                row(f"HP {hero.life} · AC {hero.ac.value}", scores),
                row(
                    "Feats and hindrance", ", ".join(each.title for each in hero.features) or "None"
                ),
                row("Spells", ", ".join(each.title for each in hero.spells))
                if hero.spells
                else None,
            ),
            note(picks_text(hero), " You can do that on the Sheet.")
            if legality.open_picks(hero)
            else None,
            _warnings(draft),
        ),
    )


_STEPS = (
    ("Abilities", _abilities),
    ("Ancestry", _ancestry),
    ("Class", _class),
    ("Past", _past),
    ("Feats", _feats),
    ("Kit", _kit),
    ("Spells", _spells),
    ("Name", _name),
)


class HeroCreation(CreationViews[HeroDraft]):
    sample = staticmethod(sample)

    def sample_table(self) -> tuple[Sequence[Character], str]:
        from tableside.games.oswr.sample_table import DUNGEON, party  # Few ever need it.

        return party(), DUNGEON

    def imported(self, document: dict[str, Any]) -> Arrival | None:
        from tableside.games.oswr.readers.generator import read_official  # It loads the spells.

        return read_official(document)

    def other_ways(
        self,
    ) -> Html:
        return link_row(
            "Surprise me",
            "A random, legal first-level hero.",
            then_go(building.add_random.does(), "play"),
        )

    def steps(self, draft: HeroDraft) -> list[tuple[str, Callable[[Scene, HeroDraft], Child]]]:
        casts = CLASSES[draft.hero_class].casts_with
        return [(title, page) for title, page in _STEPS if casts or page is not _spells]
