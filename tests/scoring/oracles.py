"""The public scorers, called in the ordinary way. The tests check our values against them, the benchmark our speed."""

import gzip
import json
import shutil
import warnings
from contextlib import suppress
from pathlib import Path

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader
from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer
from nltk.translate.meteor_score import meteor_score
from pycocoevalcap.bleu.bleu import Bleu
from pycocoevalcap.tokenizer.ptbtokenizer import PTBTokenizer
from rouge import Rouge
from rouge_score.rouge_scorer import RougeScorer

from dischargekit.scoring.treebank import splitter
from dischargekit.scoring.wordnet import DEBIAN_FOLDER


def lead_and_summary(path: Path, pairs: int | None = None) -> tuple[list[str], list[str]]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        rows = [json.loads(line) for line in file][:pairs]
    return [" ".join(row["source"].split()[:100]) for row in rows], [" ".join(row["target"].split()) for row in rows]


def numbered(texts):
    return {number: [text] for number, text in enumerate(texts)}


def stanford_tokens(texts):
    # How it cuts a final "vitamin D." depends on the next row's first word, so each row is followed by the same one.
    tokens = PTBTokenizer().tokenize({n: [{"caption": text}, {"caption": "The end"}] for n, text in enumerate(texts)})
    return [tokens[number][0] for number in range(len(texts))]


def coco_bleu(predictions, references):
    """BLEU-1 to 4 for the corpus, and for each pair."""
    return Bleu(4).compute_score(numbered(references), numbered(predictions), verbose=0)


def rouge_score(predictions, references):
    scorer = RougeScorer(["rouge1", "rouge2", "rougeL"], use_stemmer=True)
    return [[s.fmeasure for s in scorer.score(*pair).values()] for pair in zip(references, predictions, strict=True)]


def rouge_package(predictions, references):
    return [[score["f"] for score in pair.values()] for pair in Rouge().get_scores(predictions, references)]


class _DebianWordNet(WordNetCorpusReader):
    def map_wn(self, version="wordnet"):
        """Mapping between releases would look for NLTK's own copy."""


def nltk_wordnet(folder: Path):
    """NLTK's reader on its own data, or else on a copy in `folder` of Debian's, which lacks one unused list."""
    with suppress(LookupError):
        nltk.corpus.wordnet.ensure_loaded()
        return nltk.corpus.wordnet
    shutil.copytree(DEBIAN_FOLDER, folder, dirs_exist_ok=True)
    (folder / "lexnames").write_text("".join(f"{number:02}\tfile{number}\t0\n" for number in range(45)))
    nltk.data.path.append(str(folder))
    with warnings.catch_warnings(action="ignore"):
        return _DebianWordNet(str(folder), None)


def nltk_words(text):
    """`word_tokenize`, with the sentence splitter's parameters that this machine has."""
    if splitter().trained:
        return nltk.word_tokenize(text)
    sentences = PunktSentenceTokenizer(splitter()._params).tokenize(text)
    return [word for sentence in sentences for word in NLTKWordTokenizer().tokenize(sentence)]


def nltk_meteor(predictions, references, wordnet):
    pairs = zip(map(nltk_words, predictions), map(nltk_words, references), strict=True)
    return [meteor_score([reference], prediction, wordnet=wordnet) for prediction, reference in pairs]
