"""Links, as chat apps and mail programs deliver them."""

import textwrap
import zlib
from random import Random
from urllib.parse import quote, quote_plus

import pytest

from tableside.formats import links
from tableside.formats.codec import VERSION, FormatError, NewerVersion, encode
from tableside.formats.links import MOST_CHARACTERS, has_link, link, read_link
from tableside.play.campaigns.tables import Invitation
from tests.crowd import veteran
from tests.formats.specimens import ADDRESS, HERO, INVITATION, OGRE

LINK = link(ADDRESS, HERO)
FRAGMENT = LINK.removeprefix(ADDRESS)


def packed(data: bytes, kind: str = "c") -> str:
    """A link with a good checksum, around any bytes."""
    digits = links._to_digits(zlib.compress(data, wbits=-15))
    return f"#{kind}{VERSION}-{len(digits)}-{zlib.crc32(digits.encode()):08x}-{digits}"


def wrapped(text: str, width: int, joint: str = "\r\n") -> str:
    return joint.join(textwrap.wrap(text, width, break_on_hyphens=False))


def test_a_veteran_fits_in_a_chat_message() -> None:
    text = link("https://some-long-account-name.github.io/tableside/", veteran())
    assert len(text) <= MOST_CHARACTERS
    assert read_link(text) == veteran()


def test_a_link_has_nothing_that_a_chat_app_would_drop_or_split() -> None:
    runs = FRAGMENT.removeprefix("#").split("-")
    assert all(run.isascii() and run.isalnum() and len(run) <= 240 for run in runs)


def test_an_invitation_comes_back() -> None:
    assert read_link(link(ADDRESS, INVITATION)) == INVITATION


@pytest.mark.parametrize(
    "message",
    [
        "{fragment}",
        "  {bare}\n",
        "Here she is: {link}.",
        "({link})!",
        "<{link}>",
        "_{link}_ see you Thursday",
        "{link}and more",
        "{link}?fbclid=abc123",
        "[{link:.70}…]({link})",
        "Map: https://example.org/#c2-the-caves and my sheet: {link}",
        "שלום 🎲\u200f{link}\u200e",
        "https://example.org/redirect?to=https%3A%2F%2Fexample.org%2F%23{bare}&from=mail",
    ],
)
def test_a_link_is_found_inside_a_message(message: str) -> None:
    text = message.format(link=LINK, fragment=FRAGMENT, bare=FRAGMENT[1:])
    assert has_link(text)
    assert read_link(text) == HERO


@pytest.mark.parametrize("joint", ["\n", "\r\n", "\n> > ", " ", "\u200b", "\u00ad"])
def test_a_link_can_be_wrapped_anywhere(joint: str) -> None:
    for width in range(25, 80):
        assert read_link(wrapped(LINK, width, joint)) == HERO, width


@pytest.mark.parametrize("after", ["", "…", ". See you there", " see you (wonderful) people"])
def test_a_link_cut_off_anywhere_says_so(after: str) -> None:
    for end in range(len(ADDRESS) + 4, len(LINK)):
        with pytest.raises(FormatError, match="cut off"):
            read_link(LINK[:end] + after)


def test_a_link_cut_off_at_its_version_is_still_known() -> None:
    with pytest.raises(FormatError, match="cut off"):
        read_link(f"{ADDRESS}#c{VERSION}")


def test_a_wrapped_link_that_lost_its_end_is_cut_off() -> None:
    with pytest.raises(FormatError, match="cut off"):
        read_link(wrapped(LINK[:-200], 72))


@pytest.mark.parametrize("width", [10_000, 72, 60])
def test_a_changed_character_is_damage(width: int) -> None:
    for place in Random(1).sample(range(len(ADDRESS) + 20, len(LINK) - 10), 40):
        for other in {"x", "%"} - {LINK[place]} if LINK[place] != "-" else ():
            with pytest.raises(FormatError, match="damaged" if other == "x" else "damaged|cut off"):
                read_link(wrapped(LINK[:place] + other + LINK[place + 1 :], width))


def test_a_stray_mark_inside_a_link_is_damage() -> None:
    with pytest.raises(FormatError, match="damaged"):
        read_link(f"{LINK[:200]}*{LINK[200:]}")


def test_a_newer_link_says_so_whatever_follows_its_version() -> None:
    for text in (LINK.replace(f"#c{VERSION}-", f"#c{VERSION + 1}-"), f"#t{VERSION + 1}-~new~"):
        with pytest.raises(NewerVersion, match="newer version"):
            read_link(text)
    with pytest.raises(FormatError, match="newer version"):
        read_link(packed(b"{}", "p"))


def test_another_sites_address_does_not_speak_for_a_cut_off_link() -> None:
    with pytest.raises(FormatError, match="cut off"):
        read_link(f"https://example.org/#c7-the-caves {LINK[:-50]}")


@pytest.mark.parametrize("text", ["", "#", "hello", ADDRESS, f"{ADDRESS}#h1-rules", "d6-1"])
def test_other_text_holds_no_link(text: str) -> None:
    assert not has_link(text)
    with pytest.raises(FormatError, match="no Tableside link"):
        read_link(text)


def test_a_link_that_inflates_past_the_limit_is_refused_from_its_first_piece(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    bomb, read, from_digits = packed(b" " * 20_000_000), [], links._from_digits

    def counted(data: str) -> bytes:
        read.append(data)
        return from_digits(data)

    monkeypatch.setattr(links, "_from_digits", counted)
    with pytest.raises(FormatError, match="limit of 1 MB"):
        read_link(bomb)
    assert len(read) == 1


def test_the_limit_on_inflating_is_exact() -> None:
    data = encode(HERO).encode().ljust(links.MOST_INFLATED)
    assert read_link(packed(data)) == HERO
    with pytest.raises(FormatError, match="limit of 1 MB"):
        read_link(packed(data + b" "))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (packed(b"[" * 33 + b"]" * 33), "32 levels"),
        (packed(b"\xff\xfe"), "damaged"),
        (link(ADDRESS, OGRE), "a foe"),
        (link(ADDRESS, Invitation("chess")), "a game that"),
        ("x" * (links.MOST_PASTED + 1), "longer than"),
    ],
    ids=["nested", "not text", "foe", "game", "long"],
)
def test_a_link_to_the_wrong_thing_names_the_cause(text: str, cause: str) -> None:
    with pytest.raises(FormatError, match=cause):
        read_link(text)


@pytest.mark.parametrize(
    "mangle",
    [
        lambda url: url.replace("-", "%2D"),
        lambda url: "%0D%0A".join(url[at : at + 70] for at in range(0, len(url), 70)),
        lambda url: "=\r\n".join(url[at : at + 70] for at in range(0, len(url), 70)),
        lambda url: url.replace("-", "‑"),
        lambda url: quote_plus(f"{url[:200]} \n{url[200:]}"),
        lambda url: (
            f"https://mail.example/?to={quote(quote(url, safe='').replace('-', '%2d'))}&x=1"
        ),
    ],
)
def test_a_link_that_mail_or_chat_encoded_is_read(mangle) -> None:
    assert read_link(mangle(link("https://example.org/", veteran()))) == veteran()
