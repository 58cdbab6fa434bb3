"""Odds as a picture: the exact distribution with the target marked, and what would shift it."""

import operator
from collections.abc import Callable
from fractions import Fraction

from tableside.play.rolling import pad
from tableside.play.rolling.rolls import tray_roll
from tableside.rules import odds, verdict
from tableside.rules.character import Character
from tableside.rules.effects import applied
from tableside.rules.resolver import MOST_BOOSTS_COUNTED
from tableside.rules.roll import SUCCESS, Bands, Roll
from tableside.rules.spread import Spread, combined
from tableside.rules.terms import plain, signed
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import character_dialog, dialog
from tableside.ui.play.card import chance_text
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import note, rows

MOST_BARS = 70
_WIDTH, _HEIGHT, _TOP = 340, 120, 22


def chart(ways: Spread, wins: Callable[[int], bool], mark: int | None, label: str) -> Html:
    """A bar for each total, or for each run of totals if there are too many to see."""
    low, high = min(ways), max(ways)
    if mark is not None:
        low, high = max(low - 10, min(low, mark)), min(high + 10, max(high, mark))
    run = (high - low) // MOST_BARS + 1
    bars: dict[int, int] = {}
    for total, weight in ways.items():
        bars[(total - low) // run] = bars.get((total - low) // run, 0) + weight
    step, tallest = _WIDTH / ((high - low) // run + 1), max(bars.values())
    shapes: list[Child] = []
    for place, weight in bars.items():
        height = max(1.0, (_HEIGHT - _TOP) * (weight / tallest))
        box = {
            "x": place * step + step * 0.1,
            "y": _HEIGHT - height,
            "width": step * 0.8,
            "height": height,
        }
        look = "rect.wins" if wins(low + place * run) else "rect"
        shapes.append(el(look, **{name: f"{size:.1f}" for name, size in box.items()}))
    if mark is not None and low <= mark <= high:
        x = (mark - low) // run * step + step / 2
        anchor = "start" if x < 50 else "end" if x > _WIDTH - 50 else "middle"
        shapes.append(el("path", d=f"M{x:.1f} 16V{_HEIGHT}"))
        shapes.append(el("text.mark", label, x=f"{x:.1f}", y=11, text_anchor=anchor))
    every = next(n for n in (1, 2, 5, 10, 20, (high - low) // 3) if (high - low) <= n * 9) or 1
    for total in range(low + -low % every, high + 1, every):
        x = min(_WIDTH - 8.0, max(8.0, (total - low) // run * step + step / 2))
        shapes.append(el("text", _short(total), x=f"{x:.1f}", y=_HEIGHT + 15, text_anchor="middle"))
    about = f"Totals from {plain(min(ways))} to {plain(max(ways))}. {label}"
    return el(
        "svg.chart", shapes, viewBox=f"0 0 {_WIDTH} {_HEIGHT + 20}", role="img", aria_label=about
    )


def _short(total: int) -> str:
    return plain(total) if abs(total) < 10**7 else f"{plain(total)[:3]}…"


def line(name: str, shown: str, change: str = "") -> Html:
    return el("li.row.sum", el("span", name), el("i", change), el("b", shown))


def exact(chance: Fraction) -> str:
    small = 0 < chance < 1 and chance.denominator < 10**7
    return f"{chance.numerator:,} in {chance.denominator:,}" if small else ""


def _mean(ways: Spread) -> str:
    tenths = round(Fraction(10 * sum(t * w for t, w in ways.items()), sum(ways.values())))
    return f"{'−' * (tenths < 0)}{abs(tenths) // 10}.{abs(tenths) % 10}"


def roll_odds(who: Character, roll: Roll) -> Dialog:
    return Dialog(verdict.caption(roll), _picture_and_chances(who, roll))


def _picture_and_chances(who: Character, roll: Roll) -> Html:
    if roll.too_big or odds.effort_of_chart(roll) > odds.MOST_EFFORT:
        return note(
            "These dice can be rolled, but their exact odds would take too long to work out."
        )
    ways, three = odds.totals(roll), odds.chances(roll)
    rule, level = roll.rule, roll.level == SUCCESS
    if roll.other and roll.other.wanted():
        margins = combined(ways, odds.totals(roll.other), operator.sub)
        picture = chart(margins, lambda n: n > 0 or (n == 0 and level), 0, "Level")
        about = "Your total minus theirs."
    elif isinstance(rule, Bands):
        best = next((row for row in rule.rows if row.outcome == SUCCESS), rule.rows[-1])
        picture, about = chart(ways, lambda n: n >= best.low, best.low, best.text), "Your total."
    else:
        target = roll.target
        name = "Theirs" if roll.other else getattr(rule, "name", "")
        picture = chart(
            ways,
            lambda n: target is None or n > target or (n == target and level),
            target,
            "" if target is None else f"{name} {plain(target)}",
        )
        about = f"From {_short(min(ways))} to {_short(max(ways))}."
    lines = [line("Average total", _mean(ways))] if three is None else []
    names = ("Win", "Tie", "Lose") if roll.other else ("Success",)
    lines += [
        line(name, chance_text(chance), exact(chance))
        for name, chance in zip(names, three or (), strict=False)
    ]
    return join(picture, note(about), rows(lines, _what_ifs(who, roll)))


def _what_ifs(who: Character, roll: Roll) -> list[Html]:
    now, lines = odds.chance(roll), []
    tags = frozenset((*roll.tags, "any", "rolled"))
    for chip in who.chips.values():
        effect = chip.effects[0]
        if chip.stacks and chip.feature.cost in ("", "boost") and effect.fits(tags, roll.ability):
            changed, name = applied(roll, chip.key, effect, who), f"One more {chip.key}"
            then = odds.chance(changed)
            if now is None or then is None:
                lines.append(line(name, _mean(odds.totals(changed))))
            else:
                points = signed(odds.percent(then) - odds.percent(now))
                lines.append(line(name, chance_text(then), f"{points} points"))
    return lines


@character_dialog("odds-pad", Character)
def pad_odds(scene: Scene, me: Character, kind: str, subject: str) -> Dialog:
    return roll_odds(me, pad.upcoming(scene.state, me, kind, subject))


@dialog("odds-typed")
def tray_odds(scene: Scene, spot: str = "play") -> Dialog:
    state = scene.state
    who = (state.me if spot == "play" else None) or state.who("")
    return roll_odds(who, tray_roll(state, spot, state.play.pad.typed))


@dialog("odds-card")
def card_odds(scene: Scene, spot: str) -> Dialog | None:
    """What all of the boost dice that are left could do for a roll."""
    card = scene.state.card(spot)
    if card is None or card.roll is None:
        return None
    who = scene.state.who(card.owner)
    dice = [who.boost_die()] * min(who.boosts, MOST_BOOSTS_COUNTED)
    return roll_odds(
        who, card.roll.adding(*dice).replace(title=f"With {who.game.boosts(len(dice))}")
    )
