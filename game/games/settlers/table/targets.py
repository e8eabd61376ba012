"""The names of the table's targets, the routes to each move, and what a closed one would mean."""

from game.engine.moves import Move, Ruling
from game.games.settlers.rules.moves import PICK_FOUNDATION
from game.games.settlers.table.model import SettlersModel
from game.ui.table.routes import Route
from game.ui.table.target_names import ByTarget, button, menu

PASS = button("pass", label="Pass")
END_TURN = button("end_turn", label="End turn")
RAZE_IT = menu("raze", label="Raze it")
#: Where a card from the hand can be taken, by kind of move.
ZONES = {"build": "zone:build", "deal": "zone:deal", "raze_card": "zone:raze_card"}
PLAYED = "played"
#: Opens what is left in the viewer's Faction deck.
UNSEEN = "pile:unseen"
#: Moves that are answered on the tray of choices.
CHOICES = ("pay", "option", "keep", "cash", "pick_supply", "pick_seat", "draw")
TURN_STEPS = ("opening", "closing")


def yard(number: int) -> str:
    """No target: the part of a Location's plot that its building takes."""
    return f"yard:{number}"


def location(number: int) -> str:
    return f"location:{number}"


def deal(seat: int, index: int) -> str:
    return f"deal:{seat}:{index}"


def choice(move: Move) -> str:
    return f"choice:{move}"


def routes(move: Move, step: str, seat: int) -> list[Route]:
    """The plainest first."""
    kind, args = move
    if kind in ZONES:
        card = f"card:{args[0]}"
        if step not in TURN_STEPS:
            return [(card,)]
        return [(card, ZONES[kind]), *([("good:raze", card)] if kind == "raze_card" else [])]
    match kind:
        case "pass" | "end_turn":
            return [(PASS if kind == "pass" else END_TURN,)]
        case "draft":
            return [(f"offer:{args[0]}",)]
        case "pick_card":
            return [(f"{'offer' if step == 'dig' else 'card'}:{args[0]}",)]
        case "raze_location":
            return [(location(args[1]), RAZE_IT), ("good:raze", location(args[1]))]
        case "activate" | "tuck" | "hoard" | "pick_location":
            return [(location(args[1]),)]
        case "defend" | "samurai":
            return [("good:defence" if kind == "defend" else "good:worker", location(args[1]))]
        case "exchange":
            return [(f"exchange:{args[0]}",), ("good:worker", f"exchange:{args[0]}")]
        case "pick_foundation":
            return [(f"foundations:{seat}",)]
        case "pick_deal":
            return [(deal(args[0], args[1]),)]
        case "draw":
            return [(choice(move),), (f"deck:{args[0]}",)]
        case "pick_seat":
            return [(choice(move),), (f"seat:{args[0]}",)]
    return [(choice(move),)]


# ---- What a click on something closed would have meant, so that the rules can say why not ----

ATTEMPTS = ByTarget[Move | Ruling]()
_WITH_A_TOKEN = {"good:defence": "defend", "good:worker": "samurai", "good:raze": "raze_location"}
_IDLE_TOKENS: dict[str, Move | Ruling] = {
    "worker": Move("exchange", ("wood",)),
    "defence": Ruling(
        "It takes an unplaced defence token and an unguarded Common Location.", "IS-29"
    ),
    "raze": Ruling(
        "Razing takes your action, and 1 token from hand or 2 against a rival.", "IS-23"
    ),
}


@ATTEMPTS.on("zone")
def _zone(table: SettlersModel, name: str, kind: str) -> Move | None:
    return None if table.held is None else Move(kind, (table.held.id,))


@ATTEMPTS.on("card")
def _card(table: SettlersModel, name: str, card: str) -> Move:
    if table.chosen[:1] == ("good:raze",) or table.step_kind == "raze_cash":
        return Move("raze_card", (card,))
    return Move("build" if table.step_kind in (*TURN_STEPS, "build_hand") else "pick_card", (card,))


@ATTEMPTS.on("location")
def _location(table: SettlersModel, name: str, number: int) -> Move | None:
    if (found := table.find(number)) is None:
        return None
    seat, card = found[0], table.content.cards[found[1]["card"]]
    token = table.chosen[0] if table.chosen else ""
    verb = next((word for word in ("tuck", "hoard") if word in card.words), "activate")
    if table.step_kind not in (*TURN_STEPS, "raze_cash"):
        verb = "pick_location"
    elif token in _WITH_A_TOKEN or seat != table.seat:
        verb = _WITH_A_TOKEN.get(token, "raze_location")
    return Move(verb, (card.id, number))


@ATTEMPTS.on("exchange")
def _exchange(table: SettlersModel, name: str, unit: str) -> Move:
    return Move("exchange", (unit,))


@ATTEMPTS.on("deck")
def _deck(table: SettlersModel, name: str) -> Ruling | None:
    if table.step_kind not in TURN_STEPS:
        return None
    return Ruling("To draw a card, exchange 2 workers on your faction board.", "IS-28")


@ATTEMPTS.on("good")
def _good(table: SettlersModel, name: str, good: str) -> Move | Ruling | None:
    return _IDLE_TOKENS.get(good) if table.step_kind in TURN_STEPS else None


@ATTEMPTS.on("foundations")
def _foundations(table: SettlersModel, name: str) -> Move | None:
    return None if table.step_kind in TURN_STEPS else PICK_FOUNDATION


@ATTEMPTS.on("deal")
def _deal(table: SettlersModel, name: str, seat: int, index: int) -> Move | None:
    if table.step_kind in TURN_STEPS:
        return None
    return Move("pick_deal", (seat, index, table.deals_of(seat)[index]["card"]))
