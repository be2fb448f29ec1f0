"""Reads and writes udcoref's model folders."""

import re
import shutil
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor

from work import read_json, write_json

SCALES = ":scales"  # an int8 matrix comes with a factor for each row
OWN_FILES = ["config.json", "tokenizer.json"]


def encoder_file(source: str, name: str, revision: str | None = None) -> Path:
    """`source` is a hub id or a folder."""
    return Path(source, name) if Path(source).is_dir() else Path(hf_hub_download(source, name, revision=revision))


def lower_layers(file: Path, layers: int) -> dict[str, Tensor]:
    weights = {}
    with safe_open(file, "pt") as tensors:
        for key in tensors.keys():  # noqa: SIM118 (it is no dictionary)
            name = re.sub(r"^(roberta\.)?(encoder\.)?", "", key)
            layer = re.match(r"layer\.(\d+)\.", name)
            is_embedding = name.startswith("embeddings.") and not name.endswith("_ids")
            if is_embedding or (layer and int(layer[1]) < layers):
                weights[name] = tensors.get_tensor(key).float()
    return weights


class ModelFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.manifest: dict[str, Any] = read_json(path / "model.json")
        self.has_encoder: bool = self.manifest["encoder"]["id"] == "."

    def encoder_file(self, name: str) -> Path:
        encoder = self.manifest["encoder"]
        return self.path / name if self.has_encoder else encoder_file(encoder["id"], name, encoder.get("revision"))

    def weights(self) -> dict[str, Tensor]:
        """Those that the folder holds, in float32."""
        stored = load_file(self.path / "model.safetensors")
        return {
            name: value.float() * stored[name + SCALES][:, None] if name + SCALES in stored else value.float()
            for name, value in stored.items()
            if not name.endswith(SCALES)
        }

    def pretrained(self) -> dict[str, Tensor]:
        """The published weights that the folder's adapters build on."""
        if self.has_encoder:
            return {}
        return lower_layers(self.encoder_file("model.safetensors"), self.manifest["encoder"]["layers"])

    def write_like(self, to: Path, manifest: dict[str, Any], weights: dict[str, Tensor]) -> None:
        """Writes a model with this one's encoder."""
        to.mkdir(parents=True, exist_ok=True)
        for name in OWN_FILES if self.has_encoder and to != self.path else []:
            shutil.copyfile(self.path / name, to / name)
        write_model(to, manifest, weights)


def write_model(to: Path, manifest: dict[str, Any], weights: dict[str, Tensor]) -> None:
    """The manifest comes last, so a folder that has one is whole."""
    (to / "model.json").unlink(missing_ok=True)
    save_file(
        {name: value.detach().half().cpu().contiguous() for name, value in weights.items()}, to / "model.safetensors"
    )
    write_json(to / "model.json", {key: value for key, value in manifest.items() if key not in ("sha256", "scores")})
