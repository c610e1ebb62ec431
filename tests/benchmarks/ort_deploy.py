"""Prints ONNX Runtime's own seconds: `loop MODEL` for one run, and `quantize MODEL SAMPLES.npy OUT` for quantize_static."""

import os
import statistics
import sys
import time

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime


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


def quantize(path, samples, output):
    from onnxruntime import quantization

    name = onnxruntime.InferenceSession(path).get_inputs()[0].name
    feeds = iter({name: sample[None]} for sample in np.load(samples))

    class Reader(quantization.CalibrationDataReader):
        def get_next(self):
            return next(feeds, None)

    start = time.perf_counter()
    quantization.quantize_static(path, output, Reader(), per_channel=True, activation_type=quantization.QuantType.QUInt8)
    return time.perf_counter() - start


print({"loop": loop, "quantize": quantize}[sys.argv[1]](*sys.argv[2:]))
