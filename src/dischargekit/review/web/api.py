"""The HTTP API. The review page uses it too, and asks for the new page in place of JSON."""

from pathlib import PurePath
from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Depends, File, Form, Query, Request, Response, UploadFile
from pydantic import BaseModel, ConfigDict, Field

from dischargekit.errors import InputError
from dischargekit.readers import LARGEST_FILE, MOST_FILES, read_files
from dischargekit.render import FILE_TYPES, Content, Format, Options
from dischargekit.render.layout import printable
from dischargekit.review import stays
from dischargekit.review.amendments import Decision, unused_name
from dischargekit.review.stays import State, Stay
from dischargekit.review.web.answers import Listing, Progress, Row, StayNow, described, stay_now
from dischargekit.review.web.guard import Admin, CareTeamOrProgram, Clinician, StaffOrProgram
from dischargekit.review.web.site import LARGEST_ID, Here, Id
from dischargekit.review.web.stay_pages import review_page

TOO_LARGE = f"That is too large. A stay's files may hold {LARGEST_FILE // 1_000_000} MB in all."
UPLOAD: dict[str, Any] = {
    "max_body_size": LARGEST_FILE + 1_000_000,
    "form_limits": {"max_files": MOST_FILES, "max_part_size": LARGEST_FILE},
}
A_STAY: dict[str, Any] = {"responses": described(StayNow)}
router = APIRouter(
    prefix="/api/stays",
    tags=["stays"],
    responses={
        401: {"description": "No valid token or session."},
        403: {"description": "The wrong role, or a token where a person is needed."},
        409: {"description": "The stay has changed since `version`. Nothing was saved."},
        422: {"description": "The input is wrong; `detail` says how."},
    },
)


class Change(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: int = Field(description="The stay's version as you last saw it.")


class LineText(Change):
    text: str = Field(description="For a medicine in English, what follows the line's `lead`. Empty takes it out.")
    language: str = "en"


class NewLine(Change):
    after: str = Field(description="The id of the line above it.")
    text: str = ""
    id: str = Field("", pattern="^([0-9a-f]{12})?$", description="Its own id, if you want to choose that.")


class Order(Change):
    medicine: str
    decision: Decision
    directions: str = Field("", description='How to take it, or "until ..." for a pause.')


class Reason(Change):
    reason: str


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def _answer(request: Request, stay: Stay, status: int = 200) -> Response:
    if request.headers.get("accept") == "text/html" and "who" in request.scope.get("state", {}):
        return review_page(request, stay, request.query_params.get("lang", "en"))
    return _json(stay_now(stay), status)


async def _files(
    files: Annotated[list[UploadFile] | None, File(description="Text, HTML, Word, PDF, C-CDA or FHIR.")] = None,
    text: Annotated[str, Form(description="A note as text, with the files or in their place.")] = "",
) -> dict[str, bytes]:
    read: dict[str, bytes] = {}
    for file in files or ():
        if file.filename or file.size:  # a browser sends an empty part where no file was chosen
            read[unused_name(file.filename or "", set(read))] = await file.read()
    if text.strip():
        read[unused_name("pasted note.txt", set(read))] = text.encode()
    if not read:
        raise InputError("choose a file, or paste a note")
    return read


Files = Annotated[dict[str, bytes], Depends(_files)]


@router.get("", responses=described(Listing))
def list_stays(
    _: StaffOrProgram,
    site: Here,
    state: State | None = None,
    before: Annotated[int | None, Query(ge=1, le=LARGEST_ID, description="The last id of the page before.")] = None,
) -> Response:
    """Fifty stays at a time, the newest first."""
    rows = stays.search(site.database, "", state, before)
    return _json(Listing(msgspec.convert(rows, list[Row], from_attributes=True)))


@router.post("", status_code=201, responses=described(StayNow, 201), **UPLOAD)
def add_stay(
    who: CareTeamOrProgram,
    site: Here,
    request: Request,
    files: Files,
    admission_id: Annotated[str, Form(max_length=200, description="Used if no file gives the stay's id.")] = "",
    encounter: Annotated[str, Form(description="Which stay, where a FHIR or C-CDA file holds several.")] = "",
) -> Response:
    """One stay's chart. With a slow writer or a long chart, its state is `drafting` until the draft is there."""
    name = printable(admission_id) or PurePath(next(iter(files))).stem
    return _answer(request, site.desk.admit(who, read_files(files, name, encounter)), 201)


@router.get("/{stay_id}", **A_STAY)
def get_stay(who: CareTeamOrProgram, site: Here, request: Request, stay_id: Id) -> Response:
    """The stay as it now reads, with the findings that stand."""
    return _answer(request, site.desk.view(who, stay_id))


@router.delete("/{stay_id}", status_code=204)
def delete_stay(who: Admin, site: Here, stay_id: Id) -> None:
    """Its chart, drafts and signatures go for good. The audit log stays."""
    stays.delete(site.database, who.username, stay_id)


@router.get("/{stay_id}/progress", responses=described(Progress))
def progress(_: CareTeamOrProgram, site: Here, stay_id: Id) -> Response:
    """How far the writer is. It holds no chart text, so it is not audited: poll this."""
    state = stays.load(site.database, stay_id).state
    return _json(Progress(state, site.desk.drafting.progress(stay_id) if state == "drafting" else ""))


@router.post("/{stay_id}/notes", **A_STAY, **UPLOAD)
def add_notes(who: CareTeamOrProgram, site: Here, request: Request, stay_id: Id, files: Files) -> Response:
    """Adds to the chart and drafts it again, keeping edits. A signed stay reopens."""
    return _answer(request, site.desk.add_notes(who, stay_id, files))


@router.post("/{stay_id}/draft", **A_STAY)
def draft_again(who: CareTeamOrProgram, site: Here, request: Request, stay_id: Id, change: Change) -> Response:
    """Runs the writer again, as after a failure. Edits are kept."""
    return _answer(request, site.desk.redraft(who, stay_id, change.version))


@router.post("/{stay_id}/lines", **A_STAY)
def add_line(who: CareTeamOrProgram, site: Here, request: Request, stay_id: Id, line: NewLine) -> Response:
    """Adds a line in English, and checks the text again."""
    return _answer(request, site.desk.add_line(who, stay_id, line.version, line.after, line.text, line.id))


@router.put("/{stay_id}/lines/{line_id}", **A_STAY)
def edit_line(
    who: CareTeamOrProgram, site: Here, request: Request, stay_id: Id, line_id: str, line: LineText
) -> Response:
    """Rewrites a line, and checks the text again. A change to the English sets its translations aside."""
    return _answer(request, site.desk.edit(who, stay_id, line.version, line_id, line.text, line.language))


@router.post("/{stay_id}/lines/{line_id}/undo", **A_STAY)
def undo_line(
    who: CareTeamOrProgram, site: Here, request: Request, stay_id: Id, line_id: str, change: Change
) -> Response:
    """Puts a line back as it was drafted, or removes one that was added."""
    return _answer(request, site.desk.undo(who, stay_id, change.version, line_id))


@router.post("/{stay_id}/amendments", **A_STAY)
def amend(who: Clinician, site: Here, request: Request, stay_id: Id, order: Order) -> Response:
    """Adds a medicine order to the chart in the clinician's name, and drafts it again."""
    stay = site.desk.amend(who, stay_id, order.version, order.medicine, order.decision, order.directions)
    return _answer(request, stay)


@router.put("/{stay_id}/overrides/{key}", **A_STAY)
def override(who: Clinician, site: Here, request: Request, stay_id: Id, key: str, given: Reason) -> Response:
    """Accepts a finding as it stands."""
    return _answer(request, site.desk.override(who, stay_id, given.version, key, given.reason))


@router.post("/{stay_id}/overrides/{key}/undo", **A_STAY)
def withdraw_override(who: Clinician, site: Here, request: Request, stay_id: Id, key: str, change: Change) -> Response:
    """The finding stands again."""
    return _answer(request, site.desk.override(who, stay_id, change.version, key, None))


@router.post("/{stay_id}/signature", **A_STAY)
def sign(who: Clinician, site: Here, request: Request, stay_id: Id, change: Change) -> Response:
    """Signs both documents, in every language, as they read in `version`."""
    return _answer(request, site.desk.sign(who, stay_id, change.version))


@router.get("/{stay_id}/export", response_class=Response)
def export(
    who: CareTeamOrProgram,
    site: Here,
    stay_id: Id,
    document: Literal["instructions", "course", "both"] = "instructions",
    format: Format = "pdf",
    lang: str = "en",
    large_print: bool = False,
) -> Response:
    """A file, with the draft mark unless this version is signed. JSON always holds both documents."""
    documents: tuple[Content, ...] = ("instructions", "course") if document == "both" else (document,)
    options = Options(documents, large_print=large_print, settings=site.settings)
    printed, kind = site.desk.export(who, stay_id, format, lang, options), FILE_TYPES[format]
    name = f"stay-{stay_id}-{document}{'-' + lang if lang.isascii() and lang.isalpha() else ''}{kind.suffix}"
    return Response(printed, 200, {"content-disposition": f'attachment; filename="{name}"'}, kind.media_type)
