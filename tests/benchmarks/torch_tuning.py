"""PyTorch's side of the fine-tuning benchmarks. It prints the seconds that it measured, and its peak memory in bytes.

Usage: torch_tuning.py sst2|resnet18|lora STEPS, or torch_tuning.py head|cached-head FOLDER
"""

import statistics
import sys
import time
from pathlib import Path

import torch
from torch.nn.functional import cross_entropy


def time_steps(parameters, loss_of_batch, steps):
    optimizer = torch.optim.Adam(parameters, lr=1e-5)
    times = []
    for _ in range(steps):
        start = time.perf_counter()
        optimizer.zero_grad()
        loss_of_batch().backward()
        optimizer.step()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def sst2(steps):
    from transformers import AutoModelForSequenceClassification

    model = AutoModelForSequenceClassification.from_pretrained("distilbert/distilbert-base-uncased-finetuned-sst-2-english")
    ids = torch.arange(16 * 64).reshape(16, 64) + 1000
    labels = torch.arange(16) % 2
    return time_steps(model.eval().parameters(), lambda: cross_entropy(model(ids, torch.ones_like(ids)).logits, labels), int(steps))


def resnet18(steps):
    import timm

    model = timm.create_model("resnet18.a1_in1k", pretrained=True).eval()
    pictures = torch.arange(16 * 3 * 224 * 224).reshape(16, 3, 224, 224) % 251 / 125 - 1
    return time_steps(model.parameters(), lambda: cross_entropy(model(pictures), torch.arange(16) % 2), int(steps))


class Adapted(torch.nn.Module):
    def __init__(self, base, rank=8):
        super().__init__()
        self.base = base
        self.down = torch.nn.Linear(base.in_features, rank, bias=False)
        self.up = torch.nn.Linear(rank, base.out_features, bias=False)
        torch.nn.init.zeros_(self.up.weight)

    def forward(self, x):
        return self.base(x) + self.up(self.down(x))


def lora(steps):
    from transformers import AutoModelForCausalLM

    model = AutoModelForCausalLM.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct", dtype=torch.float32).eval()
    model.requires_grad_(False)
    for module in list(model.model.layers.modules()):
        for name, child in list(module.named_children()):
            if isinstance(child, torch.nn.Linear):
                setattr(module, name, Adapted(child))
    ids = torch.arange(4 * 64).reshape(4, 64) + 1000
    adapters = [parameter for parameter in model.parameters() if parameter.requires_grad]
    return time_steps(adapters, lambda: model(ids, labels=ids, use_cache=False).loss, int(steps))


def head(folder, caches=False):
    import timm
    from torch.utils.data import DataLoader, TensorDataset
    from torchvision.datasets import ImageFolder

    start = time.perf_counter()
    body = timm.create_model("resnet18.a1_in1k", pretrained=True, num_classes=0).eval().requires_grad_(False)
    data = ImageFolder(folder, timm.data.create_transform(**timm.data.resolve_model_data_config(body)))
    layer = torch.nn.Linear(body.num_features, len(data.classes))
    if caches:
        features = torch.cat([body(pictures) for pictures, _ in DataLoader(data, batch_size=10)])
        data, body = TensorDataset(features, torch.tensor(data.targets)), torch.nn.Identity()
    optimizer = torch.optim.Adam(layer.parameters())
    for _ in range(10):
        for inputs, labels in DataLoader(data, batch_size=10, shuffle=True):
            optimizer.zero_grad()
            cross_entropy(layer(body(inputs)), labels).backward()
            optimizer.step()
    return time.perf_counter() - start


torch.set_num_threads(2)
WORK = {"sst2": sst2, "resnet18": resnet18, "lora": lora, "head": head, "cached-head": lambda folder: head(folder, True)}
seconds = WORK[sys.argv[1]](sys.argv[2])
# getrusage() would count the memory of the process that started this one.
peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
print(seconds, int(peak) * 1024)
