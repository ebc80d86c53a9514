"""The starter topics in data/topics, whose schema is in docs/library.md."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dischargekit.datafiles import Rule, load_yaml
from dischargekit.knowledge.blockers import DATA
from dischargekit.knowledge.retrieval import Index
from dischargekit.wording.phrasebook import READERS


class Line(Rule, frozen=True):
    """One piece of self-care. `when` needs any one of its concepts or situations, and `unless` is barred by any."""

    en: str
    es: str
    about: str = ""  # a subject of the rules; a line without one is never covered by the chart
    anyone: bool = False  # it suits a child's parent as it stands
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    @property
    def suits_a_parent(self) -> bool:
        return self.anyone or READERS.search(self.en) is not None


class Topic(Rule, frozen=True):
    triggers: Annotated[tuple[str, ...], Meta(min_length=1)]
    advice: Annotated[tuple[Line | str, ...], Meta(min_length=1, max_length=3)]  # a name is one of lines.yaml
    call: tuple[str, ...] = ()  # symptom ids, the most telling first
    emergency: tuple[str, ...] = ()
    vital: tuple[str, ...] = ()  # of those, the ones that nothing crowds out, even where the trigger is a standing one
    related: tuple[str, ...] = ()  # what is often seen with it: its edges in the starter graph
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()  # more general topics
    readers: Literal["over-one", "infants", "all"] = "over-one"
    comfort: bool = False  # it also suits a patient in hospice
    weight: Annotated[float, Meta(gt=0, le=2)] = 1

    @property
    def lines(self) -> list[Line]:
        return [shared_lines()[line] if isinstance(line, str) else line for line in self.advice]


class Starter(Struct, frozen=True):
    ids: list[str]
    topics: list[Topic]
    index: Index


@cache
def shared_lines() -> dict[str, Line]:
    return load_yaml(DATA / "lines.yaml", dict[str, Line])


@cache
def topics() -> dict[str, Topic]:
    return {
        name: topic
        for path in sorted(DATA.glob("topics/*.yaml"))
        for name, topic in load_yaml(path, dict[str, Topic]).items()
    }


@cache
def starter() -> Starter:
    """Each topic stands in the index and the graph as one typical admission would."""
    admissions = [{*topic.triggers, *topic.related} for topic in topics().values()]
    return Starter(list(topics()), list(topics().values()), Index.of(admissions))
