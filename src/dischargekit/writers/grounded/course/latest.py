"""Lets the latest statement win, says each thing once, and weighs what is left."""

from dischargekit.clinical.facts import Facts
from dischargekit.writers.grounded.course.clauses import FINDINGS, TREATMENTS, Clause, families, weigh
from dischargekit.writers.grounded.course.rules import PATTERNS, Tag, wording
from dischargekit.writers.grounded.course.threads import Thread

MOST_CLAUSES = 80  # of one thread are compared with each other; a longer stay keeps its weightiest
MOST_NOTES = 20  # are searched for an early suspicion
LEAST_WORTH = 1.0
LASTING: tuple[Tag, ...] = ("response", "change", "done", "cause", "excluded", "result", "grave", "goals", "decision")
Kept = list[tuple[Clause, frozenset[str]]]


def _numbers(clause: Clause) -> set[str]:
    return set(filter(str.isdigit, clause.words))


class Editor:
    def __init__(self, facts: Facts, threads: list[Thread], excluded: set[str]) -> None:
        self._medicines = {m.concept.id: m for m in facts.medicines.medicines if m.concept}
        self._not_taken = {
            m.concept.id for m in (*facts.medicines.medicines, *facts.medicines.unexplained) if m.concept
        }
        self._not_taken -= {concept for concept, medicine in self._medicines.items() if medicine.taken}
        self._as_before = {concept for concept, medicine in self._medicines.items() if medicine.action == "continue"}
        self._procedures = {m.concept.id for problem in facts.procedures if problem.listed for m in problem.mentions}
        self._named = {concept for thread in threads if not thread.excluded for concept in thread.ids}
        clauses = (clause for thread in threads for clause in thread.clauses)
        self._last_note = max((clause.setting.note for clause in clauses if clause.setting.voice == "plan"), default=0)
        self._excluded = excluded
        self._notes = facts.record.notes[:MOST_NOTES]

    def _was_suspected(self, word: str) -> bool:
        """ "No leak" matters after "Ddx PE vs leak", though no lexicon may know the word."""
        befores = (piece[-50:] for note in self._notes if word in note.text for piece in note.text.split(word, 5)[:-1])
        return any(map(PATTERNS.suspicion.search, befores))

    def _worth(self, clause: Clause, thread: Thread, related: set[str]) -> float:
        """Less than LEAST_WORTH for what says nothing that we know of, wherever it stands."""
        worth, setting, findings = clause.worth + weigh(clause), clause.setting, clause.about(*FINDINGS)
        denied = {mention.concept.id for mention in findings if mention.status == "negated"}
        if denied & self._excluded or clause.words[-1] in ("out", "excluded"):
            worth += 3 + 2 * (setting.voice == "report")
        elif setting.voice == "report" and (clause.is_a_denial or denied or clause.words[-1] == "negative"):
            is_grave = "thrombus" in clause.words or any("serious" in m.concept.flags for m in findings)
            is_an_answer = clause.is_a_denial and len(clause.words) < 5 and self._was_suspected(clause.words[-1])
            worth += max(7 * is_an_answer, 5 * (is_grave and not clause.has("normal"))) - 1
        elif setting.voice in ("report", "operation") and not clause.has("normal"):
            worth += 1.5 + (bool(findings) or clause.has_a_number) / 2 + (setting.voice == "operation")
            worth += 2 * (
                setting.voice == "report" and not thread.rank and not families(findings).isdisjoint(thread.ids)
            )
        if not thread.rank and setting.voice == "plan" and clause.has("cause") and not clause.has("title", "state"):
            worth += 1.5  # why the main problem arose
        if related and families(clause.about(*TREATMENTS)) & related and not clause.has("unchanged"):
            worth += 2
        if setting.voice in ("plan", "history") and not clause.tags and not clause.is_a_denial:
            given = [self._medicines.get(mention.concept.id) for mention in clause.about(*TREATMENTS)]
            is_new = any(not medicine or medicine.action != "continue" for medicine in given)
            is_specific = bool(clause.mentions) or clause.has_a_number
            worth += 2 * is_new + 1.5 * (len(clause.words) > 2 and setting.voice == "plan" and is_specific)
        worth += 1.5 * (clause.is_a_denial and setting.is_latest and setting.voice == "plan" and len(clause.words) > 3)
        if worth < LEAST_WORTH:
            return worth
        worth = max(worth - 3 * bool(clause.overruled) - len(clause.words) / 15, LEAST_WORTH)
        return worth + (setting.voice == "plan") * (1 + setting.is_latest) + (thread.rank == 0)

    def _is_stale_advice(self, clause: Clause, following: list[Clause]) -> bool:
        """Advice on a medicine is of interest only if nothing came after it, and the discharge list agrees."""
        named = {mention.concept.id for mention in clause.about("medicine")}
        for other in following:
            is_later = other.setting.note > clause.setting.note
            if is_later and other.has("change") and any(mention.concept.id in named for mention in other.mentions):
                return True
        medicine = self._medicines.get(next(iter(named))) if len(named) == 1 else None
        if not medicine or not medicine.taken or not (numbers := _numbers(clause)):
            return False
        return not any(number in source.quote for number in numbers for source in medicine.evidence[:1])

    def _is_overtaken(self, clause: Clause, following: list[Clause], thread: Thread) -> bool:
        setting = clause.setting
        if clause.has("grave") and PATTERNS.death.search(clause.raw):
            return True  # the outcome tells it
        if clause.has("title"):
            return not thread.diagnoses or any(
                clause.gist <= d.gist or d.has("cause", "done") for d in thread.diagnoses
            )
        if clause.overruled:
            others = [m for m in clause.about("condition") if m.affirmed and m.concept.id not in self._excluded]
            return not others and not clause.has("done", "excluded")
        is_open = [m for m in clause.about("condition") if m.status == "possible" or "possible" in clause.words]
        if is_open and setting.note < self._last_note and setting.voice != "report" and not clause.has(*LASTING):
            return True  # a suspicion that the later notes let drop
        is_advice = clause.has("advice") or (setting.voice == "consult" and clause.words[0] in ("do", "please"))
        if is_advice and not clause.about(*TREATMENTS):
            return True  # "Halve it" means nothing on its own
        if "vs" in clause.words and setting.voice == "plan" and setting.note < self._last_note:
            return True  # an early differential
        if clause.words == ["ruled", "out"] or (not clause.mentions and clause.words[-1] in wording().past):
            return True  # the title says so, or "do not resume" does not say what
        if clause.has("state") and (thread.excluded or not clause.has(*LASTING, "measure")):
            is_old = setting.note < self._last_note or (
                setting.voice == "consult" and any(c.has("done") for c in following) and "still" in clause.words
            )
            is_news = any(m.affirmed and m.concept.id not in self._named for m in clause.about("condition"))
            return is_old and not clause.has("excluded") and (bool(thread.excluded) or not is_news)
        if not (medicines := clause.about("medicine")) or clause.has("done", "cause", "excluded"):
            return False
        if setting.voice == "consult":
            is_a_home_list = not clause.tags and all(mention.concept.id in self._as_before for mention in medicines)
            return is_a_home_list or self._is_stale_advice(clause, following)
        is_carried_on = clause.has("unchanged") or (thread.rank > 0 and not clause.tags and not clause.about(*FINDINGS))
        return is_carried_on and any(mention.concept.id in self._not_taken for mention in medicines)

    def _adds_nothing(self, clause: Clause, gist: frozenset[str], kept: Kept) -> bool:
        numbers = _numbers(clause)
        has_new_numbers = clause.setting.is_latest and numbers.difference(*[known for _, known in kept])
        if not (clause.has(*LASTING, "measure") or has_new_numbers) or clause.words[:3] == ["s", "/", "p"]:
            treatments = {mention.concept.id for mention in clause.about(*TREATMENTS)}
            told = (known for other, known in kept if other.setting.voice != "history")
            only_names = (
                clause.tags <= {"advice"}
                and clause.setting.voice != "report"
                and gist & self._named
                and len(gist - self._named) < 3
            )
            if (treatments and not treatments.difference(self._procedures, *told)) or (only_names and not treatments):
                return True
        if clause.has("title") and (named := {mention.concept.id for mention in clause.about(*TREATMENTS)}):
            return any(named <= known for _, known in kept) and not clause.has("cause")
        if clause.words[0] in ("hold", "holding") and (held := {m.concept.id for m in clause.about("medicine")}):
            last = next((other for other, known in reversed(kept) if held <= known and other.has("change")), None)
            if last and last.words[0] in ("hold", "holding"):
                return True
        most, is_a_change = len(gist) / 4, clause.has("change")
        alike = [(other, known) for other, known in kept if len(gist - known) <= most]
        return any(numbers <= known and is_a_change <= other.has("change") for other, known in alike)

    def edit(self, thread: Thread) -> None:
        related = {concept for topic in thread.topics for concept in topic.related if not thread.excluded}
        for clause in thread.clauses:
            clause.worth = self._worth(clause, thread, related)
        clauses = [clause for clause in thread.clauses if clause.worth >= LEAST_WORTH]
        if len(clauses) > MOST_CLAUSES:
            best = set(sorted(clauses, key=lambda clause: clause.worth + 5 * clause.setting.is_latest)[-MOST_CLAUSES:])
            clauses = [clause for clause in clauses if clause in best]
        kept: Kept = []
        for index, clause in enumerate(clauses):
            gist = clause.gist
            is_current = gist and not self._is_overtaken(clause, clauses[index + 1 :], thread)
            if is_current and not self._adds_nothing(clause, gist, kept):
                kept = [(other, known) for other, known in kept if not known < gist] + [(clause, gist)]
        thread.clauses = [clause for clause, _ in kept]
