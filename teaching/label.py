"""The teacher labels a source, once: its labels are stored beside the data."""

from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from batch import Batch, DeviceData, Spans
from data import CLASSES, PRONOUNS, TYPES, Data
from decode import choose_entities, find_spans, tag_table, tags_of, viterbi
from folder import ModelFolder
from forms import Subwords
from heads import SLOTS, WIDTH, Tagged
from marks import follow_marks, place_marks
from network import Network
from source import LABELLED, START, Array, Source, write_source
from windows import Chunk, by_length, windows_of
from work import DEVICE, ON_GPU, Lesson, PlanError, Work, autocast

BONUS = 0.8  # added to the log-probability of every mention
ANTECEDENTS = 16  # the best ones, over which an entity's probability is summed
CHUNK = 2000  # words
BATCH = 80_000 if ON_GPU else 1000
OTHER_LANGUAGES = ["en_gum"]


def best_label(scores: Tensor) -> Array:
    """The first label means none, and never wins."""
    return (scores[..., 1:].argmax(-1) + 1).cpu().numpy()


def decode_tags(data: Data, chunks: list[Chunk], tagged: Tagged) -> list[Array]:
    """Each chunk's spans."""
    steps, needs, change = tag_table(data.tags)
    bonuses = torch.tensor((steps == 0).sum(1) * BONUS, dtype=torch.float32, device=DEVICE)
    scores = (tagged.tags.float() + bonuses).cpu().numpy()
    zeros = tagged.relations.argmax(-1).view(len(chunks), -1, SLOTS).cpu().numpy()
    found = []
    for i, chunk in enumerate(chunks):
        path = viterbi(scores[i, : chunk.size], data.columns["starts"][chunk.start : chunk.end], needs, change)
        found.append(find_spans(path, zeros[i] if chunk.knows_zeros else np.zeros((chunk.size, SLOTS), int), steps))
    return found


def pad_spans(found: list[Array], batch: Batch) -> Spans:
    last = batch.at.shape[1] - 1
    padded = np.tile(np.array([last, last, -1, 0]), (len(found), max(ANTECEDENTS, *map(len, found)), 1))
    for row, spans in zip(padded, found, strict=True):
        row[: len(spans)] = spans
    return Spans(*torch.from_numpy(padded).to(DEVICE).unbind(-1))


def marks_in(chunk: Chunk, marks: Array) -> Array:
    own: Array = marks[(marks[:, 0] >= chunk.start) & (marks[:, 1] < chunk.end)]
    own[:, :2] -= chunk.start
    return own


def label_batch(
    teacher: Network, data: Data, batch: Batch, tagged: Tagged, all_marks: Array
) -> Iterator[tuple[Array, bool]]:
    """Writes tags and parts of speech into the data. Gives each chunk's mentions, and whether marks moved any."""
    chunks = [Chunk(*fields) for fields in batch.windows.chunks.tolist()]
    found, classes = decode_tags(data, chunks, tagged), best_label(tagged.classes)
    marks, places = [marks_in(chunk, all_marks) for chunk in chunks], {}
    if any(map(len, marks)):
        heads = teacher.heads.link(tagged, batch, pad_spans(found, batch)).head.cpu().numpy()
        for i in (i for i, own in enumerate(marks) if len(own)):
            found[i], places[i] = place_marks(marks[i], found[i], heads[i, : len(found[i])])

    linked = teacher.heads.link(tagged, batch, pad_spans(found, batch))
    probabilities, best = (values.cpu().numpy() for values in linked.scores.float().softmax(-1).topk(ANTECEDENTS))
    heads, types = linked.head.cpu().numpy(), best_label(linked.types)
    for i, (chunk, spans) in enumerate(zip(chunks, found, strict=True)):
        count, start = len(spans), chunk.start
        data.columns["tags"][start : chunk.end] = tags_of(spans, chunk.size, data.tags)
        data.columns["classes"][start : chunk.end] = classes[i, : chunk.size]
        entities, status = choose_entities(best[i, :count], probabilities[i, :count]), np.full(count, LABELLED)
        unmarked = entities
        if i in places:
            is_pronoun = np.isin(classes[i, heads[i, :count]], PRONOUNS) | (spans[:, 2] >= 0)
            entities, status = follow_marks(marks[i], places[i], entities, best[i], is_pronoun)
        own_types = types[i, :count] * (entities == unmarked)  # a mention that the teacher misread has no known type
        _, firsts = np.unique(entities, return_index=True)
        previous = np.where(np.isin(np.arange(count), firsts), -1, start)  # only its sign is read
        words = np.column_stack([spans[:, :2], heads[i, :count]]) + start
        # An entity's number differs from those of the chunks beside it.
        rows = np.column_stack([words, spans[:, 2:], entities + 8 * start, own_types, previous, status])
        yield rows, bool((entities != unmarked).any())


@torch.no_grad()
def label(work: Work, teachers: list[Path], source: Source, to: Path, with_vectors: bool) -> None:
    """A second teacher labels anew where marks overruled the first. A corpus keeps its labels, and gets vectors."""
    data, is_text = Data([source], ModelFolder(teachers[0]).manifest, []), source.index["split"] == "text"
    styles = work.styles.get(source.origin, OTHER_LANGUAGES) if is_text else [source.origin]
    if unknown := set(styles) - set(data.corpora):
        raise PlanError(f"the teacher has no style {unknown.pop()}. Name another for {source.origin} under styles.")
    documents = [replace(d, style=styles[i % len(styles)]) for i, d in enumerate(data.documents[source.name])]
    chunks = []
    for document in documents:
        start = document.start
        while start < document.end:
            end = data.cut(start, document.end, CHUNK)
            chunks.append(Chunk(start, end, data.style(document.style), document.style in data.with_zeros))
            start = end

    on_device, found = DeviceData(data), dict[Chunk, Array]()
    vectors = np.zeros((documents[-1].end * with_vectors, WIDTH), np.float16)
    for folder in teachers:
        teacher = open_teacher(folder)
        subwords, overruled = Subwords.split(data.forms, teacher.folder.encoder_file("tokenizer.json")), []
        for some in by_length(chunks, BATCH):
            batch = on_device.batch(windows_of(some, data, subwords))
            with autocast():
                tagged = teacher.tag(batch)
                labels = list(label_batch(teacher, data, batch, tagged, source.marks)) if is_text else []
            for chunk, (rows, is_overruled) in zip(some, labels, strict=False):
                found[chunk] = rows
                overruled += [chunk] * is_overruled
            if with_vectors and folder == teachers[0]:
                vectors[batch.at[batch.is_word].cpu()] = tagged.words[batch.is_word].half().cpu().numpy()
        print(
            f"{source.name}: labelled by {folder.name}; marks overrule it in {len(overruled)} of {len(chunks)} chunks",
            flush=True,
        )
        if not (chunks := overruled):
            break

    mentions = np.concatenate([data.mentions, *found.values()]).astype(np.int32)
    arrays = data.columns | {"mentions": mentions[np.argsort(mentions[:, START], kind="stable")], "marks": source.marks}
    # The tag -1 picks the last name, which no model has.
    names = {"tags": [*data.tags, "?"], "relations": data.relations, "types": TYPES, "classes": CLASSES}
    listed = [{"style": d.style, "start": d.start, "end": d.end, "heads": d.heads or is_text} for d in documents]
    write_source(
        to, source.index | names | {"documents": listed}, arrays | ({"vectors": vectors} if with_vectors else {})
    )


def labelled_source(work: Work, lesson: Lesson, name: str) -> Source:
    """Labels are kept for as long as they are newer than the source and the teacher's weights."""
    prepared = work.data / name
    if not (name.endswith("-text") or lesson.vectors):
        return Source(prepared)
    if lesson.teacher is None:
        raise PlanError(f"lesson {lesson.name} needs labels for {name}. Give it a teacher.")
    referees = [referee for pattern, referee in lesson.referees.items() if fnmatch(name, pattern)]
    teachers = [work.model(teacher) for teacher in (lesson.teacher, *referees)]
    to = work.folder / "labels" / "+".join(teacher.name for teacher in teachers) / name
    made = [to / "index.json", *[to / "vectors.bin"] * bool(lesson.vectors)]
    inputs = [prepared / "index.json", *(teacher / "model.safetensors" for teacher in teachers)]
    since = max(file.stat().st_mtime for file in inputs)
    if not all(file.exists() and file.stat().st_mtime >= since for file in made):
        label(work, teachers, Source(prepared), to, bool(lesson.vectors))
    return Source(to)


@cache
def open_teacher(folder: Path) -> Network:
    teacher = Network(ModelFolder(folder)).eval()
    teacher.encoder.merge_adapters()
    return teacher
