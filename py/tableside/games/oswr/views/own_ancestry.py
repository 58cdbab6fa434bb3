"""Making an ancestry of one's own, for a new hero or an old one."""

from tableside.games.oswr.rules.creation import HeroDraft
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.own_ancestry import KINDS, LEAST_TRAITS, MOST_TRAITS, built, trait
from tableside.play.calls import ENTERED
from tableside.play.fields import clean
from tableside.play.sheets.characters import draft_of
from tableside.play.transaction import Transaction, action
from tableside.rules.record import Name
from tableside.ui import handlers
from tableside.ui.forms import checkbox, form_field
from tableside.ui.html import join
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, closing, note, row, rows

_LABELS = ("Sense: Edge to notice by", "Resist: Edge on saves against", "Knack: Edge at", "Quirk")


@action("oswr-own-ancestry")
def take(
    tx: Transaction, drafting: bool, name: Name, languages: Name, small: bool, *texts: Name
) -> None:
    own = built(clean(name), clean(languages), small, tuple(map(clean, texts)))
    if drafting:
        tx.state = tx.state.replace(draft=draft_of(tx, HeroDraft).replace(own_ancestry=own))
        tx.label = f"Ancestry: {own.name}"
        return
    hero = tx.mine(Hero)
    tx.put(hero.replace(ancestry=own, languages=hero.languages or own.languages))
    tx.say(hero, f"Ancestry: {own.name}")


@dialog("oswr-own-ancestry")
def own_ancestry(scene: Scene, drafting: bool) -> Dialog:
    texts, small = [scene.form(kind).strip() for kind in KINDS], bool(scene.form("small"))
    traits = (trait(kind, text[:100]) for kind, text in zip(KINDS, texts, strict=True) if text)
    body = join(
        form_field(scene, "name", "Its name", maxlength=200),
        form_field(scene, "languages", "Languages", "text", "Common", maxlength=200),
        note(f"Give it {LEAST_TRAITS} or {MOST_TRAITS} of these. Darkvision should be rare."),
        [
            form_field(
                scene,
                kind,
                label,
                "text",
                "",
                KINDS[kind],
                maxlength=100,
                placeholder=f"{KINDS[kind][0]}, {KINDS[kind][1]}…",
            )
            for kind, label in zip(KINDS, _LABELS, strict=True)
        ],
        rows(row(each.name, each.text) for each in traits),
        checkbox(scene, "Small", small, handlers.form.does("small", ENTERED), "No Heavy weapons."),
    )
    does = take.does(drafting, scene.form("name"), scene.form("languages", "Common"), small, *texts)
    return Dialog("Your own ancestry", body, button("Take it", closing(does), "main"), sticky=True)
