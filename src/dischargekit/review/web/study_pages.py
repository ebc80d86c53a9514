"""The blinded study: a rater's cases, and the report."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from dischargekit.review import study, study_report
from dischargekit.review.accounts import Account
from dischargekit.review.study import Answers, Choice
from dischargekit.review.web.guard import Admin, Allow, Rater
from dischargekit.review.web.site import Here, Id, go_to, page

Chosen = Annotated[Choice, Form()]
Ticked = Annotated[bool, Form()]
router = APIRouter(prefix="/studies")


@router.get("")
def studies(
    who: Annotated[Account, Depends(Allow(("rater", "senior", "admin")))], site: Here, request: Request
) -> Response:
    every = study_report.overview(site.database) if who.has("admin") else []
    return page(request, "studies", own=study.progress(site.database, who), every=every)


@router.get("/{study_id}")
def next_case(who: Rater, site: Here, request: Request, study_id: Id) -> Response:
    task = study.next_task(site.database, who, study_id)
    return page(request, "rate", study=study_id, task=task) if task else go_to("/studies")


@router.post("/{study_id}/cases/{position}")
def rate(
    who: Rater,
    site: Here,
    study_id: Id,
    position: Id,
    fluency: Chosen,
    faithfulness: Chosen,
    comprehensiveness: Chosen,
    first_helpful: Ticked,
    second_helpful: Ticked,
    hard: Ticked = False,
) -> Response:
    choices = dict(zip(study.ASPECTS, (fluency, faithfulness, comprehensiveness), strict=True))
    study.rate(site.database, who, study_id, position, Answers(choices, (first_helpful, second_helpful), hard))
    return go_to(f"/studies/{study_id}")


@router.get("/{study_id}/report")
def report(who: Admin, site: Here, request: Request, study_id: Id) -> Response:
    return page(request, "report", study=study_id, report=study_report.report(site.database, study_id, who))
