"""Builds the messages for one document. The wording is in prompts/; the chart goes in as JSON strings."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from dischargekit.clinical.facts import Facts
from dischargekit.draft import DocumentKind, Part
from dischargekit.knowledge import Experience
from dischargekit.wording.phrasebook import say
from dischargekit.writers.fitting import Cut, fit_sections, section_name, sections_of

PROMPTS = Path(__file__).parent / "prompts"
PARTS: dict[DocumentKind, tuple[Part, ...]] = {
    "instructions": ("why", "done", "home", "appointments", "tests", "help"),
    "course": ("summary", "problems", "chronic", "transitions"),
}
MOST_LINES = {"instructions": 4, "course": 6}  # in a part
SHORTEST_LINE, LONGEST_LINE = 20, 240  # characters
MOST_ADVICE = 8
# Chat templates mark a turn with "<|im_end|>", "</s>" or "[INST]". A space in it keeps a chart's own from being one.
TURN_MARK = re.compile(r"<(?=[|｜/a-zA-Z])|\[(?=/?[A-Z_]{4,}\])")


class Prompt(Struct, frozen=True):
    messages: list[dict[str, str]]
    cuts: tuple[Cut, ...]

    @property
    def length(self) -> int:
        return sum(len(message["content"]) for message in self.messages)


def reply_schema(document: DocumentKind) -> dict[str, Any]:
    """The limits end a model that repeats itself."""
    lines = {
        "type": "array",
        "items": {"type": "string", "minLength": SHORTEST_LINE, "maxLength": LONGEST_LINE},
        "maxItems": MOST_LINES[document],
    }
    parts = PARTS[document]
    return {
        "type": "object",
        "properties": dict.fromkeys(parts, lines),
        "required": parts,
        "additionalProperties": False,
    }


def _quoted(data: object) -> str:
    return TURN_MARK.sub(r"\g<0> ", json.dumps(data, ensure_ascii=False))


def build_prompt(
    facts: Facts, experience: Experience, document: DocumentKind, room: int, faults: Sequence[str] = ()
) -> Prompt:
    """`room` is in characters. `faults` are what the checker found in a first attempt."""
    task = (PROMPTS / f"{document}.txt").read_text("utf-8")
    if faults:
        task += (PROMPTS / "repair.txt").read_text("utf-8") + _quoted(faults)
    system = (PROMPTS / "system.txt").read_text("utf-8")
    advice = [say(advice.wording) for advice in experience.advice[:MOST_ADVICE] if document == "instructions"]
    sections = list(sections_of(facts.record))
    texts = [" ".join(section.text.split()) for section in sections]
    budget = room - len(system) - len(task) - len(_quoted(advice))
    while True:
        kept, cuts = fit_sections(sections, list(map(len, texts)), max(budget, 0), document)
        # A section ends at a whole word: "500 mg" must not become "50".
        parts = (
            text if count == len(text) else text[: count + 1].rpartition(" ")[0]
            for text, count in zip(texts, kept, strict=True)
        )
        chart = [{section_name(s.kind): part} for s, part in zip(sections, parts, strict=True) if part]
        user = f"{_quoted({'chart': chart, 'advice': advice})}\n\n{task}"
        prompt = Prompt([{"role": "system", "content": system}, {"role": "user", "content": user}], cuts)
        if prompt.length <= room or budget <= 0:
            return prompt
        budget = min(budget, sum(kept)) - (prompt.length - room)  # what the quoting added
