"""Play for a hero: checks, saves, attacks, contests and magic."""

from tableside.manifests.oswr import MANIFEST
from tableside.play import characters, pad, rolls, sides
from tableside.play.oswr import casting, fighting
from tableside.play.oswr.spellbook import PREPARE
from tableside.play.state import Card, State
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.oswr import weapons
from tableside.rules.oswr.conditions import DODGE
from tableside.rules.oswr.game import DIFFICULTIES, OSWR
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.spells import SPELL
from tableside.rules.record import Refused
from tableside.rules.roll import FAILURE, SUCCESS, TIE, Roll
from tableside.rules.terms import signed
from tableside.ui import dialogs
from tableside.ui.controls import (
    ability_controls,
    chip_row,
    foe_button,
    my_target,
    my_tile,
    roll_button,
    tiles,
)
from tableside.ui.games import GameViews, MoreViews, register
from tableside.ui.html import Child, Html, el, join
from tableside.ui.oswr import dialogs as own
from tableside.ui.oswr import magic_pad
from tableside.ui.oswr.reference import EVERYDAY
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, icon_button, outside_link, stat, toggle

_OWED = {"fatigue": "CON save against Fatigue", "concentration": "Concentration save"}


def _modes(hero: Hero) -> dict[str, str]:
    magic = {"magic": "Magic"} if hero.casters else {}
    return {"check": "Check", "save": "Save", "attack": "Attack", **magic, "contest": "Contest"}


def _controls(scene: Scene, hero: Hero, mode: str) -> Html:
    if mode == "magic":
        return magic_pad.controls(scene, hero)
    if mode != "attack":
        return ability_controls(scene, hero, mode)
    shown = [
        (kind, name)
        for name in hero.attacks
        for kind in ("attack", "damage")
        if kind == "attack" or hero.attacks[name].weapon.damage
    ]
    weapons = [my_tile(scene, hero, "attack", name) for name in hero.attacks]
    picker, foe = foe_button(scene, hero), sides.aimed_at(scene.state, hero)
    against: Child = my_target(scene, hero, "attack", named=False)
    if picker:
        on = DODGE in hero.states
        dodge = toggle(DODGE, fighting.dodge.does(hero, not on), on)
        ac = el("p", foe.summary) if foe else against
        against = el("div.segments.aiming", picker, ac, dodge if foe else None)
    return join(
        against,
        chip_row(scene, hero, shown),
        tiles(weapons, named=True),
    )


def _stats(hero: Hero) -> Html:
    return stat(hero.ac.value, "AC", dialogs.derived.opens("ac"), test_id="ac")


def _dying(scene: Scene, hero: Hero) -> Child:
    if hero.fate in ("up", "stable"):
        return button(
            "Get up" if hero.fate == "up" else "Stable: wake at 1 HP",
            fighting.get_up.does(hero),
            "main",
        )
    if hero.fate:
        return button(
            "Dead" if hero.fate == "dead" else "Dead, after one last action",
            dialogs.life.opens(hero.id),
            "harm",
        )
    planned = pad.upcoming(scene.state, hero, "death", "")
    return (
        roll_button(
            scene, hero, planned, "Dying: death roll", rolls.roll.does(hero, "death", ""), "main"
        ),
        button("An ally stabilises me", fighting.get_up.does(hero)),
    )


def _due(scene: Scene, hero: Hero) -> Child:
    def owed(save: str) -> Child:
        planned = fighting.owed_save(scene.state, hero)
        return (
            roll_button(
                scene, hero, planned, _OWED[save], fighting.roll_owed_save.does(hero, save), "main"
            ),
            icon_button("close", f"Skip the {_OWED[save]}", fighting.waive_save.does(hero, save)),
        )

    return None if hero.life else _dying(scene, hero), map(owed, dict.fromkeys(hero.due))


def _strip(hero: Hero) -> Child:
    states = [*hero.conditions]
    if hero.fatigue:
        states.append(f"Fatigue {hero.fatigue}")
    stopped = hero.unable.partition(":")[0]
    stop = characters.edit.does(hero.id, "concentrating", "Concentrating on", "")
    return (
        (
            button(
                f"{state}: can't act" if state == stopped else state, own.conditions.opens(), "harm"
            )
            for state in states
        ),
        button(
            f"{hero.concentrating} ✕",
            stop,
            aria_label=f"Stop concentrating on {hero.concentrating}",
        )
        if hero.concentrating and hero.concentrating not in hero.under_way
        else None,
    )


def _deals_damage(card: Card, who: Character) -> bool:
    """Whether the card holds an attack that may have hit, with something that has dice."""
    roll = card.roll
    if roll is None or "attack" not in roll.tags or roll.outcome == FAILURE:
        return False
    try:
        resolver.begin(who, "damage", roll.subject)
    except Refused:
        return False
    return True


def _damage(state: State, card: Card, spot: str) -> Roll | None:
    return fighting.damage_plan(state, spot) if _deals_damage(card, state.who(card.owner)) else None


def _follow_ups(card: Card, who: Character, spot: str) -> Html | None:
    roll = card.roll
    if card.offer == "feat" and isinstance(who, Hero) and _has_picks(who):
        return button("Choose a feat", own.feats.opens(), "main")
    if card.offer == PREPARE and isinstance(who, Hero) and who.casters:
        return button("Change spells", own.prepare.opens())
    if card.offer == SPELL and roll and casting.is_attack(card) and roll.outcome != FAILURE:
        return button("Damage", casting.roll_damage.does(), "main", data_testid="roll-damage")
    if isinstance(who, Hero) and roll and roll.stake == "turn" and roll.outcome == SUCCESS:
        return button(f"2d6{signed(who.scale('PB'))} HD", casting.roll_turned.does(who), "main")
    if _deals_damage(card, who):
        return button("Damage", fighting.roll_damage.does(spot), "main", data_testid="roll-damage")
    return None


def _warning(who: Character, roll: Roll) -> str:
    """What is against the book about a roll that has been made, unless the Referee allows it."""
    if not isinstance(who, Hero) or {"check", "attack"}.isdisjoint(roll.tags):
        return ""
    both = weapons.two_hands(who, roll.subject) if {"attack", "two-handed"} <= {*roll.tags} else ""
    return who.unable or ("" if both in who.allowed else both)


def _allow(hero: Hero, warning: str) -> Html:
    return button("The Referee allows it ›", fighting.allow.does(hero, warning), "text.whole")


def _offers(scene: Scene, card: Card, spot: str) -> Child:
    who, roll = scene.state.who(card.owner), card.roll
    if not isinstance(who, Hero):
        return None
    offers = magic_pad.offers(scene.state, card, who) if spot == "play" else []
    if card.threat and not card.landed and any(map(sides.present, sides.foes_of(scene.state))):
        offers.append(
            button("Foes save ›", own.foe_saves.opens("", True), "text", data_testid="foes-save")
        )
    if roll is None:
        return offers
    offers += [_allow(who, warning)] if (warning := _warning(who, roll)) else []
    if "melee" in roll.tags and _deals_damage(card, who):
        for trick in filter(roll.tags.__contains__, weapons.TRICKS):
            dice = verdict.formula(fighting.damage_plan(scene.state, spot, trick))
            label = f"{trick.capitalize()} for {dice}: {weapons.TRICKS[trick]} ›"
            offers.append(button(label, fighting.roll_damage.does(spot, trick), "text"))
    if fighting.can_cleave(roll):
        offers.append(button("Dropped it? Cleave for d4 ›", fighting.cleave.does(spot), "text"))
    return offers


def _remark(card: Card) -> str | None:
    roll = card.roll
    assert roll is not None
    natural = f"Natural {roll.natural} · " if roll.natural in (1, 20) else ""
    if "attack" in roll.tags and natural:
        return natural + (
            "double the damage dice" if roll.natural == 20 else "the Referee may add a complication"
        )
    if roll.stake == "mishap" and roll.outcome == SUCCESS and not roll.subject:
        return f"{natural}No mishap"
    if "save" in roll.tags and not roll.stake and roll.outcome in (SUCCESS, FAILURE):
        return natural + (
            "You avoid or reduce the harm" if roll.outcome == SUCCESS else "You take the full harm"
        )
    return natural + "A tie changes nothing" if roll.outcome == TIE else None


def _has_picks(hero: Hero) -> bool:
    from tableside.rules.oswr.legality import open_picks

    return bool(open_picks(hero))


def _sample() -> Hero:
    from tableside.rules.oswr.sample import sample

    return sample()


def _more() -> MoreViews:
    from tableside.ui.oswr.more import MORE

    return MORE


VIEWS = GameViews(
    OSWR,
    MANIFEST.blurb,
    _sample,
    _modes,
    _controls,
    _more,
    stats=_stats,
    strip=_strip,
    follow_ups=_follow_ups,
    remark=_remark,
    named_targets=DIFFICULTIES,
    due=_due,
    next_roll=_damage,
    offers=_offers,
    caution=_warning,
    boost=magic_pad.boost,
    linked=EVERYDAY.linked,
    headline=magic_pad.headline,
    credit=(
        "Its ",
        outside_link(OSWR.name, "https://osreign.com"),
        " data is adapted from that game, by Damien Fegan (Fumble Table), under ",
        outside_link("CC BY-SA 4.0", "https://creativecommons.org/licenses/by-sa/4.0/"),
        ". ",
    ),
)
register(VIEWS)
