"""Questions about what a word means. No value of the case answers one."""

import re

from sift_workers.answering.english import english, phrases, plain_words
from sift_workers.answering.facts import Misread
from sift_workers.answering.phrase import Token

_ASKS = re.compile(
    r"""\bwhat\ (?:does|do|is)\ (?:the\ (?:word|term)\ |an?\ )?(.{1,40}?)\ (?:mean|stand\ for)\b
      | \bwhat\ (?:do\ you\ mean|is\ meant)\ by\ (?:an?\ )?(.{1,40})
      | \bdifference\ between\ (?:the\ )?quoted\ (?:price\ )?and\ (?:the\ )?(level+ed)(?:\ price)?\W*$
      | ^what(?:.?s|\ is)\ ((?-i:[A-Z]{2,5}))\W*$
      | \bwhat(?:.?s|\ is)\ (?:an?\ |(?=level+ing))(\w+(?:\ \w+)?)\W*$""",
    re.IGNORECASE | re.VERBOSE,
)


def meaning_of(word: str) -> str | None:
    listing = english()["meanings"].items()
    return next((str(said) for words, said in listing if plain_words(word) in map(plain_words, phrases(words))), None)


def meaning_sought(question: str, tokens: list[Token]) -> str | None:
    """None if it asks for none."""
    if not (found := _ASKS.search(question)):
        return None
    term = plain_words(word := next(filter(None, found.groups())))
    if meaning := meaning_of(word):
        return meaning
    for it in tokens:
        if it.topic and it.topic.key and it.text == " ".join(term) and plain_words(it.topic.noun) != term:
            return f"Here, that is the scope item {it.topic.noun}."
    if any(it.kind == "average" and it.text != "mean" for it in tokens):
        return None  # "what is a typical deposit?"
    raise Misread
