"""Guided creation: a game's pages, one at a time. The draft is stored like everything else."""

from tableside.play import characters
from tableside.ui import handlers
from tableside.ui.games import GAMES
from tableside.ui.html import el, join
from tableside.ui.names import SCREENS, screen
from tableside.ui.scene import Scene, Screen
from tableside.ui.shell.app import App
from tableside.ui.widgets import button, buttons, then_go, undo_button


@screen("create")
def create(scene: Scene) -> Screen:
    draft = scene.state.draft
    if draft is None:
        return SCREENS["sheet"](scene)
    views = GAMES[draft.tag]
    skipped = views.more().skipped(draft)
    steps = [step for step in views.more().steps if step[0] not in skipped]
    at = min(draft.step, len(steps) - 1)
    title, page = steps[at]
    progress = f"Step {at + 1} of {len(steps)} · {views.game.name}"
    head = join(
        el("h1.plain", el("span.name", title), " ", el("i", progress)),
        undo_button(scene),
        button("Discard", then_go(characters.drop_draft.does(), "play"), "outline"),
    )
    onward = button(
        "Finish", then_go(characters.finish_draft.does(), views.more().after_creation), "main"
    )
    if at + 1 < len(steps):
        onward = button(f"Next: {steps[at + 1][0]}", handlers.turn_page.does(at + 1), "main")
    pad = buttons(button("Back", handlers.turn_page.does(at - 1)) if at else None, onward)
    return Screen(head, el("div.page", page(scene, draft), id=f"page-{at}"), pad)


@handlers.turn_page.handles
def turn_page(app: App, step: int) -> None:
    app.run(characters.turn_draft.does(step))
    app.view.form.clear()
    app.page.scroll_to("")
