"""The tumble, the flourishes, sound and vibration."""

import pytest
from playwright.sync_api import expect

from tests.tour import own_dice

pytestmark = pytest.mark.long

STAND_INS = """
window.felt = { moved: [], properties: new Set(), buzzes: [], notes: 0, inTap: [] };
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, timing) {
  felt.moved.push(this.getAttribute("aria-label") ?? this.getAttribute("class"));
  for (const name in frames) felt.properties.add(name);
  return animate.call(this, frames, timing);
};
navigator.vibrate = (pattern) => felt.buzzes.push(pattern.length);
window.AudioContext = class extends AudioContext {
  resume() { felt.inTap.push(window.event?.type); return super.resume(); }
  get state() { return "suspended"; }
  createOscillator() { felt.notes++; return super.createOscillator(); }
};
addEventListener("click", () => requestAnimationFrame(() => {
  felt.firstFrame = [document.querySelector(".total")?.textContent, felt.moved.length];
}));
"""
TAKE = """async () => {
  await new Promise((next) => requestAnimationFrame(() => setTimeout(next, 100)));
  const taken = { ...felt, properties: [...felt.properties] };
  Object.assign(felt, { moved: [], buzzes: [], notes: 0 });
  return taken;
}"""


def fighter(new_phone, *switches, script=STAND_INS, **options):
    phone = new_phone(**options)
    phone.page.add_init_script(script)
    phone.open().press("Settings")
    for label in switches:
        phone.switch(label)
    phone.press("Close")
    phone.tap("sample-oswr")
    own_dice(phone)
    phone.press("Attack")
    return phone


def attack(phone, face):
    phone.press("Warhammer")
    phone.show(face)
    return phone.page.evaluate(TAKE)


def test_dice_move_after_the_result_is_painted_and_only_when_thrown(new_phone):
    phone = fighter(new_phone, reduced_motion="no-preference")
    page = phone.page
    felt = attack(phone, 20)
    assert felt["firstFrame"] == ["25", 0]
    assert {"d20: 20", "ray"} <= set(felt["moved"])
    assert (felt["buzzes"], felt["notes"], felt["inTap"]) == ([], 0, [])
    expect(page.locator("#flourish > *")).to_have_count(0)

    assert {"d20: 1", "shard"} <= set(attack(phone, 1)["moved"])
    phone.tap("spend-boost")
    phone.show(6)
    felt = page.evaluate(TAKE)
    assert {"d6: +6", "ripple"} <= set(felt["moved"])
    assert "d20: 1" not in felt["moved"]
    assert set(felt["properties"]) == {"transform", "opacity", "offset"}

    for test_id in ("undo", "redo", "nav-log", "nav-play"):
        phone.tap(test_id)
    assert page.evaluate(TAKE)["moved"] == phone.reload().page.evaluate(TAKE)["moved"] == []
    expect(phone["moment"]).to_have_text("Rescued")


def test_with_reduced_motion_a_critical_is_still_seen_heard_and_felt(new_phone):
    phone = fighter(new_phone, "Sound", "Vibration", reduced_motion="reduce")
    hit, critical = attack(phone, 15), attack(phone, 20)
    assert hit["moved"] == critical["moved"] == []
    assert (hit["buzzes"], critical["buzzes"]) == ([1], [5])
    assert critical["notes"] > hit["notes"] > 0
    # Safari starts audio nowhere else.
    assert "click" in hit["inTap"]
    expect(phone["moment"]).to_be_visible()


def test_a_browser_without_audio_or_vibration_rolls_in_silence(new_phone):
    bare = "delete window.AudioContext; delete Navigator.prototype.vibrate;"
    phone = fighter(new_phone, "Sound", script=STAND_INS + bare + "delete navigator.vibrate;")
    assert attack(phone, 20)["notes"] == 0
    phone.tap("character-name")
    phone.press("Settings")
    expect(phone.front.get_by_role("checkbox", name="Sound")).to_be_checked()
    expect(phone.front.get_by_role("checkbox", name="Vibration")).to_have_count(0)
