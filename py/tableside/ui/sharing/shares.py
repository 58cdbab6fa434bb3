"""A split or an adventure that has come by link or file, before it is accepted."""

from tableside.play import spoils
from tableside.play.prep import Prep
from tableside.rules.shares import Spoils
from tableside.ui import handlers
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, listed, note, row, rows


def share_preview(scene: Scene, split: Spoils) -> Dialog:
    state, title = scene.state, f"Spoils from {split.table or 'the table'}"
    found = spoils.claims(state, split)
    if not found:
        return Dialog(title, _unnamed(scene, split))
    waiting = [(who, place) for who, place in found if not spoils.has_taken(who, split)]
    lines = []
    for who, place in found:
        share = split.shares[place]
        take = handlers.accept_share.does(who.id, place)
        control: Child = el("b", "Taken")
        if (who, place) in waiting:
            control = (
                button("Take", take, aria_label=f"Take {who.title}’s") if len(waiting) > 1 else None
            )
        lines.append(
            row(
                who.title, spoils.in_words(who, share.replace(tithe=who.tithe(share.gold))), control
            )
        )
    if not waiting:
        names = listed([who.title for who, _ in found])
        already = el(
            "p.warning", f"{names} took this share already. Nothing has changed.", role="status"
        )
        return Dialog(
            title, join(rows(lines), already), button("OK", handlers.close.does(), "main")
        )
    first = handlers.accept_share.does(waiting[0][0].id, waiting[0][1])
    take_it = button("Take my share", first, "main", data_testid="import-confirm")
    return Dialog(title, rows(lines), take_it if len(waiting) == 1 else join())


def _unnamed(scene: Scene, split: Spoils) -> Html:
    """No character here is named in it. The Referee may have spelt one another way."""
    me = scene.state.me
    if me is None or me.game.id != split.game:
        names = listed([each.name for each in split.shares] or ["nobody"], 12)
        return note(
            f"It is for {names}, and none of them is on this phone. If your character is in the "
            "installed app, open that and use Scan a code."
        )
    if spoils.has_taken(me, split):
        return el("p.warning", f"{me.title} took a share of this already. Nothing has changed.")
    choices = (
        row(
            each.name,
            spoils.in_words(me, each),
            button("Mine", handlers.accept_share.does(me.id, n), aria_label=f"Mine: {each.name}"),
        )
        for n, each in enumerate(split.shares)
    )
    return join(note(f"It does not name {me.title}. Is one of these theirs?"), rows(choices))


def adventure_preview(scene: Scene, adventure: Prep) -> Html:
    here = scene.state.prep

    def status(id: str) -> str:
        old = here.room(id)
        return (
            "New"
            if old is None
            else "Already here"
            if old == adventure.room(id)
            else "Replaces yours"
        )

    counts = f"Wandering monsters: {len(adventure.wanderers)}. Saved foes: {len(adventure.foes)}."
    return join(
        note(counts, " Your other rooms stay." if here.rooms else None),
        rows(
            (row(room.title, None, el("b", status(room.id))) for room in adventure.rooms),
            empty="It has no rooms.",
        ),
    )
