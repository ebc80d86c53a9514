"""Porter's stemmer with NLTK's amendments. It gives NLTK's stems sooner: they are most of ROUGE's cost."""

from functools import lru_cache

_IRREGULAR = {
    **{word: word for word in ("sky", "news", "howe", "proceed", "exceed", "succeed")},
    **{word + plural: word for word in ("inning", "outing", "canning") for plural in ("", "s")},
    **{"skies": "sky", "dying": "die", "lying": "lie", "tying": "tie"},
}
_STEP_2 = {
    **{"ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize", "bli": "ble"},
    **{"alli": "al", "entli": "ent", "eli": "e", "ousli": "ous", "ization": "ize", "ation": "ate", "ator": "ate"},
    **{"alism": "al", "iveness": "ive", "fulness": "ful", "ousness": "ous", "aliti": "al", "iviti": "ive"},
    **{"biliti": "ble", "fulli": "ful", "logi": "log"},
}
_STEP_3 = {"icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": ""}
_STEP_4 = (
    *("ement", "ance", "ence", "able", "ible", "ment", "ant", "ent", "ion", "ism"),
    *("ate", "iti", "ous", "ive", "ize", "al", "er", "ic", "ou"),
)
_ENDINGS_2, _ENDINGS_3 = tuple(_STEP_2), tuple(_STEP_3)
_KINDS = bytes(ord("v" if chr(byte) in "aeiou" else "y" if chr(byte) == "y" else "c") for byte in range(256))


def _shape(word: str) -> bytes:
    """Each letter as v (vowel) or c (consonant). A y is a vowel after a consonant."""
    shape = word.encode("ascii", "replace").translate(_KINDS)
    if "y" not in word:
        return shape
    letters = bytearray(shape)
    for index, kind in enumerate(shape):
        if kind == ord("y"):
            letters[index] = ord("v" if index and letters[index - 1] == ord("c") else "c")
    return bytes(letters)


def _measure(word: str) -> int:
    return _shape(word).count(b"vc")


def _ends_short(word: str) -> bool:
    shape = _shape(word)
    return shape == b"vc" or (shape.endswith(b"cvc") and word[-1] not in "wxy")


def _without_plural(word: str) -> str:
    if word.endswith("ies") and len(word) == 4:
        return word[:-1]
    if word.endswith(("sses", "ies")):
        return word[:-2]
    return word if word.endswith("ss") else word[:-1]


def _without_ed_or_ing(word: str) -> str:
    if word.endswith("ied"):
        return word[:-1] if len(word) == 4 else word[:-2]
    if word.endswith("eed"):
        return word[:-1] if _measure(word[:-3]) else word
    base = word[:-2] if word.endswith("ed") else word[:-3]
    shape = _shape(base)
    if b"v" not in shape:
        return word
    if base.endswith(("at", "bl", "iz")):
        return base + "e"
    if base[-2:-1] == base[-1] and shape.endswith(b"c"):
        return base if base[-1] in "lsz" else base[:-1]
    return base + "e" if shape.count(b"vc") == 1 and _ends_short(base) else base


def _cut(word: str, endings: tuple[str, ...]) -> tuple[str, str]:
    for ending in endings:
        if word.endswith(ending):
            break
    return word[: -len(ending)], ending


@lru_cache(maxsize=1 << 17)
def stem(word: str) -> str:
    """The stem of a lower-case word."""
    if len(word) <= 2 or word in _IRREGULAR:
        return _IRREGULAR.get(word, word)
    if word[-1] == "s":
        word = _without_plural(word)
    if word.endswith(("ed", "ing")):
        word = _without_ed_or_ing(word)
    if word[-1] == "y" and len(word) > 2 and _shape(word[:-1]).endswith(b"c"):
        word = word[:-1] + "i"
    if word.endswith("alli") and _measure(word[:-4]):
        word = word[:-2]
    if word.endswith(_ENDINGS_2):
        base, ending = _cut(word, _ENDINGS_2)
        if _measure(base + "l" if ending == "logi" else base):
            word = base + _STEP_2[ending]
    if word.endswith(_ENDINGS_3):
        base, ending = _cut(word, _ENDINGS_3)
        if _measure(base):
            word = base + _STEP_3[ending]
    if word.endswith(_STEP_4):
        base, ending = _cut(word, _STEP_4)
        if _measure(base) > 1 and (ending != "ion" or base[-1] in "st"):
            word = base
    if word[-1] == "e":
        measure = _measure(word[:-1])
        if measure > 1 or (measure == 1 and not _ends_short(word[:-1])):
            word = word[:-1]
    return word[:-1] if word.endswith("ll") and _measure(word[:-1]) > 1 else word
