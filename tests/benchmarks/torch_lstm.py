"""Exports a two-layer bidirectional LSTM to the first argument, and prints the seconds of its step of SGD in PyTorch.

The further arguments are the batch size, the number of time steps and the width.
"""

import sys
import time

import torch
from torch import nn

BATCH, STEPS, WIDTH = map(int, sys.argv[2:])


class Classifier(nn.Module):
    def __init__(self):
        super().__init__()
        self.lstm = nn.LSTM(WIDTH, WIDTH, 2, batch_first=True, bidirectional=True)
        self.head = nn.Linear(2 * WIDTH, 10)

    def forward(self, x):
        return self.head(self.lstm(x)[0].mean(1))


torch.set_num_threads(2)
model = Classifier()
inputs = torch.randn(BATCH, STEPS, WIDTH)
labels = torch.randint(10, (BATCH,))
torch.onnx.export(model, inputs, sys.argv[1], input_names=["x"], dynamic_axes={"x": {0: "batch"}}, dynamo=False)
optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
times = []
for _ in range(25):
    start = time.perf_counter()
    optimizer.zero_grad()
    nn.functional.cross_entropy(model(inputs), labels).backward()
    optimizer.step()
    times.append(time.perf_counter() - start)
print(sorted(times)[len(times) // 2])
