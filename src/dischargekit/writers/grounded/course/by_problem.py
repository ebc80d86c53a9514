"""Words one problem: its title, work-up, treatment and response, a consultant's advice, and its last state."""

import re
from collections.abc import Iterator
from itertools import groupby

from dischargekit.draft import Part, Statement
from dischargekit.record import Source
from dischargekit.writers.grounded.course.clauses import FINDINGS, TREATMENTS, Clause, clause_of
from dischargekit.writers.grounded.course.prose import (
    capitalised,
    dated,
    in_the_past,
    line,
    sentence,
    subheading,
    tidy,
    uncapitalised,
)
from dischargekit.writers.grounded.course.rules import PATTERNS, wording, words_of
from dischargekit.writers.grounded.course.threads import Thread, are_akin, is_part_of

HAS_A_DATE = re.compile(r"\b\d\d?/\d\d?\b(?!\d| ?mg)|\bPOD|\bHD ?\d|\d [A-Z][a-z]{2}\b")
DOSING = frozenset(
    words_of("also iv po prn bid tid daily gtt drip empiric gentle o n overnight ssi atc scheduled nebs units hr h g")
)
WITH = re.compile(r" (?:w/|with|c/b) ")
FEW_CLAUSES = 3  # are told in one line
WORK_UP, TREATMENT = "work-up", "treatment"
Told = tuple[str, list[Source]]


def _titles(thread: Thread) -> list[Clause]:
    """The discharge diagnoses have the last word on what a problem is called."""
    is_shared = len(thread.titles) > 1 or not thread.diagnoses
    others = [t for t in thread.titles if is_shared and not any(is_part_of(t, d) for d in thread.diagnoses)]
    return thread.diagnoses + others


def _states(thread: Thread) -> Iterator[tuple[int, Clause]]:
    """ "Resolved" holds once it is said; "improving" only if it is the last word."""
    for index, state in thread.states.items():
        if state.setting.is_latest or state.has("response"):
            yield index, state


def _is_shared(thread: Thread) -> bool:
    return len(thread.titles) > 1 or len(thread.diagnoses) > 1


def _severity(thread: Thread) -> Clause | None:
    """What the team's last title adds to the diagnosis, as in "pneumonia w/ respiratory failure"."""
    if len(thread.titles) != 1 or len(thread.diagnoses) != 1 or len(thread.diagnoses[0].problems) != 1:
        return None
    own = thread.titles[0]
    if not (link := WITH.search(own.raw)) or WITH.search(thread.diagnoses[0].raw) or not own.setting.is_latest:
        return None
    rest = clause_of(own.parts[0].cut(link.end()), own.mentions, own.setting)
    named = rest.about("condition")
    is_news = all(m.affirmed and not are_akin(m.concept.id, thread.diagnoses[0].problems[0]) for m in named)
    return rest if named and is_news else None


def title(thread: Thread) -> Told:
    titles = _titles(thread)
    text = thread.heading or "; ".join(dict.fromkeys(clause.text for clause in titles))
    sources = [source for clause in titles for source in clause.sources]
    if thread.excluded:
        name = uncapitalised(PATTERNS.doubt.sub("", text))
        return f"Suspected {name}, ruled out", [*sources, *thread.excluded.sources]
    if severity := _severity(thread):
        text, sources = f"{text} with {severity.text}", [*sources, *severity.sources]
    if thread.diagnoses and thread.titles[0].words[:1] == ["new"] and "new" not in text.lower():
        text, sources = f"New {uncapitalised(text)}", [*sources, *thread.titles[0].sources]
    for _, state in _states(thread) if not _is_shared(thread) else ():
        if state.raw.lower() not in text.lower():
            return f"{text}, {state.raw.lower()}", [*sources, *state.sources]
    return text, sources


def _shared_states(thread: Thread) -> list[Told]:
    """Under a title that holds several problems, each says how it ended."""
    states = [(thread.titles[index], state) for index, state in _states(thread) if _is_shared(thread)]
    return [(sentence(f"{name.text}: {state.raw.lower()}"), [*name.sources, *state.sources]) for name, state in states]


def is_chronic(thread: Thread) -> bool:
    """A standing condition that the stay did not turn on."""
    if thread.rank == 0 or thread.excluded or thread.heading:
        return False
    conditions = [mention for clause in _titles(thread) for mention in clause.about(*FINDINGS)]
    is_standing = bool(conditions) and all("chronic" in m.concept.flags or m.historical for m in conditions)
    is_eventful = len(thread.clauses) > FEW_CLAUSES + 1 or any(clause.has("grave") for clause in thread.clauses)
    return (
        is_standing
        and not is_eventful
        and not any(PATTERNS.acute.search(t.raw) for t in thread.titles + thread.diagnoses)
    )


def _is_a_bare_treatment(clause: Clause) -> bool:
    """ "Lasix 80 IV BID" is an order with no verb. "Bactrim interaction" and "opioids, poor sleep" are not."""
    treatments = clause.about(*TREATMENTS)
    if not treatments or clause.tags - {"handover"} or clause.is_a_denial or clause.label or "now" in clause.words:
        return False
    if clause.words[1:2] == ["to"]:  # "paroxetine to 10" is a change
        return False
    before = clause.raw[: max(treatments[0].passage.start + treatments[0].start - clause.parts[0].start, 0)]
    asides = set(words_of(clause.raw.partition("(")[2]))
    others = set(filter(str.isalpha, clause.gist)) - {m.concept.id for m in clause.mentions} - DOSING - asides
    starts_with_it = all(word in DOSING or not word.isalpha() for word in words_of(before))
    return starts_with_it and (len(others) < 3 if clause.has_a_number else not others and not clause.about(*FINDINGS))


def _is_an_order(clause: Clause) -> bool:
    return (
        in_the_past(clause.raw) != clause.raw
        or clause.words[0] == "dc"
        or _is_a_bare_treatment(clause)
        or clause.has("advice")
    )


def _stage(clause: Clause) -> str:
    setting = clause.setting
    if setting.voice == "consult" and _is_an_order(clause):
        return f"{setting.author} advised"
    is_of_its_day = clause.has("change", "response", "state") or (
        setting.note > 0 and not clause.about("test", "condition")
    )
    is_a_finding = clause.has("cause", "result", "measure") and not is_of_its_day and not setting.is_latest
    is_a_result = clause.has("result") and (clause.about("test") or clause.words[-1] in ("neg", "negative"))
    if setting.is_latest and setting.voice == "plan" and is_a_result and not clause.has("change", "response", "state"):
        return WORK_UP
    if (
        setting.is_latest
        and (setting.is_last_day or not clause.has("change") or not clause.about("medicine"))
        and not clause.has("excluded", "cause", "done", "goals", "decision")
        and not HAS_A_DATE.search(clause.raw[:-12])
    ):
        return "At discharge" if setting.is_last_day else f"On {setting.day}" if setting.day else "Latest"
    if setting.voice == "operation" or clause.has("done") or clause.is_an_order or _is_a_bare_treatment(clause):
        return TREATMENT
    is_a_history = setting.voice == "history" and (
        "ago" in clause.words or not clause.has("change", "response", "grave")
    )
    return WORK_UP if is_a_finding or is_a_history or setting.voice == "report" else TREATMENT


def _mid_sentence(text: str, clause: Clause) -> str:
    concept, text = clause.mentions[0].concept, text.removeprefix("Also ")
    first = text.partition(" ")[0].strip(",")
    is_a_proper_name = first.lower() not in concept.name and first in " ".join((concept.name, *concept.brands))
    return text if is_a_proper_name else uncapitalised(text)


def _opens_with_a_treatment(clause: Clause) -> bool:
    """ "IVF, hold lisinopril": a name alone, then an order."""
    if len(clause.parts) < 2 or not (first := clause.mentions[:1]) or first[0].concept.kind not in TREATMENTS:
        return False
    return first[0].text == clause.parts[0].text and clause.parts[1].text.partition(" ")[0] in wording().past


def _is_a_finding(clause: Clause) -> bool:
    """A report's line that has no verb, and so can follow "CT showed"."""
    return clause.setting.voice == "report" and bool(clause.label) and not PATTERNS.has_a_verb.search(clause.raw)


def _worded(clause: Clause, before: Clause | None) -> str:
    """Its text in the tense of the course. A report is named once."""
    voice, text = clause.setting.voice, clause.unlabelled
    if voice == "history":
        text = PATTERNS.was_given.sub("Initially received ", text.replace(" ago", " before admission"))
    elif voice in ("plan", "events") and not clause.setting.author:
        text = in_the_past(text)
        if voice == "plan" and _opens_with_a_treatment(clause):
            text = f"Treated with {_mid_sentence(text, clause).replace(', ', '; ', 1)}"
    if clause.mentions and "imaging" in clause.mentions[0].concept.flags:
        study = clause.mentions[0].text
        if text.startswith(f"{study} with ") and not PATTERNS.has_a_verb.search(text):
            return text.replace(" with ", " showed ", 1)
    if not clause.label or (before and before.label == clause.label):
        return text
    return (
        f"{tidy(clause.label)} showed {uncapitalised(text)}"
        if _is_a_finding(clause)
        else f"{tidy(clause.label)}: {text}"
    )


def _run_together(clauses: list[Clause], is_of_the_past: bool) -> Told:
    """With `is_of_the_past`, orders are told as what was done, and each turn has its day."""
    texts: list[str] = []
    before, day, was_bare = None, "", False
    for clause in clauses:
        setting = clause.setting
        text = dated(_worded(clause, before), setting.day if is_of_the_past else "")
        is_bare = is_of_the_past and setting.voice in ("plan", "history") and _is_a_bare_treatment(clause)
        is_a_turn = (
            clause.has("change", "grave", "state", "response", "measure", "goals") or setting.voice == "operation"
        )
        if is_of_the_past and is_a_turn and setting.note and setting.day != day:
            text = f"{text} ({setting.day})" if setting.day and not HAS_A_DATE.search(text) else text
            day = setting.day if setting.day in text else ""
        if is_bare and was_bare:
            texts[-1] += f"; {text}"
        elif before and before.label == clause.label and _is_a_finding(before) and _is_a_finding(clause):
            texts[-1] += f"; {uncapitalised(text)}"
        else:
            texts.append(f"Treated with {_mid_sentence(text, clause)}" if is_bare else text)
        before, was_bare = clause, is_bare
    return " ".join(map(sentence, texts)), [source for clause in clauses for source in clause.sources]


def active(thread: Thread, clauses: list[Clause], trends: list[Told]) -> Iterator[Statement]:
    if thread.titles or thread.heading:
        yield subheading(*title(thread))
    stages: dict[str, list[Clause]] = {WORK_UP: [], TREATMENT: []}
    for clause in clauses:
        stage = _stage(clause)
        is_brief = (len(clauses) <= FEW_CLAUSES or thread.excluded) and not stage.endswith("advised")
        stages.setdefault(TREATMENT if is_brief else stage, []).append(clause)
    for stage in sorted(stages, key=lambda stage: stage not in (WORK_UP, TREATMENT) and not stage.endswith("advised")):
        is_plain = stage in (WORK_UP, TREATMENT)
        told = [_run_together(stages[stage], is_plain)] if stages[stage] else []
        told += [*trends, *_shared_states(thread)] if stage == TREATMENT else []
        if told:
            text = " ".join(text for text, _ in told)
            yield line("problems", text if is_plain else f"{stage}: {text}", (s for _, found in told for s in found))


def in_a_line(part: Part, thread: Thread, clauses: list[Clause], trends: list[Told]) -> Statement:
    """A lesser or a chronic problem."""
    name, sources = title(thread)
    for clause in clauses if len(thread.titles) == 1 else ():
        clause.label = "" if clause.label == thread.titles[0].raw else clause.label  # the line opens with it
    advice = [clause for clause in clauses if _stage(clause).endswith("advised")]
    done = [clause for clause in clauses if clause not in advice]
    is_standing = part == "chronic" and all(map(_is_a_bare_treatment, done))
    told = [_run_together(done, not is_standing), *trends, *_shared_states(thread)]
    for author, run in groupby(advice, lambda clause: clause.setting.author):
        text, more = _run_together(list(run), False)
        told.append((f"{author} advised: {text}", more))
    text = " ".join(text for text, _ in told if text)
    if text.lower().startswith((f"{name.lower()}, ", f"{name.lower()} due to ")):  # the title is not said twice
        text = capitalised(text[len(name) :].lstrip(", "))
    if "incidental" in name.lower():
        text = capitalised(re.sub(r"(?i)\bincidental ", "", text))
    return line(part, sentence(f"{name}: {text}"), (*sources, *(source for _, more in told for source in more)))
