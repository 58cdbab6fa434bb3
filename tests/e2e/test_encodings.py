"""The built site reads a file in each encoding, with no host to fetch a decoder from."""

from playwright.sync_api import expect

from tableside.formats.files import character_text
from tests.formats.specimens import HERO


def sheet_of(name):
    return character_text(HERO.replace(name=f"Zoë “Núñez” {name}", notes="", features=()))


def test_a_file_in_any_encoding_opens_offline(new_phone, own_host):
    phone = new_phone(own_host.url, offline_ready=True).open().wait_for("offline")
    own_host.stop()
    phone.reload()
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"):
        phone.pick_file("hero.json", sheet_of(encoding).encode(encoding))
        expect(phone.page.get_by_role("dialog")).to_contain_text(f"Zoë “Núñez” {encoding}")
    phone.tap("import-confirm")
    expect(phone.page.get_by_test_id("character-name")).to_contain_text("Zoë “Núñez” cp1252")


def test_a_damaged_file_and_a_cut_one_are_refused(phone):
    data, error = sheet_of("Pell").encode(), phone.page.get_by_test_id("error")
    phone.pick_file("hero.json", data.replace(b"name", b"n\xe4me"))
    expect(error).to_contain_text("text is damaged")
    phone.pick_file("hero.json", data[: data.index("ñ".encode()) + 1])
    expect(error).to_contain_text("cut off")
