"""The rows of Play's pad, from which each game puts its own together."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from tableside.play.calls import ENTERED, Call, giving
from tableside.play.fighting import sides
from tableside.play.rolling import pad
from tableside.play.rolling.rolls import roll as make_roll
from tableside.rules import odds, resolver, verdict
from tableside.rules.character import Character
from tableside.rules.features import Chip
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, plain, signed
from tableside.ui import dialogs, handlers
from tableside.ui.games import play_views
from tableside.ui.html import Attribute, Child, Html, el, join
from tableside.ui.icons import icon
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, toggle


def tabs(modes: dict[str, str], current: str, does: Call) -> Html:
    listed = (
        toggle(label, giving(does, id), id == current, id=f"tab-{id}", data_testid=f"mode-{id}")
        for id, label in modes.items()
    )
    return el("div.tabs", listed, role="group", aria_label="Kind of roll")


def target_row(
    name: str, target: int | None, named: dict[int, str], does: Call, recent: Sequence[int] = ()
) -> Html:
    """The usual targets as buttons if the game names some, or else the `recent` and a stepper."""
    picker = dialogs.number.opens(name, "Secret", does)
    shown = "?" if target is None else plain(target)
    if not named:
        now = 12 if target is None else target
        return el(
            "div.target",
            button("−", giving(does, now - 1), aria_label=f"Lower the {name}", data_key="lower"),
            [
                toggle(plain(n), giving(does, n), n == target, aria_label=f"{name} {n}")
                for n in (sorted(recent) if {*recent} - {target} else ())
            ],
            button(
                (el("i", name), " ", el("b", "Secret" if target is None else shown)),
                picker,
                "chosen",
            ),
            button("+", giving(does, now + 1), aria_label=f"Raise the {name}", data_key="raise"),
        )
    usual = (
        toggle((el("b", number), " ", el("i", label)), giving(does, number), number == target)
        for number, label in named.items()
    )
    other = target not in named
    label = (
        el("b", shown if other else "?"),
        " ",
        el("i", "Secret" if target is None else "Other"),
    )
    return el("div.segments", usual, toggle(label, picker, other), role="group", aria_label=name)


def my_target(
    scene: Scene, me: Character, kind: str, *, named: bool = True, recent: Sequence[int] = ()
) -> Html:
    usual = play_views(me.game).named_targets if named else {}
    name = me.game.meet(kind, None, ()).name
    return target_row(
        name,
        pad.target(scene.state, me.game, kind),
        usual,
        pad.set_target.does(me, kind, ENTERED),
        recent,
    )


def foe_button(scene: Scene, me: Character) -> Html | None:
    """The way to pick one of the foes on this phone, or the one who is picked."""
    state = scene.state
    if me.game is not state.table_game or not any(map(sides.present, sides.foes_for(state, me))):
        return None
    foe = sides.aimed_at(state, me)
    about = f"{foe.life} {foe.game.life}" if foe else "Pick"
    face = el("b", foe.title if foe else "Foe"), " ", el("i", about)
    return toggle(face, dialogs.aim.opens(), bool(foe), "foe", data_testid="pick-foe")


def rival_row(scene: Scene, me: Character, *, tie_matters: bool = True) -> Html:
    rival, game = scene.state.play.pad.rival, me.game
    other = pad.rival_character(scene.state, me)
    npc = rival.kind == "npc"
    called = not (npc or other)
    total = "?" if rival.total is None or not called else plain(rival.total)
    dice = f"d{rival.sides}" if game.npc_dice else ""
    picker = dialogs.number.opens(
        "Their total", "Not called yet", pad.set_rival.does("total", ENTERED)
    )
    starter = toggle(
        (el("b", "They" if rival.started_it else "You"), " ", el("i", "started it")),
        pad.set_rival.does("started_it", "" if rival.started_it else "1"),
        False,
        data_key="starter",
    )
    return el(
        "div.segments",
        toggle((el("b", total), " ", el("i", "Their total")), picker, called),
        toggle(
            (el("b", dice, signed(rival.bonus)), " ", el("i", "NPC")), handlers.pick_npc.does(), npc
        ),
        toggle(
            (el("b", other.title if other else "…"), " ", el("i", "Character")),
            dialogs.rival.opens(),
            bool(other),
        ),
        starter if game.initiator_matters and tie_matters else None,
        role="group",
        aria_label="The other side",
    )


def chip_label(who: Character, chip: Chip, count: int = 0) -> str:
    first, label = chip.effects[0], chip.feature.title
    if first.change == "bonus":
        label += f" {signed(first.amount * who.scale(first.per))}"
    elif first.change == "pb" and chip.general:
        label += f" {signed(who.scale('PB'))}"
    if chip.cue and chip.key.endswith(f":{chip.cue}"):
        label += f" {chip.cue}"
    return label + (f" ×{count}" if count > 1 else "")


def chips_for(me: Character, rolls: Iterable[tuple[str, str]]) -> list[Chip]:
    """The chips that fit any of some rolls, each given as a kind and a subject."""
    fitting = {
        chip.key
        for kind, subject in rolls
        for chip in resolver.offered(me, resolver.begin(me, kind, subject))
    }
    return [chip for chip in me.chips.values() if chip.key in fitting]


def chip_row(
    scene: Scene,
    me: Character,
    rolls: Sequence[tuple[str, str]],
    *,
    own_first: bool = False,
    before: Child = None,
) -> Html:
    """The chips for the rolls on show. Those that don't fit the width are also under More."""
    setup = scene.state.play.pad.setup
    chips = [chip for chip in chips_for(me, rolls) if not resolver.unpayable(me, [chip.key])]
    if own_first:
        chips.sort(key=lambda chip: chip.general)
    listed = [
        toggle(
            chip_label(me, chip, setup.chips.count(chip.key)),
            pad.set_chip.does(me, chip.key),
            chip.key in setup.chips,
            "costly" if chip.feature.cost == "boost" and not chip.general else "",
        )
        for chip in chips
    ]
    chosen = sum(chip.key in setup.chips for chip in chips[3:])
    more = ("More", el("b.badge", chosen) if chosen else None)
    everything = dialogs.more.opens(tuple(part for roll in rolls for part in roll))
    return el(
        "div.chips",
        el("div.strip", _modifier_chip(setup), before, listed),
        button(more, everything, "more"),
    )


def _modifier_chip(setup: Setup) -> Html | None:
    text = f"Modifier {signed(setup.modifier)}"
    return toggle(text, pad.step_modifier.does(-setup.modifier), True) if setup.modifier else None


def armed_chips(scene: Scene, me: Character, planned: Roll) -> Html:
    """What is armed for a roll whose tab has no row of chips. A tap takes one off."""
    setup = scene.state.play.pad.setup
    chips = (
        toggle(chip_label(me, me.chips[key], count), pad.set_chip.does(me, key, -count), True)
        for key in dict.fromkeys(planned.chips)
        if (count := setup.chips.count(key))
    )
    return join(chips, _modifier_chip(setup))


def armed_text(who: Character, planned: Roll) -> str:
    """What the player's choices add to a planned roll."""
    return setup_text(who, Setup(planned.chips, resolver.modifier_of(planned)))


def armed_key(planned: Roll) -> str | None:
    """A roll with something armed is another control than the plain one that takes its place."""
    return f"armed {planned.title}" if planned.chips or resolver.modifier_of(planned) else None


def roll_button(
    scene: Scene, who: Character, planned: Roll, label: str, does: Call, kind: str = ""
) -> Html:
    """A button away from the pad, which names what is armed for its roll or why it cannot roll."""
    why = resolver.obstacle(who, planned, scene.state.house_of(who))
    text = (
        f"{label}: {_brief(why)}"
        if why
        else " · ".join(filter(None, (label, armed_text(who, planned))))
    )
    return button(
        text, does, kind, disabled=bool(why), title=why or None, data_key=armed_key(planned)
    )


def _brief(why: str) -> str:
    return why.partition(". ")[0].removesuffix(".")


def barred_tile(name: Child, why: str, does: Call, test_id: str | None = None) -> Html:
    """A roll button that cannot roll, with the reason in place of its dice."""
    face = (el("span", name), " ", el("small", _brief(why)))
    return button(face, does, "tile.barred", aria_disabled="true", title=why, data_testid=test_id)


def tile(
    name: Child, value: Child, does: Call, corner: Child = None, **attributes: Attribute
) -> Html:
    face = (el("span", name), " ", el("b", value), " ", el("em", corner) if corner else None)
    return button(face, does, "tile", **attributes)


def roll_tile(
    planned: Roll, name: str, does: Call, chart: Call, test_id: str | None = None, why: str = ""
) -> Html:
    """A roll button with its exact chance, unless there is a reason `why` it cannot roll.

    The corner that holds the chance opens its chart.
    """
    if why:
        return el("div.split", barred_tile(name, why, does, test_id))
    return _open_tile(planned, name, does, getattr(does, "by", ""), chart, test_id)


@lru_cache(maxsize=64)
def _open_tile(
    planned: Roll, name: str, does: Call, by: str, chart: Call, test_id: str | None
) -> Html:
    """A boost or a wound redraws the pad, and seldom changes a plan. `by` only keys the cache."""
    chance = odds.chance(planned)
    shown = None if chance is None else odds.percent(chance)
    own = (term for term in planned.terms if isinstance(term, Dice) and term.role == "main")
    face = tile(
        name,
        verdict.formula(planned),
        does,
        None if shown is None else f"{shown}%",
        data_testid=test_id,
        data_modifier=verdict.flat_total(planned),
        data_die=next((term.sides for term in own), None),
        data_chance=shown,
        data_key=armed_key(planned),
    )
    corner = button(icon("chart"), chart, "corner", aria_label=f"Odds for {planned.title}")
    return el("div.split", face, None if shown is None else corner)


def my_tile(scene: Scene, me: Character, kind: str, subject: str, name: str = "") -> Html:
    planned = pad.upcoming(scene.state, me, kind, subject)
    test_id = f"roll-{subject}" if subject in me.game.abilities else None
    chart = dialogs.odds_pad.opens(kind, subject)
    why = resolver.obstacle(me, planned, scene.state.house_of(me))
    return roll_tile(
        planned, name or subject, make_roll.does(me, kind, subject), chart, test_id, why
    )


def tiles(listed: Sequence[Html], *, named: bool = False) -> Html:
    """Two rows of buttons. Those with long `named` labels go two to a row, and scroll."""
    return el(f"div.tiles.{'two' if named or len(listed) <= 4 else ''}", listed)


def ability_controls(scene: Scene, me: Character, kind: str, *, own_first: bool = False) -> Html:
    """A target or another side, the chips, and a button for each ability."""
    game = me.game
    if kind in game.opposed:
        against = rival_row(scene, me, tie_matters=kind == game.contest)
    else:
        against = my_target(scene, me, kind)
    rolls = [(kind, ability) for ability in game.abilities]
    buttons = tiles([my_tile(scene, me, *roll) for roll in rolls])
    return join(against, chip_row(scene, me, rolls, own_first=own_first), buttons)


def setup_text(who: Character, setup: Setup) -> str:
    keys = [key for key in dict.fromkeys(setup.chips) if key in who.chips]
    chips = [chip_label(who, who.chips[key], setup.chips.count(key)) for key in keys]
    return ", ".join(chips + ([signed(setup.modifier)] if setup.modifier else []))
