"""Lets the latest statement win, and says each thing once."""

from dischargekit.clinical.facts import Facts
from dischargekit.writers.grounded.course.clauses import TREATMENTS, Clause, families
from dischargekit.writers.grounded.course.threads import Thread

MOST_CLAUSES = 80  # of one thread are compared with each other; a longer stay keeps its weightiest


def _doses(clause: Clause) -> set[str]:
    return {word for word in clause.words if word.isdigit()}


def _is_overtaken(clause: Clause, following: list[Clause], facts: Facts, excluded: set[str]) -> bool:
    later = [other for other in following if other.setting.note > clause.setting.note]
    if any(m.status == "possible" and m.concept.id in excluded for m in clause.mentions) and not clause.has("done"):
        return True
    if clause.has("state") and not clause.has("response", "change", "done", "cause", "excluded", "result", "grave"):
        return bool(later) and not clause.setting.is_latest
    named = families(clause.about("medicine")) & {m.concept.id for m in clause.mentions}
    if clause.setting.voice == "consult" and named and not clause.has("done", "cause", "excluded"):
        # Advice is of interest only if nothing came after it, and if the discharge list agrees with it.
        if any(named & families(other.mentions) and other.has("change") for other in later):
            return True
        for medicine in facts.medicines.medicines:
            if medicine.concept and medicine.concept.id in named and medicine.taken and len(named) == 1:
                ordered = " ".join(source.quote for source in medicine.evidence[:1])
                return bool(_doses(clause)) and not any(dose in ordered for dose in _doses(clause))
    return False


def _adds_nothing(clause: Clause, gist: frozenset[str], kept: list[tuple[Clause, frozenset[str]]]) -> bool:
    treatments = {mention.concept.id for mention in clause.about(*TREATMENTS)}
    is_a_mere_mention = bool(treatments) and not clause.has(
        "change", "result", "response", "cause", "excluded", "grave", "measure"
    )
    if (
        is_a_mere_mention
        and treatments <= {m.concept.id for other, _ in kept for m in other.mentions if other.has("done") <= True}
        and not clause.has("done")
    ):
        return True
    return any(
        len(gist - known) <= len(gist) / 4 and _doses(clause) <= known and clause.has("change") <= other.has("change")
        for other, known in kept
    )


def keep_latest(thread: Thread, facts: Facts) -> None:
    clauses = thread.clauses
    if len(clauses) > MOST_CLAUSES:
        best = set(sorted(clauses, key=lambda clause: clause.worth + 5 * clause.setting.is_latest)[-MOST_CLAUSES:])
        clauses = [clause for clause in clauses if clause in best]
    excluded = {mention.concept.id for mention in facts.ruled_out}
    kept: list[tuple[Clause, frozenset[str]]] = []
    for index, clause in enumerate(clauses):
        gist = clause.gist
        if (
            gist
            and not _is_overtaken(clause, clauses[index + 1 :], facts, excluded)
            and not _adds_nothing(clause, gist, kept)
        ):
            kept = [
                (other, known)
                for other, known in kept
                if not known < gist or other.has("change") != clause.has("change")
            ]
            kept.append((clause, gist))
    thread.clauses = [clause for clause, _ in kept]
