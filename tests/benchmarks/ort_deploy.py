"""Prints ONNX Runtime's own seconds: `loop MODEL` for a run, `quantize MODEL FOLDER COUNT OUT` for quantize_static."""

import os
import statistics
import sys
import time
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from onnxruntime import quantization
from PIL import Image


def loop(path):
    session = onnxruntime.InferenceSession(path)
    feed = {}
    for value in session.get_inputs():
        sizes = [size if isinstance(size, int) else (128 if axis else 1) for axis, size in enumerate(value.shape)]
        feed[value.name] = np.ones(sizes, np.int64 if "int" in value.type else np.float32)
    seconds = []
    for _ in range(120):
        start = time.perf_counter()
        session.run(None, feed)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds[20:])


def picture(path):
    pixels = np.asarray(Image.open(path).convert("RGB").resize((224, 224), Image.BICUBIC), np.float32)
    mean, std = np.float32([0.485, 0.456, 0.406]), np.float32([0.229, 0.224, 0.225])
    return ((pixels / 255 - mean) / std).transpose(2, 0, 1)[None]


def quantize(path, folder, count, output):
    name = onnxruntime.InferenceSession(path).get_inputs()[0].name
    feeds = ({name: picture(file)} for file in sorted(Path(folder).glob("*/*"))[: int(count)])

    class Reader(quantization.CalibrationDataReader):
        def get_next(self):
            return next(feeds, None)

    start = time.perf_counter()
    unsigned = quantization.QuantType.QUInt8
    quantization.quantize_static(path, output, Reader(), per_channel=True, activation_type=unsigned)
    return time.perf_counter() - start


print({"loop": loop, "quantize": quantize}[sys.argv[1]](*sys.argv[2:]))
