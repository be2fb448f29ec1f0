"""Gives matrix products few distinct shapes. In bfloat16, a CPU compiles a kernel for each new one."""

import os

import torch.nn.functional as F
from torch import Size, Tensor

from work import IN_BFLOAT16, ON_GPU

MULTIPLE = 32 if IN_BFLOAT16 and not ON_GPU else 1

os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "8192")
os.environ.setdefault("LRU_CACHE_CAPACITY", "8192")


def to_rows(x: Tensor) -> Tensor:
    """[rows, D], with rows of zeros at the end."""
    rows = x.flatten(0, -2)
    return F.pad(rows, (0, 0, 0, -len(rows) % MULTIPLE)) if MULTIPLE > 1 else rows


def from_rows(rows: Tensor, shape: Size) -> Tensor:
    """Undoes `to_rows` for a tensor that had this shape. The last axis may have changed."""
    return rows[: shape[:-1].numel()].view(*shape[:-1], rows.shape[-1])
