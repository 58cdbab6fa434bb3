"""Olde Swords Reign's clock: Turns below ground, and watches above."""

from tableside.play import sides
from tableside.play.calls import ENTERED
from tableside.play.oswr import delving, journeys
from tableside.play.oswr.delving import MARCH, REST, SLEEP, SUPPLY, WEARY
from tableside.play.state import State
from tableside.rules.oswr import exploring
from tableside.rules.oswr.exploring import BURNS, TERRAINS
from tableside.ui import handlers
from tableside.ui.forms import checkbox, fields, select
from tableside.ui.html import Child, Html, el, join
from tableside.ui.oswr import dialogs as own
from tableside.ui.scene import Dialog, Scene
from tableside.ui.table.explore import clock_face, running_rows, turn_button
from tableside.ui.table.fight import banner
from tableside.ui.table.party import add_foes_button
from tableside.ui.widgets import button, buttons, icon_button, link_row, rows, toggle


def _due(state: State, what: str) -> Html:
    party = bool(sides.party_of(state))
    saves = (
        button("Push on" if what == REST else "Saves", delving.push_on.does(what), "outline")
        if party
        else None
    )
    skip = icon_button("close", "Let it pass", delving.dismiss.does(what), data_key=what)
    dc = exploring.sleepless_dc(max(1, state.table.clock.journey.sleepless))
    each = journeys.ration(state, what)
    eat = button(f"Eat {each}", journeys.eat.does(what)) if party else None
    rest = button("Eat 1", journeys.eat.does(what, True), "outline") if each > 1 else None
    title, detail, controls = {
        REST: (
            "Rest is due",
            "Or each saves CON, DC 12",
            (button("Rest", delving.rest.does()), saves or skip),
        ),
        WEARY: ("The road tells", "1 Supply, or CON DC 12", (eat, saves or skip)),
        MARCH: ("A forced march", "CON DC 12, for each of its four hours", (saves, skip)),
        SLEEP: ("Too little rest", f"CON DC {dc}", (saves, skip)),
        SUPPLY: (
            f"The day's Supply: {each} each",
            "Less 1, after a Night's Rest on their sheet",
            (eat, rest if party else None, skip),
        ),
    }.get(what, (what, "", (skip,)))
    return banner(title, detail, controls)


def _underground(turns: int) -> str:
    hours, minutes = divmod(10 * turns, 60)
    time = " ".join(filter(None, (f"{hours:,} h" * bool(hours), f"{minutes} min" * bool(minutes))))
    return f"Turn {turns:,} · {time} underground" if turns else "In the dungeon"


def clock(scene: Scene) -> tuple[Child, Child, Child]:
    state = scene.state
    now, journey = state.table.clock, state.table.clock.journey
    fight = (
        button("Fight them", delving.engage.does(), "main", data_testid="engage")
        if now.met
        else add_foes_button("Pick the foes")
        if now.title == exploring.ENCOUNTER and not sides.foes_of(state)
        else None
    )
    due = [_due(state, what) for what in now.due]
    running = running_rows(state)
    if not now.overland:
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
        )
        other = button("Overland", journeys.set_overland.does(True), "outline")
        lists: Child = el("section.listing", rows(running)) if running else None, buttons(lights)
        return (face, due), lists, (other, turn_button("Next Turn", delving.next_turn.does()))
    when = f"Now: {journeys.moment(journey).lower()} · {journeys.miles(journey.half_miles)} so far"
    face = clock_face(
        state, when, "Pick what the party does, and each tap is a watch of four hours.", fight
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
                    f"{journey.terrain}, {journey.weather.lower()} weather",
                    _terms(state),
                    own.journey.opens(),
                ),
                running,
            ),
        ),
    )
    other = button("Dungeon", journeys.set_overland.does(False), "outline")
    return (face, due), lists, (other, turn_button("Next watch", journeys.next_watch.does()))


def _terms(state: State) -> str:
    journey, guide = state.table.clock.journey, journeys.guide_of(state)
    terrain = journeys.terrain_of(journey)
    far = journeys.miles(exploring.half_miles(terrain, journey.weather, mounted=journey.mounted))
    dcs = (
        f"{name} {dc}" for name in ("navigate", "forage", "hunt") if (dc := getattr(terrain, name))
    )
    leads = f"{guide.title} leads" if guide else ""
    return " · ".join(filter(None, (f"{far} a watch", ", ".join(dcs), leads)))


@own.journey.draws
def journey_terms(scene: Scene) -> Dialog:
    state = scene.state
    journey, guide = state.table.clock.journey, journeys.guide_of(state)
    names = {who.id: who.title for who in sides.party_of(state)}
    weathers = [band.text for band in exploring.WEATHERS.rows]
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
    foot = join(
        button("Roll the weather", journeys.roll_weather.does()),
        button("Done", handlers.close.does(), "main"),
    )
    return Dialog("The journey", body, foot)
