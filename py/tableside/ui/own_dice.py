"""Playing with real dice: the switch, and the pad that takes their faces."""

from tableside.play.fields import whole
from tableside.ui.controller import Controller
from tableside.ui.dice import die
from tableside.ui.forms import checkbox, form, form_field
from tableside.ui.html import Html, el, join
from tableside.ui.numbers import number_grid
from tableside.ui.scene import Dialog, Scene, dialog, handler
from tableside.ui.widgets import button


def own_dice_switch(scene: Scene) -> Html:
    on, does = scene.state.settings.own_dice, ("setting", "own_dice", "My own dice")
    return checkbox(scene, "My own dice", on, does, "Roll real dice, and type in what they show.")


@dialog("faces")
def faces(scene: Scene) -> Dialog:
    """The pad for the player's own dice: one tap for each die."""
    request = scene.state.play.request
    assert request is not None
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
        lambda n: ("face", n),
        5 if now.sides % 5 == 0 else 4 if now.sides % 4 == 0 else 3,
    )
    if now.sides > 20:
        keys = form(
            ("face", scene.form("face")), "Enter", form_field(scene, "face", "Face", "count")
        )
    body = join(
        el("div.faces", shown[max(0, done - 3) : done + 9]),
        el("h3", f"What does the {now.label} d{now.sides} show?".replace("  ", " ")),
        keys,
    )
    foot = join(
        button("Previous die", ("face-back",), disabled=not done),
        button("Roll for me", ("face-rest",)),
    )
    return Dialog(f"Roll {to_roll}", body, foot)


@handler("face")
def give_face(app: Controller, text: str) -> None:
    face = whole(text, "A face", 1, 1_000)
    app.apply(lambda: app.engine.give_face(face))
    app.view.form.pop("face", None)


@handler("face-back")
def take_face_back(app: Controller) -> None:
    app.apply(app.engine.take_face_back)


@handler("face-rest")
def roll_the_rest(app: Controller) -> None:
    app.apply(app.engine.roll_the_rest)
