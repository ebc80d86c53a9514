"""Lower-case Penn Treebank tokens without punctuation, as the COCO caption toolkit gets them from Stanford's tokeniser.

That one needs Java. This one follows its conventions in Python: at each place, the longest token of any shape wins.
"""

import re
from functools import lru_cache
from itertools import chain

_LETTER = r"(?:(?![²³¹¼-¾\u2070\u2074-\u2079\u2080-\u2089\u2150-\u218f\u2460-\u24ff])[^\W\d_])"
_ALNUM = rf"(?:{_LETTER}|\d)"
_MARKED = rf"(?:{_LETTER}|[\u02c2-\u02c5\u02d2-\u02df\u0300-\u036f\u0384])"
_WORD = rf"{_MARKED}(?:{_MARKED}|\d)*(?:[.!?]{_MARKED}(?:{_MARKED}|\d)*)*"
_PIECE = rf"(?:[dol]['’]{_ALNUM})?{_ALNUM}+"
_COMPOUND = rf"{_PIECE}(?:[-_\u2010\u2011]{_PIECE})*"
_INITIALS = r"[a-z](?:\.[a-z])+"
_HYPHENED = rf"[a-z0-9][a-z0-9.,]{{0,60}}(?:-(?:{_INITIALS}\.|[a-z0-9]+))+"
_SLASHED = r"[a-z0-9]+(?:-[a-z]+){0,2}"
_CLITIC = r"['’](?:[msd]|re|ve|ll)"
_ABBREVIATIONS = (
    "jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tues?|wed|thu|thurs|fri|calif|colo|conn|ct|fla|ga|ind|md|"
    "mich|minn|mo|neb|penn|va|vt|inc|cos?|corp|ltd|pvt|plc|rt|dept|assn|univ|intl|sys|tel|est|ext|sq|jr|sr|ph\\.d|"
    "blvd|rd|esq|etc|al|seq|bldg|mrs?|ms|drs?|profs?|sens?|reps?|lt|col|gen|adm|rev|maj|sgt|capt|ste?|ave|pres|"
    "hon|pfc|det|mt|ft|adj|adv|asst|assoc|ens|vs|cf|ph|treas|invt|elec|natl|m[ft]g|"
    "(?-i:[A-Z])(?:(?<=a)(?:z|rk)|(?<=d)el|(?<=i)ll|(?<=l)a|(?<=m)[ai]ss|(?<=o)re|(?<=p)a|(?<=t)ex|(?<=w)ash)"
)
# Where a shape has a group, that is the token, and the rest of the match only counts towards its length.
_SHAPES = [
    re.compile(shape, re.IGNORECASE)
    for shape in (
        r"(can)not|(gon|wan)na|(got)ta",
        r"(?:anti|pro)-",
        rf"({_WORD}){_CLITIC}",
        r"([a-z]*[a-mo-z])n['’]t",
        rf"n['’]t(?![a-z])|{_CLITIC}(?![a-z])",
        _WORD,
        _COMPOUND,
        _HYPHENED,
        rf"{_SLASHED}(?:/{_SLASHED}){{1,2}}",
        r"[-+]?(?:\d*(?:[.:,]\d+)+|\d+)",
        r"\d{1,2}[-/]\d{1,2}[-/]\d{2,4}|(?:\d{1,4}-)?\d{1,4}[/⁄]\d{1,4}",
        r"[⁺⁻₊₋]?(?:[⁰¹²³⁴-⁹]+|[₀-₉]+)",
        rf"(?:{_ABBREVIATIONS})\.",
        r"[a-z](?:\.[a-z])*\.",
        rf"(?:{_WORD})\.(?=[,;:])",
        rf"(?:{_COMPOUND})\.(?=[,;:])",
        rf"(?:{_HYPHENED})\.(?=[,;:])",
        r"(?-i:[A-Z]+(?:[+&][A-Z]+)+|[A-Z]*\$)",
        rf"(?-i:[A-HJ-XZn])['’]{_LETTER}{{2,}}|{_LETTER}+[aeiouy]['’](?-i:[aeiouA-Z]){_LETTER}*",
        r"[ldj]['’]|'n(?:'|$)|’n’?|['’](?:em|[2-9]0s|till?|cause)|['’]\d\d$",
        r"https?://[^\s\"<>|()]+[^\s\"<>|.!?(){},-]",
        r"[a-z0-9][^\s\"<>|()@]{0,64}@(?:[^\s\"<>|().]+\.)*[^\s\"<>|().]+",
        rf"#{_MARKED}+|@[a-z_]\w*|</?[a-z][a-z0-9_:.-]*/?>|&(?:amp|lt|gt);",
        r"\(\d{2,3}\)(?:\x01|(?=\d{3,4}-?\d{3,5}))",
        r"([<>]?[:;=][-o*']?(?-i:[()DPdpO\\{@|\[\]]))(?![a-z0-9])",
        r"\.{3,}|-+|\*+|_+|#+|@+|[?!]+|<<|>>|''|.",
    )
]
# The few tokens that depend on the next word are settled before the text is cut at its spaces.
_BEFORE_A_NUMBER = re.compile(r"(?i)(?<![\w/-])(ca|figs?|prop|nos?|art|pp|op)\.(?= ?\d)")
_BEFORE_A_SENTENCE = re.compile(
    r"\.(?<=\b[A-Za-z]\.)(?<!\.[A-Za-z]\.)(?= (?:A|About|According|Additionally|After|An|As|At|But|Earlier|He|Her|Here"
    r"|However|If|In|It|Last|Many|More|Mr\.|Ms\.|Now|Once|One|Other|Our|She|Since|So|Some|Such|That|The|Their|Then"
    r"|There|These|They|This|We|What|When|While|Yet|You) |$)"
)
_AREA_CODE = re.compile(r"(\(\d{2,3}\))(?= \d{3,4}[- ]?\d{3,5})")
_STOP_AND_DIGIT = re.compile(r"(?i)\.(?<=[acgopst]\.) ?\d")
_KEPT_STOP = "ǂ"  # a letter that stands for a full stop which belongs to its word
_BRACKETS = {"(": "-lrb-", ")": "-rrb-", "[": "-lsb-", "]": "-rsb-", "{": "-lcb-", "}": "-rcb-"}
_SPELLINGS = str.maketrans({**_BRACKETS, _KEPT_STOP: ".", "\x01": ""})
_RENAMED = {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅓": "1/3", "⅔": "2/3", "£": "#", "€": "$", "¢": "cents"}
_RENAMED |= {"&amp;": "&", "&lt;": "<", "&gt;": ">"}
_RENAMED |= {clitic.replace("'", "’"): clitic for clitic in ("'s", "'m", "'d", "'re", "'ve", "'ll", "n't")}
# Punctuation, and what Stanford's tokeniser has no rule for.
_DROPPED = re.compile(
    r"\.+|-{1,4}|''|[?!,:;'\"`«»\x00-\x1f\x7f-\x9f\xad\u200b-\u2015‘’‛“”‹›…\u2024\u2025\u2027\u203c\u203d\u2043\u2060-\u206f\u2160-\u218f"
    r"\ue000-\uf8ff\ufe00-\ufeff\ufff0-\U0010ffff]"
)


@lru_cache(maxsize=1 << 17)
def _split(chunk: str) -> tuple[str, ...]:
    """The tokens of text that has no space in it."""
    if chunk.isascii() and chunk.isalpha() and not _SHAPES[0].fullmatch(chunk):
        return (chunk.lower(),)
    tokens = []
    place = 0
    while place < len(chunk):
        longest = max(filter(None, [shape.match(chunk, place) for shape in _SHAPES]), key=re.Match.end)
        place = longest.end(longest.lastindex or 0)
        token = longest[longest.lastindex or 0].lower()
        if not _DROPPED.fullmatch(token):
            tokens.append(_RENAMED.get(token) or token.translate(_SPELLINGS))
    return tuple(tokens)


def ptb_tokens(text: str) -> list[str]:
    text = _BEFORE_A_SENTENCE.sub(" .", " ".join(text.replace("\xad", "").split()))
    if _STOP_AND_DIGIT.search(text):
        text = _BEFORE_A_NUMBER.sub(rf"\1{_KEPT_STOP} ", text)
    text = _AREA_CODE.sub("\\1\x01", text)
    return list(chain.from_iterable(map(_split, text.split())))
