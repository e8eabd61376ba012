"""What hovering says about each thing, and what a click on it would do."""

from pygame import FRect

from game.engine.moves import Move
from game.engine.wording import count_of, listing, sentence
from game.games.armada.rules import previews
from game.games.armada.rules.components import ROWS, SCIENCE, SYMBOLS, Card, Wonder
from game.games.armada.rules.previews import Gain, Offer, Payment, Price
from game.games.armada.rules.resources import FREE, RESOURCE_NAMES, name_resources
from game.games.armada.rules.view import CityView, SellerView
from game.games.armada.table import action_bar, court, targets
from game.games.armada.table.art import faces, monuments, pieces
from game.games.armada.table.model import ArmadaModel
from game.ui import theme, tokens
from game.ui.room import Room
from game.ui.table.counters import SCORE
from game.ui.table.target_names import ByTarget
from game.ui.targets import Sprite, Tip, TipLine

Lines = list[str | TipLine]

TIPS = ByTarget[Tip]()

COLOUR_NOTES = {
    "brown": "Brown and grey cards make resources, afresh in every turn.",
    "yellow": "Yellow cards bring coins and cheaper trade.",
    "red": "Red cards give shields for the battles at the end of each Age.",
    "blue": "Blue cards score points.",
    "green": "Green cards give science: each symbol scores its count squared, and each set 7.",
    "purple": "Purple guilds come in Age III, and mostly score for what your neighbours built.",
    "black": "Black cards are strong and often dear. Some take coins from all the others.",
    "white": "You may recruit one leader before each Age. It helps for the rest of the game.",
}
ROW_NOTES = {
    "ground": "Fights with your neighbours, won by red shields at the end of each Age.",
    "treasury": "1 point for every 3 coins.",
    "wonder": "The stages built.",
    "blue": "The points on blue cards.",
    "yellow": "The points on yellow cards.",
    "guilds": "The points on purple cards.",
    "science": "Each symbol scores its count squared, and each set of all three scores 7.",
    "naval": "The ranking of all fleets, by blue naval shields at the end of each Age.",
    "islands": "The points on islands.",
    "dockyard": "The points on the space that the blue ship has reached.",
    "leaders": "The points on recruited leaders.",
    "black": "The points on black cards.",
    "debt": "1 point lost for each coin that was owed and not paid.",
    "partner": "All that the partner scored.",
}
_PURPOSES = {
    "build": "to be built",
    "free_build": "for the free build",
    "stage": "for a wonder stage",
    "sell": "to be sold",
}
_PRICE_WORDS = {
    "price": "You would pay {} in all",
    "free": "You would pay no coins",
    "too_dear": "{} in all, which is more than you have",
}
_MOST_PREVIEWED = 3
_WONDER_VIEW = (232, 190)
LEVEL_NOTE = "Each level takes 1 off a tax, but costs 1 coin when pirates come."
_SYMBOL_NAMES = (("compass", "compasses"), ("gear", "gears"), ("tablet", "tablets"))
_POSSIBLE = ("free", "chained", "price")


def tip_for(table: ArmadaModel, name: str) -> Tip | None:
    if name == table.held_name:
        return None
    tip = _of_action(table, name) or TIPS(table, name)
    place, bar = table.stage.canvas.places.get(name), table.bar
    if tip is None or place is None or table.sheet or tip.beside or place.bottom < bar.y:
        return tip
    # Above the plaques, so that it hides neither them nor the hand.
    return tip._replace(beside=FRect(place.x, bar.y, place.w, table.layout.hand.bottom - bar.y))


def _of_action(table: ArmadaModel, name: str) -> Tip | None:
    """With a card held, its plaques and the things that stand for them tell what it would do."""
    for offer in table.held_offers:
        if name in (targets.ACT + targets.offer_key(offer), targets.thing_of(offer, table.seat)):
            return _of_offer(table, offer)
    return None


@TIPS.on("ways")
def _of_ways(table: ArmadaModel, name: str) -> Tip | None:
    return None if name in table.chosen else Tip("Choose another way to pay")


@TIPS.on("pay")
def _of_payment(table: ArmadaModel, name: str, way: int) -> Tip | None:
    if (offer := targets.paying(table)) is None:
        return None
    lines = _payment_lines(table, offer.payments[way])
    return Tip(
        action_bar.title_of(table, offer), lines, beside=table.stage.canvas.places.get("ways")
    )


def _of_offer(table: ArmadaModel, offer: Offer) -> Tip:
    card, lines = table.content.cards[table.held_card or ""], Lines()
    if offer.action == "sell":
        title = f"Sell {card.name}"
    elif offer.stage:
        title = f"Bury {card.name} for stage {offer.stage}"
        lines.append(table.wonder_of(table.seat).stages[offer.stage - 1].text)
    else:
        title = f"{'Recruit' if card.is_leader else 'Build'} {card.name}"
        lines.append(card.text)
    if offer.action == "free_build":
        lines.append(TipLine("Uses this Age's free build.", pieces.FREE_BUILD))
    elif offer.action == "build" and _is_chained(table, card.id):
        lines.append(TipLine("It is free by its chain.", pieces.CHAIN))
    elif offer.action != "sell":
        lines.append(f"It costs {offer.cost.text}.")
    if offer.ship:
        space = table.view["cities"][table.seat]["ships"][offer.ship] + 1
        reward = previews.space_text(table.track_of(table.seat, offer.ship)[space])
        fare = "instead of the coins" if offer.action == "sell" else f"for {offer.ship_cost.text}"
        text = f"The {offer.ship} ship sails to space {space}, {fare}.\n{reward}"
        lines.append(TipLine(text, pieces.ship(offer.ship)))
    if offer.refusal is not None:
        refusal = TipLine(offer.refusal.text, colour=theme.BAD)
        return Tip(title, [*lines, refusal], preview=[refusal])
    if offer.cost != FREE or offer.ship_cost != FREE:
        lines += _payment_lines(table, offer.payments[0])
    gains, total = _gain_lines(offer.gain), offer.payments[0].total
    price = [TipLine(f"Pay {count_of(total, 'coin')}", tokens.coin)] if total else []
    return Tip(title, [*lines, *gains], preview=[*price, *gains][:_MOST_PREVIEWED])


def _payment_lines(table: ArmadaModel, payment: Payment) -> Lines:
    lines = Lines()
    for seller, coins, resources in payment.purchases:
        name = action_bar.seller_name(table, seller)
        text = f"{count_of(coins, 'coin')} to {name} for {name_resources(resources)}"
        lines.append(TipLine(text, action_bar.seller_mark(seller)))
    if payment.refund:
        lines.append(TipLine(f"Your leader then gives you {payment.refund}.", pieces.LEADER))
    if payment.to_bank:
        lines.append(TipLine(f"{count_of(payment.to_bank, 'coin')} to the bank", tokens.coin))
    return lines or [TipLine("Your own resources cover it.", colour=theme.GOOD)]


def _gain_lines(gain: Gain) -> Lines:
    parts = (
        (gain.points, "point", tokens.star),
        (gain.coins, "coin", tokens.coin),
        (gain.shields, "shield", pieces.SHIELD),
        (gain.naval, "naval shield", pieces.NAVAL),
        (gain.level, "commercial level", pieces.LEVEL),
        (gain.diplomacy, "diplomacy token", pieces.DIPLOMACY),
    )
    return [TipLine(f"+{count_of(n, noun)}", icon, theme.GOOD) for n, noun, icon in parts if n > 0]


def _price_line(price: Price) -> TipLine:
    colour = theme.GOOD if price["status"] in _POSSIBLE else theme.BAD
    text = _PRICE_WORDS.get(price["status"], "{}").format(price["text"])
    return TipLine(sentence(text), colour=colour)


def card_tip(card: Card, more: Lines, chained: bool = False) -> Tip:
    effects = (sentence(each.text) for each in card.ability.instructions)
    lines: Lines = [*effects, f"It costs {card.cost.text}."]
    if card.free_with and not chained:
        lines.append(f"Free if you have {listing(card.free_with, 'or')}.")
    if card.leads_to:
        lines.append(TipLine(f"Makes {listing(card.leads_to)} free.", pieces.CHAIN))
    face = faces.card_face(card)
    return Tip(
        card.name, [*lines, *more], face, faces.LARGEST_CARD, narrow=(face, faces.LARGE_CARD)
    )


@TIPS.on("card")
def _of_own_card(table: ArmadaModel, name: str, card: str) -> Tip:
    chained = _is_chained(table, card)
    return card_tip(table.content.cards[card], _hand_lines(table, table.seat, card), chained)


def _is_chained(table: ArmadaModel, card: str) -> bool:
    hand = table.view["cities"][table.seat]["hand"] or []
    return any(each["card"] == card and each["status"] == "chained" for each in hand)


@TIPS.on("leader", "waiting")
def _of_leader(table: ArmadaModel, name: str, leader: str) -> Tip:
    return card_tip(table.content.cards[leader], _gain_if_open(table, name))


@TIPS.on("court")
def _of_court(table: ArmadaModel, name: str, seat: int) -> Tip:
    city = table.view["cities"][seat]
    lines = ["One is played before each Age. The last is never played."]
    if passed := listing(table.content.cards[leader].name for leader in city["may_lead"]):
        lines.append(f"Of those that you passed on, they may have kept {passed}.")
    return Tip(f"{count_of(city['leader_count'], 'leader')} in hand", lines)


@TIPS.on("debt", "lose")
def _of_debt(table: ArmadaModel, name: str) -> Tip:
    lines = [ROW_NOTES["debt"], "It can never be paid back.", "3 coins kept score only 1 point."]
    return Tip("Debt", lines, preview=())


@TIPS.on("diplomacy")
def _of_diplomacy(table: ArmadaModel, name: str) -> Tip:
    effect = "This city fights no neighbour, and they fight each other instead."
    if table.view["teams"]:
        effect = "This city and its rival each take one token less."
    lines = ["It is spent when this Age ends.", effect]
    return Tip("Diplomacy", lines + ["Incursions and fleets still fight."] * table.view["armada"])


@TIPS.on("free_black")
def _of_free_black(table: ArmadaModel, name: str) -> Tip:
    return Tip("This Age's free black card is ready")


@TIPS.on("held")
def _of_held_card(table: ArmadaModel, name: str, seat: int, card: str) -> Tip:
    return card_tip(table.content.cards[card], _hand_lines(table, seat, card))


@TIPS.on("salvage")
def _of_discarded_card(table: ArmadaModel, name: str, card: str) -> Tip:
    return card_tip(table.content.cards[card], _gain_if_open(table, name))


@TIPS.on("built")
def _of_built_card(table: ArmadaModel, name: str, seat: int, card: str) -> Tip:
    points = table.view["cities"][seat]["card_points"].get(card, 0)
    return card_tip(table.content.cards[card], _scoring(points))


@TIPS.on("keep")
def _of_offered_island(table: ArmadaModel, name: str, island: str) -> Tip:
    found = table.content.islands[island]
    return Tip(found.name, [found.text, *_gain_if_open(table, name)])


@TIPS.on("island")
def _of_island(table: ArmadaModel, name: str, seat: int, island: str) -> Tip:
    found = table.content.islands[island]
    lines = [f"An island of level {found.level}.", found.text]
    scoring = _scoring(table.view["cities"][seat]["island_points"].get(island, 0))
    return Tip(found.name, [*lines, *scoring], faces.island_face(found), faces.ISLAND_CARD)


def _scoring(points: int) -> Lines:
    return [TipLine(f"Scores {points} as things stand.", tokens.star)] if points else []


def _gain_if_open(table: ArmadaModel, name: str) -> Lines:
    moves: tuple[Move, ...] = table.moves_at(name)
    return _gain_lines(previews.gain_of(table.known, moves[0])) if moves else []


def _hand_lines(table: ArmadaModel, seat: int, card: str) -> Lines:
    hand = table.view["cities"][seat]["hand"] or []
    held = next((each for each in hand if each["card"] == card), None)
    if held is None:
        return []
    if seat != table.seat:
        pick = table.view["cities"][seat]["pick"]
        picked = f"Picked, {_PURPOSES[pick['action']]}." if pick and pick["card"] == card else ""
        return [f"For {table.names[seat]}: {held['text']}.", picked]
    said = held["status"] == "free" and table.content.cards[card].cost == FREE
    lines: Lines = [] if said else [_price_line(held)]
    if held["free_build"]:
        lines.append(TipLine("Your free build could pay for it.", pieces.FREE_BUILD))
    if (coins := held["coins_with_ship"]) is not None:
        fleet = table.content.cards[card].colour
        price = f"{count_of(coins, 'coin')} in all" if coins else "free"
        text = f"Built with a move of the {fleet} ship: {price}."
        lines.append(TipLine(text, pieces.ship(fleet)))
    if table.my_turn and held["status"] != "built":
        lines += _gain_lines(table.offers_for(card)[0].gain)
    return lines


@TIPS.on("sail")
def _of_next_space(table: ArmadaModel, name: str, fleet: str) -> Tip:
    following = table.view["cities"][table.seat]["ships"][fleet] + 1
    return _space_tip(table, table.seat, fleet, following, _gain_if_open(table, name))


@TIPS.on("space")
def _of_space(table: ArmadaModel, name: str, seat: int, fleet: str, space: int) -> Tip:
    return _space_tip(table, seat, fleet, space, [])


@TIPS.on("points")
def _of_score_row(table: ArmadaModel, name: str, row: str) -> Tip | None:
    return Tip(dict(ROWS)[row], [ROW_NOTES[row]]) if row in ROW_NOTES else None


@TIPS.on("empty")
def _of_empty_stack(table: ArmadaModel, name: str, seat: int, colour: str) -> Tip:
    return Tip(f"No {colour} cards yet", [COLOUR_NOTES[colour]])


@TIPS.on("colour")
def _of_colour(table: ArmadaModel, name: str, seat: int, colour: str) -> Tip:
    built = (table.content.cards[card] for card in table.view["cities"][seat]["cards"])
    lines = [f"{card.name}: {card.text}" for card in built if card.colour == colour]
    return Tip(f"{table.names[seat]}: {count_of(len(lines), f'{colour} card')}", lines)


@TIPS.on("islands")
def _of_islands(table: ArmadaModel, name: str) -> Tip:
    decks = enumerate(table.view["island_decks"], 1)
    left = [f"Level {level}: {count} left to find" for level, count in decks]
    return Tip("Islands", ["The green ship and some green cards find them.", *left])


@TIPS.on("wares")
def _of_wares(table: ArmadaModel, name: str, seat: int) -> Tip:
    return Tip(f"Trade with {table.names[seat]}", _trade_lines(table, seat, True))


@TIPS.on("incursion")
def _of_incursion(table: ArmadaModel, name: str, seat: int, target: int) -> Tip:
    pair = f"{table.names[seat]} against {table.names[target]}"
    return Tip("An incursion", [f"{pair}: one more ground conflict when this Age ends."])


@TIPS.on(targets.PURSE)
def _of_purse(table: ArmadaModel, name: str) -> Tip:
    lines = ["They buy your neighbours' resources. Every 3 left at the end score a point."]
    return Tip(count_of(table.view["cities"][table.seat]["coins"], "coin"), lines)


@TIPS.on(targets.PILE)
def _of_pile(table: ArmadaModel, name: str) -> Tip:
    view = table.view
    look = "" if view["pile"] is None else "Click to look through it."
    lines = [f"{count_of(view['pile_size'], 'card')}, sold or left over, face down.", look]
    return Tip("The discard pile", lines)


@TIPS.on("draft")
def _of_draft(table: ArmadaModel, name: str) -> Tip:
    view = table.view
    if table.with_leaders_in_hand:
        return Tip("Leaders", [COLOUR_NOTES["white"], "The Age's cards are dealt afterwards."])
    step = 1 if view["passing"] == "left" else -1
    to, source = (table.names[(table.seat + way) % table.players] for way in (step, -step))
    lines = [f"You pass to {to}, and receive from {source}.", "Battles end each Age."]
    if view["turn"] == view["turns"]:
        lines = ["No hand passes on. The Age's battles come next."]
    return Tip(f"Turn {view['turn']} of {view['turns']}", lines)


@TIPS.on("fleets")
def _of_fleets(table: ArmadaModel, name: str) -> Tip:
    view = table.view
    prizes = listing(f"{prize:+}" for prize in view["naval_prizes"])
    stakes = f"The strongest take {prizes}, and the weakest {view['naval_penalty']}."
    ranking = [
        TipLine(
            f"{table.names[seat]}: {count_of(city['naval'], 'naval shield')}"
            + (f", for {city['naval_outlook']:+}" if city["naval_outlook"] else ""),
            tokens.seat_mark(seat),
        )
        for seat, city in sorted(enumerate(view["cities"]), key=lambda e: -e[1]["naval"])
    ]
    ties = "Tied fleets each take the next prize down."
    if len({city["naval"] for city in view["cities"]}) == 1:
        ties = "While all are equal, nobody wins or loses."
    return Tip("If the Age ended now", [f"{stakes} {ties}", *ranking])


@TIPS.on("seat", "visit")
def _of_seat(table: ArmadaModel, name: str, seat: int) -> Tip:
    city = table.view["cities"][seat]
    figures = table.shown_figures(seat)
    team = f", and {table.shown(seat, SCORE):g} as a team" if table.view["teams"] else ""
    lines: Lines = [TipLine(f"Points: {city['score']}{team}", tokens.star)]
    if rows := [f"{row} {points}" for row, points in city["score_rows"].items() if points]:
        lines.append(TipLine(", ".join(rows), colour=theme.SOFT_INK))
    lines += [TipLine(f"{label}: {amount}", token) for _, token, amount, label in figures]
    lines += _science_lines(city)
    held = {"debt": city["debt"], "diplomacy": city["diplomacy"]}
    lines += [
        TipLine(f"{kind.title()}: {held[kind]}", icon) for kind, icon in court.tokens_of(city)
    ]
    lines += [
        f"Last built: {table.content.cards[play['card']].name}."
        for play in city["last_plays"]
        if play["card"] and play["fate"] == "built"
    ]
    lines += _trade_lines(table, seat, False)
    tip = Tip(table.names[seat], [*lines, "Click to see the whole city."])
    if table.room < Room.ROOMY:
        return tip
    view = _view_of(table.wonder_of(seat), table.progress_of(seat)[0])
    return tip._replace(picture=view, picture_size=_WONDER_VIEW)


def _science_lines(city: CityView) -> Lines:
    placed = city["placed_symbols"]
    if not any(placed):
        return []
    symbols = listing(
        f"{n} {names[n > 1]}" for names, n in zip(_SYMBOL_NAMES, placed, strict=True) if n
    )
    wild = sum(placed) - sum(city["symbols"][each] for each in SYMBOLS[:3])
    points = count_of(city["score_rows"][ROWS[SCIENCE][1]], "point")
    note = f" That counts {count_of(wild, 'wild symbol')}, placed for the best." * bool(wild)
    return [TipLine(f"Science: {symbols}, for {points}.{note}", pieces.symbol("gear"))]


@TIPS.on(targets.PRODUCTION)
def _of_production(table: ArmadaModel, name: str) -> Tip:
    sources = table.view["cities"][table.seat]["sources"]
    lines: Lines = [sentence(_source_words(sources)), "It is all made afresh in every turn."]
    if lacking := [word for each, word in RESOURCE_NAMES.items() if each not in "".join(sources)]:
        lines.append(f"You make no {listing(lacking, 'or')}.")
    return Tip("What your city makes", lines, preview=())


def _source_words(sources: list[str]) -> str:
    plain = name_resources("".join(each for each in sources if len(each) == 1))
    either = (
        "one of " + listing((RESOURCE_NAMES[letter] for letter in each), "or")
        for each in sources
        if len(each) > 1
    )
    return "; ".join(filter(None, (plain, *either))) or "nothing"


def _trade_lines(table: ArmadaModel, seat: int, explain: bool) -> Lines:
    sellers: list[SellerView] = table.view["cities"][table.seat]["sellers"]
    lines = Lines()
    for seller in (each for each in sellers if each["seat"] == seat):
        lines.append(f"Sells you {_source_words(seller['sources'])}.")
        if seller["limit"] is not None:
            lines.append(f"Your Emporium buys up to {seller['limit']} a turn, at 1 coin each.")
        elif explain:
            raw, goods = (count_of(n, "coin") for n in (seller["raw_price"], seller["goods_price"]))
            lines.append(f"Wood, stone, ore and clay cost {raw} each.")
            lines.append(f"Glass, papyrus and cloth cost {goods} each.")
            lines += ["Your dock takes 1 coin off the first in each turn."] * seller["rebate"]
    return lines


@TIPS.on("wonder")
def _of_wonder(table: ArmadaModel, name: str, seat: int) -> Tip:
    wonder, city = table.wonder_of(seat), table.view["cities"][seat]
    order = "in any order" if wonder.any_order else "in order"
    lines: Lines = [
        TipLine(f"Makes {name_resources(wonder.resource)}.", pieces.resource(wonder.resource[0])),
        f"Its stages are built {order}, each by burying any card.",
        f"The whole city makes {_source_words(city['sources'])}.",
    ]
    if city["free_build_ready"]:
        lines.append(TipLine("This Age's free build is ready.", pieces.FREE_BUILD))
    if city["copied_guild"]:
        lines.append(f"It copies {table.content.cards[city['copied_guild']].name}.")
    view = _view_of(wonder, len(wonder.stages))
    return Tip(f"{wonder.name}, side {wonder.side}", lines, view, _WONDER_VIEW)


def _view_of(wonder: Wonder, built: int) -> Sprite:
    return lambda canvas, rect: monuments.draw_view(canvas, rect, wonder, built)


@TIPS.on("stage")
def _of_stage(table: ArmadaModel, name: str, seat: int, number: int) -> Tip:
    stage = table.wonder_of(seat).stages[number - 1]
    seen = table.view["cities"][seat]["stages"][number - 1]
    lines: Lines = [stage.text, "Built." if seen["built"] else f"It costs {stage.cost.text}."]
    if seen["buried"]:
        lines.append(f"{table.content.cards[seen['buried']].name} lies under it.")
    if seen["price"] and seat == table.seat:
        lines.append(_price_line(seen["price"]))
    return Tip(f"Stage {number}", lines)


def _space_tip(table: ArmadaModel, seat: int, fleet: str, number: int, more: Lines) -> Tip:
    city, space = table.view["cities"][seat], table.track_of(seat, fleet)[number]
    lines: Lines = [previews.space_text(space) if number else "The harbour."]
    if space.level:
        lines.append(TipLine(LEVEL_NOTE, pieces.LEVEL))
    if number == city["ships"][fleet]:
        lines.append(TipLine("The ship is here.", pieces.ship(fleet)))
    elif number > city["ships"][fleet] and table.step_kind != "free_move":
        lines.append(f"Sailing here costs {space.cost.text}, when a {fleet} card is built.")
        if fleet == "yellow":
            lines.append("A sale can move this ship for free, if you forgo the 3 coins.")
    if fleet == city["wonder_fleet"]:
        lines.append(TipLine("The wonder fleet: it may also sail with a stage.", pieces.STAGE))
    return Tip(f"{fleet.title()} fleet, space {number}", [*lines, *more])


@TIPS.on("front")
def _of_front(table: ArmadaModel, name: str, seat: int) -> Tip:
    view, pair = table.view, {seat, table.seat}
    front = next((each for each in view["fronts"] if {each["seat"], each["rival"]} == pair), None)
    lines: Lines = [
        TipLine(f"{table.names[each]}: {view['cities'][each]['shields']}", pieces.SHIELD)
        for each in (table.seat, seat)
    ]
    if front is None:
        why = (
            "Partners do not fight each other."
            if seat == view["partner"]
            else "Diplomacy keeps the peace in this Age."
        )
        return Tip("Shields", [*lines, why])
    prize, loss = view["ground_prize"] * front["tokens"], front["tokens"]
    stakes = f"When this Age ends, more shields win {count_of(prize, 'point')}; fewer lose {loss}."
    returned = [
        f"{table.names[each]}: a leader hands any defeat token to the victor."
        for each in (table.seat, seat)
        if "return_defeats" in view["cities"][each]["powers"]
    ]
    return Tip("Shields", [*lines, stakes, *returned])
