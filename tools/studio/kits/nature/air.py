"""Clouds, smoke and fire. `share` is of a cycle that loops."""

import math

from tools.studio.paints import Paint, glowing
from tools.studio.scene import chance
from tools.studio.shapes import around, ball, tube


def cloud(colour: str = "#ffffff") -> None:
    """1.5 wide."""
    paint = Paint(colour, glow=0.3, mottle=0)
    for x, radius in ((-0.52, 0.17), (-0.26, 0.27), (0.06, 0.35), (0.36, 0.24), (0.58, 0.15)):
        size = radius * chance.uniform(0.85, 1.15)
        ball(paint, (x, chance.uniform(-0.06, 0.06), 0.7 * size), (1.15 * size, size, 0.9 * size))
    ball(paint, (0, -0.08, 0.1), (0.68, 0.3, 0.13))


def smoke(share: float = 0, colour: str = "#e4e0dc", height: float = 0.8) -> None:
    paint = Paint(colour, glow=0.15, mottle=0)
    for n in range(6):
        age = (n + share) / 6
        radius = height * (0.05 + 0.17 * age) * min(1, 4 * (1.01 - age))
        x, z = height * (0.3 * age**2 + 0.04 * math.sin(9 * age)), height * age
        ball(paint, (x, 0, z), radius, sides=10)
        ball(paint, (x + 0.7 * radius * math.cos(14 * age), -0.02, z), 0.72 * radius, sides=8)


def fire(share: float = 0, colour: str = "#ff6a18", heart: str = "#ffd040") -> None:
    """0.45 tall. It lights little: add a `lamp` above it."""
    tongues = [(0.0, 0.02, 0.45, colour), (0, -0.065, 0.27, heart)]
    tongues += [(x, y, 0.29, colour) for x, y, _ in around(3, 0.075, -10, 200)]
    for n, (x, y, tall, hue) in enumerate(tongues):
        phase = math.tau * share + 2.4 * n
        height = tall * (1 + 0.16 * math.sin(phase))
        path = [
            (x * (1 + k / 9) + 0.006 * k * math.sin(phase - k), y, height * k / 5) for k in range(6)
        ]
        tube(glowing(hue, 1.1), path, [tall * each for each in (0.12, 0.22, 0.19, 0.11, 0.05, 0)])
    spark = 0.06 * math.sin(math.tau * share + 1), 0, 0.42 + 0.2 * share
    ball(glowing(heart), spark, 0.001 + 0.012 * math.sin(math.pi * share), sides=5)
