"""Everything of Olde Swords Reign's that Play can be drawn without."""

from tableside.formats.oswr import read_official
from tableside.play import characters
from tableside.play.calls import ENTERED
from tableside.play.oswr import resting
from tableside.rules.features import Feature
from tableside.rules.oswr.feats import FEAT_CHOICES
from tableside.ui.book.articles import Book
from tableside.ui.games import MoreViews
from tableside.ui.html import Does
from tableside.ui.oswr import creation, editing, fight, gear, recovery, reference, sheet, table
from tableside.ui.oswr.facts import facts
from tableside.ui.oswr.paper import paper


def _use(feature: Feature) -> Does:
    if feature.book and feature.cost == "hit die":
        return resting.mend.action.does(ENTERED)
    return characters.use.action.does(ENTERED)


def _book() -> Book:
    from tableside.ui.oswr.articles.volume import BOOK

    return BOOK


MORE = MoreViews(
    editing.forms,
    paper,
    steps=creation.STEPS,
    ways=creation.random_way,
    life=recovery.shortcuts,
    boosts=recovery.about_boosts,
    reference=reference.reference,
    rolls_affected={
        "d20": "All d20 rolls",
        "check": "Checks",
        "save": "Saves",
        "attack": "Attacks",
        "damage": "Damage",
        "contest": "Contests",
        "check save": "Checks and saves",
        "check attack": "Checks and attacks",
        "attack save": "Attacks and saves",
        "attack damage": "Attacks and damage",
        "death": "Death rolls",
    },
    changes=(
        *("bonus", "die", "edge", "setback", "pb", "reroll", "twice", "tie", "succeed", "fail"),
        *("hp", "ac", "least ac", "slots", "boosts", "speed", "soak"),
    ),
    costs=("boost", "hit die"),
    choices=FEAT_CHOICES,
    use=_use,
    importer=read_official,
    glance=table.glance,
    table_modes=(("save", "Each saves"),),
    table_extras=table.first_contact,
    new_foe=table.new_foe,
    foe=table.foe,
    tabs=sheet.tabs,
    subtitle=sheet.subtitle,
    emblem=sheet.emblem,
    by_hand={"hp": "Set by hand, it still moves with CON, levels and feats."},
    about_number=sheet.about_number,
    skipped=creation.skipped,
    book=_book,
    table=fight.VIEWS,
    facts=facts,
    against_harm=gear.sunder_button,
)
