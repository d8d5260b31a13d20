"""Secrets that must be read back are encrypted in the database, and no change of key loses one."""

import gzip
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import select
from starlette.testclient import TestClient

from sift_api.bootstrap import Sift
from sift_api.services.session import Session
from sift_api.services.team import inbound, webhooks
from sift_api.services.team.signing import Signatory, list_signing_keys, rotate_signing_key
from sift_core.common.errors import Unavailable
from sift_infra.db.database import Database
from sift_infra.db.keyring import Keyring
from sift_infra.db.tables.accounts import signing_keys
from sift_infra.db.tables.webhooks import endpoints, senders
from sift_infra.settings import Settings
from sift_infra.webhooks.courier import Courier
from sift_infra.webhooks.outbox import Outbox
from tests.released.releases import RELEASES
from tests.support.servers import new_database
from tests.team.office import SITE

OLD, NEW = "o" * 32, "n" * 32


@contextmanager
def opened(**settings):
    """As a process that runs nothing in the background."""
    with Sift(Settings(**settings)) as sift:
        yield Session(sift, sift.store.members.local_owner(), "cli")


class Secrets:
    """One of each kind."""

    def __init__(self, receiver, **settings):
        with opened(**settings) as admin:
            self.receiver, self.endpoint = receiver, receiver.subscribe(admin)
            self.sender = webhooks.add_sender(admin, webhooks.SenderName(name="Procurement system"))
            self.signed = Signatory(admin).sign(b"An award")

    def all_work(self, **settings):
        self.receiver.requests.clear()
        with opened(**settings) as admin:
            webhooks.ping_endpoint(admin, self.endpoint.id)
            deliver(admin)
            assert self.receiver.messages(1)[0]["type"] == "ping"
            assert inbound.sender_session(admin.sift, self.sender.id)[1] == self.sender.secret
            assert Signatory(admin).sign(b"An award") == self.signed
        return True


def deliver(admin):
    Courier(admin.store.database, admin.settings).close(60)


def in_plain(**settings):
    with closing(Database(Settings(**settings).database)) as database, database.read() as connection:
        kept = [*connection.scalars(select(senders.c.secret)), *connection.scalars(select(endpoints.c.secret))]
        keys = connection.scalars(select(signing_keys.c.private_key)).all()
    return sum(it.startswith("whsec_") for it in kept) + sum(len(it or b"") == 32 for it in keys)


@pytest.fixture
def diagnosis(cli, monkeypatch):
    monkeypatch.setenv("SIFT_SENTENCE_MODEL", "none")
    return lambda: next(it for it in cli("doctor", "--json").json["checks"] if it["check"] == "Secrets")


@pytest.fixture
def team(postgres_server, postgres_template, monkeypatch):
    monkeypatch.setenv("SIFT_DATABASE_URL", new_database(postgres_server, like=postgres_template))


def test_an_embedded_install_makes_its_own_key(receiver, home, diagnosis):
    secrets = Secrets(receiver)
    assert in_plain() == 0 and secrets.all_work()
    assert (home / "secret.key").stat().st_mode & 0o077 == 0
    assert diagnosis()["ok"] and "secret.key" in diagnosis()["detail"]


def test_processes_that_make_the_key_at_once_can_read_each_other():
    with ThreadPoolExecutor(8) as pool:
        stored = list(pool.map(lambda _: Keyring(Settings()).encrypt(b"secret"), range(8)))
    assert {Keyring(Settings()).decrypt(it) for it in stored} == {b"secret"}


def test_a_released_home_is_encrypted_when_it_first_runs(home):
    (home / "sift.db").write_bytes(gzip.decompress((RELEASES[0] / "sqlite.db.gz").read_bytes()))
    with zipfile.ZipFile(RELEASES[0] / "backup.zip") as backup:
        sender = json.loads(backup.read("webhook_senders.jsonl"))
    assert sender["secret"].encode() in (home / "sift.db").read_bytes()
    with Sift() as sift:
        assert inbound.sender_session(sift.start(sweep=False), sender["id"])[1] == sender["secret"]
    assert not any(sender["secret"].encode() in it.read_bytes() for it in home.glob("sift.db*"))


def test_a_team_has_no_key_then_sets_one_and_then_replaces_it(team, receiver, cli, diagnosis, monkeypatch, home):
    secrets = Secrets(receiver)
    assert in_plain() == 3 and secrets.all_work() and not (home / "secret.key").exists()
    assert diagnosis()["ok"] and "Set SIFT_SECRET_KEY" in diagnosis()["detail"]
    assert "Set SIFT_SECRET_KEY" in cli("migrate").err

    monkeypatch.setenv("SIFT_SECRET_KEY", OLD)
    assert secrets.all_work() and "sift migrate" in diagnosis()["detail"]
    assert cli("migrate").err == "" and in_plain() == 0

    monkeypatch.setenv("SIFT_SECRET_KEY", f"{NEW},{OLD}")
    assert secrets.all_work() and "sift migrate" in diagnosis()["detail"]
    cli("migrate")
    assert "sift migrate" not in diagnosis()["detail"] and secrets.all_work(secret_key=NEW)


def test_a_wrong_key_is_named_and_loses_nothing(receiver, cli, diagnosis, monkeypatch, app):
    secrets = Secrets(receiver, secret_key=OLD)
    monkeypatch.setenv("SIFT_SECRET_KEY", NEW)
    assert not diagnosis()["ok"] and "SIFT_SECRET_KEY" in diagnosis()["detail"]
    assert 'the webhook sender "' in diagnosis()["detail"] and secrets.sender.id not in diagnosis()["detail"]
    assert "cannot be decrypted" in cli("migrate").err
    refused = TestClient(app, SITE).post(f"/api/v1/hooks/{secrets.sender.id}", content="{}")
    assert refused.status_code == 503 and "SIFT_SECRET_KEY" in refused.json()["detail"]
    with opened() as admin:
        assert list_signing_keys(admin)[0].public_key == secrets.signed.public_key
        for needs_it in (
            lambda: Signatory(admin).sign(b""),
            lambda: webhooks.ping_endpoint(admin, secrets.endpoint.id),
        ):
            with pytest.raises(Unavailable, match="SIFT_SECRET_KEY"):
                needs_it()
        Outbox(admin.store.database).ping(admin.actor, secrets.endpoint.id)
        deliver(admin)
        assert [(it.state, it.attempts) for it in webhooks.list_deliveries(admin)] == [("pending", [])]
    with opened(secret_key=OLD) as admin:
        deliver(admin)
    assert receiver.messages(1) and secrets.all_work(secret_key=OLD)


def test_after_a_key_is_lost_each_secret_can_be_replaced(receiver, home, diagnosis):
    lost = Secrets(receiver)
    (home / "secret.key").unlink()
    assert not diagnosis()["ok"] and str(home / "secret.key") in diagnosis()["detail"]
    with opened() as admin:
        webhooks.remove_endpoint(admin, lost.endpoint.id)
        webhooks.remove_sender(admin, lost.sender.id)
        rotate_signing_key(admin)
    assert Secrets(receiver).all_work() and diagnosis()["ok"]


def test_an_embedded_backup_restores_anywhere_and_a_teams_needs_its_key(receiver, cli, monkeypatch, tmp_path):
    def move(file, home):
        said = cli("backup", tmp_path / file).out
        monkeypatch.setenv("SIFT_HOME", str(tmp_path / home))
        return said

    secrets = Secrets(receiver)
    assert "holds the key" in move("embedded.zip", "second")
    monkeypatch.setenv("SIFT_SECRET_KEY", NEW)
    assert cli("restore", tmp_path / "embedded.zip").err == ""
    assert in_plain() == 0 and secrets.all_work()

    assert "SIFT_SECRET_KEY" in move("team.zip", "third")
    with zipfile.ZipFile(tmp_path / "team.zip") as backup:
        contents = b"".join(map(backup.read, backup.namelist()))
    assert b"whsec_" not in contents and NEW.encode() not in contents
    monkeypatch.delenv("SIFT_SECRET_KEY")
    restored = cli("restore", tmp_path / "team.zip")
    assert restored.status == 0 and "cannot be decrypted" in restored.err
    assert secrets.all_work(secret_key=NEW)


def test_a_short_key_is_refused_and_not_shown(cli, monkeypatch):
    monkeypatch.setenv("SIFT_SECRET_KEY", f"{NEW},hunter2")
    refused = cli("list")
    assert refused.status == 2 and "32 characters" in refused.err and "hunter2" not in refused.err
