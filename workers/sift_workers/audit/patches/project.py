"""A temporary copy of the project, and one run's edits to it. The edits are a value, so any step can be restored."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

_LEFT_OUT = shutil.ignore_patterns(".git", "__pycache__", ".*_cache", ".env", ".env.*")
_UNLISTED = {"node_modules", ".venv", "venv"}


class Refused(Exception):
    """The model is told why."""


@contextmanager
def copy_of(folder: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix="sift-patch-", ignore_cleanup_errors=True) as scratch:
        copy = Path(scratch).resolve() / "project"
        shutil.copytree(folder, copy, symlinks=True, ignore=_LEFT_OUT)
        for path in (copy, *copy.rglob("*")):  # an installed task may be read-only
            if not path.is_symlink():
                path.chmod(path.stat().st_mode | 0o200)
        yield copy


@dataclass
class Project:
    base: Path
    """The copy, which nothing writes to."""
    edits: dict[str, str] = field(default_factory=dict)

    def files(self) -> list[str]:
        paths = (it.relative_to(self.base) for it in self.base.rglob("*") if it.is_file() and not it.is_symlink())
        return sorted({it.as_posix() for it in paths if _UNLISTED.isdisjoint(it.parts)} | self.edits.keys())

    def read(self, path: str) -> str:
        name = self._inside(path)
        if name not in self.edits and not (self.base / name).is_file():
            raise Refused(f"There is no file {name}.")
        return self.edits[name] if name in self.edits else self.original(name)

    def original(self, name: str) -> str:
        """Empty for a new file."""
        try:
            return (self.base / name).read_text("utf-8") if (self.base / name).is_file() else ""
        except UnicodeDecodeError:
            raise Refused(f"{name} is not UTF-8 text.") from None

    def edit(self, path: str, old: str, new: str) -> None:
        name = self._inside(path)
        if old and (count := self.read(name).count(old)) != 1:
            raise Refused(f"That text is in {name} {count} times. Give text that is there exactly once.")
        others = (Path(it) for it in self.files())
        if any(Path(name) in it.parents or it in Path(name).parents for it in others) or (self.base / name).is_dir():
            raise Refused(f"{name} is a folder, or lies under a file.")
        self.original(name)  # refuses a file that is not text
        self.edits[name] = self.read(name).replace(old, new) if old else new

    @contextmanager
    def laid_out(self) -> Iterator[Path]:
        """A fresh copy with the edits made. Whatever a test writes there is no part of the patch."""
        with copy_of(self.base) as folder:
            for name, text in self.edits.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_text(text, "utf-8", errors="replace")
            yield folder

    def _inside(self, path: str) -> str:
        """Links are followed first, so that none leads out."""
        target = (self.base / path).resolve()
        if not target.is_relative_to(self.base):
            raise Refused(f"{path} is outside the project.")
        return target.relative_to(self.base).as_posix()
