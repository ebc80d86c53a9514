"""METEOR as NLTK computes it: words are matched as they are, then by stem, then by synonym."""

from collections.abc import Iterable, Sequence

from dischargekit.scoring.porter import stem
from dischargekit.scoring.wordnet import WordNet

RECALL_WEIGHT = 0.9
MOST_PENALTY, PENALTY_POWER = 0.5, 3


def _places(words: Iterable[tuple[int, str]]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for place, word in words:
        places.setdefault(word, []).append(place)
    return places


def _match_equal(
    words: Iterable[tuple[int, str]], free: dict[str, list[int]], links: dict[int, int]
) -> list[tuple[int, str]]:
    """Link each word to the last free place that holds the same. Returns the words left over."""
    left = []
    for place, word in words:
        if places := free.get(word):
            links[place] = places.pop()
        else:
            left.append((place, word))
    return left


def meteor(prediction: Sequence[str], reference: Sequence[str], wordnet: WordNet) -> float:
    """Both are lower-case words."""
    links: dict[int, int] = {}
    left = _match_equal(reversed(list(enumerate(prediction))), _places(enumerate(reference)), links)
    taken = set(links.values())
    free = _places([(place, stem(word)) for place, word in enumerate(reference) if place not in taken])
    left = _match_equal([(place, stem(word)) for place, word in left], free, links)
    unmatched = {word for word, places in free.items() if places}
    for place, word in left:  # NLTK looks up the stem here, not the word
        if synonyms := unmatched & wordnet.synonyms(word):
            last = max(synonyms, key=lambda synonym: free[synonym][-1])
            links[place] = free[last].pop()
            if not free[last]:
                unmatched.remove(last)
    if not links:
        return 0.0
    chunks = sum([links.get(place - 1) != target - 1 for place, target in links.items()])
    f_mean = len(links) / (RECALL_WEIGHT * len(reference) + (1 - RECALL_WEIGHT) * len(prediction))
    return f_mean * (1 - MOST_PENALTY * (chunks / len(links)) ** PENALTY_POWER)
