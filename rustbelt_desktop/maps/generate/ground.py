"""The lie of the land, before anybody settles it."""

import math
from itertools import accumulate
from random import Random

from rustbelt_desktop.maps.generate.recipe import Recipe
from rustbelt_desktop.maps.legend import terrains
from rustbelt_desktop.model.hex_grid import HEIGHT, PITCH, Hex, HexBlock, disc

HIGH_GROUND = 84
"""Above this percentile of height there are hills."""


def _noise(columns: int, rows: int, feature: float, rng: Random) -> bytes:
    """Smooth, with hills about `feature` hexes wide. Each hex has its percentile, 0 to 99."""
    from PIL import Image

    def octave(size: float) -> Image.Image:
        coarse = (int(rows / size) + 3, int(columns * PITCH / HEIGHT / size) + 3)
        dots = Image.frombytes("L", coarse, rng.randbytes(coarse[0] * coarse[1]))
        return dots.resize((rows, columns), Image.Resampling.BICUBIC)

    field = Image.blend(Image.blend(octave(feature), octave(feature / 2.3), 0.35), octave(1.4), 0.1)
    below = accumulate(field.histogram()[:-1], initial=0)
    return field.tobytes().translate(bytes(min(99, n * 100 // (columns * rows)) for n in below))


class Ground:
    """Each field has a value for every hex, found by `cell`."""

    def __init__(self, recipe: Recipe, rng: Random) -> None:
        self.recipe, self.area = recipe, recipe.columns * recipe.rows
        self.block = HexBlock(range(recipe.columns), range(recipe.rows))
        feature = max(6, math.sqrt(self.area) / 7)
        self.height, self.damp, self.grime, self.grain = (
            _noise(recipe.columns, recipe.rows, size, rng)
            for size in (feature * 1.3, feature, feature * 0.6, feature * 0.45)
        )
        self.codes = {key: terrain.code for key, terrain in terrains().items()}
        self.terrain = bytearray(self.codes[self._wild(cell)] for cell in range(self.area))

    def cell(self, at: Hex) -> int:
        return at[0] * self.recipe.rows + at[1]

    def around(self, middle: Hex, radius: int) -> list[Hex]:
        return list(filter(self.block.has, disc(middle, radius)))

    def is_water(self, at: Hex) -> bool:
        return self.terrain[self.cell(at)] == self.codes["water"]

    def lay(self, at: Hex, terrain: str) -> None:
        self.terrain[self.cell(at)] = self.codes[terrain]

    def _wild(self, cell: int) -> str:
        recipe, height, damp, grain = (
            self.recipe,
            self.height[cell],
            self.damp[cell],
            self.grain[cell],
        )
        ruined = self.grime[cell] >= 100 - recipe.industry
        if height < recipe.water:
            return "water"
        if height < recipe.water * 1.8 and damp > 45:
            return "marsh"
        if height > HIGH_GROUND:
            return ("quarry" if grain > 50 else "slag") if ruined else "hills"
        if damp >= 100 - recipe.woods:
            return "dead_wood" if ruined else "forest"
        if ruined:
            return ("oil_field", "scrap_field", "scrap_field", "factory", "ruins")[grain // 20]
        return "ash_flats" if damp < 8 else "scrub" if damp < 48 else "grassland"
