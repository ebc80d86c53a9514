"""The library and its graph as a model uses them: what to look up for a stay, and the tensors for `re3.Recall`."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from scipy import sparse
from torch import Tensor

from dischargekit.draft import DocumentKind
from dischargekit.knowledge.library import Library
from dischargekit.models.cases import Case
from dischargekit.models.dataset import Dataset
from dischargekit.models.re3 import Recall
from dischargekit.models.recipe import Re3, Recipe

LIBRARY, VECTORS = "library", "vectors.safetensors"


class Lookup(NamedTuple):
    neighbours: np.ndarray  # (facets * k,) rows of the vectors, with -1 for none
    nodes: list[int]  # the stay's own codes in the graph


class Knowledge:
    def __init__(self, settings: Re3, library: Library, vectors: dict[str, Tensor]) -> None:
        """`vectors` has a row for each of the library's stays, by document."""
        self.settings, self.library, self.vectors = settings, library, dict(sorted(vectors.items()))
        self._written = {document: rows.any(dim=1).numpy() for document, rows in vectors.items()}
        # In a corpus too small for any code to be common, one node stands for all.
        self._adjacency = library.graph.adjacency if library.graph.nodes else sparse.eye_array(1, format="csr")

    @classmethod
    def learn(cls, settings: Re3, recipe: Recipe[Any], data: Dataset) -> "Knowledge":
        library = data.library(recipe) if settings.retrieve or settings.reason != "off" else Library.starter()
        documents = recipe.documents if settings.retrieve else ()
        return cls(settings, library, {kind: data.vectors(recipe, settings.encoder, kind) for kind in documents})

    @classmethod
    def load(cls, settings: Re3, folder: Path) -> "Knowledge":
        return cls(settings, Library.open(folder / LIBRARY), load_file(folder / VECTORS))

    def save(self, folder: Path) -> None:
        self.library.save(folder / LIBRARY)
        save_file(self.vectors, folder / VECTORS)

    def recall(self, width: int) -> Recall:
        vectors = torch.cat(list(self.vectors.values())) if self.vectors else None
        return Recall(vectors, None if self.settings.reason == "off" else self._adjacency, width)

    def look_up(self, cases: Sequence[Case], document: DocumentKind) -> list[Lookup]:
        """A patient's own stays are never among the neighbours."""
        profiles, patients = [case.profile for case in cases], [case.patient for case in cases]
        rows = np.empty((len(cases), 0), np.int64)
        if self.settings.retrieve:
            count, facets = self.settings.neighbours, self.settings.retrieve
            rows = np.hstack([self.library.nearest(profiles, facet, count, patients).indices for facet in facets])
            if self.settings.shuffled:
                rows = np.array([self._strangers(case, rows.shape[1]) for case in cases]).reshape(rows.shape)
            first_row = list(self.vectors).index(document) * len(self.library.ids)
            rows = np.where((rows >= 0) & self._written[document][rows], rows + first_row, -1)
        nodes = (self.library.graph.node_ids(profile.codes) for profile in profiles)
        return list(map(Lookup, rows, nodes))

    def collate(self, lookups: Sequence[Lookup]) -> dict[str, Tensor]:
        batch = {"neighbours": torch.from_numpy(np.stack([lookup.neighbours for lookup in lookups]))}
        if self.settings.reason == "guided":
            own = np.zeros((len(lookups), self._adjacency.shape[0]), np.float32)
            for row, lookup in enumerate(lookups):
                own[row, lookup.nodes] = 1 / max(len(lookup.nodes), 1)
            # Half of the weight stays on the patient's codes, and half takes one step along the graph.
            reached = (sparse.csr_array(own) @ self._adjacency).toarray()
            batch["relevance"] = torch.from_numpy((own + reached) / 2).float()
        return batch

    def stay_ids(self, lookup: Lookup) -> tuple[str, ...]:
        ids = self.library.ids
        return tuple(dict.fromkeys(ids[row % len(ids)] for row in lookup.neighbours.tolist() if row >= 0))

    def _strangers(self, case: Case, count: int) -> list[int]:
        stays = self.library.stays
        rows = random.Random(case.id).choices(range(len(stays)), k=count)
        return [-1 if stays[row].patient == case.patient else row for row in rows]
