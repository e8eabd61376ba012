"""A diorama is one model for both a card's picture and the cut-out that stands in a village.

It is composed for a camera due south, on a plot 2.6 wide and 1.8 deep, and is about 1.6 tall.
Those at work stand large in front of their building, so that the trade reads when small.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from tools.studio.cameras import Board, View
from tools.studio.kits.nature import land
from tools.studio.kits.people import Person, Pose, person
from tools.studio.lights import DAY, Light
from tools.studio.scene import Model, Size, Turn, at, background, chance
from tools.studio.sheets import Sheet, still

#: The one camera of all that stands in a village.
VILLAGE = Board(squash=0.45, pixels=84)
_CARD = View((320, 240), fill=0.95)
Setting = Callable[[float], object]


class Diorama(NamedTuple):
    name: str
    model: Model
    ground: land.Ground
    setting: Setting
    light: Light
    pitch: float

    def picture(self) -> Sheet:
        return still(self.name, self._in_its_land, _CARD._replace(pitch=self.pitch), self.light)

    def cut_out(self) -> Sheet:
        return still(self.name, self._on_its_plot, VILLAGE)

    def _on_its_plot(self) -> None:
        self.model()
        plot(self.ground)

    def _in_its_land(self) -> None:
        with at(turn=_CARD.yaw):
            self.model()
            with background():
                prop(plot, 0, 0, z=0.004, ground=self.ground)
        self.setting(1.2)


class Deck:
    """Gathers the models that it decorates, under their own names (less a final underscore)."""

    def __init__(self, ground: land.Ground, setting: Setting) -> None:
        self.dioramas: list[Diorama] = []
        self._ground, self._setting = ground, setting

    def __call__(
        self,
        ground: land.Ground | None = None,
        setting: Setting | None = None,
        light: Light = DAY,
        pitch: float = 15,
    ) -> Callable[[Model], Model]:
        def add(model: Model) -> Model:
            own = ground or self._ground, setting or self._setting, light, pitch
            self.dioramas.append(Diorama(model.__name__.rstrip("_"), model, *own))
            return model

        return add


def plot(ground: land.Ground) -> None:
    with at(size=(1, 0.76, 0.6)):
        land.patch(ground, 1.3)


def prop(
    model: Callable[..., object],
    x: float,
    y: float,
    size: Size = 1,
    turn: Turn = 0,
    z: float = 0,
    **options: Any,
) -> None:
    with at(x, y, z, turn, size):
        model(**options)


#: A building is turned a little, so that two of its walls show.
build = partial(prop, turn=-20)


def actor(
    like: Person,
    pose: Pose,
    x: float,
    y: float,
    turn: float = 0,
    size: float = 1,
    z: float = 0,
    **look: Any,
) -> None:
    """Dressed as `like`, with a face by chance. A positive `turn` faces the picture's right."""
    face = like._replace(
        head_size=1.18,
        jaw=chance.choice(("round", "oval") if like.woman else ("round", "square", "heavy")),
        nose=chance.choice(("button", "round", "straight", "broad")),
        brows=chance.choice(("thin", "plain") if like.woman else ("plain", "thick", "bushy")),
    )
    with at(x, y, z, turn, size):
        person(face._replace(**look), pose)
