"""Each service's real client, against a loopback server that speaks its protocol."""

import json
import os
import socket

import pytest

from sift_workers.outcomes import TryLater
from tests.models.bench import Bench
from tests.models.scripts import BIRCH, LOOSE_WARRANTY, READ, acting, finding, proposing, two_bids
from tests.models.wire import PROVIDERS, TOKENS_IN, TOKENS_OUT, Fail, Say, call

WARRANTY = proposing(finding("warranty_months", "three years", "let you down within three years"))
every_provider = pytest.mark.parametrize("provider", PROVIDERS)


@pytest.fixture
def bench(server):
    return Bench(two_bids(LOOSE_WARRANTY))


def waits(bench):
    with pytest.raises(TryLater) as later:
        bench.run("reading", BIRCH, is_last=False)
    return later.value


@every_provider
def test_a_reading_goes_over_the_wire_and_back(bench, server):
    server.script = acting({"bid-reading": [READ, WARRANTY]})
    bench.run("reading", BIRCH)
    cell = bench.cell(BIRCH, "warranty_months")
    assert (str(cell.value), cell.status) == ("36 months", "proposed")
    assert cell.claims[0].citations[0].quote == LOOSE_WARRANTY
    assert (bench.case.tokens, bench.case.model_turns) == (4 * (TOKENS_IN + TOKENS_OUT), 4)
    assert LOOSE_WARRANTY in server.requests[-1].text and "Alder" not in server.requests[-1].text


@every_provider
def test_throttling_goes_back_to_the_queue_after_one_request(bench, server, provider):
    server.script = lambda request: Fail(429, "Slow down.", {"Retry-After": "7"})
    later = waits(bench)
    assert "rate limit" in str(later)
    assert later.seconds == (0.01 if provider == "ollama" else 7)  # Ollama's client drops the headers
    assert len(server.requests) == 1


@pytest.mark.parametrize("provider", ["bedrock", "anthropic", "responses"])
def test_throttling_in_the_middle_of_a_stream_on_a_later_turn(bench, server):
    server.script = acting({"bid-reading": [READ, Say("Now I", fault="throttled")]})
    assert "rate limit" in str(waits(bench))
    assert bench.case.tokens == 2 * (TOKENS_IN + TOKENS_OUT)


@every_provider
@pytest.mark.parametrize("fault", ["cut", "dropped", "garbled"])
def test_a_broken_stream_is_never_taken_for_a_reply(bench, server, fault):
    broken = Say(tool=WARRANTY.tool, arguments=WARRANTY.arguments, fault=fault)
    server.script = acting({"bid-reading": [broken]})
    assert any(words in str(waits(bench)) for words in ("cut short or garbled", "could not be reached"))
    assert bench.run("reading", BIRCH).result.state == "failed"
    assert bench.cell(BIRCH, "warranty_months").status == "unknown"


@every_provider
def test_malformed_arguments_are_refused_and_can_be_mended(bench, server):
    broken = Say(tool=WARRANTY.tool, arguments=WARRANTY.arguments, fault="broken_arguments")
    server.script = acting({"bid-reading": [broken, WARRANTY]})
    bench.run("reading", BIRCH)
    assert "findings: Field required" in server.requests[2].text
    assert bench.cell(BIRCH, "warranty_months").status == "proposed"


@every_provider
def test_an_outage_is_retried_and_a_refusal_is_not(bench, server, monkeypatch):
    monkeypatch.setenv("SIFT_MODEL_API_KEY", "very-secret")
    server.script = lambda request: Fail(503)
    assert "unavailable (HTTP 503)" in str(waits(bench))
    server.script = lambda request: Fail(401, "The key very-secret is wrong.")
    result = bench.run("reading", BIRCH, is_last=False).result
    assert result.state == "failed"
    assert "The key … is wrong. Check SIFT_MODEL_API_KEY" in result.error
    assert any("very-secret" in value for value in server.requests[-1].headers.values())


@every_provider
def test_nothing_listening(bench, monkeypatch):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        monkeypatch.setenv("SIFT_MODEL_URL", f"http://127.0.0.1:{held.getsockname()[1]}")
        assert "could not be reached" in str(waits(bench))


@every_provider
def test_a_stalled_stream_is_given_up(bench, server, monkeypatch):
    monkeypatch.setenv("SIFT_OBLIGATION_SECONDS", "0.3")
    server.script = lambda request: Say("Hmm", fault="stalled")
    result = bench.run("reading", BIRCH).result
    assert result.state == "failed" and "time" in result.error


@every_provider
def test_each_request_states_its_limits_and_uses_plain_schemas(bench, server, provider, monkeypatch):
    monkeypatch.setenv("SIFT_MODEL_REPLY_TOKENS", "777")
    bench.run("reading", BIRCH)
    assert server.requests[0].cap == 777
    assert provider != "ollama" or server.requests[0].body["options"]["num_ctx"] == 16_384
    tools = server.requests[0].tools
    assert set(tools) == {"skills", "read_documents", "propose_values", "hand_off"}
    assert "$ref" not in str(tools) and "warranty_months" in str(tools["propose_values"])


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_a_services_own_key_is_not_sent_to_another_address(bench, server, provider, monkeypatch):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", "their-own")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "their-own")
    bench.run("reading", BIRCH)
    assert "their-own" not in str(server.requests[0].headers)


def test_a_spent_quota_is_not_waited_for(bench, server):
    server.script = lambda request: Fail(429, "insufficient_quota")
    assert "no quota left" in bench.run("reading", BIRCH, is_last=False).result.error


def test_usage_is_estimated_where_the_server_reports_none(bench, server):
    server.script = acting({"bid-reading": [Say(tool="propose_values", arguments={"findings": []}, fault="no_usage")]})
    bench.run("reading", BIRCH)
    assert bench.case.tokens > 2 * (TOKENS_IN + TOKENS_OUT) + len(server.requests[1].text) / 4


@pytest.mark.parametrize("provider", ["openai", "responses", "ollama"])
def test_a_model_that_cannot_call_tools_fills_in_a_form(bench, server, provider, monkeypatch):
    monkeypatch.setenv("SIFT_MODEL_TOOLS", "false")
    server.script = lambda request: Say("Certainly! Here is")
    assert bench.run("reading", BIRCH).result.state == "failed"
    server.script = lambda request: Say(json.dumps(WARRANTY.arguments))
    bench.run("reading", BIRCH)
    assert bench.cell(BIRCH, "warranty_months").status == "proposed"
    asked = server.requests[-1]
    held_to = asked.body.get("response_format", {}).get("json_schema") or asked.body.get("text", {}).get("format")
    form = asked.body["format"] if provider == "ollama" else held_to["schema"]
    wanted = form["properties"]["findings"]["items"]["properties"]["attribute"]["enum"]
    assert "warranty_months" in wanted and "quoted_total" not in wanted
    assert not asked.tools and LOOSE_WARRANTY in asked.text


@every_provider
def test_doctor_makes_one_real_request(cli, server):
    server.script = lambda request: call("echo", word="plumb")
    checked = cli("doctor", "--json")
    assert (checked.status, checked.json["ok"], len(server.requests)) == (0, True, 1)
    assert "called a tool" in checked.out


@pytest.mark.parametrize(
    ("reply", "variables", "advice"),
    [
        (Say("plumb"), {}, "SIFT_MODEL_TOOLS=false"),
        (Say(thinks=50), {"SIFT_OPENAI_API": "responses", "SIFT_MODEL_REPLY_TOKENS": "50"}, "SIFT_MODEL_REPLY_TOKENS"),
        (Fail(400, "smol does not support tools"), {}, "SIFT_MODEL_TOOLS=false"),
        (Fail(404, "No such model."), {}, "Check the model's name"),
        (None, {"SIFT_MODEL": "gpt"}, "SIFT_MODEL takes bedrock:NAME"),
        (None, {"SIFT_MODEL_URL": "localhost:1"}, "must start with http"),
        (None, {"SIFT_OBLIGATION_TURNS": "many"}, "obligation_turns"),
    ],
)
def test_doctor_says_what_to_do(cli, server, monkeypatch, reply, variables, advice):
    server.script = lambda request: reply
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    checked = cli("doctor")
    assert checked.status == 1 and advice in checked.out


@pytest.mark.parametrize(
    ("provider", "unset", "advice"),
    [
        ("openai", ["SIFT_MODEL_URL", "OPENAI_API_KEY"], "no usable credentials"),
        ("anthropic", ["SIFT_MODEL_URL", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"], "no usable credentials"),
        ("bedrock", ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"], "no usable credentials"),
        ("bedrock", ["SIFT_MODEL_URL", "AWS_REGION", "AWS_DEFAULT_REGION"], "Set AWS_REGION"),
    ],
)
def test_an_incomplete_set_up_sends_nothing(cli, server, monkeypatch, tmp_path, unset, advice):
    for name in ("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "AWS_ENDPOINT_URL"):
        monkeypatch.setenv(name, server.url)
    for name in ("HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in [*unset, *(it for it in os.environ if it.startswith(("AWS_CONTAINER", "AWS_WEB", "AWS_BEARER")))]:
        monkeypatch.delenv(name, raising=False)
    assert advice in cli("doctor").out
    assert server.requests == []


def test_doctor_on_the_rules(cli):
    checked = cli("doctor")
    assert checked.status == 0 and "No document leaves this machine" in checked.out


def test_doctor_looks_for_the_deciders_models(cli, tmp_path, monkeypatch):
    folder = tmp_path / "model"
    folder.mkdir()
    monkeypatch.setenv("SIFT_DECIDER", "local")
    monkeypatch.setenv("SIFT_DECIDER_MODEL", str(folder))
    monkeypatch.setenv("SIFT_DECIDER_RANKER", "nobody/no-ranker")
    assert (checked := cli("doctor")).status == 1 and "There is no model in" in checked.out
    for name in ("config.json", "model.safetensors"):
        (folder / name).touch()
    assert "Not on this machine yet: nobody/no-ranker." in cli("doctor").out
    monkeypatch.setenv("SIFT_DECIDER_RANKER", str(folder))
    assert "Its models are on this machine" in cli("doctor").out
