"""The starter topics in data/topics, whose schema is in docs/library.md."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dischargekit.datafiles import Rule, load_yaml
from dischargekit.knowledge.graph import Graph
from dischargekit.knowledge.retrieval import Index

DATA = Path(__file__).parent / "data" / "topics"


class Line(Rule, frozen=True):
    """One piece of self-care. `when` needs any one of its concepts or situations, and `unless` is barred by any."""

    en: str
    es: str
    about: str = ""  # a subject of the rules; a line without one is never covered by the chart
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


class Topic(Rule, frozen=True):
    triggers: Annotated[tuple[str, ...], Meta(min_length=1)]
    advice: Annotated[tuple[Line, ...], Meta(min_length=1, max_length=3)]
    call: tuple[str, ...] = ()  # symptom ids, the most telling first
    emergency: tuple[str, ...] = ()
    related: tuple[str, ...] = ()  # what is often seen with it: its edges in the starter graph
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()  # more general topics
    readers: Literal["over-one", "infants", "all"] = "over-one"
    comfort: bool = False  # it also suits a patient in hospice
    weight: Annotated[float, Meta(gt=0, le=2)] = 1


class Starter(Struct, frozen=True):
    ids: list[str]
    topics: list[Topic]
    index: Index
    graph: Graph


@cache
def topics() -> dict[str, Topic]:
    return {
        name: topic for path in sorted(DATA.glob("*.yaml")) for name, topic in load_yaml(path, dict[str, Topic]).items()
    }


@cache
def starter() -> Starter:
    """Each topic stands in the index and the graph as one typical admission would."""
    admissions = [{*topic.triggers, *topic.related} for topic in topics().values()]
    return Starter(list(topics()), list(topics().values()), Index.of(admissions), Graph.of(admissions, rare=0))
