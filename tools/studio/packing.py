"""Renders a sheet's frames, and packs them into one picture with its entry in the index."""

import math
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.files.sheets import StoredClip, StoredSheet
from tools.studio.cameras import View
from tools.studio.finishing import cut_out, scenic
from tools.studio.scene import ORIGIN
from tools.studio.shading import shaded
from tools.studio.sheets import Sheet, Take, digest_of

#: Pixels between frames, and how far colour is spread into the clear ones.
_GAP = 2
_BLEED = 4


class _Rendered(NamedTuple):
    image: Image.Image
    tinted: Image.Image | None
    anchor: tuple[float, float]


def packed(sheet: Sheet, takes: Sequence[Take]) -> tuple[Image.Image, StoredSheet]:
    keys = [(take.mesh.digest(), take.shot) for take in takes]
    rendered = {
        key: _render(sheet, take) for key, take in dict(zip(keys, takes, strict=True)).items()
    }
    corners, (width, height) = _shelved([each.image.size for each in rendered.values()])
    below = height + _GAP if any(each.tinted for each in rendered.values()) else 0
    whole, boxes = Image.new("RGBA", (width, height + below)), {}
    for (key, frame), (x, y) in zip(rendered.items(), corners, strict=True):
        whole.paste(frame.image, (x, y))
        if frame.tinted:
            whole.paste(frame.tinted, (x, y + below))
        boxes[key] = x, y, *frame.image.size, *frame.anchor
    frames, clips = zip(keys, takes, strict=True), {}
    for name, clip in sheet.clips.items():
        own = list(islice(frames, len(clip.frames)))
        places = [boxes[key] for key, _ in own]
        clips[name] = StoredClip(places, float(clip.fps), clip.loops, _marks(own[0][1]))
    return _bled(whole), StoredSheet(
        digest_of(sheet, takes), float(takes[0].shot.pixels), clips, below
    )


def _render(sheet: Sheet, take: Take) -> _Rendered:
    mesh, shot = take
    layers, (x, y) = shaded(mesh, shot, sheet.light), shot.point(ORIGIN)
    if isinstance(sheet.camera, View) and sheet.camera.sky:
        return _Rendered(scenic(layers, shot, sheet.light, sheet.name), None, (x, y))
    image = cut_out(layers, shot)
    box = image.getbbox() or (0, 0, 1, 1)
    tinted = cut_out(layers, shot, tinted=True).crop(box) if layers.tinted.any() else None
    return _Rendered(image.crop(box), tinted, (round(x - box[0], 1), round(y - box[1], 1)))


def _marks(take: Take) -> dict[str, tuple[float, float]]:
    left, top = take.shot.point(ORIGIN)
    points = {name: take.shot.point(where) for name, where in take.mesh.marks.items()}
    return {name: (round(x - left, 1), round(y - top, 1)) for name, (x, y) in points.items()}


def _shelved(sizes: Sequence[tuple[int, int]]) -> tuple[list[tuple[int, int]], tuple[int, int]]:
    """Each one's corner, in rows of like height, and the size of the whole."""
    widest = max(1.1 * math.sqrt(sum(w * h for w, h in sizes)), *(w for w, _ in sizes))
    corners, x, y, right, bottom = {}, 0, 0, 0, 0
    for n, (width, height) in sorted(enumerate(sizes), key=lambda each: -each[1][1]):
        if x + width > widest:
            x, y = 0, bottom + _GAP
        corners[n] = x, y
        right, bottom, x = max(right, x + width), max(bottom, y + height), x + width + _GAP
    return [corners[n] for n in range(len(sizes))], (right, bottom)


def _bled(image: Image.Image) -> Image.Image:
    """Scaling mixes in the colour of clear pixels, so those near an edge are given the edge's."""
    pixels = np.array(image)
    if pixels[:, :, 3].all():
        return image.convert("RGB")
    known = pixels[:, :, 3] > 0
    pixels[~known, :3] = pixels[known, :3].mean(axis=0)
    for _ in range(_BLEED):
        for one, other in ((np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1])):
            for here, there in ((one, other), (other, one)):
                reached = known[there] & ~known[here]
                pixels[here][reached, :3] = pixels[there][reached, :3]
                known[here] |= reached
    return Image.fromarray(pixels)
