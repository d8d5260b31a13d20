# Each brief is a few plain questions, which are answered together in place of the one that was asked.
# The first must have an answer. The rest are left out where the case has none.
#   about:    what the answer says that the question was taken to be about
#   covers:   what an exact reading is about, if it agrees with this brief (`Query.matters`)
#   named:    for a question that names bidders, asked of each as {bid}
#   all:      for one that names none. Without it, `named` is asked of whoever the question points to, or of the winner.
#   lead:     asked before `all`, of whoever the question points to, or of the winner, unless it is about them all
#   means:    a word whose meaning ends the answer
#   chooses:  it names one bidder, so it is no answer to a question that narrows the choice
#   together: asked once, of two or three as {bid}
# {item} is a piece of work that the question names. `python -m benchmarks.briefs` fits the classifier to these names.
price:
  about: prices
  covers: [price, total with alternates, rank]
  named: ["price of {bid}"]
  lead: "price of {bid}"
  all: [spread of the prices, average price, quoted total of each bid]
cheapest:
  about: the lowest price
  covers: [price, item, deposit]
  chooses: true
  named: [who is the cheapest, "price of {bid}"]
  all: [who is the cheapest]
levelling:
  about: levelling
  covers: [plug, levelling, price, rank, item]
  named: ["levelling steps of {bid}"]
  all: [levelling steps]
budget:
  about: the budget
  covers: [budget]
  named: ["{bid} against the budget"]
  lead: "{bid} against the budget"
  all: [which bids are under budget]
budget_lines:
  about: the budget, item by item
  covers: [budget by item, item, budget]
  named: ["compare {bid} line by line with the budget"]
full_cost:
  about: what a bid would cost in the end
  covers: [likely extras, allowance, price]
  named: ["price of {bid}", "hidden costs of {bid}"]
savings:
  about: the recommended price beside the others
  covers: [price, rank]
  named: ["price of {bid}", savings of the award]
  all: [savings of the award]
deposit:
  about: deposits
  covers: [deposit]
  named: ["deposit of {bid} in dollars", "payment terms of {bid}", average deposit]
  lead: "deposit of {bid} in dollars"
  all: [deposit of each bid in dollars]
warranty:
  about: warranties
  covers: [warranty]
  named: ["warranty of {bid}"]
  lead: "warranty of {bid}"
  all: [warranty of each bid]
schedule:
  about: the schedule
  covers: [schedule, lead time, duration, finish date]
  named: ["schedule of {bid}", "finish date of {bid}"]
  lead: "schedule and finish date of {bid}"
  all: [finish date of each bid, schedule of each bid]
validity:
  about: how long offers stay open
  covers: [offer expiry, period of validity, still open for acceptance]
  named: ["when does the offer of {bid} expire"]
  lead: "when does the offer of {bid} expire"
  all: [when does each offer expire]
licence:
  about: licences
  covers: [licence active, licence number, licence expiry, licence class covers the work, credentials valid]
  named: ["is {bid} licensed", "when does the licence of {bid} expire"]
  lead: "is {bid} licensed"
  all: [which bids are licensed]
insurance:
  about: insurance
  covers: [insurance in force, insurance expiry, insurance record, insured is the licence holder, credentials valid]
  named: ["is {bid} insured", "when does the insurance of {bid} expire", "finish date of {bid}"]
  lead: "when does the insurance of {bid} expire"
  all: [which bids are insured]
eligibility:
  about: who is eligible
  covers: [eligibility, credentials valid, rank]
  named: ["is {bid} eligible", "is {bid} licensed", "is {bid} insured"]
  all: [which bids are eligible]
gaps:
  about: what is left out
  covers: [number of exclusions, number of gaps, number of scope items, scope, item]
  named: ["exclusions of {bid}", "plugs of {bid}"]
  lead: "exclusions of {bid}"
  all: [exclusions of each bid, which bids cover the full scope, plugs of each bid]
item:
  about: one piece of work
  covers: [item, scope, budget]
  named: ["does {bid} include {item}", "budget for {item}"]
  lead: "does {bid} include {item}"
  all: ["who includes {item}", "cost of {item} for each bid", "budget for {item}"]
allowances:
  about: allowances
  covers: [allowance, item]
  named: ["allowances of {bid}"]
  means: allowance
  all: [who has allowances]
lines:
  about: a bid's lines
  covers: [line items, largest line, item]
  named: ["breakdown of {bid}"]
alternates:
  about: alternates
  covers: [alternates]
  named: ["alternates of {bid}"]
  all: [who offers alternates]
arithmetic:
  about: the arithmetic
  covers: [arithmetic error]
  named: ["does {bid} add up"]
  all: [arithmetic of each bid]
recommendation:
  about: the recommendation
  covers: [rank, approval]
  chooses: true
  named: [who is recommended, "why {bid}"]
  all: [who is recommended, why is it recommended]
standing:
  about: where a bid stands
  covers: [rank, score, terms, flags, eligibility, deposit, warranty]
  named: ["why {bid}"]
compare:
  about: how they compare
  covers: [rank, score, price, deposit, warranty, schedule, lead time, duration]
  together: ["compare {bid}"]
ranking:
  about: the ranking
  covers: [rank, score, price]
  named: ["rank of {bid}"]
  all: [rank the bids, score of each bid]
runner_up:
  about: the runner-up
  covers: [rank, price, alternates]
  chooses: true
  all: [who is second, compare the top two]
method:
  about: how bids are scored
  covers: [weights, scoring, deposit, warranty]
  all: [weights, how scores work]
scores:
  about: a bid's score on each criterion
  covers: [points by criterion, score, deposit, warranty]
  named: ["score of {bid}", "points by criterion of {bid}"]
firmness:
  about: how firm the recommendation is
  covers: [confidence, score, levelled total, deposit, warranty, lead time, duration]
  all:
    - confidence
    - who is second
    - who wins on price alone
    - who is best on deposit
    - who is best on warranty
    - who is best on lead time
risks:
  about: risks
  covers: [flags]
  named: ["flags of {bid}"]
  lead: "flags of {bid}"
  all: [which bids are flagged]
next_steps:
  about: what is left to settle
  covers: [open questions, approval, flags]
  named: ["flags of {bid}", open questions]
  all: [who is recommended, open questions]
unstated:
  about: what is not stated
  covers: [missing values]
  named: ["unstated values of {bid}", "plugs of {bid}"]
  all: [unstated values, plugs of each bid]
summary:
  about: the case as a whole
  covers: [terms, title, bids]
  all: [project name, summary, list the bids]
contact:
  about: how to reach a bidder
  named: ["phone number of {bid}"]
  in_documents: true
documents:
  about: the files
  covers: [files]
  named: ["source files of {bid}"]
  all: [source files]
