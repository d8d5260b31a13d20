"""One run of a Strands agent on a project, with tools to list, read and edit its files and to run its tests."""

import asyncio
import threading
from collections.abc import Callable
from dataclasses import dataclass

from strands import Agent, Snapshot, tool
from strands.tools.executors import SequentialToolExecutor
from strands.types.exceptions import MaxTokensReachedException
from strands.types.tools import AgentTool

from sift_infra.settings import ModelSettings
from sift_workers.audit import engine
from sift_workers.audit.patches.project import Project
from sift_workers.audit.patches.testing import COMMAND, Tested
from sift_workers.audit.recording import RATIONALE_TOOL, Moment, Recorder, state_rationale
from sift_workers.models.failures import failure_in
from sift_workers.models.providers import build_model

ALLOWANCE = 4  # times a specialist's turns, tokens and seconds
_MOST_SHOWN = 40_000  # characters of a file or a listing
_OUTPUT_SHOWN = 8_000  # from its end
_RULE = f"Before each tool call, call `{RATIONALE_TOOL}` in a turn of its own. Then act on what you stated."
_SYSTEM_PROMPT = f"""You are a programmer. Make the change that is asked for in the project, and nothing else.
Paths are relative to the project's folder. Run the tests, and stop when you are done.
{_RULE}"""
_STOPS = {"limit_turns": "turns", "limit_total_tokens": "tokens"}


@dataclass(frozen=True)
class Worked:
    moments: list[Moment]
    tokens: int
    ran_out_of: str | None


def work(
    request: str,
    project: Project,
    test: Callable[[], Tested],
    settings: ModelSettings,
    snapshot: engine.Snapshot | None,
) -> Worked:
    model, cancel = build_model(settings.model, settings), threading.Event()
    recorder = Recorder(rule=_RULE, kept=lambda: {"edits": dict(project.edits)})
    agent = Agent(
        model=model,
        system_prompt=_SYSTEM_PROMPT,
        tools=[*_tools(project, test), state_rationale],
        hooks=[recorder],
        callback_handler=None,
        context_manager=False,  # trimming the history could drop the rationale that was edited
        tool_executor=SequentialToolExecutor(),
    )
    if snapshot:
        agent.load_snapshot(Snapshot.from_dict(snapshot))
        project.edits = dict(snapshot["app_data"]["edits"])

    async def invoke() -> str | None:
        turns, tokens = ALLOWANCE * settings.obligation_turns, ALLOWANCE * settings.obligation_tokens
        try:
            async with asyncio.timeout(ALLOWANCE * settings.obligation_seconds):
                result = await agent.invoke_async(
                    None if snapshot else request, limits={"turns": turns, "total_tokens": tokens}, cancel_signal=cancel
                )
            return _STOPS.get(result.stop_reason)
        except TimeoutError:
            cancel.set()
            return "time"
        except MaxTokensReachedException:
            return "tokens"
        finally:
            await model.aclose()

    try:
        ran_out_of = asyncio.run(invoke())
    except Exception as error:
        raise failure_in(error) or error from None  # an outage is not a finding
    return Worked(recorder.moments, agent.event_loop_metrics.accumulated_usage["totalTokens"], ran_out_of)


def _tools(project: Project, test: Callable[[], Tested]) -> list[AgentTool]:
    """Strands hands the model the message of whatever a tool raises."""

    @tool
    def list_files() -> str:
        """List the project's files."""
        return _cut("\n".join(project.files()))

    @tool
    def read_file(path: str) -> str:
        """Read a file.

        Args:
            path: Its path in the project.
        """
        return _cut(project.read(path)) or "It is empty."

    @tool
    def edit_file(path: str, old: str, new: str) -> str:
        """Replace some text in a file, or write a whole file.

        Args:
            path: Its path in the project.
            old: Text that is in the file exactly once. Leave it empty to write the whole file.
            new: The text to put in its place.
        """
        project.edit(path, old, new)
        return "Done."

    @tool
    def run_tests() -> str:
        """Run the project's test command."""
        tested = test()
        verdict = tested.stopped or f"The test command {'passed' if COMMAND in tested.passed else 'failed'}."
        return f"{tested.output[-_OUTPUT_SHOWN:]}\n{verdict}"

    return [list_files, read_file, edit_file, run_tests]


def _cut(text: str) -> str:
    return f"{text[:_MOST_SHOWN]}\n[The rest is not shown.]" if text[_MOST_SHOWN:] else text
