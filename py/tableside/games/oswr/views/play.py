"""Play for a hero: checks, saves, attacks, contests and magic."""

from typing import TYPE_CHECKING

from tableside.games.oswr.actions import fighting
from tableside.games.oswr.rules import weapons
from tableside.games.oswr.rules.conditions import CONDITIONS, DODGE
from tableside.games.oswr.rules.game import DIFFICULTIES
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import PREPARE, SCROLL, SPELL
from tableside.games.oswr.views.reference import EVERYDAY
from tableside.play.calls import Call
from tableside.play.fighting import sides
from tableside.play.rolling import pad, rolls
from tableside.play.rolling.cards import Card
from tableside.play.sheets import characters
from tableside.play.state import State
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.record import Refused
from tableside.rules.roll import FAILURE, SUCCESS, TIE, Roll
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
from tableside.ui.games import PlayViews
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, icon_button, stat, toggle

if TYPE_CHECKING:
    from tableside.games.oswr.views.magic_pad import MagicPad

_OWED = {"fatigue": "CON save against Fatigue", "concentration": "Concentration save"}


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


def _allow(hero: Hero, warning: str) -> Html:
    return button("The Referee allows it ›", fighting.allow.does(hero, warning), "text.whole")


def _has_picks(hero: Hero) -> bool:
    from tableside.games.oswr.rules.legality import open_picks

    return bool(open_picks(hero))


def _magic() -> "MagicPad":
    """A start, and a check, need none of it."""
    from tableside.games.oswr.views.magic_pad import MagicPad

    return MagicPad()


def _magical(card: Card) -> bool:
    roll = card.roll
    return card.offer in (SPELL, SCROLL) or bool(
        roll and ("heal" in roll.tags or roll.consequence == "turn")
    )


def _on_foes(state: State, card: Card) -> list[Html]:
    """The way from a spell or a manoeuvre to the foes on this phone."""
    if not (card.threat or card.offer == "manoeuvre") or not sides.foes_for(
        state, state.who(card.owner)
    ):
        return []
    from tableside.games.oswr.views.foe_saves import offers  # A player's phone seldom has foes.

    return offers(state, card)


class HeroPlay(PlayViews[Hero]):
    named_targets = DIFFICULTIES

    def modes(self, hero: Hero) -> dict[str, str]:
        magic = {"magic": "Magic"} if hero.casters else {}
        return {"check": "Check", "save": "Save", "attack": "Attack", **magic, "contest": "Contest"}

    def controls(self, scene: Scene, hero: Hero, mode: str) -> Html:
        if mode == "magic":
            return _magic().controls(scene, hero)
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
        recent = () if picker else scene.state.play.pad.recent
        against: Child = my_target(scene, hero, "attack", named=False, recent=recent)
        if picker:
            on = DODGE in hero.conditions
            dodge = toggle(DODGE, fighting.dodge.does(hero, not on), on)
            ac = el("p", foe.summary) if foe else against
            against = el("div.segments.aiming", picker, ac, dodge if foe else None)
        return join(
            against,
            chip_row(scene, hero, shown),
            tiles(weapons, named=True),
        )

    def stats(self, hero: Hero) -> Html:
        return stat(hero.ac.value, "AC", dialogs.derived.opens("ac"), test_id="ac")

    def due(self, scene: Scene, hero: Hero) -> Child:
        def owed(save: str) -> Child:
            planned = fighting.owed_save(scene.state, hero)
            return (
                roll_button(
                    scene,
                    hero,
                    planned,
                    _OWED[save],
                    fighting.roll_owed_save.does(hero, save),
                    "main",
                ),
                icon_button(
                    "close", f"Skip the {_OWED[save]}", fighting.waive_save.does(hero, save)
                ),
            )

        return None if hero.life else _dying(scene, hero), map(owed, dict.fromkeys(hero.due))

    def strip(self, hero: Hero) -> Child:
        states = [name for name in hero.conditions if name in CONDITIONS]
        if hero.fatigue:
            states.append(f"Fatigue {hero.fatigue}")
        stopped = hero.unable.partition(":")[0]
        stop = characters.edit.does(hero.id, "concentrating", "Concentrating on", "")
        return (
            (
                button(
                    f"{state}: can't act" if state == stopped else state,
                    dialogs.oswr_conditions.opens(),
                    "harm",
                )
                for state in states
            ),
            button(
                f"{hero.concentrating} ✕",
                stop,
                aria_label=f"Stop concentrating on {hero.concentrating}",
            )
            if hero.concentrating and hero.concentrating not in hero.timers
            else None,
        )

    def remark(self, card: Card) -> str:
        roll = card.roll
        assert roll is not None
        natural = f"Natural {roll.natural} · " if roll.natural in (1, 20) else ""
        if "attack" in roll.tags and natural:
            return natural + (
                "double the damage dice"
                if roll.natural == 20
                else "the Referee may add a complication"
            )
        if roll.consequence == "mishap" and roll.outcome == SUCCESS and not roll.subject:
            return f"{natural}No mishap"
        if "save" in roll.tags and not roll.consequence and roll.outcome in (SUCCESS, FAILURE):
            return natural + (
                "You avoid or reduce the harm"
                if roll.outcome == SUCCESS
                else "You take the full harm"
            )
        return natural + "A tie changes nothing" if roll.outcome == TIE else ""

    def caution(self, who: Character, card: Card) -> str:
        """What is against the book about a roll or a cast, unless the Referee allows it."""
        tags = {*card.roll.tags} if card.roll else set()
        if not isinstance(who, Hero) or not (card.offer == SPELL or {"check", "attack"} & tags):
            return ""
        held = card.roll and {"attack", "two-handed"} <= tags
        both = weapons.two_hands(who, card.roll.subject) if held and card.roll else ""
        return who.unable or ("" if both in who.allowed else both)

    def follow_ups(self, card: Card, who: Character, spot: str) -> Html | None:
        if card.offer == "feat" and isinstance(who, Hero) and _has_picks(who):
            return button("Choose a feat", dialogs.oswr_feats.opens(), "main")
        if card.offer == "hire again":
            return button(
                "A better offer", dialogs.oswr_hire.opens(*card.about.split(" ", 1)), "main"
            )
        if card.offer == PREPARE and isinstance(who, Hero) and who.casters:
            return button("Change spells", dialogs.oswr_prepare.opens())
        if _magical(card) and (own := _magic().follow_up(card, who)):
            return own
        if _deals_damage(card, who):
            return button(
                "Damage", fighting.roll_damage.does(spot), "main", data_testid="roll-damage"
            )
        return None

    def offers(self, scene: Scene, card: Card, spot: str) -> Child:
        who, roll = scene.state.who(card.owner), card.roll
        if not isinstance(who, Hero):
            return None
        offers = (
            _magic().offers(scene.state, card, who) if spot == "play" and _magical(card) else []
        )
        offers += _on_foes(scene.state, card) if spot == "play" else []
        offers += [_allow(who, warning)] if (warning := self.caution(who, card)) else []
        if roll is None:
            return offers
        if "melee" in roll.tags and _deals_damage(card, who):
            for trick in filter(roll.tags.__contains__, weapons.TRICKS):
                dice = verdict.formula(fighting.damage_plan(scene.state, spot, trick))
                label = f"{trick.capitalize()} for {dice}: {weapons.TRICKS[trick]} ›"
                offers.append(button(label, fighting.roll_damage.does(spot, trick), "text"))
        if fighting.can_cleave(roll):
            offers.append(button("Dropped it? Cleave for d4 ›", fighting.cleave.does(spot), "text"))
        return offers

    def next_roll(self, state: State, card: Card, spot: str) -> Roll | None:
        return (
            fighting.damage_plan(state, spot)
            if _deals_damage(card, state.who(card.owner))
            else None
        )

    def linked(self, text: str) -> Child:
        return EVERYDAY.linked(text)

    def headline(self, state: State, card: Card) -> Child:
        return _magic().headline(state, card) if card.offer == SPELL else None

    def boost(self, state: State, card: Card) -> tuple[str, Call] | None:
        return _magic().boost(state, card) if card.offer == SPELL else None
