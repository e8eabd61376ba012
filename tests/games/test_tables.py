"""The click test and the layout check, for every game."""

import random
from collections import Counter
from dataclasses import replace
from itertools import chain

import pygame
import pytest

from game.app.screens.final_count import FinalCount
from game.games import find_spec
from game.match.match import Match
from game.match.seats import make_seats
from tests.support.driver import STILL, Driver
from tests.support.games import GAMES, cases, profile, random_move, rare_positions, setups
from tests.support.shown import ANIMATED, Watch
from tests.support.typist import Typist

every_game = pytest.mark.parametrize("game", GAMES)
KEYS = [
    *(pygame.K_TAB, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_r, pygame.K_l, pygame.K_F1),
    *(pygame.K_z, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEDOWN),
]
LEAVING = {"quit", "leave", "rematch"}


def one_person(players):
    return [None, *["random"] * (players - 1)]


def fullest(game):
    spec = find_spec(game)
    players = spec.seat_counts[-1]
    return players, dict(spec.required_options.get(players, {}))


def click_through(driver, seed):
    """Plays a whole game with the pointer, and returns the kinds of move clicked."""
    rng = random.Random(seed)
    clicked = Counter()
    while driver.wait_for_turn():
        move = random_move(driver.match.state, rng)
        driver.play(move)
        clicked[move.kind] += 1
    assert isinstance(driver.stage.top, FinalCount)
    driver.frame()
    driver.click("sheet")
    driver.frame()
    driver.click("look")
    driver.frame()
    return clicked


def matches_along(game, players, options, seed):
    """Yields one match of people at each decision of a random game."""
    setup = find_spec(game).prepare(players, options)
    match = Match.start(setup, make_seats([None] * players, seed), seed)
    rng = random.Random(seed)
    while match.state.to_act() is not None:
        yield match
        match.play(random_move(match.state, rng))


def show_copy(driver, match):
    """Puts the seat to act, alone among bots, at the table of that position."""
    seat = match.state.to_act()
    levels = [None if each == seat else "normal" for each in range(match.state.players)]
    copy = Match(match.state, make_seats(levels, 0), match.seed)
    copy.log = list(match.log)
    driver.session.show_match(copy, None)


@every_game
def test_a_whole_game_is_played_with_the_pointer(game):
    players = next(count for count in find_spec(game).seat_counts if count > 1)
    driver = Driver.at_table(game, one_person(players), seed=1)

    assert click_through(driver, seed=1).total() > 15
    assert not driver.faults


@every_game
def test_every_kind_of_move_can_be_reached_with_the_pointer_and_with_the_keyboard(game):
    driver, typist, variety = Driver(), Typist(), setups(game)
    missing = set(profile(game).MOVE_KINDS)
    tried = set()
    staged = [Match(state, (), 0) for state in rare_positions(game)]
    for seed in range(60):
        along = matches_along(game, *variety[-1 - seed % len(variety)], seed)
        for match in chain(() if seed else staged, along):
            moves = match.state.legal_moves()
            for move in moves if len(moves) > 1 else ():
                if (occasion := (match.state.stack[-1].kind, move.kind)) not in tried:
                    tried.add(occasion)
                    for player in (driver, typist):
                        show_copy(player, match)
                        player.play(move)
                    missing.discard(move.kind)
        if not missing and seed >= len(variety) - 1:
            break

    assert not missing
    assert not driver.faults


@every_game
@pytest.mark.parametrize(
    ("size", "text_size"),
    [((1280, 720), "normal"), ((2560, 1440), "normal"), ((1280, 800), "largest")],
)
def test_no_text_is_clipped_or_overlapped_at_the_fullest_table(game, size, text_size):
    driver = Driver(size, replace(STILL, text_size=text_size))
    decisions = [len(m.state.legal_moves()) > 1 for m in matches_along(game, *fullest(game), 2)]
    real = [index for index, is_real in enumerate(decisions) if is_real]
    late = real[-len(real) // 12]
    rng = random.Random(2)
    for index, match in enumerate(matches_along(game, *fullest(game), 2)):
        if index in (*real[:: len(real) // 5], late, real[-1]):
            show_copy(driver, match)
            driver.frame()
        if index == late:
            look_at_everything(driver, rng, 25 if size[0] < 2000 else 6)

    assert not driver.faults


def look_at_everything(driver, rng, tips):
    """Makes every tip, draws some, and opens whatever each kind of target opens."""
    match, targets = driver.match, list(driver.stage.canvas.targets)
    with_tips = [each for each in targets if each.tip and each.tip()]
    for target in rng.sample(with_tips, min(tips, len(with_tips))):
        driver.post(pygame.MOUSEMOTION, pos=driver.stage.canvas.pixels(target.rect).center)
        driver.stage.update(0.6)
        driver.frame()
    position = match.state
    for target in {each.name.partition(":")[0]: each for each in targets if each.on_click}.values():
        match.state = position
        driver.session.show_match(match, None)
        driver.frame()
        driver.click_at(driver.stage.canvas.pixels(target.rect).center)
        driver.frame()
        for each in driver.stage.canvas.targets:
            assert each.tip is None or (tip := each.tip()) is None or tip.title


@every_game
def test_every_event_animates_and_moves_the_shown_figures_towards_the_true_ones(game):
    """The first move to cause each kind of event is drawn; the rest run unseen."""
    players = find_spec(game).default_players
    settings = replace(STILL, speed="normal", reduced_motion=False)
    driver = Driver.at_table(game, one_person(players), 3, settings=settings, audited=False)
    table, rng, seen, moved = driver.table, random.Random(3), set(), set()
    # Or a bot's move would run on from the one that is watched.
    table.replaying = True
    driver.frame()
    while driver.match.state.to_act() is not None:
        move, events = random_move(driver.match.state, rng), []
        driver.match.state.clone().apply(move, events)
        fresh = {type(event) for event in events} - seen
        seen |= fresh
        watch = Watch(table)
        table.play([move])
        while table.animating:
            table.update(0.3)
            if fresh:
                driver.stage.draw()
        moved |= watch.moved()

    assert len(seen) > 8
    assert moved == set(ANIMATED[game].split())


@every_game
def test_the_table_survives_random_clicks_keys_and_resizes(game):
    rough_handling(game, find_spec(game).default_players, {}, seed=4, actions=220)


def rough_handling(game, players, options, seed, actions):
    rng = random.Random(seed)
    levels = [None, None, *["random"] * players][:players]
    settings = replace(STILL, speed="fast", reduced_motion=False)
    driver = Driver.at_table(game, levels, seed, options, settings=settings, audited=False)
    most_moves = 0
    for _ in range(actions):
        driver.session.update(rng.choice([0.02, 0.3, 5]))
        driver.stage.draw()
        canvas, roll = driver.stage.canvas, rng.random()
        live = [each for each in canvas.targets if each.live and each.on_click]
        aim = rng.choice(live) if live and rng.random() < 0.75 else None
        width, height = canvas.surface.get_size()
        anywhere = rng.randrange(width), rng.randrange(height)
        point = canvas.pixels(aim.rect).center if aim else anywhere
        driver.post(pygame.MOUSEMOTION, pos=point)
        if (under := driver.stage.pointed_at()) and under.name in LEAVING:
            driver.key(pygame.K_ESCAPE)
        elif roll < 0.6:
            driver.click_at(point, rng.choice([1, 1, 1, 1, 1, 3]))
        elif roll < 0.68:
            driver.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
            driver.post(pygame.MOUSEMOTION, pos=anywhere)
            driver.stage.draw()
            driver.post(pygame.MOUSEBUTTONUP, pos=anywhere, button=1)
        elif roll < 0.73:
            driver.post(pygame.MOUSEWHEEL, y=rng.choice([-1, 1]))
        elif roll < 0.985:
            driver.key(rng.choice(KEYS), rng.choice([0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT]))
        else:
            driver.resize((rng.randrange(960, 1500), rng.randrange(540, 900)))
        if driver.stage.top is not driver.table and rng.random() < 0.5:
            driver.key(pygame.K_ESCAPE)
        most_moves = max(most_moves, len(driver.match.moves))

    driver.match.state.check()
    assert most_moves > 0


@pytest.mark.soak
@pytest.mark.parametrize(("game", "players", "options"), cases(setups))
def test_every_seat_count_is_played_with_the_pointer(game, players, options):
    driver = Driver.at_table(game, one_person(players), 5, options)

    assert click_through(driver, seed=5).total() > 10
    assert not driver.faults


@pytest.mark.soak
@every_game
def test_several_people_share_one_screen(game):
    driver = Driver.at_table(game, [None, None, "random"], 6)

    assert click_through(driver, seed=6).total() > 30
    assert not driver.faults


@pytest.mark.soak
@every_game
def test_the_table_survives_long_rough_handling(game):
    rough_handling(game, *fullest(game), seed=0, actions=500)
