"""A position as saved data. This is a released format: content is named by id.

A field that is not required is written only when it is set.
"""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from game.engine.errors import require
from game.games.cloudspire.rules.arguments import HEX
from game.games.cloudspire.rules.board import Hex, Laid
from game.games.cloudspire.rules.components import UPGRADES
from game.games.cloudspire.rules.layouts import build_board
from game.games.cloudspire.rules.position import (
    DEEDS,
    EVERYONE,
    HIDDEN,
    Chip,
    Drill,
    Position,
    Recruit,
    Seat,
    Spoil,
)
from game.games.cloudspire.rules.resources import add_up_powers


class LaidData(TypedDict):
    piece: int
    at: list[int]
    turn: int


class GivenData(TypedDict):
    talent: str
    until: str


class ChipData(TypedDict):
    id: int
    card: str
    side: str
    seat: int
    hex: list[int]
    health: int
    status: str
    upgrades: str
    equipment: str
    given: list[GivenData]
    seen_by: list[int]
    rested: bool
    dazed: bool
    deeds: list[str]
    host: NotRequired[int]
    stride: NotRequired[int]
    tucked: NotRequired[str]


class RecruitData(TypedDict):
    card: str
    side: str
    upgrades: str
    equipment: str
    tucked: NotRequired[str]


class DrillData(TypedDict):
    card: str
    gain: str
    amount: int


class SeatData(TypedDict):
    faction: str
    source: int
    mark: int
    advancements: list[str]
    barracks: list[str]
    veterans: list[RecruitData]
    graves: list[str]
    lost: list[str]
    earthscapes: list[int]
    secret_relics: list[str]
    open_relics: list[str]
    drawn_relic: str
    builds_used: int
    command_spent: int
    selected: list[RecruitData]
    draft: list[list[int]]
    stack: list[list[int]]
    extra_command: NotRequired[int]
    drills: NotRequired[list[DrillData]]
    held: NotRequired[str]
    portal: NotRequired[int]
    bought: NotRequired[list[str | int]]


class UseData(TypedDict):
    bearer: int
    power: str
    count: int


class SpoilData(TypedDict):
    victim: int
    seat: int
    killer: int | None
    cause: str


class SavedPosition(TypedDict):
    wave: int
    phase: str
    round: int
    stage: str
    first: int
    active: int
    quiet: int
    stirred: bool
    victors: list[int]
    isles: list[LaidData]
    earthscapes: list[LaidData]
    seats: list[SeatData]
    chips: list[ChipData]
    #: The chips of each occupied hex, top first.
    groups: list[list[int]]
    #: Chips that left play this turn. Their `given` has all the talents that they last had.
    gone: list[ChipData]
    next_id: int
    uses: list[UseData]
    near_before: list[int]
    spoils: list[SpoilData]
    supply: dict[str, int]
    #: By pile; the top is last.
    decks: dict[str, list[str | int]]
    discards: dict[str, list[str | int]]
    market: list[str]
    event: str
    event_seats: list[int]
    frozen: NotRequired[list[str | int]]


def seen_by(state: Position, chip: Chip) -> list[int]:
    return [seat for seat in range(state.players) if chip.seen >> seat & 1]


def deeds_of(state: Position, chip_id: int) -> list[str]:
    bits = state.deeds.get(chip_id, 0)
    return [deed for n, deed in enumerate(DEEDS) if bits >> n & 1] if bits else []


def laid_data(pieces: Iterable[Laid]) -> list[LaidData]:
    return [{"piece": piece, "at": list(at), "turn": turn} for piece, at, turn in pieces]


def _recruit_data(recruit: Recruit) -> RecruitData:
    card, side, upgrades, equipment, tucked = recruit
    data: RecruitData = {"card": card, "side": side, "upgrades": upgrades, "equipment": equipment}
    if tucked:
        data["tucked"] = tucked
    return data


def recruits_data(recruits: Iterable[Recruit]) -> list[RecruitData]:
    return list(map(_recruit_data, recruits))


def drills_data(drills: Iterable[Drill]) -> list[DrillData]:
    return [{"card": card, "gain": gain, "amount": amount} for card, gain, amount in drills]


def _chip_data(state: Position, chip: Chip) -> ChipData:
    data: ChipData = {
        "id": chip.id,
        "card": chip.card.id,
        "side": chip.card.side,
        "seat": chip.seat,
        "hex": list(chip.hex),
        "health": chip.health,
        "status": chip.status,
        "upgrades": chip.upgrades,
        "equipment": chip.equipment,
        "given": [{"talent": talent, "until": until} for talent, until in chip.given],
        "seen_by": seen_by(state, chip),
        "rested": chip.rested,
        "dazed": chip.dazed,
        "deeds": deeds_of(state, chip.id),
    }
    if chip.host is not None:
        data["host"] = chip.host
    if chip.stride:
        data["stride"] = chip.stride
    if chip.tucked:
        data["tucked"] = chip.tucked
    return data


def _seat_data(seat: Seat) -> SeatData:
    data: SeatData = {
        "faction": seat.faction,
        "source": seat.source,
        "mark": seat.mark,
        "advancements": list(seat.advancements),
        "barracks": list(seat.barracks),
        "veterans": recruits_data(seat.veterans),
        "graves": list(seat.graves),
        "lost": list(seat.lost),
        "earthscapes": list(seat.earthscapes),
        "secret_relics": list(seat.secret_relics),
        "open_relics": list(seat.open_relics),
        "drawn_relic": seat.drawn_relic,
        "builds_used": seat.builds_used,
        "command_spent": seat.command_spent,
        "selected": recruits_data(seat.selected),
        "draft": [list(group) for group in seat.draft],
        "stack": [list(group) for group in seat.stack],
    }
    if seat.extra_command:
        data["extra_command"] = seat.extra_command
    if seat.drills:
        data["drills"] = drills_data(seat.drills)
    if seat.held:
        data["held"] = seat.held
    if seat.portal:
        data["portal"] = seat.portal
    if seat.bought:
        data["bought"] = list(seat.bought)
    return data


def save(state: Position) -> SavedPosition:
    data: SavedPosition = {
        "wave": state.wave,
        "phase": state.phase,
        "round": state.round,
        "stage": state.stage,
        "first": state.first,
        "active": state.active,
        "quiet": state.quiet,
        "stirred": state.stirred,
        "victors": list(state.victors),
        "isles": laid_data(state.board.dealt),
        "earthscapes": laid_data(laid for laid, _ in state.board.earthscapes),
        "seats": [_seat_data(seat) for seat in state.seats],
        "chips": [_chip_data(state, chip) for chip in state.chips.values()],
        "groups": sorted(map(list, state.at.values())),
        "gone": [_chip_data(state, state.gone[chip]) for chip in sorted(state.gone)],
        "next_id": state.next_id,
        "uses": [{"bearer": b, "power": p, "count": n} for (b, p), n in sorted(state.uses.items())],
        "near_before": list(state.near_before),
        "spoils": [
            {"victim": victim, "seat": seat, "killer": killer, "cause": cause}
            for victim, seat, killer, cause in state.spoils
        ],
        "supply": {kind: state.supply[letter] for kind, letter in UPGRADES.items()},
        "decks": {pile: list(cards) for pile, cards in state.decks.items()},
        "discards": {pile: list(cards) for pile, cards in state.discards.items()},
        "market": list(state.market),
        "event": state.event,
        "event_seats": list(state.event_seats),
    }
    if state.frozen:
        data["frozen"] = list(state.frozen)
    return data


def _hex(pair: list[int]) -> Hex:
    require(HEX(None, tuple(pair)), "a hex has two coordinates, within any map's reach")
    return pair[0], pair[1]


def _laid(pieces: list[LaidData], known: Iterable[int]) -> tuple[Laid, ...]:
    numbers = [each["piece"] for each in pieces]
    require(len(set(numbers) & set(known)) == len(numbers), "a piece is unknown, or laid twice")
    return tuple(Laid(each["piece"], _hex(each["at"]), each["turn"] % 6) for each in pieces)


def _chip(state: Position, data: ChipData) -> Chip:
    require((data["card"], data["side"]) in state.content.cards, f"no chip is {data['card']!r}")
    require(set(data["deeds"]) <= set(DEEDS), "a chip has done something unknown")
    knowing, seats = set(data["seen_by"]), set(range(state.players))
    require(knowing <= seats, "a chip is seen by no seat")
    public = knowing == seats and data["status"] != HIDDEN
    if data["deeds"]:
        state.deeds[data["id"]] = sum(1 << DEEDS.index(deed) for deed in set(data["deeds"]))
    return Chip(
        id=data["id"],
        card=state.content.card(data["card"], data["side"]),
        seat=data["seat"],
        hex=_hex(data["hex"]),
        health=data["health"],
        status=data["status"],
        upgrades=data["upgrades"],
        equipment=data["equipment"],
        given=tuple((each["talent"], each["until"]) for each in data["given"]),
        seen=EVERYONE if public else sum(1 << seat for seat in knowing),
        rested=data["rested"],
        dazed=data["dazed"],
        host=data.get("host"),
        stride=data.get("stride", 0),
        tucked=data.get("tucked", ""),
    )


def _seat(data: SeatData) -> Seat:
    return Seat(
        faction=data["faction"],
        source=data["source"],
        mark=data["mark"],
        advancements=tuple(data["advancements"]),
        barracks=tuple(data["barracks"]),
        veterans=tuple(Recruit(**each) for each in data["veterans"]),
        graves=tuple(data["graves"]),
        lost=tuple(data["lost"]),
        earthscapes=tuple(data["earthscapes"]),
        secret_relics=tuple(data["secret_relics"]),
        open_relics=tuple(data["open_relics"]),
        drawn_relic=data["drawn_relic"],
        builds_used=data["builds_used"],
        command_spent=data["command_spent"],
        selected=tuple(Recruit(**each) for each in data["selected"]),
        draft=tuple(map(tuple, data["draft"])),
        stack=tuple(map(tuple, data["stack"])),
        extra_command=data.get("extra_command", 0),
        drills=tuple(Drill(**each) for each in data.get("drills", ())),
        held=data.get("held", ""),
        portal=data.get("portal", 0),
        bought=tuple(data.get("bought", ())),
    )


def load(state: Position, data: SavedPosition) -> None:
    content = state.content
    state.wave, state.phase = data["wave"], data["phase"]
    state.round, state.stage = data["round"], data["stage"]
    state.first, state.active = data["first"], data["active"]
    state.quiet, state.stirred = data["quiet"], data["stirred"]
    state.victors = tuple(data["victors"])
    dealt = _laid(data["isles"], content.isles)
    state.board = build_board(content, dealt, _laid(data["earthscapes"], content.earthscapes))
    state.seats = [_seat(seat) for seat in data["seats"]]
    require(len(state.seats) == len(state.board.gates) == state.players, "a seat is missing")
    require(all(s.faction in content.factions for s in state.seats), "a faction is unknown")
    state.form_teams()
    state.deeds = {}
    state.chips = {chip["id"]: _chip(state, chip) for chip in data["chips"]}
    state.index_chips()
    state.gone = {chip["id"]: _chip(state, chip) for chip in data["gone"]}
    require(all(g and g[0] in state.chips for g in data["groups"]), "a group has no top")
    state.at = {state.chips[group[0]].hex: tuple(group) for group in data["groups"]}
    state.next_id = data["next_id"]
    state.uses = {(each["bearer"], each["power"]): each["count"] for each in data["uses"]}
    state.near_before = tuple(data["near_before"])
    state.spoils = tuple(Spoil(**each) for each in data["spoils"])
    state.supply = {letter: data["supply"].get(kind, 0) for kind, letter in UPGRADES.items()}
    state.decks = {pile: tuple(cards) for pile, cards in data["decks"].items()}
    state.discards = {pile: tuple(cards) for pile, cards in data["discards"].items()}
    state.market, state.frozen = tuple(data["market"]), tuple(data.get("frozen", ()))
    state.event, state.event_seats = data["event"], tuple(data["event_seats"])
    require(state.event in content.events or not state.event_seats, "the event is unknown")
    add_up_powers(state)
