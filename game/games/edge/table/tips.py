"""What hovering explains, and what a click would bring."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.engine.events import name_seats
from game.engine.wording import count_of, listing, sentence
from game.games.edge.rules import previews
from game.games.edge.rules.pieces import SLOTS, TRAYS, Location, Slip, make_card
from game.games.edge.table import art, faces
from game.ui import theme, tokens
from game.ui.targets import Tip, TipLine

if TYPE_CHECKING:
    from game.games.edge.table.scene import EdgeTable

_BOTH_SIDES = (256, 190)
_ZONES = {
    "threat_zone": Tip("Threat Zone", ["These cubes drop into the tower next round."]),
    "ready": Tip(
        "Ready cubes", ["These drop into the tower when this guild's Action turn begins."]
    ),
    "hall": Tip(
        "Guild Hall", ["Its cards join the guild's next hand.", "The 1 marks the first player."]
    ),
}
Lines = list[str | TipLine]


def tip_for(table: "EdgeTable", name: str) -> Tip | None:
    kind, _, what = name.partition(":")
    view, click = table.view, _click(table, name)
    if kind in ("card", "slot"):
        return _card_tip(table, int(what.partition(":")[0]), name, click)
    if kind == "space":
        card = view["street"][int(what) - 1]["card"]
        tip = Tip("The deck", click) if card is None else _card_tip(table, card, name, click)
        # Clear of the whole Street, where the Influence to be dropped is shown.
        return tip._replace(beside=table.stage.canvas.places.get("street"))
    if kind in ("location", "contact"):
        return _location_tip(table, table.content.locations[what], click)
    if kind == "advancement":
        return _advancement_tip(table, table.content.slips[what])
    if kind in ("tray", "cube"):
        return _tray_tip(table, int(what.partition(":")[0]), click)
    if kind == "bag":
        cubes = view["bag"].items()
        lines = [TipLine(f"{n} {colour}", art.cube(table.content, colour)) for colour, n in cubes]
        aside = f"{sum(view['set_aside'].values())} more are set aside until the bag is empty."
        return Tip("The bag", [*lines, aside])
    if kind == "zone":
        return _ZONES[what.partition(":")[0]]
    if kind == "pile":
        return Tip("The Discard pile", ["Click to see it, and the cards in the deck."])
    return Tip(what, click) if kind == "button" and click else None


def _click(table: "EdgeTable", name: str) -> Lines:
    moves = table.moves_at(name)
    if len(moves) != 1:
        return []
    words = name_seats(previews.summary(table.known, moves[0]), table.names)
    return [TipLine(words, colour=theme.GOOD)]


def _card_tip(table: "EdgeTable", card: int, name: str, click: Lines) -> Tip:
    face, advancement = table.face(card), table.advancement_in_hand
    if advancement is not None and table.is_open(name):
        after = previews.sleeve_preview(table.known, advancement, card)
        owner = "" if after.owner is None else table.names[after.owner]
        lines: Lines = [
            TipLine(
                f"{after.points} VP for {owner}." if after.points else "No VP for anybody.",
                tokens.star,
            ),
            TipLine(f"Its back will attack for {after.after.damage}.", art.DAMAGE),
            sentence(f"To defeat it: {after.rewards}"),
            f"It covers the {after.covered.name}." if after.covered else "",
        ]
        return Tip(
            "After sleeving", lines, replace(face, slips=after.after.slots).both, _BOTH_SIDES
        )
    whole = make_card(face.slips)
    lines = [*click, *(sentence(f"{slip.name}: {slip.contact.text}") for slip in face.held)]
    reward = previews.rewards_text(whole)
    lines.append(
        TipLine(
            f"{whole.threat}, {whole.damage} Damage. To defeat it: {reward}.", colour=theme.SOFT_INK
        )
    )
    if table.step_kind == "action" and table.is_open(f"card:{card}"):
        lines.append(TipLine("Click its banner to discard it for an Agent.", colour=theme.SOFT_INK))
    title = "A Neutral card" if face.owner is None else f"Guild card: {table.names[face.owner]}"
    return Tip(title, lines, face.both, _BOTH_SIDES, table.stage.canvas.places.get(f"card:{card}"))


def _location_tip(table: "EdgeTable", location: Location, click: Lines) -> Tip:
    seen = next(each for each in table.view["locations"] if each["id"] == location.id)
    contact = sentence(f"Its contact, the {location.advancements[0].name}: {location.contact.text}")
    agents = [
        TipLine(f"{table.names[seat]}: {count_of(count, 'Agent')}", tokens.meeple(seat))
        for seat, count in enumerate(seen["agents"])
        if count
    ]
    ours = "This location is our own design." if location.origin == "D" else ""
    return Tip(
        location.name,
        [*click, location.ability_text, contact, *agents, TipLine(ours, colour=theme.SOFT_INK)],
    )


def _advancement_tip(table: "EdgeTable", slip: Slip) -> Tip:
    slips = tuple(slip if slot == slip.slot else None for slot in range(len(SLOTS)))
    lines: Lines = [
        sentence(slip.contact.text),
        table.content.locations[slip.location].ability_text,
        f"It fills the {SLOTS[slip.slot]} slot, and pulls {count_of(slip.cubes, 'cube')}.",
        TipLine(
            f"Its back adds {slip.damage} Damage, and a reward: {slip.reward.text}.",
            colour=theme.SOFT_INK,
        ),
    ]
    return Tip(slip.name, lines, faces.Face(table.content, slips, None).both, _BOTH_SIDES)


def _tray_tip(table: "EdgeTable", number: int, click: Lines) -> Tip:
    tray = table.view["trays"][number]
    lines: Lines = [*click, f"Its threat attacks after {count_of(tray['missing'], 'more cube')}."]
    if tray["total"]:
        lines.append(
            f"As it stands, it would attack {listing(table.names[s] for s in tray['targets'])}."
        )
    lines.append("The colour with most cubes is attacked; black means everybody.")
    if tray["card"] is not None:
        damage = table.view["cards"][tray["card"]]["damage"]
        block = previews.most_block(table.known, table.seat)
        colour = theme.GOOD if block >= damage else theme.BAD
        lines.append(
            TipLine(f"You could block {block} of its {damage} Damage.", art.DEFENSE, colour)
        )
    return Tip(f"The {TRAYS[number]} tray", lines)
