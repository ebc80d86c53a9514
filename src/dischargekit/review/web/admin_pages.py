"""Accounts, the audit log, and how the writers do."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Query, Request, Response

from dischargekit.errors import InputError
from dischargekit.review import accounts, audit, credentials, learning
from dischargekit.review.accounts import Account, Role
from dischargekit.review.web.access_pages import Field
from dischargekit.review.web.guard import Admin, Staff
from dischargekit.review.web.site import LARGEST_ID, Here, Site, go_to, page, sentence

Roles = Annotated[set[Role], Form(default_factory=set)]
router = APIRouter()


def _accounts(request: Request, site: Site, status: int = 200, **values: Any) -> Response:
    blank = {"link": "", "username": "", "name": "", "roles": {"clinician"}}
    return page(request, "accounts", status, everyone=accounts.everyone(site.database), **(blank | values))


def _with_a_link(request: Request, site: Site, who: Account, account: Account) -> Response:
    secret = credentials.issue(site.database, who.username, "link", account)
    return _accounts(request, site, link=site.link(secret), invited=account)


@router.get("/accounts")
def list_accounts(_: Admin, site: Here, request: Request) -> Response:
    return _accounts(request, site)


@router.post("/accounts")
def add_account(
    who: Admin, site: Here, request: Request, roles: Roles, username: Field = "", name: Field = ""
) -> Response:
    try:
        with site.database.write() as connection:
            account = accounts.add(connection, who.username, username, name, roles)
    except InputError as error:
        return _accounts(request, site, 422, error=sentence(error), username=username, name=name, roles=roles)
    return _with_a_link(request, site, who, account)


@router.post("/accounts/{username}/roles")
def set_roles(who: Admin, site: Here, username: str, roles: Roles) -> Response:
    accounts.set_roles(site.database, who.username, accounts.named(site.database, username), roles)
    return go_to("/accounts")


@router.post("/accounts/{username}/link")
def new_link(who: Admin, site: Here, request: Request, username: str) -> Response:
    return _with_a_link(request, site, who, accounts.named(site.database, username))


@router.get("/audit")
def audit_log(
    _: Admin,
    site: Here,
    request: Request,
    stay: Annotated[int | None, Query(ge=1, le=LARGEST_ID)] = None,
    before: Annotated[int | None, Query(ge=1, lt=2**63)] = None,
) -> Response:
    events = audit.events(site.database, stay, before)
    return page(request, "audit", events=events, stay=stay, older=events[-1].id if len(events) == audit.PAGE else None)


@router.get("/writers")
def writers(_: Staff, site: Here, request: Request) -> Response:
    return page(request, "writers", writers=learning.writers(site.database))
