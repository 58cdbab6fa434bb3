"""Watches overland with scripted faces, checked against the book."""

import pytest

from tableside.games.oswr.actions import delving, journeys, rations, resting, retainers
from tableside.games.oswr.rules.classes import HALLOWED
from tableside.games.oswr.state import expedition
from tableside.play.party import owed, table
from tableside.play.sheets import characters
from tableside.play.treasure import pot, spoils
from tests.game_night import hero, item
from tests.play.party_at_table import PartyAtTable, two_d6

CLEAR = 5
# Miles a watch on foot, mounted and in poor weather; the DCs to navigate, hunt and forage.
TERRAINS = {
    "Road": (9, 9, 6, None, None, None),
    "Coast": (6, 6, 3, 8, 12, 8),
    "Grassland": (6, 9, 3, 12, 8, 8),
    "Hills": (6, 6, 3, 12, 12, 12),
    "Forest": (3, 3, 1.5, 16, 8, 8),
    "Mountains": (3, 3, 1.5, 12, 16, 16),
    "Swamp": (3, 3, 1.5, 16, 12, 12),
    "Desert": (3, 3, 1.5, 12, 16, 16),
    "Arctic": (3, 3, 1.5, 12, 16, 16),
}
WILDS = [name for name in TERRAINS if name != "Road"]


class Trek(PartyAtTable):
    def __init__(self, terrain, *party, **terms):
        super().__init__(*(party or [hero()]))
        self.do(journeys.set_overland.does(True))
        for field, text in {"terrain": terrain, **terms}.items():
            self.do(journeys.choose.does(field, text))

    def watch(self, activity, *faces):
        self.do(journeys.choose.does("activity", activity))
        self.do(journeys.next_watch.does(), faces=faces)
        return "; ".join(self.clock.lines)

    def day(self, rests):
        """Six quiet watches, which begin with so many of rest."""
        for watch in range(6):
            self.watch("Rest" if watch < rests else "Explore", CLEAR)
        return self.due

    @property
    def miles(self):
        return expedition(self.state).journey.half_miles / 2

    @property
    def supply(self):
        return self.hero.stock("Supply")


@pytest.mark.parametrize("terrain", TERRAINS)
def test_each_terrains_speed_on_foot_mounted_and_in_poor_weather(terrain):
    *miles, dc, _, _ = TERRAINS[terrain]
    treks = Trek(terrain), Trek(terrain, mounted="1"), Trek(terrain, weather="Poor")
    for trek in treks:
        assert "Lost" not in trek.watch("Travel", *filter(None, (dc, CLEAR)))
    assert [trek.miles for trek in treks] == miles


@pytest.mark.parametrize("terrain", WILDS)
def test_one_short_of_each_terrains_dcs_fails_and_meeting_them_succeeds(terrain):
    *_, navigate, hunt, forage = TERRAINS[terrain]
    trek = Trek(terrain)
    assert "Lost" in trek.watch("Travel", navigate - 1, 1, CLEAR)
    assert "Nothing is found" in trek.watch("Forage", forage - 1, CLEAR)
    assert "No prey" in trek.watch("Hunt", hunt - 1, CLEAR)
    trek.watch("Forage", forage, 4, CLEAR)
    trek.watch("Hunt", hunt, 19, 6, CLEAR)
    assert trek.supply == 10


@pytest.mark.parametrize("activity", ["Forage", "Hunt"])
def test_a_road_has_no_food(activity):
    assert "on the road" in Trek("Road", activity=activity).refusal(journeys.next_watch.does())


@pytest.mark.parametrize(
    ("face", "way", "miles"),
    [
        *[(face, "drift left", 6) for face in (1, 2)],
        *[(face, "drift right", 6) for face in (3, 4)],
        *[(face, "backtrack", 0) for face in (5, 6)],
    ],
)
def test_getting_lost(face, way, miles):
    trek = Trek("Hills")
    assert way in trek.watch("Travel", 11, face, CLEAR)
    assert (trek.miles, expedition(trek.state).journey.travelled) == (miles, 1)


@pytest.mark.parametrize(
    ("total", "weather"),
    list(enumerate(["Severe", *["Poor"] * 2, *["Fair"] * 5, *["Good"] * 2, "Perfect"], 2)),
)
def test_the_weather_at_each_total_whether_asked_for_or_brought_by_the_die(total, weather):
    asked, brought = Trek("Road"), Trek("Road")
    asked.do(journeys.roll_weather.does(), faces=two_d6(total))
    assert f"{weather} weather" in brought.watch("Travel", 3, *two_d6(total))
    assert (
        expedition(asked.state).journey.weather
        == expedition(brought.state).journey.weather
        == weather
    )
    assert brought.miles == 9


@pytest.mark.parametrize(
    ("weather", "faces", "miles"), [("Severe", [], 0), ("Good", [12], 6), ("Perfect", [11, 1], 6)]
)
def test_severe_weather_halts_travel_and_perfect_gives_the_guide_edge(weather, faces, miles):
    trek = Trek("Hills", weather=weather)
    assert "Lost" not in trek.watch("Travel", *faces, CLEAR)
    assert trek.miles == miles


@pytest.mark.parametrize(
    ("faces", "title", "due"),
    [
        ([1, 3, 4], "An encounter", ()),
        ([2], "A sign", ()),
        ([3, 3, 4], "Weather", ()),
        ([4], "Fatigue", ("weary",)),
        ([5], "All clear", ()),
        ([6], "All clear", ()),
    ],
)
def test_each_face_of_the_hazard_die(faces, title, due):
    trek = Trek("Road")
    trek.watch("Travel", *faces)
    assert (trek.clock.title, trek.due) == (title, due)


def test_a_wearing_road_costs_one_supply_even_in_the_desert_or_else_a_save():
    trek = Trek("Desert", hero(gear=[item("Supply", 6)]))
    trek.watch("Explore", 4)
    trek.do(rations.eat.does(trek.owing("weary")))
    assert (trek.supply, trek.due) == (5, ())
    trek.watch("Explore", 4)
    assert (trek.saves("weary", 9), trek.due) == ((12, [1]), ())


@pytest.mark.parametrize(("margin", "dice"), [(-1, 0), (0, 1), (2, 1), (3, 2), (12, 2)])
def test_foraging_finds_a_d4_or_two_in_one_watch(margin, dice):
    trek = Trek("Forest")
    trek.watch("Forage", 8 + margin, *[3] * dice, CLEAR)
    assert trek.sizes == [20, *[4] * dice, 6]
    assert (trek.supply, expedition(trek.state).journey.watch, trek.miles) == (3 * dice, 1, 0)


@pytest.mark.parametrize(
    ("margin", "dice"), [(0, 1), (2, 1), (3, 2), (5, 2), (6, 3), (8, 3), (9, 4), (11, 4), (12, 5)]
)
def test_a_hunt_takes_two_watches_and_adds_a_d6_for_every_3_over_the_dc(margin, dice):
    trek = Trek("Forest")
    trek.watch("Hunt", 8 + margin, 19, *[5] * dice, CLEAR)
    assert trek.sizes == [20, 20, *[6] * dice, 6]
    assert (trek.supply, expedition(trek.state).journey.watch, trek.miles) == (5 * dice, 2, 0)


@pytest.mark.parametrize(
    ("arrows", "faces", "weapon", "supply"),
    [
        (2, [7, 4], "Longbow", 4),
        (2, [6], "Longbow", 0),
        (0, [10, 4], "Mace", 4),
        (0, [9], "Mace", 0),
    ],
)
def test_the_kill_needs_12_with_the_best_weapon_that_can_be_used(arrows, faces, weapon, supply):
    trek = Trek("Forest", hero(DEX=3, gear=["Mace", "Longbow", item("Arrows", arrows)]))
    assert weapon in trek.watch("Hunt", 8, *faces, CLEAR)
    assert (trek.supply, trek.hero.stock("Arrows")) == (supply, arrows // 2)


def test_a_cleric_does_not_hunt_with_a_spell_that_was_never_cast():
    trek = Trek("Forest", hero(HALLOWED, WIS=4, gear=["Mace"]))
    assert "Mace" in trek.watch("Hunt", 4, 9, CLEAR)


@pytest.mark.parametrize(
    ("guide", "terms", "passing", "failing"),
    [
        (hero(WIS=2), {}, [10], [9]),
        (hero(), {"trained": "1"}, [10], [9]),
        (hero(fatigue=2), {}, [14], [13]),
        (hero(feats=["Natural Explorer"]), {}, [9, 3], [8, 3]),
        (hero(hindrance="City-Bound"), {}, [15, 3], [14, 3]),
    ],
)
def test_the_guides_sheet_counts(guide, terms, passing, failing):
    trek = Trek("Hills", guide, **terms)
    assert "Lost" not in trek.watch("Travel", *passing, CLEAR)
    assert "Lost" in trek.watch("Travel", *failing, 1, CLEAR)
    assert "Nothing is found" in trek.watch("Forage", *failing, CLEAR)


def test_the_wisest_leads_unless_another_is_picked_and_never_one_who_is_down():
    trek = Trek("Hills", hero(name="Bram"), hero(name="Tama", WIS=2), hero(name="Odo", WIS=1))
    assert "Tama navigates" in trek.watch("Travel", 20, CLEAR)
    trek.do(journeys.choose.does("guide", trek.ids[0]))
    assert "Bram navigates" in trek.watch("Travel", 20, CLEAR)
    for id in trek.ids[:2]:
        trek.do(characters.hurt.does(id, "99"))
    assert "Odo navigates" in trek.watch("Travel", 20, CLEAR)


def test_a_guide_who_is_only_a_name_is_told_what_they_found():
    trek = Trek("Hills", hero(WIS=-1))
    trek.do(table.seat_names.does("Odo"))
    assert "3 Supply (Supply d4 [3]), to note" in trek.watch("Forage", 12, 3, CLEAR)
    assert trek.supply == 0


def test_a_fourth_watch_of_travel_is_a_forced_march_with_a_save_for_each_hour():
    trek = Trek("Road")
    for due in [(), (), (), ("march",)]:
        trek.watch("Travel", CLEAR)
        assert trek.due == due
    # A Fighter adds PB, and each failure weighs on the next save.
    saves = [trek.saves("march", face) for face in (10, 9, 10, 12)]
    assert (saves, trek.due) == ([(12, [0]), (12, [1]), (12, [2]), (12, [2])], ())


def test_a_march_that_is_let_pass_is_forgotten_and_the_count_starts_again_at_dawn():
    trek = Trek("Road")
    for _ in range(6):
        trek.watch("Travel", CLEAR)
    assert trek.due == ("march", "march", "march", "supply", "sleep")
    for each in trek.state.table.owed:
        trek.do(owed.waive.does(each.id))
    for _ in range(4):
        assert trek.due == ()
        trek.watch("Travel", CLEAR)
    for _ in range(4):
        trek.saves("march", 20)
    assert trek.due == ()


def test_a_day_has_six_watches_and_a_night_in_camp_one_hazard_die():
    trek, seen = Trek("Road"), []
    for activity, *faces in [*[("Travel", 5)] * 3, ("Explore", 5), ("Rest", 5), ("Rest",)]:
        trek.watch(activity, *faces)
        seen.append(trek.log[-1].text.partition(":")[0].removeprefix("Day 1, "))
    assert seen == ["dawn", "midday", "afternoon", "evening", "early night", "late night"]
    assert (trek.state.table.day, trek.miles, trek.due) == (2, 27, ("supply",))


def test_the_dc_for_lost_sleep_rises_by_3_a_day_until_two_watches_of_rest():
    trek = Trek("Road")
    for rests, dc in [(0, 12), (1, 15), (1, 18), (2, None), (1, 12)]:
        assert ("sleep" in trek.day(rests)) == bool(dc)
        if dc:
            assert trek.saves("sleep", 20) == (dc, [0])


def test_a_hunt_that_runs_past_dawn_still_ends_the_day():
    trek = Trek("Forest")
    for _ in range(5):
        trek.watch("Rest", CLEAR)
    trek.watch("Hunt", 1, CLEAR)
    assert (trek.state.table.day, expedition(trek.state).journey.watch, trek.due) == (
        2,
        1,
        ("supply",),
    )


@pytest.mark.parametrize("terrain", TERRAINS)
def test_a_day_takes_one_supply_or_two_where_water_is_scarce(terrain):
    trek = Trek(terrain, hero(gear=[item("Supply", 6)]))
    assert (trek.day(2), trek.supply) == (("supply",), 6)
    trek.do(rations.eat.does(trek.owing("supply")))
    assert (trek.supply, trek.due) == (4 if terrain in ("Desert", "Arctic") else 5, ())


@pytest.mark.parametrize(("terrain", "cost"), [("Road", 1), ("Desert", 2)])
@pytest.mark.parametrize("order", ["rest day eat", "day rest eat", "day eat rest"])
def test_a_day_is_charged_once_whenever_the_nights_rest_is_taken(terrain, cost, order):
    trek = Trek(terrain, hero(gear=[item("Supply", 6)], fatigue=4))
    steps = {
        "day": lambda: trek.day(2),
        "rest": lambda: trek.do(resting.nights_rest.does(trek.me, True)),
        "eat": lambda: trek.do(rations.eat.does(trek.owing("supply"))),
    }
    for day in (1, 2):
        for step in order.split():
            steps[step]()
        assert (trek.supply, trek.hero.fatigue) == (6 - day * cost, 4 - 2 * day)


@pytest.mark.parametrize("order", ["day day eat eat rest rest", "rest rest day day eat eat"])
def test_two_days_that_are_settled_together_are_each_charged_once(order):
    trek = Trek("Road", hero(gear=[item("Supply", 6)]))
    steps = {
        "day": lambda: trek.day(2),
        "rest": lambda: trek.do(resting.nights_rest.does(trek.me, True)),
        "eat": lambda: trek.do(rations.eat.does(trek.owing("supply"))),
    }
    for step in order.split():
        steps[step]()
    assert trek.supply == 4


def test_a_meal_pays_for_no_rest_on_a_later_night():
    trek = Trek("Road", hero(gear=[item("Supply", 6)]))
    trek.day(2)
    trek.do(rations.eat.does(trek.owing("supply")))
    trek.do(journeys.set_overland.does(False))
    trek.do(delving.next_turn.does(), faces=[CLEAR])
    trek.do(resting.nights_rest.does(trek.me, True))
    assert trek.supply == 4


def test_each_day_and_each_hazard_is_owed_on_the_terms_that_it_had():
    trek = Trek("Desert", hero(gear=[item("Supply", 6)]))
    trek.day(0)
    trek.do(journeys.choose.does("terrain", "Road"))
    trek.day(0)
    trek.watch("Explore", 4)
    trek.watch("Explore", 4)
    assert [(each.kind, each.count, each.target) for each in trek.state.table.owed] == [
        *(("supply", 2, 0), ("sleep", 1, 12), ("supply", 1, 0), ("sleep", 1, 15)),
        *(("weary", 1, 12), ("weary", 1, 12)),
    ]


def test_a_forced_march_keeps_its_saves_in_the_dungeon_and_in_town():
    trek = Trek("Road")
    for _ in range(4):
        trek.watch("Travel", CLEAR)
    trek.saves("march", 20)
    trek.do(journeys.set_overland.does(False))
    trek.do(pot.add_treasure.does("10 gp"))
    trek.do(spoils.split.does())
    assert [(each.kind, each.count) for each in trek.state.table.owed] == [("march", 3)]


def test_a_meal_names_whoever_goes_short_or_is_not_kept_here():
    trek = Trek("Desert", hero(gear=[item("Supply", 1)]), mounted="1")
    trek.do(table.seat_names.does("Odo"))
    trek.do(retainers.hire.does(trek.me.id, "Pell", 0, False))
    trek.day(2)
    trek.do(rations.eat.does(trek.owing("supply")))
    assert trek.told.lines == (
        "Aldith: 1 → 0, and goes short",
        "Tell Odo: 1 fewer after a Night's Rest",
        "Tell Pell",
        "Each mount needs 1 Supply too",
    )


def test_a_watch_burns_four_hours_of_a_lantern_and_is_undone_with_what_it_found():
    trek = Trek("Forest", activity="Forage")
    trek.do(delving.light.does("Lantern"))
    assert "burns out" not in trek.watch("Forage", 1, CLEAR)
    before = trek.state
    assert "Lantern burns out" in trek.watch("Forage", 8, 4, 3, 1, 1)
    trek.undo()
    assert (trek.state.table, trek.me) == (before.table, before.me)


@pytest.mark.parametrize("field", ["terrain", "weather", "activity"])
def test_a_choice_that_the_book_lacks_is_refused(field):
    assert "must be one of" in Trek("Road").refusal(journeys.choose.does(field, "Lava"))
