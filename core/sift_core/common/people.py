"""How a sentence names whoever acted."""

from sift_core.common.words import capitalised, stopped

UNNAMED = "Owner"  # the account of whoever runs Sift


def who(name: str | None) -> str:
    """In construction the owner is the client, so that account is not called by its name where it signs or prices."""
    return "the Sift administrator" if name == UNNAMED else name or "a person"


def by_whom(name: str | None, reason: str | None) -> str:
    """The end of a sentence such as "Entered by", and then the reason as a sentence of its own."""
    return " ".join(stopped(it) for it in (who(name), capitalised(reason or "")) if it)
