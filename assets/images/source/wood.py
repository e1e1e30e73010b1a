"""Draw ../wood.webp, the board's quarter-sawn kaya surface.

Usage: pip install -r requirements.txt && python wood.py

The page stretches the picture to a square. The grain is vertical and changes slowly along its
length, so a few rows are enough and the bytes go to horizontal detail.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]

SEED = 15
WIDTH, HEIGHT = 1408, 64  # Multiples of WebP's 16-pixel block.
OVERSAMPLE = 3
QUALITY = 91
RINGS = 125
MEAN_COLOUR = np.array([226.0, 184.0, 111.0])
CONTRAST = 160


def noise(rng: np.random.Generator, x: Field, y: Field, across: int, along: int) -> Field:
    """Sample smooth noise that has `across` by `along` cells per unit square."""
    lattice = rng.standard_normal((along + 4, 2 * across + 4))
    u, v = (x + 0.5) * across, y * along + rng.random()
    columns, rows = u.astype(int), v.astype(int)
    total: Field = np.zeros_like(x)
    for j, row_weight in enumerate(spline_weights(v - rows)):
        for i, column_weight in enumerate(spline_weights(u - columns)):
            total += row_weight * column_weight * lattice[rows + j, columns + i]
    return (total - float(total.mean())) / float(total.std())


def spline_weights(t: Field) -> list[Field]:
    """Return the four cubic B-spline weights at fraction `t` of a cell."""
    s = 1 - t
    return [s**3 / 6, 2 / 3 - t**2 + t**3 / 2, 2 / 3 - s**2 + s**3 / 2, t**3 / 6]


def latewood(rng: np.random.Generator, x: Field) -> Field:
    """Return growth rings that darken through each year and end sharply."""
    count = 2 * RINGS
    good_years = np.convolve(rng.standard_normal(count), np.hanning(15), "same")
    widths = np.exp(0.33 * good_years / good_years.std() + 0.27 * rng.standard_normal(count))
    edges = 2 * np.cumsum(widths) / widths.sum() - 0.5
    age = np.interp(x, edges, np.arange(count))
    year, season = age.astype(int), age % 1
    strength = rng.uniform(0.45, 1.25, count)
    rings: Field = strength[year] * season**2.6 * np.clip((1 - season) / 0.12, 0, 1)
    return rings


def draw() -> Image.Image:
    """Return the surface as an RGB picture."""
    rng = np.random.default_rng(SEED)
    x, y = np.meshgrid(np.linspace(0, 1, WIDTH * OVERSAMPLE), np.linspace(0, 1, HEIGHT))
    # Every layer follows the same wandering fibres.
    x = (
        x
        + 0.0032 * noise(rng, x, y, 3, 2)
        + 0.0009 * noise(rng, x, y, 12, 4)
        + 0.0003 * noise(rng, x, y, 45, 9)
    )
    density = (
        0.150 * latewood(rng, x) * (1 + 0.22 * noise(rng, x, y, 50, 5))
        + 0.013 * noise(rng, x, y, 7, 1)
        + 0.011 * noise(rng, x, y, 40, 2)
        + 0.005 * noise(rng, x, y, 200, 4)
        + 0.010 * noise(rng, x, y, 800, 18)
    )
    density = density.reshape(HEIGHT, WIDTH, OVERSAMPLE).mean(axis=2)
    # Only luma varies: WebP's coarse chroma would stretch into pink and green blotches.
    shade = CONTRAST * (density - density.mean())
    colour = MEAN_COLOUR - shade[..., np.newaxis]
    return Image.fromarray(colour.round().clip(0, 255).astype(np.uint8))


if __name__ == "__main__":
    draw().save(Path(__file__).resolve().parent.parent / "wood.webp", quality=QUALITY, method=6)
