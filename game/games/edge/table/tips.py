"""What hovering explains, and what a click would bring."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.engine.events import who
from game.engine.wording import count_of, listing, sentence
from game.games.edge.rules import previews
from game.games.edge.rules.components import DECK_SPACE, SLOTS, TRAYS, make_card
from game.games.edge.table.art import faces, pictures, pieces
from game.games.edge.table.key import KEY
from game.games.edge.table.model import EdgeModel, percent
from game.ui import theme, tokens
from game.ui.room import Room
from game.ui.table.target_names import ByTarget, kind_of
from game.ui.targets import Tip, TipLine

_PLACE = (240, 150)
_THREAT = (150, 214)
_LEAD = "2 VP for a sole leader, or 1 each for tied leaders."
ROW_NOTES = {
    "trained_agents": "1 VP for each, in the pool or at a location. The starting ones count too.",
    "reputation": "1 VP for each Reputation gained in play.",
    "slots": "1 VP for each filled slot on its own cards, wherever they are.",
    "defense": "What the Defense token's space shows. Each hit moved it down.",
    "tokens": (
        "A quarter of a VP each. Each own card in the Guild Hall or the Street adds 1 Goodwill."
    ),
    "locations": "What Agents earn at the locations that score at the end.",
    "most_reputation": _LEAD,
    "most_trained_agents": _LEAD,
    "most_guild_cards": _LEAD,
    "highest_defense": _LEAD,
}
_ZONES = {
    "threat_zone": Tip("Threat Zone", ["These cubes drop into the tower next round."]),
    "ready": Tip(
        "Ready cubes", ["These drop into the tower when this guild's Action turn begins."]
    ),
    "hall": Tip(
        "Guild Hall", ["Its cards join the guild's next hand.", "The 1 marks the first player."]
    ),
}
_NOTES = {
    "strength": Tip(
        "Battle Strength",
        ["It defeats threats after a hunt effect. It blocks nothing, and ends with the turn."],
    ),
    "sleeve": Tip("Must sleeve", ["Click a stack at a location, then a card in your hand."]),
    "hunt": Tip("Hunting", ["Strength equal to a threat's Damage defeats it, for its rewards."]),
    "waive": Tip("Fees waived", ["The supply pays the next fee for a rival's contact."]),
}
Lines = list[str | TipLine]


TIPS = ByTarget[Tip]()


@TIPS.on("space")
def _space_tip(table: EdgeModel, name: str, space: int) -> Tip:
    card = table.view["street"][space - 1]["card"]
    if card is None and space != DECK_SPACE:
        return Tip("An empty space", ["The Street is refilled when the draft is over."])
    tip = Tip("The deck", _click(table, name)) if card is None else _card_tip(table, name, card)
    # Clear of the whole Street, where the Influence to be dropped is shown.
    return tip._replace(beside=table.stage.canvas.places.get("street"))


@TIPS.on("bag")
def _bag_tip(table: EdgeModel, name: str) -> Tip:
    aside = f"{sum(table.view['set_aside'].values())} more are set aside until the bag is empty."
    return Tip("The bag", [*_cube_lines(table, table.view["bag"]), aside])


@TIPS.on("note")
def _note_tip(table: EdgeModel, name: str, note: str) -> Tip:
    return _NOTES[note]


@TIPS.on("pile")
def _pile_tip(table: EdgeModel, name: str) -> Tip:
    return Tip("The Discard pile", ["Click to see it, and the cards in the deck."])


@TIPS.on(KEY)
def _key_tip(table: EdgeModel, name: str) -> Tip:
    return Tip("What the icons mean (K)")


@TIPS.on("risk")
def _risk_tip(table: EdgeModel, name: str) -> Tip:
    risk = table.risk
    trays = [
        f"The {side} tray attacks you: {percent(each.on_seat)}."
        for side, each in zip(TRAYS, risk.trays, strict=True)
    ]
    lines: Lines = [
        f"{_until(table)}: {percent(risk.chance)} that some tray attacks.",
        *trays,
        f"You could block {previews.most_block(table.known, table.seat)} Damage.",
        TipLine("A rival's hunt, or an effect on cubes, changes these odds.", None, theme.SOFT_INK),
    ]
    return Tip("The risk of an attack", lines, preview=trays)


@TIPS.on("button")
def _button_tip(table: EdgeModel, name: str) -> Tip | None:
    click = _click(table, name)
    return Tip(table.label(name), click) if click else None


def _cube_lines(table: EdgeModel, cubes: Mapping[str, int]) -> Lines:
    return [
        TipLine(f"{n} {each}", pieces.cube(table.content, each)) for each, n in cubes.items() if n
    ]


@TIPS.on("zone")
def _zone_tip(table: EdgeModel, name: str, zone: str, seat: int) -> Tip:
    guild, tip = table.view["seats"][seat], _ZONES[zone]
    cubes = {"threat_zone": guild["threat_zone"], "ready": guild["ready"]}.get(zone, {})
    last = table.view["round"] == table.view["rounds"] and table.view["phase"] != "assembly"
    lines = ["The game ends before these drop."] if last and zone == "threat_zone" else tip.lines
    return tip._replace(lines=[*lines, *_cube_lines(table, cubes)])


def _click(table: EdgeModel, name: str) -> Lines:
    moves = table.moves_at(name)
    if len(moves) != 1:
        return []
    words = table.match.named(previews.summary(table.known, moves[0]))
    return [TipLine(words, colour=theme.GOOD)]


@TIPS.on("card", "slot", "banner")
def _card_tip(table: EdgeModel, name: str, card: int) -> Tip:
    face, advancement, click = table.face(card), table.advancement_in_hand, _click(table, name)
    if advancement is not None and table.is_open(name):
        after = previews.sleeve_preview(table.known, advancement, card)
        owner = "" if after.owner is None else table.names[after.owner]
        lines: Lines = [
            TipLine(
                f"{after.points} VP for {owner}." if after.points else "No VP for anybody.",
                tokens.star,
            ),
            TipLine(f"Its back will attack for {after.after.damage}.", pieces.DAMAGE),
            sentence(f"Reward for defeating it: {after.rewards}"),
            f"It covers the {after.covered.name}." if after.covered else "",
        ]
        sleeved = replace(face, slips=after.after.slots)
        narrow = sleeved.city, faces.CARD_SIZE
        return Tip("After sleeving", lines, sleeved.both, faces.BOTH_SIDES, None, lines[:2], narrow)
    whole = make_card(face.slips)
    contacts = [
        sentence(f"{slip.name}: {previews.contact_text(table.content, slip)}") for slip in face.held
    ]
    reward = f"Reward for defeating it: {previews.rewards_text(whole)}."
    title = "A Neutral card"
    if face.owner is not None:
        title = f"A card of {table.view['seats'][face.owner]['name']} ({table.names[face.owner]})"
    if any(tray["card"] == card for tray in table.view["trays"]):
        threat = (
            f"It attacks for {whole.damage} Damage when its tray is full. "
            f"A hunter defeats it with {whole.damage} Strength."
        )
        lines = [*click, threat, reward, TipLine(f"{title}.", colour=theme.SOFT_INK)]
        lines += [TipLine(each, colour=theme.SOFT_INK) for each in contacts]
        title = whole.threat
        preview = click or [TipLine(f"{whole.damage} Damage. {reward}", pieces.DAMAGE)]
    else:
        slip = face.slips[int(name.rpartition(":")[2])] if kind_of(name) == "slot" else None
        preview = click or ([contacts[face.held.index(slip)]] if slip else [])
        back = f"Its back: {whole.threat}, {whole.damage} Damage. {reward}"
        lines = [*click, *contacts, TipLine(back, colour=theme.SOFT_INK)]
        if face.owner not in (None, table.seat) and not click:
            lines.append(TipLine("Each contact costs you a fee of 1 Coin.", tokens.coin))
        if left := sum(each["influence"] for each in table.view["street"] if each["card"] == card):
            prize = f"Whoever drafts it gets the {left} Influence on it as Goodwill: 1/4 VP each."
            lines.append(TipLine(prize, pieces.GOODWILL))
        if table.is_open(f"banner:{card}"):
            how = "Click its banner to discard it and return an Agent."
            lines.append(TipLine(how, pieces.WORD_ICONS["return"], theme.SOFT_INK))
    side = (face.blight, _THREAT) if title == whole.threat else (face.city, faces.CARD_SIZE)
    place = table.stage.canvas.places.get(f"card:{card}")
    return Tip(title, lines, face.both, faces.BOTH_SIDES, place, preview, side)


@TIPS.on("location", "contact")
def _location_tip(table: EdgeModel, name: str, location_id: str) -> Tip:
    location, click = table.content.locations[location_id], _click(table, name)
    seen = next(each for each in table.view["locations"] if each["id"] == location.id)
    contact = sentence(f"Its contact, the {location.advancements[0].name}: {location.contact.text}")
    agents = [
        TipLine(f"{table.names[seat]}: {count_of(count, 'Agent')}", pieces.agent(seat))
        for seat, count in enumerate(seen["agents"])
        if count
    ]
    ours = "This location is our own design." if location.origin == "D" else ""
    lines = [*click, location.ability_text, contact, *agents, TipLine(ours, colour=theme.SOFT_INK)]
    # A roomy table has these words on the location itself.
    words = contact if kind_of(name) == "contact" else location.ability_text
    unsaid: Lines = [words] if words and table.room < Room.ROOMY else []
    picture = partial(pictures.draw_place, location)
    return Tip(location.name, lines, picture, _PLACE, preview=click or unsaid)


@TIPS.on("advancement")
def _advancement_tip(table: EdgeModel, name: str, slip_id: str) -> Tip:
    slip = table.content.slips[slip_id]
    slips = tuple(slip if slot == slip.slot else None for slot in range(len(SLOTS)))
    location = table.content.locations[slip.location]
    lines: Lines = [
        sentence(previews.contact_text(table.content, slip)),
        f"{location.name}. {location.ability_text}" if location.ability_text else "",
        f"It fills the {SLOTS[slip.slot]} slot, and pulls {count_of(slip.cubes, 'cube')}.",
        TipLine(
            f"Its back adds {slip.damage} Damage, and a reward: {slip.reward.text}.",
            colour=theme.SOFT_INK,
        ),
    ]
    face = faces.Face(table.content, slips, None)
    preview = [lines[0], f"{SLOTS[slip.slot].title()} slot, {count_of(slip.cubes, 'cube')}."]
    narrow = face.city, faces.CARD_SIZE
    return Tip(slip.name, lines, face.both, faces.BOTH_SIDES, None, preview, narrow)


@TIPS.on("tray", "cube")
def _tray_tip(table: EdgeModel, name: str, number: int) -> Tip:
    tray, click = table.view["trays"][number], _click(table, name)
    lines: Lines = [*click, f"Its threat attacks after {count_of(tray['missing'], 'more cube')}."]
    if tray["total"]:
        targets = listing(map(who, tray["targets"]))
        lines.append(table.match.named(f"As it stands, it would attack {targets}."))
    lines.append("The colour with most cubes is attacked; black means everybody.")
    risk, preview = table.risk.trays[number], list(click)
    if table.risk.cubes:
        chances = f"{percent(risk.chance)} that it attacks, and {percent(risk.on_seat)}"
        lines.append(f"{_until(table)}: {chances} that it attacks you.")
    if tray["card"] is not None:
        damage = table.view["cards"][tray["card"]]["damage"]
        block = previews.most_block(table.known, table.seat)
        colour = theme.GOOD if block >= damage else theme.BAD
        share = "all" if block >= damage else f"only {block}" if block else "none"
        lines.append(
            TipLine(f"You could block {share} of its {damage} Damage.", pieces.DEFENSE, colour)
        )
        preview = click or lines[-1:]
    threat = table.stage.canvas.places.get(f"threat:{number}")
    return Tip(f"The {TRAYS[number]} tray", lines, beside=threat, preview=preview)


def _until(table: EdgeModel) -> str:
    until = "you next act" if table.risk.acts_again else "the end"
    return f"With {count_of(table.risk.cubes, 'cube')} to fall before {until}"
