"""The field for the life that is left, which may be typed before the maximum that it needs."""

from tableside.play.calls import ENTERED
from tableside.play.sheets import characters
from tableside.rules.character import Character
from tableside.ui.forms import text_field
from tableside.ui.html import Html, el
from tableside.ui.scene import Scene


def life_field(scene: Scene, who: Character, label: str) -> Html:
    does = characters.set_life.does(who.id, ENTERED)
    return text_field(scene, label, who.copying.life or who.life, does, "count")


def life_beyond_maximum(who: Character) -> Html | None:
    typed = who.copying.life or 0
    text = f"{typed:,} is more than the maximum, so it counts as {who.life:,} until that is raised."
    return el("p.warning", text, role="status") if typed > who.life else None
