"""Play's Magic tab, and what a spell's card offers."""

import re

from tableside.play.oswr import casting, fighting, healing, oaths
from tableside.play.state import Card, State
from tableside.rules import resolver
from tableside.rules.oswr import numbers, spells
from tableside.rules.oswr.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.rules.oswr.hero import Hero, Spell
from tableside.rules.oswr.spells import SPELL, Casting
from tableside.ui import dialogs
from tableside.ui.controls import armed_chips, barred_tile, foe_button, roll_tile, tile
from tableside.ui.html import Child, Does, Html, el, join
from tableside.ui.oswr import dialogs as own
from tableside.ui.play.terms import term
from tableside.ui.scene import Scene
from tableside.ui.widgets import button


def slot_strip(hero: Hero, *first: Child) -> Html:
    slots = (
        button(
            (
                el("b", hero.slots_left(caster, tier), el("small", "/", most)),
                " ",
                el("i", f"Tier {tier}"),
            ),
            own.slots.opens(),
        )
        for caster in hero.casters
        for tier in spells.TIERS
        if (number := numbers.spell_slots(hero, caster, tier)).value
        if (most := el("span", number.value, data_number=number.key))
    )
    return el("div.segments.slots", first, slots)


def controls(scene: Scene, hero: Hero) -> Html:
    dc = numbers.spell_dc(hero, hero.casters[0])
    first = [button((el("b", dc.value), " ", el("i", "DC")), dialogs.derived.opens(dc.key))]
    first = [*filter(None, [foe_button(scene, hero)]), *first]
    # A running spell keeps its place, so that the same tap never spends a second slot.
    again = {
        each.name: tile(
            each.name, _tight(each.dice), casting.roll_again.does(hero, each.name), "again"
        )
        for each in hero.running
        if each.kind == SPELL and each.dice.strip()
    }
    listed = []
    if HALLOWED in hero.classes:
        house = scene.state.settings.house
        planned = oaths.turning(hero, scene.state.play.pad.setup, house)
        why, chart = resolver.obstacle(hero, planned, house), own.turn_odds.opens()
        listed.append(
            roll_tile(planned, "Turn Undead", oaths.turn_undead.does(hero), chart, why=why)
        )
        first.insert(0, armed_chips(scene, hero, planned))
    if DRUIDIC in hero.classes:
        listed.append(tile("Wild Shape", "d6", own.wild_shape.opens(), "rounds"))
    ready = [each for each in spells.castings(hero) if each[1].prepared]
    rituals = [each for each in spells.castings(hero) if each[2].book and each[2].working.ritual]
    ready += [each for each in rituals if not each[1].prepared]
    listed += [again.get(each[2].name) or _tile(hero, *each) for each in ready]
    listed += [again[name] for name in again if all(each[2].name != name for each in ready)]
    empty_book = hero.casters == [MAGIC_USER] and not hero.spells
    listed.append(
        tile("Choose spells", "+", (own.spellbook if empty_book else own.prepare).opens())
    )
    top = slot_strip(hero, first)
    if not hero.life and hero.unable:
        allow = button("The Referee allows it ›", fighting.allow.does(hero, hero.unable))
        top = el("div.segments.slots", allow)
    return join(top, el("div.tiles.two.tall", listed))


def _tight(dice: str) -> str:
    return re.sub(r" ?([-+]) ?", r"\1", dice)


def _tile(hero: Hero, place: int, spell: Spell, known: Casting) -> Html:
    test_id = "-".join(("cast", *re.findall(r"\w+", known.name.lower())))
    does, working = casting.cast.does(hero, place), known.working
    if why := casting.cannot_cast(hero, spell):
        return barred_tile(known.name, why, does, test_id)
    tier, dice = casting.slot_for(hero, spell), _tight(known.dice)
    save = working.save and f"{working.save} {known.dc}"
    face = (dice and dice + " HD" * (working.yields == "HD")) or save or "Cast"
    face = face if spell.prepared else "Ritual"
    slot = f"T{tier}" if tier == known.tier else f"Uses T{tier}"
    return tile(known.name, face, does, slot, data_testid=test_id, data_dice=dice)


def headline(state: State, card: Card) -> Child:
    """A spell's name, which opens its entry."""
    found = casting.cast_on(state, card)
    if found is None or found[1].book is None:
        return None
    title = card.roll.title if card.roll else card.title
    return term(found[0].game.id, SPELL, found[1].name), title.removeprefix(found[1].name)


def boost(state: State, card: Card) -> tuple[str, Does] | None:
    found = casting.cast_on(state, card)
    left = casting.boost_left(card, found[1]) if found else None
    return (left.text, casting.boost_spell.does()) if left else None


def offers(state: State, card: Card, hero: Hero) -> list[Html]:
    """Whom some healing, or a spell's effects, can reach."""
    found, reached = casting.cast_on(state, card), {each.id for each in card.landed}
    working = found[1].working if found else None
    friends = len(state.characters.ids()) > 1
    listed = []
    if healing.heals(state, card):
        # A touch reaches one, and one more for a boost that adds no dice.
        more = card.boosted if working and not working.boost.dice else 0
        if len(reached) > more and (working is None or working.range == "Touch"):
            return []
        if hero.id not in reached:
            does = healing.heal.does(hero.id)
            verb = "Heal" if card.roll or (working and working.yields) else "Cure"
            listed.append(button(f"{verb} {hero.title} ›", does, "text", data_testid="heal-me"))
    elif working and working.effects and card.about in hero.under_way and working.range != "Self":
        on = hero.id in reached
        label = "It is on you. Take it off ›" if on else "Put it on yourself ›"
        listed.append(button(label, casting.put_on.does(hero.id, not on), "text", data_key=label))
    else:
        return []
    return listed + [button("Someone else ›", own.recipients.opens(), "text")] * friends
