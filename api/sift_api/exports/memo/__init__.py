"""The memo that a person signs. Its first page is the whole decision, and the rest is what that rests on."""

from sift_api.exports.dossier import Dossier
from sift_api.exports.memo import appendix, decision, firmness, matrix, prices, ranking, reservations, split
from sift_api.exports.memo.yardstick import past_prices
from sift_api.exports.paper import NewPage, Paper, Points, Signature, Together, letter_date, section, uses_letter
from sift_core.checks.prices import has_offers
from sift_core.views.prices.yardstick import Yardstick


def write_memo(dossier: Dossier, seed: int | None, yardstick: Yardstick | None = None) -> Paper:
    """With no seed, nothing is sampled."""
    dossier = dossier.for_option(dossier.winner)
    view, words = dossier.view, dossier.view.words
    tests, told = firmness.Firmness(dossier, seed), reservations.Reservations(dossier)
    first_page = [
        *decision.alarm(view),
        *section("Recommendation", decision.recommendation(dossier)),
        *section("Open questions", [decision.questions(view)]),
        *section("Why", decision.reasons(dossier)),
        *(section("Orders", split.orders(dossier)) if dossier.split else ranking.first_places(dossier)),
        *section("Requirements", [decision.requirements(view)]),
        *section("What could change it", tests.foremost()),
        *section("Caveats" if view.recommendation.state == "approved" else "Before you sign", told.foremost()),
        Signature(["Prepared by", "Approved by"], abreast=True),
    ]
    scores = list(section("Scores", [*ranking.scores(dossier), *tests.weights()]))
    grounds = [
        *section("Lines", split.lines(dossier.split) if dossier.split else ()),
        *section("Levelling sheet" if dossier.case.basis.plug else "The bids side by side", matrix.tables(dossier)),
        *section(f"All {len(view.options)} {words.options}", () if dossier.has_prices else ranking.in_full(dossier)),
        *section("Preferences", prices.preferences(dossier)),
        *section("Alternates within the funds", prices.funding(dossier)),
        *section("Who is out, and why" if dossier.has_prices else "Ruled out", [told.those_out()]),
        *section("Rulings", [Points(told.rulings)]),
        *section("Other findings", [told.findings()]),
        *section("What was not checked", [told.not_checked()]),
        *section("Rules", reservations.rules(view)),
        *([Together(scores)] if scores else []),
        *section("The panel's scores", ranking.panel(view)),
        *section("What else could change it", tests.others()),
        *section("Against past prices", past_prices(yardstick)),
        *section("Where each figure comes from", matrix.sources(dossier)),
    ]
    parts = (grounds, list(appendix.blocks(dossier)) if dossier.appendix else [])
    blocks = [*first_page, *(block for part in parts if part for block in (NewPage(), *part))]
    title = "Award memo" if has_offers(dossier.case.attributes) else "Decision memo"
    footer = f"{title}, as of {letter_date(view.as_of, view.currency)}"
    return Paper(title, view.title, blocks, footer, letter_size=uses_letter(view.currency), cover=len(first_page))
