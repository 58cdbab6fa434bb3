"""Dialogs for wear and recovery: conditions, Fatigue and the three rests."""

from tableside.games.oswr.actions import fighting, resting
from tableside.games.oswr.actions.fighting import owed_save
from tableside.games.oswr.rules import numbers
from tableside.games.oswr.rules.adventurer import MOST_FATIGUE
from tableside.games.oswr.rules.classes import CLASSES
from tableside.games.oswr.rules.conditions import CONDITIONS
from tableside.games.oswr.rules.gear import SUPPLY
from tableside.games.oswr.rules.hero import Hero
from tableside.play.calls import ENTERED, giving
from tableside.play.sheets import characters, durations
from tableside.rules.terms import signed
from tableside.ui import dialogs, handlers
from tableside.ui.controls import armed_text, roll_button
from tableside.ui.forms import checkbox
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import (
    button,
    buttons,
    choice_row,
    closing,
    note,
    row,
    rows,
    stepper,
)


def shortcuts(scene: Scene, hero: Hero) -> Html:
    return buttons(
        button("Rest", dialogs.oswr_rest.opens(), "outline"),
        button("Conditions", dialogs.oswr_conditions.opens(), "outline"),
        button("A friend's spell", dialogs.oswr_friends_spell.opens(), "outline"),
    )


def about_boosts(scene: Scene, hero: Hero) -> Html:
    start = numbers.starting_pool(hero, scene.state.house_of(hero)).value
    special = {CLASSES[name].boosted for name in hero.classes}
    hooks = [feature.text for feature in hero.inborn if feature.name in special]
    return note(f"A new session sets your pool to {start}; a rest gives none. ", " ".join(hooks))


@character_dialog("oswr-conditions", Hero)
def conditions(scene: Scene, hero: Hero) -> Dialog:
    def save(label: str, what: str) -> Html:
        planned = owed_save(scene.state, hero)
        return roll_button(
            scene,
            hero,
            planned,
            label,
            closing(fighting.roll_owed_save.does(hero, what)),
            "outline",
        )

    level, does = hero.fatigue, characters.edit.does(hero.id, "fatigue", "Fatigue", ENTERED)
    control = stepper(
        "Fatigue",
        level,
        giving(does, level - 1) if level else None,
        giving(does, level + 1) if level < MOST_FATIGUE else None,
    )
    listed = (
        choice_row(
            name, each.text, fighting.toggle_condition.does(hero, name), name in hero.conditions
        )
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
    friend = button("A friend's spell", dialogs.oswr_friends_spell.opens())
    return Dialog("Conditions", body, join(friend, button("Done", handlers.close.does(), "main")))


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
            button("Heal", closing(resting.breather.does(hero, "heal")), disabled=not supply),
            button(
                "Shake it off", closing(resting.breather.does(hero, "shake")), disabled=not tired
            ),
            button("Both", closing(resting.breather.does(hero, "both")), disabled=not tired),
        ),
    )


def _night(scene: Scene, hero: Hero) -> Child:
    counts, listed = [], []
    for sides, left in hero.hit_dice_left().items():
        name = f"d{sides}"
        count = min(left, int(scene.form(name, "0")))
        counts.append(count)
        less, more = handlers.form.does(name, count - 1), handlers.form.does(name, count + 1)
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
            handlers.form.does("shelter", ENTERED),
            "With 1 Supply, sheds 2 Fatigue; otherwise 1.",
        ),
        note("Sleeping in heavy armour needs a DC 8 CON save first.") if heavy else None,
        buttons(
            button(
                "Sleep" if any(counts) or not hero.wounds else "Sleep without healing",
                closing(resting.nights_rest.does(hero, bool(sheltered), *counts)),
            )
        ),
    )


@character_dialog("oswr-rest", Hero)
def rest(scene: Scene, hero: Hero) -> Dialog:
    body = join(
        _breather(scene, hero),
        _night(scene, hero),
        rows(
            row(
                "Safe Haven, d4+1 days",
                "Restores HP, Hit Dice and slots, and clears Fatigue.",
                button("Stay", closing(resting.safe_haven.does(hero))),
            ),
            row(
                "The fight is over",
                "No rest, but once-a-fight feats are ready again.",
                button("End it", closing(durations.leave_fight.does(hero))),
            ),
        ),
    )
    return Dialog(f"Rest · HP {hero.life} of {hero.max_life.value}", body)
