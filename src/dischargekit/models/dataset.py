"""A corpus as training reads it. What is costly is made once, however many models are trained on it."""

import hashlib
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from dischargekit.corpus import SPLITS, Corpus
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.knowledge.library import Library, PastStay
from dischargekit.models.cases import Case
from dischargekit.models.recipe import Recipe
from dischargekit.models.vectors import encode_documents


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:16]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class Dataset:
    def __init__(self, corpus: Corpus, cache: Path, download: bool = False) -> None:
        """`cache` is a folder for the vectors of the training documents. `download` lets a model be fetched."""
        self.corpus, self.cache, self.download = corpus, cache, download
        self._cases: dict[object, list[Case]] = {}
        self._libraries: dict[object, Library] = {}

    @cached_property
    def fingerprint(self) -> str:
        return digest([file_digest(self.corpus.path / f"{split}.parquet") for split in SPLITS])

    def cases(
        self, split: str, documents: tuple[DocumentKind, ...], limit: int = 0, billing_codes: bool = True
    ) -> list[Case]:
        """The first `limit` stays of a split that have any of the documents, or all of them."""
        key = (split, documents, limit, billing_codes)
        if key not in self._cases:
            found = []
            for stay in self.corpus.stays(split):
                if any(map(stay.target, documents)):
                    found.append(Case.of_stay(stay, billing_codes))
                    if len(found) == limit:
                        break
            if missing := [document for document in documents if not any(document in case.targets for case in found)]:
                remedy = "use a larger corpus, or set `documents` to what it has"
                raise InputError(f'no stay in the {split} split of {self.corpus.path} has "{missing[0]}": {remedy}')
            self._cases[key] = found
        return self._cases[key]

    def training(self, recipe: Recipe[Any]) -> list[Case]:
        return self.cases("train", recipe.documents, recipe.training.train_stays)

    def validation(self, recipe: Recipe[Any]) -> list[Case]:
        return self.cases("valid", recipe.documents, recipe.training.valid_stays)

    def library(self, recipe: Recipe[Any]) -> Library:
        """Of the training stays alone, in their order."""
        key = (recipe.documents, recipe.training.train_stays)
        if key not in self._libraries:
            self._libraries[key] = Library.build(
                PastStay(case.id, case.patient, case.profile, case.targets.get("instructions", ""))
                for case in self.training(recipe)
            )
        return self._libraries[key]

    def vectors(self, recipe: Recipe[Any], encoder: str, document: DocumentKind) -> Tensor:
        """Each training stay's document, encoded: (stays, encoder width), and zeros where the stay has none."""
        texts = [case.targets.get(document, "") for case in self.training(recipe)]
        path = self.cache / f"vectors-{digest([encoder, texts])}.safetensors"
        if not path.exists():
            # Loading the encoder draws random numbers, and a run must not depend on whether the cache was there.
            with torch.random.fork_rng(devices=[]):
                vectors = encode_documents(texts, encoder, self.download)
            self.cache.mkdir(mode=0o700, parents=True, exist_ok=True)
            save_file({"vectors": vectors}, path.with_suffix(".unfinished"))
            path.with_suffix(".unfinished").replace(path)
        return load_file(path)["vectors"]
