"""Olde Swords Reign's part of the Table, and above all of its Fight tab."""

from tableside.games.oswr.actions import foes, morale, tactics
from tableside.games.oswr.rules.aiming import armour_of
from tableside.games.oswr.rules.conditions import CONDITIONS, DODGE, INFLICTED, SEARED
from tableside.games.oswr.rules.gear import HeroGear
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.views import exploring
from tableside.games.oswr.views import retainers as hired
from tableside.games.oswr.views.foe_card import specials
from tableside.play.calls import ENTERED, Call
from tableside.play.fighting import fights, sides
from tableside.play.sheets import characters, durations
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.rules.goods import Gear
from tableside.rules.roll import SUCCESS
from tableside.rules.spelling import in_a_row
from tableside.rules.terms import signed
from tableside.rules.timed import STATES, SURPRISED
from tableside.ui import dialogs
from tableside.ui.forms import bound, fields, text_field
from tableside.ui.games import TableViews
from tableside.ui.html import Child, Html, el
from tableside.ui.play.card import chance_text
from tableside.ui.scene import Scene
from tableside.ui.table.fight import banner
from tableside.ui.widgets import button, buttons, closing, icon_button, note, then_go, toggle


class HeroTable(TableViews[Character]):
    modes = (("save", "Each saves"),)
    clock = staticmethod(exploring.clock)
    owed = staticmethod(exploring.owing)
    retainers = staticmethod(hired.following)
    hiring = staticmethod(hired.employers)
    treasure = staticmethod(exploring.hoard_form)
    wages = staticmethod(hired.wages)

    def party_rolls(self, scene: Scene) -> Html:
        does = then_go(tactics.roll_opening.does(fights.CONTACT), "table")
        return buttons(button("First contact: who acts first?", does, "outline"))

    def new_foe(self, scene: Scene) -> Html:
        from tableside.games.oswr.views import (
            new_foe,  # Only this dialog needs the reader of stat lines.
        )

        return new_foe.new_foe(scene)

    def foe(self, scene: Scene, foe: Character) -> Child:
        from tableside.games.oswr.views.foe_stats import foe_stats  # A fight starts without it.

        return foe_stats(scene, foe) if isinstance(foe, Monster) else note(foe.summary)

    def editor(self, scene: Scene, foe: Character) -> Child:
        from tableside.games.oswr.views.monster_editor import editor  # A fight starts without it.

        return editor(scene, foe) if isinstance(foe, Monster) else None

    def plain_foe(self) -> Monster:
        return Monster(name="monster")

    def described(self, entry: Character | Gear) -> Child:
        from tableside.games.oswr.views.foe_stats import described  # A fight starts without these.
        from tableside.games.oswr.views.gear import about_item

        if isinstance(entry, HeroGear):
            return note(about_item(Hero(), entry.item) or "An item")
        return (note(self.line(entry)), described(entry)) if isinstance(entry, Monster) else None

    def gear_editor(self, gear: Gear) -> Call:
        return dialogs.oswr_item.opens(0)

    def reaction(self, name: str) -> Call:
        return foes.react.does(name)

    def group_tools(self, scene: Scene, group: list[Character]) -> Html | None:
        does = foes.roll_hp.does(*(each.id for each in group))
        return (
            button("Roll HP", closing(does), "outline")
            if any(not each.wounds for each in group)
            else None
        )

    def member(self, scene: Scene, who: Character) -> Child:
        hire = buttons(button("Hire a retainer", dialogs.oswr_hire.opens(who.id), "outline"))
        if who.id not in scene.state.table.guests or not isinstance(who, Hero):
            return hire
        # Only this dialog needs the spells.
        from tableside.games.oswr.actions import spell_boosts
        from tableside.games.oswr.rules import spellcasting

        usual = "Not known" if scene.state.only_a_name(who.id) else who.ac.by_the_book
        does = characters.override.does(who, "ac", ENTERED)
        ac = text_field(
            scene, "AC just now", who.overrides.get("ac"), does, "count", placeholder=usual
        )
        timed = [
            button(each.name, spell_boosts.cast_elsewhere.does(who, each.name), "outline")
            for each in spellcasting.timed_spells(who)
            if all(e.name != each.name for e in who.ongoing)
        ]
        friends = button("A friend's spell", dialogs.oswr_friends_spell.opens(who.id), "outline")
        return (
            hire,
            fields(ac, bound(scene, who, "fatigue", "Fatigue")),
            el("div.cloud", timed, friends, role="group", aria_label="Spells on them"),
        )

    def guard(self, state: State, who: Character) -> str:
        ac = armour_of(who, bare=state.only_a_name(who.id))
        return f"AC {'?' if ac is None else ac}"

    def condition_toggles(self, who: Character, ids: tuple[str, ...]) -> Child:
        mends = isinstance(who, Monster) and who.regenerates
        return [
            toggle(
                name,
                tactics.mark.does(name, name not in who.conditions, *ids),
                name in who.conditions,
                data_key=name,
            )
            for name in (DODGE, *[SEARED] * bool(mends), *CONDITIONS)
        ] + [
            toggle(each.title, durations.end_effect.does(who, each.name), True, data_key=each.name)
            for each in who.ongoing
            if each.name not in INFLICTED and each.name not in STATES and len(ids) == 1
        ]

    def line(self, foe: Character) -> str:
        if not isinstance(foe, Monster):
            return foe.summary
        ac = (foe.ac_note or "?") if foe.ac is None else foe.ac
        strikes = ", ".join(
            each.title.lower() + f" ({each.damage})" * bool(each.damage) for each in foe.strikes
        )
        attacks = f"{signed(foe.hd)} {strikes}" if strikes else "no attack"
        return f"AC {ac} · {attacks} · Ml {foe.morale}"

    def beside_group(self, scene: Scene, group: list[Character]) -> Html | None:
        if not any(map(sides.present, group)):
            return None
        label = f"Save: {sides.group_name(group)}"
        return button(
            "Save", dialogs.oswr_foe_saves.opens(group[0].id, False), "outline", aria_label=label
        )

    def below_group(self, scene: Scene, group: list[Character]) -> Child:
        foe = next((each for each in group if not each.idle), None)
        if not isinstance(foe, Monster):
            return None
        ids, chosen = [each.id for each in group], scene.state.table.fight.choices.get(foe.id)
        using = foe.routine(chosen)
        choices = [
            toggle(name, fights.choose_attack.does(place, *ids), place in using)
            for place, name in foe.attack_choices.items()
        ]
        party = bool(sides.fighters(scene.state))
        able = [each for each in group if isinstance(each, Monster) and not each.idle]
        key = "specials", party, *((each.id, str(each.spent)) for each in able if foe.spent)
        return (
            el("div.cloud", choices, role="group", aria_label="Attack with") if choices else None,
            foe.remembered(key, lambda: specials(able, party)),
        )

    def banners(self, scene: Scene) -> Child:
        state = scene.state
        fight = state.table.fight
        if due := morale.calls(state):
            groups = morale.wavering(state)
            names = in_a_row([group[0].kind_name for group in groups], 3)
            hold = f" {chance_text(morale.chance_to_hold(groups[0]))}" if len(groups) == 1 else ""
            return banner(
                due[0],
                f"Time for morale: {names}",
                button(f"Roll{hold}", morale.roll_morale.does(), data_testid="morale"),
                icon_button("close", "Skip morale", morale.skip.does()),
            )
        if fight.round or not sides.party_of(state):
            return None
        foes = sides.foes_of(state)
        caught = all(SURPRISED in foe.conditions for foe in foes)
        ambush = fights.set_state.does(SURPRISED, not caught, *(foe.id for foe in foes))
        return buttons(
            None
            if fights.SURPRISE in fight.opening
            else button("Surprise", tactics.roll_opening.does(fights.SURPRISE), "outline"),
            toggle("Foes surprised", ambush, caught, "outline"),
            button("First contact", tactics.roll_opening.does(fights.CONTACT), "outline"),
        )

    def blow(self, scene: Scene, place: int) -> Html | None:
        foe_attacks = scene.state.table.fight.foe_attacks
        blow = foe_attacks.blows[place] if foe_attacks else None
        victim = scene.state.find(blow.victim) if blow and blow.attack.outcome == SUCCESS else None
        shielded = isinstance(victim, Hero) and victim.shield
        return button("Sunder the shield", tactics.sunder_against.does(place)) if shielded else None

    def retainer(self, id: str) -> Call:
        return dialogs.oswr_retainer.opens(id)
