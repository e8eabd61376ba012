"""Where a menu of choices hides least of the map."""

from pygame import FRect

from game.games.cloudspire.table import target_names
from game.games.cloudspire.table.model import CloudspireModel
from game.ui.geometry import inset
from game.ui.table.layout import GAP

#: How far a way of a walk, and what it pushes, can lie from the walker.
_NEARBY = 2
_SIDES = (("midtop", "midbottom"), ("midleft", "midright"), ("midright", "midleft"))


def clear_place(table: CloudspireModel, usual: FRect) -> FRect:
    """Beside its anchor if that hides no fortress and nothing in question; else at an edge."""
    board, land = inset(table.layout.board, 2), table.field.land
    cells = table.hexes_in_question() + list(filter(None, map(target_names.hex_in, table.chosen)))
    if table.step_kind == "route":
        cells += [near for cell in cells for near in table.known.board.within(cell, _NEARBY)]
    cells += [cell for each in table.known.board.fortresses for cell in each.cells]
    spared = [inset(land.rect(cell), 4) for cell in cells]
    if subject := table.intent.subject:
        # Its figure stands taller than its hex.
        spared.append(table.field.above(subject).move(0, -28 * table.field.scale))
    spared.append(FRect(board.right - 28, board.y, 28, 92))
    edges = ("midbottom", "bottomright", "bottomleft", "midtop", "topleft", "midright", "midleft")
    places = [usual.move_to(**{edge: getattr(board, edge)}) for edge in edges]
    if anchor := table.stage.canvas.places.get(table.menu_anchor()):
        far = anchor.inflate(2 * GAP, 2 * GAP)
        around = [
            usual.move_to(**{own: getattr(ring, its)}).clamp(board)
            for ring in (far, far.inflate(110, 90), far.inflate(220, 180))
            for own, its in _SIDES
        ]
        return min([usual, *around, *places], key=lambda at: len(at.collidelistall(spared)))
    ground = [land.rect(cell) for cell in land.plots]
    return min(
        places, key=lambda at: (len(at.collidelistall(spared)), len(at.collidelistall(ground)))
    )
