"""Logging in and out, one-time links, and one's own password and tokens."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from dischargekit.errors import InputError
from dischargekit.review import accounts, credentials
from dischargekit.review.accounts import Account
from dischargekit.review.errors import NotFound, Throttled
from dischargekit.review.web.guard import COOKIE, Anyone, Staff
from dischargekit.review.web.site import Here, Id, Site, go_to, page, sentence

OWN_PATH = re.compile(r"(?:/[a-z0-9]+)+")
Field = Annotated[str, Form(max_length=1000)]
router = APIRouter()


def _logged_in(site: Site, account: Account, path: str = "/") -> Response:
    response = go_to(path if OWN_PATH.fullmatch(path) else "/")
    secret = credentials.issue(site.database, account.username, "session", account)
    response.set_cookie(COOKIE, secret, httponly=True, samesite="lax", secure=site.has_tls)
    return response


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


@router.get("/login")
def login_form(request: Request, next: str = "") -> Response:
    return page(request, "login", next=next, username="")


@router.post("/login")
def login(site: Here, request: Request, username: Field = "", password: Field = "", next: Field = "") -> Response:
    try:
        return _logged_in(site, accounts.authenticate(site.database, username, password, _address(request)), next)
    except InputError as error:
        status = 429 if isinstance(error, Throttled) else 401
        return page(request, "login", status, next=next, username=username, error=sentence(error))


@router.post("/logout")
def logout(who: Anyone, site: Here, request: Request) -> Response:
    credentials.log_out(site.database, who, request.cookies[COOKIE])
    response = go_to("/login")
    response.delete_cookie(COOKIE)
    return response


@router.get("/welcome/{secret}")
def welcome_form(site: Here, request: Request, secret: str) -> Response:
    return page(
        request, "welcome", account=credentials.invited(site.database, secret), username="", name="", signs=True
    )


@router.post("/welcome/{secret}")
def welcome(
    site: Here,
    request: Request,
    secret: str,
    password: Field = "",
    username: Field = "",
    name: Field = "",
    signs: Annotated[bool, Form()] = False,
) -> Response:
    try:
        return _logged_in(site, credentials.redeem(site.database, secret, password, username, name, signs))
    except NotFound:
        raise
    except InputError as error:
        typed = {"username": username, "name": name, "signs": signs}
        account = credentials.invited(site.database, secret)
        return page(request, "welcome", 422, account=account, error=sentence(error), **typed)


def _own_page(request: Request, site: Site, who: Account, error: str = "", token: str = "") -> Response:
    tokens = credentials.tokens(site.database, who)
    return page(request, "account", 422 if error else 200, tokens=tokens, token=token, error=error)


@router.get("/account")
def own_account(who: Anyone, site: Here, request: Request) -> Response:
    return _own_page(request, site, who)


@router.post("/account/password")
def change_password(who: Anyone, site: Here, request: Request, current: Field = "", password: Field = "") -> Response:
    try:
        accounts.authenticate(site.database, who.username, current, _address(request))
        hashed = accounts.hashed(password)
    except InputError as error:
        return _own_page(request, site, who, sentence(error))
    with site.database.write() as connection:
        accounts.set_password(connection, who, hashed)
    return _logged_in(site, who)


@router.post("/account/tokens")
def new_token(who: Staff, site: Here, request: Request, label: Field = "") -> Response:
    return _own_page(request, site, who, token=credentials.issue(site.database, who.username, "token", who, label))


@router.post("/account/tokens/{token_id}/revoke")
def revoke_token(who: Staff, site: Here, token_id: Id) -> Response:
    credentials.revoke(site.database, who, token_id)
    return go_to("/account")
