"""Cuts directions into numbers and the words of data/words.yaml."""

import re
from functools import cache
from itertools import takewhile
from pathlib import Path

from msgspec import Struct

from dischargekit.datafiles import load_yaml

DATA = Path(__file__).parent / "data"
NUMBER = (
    r"(?:[1-9]\d{0,2}(?:,\d{3}| 000){1,3}(?!\d)|\d{1,3},\d{1,3}(?= ?(?:mg|mcg|ml|g)\b)"
    r"|\d{1,12}(?:\.\d{1,6})?|(?<![\w.])\.\d{1,6})"
)
PIECE = re.compile(
    r"(?=\S)(?:(?P<word>[^\W\d_]+(?:'s\b)?)|(?P<comma>,)|(?P<blank>_{2,})|(?P<iso_date>\d{4}-\d\d-\d\d)"
    rf"|(?P<clock>\d\d?:[0-5]\d(?!\d))|(?P<slashed>{NUMBER}(?:/{NUMBER}){{1,4}})|(?P<number>{NUMBER})(?:st|nd|rd|th)?"
    # A dot inside or after a one-letter abbreviation ends nothing.
    r"|(?P<sign>(?<!\b[a-z])(?<!\d[a-z])(?<!\b(?-i:Dr))\.(?!\w)|[^\s.*\"]))",
    re.IGNORECASE,
)
FRACTIONS = {"1/2": 0.5, "1/4": 0.25, "3/4": 0.75}
DOCTOR = re.compile(r"Dr\b")
TABLET_MARKS = {"t": "1", "tt": "2", "i": "1", "ii": "2"}
AMBIGUOUS = {
    *("od", "on", "sa", "mo", "dr", "tts", "can", "change", "changed", "gtt", "by", "once"),
    *("all", "both", "back", "end", "may", "home", "home dose", *TABLET_MARKS),
}
UK_LENGTHS = {"7": "day", "52": "week"}
UNIT_LETTERS = {"g", "l", "h"}
TENS = range(20, 100, 10)


class Token(Struct):
    kind: str
    value: str
    start: int
    end: int
    spelled: bool = False  # a number written as a word

    @property
    def number(self) -> float:
        return float(self.value)


Vocabulary = dict[tuple[str, ...], tuple[str, str] | None]


@cache
def word_kinds() -> dict[str, dict[str, str]]:
    return load_yaml(DATA / "words.yaml", dict[str, dict[str, str]])


@cache
def _vocabulary() -> Vocabulary:
    """Each spelling, piece by piece, with its kind and value; the mere beginning of one has None."""
    vocabulary: Vocabulary = {}
    for kind, values in word_kinds().items():
        for value, spellings in values.items():
            for spelling in spellings.split(", "):
                pieces = tuple(piece[0] for piece in PIECE.finditer(spelling))
                short = spelling.isalpha() and len(spelling) <= 3
                dotted = tuple(part for piece in pieces for part in (piece if short or piece == "prn" else [piece]))
                for key in {pieces, dotted}:
                    for length in range(1, len(key)):
                        vocabulary.setdefault(key[:length], None)
                    vocabulary[key] = vocabulary.get(key) or (kind, value)
    return vocabulary


def _plain_number(text: str) -> str:
    return re.sub(r"(?<!^0)[, ](?=\d{3})", "", text).replace(",", ".") if "," in text or " " in text else text


def _words(text: str) -> list[Token]:
    vocabulary, pieces = _vocabulary(), list(PIECE.finditer(text))
    lowered = [piece[0].lower() for piece in pieces]
    tokens: list[Token] = []
    at = 0
    while at < len(pieces):
        piece, found, last, ahead = pieces[at], None, at, at
        key: tuple[str, ...] = (lowered[at],)
        # "1 g p.o." has no "GP" in it.
        is_a_unit = (
            key[0] in UNIT_LETTERS and at and tokens[-1].kind == "number" and " " in text[piece.end() : piece.end() + 2]
        )
        while key in vocabulary:
            if vocabulary[key]:
                found, last = vocabulary[key], ahead
            if is_a_unit:
                break
            ahead += 1
            key = (*key, lowered[ahead]) if ahead < len(pieces) else ()
        if found:
            tokens.append(Token(*found, piece.start(), pieces[last].end(), True))
        else:
            kind = piece.lastgroup or "word"
            value = _plain_number(piece[kind]) if kind in ("number", "slashed") else lowered[at]
            tokens.append(Token("word" if kind == "sign" else kind, value, *piece.span()))
        at = last + 1
    return tokens


def first_kind(text: str, start: int = 0) -> str:
    """The kind of the word at `start`, or of the next after it, without reading the rest."""
    vocabulary, kind = _vocabulary(), "end"
    key: tuple[str, ...] = ()
    for piece in PIECE.finditer(text, start):
        if not key:
            kind = "word" if piece.lastgroup in ("sign", None) else str(piece.lastgroup)
        if (key := (*key, piece[0].lower())) not in vocabulary:
            break
        kind = found[0] if (found := vocabulary[key]) else kind
    return kind


def _spelled_number(joined: list[Token], token: Token) -> Token:
    """ "Twenty-five", "two hundred and fifty": takes the earlier words off `joined`."""
    link = joined[-1].value if joined and joined[-1].kind != "number" else ""
    back = 2 if link in ("dash", "and") else 1
    if len(joined) < back or (first := joined[-back]).kind != "number" or not first.spelled:
        return token
    big, small = first.number, token.number
    is_round = (big and big % 100 == 0 and small < 100) or (big % 100 in TENS and small < 10 and link != "and")
    if small in (100, 1000) and big < small and not link:
        value = big * small
    elif small >= 1 and is_round:
        value = big + small
    else:
        return token
    del joined[-back:]
    return Token("number", f"{value:g}", first.start, token.end, spelled=True)


def _join_decimals(tokens: list[Token]) -> None:
    """ "Twelve point five", "point one two five milligrams"."""
    for at in reversed([at for at, token in enumerate(tokens) if token.value == "point"]):
        digits = list(takewhile(lambda token: token.kind == "number" and token.spelled, tokens[at + 1 : at + 4]))
        end = at + 1 + len(digits)
        has_unit = end < len(tokens) and tokens[end].kind == "unit"
        if digits and all(len(digit.value) == 1 for digit in digits) and (len(digits) == 1 or has_unit):
            first = at - bool(at and tokens[at - 1].kind == "number" and tokens[at - 1].value.isdigit())
            value = f"{tokens[first].value if first < at else 0}.{''.join(digit.value for digit in digits)}"
            tokens[first:end] = [Token("number", value, tokens[first].start, digits[-1].end)]


def _join_numbers(tokens: list[Token]) -> list[Token]:
    """Makes one number of "1 1/2", "one and a half" and "eight (8)"; reads "5/7" after "for" as 5 days."""
    joined: list[Token] = []
    for token in tokens:
        if token.kind not in ("slashed", "number", "close"):
            joined.append(token)
            continue
        if token.kind == "number" and token.spelled:
            token = _spelled_number(joined, token)
        kinds = [earlier.kind for earlier in joined[-3:]]
        if token.kind == "slashed" and token.value in FRACTIONS and kinds[-1:] not in (["last"], ["until"], ["first"]):
            token = Token("number", str(FRACTIONS[token.value]), token.start, token.end, spelled=True)
        if token.kind == "slashed" and kinds[-1:] in (["for"], ["x"]):
            count, _, base = token.value.partition("/")
            if base in UK_LENGTHS:
                joined.append(Token("number", count, token.start, token.start))
                token = Token("period", UK_LENGTHS[base], token.start, token.end)
        if token.kind == "number" and token.spelled and token.number < 1:
            back = 2 if kinds[-2:] in (["number", "and"], ["number", "dash"]) else int(kinds[-1:] == ["number"])
            if back and 1 <= (whole := joined[-back]).number <= 4 and whole.number.is_integer():
                token = Token("number", str(whole.number + token.number), whole.start, token.end, spelled=True)
                del joined[-back:]
        if token.kind == "close" and kinds == ["number", "open", "number"] and joined[-3].number == joined[-1].number:
            del joined[-2:]
            joined[-1].end, joined[-1].spelled = token.end, True
            continue
        joined.append(token)
    return joined


def _settle(tokens: list[Token], text: str) -> None:
    """Decides the words that have two meanings from the words around them."""
    kinds = {token.kind for token in tokens}
    for at, token in enumerate(tokens):
        written = text[token.start : token.end].lower().replace(".", "")
        if written not in AMBIGUOUS and token.kind != "number":
            continue
        before = tokens[at - 1].kind if at else ""
        after = tokens[at + 1].kind if at + 1 < len(tokens) else "end"
        if written == "od" and before == "needed":  # an overdose
            token.kind = "word"
        elif written == "od":  # once daily in Britain, the right eye elsewhere
            values = {token.value for token in tokens}
            if values.isdisjoint(("drop", "eye")) or not values.isdisjoint(("left_eye", "right_eye", "both_eye")):
                token.kind, token.value = "often", "1 1 day"
            elif kinds & {"often", "time", "every", "once", "times"}:
                token.kind, token.value = "route", "right_eye"
        elif text[token.start : token.end] == "ON" and after not in ("slashed", "weekday", "blank", "word", "month"):
            token.kind, token.value = "time", "night"
        elif written in ("sa", "mo") and (
            before in ("open", "comma", "slash") and after in ("close", "comma", "slash")
        ):
            token.kind, token.value = "short_weekday", "saturday" if written == "sa" else "monday"
        elif token.kind == "number" and before == "often" and tokens[at - 1].end == token.start and token.number < 24:
            token.kind, token.value = "clock", f"{written}:00"  # DAILY16
        elif written == "dr" and DOCTOR.match(text, token.start):
            token.kind = "word"
        elif written in TABLET_MARKS and after in ("often", "route", "time", "every", "needed", "count"):
            token.kind, token.value, token.spelled = "number", TABLET_MARKS[written], True
        elif written == "tts" and after in ("dash", "number"):  # a patch
            token.kind = "word"
        elif written == "by" and after == "number":  # a change by so much is not a dose
            token.kind = "caution"
        elif written == "once" and (
            after == "word" or text.startswith((" the ", " his ", " her ", " your "), token.end)
        ):
            token.kind = "condition"
        elif written in ("all", "both") and before == "comma" and after in ("often", "once", "number", "needed", "x"):
            token.kind = "filler"
        elif written == "can" and before == "number":
            token.kind, token.value = "count", "can"
        elif written in ("home", "home dose") and before == "open" and after in ("number", "colon"):
            token.kind = "was"
        elif written == "end" and after == "slashed":
            token.kind = "last"
        elif written == "back" and after == "word":  # back pain
            token.kind = "word"
        elif written == "may" and after == "number" and tokens[at + 1].value.isdigit() and text[token.start] == "M":
            token.kind, token.value = "month", "month"
            kinds.add("month")
        elif written in ("change", "changed") and after in ("every", "often"):  # a patch
            token.kind = "filler"
        elif written == "gtt" and before != "number":  # a drip
            token.kind = "word"
        elif token.kind == "number" and len(written) == 4 and written.isdigit() and after not in ("unit", "dash", "to"):
            if "month" in kinds and written.startswith("20"):
                token.kind = "year"
            elif (
                (written[0] == "0" or before in ("at", "and") or (at > 1 and tokens[at - 2].kind == "clock"))
                and written[2:] in ("00", "30")
                and "unit" in kinds
            ):
                token.kind, token.value = "clock", f"{written[:2]}:{written[2:]}"


def tokenize(text: str) -> list[Token]:
    tokens = _join_numbers(_words(text))
    if "point" in text:
        _join_decimals(tokens)
    _settle(tokens, text)
    return tokens
