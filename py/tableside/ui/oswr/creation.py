"""The pages of guided creation, in the book's order."""

from collections import Counter
from functools import partial

from tableside.play import characters
from tableside.play.oswr import building
from tableside.rules.oswr import kits, legality, lookup, numbers
from tableside.rules.oswr.ancestries import ANCESTRIES
from tableside.rules.oswr.backgrounds import BACKGROUNDS
from tableside.rules.oswr.classes import CLASSES, MAGIC_USER
from tableside.rules.oswr.creation import READ_MAGIC, HeroDraft
from tableside.rules.oswr.feats import FEAT_CHOICES
from tableside.rules.oswr.game import ABILITIES
from tableside.rules.oswr.gear import Good
from tableside.rules.oswr.hindrances import HINDRANCES
from tableside.rules.terms import signed
from tableside.ui import handlers
from tableside.ui.forms import bound, fields
from tableside.ui.html import Child, Does, Html, el
from tableside.ui.oswr import dialogs as own
from tableside.ui.oswr.levelling import Asking, choices, feat_list, picks_text
from tableside.ui.oswr.shop import buy_button, shelves
from tableside.ui.oswr.spell_lists import spell_row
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


def random_way() -> Html:
    return link_row(
        "Surprise me",
        "A random, legal first-level hero.",
        then_go(building.add_random.does(), "play"),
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
            characters.edit_draft.does("ancestry", "Ancestry", name),
            name == draft.ancestry,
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
    traits = rows(row(trait.name, trait.text) for trait in ANCESTRIES[draft.ancestry].traits)
    bonus = section("Raise one by 1", el("div.abilities.rolled", raised))
    human = draft.ancestry == "Human"
    return section("Your people", rows(listed)), bonus if human else None, section("Traits", traits)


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

    def picking(name: str) -> Does:
        asks = name in FEAT_CHOICES and name not in draft.feats
        return own.draft_choice.opens(name) if asks else building.toggle_draft_feat.does(name)

    listed = feat_list(scene, hero, picking, draft.feats)
    return el("p.pinned", picks_text(hero), role="status"), section(
        "Feats", listed, _warnings(draft)
    )


@own.draft_choice.draws
def draft_choice(scene: Scene, feat: Asking) -> Dialog | None:
    draft = scene.state.draft
    if not isinstance(draft, HeroDraft):
        return None
    return choices(scene, draft.finished(), feat, partial(building.toggle_draft_feat.does, feat))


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
    def contents(kit: tuple[kits.Entry, ...]) -> str:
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
        spell_row(name, spell.working, building.toggle_draft_spell.does(name), name in chosen)
        for name, spell in lookup.spells(draft.hero_class).items()
        if spell.tier == 1 and name != READ_MAGIC
    )
    about = "Your spellbook holds Read Magic and these, which are prepared."
    about = about if studies else "These are today's. A night's rest lets you change them."
    count = el("p.pinned", f"{len(chosen)} of {draft.spell_count} ticked", role="status")
    return count, section("Tier 1", note(about), rows(listed), _warnings(draft))


def skipped(draft: HeroDraft) -> tuple[str, ...]:
    return () if CLASSES[draft.hero_class].casts_with else ("Spells",)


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


STEPS = (
    ("Abilities", _abilities),
    ("Ancestry", _ancestry),
    ("Class", _class),
    ("Past", _past),
    ("Feats", _feats),
    ("Kit", _kit),
    ("Spells", _spells),
    ("Name", _name),
)
