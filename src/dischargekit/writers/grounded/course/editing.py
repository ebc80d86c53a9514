"""Lets the latest statement win, says each thing once, and weighs what is left."""

from collections.abc import Iterable

from dischargekit.clinical.entries import FINDINGS
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import lineage
from dischargekit.writers.grounded.course.clauses import TREATMENTS, Clause, families, in_phrases, within
from dischargekit.writers.grounded.course.prose import in_the_past, tidy
from dischargekit.writers.grounded.course.rules import PATTERNS
from dischargekit.writers.grounded.course.tables import bonus, decide, tables
from dischargekit.writers.grounded.course.threads import Thread, are_akin
from dischargekit.writers.grounded.course.trends import repeats

MOST_NOTES = 20  # are searched for an early suspicion
LEAST_WORTH = 4.2
GIVEN = ("order", "treatment", "event")
ACTS = ("lasting", "stop", "hold", "resume", "change")
MODALITIES = frozenset({"ct", "mri", "x-ray", "ultrasound"})
IN_PASSING = "in passing"  # a medicine that was blamed, or given once on arrival, is still news as a treatment
# What is said of a concept: ("hold", "lisinopril"), ("no", "pneumonia"), ("7.4", "hemoglobin"), or with "", its name.
Claim = tuple[str, str]


def _claims(phrase: Clause) -> set[Claim]:
    act = next((act for act in ACTS if act in phrase.tags), "change" * phrase.is_a_new_dose)
    if phrase.role in ("cause", "factors", "state") or (not act and phrase.traits >= {"history", "number"}):
        act = IN_PASSING
    claims: set[Claim] = set()
    for mention in within(phrase.parts[0], phrase.mentions) if phrase.role == "verdict" else phrase.mentions:
        concept, is_denied = mention.concept, mention.status == "negated"
        if concept.kind == "condition":
            claims.add(("no" * is_denied, concept.id))
        elif concept.kind in TREATMENTS and not is_denied:
            claims.add(("" if concept.kind == "procedure" and act == IN_PASSING else act, concept.id))
        elif concept.kind == "test" and phrase.role in ("finding", "verdict"):  # "CTA negative" echoes any CT
            kinds = lineage(concept.id) & MODALITIES if phrase.has("negative", "excluded") else ()
            claims.add(("", min(kinds, default=concept.id)))
    if claims and (phrase.role in ("finding", "response", "event") or act == "change"):
        claims.update((number, phrase.mentions[0].concept.id) for number in PATTERNS.amount.findall(phrase.raw))
    return claims


def _is_advice(phrase: Clause) -> bool:
    is_a_change = phrase.has("change") and ("would" in phrase.words or not PATTERNS.has_happened.search(phrase.raw))
    return phrase.role == "order" or phrase.is_an_order or is_a_change


class Editor:
    def __init__(self, facts: Facts, threads: list[Thread], excluded: Iterable[str]) -> None:
        listed = [(medicine.concept.id, medicine) for medicine in facts.medicines.medicines if medicine.concept]
        self._medicines = {kind: medicine for concept, medicine in listed for kind in lineage(concept)} | dict(listed)
        self._excluded, self._notes = set(excluded), facts.record.notes[:MOST_NOTES]
        self._trends = [(name, told[0]) for thread in threads for name, told in thread.trends.items()]
        notes = {c.setting.note for t in threads for c in t.clauses if c.setting.voice != "report"} or {0}
        self._first_note, self._last_note = min(notes), max(notes)
        self._told: dict[Claim, Clause | None] = {}
        self._words: dict[Thread, set[str]] = {}
        for thread in threads:
            names = thread.diagnoses or thread.titles
            self._words[thread] = {word for name in names for word in name.gist}
            self._tell([("", mention.concept.id) for name in names for mention in name.mentions])
            self._tell([("no" * bool(thread.excluded), concept) for concept in thread.ids])
        self._tell([("", m.concept.id) for problem in facts.procedures if problem.listed for m in problem.mentions])

    def _tell(self, claims: list[Claim], teller: Clause | None = None) -> None:
        for said, concept in claims:
            for kind in lineage(concept):
                self._told.setdefault((said, kind), teller)
                self._told.setdefault((said if said == IN_PASSING else "", kind), teller)

    def _answers_a_doubt(self, phrase: Clause) -> bool:
        """ "No leak" matters after "Ddx PE vs leak", though no lexicon may know the word."""
        if not phrase.is_a_denial or len(phrase.words) > 4 or phrase.mentions:
            return any(m.status == "negated" and m.concept.id in self._excluded for m in phrase.mentions)
        befores = (piece[-50:] for note in self._notes for piece in note.text.split(phrase.words[-1], 5)[:-1])
        return any(map(PATTERNS.suspicion.search, befores))

    def _of_its_medicines(self, phrase: Clause) -> dict[str, object]:
        named = [self._medicines.get(mention.concept.id) for mention in phrase.about("medicine", "medicine_class")]
        taken = [medicine for medicine in named if medicine and medicine.taken]
        found: dict[str, object] = {
            "taken": taken,
            "withheld": any(medicine and not medicine.taken for medicine in named),
            "unlisted": not all(named),
            "turned": any(medicine and medicine.action != "continue" for medicine in named),
            "as_at_home": len(taken) == len(named) and all(medicine.action != "new" for medicine in taken),
        }
        if phrase.setting.voice == "consult":
            doses = PATTERNS.amount.findall(" ".join(source.quote for m in taken for source in m.evidence[:1]))
            classes = {kind for mention in phrase.about("medicine") for kind in mention.concept.is_a}
            found["replaced"] = any(
                medicine.action == "new" for medicine in map(self._medicines.get, classes) if medicine
            )
            found["same_dose"] = not (own := PATTERNS.amount.findall(phrase.raw)) or set(own) & set(doses)
        return found

    def _traits(self, phrase: Clause, thread: Thread) -> frozenset[str]:
        """Its own, and how it stands to its problem, to the rest of the stay and to the discharge list."""
        traits, role, setting = phrase.traits, phrase.role, phrase.setting
        named = families(mention for mention in phrase.mentions if mention.status != "negated")
        is_a_value = "number" in traits and traits.isdisjoint(("medicine", *FINDINGS))
        found: dict[str, object] = {
            f"is_{role}": True,
            "old": setting.note < self._last_note,
            "latest": setting.is_latest,
            "first_note": setting.note == self._first_note,
            "titled": phrase.is_under_a_title,
            "follows_title": "follows_title" in phrase.tags,
            "main": not thread.rank,
            "diagnosed": thread.diagnoses,
            "ruled_out": thread.excluded,
            "related": named & thread.related or (role in ("finding", "note", "cause") and named & thread.family),
            "open": "vs" in phrase.words or (role != "cause" and any(m.status == "possible" for m in phrase.mentions)),
            "doubted": any(m.concept.id in self._excluded and m.status != "negated" for m in phrase.mentions),
            "advice": setting.voice == "consult" and _is_advice(phrase),
            "answers_a_doubt": role in ("finding", "state") and self._answers_a_doubt(phrase),
            "repeats_a_trend": is_a_value and repeats(phrase.raw, self._trends),
        }
        if role in GIVEN:
            given = sum(clause.role in GIVEN for clause in thread.clauses[:20])
            found |= {"treated": given, "first_given": given < 2}
        elif role == "cause":
            subject = [mention.concept.id for mention in phrase.about(*FINDINGS) if phrase.raw.find(mention.text) < 25]
            found["its_subject"] = any(are_akin(one, own) for one in subject[:1] for own in thread.ids)
            found["title_has_cause"] = any(diagnosis.has("cause") for diagnosis in thread.diagnoses)
            found |= {"caused": any(c.role == "cause" for c in thread.clauses), "listing": phrase.raw.count(", ") > 1}
        elif role == "finding":
            tests, studies = [mention.concept.id for mention in phrase.about("test")], families(phrase.studies)
            is_denied = phrase.has("normal", "negative") or PATTERNS.all_clear.search(phrase.raw)
            found["clear"] = is_denied and "condition" not in traits
            found |= {"its_test": len(tests) == 1 and tests[0] in thread.related, "its_study": studies & thread.related}
            found |= {"tracing": "electrocardiogram" in studies, "lead": phrase.worth, "colon": ": " in phrase.raw}
            found |= {"two_conditions": len(phrase.about("condition")) > 1, "serious": "thrombus" in phrase.words}
        found |= self._of_its_medicines(phrase) if "medicine" in traits or "medicine_class" in traits else {}
        return traits.union([trait for trait, holds in found.items() if holds])

    def _is_news(self, phrase: Clause, thread: Thread, claims: set[Claim]) -> bool:
        if phrase.role == "note" and not phrase.worth:  # all that it does is to name a condition
            return any(("", mention.concept.id) not in self._told for mention in phrase.about("condition"))
        if phrase.setting.voice == "report" or phrase.tags == {"handover"} or not claims <= self._told.keys():
            return True
        for teller in filter(None, {self._told[claim] for claim in claims}):
            teller.worth += 0.5  # the chart comes back to it
        fresh = phrase.gist - self._words[thread]
        if not claims:
            return len(fresh) > len(phrase.gist) / 2 or (phrase.role == "finding" and any(map(str.isdigit, fresh)))
        new = sum(len(word) > 2 and word[0].isalpha() for word in fresh)
        if phrase.role in ("cause", "factors", "aside"):
            return new > len(phrase.gist) / 4
        is_an_echo = phrase.role in (*GIVEN, "verdict", "advice") or phrase.has("negative")
        return not is_an_echo and new > max(2, len(phrase.gist) / 2)

    def _edit(self, clause: Clause, thread: Thread) -> None:
        kept: list[Clause] = []
        worth, claims = 0.0, [("", study.concept.id) for study in clause.studies]
        for phrase in clause.phrases or [clause]:
            traits = self._traits(phrase, thread)
            is_evidence = phrase.role in ("finding", "note") and clause.has("excluded")  # "TEE clear, ruled out"
            role = phrase.role if is_evidence else decide("in_hindsight", phrase, traits, phrase.role)
            if role == "done":  # and is told so, if it can be put in the past
                is_past = in_the_past(text := tidy(phrase.raw)) != text
                role = "order" if phrase.role == "order" else "treatment" if is_past else "advice"
            phrase.role = "" if role == "note" and kept and not phrase.worth else role
            if phrase.role and phrase.gist and self._is_news(phrase, thread, own := _claims(phrase)):
                phrase.tags |= traits & {"as_at_home"}
                worth = max(worth, tables().worth[role] + bonus(traits))
                kept.append(phrase)
                claims += own
        if (worth := worth + clause.worth - sum(len(phrase.words) for phrase in kept) / 12) >= LEAST_WORTH:
            edited = in_phrases(kept)
            edited.label, edited.worth = clause.label, worth
            self._words[thread] |= edited.gist
            self._tell(claims, edited)
            thread.clauses.append(edited)

    def edit(self) -> None:
        """Reports come first and a consultant's bare orders last, so that it is the echo that is left out."""
        found = [(clause, thread) for thread in self._words for clause in thread.clauses]
        for thread in self._words:
            thread.clauses = []
        for clause, thread in sorted(found, key=lambda pair: _turn(pair[0])):
            self._edit(clause, thread)
        for thread in self._words:
            thread.clauses.sort(key=lambda clause: clause.place)


def _turn(clause: Clause) -> tuple[bool, bool, tuple[int, int]]:
    return clause.setting.voice != "report", clause.role == "order" and bool(clause.setting.author), clause.place
