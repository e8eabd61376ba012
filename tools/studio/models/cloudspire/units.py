"""Every unit and landmark on the board, facing right: towards the camera, and away."""

from functools import partial

from tools.studio.cameras import Board
from tools.studio.kits.motion import Action
from tools.studio.models.cloudspire.figures.rigs import Unit
from tools.studio.models.cloudspire.figures.roster import peoples
from tools.studio.paints import seat
from tools.studio.scene import at, mark
from tools.studio.sheets import Clip, Sheet

_CAMERA = Board(squash=0.72, pixels=64)
#: Figures lean away from so high a camera, to show their faces and not their hats.
_LEAN = 16
_Moment = tuple[Action, float]
_REST: _Moment = "idle", 0
_STRUCK: _Moment = "hit", 0.22
_BLOW: _Moment = "attack", 0.5
#: Each clip's frames and their rate. A moment that recurs is stored once.
_CLIPS: dict[str, tuple[list[_Moment], float]] = {
    "idle": ([("idle", n / 4) for n in range(4)], 5),
    "walk": ([("walk", n / 6) for n in range(6)], 10),
    "attack": ([("attack", 0.14), ("attack", 0.35), _BLOW, _BLOW, ("attack", 0.82), _REST], 10),
    "hit": ([_STRUCK, ("hit", 0.6), _REST], 10),
    "defeat": ([_STRUCK, ("defeat", 0.42), ("defeat", 0.56), ("defeat", 1), ("defeat", 1)], 10),
}


def _frame(unit: Unit, away: bool, moment: _Moment) -> None:
    turn = (130 if away else unit.turn) if unit.moves else unit.turn
    with at(turn=(-_LEAN * unit.moves, 0, 0)), at(turn=turn, size=unit.size):
        # Players may make a roost of anything. Those with a saddle mark their own.
        mark("rider", (0, 0.1, 1))
        unit.figure(*moment)


def _sheet(name: str, unit: Unit) -> Sheet:
    clips = {
        clip + end: Clip(
            [partial(_frame, unit, away, each) for each in moments], fps, clip in ("idle", "walk")
        )
        for end, away in (("", False), ("_away", True))
        for clip, (moments, fps) in _CLIPS.items()
        if unit.moves or clip not in ("walk", "attack")
    }
    return Sheet(name, clips, _CAMERA, quality=72)


SHEETS = [_sheet(*each) for units in peoples(seat()).values() for each in units.items()]
