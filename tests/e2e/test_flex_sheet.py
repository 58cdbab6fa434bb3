"""A Flex character, from guided creation through a fight to the printer, with taps counted."""

from playwright.sync_api import expect

from tableside.games.flex.rules.sample import sample
from tableside.rules.features import Feature
from tests.e2e.steps import ADD, faces, fill_in, holding, in_taps, me, printed, result
from tests.tour import own_dice


def test_a_ronin_is_made_armed_wounded_levelled_and_printed(phone):
    with in_taps(phone, 5):
        phone.press("New character", "Flex RPG", "Step by step", "Next")
        fill_in(phone, Name="Wren", Concept="Ronin")
        phone.press("Finish")
    assert (me(phone).life, me(phone).actions) == (16, 4)
    expect(phone.page.locator("#main :is(input, select, textarea)")).to_have_count(0)

    phone.press("Add weapon")
    fill_in(phone, Name="Never kept")
    phone.reload().tap("nav-sheet")
    assert not me(phone).attacks
    with in_taps(phone, 2):
        phone.press("Add skill")
        fill_in(phone, Name="Swordplay", Stat="PA", Bonus="3")
        phone.press(ADD)
    with in_taps(phone, 2):
        phone.press("Add weapon")
        fill_in(phone, Name="Katana", Skill="Swordplay", Its_own_bonus="2", Damage_dice="d10")
        phone.press(ADD)

    phone.tap("nav-play")
    own_dice(phone)
    with in_taps(phone, 3):
        phone.press("Attack", "Katana")
        faces(phone, 11, 6)
        assert result(phone) == (22, "", "none")
        phone.tap("roll-damage")
        faces(phone, 7)
    assert (result(phone)[0], me(phone).actions) == (7, 3)

    phone.press("Defend", "Active", "? Their total", "15")
    expect(phone["roll-PA"]).to_have_attribute("data-chance", "58")
    with in_taps(phone, 1):
        phone.tap("roll-PA")
        faces(phone, 10, 5)
    assert result(phone) == (15, "15", "success")
    phone.reload().press("? Their total", "15")
    expect(phone["roll-PA"]).to_have_attribute("data-chance", "35")
    phone.tap("roll-PA")
    faces(phone, 18, 4, 5)
    assert (result(phone), me(phone).actions) == ((9, "15", "failure"), 1)
    expect(phone["result"]).to_contain_text("Active defence again: disadvantage")

    with in_taps(phone, 4):
        phone.tap("hp")
        phone.press("9", "Take a deficiency")
        fill_in(phone, Deficiency="Gashed leg", Damage_avoided="5", Points="2", Hinders="PA")
        phone.press("Take the deficiency")
    expect(phone["hp"]).to_have_text("12/16")
    phone.tap("undo")
    assert (me(phone).life, me(phone).deficiencies) == (16, ())
    phone.tap("redo")

    phone.tap("nav-sheet")
    with in_taps(phone, 1):
        phone.press("Roll Swordplay")
        faces(phone, 12, 9, 5)
    assert result(phone) == (15, "12", "success")
    with in_taps(phone, 3):
        phone.tap("nav-sheet")
        phone.press("Level 1", "Go up to level 2")
    expect(phone.page.locator(".card")).to_contain_text("Maximum life 16 → 27")
    expect(phone["hp"]).to_have_text("23/27")

    phone.page.evaluate("() => { window.print = () => (window.printed = true); }")
    with in_taps(phone, 3):
        phone.tap("nav-sheet")
        phone.press("Story", "Print")
    phone.page.wait_for_function("() => window.printed")
    assert len(printed(phone)) == 1
    phone.page.emulate_media(media="print")
    page = " ".join(phone.page.locator("#paper").inner_text().split())
    for words in ("Ronin · Level 2", "23 / 27", "Katana Roll d10+3 · Damage d10", "Gashed leg −2"):
        assert words in page


def test_a_long_sheet_runs_on_to_more_pages(new_phone):
    traits = (Feature(f"Trait {n}", "trait", "Word " * 150 + "Last.") for n in range(20))
    phone = new_phone(storage=holding(sample().replace(features=tuple(traits)))).open()
    phone.tap("nav-sheet")
    pages = printed(phone)
    assert len(pages) > 1
    assert [" ".join(pages).count(word) for word in ("Word", "Last")] == [3_000, 20]


def test_double_taps_add_pay_and_level_once_and_a_renamed_skill_stays_on_its_weapon(phone):
    def twice(name):
        button = phone.button(name)
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        phone.page.wait_for_timeout(450)
        with phone.redrawing():
            for _ in range(2):
                phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 20)
        phone.page.wait_for_timeout(450)

    phone.tap("sample-flex")
    phone.tap("nav-sheet")
    phone.press("Add weapon")
    fill_in(phone, Name="Kama", Skill="Stealth", Damage_dice="d6")
    twice(ADD)
    phone.press("Stealth")
    phone.field("Name").press_sequentially("Deep ")
    phone.press("Save", "Level 1")
    twice("Go up to level 2")
    phone.press("Attack", "Shadow strike")
    twice("Damage")
    kasumi = me(phone)
    assert (len(kasumi.attacks), kasumi.level, kasumi.power, kasumi.boosts) == (3, 2, 3, 6)
    assert kasumi.attacks[2].skill == kasumi.features[1].name != "Stealth"
