"""Having an agent state its rationale before each tool call, and keeping a snapshot of each such moment."""

import json
from collections.abc import AsyncGenerator, Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from strands import tool
from strands.hooks import BeforeModelCallEvent, BeforeToolCallEvent, HookProvider, HookRegistry
from strands.models import Model
from strands.types.content import Message, Messages
from strands.types.streaming import StreamEvent
from strands.types.tools import ToolSpec, ToolUse

from sift_core.analysis.rationale.results import Rationale, Step
from sift_workers.models.rules_model import RulesModel
from sift_workers.specialists.prompting import SKILLS_TOOL

RATIONALE_TOOL = "state_rationale"
INSTRUCTIONS = (
    f"Before each tool call, other than `{SKILLS_TOOL}`, call `{RATIONALE_TOOL}` in a turn of its own."
    " Then act on what you stated."
)


@tool(name=RATIONALE_TOOL)
def state_rationale(claim: str, constraint: str, hypothesis: str, planned_action: str, success_criterion: str) -> str:
    """Say why you are about to make your next tool call. One sentence for each.

    Args:
        claim: What you hold to be true so far.
        constraint: The rule that you must keep to.
        hypothesis: What you expect to find.
        planned_action: The call that you will make next.
        success_criterion: How you will know that it worked.
    """
    return "Noted."


@dataclass
class Moment:
    """Just after a rationale was stated, and before anything was done about it."""

    rationale: Rationale
    snapshot: dict[str, Any]
    tool: str | None = None

    def step(self, number: int) -> Step:
        return Step(number=number, rationale=self.rationale, tool=self.tool)

    def edited(self, **fields: str) -> dict[str, Any]:
        snapshot = deepcopy(self.snapshot)
        _rationale_in(_turns(snapshot["data"]["messages"])[-1])[-1]["input"].update(fields)
        return snapshot


@dataclass
class Recorder(HookProvider):
    rule: str = INSTRUCTIONS
    """What the agent is told when it makes a call with no rationale."""
    kept: Callable[[], dict[str, Any]] = dict
    """Whatever else must be restored with the conversation. It becomes the snapshot's `app_data`."""
    moments: list[Moment] = field(default_factory=list)

    def register_hooks(self, registry: HookRegistry, **kwargs: Any) -> None:
        registry.add_callback(BeforeModelCallEvent, self._keep_moment)
        registry.add_callback(BeforeToolCallEvent, self._insist)

    def _keep_moment(self, event: BeforeModelCallEvent) -> None:
        turns = _turns(event.agent.messages)
        if turns and (stated := _rationale_in(turns[-1])):
            rationale = Rationale(**{name: stated[-1]["input"][name] for name in Rationale.model_fields})
            snapshot = event.agent.take_snapshot(preset="session", app_data=self.kept())
            self.moments.append(Moment(rationale, deepcopy(snapshot.to_dict())))

    def _insist(self, event: BeforeToolCallEvent) -> None:
        """A rationale in the same turn as its call would come too late to have caused it."""
        if event.tool_use["name"] in (RATIONALE_TOOL, SKILLS_TOOL):
            return
        *earlier, this = _turns(event.agent.messages)
        first = next(call for call in _calls(this) if call["name"] not in (RATIONALE_TOOL, SKILLS_TOOL))
        if not (earlier and _rationale_in(earlier[-1]) and first["toolUseId"] == event.tool_use["toolUseId"]):
            event.cancel_tool = self.rule
        elif self.moments:
            self.moments[-1].tool = event.tool_use["name"]


class Narrated(Model):
    """A model that follows a skill's plan has no reasons of its own, so the plan's are stated for it."""

    def __init__(self, inner: RulesModel, plan: Sequence[str]) -> None:
        self._inner, self._plan = inner, plan
        self.config = inner.config

    def get_config(self) -> dict[str, str]:
        return self.config

    def update_config(self, **model_config: Any) -> None:
        self._inner.update_config(**model_config)

    def structured_output(self, *args: Any, **kwargs: Any) -> AsyncGenerator[dict[str, Any], None]:
        return self._inner.structured_output(*args, **kwargs)

    async def stream(
        self, messages: Messages, tool_specs: list[ToolSpec] | None = None, *args: Any, **kwargs: Any
    ) -> AsyncGenerator[StreamEvent, None]:
        turns, specs = _turns(messages), {spec["name"]: spec for spec in tool_specs or ()}
        done = [call["name"] for turn in turns for call in _calls(turn) if call["name"] in self._plan]
        to_do = [specs[name] for name in self._plan if name in specs][len(done) :]
        if not (turns and to_do) or _rationale_in(turns[-1]):
            async for event in self._inner.stream(messages, tool_specs, *args, **kwargs):
                yield event
            return
        arguments = _planned(to_do[0], done).model_dump()
        yield {"messageStart": {"role": "assistant"}}
        yield {"contentBlockStart": {"start": {"toolUse": {"name": RATIONALE_TOOL, "toolUseId": f"why-{len(done)}"}}}}
        yield {"contentBlockDelta": {"delta": {"toolUse": {"input": json.dumps(arguments)}}}}
        yield {"contentBlockStop": {}}
        yield {"messageStop": {"stopReason": "tool_use"}}


def _planned(step: ToolSpec, done: list[str]) -> Rationale:
    name = step["name"]
    return Rationale(
        claim=f"The skill's plan has {name} {f'after {done[-1]}' if done else 'first'}.",
        constraint="The plan must be followed in order.",
        hypothesis=f"The task will need what {name} does.",
        planned_action=f"Call {name}.",
        success_criterion="The call is accepted.",
    )


def _turns(messages: Messages) -> Messages:
    return [message for message in messages if message["role"] == "assistant"]


def _calls(turn: Message) -> list[ToolUse]:
    return [block["toolUse"] for block in turn["content"] if "toolUse" in block]


def _rationale_in(turn: Message) -> list[ToolUse]:
    """Only one that states all five things counts."""
    stated = (call for call in _calls(turn) if call["name"] == RATIONALE_TOOL and isinstance(call["input"], dict))
    return [call for call in stated if all(isinstance(call["input"].get(it), str) for it in Rationale.model_fields)]
