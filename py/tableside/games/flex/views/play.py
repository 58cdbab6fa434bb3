"""Play for a Flex character: stat rolls, opposed rolls, defence and damage."""

from tableside.games.flex.actions import building, fighting
from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.game import STATS
from tableside.play.rolling import pad
from tableside.play.rolling.cards import Card
from tableside.play.sheets import characters
from tableside.play.state import State
from tableside.rules import resolver
from tableside.rules.character import Character
from tableside.rules.roll import FAILURE, SUCCESS, Roll
from tableside.ui import dialogs
from tableside.ui.controls import (
    ability_controls,
    chip_row,
    my_tile,
    rival_row,
    roll_tile,
    tile,
    tiles,
)
from tableside.ui.games import PlayViews
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, closing, out_of, stat, then_open, toggle


def _damaging(me: FlexCharacter) -> dict[str, str]:
    return {str(place): each.title for place, each in me.arsenal.items() if each.damages}


def _attacks(scene: Scene, me: FlexCharacter) -> Html:
    state, listed, rolls = scene.state, [], []
    for place, each in me.arsenal.items():
        planned = fighting.attack_plan(state, me, place, state.play.pad.setup)
        why = resolver.obstacle(me, planned, state.house_of(me))
        does = fighting.attack.does(me, place)
        listed.append(roll_tile(planned, each.title, does, dialogs.flex_odds.opens(place), why=why))
        rolls += [("attack", str(place)), *[("damage", str(place))] * each.damages]
    if not listed:
        add = then_open(building.add_attack.does(me, "equipment"), dialogs.flex_attack, 0)
        listed.append(tile("Add a weapon", "+", add))
    return join(
        rival_row(scene, me, tie_matters=False),
        chip_row(scene, me, rolls or [("opposed", name) for name in STATS], own_first=True),
        tiles(listed, named=True),
    )


def _deals_damage(card: Card, who: Character) -> bool:
    """Whether the card holds an attack that may have hit, with something that has dice."""
    roll = card.roll
    if roll is None or "attack" not in roll.tags or roll.outcome == FAILURE:
        return False
    return isinstance(who, FlexCharacter) and str(who.place_of(roll)) in _damaging(who)


class FlexPlay(PlayViews[FlexCharacter]):
    def modes(self, me: FlexCharacter) -> dict[str, str]:
        damage = {"damage": "Damage"} if _damaging(me) else {}
        return {
            "stat": "Stat roll",
            "opposed": "Opposed",
            "attack": "Attack",
            "passive": "Defend",
            **damage,
        }

    def controls(self, scene: Scene, me: FlexCharacter, mode: str) -> Html:
        if mode == "attack":
            return _attacks(scene, me)
        if mode == "damage":
            names = _damaging(me)
            rolls = [("damage", place) for place in names]
            listed = [my_tile(scene, me, "damage", place, names[place]) for place in names]
            return join(
                chip_row(scene, me, rolls, own_first=True), el("div.tiles.two.tall", listed)
            )
        if mode in ("stat", "opposed"):
            return ability_controls(scene, me, mode, own_first=True)
        active = scene.state.play.pad.mode == "passive:active"
        kind = "active" if active else "passive"
        switch = (
            toggle("Passive", pad.set_mode.does("passive"), not active),
            toggle("Active: 1 AP", pad.set_mode.does("passive:active"), active),
        )
        again = " again" if active and me.defended else ""
        return join(
            rival_row(scene, me, tie_matters=False),
            chip_row(scene, me, [(kind, name) for name in STATS], own_first=True, before=switch),
            tiles([my_tile(scene, me, kind, name, name + again) for name in STATS]),
        )

    def stats(self, me: FlexCharacter) -> Html:
        if me.max_power.value:
            return stat(out_of(me.power, me.max_power.value), "Power", dialogs.flex_pools.opens())
        return stat(out_of(me.actions, me.max_actions.value), "AP", dialogs.flex_pools.opens())

    def strip(self, me: FlexCharacter) -> Child:
        fight = (
            button(f"Round {me.round}", dialogs.flex_pools.opens()),
            button(
                f"Spend AP: {me.actions}",
                characters.spend.does(me.id, "action", "Spent an action point"),
                disabled=not me.actions,
            ),
            button("New round", fighting.new_round.does(me), "main"),
        )
        harms = (
            button(
                " · ".join(filter(None, (f"{each.title} −{each.size}", each.timer.brief))),
                dialogs.flex_deficiency.opens(place),
            )
            for place, each in enumerate(me.deficiencies)
            if each.size
        )
        dead = None if me.life else button("Dead at 0 life", dialogs.life.opens(me.id), "harm")
        return dead, fight if me.round else None, harms

    def shortcuts(self, me: FlexCharacter) -> Html | None:
        return None if me.round else button("Start a fight", closing(fighting.new_round.does(me)))

    def caution(self, who: FlexCharacter, card: Card) -> str:
        if (roll := card.roll) is None:
            return ""
        if not who.life:
            return f"{who.title} is dead at 0 life"
        tied = "attack" in roll.tags and roll.outcome == SUCCESS and roll.total == roll.target
        return "An active defence would win this tie" if tied and not roll.wins_ties else ""

    def follow_ups(self, card: Card, who: Character, spot: str) -> Html | None:
        roll = card.roll
        if roll and roll.outcome == FAILURE and {"active", "passive"}.intersection(roll.tags):
            return button("Take damage", dialogs.life.opens(who.id), "main")
        if not _deals_damage(card, who):
            return None
        return button("Damage", fighting.roll_damage.does(spot), "main", data_testid="roll-damage")

    def next_roll(self, state: State, card: Card, spot: str) -> Roll | None:
        return (
            fighting.damage_plan(state, spot)
            if _deals_damage(card, state.who(card.owner))
            else None
        )

    def counts_rounds(self, me: FlexCharacter) -> bool:
        return bool(me.round)
