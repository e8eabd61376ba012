"""What hovering explains, and what a click would bring."""

from game.engine.effects import Ability
from game.engine.events import who
from game.engine.grids import Cell
from game.engine.moves import Move
from game.engine.wording import capitalised, count_of, listing, sentence
from game.games.founders.rules import outlook, previews, upgrade
from game.games.founders.rules.components import BRIDGE, CALL_CARD, HOUSE, MAT, ROAD
from game.games.founders.rules.moves import tile_named
from game.games.founders.rules.points import NEUTRAL_TOLL
from game.games.founders.rules.scoring import COINS_PER_POINT
from game.games.founders.rules.view import DemandView
from game.games.founders.rules.vote import LASTING_STRENGTH
from game.games.founders.table import demands, goals, targets
from game.games.founders.table.art import faces, pieces
from game.games.founders.table.art.pictures import picture_of
from game.games.founders.table.model import FoundersModel
from game.ui import theme, tokens
from game.ui.table.target_names import ByTarget, kind_of
from game.ui.targets import Tip, TipLine

_LAND = {
    "red": "Entrance (red)",
    "white": "Coast (white)",
    "green": "Forest (green)",
    "grey": "Centre (grey)",
}
_FLEETING = (
    "Fleeting influence adds 1 to your vote, and is lost at the next call, whoever makes it."
)
_PLAIN = {
    "coin": Tip("A coin", ["Coins pay for stalls, access, advisers and buildings."]),
    "influence": Tip("Fleeting influence", [_FLEETING]),
    ROAD: Tip(
        "A road", ["Roads connect tiles, for everybody. They are how resources are delivered."]
    ),
    HOUSE: Tip(
        "A house",
        ["On green land, one to a section. It gives a worker, and influence at each income."],
    ),
    BRIDGE: Tip("A bridge", ["It crosses a river or a wall, for its builder alone."]),
    "deck": Tip(
        "The prestige deck",
        ["Each vote has three new proposals. The losers come back when the deck runs out."],
    ),
    "advisers": Tip(
        "Advisers for hire",
        ["Recruit hires one. The rest then move up, where they cost less, and a new one comes."],
    ),
}
ROW_NOTES = {
    "deliveries": "The points of each demand that your tiles met.",
    "ingredients": (
        "What your tiles earned as ingredients, less what they passed to other suppliers or lost "
        "for neutral ones."
    ),
    "advisers": "The star on each adviser that you recruited.",
    "effects": "Points from worker spots, and from advisers that you played.",
    "achievements": "The titles that you earned.",
    "lasting_influence": "1 point for each that you kept.",
    "coins": f"1 point for every {COINS_PER_POINT} coins that you kept.",
}
_MOST_WANTED = 8
_PICTURE = (170, 112)
_CUT_OFF = "It is connected to no tile that you own, and whatever you build must be."
Lines = list[str | TipLine]


TIPS = ByTarget[Tip]()


@TIPS.on("coin", "influence", "deck", "advisers")
def _plain(table: FoundersModel, name: str) -> Tip:
    return _PLAIN[kind_of(name)]


@TIPS.on("goal")
def _goal(table: FoundersModel, name: str) -> Tip:
    return goals.solo_tip(table)


@TIPS.on("achievement")
def _achievement(table: FoundersModel, name: str, achievement: str) -> Tip:
    return goals.achievement_tip(table, achievement)


def wanted_tip(table: FoundersModel) -> Tip | None:
    """The richest open demands, for the idle inspector."""
    lines: Lines = []
    wanted = demands.open_demands(table)
    for id_, points in list(wanted.items())[:_MOST_WANTED]:
        resource = table.content.resource[id_]
        worth = listing([*map(str, points[:-1]), count_of(points[-1], "point")])
        lines.append(demands.with_standing(table, resource, f"{resource.name}: {worth}"))
    if len(wanted) > _MOST_WANTED:
        lines.append(f"And {len(wanted) - _MOST_WANTED} more, worth less.")
    return Tip("Wanted on the map", lines) if lines else None


@TIPS.on("cell")
def _cell(table: FoundersModel, name: str) -> Tip | None:
    cell = targets.cell_named(name)
    return _cell_tip(table, cell) if cell else None


@TIPS.on(targets.FACE_UP, targets.CALL)
def _playing(table: FoundersModel, name: str) -> Tip:
    return _playing_tip(table, table.chosen_card)


@TIPS.on("follow")
def _follow(table: FoundersModel, name: str, card: str) -> Tip:
    led = table.content.card[card]
    notes = _if_refused(table, name) or _sole_recruit(table, led.follow)
    return Tip(f"Follow with {led.name}", [sentence(led.follow.text), *notes])


@TIPS.on("recipe")
def _recipe(table: FoundersModel, name: str, resource: str) -> Tip:
    """A preview would hide the ingredients that light up."""
    return _resource_tip(table, resource)._replace(preview=())


@TIPS.on("build")
def _build(table: FoundersModel, name: str, piece: str) -> Tip | None:
    return _resource_tip(table, piece) if piece in table.content.resource else _PLAIN.get(piece)


@TIPS.on("resource")
def _resource(table: FoundersModel, name: str, resource: str) -> Tip:
    tip = _resource_tip(table, resource)
    return Tip(tip.title, [*tip.lines, *_if_refused(table, name)])


@TIPS.on("vote")
def _proposal(table: FoundersModel, name: str, building: str) -> Tip:
    return _building_tip(table, building, table.demands(building), placed=False)


@TIPS.on("race")
def _race(table: FoundersModel, name: str, race_id: str) -> Tip:
    content, race = table.content, table.content.race[race_id]
    worker = sentence(f"Worker: {race.workers[table.known.setup.options['mat_side']].text}")
    uses = [] if race.resource is None else _uses(table, content.resources[race.resource].id)
    return Tip(race.name, [worker, *uses], faces.framed(picture_of(race)), (150, 150))


@TIPS.on("option")
def _option(table: FoundersModel, name: str, option: int) -> Tip | None:
    step = table.view["step"]
    if not step or not step["ability"]:
        return None
    ability = table.content.abilities[step["ability"]]
    return Tip("This effect", [sentence(ability.option_text(option))])


@TIPS.on("fleeting", "lasting")
def _strength(table: FoundersModel, name: str, amount: int) -> Tip:
    ballot = table.view["seats"][table.seat]["ballot"]
    added = amount * (LASTING_STRENGTH if kind_of(name) == "lasting" else 1)
    return Tip(f"Your strength: {1 + added + ((ballot and ballot['fleeting']) or 0)}")


@TIPS.on("card", "shown", "retrieve", "recruit")
def _card(table: FoundersModel, name: str, card_id: str) -> Tip:
    content, card = table.content, table.content.card[card_id]
    lines: Lines = list(_playing_tip(table, card_id, explain=False).lines)
    preview = _if_last_call(table) if card_id == CALL_CARD else lines[: bool(card.tier)]
    if kind_of(name) == "recruit" and card.requires is not None:
        needed = content.resources[card.requires]
        hire = next(each for each in table.view["offer"] if each and each["adviser"] == card_id)
        has = table.seat in hire["qualified"]
        need = f"Needs {needed.name.lower()}: " + (
            "you have it." if has else "own it or buy access."
        )
        preview = [
            TipLine(need, pieces.resource_token(needed.id), theme.GOOD if has else theme.BAD),
            TipLine(f"Costs {count_of(hire['price'], 'coin')}.", tokens.coin),
            TipLine(
                f"Gives {count_of(card.points, 'point')} and 1 lasting influence.", tokens.star
            ),
        ]
        lines += preview
    return Tip(card.name, lines, faces.action_card(content, card_id), (132, 176), preview=preview)


def _if_last_call(table: FoundersModel) -> Lines:
    last = table.view["phase"] != "over" and outlook.call_ends_game(table.known)
    return [TipLine("This call ends the game.", colour=theme.BAD)] if last else []


def _playing_tip(table: FoundersModel, card_id: str, explain: bool = True) -> Tip:
    content, view, card = table.content, table.view, table.content.card[card_id]
    lines: Lines
    if card_id == CALL_CARD:
        spare = count_of(max(0, view["seats"][table.seat]["hand_size"] - 1), "other card")
        earners = "You collect" if table.players == 1 else "The others collect"
        vote = ", and a prestige building is voted onto the map" * any(view["proposals"])
        lines = [
            f"Once you have played {view['cards_to_call']} cards: take a coin, an influence or a "
            f"road for each card left in hand ({spare} now), then take all cards and workers back.",
            f"{earners} income{vote}.",
            *_if_last_call(table),
        ]
    else:
        lines = [sentence(card.main.text)]
        if table.players > 1:
            led = content.card.get(card.category)
            follow = led.follow.text if led else "take the follow action of any card"
            lines.append(TipLine(sentence(f"Rivals may follow: {follow}"), colour=theme.SOFT_INK))
        elif card.tier:
            lines.append(
                TipLine("Played face up, an adviser leaves the game.", colour=theme.SOFT_INK)
            )
    move = Move("play", (card_id,))
    if explain and move not in table.known.legal_moves():
        lines.append(_refusal(table, move))
    elif explain and card_id != CALL_CARD:
        lines += _sole_recruit(table, card.main)
    return Tip(card.name, lines)


def _sole_recruit(table: FoundersModel, ability: Ability) -> Lines:
    adviser = previews.sole_recruit(table.known, ability)
    return [f"You can hire only the {adviser.name}, who joins you at once."] if adviser else []


def _if_refused(table: FoundersModel, name: str) -> Lines:
    move = targets.move_named(name)
    refused = table.my_turn and move not in table.known.legal_moves()
    return [_refusal(table, move)] if refused else []


def _refusal(table: FoundersModel, move: Move) -> TipLine:
    return TipLine(table.match.named(table.known.why_not(move).text), colour=theme.BAD)


def _uses(table: FoundersModel, resource_id: str) -> Lines:
    resource = table.content.resource[resource_id]
    made = [each for each in table.content.resources if resource.index in each.needs]
    earns = count_of(resource.use_value, "point")
    neutral = table.view["resources"][resource_id]["neutral"]
    use = "Used" if neutral else f"Earns {earns} when used"
    lines: Lines = [
        TipLine(f"{use} for {each.name.lower()}.", pieces.resource_token(each.id)) for each in made
    ]
    if neutral:
        lines.append(f"Each delivery made with it scores {NEUTRAL_TOLL} points less.")
    return lines


def _resource_tip(table: FoundersModel, resource_id: str) -> Tip:
    resource, resources = table.content.resource[resource_id], table.view["resources"]
    lines: Lines = []
    for need in (table.content.resources[index] for index in resource.needs):
        has = table.seat in resources[need.id]["claimants"]
        words = f"Needs {need.name.lower()}: you {'have' if has else 'lack'} it."
        lines.append(
            TipLine(words, pieces.resource_token(need.id), theme.GOOD if has else theme.BAD)
        )
    ready = resource.needs and table.seat in resources[resource_id]["can_build"]
    if ready and (fault := upgrade.why_no_place(table.known, table.seat, [resource])):
        lines.append(TipLine(fault.text, colour=theme.BAD))
    preview = list(lines)
    controller = resources[resource_id]["controller"]
    if resources[resource_id]["neutral"]:
        lines.append("Neutral: an import gives you access, but no income or points.")
    elif controller is not None and controller != table.seat:
        lines.append(f"Its stalls belong to {table.names[controller]}, whoever imports them.")
    lines += _uses(table, resource_id)
    if wanted := resources[resource_id]["open_demands"]:
        lines.append(TipLine(f"Wanted by {count_of(wanted, 'building')} on the map.", tokens.star))
        preview.append(lines[-1])
    return Tip(resource.name, lines, faces.framed(picture_of(resource)), _PICTURE, preview=preview)


def _building_tip(
    table: FoundersModel, building_id: str, wanted: list[DemandView], placed: bool
) -> Tip:
    building = table.content.building[building_id]
    lines: Lines = [demands.demand_line(table, demand) for demand in wanted]
    lines.append(TipLine(sentence(f"Worker: {building.worker.text}"), pieces.WORKER))
    if not placed:
        lines.append(faces.placing_words(building))
    picture = faces.framed(picture_of(building))
    return Tip(building.name, lines, picture, _PICTURE, preview=demands.brief_lines(table, wanted))


@TIPS.on("worker")
def _worker(table: FoundersModel, name: str, spot: str) -> Tip | None:
    if spot != MAT:
        landmark = next(each for each in table.view["landmarks"] if each["building"] == spot)
        tip = _building_tip(table, spot, landmark["demands"], placed=True)
        return tip._replace(preview=tip.lines[-1:])
    effect = table.view["seats"][table.seat]["mat_effect"]
    return (
        Tip("Your race mat", [sentence(table.content.abilities[effect].text)]) if effect else None
    )


def _cell_tip(table: FoundersModel, cell: Cell) -> Tip | None:
    number, held = table.tile_on(cell), table.held_piece
    moves = table.moves_at(targets.cell_name(cell))
    if number is not None:
        tip = _tile_tip(table, number)
        lines = _outcome(table, moves[0]) if moves else []
        # While a piece is held, the pointer only passes over what stands.
        preview = _briefly(lines) if moves or held else tip.preview
        beside = table.tile_box(number).inflate(16, 16)
        return tip._replace(lines=[*lines, *tip.lines], beside=beside, preview=preview)
    if held is not None and table.my_turn:
        move, name = held.at(cell), table.content.piece_name(held.piece)
        lines = _outcome(table, move) if moves else [_refusal(table, move)]
        beside = table.box_of(held.cells_of(move)).inflate(40, 40)
        tip = Tip(capitalised(name), lines, beside=beside, preview=_briefly(lines))
        return tip if lines else None
    # Said at the pointer, so that one left on the map does not hide the log.
    land = _land_tip(table, cell) if table.stage.lingering else None
    return land and land._replace(preview=land.lines)


def _briefly(outcome: Lines) -> Lines:
    """All of a short outcome. Of a long one, the price, the gains and the warnings."""
    if len(outcome) <= 3:
        return outcome
    marked = (line for line in outcome if isinstance(line, TipLine))
    return [line for line in marked if line.icon is tokens.coin or line.colour]


def _land_tip(table: FoundersModel, cell: Cell) -> Tip | None:
    board = table.content.board
    mask = board.grid.mask([cell])
    if list(cell) in table.view["roads"]:
        return _PLAIN[ROAD]
    if mask & (board.river | board.wall):
        return Tip("River" if mask & board.river else "Wall", ["Only a bridge crosses it."])
    if site := next((site for site in board.sites if site.mask & mask), None):
        letters = "WN" if site.letter == "G" else site.letter
        kept = (f"the {b.name}" for b in table.content.buildings if b.site and b.site in letters)
        return Tip("Reserved site", [f"Kept for {listing(kept, 'or')}."])
    if not mask & board.land:
        return None
    return Tip(
        _LAND[board.colour_of(mask)],
        [f"In the {board.section_names[board.section_of(mask)]} section."],
    )


def _tile_tip(table: FoundersModel, number: int) -> Tip:
    tile, landmark = table.view["tiles"][number], table.landmark_on(number)
    if landmark is not None:
        return _building_tip(table, landmark["building"], landmark["demands"], placed=True)
    owner = tile["owner"]
    lines: Lines = ["Neutral: nobody owns it."]
    if owner is not None:
        lines = [TipLine(f"Owner: {table.names[owner]}", tokens.seat_mark(owner))]
    if tile["access"]:
        lines.append(
            TipLine(f"Access: {listing(table.names[s] for s in tile['access'])}", pieces.KEY)
        )
    if tile["piece"] in _PLAIN:
        return Tip(tile["piece"].title(), [*lines, *_PLAIN[tile["piece"]].lines])
    return Tip(table.content.resource[tile["piece"]].name, [*lines, *_uses(table, tile["piece"])])


def _outcome(table: FoundersModel, move: Move) -> Lines:
    """The price, the deliveries and who would earn what."""
    content, outcome = table.content, table.outcome(move)
    lines: Lines = []
    if outcome.price or outcome.payee is not None:
        payee = outcome.payee
        seller = "" if payee is None else f"; {table.names[payee]} gets {outcome.payee_gets}"
        verb = "Access costs" if move.kind == "access" else "Costs"
        lines.append(TipLine(f"{verb} {count_of(outcome.price, 'coin')}{seller}.", tokens.coin))
    for each in outcome.deliveries:
        what, where = content.resource[each.resource].name, content.building[each.building].name
        words = f"{what} goes to the {where} for {each.points}."
        lines.append(TipLine(words, pieces.resource_token(each.resource)))
    if move.kind in ("deliver", "source"):
        picked = tile_named(table.known, move).number
        for flow in outcome.cascade:
            if flow.from_tile == picked and flow.payee is not None and flow.payee != flow.payer:
                need, paid = content.resource[flow.resource].name, count_of(flow.points, "point")
                words = f"It pays {paid} for the {need.lower()} of {who(flow.payee)}."
                if flow.payee == table.seat:
                    words = f"It pays {paid} for your {need.lower()}."
                lines.append(
                    TipLine(table.match.named(words), pieces.resource_token(flow.resource))
                )
    for seat, (points, income) in enumerate(zip(outcome.points, outcome.income, strict=True)):
        gains = [f"+{count_of(points, 'point')}"] * (points > 0) + [f"+{income} income"] * (
            income > 0
        )
        if gains:
            colour = theme.GOOD if seat == table.seat else theme.BAD
            lines.append(
                TipLine(f"{table.names[seat]}: {listing(gains)}", tokens.seat_mark(seat), colour)
            )
    lines += [f"Completes the {content.building[each].name}." for each in outcome.completes]
    more = len(outcome.completes)
    if outlook.ends_with(table.known, more) and not outlook.ends_with(table.known):
        won = TipLine("You win with this turn.", colour=theme.GOOD)
        ended = TipLine("The game then ends with this turn.", colour=theme.BAD)
        lines.append(won if table.players == 1 else ended)
    if previews.is_cut_off(table.known, move):
        lines.append(TipLine(_CUT_OFF, colour=theme.BAD))
    if outcome.open_choice:
        lines.append(TipLine("A choice of tile may change this.", colour=theme.SOFT_INK))
    return lines
