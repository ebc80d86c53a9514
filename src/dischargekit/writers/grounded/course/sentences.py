"""Turns the chosen clauses into sentences: orders as what was done, reports as what they showed."""

import re

from dischargekit.writers.grounded.course.clauses import TREATMENTS, Clause
from dischargekit.writers.grounded.course.prose import Told, dated, in_the_past, sentence, tidy, uncapitalised
from dischargekit.writers.grounded.course.rules import PATTERNS

LAST = ("state", "response", "finding")  # from the last note, these are the state at discharge
HAS_A_DATE = re.compile(r"\b\d\d?/\d\d?\b(?!\d| ?mg)|\bPOD|\bHD ?\d|\d [A-Z][a-z]{2}\b")


def _mid_sentence(text: str, phrase: Clause) -> str:
    """A brand keeps its capital."""
    first = re.split(r"[ ,/]", text, maxsplit=1)[0]
    named = [mention.concept for mention in phrase.mentions[:1] if first.lower() not in mention.concept.name]
    is_a_brand = any(first in " ".join((concept.name, *concept.brands, *concept.terms)) for concept in named)
    start = phrase.parts[0].start
    was_mid_sentence = phrase.parts[0].origin.text[max(start - 2, 0) : start] == ", "
    return text if was_mid_sentence or is_a_brand else uncapitalised(text)


def _lead(phrase: Clause, label: str) -> str:
    """The words that make a sentence of it. Phrases in a row that have the same ones share them."""
    if label:
        is_a_noun = "report" in phrase.traits and "findings" not in label and not PATTERNS.has_a_verb.search(phrase.raw)
        return f"{tidy(label)} showed" if is_a_noun else f"{tidy(label)}:"
    if phrase.role == "advice":
        return f"{phrase.setting.author} advised:"
    if phrase.role == "factors" and not phrase.has("cause"):
        return "In the setting of"
    if phrase.setting.voice in ("history", "events") and (phrase.role == "order" or not phrase.setting.note):
        return "Initially received" if phrase.role == "order" or PATTERNS.was_given.match(phrase.raw) else ""
    if phrase.is_a_new_dose:
        return "Changed"
    goes_on = phrase.has("unchanged") or (phrase.has("lasting") and phrase.setting.is_latest)
    if phrase.role == "order" and phrase.is_a_name and not goes_on:
        return "Continued" if phrase.has("as_at_home") and not phrase.has("dosed") else "Treated with"
    return ""


def _worded(phrase: Clause, lead: str) -> str:
    text = dated(phrase.unlabelled, "" if phrase.setting.is_latest and phrase.role in LAST else phrase.setting.day)
    if phrase.role in ("treatment", "event") and phrase.about(*TREATMENTS):
        text = text.replace("Got ", "Received ").replace(" got ", " received ")
    if phrase.setting.voice == "history":
        text = text.replace(" ago", " before admission")
    if lead:
        return re.sub(r"^[Uu]se (?!of)", "", PATTERNS.was_given.sub("", text)).replace(" would ", " ")
    if phrase.mentions and "imaging" in phrase.mentions[0].concept.flags:
        study = phrase.mentions[0].text
        if text.startswith(f"{study} with ") and not PATTERNS.has_a_verb.search(text):
            return text.replace(" with ", " showed ", 1)
    return in_the_past(text) if phrase.setting.voice != "history" else text


def _happened_that_day(clause: Clause) -> bool:
    """An order or a score belongs to the day of its note. Anything else may have happened before."""
    is_an_order = clause.is_an_order and clause.has("change") and not clause.has("hold")
    is_a_turn = is_an_order or clause.has("grave") or (clause.has("score") and not clause.setting.is_latest)
    return is_a_turn and clause.setting.note > 0 and not clause.setting.author


def run_together(clauses: list[Clause], joint: str = "") -> Told:
    texts: list[str] = []
    last_lead = last_label = day = ""
    for clause in clauses:
        for index, phrase in enumerate(clause.phrases):
            lead = _lead(phrase, clause.label)
            text = _worded(phrase, lead)
            if clause.label and clause.label == last_label and (lead != last_lead or lead.endswith(":")):
                texts.append(text)  # a report is named once
            elif lead and lead == last_lead:
                texts[-1] += f"{';' if clause.label or not index else ','} {_mid_sentence(text, phrase)}"
            elif joint and texts:
                texts[-1] += f"{', ' if index else joint}{_mid_sentence(text, phrase)}"
            elif index:
                texts[-1] += "; " + f"{uncapitalised(lead)} {_mid_sentence(text, phrase)}".lstrip()
            else:
                texts.append(f"{lead} {_mid_sentence(text, phrase)}" if lead else text)
            last_lead, last_label = lead, clause.label
        setting = clause.setting
        if _happened_that_day(clause) and setting.day not in ("", day) and not HAS_A_DATE.search(texts[-1]):
            texts[-1], day = f"{texts[-1]} ({setting.day})", setting.day
    return " ".join(map(sentence, texts)), [source for clause in clauses for source in clause.sources]
