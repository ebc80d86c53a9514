"""Tasks on a Dask cluster. No chart text reaches its task names, its logs or its disks."""

import ipaddress
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any, cast
from urllib.parse import urlsplit

import msgspec
from cryptography.fernet import Fernet
from distributed import Client, KilledWorker, Security

from dischargekit.batch.jobs import Result
from dischargekit.batch.pools import Pending, Pool
from dischargekit.batch.work import Task, perform
from dischargekit.errors import InputError

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 600  # a queue such as Slurm's may be slow to start one


class _Sealed:
    """A task whose results are encrypted, because Dask spills results to disk. Tasks, and so keys, it does not."""

    def __init__(self, task: Task) -> None:
        self._task, self._key = task, Fernet.generate_key()

    def __call__(self) -> bytes:
        return Fernet(self._key).encrypt(msgspec.msgpack.encode(perform(self._task)))

    def open(self, token: bytes) -> list[Result]:
        return msgspec.msgpack.decode(Fernet(self._key).decrypt(token), type=list[Result])


class _Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client

    def workers(self) -> int:
        with self._connected():
            return max(1, len(self._client.nthreads()))

    def submit(self, task: Task) -> Pending:
        sealed = _Sealed(task)
        with self._connected():
            future = self._client.submit(sealed, key=f"dischargekit-{uuid.uuid4().hex}")

        def results() -> list[Result] | None:
            try:
                with self._connected():
                    return sealed.open(future.result())
            except KilledWorker:  # Dask has already tried other workers
                return None

        return results

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, CancelledError | OSError) or self._client.status != "running":
                raise InputError("the scheduler was lost: run the same command again to go on") from None
            raise


def require_a_safe_address(address: str) -> None:
    """Charts travel unencrypted only within this machine."""
    try:
        parts = urlsplit(address if "://" in address else f"tcp://{address}")
        if parts.scheme not in ("tcp", "tls") or not parts.hostname or not parts.port:
            raise ValueError
    except ValueError:
        raise InputError("--scheduler must be tls://HOST:PORT, or tcp://127.0.0.1:PORT") from None
    if parts.scheme == "tcp" and not _is_loopback(parts.hostname):
        raise InputError("charts would cross the network unencrypted: give --scheduler a tls:// address")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _require_matching_settings(encrypted: bool) -> None:
    """Where they do not match, Dask's client hangs and then prints a traceback."""
    settings = cast(Any, Security)()  # it is untyped
    try:
        context = settings.get_connection_args("client")["ssl_context"]
    except OSError as error:
        raise InputError(f"a TLS certificate or key in Dask's settings cannot be read: {error.strerror}") from None
    if encrypted and not context:
        raise InputError("Dask's settings name no TLS certificates: see docs/batch.md")
    if settings.require_encryption and not encrypted:
        raise InputError("Dask's settings require encryption: give --scheduler a tls:// address")


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    require_a_safe_address(address)
    _require_matching_settings(encrypted=address.startswith("tls://"))
    try:
        client = cast(Any, Client)(address, timeout=CONNECT_SECONDS, set_as_default=False, direct_to_workers=False)
    except OSError as error:
        raise InputError(f"no scheduler answers at {address}: check it, and Dask's TLS settings") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise InputError(f"the scheduler at {address} has no workers: start some with `dask worker`") from None
        yield _Cluster(client)
