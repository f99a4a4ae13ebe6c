"""Where training runs: on a CPU or a GPU, alone or as one process of `torchrun`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import torch
from torch import Tensor, distributed


def device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
    return torch.device("cpu")


def rank() -> int:
    return distributed.get_rank() if distributed.is_initialized() else 0


@contextmanager
def process_group() -> Iterator[None]:
    if not distributed.is_torchelastic_launched():
        yield
        return
    if device().type == "cuda":
        torch.cuda.set_device(device())
    distributed.init_process_group()
    try:
        yield
    finally:
        distributed.destroy_process_group()


def agreed(value: float) -> float:
    """Return the first process's value, so that all take the same decision."""
    values = [value]
    if distributed.is_initialized():
        distributed.broadcast_object_list(values)
    return values[0]


def to_input(pictures: np.ndarray) -> Tensor:
    """Turn (pictures, height, width, 3) BGR bytes into network input."""
    return torch.from_numpy(pictures).to(device()).permute(0, 3, 1, 2) / 255


def mixed_precision() -> torch.autocast:
    """bfloat16 doubles the speed on processors that have it, and is far slower on the rest."""
    on_gpu = device().type == "cuda"
    native = torch.cuda.is_bf16_supported(False) if on_gpu else torch.ops.mkldnn._is_mkldnn_bf16_supported()
    return torch.autocast(device().type, torch.bfloat16, enabled=native)
