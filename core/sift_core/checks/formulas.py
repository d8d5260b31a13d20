"""Values and flags that a pack works out by formula."""

import re
from collections.abc import Iterator
from itertools import islice, product

from pydantic import JsonValue

from sift_core.checks.base import check
from sift_core.checks.findings import Findings
from sift_core.checks.slices import Slice
from sift_core.common.errors import Invalid
from sift_core.common.model import Id, Model
from sift_core.common.words import listed
from sift_core.pack.definition import AS_OF
from sift_core.pack.formulas import NAME, Formula, Lacking, Plain, as_plain, as_value, holds, parse_formula
from sift_core.record.claims import FlagLevel
from sift_core.record.subjects import CASE
from sift_core.values.parsing import parse_value
from sift_core.values.types import Date, Money, Text, Value

MOST_COMBINATIONS = 16  # of the sides of disputed inputs
PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_]*)\}")

Values = dict[str, Value | None]


class FormulaParams(Model):
    formula: str


class FlagParams(Model):
    code: Id
    when: str
    message: str
    """`{attribute}` stands for that attribute's value."""
    level: FlagLevel = "warning"
    answer: Id | None = None


class Presets(Model):
    values: dict[str, dict[Id, JsonValue]]
    """By option's id, then by attribute."""


@check(FormulaParams)
def formula(view: Slice, params: FormulaParams, found: Findings) -> None:
    """Works out `value` for the case, or for each of its members."""
    of_members = view.subject == CASE and view.outputs["value"].of != CASE
    for subject in view.members if of_members else (view,):
        _work_out(subject, "value", parse_formula(params.formula), found.about(subject))


@check(FlagParams)
def flag_when(view: Slice, params: FlagParams, found: Findings) -> None:
    """Flags the case, or each member, of which a formula holds on any side of its disputes."""
    of_members = view.subject == CASE and any(it.attribute.of != CASE for it in view.inputs.values())
    for subject in view.members if of_members else (view,):
        for values in _sides(subject, tuple(subject.inputs)):
            if holds(params.when, values):
                message = _filled(params.message, values)
                found.about(subject).flag(params.code, message, params.level, answer=params.answer)


@check(Presets)
def preset_values(view: Slice, params: Presets, found: Findings) -> None:
    """Gives each option that came with the pack the values that the pack states for it."""
    for option in view.members:
        for port, raw in params.values.get(option.subject, {}).items():
            if isinstance(raw, str) and raw.startswith("="):
                _work_out(option, port, parse_formula(raw[1:]), found.about(option))
            else:
                value = parse_value(view.outputs[port], raw, view.currency)
                found.about(option).set(port, value, "Sift's standard figure.", using=())


def _filled(message: str, values: Values) -> str:
    return PLACEHOLDER.sub(lambda it: str(values.get(it[1]) or "unknown"), message)


def _sides(view: Slice, names: tuple[str, ...]) -> Iterator[Values]:
    """Each way of taking the disputed inputs, so that a dispute survives any chain of formulas."""
    built_in: Values = {NAME: Text(value=view.name)}
    if view.declared_as_of:
        built_in[AS_OF] = Date(value=view.declared_as_of)
    ports = [name for name in names if name in view.inputs]
    readings = [view.cell(port).readings or (view.get(port),) for port in ports]
    for taken in islice(product(*readings), MOST_COMBINATIONS):
        yield built_in | dict(zip(ports, taken, strict=True))


def _work_out(view: Slice, port: str, formula: Formula, found: Findings) -> None:
    for values in _sides(view, formula.names):
        used: dict[str, Value] = {}
        try:
            result = _evaluate(formula, values, used)
            currencies = sorted({it.currency for it in used.values() if isinstance(it, Money) and it.amount})
            if len(currencies) > 1:
                raise Invalid(f"It would mix {listed(currencies)}.")
            value = as_value(result, view.outputs[port], currencies[0] if currencies else view.currency)
        except Lacking as lack:
            label = view.inputs[lack.name].attribute.label if lack.name in view.inputs else lack.name
            found.unknown(port, f'It needs "{label}", which is not known.')
        except Invalid as refusal:
            found.unknown(port, str(refusal))
        else:
            working = " and ".join(
                f'"{view.inputs[it].attribute.label}" being {used[it]}' for it in used if it in view.inputs
            )
            found.set(port, value, f"This follows from {working}." if working else None, using=used)


def _evaluate(formula: Formula, values: Values, used: dict[str, Value]) -> Plain:
    def look_up(name: str) -> Plain | None:
        if value := values.get(name):
            used[name] = value
        return as_plain(value)

    return formula.evaluate(look_up)
