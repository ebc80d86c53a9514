"""The worklist and the review page."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Form, Query, Request, Response
from markupsafe import Markup
from msgspec import Struct
from sqlalchemy import Row

from dischargekit.record import Record, Source
from dischargekit.review import edits, stays
from dischargekit.review.accounts import Account
from dischargekit.review.stays import State, Stay
from dischargekit.review.web.guard import Anyone, CareTeam, Staff
from dischargekit.review.web.site import LARGEST_ID, Here, Id, Site, fragment, go_to, page
from dischargekit.review.worded import WordedLine, short_hash

# HTML would drop or merge these, and so move every source behind them.
UNSTABLE = str.maketrans("\r\0", "  ")
router = APIRouter()


class Block(Struct, frozen=True):
    """A note or an entry, as the chart pane shows it."""

    file: str
    path: str
    label: str
    text: str


class ChartPane:
    def __init__(self, record: Record) -> None:
        self.blocks = [Block(note.name, "", "", note.text.translate(UNSTABLE)) for note in record.notes]
        for entry in record.entries:
            about = (entry.section.replace("_", " "), entry.status * (entry.status != "active"), entry.author)
            if entry.text:
                label = " · ".join(filter(None, about))
                self.blocks.append(Block(entry.file, entry.path, label, entry.text.translate(UNSTABLE)))
        self.key = short_hash(len(record.notes), len(record.entries))  # a chart only ever grows
        self._places = defaultdict(list)
        for place, block in enumerate(self.blocks):
            self._places[block.file, block.path].append(place)

    def locate(self, evidence: Iterable[Source]) -> str:
        """As JSON: the block, start and end of each source that is in this chart."""
        return msgspec.json.encode(
            [
                (place, source.start, source.end)
                for source in evidence
                for place in self._places.get((source.note, source.path), ())
                if self.blocks[place].text[source.start : source.end] == source.quote.translate(UNSTABLE)
            ]
        ).decode()


def _sections(lines: Iterable[WordedLine]) -> list[list[WordedLine]]:
    sections: list[list[WordedLine]] = []
    for line in lines:
        if not sections or line.role == "heading" or line.part != sections[-1][-1].part:
            sections.append([])
        sections[-1].append(line)
    return sections


def review_page(request: Request, stay: Stay, language: str) -> Response:
    site: Site = request.app.state.site
    is_drafted = stay.state in ("open", "signed")
    words = edits.revised(stay.draft, stay.review.edits) if stay.draft and is_drafted else None
    documents = {
        kind: _sections(line for line in words.lines if line.document == kind)
        for kind in ("instructions", "course")
        if words and kind in words.titles
    }
    flags = {q.line: q for q in reversed(stay.review.questions) if q.key not in stay.review.overrides}
    return page(
        request,
        "review",
        stay=stay,
        review=stay.review,
        patient=stay.draft.patient if stay.draft else stay.record.patient,
        words=words,
        documents=documents,
        actions={medicine.name: medicine.action for medicine in words.medicines} if words else {},
        flags={line: q.finding for line, q in flags.items() if line and q.finding.severity != "info"},
        language=language if words and language in words.languages else "en",
        chart=ChartPane(stay.record),
        progress=site.desk.drafting.progress(stay.id) if stay.state == "drafting" else "",
    )


@lru_cache(maxsize=500)
def _listed(row: Row[Any], cares: bool, administers: bool) -> Markup:
    """Everyone looks at the same few rows, and filling in the template is most of the worklist's cost."""
    return fragment("worklist_row", row=row, cares=cares, administers=administers)


def _worklist(
    request: Request, site: Site, who: Account, words: str, state: State | None, before: int | None
) -> Response:
    rows = stays.search(site.database, words, state, before)
    older = rows[-1].id if len(rows) == stays.PAGE else None
    counts, may = stays.counts(site.database), (who.has("clinician", "assistant"), who.has("admin"))
    shown = [_listed(row, *may) for row in rows]
    return page(request, "worklist", rows=shown, words=words, state=state, before=before, older=older, counts=counts)


@router.get("/")
def home(who: Anyone, site: Here, request: Request, state: Annotated[State | None, Query()] = None) -> Response:
    if not who.has("clinician", "assistant", "admin"):
        return go_to("/studies")
    return _worklist(request, site, who, "", state, None)


@router.post("/search")
def search(
    who: Staff,
    site: Here,
    request: Request,
    words: Annotated[str, Form(max_length=200)] = "",
    state: Annotated[State | None, Form()] = None,
    before: Annotated[int | None, Form(ge=1, le=LARGEST_ID)] = None,
) -> Response:
    """A POST, so that no patient's name lands in a proxy's log or a browser's history."""
    return _worklist(request, site, who, words, state, before)


@router.get("/stays/{stay_id}")
def review(who: CareTeam, site: Here, request: Request, stay_id: Id, lang: str = "en") -> Response:
    return review_page(request, site.desk.view(who, stay_id), lang)
