"""The strip of what needs attention: saves that are owed, conditions, and what is running."""

from tableside.play import characters
from tableside.rules.character import Character
from tableside.ui.games import views_of
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Scene
from tableside.ui.widgets import button


def status(scene: Scene, me: Character, second: Child = None) -> Html:
    running = [
        button(
            f"{feature.title} ✕", characters.use.does(me, place), aria_label=f"End {feature.title}"
        )
        for place, feature in enumerate(map(me.resolved, me.owned))
        if feature.lasting and feature.active
    ]
    views = views_of(me)
    items = join(views.due(scene, me), second, views.strip(me), running)
    return el("div.status", items, role="group", aria_label="Status") if items else items
