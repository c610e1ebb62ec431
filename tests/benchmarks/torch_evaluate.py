"""Prints the seconds that a PyTorch loop takes to run ResNet-18 over the folder of classes that the argument names."""

import sys
import time

import timm
import torch
from torchvision.datasets import ImageFolder

model = timm.create_model("resnet18").eval()
prepare = timm.data.create_transform(**timm.data.resolve_data_config(model=model))
start = time.perf_counter()
right = 0
with torch.inference_mode():
    for pictures, labels in torch.utils.data.DataLoader(ImageFolder(sys.argv[1], prepare), batch_size=16):
        right += int((model(pictures).argmax(1) == labels).sum())
print(time.perf_counter() - start)
