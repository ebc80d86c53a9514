"""The kind of section that a label's words name. The words are in data/headings.yaml."""

import re
from functools import cache, lru_cache

from msgspec import field

from dischargekit.clinical.lexicon import DATA
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.record import SectionKind

ASIDE = re.compile(r"\([^)]*\)?|\[\*\*.*?\*\*\]|\d[\d/:.-]*(?: ?[AaPp][Mm]\b)?")
SHORT_FORMS = re.compile(r"\b([fad])/([upc])\b")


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
    people: str
    rules: list[HeadingRule]
    among_orders: list[HeadingRule]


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


def words_of(label: str) -> frozenset[str]:
    return frozenset(re.findall(r"[a-z']+", SHORT_FORMS.sub(r"\1\2", ASIDE.sub(" ", label).lower())))


@lru_cache(maxsize=4096)
def kind_of(words: frozenset[str], stands_out: bool = False, capitals_alone: bool = False) -> SectionKind | None:
    fitting = [
        (rule, words <= allowed or (rule.loose and stands_out))
        for rule, needed, company, allowed in _word_sets()
        if words & needed and (not company or words & company)
    ]
    if kind := next((rule.kind for rule, whole in fitting if whole), None):
        return kind
    if not capitals_alone or divides_a_list(words):
        return None
    kind = fitting[0][0].kind if fitting else "other"
    return "other" if kind.endswith("diagnoses") and not words.isdisjoint(heading_rules().people.split()) else kind


def kind_among_orders(words: frozenset[str]) -> SectionKind | None:
    for rule in heading_rules().among_orders:
        if words & set(rule.words.split()) and (not rule.with_ or words & set(rule.with_.split())):
            return rule.kind
    return None


def divides_a_list(words: frozenset[str]) -> bool:
    return not words.isdisjoint(heading_rules().inner.split())
