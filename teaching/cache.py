"""The output of a model's frozen layers, kept on disk. udcoref computes it in int8, as it will when it predicts."""

import hashlib
import subprocess
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from network import Network
from source import Array
from windows import Windows
from work import ROOT, PlanError


class Cache:
    def __init__(self, folder: Path, network: Network) -> None:
        self.model, self.layers = network.folder.path, network.encoder.frozen
        self.width = len(network.heads.weights["standard.shift"])
        digest = hashlib.sha256((self.model / "model.safetensors").read_bytes()).hexdigest()
        self.folder = folder / f"{digest[:16]}-{self.layers}"
        self.folder.mkdir(parents=True, exist_ok=True)

    @cached_property
    def encoder(self) -> subprocess.Popen[bytes]:
        """It ends when this process does, since its input closes."""
        command = ["node", str(ROOT / "teaching/encode.js"), str(self.model), str(self.layers)]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def encode(self, ids: Array) -> Array:
        requests, answers, size = self.encoder.stdin, self.encoder.stdout, 4 * len(ids) * self.width
        assert requests
        assert answers
        requests.write(f"{ids.tolist()}\n".encode())
        requests.flush()
        if len(answer := answers.read(size)) < size:
            raise PlanError("teaching/encode.js failed. Mend that and run this command again: no step is lost.")
        return np.frombuffer(answer, np.float32)

    def window(self, ids: Array) -> Array:
        file = self.folder / hashlib.sha256(ids.tobytes()).hexdigest()[:32]
        if not file.exists():
            partial = file.with_suffix(".partial")
            self.encode(ids).astype(np.float16).tofile(partial)
            partial.replace(file)
        return np.fromfile(file, np.float16).reshape(len(ids), self.width)

    def lower(self, windows: Windows) -> Tensor:
        """[windows, subwords, D], as `Encoder.lower` gives it."""
        states = torch.zeros(*windows.ids.shape, self.width)
        for row, (ids, length) in enumerate(zip(windows.ids.numpy(), windows.lengths.tolist(), strict=True)):
            states[row, :length] = torch.from_numpy(self.window(ids[:length]))
        return states
