"""Play's Magic tab, and what a spell's card offers."""

import re

from tableside.content.library import original
from tableside.games.oswr.actions import (
    casting,
    fighting,
    healing,
    oaths,
    scrolls,
    spell_boosts,
    spell_targets,
)
from tableside.games.oswr.actions.healing import friends
from tableside.games.oswr.rules import numbers, spellcasting
from tableside.games.oswr.rules.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import SCROLL, SPELL, Spell
from tableside.games.oswr.rules.spellcasting import Casting
from tableside.play.calls import Call
from tableside.play.rolling.cards import Card
from tableside.play.state import State
from tableside.rules import resolver
from tableside.rules.character import Character
from tableside.rules.roll import FAILURE, SUCCESS
from tableside.rules.terms import signed
from tableside.ui import dialogs
from tableside.ui.controls import armed_chips, barred_tile, foe_button, roll_tile, tile
from tableside.ui.html import Child, Html, el, join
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
            dialogs.oswr_slots.opens(),
        )
        for caster in hero.casters
        for tier in spellcasting.TIERS
        if (number := numbers.spell_slots(hero, caster, tier)).value
        if (most := el("span", number.value, data_number=number.key))
    )
    return el("div.segments.slots", first, slots)


def _tight(dice: str) -> str:
    return re.sub(r" ?([-+]) ?", r"\1", dice)


def _tile(hero: Hero, place: int, spell: Spell, known: Casting) -> Html:
    test_id = "-".join(("cast", *re.findall(r"\w+", known.name.lower())))
    does = casting.cast.does(hero, place)
    if why := casting.cannot_cast(hero, spell):
        return barred_tile(known.name, why, does, test_id)
    tier, dice = casting.slot_for(hero, spell), _tight(known.dice)
    save = spell.save and f"{spell.save} {known.dc}"
    face = (dice and dice + " HD" * (spell.yields == "HD")) or save or "Cast"
    face = face if spell.prepared else "Ritual"
    higher = (
        el("small.up", "↑", role="img", aria_label="uses") if tier != known.spell.tier else None
    )
    slot = higher, f"T{tier}"
    return tile(known.name, face, does, slot, data_testid=test_id, data_dice=dice)


class MagicPad:
    def controls(self, scene: Scene, hero: Hero) -> Html:
        dc = numbers.spell_dc(hero, hero.casters[0])
        first = [button((el("b", dc.value), " ", el("i", "DC")), dialogs.derived.opens(dc.key))]
        first = [*filter(None, [foe_button(scene, hero)]), *first]
        # A running spell keeps its place, so that the same tap never spends a second slot.
        again = {
            each.name: tile(
                each.name, _tight(each.dice), casting.roll_again.does(hero, each.name), "again"
            )
            for each in hero.ongoing
            if each.kind == SPELL and each.dice.strip()
        }
        listed = []
        if HALLOWED in hero.classes:
            house = scene.state.house_of(hero)
            planned = oaths.turning(hero, scene.state.play.pad.setup, house)
            why, chart = resolver.obstacle(hero, planned, house), dialogs.oswr_turn_odds.opens()
            listed.append(
                roll_tile(planned, "Turn Undead", oaths.turn_undead.does(hero), chart, why=why)
            )
            first.insert(0, armed_chips(scene, hero, planned))
        if DRUIDIC in hero.classes:
            listed.append(tile("Wild Shape", "d6", dialogs.oswr_wild_shape.opens(), "rounds"))
        ready = [each for each in spellcasting.castings(hero) if each[1].prepared]
        ready += [e for e in spellcasting.castings(hero) if e[1].ritual and not e[1].prepared]
        listed += [again.get(each[2].name) or _tile(hero, *each) for each in ready]
        listed += [again[name] for name in again if all(each[2].name != name for each in ready)]
        empty_book = hero.casters == [MAGIC_USER] and not hero.spells
        listed.append(
            tile(
                "Choose spells",
                "+",
                (dialogs.oswr_spellbook if empty_book else dialogs.oswr_prepare).opens(),
            )
        )
        top = slot_strip(hero, first)
        if not hero.life and hero.unable:
            allow = button("The Referee allows it ›", fighting.allow.does(hero, hero.unable))
            top = el("div.segments.slots", allow)
        return join(top, el("div.tiles.two.tall", listed))

    def headline(self, state: State, card: Card) -> Child:
        """A spell's name, which opens its entry."""
        found = casting.cast_on(state, card)
        if found is None or (book := original(found[1].spell)) is None:
            return None
        title = card.roll.title if card.roll else card.title
        return term(found[0].game.id, SPELL, book.name, found[1].name), title.removeprefix(
            found[1].name
        )

    def boost(self, state: State, card: Card) -> tuple[str, Call] | None:
        found = casting.cast_on(state, card)
        left = spell_boosts.boost_left(card, found[1]) if found else None
        return (left.text, spell_boosts.boost_spell.does()) if left else None

    def offers(self, state: State, card: Card, hero: Hero) -> list[Html]:
        """Whom some healing, or a spell's effects, can reach."""
        found, reached = casting.cast_on(state, card), {each.id for each in card.landed}
        spell, listed = found[1].spell if found else Spell(), []
        others = button("Someone else ›", dialogs.oswr_recipients.opens(), "text")
        more = [others] * (len(state.characters.ids()) > 1 or len(friends(state)) > 1)
        if healing.heals(state, card):
            if not healing.room_left(state, card):
                return []
            if hero.id not in reached and spell.cures != "death":
                verb = "Heal" if (card.roll and not spell.cures) or spell.yields else "Cure"
                does = healing.heal.does(hero.id)
                listed.append(button(f"{verb} {hero.title} ›", does, "text", data_testid="heal-me"))
            return listed + more
        if not (found and card.effect and spell_targets.can_give(card, found[1])):
            return []
        if spell.giveable:
            on = hero.id in reached
            label = "It is on you. Take it off ›" if on else "Put it on yourself ›"
            listed.append(
                button(label, spell_targets.put_on.does(hero.id, not on), "text", data_key=label)
            )
        choices = (each for each in spell.choices if each != card.effect.choice)
        return (
            listed
            + more
            + [
                button(
                    f"Against {each}, not {card.effect.choice} ›",
                    spell_targets.choose.does(each),
                    "text",
                )
                for each in choices
            ]
        )

    def follow_up(self, card: Card, who: Character) -> Html | None:
        roll = card.roll
        if card.offer == SPELL and roll and casting.is_attack(card) and roll.outcome != FAILURE:
            return button("Damage", casting.roll_damage.does(), "main", data_testid="roll-damage")
        if card.offer == SCROLL and roll and roll.outcome == SUCCESS:
            return button("Cast it", scrolls.release.does(), "main", data_testid="cast-scroll")
        if (
            isinstance(who, Hero)
            and roll
            and roll.consequence == "turn"
            and roll.outcome == SUCCESS
        ):
            return button(f"2d6{signed(who.scale('PB'))} HD", oaths.roll_turned.does(who), "main")
        return None
