from pygame import Surface

from game.ui.fade import Fade


def test_the_old_scene_thins_out_and_leaves_nothing_on_a_frame_that_is_not_repainted():
    surface = Surface((4, 4))
    surface.fill("red")
    fade = Fade(surface)
    fade.begin()
    surface.fill("blue")
    reds = []
    while fade.advance(0.05):
        fade.lift()
        assert surface.get_at((0, 0))[:3] == (0, 0, 255)
        fade.lay()
        reds.append(surface.get_at((0, 0)).r)
    assert reds == sorted(set(reds), reverse=True) and reds[0] > 150 and reds[-1] == 0
