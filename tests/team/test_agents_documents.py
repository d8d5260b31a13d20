"""No document from an agent moves a result without a person, unless an admin trusts its sender."""

from functools import partial

import pytest

from sift_api.exports.award_file.verifying import examine
from sift_api.exports.rendering import render
from sift_api.services import projects
from sift_api.services.history import history_of
from sift_api.services.review.answers import choose, read_refused_by_hand
from sift_api.services.signing_in import token_session
from sift_api.services.team import accounts, handovers, inbound, inbox, webhooks
from sift_core.common.errors import Forbidden, Invalid, Unauthenticated
from sift_infra.queue.intakes import Hints, IntakeRequest
from tests.award.making import text_of
from tests.support.driving import PATIENCE, bearer, member, option, send
from tests.support.samples import letter, lettings, licences, tabulation
from tests.team.office import evaluate

ALDER, BIRCH = "Alder Roofing Ltd", "Birch Roofing Ltd"
QUOTES = {"alder.txt": letter(ALDER, 1000), "birch.txt": letter(BIRCH, 1200)}
BASIS = {"basis": "levelled_price"}


def agent_of(admin, name="Feed"):
    token = accounts.issue_token(admin, accounts.NewToken(name=name, agent=True)).token
    return lambda: token_session(admin.sift, token, "api")


@pytest.fixture
def agent(owner):
    return agent_of(owner)()


@pytest.fixture
def case(owner):
    [opened] = evaluate(owner, QUOTES, **BASIS).cases
    assert opened.recommendation.option == ALDER
    return opened.id


def add(session, case, files, **hints):
    contents = [(name, text.encode()) for name, text in files.items()]
    return session.after_intake(session.submit(contents, IntakeRequest(case=case, hints=Hints(**hints))), PATIENCE)


def winner(owner, case):
    owner.once_checked([case], PATIENCE).wait()
    return owner.view(case).recommendation.option


def confirm(person, upload):
    return person.after_intake(handovers.submit_confirmation(person, upload), PATIENCE)


def test_its_bids_wait_and_are_one_question(owner, agent, case, client):
    [shown] = add(agent, case, {"cedar.txt": letter("Cedar Roofing Ltd", 900), "birch.txt": letter(BIRCH, 800)}).cases
    [group] = shown.recommendation.groups
    assert (shown.reading, shown.recommendation.state) == ("unconfirmed", "withheld")
    assert group.text == "Are these 2 documents genuine? Feed handed them in."
    assert "It takes the place of birch.txt." in shown.recommendation.questions[0].text
    assert "Yes to both" in client.get(f"/cases/{case}", headers=bearer(owner)).text
    with pytest.raises(Forbidden):
        send(agent, case, "answer_questions", questions=group.keys, answer="confirm")
    send(owner, case, "answer_questions", questions=group.keys, answer="confirm")
    assert winner(owner, case) == BIRCH


def test_its_doubtful_quote_is_one_question_and_still_waits_for_a_persons_word(owner, agent, case):
    [shown] = add(agent, case, {"cedar.txt": "Proposal\nDepot roof\nTotal price: $800.00\n"}).cases
    [asked] = shown.recommendation.questions
    assert "does not name the bidder" in asked.text and "Feed handed it in" in asked.text
    [shown] = choose(owner, case, asked.choices[0].value).wait().cases
    [asked] = shown.recommendation.questions
    assert asked.text.startswith("Is cedar.txt genuine?") and shown.recommendation.state == "withheld"
    choose(owner, case, asked.choices[0].value).wait()
    assert "Confirmed that cedar.txt is genuine." in [it.text for it in history_of(owner, case)]


def test_setting_its_document_aside_leaves_the_case_as_it_was(owner, agent, case):
    add(owner, case, {"late.txt": "Our price is to follow."})
    for name, text, hints in (
        ("alder.txt", letter(ALDER, 5000), {}),
        ("cut.txt", f"{BIRCH}\nPlease deduct $500.00 from our price.\n", {}),
        ("licences.csv", licences("Revoked"), {}),
        ("late.txt", "A file that only has the same name.", {"role": "evidence"}),
    ):
        [shown] = add(agent, case, {name: text}, **hints).cases
        asked = next(it for it in shown.recommendation.questions if "Feed handed it in" in it.text)
        assert option(shown, "Alder").eligible is not False
        [shown] = choose(owner, case, asked.choices[-1].value).wait().cases
        assert [it.code for it in shown.recommendation.questions] == ["unread_file"], name
    assert "stays as it was" in add(agent, case, {"alder.txt": QUOTES["alder.txt"]}, role="evidence").notes[0]
    send(owner, case, "set_file_aside", file=owner.case(case).unread["late.txt"].digest)
    assert winner(owner, case) == ALDER


def test_it_cannot_withdraw_a_bid_that_a_person_typed_in(owner, agent, case):
    send(owner, case, "add_option", name="Cedar Roofing Ltd", values={"quoted_total": "900"})
    with pytest.raises(Forbidden):
        send(agent, case, "withdraw_option", option="Cedar", reason="It is too low.")


def test_a_cases_own_registry_counts_only_while_its_document_does(owner, agent, case):
    add(owner, case, {"licences.csv": licences("Active")})
    [shown] = add(agent, case, {"licences.csv": licences("Revoked")}).cases
    assert option(shown, "Alder").eligible is True
    source = shown.recommendation.questions[0].source
    send(owner, case, "confirm_reading", source=source)
    assert winner(owner, case) == BIRCH
    send(owner, case, "set_file_aside", file=source)
    assert winner(owner, case) == ALDER


def test_a_document_that_is_out_of_date_cannot_remove_another_unasked(owner, agent):
    quotes = {**QUOTES, "birch.txt": letter(BIRCH, 1200, "Date: March 9, 2026"), "licences.csv": licences("Revoked")}
    [case] = evaluate(owner, quotes | {"scope.csv": "Item,Description\n1,Tear-off\n"}, **BASIS).cases
    stale = {"old.txt": letter(BIRCH, 1300, "Date: March 2, 2026")}
    [shown] = add(agent, case.id, stale, replaces="scope.csv").cases
    assert {it.name for it in shown.sources if it.replaced_by} == {"old.txt", "scope.csv"}
    [asked] = [it for it in shown.recommendation.questions if it.code == "unconfirmed"]
    assert "It takes the place of scope.csv." in asked.text
    [shown] = choose(owner, case.id, asked.choices[-1].value).wait().cases
    assert not any(it.replaced_by for it in shown.sources)


def test_its_terms_are_named_its_mapping_is_forgotten_and_its_refused_file_stays_its_own(owner, agent):
    roles = ("bidder", "item", "description", "quantity", "unit", "unit_price", "amount")
    terms = "basis: lowest\ncolumns:\n" + "".join(
        f"  {at}: {role}\n" for at, role in zip("ABCDEFG", roles, strict=True)
    )
    [case] = evaluate(agent, {"case.yaml": terms, "tab.csv": tabulation({ALDER: 10, BIRCH: 12})}).cases
    assert "Feed handed it in with the case's terms" in case.recommendation.questions[0].text
    assert owner.store.intakes.mappings("local") == {}

    upload = agent.after_intake(agent.submit([("note.txt", b"We will call you.")], IntakeRequest()), PATIENCE).intake
    [case] = read_refused_by_hand(owner, upload, "note.txt").wait().cases
    assert case.sources[0].awaits_a_person


def test_an_upload_of_many_cases_takes_one_confirmation_and_is_no_past_price_until_then(owner, agent, client):
    result = evaluate(agent, {"lettings.csv": lettings(3)})
    later = add(agent, result.cases[0].id, {"note.txt": "Sent afterwards."}, role="evidence").cases[0].id
    assert "whole upload, in 3 cases" in client.get(f"/cases/{result.cases[1].id}", headers=bearer(owner)).text
    past = partial(client.get, "/api/v1/prices/items?words=patching", headers=bearer(owner))
    assert "Alder" not in past().text
    confirmed = confirm(owner, result.intake).cases
    assert [it.recommendation.state for it in confirmed] == ["withheld", "pending", "pending"]
    assert [it.name for it in owner.case(later).unconfirmed_sources] == ["note.txt"]
    assert "Alder" in past().text


def test_a_projects_bids_terms_and_budgets_take_one_confirmation(owner, agent):
    offer = "If awarded both roofing and plumbing, deduct $100.00."
    files = {
        "Roofing/alder.txt": letter("Alder Builders Ltd", 1000, offer),
        "Plumbing/alder.txt": letter("Alder Builders Ltd", 2000).replace("Depot roof", "Depot plumbing"),
        "budget.csv": "Package,Budget\nRoofing,1100\nPlumbing,2100\n",
    }
    project = projects.open_project(agent, "Depot")
    upload = projects.add_files(agent, project, [(name, text.encode()) for name, text in files.items()])
    board = projects.after_files(owner, project, upload).project
    assert (board.total, [it.budget for it in board.packages]) == (3000, [None, None])
    confirm(owner, upload)
    board = projects.show_project(owner, project).project
    assert (board.total, board.budget, board.loose) == (2900, 3200, [])


def test_its_figure_is_not_laid_at_the_bidders_door(owner, agent):
    files = {
        f"{name}.txt": letter(name, total, f"Roofing  ${total:,}.00") for name, total in ((ALDER, 1000), (BIRCH, 1200))
    }
    [case] = evaluate(owner, files, basis="lowest").cases
    total = {"option": BIRCH, "attribute": "quoted_total", "reason": "By phone."}
    [asked] = send(agent, case.id, "set_value", value="900", **total).cases[0].recommendation.questions
    assert "$1,200.00 from the bid" in asked.text and "$900.00 from Feed" in asked.text
    assert not option(owner.view(case.id), "Birch").flags
    assert send(owner, case.id, "settle_dispute", value="1200", **total).cases[0].recommendation.option == ALDER


def test_the_bidders_own_side_of_a_dispute_is_not_called_a_correction(owner):
    files = {"alder.txt": letter(ALDER, 1000), "birch.txt": letter(BIRCH, 1200, "Roofing  $1,200.00")}
    [case] = evaluate(owner, files, basis="lowest").cases
    [shown] = send(
        owner, case.id, "set_value", option=BIRCH, attribute="quoted_total", value="900", reason="Call."
    ).cases
    assert not any("corrected to $1,200.00" in it.text for it in shown.recommendation.questions)


def test_a_registry_for_the_workspace_waits(owner, agent, case, client, cli):
    def load(status):
        return evaluate(agent, {"licences.csv": licences(status)}, dataset="State licences")

    outdated, result = load("Suspended"), load("Revoked")
    assert "waits for a person" in result.notes[0] and winner(owner, case) == ALDER
    assert result.notes[0] in owner.view(case).recommendation.caveats
    assert result.notes[0] in text_of(render(owner, case, "memo").data)
    assert [it.text for it in inbox.read_inbox(owner).notices] == [
        f"{result.notes[0]} It is under Settings, Registries."
    ]
    assert "It is genuine: load it" in client.get("/settings/registries", headers=bearer(owner)).text
    confirm(owner, outdated.intake)
    assert winner(owner, case) == ALDER
    assert cli("registry", "confirm", "State licences").status == 0
    assert winner(owner, case) == BIRCH

    load("Active")
    assert cli("registry", "discard", "State licences").status == 0
    assert handovers.list_waiting_registries(owner) == [] and winner(owner, case) == BIRCH


def test_what_a_trusted_sender_hands_in_counts_and_the_record_names_who_granted_that(owner, case, cli):
    feed, admin = agent_of(owner), member(owner, "Director", role="admin")
    with pytest.raises(Invalid):
        accounts.trust_sender(admin, "Owner")
    accounts.trust_sender(admin, "Feed")
    add(feed(), case, {"birch.txt": letter(BIRCH, 800)})
    evaluate(feed(), {"licences.csv": licences("Active")}, dataset="State licences")
    assert winner(owner, case) == BIRCH
    on_trust = "from Feed on the trust that Director granted"
    said = [it.partition(on_trust)[0] for it in owner.view(case).recommendation.caveats if on_trust in it]
    assert said == ["Sift took birch.txt ", "Sift took State licences "]
    assert any(f"Added birch.txt, from Feed. Sift took it {on_trust}" in it.text for it in history_of(owner, case))
    assert on_trust in text_of(render(owner, case, "memo").data)
    assert examine(render(owner, case, "award-file").data, owner.settings.limits).problems == []

    send(admin, case, "declare_interest", conflict=True, details="I own shares in one.")
    assert add(feed(), case, {"birch.txt": letter(BIRCH, 700)}).cases[0].reading == "unconfirmed"
    assert cli("members", "distrust", "Feed").status == 0 and feed().actor.trust is None


def test_what_an_admin_gave_to_agents_is_barred_with_them_and_ends_with_them(owner, case):
    admin = member(owner, "Director", role="admin")
    theirs, others = agent_of(admin), agent_of(owner)
    sender = webhooks.add_sender(admin, webhooks.SenderName(name="Portal"))
    accounts.trust_sender(admin, "Feed")
    bearer(member(owner, "Old import", "agent"))  # as the first release made them

    send(admin, case, "declare_interest", conflict=True, details="I own shares in one.")
    for barred in (theirs(), inbound.sender_session(owner.sift, sender.id)[0]):
        with pytest.raises(Forbidden, match="The admin who made this credential"):
            send(barred, case, "rename_case", title="Theirs")
        with pytest.raises(Forbidden):
            add(barred, case, {"cedar.txt": letter("Cedar Roofing Ltd", 900)})
    send(others(), case, "rename_case", title="Another admin's")

    notes = accounts.remove_member(owner, "Director").notes
    assert notes == (
        "The tokens that they made for Feed end.",
        "The webhook senders that they added for Portal end.",
        "Their trust in Feed ends.",
        "Sift does not know who made the credentials of Old import, which go on working.",
    )
    assert " ".join(notes) in inbox.read_inbox(owner).notices[0].text
    assert others().actor.trust is None and webhooks.list_senders(owner) == []
    with pytest.raises(Unauthenticated):
        theirs()
