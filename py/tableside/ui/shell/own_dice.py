"""Playing with real dice: the switch, and the pad that takes their faces."""

from tableside.play.calls import ENTERED
from tableside.play.fields import Typed, as_text, whole
from tableside.play.party import sessions
from tableside.ui import handlers
from tableside.ui.dice import die
from tableside.ui.forms import checkbox, form, form_field
from tableside.ui.html import Html, el, join
from tableside.ui.names import dialog, handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.app import App
from tableside.ui.shell.numbers import number_grid
from tableside.ui.widgets import button


def own_dice_switch(scene: Scene) -> Html:
    on, does = (
        scene.state.settings.own_dice,
        sessions.set_setting.does("own_dice", "My own dice", ENTERED),
    )
    return checkbox(scene, "My own dice", on, does, "Roll real dice, and type in what they show.")


@dialog("faces")
def faces(scene: Scene) -> Dialog | None:
    """The pad for the player's own dice: one tap for each die."""
    request = scene.state.play.request
    if request is None:
        return None
    done = len(request.faces)
    now = request.wanted[done]
    shown = [
        die(
            each.sides,
            str(request.faces[n]) if n < done else "?",
            f"{each.label} d{each.sides}".strip(),
            "boost" if n == done else "",
        )
        for n, each in enumerate(request.wanted)
    ]
    sizes = [each.sides for each in request.wanted[done:]]
    to_roll = " + ".join(
        f"{sizes.count(n) if sizes.count(n) > 1 else ''}d{n}" for n in dict.fromkeys(sizes)
    )
    keys = number_grid(
        range(1, now.sides + 1),
        lambda n: handlers.face.does(n),
        5 if now.sides % 5 == 0 else 4 if now.sides % 4 == 0 else 3,
    )
    if now.sides > 20:
        keys = form(
            handlers.face.does(scene.form("face")),
            "Enter",
            form_field(scene, "face", "Face", "count"),
        )
    body = join(
        el("div.faces", shown[max(0, done - 3) : done + 9]),
        el("h3", f"What does the {now.label} d{now.sides} show?".replace("  ", " ")),
        keys,
    )
    foot = join(
        button("Previous die", handlers.face_back.does(), disabled=not done),
        button("Roll for me", handlers.face_rest.does()),
    )
    return Dialog(f"Roll {to_roll}", body, foot)


@handler("face")
def give_face(app: App, text: Typed) -> None:
    request = app.state.play.request
    # Percentile dice show 100 as two zeros.
    hundred = request and request.wanted[len(request.faces)].sides == 100
    face = (
        100
        if hundred and as_text(text).strip() in ("00", "000")
        else whole(text, "A face", 1, 1_000)
    )
    app.apply(lambda: app.store.engine.give_face(face))
    app.view.form.pop("face", None)


@handler("face-back")
def take_face_back(app: App) -> None:
    app.apply(app.store.engine.take_face_back)


@handler("face-rest")
def roll_the_rest(app: App) -> None:
    app.apply(app.store.engine.roll_the_rest)
