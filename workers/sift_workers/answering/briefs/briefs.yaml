# Each brief is a few plain questions, which are answered together in place of the one that was asked.
# The first must have an answer. The rest are left out where the case has none.
#   about:    what the answer says that the question was taken to be about
#   named:    for a question that names bidders, asked of each as {bid}
#   all:      for one that names none. Without it, `named` is asked of whoever the question points to, or of the winner.
#   lead:     asked before `all`, of whoever the question points to, or of the winner, unless it is about them all
#   means:    a word whose meaning ends the answer
#   together: asked once, of two or three as {bid}
# {item} is a piece of work that the question names. `python -m benchmarks.briefs` fits the classifier to these names.
price:
  about: prices
  named: ["price of {bid}"]
  lead: "price of {bid}"
  all: [spread of the prices, average price, quoted total of each bid, plugs of each bid]
cheapest:
  about: the lowest price
  named: [who is the cheapest, "price of {bid}"]
  all: [who is the cheapest]
levelling:
  about: levelling
  named: ["levelling steps of {bid}"]
  all: [levelling steps]
budget:
  about: the budget
  named: ["{bid} against the budget"]
  lead: "{bid} against the budget"
  all: [which bids are under budget]
budget_lines:
  about: the budget, item by item
  named: ["compare {bid} line by line with the budget"]
full_cost:
  about: what a bid would cost in the end
  named: ["price of {bid}", "hidden costs of {bid}"]
savings:
  about: the recommended price beside the others
  named: ["price of {bid}", savings of the award]
  all: [savings of the award]
deposit:
  about: deposits
  named: ["payment terms of {bid}", "deposit of {bid} in dollars"]
  lead: "deposit of {bid} in dollars"
  all: [deposit of each bid in dollars]
warranty:
  about: warranties
  named: ["warranty of {bid}"]
  lead: "warranty of {bid}"
  all: [warranty of each bid]
schedule:
  about: the schedule
  named: ["schedule of {bid}", "finish date of {bid}"]
  lead: "schedule and finish date of {bid}"
  all: [finish date of each bid, schedule of each bid]
validity:
  about: how long offers stay open
  named: ["when does the offer of {bid} expire"]
  lead: "when does the offer of {bid} expire"
  all: [when does each offer expire]
licence:
  about: licences
  named: ["is {bid} licensed", "when does the licence of {bid} expire"]
  lead: "is {bid} licensed"
  all: [which bids are licensed]
insurance:
  about: insurance
  named: ["is {bid} insured", "when does the insurance of {bid} expire", "finish date of {bid}"]
  lead: "when does the insurance of {bid} expire"
  all: [which bids are insured]
eligibility:
  about: who is eligible
  named: ["is {bid} eligible", "is {bid} licensed", "is {bid} insured"]
  all: [which bids are eligible]
gaps:
  about: what is left out
  named: ["exclusions of {bid}"]
  lead: "exclusions of {bid}"
  all: [exclusions of each bid, which bids cover the full scope]
item:
  about: one piece of work
  named: ["does {bid} include {item}", "budget for {item}"]
  lead: "does {bid} include {item}"
  all: ["who includes {item}", "cost of {item} for each bid", "budget for {item}"]
allowances:
  about: allowances
  named: ["allowances of {bid}"]
  means: allowance
  all: [who has allowances]
lines:
  about: a bid's lines
  named: ["breakdown of {bid}"]
arithmetic:
  about: the arithmetic
  named: ["does {bid} add up"]
  all: [arithmetic of each bid]
recommendation:
  about: the recommendation
  named: [who is recommended, "why {bid}"]
  all: [who is recommended, why is it recommended]
standing:
  about: where a bid stands
  named: ["why {bid}"]
compare:
  about: how they compare
  together: ["compare {bid}"]
ranking:
  about: the ranking
  named: ["rank of {bid}"]
  all: [rank the bids, score of each bid]
runner_up:
  about: the runner-up
  all: [who is second, compare the top two]
method:
  about: how bids are scored
  all: [weights, how scores work]
scores:
  about: a bid's score on each criterion
  named: ["score of {bid}", "points by criterion of {bid}"]
firmness:
  about: how firm the recommendation is
  all:
    - confidence
    - who wins on price alone
    - who is best on deposit
    - who is best on warranty
    - who is best on lead time
risks:
  about: risks
  named: ["flags of {bid}"]
  lead: "flags of {bid}"
  all: [which bids are flagged]
next_steps:
  about: what is left to settle
  named: ["flags of {bid}", open questions]
  all: [who is recommended, open questions]
unstated:
  about: what is not stated
  named: ["unstated values of {bid}", "plugs of {bid}"]
  all: [unstated values, plugs of each bid]
summary:
  about: the case as a whole
  all: [project name, summary, list the bids]
contact:
  about: how to reach a bidder
  named: ["phone number of {bid}"]
documents:
  about: the files
  named: ["source files of {bid}"]
  all: [source files]
