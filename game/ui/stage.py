"""The scene manager: a stack of scenes, the fades between them, and the input that they share."""

import math

import pygame
from pygame import FRect, Rect, Surface

from game.match.settings import Settings
from game.ui import clipboard, keys, theme
from game.ui.canvas import CENTRE, Canvas
from game.ui.fade import Fade
from game.ui.geometry import Point, inset
from game.ui.room import Room, room_for
from game.ui.scene import Scene
from game.ui.sound import Sounds
from game.ui.targets import Target, leap_towards, nearest_towards, next_tab_stop, target_at
from game.ui.text_fields import CARET, InputMethod

_TEXT_SCALES = {"normal": 1.0, "large": 1.15, "largest": 1.3}
_NOTICE_SECONDS = 8.0
_TIP_DELAY_SECONDS = 0.25
_DRAG_UNITS = 8
_AMBIENT_FRAME_SECONDS = 1 / 15
_NOWHERE = (-1.0, -1.0)


class Stage:
    def __init__(self, surface: Surface, settings: Settings, audited: bool = False) -> None:
        self.settings = settings
        self.scenes: list[Scene] = []
        self.pointer: Point = _NOWHERE
        #: Pixels of the surface to one of the window's own, on a high-density screen.
        self.density = 1.0
        self.input_method = InputMethod()
        self.sounds = Sounds()
        self._audited = audited
        #: Some other window has the keyboard, and may cover this one.
        self._in_background = False
        #: Text that some systems send once more: a chord's letter, or a composition that we kept.
        self._echo = ""
        self._dirty = True
        #: Input has changed the scene since its targets were collected.
        self._stale = True
        self._focus = ""
        #: Enter has been pressed on the focus, and it has not moved since.
        self._focus_spent = False
        self._focus_follows = False
        #: Where the focus last lay on a map.
        self._map_focus: Point | None = None
        self._press: tuple[Point, Target | None] | None = None
        self._dragging = False
        #: The scene on which the last press of the button fell.
        self._pressed_on: Scene | None = None
        self._notice: tuple[str, float] | None = None
        self._hover_seconds = 0.0
        self._since_drawn = 0.0
        #: A menu and a table may differ in units, and each keeps its pictures.
        self._canvases: dict[Room, Canvas] = {}
        self.resize(surface)

    # ---- Scenes ----

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._change([*self.scenes, scene])

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self._change(self.scenes[:-1])

    def show(self, *scenes: Scene) -> None:
        """Replaces the whole stack."""
        self._change(list(scenes))

    def notify(self, text: str) -> None:
        """A message that stays for a few seconds, over whatever scene is showing."""
        self._notice = text, _NOTICE_SECONDS
        self._dirty = True

    def sound(self, name: str) -> None:
        self.sounds.play(name, self.settings.volume)

    def configure(self, settings: Settings) -> None:
        self.settings = settings
        self._dirty = self._stale = True
        if _TEXT_SCALES[settings.text_size] != self.canvas.text_scale:
            self.resize(self.canvas.surface)
        self._fit_room()

    def resize(self, surface: Surface) -> None:
        self._canvases = {}
        self.canvas = self._canvas_on(surface)
        self._fade = Fade(surface)
        self._dirty = self._stale = True

    def _canvas_on(self, surface: Surface) -> Canvas:
        ground = next((scene for scene in reversed(self.scenes) if not scene.overlay), None)
        room = Room.SNUG
        if ground is not None and ground.uses_room:
            room = room_for(surface.get_size(), self.density, self.settings)
        if room not in self._canvases:
            text_scale = _TEXT_SCALES[self.settings.text_size]
            self._canvases = {
                key: kept
                for key, kept in self._canvases.items()
                if key == Room.SNUG or room == Room.SNUG
            }
            self._canvases[room] = Canvas(surface, text_scale, self._audited, room)
        return self._canvases[room]

    def _fit_room(self) -> None:
        before, self.canvas = self.canvas, self._canvas_on(self.canvas.surface)
        if self.canvas is not before:
            self.canvas.painter.forget()
            change = before.scale / self.canvas.scale
            self.pointer = self.pointer[0] * change, self.pointer[1] * change

    def _change(self, scenes: list[Scene]) -> None:
        if self.scenes and not self.settings.reduced_motion and self.settings.speed != "instant":
            self._fade.begin()
        for scene in scenes:
            scene.stage = self
        self.scenes = scenes
        self._fit_room()
        self.input_method.interrupt()
        self._focus, self._press, self._dragging = "", None, False
        self._dirty = self._stale = True

    # ---- Frames ----

    def update(self, seconds: float) -> None:
        self._since_drawn += seconds
        if self.top.update(seconds):
            self._dirty = self._stale = True
        if not self.settings.reduced_motion:
            self.canvas.time += seconds
            moving = self.top.ambient and not self._in_background
            self._dirty |= moving and self._since_drawn >= _AMBIENT_FRAME_SECONDS
        self._dirty |= self._fade.advance(seconds)
        if self._notice is not None:
            left = self._notice[1] - seconds
            self._notice = (self._notice[0], left) if left > 0 else None
            self._dirty |= left <= 0
        self._dirty |= self._hover_seconds < _TIP_DELAY_SECONDS <= self._hover_seconds + seconds
        self._hover_seconds += seconds

    def draw_if_changed(self) -> bool:
        if not self._dirty:
            return False
        self.draw()
        return True

    def draw(self) -> None:
        self._dirty = self._stale = False
        self._since_drawn = 0.0
        self._fade.lift()
        with self.canvas.frame():
            self._draw_scenes(self.canvas)
        self._fade.lay()

    def _draw_scenes(self, canvas: Canvas) -> None:
        first = max(n for n, scene in enumerate(self.scenes) if n == 0 or not scene.overlay)
        hovered = canvas.hovered
        for scene in self.scenes[first:]:
            canvas.block()
            canvas.hovered = hovered if scene is self.top else ""
            if scene is not self.scenes[first]:
                canvas.veil()
            with canvas.layer():
                scene.draw(canvas)
        if self._focus_follows:
            self._focus_follows = False
            self._focus_on(next_tab_stop(canvas.targets, None, 1, self._map_focus))
        self._draw_pointer_aids()
        self._draw_notice()

    def _draw_pointer_aids(self) -> None:
        target = self._note_hover()
        if target is not None and self._focus:
            # Dark and light, so that it shows on paper and on wood.
            self.canvas.box(target.rect.inflate(11, 11), "", border=theme.INK, line=5.5, radius=10)
            self.canvas.box(target.rect.inflate(8, 8), "", border=theme.WHITE, line=2.5, radius=10)
        with self.canvas.layer():
            self.top.explain(self.canvas, target)

    def _draw_notice(self) -> None:
        if self._notice is None:
            return
        canvas, text = self.canvas, self._notice[0]
        width = min(760, canvas.text_width(text, 15) + 4)
        rect = FRect(0, 0, width + 36, canvas.text_height(text, width, 15) + 24)
        rect.midtop = canvas.rect.centerx, 56
        with canvas.layer():
            canvas.shadow(rect, reach=12)
            canvas.box(rect, theme.WOOD, border=theme.ACCENT, line=1.5)
            canvas.text(text, inset(rect, 18, 10), 15, theme.CREAM, align=CENTRE, elide=True)

    # ---- Input ----

    def find(self, name: str) -> Target | None:
        return next((each for each in reversed(self.canvas.targets) if each.name == name), None)

    def pointed_at(self) -> Target | None:
        """The target with the keyboard's focus, or else the one under the pointer."""
        if self._focus:
            return self.find(self._focus)
        return target_at(self.canvas.targets, self.pointer)

    def caret(self) -> Rect | None:
        """Where typing goes, in the window's own units."""
        if not self.top.takes_text:
            return None
        place, scale = self.canvas.places.get(CARET, FRect()), self.canvas.scale / self.density
        return Rect([int(each * scale) for each in place]).inflate(4, 4)

    def drop_focus(self) -> None:
        """The next Tab starts afresh, at what is asked for."""
        self._focus = ""

    def drop_spent_focus(self) -> None:
        """Or an Enter that was meant to hurry the others along would repeat the last move."""
        if self._focus_spent:
            self.drop_focus()

    def focus_next_question(self) -> None:
        """If the keyboard is in use, it goes to what the next frame asks for."""
        self._focus_follows = bool(self._focus)

    @property
    def lingering(self) -> bool:
        """The pointer has rested on its target."""
        return self._hover_seconds >= _TIP_DELAY_SECONDS

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._move_pointer(event.pos)
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = _NOWHERE
            self._note_hover()
        elif event.type == pygame.WINDOWEXPOSED:
            self.canvas.painter.forget()
            self._dirty = True
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._in_background = event.type == pygame.WINDOWFOCUSLOST
            self._keep_composed()
        elif event.type in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED):
            self.sounds.handle(event)
        elif event.type == pygame.KEYUP:
            self._echo = ""
        elif event.type == pygame.TEXTEDITING:
            self.input_method.composing = event.text if self.top.takes_text else ""
            self._echo = "" if event.text else self._echo
            self._dirty = True
        elif event.type in _ACTIONS:
            # Two clicks may arrive within one frame; the second must see what the first did.
            if self._stale:
                self.draw()
            self._act(event)
            self._dirty = True
            self._stale |= event.type != pygame.MOUSEBUTTONDOWN or event.button != 1

    def _act(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._keep_composed()
            self._move_pointer(event.pos)
            if event.button == pygame.BUTTON_LEFT:
                self._begin_press(repeated=getattr(event, "clicks", 1) == 2)
            elif event.button == pygame.BUTTON_RIGHT:
                self.top.on_right_click()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._move_pointer(event.pos)
            self._release()
        elif event.type == pygame.MOUSEWHEEL:
            self.top.on_wheel(event.y, self.pointer)
        elif event.type == pygame.TEXTINPUT:
            self.input_method.composing = ""
            if event.text.lower() != self._echo:
                self.top.on_text(event.text)
        elif event.type == pygame.KEYDOWN and not self.input_method.composing:
            self._key_down(event)

    def _keep_composed(self) -> None:
        if composed := self.input_method.interrupt():
            self.top.on_text(composed)
            self._echo = composed.lower()
            self._dirty = self._stale = True

    def _key_down(self, event: pygame.event.Event) -> None:
        key, modifiers = keys.key_of(event), event.mod
        self._echo = keys.chord_letter(event)
        if keys.is_paste(key, modifiers):
            if self.top.takes_text:
                self.top.on_paste(clipboard.paste())
        elif keys.is_known(key, modifiers) and not self.top.on_key(key, modifiers):
            self._key(key, modifiers)

    def _begin_press(self, repeated: bool) -> None:
        stray = repeated and self.top.wary and self._pressed_on is not self.top
        self._press = None if stray else (self.pointer, self.pointed_at())
        self._pressed_on, self._dragging = self.top, False

    def _move_pointer(self, position: Point) -> None:
        to_units = self.density / self.canvas.scale
        before, self.pointer = self.pointer, (position[0] * to_units, position[1] * to_units)
        self._dirty |= bool(self._focus)
        self._focus = ""
        if self._press is not None:
            start, origin = self._press
            if self._dragging or math.dist(start, self.pointer) > _DRAG_UNITS:
                step = self.pointer[0] - before[0], self.pointer[1] - before[1]
                if self.top.on_drag(origin, step):
                    self._dragging = self._dirty = self._stale = True
        self._note_hover()

    def _release(self) -> None:
        if self._press is None:
            return
        origin, target = self._press[1], self.pointed_at()
        dragged, self._press, self._dragging = self._dragging, None, False
        self._hover_seconds = -_TIP_DELAY_SECONDS
        if dragged:
            self.top.on_drop(origin, target)
        else:
            same = origin is not None and target is not None and origin.name == target.name
            self.top.on_click(target if same else None)

    def _key(self, key: int, modifiers: int) -> None:
        targets, current = self.canvas.targets, self.pointed_at()
        shifted = modifiers & pygame.KMOD_SHIFT
        if key == pygame.K_ESCAPE and not shifted:
            self.top.back()
        elif key in (*keys.ENTER, pygame.K_SPACE) and not shifted:
            self._focus_spent = True
            self.top.on_click(current)
        elif key in keys.ARROWS and current is not None:
            leap = leap_towards(targets, current, keys.ARROWS[key]) if shifted else None
            self._focus_on(leap or nearest_towards(targets, current, keys.ARROWS[key]))
        elif key == pygame.K_TAB or key in keys.ARROWS:
            done_with = self._focus_spent and current and not current.asked_for
            if not self._focus or (done_with and any(each.asked_for for each in targets)):
                current = None
            self._focus_on(next_tab_stop(targets, current, -1 if shifted else 1, self._map_focus))

    def _focus_on(self, target: Target | None) -> None:
        if target is not None:
            # Or Enter would click under a forgotten pointer, once the focus has gone.
            self._focus, self._focus_spent, self.pointer = target.name, False, _NOWHERE
            self._map_focus = target.rect.center if target.group else self._map_focus
            self.top.on_focus(target)
            self._note_hover()

    def _note_hover(self) -> Target | None:
        target = self.pointed_at()
        name = target.name if target else ""
        if name != self.canvas.hovered:
            self.canvas.hovered = name
            self._hover_seconds = 0.0
            self._dirty = True
        return target


_ACTIONS = (
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.TEXTINPUT,
    pygame.KEYDOWN,
)
