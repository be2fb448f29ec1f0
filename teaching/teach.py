"""Teaches the lessons of a plan. With --into, it then stores the last one's model in int8, tunes it and measures it."""

import argparse
import subprocess
import sys
from pathlib import Path

import numpy as np
import torch

from data import Data
from fit import Fit
from folder import ModelFolder
from forms import Subwords
from heads import WIDTH
from label import labelled_source, open_teacher
from mix import Mix
from network import Network
from source import Source
from swaps import Swaps
from work import DEVICE, ROOT, Lesson, PlanError, Work


def check(lesson: Lesson, corpora: list[str], data: Data) -> None:
    styles = {document.style for documents in data.documents.values() for document in documents}
    if unknown := (styles | {course.told for course in lesson.courses if course.told}) - set(corpora):
        raise PlanError(f"{lesson.start} has no style {min(unknown)}. Add it under the lesson's styles.")
    if any(course.anchor for course in lesson.courses) and lesson.anchor is None:
        raise PlanError(f"a course of {lesson.name} keeps to an anchor. Name that model in the lesson.")
    if (lesson.anchor or lesson.cache) and lesson.frozen is None:
        raise PlanError(f"{lesson.name} shares or caches its frozen layers. Give their number as frozen.")


def open_student(work: Work, lesson: Lesson) -> Network:
    network = Network(ModelFolder(work.model(lesson.start)), lesson.frozen, lesson.dropout)
    for style, like in lesson.styles.items():
        network.add_style(Source(work.data / work.sources([f"{style}-train"])[0]), like)
    if lesson.inherit and lesson.teacher:
        inherited = ModelFolder(work.model(lesson.teacher)).weights()
        for name, value in network.heads.weights.items():
            if not name.startswith(("standard", "project")):  # these read the encoder
                value.data.copy_(inherited[name])
    return network


def teach(work: Work, lesson: Lesson) -> None:
    names = work.sources([pattern for course in lesson.courses for pattern in course.sources])
    sources = [labelled_source(work, lesson, name) for name in names]
    open_teacher.cache_clear()

    network = open_student(work, lesson)
    swaps = Swaps() if any(course.swap for course in lesson.courses) else None
    data = Data(sources, network.manifest, swaps.forms if swaps else [])
    check(lesson, network.manifest["corpora"], data)
    mix = Mix(work, lesson, data, Subwords.split(data.forms, network.folder.encoder_file("tokenizer.json")), swaps)
    anchor = Network(ModelFolder(work.model(lesson.anchor)), lesson.frozen).eval() if lesson.anchor else None
    vectors = None
    if lesson.vectors:
        parts = (torch.from_numpy(source.read("vectors", np.float16)).to(DEVICE) for source in sources)
        vectors = torch.cat(list(parts)).view(-1, WIDTH)
    Fit(network, mix, anchor, vectors).run(work.folder / "checkpoints" / f"{lesson.name}.pt")

    network.average(ModelFolder(work.model(lesson.towards or lesson.start)), lesson.average)
    manifest = network.manifest
    for key, value in lesson.manifest.items():
        manifest[key] = manifest.get(key, {}) | value if isinstance(value, dict) else value
    network.folder.write_like(work.out(lesson.name), manifest, {**network.stored})


def run_script(script: str, *arguments: str | Path) -> None:
    if subprocess.run(["node", ROOT / script, *arguments], check=False).returncode:
        raise PlanError(f"{script} failed. Mend that and run this command again: no step is lost.")


def finish(work: Work, lesson: Lesson, into: Path, settings: list[str]) -> None:
    """Each style that has a file in held-out/ is tuned on it. The others keep their bonuses."""
    corpora = ModelFolder(work.out(lesson.name)).manifest["corpora"]
    held_out = [file for file in sorted(work.folder.glob("held-out/*.conll*")) if file.name.split("-")[0] in corpora]
    run_script("teaching/store.js", work.out(lesson.name), into)
    if held_out:
        run_script("scripts/tune.js", into, work.folder / "vectors", *held_out)
    run_script("bench/accuracy.js", f"model={into}", "variants=0", "record=1", *settings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="holds plan.json and data/; each lesson's model goes to its out/")
    parser.add_argument("lessons", nargs="+", help="one that was killed goes on from its checkpoint")
    parser.add_argument("--into", type=Path, help="the folder for the finished model")
    parser.add_argument("--measure", nargs="+", default=[], help="settings for bench/accuracy.js, such as only=en_gum")
    arguments = parser.parse_args()
    torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for every shape
    torch.set_flush_denormal(True)  # the softmax over impossible links makes many, and a CPU is slow on them
    try:
        work = Work(arguments.work)
        lessons = [work.lesson(name) for name in arguments.lessons]
        for lesson in lessons:
            teach(work, lesson)
        if arguments.into:
            finish(work, lessons[-1], arguments.into.resolve(), arguments.measure)
    except PlanError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
