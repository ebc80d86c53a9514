"""Words: lower-cased for the model, given back their case afterwards, and never a number altered."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise

PAD, START, END, UNKNOWN = range(4)
SPECIAL = ("<pad>", "<s>", "</s>", "<unk>")
SENTENCE_ENDS = (".", "!", "?", "\n")
REMOVED = "___"  # whatever de-identification took out

DEIDENTIFIED = re.compile(r"\[\*\*[^\]\n]{0,200}\*\*\]|_{2,}")
# A line break before a small letter only wraps the line; any other run of them is one token.
_WRAP = re.compile(r"(?<![.!?:\n])\n(?=[ \t]{0,8}[a-z])")
_TOKEN = re.compile(
    r"""(?:[a-zA-Z]\.){2,}|(?i:dr|mrs?|ms)\.  # p.m. and Dr. end no sentence
        |(?:(?<![\w.)%-])[-.](?=\d))?  # the start of -2 or .5
        \w+(?:(?:[-'’]|(?<=\d)[.,:/](?=\d))\w+)*  # follow-up, 2.5, 1,000, 120/80, 5-10
        |\n(?=[^\S\n]*\S)|\S""",
    re.VERBOSE,
)
_NO_SPACE_BEFORE = frozenset(".,;:!?)]%/°\n")
_NO_SPACE_AFTER = frozenset("([/°¿¡\n")


def tokenise(text: str) -> list[str]:
    return _TOKEN.findall(_WRAP.sub(" ", DEIDENTIFIED.sub(REMOVED, text.replace("\r\n", "\n"))).strip())


def spell(tokens: Sequence[str]) -> list[str]:
    """Each token as it is printed, with the space before it and a capital if it starts a sentence."""
    pieces = []
    starts_sentence = True
    for before, token in pairwise(["\n", *tokens]):
        space = "" if token in _NO_SPACE_BEFORE or before in _NO_SPACE_AFTER else " "
        pieces.append(space + (token[0].upper() + token[1:] if starts_sentence and token.islower() else token))
        starts_sentence = token in SENTENCE_ENDS or (starts_sentence and not token[0].isalnum() and token != REMOVED)
    return pieces


class Vocabulary:
    def __init__(self, words: Sequence[str], private: Iterable[str] = ()) -> None:
        """`words` are in their usual case, and start with `SPECIAL`. The `private` ones may identify a patient."""
        self.words, self.private = list(words), frozenset(private)
        self._number_of = {word.lower(): number for number, word in enumerate(words)}

    @classmethod
    def of(cls, stays: Iterable[tuple[str, str, str]], min_count: int, min_patients: int) -> "Vocabulary":
        """From each stay's patient, chart and target."""
        forms: Counter[str] = Counter()
        within_sentence: Counter[str] = Counter()
        patients: defaultdict[str, set[str]] = defaultdict(set)
        for patient, chart, target in stays:
            tokens = tokenise(target)
            within_sentence.update(token for before, token in pairwise(tokens) if before not in SENTENCE_ENDS)
            tokens += tokenise(chart)
            forms.update(tokens)
            for word in map(str.lower, set(tokens)):
                if len(patients[word]) < min_patients:
                    patients[word].add(patient)
        counts: Counter[str] = Counter()
        usual = {}
        # A word's case is the one that the targets give it inside a sentence, else its commonest.
        for form in sorted(forms, key=lambda form: (within_sentence[form], forms[form], form)):
            counts[form.lower()] += forms[form]
            usual[form.lower()] = form
        words = [usual[word] for word in sorted(counts) if counts[word] >= min_count]
        return cls([*SPECIAL, *words], (word for word in words if len(patients[word.lower()]) < min_patients))

    def __len__(self) -> int:
        return len(self.words)

    def outside(self, tokens: Iterable[str]) -> list[str]:
        """The distinct tokens that are not in the vocabulary."""
        return list({token.lower(): token for token in tokens if token.lower() not in self._number_of}.values())

    def encode(self, tokens: Iterable[str], extra: Sequence[str] = ()) -> list[int]:
        """`extra` words, which CopyNet can copy from one record, are numbered after the vocabulary's."""
        known, copied = self._number_of, {word.lower(): len(self) + number for number, word in enumerate(extra)}
        return [known.get(word) or copied.get(word, UNKNOWN) for word in map(str.lower, tokens)]

    def decode(self, numbers: Sequence[int], record: Container[int] = (), extra: Sequence[str] = ()) -> list[str]:
        """A private word is written only if this patient's own `record` has it."""
        words = {n: self.words[n] if n < len(self) else extra[n - len(self)] for n in numbers}
        return [SPECIAL[UNKNOWN] if words[n] in self.private and n not in record else words[n] for n in numbers]
