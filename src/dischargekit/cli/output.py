"""Exit statuses, and messages on standard error."""

import sys

BLOCKING_FOUND = 1
WRONG_INPUT = 2


def complain(error: Exception) -> None:
    message = str(error)
    if isinstance(error, FileNotFoundError) and error.filename:
        message = f"{error.filename} does not exist"
    elif isinstance(error, OSError) and error.filename:
        message = f"{error.filename}: {error.strerror}"
    print(f"dischargekit: {message}", file=sys.stderr)
