"""A character of each game from guided creation through a fight, 0 life and a rest; and paper."""

from collections import Counter
from unicodedata import normalize

from playwright.sync_api import expect

from tableside.games.flex.rules.sample import sample as flex_sample
from tableside.games.oswr.rules.sample import sample as oswr_sample
from tableside.rules.features import Feature
from tests.crowd import veteran
from tests.e2e.phone import Phone
from tests.e2e.steps import (
    ADD,
    NewPhone,
    boosts,
    faces,
    holding,
    in_taps,
    me,
    printed,
    result,
    terms,
)
from tests.game_night import item
from tests.tour import own_dice

WORDS = r"""(paper) => {
  const texts = document.createTreeWalker(paper, NodeFilter.SHOW_TEXT), words = [];
  while (texts.nextNode()) words.push(...texts.currentNode.data.toLowerCase().match(/\S+/g) ?? []);
  return words;
}"""


def harm(phone: Phone, amount: int, how: str = "Damage") -> None:
    phone.tap("hp")
    phone.press(*str(amount), how)


def test_a_hero_is_made_fights_falls_rests_and_gains_a_level(phone: Phone) -> None:
    with in_taps(phone, 14):
        phone.press("New character", "Step by step")
        for ability, score in {"STR": "2", "DEX": "1", "CON": "1"}.items():
            phone.type(ability, score)
        phone.press("Next", "Dwarf", "Next", "Fighter", "Next")
        phone.type("Background", "Miner")
        phone.press("Next", "Second Wind", "Overpower", "Next", "Shieldwall", "Next")
        phone.type("Name", "Hild")
        phone.press("Finish")
    expect(phone["character-name"]).to_have_text("Hild")
    expect(phone["hp"]).to_have_text("9/9")
    own_dice(phone)

    with in_taps(phone, 2):
        phone.press("Attack", "Longsword")
        faces(phone, 9)
    assert terms(phone) == ["9 d20", "+3 STR", "+2 PB"]
    assert result(phone) == (14, "12", "success")
    with in_taps(phone, 1):
        phone.tap("roll-damage")
        faces(phone, 4)
    assert result(phone) == (7, "", "none")
    phone.press("Light Crossbow")
    faces(phone, 2)
    assert result(phone) == (5, "12", "failure")
    expect(phone["result"]).to_contain_text("Bolts: 29 left")
    expect(phone["roll-damage"]).to_have_count(0)

    with in_taps(phone, 3):
        harm(phone, 6)
    expect(phone["hp"]).to_have_text("3/9")
    with in_taps(phone, 3):
        harm(phone, 2, "Heal")
    expect(phone["hp"]).to_have_text("5/9")
    harm(phone, 9)
    expect(phone["hp"]).to_have_text("0/9")

    phone.press("Dying")
    faces(phone, 3, 4)
    expect(phone["result"]).to_contain_text("Still dying")
    phone.press("Dying")
    faces(phone, 4, 6)
    phone.press("Stable")
    expect(phone["hp"]).to_have_text("1/9")
    phone.press("CON save against Fatigue")
    faces(phone, 2)
    expect(phone["result"]).to_contain_text("Fatigue 0 → 1")

    tired = me(phone)
    phone.tap("hp")
    phone.press("Rest", "d8 Hit Dice: one more", "Sleep")
    faces(phone, 5)
    for change in ("HP 1 → 7", "Fatigue 1 → 0", "Hit Dice 1 → 0", "Supply 6 → 5"):
        expect(phone["result"]).to_contain_text(change)
    phone.tap("undo")
    assert me(phone) == tired
    phone.tap("hp")
    phone.press("Rest", "Stay")
    faces(phone, 2)
    expect(phone["hp"]).to_have_text("9/9")

    phone.tap("nav-sheet")
    phone.press("0 XP", *"2000", "Gain XP")
    with in_taps(phone, 2):
        phone.press("Level up")
        expect(phone.front.locator(".warning")).to_have_count(0)
        phone.press("Roll d8")
        faces(phone, 6)
    phone.reload()
    expect(phone["hp"]).to_have_text("16/16")
    assert (me(phone).summary, me(phone).xp) == ("Dwarf Fighter 2", 2_000)


def test_a_flex_character_is_made_fights_falls_and_rests(phone: Phone) -> None:
    with in_taps(phone, 6):
        phone.press("New character", "Flex RPG", "Step by step")
        phone.tap(phone.front.locator(".segments").last.get_by_role("button", name="d10"))
        phone.press("Next")
        phone.type("Name", "Wren")
        phone.type("Maximum life", "12")
        phone.press("Finish")
    assert me(phone).stats == {"PS": 12, "PA": 6, "MS": 8, "MA": 10}
    assert me(phone).boosts == 5

    phone.tap("nav-sheet")
    phone.press("Add weapon")
    phone.type("Name", "Sabre")
    phone.type("Damage dice", "d8")
    phone.press(ADD)
    phone.tap("nav-play")
    phone.press("Start a fight")
    own_dice(phone)

    phone.press("Opposed", "? Their total", "15")
    with in_taps(phone, 1):
        phone.tap("roll-PS")
        faces(phone, 6, 7)
    assert result(phone) == (13, "15", "failure")
    phone.tap("spend-boost")
    faces(phone, 2)
    assert result(phone) == (15, "15", "success")
    expect(phone["result"]).to_contain_text("Wins the tie")
    with in_taps(phone, 2):
        phone.press("Damage", "Sabre")
        faces(phone, 5)
    assert result(phone)[0] == 5
    phone.press("More", "Modifier: one less", "Modifier: one less", "Done", "Sabre")
    faces(phone, 1)
    assert result(phone)[0] == 0
    expect(phone["result"]).to_contain_text("At least 0")

    actions = me(phone).actions
    phone.press("Defend", "Active", "? Their total", "18", "PA")
    faces(phone, 9, 3)
    assert (result(phone), me(phone).actions) == ((12, "18", "failure"), actions - 1)
    with in_taps(phone, 3):
        harm(phone, 9)
    expect(phone["hp"]).to_have_text("3/12")
    harm(phone, 5)
    expect(phone["hp"]).to_have_text("0/12")

    phone.press("Dead at 0 life", "Rest", "Rest")
    expect(phone["error"]).to_have_text("Wren is dead at 0 life, and cannot rest.")
    phone.press("Close")
    with in_taps(phone, 2):
        phone.press("1", "Heal")
    phone.tap("hp")
    phone.press("Rest", "Rest")
    faces(phone, 4)
    for change in ("Life 1 → 10", "Boost dice 4 → 5"):
        expect(phone["result"]).to_contain_text(change)
    phone.reload()
    expect(phone["hp"]).to_have_text("10/12")
    assert boosts(phone) == 5


def assert_printed_whole(phone: Phone, paper: str) -> list[str]:
    """Every word of the sheet is on the pages as often as it is meant to be. Gives the pages."""
    pages = printed(phone, paper)
    meant = phone.page.locator("#paper").evaluate(WORDS)
    # A PDF keeps neither the spaces nor the ligatures of its text, and headings are in capitals.
    ink = normalize("NFKC", "".join(pages)).replace(" ", "").casefold()
    assert len(meant) > 50
    assert [word for word, count in Counter(meant).items() if ink.count(word) < count] == []
    assert "printed from Tableside" in pages[0]
    assert "duplicate" not in ink
    return pages


def test_a_usual_sheet_is_printed_whole_on_one_page_of_a4_or_letter(new_phone: NewPhone) -> None:
    sheets = [(oswr_sample(), "Warhammer"), (flex_sample(), "Smoke bomb")]
    phone = new_phone(storage=holding(*(who for who, _ in sheets))).open()
    phone.tap("nav-sheet")
    for who, detail in sheets:
        phone.tap(phone.page.locator("#head h1 button"))
        phone.press(who.name, "Story")
        for paper in ("A4", "Letter"):
            pages = assert_printed_whole(phone, paper)
            assert len(pages) == 1, f"{who.name} on {paper}"
            assert who.name in pages[0] and detail in pages[0]


def test_a_long_sheet_runs_to_more_pages_and_nothing_is_cut(new_phone: NewPhone) -> None:
    relics = (
        item(f"Relic {n}", feature=Feature(text="Lore " * 40 + f"Moral {n}.")) for n in range(12)
    )
    notes = "\n".join(f"Day {n}: " + "onward " * 30 for n in range(10)) + "\nHere it ends."
    hoarder = veteran().replace(items=(*veteran().items, *relics), notes=notes)
    phone = new_phone(storage=holding(hoarder)).open()
    phone.tap("nav-sheet")
    for paper in ("A4", "Letter"):
        first, *between, last = assert_printed_whole(phone, paper)
        text = " ".join((first, *between, last))
        assert [text.count(word) for word in ("Lore Lore", "Moral", "onward")] == [240, 12, 300]
        for entry in (*hoarder.items, *hoarder.spells, *hoarder.features):
            assert entry.title in normalize("NFKC", text)
        assert "Here it ends." in last


def test_an_amount_is_worked_out_as_it_is_typed_and_the_tray_reads_names(phone):
    phone.tap("sample-oswr")
    phone.tap("nav-sheet")
    phone.tap("sheet-edit")
    gold = phone.field("gp")
    gold.tap()
    gold.press_sequentially("+1,050")
    expect(phone.page.get_by_text("= 1,075")).to_be_visible()
    expect(gold).to_have_value("+1,050")
    gold.blur()
    expect(gold).to_have_value("1075")
    phone.reload().press("Dice")
    phone.type("Dice", "1500d1 coins + STR vs 999")
    phone.press("Roll")
    assert result(phone) == (1_503, "999", "success") and me(phone).gp == 1_075
    phone.press("16 AC")
    phone.field("Set it by hand").press_sequentially("+2")
    expect(phone.front.get_by_text("= 18")).to_be_visible()
