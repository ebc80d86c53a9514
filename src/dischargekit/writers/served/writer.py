"""Asks the server for each document, and once more with the checker's findings."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec import Struct

from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lines import split_sentences
from dischargekit.draft import DocumentKind, Statement, Statements, english
from dischargekit.errors import InputError
from dischargekit.knowledge import Experience
from dischargekit.record import Finding
from dischargekit.writers.fitting import TITLES, cut_findings
from dischargekit.writers.served.client import PREFIX, Client, PromptTooLong, Reply, ServerSettings
from dischargekit.writers.served.prompt import PARTS, Prompt, build_prompt, reply_schema

# No tokenizer is common to these servers. Clinical text has about 3 characters a token, and hardly any has 6.
FEWEST_A_TOKEN, MOST_A_TOKEN = 2.7, 6.0
LONGEST_REPLY = 1200  # tokens
REFITS = 3
MOST_FAULTS = 6
LONGEST_FAULT = 240  # characters

# What the checker has against a document's statements.
Critic = Callable[[Sequence[Statement], DocumentKind, Facts, Experience], Sequence[Finding]]


class Attempt(Struct, frozen=True):
    statements: tuple[Statement, ...]
    findings: list[Finding]


def _statements(reply: Reply, document: DocumentKind) -> tuple[Statement, ...] | None:
    try:
        parts = msgspec.json.decode(reply.text, type=dict[str, list[str]])
    except msgspec.DecodeError:
        return None
    lines = ((part, " ".join(line.split())) for part in PARTS[document] for line in parts.get(part, ()))
    return tuple(Statement(part, english(line[a:b]), "model") for part, line in lines for a, b in split_sentences(line))


class ServedWriter:
    name = "served"

    def __init__(self, address: str, critic: Critic, settings: ServerSettings | None = None) -> None:
        self.client, self.critic = Client(address, settings or ServerSettings.from_environment()), critic

    def write(self, facts: Facts, experience: Experience) -> Statements:
        sheet = None if facts.outcome == "died" else self._document(facts, experience, "instructions")
        course = self._document(facts, experience, "course")
        findings = (*(sheet.findings if sheet else ()), *course.findings)
        return Statements(sheet.statements if sheet else None, course.statements, findings=findings)

    def _document(self, facts: Facts, experience: Experience, document: DocumentKind) -> Attempt:
        """The repair stands only if more of it would be printed."""
        first = self._attempt(facts, experience, document)
        faults = self.critic(first.statements, document, facts, experience)
        if not faults:
            return first
        told = [finding.message[:LONGEST_FAULT] for finding in faults[:MOST_FAULTS]]
        second = self._attempt(facts, experience, document, told)
        left = self.critic(second.statements, document, facts, experience)
        is_better = len(second.statements) - len(left) >= max(len(first.statements) - len(faults), 1)
        return second if is_better else first

    def _attempt(
        self, facts: Facts, experience: Experience, document: DocumentKind, faults: Sequence[str] = ()
    ) -> Attempt:
        prompt, reply = self._ask(facts, experience, document, faults)
        findings = cut_findings(prompt.cuts, document, "characters")
        statements = _statements(reply, document) if reply.finished else None
        if not statements:
            why = (
                "was cut off"
                if not reply.finished
                else "was empty"
                if statements == () or not reply.text.strip()
                else "was not the JSON asked for"
            )
            message = f"The model's reply for {TITLES[document]} {why}, so the grounded writer wrote it."
            findings.append(Finding("model_text_unusable", "warning", message))
        return Attempt(statements or (), findings)

    def _ask(
        self, facts: Facts, experience: Experience, document: DocumentKind, faults: Sequence[str]
    ) -> tuple[Prompt, Reply]:
        context = self.client.settings.context
        reply_tokens = min(LONGEST_REPLY, context // 3)
        room = int((context - reply_tokens) * FEWEST_A_TOKEN)
        for _ in range(REFITS):
            prompt = build_prompt(facts, experience, document, room, faults)
            try:
                reply = self.client.complete(prompt.messages, reply_schema(document), reply_tokens)
            except PromptTooLong:
                room = prompt.length // 2
                continue
            if not 0 < reply.prompt_tokens * MOST_A_TOKEN < prompt.length:
                return prompt, reply
            room = int(reply.prompt_tokens * FEWEST_A_TOKEN)  # the server cut the prompt in silence
        raise InputError(f"the server's context is too small for the prompt: raise it, and set {PREFIX}CONTEXT to it")
