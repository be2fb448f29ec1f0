"""The twin of src/model/encoders/pretrained/bert.ts, with the same weight names."""

import os

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from batch import Batch
from work import ModelPlan

LINEARS = [
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
]
NORMS = ["attention.output.LayerNorm", "output.LayerNorm"]
WORDS, POSITIONS, TOKEN_TYPES = (f"embeddings.{kind}_embeddings.weight" for kind in ("word", "position", "token_type"))
EMBEDDING_NORM, WIDENING = "embeddings.LayerNorm", "embedding_hidden_mapping_in"

Affine = tuple[Tensor, Tensor]  # a weight and its bias


def layer(x: Tensor, mask: Tensor, parts: list[Affine], heads: int, epsilon: float, dropout: float) -> Tensor:
    query, key, value, output, up, down, first_norm, second_norm = parts
    projected = F.linear(x, torch.cat([query[0], key[0], value[0]]), torch.cat([query[1], key[1], value[1]]))
    q, k, v = projected.unflatten(-1, (3, heads, -1)).permute(2, 0, 3, 1, 4)  # [windows, heads, subwords, D / heads]
    attended = F.scaled_dot_product_attention(q, k, v, mask).transpose(1, 2).flatten(2)
    x = F.layer_norm(x + F.dropout(F.linear(attended, *output), dropout), x.shape[-1:], *first_norm, epsilon)
    update = F.linear(F.gelu(F.linear(x, *up)), *down)
    return F.layer_norm(x + F.dropout(update, dropout), x.shape[-1:], *second_norm, epsilon)


training_layer = torch.compile(layer, dynamic=True) if os.environ.get("COMPILE") else layer


class Encoder(nn.Module):
    """With a rank in its plan, only low-rank adapters, biases and norms are trained."""

    def __init__(self, start: dict[str, Tensor], plan: ModelPlan) -> None:
        super().__init__()
        self.plan = plan
        self.width = len(start["layer.0.output.dense.bias"])
        self.weights = {
            name: nn.Parameter(value.float(), requires_grad=not plan.rank or value.dim() == 1)
            for name, value in start.items()
        }
        adapted = [f"layer.{i}.{part}" for i in range(plan.layers) for part in LINEARS] if plan.rank else []
        for name in adapted:
            outputs, inputs = self.weights[f"{name}.weight"].shape
            self.weights[f"{name}.lora_a"] = nn.Parameter((torch.rand(plan.rank, inputs) * 2 - 1) / inputs**0.5)
            self.weights[f"{name}.lora_b"] = nn.Parameter(torch.zeros(outputs, plan.rank))
        self.registered = nn.ParameterList(self.weights.values())  # a ParameterDict allows no dot in a name

    def affine(self, name: str) -> Affine:
        weight: Tensor = self.weights[f"{name}.weight"]
        if f"{name}.lora_a" in self.weights:
            weight = weight + self.weights[f"{name}.lora_b"] @ self.weights[f"{name}.lora_a"]
        return weight, self.weights[f"{name}.bias"]

    def encode(self, batch: Batch) -> Tensor:
        """[chunks, words, D]"""
        weights, plan, windows = self.weights, self.plan, batch.windows
        length, dropout = windows.ids.shape[1], plan.dropout * self.training
        x = F.embedding(windows.ids, weights[WORDS]) + weights[TOKEN_TYPES][0]  # [windows, subwords, D]
        x = x + weights[POSITIONS][plan.first : plan.first + length]
        x = F.dropout(F.layer_norm(x, x.shape[-1:], *self.affine(EMBEDDING_NORM), plan.epsilon), dropout)
        if f"{WIDENING}.weight" in weights:
            x = F.linear(x, *self.affine(WIDENING)).float()

        mask = (torch.arange(length, device=x.device) < windows.lengths[:, None])[:, None, None]
        for i in range(plan.layers):
            parts = [self.affine(f"layer.{i}.{part}") for part in LINEARS + NORMS]
            x = (training_layer if self.training else layer)(x, mask, parts, plan.heads, plan.epsilon, dropout)

        subwords = x.flatten(0, 1).index_select(0, windows.picks) * windows.shares[:, None]
        words = subwords.new_zeros(batch.at.numel(), self.width).index_add(0, windows.owners, subwords)
        return words.view(*batch.at.shape, -1)
