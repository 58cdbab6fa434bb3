"""Characters between phones: links, QR codes, files, backups, and awkward text in all of them."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tableside.formats.codec import VERSION
from tableside.formats.links import link, read_link
from tableside.games.flex.rules.sample import sample as flex_sample
from tableside.games.oswr.rules.sample import sample as oswr_sample
from tableside.play.party import sessions, table
from tableside.play.rolling import rolls
from tests.crowd import Player, veteran
from tests.e2e.phone import Phone
from tests.e2e.steps import (
    ADD,
    CLIPBOARD,
    NewPhone,
    copied,
    downloaded,
    follow,
    holding,
    me,
    result,
    saves,
    scanned,
    terms,
)
from tests.games.oswr.readers.test_generator import OFFICIAL
from tests.tour import own_dice, paste

AWKWARD = "\"'></textarea><x-evil x-evil onclick=\"a('b')\">&amp; **\\ שלום \u202eمرحبا 👩‍👩‍👧🎲"
TEXT_FIELDS = 'textarea, input[dir="auto"]'

Words = str | re.Pattern[str]


@pytest.mark.parametrize("scale", [1, 2])
def test_a_veterans_link_fits_a_chat_and_a_lesser_ones_a_code(
    new_phone: NewPhone, scale: int
) -> None:
    options = {"device_scale_factor": scale, "permissions": CLIPBOARD}
    phone = new_phone(storage=holding(veteran()), **options).open()
    phone.tap("nav-sheet")
    phone.tap("share")
    url = phone["share-link"].input_value()
    assert len(url) <= 2_000
    assert url.startswith(f"{phone.url}#")
    expect(phone.front).to_contain_text("too much for a QR code")
    assert copied(phone, "Copy link") == url
    assert read_link(url) == veteran()

    lesser = veteran().replace(spells=veteran().spells[:8], items=veteran().items[:12])
    phone = new_phone(storage=holding(lesser), **options).open()
    phone.tap("nav-sheet")
    phone.tap("share")
    assert scanned(phone) == [url := phone["share-link"].input_value()] and len(url) > 900


def test_a_link_to_a_character_already_here_offers_update_or_keep_both(new_phone: NewPhone) -> None:
    phone = new_phone(storage=holding(veteran())).open()
    before = phone.stored()
    richer = veteran().replace(gp=2_000)
    follow(phone, link(phone.url, richer))
    expect(phone.front.locator(".bullets li")).to_have_text(
        ["Money: 1,284 gp, 37 sp, 12 cp → 2,000 gp, 37 sp, 12 cp"]
    )
    phone.press("Close")
    assert (phone.stored(), phone.page.url) == (before, phone.url)

    follow(phone, link(phone.url, richer))
    phone.press("Update")
    assert list(saves(phone).state.characters) == [richer]
    follow(phone, link(phone.url, richer))
    expect(phone.front).to_contain_text("already on this phone")
    phone.press("Close")

    phone.tap("character-name")
    phone.press("Paste a link")
    paste(phone, f"[20:14] Sam: here's the old me (<{link(phone.url, veteran())}>). See you!")
    phone.press("Keep both")
    assert {who.name: who.gp for who in saves(phone).state.characters} == {
        "Ysolde Marrowgate": 2_000,
        "Ysolde Marrowgate (copy)": 1_284,
    }


def test_a_bad_link_or_file_is_refused_with_its_cause(new_phone: NewPhone, url: str) -> None:
    good = link(url, veteran())
    phone = new_phone().open(good[:-40])
    expect(phone["error"]).to_contain_text("it is cut off")
    damaged = good[:-40] + good[-40:].swapcase()
    for bad, cause in (
        (damaged, "it is damaged"),
        (good.replace(f"#c{VERSION}", "#c99"), "newer version"),
    ):
        follow(phone, bad)
        expect(phone["error"]).to_contain_text(cause)

    files = {b"%PDF-1.7": "it is a PDF", b'{"name": "Bra': "cut off", b"[" * 40: "32 levels"}
    for content, cause in files.items():
        phone.pick_file("sheet", content)
        expect(phone["error"]).to_contain_text(cause)

    phone.press("Paste a link")
    paste(phone, "See you on Thursday!")
    expect(phone["error"]).to_contain_text("there is no Tableside link in it")
    assert phone.stored() == {}


def test_long_notes_travel_as_a_file_or_are_left_out_of_the_link(new_phone: NewPhone) -> None:
    diarist = veteran().replace(notes=Random(1).randbytes(2_000).hex(" ", 3))
    phone = new_phone(storage=holding(diarist)).open()
    phone.tap("nav-sheet")
    phone.tap("share")
    expect(phone.front.locator(".warning")).to_contain_text("won't fit a QR code")
    expect(phone.page.locator(".qr")).to_have_count(0)
    name, content = downloaded(phone, "Save file")
    assert name == "Ysolde-Marrowgate.json"
    phone.switch("Leave out the notes")
    url = phone["share-link"].input_value()

    friend = new_phone().open(url)
    expect(friend.page.get_by_role("dialog")).to_have_accessible_name("Ysolde Marrowgate")
    assert friend.stored() == {}
    friend.tap("import-confirm")
    expect(friend["character-name"]).to_have_text("Ysolde Marrowgate")
    assert (me(friend), friend.page.url) == (diarist.replace(notes=""), friend.url)
    friend.tap("character-name")
    friend.pick_file(name, content)
    friend.press("Update")
    assert me(friend) == me(phone) == diarist


def test_a_backup_restores_on_a_new_phone_and_merges_on_an_old_one(new_phone: NewPhone) -> None:
    def play(player: Player) -> None:
        player.do(rolls.roll.does(player.me, "check", "INT"))
        player.do(sessions.set_house_rule.does("oswr", "oswr-exceed", "1"))
        player.do(table.seat_names.does("Pip"))

    phone = new_phone(storage=holding(flex_sample(), veteran(), then=play)).open()
    phone.press("Ysolde", "Settings")
    expect(phone.front).to_contain_text("No backup has been made yet.")
    name, content = downloaded(phone, "Back up everything")
    assert re.fullmatch(r"tableside-backup-\d{4}-\d\d-\d\d\.json", name)
    assert b'\n      "name": "Kasumi",\n' in content
    expect(phone.front).to_contain_text("No backup has been made yet.")
    phone.press("Yes")
    expect(phone.front).to_contain_text("Last backup:")

    new = new_phone().open()
    new.pick_file(name, content)
    assert new.stored() == {}
    new.tap("import-confirm")
    expect(new["character-name"]).to_have_text("Ysolde Marrowgate")
    old, restored = saves(phone), saves(new)
    assert list(restored.state.characters) == list(old.state.characters)
    assert (restored.state.settings, restored.state.table) == (old.state.settings, old.state.table)
    assert restored.log.everything()[: len(old.log.everything())] == old.log.everything()

    new.tap("hp")
    new.press("2", "Damage", "Ysolde")
    new.pick_file(name, content)
    expect(new.front.locator(".row > b")).to_contain_text(["Older"])
    new.tap("import-confirm")
    assert {who.name: who.wounds for who in saves(new).state.characters} == {
        "Kasumi": 0,
        "Ysolde Marrowgate": 9,
        "Ysolde Marrowgate (copy)": 7,
    }


def test_a_file_from_the_official_generator_plays_and_its_log_exports(phone: Phone) -> None:
    text = json.dumps(OFFICIAL, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    phone.pick_file("odalys", text.encode("utf-16"))
    expect(phone.front).to_contain_text("9 is kept from the file")
    phone.tap("import-confirm")
    expect(phone["character-name"]).to_have_text("Odalys Fenwíck 🦊")
    expect(phone["hp"]).to_have_text("6/9")

    # The file lists the bow only as equipment.
    own_dice(phone)
    phone.press("Attack", "Shortbow")
    phone.show(8)
    assert terms(phone) == ["8 d20", "+1 DEX", "+2 PB"]
    expect(phone["result"]).to_contain_text("Arrows: 19 left")
    phone.tap("spend-boost")
    phone.show(4)
    assert result(phone) == (15, "12", "success")

    phone.tap("nav-log")
    phone.tap("journal-rolls")
    name, content = downloaded(phone, "Export")
    assert re.fullmatch(r"tableside-log-\d{4}-\d\d-\d\d\.md", name)
    lines = content.decode().splitlines()
    assert lines[0] == "# Tableside log"
    assert re.fullmatch(
        r"- \d\d:\d\d \*\*Odalys Fenwíck 🦊\*\* Shortbow.*11.*, own dice", lines[-2]
    )
    assert "15" in lines[-1]


def assert_harmless(phone: Phone) -> None:
    """The awkward text is on the page as text, and nothing was made of its markup."""
    assert phone.page.locator("x-evil, [x-evil], [onclick]").count() == 0
    assert AWKWARD in phone.page.evaluate("document.body.textContent")


def fill_every_text_field(phone: Phone, expected: int) -> None:
    fields = phone.front.locator(TEXT_FIELDS).all()
    assert len(fields) == expected
    for field in fields:
        phone.fill(field, AWKWARD)
    assert [field.input_value() for field in fields] == [AWKWARD] * expected


@pytest.mark.long
def test_awkward_text_in_every_field_stays_text_through_links_files_and_the_log(
    new_phone: NewPhone,
) -> None:
    caster = oswr_sample().replace(levels=veteran().levels[:1], features=())
    phone = new_phone(storage=holding(flex_sample(), caster)).open()
    policy = phone.page.locator('meta[http-equiv="Content-Security-Policy"]')
    expect(policy).to_have_attribute("content", re.compile("default-src 'self'"))

    def edit(opener: Words, fields: int, closer: Words = ADD) -> None:
        phone.press(opener)
        fill_every_text_field(phone, fields)
        phone.press(closer)
        assert_harmless(phone)

    def share_and_go_on(who: str) -> tuple[str, bytes]:
        phone.tap("share")
        url, (_, content) = phone["share-link"].input_value(), downloaded(phone, "Save file")
        assert_harmless(phone)
        phone.press("Close")
        phone.tap(phone.page.locator("#head h1 button"))
        phone.press(who)
        return url, content

    phone.press("Dice")
    phone.type("Dice", "2d6")
    edit("Keep", 1, "Keep")
    phone.tap(phone.page.locator(".favourite"))
    phone.tap("boost-count")
    fill_every_text_field(phone, 1)
    phone.press("Award")
    phone.tap("nav-sheet")
    phone.tap("sheet-feats")
    edit("Make your own", 2)
    phone.tap("sheet-magic")
    edit("Add a spell", 5)
    phone.tap("sheet-gear")
    edit("Warhammer", 1, "Save")
    phone.tap("shop")
    fill_every_text_field(phone, 1)
    phone.press("Make it your own")
    edit("Charges, notes and more", 2)
    phone.tap("sheet-edit")
    fill_every_text_field(phone, 4)
    for tab in ("hero", "gear", "magic", "feats", "story"):
        phone.tap(f"sheet-{tab}")
        assert_harmless(phone)
        assert AWKWARD in phone.page.locator("#main").text_content()
    hero = me(phone)
    assert {hero.name, hero.notes, hero.spells[0].note, hero.features[0].text} == {AWKWARD}
    assert [item.feature.text for item in hero.items if item.name == AWKWARD] == ["", AWKWARD]
    hero_link, hero_file = share_and_go_on("Kasumi")

    phone.tap("sheet-edit")
    edit("Add skill", 1)
    edit("Add trait", 2)
    edit("Add deficiency", 1)
    fill_every_text_field(phone, 3)
    ninja = me(phone)
    phone.tap("share")
    ninja_link = phone["share-link"].input_value()
    phone.press("Close")

    phone.tap("nav-table")
    edit("The table", 1, "Close")
    edit("Add to the party", 2)
    edit("Add foes", 2, "Add the foe")
    phone.press("Party", "Invite")
    invitation = phone["share-link"].input_value()
    phone.press("Close")

    phone.tap("nav-log")
    phone.tap("journal-rolls")
    assert_harmless(phone)
    log = downloaded(phone, "Export")[1].decode()
    assert not re.search(r"(?<!\\)<", log)
    assert AWKWARD in re.sub(r"\\(.)", r"\1", log)
    phone.tap("nav-play")
    phone.tap("character-name")
    phone.press("Settings")
    backup = downloaded(phone, "Back up everything")
    # The reload draws the stored picture of Play first.
    assert_harmless(phone.reload())

    friend = new_phone().open(hero_link)

    def accept() -> None:
        assert_harmless(friend)
        friend.tap("import-confirm")
        assert_harmless(friend)

    accept()
    assert me(friend) == hero
    for url in (ninja_link, invitation):
        follow(friend, url)
        accept()
    assert (me(friend), saves(friend).state.table.name) == (ninja, AWKWARD)
    for name, content in ((AWKWARD, hero_file), backup):
        friend.tap("character-name")
        friend.pick_file(name, content)
        accept()
    assert list(saves(friend).state.characters) == list(saves(phone).state.characters)
    for screen in ("sheet", "table", "log"):
        friend.tap(f"nav-{screen}")
        assert_harmless(friend)
