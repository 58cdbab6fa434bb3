"""Taking a share of a parcel: whose it is, and how it differs from what they have had of it."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated

from tableside.play.calls import Known
from tableside.play.downtime import calendar
from tableside.play.fields import within_limits
from tableside.play.log import DEED
from tableside.play.rolling import rolls
from tableside.play.state import State
from tableside.play.transaction import Transaction, action, character_action
from tableside.rules.character import Character
from tableside.rules.goods import Goods
from tableside.rules.parcels import ANYONE, Debt, Parcel, Receipt, Share, receipt_for, with_receipt
from tableside.rules.record import Record, Refused

WITHDRAWN = "This code was withdrawn, and a corrected one replaces it. Nothing has changed."

Owing = Annotated[str, Known(lambda tx: [debt.parcel for debt in tx.me.debts])]


class Claim(Record):
    """Someone's `share` of a parcel. It is empty if a revision has left them out."""

    who: Character
    parcel: Parcel
    share: Share

    @cached_property
    def receipt(self) -> Receipt | None:
        return receipt_for(self.who.receipts, self.parcel.id)

    @property
    def taken(self) -> bool:
        """Someone whom a revision left out may still be named in it by another name."""
        receipt, parcel = self.receipt, self.parcel
        if receipt is None or receipt.revision != parcel.revision:
            return receipt is not None and receipt.revision > parcel.revision
        left_out = receipt.share and not parcel.share(receipt.share)
        return not (left_out and parcel.share(self.share.id))

    @cached_property
    def had(self) -> Goods:
        """What an earlier revision gave them."""
        if self.receipt is None or self.taken:
            return Goods()
        earlier = self.parcel.revisions[max(0, self.receipt.revision - 1)]
        share = earlier.share(self.receipt.share or self.share.id)
        return share.goods if share else Goods()

    @cached_property
    def changes(self) -> tuple[Goods, Goods]:
        """What they gain, and what goes back, with anything still owed on it."""
        owed = (debt.goods for debt in self.who.debts if debt.parcel == self.parcel.id)
        held = sum(owed, self.had)
        return self.share.goods - held, held - self.share.goods


def settle(claim: Claim) -> tuple[Character, list[str]]:
    """Someone who has taken their share, and what that did."""
    who, parcel, game = claim.who, claim.parcel, claim.who.game
    gain, loss = claim.changes
    after, followed = who.receiving(gain), list[str]()
    if not parcel.giver:
        after, followed = after.after_share(claim.had, claim.share.goods)
    after, short = within_limits(after).giving_up(loss)
    after = _owing(after, parcel.id, short)
    lines = [claim.share.goods.in_words(game)]
    if claim.had or loss:
        lines = [f"Gains {gain.in_words(game)}"] * bool(gain)
        lines += [f"Gives back {loss.in_words(game)}"] * bool(loss)
        lines += [f"Spent already, so still owed: {short.in_words(game)}"] * bool(short)
    lines += followed
    receipts = with_receipt(who.receipts, parcel, claim.share.id)
    after = within_limits(after.replace(receipts=receipts))
    for other in parcel.recalled:
        if not (recall := Claim(after, other, Share(claim.share.id))).taken:
            after, returned = settle(recall)
            lines += returned * bool(recall.had)
    return after, lines or ["The same as before"]


def _owing(who: Character, parcel: str, goods: Goods) -> Character:
    others = tuple(debt for debt in who.debts if debt.parcel != parcel)
    return who.replace(debts=(*others, Debt(parcel, goods)) if goods else others)


def superseded(state: State, parcel: Parcel) -> bool:
    """Whether this phone knows of a later revision."""
    receipts = (receipt_for(who.receipts, parcel.id) for who in state.characters)
    known = (*receipts, state.parcels.get(parcel.id))
    return any(each and each.revision > parcel.revision for each in known)


_Match = Callable[[Character, Parcel, Share], bool]


def _took_it(who: Character, parcel: Parcel, share: Share) -> bool:
    receipt = receipt_for(who.receipts, parcel.id)
    return receipt is not None and receipt.share == share.id


def _spelt(name: str) -> list[str]:
    return name.casefold().split()


def _took_that_name(who: Character, parcel: Parcel, share: Share) -> bool:
    earlier = (each for revision in parcel.revisions for each in revision.shares)
    names = [_spelt(each.name) for each in earlier if _took_it(who, parcel, each)]
    return _spelt(share.name) in names


# The ways to know whose a share is, surest first.
_MATCHES: tuple[_Match, ...] = (
    lambda who, _, share: who.id == share.id,
    _took_it,
    lambda who, _, share: any(each.share == share.id for each in who.receipts),
    lambda who, _, share: _spelt(who.title) == _spelt(share.name),
    _took_that_name,
)


def claims(state: State, parcel: Parcel) -> list[Claim]:
    """The characters on this phone whom a parcel names, or once did."""
    here = [who for who in state.characters if who.game.id == parcel.game]
    here.sort(key=lambda who: who is not state.me)
    if parcel.giver:
        # A gift is for whoever has taken it, or else for whoever is playing.
        takers = [who for who in here if receipt_for(who.receipts, parcel.id)]
        takers = takers or [who for who in here if who.id != parcel.giver and parcel.shares][:1]
        return [Claim(who, parcel, parcel.share(ANYONE) or Share(ANYONE)) for who in takers]
    found: dict[str, Claim] = {}
    past = (*parcel.revisions[:-1], *(one for each in parcel.recalls for one in each.revisions))
    gone = (each for revision in past for each in revision.shares)
    for shares in (parcel.shares, tuple(Share(each.id, each.name) for each in gone)):
        for matches in _MATCHES:
            for share in shares:
                free = (who for who in here if who.id not in found)
                taken = any(each.share.id == share.id for each in found.values())
                if not taken and (
                    who := next((w for w in free if matches(w, parcel, share)), None)
                ):
                    found[who.id] = Claim(who, parcel, share)
    return list(found.values())


def unclaimed(state: State, parcel: Parcel) -> list[Share]:
    """The shares that name nobody here, one of which may be for a name that was misspelt."""
    named = {each.share.id for each in claims(state, parcel)}
    return [share for share in parcel.shares if share.id not in named and not parcel.giver]


@action("accept-share")
def accept_share(tx: Transaction, parcel: Parcel, id: str, share_id: str) -> None:
    state, who = tx.state, tx.state.characters.get(id)
    if superseded(state, parcel):
        raise Refused(WITHDRAWN)
    shares = [each.share for each in claims(state, parcel) if each.who is who]
    share = next((each for each in shares + unclaimed(state, parcel) if each.id == share_id), None)
    if who is None or who.game.id != parcel.game or share is None:
        raise Refused("That share is not for anyone on this phone.")
    claim = Claim(who, parcel, share)
    if claim.taken:
        raise Refused(f"{who.title} has had this share already. Nothing has changed.")
    tx.state = state.with_play(active=id)
    dated = calendar.catch_up(tx, parcel.day, who)
    after, lines = settle(claim.replace(who=tx.state.who(id)))
    lines += dated
    title = f"From {parcel.table}" if parcel.giver else "Your share"
    rolls.report(tx, after, title + ", corrected" * bool(claim.had), lines)
    if gain := claim.changes[0]:
        source = f" from {parcel.table}" * bool(parcel.giver)
        tx.tell(DEED, f"{who.title} took {gain.in_words(who.game)}{source}", who)


def _debt(who: Character, parcel: str) -> Goods:
    return next(debt.goods for debt in who.debts if debt.parcel == parcel)


@character_action("debt-pay", Character)
def pay_debt(tx: Transaction, parcel: Owing) -> None:
    """Give back as much as there is."""
    me, owed = tx.me, _debt(tx.me, parcel)
    after, short = me.giving_up(owed)
    if short == owed:
        raise Refused(f"{me.title} has none of that to give back.")
    tx.put(_owing(after, parcel, short))
    rest = f"Still owed: {short.in_words(me.game)}"
    tx.say(me, f"Gave some back. {rest}" if short else f"Gave back {owed.in_words(me.game)}")


@character_action("debt-waive", Character)
def waive_debt(tx: Transaction, parcel: Owing) -> None:
    me = tx.me
    tx.put(_owing(me, parcel, Goods()))
    tx.say(me, f"Waived: {_debt(me, parcel).in_words(me.game)}")
