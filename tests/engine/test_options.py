from dataclasses import replace

import pytest

from tests.support.toy import SPEC, new_toy


def test_lists_may_be_given_as_lists_or_joined_by_commas():
    options = SPEC.prepare(2, {"colours": "red, blue", "set": ["green", "red"]}).options

    assert options == {"fancy": False, "colours": ("red", "blue"), "set": ("green", "red")}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"fancy": 1}, "fancy must be False or True"),
        ({"colours": ["red"]}, "exactly 2"),
        ({"colours": ["red", "red"]}, "all be different"),
        ({"colours": ["red", ["pink"]]}, "not ..pink"),
        ({"set": "b"}, "must be 'a' here"),
        ({"size": 3}, "no option 'size'"),
    ],
)
def test_a_wrong_option_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        SPEC.prepare(2, options)


def test_an_old_position_goes_through_each_later_migration():
    spec = replace(SPEC, migrations=(lambda d: d | {"turn": 1}, lambda d: d | {"reveals": 7}))
    data = new_toy().to_data()

    assert spec.migrate(data) == data | {"schema": 3, "turn": 1, "reveals": 7}
    assert spec.migrate(data | {"schema": 2}) == data | {"schema": 3, "reveals": 7}
