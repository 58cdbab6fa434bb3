"""A parcel that has come by link, before a share of it is taken."""

from tableside.play.state import game_named
from tableside.play.treasure import claims
from tableside.play.treasure.claims import Claim
from tableside.rules.parcels import Parcel, receipt_for
from tableside.rules.spelling import in_a_row
from tableside.ui import handlers
from tableside.ui.html import Html, el, join
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, note, row, rows


def share_preview(scene: Scene, parcel: Parcel) -> Dialog:
    state, title = (
        scene.state,
        f"{'A gift' if parcel.giver else 'Spoils'} from {parcel.table or 'the table'}",
    )
    ok = button("OK", handlers.close.does(), "main")
    if claims.superseded(state, parcel):
        return Dialog(
            title, el("p.warning", claims.WITHDRAWN, role="alert", data_testid="error"), ok
        )
    found = claims.claims(state, parcel)
    waiting = [each for each in found if not each.taken]
    named = any(each.who is state.me and parcel.share(each.share.id) for each in found)
    others = None if named else _picks(scene, parcel)
    lines = rows(_claim(each, alone=len(waiting) == 1) for each in found)
    if waiting:
        first = handlers.take_share.does(waiting[0].who.id, waiting[0].share.id)
        label = f"Take {waiting[0].who.title}’s share" if waiting[1:] else "Take my share"
        label = "Take it" if parcel.giver else label
        label = "Apply the correction" if waiting[0].had and not waiting[1:] else label
        key = waiting[0].who.id
        take = button(label, first, "main", data_testid="import-confirm", data_key=key)
        return Dialog(title, join(lines, others if waiting[0].who is state.me else None), take)
    if not found:
        return Dialog(title, _unnamed(scene, parcel))
    names = in_a_row([each.who.title for each in found])
    already = el(
        "p.warning",
        f"{names} took this {'gift' if parcel.giver else 'share'} already. Nothing has changed.",
        role="status",
    )
    return Dialog(title, join(lines, already, others), ok)


def _claim(claim: Claim, *, alone: bool) -> Html:
    who, share = claim.who, claim.share
    whole = share.replace(remark=who.about_share(share.goods)).in_words(who.game)
    if claim.taken:
        return row(who.title, whole, el("b", "Taken"))
    about = f"Corrected to {share.goods.in_words(who.game)}. " * bool(claim.had)
    take = handlers.take_share.does(who.id, share.id)
    control = None if alone else button("Take", take, aria_label=f"Take {who.title}’s")
    return row(who.title, about + ". ".join(claims.settle(claim)[1]), control)


def _unnamed(scene: Scene, parcel: Parcel) -> Html:
    me = scene.state.me
    if parcel.giver:
        game = game_named(parcel.game).name
        wanted = f"It is for a character of {game} other than its giver, and this phone has none."
        return note(wanted if parcel.shares else "It was taken back, and nobody here had taken it.")
    if me and receipt_for(me.receipts, parcel.id) and not _picks(scene, parcel):
        return el("p.warning", f"{me.title} took a share of this already. Nothing has changed.")
    names = in_a_row([each.name for each in parcel.shares] or ["nobody"], 12)
    return _picks(scene, parcel) or note(
        f"It is for {names}, and none of them is on this phone. If your character is in the "
        "installed app, open that and use Scan a code."
    )


def _picks(scene: Scene, parcel: Parcel) -> Html | None:
    """The Referee may have spelt the active character's name another way."""
    me = scene.state.me
    if me is None or me.game.id != parcel.game:
        return None
    choices = [
        row(
            each.name,
            each.in_words(me.game),
            button(
                "Mine", handlers.take_share.does(me.id, each.id), aria_label=f"Mine: {each.name}"
            ),
        )
        for each in claims.unclaimed(scene.state, parcel)
        if not Claim(me, parcel, each).taken
    ]
    asked = note(f"It does not name {me.title}. Is one of these theirs?")
    return join(asked, rows(choices)) if choices else None
