"""Playing by keyboard, by screen reader, and beside a phone's on-screen keyboard."""

import pytest
from playwright.sync_api import expect

from tableside.games.oswr.rules.sample import sample
from tests.e2e.steps import holding
from tests.e2e.words import BROKEN_WORDS
from tests.tour import own_dice

pytestmark = pytest.mark.long


def tab_to(page, selector):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"Tab never reaches {selector}")


def press_enter_on(phone, test_id):
    tab_to(phone.page, f'[data-testid="{test_id}"], :has(> [data-testid="{test_id}"])')
    with phone.redrawing():
        phone.page.keyboard.press("Enter")


def test_the_main_flow_works_by_keyboard_and_each_roll_is_announced(new_phone):
    phone = new_phone(has_touch=False, is_mobile=False).open()
    page = phone.page
    press_enter_on(phone, "sample-flex")
    press_enter_on(phone, "roll-PA")
    total = phone["result"].get_attribute("data-total")
    expect(page.locator("#announcer > *")).to_have_count(1)
    expect(page.locator("#announcer")).to_contain_text(f"Kasumi, PA roll, Target 12: {total}, ")
    expect(page.locator("[aria-live], [role=alert], [role=status]")).to_have_count(1)
    expect(phone["roll-PA"]).to_be_focused()

    press_enter_on(phone, "spend-boost")
    expect(phone["boost-count"]).to_have_text("5")

    tab_to(page, "[data-args^='[\"life\"']")
    with phone.redrawing():
        page.keyboard.press("Space")
    expect(page.get_by_role("dialog")).to_be_focused()
    tab_to(page, "#dialog input")
    with phone.redrawing():
        page.keyboard.type("7")
    tab_to(page, "#dialog .harm")
    with phone.redrawing():
        page.keyboard.press("Enter")
    expect(phone["hp"]).to_have_text("6/13")
    expect(page.get_by_role("button", name="/13 Life")).to_be_focused()


def test_a_field_stays_in_view_when_the_keyboard_takes_half_the_screen(phone):
    phone.tap("sample-oswr")
    phone.tap("nav-sheet")
    phone.tap("sheet-edit")
    for label, way in (("CHA", ()), ("Notes", ()), ("Reminder", ("Feats", "Make your own"))):
        phone.page.set_viewport_size({"width": 390, "height": 664})
        phone.press(*way)
        phone.field(label).focus()
        phone.page.set_viewport_size({"width": 390, "height": 340})
        phone.page.wait_for_function(
            """() => {
              const box = document.activeElement.getBoundingClientRect();
              const at = (y) => document.elementFromPoint(box.left + box.width / 2, y);
              return [box.top + 4, box.top + 40].every((y) => at(y) === document.activeElement);
            }"""
        )
        expect(phone.field(label)).to_be_in_viewport()


def test_nothing_zooms_on_a_double_tap_and_motion_can_be_switched_off(new_phone):
    phone = new_phone(reduced_motion="reduce").open()
    phone.tap("sample-oswr")
    phone.tap("roll-STR")
    styles = phone.page.evaluate(
        """() => [...document.querySelectorAll("body, body *")].map((it) => {
          const style = getComputedStyle(it);
          return `${style.touchAction} ${style.animationName}`;
        })"""
    )
    assert set(styles) == {"manipulation none"}


def test_a_crowded_card_and_a_60_letter_name_break_no_word_and_fit(new_phone):
    name = "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwarengewis"
    phone = new_phone(storage=holding(sample().replace(id="long", name=name))).open()
    outside = """() => [...document.querySelectorAll("#main button, .words > *")]
      .filter((it) => it.getBoundingClientRect().right > innerWidth).map((it) => it.textContent)"""

    def faults():
        found = []
        for width, height, text in ((320, 568, ""), (390, 664, "200%"), (390, 664, "")):
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.page.evaluate("(size) => (document.documentElement.style.fontSize = size)", text)
            found += phone.page.evaluate(BROKEN_WORDS) + phone.page.evaluate(outside)
        return found

    own_dice(phone)
    phone.press("Attack", "AC 12", "Secret", "Warhammer")
    phone.show(9)
    assert faults() == []
    phone.tap("nav-table")
    phone.press("Add to the party", f"Add {name}")
    assert faults() == []
