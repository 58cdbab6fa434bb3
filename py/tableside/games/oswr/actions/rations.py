"""Supply on the road. A day costs it once, whether at the table's Eat or at a Night's Rest."""

from tableside.games.oswr.rules import gear
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.state import SUPPLY, WEARY, change_expedition, expedition
from tableside.play.fighting import sides
from tableside.play.party import owed
from tableside.play.party.owed import OwedId
from tableside.play.party.table import tell
from tableside.play.transaction import Transaction, action


def _counted(counts: dict[str, int], id: str, more: int) -> dict[str, int]:
    changed = counts | {id: min(9_999, counts.get(id, 0) + more)}
    return {each: count for each, count in changed.items() if count}


def _note(tx: Transaction, id: str, *, supped: int = 0, fed: int = 0) -> None:
    was = expedition(tx.state).journey
    now = was.replace(supped=_counted(was.supped, id, supped), fed=_counted(was.fed, id, fed))
    change_expedition(tx, journey=now)


def supper(tx: Transaction, hero: Hero) -> tuple[Hero, bool]:
    """A hero once they have eaten for a Night's Rest, and whether they could."""
    table = tx.state.table
    if tx.state.plays_here(hero) and hero.id in expedition(tx.state).journey.fed:
        _note(tx, hero.id, fed=-1)
        return hero, True
    if not hero.stock(gear.SUPPLY):
        return hero, False
    on_the_road = expedition(tx.state).overland or any(each.kind == SUPPLY for each in table.owed)
    if (
        on_the_road
        and tx.state.plays_here(hero)
        and any(seat.id == hero.id for seat in table.seats)
    ):
        _note(tx, hero.id, supped=1)
    return hero.after_using(gear.SUPPLY), True


def _eaten(tx: Transaction, hero: Hero, count: int, *, daily: bool) -> str:
    rested, had = (
        daily and hero.id in expedition(tx.state).journey.supped,
        hero.stock(gear.SUPPLY),
    )
    for _ in range(min(count - rested, had)):
        hero = hero.after_using(gear.SUPPLY)
    tx.put(hero)
    if daily:
        _note(tx, hero.id, supped=-rested, fed=bool(had) and not rested)
    more = ", having eaten 1 at their rest" * rested + ", and goes short" * (had < count - rested)
    return f"{hero.title}: {had} → {hero.stock(gear.SUPPLY)}{more}"


@action("oswr-eat")
def eat(tx: Transaction, id: OwedId) -> None:
    """Each living hero kept here uses up their Supply."""
    state, due, lines = tx.state, owed.named(tx.state, id, SUPPLY, WEARY), []
    daily = due.kind == SUPPLY
    for who in (*sides.party_of(state), *(who for _, who in sides.retainers(state))):
        if state.tracks(who.id) and who.dead:
            continue
        if isinstance(who, Hero) and state.characters.get(who.id):
            lines.append(_eaten(tx, who, due.count, daily=daily))
        else:
            rests = daily and isinstance(who, Hero)
            lines.append(f"Tell {who.title}" + ": 1 fewer after a Night's Rest" * rests)
    if daily and expedition(state).journey.mounted:
        lines.append("Each mount needs 1 Supply too")
    owed.replace(tx, id, None)
    tell(tx, "Supply", f"{due.count} each", lines)
