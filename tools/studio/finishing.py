"""Turns a lit view into a picture: ink lines, sky, haze and bloom."""

import zlib

import numpy as np
from PIL import Image, ImageFilter

from tools.studio.cameras import Shot
from tools.studio.lights import Light
from tools.studio.scene import Floats
from tools.studio.shading import ACROSS, Layers
from tools.studio.textures import GAMMA, linear

#: A step in depth of this many pixels is inked, on its far side.
_INKED = 7
#: In distances of the subject: where the haze begins, and how far it takes to hide two thirds.
_HAZE = (1.25, 4.5)
#: Light above this is rolled off, so that white walls keep their shape.
_KNEE = 0.7


def cut_out(layers: Layers, shot: Shot, tinted: bool = False) -> Image.Image:
    """With `tinted`, only what takes a seat's colour."""
    cover = layers.tinted if tinted else layers.cover
    light, cover = _shrunk(_toned(layers.light * _ink(layers, shot)) * cover), _shrunk(cover)
    return _image(np.vstack([(light / np.maximum(cover, 0.01)) ** (1 / GAMMA), cover]))


def scenic(layers: Layers, shot: Shot, light: Light, seed: str) -> Image.Image:
    """Under a sky, whose clouds follow from `seed`."""
    beyond = np.maximum(layers.distance / shot.distance - _HAZE[0], 0)
    haze, horizon = 1 - np.exp(-beyond / _HAZE[1]), linear(*light.sky[-2:]).mean(axis=1)
    seen = _toned(layers.light * _ink(layers, shot)) * (1 - haze) + horizon[:, None, None] * haze
    cover = _shrunk(layers.cover)
    whole = _shrunk(seen * layers.cover) + _sky(light, cover, seed) * (1 - cover)
    sharp = _image(whole ** (1 / GAMMA))
    far = _image(np.clip(_shrunk(beyond * 0.9 * layers.cover), 0, 0.85))
    soft = Image.composite(sharp.filter(ImageFilter.GaussianBlur(1.1)), sharp, far)
    bloom = _image(_shrunk(layers.glow) * 0.5).filter(ImageFilter.GaussianBlur(cover.shape[1] / 45))
    return _image(1 - (1 - _array(soft) * _vignette(cover)) * (1 - _array(bloom)))


def _ink(layers: Layers, shot: Shot) -> Floats:
    depth = np.where(layers.cover > 0, layers.distance * shot.pixels, np.float32(np.nan))
    padded = np.pad(depth, ((0, 0), (1, 1), (1, 1)), "edge")
    # A slope's two neighbours cancel, so only true edges are left.
    down = 2 * depth - padded[:, 2:, 1:-1] - padded[:, :-2, 1:-1]
    across = 2 * depth - padded[:, 1:-1, 2:] - padded[:, 1:-1, :-2]
    return np.where(np.fmax(down, across) > _INKED, np.float32(0.35), np.float32(1))


def _toned(light: Floats) -> Floats:
    over = np.maximum(light - _KNEE, 0)
    return np.asarray(np.clip(light - over + (1 - _KNEE) * np.tanh(over / (1 - _KNEE)), 0, 1))


def _shrunk(values: Floats) -> Floats:
    parts = [values[:, y::ACROSS, x::ACROSS] for y in range(ACROSS) for x in range(ACROSS)]
    return np.asarray(np.mean(parts, axis=0))


def _sky(light: Light, cover: Floats, seed: str) -> Floats:
    """The horizon is the lowest row in which much sky shows."""
    _, height, width = cover.shape
    open_rows = np.flatnonzero(cover[0].mean(axis=1) < 0.9)
    down = np.minimum(np.arange(height) / open_rows.max(initial=height // 4), 1)
    stops = np.linspace(0, 1, len(light.sky))
    sky = np.array([np.interp(down, stops, each) for each in linear(*light.sky)])[:, :, None]
    sky, lots = sky.repeat(width, axis=2), np.random.RandomState(zlib.crc32(seed.encode()))
    if light.stars:
        sky += (lots.random((height, width)) > 0.997) * lots.random((height, width)) ** 2
    if light.clouds:
        billows = np.zeros((height, width))
        for across, share in ((4, 1), (9, 0.5), (21, 0.22), (45, 0.1)):
            coarse = lots.normal(size=(round(2.6 * across * height / width) + 1, across))
            field = Image.fromarray(coarse.astype(np.float32))
            billows += share * np.asarray(field.resize((width, height), Image.Resampling.BICUBIC))
        sky += (linear(light.clouds)[:, :, None] - sky) * np.clip(0.7 * billows - 0.25, 0, 0.8)
    return sky


def _vignette(cover: Floats) -> Floats:
    y, x = (np.linspace(-1, 1, each) ** 2 for each in cover.shape[1:])
    return np.asarray(1 - 0.045 * (y[:, None] + x) ** 2)


def _image(channels: Floats) -> Image.Image:
    levels = np.rint(np.clip(channels, 0, 1) * 255).astype(np.uint8)
    return Image.fromarray(levels[0] if len(levels) == 1 else np.stack(list(levels), axis=2))


def _array(image: Image.Image) -> Floats:
    return np.asarray(np.moveaxis(np.asarray(image, np.float32), 2, 0) / 255)
