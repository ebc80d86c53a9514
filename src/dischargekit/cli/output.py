"""Exit statuses, and messages on standard error."""

import sys

BLOCKING_FOUND = 1
WRONG_INPUT = 2


def complain(error: Exception) -> None:
    is_about_a_file = isinstance(error, OSError) and error.filename
    message = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and is_about_a_file else error
    print(f"dischargekit: {message}", file=sys.stderr)
