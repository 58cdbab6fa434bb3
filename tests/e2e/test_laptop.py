"""The whole table on one screen, run from the keyboard, and Play beside the Sheet."""

from playwright.sync_api import expect

from tests.e2e.steps import boosts


def key(laptop, name):
    with laptop.redrawing():
        laptop.page.keyboard.press(name)


def test_the_sample_is_run_with_no_tabs_and_with_keys(new_phone):
    laptop = new_phone(viewport={"width": 1280, "height": 800}).open()
    laptop.tap("sample-table")
    laptop.tap(laptop["room-choice"].nth(3))
    laptop.tap("room-fight")
    for test_id in ("room", "next-turn", "foe-group", "foes-attack", "add-member"):
        expect(laptop[test_id]).to_be_in_viewport()
    key(laptop, "a")
    expect(laptop["foe-attacks"]).to_contain_text("2 foes attack")
    key(laptop, "Control+z")
    expect(laptop["foe-attacks"]).to_have_count(0)
    laptop.tap("fight-end")
    key(laptop, "n")
    laptop["pot-text"].press_sequentially("an urn")
    expect(laptop["pot-text"]).to_have_value("an urn")
    expect(laptop.reload()["clock"]).to_have_attribute("data-turn", "1")

    key(laptop, "?")
    expect(laptop.front).to_contain_text("Next Turn")
    key(laptop, "Escape")
    key(laptop, "/")
    laptop.page.keyboard.type("tallow")
    expect(laptop["book-hit"].first).to_contain_text("Tallow man")

    laptop.tap("nav-sheet")
    laptop.tap("sheet-gear")
    laptop.tap("roll-STR")
    key(laptop, "b")
    assert boosts(laptop) == 0
    expect(laptop["purse"]).to_be_in_viewport()
