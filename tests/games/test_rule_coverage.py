"""Rulebooks, rules and tests agree on their rule ids."""

import re
from pathlib import Path

import pytest

from game.files.folders import asset, data_root
from tests.support.games import GAMES, profile

RULE_ID = re.compile(r"\b[A-Z]{2}-\d+\b")


def text_of(folder):
    return "\n".join(path.read_text("utf-8") for path in sorted(folder.rglob("*.py")))


def marked(game, marker):
    tests = text_of(Path(__file__).parent / game)
    return " ".join(re.findall(rf"@pytest\.mark\.{marker}\(([^)]*)\)", tests))


def rulebook_ids(game):
    rulebook = asset(game, "rulebook.md").read_text("utf-8")
    return set(re.findall(r"\*\*([A-Z]{2}-\d+)\b", rulebook))


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_of_the_rulebook_has_a_test(game):
    assert len(rulebook_ids(game)) > 30
    assert set(RULE_ID.findall(marked(game, "rule"))) == rulebook_ids(game)


@pytest.mark.parametrize("game", GAMES)
def test_every_worked_example_has_a_test(game):
    played = set(map(int, re.findall(r"\d+", marked(game, "example"))))

    assert played == set(range(1, profile(game).EXAMPLES + 1))


@pytest.mark.parametrize("game", GAMES)
def test_the_code_cites_only_rules_of_the_rulebook(game):
    cited = set(RULE_ID.findall(text_of(data_root() / "game" / "games" / game)))

    assert cited
    assert cited <= rulebook_ids(game)
