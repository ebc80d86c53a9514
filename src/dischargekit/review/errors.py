"""Refusals that the web layer gives a status of their own."""

from dischargekit.errors import InputError


class NotFound(InputError):
    pass


class Conflict(InputError):
    """Someone else changed the thing first."""


class NotSignedIn(InputError):
    pass


class Forbidden(InputError):
    pass


class Throttled(InputError):
    pass
