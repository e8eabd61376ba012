"""What hovering says: every thing explained, and what a click on it would do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.engine.effects import Instruction
from game.engine.wording import count_of, listing, sentence
from game.games.cloudspire.rules import previews, previews_ahead
from game.games.cloudspire.rules.board import TERRAINS, Hex
from game.games.cloudspire.rules.combat import spire_faces
from game.games.cloudspire.rules.components import UPGRADE_NAMES, UPGRADES, Card, Content, Power
from game.games.cloudspire.rules.effects_seats import drill_text
from game.games.cloudspire.rules.view import ChipView, FaceView, as_hex
from game.games.cloudspire.rules.wording import side_name, spoils_of, strengths
from game.games.cloudspire.table import hand_panel, help, stacking, target_names
from game.games.cloudspire.table.art import chips, faces, pieces
from game.games.cloudspire.table.art.vignettes import Building
from game.games.cloudspire.table.battle_tips import (
    Lines,
    attack_lines,
    dice_line,
    last_act_lines,
    steps_left,
    walk_lines,
)
from game.games.cloudspire.table.model import CloudspireModel
from game.ui import theme, tokens
from game.ui.table.target_names import MENU, ByTarget, kind_of
from game.ui.targets import Tip, TipLine

_CARD, _PICTURE, _THUMBNAIL = (168, 170), (168, 112), (72, 56)
_MOST_LETTERS = 200
_IN_A_ROW = ("buy", "buy_earthscape", "select", "plan", "freeze")
_UPGRADE_HELP = {
    "A": "A spire rolls one more die; a hero deals 1 more damage.",
    "R": "It reaches one hex further.",
    "F": "On a spire it takes a hit of 2 to remove. On a hero it absorbs 1 damage.",
}
_PHASE_HELP = (
    "Each wave you gain Source, shop, build, and muster units. Then the Onslaught runs until no "
    "minion is left.",
    "In each turn a seat moves, its rivals' spires fire, and then it explores and attacks. Three "
    "rounds with no progress and no damage end the wave.",
    help.GOAL,
)
ROW_NOTES = {
    "gate_health": "1 power for each health that the gate has left.",
    "advancements": "1 power for each advancement of the fortress, whatever it cost.",
    "fallen_gate": "A fortress whose gate is down has no power, so its advancements are taken off.",
    "ally": "Partners both score the sum of their two fortresses.",
}

TIPS = ByTarget[Tip]()


def placed(table: CloudspireModel, name: str, tip: Tip | None) -> Tip | None:
    """On a sheet the card is large already, and its tip keeps off the rest of its row."""
    card = table.stage.canvas.places.get(name)
    if tip is None or card is None or not table.sheet or kind_of(name) not in _IN_A_ROW:
        return tip
    row = card.inflate(2 * table.stage.canvas.rect.w, 0)
    return tip._replace(picture=None, beside=None if table.sheet == target_names.MARKET else row)


@TIPS.on("advance", "give_up")
def _advancement(table: CloudspireModel, name: str, advancement: str) -> Tip:
    each = table.content.advancements[advancement]
    price = TipLine(f"Costs {each.cost} Source, and is worth 1 power.", pieces.SOURCE)
    if kind_of(name) == "give_up" and table.is_open(name):
        price = TipLine("Give it up, and your gate gains 1 health.", pieces.GATE, theme.BAD)
    notes = glossary(table.content, each.power.instructions)
    level = f"{each.structure}, level {each.level}."
    owner = next(n for n, s in enumerate(table.view["seats"]) if s["faction"] == each.faction)
    uses = use_lines(table, owner, each.power.key)
    lines = [level, each.power.text, *uses, *notes, price]
    return Tip(each.name, lines, preview=[price] if table.is_open(name) else ())


@TIPS.on("use")
def _ability(table: CloudspireModel, name: str, ability: str) -> Tip:
    trigger = table.content.triggers[ability]
    notes = glossary(table.content, trigger.ability.instructions)
    asked = table.routes.asked.get(name) if table.routes else None
    bearer = previews.bearer_of(table.known, asked.move) if asked else None
    uses = [] if bearer is None else use_lines(table, bearer, trigger.power)
    now = [*uses, *last_act_lines(table, table.spent_by(name))]
    return Tip(trigger.name, [sentence(trigger.text), *now, *notes], preview=now)


def use_lines(table: CloudspireModel, chip: int, power: str = "") -> list[TipLine]:
    """For one limited power of a chip, or all of them. A seat's are those of its gate."""
    return [
        TipLine(
            f"{name}: {left} of {count_of(limit, 'use')} left this wave.",
            pieces.COMMAND,
            theme.GOOD if left else theme.BAD,
        )
        for key, (name, left, limit) in previews.uses_left(table.known, chip).items()
        if power in ("", key)
    ]


@TIPS.on("pick_stacked")
def _stacked(table: CloudspireModel, name: str, seat: int, place: int) -> Tip:
    return chip_tip(table, table.view["seats"][seat]["stack"][place])


@TIPS.on("buy", "construct", "select", "equip", "summon", "revive", "perch")
def _offer(table: CloudspireModel, name: str, card: str, side: str = "basic") -> Tip:
    offer = table.content.card(card, side)
    tip = _offer_tip(table, offer, table.seat)
    asked = table.routes.asked.get(name) if table.routes else None
    if asked is None:
        return tip
    price, own = previews.price_of(*asked), table.view["seats"][table.seat]
    if asked.move.kind == "select":
        said = f"Costs {price} of your {count_of(own['command_left'], 'command point')}."
        cost = [TipLine(said, pieces.COMMAND)]
    else:
        cost = [TipLine(f"Costs {price} of your {own['source']} Source.", pieces.SOURCE)]
    return tip._replace(preview=[*cost * bool(price), *_promotion(table.content, offer)[:1]])


def _promotion(content: Content, hero: Card) -> Lines:
    """Its other side in one line, and then the talents that are new there."""
    other = content.promoted(hero) if hero.type == "hero" else None
    if other is None:
        return []
    new = [talent for talent in other.talents if talent not in hero.talents]
    lost = listing(talent.name for talent in hero.talents if talent not in other.talents)
    said = f"Promoted: {strengths(other)}"
    said += f"; gains {listing(talent.name for talent in new)}" * bool(new)
    said += f"; loses {lost}" * bool(lost)
    notes = (TipLine(f"{talent.name}: {talent.text}", None, theme.SOFT_INK) for talent in new)
    return [TipLine(f"{said}.", pieces.ADVANCE), *notes]


@TIPS.on("launch")
def _rider(table: CloudspireModel, name: str, side: str, q: int, r: int) -> Tip | None:
    riders = (
        rider for host in table.field.tops() if host["hex"] == [q, r] for rider in host["riders"]
    )
    rider = next((each for each in riders if each["face"] and each["face"]["side"] == side), None)
    click = ["Click to fly it, or to spend it where it rides."] * table.is_open(name)
    return rider and chip_tip(table, rider)._replace(preview=click)


@TIPS.on("rider")
def _rider_in_battle(table: CloudspireModel, name: str, rider: int, q: int, r: int) -> Tip | None:
    clear = table.field.land.rect((q, r)).inflate(150, 90)
    tip = _attack_tip(table, name) if name in table.attacks() else _chip(table, name, rider)
    return tip and tip._replace(beside=clear)


def _attack_tip(table: CloudspireModel, name: str) -> Tip:
    target, attack = table.attacks()[name]
    decisive = previews_ahead.is_last_rival_gate(table.known, table.seat, target.id)
    return Tip(f"Attack {side_name(target.card)}", attack_lines(attack, target.card, decisive))


@TIPS.on("pawn", "freeze", "swap")
def _pawn(table: CloudspireModel, name: str, item: str) -> Tip:
    return _earthscape(table, name, int(item)) if item.isdigit() else _offer(table, name, item)


@TIPS.on(stacking.UNIT)
def _planned(table: CloudspireModel, name: str, unit: int) -> Tip | None:
    plan = table.plan
    return _offer_tip(table, plan.cards[unit], table.seat) if plan and plan.held is None else None


def _offer_tip(table: CloudspireModel, card: Card, seat: int) -> Tip:
    """A card's tip, with the talents that it gives and the advancement that it waits for."""
    tip, key = card_tip(card, seat), previews_ahead.unlocked_by(table.content, card)
    given = glossary(table.content, card.instructions)
    if card.type == "spire" and (dice := card.stack.count("A")):
        given.insert(0, dice_line(spire_faces(table.known, seat), dice))
    tip = tip._replace(lines=[*tip.lines, *given, *_promotion(table.content, card)])
    if key is None or key.id in table.view["seats"][seat]["advancements"]:
        return tip
    said = f"Locked until the fortress has {key.name} ({key.structure}, level {key.level})."
    return tip._replace(lines=[*tip.lines, TipLine(said, pieces.LOCK, theme.BAD)])


def glossary(content: Content, effects: Sequence[Instruction]) -> Lines:
    """Explains the talents, the promotions and the die that these effects name."""
    notes = _talents_given(content, effects)
    promoted, rolled = _named_by(effects, "promoted"), _named_by(effects, "roll", "hold")
    for card in content.cards.values():
        if card.side == "promoted" and card.id in promoted:
            talents = listing(talent.name for talent in card.talents)
            notes.append(
                f"Promoted, it has {strengths(card)}{f', with {talents}' * bool(talents)}."
            )
    for card in map(content.card, sorted(_named_by(effects, "tuck"))):
        talents = listing(talent.name for talent in card.talents) or "nothing"
        notes.append(f"A {card.name} from your barracks gives the hero {talents} until defeated.")
    for die in content.dice.values():
        if die.id in rolled:
            sides = Counter(face.text or "nothing" for face in die.faces)
            notes += (f"{count} in 6: {side}." for side, count in sides.items())
            on_faces = [each for face in die.faces for each in face.instructions]
            notes += _talents_given(content, on_faces)
    return [TipLine(note, None, theme.SOFT_INK) for note in notes]


def _named_by(effects: Sequence[Instruction], *words: str) -> set[str]:
    return {each.args[0].id for each in effects if each.word.name in words}


def _talents_given(content: Content, effects: Sequence[Instruction]) -> list[str]:
    given = _named_by(effects, "give", "grant")
    return [f"{each.name}: {each.text}" for each in content.talents.values() if each.id in given]


def _face_tip(face: faces.Face, notes: Lines) -> Tip:
    return Tip(face.title, [face.text, *notes], face.picture, _PICTURE)


@TIPS.on("about:card")
def _card(table: CloudspireModel, name: str, card: str, side: str, seat: int) -> Tip:
    return _offer_tip(table, table.content.card(card, side), seat)


@TIPS.on("about:chip", "army")
def _chip(table: CloudspireModel, name: str, chip_id: int) -> Tip | None:
    chip = table.field.chip(chip_id)
    return chip and chip_tip(table, chip)


@TIPS.on("about:relic", "relic")
def _relic(table: CloudspireModel, name: str, relic_id: str) -> Tip:
    relic = table.content.relics[relic_id]
    return _face_tip(faces.relic_face(relic), glossary(table.content, relic.power.instructions))


@TIPS.on("about:event")
def _event(table: CloudspireModel, name: str, event_id: str) -> Tip:
    event = table.content.events[event_id]
    face = faces.event_face(event)
    if event.who != "each":
        whose = listing(table.names[seat] for seat in table.view["event_seats"])
        face = replace(face, text=f"{face.text} Chosen or gained by: {whose}.")
    return _face_tip(face, glossary(table.content, event.power.instructions))


@TIPS.on("about:earthscape", "earthscape", "buy_earthscape")
def _earthscape(table: CloudspireModel, name: str, piece: int) -> Tip:
    return _face_tip(hand_panel.item_face(table, piece, table.seat), [])


@TIPS.on("about:wave")
def _wave(table: CloudspireModel, name: str) -> Tip:
    now = TipLine(help.advice(table), None, theme.GOOD)
    return Tip(f"Wave {table.view['wave']} of {table.view['waves']}", [*_PHASE_HELP, now])


@TIPS.on("about")
def _secret_relic(table: CloudspireModel, name: str) -> Tip:
    return Tip("A secret relic", ["Only its owner knows what it is."])


@TIPS.on("button")
def _button_tip(table: CloudspireModel, name: str) -> Tip | None:
    return _choice_tip(table, name) or help.button_tip(table, name)


@TIPS.on("menu")
def _choice_tip(table: CloudspireModel, name: str) -> Tip | None:
    asked = table.routes.asked.get(name) if table.routes else None
    if walk := table.walk_at(name):
        return Tip("Stay here" if len(walk.path) == 1 else "This way", walk_lines(table, walk))
    if asked is None:
        return None
    args, step = asked.move.args, asked.state.stack[-1]
    match asked.move.kind:
        case "add":
            letter = UPGRADES[args[0]]
            left = f"{table.view['supply'][letter]} left in the supply."
            return Tip(UPGRADE_NAMES[letter].capitalize(), [_UPGRADE_HELP[letter], left])
        case "order":
            lines = [
                TipLine(UPGRADE_NAMES[each].capitalize(), pieces.upgrade(each)) for each in args[0]
            ]
            return Tip("From the top", [*lines, "Damage removes the bottom one first."])
        case "option":
            ability = table.content.abilities[step.args[0]]
            notes = glossary(table.content, ability.options[args[0]])
            return Tip(f"Option {args[0] + 1}", [sentence(ability.option_text(args[0])), *notes])
        case "promote":
            promoted = table.content.promoted(asked.state.chips[step.args[0]].card)
            return card_tip(promoted, table.seat) if promoted else None
    return None


def _ground_up_to(hardest: str) -> str:
    kinds = TERRAINS[: TERRAINS.index(hardest) + 1]
    return "any terrain" if len(kinds) == len(TERRAINS) else listing(kinds)


def _stat_lines(card: Card, now: FaceView | None, upgrades: str) -> Lines:
    if card.type == "spire":
        dice = now["attack"] if now else upgrades.count("A")
        reach = now["range"] if now else 1 + upgrades.count("R")
        stack = listing(UPGRADE_NAMES[letter] for letter in upgrades)
        fire = f"Rolls {count_of(dice, 'die', 'dice')} at range {reach}, in its rivals' turns."
        room = f"It has room for {card.capacity}." if card.capacity else "It takes no more."
        held = f"Upgrades, from the top: {stack}. {room}"
        return [
            TipLine(fire if dice else "It does not fire without an attack upgrade.", pieces.die(2)),
            TipLine(held, pieces.upgrade_stack(upgrades)),
        ]
    if not card.is_unit:
        return []
    health = f"{now['health']} of {now['max_health']}" if now else card.health
    attack = f"{now['attack']} at range {now['range']}" if now else card.attack
    printed = "as far as its roost allows" if card.roams else card.move
    ground = now["allowance"] if now else TERRAINS[card.terrain]
    ways = "on paths only" if ground == "path" else f"over {_ground_up_to(ground)}"
    lines: Lines = [
        TipLine(f"Health {health}", pieces.HEALTH),
        TipLine(f"Attack {attack}", pieces.ATTACK),
        TipLine(f"Moves {now['move'] if now else printed}, {ways}", pieces.terrain(ground)),
    ]
    if card.type == "hero":
        held = listing(UPGRADE_NAMES[letter] for letter in upgrades) or "none"
        lines.append(TipLine(f"Upgrades: {held} (room for {card.capacity})", pieces.ADVANCE))
    return lines


def _card_lines(card: Card, talents: Iterable[Power]) -> Lines:
    lines: Lines = [f"{talent.name}: {talent.text}" for talent in talents]
    if spoils := spoils_of(card):
        lines.append(TipLine(f"Whoever defeats it gains {spoils}.", pieces.SOURCE))
    return lines


def _pictured(tip: Tip, card: Card, face: faces.Face) -> Tip:
    """With its whole card, a wordy one would outgrow the inspector's column and cover the map."""
    if sum(len(talent.text) for talent in card.talents) > _MOST_LETTERS:
        return tip._replace(picture=face.picture, picture_size=_THUMBNAIL)
    return tip._replace(picture=face, picture_size=_CARD)


def card_tip(card: Card, seat: int) -> Tip:
    lines = [f"{faces.kind_of(card)}.", *_stat_lines(card, None, card.stack)]
    lines += _card_lines(card, card.talents)
    return _pictured(Tip(card.name, lines, preview=()), card, faces.chip_face(card, seat))


def chip_tip(table: CloudspireModel, chip: ChipView) -> Tip:
    content, face = table.content, chip["face"]
    card = chips.card_of(content, chip)
    looked = listing(table.names[seat] for seat in chip["seen_by"])
    lines: Lines = [f"Seen by: {looked}."] if looked else []
    if card is None or face is None:
        text = "It is face down. Move a unit next to it, and you may explore it."
        picture = Building(chips.frame_of(content, chip), chip["seat"])
        return Tip(f"A {chip['back']} landmark", [text, *lines], picture, _PICTURE)
    if card.type == "gate":
        return _gate_tip(table, chip)
    state = {
        "hidden": ", face down",
        "camping": ", in camp",
        "waiting": ", in the stack",
        "riding": ", on its roost",
    }
    kind = f"{faces.kind_of(card)}{state.get(chip['status'], '')}"
    if chip["seat"] >= 0:
        lines.append(
            TipLine(f"{table.names[chip['seat']]}: {kind}", tokens.seat_mark(chip["seat"]))
        )
    else:
        lines.append(f"{kind}.")
    lines += _stat_lines(card, face, chip["upgrades"])
    if card.type == "spire" and "A" in chip["upgrades"]:
        lines.append(dice_line(spire_faces(table.known, chip["seat"]), face["attack"]))
    if chip["status"] == "up" and table.threat_at(as_hex(chip["hex"])):
        lines.append(TipLine("Orange hexes: what it could strike next turn.", pieces.MARK))
    lines += use_lines(table, chip["id"])
    if chip["d"] is not None:
        lines.append(TipLine(steps_left(table, chip["d"], chip["seat"]), pieces.MARK))
    if chip["equipment"]:
        lines.append(f"Carries {content.card(chip['equipment']).name}.")
    if chip["tucked"]:
        lines.append(f"Has the talents of the {content.card(chip['tucked']).name} under it.")
    if riders := [chips.card_of(content, rider) for rider in chip["riders"]]:
        lines.append(f"Riding on it: {listing(side_name(each) for each in riders if each)}.")
    if chip["under"]:
        under = (content.card(*each).name if each else "a hidden minion" for each in chip["under"])
        lines.append(f"Under it: {listing(under)}.")
    lines += _card_lines(card, (content.talents[each] for each in face["talents"]))
    lines += _promotion(content, card)[:1]
    shown = hand_panel.chip_face(table, chip) or faces.chip_face(card, chip["seat"])
    return _pictured(Tip(card.name, lines, preview=use_lines(table, chip["id"])), card, shown)


def rolled_lines(table: CloudspireModel, seat: int) -> list[TipLine]:
    """The results of a seat's dice that are still at work."""
    own, content = table.view["seats"][seat], table.content
    said = [
        drill_text(content.card(each["card"]).name, each["gain"], each["amount"])
        for each in own["drills"]
    ]
    if own["held"]:
        said.append(f"once this wave: {content.abilities[own['held']].text or 'nothing'}")
    if own["portal"]:
        said.append(f"its portal reaches {own['portal']} beyond the Fanatic Tower")
    return [TipLine(sentence(each), pieces.die(None)) for each in said]


def mark_tip(table: CloudspireModel, name: str) -> Tip | None:
    """For a fortress or a seat that can be named as the mark."""
    moves = table.moves_at(name)
    if not moves or moves[0].kind != "mark":
        return None
    seats, mark = table.view["seats"], moves[0].args[0]
    own, road, source = seats[mark], table.road_at(name), int(table.shown(mark, "source"))
    lines = [
        TipLine(f"{count_of(len(road), 'step')} by the shortest road", pieces.MOVE),
        TipLine(f"Health {own['gate']} of {own['gate_max']}", pieces.GATE),
        TipLine(count_of(own["spires"], "spire"), pieces.SPIRE),
        TipLine(f"{source} Source, for whoever fells it" * bool(source), pieces.SOURCE),
    ]
    gate, *way = map(table.field.land.rect, (table.known.board.gates[mark], *road))
    title = f"March on the {table.content.factions[own['faction']].name} gate"
    return Tip(title, lines, beside=gate.unionall(way).inflate(60, 30))


def _gate_tip(table: CloudspireModel, gate: ChipView) -> Tip:
    own, content = table.view["seats"][gate["id"]], table.content
    left = int(table.shown(gate["id"], "gate"))
    health = f"Health {left} of {own['gate_max']}" if left else "It has fallen."
    lines: Lines = [
        TipLine(health, pieces.HEALTH),
        "It strikes back at every unit that attacks it.",
        *use_lines(table, gate["id"]),
    ]
    for number, chip in enumerate(own["stack"][:8], start=1):
        if card := chips.card_of(content, chip):
            more = f", over {len(chip['under'])} more" if chip["under"] else ""
            lines.append(
                TipLine(f"{number}. {card.name}{more}", faces.picture_of(card, gate["id"]))
            )
    title = f"The {content.factions[own['faction']].name} gate"
    return Tip(title, lines, Building(chips.frame_of(content, gate), gate["id"], "court"), _PICTURE)


@TIPS.on("hex")
def _hex_tip(table: CloudspireModel, name: str, place: str) -> Tip | None:
    cell = target_names.hex_of(place)
    field, (kind, subject) = table.field, table.intent
    chip, is_open = field.chip_at(cell), table.is_open(name)
    card = chip and chips.card_of(table.content, chip)
    reach: tuple[Hex, ...] = ()
    if kind == "earthscape" or (table.chosen and table.choices(MENU)):
        return None
    if is_open and name in table.attacks():
        tip = _attack_tip(table, name)
    elif is_open and kind == "site":
        reach = previews.planned_reach(table.known, str(table.item), cell)
        roads = count_of(
            sum(at in table.known.board.paths for at in reach), "path hex", "path hexes"
        )
        covered = len({at for road in table.roads_to_me for at in road[1:]}.intersection(reach))
        said = f"It reaches {roads}, {covered or 'none'} on a rival's shortest road to you."
        tip = Tip(f"Build {table.content.card(str(table.item)).name} here", [said])
    elif walk := table.walk_at(name):
        steps = count_of(len(walk.path) - 1, "hex", "hexes")
        title = f"Move {steps}" if len(walk.path) > 1 else "It stays where it is"
        if walk.glide:
            title = "Glide here"
        elif card and len(walk.path) > 1 and not walk.displaced and card.type != "gate":
            title = f"Land on {card.name}" if walk.path[-1] == cell else title
        tip = Tip(title, walk_lines(table, walk))
    elif not table.stage.lingering:
        return None
    elif chip is not None:
        tip = chip_tip(table, chip)
    else:
        tip = _ground_tip(table, cell)
    # The tip keeps clear of the other hexes on offer.
    lit = [target_names.hex_in(each) for each in table.selection.open] if is_open else []
    rects = [field.land.rect(each) for each in (*lit, *reach, subject) if each and is_open]
    around = field.land.rect(cell).inflate(30, 60).unionall(rects)
    return tip._replace(beside=around if around.w < 480 else field.land.rect(cell).inflate(150, 60))


def _ground_tip(table: CloudspireModel, cell: Hex) -> Tip:
    view = table.view
    for seat, fortress in enumerate(view["fortresses"]):
        faction = table.content.factions[view["seats"][seat]["faction"]].name
        if list(cell) in fortress["wells"]:
            return Tip("A fortress well", [f"Only the {faction} may build a spire here."])
        if list(cell) in fortress["body"]:
            return Tip(
                f"The {faction} fortress", ["Click it to see its advancements and barracks."]
            )
    ground = next((each for each in view["hexes"] if as_hex(each["hex"]) == cell), None)
    if ground is None:
        return Tip("Open sky")
    kind = ground["terrain"]
    who = (
        "Every unit may enter."
        if kind == "path"
        else "Only for units with this sign or a harder one."
    )
    lines: Lines = [TipLine(who, pieces.terrain(kind))]
    lines += [f"From easy to hard: {', '.join(TERRAINS)}."] * (kind != "path")
    if ground["well"]:
        lines.append(TipLine("A spire can be built on its well.", pieces.SPIRE))
    seats = [n for n, seat in enumerate(view["seats"]) if ground["group"] in seat["influence"]]
    lines.append(f"Influence: {listing(table.names[seat] for seat in seats) or 'nobody'}.")
    return Tip(kind.capitalize() + (", with a well" if ground["well"] else ""), lines)
