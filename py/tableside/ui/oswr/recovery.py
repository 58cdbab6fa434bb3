"""Dialogs for wear and recovery: conditions, Fatigue and the three rests."""

from tableside.play.oswr.fighting import owed_save
from tableside.rules.oswr import numbers
from tableside.rules.oswr.conditions import CONDITIONS
from tableside.rules.oswr.gear import SUPPLY
from tableside.rules.oswr.hero import MOST_FATIGUE, Hero
from tableside.rules.terms import signed
from tableside.ui.controls import armed_text, roll_button
from tableside.ui.forms import checkbox
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Dialog, Scene, my_dialog
from tableside.ui.widgets import (
    button,
    buttons,
    choice_row,
    closing,
    note,
    opens,
    row,
    rows,
    stepper,
)


def shortcuts(scene: Scene, hero: Hero) -> Html:
    return buttons(
        button("Rest", opens("oswr-rest"), "outline"),
        button("Conditions", opens("oswr-conditions"), "outline"),
    )


def about_boosts(scene: Scene, hero: Hero) -> Html:
    start = numbers.starting_pool(hero, scene.state.settings.house).value
    hooks = [feature.text for feature in hero.inborn if "Boost Die" in feature.text]
    return note(f"A new session sets your pool to {start}; a rest gives none. ", " ".join(hooks))


@my_dialog("oswr-conditions", Hero)
def conditions(scene: Scene, hero: Hero) -> Dialog:
    def save(label: str, what: str) -> Html:
        planned = owed_save(scene.state, hero)
        return roll_button(scene, hero, planned, label, closing("oswr-save", what), "outline")

    level, does = hero.fatigue, ("edit", hero.id, "fatigue", "Fatigue")
    control = stepper(
        "Fatigue",
        level,
        (*does, level - 1) if level else None,
        (*does, level + 1) if level < MOST_FATIGUE else None,
    )
    listed = (
        choice_row(name, each.text, ("oswr-condition", name), name in hero.conditions)
        for name, each in CONDITIONS.items()
    )
    body = join(
        rows(
            row(
                "Fatigue",
                "−1 each on checks, saves and death rolls. Slow at 3, Incapacitated at 5.",
                control,
            )
        ),
        buttons(
            save("Save against Fatigue", "fatigue"),
            save("Concentration save", "concentration") if hero.concentrating else None,
        ),
        rows(listed),
    )
    return Dialog("Conditions", body, button("Done", ("close",), "main"))


def _breather(scene: Scene, hero: Hero) -> Child:
    supply, con = hero.stock(SUPPLY), signed(hero.score("CON"))
    armed = armed_text(hero, owed_save(scene.state, hero))
    tired = bool(supply and hero.fatigue)
    return (
        el("h3", "Breather, 10 minutes"),
        note(
            f"Costs 1 Supply; you have {supply}. Heal d4{con}, or save to shed 1 Fatigue. With "
            "an ally's care, do both.",
            f" The save takes {armed}." if armed and tired else None,
        ),
        buttons(
            button("Heal", closing("oswr-breather", "heal"), disabled=not supply),
            button("Shake it off", closing("oswr-breather", "shake"), disabled=not tired),
            button("Both", closing("oswr-breather", "both"), disabled=not tired),
        ),
    )


def _night(scene: Scene, hero: Hero) -> Child:
    counts, listed = [], []
    for sides, left in hero.hit_dice_left().items():
        name = f"d{sides}"
        count = min(left, int(scene.form(name, "0")))
        counts.append(count)
        less, more = ("form", name, count - 1), ("form", name, count + 1)
        control = stepper(
            f"{name} Hit Dice", count, less if count else None, more if count < left else None
        )
        listed.append(
            row(
                f"Spend {name} Hit Dice",
                f"{left} left; each heals {name}{signed(hero.score('CON'))}",
                control,
            )
        )
    sheltered = scene.form("shelter", "1")
    heavy = "heavy armour" in hero.standing
    return (
        el("h3", "Night's Rest, 8 hours"),
        rows(listed),
        checkbox(
            scene,
            "In shelter",
            bool(sheltered),
            ("form", "shelter"),
            "With 1 Supply, sheds 2 Fatigue; otherwise 1.",
        ),
        note("Sleeping in heavy armour needs a DC 8 CON save first.") if heavy else None,
        buttons(
            button(
                "Sleep" if any(counts) or not hero.wounds else "Sleep without healing",
                closing("oswr-night", sheltered, *counts),
            )
        ),
    )


@my_dialog("oswr-rest", Hero)
def rest(scene: Scene, hero: Hero) -> Dialog:
    body = join(
        _breather(scene, hero),
        _night(scene, hero),
        rows(
            row(
                "Safe Haven, d4+1 days",
                "Restores HP, Hit Dice and slots, and clears Fatigue.",
                button("Stay", closing("oswr-haven")),
            ),
            row(
                "The fight is over",
                "No rest, but once-a-fight feats are ready again.",
                button("End it", closing("oswr-end-fight")),
            ),
        ),
    )
    return Dialog(f"Rest · HP {hero.life} of {hero.max_life.value}", body)
