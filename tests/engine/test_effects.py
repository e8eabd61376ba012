import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.errors import BadContent, BrokenState
from game.engine.moves import Move
from tests.support.toy import SPEC, WORDS, new_toy


def use(state, ability):
    state.apply(Move("use", (ability,)))


def test_an_effect_reads_in_any_case_and_spacing_and_says_what_it_does():
    ability = WORDS.compile("x", " PAY( 2 ) ; points | bet? ")

    assert ability.text == "pay 2, then gain 1; or you may bet"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("fly(1)", "no effect word 'fly'"),
        ("pay", "takes 1 argument"),
        ("pay(1,2)", "takes 1 argument"),
        ("pay(-1)", "not a whole number"),
        ("pay(1);", "not of the form"),
        ("bet;" * 300, "at most 1000 characters"),
    ],
)
def test_a_wrong_effect_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadContent, match=cause):
        WORDS.compile("x", text)


@given(st.lists(st.sampled_from(["pay", "bet", "(", ")", ";", "|", ",", "?", "1", "²", " "])))
def test_any_text_compiles_or_is_refused(parts):
    with contextlib.suppress(BadContent):
        assert WORDS.compile("x", "".join(parts)).id == "x"


def test_an_only_option_is_taken_without_asking():
    state = new_toy()

    use(state, "either")

    assert (state.points, state.to_act()) == ([2, 1], 1)


def test_an_effect_resumes_from_a_save_made_in_its_middle():
    state = new_toy(long="bet;points(10)")
    use(state, "long")

    restored = SPEC.restore(state.to_data(), state.setup.sources)
    restored.apply(Move("bet", (2,)))

    assert restored.points == [16, 1]


def test_a_trigger_waits_until_the_option_that_raised_it_is_over():
    state = new_toy(ring="echo;points(8)")

    use(state, "ring")

    assert list(map(str, state.legal_moves())) == ["option 0", "option 1", "decline"]
    state.apply(Move("decline"))
    assert (state.points, state.to_act()) == ([9, 1], 1)


def test_steps_that_never_ask_are_stopped():
    state = new_toy()
    state.push("for ever", 0)

    with pytest.raises(BrokenState, match="loop"):
        state.settle()
