"""A stash, whose coins and items are a character's but are not carried."""

from tableside.play.fields import Typed, within_limits
from tableside.play.transaction import Transaction, character_action
from tableside.play.treasure.gifts import Place, chosen, described, parted_with
from tableside.rules.character import Character
from tableside.rules.money import added
from tableside.rules.record import Refused


@character_action("stash-put", Character)
def put(tx: Transaction, place: Place, text: Typed) -> None:
    me, game = tx.me, tx.me.game
    after, goods = parted_with(me, place, text)
    tx.put(within_limits(after.replace(stash=within_limits(me.stash + goods))))
    tx.say(me, f"Stashed {described(goods, game)}")


@character_action("stash-take", Character)
def take(tx: Transaction, place: Place, text: Typed) -> None:
    me, game, money = tx.me, tx.me.game, tx.me.game.money
    goods = chosen(game, list(me.stash.items), place, text)
    coins = money.after_paying(me.stash.coins, goods.coins)
    if coins is None:
        raise Refused(f"The stash holds {money.in_words(me.stash.coins)}.")
    left = (me.stash - goods).replace(coins=added({}, coins))
    tx.put(within_limits(me.receiving(goods).replace(stash=left)))
    tx.say(me, f"Took {described(goods, game)} from the stash")
