"""How a person showed that it was they who signed."""

from typing import Literal

Proof = Literal["password", "sign_on", "sign_on_session", "token", "terminal", "link"]

_IN_WORDS: dict[Proof, str] = {
    "password": "Signed with a password, entered again.",
    "sign_on": "Signed after authenticating again with single sign-on.",
    "sign_on_session": "Signed on an open single sign-on session, without authenticating again.",
    "token": "Signed with a personal token.",
    "terminal": "Signed at the terminal of the computer that runs Sift.",
    "link": "Signed using a one-time sign-in link, which is normal until a password is set.",
}


def proof_in_words(proof: Proof | None) -> str:
    """Nothing for a signature from a release that did not record it."""
    return _IN_WORDS[proof] if proof else ""
