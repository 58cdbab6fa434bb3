"""The second half of a double tap counts on the same control, and never reaches another."""

import time

import pytest
from playwright.sync_api import expect

from tableside.games.oswr.rules.sample import sample
from tableside.play.party import table
from tests.e2e.steps import boosts, holding, me, saves
from tests.tour import own_dice

pytestmark = pytest.mark.long


def double_tap(phone, control, at=(0.5, 0.5)):
    """Two touches 120 ms apart by their own clocks, however slowly they are delivered."""
    control.scroll_into_view_if_needed()
    phone.page.wait_for_timeout(450)
    box, start = control.bounding_box(), time.time()
    devtools = phone.page.context.new_cdp_session(phone.page)
    for delay, slip in ((0, 0), (0.12, 3)):
        point = {"x": box["x"] + box["width"] * at[0] + slip, "y": box["y"] + box["height"] * at[1]}
        for kind, points, held in (("touchStart", [point], 0), ("touchEnd", [], 0.04)):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + delay + held}
            devtools.send("Input.dispatchTouchEvent", touch)
        phone.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    phone.page.wait_for_timeout(450)


def logged(phone):
    return [entry.text for entry in saves(phone).log.everything()]


@pytest.mark.parametrize("pointer", ["finger", "mouse"])
def test_damage_spends_no_boost_and_a_save_stays_a_save(phone, pointer):
    def twice(control):
        double_tap(phone, control) if pointer == "finger" else control.dblclick()

    phone.tap("sample-oswr")
    phone.press("Attack", "AC 12", "1", "Warhammer")
    twice(phone["roll-damage"])
    assert boosts(phone) == 1 and "damage" in logged(phone)[-1]
    phone.press("Save")
    twice(phone["roll-CON"])
    assert logged(phone)[-1].startswith("CON save")
    phone.press("Edge")
    rolls = len(logged(phone))
    twice(phone["roll-STR"])
    assert len(logged(phone)) == rolls + 1


def test_a_roll_enters_no_face_and_repeats_on_one_control_count(phone):
    phone.tap("sample-oswr")
    double_tap(phone, phone.button("Edge"))
    own_dice(phone)
    double_tap(phone, phone["roll-STR"], at=(0.3, 0.5))
    assert saves(phone).state.play.request.faces == ()
    phone.show(10)
    double_tap(phone, phone.button("3"))
    assert phone["result"].get_attribute("data-total") == str(10 + 3 + 3 + 3)

    double_tap(phone, phone["hp"])
    double_tap(phone, phone.button("1"))
    phone.press("Damage", "Attack")
    double_tap(phone, phone.button("Raise the AC"))
    expect(phone["hp"]).to_have_text("20/31")
    expect(phone.button("AC 14")).to_be_visible()


def test_an_award_starts_no_group_check_and_delete_takes_one_character(new_phone):
    people = (sample().replace(id="a", name="Pip"), sample().replace(id="b"))
    phone = new_phone(
        storage=holding(*people, then=lambda it: it.do(table.seat_here.does("a")))
    ).open()
    phone.tap("nav-table")
    phone.press("1 Boost")
    double_tap(phone, phone.button("Made the game more fun"))
    assert logged(phone)[-1].startswith("Pip gains") and saves(phone).state.table.group is None

    phone.tap("nav-sheet")
    phone.tap("sheet-story")
    double_tap(phone, phone.button("Delete"))
    assert me(phone).name == "Brannoc"
    double_tap(phone, phone.button("Delete Brannoc"))
    assert [who.name for who in saves(phone).state.characters] == ["Pip"]
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_a_scripted_click_is_never_half_of_a_double_tap(phone):
    phone.tap("sample-oswr")
    phone.press("Save")
    phone["roll-CON"].click()
    phone["roll-CON"].click()
    phone["roll-CON"].evaluate("(button) => button.click()")
    assert [text[:8] for text in logged(phone)[1:]] == ["CON save", "CON chec", "CON chec"]


def test_a_double_tap_buys_once(phone):
    phone.tap("sample-oswr")
    phone.tap("nav-sheet")
    phone.tap("sheet-town")
    phone.press("Shop")
    double_tap(phone, phone.button("Buy 2 gp: Dagger"))
    assert me(phone).gp == 23
