"""Reads the notes of a stay into threads, leaving out housekeeping, plans that time overtook, and copied text."""

import re
from collections import Counter
from collections.abc import Iterator

from dischargekit.clinical.chart import Item, Passage, Section, Sentence
from dischargekit.clinical.facts import Facts
from dischargekit.writers.grounded.course.clauses import (
    FINDINGS,
    TREATMENTS,
    Clause,
    Setting,
    clause_of,
    joined,
    split,
    trim,
    weigh,
    whole,
)
from dischargekit.writers.grounded.course.settings import settings, title_of
from dischargekit.writers.grounded.course.threads import HOUSEKEEPING, Thread, Threads, title_in, votes

SIGNATURE = re.compile(
    r"\b(?:MD|DO|NP|PA-C|RN|PGY-?\d|PharmD|MBBS|CNM|FY\d|DPT|LCSW|M\.D\.)(?:\W|$)(?!.{40})|\bMRN\b|^(?:Patient|Name|Surgeon|Assistant|Attending)s?:"
)
ONE_LINER = re.compile(r"(?:\w+:? )?(?:\d{1,3}|___) ?(?:[MF]\b|y/?o|y\.o|-?\s?(?:year|month|week|day)s?[- ]old)")
ASIDE = re.compile(
    r"(?i)(?:S|O|A|P|O/N|subjective|objective|interval(?: events| history)?|overnight(?: events)?|events|24 ?h(?:our|r)? events"
    r"|data|given|ED|ED course|impression|plan|recs?|addendum|findings|labs?)\s*:\s*"
)
PURPOSE = re.compile(
    r"(?i)(?:reason|question|indication|comparison|technique|clinical history|history|exam|specimens?)\b[\w ]{0,16}:"
)
VITAL_OR_LAB = re.compile(
    r"(?i)\b(?:T|Tmax|HR|BP|RR|SpO2|Na|K|Cl|CO2|HCO3|BUN|Cr|Glu|WBC|Hgb|Hct|Plt|Mg|Ca|Phos|AST|ALT|JVP|sodium|potassium|chloride"
    r"|bicarbonate|creatinine|glucose|hemoglobin|hematocrit|platelets?|white count|calcium|pulse|respirations|temperature"
    r"|blood pressure|heart rate|respiratory rate)\b(?: of| was| is| were| count)*[ :=-]{1,9}\d"
)
ADMITTING_VITALS = re.compile(r"(?i)vitals|\d{2,3}/\d\d\b.*\d\d%")
LONGEST_CLAUSE = 600  # characters
IN_HOSPITAL = ("done", "change", "grave", "excluded", "response")


def is_a_dump(text: str) -> bool:
    return len(VITAL_OR_LAB.findall(text)) >= 3


def _is_housekeeping(part: Clause) -> bool:
    if part.has("routine"):
        return not part.has("excluded", "grave", "response", "done")
    only_tests = all(mention.concept.kind in ("test", "specialist", "site") for mention in part.mentions)
    is_a_request = bool(part.mentions) and only_tests and len(part.words) < 7
    if is_a_request and part.setting.voice in ("plan", "consult"):
        has_a_value = any(word.isdigit() for word in part.words) and "/" not in part.words
        return not has_a_value and not part.has("result", "normal", "response", "state", "excluded", "done")
    return False


class Gatherer:
    def __init__(self, facts: Facts) -> None:
        self.threads = Threads()
        self.later: list[Clause] = []  # plans for after the stay
        self._paragraphs: list[list[Clause]] = []  # what stands under no problem
        self._seen: set[tuple[int, str]] = set()
        self._has_arrived = False
        self._thread: Thread | None = None
        self._study = ""
        for section, setting in settings(facts.chart):
            self._read(section, setting)
        self.threads.add_diagnoses(facts)
        self._open_for_exclusions(facts)
        self._place_paragraphs()

    def _read(self, section: Section, setting: Setting) -> None:
        if section.kind != "addendum" and not (section.kind == "plan" and setting.voice == "plan"):
            self._thread = None
        if setting.voice == "report":
            self._read_report(section, setting)
        elif setting.voice in ("plan", "consult"):
            self._read_plan(section, setting)
        else:
            for item in section.items:
                self._paragraphs.append([c for s in _telling(item) for c in self._events(s, section, setting)])

    def _read_plan(self, section: Section, setting: Setting) -> None:
        bare: Thread | None = None
        is_skipping = False
        for item in section.items:
            passages = [(sentence.passage, sentence) for sentence in _telling(item)]
            label = ""
            if passages and (found := title_in(item)):
                title, rest = found
                if is_skipping := bool(HOUSEKEEPING.match(title.text)):
                    self._thread = bare = None
                    continue
                first = item.sentences[0]
                self._thread = self.threads.open(clause_of(title, first.mentions, setting), bare)
                passages[0] = (rest, first)
                bare = self._thread if not rest.text and len(passages) == 1 and item.marker == "#" else None
                label = title.text if len(self._thread.titles) > 1 else ""
            else:
                bare, is_skipping = None, is_skipping and bool(item.marker)
            is_loose = not item.marker and not found if passages else True
            is_loose = is_loose and section.kind != "addendum" and item.passage.text[-1] == "." and len(passages) > 1
            thread = None if is_loose and setting.voice == "consult" else self._thread
            clauses = [
                c for passage, s in passages if not is_skipping for c in self._plans(passage, s, setting, thread)
            ]
            if clauses and label and len(clauses[0].words) < 3:
                clauses[0].label = label
            if thread:
                thread.clauses += clauses
                thread.known.update(m.concept.id for c in clauses for m in c.about(*TREATMENTS, "test"))
            else:
                self._paragraphs.append(clauses)

    def _plans(self, passage: Passage, sentence: Sentence, setting: Setting, thread: Thread | None) -> Iterator[Clause]:
        if aside := ASIDE.match(passage.text):
            passage = passage.cut(aside.end())
        if HOUSEKEEPING.match(passage.text) and ":" in passage.text[:14]:
            return
        for stretch in split(passage, ";"):
            key = (id(thread), stretch.text.lower())
            if key in self._seen:
                continue
            self._seen.add(key)
            clause = clause_of(stretch, sentence.mentions, setting)
            if clause.is_for_later and not clause.has("done", "excluded", "response"):
                self.later.append(clause)
                if len(parts := split(stretch, ",")) == 1 or clause.has("conditional"):
                    continue
            elif clause.words[:1] in (["no"], ["denies"]) or is_a_dump(stretch.text):
                parts = [] if len(clause.words) > 12 and not clause.has("excluded") else [stretch]
            else:
                parts = split(stretch, ",")
            kept = []
            for part in [clause] if len(parts) == 1 else [clause_of(p, clause.mentions, setting) for p in parts]:
                if part.has("conditional"):
                    break
                if not (
                    part.has("future") or _is_housekeeping(part) or (part.is_for_later and clause in self.later[-1:])
                ):
                    kept.append(part)
            if kept:
                yield joined(kept)

    def _events(self, sentence: Sentence, section: Section, setting: Setting) -> Iterator[Clause]:
        """From a history or a day's events, only what was found or done in hospital, and what brought it on."""
        text = sentence.passage.text
        is_measured = section.kind in ("exam", "results")
        if (is_measured and not sentence.mentions) or (0, text) in self._seen:
            return
        self._seen.add((0, text))
        aside = ASIDE.match(text)
        clause = clause_of(trim(sentence.passage.cut(aside.end() if aside else 0)), sentence.mentions, setting)
        if setting.voice == "history":
            self._has_arrived = self._has_arrived or clause.has("arrival") or bool(aside and "ED" in aside[0])
            if not self._has_arrived:
                if clause.has("cause") and not ONE_LINER.search(text) and clause.words[0] not in ("no", "denies"):
                    yield clause
                return
        if clause.has("future", "conditional") or (clause.has("routine") and not clause.has("grave")):
            return
        studies = [m for m in clause.about("test") if {"imaging", "major", "culture"} & set(m.concept.flags)]
        is_a_result = (bool(studies) and len(clause.words) > 3) or (
            clause.has("result") and bool(clause.about("test", "condition"))
        )
        is_a_result = is_a_result or (clause.has("measure") and clause.has_a_number)
        is_an_event = clause.has(*IN_HOSPITAL) and (clause.has("response", "grave") or bool(clause.about(*TREATMENTS)))
        if setting.voice == "operation":
            is_an_event = (
                section.kind == "procedures" or clause.has("grave") or bool(aside and "finding" in aside[0].lower())
            )
        if (is_a_result or (is_an_event and not is_measured)) and "BLOOD" not in text:
            if not is_a_dump(text) and not ADMITTING_VITALS.search(text):
                yield clause

    def _read_report(self, section: Section, setting: Setting) -> None:
        """A report's impression, or all of a short one that was pasted into a summary."""
        if section.kind != "imaging":
            self._study = re.split(r"\s{2}|\s\d|\s?___|\(", title_of(section))[0]
            if section.kind not in ("assessment", "results") and not section.heading.text.lower().startswith("concl"):
                return
        for item in section.items:
            text = item.passage.text
            opens_with_a_study = any(
                m.concept.kind in ("test", "procedure") and m.start < 12 for m in item.sentences[0].mentions
            )
            if section.kind == "imaging" and opens_with_a_study and len(text.split()) < 7 and text[-1] != ".":
                self._study = text.replace("___", "").strip(" :()")
                continue
            clauses = []
            for sentence in _telling(item):
                aside = ASIDE.match(sentence.passage.text)
                clause = clause_of(trim(sentence.passage.cut(aside.end() if aside else 0)), sentence.mentions, setting)
                if "recommend" in clause.words or "recommended" in clause.words:
                    self.later += [clause] if clause.is_for_later else []
                elif clause.words:
                    clause.label = "" if section.kind == "imaging" and opens_with_a_study else _study_name(self._study)
                    clauses.append(clause)
            self._paragraphs.append(clauses)

    def _open_for_exclusions(self, facts: Facts) -> None:
        """Mark the threads that were ruled out; a consult that rules something out gets a thread for it."""
        for mention in facts.ruled_out:
            told = whole(Sentence(mention.passage, "other", (mention,)), Setting("plan"))
            title = clause_of(mention.passage.cut(mention.start, mention.end), (mention,), Setting("plan"))
            held = [t for t in self.threads.all if t.titles and t.rank == 99 and mention.concept.id in t.family]
            if held and len(held[0].titles) == 1 and len(held[0].ids) == 1:
                held[0].excluded = told
            elif "ruled out" in mention.cue and not any(
                mention.passage is p
                or (mention.passage.start <= p.start < mention.passage.start + len(mention.passage.text)
                and p.origin is mention.passage.origin)
                for t in self.threads.all
                for c in t.clauses
                for p in c.parts
            ):
                self.threads.all.append(Thread([title], {mention.concept.id}, excluded=told))

    def _place_paragraphs(self) -> None:
        threads, pointers = self.threads.all, self.threads.index()
        for paragraph in self._paragraphs:
            cast = [votes(clause, pointers) for clause in paragraph]
            overall = sum(cast, Counter())
            usual = max(overall, key=lambda place: (overall[place], -place), default=0)
            for clause, own in zip(paragraph, cast, strict=True):
                place = max(own, key=lambda place: (own[place], place == usual, -place), default=usual)
                is_consult = clause.setting.voice == "consult"
                if is_consult and own[place] < 3:
                    place = usual
                elif not own and not is_consult and clause.setting.voice != "report":
                    place = 0
                threads[place].clauses.append(clause)
        for thread in threads:
            thread.clauses.sort(key=lambda clause: (clause.setting.note, clause.parts[0].start))
            for clause in thread.clauses:
                clause.worth = _worth(clause, thread)


def _worth(clause: Clause, thread: Thread) -> float:
    worth, voice = weigh(clause), clause.setting.voice
    findings = clause.about(*FINDINGS)
    is_all_clear = clause.words[:1] == ["no"] or (bool(findings) and all(m.status == "negated" for m in findings))
    if voice == "report":
        is_grave = (
            any("serious" in m.concept.flags or "thrombus" in m.text for m in findings) or "thrombus" in clause.words
        )
        worth += (3 if is_grave else -2) if is_all_clear else 2
    return (
        worth
        + (voice == "plan")
        + (voice == "plan" and clause.setting.is_latest)
        + 2 * (voice == "operation")
        + (thread.rank == 0)
    )


def _study_name(title: str) -> str:
    """ "CT ANGIOGRAM CHEST WITH CONTRAST" is "CT angiogram chest"."""
    name = re.split(r"(?i) (?:with|without|w/o?|PA|AP|portable|report)\b| - |,", title)[0]
    return " ".join(
        word.lower() if len(word) > 4 or word in ("HEAD", "HIP", "LEFT", "NECK", "AND", "KNEE") else word
        for word in name.split()
    )


def _telling(item: Item) -> list[Sentence]:
    """Its sentences, less signatures, a note's purpose, and the one-line summary that each note repeats."""
    text = item.passage.text
    if (
        (len(text) < 90 and SIGNATURE.search(text))
        or PURPOSE.match(text)
        or (text.isupper() and not item.marker and len(text) > 20)
    ):
        return []
    return [s for s in item.sentences if len(s.passage.text) < LONGEST_CLAUSE and not ONE_LINER.match(s.passage.text)]
