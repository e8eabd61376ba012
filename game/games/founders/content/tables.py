"""Reads the tables and the map into `Content`, and refuses what the rules could not play."""

from collections.abc import Collection, Iterable, Mapping

from game.engine.effects import Ability, amount
from game.engine.grids import Cell, SquareGrid, orientations, to_corner
from game.engine.options import MapOption
from game.engine.spec import Options, Sources
from game.files.folders import shipped_tables
from game.files.map_bundle import shipped_bundle
from game.files.tables import Row, by_key, read_table
from game.files.text import BadFile
from game.games.founders.content.maps import fault_at, read_board
from game.games.founders.rules import city
from game.games.founders.rules.achievements import MEASURES
from game.games.founders.rules.components import (
    BRIDGE,
    CALL_CARD,
    CATEGORIES,
    COLOURS,
    DECKS,
    HOUSE,
    INCOME_CARD,
    MAT,
    ROAD,
    Achievement,
    Board,
    Building,
    Card,
    Content,
    Demand,
    Race,
    Resource,
    Shape,
)
from game.games.founders.rules.effects import WORDS
from game.games.founders.rules.points import NEUTRAL_TOLL
from game.games.founders.rules.position import BUILDINGS_TO_END

RACE_IDS = (
    "human",
    "vermling",
    "inox",
    "quatryl",
    "savvas",
    "orchid",
    "valrath",
    "harrower",
    "aesther",
)
SEAT_COUNTS = (1, 2, 3, 4)
BASIC_RESOURCES = 8
MOST_ROWS = 60
MOST_DEMANDS = 4
LONGEST_SHAPE = 4
_ORIGINS = ("P", "R", "D")
_RATINGS = ("easy", "medium", "hard", "very hard")
_STANDARD_CARDS = {**{card: card for card in CATEGORIES}, INCOME_CARD: "any", CALL_CARD: "vote"}
_SMALL_PIECES = (ROAD, HOUSE, BRIDGE)
# Words that ask no question, so there is none at which to skip them.
_NEVER_OPTIONAL = ("coins", "fleeting", "lasting", "points", "income")


MAPS = MapOption("map", lambda players, options: f"{options['map']}.tmx", ("sections",))


def read_sources(players: int, options: Options) -> Sources:
    return {**shipped_tables("founders"), **shipped_bundle("founders", MAPS.file(players, options))}


def check_map(name: str, sources: Sources) -> tuple[int, ...]:
    _content({**shipped_tables("founders"), **sources}, name)
    return SEAT_COUNTS


def load_content(sources: Sources) -> Content:
    maps = [name for name in sources if name.lower().endswith(".tmx")]
    if len(maps) != 1:
        raise BadFile("the city map", f"a game needs exactly one .tmx map, not {len(maps)}")
    return _content(sources, maps[0])


def _content(sources: Sources, map_name: str) -> Content:
    board = read_board(sources, map_name)
    shapes = _shapes(sources, board.grid)
    resource = _resources(sources, shapes)
    building = _buildings(sources, shapes, resource)
    race = _races(sources, resource)
    card = _cards(sources, resource)
    achievement = _achievements(sources)
    _check_sites(board, building.values())
    abilities = [
        *(each.worker for each in building.values()),
        *(worker for each in race.values() for worker in each.workers.values()),
        *(ability for each in card.values() for ability in (each.main, each.follow)),
    ]
    return Content(
        board=board,
        resources=tuple(resource.values()),
        buildings=tuple(building.values()),
        races=tuple(race.values()),
        cards=tuple(card.values()),
        achievements=tuple(achievement.values()),
        resource=resource,
        building=building,
        race=race,
        card=card,
        achievement=achievement,
        abilities={ability.id: ability for ability in abilities if ability.options},
        shapes={
            **dict.fromkeys(_SMALL_PIECES, _shape("M1", ((0, 0),), board.grid, "P")),
            **{each.id: each.shape for each in resource.values()},
            **{each.id: each.shape for each in building.values()},
        },
        basics=tuple(each for each in resource.values() if each.tier == 1),
        advanced=tuple(each for each in resource.values() if each.tier > 1),
    )


def _rows(sources: Sources, file: str, columns: str, taken: Collection[str] = ()) -> dict[str, Row]:
    rows = by_key(read_table(sources, file, f"id {columns} origin"))
    if len(rows) > MOST_ROWS:
        raise BadFile(file, f"this table may have at most {MOST_ROWS} rows")
    for key, row in rows.items():
        if key in taken:
            raise row.error("id", f"{key!r} already names something else")
    return rows


def _require_rows(file: str, rows: Collection[str], needed: Iterable[str]) -> None:
    for key in needed:
        if key not in rows:
            raise BadFile(file, f"the row with the id {key!r} is missing")


def _effect(row: Row, column: str, name: str, on_card: bool = False) -> Ability:
    ability = row.ability(column, WORDS, f"{row.key()}.{name}")
    if not ability.options:
        raise row.error(column, "an effect is needed here")
    for said in ability.instructions:
        if said.optional and said.word.name in _NEVER_OPTIONAL:
            raise row.error(column, f"{said.word.name} cannot be marked with ?")
        if on_card and said.word.name == "retrieve":
            raise row.error(column, "only a worker may retrieve, or a hand might never run down")
    return ability


def _shape(key: str, cells: tuple[Cell, ...], grid: SquareGrid, origin: str) -> Shape:
    layouts = orientations(cells)
    offsets = tuple(tuple(grid.index(x, y) for x, y in layout) for layout in layouts)
    return Shape(key, cells, layouts, offsets, tuple(map(grid.mask, layouts)), origin)


def _drawn_cells(text: str) -> tuple[Cell, ...]:
    lines = text.split("/")
    cells = [(x, y) for y, line in enumerate(lines) for x, mark in enumerate(line) if mark == "#"]
    if not cells or set(text) - set("#./") or max(len(lines), *map(len, lines)) > LONGEST_SHAPE:
        raise ValueError(f"a shape is up to {LONGEST_SHAPE} rows of # and . split by /")
    grid = SquareGrid(LONGEST_SHAPE, LONGEST_SHAPE)
    if grid.flood(grid.mask(cells[:1]), grid.mask(cells)) != grid.mask(cells):
        raise ValueError("a shape must be one piece")
    return to_corner(cells)


def _shapes(sources: Sources, grid: SquareGrid) -> dict[str, Shape]:
    return {
        key.upper(): _shape(
            key.upper(), row.read("rows", _drawn_cells), grid, row.choice("origin", _ORIGINS)
        )
        for key, row in _rows(sources, "shapes.csv", "rows").items()
    }


def most_paid_out(resource: Resource, resources: Mapping[str, Resource]) -> int:
    """What a tile may have to pay for its needs, out of the points that it earns."""
    needs = [each for each in resources.values() if each.index in resource.needs]
    return sum(max(need.use_value, NEUTRAL_TOLL if need.tier == 1 else 0) for need in needs)


def _resources(sources: Sources, shapes: Mapping[str, Shape]) -> dict[str, Resource]:
    columns = "name tier needs use_value build_cost shape tiles forbidden_with"
    rows = _rows(sources, "resources.csv", columns, taken=(*_SMALL_PIECES, "any"))
    index = {key: place for place, key in enumerate(rows)}
    tiers = {key: row.number("tier", 1, 3) for key, row in rows.items()}
    resources = {}
    for key, row in rows.items():
        tier, needs = tiers[key], row.choices("needs", rows)
        if bool(needs) != (tier > 1) or len(set(needs)) != len(needs) or len(needs) > 3:
            raise row.error("needs", "an advanced resource has 1 to 3 needs, and a basic one none")
        if any(tiers[need] >= tier for need in needs):
            raise row.error("needs", "each need must be of a lower tier")
        forbidden = row.choices("forbidden_with", rows)
        for other in forbidden:
            mutual = key in rows[other].choices("forbidden_with", rows)
            if not mutual or other == key or tier > 1 or len(forbidden) > 2:
                cause = "a basic resource may forbid two others, which must forbid it too"
                raise row.error("forbidden_with", cause)
        shape = shapes[row.choice("shape", shapes)]
        if tier == 1 and len(shape.cells) > 1:
            raise row.error("shape", "a stall takes one cell")
        resources[key] = Resource(
            index=index[key],
            id=key,
            name=row.name(),
            tier=tier,
            needs=tuple(index[need] for need in needs),
            use_value=row.number("use_value", 1, 99, empty=0 if tier == 3 else None),
            build_cost=row.number("build_cost", 0, 99, empty=0 if tier == 1 else None),
            shape=shape,
            tiles=row.number("tiles", 1, 3),
            forbidden_with=tuple(index[other] for other in forbidden),
            picture=row.text("picture"),
            origin=row.choice("origin", _ORIGINS),
        )
    if list(tiers.values()).count(1) != BASIC_RESOURCES or 2 not in tiers.values():
        cause = f"there must be exactly {BASIC_RESOURCES} resources of tier 1, and some of tier 2"
        raise BadFile("resources.csv", cause)
    for key, resource in resources.items():
        due = most_paid_out(resource, resources)
        if resource.tier == 2 and resource.use_value < due:
            raise rows[key].error(
                "use_value", f"it must cover the {due} points that needs can cost"
            )
    return resources


def _demands(row: Row, resources: Mapping[str, Resource]) -> tuple[Demand, ...]:
    def read(text: str) -> tuple[Demand, ...]:
        demands = []
        for word in text.lower().split():
            name, colon, points = word.partition(":")
            if not colon or name not in resources:
                raise ValueError(f"{word[:50]!r} is not a known resource, a colon and points")
            due = most_paid_out(resources[name], resources)
            if amount(points) < due:
                raise ValueError(f"{name} must earn the {due} points that its needs can cost")
            demands.append(Demand(resources[name].index, amount(points)))
        if not 1 <= len({demand.resource for demand in demands}) == len(demands) <= MOST_DEMANDS:
            raise ValueError(f"a building demands 1 to {MOST_DEMANDS} different resources")
        return tuple(demands)

    return row.read("demands", read)


def _buildings(
    sources: Sources, shapes: Mapping[str, Shape], resources: Mapping[str, Resource]
) -> dict[str, Building]:
    columns = "name type shape terrain site demands worker"
    rows = _rows(sources, "prestige.csv", columns, taken=(*_SMALL_PIECES, MAT, *resources))
    if len(rows) < BUILDINGS_TO_END:
        raise BadFile("prestige.csv", f"a game needs at least {BUILDINGS_TO_END} buildings")
    return {
        key: Building(
            index=index,
            id=key,
            name=row.name(),
            type=row.name("type").lower(),
            shape=shapes[row.choice("shape", shapes)],
            terrain=row.choice("terrain", COLOURS),
            site=row.choice("site", ("", "W", "N", "F")),
            demands=_demands(row, resources),
            worker=_effect(row, "worker", "worker"),
            picture=row.text("picture"),
            origin=row.choice("origin", _ORIGINS),
        )
        for index, (key, row) in enumerate(rows.items())
    }


def _check_sites(board: Board, buildings: Iterable[Building]) -> None:
    for building in buildings:
        for site in city.sites_for(board.sites, building):
            if to_corner(board.grid.cells(site.mask)) not in building.shape.layouts:
                cause = f"this site does not have the shape of the {building.name}"
                raise fault_at(board.file, board.grid, site.mask, cause)


def _races(sources: Sources, resources: Mapping[str, Resource]) -> dict[str, Race]:
    rows = _rows(sources, "races.csv", "name resource worker_a worker_b solo_rating")
    _require_rows("races.csv", rows, RACE_IDS)
    left = [*(key for key, resource in resources.items() if resource.tier == 1), "any"]
    allowed, races = tuple(left), {}
    for index, (key, row) in enumerate(rows.items()):
        resource = row.choice("resource", allowed)
        if resource not in left:
            raise row.error("resource", f"another race already has {resource!r}")
        left.remove(resource)
        races[key] = Race(
            index=index,
            id=key,
            name=row.name(),
            resource=None if resource == "any" else resources[resource].index,
            workers={side: _effect(row, f"worker_{side}", f"mat_{side}") for side in "ab"},
            solo_rating=row.choice("solo_rating", _RATINGS),
            picture=row.text("picture"),
            origin=row.choice("origin", _ORIGINS),
        )
    return races


def _cards(sources: Sources, resources: Mapping[str, Resource]) -> dict[str, Card]:
    standard = _rows(sources, "action_cards.csv", "name category main follow")
    _require_rows("action_cards.csv", standard, _STANDARD_CARDS)
    advisers = _rows(sources, "advisers.csv", "name tier requires points category main", standard)
    nothing = Ability("", ())
    cards = {}
    for index, (key, row) in enumerate((standard | advisers).items()):
        adviser = key in advisers
        categories = CATEGORIES if adviser else [_STANDARD_CARDS[row.choice("id", _STANDARD_CARDS)]]
        cards[key] = Card(
            index=index,
            id=key,
            name=row.name(),
            tier=row.number("tier", 1, 3) if adviser else 0,
            requires=resources[row.choice("requires", resources)].index if adviser else None,
            points=row.number("points", 0, 99) if adviser else 0,
            category=row.choice("category", categories),
            main=nothing if key == CALL_CARD else _effect(row, "main", "main", on_card=True),
            follow=_effect(row, "follow", "follow", on_card=True) if key in CATEGORIES else nothing,
            picture=row.text("picture"),
            origin=row.choice("origin", _ORIGINS),
        )
    return cards


def _achievements(sources: Sources) -> dict[str, Achievement]:
    rows = _rows(sources, "achievements.csv", "name deck measure target points")
    achievements = {
        key: Achievement(
            index=index,
            id=key,
            name=row.name(),
            deck=row.choice("deck", DECKS),
            measure=row.choice("measure", MEASURES),
            target=row.number("target", 1),
            points=row.number("points", 0, 99),
            origin=row.choice("origin", _ORIGINS),
        )
        for index, (key, row) in enumerate(rows.items())
    }
    for deck in DECKS:
        if all(card.deck != deck for card in achievements.values()):
            raise BadFile("achievements.csv", f"the {deck} deck has no card")
    return achievements
