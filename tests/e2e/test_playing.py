"""Play at phone size in both games: rolls, boosts, typing, reloads and the Back button."""

import pytest
from playwright.sync_api import expect

from tableside.games.oswr.rules.sample import sample
from tests.e2e.phone import Phone
from tests.e2e.steps import NewPhone, boosts, holding, in_taps, me, result, saves, shown, terms
from tests.tour import own_dice

# What scrolls up or down, and the roll buttons that are not wholly in the screen's lower half.
MISFITS = """() => [
  ...[...document.querySelectorAll("html, #app, #main, #pad")]
    .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth),
  ...[...document.querySelectorAll(".tile[data-testid]")].filter((tile) => {
    const { top, bottom } = tile.getBoundingClientRect();
    return top < innerHeight / 2 || bottom > innerHeight;
  }),
].map((element) => element.dataset.testid ?? (element.id || element.localName))"""

# Playwright's own clock also rewrites events' timestamps, which the page reads.
NINE_HOURS_PASS = "{ const { now } = Date; Date.now = () => now() + 9 * 3600e3; }"


def assert_fits(phone: Phone) -> None:
    assert phone.page.evaluate(MISFITS) == []


def assert_survives_a_reload(phone: Phone) -> None:
    before = shown(phone), phone.stored()
    phone.reload()
    assert (shown(phone), phone.stored()) == before


def roll_buttons(phone: Phone, *attributes: str) -> dict[str, list[int]]:
    read = """(tiles, names) => tiles.map(({ dataset }) =>
      [dataset.testid.slice(5), names.map((name) => Number(dataset[name]))])"""
    return dict(phone.page.locator('[data-testid^="roll-"]').evaluate_all(read, attributes))


def logged_rolls(phone: Phone) -> list[str]:
    return [entry.detail for entry in saves(phone).log.everything() if entry.roll]


def touch(phone: Phone, *moves: tuple[str, float, float]) -> None:
    devtools = phone.page.context.new_cdp_session(phone.page)
    for change, x, y in moves:
        points = [] if change == "touchEnd" else [{"x": x, "y": y}]
        devtools.send("Input.dispatchTouchEvent", {"type": change, "touchPoints": points})


def test_a_finger_that_slides_off_a_roll_button_rolls_nothing(phone: Phone) -> None:
    phone.tap("sample-oswr")
    before, box = (shown(phone), phone.stored()), phone["roll-STR"].bounding_box()
    x, y = box["x"] + 20, box["y"] + 20
    touch(phone, ("touchStart", x, y), ("touchMove", x, y - 120), ("touchEnd", x, y - 120))
    assert (shown(phone), phone.stored()) == before
    phone.tap("roll-DEX")
    assert len(logged_rolls(phone)) == 1
    expect(phone["result"]).to_contain_text("DEX check")
    assert_survives_a_reload(phone)


def test_a_second_enter_on_the_last_boost_die_stays_put_and_does_nothing(phone: Phone) -> None:
    phone.tap("sample-oswr")
    phone.tap("roll-STR")
    with phone.redrawing():
        phone["spend-boost"].press("Enter")
    before = shown(phone), phone.stored()
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator(":focus")).to_have_text("No Boost Dice left")
    expect(phone["error"]).to_have_count(0)
    assert (shown(phone), phone.stored()) == before


def test_large_text_hides_neither_the_dice_nor_a_boosted_total(new_phone: NewPhone) -> None:
    phone = new_phone(reduced_motion="reduce").open()
    phone.tap("sample-oswr")
    own_dice(phone)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    hidden = "(all) => all.map((box) => box.scrollHeight - box.clientHeight)"
    for face in (1, 7, 15):
        phone.tap("roll-STR")
        phone.show(face)
        assert phone.page.locator("#main, .card > .body").evaluate_all(hidden) == [0, 0], face
    phone.page.evaluate("app.scrollTop = 300")
    phone.tap("spend-boost")
    phone.show(4)
    expect(phone["result"].locator(".total")).to_be_in_viewport(ratio=1)


def test_a_new_roll_is_shown_from_the_top_of_a_card_that_was_scrolled(phone: Phone) -> None:
    phone.tap("sample-oswr")
    phone.press("Dice")
    phone.fill(phone.page.locator("#pad input"), "60d6")
    phone.press("Roll")
    body = phone["result"].locator(".body")
    assert body.evaluate("(body) => { body.scrollTop = 40; return body.scrollTop; }") == 40
    phone.fill(phone.page.locator("#pad input"), "61d6")
    phone.press("Roll")
    assert body.evaluate("(body) => body.scrollTop") == 0


def test_a_hero_from_paper_fails_a_check_is_rescued_and_is_there_after_a_reload(
    phone: Phone,
) -> None:
    phone.press("New character", "From paper")
    paper = {"Name": "Maro", "Class": "Expert", "Level": "5", "STR": "-1", "DEX": "3"}
    for label, text in (paper | {"Max HP": "22", "HP now": "17"}).items():
        phone.type(label, text)
    phone.tap("nav-play")
    expect(phone["character-name"]).to_have_text("Maro")
    expect(phone["hp"]).to_have_text("17/22")
    assert boosts(phone) == 1

    own_dice(phone)
    phone.press("16 Hard")
    assert roll_buttons(phone, "modifier", "chance")["DEX"] == [3, 40]
    phone.tap("roll-DEX")
    phone.show(10)
    assert result(phone) == (13, "16", "failure")
    expect(phone["result"]).to_contain_text("3 short")
    # An Expert keeps the higher of two dice, and 32 of the 36 pairs hold a 3 or more.
    expect(phone["spend-boost"]).to_contain_text("89%")
    assert_fits(phone)

    phone.tap("spend-boost")
    phone.show(1, 3)
    assert (result(phone), boosts(phone)) == ((16, "16", "success"), 0)
    assert_fits(phone)

    assert_survives_a_reload(phone)
    phone.tap("undo")
    assert (result(phone), boosts(phone)) == ((13, "16", "failure"), 1)
    phone.tap("nav-log")
    phone.tap("journal-rolls")
    expect(phone.page.locator(".entry.undone s")).to_contain_text("16")
    expect(phone.page.locator(".entry.failure")).to_contain_text("own dice")


def test_a_flex_character_from_paper_is_rescued_one_die_at_a_time(phone: Phone) -> None:
    phone.press("New character", "Flex RPG", "From paper")
    paper = {"Name": "Wren", "PS": "6", "PA": "12", "MS": "10", "MA": "8", "Maximum life": "24"}
    for label, text in paper.items():
        phone.type(label, text)
    phone.tap("nav-play")
    expect(phone["character-name"]).to_have_text("Wren")
    expect(phone["hp"]).to_have_text("24/24")
    pool = boosts(phone)
    assert pool >= 2

    own_dice(phone)
    phone.tap("roll-PS")
    expect(phone.front.get_by_role("heading", level=2)).to_have_text("Roll d20 + d6")
    phone.show(5)
    # The dice that were asked for, and the face already given, outlive the page.
    phone.reload()
    expect(phone.front.get_by_role("img", name="d20: 5")).to_be_visible()
    phone.show(2)
    assert result(phone) == (7, "12", "failure")
    expect(phone["spend-boost"]).to_contain_text("needs 2")

    phone.tap("spend-boost")
    phone.show(3)
    assert (result(phone), boosts(phone)) == ((10, "12", "failure"), pool - 1)
    expect(phone["spend-boost"]).to_contain_text("75%")
    phone.tap("spend-boost")
    phone.show(2)
    assert (result(phone), boosts(phone)) == ((12, "12", "success"), pool - 2)
    assert_fits(phone)

    assert_survives_a_reload(phone)
    phone.tap("undo")
    assert (result(phone), boosts(phone)) == ((10, "12", "failure"), pool - 1)


def test_the_sample_hero_keeps_the_contract_and_the_tap_counts(phone: Phone) -> None:
    phone.tap("sample-oswr")
    expect(phone["character-name"]).to_have_text("Brannoc")
    assert roll_buttons(phone, "modifier", "chance") == {
        name: [score, 45 + 5 * score] for name, score in sample().abilities.items()
    }
    assert_fits(phone)

    with in_taps(phone, 1):
        phone.tap("roll-STR")
    face = int(terms(phone)[0].split()[0])
    assert terms(phone) == [f"{face} d20", "+3 STR"]
    assert result(phone) == (face + 3, "12", "success" if face >= 9 else "failure")

    with in_taps(phone, 1):
        phone.tap("spend-boost")
    assert 1 <= result(phone)[0] - (face + 3) <= 6
    assert boosts(phone) == 0
    expect(phone["spend-boost"]).to_have_count(0)

    with in_taps(phone, 2):
        phone.press("Save", "CON")
    expect(phone["result"]).to_contain_text("CON save")
    assert terms(phone)[1:] == ["+2 CON", "+2 PB"]

    with in_taps(phone, 2):
        phone.press("Edge", "DEX")
    expect(phone["result"]).to_contain_text("DEX check")
    assert sorted(term.split()[1] for term in terms(phone)) == ["DEX", "Edge", "d20"]
    # Edge was for that roll alone.
    assert roll_buttons(phone, "chance")["DEX"] == [50]

    for tab in ("Save", "Attack", "Contest", "Dice"):
        phone.press(tab)
        assert_fits(phone)


def test_the_flex_sample_keeps_the_contract_and_counts_quick_taps(new_phone: NewPhone) -> None:
    phone = new_phone(reduced_motion="no-preference").open()
    phone.tap("sample-flex")
    expect(phone["character-name"]).to_have_text("Kasumi")
    assert roll_buttons(phone, "modifier", "die", "chance") == {
        "PS": [0, 6, 63],
        "PA": [0, 10, 73],
        "MS": [0, 8, 68],
        "MA": [0, 12, 77],
    }
    assert_fits(phone)

    def drum(test_id: str, times: int) -> None:
        box = phone[test_id].bounding_box()
        assert box
        for _ in range(times):
            phone.page.touchscreen.tap(box["x"] + box["width"] / 3, box["y"] + box["height"] / 2)

    drum("roll-PA", 8)
    with in_taps(phone, 1):
        phone.tap("roll-PA")
    assert len(logged_rolls(phone)) == 9
    total = result(phone)[0]
    drum("spend-boost", 3)
    expect(phone["boost-count"]).to_have_text("3")
    assert 3 <= result(phone)[0] - total <= 12
    assert phone.page.evaluate("visualViewport.scale") == 1

    for tab in ("Opposed", "Defend", "Damage", "Dice"):
        phone.press(tab)
        assert_fits(phone)


def test_two_fresh_page_loads_roll_different_sequences(phone: Phone) -> None:
    sequences = []
    for load in range(2):
        if load:
            phone.page.evaluate("localStorage.clear()")
            phone.reload()
        phone.tap("sample-flex")
        for _ in range(4):
            phone.tap("roll-MA")
        sequences.append(logged_rolls(phone))
    # Four rolls of a d20 and a d12 repeat once in 240 ** 4 tries.
    assert [len(each) for each in sequences] == [4, 4]
    assert sequences[0] != sequences[1]


def test_typing_is_never_disturbed_and_a_value_out_of_range_is_explained(phone: Phone) -> None:
    phone.tap("sample-oswr")
    phone.tap("nav-sheet")
    phone.tap("sheet-edit")
    keyboard = phone.page.keyboard

    def type_keys(label: str, keys: str, before: str, after: str) -> None:
        read = "(it) => [it === document.activeElement, it.value, it.selectionStart]"
        for key in keys:
            with phone.redrawing():
                keyboard.type(key)
            before += key
            assert phone.field(label).evaluate(read) == [True, before + after, len(before)]

    phone.field("Name").evaluate("(it) => { it.focus(); it.setSelectionRange(4, 4); }")
    type_keys("Name", " O'  ", "Bran", "noc")
    assert me(phone).name == "Bran O'  noc"
    phone.type("Notes", "ab")
    keyboard.press("ArrowLeft")
    type_keys("Notes", "1\n\n2", "a", "b")
    assert me(phone).notes == "a1\n\n2b"

    # The "1" on the way to "13" is a legal level, and must not stay behind.
    phone.field("Level").focus()
    type_keys("Level", "13", "", "")
    expect(phone.field("Level")).to_have_attribute("aria-invalid", "true")
    expect(phone.field("Level")).to_have_accessible_description("Level must be from 1 to 12.")
    assert me(phone).level == 3
    with phone.redrawing():
        keyboard.press("Backspace")
    type_keys("Level", "2", "1", "")
    expect(phone["error"]).to_have_count(0)
    assert me(phone).level == 12

    # A lone minus sign is no number yet, and a number field reports it as empty.
    phone.field("WIS").focus()
    keyboard.type("-2")
    expect(phone.field("WIS")).to_have_value("-2")
    assert me(phone).abilities["WIS"] == -2

    phone.tap("nav-play")
    phone.press("Dice")
    phone.type("Dice", "2d6+1")
    keyboard.press("Home")
    type_keys("Dice", "d4 + ", "", "2d6+1")


@pytest.mark.parametrize(("answer", "session", "pool"), [("Yes", 2, 1), ("No", 1, 4)])
def test_after_many_hours_it_asks_whether_this_is_a_new_session(
    new_phone: NewPhone, answer: str, session: int, pool: int
) -> None:
    phone = new_phone(storage=holding(sample().replace(boosts=4))).open()
    notices = phone.page.locator("#notices")
    expect(notices).to_be_empty()
    if answer == "Yes":
        phone.page.add_init_script(NINE_HOURS_PASS)
        phone.reload()
    else:
        phone.page.evaluate(
            NINE_HOURS_PASS + "document.dispatchEvent(new Event('visibilitychange'))"
        )
    expect(notices).to_contain_text("Is this a new session?")
    assert_fits(phone)
    phone.press(answer)
    assert (saves(phone).state.play.session, boosts(phone)) == (session, pool)
    expect(notices).to_be_empty()
    expect(phone.button("Back up now")).to_have_count(1 if answer == "Yes" else 0)


def test_back_closes_a_dialog_then_goes_back_a_screen_then_leaves(phone: Phone) -> None:
    def back() -> None:
        with phone.redrawing():
            phone.page.evaluate("history.back()")

    phone.tap("sample-oswr")
    phone.tap("nav-sheet")
    phone.press("Brannoc", "Settings")
    back()
    expect(phone.page.get_by_role("dialog")).to_have_accessible_name("Characters")
    back()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    expect(phone["nav-sheet"]).to_have_attribute("aria-current", "page")
    back()
    expect(phone["nav-play"]).to_have_attribute("aria-current", "page")
    phone.page.evaluate("setTimeout(() => history.back())")
    phone.page.wait_for_url("about:blank")
