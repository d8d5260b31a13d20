"""A coding task: a project's folder, with a request and a test command in `task.yaml`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import Field, ValidationError

from sift_core.common.errors import Invalid
from sift_core.common.invalid_input import in_sentences
from sift_core.common.model import Model
from sift_core.common.words import listed

TERMS = "task.yaml"
BUNDLED = Path(__file__).parent / "tasks"


class _Terms(Model):
    request: str | None = None
    test: str | None = None
    seconds: Annotated[float, Field(gt=0, le=3_600)] = 60


@dataclass(frozen=True)
class CodingTask:
    folder: Path
    request: str
    test: str
    seconds: float
    """For each run of the test command."""


def load_task(name: str) -> CodingTask:
    """From a folder, or else by a bundled task's name."""
    bundled = {it.parent.name: it.parent for it in sorted(BUNDLED.glob(f"*/{TERMS}"))}
    folder = Path(name) if Path(name).is_dir() else bundled.get(name)
    if folder is None:
        raise Invalid(f"There is no folder {name}. The bundled tasks are {listed(bundled)}.")
    path = folder / TERMS
    if not path.is_file():
        raise Invalid(f"{folder} has no {TERMS}. Write one with a `request` in words, and a `test` command.")
    try:
        terms = _Terms.model_validate(yaml.safe_load(path.read_bytes()) or {})
    except yaml.YAMLError as error:
        raise Invalid(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        raise Invalid(f"{path} is wrong. {in_sentences(error, as_typed=True)}") from error
    if not (terms.test and terms.test.strip()):
        raise Invalid(f"{path} gives no test command. Add one, such as `test: python -m unittest -v`.")
    if not (terms.request and terms.request.strip()):
        raise Invalid(f"{path} gives no request. Add one, such as `request: Make the failing test pass.`")
    return CodingTask(folder.resolve(), terms.request.strip(), terms.test.strip(), terms.seconds)
