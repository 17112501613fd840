"""Errors whose message is for the user, who sees no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class UsageError(Exception):
    """A wrong call or file: exit code 2."""


class BadField(UsageError):
    """A mistake in one field of a stored case."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field}: {problem}")
        self.field, self.problem = field, problem


class StartError(Exception):
    """laxcheck or the backend could not start: exit code 3."""


def unknown(what: str, name: object, valid: Iterable[str]) -> str:
    """Says that `name` is not a valid `what`, and gives the nearest valid name or else the choices."""
    valid = list(valid)
    nearest = get_close_matches(str(name)[:100].lower(), [choice.lower() for choice in valid], n=1, cutoff=0.5)
    if nearest:
        match = next(choice for choice in valid if choice.lower() == nearest[0])
        return f"unknown {what} {name!r:.100}; did you mean {match!r}?"
    return f"unknown {what} {name!r:.100}; choose from {', '.join(valid[:40])}"
