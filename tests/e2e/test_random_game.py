"""A long game of seeded random taps, typing and reloads. `TABLESIDE_TAPS` sets its length.

The seed fixes the choices but not the dice, so a failure lists the moves that led to it.
"""

import os
import re
from collections import Counter
from random import Random
from typing import Any

import pytest
from playwright.sync_api import expect

from tableside.games.flex.rules.sample import sample as flex_sample
from tableside.games.oswr.rules.sample import sample as oswr_sample
from tests.crowd import mid_evening, veteran
from tests.e2e.phone import Phone
from tests.e2e.steps import NewPhone, holding, saves, shown

pytestmark = pytest.mark.long

TAPS = int(os.environ.get("TABLESIDE_TAPS", "200"))
TAPS_BETWEEN_RELOADS = 65
TEXTS = (
    *("", "0", "1", "3", "7", "12", "-2", "999999", "2d6+1", "4d6kh3 - d4", "(d8+2)*2"),
    *("Pip, Maro", "<b>'x'</b> ש 🎲", "HD 4 | AC 14 | HP 16"),
)

# Leaves the controls in `window.controls`, and reads whatever must always hold.
LOOK = """() => {
  const front = document.querySelector('[role="dialog"]') ?? document.getElementById("app");
  const leavesThePage = ["repair", "update", "print", "share"];
  window.controls = [...front.querySelectorAll("button, :is(input, select, textarea)[data-action]")]
    .filter((it) => !it.disabled && !leavesThePage.includes(it.dataset.action))
    .filter((it) => it.checkVisibility() && it.getAttribute("aria-disabled") !== "true");
  const card = document.querySelector('[data-testid="result"]');
  const texts = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent);
  return {
    revision: document.documentElement.dataset.revision,
    controls: controls.map((it) => ({
      type: it.type,
      action: it.dataset.action ?? "submit",
      args: it.dataset.args ?? "",
      options: it.options?.length,
    })),
    pools: texts('.pool b, [data-args*="life"] b, [data-args*="pools"], [data-args*="slots"] b'),
    errors: texts('[data-testid="error"], #notices .urgent'),
    card: card && {
      total: Number(card.dataset.total),
      written: card.querySelector(".total").textContent,
      least: card.querySelector(".remarks")?.textContent.match(/At least (\\d+)/)?.[1],
      terms: [...card.querySelector(".faces").children]
        .filter((it) => !it.matches('.dropped, [data-testid="moment"]'))
        .map((it) => (it.querySelector("text, b") ?? it).textContent),
    },
  };
}"""

# Events come from inside the page, as waiting for a real finger's checks would treble the time.
MOVE = """([place, value]) => {
  const control = controls[place];
  if (value === null) return control.click();
  control.focus();
  if (control.options) control.selectedIndex = value;
  else control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}"""


def sum_of(terms: list[str]) -> int | None:
    """What the drawn terms come to, or None for a product, a quotient or a choice."""
    own = terms[: terms.index("vs")] if "vs" in terms else terms
    if {"×", "÷", "or"}.intersection(own):
        return None
    signs, sign, total = [1], 1, 0
    for term in (each.replace("−", "-") for each in own):
        if term in ("+", "-"):
            sign = int(f"{term}1")
        elif term == "(":
            signs.append(signs[-1] * sign)
            sign = 1
        elif term == ")":
            signs.pop()
        else:
            total += signs[-1] * int(term)
    return total


@pytest.mark.parametrize(
    ("drawn", "total"),
    [("7 +3 −1 vs 12 +2", 9), ("4 − ( 2 +1 ) +5", 6), ("( 3 +2 ) × 2", None)],
)
def test_the_sum_of_drawn_terms(drawn: str, total: int | None) -> None:
    assert sum_of(drawn.split()) == total


def assert_sound(phone: Phone, seen: dict[str, Any]) -> bool:
    """Returns whether there was a total to check."""
    assert phone.problems == []
    assert not [text for text in seen["errors"] if re.search("went wrong|saved|damaged", text)]
    assert not [text for text in seen["pools"] if re.search(r"[-−]\d", text)]
    card = seen["card"]
    total = sum_of(card["terms"]) if card else None
    if total is None:
        return False
    assert int(card["written"].replace("−", "-").replace(",", "")) == card["total"]
    # Damage and healing have a floor, which the card must name when it applies.
    assert card["total"] == max(total, int(card["least"] or total)), card
    return True


def choose(controls: list[dict[str, Any]], chance: Random) -> tuple[int, str | int | None]:
    """A control and what to put in it. A pad of thirty numbers counts as one thing to do."""
    kinds = Counter(control["action"] for control in controls)
    keen = {"roll": 8, "amend": 4, "open": 4, "then-close": 3, "face": 4, "go": 3, "edit": 3}
    weights = [keen.get(each["action"], 1) / kinds[each["action"]] for each in controls]
    (place,) = chance.choices(range(len(controls)), weights)
    control = controls[place]
    if control["options"]:
        return place, chance.randrange(control["options"])
    return place, chance.choice(TEXTS) if control["type"] in (
        "text",
        "number",
        "textarea",
    ) else None


def assert_stored_as_shown(phone: Phone) -> None:
    while phone.page.get_by_role("dialog").count():
        phone.press("Close")
    phone.tap("nav-play")
    stored = saves(phone)
    who, card = stored.state.me, stored.state.card("play")
    if who:
        expect(phone["character-name"]).to_have_text(who.title)
        expect(phone["hp"]).to_have_text(f"{who.life}/{who.max_life.value}")
        expect(phone["boost-count"]).to_have_text(str(who.boosts))
    if who and card and card.roll and card.owner == who.id:
        expect(phone["result"]).to_have_attribute("data-total", str(card.roll.total))
    assert stored.unreadable() == {}
    before = shown(phone)
    assert shown(phone.reload()) == before


def test_a_long_random_game(new_phone: NewPhone) -> None:
    chance, moves, totals_checked = Random(TAPS), [], 0
    phone = new_phone(
        storage=holding(veteran(), flex_sample(), oswr_sample(), then=mid_evening)
    ).open()
    phone.tap("roll-STR")
    try:
        seen = phone.page.evaluate(LOOK)
        for tap in range(1, TAPS + 1):
            totals_checked += assert_sound(phone, seen)
            place, value = choose(seen["controls"], chance)
            moves.append(f"{tap}: {seen['controls'][place]} {value!r}")
            phone.page.evaluate(MOVE, [place, value])
            before, seen = seen["revision"], phone.page.evaluate(LOOK)
            assert seen["revision"] != before
            if tap % TAPS_BETWEEN_RELOADS == 0:
                assert_sound(phone, seen)
                seen = phone.reload().page.evaluate(LOOK)
        assert_sound(phone, seen)
        assert_stored_as_shown(phone)
    except Exception as error:
        error.add_note("\n".join(moves[-25:]))
        raise
    assert totals_checked > 0
    print(f"{TAPS} taps, {totals_checked} totals checked")
