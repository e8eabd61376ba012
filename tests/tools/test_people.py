"""The people kit."""

from functools import partial
from typing import get_args

import pytest

from tools.studio.kits.motion import Action
from tools.studio.kits.people import Person, animated, looks, person
from tools.studio.kits.people.motions import Attack
from tools.studio.scene import modelled

OPTIONS = {
    field: get_args(getattr(looks, field.title()))
    for field in (
        "build",
        "jaw",
        "eyes",
        "brows",
        "nose",
        "ears",
        "mood",
        "hair",
        "beard",
        "hat",
        "garment",
    )
}
OPTIONS["right"] = get_args(looks.Weapon) + get_args(looks.Tool) + get_args(looks.Ware)
OPTIONS["extras"] = [(each,) for each in get_args(looks.Extra)]


def digest(who):
    return modelled(partial(person, who)).digest()


@pytest.mark.parametrize("field", OPTIONS)
def test_every_option_looks_different(field):
    people = {Person(), *(Person(**{field: each}) for each in OPTIONS[field])}
    assert len(set(map(digest, people))) == len(people)


@pytest.mark.parametrize("field", ["hat", "right"])
def test_an_unknown_name_is_refused(field):
    with pytest.raises(ValueError, match="called teapot"):
        digest(Person(**{field: "teapot"}))


@pytest.mark.parametrize("attack", get_args(Attack))
def test_every_action_moves(attack):
    figure = animated(Person(right="sword"), attack)
    for action in get_args(Action):
        frames = {modelled(partial(figure, action, each)).digest() for each in (0.2, 0.6, 1)}
        assert len(frames) == 3
