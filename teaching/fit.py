"""Trains one network through a lesson's steps."""

import time
from collections import defaultdict
from itertools import islice
from pathlib import Path

import torch
from torch import Tensor
from torch.utils.data import DataLoader

from batch import DeviceData
from cache import Cache
from checkpoint import Checkpoint
from losses import anchor_loss, answer, course_losses, vector_loss
from mix import Mix
from network import STYLES, Network
from windows import Windows
from work import ON_GPU, WORKERS, Course, Lesson, autocast

WARM_UP_SHARE = 0.05
DECAY_SHARE = 0.7  # of the steps, the last part, over which the rates fall to 0
STYLES_RATE = 3e-3  # a new style has only its own vector to tell it from the one that it starts as
REPORTS = 14


def optimizer_for(network: Network, lesson: Lesson) -> torch.optim.AdamW:
    groups = defaultdict(list)
    for name, value in network.trained.items():
        if not name.startswith(("encoder", "standard")):
            groups[STYLES_RATE if name == STYLES else lesson.heads_rate, 0.02].append(value)
        else:
            groups[(lesson.rate, 0.02) if value.dim() > 1 else (lesson.rate / 5, 0)].append(value)
    settings = [{"params": values, "peak": peak, "weight_decay": decay} for (peak, decay), values in groups.items()]
    return torch.optim.AdamW(settings, betas=(0.9, 0.98), fused=True)


class Log:
    """Prints the mean losses since its last line. Reading them stalls a GPU, so that is done seldom."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.words, self.began = lesson, 0, time.monotonic()
        self.recent: dict[str, list[Tensor]] = defaultdict(list)

    def add(self, course: Course, words: int, terms: dict[str, Tensor]) -> None:
        self.words += words
        for name in terms.keys() & {"tags", "links", "asked", "pronouns", "anchor", "vectors"}:
            self.recent[f"{course.sources[0]} {name}"].append(terms[name].detach())

    def report(self, step: int) -> None:
        steps = self.lesson.steps
        if step * REPORTS // steps > (step - 1) * REPORTS // steps:
            speed = self.words / (time.monotonic() - self.began)
            means = (f"{name} {torch.stack(values).mean():.3f}" for name, values in sorted(self.recent.items()))
            print(f"{self.lesson.name}: step {step} of {steps}, {speed:.0f} words/s:", ", ".join(means), flush=True)
            self.recent.clear()


class Fit:
    def __init__(self, network: Network, mix: Mix, anchor: Network | None, vectors: Tensor | None) -> None:
        self.network, self.mix, self.anchor, self.vectors = network, mix, anchor, vectors
        self.lesson, self.on_device = mix.lesson, DeviceData(mix.data)
        # A GPU computes the frozen layers faster than it could read them.
        self.cache = Cache(mix.work.folder / "states", network) if self.lesson.cache and not ON_GPU else None

    @torch.no_grad()
    def standardise(self) -> None:
        """Starts the inputs of new heads with a mean of 0 and a deviation of 1."""
        encoder, weights = self.network.encoder.eval(), self.network.heads.weights
        batches = [self.on_device.batch(windows) for step in islice(self.mix, 4) for _, windows in step]
        if batches:
            states = torch.cat([encoder.upper(encoder.lower(each.windows), each)[each.is_word] for each in batches])
            weights["standard.shift"].copy_(-states.mean(0))
            weights["standard.scale"].copy_(1 / states.std(0).clamp_min(0.05))

    def losses(self, course: Course, windows: Windows) -> dict[str, Tensor]:
        batch = self.on_device.batch(windows)
        lower = self.cache.lower(windows) if self.cache else self.network.encoder.lower(batch.windows)
        answers = answer(self.network, batch, lower)
        terms = course_losses(course, answers, batch)
        if course.anchor and self.anchor:
            with torch.no_grad():
                anchored = answer(self.anchor, batch, lower)
            terms["anchor"] = course.anchor * anchor_loss(answers, anchored, batch, self.lesson.temperature)
        if self.vectors is not None and not course.swap:  # the teacher read the words as they were
            terms["vectors"] = self.lesson.vectors * vector_loss(answers, batch, self.vectors)
        return terms

    def run(self, file: Path) -> None:
        network, lesson, log = self.network, self.lesson, Log(self.lesson)
        optimizer = optimizer_for(network, lesson)
        checkpoint = Checkpoint(file, lesson, network, optimizer)
        self.mix.done = done = checkpoint.restore()
        if done:
            print(f"{lesson.name}: going on after step {done}", flush=True)
        elif not network.heads.weights["standard.shift"].any():
            self.standardise()

        network.train()
        loader = DataLoader(self.mix, None, num_workers=WORKERS, pin_memory=ON_GPU)
        for step, batches in enumerate(loader, start=done + 1):
            torch.manual_seed(step)
            factor = min(step / lesson.steps / WARM_UP_SHARE, 1, (1 - (step - 1) / lesson.steps) / DECAY_SHARE)
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * factor
            for course, windows in batches:
                words = int((windows.chunks[:, 1] - windows.chunks[:, 0]).sum())
                with autocast():
                    terms = self.losses(course, windows)
                (torch.stack(list(terms.values())).sum() * words / lesson.words).backward()
                log.add(course, words, terms)
            torch.nn.utils.clip_grad_norm_(network.trained.values(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            checkpoint.keep(step)
            log.report(step)
