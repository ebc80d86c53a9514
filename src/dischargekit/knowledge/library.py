"""The library: the starter topics and, for a site, its past stays, their graph and the advice learnt from them."""

import io
import os
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path

import msgspec
import numpy as np

from dischargekit.clinical.facts import Facts
from dischargekit.errors import InputError
from dischargekit.knowledge.advice import advise
from dischargekit.knowledge.experience import CODE_FACETS, Experience, Facet, SimilarStay
from dischargekit.knowledge.folders import check_replaceable, new_folder, read_manifest
from dischargekit.knowledge.graph import RARE, Edges, Graph
from dischargekit.knowledge.retrieval import Index, Neighbours
from dischargekit.knowledge.reuse import SiteSentence, learn
from dischargekit.knowledge.topics import starter
from dischargekit.knowledge.vocabulary import PastStay, Profile

__all__ = ["Library", "PastStay", "add_stays", "check_destination", "similar_topics"]

VERSION = 1
MANIFEST, MATRICES, STAYS = "library.json", "matrices.npz", "stays.json"
NEIGHBOURS = 20
SHOWN = 5  # similar stays of each facet in an Experience
_REMEDY = "make one with `dischargekit library build`"


class _Manifest(msgspec.Struct, frozen=True):
    version: int
    rare: int
    sentences: list[SiteSentence]
    ids: list[str]
    patients: list[str]
    nodes: list[str]
    codes: dict[Facet, list[str]]


class Library:
    def __init__(
        self, manifest: _Manifest, indexes: dict[Facet, Index], graph: Graph, load_stays: Callable[[], list[PastStay]]
    ) -> None:
        self.graph, self.sentences, self.ids = graph, manifest.sentences, manifest.ids
        self._manifest, self._indexes, self._load_stays = manifest, indexes, load_stays

    @staticmethod
    @cache
    def starter() -> "Library":
        """The starter topics alone. Every other library has them too."""
        return Library.build([])

    @classmethod
    def build(cls, stays: Iterable[PastStay], rare: int = RARE) -> "Library":
        kept = list(stays)
        indexes = {facet: Index.of([stay.profile.of(facet) for stay in kept]) for facet in CODE_FACETS}
        graph = Graph.of([stay.profile.codes for stay in kept], rare)
        codes = {facet: index.codes for facet, index in indexes.items()}
        ids, patients = [stay.id for stay in kept], [stay.patient for stay in kept]
        return cls(_Manifest(VERSION, rare, learn(kept), ids, patients, graph.nodes, codes), indexes, graph, kept.copy)

    @classmethod
    def open(cls, path: Path | str) -> "Library":
        path = Path(path)
        manifest = read_manifest(path / MANIFEST, _Manifest, VERSION, "library", _REMEDY)
        try:
            with np.load(io.BytesIO((path / MATRICES).read_bytes())) as arrays:
                indexes = {
                    facet: Index(manifest.codes[facet], arrays[f"{facet}_columns"], arrays[f"{facet}_starts"])
                    for facet in CODE_FACETS
                }
                graph = Graph(manifest.nodes, Edges(*(arrays[f"graph_{name}"] for name in Edges._fields)))
            graph.check()
            for index in indexes.values():
                index.check(len(manifest.ids))
        except (FileNotFoundError, EOFError, KeyError, ValueError, zipfile.BadZipFile, zlib.error) as error:
            raise InputError(f"{path / MATRICES} is missing or damaged: {_REMEDY}") from error
        return cls(manifest, indexes, graph, _StaysFile(path.resolve() / STAYS, manifest.ids))

    def save(self, path: Path | str) -> None:
        """Write the folder whole or not at all. It holds patient data, so only its owner may read it."""
        arrays = {f"graph_{name}": array for name, array in self.graph.edges._asdict().items()}
        for facet in CODE_FACETS:
            index = self._indexes[facet]
            arrays |= {f"{facet}_columns": index.columns, f"{facet}_starts": index.starts}
        with new_folder(Path(path), "library", MANIFEST, (MATRICES, STAYS)) as folder:
            np.savez(folder / MATRICES, **arrays)
            (folder / STAYS).write_bytes(msgspec.json.encode(self.stays))
            (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(self._manifest)))

    @cached_property
    def stays(self) -> list[PastStay]:
        """Read on first use: the grounded writer never loads another patient's text."""
        return self._load_stays()

    def nearest(
        self, profiles: Sequence[Profile], facet: Facet, k: int = NEIGHBOURS, patients: Sequence[str] | None = None
    ) -> Neighbours:
        """Positions in `stays` of the k nearest to each profile, leaving out the stays of that profile's patient."""
        if facet not in self._indexes:
            self._indexes[facet] = Index.of([stay.profile.of(facet) for stay in self.stays])
        excluded = [self._rows_of.get(patient, []) for patient in patients] if patients else None
        return self._indexes[facet].nearest([profile.of(facet) for profile in profiles], k, excluded)

    def similar(self, facts: Facts, k: int = SHOWN) -> tuple[SimilarStay, ...]:
        """Other patients' stays that are nearest by diagnoses, by medicines and by procedures."""
        if not self.ids:
            return ()
        profile, similar = Profile.of_facts(facts), []
        for facet in CODE_FACETS:
            found = self.nearest([profile], facet, min(k, len(self.ids)), [facts.patient.id])
            similar += _described(self._indexes[facet], self.ids, profile, facet, found)
        return tuple(similar)

    def consult(self, facts: Facts, language: str = "en") -> Experience:
        """The advice and warning signs that this chart supports. A site's own sentences are in English only."""
        if facts.outcome == "died":
            return Experience()
        advice, signs = advise(facts, self.sentences if language == "en" else [], self.graph)
        return Experience(advice, signs, self.similar(facts))

    @cached_property
    def _rows_of(self) -> dict[str, list[int]]:
        rows = defaultdict(list)
        for row, patient in enumerate(self._manifest.patients):
            if patient:
                rows[patient].append(row)
        return rows


class _StaysFile(msgspec.Struct, frozen=True):
    file: Path
    ids: list[str]

    def __call__(self) -> list[PastStay]:
        try:
            stays = msgspec.json.decode(self.file.read_bytes(), type=list[PastStay])
        except (FileNotFoundError, UnicodeDecodeError, msgspec.DecodeError) as error:
            raise InputError(f"{self.file} is missing or damaged: {_REMEDY}") from error
        if [stay.id for stay in stays] != self.ids:
            raise InputError(f"{self.file} changed after the library was opened: open it again")
        return stays


def check_destination(path: Path) -> None:
    """Refuse now, and not after a long build, a folder that `save` would refuse."""
    check_replaceable(path, "library", MANIFEST, (MATRICES, STAYS))


def similar_topics(facts: Facts, k: int = SHOWN) -> tuple[SimilarStay, ...]:
    """The starter topics nearest to this stay, each standing for a typical admission."""
    topics, profile = starter(), Profile.of_facts(facts)
    k = min(k, len(topics.ids))
    return tuple(
        found
        for facet in CODE_FACETS
        for found in _described(topics.index, topics.ids, profile, facet, topics.index.nearest([profile.of(facet)], k))
    )


def _described(index: Index, ids: list[str], profile: Profile, facet: Facet, found: Neighbours) -> list[SimilarStay]:
    return [
        SimilarStay(ids[row], facet, round(similarity, 4), index.shared(row, profile.of(facet)))
        for row, similarity in zip(found.indices[0].tolist(), found.similarities[0].tolist(), strict=True)
        if row >= 0
    ]


def add_stays(path: Path | str, stays: Iterable[PastStay]) -> Library:
    """Create the library at `path`, or add to it. A stay takes the place of an earlier one with its id."""
    import fcntl  # here, so that drafting works where there is none

    path = Path(path).resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    # The folder itself is replaced, so writers queue on its parent.
    parent = os.open(path.parent, os.O_RDONLY)
    try:
        fcntl.flock(parent, fcntl.LOCK_EX)
        earlier = Library.open(path) if (path / MANIFEST).exists() else Library.starter()
        library = Library.build({stay.id: stay for stay in (*earlier.stays, *stays)}.values(), earlier._manifest.rare)
        library.save(path)
    finally:
        os.close(parent)
    return library
