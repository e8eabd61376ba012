"""Deals afresh all that a seat does not know."""

from collections.abc import Sequence
from typing import Any

from game.games.cloudspire.rules.position import COVERED, HIDDEN, Chip, Position


def _shuffled(state: Position, items: Sequence[Any]) -> list[Any]:
    deck = sorted(items)
    state.chance.shuffle(deck)
    return deck


def redeal(state: Position, seat: int) -> None:
    for pile in ("market", "events"):
        state.decks[pile] = tuple(_shuffled(state, state.decks[pile]))
    earthscapes = state.decks["earthscapes"]
    state.decks["earthscapes"] = (*_shuffled(state, earthscapes[:-1]), *earthscapes[-1:])
    _redeal_landmarks(state, seat)
    _redeal_relics(state, seat)
    for other, theirs in enumerate(state.seats):
        if other != seat:
            theirs.draft = ()
            _redeal_groups(state, seat, other)
    state.changed()


def _unseen(chip: Chip, seat: int, status: str) -> bool:
    return chip.status == status and not chip.seen & 1 << seat


def _redeal_landmarks(state: Position, seat: int) -> None:
    """Each keeps its back."""
    unseen = [chip for chip in state.chips.values() if _unseen(chip, seat, HIDDEN)]
    pool = _shuffled(state, [*state.decks["landmarks"], *(chip.card.id for chip in unseen)])
    for chip in unseen:
        card = next(c for c in map(state.content.card, pool) if c.back == chip.card.back)
        pool.remove(card.id)
        state.put(chip._replace(card=card, health=card.health))
    state.decks["landmarks"] = tuple(_shuffled(state, pool))


def _redeal_relics(state: Position, seat: int) -> None:
    """No hand holds an ongoing relic."""
    others = [theirs for other, theirs in enumerate(state.seats) if other != seat]
    held = [relic for theirs in others for relic in (*theirs.secret_relics, theirs.drawn_relic)]
    pool = _shuffled(state, [*state.decks["relics"], *filter(None, held)])
    for theirs in others:
        playable = [relic for relic in pool if state.content.relics[relic].kind != "ongoing"]
        theirs.secret_relics = tuple(sorted(playable[: len(theirs.secret_relics)]))
        pool = [relic for relic in pool if relic not in theirs.secret_relics]
    pool = _shuffled(state, pool)
    for theirs in others:
        if theirs.drawn_relic:
            theirs.drawn_relic = pool.pop()
    state.decks["relics"] = tuple(pool)


def _redeal_groups(state: Position, seat: int, owner: int) -> None:
    """Covered minions change places within CS-25: no slower than their top, slowest first."""
    groups: dict[int, list[Chip]] = {}
    for chip in state.chips.values():
        if chip.seat == owner and _unseen(chip, seat, COVERED):
            groups.setdefault(state.group_of(chip)[0], []).append(chip)
    faces = [(chip.card.id, chip.card.side) for group in groups.values() for chip in group]
    pool = [state.content.card(*face) for face in _shuffled(state, faces)]

    def slowest_allowed(top: int) -> int:
        card = state.chips[top].card
        return 0 if card.is_transport else card.move

    # The choosiest group goes first, so that each finds minions that fit.
    for top in sorted(groups, key=slowest_allowed, reverse=True):
        least, places = slowest_allowed(top), groups[top]
        fitting = sorted(pool, key=lambda card: max(0, least - card.move))[: len(places)]
        for chip, card in zip(places, sorted(fitting, key=lambda card: card.move), strict=True):
            pool.remove(card)
            state.put(chip._replace(card=card, health=card.health))
