"""Prints the microseconds of one step of SGD in PyTorch, for the architecture that the argument names."""

import sys
import time

import torch
from torch import nn

BATCH = 10

torch.set_num_threads(1)
inputs = torch.rand(BATCH, 64)
if sys.argv[1] == "mlp_digits":
    model = nn.Sequential(nn.Linear(64, 64), nn.ReLU(), nn.Linear(64, 10))
elif sys.argv[1] == "cnn_digits":
    first = [nn.Conv2d(1, 8, 3, padding=1), nn.BatchNorm2d(8), nn.ReLU(), nn.MaxPool2d(2)]
    second = [nn.Conv2d(8, 16, 3, padding=1), nn.ReLU(), nn.AvgPool2d(2)]
    model = nn.Sequential(*first, *second, nn.Flatten(), nn.Linear(64, 10))
    inputs = inputs.reshape(BATCH, 1, 8, 8)
else:
    import transformers

    sizes = {"vocab_size": 128, "hidden_size": 16, "intermediate_size": 32, "max_position_embeddings": 32}
    config = transformers.BertConfig(num_hidden_layers=2, num_attention_heads=2, **sizes)
    model = transformers.BertForSequenceClassification(config)
    inputs = torch.randint(128, (BATCH, 8))

# As in Graft: no dropout, and frozen statistics.
model.eval()
labels = torch.randint(2, (BATCH,))
optimizer = torch.optim.SGD(model.parameters(), lr=0.01)


def step():
    optimizer.zero_grad()
    output = model(inputs)
    nn.functional.cross_entropy(getattr(output, "logits", output), labels).backward()
    optimizer.step()


for _ in range(100):
    step()
start = time.perf_counter()
for _ in range(1000):
    step()
print((time.perf_counter() - start) * 1000)
