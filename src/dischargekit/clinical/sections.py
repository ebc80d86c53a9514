"""Finds a note's headings. `draft`, `prepare` and the models all read sections through this."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from msgspec import Struct, field, structs

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lexicon import DATA
from dischargekit.clinical.lines import FIELD
from dischargekit.clinical.patterns import PATTERNS
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.record import SectionKind

# A label opens a line, or stands in capitals after a sentence in a note whose line breaks were lost.
LABEL = re.compile(
    r"(?<![^\n ])(?:"  # nothing else is tried in mid-word
    r"^(?P<column>[A-Z][A-Z/&]{2,20}(?: [A-Z/&]{1,20}){0,3})(?= {2,40}[\[(☐☒☑])"  # a form's label, beside its boxes
    r"|^[·•] ?(?P<cell>[A-Z][A-Za-z /]{2,40})\t"  # or in the first cell of a row
    r"|^[ \t]*(?P<mark>(?:\#{1,4}[ \t]|[*=~>-]{2,80}[ \t]?|\[|(?:\d{1,2}|[IVX]{1,4}|[A-N])[.)][ \t]{1,3})?)"
    r"(?P<label>[A-Za-z_](?:[^:.\n*=~<\]–—-]|[.-](?=\w)|(?<=\d):(?=\d\d)){0,80})"
    r"(?:(?:\*\*|\])?(?P<colon>:(?!\d\d\b(?<=\d:\d\d))|[-–—]+(?=\s|$))(?: ?\*{2,80})?|[*=~<\]]{0,80}[ \t\r]*$)"
    r"|(?:(?<=[.,;] )[ ]?|(?<=\S   )[ ]{0,40}(?=D[IiEe][Ss]|Mode)|^(?=Dx [a-z]))"
    r"(?P<inline>(?:[A-Z][A-Z /&-]{2,50}|Dis(?:po(?:sition)?|charged? to)|Destination|Mode of separation)(?=:)|Dx):?)",
    re.MULTILINE,
)
ASIDE = re.compile(r"\([^)]*\)?|\[\*\*.*?\*\*\]|\d[\d/:.-]*(?: ?[AaPp][Mm]\b)?")
SHORT_FORMS = re.compile(r"\b([fad])/([upc])\b")
NEW_ENTRY = re.compile(r"\n[ \t\r]*(?:\n|#|\d{1,2}[.)]\s)")
PROBLEM = re.compile(r"^#[ .]?[A-Za-z](?=.*[a-z])", re.MULTILINE)
STORY_BEGINS = re.compile(r"\n[ \t\r]*\n(?=(?:This|The patient|He|She|Mr|Mrs|Ms)\b)")
AFTER_ONE_LINE = re.compile(r"\n[ \t\r]*\n(?=[A-Za-z\[=*])|\n(?=(?:This|The patient|He|She|Mr|Mrs|Ms)\b)")
BEFORE_PROBLEMS = {"other", "exam", "results", "chief_complaint", "present_illness"}
CONTAINERS = {"instructions", "plan", "course", "assessment"}
NESTABLE = {"activity", "diet", "care", "warnings", "follow_up", "pending", "medicines", "results", "disposition"}
PROBLEM_LISTS = {"diagnoses", "admission_diagnoses", "secondary_diagnoses"}
STORY = {"present_illness", "past_history", "social_history", "exam", "course", "assessment", "consults", "imaging"}
ORDERS = {"discharge_medicines", "disposition", "instructions", "activity", "diet", "follow_up", "warnings"}
LONGEST_LABEL = 8  # words
LONGEST_SIGNATURE = 300  # characters
TITLE_AREA = 200  # characters
AFTER_A_DASH = {"activity", "diet", "care", "follow_up", "pending", "diagnoses", "disposition"}  # "Diet - regular"
MEDICINE_LISTS = {"home_medicines", "hospital_medicines", "medicines", "discharge_medicines"}
# De-identification can take a heading's telling word; the heading before it says which one it was.
AFTER_IN_TEMPLATE: dict[SectionKind, SectionKind] = {
    "home_medicines": "discharge_medicines",
    "discharge_medicines": "disposition",
    "disposition": "diagnoses",
    "diagnoses": "condition",
    "secondary_diagnoses": "condition",
    "condition": "instructions",
}

Label = tuple[SectionKind, str, int, int]  # kind, words, start, end


class HeadingRule(Rule, frozen=True):
    kind: SectionKind
    words: str
    examples: list[str]
    with_: str = field(default="", name="with")
    also: str = ""
    loose: bool = False


class HeadingRules(Rule, frozen=True):
    filler: str
    inner: str
    rules: list[HeadingRule]
    among_orders: list[HeadingRule]


class Heading(Struct, frozen=True):
    """The heading is text[start:body_start] and its body text[body_start:end]. Text under no heading has no label."""

    kind: SectionKind
    within: SectionKind
    start: int
    body_start: int
    end: int
    label: str


@cache
def heading_rules() -> HeadingRules:
    return load_yaml(DATA / "headings.yaml", HeadingRules)


@cache
def _word_sets() -> list[tuple[HeadingRule, set[str], set[str], set[str]]]:
    filler = heading_rules().filler
    return [
        (r, set(r.words.split()), set(r.with_.split()), set(f"{filler} {r.words} {r.with_} {r.also}".split()))
        for r in heading_rules().rules
    ]


def _words(label: str) -> frozenset[str]:
    return frozenset(re.findall(r"[a-z']+", SHORT_FORMS.sub(r"\1\2", ASIDE.sub(" ", label).lower())))


@lru_cache(maxsize=4096)
def _kind_of(words: frozenset[str], stands_out: bool, capitals_alone: bool) -> SectionKind | None:
    fitting = [
        (rule, words <= allowed or (rule.loose and stands_out))
        for rule, needed, company, allowed in _word_sets()
        if words & needed and (not company or words & company)
    ]
    if kind := next((rule.kind for rule, whole in fitting if whole), None):
        return kind
    if not capitals_alone or words & set(heading_rules().inner.split()):
        return None
    return fitting[0][0].kind if fitting else "other"


def _continues_a_sentence(text: str, start: int) -> bool:
    before = text[text.rfind("\n", 0, max(start - 1, 0)) + 1 : start].strip()
    return len(before) > 45 and before[-1] not in ".:"


def _label_of(match: re.Match[str]) -> str:
    return str(match["label"] or match["inline"] or match["column"] or match["cell"]).strip()


def _classify(text: str, match: re.Match[str], previous: SectionKind) -> SectionKind | None:
    label = _label_of(match)
    words = _words(label)
    if match["inline"] or match["cell"]:
        return _kind_of(words, False, False)
    if match["column"]:
        return _kind_of(words, False, False) or "instructions"
    if previous in MEDICINE_LISTS and PATTERNS.under_a_medicine.match(match[0]):
        return None
    if previous == "follow_up" and FIELD.match(text, match.start()):
        return None
    if "CONSULT" in label.replace(",", " ").split()[:4]:
        return "consults"
    alone = not text[match.end() : match.end() + 40].partition("\n")[0].strip()
    if label.endswith((".", ",")) or (label[0].islower() and _continues_a_sentence(text, match.start())):
        return None
    if "___" in label and match["colon"]:
        if words == {"on", "admission"}:
            return "home_medicines"
        if words == {"discharge"} or (words == {"medications"} and previous == "home_medicines"):
            return AFTER_IN_TEMPLATE.get(previous)
    if ("orders" in words and previous == "other" and not match["colon"] and match.start() < TITLE_AREA) or words >= {
        "medicine",
        "note",
    }:
        return None  # a title, with the patient's details under it
    if (
        words == {"to"}
        and previous == "other"
        and match.start() < TITLE_AREA
        and PATTERNS.closing.search(text, 0, TITLE_AREA)
    ):
        return "disposition"
    is_numbered = match["mark"][:1].isalnum()
    has_colon = match["colon"] == ":"
    if not has_colon and not label.isupper() and (is_numbered or (not alone and len(words) < 2)):
        kind = _kind_of(words, False, False) if match["colon"] and not is_numbered and not match["mark"] else None
        return kind if kind in AFTER_A_DASH else None
    if not match["colon"] and not (label.isupper() or match["mark"] or _is_a_bare_title(label, text, match.start())):
        return None
    stands_out = (alone and has_colon) or (label.isupper() and len(words) < 5)
    # Under a list of diagnoses, "COPD: severe" is an entry, and "WHAT WAS DONE: ..." is not.
    ends_a_list = previous in PROBLEM_LISTS and len(label) > 3 and not find_terms(label)
    kind = _kind_of(words, stands_out, (alone or ends_a_list) and has_colon and label.isupper() and not is_numbered)
    is_a_reports_own = previous == "imaging" or (
        previous == "results" and "___" in text[max(match.start() - 2000, 0) : match.start()]
    )
    if kind == "procedures" and "surgery" in words and not _kind_of(words, False, False):
        return "consults"  # "HAND SURGERY:" heads that team's note
    if kind == "plan" and previous in ("results", "imaging") and label in ("Recs", "Recommendations"):
        return "consults"  # those of a pasted report, which a later note may overrule
    return None if words == {"impression"} and is_a_reports_own else kind


def _is_a_bare_title(label: str, text: str, start: int) -> bool:
    """Without a colon or capitals, one word under a heading is that heading's content ("Service:", "Surgery")."""
    return " " in label or not text[max(start - 4, 0) : start].rstrip(" \r\n").endswith(":")


def _among_orders(text: str, match: re.Match[str], previous: SectionKind, outer: SectionKind) -> Label | None:
    """A label in a ward's own words. It must not cut a medicine list short, nor take a diagnosis off its list."""
    label, start = (match["label"] or "").strip(), match.start()
    words, rest = _words(label), text[match.end() : match.end() + 200].partition("\n")[0].strip()
    is_a_title = not rest and (label.isupper() or len(match["mark"] or "") > 1) and not re.search(r"\d", label)
    is_a_title |= not rest and bool(PATTERNS.open_ended.search(label))
    if not label[:1].isupper() or len(words) > LONGEST_LABEL or (match["mark"][:1].isalnum() and not label.isupper()):
        return None
    if start < TITLE_AREA // 2 or FIELD.match(text, start) or not (match["colon"] == ":" or is_a_title):
        return None
    fits = (
        rule.kind
        for rule in heading_rules().among_orders
        if words & set(rule.words.split()) and (not rule.with_ or words & set(rule.with_.split()))
    )
    if not (kind := next(fits, None)):
        return None
    named = {term.concept.kind for term in find_terms(f"{label}: {rest}" if previous in MEDICINE_LISTS else label)}
    if previous in MEDICINE_LISTS:
        is_inside = kind in MEDICINE_LISTS or (kind != "warnings" and "medicine" in named) or text[start].isspace()
        if is_inside or (not rest and kind == "care" and "medicine" in _next_line_names(text, match.end())):
            return None
    elif (previous in PROBLEM_LISTS and "condition" in named) or (kind in MEDICINE_LISTS and outer in CONTAINERS):
        return None
    if rest:  # what follows on later lines need not be of its kind
        return "care" if kind == "warnings" else kind, "", start, match.start("label")
    says_more = kind == "warnings" or (kind in MEDICINE_LISTS and bool(words & set(heading_rules().inner.split())))
    return (kind, "", start, start) if says_more else (kind, label, start, match.end())


def _next_line_names(text: str, start: int) -> set[str]:
    return {term.concept.kind for term in find_terms(text[start : start + 200].strip().partition("\n")[0])}


def _labels(text: str, extra: Mapping[str, SectionKind]) -> Iterator[Label]:
    added = {_words(label): kind for label, kind in extra.items()}
    previous: SectionKind = "other"
    outer = previous
    is_among_orders = bool(PATTERNS.closing.search(text, 0, TITLE_AREA // 2))
    for match in LABEL.finditer(text):
        label = _label_of(match)
        if kind := (added and added.get(_words(label))) or _classify(text, match, previous):
            yield kind, label, match.start(), match.end()
        elif is_among_orders and (found := _among_orders(text, match, previous, outer)):
            yield found
            kind = found[0]
        else:
            continue
        previous, outer = kind, outer if kind in NESTABLE and outer in CONTAINERS else kind
        is_among_orders = outer not in STORY and (is_among_orders or kind in ORDERS)


def _end_of_the_list(text: str, start: int, end: int) -> re.Match[str] | None:
    is_one_line = bool(text[start : start + 40].partition("\n")[0].strip())
    first_word = end - len(text[start:end].lstrip())
    return (AFTER_ONE_LINE if is_one_line else STORY_BEGINS).search(text, first_word, end)


def _with_unheaded_parts(text: str, labels: Iterable[Label]) -> Iterator[Label]:
    """A daily note's "# problem" list has no heading, and nor has a story that follows the diagnoses."""
    kind: SectionKind = "other"
    body_start = 0
    for label in (*labels, None):
        end = label[2] if label else len(text)
        is_last = not label or label[1].lower().startswith(("signed", "dictated", "electronically"))
        if kind in BEFORE_PROBLEMS and (problem := PROBLEM.search(text, body_start, end)):
            yield "assessment", "", problem.start(), problem.start()
        elif kind in PROBLEM_LISTS and (rest := _end_of_the_list(text, body_start, end)):
            yield "other", "", rest.end(), rest.end()
        elif is_last and (signed := PATTERNS.signature.search(text, max(body_start + 3, end - LONGEST_SIGNATURE), end)):
            yield "service", "", signed.end(), signed.end()
        if label:
            yield label
            kind, _, _, body_start = label


def find_headings(text: str, extra: Mapping[str, SectionKind] | None = None) -> list[Heading]:
    """Sections that cover the whole text, in order. `extra` adds a site's own labels."""
    labels = list(_with_unheaded_parts(text, _labels(text, extra or {})))
    starts = [start for _, _, start, _ in labels] + [len(text)]
    outer = Heading("other", "other", 0, 0, starts[0], "")
    headings = [outer] if text[: starts[0]].strip() else []
    for (kind, label, start, body_start), end in zip(labels, starts[1:], strict=True):
        heading = Heading(kind, kind, start, body_start, end, label)
        is_peer = (label.isupper() and outer.label.isupper()) or "instructions" in label.lower()
        if outer.kind not in CONTAINERS or kind not in NESTABLE or is_peer:
            headings.append(outer := heading)
            continue
        # A one-line subheading ("Diet: regular") gives way to the outer section at the next entry.
        is_one_line = bool(text[body_start:end].partition("\n")[0].strip())
        resumes = NEW_ENTRY.search(text, body_start, end) if is_one_line else None
        headings.append(structs.replace(heading, within=outer.kind, end=resumes.start() if resumes else end))
        if resumes:
            headings.append(Heading(outer.kind, outer.kind, resumes.start(), resumes.start(), end, ""))
    return headings
