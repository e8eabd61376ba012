"""Every card, building, resource, race, achievement and shape."""

from functools import partial

from game.engine.spec import Setup
from game.engine.wording import count_of, listing, sentence
from game.files.tables import Row, by_key, read_table
from game.games.founders.rules.achievements import MEASURES
from game.games.founders.rules.components import (
    CALL_CARD,
    Achievement,
    Building,
    Card,
    Content,
    Race,
    Resource,
)
from game.games.founders.table.art import faces, illustrations, pieces
from game.games.founders.table.art.pictures import picture_of
from game.ui import cards, theme, tokens
from game.ui.compendium import Category, Compendium, Entry, Lines, Picture
from game.ui.targets import Sprite, TipLine

#: The parts that the column `sourced` may name.
_PARTS = {
    "name": "the name",
    "category": "the kind of action",
    "site": "the site",
    "resource": "the resource",
    "solo_rating": "the solo rating",
    "shape": "the shape",
}
_WHEN_SCORED = {
    "immediate": "",
    "mid": "when the third building is completed",
    "end": "at the end of the game",
}


def make_compendium(setup: Setup) -> Compendium:
    content: Content = setup.content

    def rows(table: str) -> dict[str, Row]:
        return by_key(read_table(setup.sources, f"{table}.csv", "id origin"))

    advisers, prestige, races = rows("advisers"), rows("prestige"), rows("races")
    resources, side = rows("resources"), setup.options["mat_side"]

    def tiles(kind: tuple[Resource, ...]) -> list[Entry]:
        return [_resource(content, each, resources[each.id]) for each in kind]

    standard = [_card(content, card, None) for card in content.cards if not card.tier]
    hired = [_card(content, card, advisers[card.id]) for card in content.cards if card.tier]
    categories = [
        Category("Action cards", "FG-17", standard),
        Category("Advisers", "FG-21", hired),
        Category("Stalls", "FG-23", tiles(content.basics), True),
        Category("Advanced tiles", "FG-28", tiles(content.advanced), True),
        Category(
            "Prestige buildings",
            "FG-37",
            [_building(content, each, prestige[each.id]) for each in content.buildings],
        ),
        Category("Races", "FG-11", [_race(content, r, side, races[r.id]) for r in content.races]),
        Category("Achievements", "FG-48", [_achievement(each) for each in content.achievements]),
        Category("Shapes", "FG-8", [_shape(content, row) for row in rows("shapes").values()], True),
    ]
    return Compendium(categories, illustrations.for_rulebook(setup))


def _published_parts(row: Row | None) -> str:
    words = row.text("sourced").partition(";")[0].split() if row else []
    demands = ["some demands"] * any(":" in word for word in words)
    outline = ["the outline"] * any(word.endswith("outline") for word in words)
    return listing([*(_PARTS[word] for word in words if word in _PARTS), *demands, *outline])


def _card(content: Content, card: Card, row: Row | None) -> Entry:
    lines: Lines
    if card.id == CALL_CARD:
        lines = [
            "Take a coin, an influence or a road for each other card left in hand, then take all "
            "cards and workers back.",
            "The others collect income, and a prestige building is voted onto the map.",
        ]
    else:
        led = content.card.get(card.category)
        follow = led.follow.text if led else "take the follow action of any card"
        lines = [sentence(card.main.text), sentence(f"Rivals may follow: {follow}")]
    if card.requires is not None:
        needed = content.resources[card.requires]
        gives = f"Hiring gives {count_of(card.points, 'point')} and 1 lasting influence."
        lines += [
            TipLine(f"To hire, own {needed.name.lower()} or buy access.", _token(needed)),
            TipLine(gives, tokens.star),
        ]
    picture = Picture(faces.action_card(content, card.id), illustrations.CARD)
    theirs = _published_parts(row)
    return Entry(f"card/{card.id}", card.name, picture, lines, card.origin, theirs=theirs)


def _token(resource: Resource) -> Sprite:
    return pieces.resource_token(resource.id)


def _resource(content: Content, resource: Resource, row: Row) -> Entry:
    needs = [content.resources[index] for index in resource.needs]
    made = [each.name.lower() for each in content.resources if resource.index in each.needs]
    wanting = [b.name for b in content.buildings if any(d[0] == resource.index for d in b.demands)]
    banned = listing((content.resources[n].name.lower() for n in resource.forbidden_with), "or")
    earns = f"Earns {count_of(resource.use_value, 'point')} when used for {listing(made, 'or')}."
    price = f"Tier {resource.tier}. It costs {count_of(resource.build_cost, 'coin')}."
    lines: Lines = [
        TipLine(price, tokens.coin) if needs else "A basic resource, imported as a stall.",
        *(TipLine(f"Needs {need.name.lower()}.", _token(need)) for need in needs),
        TipLine(earns if made else "", tokens.star),
        f"Wanted by: {listing(wanting)}." if wanting else "",
        f"In the draft, its controller may not also take {banned}." if banned else "",
        f"There are {count_of(resource.tiles, 'tile')}.",
    ]
    return Entry(
        f"resource/{resource.id}",
        resource.name,
        illustrations.tile(content, resource.id, 0),
        lines,
        resource.origin,
        large=illustrations.pictured(
            picture_of(resource), illustrations.tile(content, resource.id, 0)
        ),
        ours="what it cannot be drafted with" * ("forbidden_with is D" in row.text("sourced")),
        theirs=_published_parts(row),
    )


def _building(content: Content, building: Building, row: Row) -> Entry:
    wanted = [(content.resources[index], points) for index, points in building.demands]
    lines: Lines = [
        *(
            TipLine(f"Wants {each.name.lower()}, for {count_of(points, 'point')}.", _token(each))
            for each, points in wanted
        ),
        TipLine(sentence(f"Worker: {building.worker.text}"), pieces.WORKER),
        faces.placing_words(building),
    ]
    card = faces.building_card(building, illustrations.demands(content, building.id))

    on_map = illustrations.tile(content, building.id, None)
    return Entry(
        f"building/{building.id}",
        building.name,
        Picture(card, illustrations.PROPOSAL),
        lines,
        building.origin,
        theirs=_published_parts(row),
        large=illustrations.pictured(picture_of(building), on_map),
    )


def _race(content: Content, race: Race, side: str, row: Row) -> Entry:
    lines: Lines = ["Controls any one resource that nobody else has."]
    if race.resource is not None:
        resource = content.resources[race.resource]
        lines = [TipLine(f"Controls {resource.name.lower()}.", _token(resource))]
    for each, ability in race.workers.items():
        lines.append(
            TipLine(sentence(f"Side {each.upper()} worker: {ability.text}"), pieces.WORKER)
        )
    lines.append(f"Solo: {race.solo_rating}.")
    picture = Picture(faces.race_card(content, race.id, side, False), (144, 200))
    theirs = _published_parts(row)
    return Entry(f"race/{race.id}", race.name, picture, lines, race.origin, theirs=theirs)


def _achievement(card: Achievement) -> Entry:
    counted, points = MEASURES[card.measure].text, count_of(card.points, "point")
    when, target = _WHEN_SCORED[card.deck], f"{counted.capitalize()}: {card.target}"
    lines: Lines = [f"{points} for the first to reach the target. {target}."]
    if when:
        lines = [f"{points} for the most {counted}, {when}.", f"Alone, reach the target. {target}."]
    palette = pieces.card_palette("vote" if when else "trade")
    face = cards.Card(card.name, "laurels-trophy", palette, f"Most {counted}" if when else target)
    return Entry(f"achievement/{card.id}", card.name, Picture(face, (112, 140)), lines, card.origin)


def _shape(content: Content, row: Row) -> Entry:
    drawn = enumerate(row.text("rows").split("/"))
    cells = [(x, y) for y, line in drawn for x, mark in enumerate(line.strip()) if mark == "#"]
    shaped = (piece for piece, shape in content.shapes.items() if shape.id.lower() == row.key())
    users = listing(map(content.piece_name, shaped))
    lines = [
        "It may be turned and mirrored.",
        f"The shape of: {users}." if users else "No piece has this shape.",
    ]
    draw = partial(faces.draw_plan, cells=cells, colour=theme.PAPER_SHADE)
    picture, origin = Picture(draw, (46, 34)), row.text("origin").upper()
    return Entry(f"shape/{row.key()}", count_of(len(cells), "cell"), picture, lines, origin)
