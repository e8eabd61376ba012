"""Each event, seen to happen. What has landed is written into the view being shown."""

from functools import partial

from pygame import FRect

from game.engine.events import Event
from game.games.founders.rules import events
from game.games.founders.rules.components import BRIDGE, HOUSE, MAT, PRESTIGE, ROAD
from game.games.founders.rules.view import LandmarkView, PlayedView, TileView
from game.games.founders.table import city_scenes, side_panel, targets
from game.games.founders.table.art import faces, pieces
from game.games.founders.table.art.tiles import piece_of
from game.games.founders.table.model import FoundersModel
from game.ui import theme, tokens
from game.ui.animation import (
    NOTHING,
    Animation,
    Place,
    banner,
    call,
    flip,
    float_text,
    fly,
    hold,
    in_order,
    loose,
    pause,
    pulse,
    staggered,
    together,
)
from game.ui.geometry import around
from game.ui.table.director import Cue, lead, result

_CARD = (150, 196)
_WIDE_CARD = (216, 74)
_BANK = "side"


def cue(event: Event) -> Cue:
    """Only a new tile, a ballot and a deal hold up what follows."""
    match event:
        case events.CardPlayed(_, _, face_up):
            return Cue(beat=0.75 if face_up else 0.25)
        case events.Delivered():
            return lead(beat=0.3)
        case events.Cascaded():
            return result(beat=0.14)
        case events.Gained() | events.Paid() | events.IncomeCollected() | events.InfluenceLost():
            return result()
        case events.BuildingCompleted():
            return Cue(beat=0.7)
        case events.VoteWon():
            return Cue(beat=1.0)
    return Cue()


def animate(table: FoundersModel, event: Event) -> Animation:
    return _people(table, event) or _city(table, event) or _vote(table, event) or NOTHING


def _people(table: FoundersModel, event: Event) -> Animation | None:
    content = table.content
    match event:
        case events.RaceChosen(seat, race):
            emblem = faces.race_emblem(content.race[race], seat)
            return in_order(table.sound("token"), fly(emblem, "board", f"seat:{seat}", (64, 64)))
        case events.ResourceTaken(seat, resource, loser):
            start = "board" if loser is None else f"seat:{loser}"
            flight = fly(pieces.resource_token(resource), start, f"seat:{seat}", (44, 44), 0.4)
            return in_order(flight, table.sound("token"))
        case events.CardPlayed(seat, card, face_up):
            return _card_played(table, seat, card, face_up)
        case events.CardRetrieved(seat, card, _):
            face = pieces.CARD_BACK if card is None else faces.action_card(content, card)
            flight = fly(face, "board", _hand_of(table, seat), _CARD, fit=True)
            return in_order(flight, table.count(seat, "hand", 1))
        case events.Followed(seat, card) if seat != table.seat:
            return float_text(f"Follows: {content.card[card].name}", f"seat:{seat}", seconds=0.6)
        case events.WorkerPlaced(seat, spot):
            return _worker_placed(table, seat, spot)
        case events.Gained(seat, "points", amount):
            return table.award(seat, amount, "board")
        case events.Gained(seat, what, amount):
            return _gain(table, seat, what, amount, _BANK)
        case events.IncomeCollected(seat, coins, fleeting):
            start = f"seat:{seat}:income"
            parts = (
                _gain(table, seat, "coins", coins, start),
                _gain(table, seat, "fleeting", fleeting, start),
            )
            return together(*parts, float_text(f"+{coins}", f"seat:{seat}:coins", seconds=0.5))
        case events.Paid(seat, coins, payee, received):
            if payee is None:
                return together(table.sound("coin"), table.count(seat, "coins", -coins, _BANK))
            receiving = _gain(table, payee, "coins", received, f"seat:{seat}:coins")
            return in_order(table.count(seat, "coins", -coins), receiving)
        case events.Recruited(seat, adviser, slot):
            table.view["offer"][slot] = None
            face = faces.action_card(content, adviser)
            flight = fly(face, f"adviser:{slot}", _hand_of(table, seat), _CARD, 0.6, fit=True)
            return in_order(table.sound("card"), flight, table.count(seat, "hand", 1))
        case events.OfferRefilled(_, new):
            table.mark(*(f"recruit:{adviser}" for adviser in new))
        case events.AchievementScored(achievement, seats, points):
            awards = (table.award(seat, points, "board") for seat in seats)
            return in_order(
                table.sound("fanfare"), banner(content.achievement[achievement].name), *awards
            )
        case events.GameEnded():
            done = table.view["completed"] >= table.view["buildings_to_end"]
            return banner("The city is founded" if done else "The city is left unfinished")
    return None


def _city(table: FoundersModel, event: Event) -> Animation | None:
    tiles = table.view["tiles"]
    match event:
        case events.Placed():
            return _placed(table, event)
        case events.AccessBought(seat, tile, _, _):
            x, y = tiles[tile]["cells"][0]
            table.mark(targets.cell_name((x, y)))
            tiles[tile]["access"].append(seat)
            flight = fly(pieces.KEY, f"seat:{seat}", _place_of(table, tile), (32, 32))
            return loose(in_order(flight, table.sound("token")))
        case events.Delivered(seat, from_tile, to_tile, _, demand, resource, points):
            cart = city_scenes.delivery(table, seat, from_tile, to_tile, resource)
            closing = call(partial(_close_demand, table, to_tile, demand, seat))
            scoring = loose(table.award(seat, points, _place_of(table, to_tile)))
            return in_order(cart, closing, table.sound("token"), scoring)
        case events.Cascaded(from_tile, to_tile, _, payer, payee, points):
            return loose(_cascade(table, from_tile, to_tile, payer, payee, points))
        case events.DemandWaived(tile, _, demand, _):
            _close_demand(table, tile, demand, None)
        case events.BuildingCompleted(tile, building, completed):
            table.view["completed"] = completed
            words = f"{table.content.building[building].name} complete!"
            if table.players > 1 and completed == table.view["buildings_to_end"]:
                words += " Last turn."
            shine = pulse(_place_of(table, tile), seconds=1.2)
            return loose(together(table.sound("fanfare"), shine, banner(words)))
    return None


def _vote(table: FoundersModel, event: Event) -> Animation | None:
    match event:
        case events.Regrouped(seat, workers):
            cards = len(table.view["seats"][seat]["played"])
            back = table.count(seat, "hand", cards), table.count(seat, "workers", workers)
            table.view["seats"][seat]["played"] = []
            return together(*back, table.sound("bell"), pulse(f"seat:{seat}", seconds=0.6))
        case events.BallotCast(seat):
            return fly(pieces.CARD_BACK, f"seat:{seat}", "side", (36, 48), 0.3)
        case events.BallotShown(seat):
            table.ballots[seat] = None
            place = partial(_ballot_place, table, seat)
            turning = flip(
                pieces.CARD_BACK,
                side_panel.ballot_card(table, event),
                place,
                side_panel.BALLOT_SIZE,
                0.28,
            )
            shown = call(lambda: table.ballots.update({seat: event}))
            read = pause(1.3 if len(table.ballots) == table.players else 0.05)
            return in_order(table.sound("card"), turning, shown, read)
        case events.VoteWon(building, slot, placer, totals):
            strength = f" wins with {totals[slot]}" if totals else " is chosen"
            words = table.content.building[building].name + strength
            card = faces.building_card(table.content.building[building], table.demands(building))
            flight = fly(card, f"proposal:{slot}", f"seat:{placer}", _WIDE_CARD, 0.55)
            table.ballots.clear()
            return loose(together(table.sound("fanfare"), banner(words), flight))
        case events.InfluenceLost(seat, fleeting, lasting):
            return together(
                table.count(seat, "fleeting", -fleeting), table.count(seat, "lasting", -lasting)
            )
        case events.ProposalsDealt(proposals, _):
            return _dealt(table, proposals)
        case events.ProposalRemoved(building):
            return banner(f"No room for the {table.content.building[building].name}")
        case events.EmptyCall():
            return banner("Nothing to vote on")
    return None


def _place_of(table: FoundersModel, tile: int) -> Place:
    """It follows the map, and no longer needs the view."""
    return partial(table.box_of, table.view["tiles"][tile]["cells"])


def _ballot_place(table: FoundersModel, seat: int) -> FRect:
    return side_panel.ballot_places(table)[seat]


def _hand_of(table: FoundersModel, seat: int) -> str:
    return "hand" if seat == table.seat else f"seat:{seat}"


def _gain(table: FoundersModel, seat: int, what: str, amount: int, start: Place) -> Animation:
    return table.count(seat, what, amount, start, "coin" if what == "coins" else "token")


def _card_played(table: FoundersModel, seat: int, card: str | None, face_up: bool) -> Animation:
    seated, panel = table.view["seats"][seat], f"seat:{seat}"
    face = faces.action_card(table.content, card) if card and face_up else pieces.CARD_BACK
    if seated["hand"] and card in seated["hand"]:
        seated["hand"].remove(card)
    if seat == table.seat:
        flight = fly(face, f"card:{card}", panel, _CARD, 0.35, fit=True)
    elif not face_up:
        flight = pulse(panel)
    else:

        def spot() -> FRect:
            return around(table.layout.board.center, *_CARD)

        flight = in_order(
            fly(face, panel, spot, _CARD, 0.3, fit=True),
            hold(face, spot, _CARD, 0.55),
            fly(face, spot, panel, _CARD, 0.22, fit=True),
        )
    seated["played"].append(PlayedView(card=card, face_up=face_up))
    return loose(in_order(table.count(seat, "hand", -1), table.sound("card"), flight))


def _worker_placed(table: FoundersModel, seat: int, spot: str) -> Animation:
    landmarks = [each for each in table.view["landmarks"] if each["building"] == spot]

    def arrive() -> None:
        for landmark in landmarks:
            landmark["worker"] = seat

    if spot == MAT:
        way = fly(
            tokens.meeple(seat), f"seat:{seat}:workers", f"seat:{seat}", (34, 34), 0.5, arc=60
        )
    else:
        way = city_scenes.walk_to_work(table, seat, landmarks[0]["tile"])
    return in_order(table.count(seat, "workers", -1), way, table.sound("step")).then(arrive)


def _placed(table: FoundersModel, event: events.Placed) -> Animation:
    view = table.view
    cells = [list(cell) for cell in event.cells]
    table.mark(targets.cell_name(event.cells[0]))
    piece = piece_of(table.content, event.piece, event.owner, cells)

    def land() -> None:
        if event.tile is None:
            view["roads"] += cells
            return
        where = TileView(
            kind=event.kind,
            piece=event.piece,
            owner=event.owner,
            x=event.x,
            y=event.y,
            orientation=event.orientation,
            cells=cells,
            section=None,
            access=[],
        )
        view["tiles"].append(where)
        if event.kind == PRESTIGE:
            demands = table.demands(event.piece)
            view["landmarks"].append(
                LandmarkView(
                    building=event.piece,
                    tile=event.tile,
                    demands=demands,
                    complete=False,
                    worker=None,
                    open_to=[],
                )
            )

    road = event.kind == ROAD
    rise = city_scenes.rising(table, piece, event.cells, 0.22 if road else 0.5).then(land)
    shine = pulse(
        partial(table.box_of, cells), theme.WHITE, 0.3 if event.seat != table.seat else 0.1
    )
    return in_order(
        rise, _count_piece(table, event), table.sound("step" if road else "build"), loose(shine)
    )


def _count_piece(table: FoundersModel, event: events.Placed) -> Animation:
    """What a piece that is not yet in the view does to its owner's figures."""
    owner = event.owner
    if owner is None:
        return NOTHING
    if event.piece == HOUSE:
        return together(table.count(owner, "houses", -1), table.count(owner, "workers", 1))
    if event.piece == BRIDGE:
        return table.count(owner, "bridges", -1)
    owned = {tile["piece"] for tile in table.view["tiles"] if tile["owner"] == owner}
    first = event.piece in table.content.resource and event.piece not in owned
    return table.count(owner, "income", int(first))


def _close_demand(table: FoundersModel, tile: int, demand: int, seat: int | None) -> None:
    landmark = table.landmark_on(tile)
    if landmark is not None:
        landmark["demands"][demand]["open"] = False
        landmark["demands"][demand]["filled_by"] = seat


def _cascade(
    table: FoundersModel,
    from_tile: int,
    to_tile: int,
    payer: int | None,
    payee: int | None,
    points: int,
) -> Animation:
    start, end = _place_of(table, from_tile), _place_of(table, to_tile)
    if payer is None and payee is None:
        return NOTHING
    hop = fly(tokens.numbered(tokens.star, points), start, end, (36, 36), 0.45)
    if payer == payee:
        return hop
    loss = NOTHING if payer is None else table.award(payer, -points, start)
    return in_order(
        together(hop, loss), NOTHING if payee is None else table.award(payee, points, end)
    )


def _dealt(table: FoundersModel, proposals: tuple[str | None, ...]) -> Animation:
    """The new cards come in together, and lie in their slots until the view is renewed."""
    shown = table.view["proposals"]

    def deal(slot: int, building: str) -> Animation:
        demands = table.demands(building)
        card = faces.building_card(table.content.building[building], demands)

        def lay() -> None:
            shown[slot] = {"building": building, "symbol": "", "demands": demands, "price": None}

        return fly(card, "menu", f"proposal:{slot}", _WIDE_CARD, 0.4, arc=0).then(lay)

    flights = []
    for slot, building in enumerate(proposals):
        old = shown[slot]
        if old is None or old["building"] != building:
            shown[slot] = None
            flights += [deal(slot, building)] if building else []
    return together(table.sound("card"), staggered(flights, 0.12))
