"""Talks to the server. Its errors never quote a reply, since a server may echo the chart."""

import ipaddress
import os
import time
from typing import Annotated, Any, TypeVar

import httpx
import msgspec
from msgspec import Meta, Struct

from dischargekit.errors import InputError

PREFIX = "DISCHARGEKIT_SERVER_"
ATTEMPTS = 3
FIRST_PAUSE = 0.5  # seconds; it doubles
LONGEST_PAUSE = 10.0
CONNECT_TIMEOUT = 5.0
LARGEST_REPLY = 1_000_000  # bytes
PASSING = {408, 429, 500, 502, 503, 504}
T = TypeVar("T")


class ServerSettings(Struct, frozen=True):
    model: str = ""
    key: Annotated[str, Meta(pattern=r"\A[!-~]*\Z")] = ""
    context: Annotated[int, Meta(ge=1024, le=2_000_000)] = 4096  # tokens
    timeout: Annotated[float, Meta(gt=0, le=3600)] = 120.0  # seconds

    @classmethod
    def from_environment(cls) -> "ServerSettings":
        given = {name: text for name in cls.__struct_fields__ if (text := os.environ.get(PREFIX + name.upper()))}
        try:
            return msgspec.convert(given, cls, strict=False)
        except msgspec.ValidationError as error:
            raise InputError(f"wrong {PREFIX}* setting: {error}") from None


class PromptTooLong(Exception):
    """The server refused the prompt for its length, or cut it in silence."""


class _Message(Struct):
    content: str | None = None


class _Choice(Struct):
    message: _Message
    finish_reason: str | None = None


class _Usage(Struct):
    prompt_tokens: int = 0


class _Completion(Struct):
    choices: Annotated[list[_Choice], Meta(min_length=1)]
    usage: _Usage | None = None


class _Model(Struct):
    id: str


class _Models(Struct):
    data: list[_Model]


class Reply(Struct, frozen=True):
    text: str
    finished: bool
    prompt_tokens: int  # 0 if the server does not say


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def base_url(address: str) -> httpx.URL:
    """The address, with or without "/v1" or "/v1/chat/completions"."""
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        raise InputError("the writer's URL is not valid") from None
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise InputError("the writer's URL must be http://HOST:PORT or https://HOST")
    if url.userinfo or url.query:
        raise InputError(f"the writer's URL may hold no password or query: put the key in {PREFIX}KEY")
    if url.scheme == "http" and not _is_loopback(url.host):
        raise InputError("plain HTTP goes only to this machine (localhost): use https:// for any other")
    return url.copy_with(path=url.path.rstrip("/").removesuffix("/chat/completions") or "/v1", fragment=None)


class Client:
    def __init__(self, address: str, settings: ServerSettings) -> None:
        self.url, self.settings = base_url(address), settings
        self._model = settings.model

    def _http(self) -> httpx.Client:
        # A transport of our own turns off the environment's proxies, and httpx follows no redirect:
        # the chart goes to the given address alone.
        return httpx.Client(
            base_url=self.url,
            headers={"Authorization": f"Bearer {self.settings.key}"} if self.settings.key else {},
            timeout=httpx.Timeout(self.settings.timeout, connect=min(CONNECT_TIMEOUT, self.settings.timeout)),
            transport=httpx.HTTPTransport(),
        )

    def _fail(self, what: str) -> InputError:
        return InputError(f"the server at {self.url} {what}")

    def _exchange(self, path: str, body: dict[str, Any] | None) -> tuple[httpx.Response, bytes]:
        deadline, data = time.monotonic() + self.settings.timeout, b""
        with self._http() as http, http.stream("POST" if body else "GET", path, json=body) as response:
            for chunk in response.iter_bytes():
                data += chunk
                if len(data) > LARGEST_REPLY:
                    raise self._fail(f"sent more than the limit of {LARGEST_REPLY:,} bytes")
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("")
        return response, data

    def _request(self, path: str, body: dict[str, Any] | None, shape: type[T]) -> T:
        for attempt in range(ATTEMPTS):
            pause = FIRST_PAUSE * 2**attempt
            try:
                response, data = self._exchange(path, body)
            except httpx.ReadTimeout:  # it is still at work on this prompt, and would be on another
                raise self._fail(f"took over {self.settings.timeout:g} seconds: raise {PREFIX}TIMEOUT") from None
            except httpx.RequestError as error:
                trouble = f"cannot be reached ({type(error).__name__})"
            else:
                if response.status_code not in PASSING:
                    return self._decoded(response.status_code, data, shape)
                trouble = f"answered {response.status_code}"
                asked = response.headers.get("Retry-After", "")
                pause = min(float(asked), LONGEST_PAUSE) if asked.isdecimal() else pause
            time.sleep(pause if attempt + 1 < ATTEMPTS else 0)
        raise self._fail(f"{trouble}, {ATTEMPTS} times")

    def _decoded(self, status: int, data: bytes, shape: type[T]) -> T:
        if status == 413 or (status == 400 and b"context" in data.lower()):
            raise PromptTooLong
        if status != 200:
            advice = {
                401: f": check {PREFIX}KEY",
                403: f": check {PREFIX}KEY",
                404: f": check the URL and {PREFIX}MODEL",
            }
            raise self._fail(f"answered {status}{advice.get(status, '')}")
        try:
            return msgspec.json.decode(data, type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise self._fail("does not answer as an OpenAI-compatible server does") from None

    def model(self) -> str:
        if not self._model:
            models = self._request("models", None, _Models).data
            if len(models) != 1:
                raise self._fail(f"has {len(models)} models: name one in {PREFIX}MODEL")
            self._model = models[0].id
        return self._model

    def complete(self, messages: list[dict[str, str]], schema: dict[str, Any], most_tokens: int) -> Reply:
        body = {
            "model": self.model(),
            "messages": messages,
            "max_tokens": most_tokens,
            "temperature": 0,
            "frequency_penalty": 0.3,  # without it a small model goes round in circles
            "response_format": {"type": "json_schema", "json_schema": {"name": "document", "schema": schema}},
        }
        completion = self._request("chat/completions", body, _Completion)
        choice, usage = completion.choices[0], completion.usage or _Usage()
        return Reply(choice.message.content or "", choice.finish_reason == "stop", usage.prompt_tokens)
