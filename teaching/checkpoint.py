"""Keeps a lesson's progress, so that a killed run goes on where it was."""

import time
from dataclasses import replace
from pathlib import Path

import torch

from network import Network
from work import DEVICE, Lesson, PlanError

EVERY = 60  # seconds


class Checkpoint:
    def __init__(self, file: Path, lesson: Lesson, network: Network, optimizer: torch.optim.Optimizer) -> None:
        self.file, self.lesson, self.network, self.optimizer = file, lesson, network, optimizer
        self.due = 0.0

    @torch.no_grad()
    def restore(self) -> int:
        """Gives the steps that are done."""
        if not self.file.exists():
            return 0
        stored = torch.load(self.file, map_location=DEVICE)
        if stored["lesson"] != self.settings():
            raise PlanError(f"{self.file} belongs to other settings of this lesson. Delete it to start anew.")
        for name, value in self.network.trained.items():
            value.copy_(stored["weights"][name])
        self.optimizer.load_state_dict(stored["optimizer"])
        return int(stored["step"])

    def settings(self) -> str:
        """The average and the manifest apply after the last step, so changing them needs no new run."""
        return repr(replace(self.lesson, average=0, towards=None, manifest={}))

    def keep(self, step: int) -> None:
        if time.monotonic() < self.due and step < self.lesson.steps:
            return
        state = {"weights": self.network.trained, "optimizer": self.optimizer.state_dict()}
        self.file.parent.mkdir(exist_ok=True)
        partial = self.file.with_suffix(".partial")
        torch.save(state | {"step": step, "lesson": self.settings()}, partial)
        partial.replace(self.file)
        self.due = time.monotonic() + EVERY
