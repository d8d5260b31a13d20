import pytest

from sift_api.services.review import open_for_review, read_refused_by_hand
from sift_api.services.review.pieces import stretch_of
from sift_core.common.errors import Forbidden, Invalid, NotFound
from tests.review.documents import ACROSS, NOTES, pick, say, totals
from tests.support.driving import PATIENCE, hand_in, member, send
from tests.support.samples import letter, tabulation, write

QUOTES = {"alder.txt": letter("Alder Paving Inc", 20_000), "birch.txt": letter("Birch Roads LLC", 21_000)}
DAMAGED = b"%PDF-1.7\n" + bytes(range(256))


def evaluate(owner, folder, files, **request):
    return hand_in(owner, *write(folder, files), basis="lowest", **request)


def test_a_refused_file_withholds_the_award_until_it_is_set_aside(owner, tmp_path):
    result = evaluate(owner, tmp_path, {**QUOTES, "notes.txt": NOTES})
    (case,), (refused,) = result.cases, result.refused
    assert refused.reason.startswith("No price was found in it.")
    assert (case.reading, case.recommendation.state) == ("unconfirmed", "withheld")
    assert [it.code for it in case.recommendation.questions] == ["unread_file"]

    with pytest.raises(Forbidden):
        send(member(owner, "Assistant", "agent"), case.id, "set_file_aside", file="notes.txt")
    case = pick(owner, case, "set it aside")
    assert (case.reading, case.recommendation.option) == ("reconciled", "Alder Paving Inc")
    assert any("notes.txt could not be read" in it and owner.actor.name in it for it in case.recommendation.caveats)


def test_a_file_that_is_added_and_refused_withholds_it_too_and_a_good_copy_releases_it(owner, tmp_path):
    (case,) = evaluate(owner, tmp_path, QUOTES).cases
    (case,) = hand_in(owner, *write(tmp_path, {"cedar.pdf": DAMAGED}), case=case.id).cases
    (question,) = case.recommendation.questions
    assert [it.label for it in question.choices] == ["This file holds no bids: set it aside"]
    with pytest.raises(Invalid, match="does not open"):
        say(owner, case, "name", file="cedar.pdf", text="Cedar")
    (case,) = hand_in(owner, *write(tmp_path, {"cedar.pdf": letter("Cedar Works Ltd", 19_000)}), case=case.id).cases
    assert (case.unread, case.recommendation.option) == ([], "Cedar Works Ltd")


def test_a_bad_file_beside_a_tabulation_is_not_of_its_case(owner, tmp_path):
    files = {"tab.csv": tabulation({"Alder Paving": 50, "Birch Roadworks": 51}), "other.pdf": DAMAGED}
    result = evaluate(owner, tmp_path, files)
    assert (len(result.refused), result.cases[0].recommendation.state) == (1, "pending")


def test_an_unread_file_is_read_by_pointing_at_a_name_and_a_total(owner, tmp_path):
    (case,) = evaluate(owner, tmp_path, {**QUOTES, "gorse.txt": NOTES + "gorse lane fencing\n18400\n250\n"}).cases
    (case,) = say(owner, case, "name", file="gorse.txt", where="gorse lane fencing")
    assert case.recommendation.state == "withheld"
    (case,) = say(owner, case, "total", file="gorse.txt", where="18,400")
    assert (case.reading, case.unread, case.recommendation.option) == ("reconciled", [], "gorse lane fencing")


def test_a_file_refused_on_its_own_opens_one_empty_case(owner, tmp_path):
    result = evaluate(owner, tmp_path, {"notes.txt": NOTES})
    assert result.cases == []
    digest = result.refused[0].digest
    with pytest.raises(NotFound):
        read_refused_by_hand(owner, result.intake, "other.txt")
    (case,) = read_refused_by_hand(owner, result.intake, digest, seconds=PATIENCE).wait().cases
    assert read_refused_by_hand(owner, result.intake, "notes.txt", seconds=PATIENCE).wait().cases[0].id == case.id
    assert (case.options, case.reading) == ([], "unconfirmed")
    assert len(case.recommendation.questions) == 1

    say(owner, case, "name", text="Gorse Lane Fencing")
    (case,) = say(owner, case, "figure", party=0, text="18,400")
    assert (case.reading, totals(case)) == ("reconciled", {"Gorse Lane Fencing": "18400.00"})


def test_a_list_of_exclusions_that_is_cut_off_clears_nobody(owner, tmp_path):
    firms = ("Dogwood Civil Co", "Elm Street Works", "Fir Grading LLC", "Alder Paving Inc")
    listed = "Name,Exclusion Type,Active Date,Termination Date\n"
    listed += "".join(f"{firm},Ineligible,2020-01-01,2099-01-01\n" for firm in firms)
    (case,) = evaluate(owner, tmp_path, {**QUOTES, "excluded.csv": listed}).cases
    assert case.recommendation.option == "Birch Roads LLC"

    result = evaluate(owner, tmp_path, {**QUOTES, "excluded.csv": listed[: listed.index("Fir") + 22]})
    assert "cut off" in result.refused[0].reason
    assert result.cases[0].recommendation.state == "withheld"


def test_a_doubtful_table_beside_quotes_may_be_one_of_them_so_their_case_waits(owner, tmp_path):
    table, quotes = evaluate(owner, tmp_path, {**QUOTES, "bids.csv": ACROSS}).cases
    assert (table.reading, quotes.reading, [it.name for it in quotes.unread]) == (
        "unconfirmed",
        "unconfirmed",
        ["bids.csv"],
    )
    assert pick(owner, quotes, "set it aside").recommendation.option == "Alder Paving Inc"


def test_a_case_that_waits_for_a_file_hints_at_no_winner(owner, tmp_path):
    files = {
        "a.txt": letter("Ash Roofing Ltd", 30_000, "Warranty: 24 months"),
        "b.txt": letter("Box Roofing Ltd", 30_100),
        "c.pdf": "%PDF-1.4",
    }
    (case,) = hand_in(owner, *write(tmp_path, files)).cases
    assert not any(it.break_even for it in case.recommendation.questions)
    assert any(it.break_even for it in pick(owner, case, "set it aside").recommendation.questions)


def test_the_terminal_review_lists_a_file_that_does_not_open(cli, tmp_path):
    cli("evaluate", *write(tmp_path, {"a.txt": letter("Ash Roofing Ltd", 30_000), "c.pdf": "%PDF-1.4"}))
    shown = cli("review", "last").out
    assert "c.pdf may be another bid" in shown and "set it aside" in shown


def test_a_bare_sum_in_a_sentence_can_be_selected(owner, tmp_path):
    files = {
        "a.txt": letter("Ash Roofing Ltd", 30_000),
        "joe.txt": "I can do the lot for 43,150 all in, from May 2026.\n",
    }
    (case,) = hand_in(owner, *write(tmp_path, files)).cases
    ((_, pieces),) = stretch_of(open_for_review(owner, case.id, "joe.txt")).rows
    assert [it.text for it in pieces if it.is_figure] == ["43,150"]
