"""Finds a target's words in an input, whatever their letter case, punctuation and line breaks."""

import re
from collections.abc import Iterator, Sequence

from dischargekit.corpus.targets import Span

RUN = 8  # words in a row that count as a repeat
_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    return " ".join(_WORD.findall(text)).lower().split()


class Target:
    def __init__(self, text: str) -> None:
        own = words(text)
        self._size = max(min(RUN, len(own)), 1)
        self._runs = set(self._runs_of(own))

    def _runs_of(self, sequence: Sequence[str]) -> Iterator[tuple[str, ...]]:
        return zip(*(sequence[offset:] for offset in range(self._size)), strict=False)

    def share_in(self, sequence: Sequence[str]) -> float:
        """The share of the target's runs that the words of an input hold."""
        return len(self._runs.intersection(self._runs_of(sequence))) / len(self._runs) if self._runs else 0.0

    def passages(self, text: str) -> list[Span]:
        """The stretches of `text` that repeat the target."""
        places = [match.span() for match in _WORD.finditer(text)]
        spans: list[Span] = []
        for index, run in enumerate(self._runs_of(words(text))):
            if run in self._runs:
                start, end = places[index][0], places[index + self._size - 1][1]
                spans.append((spans.pop()[0] if spans and start < spans[-1][1] else start, end))
        return spans
