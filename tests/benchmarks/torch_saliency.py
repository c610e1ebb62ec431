"""Prints the median seconds of one saliency map of ResNet-18 in PyTorch. The weights do not matter for that."""

import statistics
import time

import timm
import torch

torch.set_num_threads(2)
model = timm.create_model("resnet18").eval().requires_grad_(False)
seconds = []
for _ in range(21):
    image = torch.randn(1, 3, 224, 224, requires_grad=True)
    start = time.perf_counter()
    model(image).max().backward()
    seconds.append(time.perf_counter() - start)
print(statistics.median(seconds))
