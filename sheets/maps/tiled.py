"""A map for Tiled: a .tmj, and the picture of its tile set."""

import io
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from PIL import Image, ImageColor, ImageDraw

from rustbelt_desktop.campaign.chunks import HIGHEST
from rustbelt_desktop.campaign.hex_map import HexMap, MapFeature
from rustbelt_desktop.maps.art.land import county_colour, rust_wash
from rustbelt_desktop.maps.art.marks import PAPER, WHITE, Shape
from rustbelt_desktop.maps.art.symbols import PARTY_BLUE, place_symbol, terrain_symbol
from rustbelt_desktop.maps.art.ways import RIVER_BLUE, eased
from rustbelt_desktop.maps.layers import Columns, read
from rustbelt_desktop.maps.legend import signs, terrain_by_code
from rustbelt_desktop.maps.rust import rust_at, rust_shown
from rustbelt_desktop.model.hex_grid import CORNERS, HEIGHT, Hex, Point, centre
from sheets.kit.map_options import MapOptions

TILES_ACROSS = 12
LARGEST_TILE = 256
SUPERSAMPLING = 3
PATH_LAYERS = {
    "river": ("Rivers", RIVER_BLUE),
    "rail": ("Railways", "#3b3430"),
    "road": ("Roads", "#8a7358"),
    "highway": ("Highways", "#f2b63c"),
}
Tile = tuple[str, int | str]
"""What it stands for, such as ("rust", 20)."""


def _properties(**values: str | int | bool) -> list[dict[str, Any]]:
    kinds = {str: "string", int: "int", bool: "bool"}
    return [
        {"name": name, "type": kinds[type(value)], "value": value}
        for name, value in values.items()
        if value != ""
    ]


def _tiles(hex_map: HexMap, options: MapOptions) -> Iterator[tuple[Tile, str, list[Shape]]]:
    for code, terrain in terrain_by_code().items():
        edge = "#9A9288" if options.grid else None
        ground = Shape([CORNERS], terrain.colour if options.colour else WHITE, edge, 0.03)
        yield (
            ("terrain", code),
            terrain.name,
            [ground, *terrain_symbol(code, options.colour).shapes],
        )
    for rust in range(1, HIGHEST + 1):
        colour, opacity = rust_wash().get(rust, (WHITE, 0))
        wash = Shape([CORNERS], colour if options.colour else "#555555", opacity=opacity)
        yield ("rust", rust), f"Rust {rust}", [wash]
    for county in hex_map.counties:
        tint = county_colour(county.code) if options.colour else "#555555"
        yield ("county", county.code), county.title, [Shape([CORNERS], tint, opacity=0.18)]
    yield ("unexplored", 1), "Unexplored", [Shape([CORNERS], PAPER, opacity=0.2)]
    for kind, sign in signs().items():
        shapes = [
            Shape(
                [[(x * 0.6, y * 0.6) for x, y in line] for line in shape.lines],
                shape.fill,
                shape.stroke,
                shape.width * 0.6,
            )
            for shape in place_symbol(kind, options.colour).shapes
        ]
        yield ("place", kind), sign.name, shapes


def _tile_picture(shapes: Iterable[Shape], wide: int, tall: int) -> Image.Image:
    size = wide * SUPERSAMPLING, tall * SUPERSAMPLING
    picture = Image.new("RGBA", size)
    draw = ImageDraw.Draw(picture)
    for shape in shapes:
        for line in shape.lines:
            points = [((x + 1) * size[0] / 2, (y / HEIGHT + 0.5) * size[1]) for x, y in line]
            if shape.fill:
                draw.polygon(points, (*ImageColor.getrgb(shape.fill), round(255 * shape.opacity)))
            if shape.stroke:
                points += points[:1] if shape.fill else []
                weight = max(1, round(shape.width * size[0] / 2))
                draw.line(points, shape.stroke, weight, "curve")
    return picture.reduce(SUPERSAMPLING)


def tiled_files(
    hex_map: HexMap,
    party: Hex | None,
    hex_pixels: int,
    options: MapOptions,
    picture_name: str,
    with_rust: bool = True,
) -> tuple[bytes, bytes]:
    """The .tmj, and the PNG that it names."""
    # Tiled halves these, and drifts if that leaves a fraction.
    tall = min(hex_pixels, LARGEST_TILE) // 2 * 2
    wide = round(tall / HEIGHT / 2) * 4
    tiles = list(_tiles(hex_map, options))
    gids = {tile: gid for gid, (tile, _, _) in enumerate(tiles, 1)}
    sheet = Image.new("RGBA", (wide * TILES_ACROSS, tall * -(-len(tiles) // TILES_ACROSS)))
    for index, (_, _, shapes) in enumerate(tiles):
        row, column = divmod(index, TILES_ACROSS)
        sheet.paste(_tile_picture(shapes, wide, tall), (column * wide, row * tall))

    def pixels(point: Point) -> dict[str, float]:
        return {"x": round(point[0] * wide / 2, 1), "y": round(point[1] * tall / HEIGHT, 1)}

    def tile_layer(name: str, kind: str, columns: Columns) -> dict[str, Any]:
        table = [gids.get((kind, value), 0) for value in range(256)]
        data = [table[value] for row in zip(*columns, strict=True) for value in row]
        size = {"width": hex_map.columns, "height": hex_map.rows}
        return {"name": name, "type": "tilelayer", "data": data, **size}

    def thing(feature: MapFeature, kind: str, **more: Any) -> dict[str, Any]:
        return {"name": feature.name, "type": kind, **pixels(centre(feature.at)), **more}

    paths = [
        thing(way, way.kind, x=0, y=0, polyline=list(map(pixels, eased(way.hexes))))
        for way in hex_map.ways
    ]
    places = [
        thing(
            place,
            place.kind,
            gid=gids["place", place.kind],
            width=wide,
            height=tall,
            properties=_properties(
                hex=hex_map.number(place.at),
                rust=rust_at(hex_map, place.at) if with_rust else "",
                description=place.description,
                secret=place.secret,
                secret_notes=place.secret_notes,
            ),
        )
        for place in hex_map.places
    ]
    if party:
        places.append(
            {"name": "The party", "type": "party", "point": True, **pixels(centre(party))}
        )
    lettering = {"pixelsize": tall // 3, "italic": True, "halign": "center", "valign": "center"}
    labels = [
        thing(label, "label", width=12 * wide, height=tall, text={"text": label.name, **lettering})
        | pixels((centre(label.at)[0] - 12, centre(label.at)[1] - HEIGHT / 2))
        for label in hex_map.labels
    ]
    objects = [*paths, *places, *labels]
    for number, each in enumerate(objects, 1):
        each.update(id=number, rotation=0, visible=True)

    def object_layer(name: str, things: list[dict[str, Any]], colour: str) -> dict[str, Any]:
        return {"name": name, "type": "objectgroup", "objects": things, "color": colour}

    layers = [
        ("terrain", tile_layer("Terrain", "terrain", read(hex_map, "terrain"))),
        ("rust", tile_layer("Rust", "rust", rust_shown(hex_map, hex_map.block))),
        ("counties", tile_layer("Counties", "county", read(hex_map, "county"))),
        ("explored", tile_layer("Unexplored", "unexplored", read(hex_map, "unexplored"))),
        *(
            ("paths", object_layer(name, [each for each in paths if each["type"] == kind], colour))
            for kind, (name, colour) in PATH_LAYERS.items()
        ),
        ("places", object_layer("Places", places, PARTY_BLUE)),
        ("labels", object_layer("Labels", labels, "#4a342a")),
    ]
    layers = [(key, layer) for key, layer in layers if with_rust or key != "rust"]
    for number, (key, layer) in enumerate(layers, 1):
        shown, locked = key not in hex_map.hidden, key in hex_map.locked
        layer.update(id=number, x=0, y=0, opacity=1, visible=shown, locked=locked)
    tile_size = {"tilewidth": wide, "tileheight": tall}
    tile_set = {
        "firstgid": 1,
        "name": "Rustbelt",
        "image": picture_name,
        "imagewidth": sheet.width,
        "imageheight": sheet.height,
        "columns": TILES_ACROSS,
        "tilecount": sheet.height // tall * TILES_ACROSS,
        "margin": 0,
        "spacing": 0,
        "objectalignment": "center",
        **tile_size,
        "tiles": [
            {"id": index, "type": kind, "properties": _properties(name=name, value=value)}
            for index, ((kind, value), name, _) in enumerate(tiles)
        ],
    }
    document = {
        "type": "map",
        "version": "1.8",
        "orientation": "hexagonal",
        "staggeraxis": "x",
        "staggerindex": "odd",
        "renderorder": "right-down",
        "infinite": False,
        "width": hex_map.columns,
        "height": hex_map.rows,
        "hexsidelength": wide // 2,
        **tile_size,
        "backgroundcolor": PAPER if options.colour else WHITE,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(objects) + 1,
        "properties": _properties(name=hex_map.title, scale=hex_map.scale, unit=hex_map.unit),
        "tilesets": [tile_set],
        "layers": [layer for _, layer in layers],
    }
    png = io.BytesIO()
    sheet.save(png, "PNG")
    return msgspec.json.encode(document) + b"\n", png.getvalue()
