"""A seat's plans, remembered by city: most moves that a search tries leave the map as it is."""

from collections.abc import Hashable

from game.games.founders.bot.agenda import Agenda
from game.games.founders.bot.blueprint import Blueprint
from game.games.founders.bot.routes import Routes
from game.games.founders.rules.position import Position

_MOST_REMEMBERED = 1000
_routes: dict[Hashable, Routes] = {}
_blueprints: dict[Hashable, Blueprint] = {}


def _city(state: Position) -> Hashable:
    marks = tuple(landmark.marks for landmark in state.landmarks)
    return state.content, state.controller, state.diagonal, state.tiles, state.roads, marks


def routes_of(state: Position, seat: int) -> Routes:
    key = _city(state), seat, state.claims[seat]
    found = _routes.get(key)
    if found is None:
        if len(_routes) >= _MOST_REMEMBERED:
            _routes.clear()
        found = _routes[key] = Routes(state, seat)
    return found


def blueprint_of(state: Position) -> Blueprint:
    key = _city(state), state.proposals
    found = _blueprints.get(key)
    if found is None:
        if len(_blueprints) >= _MOST_REMEMBERED:
            _blueprints.clear()
        found = _blueprints[key] = Blueprint(state)
    return found


def agenda_of(state: Position, seat: int) -> Agenda:
    return blueprint_of(state).agenda if state.players == 1 else routes_of(state, seat).agenda
