"""The strip of what needs attention: saves that are owed, conditions, and what is running."""

from tableside.play.calls import Call
from tableside.play.sheets import characters, durations
from tableside.rules.character import Character
from tableside.rules.features import CONDITION, Feature
from tableside.rules.timer import ROUND, TURN
from tableside.ui.games import play_views
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Scene
from tableside.ui.widgets import button


def status(scene: Scene, me: Character, second: Child = None) -> Html:
    views = play_views(me.game)
    items = join(views.due(scene, me), second, views.strip(me), _ongoing(me))
    clock = None if views.counts_rounds(me) else _clock(me)
    strip = el("div.status", items, role="group", aria_label="Status") if items else items
    return el("div.status-line", strip, clock) if clock else strip


def _ongoing(me: Character) -> Child:
    started = (
        _chip(feature, characters.use.does(me, place))
        for place, feature in enumerate(me.owned)
        if feature.lasting and feature.active
    )
    newest_first = (each for each in reversed(me.ongoing) if each.kind != CONDITION)
    return started, (_chip(each, durations.end_effect.does(me, each.name)) for each in newest_first)


def _chip(feature: Feature, end: Call) -> Html:
    count = f"×{feature.uses_left}" if feature.uses and feature.casting else ""
    left = ", ".join(filter(None, (count, feature.timer.brief if feature.timer else "")))
    words = f"{feature.title} · {left}" if left else feature.title
    face = el("span", feature.title, el("i", f" {left}") if left else None), " ✕"
    return button(face, end, "passing", aria_label=f"End {words}")


def _clock(me: Character) -> Html:
    """One tap for each unit that something is counted in."""
    timers = (timer for timer in me.timers.values() if timer.rounds)
    units = sorted(
        {(ROUND, "round") if timer.rounds < TURN else (TURN, "Turn") for timer in timers}
    )
    return join(
        button(
            f"A {unit} passes" if len(units) == 1 else f"+{unit.capitalize()}",
            durations.pass_time.does(me, rounds),
            "outline",
            aria_label=f"A {unit} passes" if len(units) > 1 else None,
            data_testid="pass-time" if rounds == units[0][0] else "pass-turn",
        )
        for rounds, unit in units
    )
