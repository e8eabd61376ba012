import copy
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from game.bots import make_bot
from game.bots.learned.inputs import Inputs, identity
from game.bots.learned.network import Network
from game.bots.learned.tactics import LearnedTactics, Level, Style
from game.games import find_spec
from tests.support.toy import SPEC
from tools.training import gate, train
from tools.training.courses import COURSES, Course
from tools.training.learner import Learner, Pace, Sample, chances_of
from tools.training.selfplay import School


class Learning(LearnedTactics):
    reasons = {"points": "scores"}  # noqa: RUF012
    levels = {"normal": Level(1, 0.0), "hard": Level(3, 99.0, playouts=48, prior=0.0)}  # noqa: RUF012
    styles = (Style("timid", "Timid", "Never invests.", {"move/use safe": 99.0}),)
    unit, win_bonus = 5.0, 0.0

    def __init__(self):
        super().__init__()
        self.position_inputs, self.option_inputs = Inputs(), Inputs()
        self.network = Learner.untaught(self.inputs)

    def position(self, state, seat):
        lead = state.points[seat] - state.points[1 - seat]
        return self.position_inputs.pack("points", [f"{state.turn} {seat}", ("lead", lead / 5)])

    def options(self, state):
        moves = state.legal_moves()
        return [(m,) for m in moves], [self.option_inputs.pack("move", [str(m)]) for m in moves]


@pytest.fixture(scope="module")
def taught():
    spec = replace(SPEC, tactics=Learning())
    school, learner = School(spec, Course([(2, {})], 40, 0.8)), spec.tactics.network
    for number in range(25):
        games = school.self_play(learner, range(20 * number, 20 * number + 20))
        train.study(learner, school.judged(learner, games, 0.8), Pace(0.004, 0.01), number)
    return spec


def first_turn(spec, bot):
    state, moves = spec.start_usual(2, 0), []
    while state.turn == 0:
        moves.append(bot.choose(state))
        state.apply(moves[-1])
    return list(map(str, moves))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_self_play_finds_that_a_cost_now_pays_later(taught, level):
    assert first_turn(taught, make_bot(level)) == ["use invest", "bet 2"]


def test_a_style_leans_to_its_own_moves(taught):
    assert first_turn(taught, make_bot("normal", style="timid")) == ["use safe"]


def test_a_network_is_read_by_name_and_ignores_an_input_that_it_never_met(taught, tmp_path):
    taught.tactics.network.save(tmp_path / "toy.npz")
    other, state = Learning(), taught.start_usual(2, 0)
    other.option_inputs.pack("move", ["bet 0", "met first"])
    other.network = Network.load(tmp_path / "toy.npz", other.inputs)
    position = other.position(state, 0)
    stranger = other.position_inputs.pack("points", ["new"])

    values = other.network.see([position, position + stranger], [0.0, 0.0]).values

    assert values[0] == values[1]
    assert [rating for rating, _ in other.rated(state)] == pytest.approx(
        [rating for rating, _ in taught.tactics.rated(state)], abs=0.1
    )


def test_the_gradients_are_the_slopes_of_the_loss():
    tactics, dice = Learning(), np.random.default_rng(1)
    learner, pace = tactics.network, Pace(0.0, 0.3)

    def some(inputs):
        return inputs.pack("any", [(f"{n}", dice.normal()) for n in range(5)])

    samples = [
        Sample(some(tactics.position_inputs), 0.25, [some(tactics.option_inputs) for _ in range(3)])
        for _ in range(6)
    ]
    for sample in samples:
        sample.target, sample.advantage = dice.normal(size=2)
    learner.meet_new_inputs()
    learner.weights = {name: each.astype(float) for name, each in learner.weights.items()}

    def judged():
        seen = learner.see([each.position for each in samples], [0.25] * 6)
        return seen, chances_of(learner.rate(seen, [each.options for each in samples]), samples)

    for sample, chance in zip(samples, judged()[1][::3], strict=True):
        sample.chance = chance

    def loss():
        seen, chances = judged()
        gain = chances[::3] @ [each.advantage / each.chance for each in samples]
        errors = seen.values - [each.target for each in samples]
        return (2 * errors @ errors - gain - 0.3 * np.log(chances).sum() / 3) / 6

    for name, gradient in learner.gradients(samples, pace)[0].items():
        step = dice.normal(0, 1e-7, gradient.shape)
        if name == "position":
            step[:, -2:] = 0
        before = loss()
        learner.weights[name] += step

        assert loss() - before == pytest.approx((gradient * step).sum(), rel=0.01)


def test_ids_are_hidden_for_a_while_and_then_known_again():
    tactics = Learning()
    learner, card = tactics.network, tactics.option_inputs.number(identity("altar", "vp(2)"))
    learner.meet_new_inputs()
    learner.weights["option"][card] = 1

    with learner.without_identities():
        assert not learner.weights["option"][card].any()

    assert learner.weights["option"][card].all()
    assert identity("altar", "vp(2)") != identity("altar", "vp(3)")


def test_edited_tables_differ_only_in_the_figures_that_the_course_names():
    school = School(find_spec("armada"), COURSES["armada"])

    usual, edited = (each.deal(0).content.cards for each in (school, school.edited(1)))

    assert {card.effect.vp - usual[key].effect.vp for key, card in edited.items()} > {-1, 0, 1}
    assert all(card.cost == usual[key].cost for key, card in edited.items())


def test_training_goes_on_where_it_stopped(tmp_path, monkeypatch):
    monkeypatch.setitem(COURSES, "armada", COURSES["armada"]._replace(games=1))
    command = ["armada", str(tmp_path / "armada.npz"), "--rounds", "3"]

    stopped = CliRunner().invoke(train.main, [*command, "--minutes", "0"])
    resumed = CliRunner().invoke(train.main, command)

    assert stopped.stdout.startswith("1 of 3 rounds")
    assert resumed.stdout.startswith("3 of 3 rounds")


def test_the_gate_refuses_a_network_that_is_no_better():
    path = find_spec("armada").tactics.path
    before = path.read_bytes()

    result = CliRunner().invoke(gate.main, ["armada", str(path), "--deals", "2"])

    assert "gained +0.00 ± 0.00 points" in result.output
    assert result.exit_code == 1
    assert path.read_bytes() == before


def test_the_gates_match_tells_a_taught_network_from_an_untaught_one(taught):
    untaught = copy.copy(taught.tactics)
    untaught.network = Learner.untaught(untaught.inputs)
    school = School(taught, Course([(2, {})], 1, 0.8))

    assert np.mean([*gate.gains(school, taught.tactics, untaught, range(40))]) > 2
