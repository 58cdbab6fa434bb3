"""Nothing inside the limits stalls the app. Work is counted here, and never timed."""

import json
import zlib

import pytest

from tableside.formats import codec, links
from tableside.formats.codec import FormatError
from tableside.play.party import table
from tableside.play.rolling import pad
from tableside.rules import effects, odds, resolver
from tableside.rules.features import Effect, Feature
from tableside.ui import dialogs
from tests.game_night import hero, item
from tests.ui.test_shown import playing


def counting(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args: calls.append(args) or real(*args))
    return calls


def with_effects(effect, features, each):
    listed = (Feature(f"F{n}", effects=(effect,) * each) for n in range(features))
    return hero(features=tuple(listed))


@pytest.mark.parametrize(("features", "each"), [(100, 20), (3, 20)])
def test_a_character_with_too_many_effects_opens_and_says_why_it_cannot_roll(
    monkeypatch, features, each
):
    added = counting(monkeypatch, effects, "_circumstance")
    app = playing(with_effects(Effect("edge", 10), features, each)).reloaded()
    assert app["roll-STR"].name == "STR Too many effects"
    assert len(added) <= 2 * 6 * (resolver.MOST_TERMS + 10)
    app.tap("roll-STR")
    assert "Remove some on the Sheet" in app["error"].text
    app.tap("nav-sheet", "sheet-feats")
    assert "F2" in app.text("main")


def test_a_roll_at_the_limit_is_made():
    app = playing(with_effects(Effect("bonus", 1), 9, 20))
    app.faces = [1]
    app.tap("roll-STR")
    assert app["result"]["data-total"] == "181"


def test_a_list_that_is_too_long_is_refused_before_its_entries_are_read(monkeypatch):
    packer = zlib.compressobj(9, wbits=-15)
    text = json.dumps({"type": "oswr", "items": [{}] * 200_000}).encode()
    data = links._to_digits(packer.compress(text) + packer.flush())
    read = counting(monkeypatch, codec, "_record")
    with pytest.raises(FormatError, match="items can hold at most 500 entries"):
        links.read_link(f"#c1-{len(data)}-{zlib.crc32(data.encode()):08x}-{data}")
    assert len(read) == 1


def test_the_odds_against_a_side_with_huge_dice_are_not_worked_out(monkeypatch):
    app = playing(hero())
    giant = with_effects(Effect("die", 99, sides=100), 1, 1).replace(id="giant", name="Giant")
    app.do(table.seat_copy.does(giant))
    app.do(pad.set_rival.does("id", "copy-giant"))
    charted = counting(monkeypatch, odds, "totals")
    app.do(dialogs.odds_pad.opens("contest", "STR"))
    assert "would take too long" in app.text("dialog") and not charted


def test_only_so_many_weapons_become_attacks_and_the_sheet_says_so():
    app = playing(hero(gear=[item(f"Blade {n}", damage="d6") for n in range(500)]))
    assert len(app.state.me.attacks) == 40 + 1
    app.tap("nav-sheet")
    assert "Only the first 40 weapons" in app.text("main")
