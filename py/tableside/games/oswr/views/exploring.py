"""Olde Swords Reign's clock: Turns below ground, and watches above."""

from tableside.games.oswr.actions import delving, hoards, journeys, rations
from tableside.games.oswr.book.tables import HAZARDS, WEATHERS
from tableside.games.oswr.rules import exploring
from tableside.games.oswr.rules.exploring import BURNS, ENCOUNTER, TERRAINS
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.state import MARCH, REST, SLEEP, SUPPLY, WEARY, expedition
from tableside.play.calls import ENTERED
from tableside.play.fighting import sides
from tableside.play.party import owed
from tableside.play.party.seating import Owed
from tableside.play.state import State
from tableside.ui import dialogs, handlers
from tableside.ui.forms import checkbox, fields, select, text_field
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.table.explore import clock_face, ongoing_rows, turn_button
from tableside.ui.table.party import add_foes_button
from tableside.ui.widgets import (
    button,
    buttons,
    link_row,
    owed_row,
    rows,
    then_go,
    toggle,
)


def owing(state: State, due: Owed) -> Html | None:
    party, save = bool(sides.party_of(state)), f"CON DC {due.target}"
    label = "Push on" if due.kind == REST else "Saves"
    saves = button(label, delving.push_on.does(due.id), "outline") if party else None
    eat = button(f"Eat {due.count}", rations.eat.does(due.id)) if party else None
    rest = button("Rest", delving.rest.does(), data_key=due.id)
    found = {
        REST: ("Rest is due", f"or {save}", (rest, saves)),
        WEARY: ("The road tells", f"1 Supply, or {save}", (eat, saves)),
        MARCH: ("A forced march", f"{save}, {due.count} to make", (saves,)),
        SLEEP: ("Too little rest", save, (saves,)),
        SUPPLY: (f"The day's Supply: {due.count} each", "a Night's Rest counts for 1", (eat,)),
    }.get(due.kind)
    return found and owed_row(
        found[0], f"{due.cause} · {found[1]}", owed.waive.does(due.id), found[2]
    )


def _underground(turns: int) -> str:
    hours, minutes = divmod(10 * turns, 60)
    time = " ".join(filter(None, (f"{hours:,} h" * bool(hours), f"{minutes} min" * bool(minutes))))
    return f"Turn {turns:,} · {time} underground" if turns else "In the dungeon"


def _rest() -> Html:
    return button("Rest", delving.rest.does(), "outline", data_testid="rest")


def _encounters(scene: Scene) -> Html | None:
    state = scene.state
    tables = {e.id: e.name for each in state.prepared for e in each.contents(OSWR).of_kind("table")}
    picked, found = expedition(state).journey.encounters, delving.wandering_table(state)
    usual = (
        f"By terrain: {found.name if found else 'none'}" if picked not in tables else "By terrain"
    )
    does = journeys.choose.does("encounters", ENTERED)
    options = {"": usual} | tables
    return (
        select(scene, "Encounters", picked * (picked in tables), does, options) if tables else None
    )


def clock(scene: Scene) -> tuple[Child, Child, Child]:
    state = scene.state
    now, journey = state.table.clock, expedition(state).journey
    fight = (
        button("Fight them", delving.engage.does(), "main", data_testid="engage")
        if expedition(state).met
        else add_foes_button("Pick the foes")
        if now.title
        and not delving.wandering_table(state)
        and now.face
        and HAZARDS.row(now.face).means == ENCOUNTER
        and not sides.foes_of(state)
        else None
    )
    running = ongoing_rows(state)
    if not expedition(state).overland:
        lights = [
            button(
                f"+ {kind}", delving.light.does(kind), "outline", aria_label=f"+ {kind}: light one"
            )
            for kind in BURNS
        ]
        face = clock_face(
            state,
            _underground(now.turn),
            "Each Turn rolls the hazard die, and burns the lights.",
            fight,
            die_name="Hazard",
        )
        other = button("Overland", journeys.set_overland.does(True), "outline")
        lists: Child = (
            el("section.listing", rows(running)) if running else None,
            buttons(lights, other),
        )
        return face, lists, (_rest(), turn_button("Next Turn", delving.next_turn.does()))
    # The miles would show that the party is lost, and the weather what the hazard die did.
    when = f"Now: {journeys.moment(state).lower()}"
    when += f" · {journeys.miles(journey.half_miles)} so far" * (not now.hidden)
    weather = f", {journey.weather.lower()} weather" * (not now.hidden)
    face = clock_face(
        state,
        when,
        "Pick what the party does, and each tap is a watch of four hours.",
        fight,
        die_name="Hazard",
    )
    doing = (
        toggle(each, journeys.choose.does("activity", each), each == journey.activity)
        for each in journeys.ACTIVITIES
    )
    lists = (
        el("div.segments", doing, role="group", aria_label="This watch"),
        el(
            "section.listing",
            rows(
                link_row(
                    journey.terrain + weather,
                    None if now.hidden else _terms(state),
                    dialogs.oswr_journey.opens(),
                ),
                running,
            ),
        ),
    )
    other = buttons(button("Dungeon", journeys.set_overland.does(False), "outline"))
    return face, (lists, other), (_rest(), turn_button("Next watch", journeys.next_watch.does()))


def _terms(state: State) -> str:
    journey, guide = expedition(state).journey, journeys.guide_of(state)
    terrain = journeys.terrain_of(journey)
    far = journeys.miles(exploring.half_miles(terrain, journey.weather, mounted=journey.mounted))
    dcs = (
        f"{name} {dc}" for name in ("navigate", "forage", "hunt") if (dc := getattr(terrain, name))
    )
    leads = f"{guide.title} leads" if guide else ""
    return " · ".join(filter(None, (f"{far} a watch", ", ".join(dcs), leads)))


@dialog("oswr-journey")
def journey_terms(scene: Scene) -> Dialog:
    state = scene.state
    journey, guide = expedition(state).journey, journeys.guide_of(state)
    names = {who.id: who.title for who in sides.party_of(state)}
    weathers = [band.text for band in WEATHERS.rows]
    body = join(
        fields(
            select(
                scene,
                "Terrain",
                journey.terrain,
                journeys.choose.does("terrain", ENTERED),
                tuple(TERRAINS),
            ),
            select(
                scene,
                "Weather",
                journey.weather,
                journeys.choose.does("weather", ENTERED),
                weathers,
            ),
            select(scene, "Who leads", guide.id, journeys.choose.does("guide", ENTERED), names)
            if guide
            else None,
            _encounters(scene),
        ),
        checkbox(
            scene,
            "The guide adds PB",
            journey.trained,
            journeys.choose.does("trained", ENTERED),
            "For a class, background or feat.",
        ),
        checkbox(
            scene,
            "Mounted",
            journey.mounted,
            journeys.choose.does("mounted", ENTERED),
            "Faster in the open. A mount eats 1 Supply a day.",
        ),
    )
    roll = journeys.roll_weather.does()
    foot = join(
        button("Roll the weather", then_go(roll, "table") if state.table.hide else roll),
        button("Done", handlers.close.does(), "main"),
    )
    return Dialog("The journey", body, foot)


def hoard_form(scene: Scene) -> Html:
    does = hoards.set_dungeon_level.does(ENTERED)
    level = text_field(scene, "Dungeon level", expedition(scene.state).level, does, "count")
    return el(
        "div.inline",
        level,
        button("Roll a hoard", then_go(hoards.roll_hoard.does(), "table"), data_testid="hoard"),
    )
