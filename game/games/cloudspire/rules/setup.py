"""Set-up: factions, the map, the piles and the landmarks."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from game.engine.errors import BadContent
from game.engine.grids import hex_distance
from game.games.cloudspire.rules.board import Board, Hex
from game.games.cloudspire.rules.chips import new_chip, place
from game.games.cloudspire.rules.components import SUPPLY
from game.games.cloudspire.rules.exploring import deal_landmark
from game.games.cloudspire.rules.layouts import build_board, deal_isles
from game.games.cloudspire.rules.position import PILES, WILD, Position, Seat, without
from game.games.cloudspire.rules.resources import (
    add_up_powers,
)


def set_up(state: Position) -> None:
    """CS-7 to CS-9."""
    content, options = state.content, state.setup.options
    if len(content.layout.fortresses) != state.players:
        seats = len(content.layout.fortresses)
        raise BadContent(f"{content.layout.name} is for {seats} seats, not {state.players}")
    factions = list(options["factions"] or content.factions)
    if not options["factions"]:
        state.chance.shuffle(factions)
    dealt = (
        deal_isles(content, state.chance) if options["layout"] == "random" and content.isles else ()
    )
    state.board = build_board(content, dealt)
    state.seats = [
        Seat(faction, barracks=tuple(sorted(content.factions[faction].chips)))
        for faction in factions[: state.players]
    ]
    state.form_teams()
    state.chips, state.at, state.gone, state.deeds, state.uses = {}, {}, {}, {}, {}
    state.near_before = state.spoils = state.market = state.event_seats = state.victors = ()
    state.next_id = state.wave = state.round = state.first = state.active = state.quiet = 0
    state.phase, state.stage, state.event, state.stirred = "income", "", "", False
    state.supply = dict(SUPPLY)
    state.frozen = state.riders = ()
    add_up_powers(state)
    for seat, own in enumerate(state.seats):
        gate = content.factions[own.faction].gate
        place(state, new_chip(state, gate, seat, state.board.gates[seat]))
    _shuffle_piles(state)
    _deal_landmarks(state)
    state.push("wave", WILD)


def _shuffle_piles(state: Position) -> None:
    content = state.content
    piles: tuple[Iterable[Any], ...] = (
        content.market,
        content.landmarks,
        content.events,
        content.relics,
        content.earthscapes,
    )
    state.decks, state.discards = {}, dict.fromkeys(PILES, ())
    for pile, cards in zip(PILES, piles, strict=True):
        deck = list(cards)
        state.chance.shuffle(deck)
        state.decks[pile] = tuple(deck)


@lru_cache(maxsize=32)
def nearest_well(board: Board, seat: int) -> Hex:
    """CS-8: by straight distance, then lowest q, then lowest r."""
    return min(board.wells, key=lambda well: (hex_distance(well, board.gates[seat]), well))


def _deal_landmarks(state: Position) -> None:
    """CS-8: a swamp on the well nearest each gate, and the top of the stack on the others."""
    for seat in range(state.players):
        well, deck = nearest_well(state.board, seat), state.decks["landmarks"]
        if well not in state.at:
            swamp = next(card for card in deck if state.content.card(card).back == "swamp")
            state.decks["landmarks"] = without(deck, swamp)
            deal_landmark(state, swamp, well, None)
    rest = list(state.decks["landmarks"])
    state.chance.shuffle(rest)
    for well in state.board.wells:
        if rest and well not in state.at:
            deal_landmark(state, rest.pop(), well, None)
    state.decks["landmarks"] = tuple(rest)
