"""The work folder, with its plan, and the device."""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch

ROOT = Path(__file__).parents[1]
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
ON_GPU = DEVICE == "cuda"
WORKERS = 3 if ON_GPU else 0  # processes that make batches
# A CPU without instructions for bfloat16 emulates it, at a tenth of float32's speed.
IN_BFLOAT16 = ON_GPU or torch.cpu._is_avx512_bf16_supported()


class PlanError(Exception):
    """A fault that the user can mend. It is shown without a traceback."""


def autocast() -> torch.autocast:
    return torch.autocast(DEVICE, torch.bfloat16, enabled=IN_BFLOAT16)


def read_json(file: Path) -> Any:
    return json.loads(file.read_bytes())


def write_json(file: Path, value: object) -> None:
    file.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")), "utf-8")


@dataclass(frozen=True)
class Course:
    """Some sources, and how a lesson learns from them."""

    sources: list[str]  # patterns for the folders in data/
    share: float  # of the lesson's words, in proportion to the other courses
    labels: float = 1  # the weight of the corpus's or the teacher's labels
    asked: float = 0  # the weight of the links that a text's marks ask for
    pronouns: float = 0  # the weight of the links of pronouns, beyond that of the labels
    anchor: float = 0  # the weight of keeping to the anchor's probabilities
    swap: float = 0  # the share of the chunks whose people get other names, and half the time the other gender
    told: str | None = None  # the style that the network is told, in place of the source's own
    power: float = 0.5  # a source weighs as this power of its size, so that small ones are not drowned
    pooled: bool = False  # whether its sources share batches, and so weigh by their size; a GPU's batches are few
    words: float = math.inf  # the most that it takes from its sources; with `cache`, each epoch repeats the same ones


@dataclass(frozen=True)
class Lesson:
    """One run of training, from a model to a model. A model is a folder, or the name of another lesson."""

    name: str
    start: str
    steps: int
    words: int  # in a step
    batch: int  # the words that pass through the network at once
    chunk: int  # the most words that are tagged and linked together
    rate: float  # of the encoder
    heads_rate: float
    courses: list[Course]
    teacher: str | None = None  # labels the texts
    # For some sources, a dearer model with the teacher's styles. It labels the texts whose marks overrule the teacher.
    referees: dict[str, str] = field(default_factory=dict)
    anchor: str | None = None  # its frozen layers must be those of `start`
    frozen: int | None = None  # the embeddings and this many layers do not learn
    cache: bool = False  # whether each epoch has the same batches, so that the frozen layers run once, in int8
    dropout: float = 0
    untold: float = 0.5  # how often a language's own style is withheld, so that the network learns to choose it
    vectors: float = 0  # the weight of the teacher's vector for every word
    inherit: bool = False  # whether the heads start as the teacher's
    styles: dict[str, str] = field(default_factory=dict)  # each style to add, and the one that it starts as
    temperature: float = 1  # above 1, the anchor's unlikely answers count too
    average: float = 0  # the share in the result of the starting weights, or of those of `towards`
    towards: str | None = None
    manifest: dict[str, Any] = field(default_factory=dict)  # fields of model.json to set; a table is merged


class Work:
    """A folder that holds plan.json and all that the scripts make."""

    def __init__(self, folder: Path) -> None:
        if not (folder / "plan.json").is_file():
            raise PlanError(f"{folder} has no plan.json. Copy one there from teaching/plans.")
        self.folder, self.data, self.plan = folder, folder / "data", read_json(folder / "plan.json")
        # For each language, the styles in which its texts are labelled.
        self.styles: dict[str, list[str]] = self.plan["styles"]
        # The styles that the network is always told, so that they apply only when named.
        self.always_told: list[str] = self.plan["always_told"]
        # Factors on how often a corpus, or a language's texts, are drawn within a course.
        self.boost: dict[str, float] = self.plan.get("boost", {})

    def lesson(self, name: str) -> Lesson:
        lessons = self.plan["lessons"]
        if name not in lessons:
            raise PlanError(f"{name} is no lesson of the plan. Give one of {', '.join(lessons)}.")
        try:
            return Lesson(name, **lessons[name] | {"courses": [Course(**each) for each in lessons[name]["courses"]]})
        except TypeError as error:
            raise PlanError(f"lesson {name}: {error}. teaching/work.py lists the fields.") from error

    def out(self, name: str) -> Path:
        return self.folder / "out" / name

    def model(self, name: str) -> Path:
        """What an earlier lesson or start.py made, or else a folder, counted from the repository's root."""
        for folder in (self.out(name), ROOT / name):
            if (folder / "model.json").is_file():
                return folder
        raise PlanError(f"{name} is no model folder, and no lesson that has been taught. Teach it first.")

    def sources(self, patterns: list[str]) -> list[str]:
        found: list[str] = []
        for pattern in patterns:
            names = sorted(file.parent.name for file in self.data.glob(f"{pattern}/index.json"))
            if not names:
                raise PlanError(f"nothing in {self.data} matches {pattern}. Run prepare.js on that source first.")
            found += names
        return list(dict.fromkeys(found))
