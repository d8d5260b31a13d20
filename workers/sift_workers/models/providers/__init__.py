"""Language models. Each service's module builds Strands' own client for it, with its retries off."""

import json
from collections.abc import AsyncGenerator
from contextlib import AsyncExitStack, aclosing
from functools import cached_property
from importlib import import_module
from typing import Any

from strands.models import Model, ModelInfo
from strands.types.content import Messages
from strands.types.event_loop import Usage
from strands.types.streaming import StreamEvent
from strands.types.tools import ToolSpec

from sift_core.record.case import RULES
from sift_infra.settings import ModelSettings
from sift_workers.models.failures import CutShort, ModelFailed, explain, failure_in
from sift_workers.models.pictures import count_pictures, may_be_about_pictures, without_pictures

__all__ = ["LanguageModel", "ModelFailed", "build_model", "check_model", "failure_in", "span_attributes"]

Schema = dict[str, Any]

PROVIDERS = ("bedrock", "anthropic", "openai", "ollama")
FILL_FORMS = ("openai", "ollama")
CHARACTERS_A_TOKEN = 4
PICTURE_CHARACTERS = 8_000  # about what services charge for a page
_IN_TELEMETRY = {"bedrock": "aws.bedrock", RULES: "sift"}


def span_attributes(name: str) -> dict[str, str]:
    """Who runs the model, as OpenTelemetry's conventions name them. Strands would name itself."""
    provider = name.partition(":")[0]
    return {"gen_ai.provider.name": _IN_TELEMETRY.get(provider, provider)}


def build_model(name: str, settings: ModelSettings) -> "LanguageModel":
    check_model(name, settings)
    return LanguageModel(name, settings)


def check_model(name: str, settings: ModelSettings) -> None:
    """Refuses a name or a setting that could not work. It builds nothing."""
    provider, _, model_id = name.partition(":")
    if provider not in PROVIDERS or not model_id.strip():
        forms = ", ".join(f"{it}:NAME" for it in PROVIDERS)
        raise ModelFailed("refused", f'"{name}" is not a language model. SIFT_MODEL takes {forms} or rules.')
    if not settings.model_tools and provider not in FILL_FORMS:
        raise ModelFailed("refused", "SIFT_MODEL_TOOLS=false works only with openai: and ollama: models.")
    if settings.model_url and not settings.model_url.startswith(("http://", "https://")):
        raise ModelFailed("refused", "SIFT_MODEL_URL must start with http:// or https://.")


class LanguageModel(Model):
    """It fails in one way, never passes a cut stream off as a reply, and always says what it used.

    Its client is tied to the event loop that first uses it, so it serves one run, which ends with `aclose`.
    """

    def __init__(self, name: str, settings: ModelSettings) -> None:
        provider, _, self._model_id = name.partition(":")
        self.name, self._settings = name, settings
        self.config = {"model_id": self._model_id}  # Strands names the model on its spans from this
        self._takes_pictures = True
        self._closing = AsyncExitStack()
        try:
            self._provider = import_module(f"{__name__}.{provider}")
        except ImportError as error:
            raise ModelFailed("refused", f'{name} needs an extra: pip install "siftdesk[{provider}]".') from error

    @property
    def model_info(self) -> ModelInfo:
        return self._client.model_info

    def get_config(self) -> dict[str, str]:
        return self.config

    def update_config(self, **model_config: Any) -> None:
        raise TypeError("The model is configured by the SIFT_MODEL settings.")

    def structured_output(self, *args: Any, **kwargs: Any) -> AsyncGenerator[dict[str, Any], None]:
        raise TypeError("Give `structured_output_model` to an agent instead.")

    def stream(
        self,
        messages: Messages,
        tool_specs: list[ToolSpec] | None = None,
        system_prompt: str | None = None,
        **kwargs: Any,
    ) -> AsyncGenerator[StreamEvent, None]:
        if count_pictures(messages):
            return self._with_pictures(messages, tool_specs, system_prompt, **kwargs)
        return self._exchange(self._client, messages, tool_specs, system_prompt, **kwargs)

    async def fill(self, system: str, prompt: str, form: Schema) -> tuple[dict[str, Any], Usage]:
        """One reply, which the server holds to the schema. It is empty if it is not a JSON object even so."""
        asked: Messages = [{"role": "user", "content": [{"text": prompt}]}]
        events = [event async for event in self._exchange(self._connect(form), asked, None, system)]
        deltas = (event["contentBlockDelta"]["delta"] for event in events if "contentBlockDelta" in event)
        try:
            filled = json.loads("".join(delta.get("text", "") for delta in deltas))
        except ValueError:
            filled = None
        return filled if isinstance(filled, dict) else {}, events[-1]["metadata"]["usage"]

    async def aclose(self) -> None:
        await self._closing.aclose()

    @cached_property
    def _client(self) -> Model:
        return self._connect(None)

    def _connect(self, form: Schema | None) -> Model:
        try:
            model: Model = self._provider.connect(self._model_id, self._settings, form, self._closing)
        except Exception as error:
            raise explain(error, self.name, self._settings.key) from error
        return model

    async def _with_pictures(
        self, messages: Messages, specs: list[ToolSpec] | None, system: str | None, **kwargs: Any
    ) -> AsyncGenerator[StreamEvent, None]:
        """No service says beforehand whether a model takes pictures, so one that refuses is asked again without."""
        events: list[StreamEvent] = []
        if self._takes_pictures:
            try:
                events = [event async for event in self._exchange(self._client, messages, specs, system, **kwargs)]
            except ModelFailed as failure:
                if not may_be_about_pictures(failure):
                    raise
                self._takes_pictures = False
        if not self._takes_pictures:
            words = without_pictures(messages)
            events = [event async for event in self._exchange(self._client, words, specs, system, **kwargs)]
        for event in events:
            yield event

    async def _exchange(
        self, client: Any, messages: Messages, specs: list[ToolSpec] | None, system: str | None, **kwargs: Any
    ) -> AsyncGenerator[StreamEvent, None]:
        metadata: Any = {}
        finished, written = False, 0
        try:
            async with aclosing(client.stream(messages, specs, system, **kwargs)) as events:
                async for event in events:
                    finished = finished or "messageStop" in event
                    written += len(str(event.get("contentBlockDelta", {}).get("delta", "")))
                    if "metadata" in event:
                        metadata = event["metadata"]
                    else:
                        yield event
            cancelled = kwargs.get("cancel_signal")
            if not finished and not (cancelled and cancelled.is_set()):
                raise CutShort
        except Exception as error:
            raise explain(error, self.name, self._settings.key) from error
        if not metadata.get("usage", {}).get("totalTokens"):
            read = len(str((without_pictures(messages), specs, system))) + count_pictures(messages) * PICTURE_CHARACTERS
            metadata = {"usage": _estimate(read, written), "metrics": {"latencyMs": 0}}
        yield {"metadata": metadata}


def _estimate(read: int, written: int) -> Usage:
    """Some servers report no usage, and the caps must hold for them too."""
    used = read // CHARACTERS_A_TOKEN, written // CHARACTERS_A_TOKEN
    return Usage(inputTokens=used[0], outputTokens=used[1], totalTokens=sum(used))
