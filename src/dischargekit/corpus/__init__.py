"""Training pairs: prepare them from a hospital's tables, store them, and synthesise fictional ones."""

from dischargekit.corpus.stay import DOCUMENTS, SPLITS, Split, Stay, split_of
from dischargekit.corpus.store import Corpus, is_corpus, write_corpus

__all__ = ["DOCUMENTS", "SPLITS", "Corpus", "Split", "Stay", "is_corpus", "split_of", "write_corpus"]
