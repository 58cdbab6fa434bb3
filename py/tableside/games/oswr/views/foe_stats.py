"""A monster's rolls and specials, at the table."""

from tableside.content.library import original
from tableside.games.oswr.actions import morale
from tableside.games.oswr.book.bestiary import url_of
from tableside.games.oswr.rules.game import NORMAL
from tableside.games.oswr.rules.monster import FEARLESS, Monster
from tableside.games.oswr.rules.traits import all_tags
from tableside.games.oswr.views.articles import monsters
from tableside.play.fields import Typed
from tableside.play.party import table as seating
from tableside.rules.terms import signed
from tableside.ui import handlers
from tableside.ui.forms import form_field
from tableside.ui.html import Child, Html, el
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, buttons, note, outside_link, row, rows, then_go


def foe_stats(scene: Scene, who: Monster) -> Child:
    dc, strong = scene.form("dc", str(NORMAL)), signed(who.strong_save_bonus)

    def roller(
        label: str, kind: str, subject: int | str = "", target: Typed = None, look: str = ""
    ) -> Html:
        return button(
            label,
            then_go(seating.table_roll.does(who.id, kind, str(subject), target), "table"),
            look,
        )

    specials = (row(each.title, monsters.special_text(who, each)) for each in who.specials)
    return (
        rows(specials),
        note(
            monsters.traits(who),
            f" · XP {who.xp:,}" if who.movement or all_tags(who) else f"XP {who.xp:,}",
        ),
        el(
            "div.inline",
            form_field(scene, "dc", "Save DC", "count", str(NORMAL)),
            roller(f"Save {signed(who.save_bonus)}", "save", "", dc),
        ),
        buttons(
            roller(f"Strong save {strong}", "save", "excellent", dc, "outline"),
            roller("Weak save +0", "save", "terrible", dc, "outline"),
        ),
        buttons(
            button(f"Morale {who.morale}", then_go(morale.roll_morale.does(who.id), "table"))
            if who.morale < FEARLESS
            else button("Never breaks", handlers.close.does(), disabled=True),
            roller("Reaction", "reaction"),
        ),
        el("p.link", outside_link(f"{book.heading} in the book", url_of(book)))
        if (book := original(who))
        else None,
    )


def described(monster: Monster) -> Child:
    facts = f"HD {monster.hd or '½'} · HP {monster.life}"
    specials = (
        note(el("b", f"{e.title}. "), monsters.special_text(monster, e)) for e in monster.specials
    )
    return note(
        facts, " · " * bool(monster.movement or all_tags(monster)), monsters.traits(monster)
    ), specials
