"""Guided creation: a game's pages, one at a time. The draft is stored like everything else."""

from tableside.play.sheets import characters
from tableside.play.state import game_named
from tableside.ui import handlers
from tableside.ui.games import creation_views
from tableside.ui.html import el, join
from tableside.ui.names import SCREENS, handler, screen
from tableside.ui.scene import Scene, Screen
from tableside.ui.shell.app import App
from tableside.ui.widgets import button, buttons, then_go, undo_button


@screen("create")
def create(scene: Scene) -> Screen:
    draft = scene.state.draft
    if draft is None:
        return SCREENS["sheet"](scene)
    game = game_named(draft.tag)
    views = creation_views(game)
    steps = views.steps(draft)
    at = min(draft.step, len(steps) - 1)
    title, page = steps[at]
    progress = f"Step {at + 1} of {len(steps)} · {game.name}"
    head = join(
        el("h1.plain", el("span.name", title), " ", el("i", progress)),
        undo_button(scene),
        button("Discard", then_go(characters.drop_draft.does(), "play"), "outline"),
    )
    onward = button("Finish", then_go(characters.finish_draft.does(), views.then), "main")
    if at + 1 < len(steps):
        onward = button(f"Next: {steps[at + 1][0]}", handlers.turn_page.does(at + 1), "main")
    pad = buttons(button("Back", handlers.turn_page.does(at - 1)) if at else None, onward)
    return Screen(head, el("div.page", page(scene, draft), id=f"page-{at}"), pad)


@handler("turn-page")
def turn_page(app: App, step: int) -> None:
    app.run(characters.turn_draft.does(step))
    app.view.form.clear()
    app.page.scroll_to("")
