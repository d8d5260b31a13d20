"""Every secret in the database that must be read back, and moving them all to the key in use.

Tokens, passwords and links need only be recognised, so they are hashed instead.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import Column, Connection, select, update

from sift_infra.db.database import Database
from sift_infra.db.keyring import KeyMissing, Keyring
from sift_infra.db.tables.accounts import principals, signing_keys, workspaces
from sift_infra.db.tables.webhooks import endpoints, senders

COLUMNS: tuple[Column[Any], ...] = (endpoints.c.secret, senders.c.secret, signing_keys.c.private_key)


@dataclass(frozen=True)
class Survey:
    keyring: Keyring
    outdated: int  # in plain, or under an earlier key
    unreadable: tuple[str, ...]  # what each belongs to

    @property
    def advice(self) -> str | None:
        """What whoever runs Sift should do, if anything."""
        if self.unreadable:
            return f"The secret of {', '.join(self.unreadable)} cannot be decrypted. {self.keyring.how_to_recover}"
        if not self.keyring.encrypts:
            return (
                "Webhook secrets and signing keys are stored unencrypted. Set SIFT_SECRET_KEY to the same 32 or more "
                "random characters for every Sift process, and run `sift migrate`."
            )
        if self.outdated:
            return f"Some secrets are not encrypted with the first key in {self.keyring.source}. Run `sift migrate`."
        return None


def survey(database: Database, keyring: Keyring) -> Survey:
    outdated, unreadable = 0, []
    with database.read() as connection:
        for column, owner, stored in _outdated(connection, keyring):
            try:
                keyring.decrypt(stored)
                outdated += 1
            except KeyMissing:
                unreadable.append(_owner(connection, column, owner))
    return Survey(keyring, outdated, tuple(unreadable))


def _owner(connection: Connection, column: Column[Any], key: Sequence[Any]) -> str:
    """As its admin knows it. An endpoint is named by its host alone, since its path may be a secret too."""
    if column.table is senders:
        name = connection.scalar(select(principals.c.name).join(senders).where(senders.c.id == key[0]))
        return f'the webhook sender "{name}"'
    if column.table is endpoints:
        url = connection.scalar(select(endpoints.c.url).filter_by(id=key[0]))
        return f"the webhook endpoint at {urlsplit(str(url)).hostname}"
    name = connection.scalar(select(workspaces.c.name).filter_by(id=key[0]))
    return f'signing key {key[1]} of the workspace "{name}"'


def encrypt_all(database: Database, keyring: Keyring) -> None:
    if survey(database, keyring).outdated:
        with database.write() as transaction:
            rewrite(transaction.connection, keyring)


def rewrite(connection: Connection, keyring: Keyring) -> None:
    """One that cannot be decrypted is left as it is, for whoever finds its key."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA secure_delete=ON")  # or the plain text stays in the page's free space
    for column, _, stored in _outdated(connection, keyring):
        with suppress(KeyMissing):
            both = stored, keyring.encrypt(keyring.decrypt(stored))
            old, new = (it.decode() if column.type.python_type is str else it for it in both)
            connection.execute(update(column.table).where(column == old).values({column: new}))


def _outdated(connection: Connection, keyring: Keyring) -> Iterator[tuple[Column[Any], Sequence[Any], bytes]]:
    for column in COLUMNS:
        for value, *key in connection.execute(
            select(column, *column.table.primary_key).where(column.is_not(None))
        ).all():
            stored = value.encode() if isinstance(value, str) else bytes(value)
            if not keyring.is_current(stored):
                yield column, key, stored
