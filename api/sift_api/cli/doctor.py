"""Checking a set-up by trying it."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import aclosing, closing
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sift_api.bootstrap import Sift
from sift_api.cli.base import local_settings
from sift_api.cli.failures import explain
from sift_api.services.operations.database import survey_secrets
from sift_api.services.operations.health import queues_of, try_writing
from sift_core.common.errors import Invalid
from sift_core.common.model import Model
from sift_core.common.words import listed
from sift_core.record.case import RULES
from sift_infra.settings import ModelSettings, Settings

_ANSWER_SECONDS = 3
_WORD = "plumb"
_ECHO = {"type": "object", "properties": {"word": {"type": "string"}}, "required": ["word"]}


class Diagnosis(Model):
    check: str
    ok: bool
    detail: str


def examine(mail_to: str | None = None) -> Iterator[Diagnosis]:
    try:
        settings = local_settings()
    except ValidationError as error:
        yield Diagnosis(check="Settings", ok=False, detail=explain(error)[0])
        return
    checks: dict[str, Callable[[Settings], str]] = {"Database": _database, "Secrets": _secrets, "Queue": _queue}
    if settings.broker_url:
        checks["Workers"] = _workers
    checks |= {"Model": _model, "Matching": _matching, "Decider": _decider}
    if settings.model != RULES:
        checks["Caps"] = _caps
    if settings.oidc_issuer:
        checks["Sign-on"] = _sign_on
    if settings.smtp_host or mail_to:
        checks["Mail"] = partial(_mail, mail_to)
    for name, check in checks.items():
        try:
            yield Diagnosis(check=name, ok=True, detail=check(settings))
        except Exception as error:
            yield Diagnosis(check=name, ok=False, detail=explain(error)[0])


def _database(settings: Settings) -> str:
    with Sift(settings) as sift:
        try_writing(sift)
    return "Postgres is up, and can be written to." if settings.database_url else f"SQLite, in {settings.home}."


def _secrets(settings: Settings) -> str:
    found = survey_secrets(settings)
    if found.unreadable:
        raise Invalid(found.advice)
    return found.advice or f"Encrypted with the key in {found.keyring.source}."


def _queue(settings: Settings) -> str:
    if not settings.broker_url:
        return f"{settings.threads} threads in this process."
    from sift_workers.runtime.celery_queue import CeleryQueue

    with closing(CeleryQueue(settings.broker_url)) as broker:
        broker.ping()
    return (
        "Redis is up, but SIFT_BROKER_URL turns off a check of its certificate."
        if broker.trusts_anyone
        else "Redis is up."
    )


def _workers(settings: Settings) -> str:
    """A busy worker shows in the jobs that it holds. An idle one must answer a message."""
    from celery.exceptions import OperationalError
    from redis import RedisError

    from sift_workers.runtime.celery_queue import CeleryQueue

    with Sift(settings) as sift, closing(CeleryQueue(settings.broker_url or "")) as broker:
        queues = queues_of(sift)
        quiet = (it for it in queues.states() if it.name not in queues.served())
        try:
            absent = [it for it in quiet if not broker.has_worker(it.name, _ANSWER_SECONDS)]
        except (OperationalError, RedisError, ValueError) as error:
            raise Invalid("None can be reached without the queue.") from error
    if absent:
        jobs = sum(it.waiting + it.running for it in absent)
        held_up = "" if not jobs else " One job is waiting." if jobs == 1 else f" {jobs:,} jobs are waiting."
        names = " or the ".join(it.name for it in absent)
        raise Invalid(f"No worker is taking work from the {names} queue.{held_up} Start one with `sift worker`.")
    return "Each queue has a worker."


def _model(settings: Settings) -> str:
    if settings.model == RULES:
        return "The built-in rules. No document leaves this machine; set SIFT_MODEL to use a language model."
    started = time.monotonic()
    try:
        echoed, tokens = asyncio.run(asyncio.wait_for(_echo(settings.model, settings), settings.obligation_seconds))
    except TimeoutError:
        raise Invalid(f"{settings.model} did not finish in time (SIFT_OBLIGATION_SECONDS).") from None
    if not (isinstance(echoed, dict) and isinstance(echoed.get("word"), str)):
        advice = "Choose one that can or, for a small local model, set SIFT_MODEL_TOOLS=false."
        lack = f"did not call a tool when asked to. {advice}" if settings.model_tools else "did not fill in a form."
        raise Invalid(f"{settings.model} answered, but {lack}")
    did = "called a tool" if settings.model_tools else "filled in a form"
    return f"{settings.model} {did} in {time.monotonic() - started:.1f} s, using {tokens:,} tokens."


async def _echo(name: str, settings: ModelSettings) -> tuple[Any, int]:
    """One small request, with nothing from any case in it."""
    from strands.event_loop.streaming import process_stream

    from sift_workers.models.providers import build_model

    async with aclosing(build_model(name, settings)) as model:
        if not settings.model_tools:
            filled, usage = await model.fill("Reply in JSON.", f'Give the word "{_WORD}" as "word".', _ECHO)
            return filled, usage["totalTokens"]
        reply = model.stream(
            [{"role": "user", "content": [{"text": f'Call the echo tool with the word "{_WORD}".'}]}],
            [{"name": "echo", "description": "Repeats a word.", "inputSchema": {"json": _ECHO}}],
        )
        stop, message, usage, _ = [event async for event in process_stream(reply)][-1]["stop"]
    if stop == "max_tokens":
        raise Invalid(f"{name} reached the cap on its reply, which includes thinking. Raise SIFT_MODEL_REPLY_TOKENS.")
    calls = (block["toolUse"]["input"] for block in message["content"] if "toolUse" in block)
    return next(calls, None), usage["totalTokens"]


def _matching(settings: Settings) -> str:
    from sift_workers.models.sentences import NONE, sentence_model

    if settings.sentence_model == NONE:
        return "By words and the glossary alone, as SIFT_SENTENCE_MODEL is none."
    if sentence_model(settings.sentence_model) is None:
        raise Invalid(
            f"The sentence model {settings.sentence_model} could not be loaded, so fewer scope cells are settled. "
            "Set SIFT_SENTENCE_MODEL to a folder that holds it, or to none."
        )
    return f"By meaning, with {settings.sentence_model}."


def _decider(settings: Settings) -> str:
    """Its models are large, so they are looked for and not fetched."""
    from sift_workers.models.sentences import NONE, is_at_hand

    if settings.decider in ("server", "model"):
        from sift_workers.evidence.deciders import choose_decider

        name = choose_decider(settings).name
        judge = "the server at SIFT_DECIDER_URL, which was not tried" if name == "server" else name
        return f"Passages are judged by {judge}."
    if settings.decider == "lexical" or (settings.decider == "auto" and settings.sentence_model == NONE):
        return "Passages are judged by their words alone, which needs no model."
    models = (settings.decider_model, settings.decider_ranker)
    absent = [it for it in models if not is_at_hand(it)]
    if folders := [it for it in absent if Path(it).expanduser().is_absolute() or Path(it).is_dir()]:
        raise Invalid(f"There is no model in {listed(folders)}. Check SIFT_DECIDER_MODEL and SIFT_DECIDER_RANKER.")
    if not absent:
        return f"Its models are on this machine: {listed(models)}."
    without = "it compares words alone" if settings.decider == "auto" else "it fails"
    return (
        f"Not on this machine yet: {listed(absent)}. The first `sift ask` that needs a model fetches it from the "
        f"model hub; where that cannot be reached, {without}."
    )


def _sign_on(settings: Settings) -> str:
    from sift_infra.accounts.oidc import Provider

    Provider(settings.oidc_issuer or "", settings).check()
    proof = {"login": "a new login there", "password": "a Sift password", "session": "only an open session there"}
    return f"{settings.oidc_issuer} answers. Approving needs {proof[settings.confirming_by]}."


def _mail(to: str | None, settings: Settings) -> str:
    from sift_api.services.operations.mail import try_mail

    with Sift(settings) as sift:
        return try_mail(sift, to)


def _caps(caps: Settings) -> str:
    return (
        f"{caps.obligation_tokens:,} tokens, {caps.obligation_turns} turns and {caps.obligation_seconds:g} s an "
        f"obligation; {caps.case_tokens:,} tokens, {caps.case_turns:,} turns and {caps.case_seconds:,g} s a case."
    )
