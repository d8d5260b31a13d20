"""Versioned datasets, such as licence registries, and the index of which cases consulted what."""

import json
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, exists, insert, or_, select, update

from sift_core.common.errors import NotFound
from sift_core.common.model import Model, fingerprint
from sift_core.common.policy import Access, Actor
from sift_core.domains.registers import DATED_KINDS
from sift_core.record.case import Case
from sift_core.record.events.base import Event
from sift_core.record.events.work import LookupRecorded
from sift_core.record.handover import Handover, needs_a_person
from sift_core.record.subjects import Found
from sift_infra.db.database import Database
from sift_infra.db.ids import new_id
from sift_infra.db.tables.cases import cases
from sift_infra.db.tables.datasets import dataset_records, datasets, lookups

ROWS_PER_TRANSACTION = 20_000
MOST_RECORDS_FOUND = 200

_SEEN_BY = (
    select(datasets)
    .filter_by(workspace_id=bindparam("workspace"), is_current=True)
    .where(or_(datasets.c.case_id.is_(None), datasets.c.case_id == bindparam("case")))
)


class Version(Model):
    kind: str
    name: str
    digest: str
    records: int
    handover: Handover | None = None
    """Who handed it in, where that was no person."""

    @property
    def why_it_waits(self) -> str:
        sender = f" from {self.handover.name}" if self.handover else ""
        return f"The registry {self.name}{sender} waits for a person to confirm it, and counts in no case until then."


class LoadedVersion(Version):
    id: str
    created_at: datetime


@dataclass(frozen=True)
class CaseDatasets:
    """The current versions that one case consults: the workspace's and its own."""

    database: Database
    workspace: str
    case_id: str
    connection: Connection | None

    def kinds(self) -> tuple[str, ...]:
        with self._connect() as connection:
            return tuple(sorted({it.kind for it in self._versions(connection)}))

    def find(self, kind: str, key: str) -> Found:
        with self._connect() as connection:
            versions = [it for it in self._versions(connection) if it.kind == kind]
            digests = sorted({it.digest for it in versions})
            query = select(dataset_records.c.record).filter_by(workspace_id=self.workspace, key=key)
            query = query.where(dataset_records.c.digest.in_(digests)).order_by(dataset_records.c.position)
            records = sorted(set(connection.scalars(query.limit(MOST_RECORDS_FOUND))))
        days = {it.created_at.astimezone(UTC).date() for it in versions}
        on_trust = {said for it in versions if it.handover and (said := it.handover.on_trust(it.name))}
        return Found(
            versions=tuple(digests),
            records=tuple(json.loads(record) for record in records),
            loaded=tuple(sorted(days)) if kind in DATED_KINDS else (),
            on_trust=tuple(sorted(on_trust)) or None,
        )

    def _versions(self, connection: Connection) -> list[LoadedVersion]:
        rows = connection.execute(_SEEN_BY, {"workspace": self.workspace, "case": self.case_id})
        return [_loaded(row) for row in rows]

    def _connect(self) -> AbstractContextManager[Connection]:
        return nullcontext(self.connection) if self.connection else self.database.read()


class DatasetStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def seen_by(self, workspace: str, case_id: str, connection: Connection | None = None) -> CaseDatasets:
        return CaseDatasets(self._database, workspace, case_id, connection)

    def shared(self, actor: Actor) -> list[LoadedVersion]:
        return self._of_workspace(actor, is_current=True)

    def waiting(self, actor: Actor) -> list[LoadedVersion]:
        """Those that an agent handed in for the whole workspace. No case sees one until a person confirms it."""
        return self._of_workspace(actor, is_waiting=True)

    def _of_workspace(self, actor: Actor, **which: bool) -> list[LoadedVersion]:
        actor.require(Access.READ)
        query = select(datasets).filter_by(workspace_id=actor.workspace, case_id=None, **which)
        with self._database.read() as connection:
            return [_loaded(row) for row in connection.execute(query.order_by(datasets.c.name))]

    def store_records(
        self, workspace: str, digest: str, records: Iterable[tuple[Iterable[str], dict[str, str]]]
    ) -> int:
        """Once for each file, in short transactions. No case sees them until their version is published."""
        with self._database.read() as connection:
            stored = connection.scalar(
                select(datasets.c.records).filter_by(workspace_id=workspace, digest=digest).limit(1)
            )
        if stored is not None:
            return int(stored)
        add = self._database.insert(dataset_records).on_conflict_do_nothing()
        numbered, count = enumerate(records), 0
        while chunk := list(islice(numbered, ROWS_PER_TRANSACTION)):
            count += len(chunk)
            rows = [
                {"workspace_id": workspace, "digest": digest, "key": key, "position": position, "record": text}
                for position, (keys, record) in chunk
                for text in [json.dumps(record, sort_keys=True)]
                for key in keys
            ]
            if rows:
                with self._database.write() as transaction:
                    transaction.connection.execute(add, rows)
        return count

    def publish(self, connection: Connection, workspace: str, version: Version, case_id: str | None = None) -> None:
        """It takes the place of the version with the same name. A case's own are then for `follow` to settle."""
        scope = {"workspace_id": workspace, "case_id": case_id, "kind": version.kind, "name": version.name}
        row_id, waits = new_id(), needs_a_person(version.handover)
        if not waits:
            connection.execute(update(datasets).filter_by(**scope).values(is_current=False))
        handover = version.handover.model_dump_json() if version.handover else None
        state = {"id": row_id, "handover": handover, "is_current": not waits, "is_waiting": waits}
        connection.execute(insert(datasets), {**scope, **dict(version), **state})
        namesakes = (datasets.c[name] == value for name, value in scope.items())
        _delete(connection, *namesakes, datasets.c.is_waiting, datasets.c.id != row_id)  # they are out of date

    def confirm(self, connection: Connection, actor: Actor, version: LoadedVersion) -> None:
        """It keeps the day that it was handed in. Nothing happens if it no longer waits."""
        actor.require(Access.ATTEST)
        shared = update(datasets).filter_by(workspace_id=actor.workspace, case_id=None)
        release = shared.filter_by(id=version.id, is_waiting=True).values(is_waiting=False)
        if connection.execute(release).rowcount:
            namesakes = shared.filter_by(kind=version.kind, name=version.name)
            connection.execute(namesakes.values(is_current=datasets.c.id == version.id))

    def discard(self, connection: Connection, actor: Actor, version_id: str) -> LoadedVersion:
        """One that waits."""
        actor.require(Access.ATTEST)
        its = datasets.c.workspace_id == actor.workspace, datasets.c.id == version_id, datasets.c.is_waiting
        if gone := _delete(connection, *its):
            return gone[0]
        raise NotFound(f'No registry "{version_id}" is waiting.')

    def follow(self, connection: Connection, case: Case) -> bool:
        """Of a case's own, makes current the latest of each name that it consults. Says whether any changed."""
        query = select(datasets).filter_by(case_id=case.id).order_by(datasets.c.created_at, datasets.c.is_current)
        rows = connection.execute(query).all()
        current = set({(it.kind, it.name): it.id for it in rows if case.consults(it.digest)}.values())
        if current == {it.id for it in rows if it.is_current}:
            return False
        connection.execute(update(datasets).filter_by(case_id=case.id).values(is_current=datasets.c.id.in_(current)))
        return True

    def withdraw(self, connection: Connection, case_id: str, digests: Sequence[str] | None = None) -> bool:
        """Takes out a case's own versions, or those of these files."""
        which = () if digests is None else (datasets.c.digest.in_(digests),)
        return bool(_delete(connection, datasets.c.case_id == case_id, *which))

    def index(self, connection: Connection, workspace: str, case_id: str, recorded: Sequence[Event]) -> None:
        found = {it.key: fingerprint(it.found.findings) for it in recorded if isinstance(it, LookupRecorded)}
        if not found:
            return
        add = self._database.insert(lookups)
        rows = [
            {"workspace_id": workspace, "case_id": case_id, "kind": kind, "key": key, "found": digest}
            for (kind, key), digest in ((path.split("/", 1), digest) for path, digest in found.items())
        ]
        connection.execute(
            add.on_conflict_do_update(index_elements=list(lookups.primary_key), set_={"found": add.excluded.found}),
            rows,
        )

    def affected_cases(self, workspace: str, kind: str) -> list[str]:
        """Open cases that would now find something else, or that have never consulted this kind of dataset."""
        with self._database.read() as connection:
            undecided = select(cases.c.id).where(cases.c.workspace_id == workspace, cases.c.state != "approved")
            affected = set(connection.scalars(undecided))
            consulted = connection.execute(select(lookups).filter_by(workspace_id=workspace, kind=kind)).all()
            changed = {
                row.case_id
                for row in consulted
                if row.case_id in affected
                and fingerprint(self.seen_by(workspace, row.case_id, connection).find(kind, row.key).findings)
                != row.found
            }
        return sorted(affected - {row.case_id for row in consulted} | changed)


def _loaded(row: Row[*tuple[Any, ...]]) -> LoadedVersion:
    handover = Handover.model_validate_json(row.handover) if row.handover else None
    return LoadedVersion(**{**{name: getattr(row, name) for name in LoadedVersion.model_fields}, "handover": handover})


def _delete(connection: Connection, *which: ColumnElement[bool]) -> list[LoadedVersion]:
    """With their records, unless another version is of the same file."""
    gone = connection.execute(delete(datasets).where(*which).returning(datasets)).all()
    for row in gone:
        same = {"workspace_id": row.workspace_id, "digest": row.digest}
        is_used = exists().where(datasets.c.workspace_id == row.workspace_id, datasets.c.digest == row.digest)
        connection.execute(delete(dataset_records).filter_by(**same).where(~is_used))
    return [_loaded(row) for row in gone]
