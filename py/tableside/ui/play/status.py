"""The strip of what needs attention: saves that are owed, conditions, and what is running."""

from tableside.play import characters, passing
from tableside.rules.character import Character
from tableside.rules.features import Feature
from tableside.rules.timer import ROUND, TURN
from tableside.ui.games import views_of
from tableside.ui.html import Child, Does, Html, el, join
from tableside.ui.scene import Scene
from tableside.ui.widgets import button


def status(scene: Scene, me: Character, second: Child = None) -> Html:
    views = views_of(me)
    items = join(views.due(scene, me), second, views.strip(me), _under_way(me))
    clock = None if views.counts_rounds(me) else _clock(me)
    strip = el("div.status", items, role="group", aria_label="Status") if items else items
    return el("div.status-line", strip, clock) if clock else strip


def _under_way(me: Character) -> Child:
    started = (
        _chip(feature, characters.use.does(me, place))
        for place, feature in enumerate(map(me.resolved, me.owned))
        if feature.lasting and feature.active
    )
    newest_first = reversed(me.running)
    return started, (_chip(each, passing.end_effect.does(me, each.name)) for each in newest_first)


def _chip(feature: Feature, end: Does) -> Html:
    left = feature.timer and feature.timer.brief
    words = f"{feature.title} · {left}" if left else feature.title
    face = el("span", feature.title, el("i", f" {left}") if left else None), " ✕"
    return button(face, end, "passing", aria_label=f"End {words}")


def _clock(me: Character) -> Html | None:
    """One tap for the unit that the first thing to end is counted in."""
    left = [timer.left for timer in me.under_way.values() if timer.rounds]
    if not left:
        return None
    rounds, unit = (ROUND, "round") if min(left) < TURN else (TURN, "Turn")
    does = passing.pass_time.does(me, rounds)
    return button(f"A {unit} passes", does, "outline", data_testid="pass-time")
