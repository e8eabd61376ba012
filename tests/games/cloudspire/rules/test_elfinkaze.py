import pytest

from game.games.cloudspire.rules.chips import leave_play
from game.games.cloudspire.rules.elfinkaze import launches
from tests.games.cloudspire.staging import BEHIND, DOORSTEP, WELL, A, B, C, Game


def flock():
    game = Game("heirs", "brawnen")
    host = game.put("humminger", A)
    return game, host, game.ride(host)


@pytest.mark.rule("CC-23")
def test_a_roost_in_the_stack_takes_elfinkaze_as_the_onslaught_begins_and_carries_them():
    game = Game("heirs")
    (host,) = game.stack("humminger")
    game.phase("onslaught").play("perch elfinkaze other")
    (rider,) = game.state.riders_of(host)
    assert game.move(host, (-4, 0)).asks is None
    game.next_turn()
    assert game.move(host, (-2, 0))[rider.id].hex == (-2, 0)


@pytest.mark.rule("CC-23")
def test_a_rider_outlives_its_roost_on_the_same_hex():
    game, host, rider = flock()
    archer = game.unit(B, 1, 9, 9, talents="air_defense")
    loose = game.strike(archer, host)[rider]
    assert (loose.hex, loose.health, loose.status) == (A, 1, "up")
    assert game.strike(archer, rider).source == [0, 4]


@pytest.mark.rule("CC-23")
def test_riders_go_home_with_their_hero():
    game = Game("heirs")
    jaelana = game.put("jaelana", (-4, -1))
    game.ride(jaelana)
    assert game.move(jaelana, (-5, -1)).seats[0].barracks.count("elfinkaze") == 3


@pytest.mark.rule("CC-24")
@pytest.mark.parametrize(("end", "lives"), [(A, True), (C, False)])
def test_it_may_attack_like_a_hero_and_must_then_find_a_roost_or_be_spent(end, lives):
    game, _, rider = flock()
    game.unit(BEHIND, 1), game.unit((1, -2), 1, 3, 0)
    game.march().play("launch basic 0 -1", ("hex", B), "pass")
    assert {"unit 1 -1", "unit 0 -1"} == game.step("attack").moves
    assert game.play(("unit", A), ("target", BEHIND)).moves == {"unit 1 -1", "pass"}
    game.next_turn()
    assert (rider in game.move(rider, end).state.chips) == lives


@pytest.mark.rule("CC-24")
def test_it_may_be_spent_on_its_roost_which_is_not_hurt():
    game, host, rider = flock()
    foe = game.unit(B, 1)
    game.march().play("launch basic 0 -1", "stay").use("glidebomb")
    assert game.health(rider, host, foe) == [0, 3, 1]


@pytest.mark.rule("CC-25")
def test_an_eager_joust_keeps_to_the_path():
    game = Game("heirs")
    joust = game.put("joust", A, side="promoted")
    assert game.strike(joust, game.put("thoraxx", WELL))[joust].hex == A


@pytest.mark.rule("CC-13")
def test_a_minion_may_displace_a_friendly_flier_but_need_not():
    game = Game("heirs")
    joust, talon = game.put("joust", B), game.put("royal_talon", C)
    assert "stay" in game.walk(joust).moves
    assert game.play("hex 3 -2")[talon].hex == B


def at_rider(kind, game, rider):
    return f"{kind}_rider {rider} {game[rider].hex[0]} {game[rider].hex[1]}"


@pytest.mark.rule("CC-23")
def test_only_the_top_of_a_group_in_the_stack_takes_elfinkaze():
    game = Game("heirs")
    first, top, under = game.stack("joust", "humminger", "humminger")
    game.set(under, status="covered")
    game.seats[0].stack = ((first,), (top, under))
    game.phase("onslaught").play("perch elfinkaze basic")
    assert [chip.host for chip in game.state.chips.values() if chip.card.roams] == [top]
    assert game.asks != "elfin"


@pytest.mark.rule("CC-30")
def test_a_rider_in_the_stack_neither_fights_nor_flies():
    game = Game("heirs", "brawnen")
    game.stack("joust")
    rider = game.ride(*game.stack("humminger"))
    archer = game.unit((-4, -1), 1, talents="air_defense")
    assert game.aim(archer) == {(-5, -1)}
    assert at_rider("target", game, rider) not in game.moves
    assert not game.step("attack").moves
    assert not launches(game.state, 0)


@pytest.mark.rule("CC-30")
def test_rider_and_roost_each_attack_and_only_the_rider_may_decline():
    game, host, rider = flock()
    foe = game.unit(B, 1, 9, 0)
    assert game.step("attack").moves == {"unit 0 -1", at_rider("unit", game, rider)}
    assert game.play(("unit", A)).moves == {"pass", at_rider("unit", game, rider)}
    assert game.play(at_rider("unit", game, rider)).health(foe, host, rider) == [6, 3, 1]
    assert "with a riding Elfinkaze" in game.seen("Struck")[-1].describe(game.state.content)


@pytest.mark.rule("CC-30")
def test_retaliation_hits_the_rider_that_attacked():
    game, host, rider = flock()
    foe = game.unit(B, 1)
    assert game.strike(rider, foe).health(foe, host, rider) == [2, 3, 0]
    assert game.source == [0, 2]


@pytest.mark.rule("CC-30")
@pytest.mark.parametrize(("talents", "can"), [("", False), ("air_defense", True), ("flying", True)])
def test_it_takes_air_defense_or_flying_to_attack_a_rider(talents, can):
    game, _, rider = flock()
    assert game.aim(game.unit(B, 1, talents=talents)) == {A}
    assert (at_rider("target", game, rider) in game.moves) == can


@pytest.mark.rule("CC-30")
@pytest.mark.parametrize(("health", "left"), [(1, [3, 3, 0]), (2, [2, 3, 1])])
def test_an_attacked_rider_alone_takes_the_blow_and_answers(health, left):
    game, host, rider = flock()
    game.set(rider, health=health)
    game.aim(foe := game.unit(B, 1, talents="air_defense"))
    assert game.play(at_rider("target", game, rider)).health(foe, host, rider) == left


@pytest.mark.rule("CC-30")
def test_a_spire_with_air_defense_fires_at_the_rider_of_a_spire():
    game = Game("heirs", "brawnen")
    rider = game.ride(game.put("regal_lookout", WELL))
    game.put("dispatch_platform", B, 1, upgrades="A")
    assert game.step("fire", 1).health(rider) == [1]
    game.put("dispatch_platform", A, 1, upgrades="A", given=(("air_defense", "wave"),))
    game.roll(1)
    assert game.step("fire", 1).health(rider) == [0]


@pytest.mark.rule("CC-30")
def test_a_gate_strikes_a_rider_that_held_back():
    game = Game("heirs", "brawnen")
    rider = game.ride(host := game.put("humminger", DOORSTEP))
    assert game.step("gates_strike").health(host, rider) == [2, 0]


@pytest.mark.rule("CC-30")
def test_a_rider_explores_from_a_spire():
    game = Game("heirs", "brawnen")
    game.ride(game.put("regal_lookout", WELL))
    game.hide("thoraxx", A)
    assert game.step("explore").hexes == {A}


@pytest.mark.rule("CC-30")
def test_a_flying_roost_is_no_group_and_keeps_flying():
    game = Game("heirs", "brawnen")
    game.ride(game.put("humminger", A, side="promoted"))
    assert not game.aim(game.unit(B, 1))


@pytest.mark.rule("CC-31")
def test_a_blast_hits_roost_and_riders_together():
    game, host, rider = flock()
    second = game.ride(host)
    game.set(host, health=2)
    bomb = game.put("elfinkaze", B)
    assert game.move(bomb, B).health(host, rider, second) == [0, 0, 0]
    assert A not in game.state.at


@pytest.mark.rule("CC-31")
@pytest.mark.parametrize(("aimed", "left"), [(B, 0), (A, 1)])
def test_splash_hits_riders_next_to_the_target_but_not_on_it(aimed, left):
    game, _, rider = flock()
    game.unit(B, 0, 9, 0)
    game.aim(game.unit((1, -2), 1, 9, talents="splash"))
    assert game.play(("target", aimed), "splash").health(rider) == [left]


@pytest.mark.rule("CC-31")
def test_an_effect_may_pick_the_rider_or_its_roost():
    game, host, rider = flock()
    game.move(game.hero(B, 1, talents="elfin1"), B).use("elfin1")
    assert game.moves == {"pick 0 -1", at_rider("pick", game, rider)}
    assert game.play(at_rider("pick", game, rider)).health(host, rider) == [3, 0]


@pytest.mark.rule("CC-31")
def test_a_rider_has_the_auras_of_its_seat():
    game, _, rider = flock()
    game.advance("master_training")
    assert "veteran" in game.talents(rider)


@pytest.mark.rule("CC-31")
def test_eager_does_not_displace_a_rider():
    game, host, rider = flock()
    game.aim(foe := game.unit(B, 1, talents="eager air_defense"))
    game.play(at_rider("target", game, rider))
    assert (game[host].hex, game[foe].hex, game.health(rider)) == (A, B, [0])


@pytest.mark.rule("CC-24")
@pytest.mark.parametrize(("active", "lives"), [(0, True), (1, False)])
def test_it_must_be_spent_only_if_it_began_the_turn_off_a_roost(active, lives):
    game, host, rider = flock()
    game.unit((-3, 0))
    game.state.stage, game.state.active = "movement", active
    leave_play(game.state, game[host], None, defeated=True)
    assert (rider in game.move(rider, B).state.chips) == lives


@pytest.mark.rule("CC-24")
def test_a_rider_does_not_keep_the_wave_going():
    game = Game("heirs")
    game.ride(game.put("regal_lookout", WELL))
    assert game.step("wave_test").state.phase == "wave_end"
    assert game.seats[0].barracks.count("elfinkaze") == 3
