"""Declaring a reader, which a pack's document roles then name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TypeVar

from pydantic import JsonValue

from sift_core.common.model import Model
from sift_core.domains.offers.layout import Layout, Spot
from sift_core.pack.definition import Pack
from sift_core.record.letters import Letter
from sift_core.record.readings import Reading
from sift_core.values.blobs import Blobs
from sift_workers.documents.document import Document
from sift_workers.reading import roles


@dataclass(frozen=True)
class Assignment:
    """What a reader is told besides the document."""

    pack: Pack
    blobs: Blobs  # takes its tables
    currency: str = "USD"  # of an amount that names none
    params: Mapping[str, JsonValue] = field(default_factory=dict)  # from the pack's role
    forced: bool = False  # a person said that the file plays this role, so read it or raise Unreadable
    about: str | None = None  # the option that a person said the file is about
    mapping: Mapping[str, str] | None = None  # a person's roles for its columns
    layouts: Sequence[Layout] = ()  # from a person, a model or the log: these are verified, and no other is proposed
    apart: Sequence[Spot] = ()  # of a message: the parts that are about other work
    ours: Sequence[str] = ()  # the names of the user's own organisation, or of the customer that a case's quotes share
    letters: Sequence[Letter] = ()  # the clarification letters that its writer was sent, oldest first
    remembered: Callable[[str], Mapping[str, str] | None] = lambda layout: None  # an earlier mapping of a layout
    is_currency_set: bool = False  # by the case's own terms, and not by default or by its other documents


@dataclass(frozen=True)
class Extract:
    """Records for a dataset, each with the keys that find it. `sift_core.record.tasks` makes the keys."""

    kind: str
    records: Iterable[tuple[Iterable[str], dict[str, str]]]
    alone: Reading | None = None  # the case that it opens when it comes with no other document


# An empty list declines the document. Unreadable says that it is of this kind, but cannot be read.
Found = list[Reading] | Extract
Reader = Callable[[Document, Assignment], Found]
Params = TypeVar("Params", bound=Model)

_declared: dict[str, Reader] = {}
_parameters: dict[str, type[Model]] = {}


def reader(function: Reader) -> Reader:
    _declared[function.__name__] = function
    return function


def reader_with(params: type[Params]) -> Callable[[Callable[[Document, Assignment, Params], Found]], Reader]:
    """Declares a reader that takes a role's parameters, which `sift packs check` then holds to their model."""

    def declare(function: Callable[[Document, Assignment, Params], Found]) -> Reader:
        def read(document: Document, assignment: Assignment) -> Found:
            return function(document, assignment, params.model_validate(assignment.params))

        _declared[function.__name__], _parameters[function.__name__] = read, params
        return read

    return declare


def parameter_models() -> dict[str, type[Model] | None]:
    return {name: _parameters.get(name) for name in readers()}


def reader_named(name: str) -> Reader:
    import_module(f"{roles.__name__}.{roles.READERS[name]}")
    return _declared[name]


def readers() -> Mapping[str, Reader]:
    return {name: reader_named(name) for name in roles.READERS}
