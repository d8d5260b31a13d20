# The words of a question that are the same for every pack. Plurals and capitals do not matter.
# A word that is listed nowhere stops the case from answering, so list as `filler` only what cannot change an answer.
# A `light` word has a meaning that Sift does not follow. It needs a topic beside it, and rules out a bare yes or no.

# A phrase is also found with any of these among its words.
padding: the, a, an, any, all, you, we, their, its, our, is, are, been, already

spellings: {license: licence, labour: labor, leveled: levelled, leveling: levelling, u: you, r: are, w: with, pls: please, plz: please}

# Patterns, each with plainer words for the same. With none, it is said around a question and is no part of it.
rewordings:
  '^[\w ]{0,30}\b(?:wants? to know|would like to know|(?:is|was|am) wondering|keeps asking)\b': ''
  '\b(?:in )?(?:one|two|three|a couple(?: of)?|a few|a|a one)[ -](?:lines?|liner|sentences?|words?) (?:for (?:the|my|our) \w+ )?(?:on|about)\b': ''
  '\bin (?:(?:one|two|a) (?:lines?|sentences?|nutshell|word)|plain english|short)\b': ''
  '\b(?:or not|yes or no|y/n|or what|real quick|off ?hand|by the way|btw|asap|if any|by any chance)\b': ''
  '^is it true(?: that)?\b|,? (?:right|correct|true)(?=\?$)': ''
  '\bfor (?:the|my|our) (?:board|boss|meeting|minutes|treasurer|committee|memo|file)\b': ''
  '^(?:can|could|may) (?:i|we) (?:please )?(?:get|see|have)\b': show me
  '\b(?:can|could) we afford\b|\bwe can afford\b': is within budget
  '\bfits? (?:in |into |within )?(?=(?:the|our|my) (?:budget|estimate))': within
  '\b(?:that )?we (?:can|could) (?:\w+ly )?(?:award(?: it)?(?: to)?|hire|use|accept)(?=\W*$)': that is eligible
  '\b(?:can.?t|cannot|won.?t) (start|begin) (?:for|until)\b': can \1
  '\b(?:right away|immediately|straight away|next week)\b': roughly within 1 week
  '\b(?:we |i )?(?:only|just) (?:cared?|looked|look|went|go) (?:about|at|by|on) (?:the )?(\w+)': \1 alone
  '\bonly (?:the )?(\w+) (?:count|matter)(?:ed|s)\b': \1 alone
  '\b(\w+) (?:was|were|is) (?:the only (?:thing|factor|criterion)(?: that (?:mattered|counted))?|all that (?:mattered|counted))': \1 alone
  '\b(?:on|by) (price|cost) only\b': on \1 alone
  '\b(?:would|does|will) (?:the|our|your) (?:answer|result|outcome|winner|recommendation) (?:change|be different|be the same)\b': who wins
  '\b(?:wins?|won) on\b(?! \w+ alone)': is best on
  '\b(?:when|how) (?:do|would|will|must) (?:we|i) (?:have to )?pay (.{0,40}?) ?the (?:rest|remainder|balance)\b': when is the balance for \1
  '\bthe (?:rest(?: of the (?:money|payment))?|remainder|remaining balance) (?=due|paid|billed|payable)': the balance
  '(\bbalance\b.*) after the (?:deposit|down payment)\b': \1
  '(\bhow long\b.*)\blast\b': \1 take
  '\b(insurance|coverage|policy|licen[cs]e|quote|offer) ends?\b': \1 expires
  '^what(?:.s| is) (?:the|this) (?:project|job)(?=\W*$)': project name
  '\b(?:lowest|cheapest|best|shortest|soonest|earliest) (?:first|at the top)\b': in order
  '\b(?:highest|longest|most expensive) (?:first|at the top)\b': from highest to lowest
  '\bwho(?:.s| is| would be)? (?:pays|paying|responsible) for\b|\bwho takes care of\b': who includes
  '\b(?:by )?when (?:must|do|should) we (?:have to |need to )?(?:sign|decide|accept|award)(?: with| to| on| by)?\b': when does the offer expire for
  '(\b(?:cheaper|more|less|lower|higher|over|under)\b.*)\bin percent(?:age terms)?\b': \1
  '\bwhat am i missing\b|\bwhat gives\b': why not
  '\bget (?:it|this|the job|the work) (done|finished)\b': \1
  '\b(over|exceeds?|above|under|below) (.{3,30}?) by ((?:more than|over|at least) \S*\d[\w%,]*)': \3 \1 \2
  '\b(?:leaving out|leaving aside|ignoring|excluding|apart from|not counting) (?:the )?(?:disqualified|ineligible)(?: \w+)?': among eligible bids
  '\b(?:once|after|when|with) (?:everything|it all|they|all(?: the)? bids)(?:.s|.re| is| are| has been| have been)? level+ed\b': after levelling
  '^(?=.*\b(?:wins?|winner|ranking|first|result)\b)(.*?)\b(?:ignor\w+|drop\w*|without|forget) (?:about )?(?:the )?(price|cost|deposit|warranty|schedule)\W*$': \1 \2 weight 0%
  '\bpass(?:es)? (?:the |both )?licen[cs]e and insurance checks\b': is licensed and is insured
  '^(.*\b(?:any\w*|which|who)\b.*\b(?:suspiciously|abnormally|unusually) low)\W*$': \1, and who is the cheapest?
  '\b(?:once|after|when|with) (?:all )?(?:the )?(?:scope )?(?:gaps|holes) (?:are |have been )?(?:filled|plugged|priced)(?: in)?\b': after levelling
  '\b(?:identify|provide|find|flag) (?:any|all|the) (?=bids?\b|bidders?\b)': list the
  '\bin a few (?:lines|words|sentences)\b': ''
  '\bhow do we pay\b': payment terms
  '\b(?:gl|insurance|liability|certificate|coi) (?:policy )?(?:number|no\.|#)': policy number
  '\bthan most\b': than roughly the median
  '\bgoing rate\b': average rate
  '^(is .{3,60}?) (?<!too )(?<!ly )(?:low|high)(?: compared (?:to|with) (?:the )?(?:others|rest))?\W*$': \1 compared to the others?
  '\bleft (?:over )?(?:in|of|from) (?:the|our) (?:budget|estimate)\b': under budget
  '\b(?:percent(?:age)?|share|much|part) of the (?:score|scoring|evaluation)\b': weight
  '\bget in touch with\b': contact
  '(?<!who)(?<!what)(?:[''’]s|\btheir|\bits) best (?:price|offer|number)\b': best and final
  '(\b(?:call|ring|phone)\b.*\b(?:a|their|the|his|her)) number\b': \1 phone number
  ',? or (?:do|does|is|are|will|would) (?:we|i|that|it|they|those|this)\b[\w ]{0,30}(?=\W*$)|,? or (?:extra|on top)(?=\W*$)': roughly
  '\b(?:could|can|might|will) (?:the |our )?(?:(.{0,40}?) ?(?:price|cost|total|bid|\bit)|(\$[\d,]+)) (?:go up|increase|rise)(?: later)?(?=\W*$)': what are the hidden costs of \1\2
  '\bwhat.?s the damage\b': what is the price
  '\b(left|leaves?|leaving) (?:something|anything|stuff|things|work|items) (out|off)\b': \1 \2 anything
  '\bwhat.?s going on(?: there| with)?\b': what is wrong with
  '\b(?:biggest|largest) (?:cost|expense)\b|\bwhere (?:is|does) most of the money go(?:ing)?': largest item
  '\bdone in\b': take
  '\b(our|my) own (?=estimate|budget|number|figure)': \1
  '\b(?:after(?:wards?)?|(?:when|after|once) they(?:.re| are) (?:done|finished))(?=\W*$)': afterward
  '\b(?:be|spend) (?:in (?:the|our) building|on site|here|on the job) (?:for )?(?:the )?(fewest|least|most|shortest|longest)\b(?: (?:working )?days| time)?': have the \1 duration
  '(\bhow (?:long|many (?:working )?days) (?:will|would|is|are) (?!it\b).{0,40}?) ?(?:be )?(?:in (?:the|our) building|on site|on the job)(?: for)?(?=\W*$)': \1 take

# Remarks that require something of a bid, each with the words that would follow "who has".
requirements:
  '(?:we|i) (?:can.?t|cannot|won.?t|don.?t want to) wait (?:more than|longer than|over) (.+?)(?: to start)?': at most \1 start
  '(?:we|i) (?:can.?t|cannot|won.?t|don.?t want to) (?:pay|go|spend|afford|do|put|accept) (?:more than|over|above) (.+)': at most \1
  '(?:we|i) (?:can only|only want to) (?:pay|spend|afford|put) (?:up to )?(.+)': at most \1
  '(?:we|i|the board)(?:.d| would)? (?:only |really )?(?:like|wants?|needs?|requires?|insists? on|must have) (?:it |them |someone )?(?:to |who can )?(.+)': \1
  '(?:it |they )?(?:must|has to|have to|needs? to) (?:be |have )?(.+)': \1

# A remark with one of these sets terms for the question, and so is never set aside.
conditions: '(?i)\b(?:only|must|(?:has|have|needs?|got) to be|assum\w+|suppos\w+|say|if|unless|ignor\w+|forget|without|except|pretend)\b'

kinds:
  filler: a, an, the, of, for, to, on, in, at, it, its, their, they, them, his, her, he, this, these, those, there, here, we,
    us, our, i, me, my, you, your, please, hey, hi, ok, okay, so, just, again, actually, really, exactly, currently, overall,
    thanks, quick question, remind me, tell me, can you tell me, could you tell me, do you know, i want to know, i need to know,
    let me know, give me, show, show me, can you, could you, list, name, be, been, being, get, got, gave, give, giving, given,
    want, wanting, wanted, ask, asking, asked, need, needed, offer, offering, offered, propose, proposing, come in, came in,
    coming in, from, by, as, about, work, job, project, properly, fully, right now, now, once, out of, among, in total,
    altogether, like, with respect to, in terms of, listed, get the job, do the job, do the work, across, end up, ended up,
    turn out, out of the gate, at all, anyway, then, well, estimated, quick, on file, for this job, result, looking for, period,
    such, ruled, deemed, considered, marked, gimme, lemme see, sorry, thx, thank you, um, hmm, yo, alright, anyhow, basically,
    honestly, approximately, even, theirs, this kind of work, this type of work, this sort of work, kind of work, this work,
    have to, has to, owe, due, else, guess, think, do you think, we got, supposed to, gonna, wanna, showing, shown, quoted us,
    in there, in here, in the end, at the end of the day, all told, whole thing, getting, gets, hand over, fork over, shell out,
    cough up, told, tell, remember, recall, wondering, curious, pull up, grab, lay out, walk me through, break it down, help me,
    way, stuff, up, still, yet, too, either, kinda, pretty, very, quite, right, exact, actual, specifically, anywhere,
    somewhere, today, as of today, at this point, if we award today, if we sign today, after award, from award, from signing,
    sheet, package, letter, language, wording, info, information, on the table, on the list, of the bunch, of the lot,
    in the pile, comes in, coming, landed, land, wind up, wound up, shake out, listing, showed, lol, man, dumb question,
    sanity check, fyi, wise, would like, curious about, any idea, need to know, want to know, in general, in all,
    out of curiosity, for the record, also just, already, some, whatsoever, precisely, definitely, technically, officially,
    presently, at the moment, so far, in fact, maybe, perhaps, are we comparing, during levelling, in levelling, on earth,
    the heck, the hell, in the world, in the evaluation, simply, truly, anymore, before and after levelling, of award,
    of the award, of signing, after signing
  light: require, requiring, say, said, state, stated, come, came, go, going, put, make, made, look, looking, look like, ready,
    able, see, found, doing, provide, use, used, using, set, plan, planning, expect, expected, promise, promised, commit to,
    specify, specified, mention, mentioned, call for, demand, take on, running, run, putting, putting in, install, installing,
    figuring, figured, buried, hidden, hiding, tucked, sitting, bring, goes, making, saying, says, supplying, providing,
    provided, furnishing, write, throwing in, seem, seems, appear, talking, talk about, double check, confirm, verify, check,
    find, pull, read, willing, stating, calling for, spec, specced, specd, planning on, come out, came out, apply, applied,
    written, wrote, know, decide on, respond with, indicate, note, describe, call out, request, insist on, seek, quoted for,
    construction, contract, document, legally, heavily, alone, purely, strictly, on its own, involve, intend, attach, perform,
    counting, accounted, account for, sound, feel, stay, remain, wait, waiting, percentage wise, figure on, believe, understand,
    considering, consider, bother, manage, roughly, taking, must, replace, verified, worked out, calculate, arrived at, put in,
    the board, the committee
  who: who, which, whose, whom, which one, who all, whos
  what: what, wat, where, what about, how about, how is, how are, how does, how do, how did, whats, how, what is up with
  when: when, how soon, what date, by when, until when, till when, how quickly, how early
  how_much: how much, how big, how large, how high, how far, by how much, how much money, how close, how expensive
  how_long: how long, how fast, how much time
  how_many: how many, number of, count, total number of, what quantity of, quantity of
  why: why, how come, reason, explain, justify, explain why, reason why, what makes, what made, rationale, on what grounds,
    on what basis, for what reason, grounds
  aux: is, are, was, were, do, does, did, has, have, had, having, can, could, will, would, am
  advice: should, ought
  noun: bid, bidder, quote, quotation, proposal, contractor, sub, subcontractor, vendor, supplier, company, firm, option, guy,
    outfit, tender, tenderer, bidding, people, candidate, choice, plumber, electrician, roofer, painter, builder, installer,
    folks, team, shop
  item: item, line, line item, thing, piece, bit
  sort: kind of, type of, sort of, material, made of, brand of, brand, make of
  in_money: in dollars, dollar, in money, in cash, in euros, in pounds, dollar wise, in dollar terms, dollar amount of
  only: only
  submit: submit, submitted, sent, send, sent in, receive, received, turn in, turned in, arrive, arrived, respond, responded,
    reply, replied
  others: other, rest, everyone else, the field, everything else, everybody else, the others
  nearest: closest, nearest, closest to
  instead: instead of, rather than
  concession: if, since, even though, although, though, despite, given that
  not: not, no, never, non, cannot, fail, failed, failing, lack, lacking, dont, doesnt, didnt, isnt, arent, wasnt, hasnt, havent,
    wont, cant, flunk, flunked
  wrong: problem, issue, wrong, wrong with, concern, trouble, bad, invalid, mismatch, not match, unusual, odd, off, fishy,
    sketchy, weird, funny, amiss, messed up, matter with, screwy, problem with, issue with, discrepancy, irregularity,
    deficiency, defect
  include: include, included, including, cover, covered, covering, with, carrying, in scope, pick up, handle, part of, allow for
  carry: carry, carried, priced
  exclude: exclude, excluded, excluding, leave out, left out, leaving out, leave off, left off, omit, omitted, miss, missed,
    missing, skip, skipped, forgot, forget, without, by others, to others, to someone else, for someone else, leave, left, leaving
    off, skipping, omitting, dropped, exclude from
  except: except, except for, apart from, other than, besides, aside from, ignoring, not counting, throw out, toss out, take out,
    set aside, setting aside, leaving aside, ignore, forget about, not including
  and: and, plus, as well as, but, also, both
  or: or, nor
  than: than
  that: that
  all: all, every, each, everyone, everybody, all of, across the board
  any: any, anyone, anybody, someone, somebody, any of, anything, something
  least: lowest, least, smallest, minimum, min, fewest, low
  most: highest, most, largest, biggest, maximum, max, high, greatest
  best: best, top, strongest, best value, best deal
  worst: worst, last, weakest, last place, dead last, bottom, near the bottom, so far down, far down
  less: less, lower, smaller, fewer, under, below, beneath
  more: more, higher, larger, bigger, greater, over, above, exceed, exceeding, beyond
  better: better, beat, ahead of, outrank
  worse: worse, behind
  at_most: at most, no more than, not more than, up to, within, inside
  at_least: at least, no less than, not less than
  or_less: or less, or under, or lower, or below, or fewer, or sooner
  or_more: or more, or over, or higher, or above, or longer
  between: between
  average: average, mean, avg, on average, typical, usual, normal, norm, reasonable, competitive, fair, a lot, excessive,
    standard
  median: median
  spread: spread, range, swing
  difference: difference, far apart, how far apart, apart, gap between, margin, differ, delta, separate, diff, save, saving,
    variance
  compare: compare, compared, comparison, versus, vs, against, stack up, compared to, compared with, compare with, relative to,
    v, next to, side by side, head to head, stack up against, stack up to, same, same as, above or below, over or under,
    higher or lower, more or less, under or over, below or above, equal to
  order: sort, sorted, order, in order, ordered, ranked by, rank by
  winner: winner, win, winning, won, recommend, recommended, recommendation, recommending, award, awarded, award to, pick,
    picked, choose, choosing, picking, chosen, chose, select, selected, go with, going with, hire, preferred, front runner,
    would get it, frontrunner, suggest, suggested, deserve, gets the job, get the contract, top pick, sign, sign with, go for, give it to,
    should get it, gets it, hiring, going for, lean toward, leaning, leaning toward, are we taking, prefer
  loser: lose, lost, losing, passed over, lose out, drop, fall, fell, slip, slipped
  withdraws: backs out, back out, backed out, drops out, drop out, dropped out, pulls out, pull out, pulled out, walks, walks away, bails,
    falls through, fell through, withdraws, withdrew, flakes, says no, turns us down, can not do it, will not sign, does not work out
  ending: expire, expiry, expiration, expiring, expiry date, expiration date, run out, running out, lapse, lapsing,
    up for renewal, renew, renewal, go stale, goes stale, going stale, go bad, goes bad, how many days left,
    how many days are left, how much time left, how much time is left, how long is left, days left, deadline to accept,
    deadline for accepting, deadline to decide, need to decide by, have to decide by, need to accept by, have to accept by
  until: until, till, til, through, thru, good through, good thru, good till, good until, valid until, valid through
  soon: soon, about to, shortly, close to
  throughout: whole job, entire job, whole project, during the job, during the work, during the project, mid job, mid project,
    during construction, through completion, through the job, before the job is done, before the work is done,
    before they finish, before the job ends, before completion, for the duration, past their finish date, past the finish date,
    before their finish date, to the end of the job, last the job, while they are working, before they are done,
    before they would finish, last through the job, last the whole job, last through the project, last the whole project,
    through the end of the job, until the end of the job, until the job is done
  fine: good, fine, clean, good to go, all good, all right, in good standing, in good shape, squared away, solid, up to snuff,
    current, in place, up to date, in force, sorted out
  remaining: does that leave, does this leave, that leave, is left, are left, fits that, fit that, meets that, meet that,
    can do that, offers that, does that
  premium: worth paying more, worth paying extra, worth paying the extra, worth spending more, worth the extra, worth it,
    worth the extra money, worth the extra cost, worth the money, worth the premium, worth the higher price, get for the extra,
    get for the extra money, get for paying more, gain by paying more
  or_better: or better
  unsupported: best and final, the only, total of all, sum of all, combined, how much of the budget, what if, policy number, policy no,
    low enough, high enough, how much work, ours or theirs, come down, came down, too good, out of line, on top of, been told,
    check out to, as of date, who checked, who verified, who confirmed, who holds the deposit, cover us, order of work,
    best work, best job, best team, best way, we should pay

# These are tried as light words where a question makes no sense with them: "a valid plumbing licence".
two_senses: valid, still valid, still good, down, with, scope, scope of work, terms, whole job, entire job, whole project, only,
  take, hold, line, line item, item, policy, coverage, compare, available, details, basis, status, story, deal, summary,
  overview, rundown, spreadsheet, workbook, pdf, form, worksheet

# These speak of a criterion's weight, as in "if price counted for 70%".
weighing: counted, counts, count, rerank, reweight, reweighted, rescore

# These take their sense from a remark before them: "I have to fax Alder. What is their number?" asks for no price.
by_context: number, figure, amount, how long, take

# These may stand in a question about a piece of work or a paper, as all that is known of it is then told.
incidental: extra, additional, separate, separately, responsible, responsibility, ourselves, themselves, own, happen, match,
  end, afterward, afterwards, supply, furnish, repair, care, deal, paid, arrange, obtain, remove, removal, left, fix, need,
  hook, part, done, take, away, get, rid, old, system

# Words of degree that say what they measure: each with its kind, and the topics that it can be about.
degrees:
  money:
    least: cheapest, least expensive, least costly, most affordable, best price, best priced
    most: most expensive, priciest, dearest, costliest, most costly
    less: cheaper, less expensive
    more: more expensive, pricier, dearer, costlier
  time:
    least: soonest, earliest, oldest, fastest, quickest, shortest
    most: latest, newest, most recent, slowest, longest
    less: sooner, earlier, faster, quicker, shorter, before
    more: later, slower, longer, after, past

# Words that deny one of `topics`.
denials:
  eligible: ineligible, disqualified, disqualify, disqualification, dq, rejected, ruled out, thrown out, knocked out, out,
    noncompliant, eliminated, unqualified, out of the running, kicked out, tossed, tossed out, fail the checks,
    failed the checks, dqed, dqs, bounced, non responsive, nonresponsive, barred, not responsible, reject
  complete: incomplete

numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
months: january, february, march, april, may, june, july, august, september, october, november, december
calendar: monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, march, april, june, july, august,
  september, october, november, december, christmas, easter, english
fractions: {half: 50, a half: 50, a third: 33.33, one third: 33.33, a quarter: 25, one quarter: 25}
places: ["first, leader, leading, ahead, in the lead, on top, number one, number 1", "second, runner up, next, next in line, backup, back up, fallback, plan b, second choice", third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
units: {days: "day, working day, work day, business day", weeks: "week, wk, wks", months: "month, mo, mos", years: "year, yr, yrs", "%": "percent, percentage, pct"}

# What every case has, or every case with a scope list.
topics:
  price: price, cost, costing, total, amount, charge, charging, pricing, number, figure, total price, total cost, final price,
    final number, bottom line, come to, pay, money, cheap, expensive, so low, so high, so cheap, so expensive, lump sum,
    dollar amount, bid amount, quoting, come in at, came in at, coming in at, come out to, work out to, price tag, tab, run us,
    cost us, worth, cash
  rank: rank, ranked, ranking, place, placed, position, standing, stand
  score: score, scored, scoring, points, rated
  eligible: eligible, eligibility, qualified, qualify, qualifying, compliant, in the running, meet the requirements, valid bid,
    responsible bidder, acceptable, viable, meet all requirements, pass all checks, pass the checks, still in, left standing,
    made the cut, make the cut, pass muster, passes all checks, passes the checks, passed all checks, passed the checks,
    pass all the checks, clears the checks, passed, allowed to do this work, allowed to do the work, allowed to do the job,
    legally do the job, legally do the work
  flags: flag, flagged, red flag, warning, risk, catch, watch out for, worry about, worried about, concerned about, downside,
    caveat, worry, worried, gotcha, surprise, look out for, be careful of, be aware of, should know, heads up, knock on,
    knock against, drawback, should i ask, should we ask, should i ask about, push back on, red flag on, deal breaker,
    dealbreaker, showstopper, weakness, weak point, weak spot, cons, negatives, reason not to, safe, risky, need to ask,
    should i raise, clarify, be wary of, keep an eye on, watch for, weakest point
  open: open question, outstanding, open item, unresolved, pending, left to do, still open question, blocking, holding up,
    open issue, question, ready to sign, ready to award, ready to be signed, still outstanding, unanswered question,
    before signing, before I sign, before we sign, before awarding, before we award, before I award, next step, still open,
    loose end, chase, follow up, follow up on, still need, nail down, clear up, before we can award, before we can sign,
    still to do, left to settle, cleared up, clarified, resolve, resolved, sort out, straighten out, straightened out,
    before we consider, before we can consider, before we could consider, before we hire, before we could award,
    before we could sign
  extras: hidden cost, hidden charge, hidden fee, extra cost, extra charge, additional cost, cost overrun, overrun
  approval: approved, approval, signed off, status
  weights: weight, weighting, weighted, criteria, criterion, scoring criteria, evaluation criteria, scoring weights, basis,
    basis of award, factors, how are the bids scored, how are bids scored, how were the bids scored, how is it scored,
    how are the bids evaluated, how is the score calculated, how are scores calculated, how does scoring work,
    how are the bids ranked, how is the ranking decided, weigh, weighing, count for, count in the scoring, count in the score,
    worth in the scoring, scoring, scoring breakdown, counts more, counts most, matters more, matters most, most important,
    more important, scoring on, grading on, methodology, evaluation methodology, evaluation method, scoring method, formula
  confidence: confidence, confident, how confident, how sure, confidence level, is it close, was it close, close call,
    what would change the recommendation, what could change the recommendation, what could change the result,
    how firm is the recommendation
  terms: terms, summary, summarize, summarise, overview, details, rundown, deal, story, recap, snapshot, skinny, scoop, lowdown,
    big picture, tldr, tl dr, sum up, gist, where do we stand, where do things stand, where are we at, pros and cons,
    strengths and weaknesses, profile, key terms, main points, highlights, everything on, everything about,
    what do we know about, what do you know about, good about, strength, strong point
  title: what is the project called, what project is this, which project is this, project name, name of the project,
    what is this project, what are the bids for, what is this case, what project, which project
  scope: scope, scope of work, scope item, scope list
  complete: complete, full scope, whole scope, entire scope, complete scope, everything, all the scope, all scope,
    all scope item, all of the scope, every scope item, all the work, all item, scope complete, everything in the scope,
    whole scope covered, nothing missing, nothing left out, full job, same work, same scope
  gaps: gap, scope gap, omission, hole, missing scope, missing item, missing scope item, scope exclusion, light, light on,
    short on
  exclusions: exclusion, excluded item, qualification, clarification
  plugs: plug, plugged, adjustment, added, add, add back, added back, levelling adjustment, plug number, plugged in, go up,
    went up, increase, jump, add in, added in, add back in, added back in, put back, put back in, adding, adding back,
    adding in, priced in, factored in, filled in, figured in, thrown in, put in for, factor in, fill in, were adjusted,
    was adjusted, got adjusted, were levelled, had to be levelled, how were the bids levelled, how did you level the bids,
    short by, had to be adjusted, needed adjusting, needed adjustment, needed levelling, got levelled, did you adjust,
    did we adjust
  allowances: allowance, provisional sum
  unit_price: unit price, unit cost, unit rate, rate, per, apiece, a piece, a pop, ea, per each, per unit, price each, each one
  breakdown: breakdown, break down, broken down, broken out, breakout, itemized, itemised, schedule of values, sov, line by line
  alternates: alternate, alt, add alternate, deduct alternate, alternate price, priced option
  scoring: how scores work, how does the score work
  points: points by criterion, score by criterion, score breakdown, score on each criterion
  savings: savings of the award
  unstated: unstated value, missing value, unknown value
  files: source file, source document, original document, original file
  levelling: levelling step
  tax: tax, taxes, sales tax, vat, gst
  bond: bond, performance bond, payment bond, bonding, bonded
  freight: freight, shipping, delivery

# What Sift's own words mean.
meanings:
  levelled, levelling, levelled price, levelled total: >-
    A levelled price is a bid's total, plus a figure for each thing that it leaves out, so that all bids are for the same work.
  plug, plugged, plug number: >-
    A plug is a figure that is added to a bid for work that it leaves out, so that it can be compared. The bidder has not offered it.
  allowance: An allowance is a sum that a bid sets aside for something not yet chosen or priced. The real cost may be more or less.
  exclusion, by others: It is work that a bid says is not in its price, so someone else must be paid to do it.
  lead time: Lead time is how long after the award a bidder can start.

# Alone, none of these names a piece of work, though an item's wording may hold it.
vague: final, supply, install, installation, new, existing, general, other, service, system, material, labor, labour, fee,
  water, type, away, off, out, up, down

# What a question may ask for that a document gives with no label.
shapes:
  - {words: "phone, phone number, telephone, telephone number, call, ring, contact number, contact, contact info,
      contact details, contact information, reach, phone no, number call, get hold, cell", pattern: '\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}|\+\d[\d ]{8,}'}
  - {words: "email, e mail, email address, e mail address", pattern: '[\w.+-]+@[\w-]+\.\w+'}
  - words: address, located, based, location, office, street address, mailing address, business address, office address
    pattern: '\b\d+ (?:[A-Z]\w+ ){1,3}(?:Street|St|Avenue|Ave|Road|Rd|Lane|Ln|Drive|Dr|Way|Boulevard|Blvd|Place|Parkway|Highway)\b'
