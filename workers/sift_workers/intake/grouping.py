"""Which of an intake's files make one case."""

from collections.abc import Sequence
from dataclasses import replace

from sift_core.pack.definition import Pack
from sift_infra.queue.intakes import Refused
from sift_workers.intake.case_file import CaseFile
from sift_workers.intake.filing import Filing
from sift_workers.intake.opening import Part
from sift_workers.intake.recognition import Recognised

_MAY_BE_A_QUOTE = "It was read as a table of bids and given a case of its own, but that reading is in doubt."


class Grouping:
    def __init__(self, filing: Filing) -> None:
        self._filing = filing
        self._opened_early: set[str] = set()  # files, by name

    def open_early(self, read: Recognised, pack: Pack, terms: CaseFile, folder: str) -> None:
        """A file of many cases needs no other file, so their work can start while the next is being read."""
        if read.role and read.role.own_case and len(read.readings) > 1 and not read.readings[0].series:
            self._opened_early.add(read.file.name)
            self._filing.expect_many()
            for part in range(len(read.readings)):
                self._filing.open([(read, part)], pack, terms.model_copy(update={"title": None}), folder)

    def open_cases(
        self, files: Sequence[Recognised], pack: Pack, terms: CaseFile | None, folder: str, unread: Sequence[Refused]
    ) -> None:
        """A file of cases opens one for each. The other files make one case, or support the only one there is."""
        own = [(it, part) for it in files if it.role and it.role.own_case for part in range(len(it.readings))]
        rest = [(it, 0) for it in files if not (it.role and it.role.own_case)]
        if own and terms is None and not any(it.lists_subjects for it, _ in rest):
            own += [part for part in rest if part[0].refusal]  # among tabulations, an unread file may be another
            rest = [part for part in rest if not part[0].refusal]
        datasets = [(it, part) for it, part in rest if it.extract]
        has_options = any(it.lists_subjects for it, _ in rest)
        if has_options:  # beside quotes, a doubtful table may be one more of them
            rest += [part for part in own if "rival" in _doubts_of_one_table(part[0])]
            own = [part for part in own if "rival" not in _doubts_of_one_table(part[0])]
            doubtful = (it.file for it, _ in own if _doubts_of_one_table(it) and not (terms and len(own) == 1))
            unread = [*unread, *(Refused(file=it.name, reason=_MAY_BE_A_QUOTE, digest=it.digest) for it in doubtful)]
        if own and all(it.readings[part].series for it, part in own):
            return self._open_series(own, rest, pack, terms or CaseFile(), folder)
        if not (own or has_options) and any(it.extract and it.extract.alone for it, _ in datasets):
            self._filing.share([] if terms else [it for it, _ in datasets])
            return self._filing.open([(_on_its_own(it), 0) for it, _ in rest], pack, terms or CaseFile(), folder)
        if len(own) == 1 and (terms or not has_options):  # only a case.yaml says that a stray file is of its case
            return self._filing.open([*own, *rest], pack, terms or CaseFile(), folder, unread if terms else ())
        if terms is None and not own and len(datasets) == len(rest):
            return self._filing.share([it for it, _ in datasets])
        if len(own) > 1:
            self._filing.expect_many()
        untitled = (terms or CaseFile()).model_copy(update={"title": None})
        for part in own:
            if part[0].file.name not in self._opened_early:
                self._filing.open([part, *datasets], pack, untitled, folder)
            elif datasets and (case_id := self._filing.case_id(part)) in self._filing.cases:
                self._filing.add_to(case_id, [it for it, _ in datasets])
        if has_options or (rest and not own):
            return self._filing.open(rest, pack, terms or CaseFile(), folder, unread)
        for it, _ in rest:
            if not it.extract:
                self._filing.refuse(it.file.name, f"It could belong to any of {len(own)} cases; add it to one of them.")
        return None

    def _open_series(self, own: list[Part], rest: list[Part], pack: Pack, terms: CaseFile, folder: str) -> None:
        """Each series is a case, and the other files support every one."""
        series: dict[str | None, list[Part]] = {}
        for read, part in own:
            series.setdefault(read.readings[part].series, []).append((read, part))
        for parts in series.values():
            self._filing.open(
                [*parts, *rest], pack, terms if len(series) == 1 else terms.model_copy(update={"title": None}), folder
            )


def _doubts_of_one_table(read: Recognised) -> set[str]:
    return {it.code for it in read.readings[0].typed_doubts} if len(read.readings) == 1 else set()


def _on_its_own(read: Recognised) -> Recognised:
    return replace(read, readings=[read.extract.alone]) if read.extract and read.extract.alone else read
