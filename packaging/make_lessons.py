#!/usr/bin/env python3
"""Makes the lessons' pictures and trained models in resources/lessons/made. Usage: make_lessons.py ONNX-GRAFT"""

import json
import math
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

Picture = list[list[int]]
Step = dict[str, object]

TARGET = Path(__file__).resolve().parent.parent / "resources" / "lessons" / "made"
SIDE = 20
SHAPES = {
    "box": ["#######", "#.....#", "#.....#", "#.....#", "#.....#", "#.....#", "#######"],
    "cross": ["#.....#", ".#...#.", "..#.#..", "...#...", "..#.#..", ".#...#.", "#.....#"],
    "plus": ["...#...", "...#...", "...#...", "#######", "...#...", "...#...", "...#..."],
    "arrow": ["...#...", "..###..", ".#.#.#.", "#..#..#", "...#...", "...#...", "...#..."],
    "ladder": [".#...#.", ".#####.", ".#...#.", ".#####.", ".#...#.", ".#####.", ".#...#."],
}
KNOWN_CLASSES = ["box", "cross", "plus"]
NEW_CLASSES = ["arrow", "ladder"]


def write_png(path: Path, picture: Picture) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", len(picture[0]), len(picture), 8, 0, 0, 0, 0)
    rows = b"".join(b"\0" + bytes(row) for row in picture)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def draw(*marks: tuple[str, int, int, int]) -> Picture:
    """Each mark is a shape, its left and its top, and its brightness."""
    picture = [[0] * SIDE for _ in range(SIDE)]
    for shape, left, top, brightness in marks:
        for y, row in enumerate(SHAPES[shape]):
            for x, cell in enumerate(row):
                picture[top + y][left + x] = brightness if cell == "#" else 0
    return picture


def write_class_folders(folder: Path, classes: list[str], count: int, chance: random.Random) -> None:
    for shape in classes:
        for number in range(count):
            left, top = chance.randint(1, SIDE - 8), chance.randint(1, SIDE - 8)
            write_png(folder / shape / f"{number}.png", draw((shape, left, top, chance.randint(180, 255))))


def write_pairs(folder: Path, count: int, chance: random.Random) -> None:
    """Pictures of two shapes, filed under the brighter one. They teach the model to rule out the third."""
    for number in range(count):
        bright, dim = chance.sample(KNOWN_CLASSES, 2)
        first, second = chance.sample([chance.randint(1, 3), chance.randint(10, 12)], 2)
        marks = (bright, first, chance.randint(1, 12), 255), (dim, second, chance.randint(1, 12), chance.randint(180, 255))
        write_png(folder / bright / f"pair{number}.png", draw(*marks))


def untrained_classifier() -> str:
    def zeros(name: str, *dims: int) -> str:
        return f"float[{', '.join(map(str, dims))}] {name} = {{{', '.join(['0'] * math.prod(dims))}}}"

    weights = [zeros("K1", 6, 1, 3, 3), zeros("b1", 6), zeros("K2", 8, 6, 3, 3), zeros("b2", 8), zeros("W", 8, 3), zeros("b", 3)]
    return f"""<ir_version: 10, opset_import: ["" : 21], producer_name: "Graft", metadata_props: ["labels": "{KNOWN_CLASSES}"]>
shapes (float[N, 1, {SIDE}, {SIDE}] image) => (float[N, 3] logits) <{", ".join(weights)}>
{{
    sums1 = Conv <pads = [1, 1, 1, 1]> (image, K1, b1)
    strokes = Relu (sums1)
    smaller = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (strokes)
    sums2 = Conv <pads = [1, 1, 1, 1]> (smaller, K2, b2)
    parts = Relu (sums2)
    pooled = GlobalMaxPool (parts)
    features = Flatten (pooled)
    logits = Gemm (features, W, b)
}}"""


class Graft:
    def __init__(self, program: str, scratch: Path) -> None:
        self.program = program
        self.scratch = scratch

    def run(self, *arguments: object) -> None:
        subprocess.run([self.program, *map(str, arguments)], check=True)

    def apply(self, model: Path, steps: list[Step], output: Path) -> None:
        recipe = self.scratch / "recipe.json"
        recipe.write_text(json.dumps({"format_version": 1, "steps": steps}))
        self.run("apply", model, recipe, "-o", output)


def make_classifier(graft: Graft, untrained: Path, chance: random.Random) -> None:
    data, with_loss, trained = (graft.scratch / name for name in ("shapes", "with_loss.onnx", "trained.onnx"))
    write_class_folders(data, KNOWN_CLASSES, 200, chance)
    write_pairs(data, 600, chance)
    graft.apply(untrained, [{"pass": "add-loss", "score": "cross_entropy"}], with_loss)
    settings = ["--optimizer", "adam", "--learning-rate", 0.01, "--epochs", 12, "--validation", 0]
    graft.run("train", with_loss, "--data", data, "--reinitialize", *settings, "-o", trained)
    graft.apply(trained, [{"pass": "remove-loss"}], TARGET / "shapes.onnx")


def main(program: str) -> None:
    chance = random.Random(0)
    shutil.rmtree(TARGET, ignore_errors=True)
    write_png(TARGET / "square.png", [[255 if 2 <= x < 6 and 2 <= y < 6 else 0 for x in range(8)] for y in range(8)])
    write_png(TARGET / "two_shapes.png", draw(("cross", 2, 2, 255), ("plus", 11, 11, 250)))
    write_class_folders(TARGET / "signs", NEW_CLASSES, 25, chance)
    with tempfile.TemporaryDirectory() as folder:
        graft = Graft(program, Path(folder))
        untrained = graft.scratch / "untrained.onnxtxt"
        untrained.write_text(untrained_classifier())
        make_classifier(graft, untrained, chance)
        graft.apply(untrained, [{"pass": "dense-network", "layers": [4]}], TARGET / "playground.onnx")
        graft.apply(untrained, [{"pass": "dense-network", "layers": []}], TARGET / "linear.onnx")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
