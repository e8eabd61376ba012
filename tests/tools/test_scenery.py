"""The kits of nature, props and ships."""

import inspect
from functools import partial

import numpy as np
import pytest

from tools.studio.kits import ships
from tools.studio.kits.nature import air, interior, land, plants, settings, trees, water
from tools.studio.kits.props import goods, home, learning, lighting, town, trades, vehicles, war
from tools.studio.scene import modelled

NATURE = air, land, plants, trees, water
PROPS = goods, home, learning, lighting, town, trades, vehicles, war


def models(*modules):
    return [
        pytest.param(model, id=name)
        for module in modules
        for name, model in inspect.getmembers(module, inspect.isfunction)
        if model.__module__ == module.__name__
        and not name.startswith("_")
        and all(
            each.default is not each.empty for each in inspect.signature(model).parameters.values()
        )
    ]


@pytest.mark.parametrize("model", models(*NATURE, *PROPS, ships))
def test_a_model_lies_about_the_origin_and_moves_if_it_takes_a_share(model):
    mesh = modelled(model)
    assert np.abs(mesh.points).max() < 2
    if "share" in inspect.signature(model).parameters:
        assert modelled(partial(model, share=0.3)).digest() != mesh.digest()


@pytest.mark.parametrize("setting", models(settings, interior))
def test_a_setting_varies_and_leaves_the_framing_to_the_subject(setting):
    def picture():
        goods.barrel()
        setting()

    one, other = modelled(picture, "one"), modelled(picture, "other")
    assert one.digest() != other.digest()
    assert np.array_equal(one.subject, modelled(goods.barrel).subject)
