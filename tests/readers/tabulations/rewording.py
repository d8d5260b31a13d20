"""Sound tabulations in which every label, heading and status may be in words that Sift does not know."""

import csv
import io
from dataclasses import dataclass, field
from decimal import Decimal
from statistics import mean

FIRMS = ["Alder Paving Inc", "Birch Roadworks LLC", "Cedar Civil Co", "Dunlin Brothers Ltd"]
OTHER_FIRMS = ["Elm Roofing Co", "Fir Grading Inc"]
WORK = ["Gravel", "Kerbs", "Gullies", "Topsoil", "Bollards", "Culverts"]

# Each idea in the trade's own words, and then in words that no lexicon of Sift's holds.
WORDS = {
    "title": ["Bid Tabulation", "Envelope ledger", "Morning harvest"],
    "bidder": ["Bidder", "Entrant", "Hopeful", "Outfit"],
    "description": ["Description", "Task", "Thing"],
    "quantity": ["Quantity", "How many", "Magnitude"],
    "price": ["Unit Price", "Going", "Singly"],
    "amount": ["Amount", "Outlay", "Comes out"],
    "total": ["Total", "Upshot", "Tally", "Reckoning"],
    "estimate": ["Engineer's Estimate", "Yardstick", "Homemade reckoning", "House View", "Shadow"],
    "average": ["Average", "Midpoint", "Middle ground"],
    "extras": ["Alternate 1", "Wishes", "Niceties", "Deferred"],
    "with extras": ["Total with Alternate 1", "Everything", "Shebang"],
    "status": ["Status", "Verdict", "Fate"],
    "fine": ["Responsive", "Sound", "Stands"],
    "out": ["Non-responsive", "Scratched", "Thrown away", "Binned", "Tardy"],
    "contract": ["Contract", "Folio", "Dossier"],
    "handicap": ["Local preference", "Handicap", "Neighbourly edge"],
    "after handicap": ["Evaluated Total", "Scoreboard", "Decider"],
}


@dataclass
class Case:
    """What is true of one contract, and which twists its table has."""

    rng: object
    firms: list[str]
    twists: set[str]
    words: dict[str, str]
    quantities: list[int] = field(init=False)
    prices: dict[str, list[int]] = field(init=False)

    def __post_init__(self):
        self.quantities = [self.rng.randint(20, 900) for _ in WORK]
        cheap = [self.rng.randint(20, 90) for _ in WORK]
        firms = self.rng.sample(self.firms, len(self.firms))
        self.prices = {
            name: [it + 3 * rank + self.rng.randint(0, 2) for it in cheap] for rank, name in enumerate(firms)
        }
        self.lowest = firms[0]
        self.others = [self.words[it] for it in ("estimate", "average") if it in self.twists]
        means = [round(mean(map(Decimal, it)), 2) for it in zip(*self.prices.values(), strict=True)]
        self.prices |= {
            name: means if name == self.words["average"] else [it - 2 for it in cheap] for name in self.others
        }
        self.extras = {name: self.rng.randint(20, 60) * (9 if name == self.lowest else 1) for name in self.prices}
        self.parties = [*self.others[:1], *self.firms, *self.others[1:]][:: self.rng.choice([1, -1])]

    def total(self, name):
        return sum(quantity * price for quantity, price in zip(self.quantities, self.prices[name], strict=True))

    def is_out(self, name):
        return name == self.lowest and bool({"status", "footnote"} & self.twists)

    def printed(self, name):
        return name + "*" * (self.is_out(name) and "footnote" in self.twists)

    def closing(self, name):
        """The labels and figures of a party from its total on."""
        words, total = self.words, self.total(name)
        found = [(words["total"], total)]
        if "extras" in self.twists:
            found += [
                (words["extras"], 100 * self.extras[name]),
                (words["with extras"], total + 100 * self.extras[name]),
            ]
        elif "handicap" in self.twists:
            cut = total // 5 * (name in self.firms and name != self.lowest)
            found += [(words["handicap"], -cut), (words["after handicap"], total - cut)]
        if "status" in self.twists:
            found.append((words["status"], words["out" if self.is_out(name) else "fine"] * (name in self.firms)))
        return found

    def notes(self):
        return [[f"* {self.words['out']}"]] * ("footnote" in self.twists)


def across(case):
    words, parties = case.words, case.parties
    rows = [
        ["", "", *(cell for it in parties for cell in (case.printed(it), ""))],
        [words["description"], words["quantity"], *[words["price"], words["amount"]] * len(parties)],
    ]
    for at, (work, quantity) in enumerate(zip(WORK, case.quantities, strict=True)):
        prices = (case.prices[it][at] for it in parties)
        rows.append([work, quantity, *(cell for price in prices for cell in (price, price * quantity))])
    for pairs in zip(*map(case.closing, parties), strict=True):
        label = pairs[0][0]
        if label == words["extras"]:
            rows += [[label], ["Benches", 100, *(cell for _, value in pairs for cell in (value // 100, value))]]
        else:
            rows.append([label, "", *(cell for _, value in pairs for cell in ("", value))])
    return rows + case.notes()


def totals_across(case):
    closings = zip(*map(case.closing, case.parties), strict=True)
    rows = [[pairs[0][0], *(value for _, value in pairs)] for pairs in closings]
    return [["", *map(case.printed, case.parties)], *rows, *case.notes()]


def totals_down(case):
    head = [case.words["bidder"], *(label for label, _ in case.closing(case.lowest))]
    return [
        head,
        *([case.printed(it), *(value for _, value in case.closing(it))] for it in case.parties),
        *case.notes(),
    ]


def items_down(case):
    status = ["status"] * ("status" in case.twists)
    rows = [[case.words[it] for it in ("bidder", "description", "quantity", "price", "amount", "total", *status)]]
    for name in case.parties:
        said = [case.closing(name)[-1][1] for _ in status]
        for work, quantity, price in zip(WORK, case.quantities, case.prices[name], strict=True):
            rows.append([case.printed(name), work, quantity, price, price * quantity, case.total(name), *said])
    return rows + case.notes()


def cards(case):
    rows = []
    for name in case.parties:
        if name in case.others:
            rows += [[], [f"{name}: ${case.total(name):,.2f}"]]
            continue
        rows.append([f"{case.words['bidder']}: {case.printed(name)}"])
        rows += [[f"{label}: {it if isinstance(it, str) else f'${it:,.2f}'}"] for label, it in case.closing(name) if it]
    return rows + case.notes()


SHAPES = [across, totals_across, totals_down, items_down, cards]
TWISTS = ["estimate", "average", "extras", "handicap", "status", "footnote", "contracts"]


def reworded(shape, rng, familiar=0.4):
    """The text, and the true cases. Each idea keeps the trade's own word with a chance of `familiar`."""
    words = {idea: own if rng.random() < familiar else rng.choice(others) for idea, (own, *others) in WORDS.items()}
    twists = set(rng.sample(TWISTS, rng.randint(0, 2)))
    cases = [Case(rng, FIRMS[: rng.randint(2, 4)], twists, words)]
    rows = shape(cases[0])
    if "contracts" in twists:
        cases.append(Case(rng, OTHER_FIRMS, twists, words))
        first, second = rows, shape(cases[1])
        if shape in (totals_down, items_down):
            rows = [[words["contract"], *first[0]]]
            rows += [
                [key, *row] if row[1:] else row for key, own in (("7714", first), ("7720", second)) for row in own[1:]
            ]
        else:
            rows = [[f"{words['contract']} 7714"], *first, [], [f"{words['contract']} 7720"], *second]
    rows.insert(0, [words["title"]])
    if shape is cards:
        return "\n".join("".join(row) for row in rows), cases
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue(), cases
