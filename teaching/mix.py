"""A lesson's batches. They depend on the plan and the data alone, so a run that resumes gets those that were due."""

import zlib
from collections.abc import Iterator
from itertools import count, islice

import numpy as np
from torch.utils.data import IterableDataset, get_worker_info

from data import Data, Document
from forms import Subwords
from swaps import Swaps
from windows import Chunk, Windows, by_length, windows_of
from work import Course, Lesson, Work

SHORT_SHARE = 0.15  # of the chunks, those as short as what users type

Step = list[tuple[Course, Windows]]


class Stream:
    """Endless batches of some sources in one course, epoch by epoch."""

    def __init__(self, mix: "Mix", course: Course, sources: list[str], seed: int) -> None:
        self.mix, self.course = mix, course
        self.documents = [document for source in sources for document in mix.data.documents[source]]
        self.size = sum(document.size for document in self.documents)
        self.share = self.size**course.power * mix.work.boost.get(self.documents[0].origin, 1)
        self.drawn = 0  # words
        self.batches = (
            (batch, [seed, epoch * (not mix.lesson.cache), i])
            for epoch in count()
            for i, batch in self.epoch(seed, epoch)
        )

    def told(self, document: Document, random: np.random.Generator) -> int:
        """A style that a language borrows is never told, so that the network learns to choose it by the words."""
        style, mix = self.course.told or document.style, self.mix
        is_own = style.startswith(document.origin) and random.random() >= mix.lesson.untold
        return mix.data.style(style) if self.course.told or is_own or style in mix.work.always_told else 0

    def chunks(self, document: Document, random: np.random.Generator) -> Iterator[Chunk]:
        data, most, start = self.mix.data, self.mix.lesson.chunk, document.start
        while start < document.end:
            is_short = document.size > most / 2 and random.random() < SHORT_SHARE
            end = data.cut(start, document.end, int(random.integers(15, 200)) if is_short else most)
            yield Chunk(start, end, self.told(document, random), document.style in data.with_zeros, document.heads)
            start = end

    def epoch(self, seed: int, epoch: int) -> Iterator[tuple[int, list[Chunk]]]:
        lesson = self.mix.lesson
        random = np.random.default_rng([seed, epoch * (not lesson.cache)])
        chunks = [chunk for document in self.documents for chunk in self.chunks(document, random)]
        batches = by_length([chunks[i] for i in random.permutation(len(chunks))], lesson.batch)
        order = random.permutation(len(batches))
        sizes = np.array([sum(chunk.size for chunk in batches[i]) for i in order])
        taken = order[sizes.cumsum() - sizes < self.course.words * self.share / self.course.share]
        return ((i, batches[i]) for i in np.random.default_rng([seed, epoch]).permutation(taken))


class Mix(IterableDataset[Step]):
    def __init__(self, work: Work, lesson: Lesson, data: Data, subwords: Subwords, swaps: Swaps | None) -> None:
        self.work, self.lesson, self.data, self.subwords, self.swaps = work, lesson, data, subwords, swaps
        self.done = 0  # steps

    def streams(self) -> list[Stream]:
        streams: list[Stream] = []
        for course in self.lesson.courses:
            names = self.work.sources(course.sources)
            own = [
                Stream(self, course, group, zlib.crc32(f"{self.lesson.name} {len(streams)} {group[0]}".encode()))
                for group in ([names] if course.pooled else [[name] for name in names])
            ]
            total = sum(stream.share for stream in own)
            for stream in own:
                stream.share *= course.share / total
            streams += own
        return streams

    def steps(self) -> Iterator[list[tuple[Course, list[Chunk], list[int]]]]:
        """Each batch comes from the stream that is furthest behind its share."""
        streams, drawn = self.streams(), 0
        for step in range(1, self.lesson.steps + 1):
            batches: list[tuple[Course, list[Chunk], list[int]]] = []
            while not batches or drawn < step * self.lesson.words:
                stream = min(streams, key=lambda stream: (stream.drawn + self.lesson.batch / 2) / stream.share)
                chunks, seed = next(stream.batches)
                words = sum(chunk.size for chunk in chunks)
                stream.drawn, drawn = stream.drawn + words, drawn + words
                batches.append((stream.course, chunks, seed))
            yield batches

    def windows(self, course: Course, chunks: list[Chunk], seed: list[int]) -> Windows:
        random, words = np.random.default_rng(seed), self.data.columns["words"]
        forms = [
            self.swaps.swap(self.data, chunk, random)
            if self.swaps and random.random() < course.swap
            else words[chunk.start : chunk.end]
            for chunk in chunks
        ]
        return windows_of(chunks, self.data, self.subwords, forms)

    def __iter__(self) -> Iterator[Step]:
        """Workers take the steps in turn, as the loader reads them."""
        worker = get_worker_info()
        first, stride = (worker.id, worker.num_workers) if worker else (0, 1)
        for batches in islice(self.steps(), self.done + first, None, stride):
            yield [(course, self.windows(course, chunks, seed)) for course, chunks, seed in batches]
