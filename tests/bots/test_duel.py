import pytest
from click.testing import CliRunner

from tools.training import duel
from tools.training.revision import ROOT
from tools.training.served import with_known_columns

in_git = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="it needs the history")


def run(*args):
    return CliRunner().invoke(duel.main, ["armada", *map(str, args)])


def outcome(result):
    assert result.exit_code == 0, result.output
    return result.stdout.splitlines()[:2]


@in_git
def test_a_revision_plays_in_its_own_process_as_it_would_here():
    match = ["--level", "normal", "--their-level", "random", "--games", "3"]

    assert outcome(run("HEAD", *match)) == outcome(run(*match))
    assert outcome(run(*match))[0] == "Won 100% (44–100) of 3 games."


def test_a_match_played_in_pieces_is_the_same_match(tmp_path):
    match, results = ["--level", "easy", "--games"], ["--results", tmp_path / "match.jsonl"]

    run(*match, 2, *results)

    assert outcome(run(*match, 4, *results)) == outcome(run(*match, 4))
    assert "holds another match" in run(*match, 4, *results, "--players", 4).output


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["no-such-revision"], "git rev-parse"),
        (["--players", 2], "for 3 to 8 players"),
        (["--options", "[1"], "a JSON object"),
        (["--style", "zany"], "no bot style"),
    ],
)
def test_a_wrong_match_is_refused_with_its_cause(args, words):
    result = run(*args)

    assert result.exit_code and words in result.output


def test_a_revision_is_given_todays_figures_in_its_own_columns():
    table = with_known_columns("id,picture,cost\naltar,a,W\n", "id,cost\naltar,S\n")

    assert table.split() == ["id,cost", "altar,W"]
