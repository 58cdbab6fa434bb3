"""Dialogs that pick the foes whom a spell or a trap reaches."""

from tableside.games.oswr.actions import by_hit_dice, foe_saves, manoeuvres
from tableside.games.oswr.actions.by_hit_dice import CALLED, TURN_UNDEAD, Sweep
from tableside.games.oswr.rules.classes import ABILITIES
from tableside.games.oswr.rules.game import NORMAL
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.spell import INFLICTS
from tableside.play.calls import ENTERED, Call
from tableside.play.fighting import sides
from tableside.play.rolling.aftermath import Threat
from tableside.play.rolling.cards import Card
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.rules.record import Refused
from tableside.rules.suffering import kinds_that_matter
from tableside.rules.timer import UNITS
from tableside.ui import dialogs, handlers
from tableside.ui.forms import checkbox, fields, form, form_field, form_select
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, buttons, closing, note, row, rows, then_go, toggle

_QUALITIES = {"": "Ordinary", "excellent": "Strong: HD", "terrible": "Weak: +0"}
_OTHER = "Anything else"


def _ticks(scene: Scene, foes: list[Character], usual: list[str]) -> tuple[list[str], Html]:
    ticked = [foe.id for foe in foes if scene.form(foe.id, "1" * (foe.id in usual))]
    ticks = (
        toggle(
            foe.title,
            handlers.form.does(foe.id, "1" * (foe.id not in ticked)),
            foe.id in ticked,
            data_key=foe.id,
        )
        for foe in foes
    )
    return ticked, el("div.cloud", ticks, role="group", aria_label="Who saves")


def _label(count: int) -> str:
    return f"Roll {count} save{'s' * (count != 1)}"


def _against_card(
    scene: Scene, threat: Threat, room: int | None, ticked: list[str], picks: Html
) -> Dialog:
    does = closing(foe_saves.save_against_card.does(scene.form("quality"), *ticked))
    strength = form_select(scene, "quality", "Their save", _QUALITIES, "") if threat.dc else None
    limit = None if room is None else note(f"It can reach {room}.")
    label = _label(len(ticked)) if threat.dc else f"It reaches {len(ticked)}"
    fits = ticked and (room is None or len(ticked) <= room)
    return Dialog(
        threat.title, join(limit, picks, strength), button(label, does, "main", disabled=not fits)
    )


def _kinds(scene: Scene, ticked: list[str]) -> tuple[str | None, Child]:
    """The kinds that were picked, which is None until they are, if any of the foes cares."""
    ways = {
        name: kinds
        for id in ticked
        for name, kinds in kinds_that_matter(scene.state.who(id)).items()
    }
    if not (ways and (scene.form("damage").strip() or scene.form("inflicts"))):
        return "area", None
    # Whatever several save against fills an area, and is no weapon.
    ways = {name: kinds for name, kinds in ways.items() if not {"weapon", "area"} & {*kinds}}
    if not ways:
        return "area", None
    way, ways = scene.form("way"), ways | {_OTHER: ()}
    picks = (toggle(name, handlers.form.does("way", name), name == way) for name in ways)
    picker = el("h3", "What kind?"), el("div.cloud", picks, role="group", aria_label="What kind")
    return " ".join(("area", *ways[way])) if way in ways else None, picker


@dialog("oswr-foe-saves")
def saves(scene: Scene, id: str, from_card: bool) -> Dialog | None:
    """The ticks start on one foe's group or, for a spell, on the group that is picked on Play."""
    state = scene.state
    card = state.card("play") if from_card else None
    reached = {each.id for each in card.landed} if card else set()
    foes = [foe for foe in sides.foes_of(state) if sides.present(foe) and foe.id not in reached]
    if not foes or (from_card and not (card and card.threat)):
        return None
    room = foe_saves.still_open(card) if card else None
    usual = [foe for foe in sides.group_of(state, id or state.play.pad.foe) if foe in foes] or foes
    usual = sorted(usual, key=lambda foe: foe.id != state.play.pad.foe)[:room]
    ticked, picks = _ticks(scene, foes, [foe.id for foe in usual])
    if card and card.threat:
        return _against_card(scene, card.threat, room, ticked, picks)
    half, dc, inflicts = (
        bool(scene.form("half", "1")),
        scene.form("dc", str(NORMAL)),
        scene.form("inflicts"),
    )
    kinds, kind_picker = _kinds(scene, ticked)
    time = scene.form("lasts") * bool(inflicts), scene.form("unit", "round")
    does = foe_saves.save_at_table.does(
        scene.form("ability"),
        dc,
        scene.form("damage"),
        foe_saves.UNSAID if kinds is None else kinds,
        half,
        inflicts,
        *time,
        scene.form("quality"),
        *ticked,
    )
    lasting = (
        form_field(scene, "lasts", "For", "code", placeholder="Until ended"),
        form_select(scene, "unit", "Counted in", list(UNITS), "round"),
    )
    body = form(
        then_go(does, "table"),
        _label(len(ticked)),
        fields(
            form_field(scene, "dc", "DC", "count", str(NORMAL)),
            form_field(scene, "damage", "Damage", "code", placeholder="19, 5d6 or none"),
        ),
        kind_picker,
        checkbox(scene, "A pass takes half", half, handlers.form.does("half", ENTERED)),
        picks,
        fields(
            form_select(scene, "quality", "Their save", _QUALITIES, ""),
            form_select(scene, "ability", "Ability", {"": "Any"} | {a: a for a in ABILITIES}, ""),
            form_select(
                scene, "inflicts", "A failure gives", {"": "Nothing"} | {c: c for c in INFLICTS}, ""
            ),
            lasting if inflicts else None,
        ),
        buttons(
            button(
                "Sleep, or Turn Undead",
                handlers.instead.does(dialogs.oswr_sweep.opens(False)),
                "outline",
            )
        ),
        kind="stack.new-foe",
    )
    return Dialog("Foes save", body)


def _in_order(scene: Scene, foes: list[Monster]) -> list[Monster]:
    first = scene.form("first").split()
    return sorted(foes, key=lambda foe: first.index(foe.id) if foe.id in first else len(first))


def _queue(scene: Scene, foes: list[Monster], sweep: Sweep | None) -> tuple[list[str], Html]:
    """The foes in order with what comes to each, and the ids of those whom it takes."""
    inside = [foe for foe in foes if not scene.form(f"out {foe.id}")]
    verdicts, listed = sweep.verdicts(inside) if sweep else {}, []
    for foe in foes:
        out, why = foe not in inside, verdicts.get(foe.id)
        fate = sweep.threat_to(foe).brings.words if sweep and why == "" else why
        first = handlers.form.does(
            "first", " ".join((foe.id, *scene.form("first").split()))[:2_000]
        )
        about = " · ".join(filter(None, (f"{foe.hd or '½'} HD", "left out" if out else fate)))
        listed.append(
            row(
                (foe.title, " ✓" * (why == "")),
                about,
                button("First", first, "outline", aria_label=f"First: {foe.title}")
                if why == "no HD left"
                else None,
                toggle(
                    "Out",
                    handlers.form.does(f"out {foe.id}", "1" * (not out)),
                    out,
                    "outline",
                    aria_label=f"Out: {foe.title}",
                ),
            )
        )
    return [id for id in verdicts if not verdicts[id]], rows(listed, empty="No foe is standing.")


def _confirm(ids: list[str], does: Call) -> Html:
    return button(
        f"It takes {len(ids)}", does, "main", disabled=not ids, data_testid="sweep-confirm"
    )


@dialog("oswr-sweep")
def sweep(scene: Scene, from_card: bool) -> Dialog | None:
    """Weakest first, unless the Referee moves one up or leaves one out."""
    state, card = scene.state, scene.state.card("play")
    if from_card:
        if card is None or (left := by_hit_dice.on_card(state, card)) is None:
            return None
        foes = by_hit_dice.weakest_first(state, [each.id for each in card.landed])
        ids, queue = _queue(scene, _in_order(scene, foes), left)
        return Dialog(
            f"{left.hd:g} HD, weakest first",
            queue,
            _confirm(ids, closing(by_hit_dice.from_card.does(*ids))),
        )
    name, hd, number = scene.form("name", CALLED[0]), scene.form("hd"), scene.form("number")
    try:
        called, why = by_hit_dice.called(name, hd, number), ""
    except Refused as refusal:
        called, why = None, str(refusal) * bool(hd.strip())
    ids, queue = _queue(scene, _in_order(scene, by_hit_dice.weakest_first(state)), called)
    asked = {TURN_UNDEAD: "Cleric’s level", CALLED[2]: "DC"}.get(name)
    body = join(
        el(
            "div.segments",
            (toggle(each, handlers.form.does("name", each), each == name) for each in CALLED),
        ),
        fields(
            form_field(scene, "hd", "HD rolled", "count"),
            form_field(scene, "number", asked, "count") if asked else None,
        ),
        note(why) if why else None,
        queue,
    )
    return Dialog(
        "By Hit Dice",
        body,
        _confirm(ids, then_go(by_hit_dice.from_call.does(name, hd, number, *ids), "table")),
    )


def offers(state: State, card: Card) -> list[Html]:
    """What a card on Play can go on to do to the foes."""
    if (condition := manoeuvres.won(card)) and (foe := state.find(card.victim)):
        return [button(f"{foe.title} is {condition} ›", manoeuvres.follow_through.does(), "text")]
    reached = [each.id for each in card.landed]
    if card.threat is None or (card.roll and "attack" in card.roll.tags):
        return []
    if left := by_hit_dice.on_card(state, card):
        foes = by_hit_dice.weakest_first(state, reached)
        taken = [id for id, why in left.verdicts(foes).items() if not why]
        take = button(
            f"Take the {len(taken)} weakest ›",
            by_hit_dice.from_card.does(*taken),
            "text",
            data_testid="sweep",
        )
        pick = button(
            "Pick foes ›" if taken else "It takes no foe. Why? ›",
            dialogs.oswr_sweep.opens(True),
            "text",
        )
        return [take, pick] if taken else [pick] * bool(foes and not reached)
    open_to = (foe for foe in sides.foes_of(state) if sides.present(foe) and foe.id not in reached)
    if foe_saves.still_open(card) == 0 or not any(open_to) or (reached and not card.threat.targets):
        return []
    label = "Foes save ›" if card.threat.dc else "Pick foes ›"
    return [button(label, dialogs.oswr_foe_saves.opens("", True), "text", data_testid="foes-save")]
