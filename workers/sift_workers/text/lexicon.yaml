# Each concept, and the phrases that suggest it. Letter case does not count, a space also stands for a hyphen or for
# nothing, an apostrophe may be left out, and * is any ending.

# In any offer

total: [total, totals, tot, subtotal, subtotals, sub total, summe, gesamtsumme, totaal, totale, carried forward,
  brought forward]
part_total: [sub total, sub totals, carried forward, brought forward, page total, sheet total, this page, this sheet,
  zwischensumme, sous total]
no_charge: [incl, included, inc, no charge, n/c, nc, incidental, free, in base, in above, no change, no cost]
unpriced: [no bid, nobid, no quote, no price, no response, no offer, no submittal, no submission, no proposal, n/a, na,
  n/b, nb, n/q, not provided, not bid, not priced, not quoted, not given, not used, not applicable, not submitted,
  not offered, none, nil, excl, excluded, by others, tbd, blank, omitted, deleted, did not bid, did not submit,
  did not respond, declined, declined to bid, x]
lump_sum: [lump, lump sum, ls, l s, lsum, l sum, lpsm, ctsm, all, job, lot, sum, allowance]
deduction: [deduct*, credit]
addition: [add, adds, additive]
sales_tax: [sales tax, tax, taxes, vat, gst, hst, pst, wsst, receipts tax, nmgrt, grt, mwst, tva, iva]
markup: [contingenc*, overhead, discount, less discount]
allowance: [allowance]

# In a grant agreement

grant_agreement: [grant agreement, funding agreement, grant letter, award letter, offer letter, letter of award,
  notice of award, grant offer, conditions of grant, grant conditions, pleased to award, pleased to offer,
  delighted to award, delighted to offer]
about_a_grant: [grant, grants, grantee, grantor, funder, funding, award, awarded, foundation, donor, sponsor]
report: [report]
obligation: [shall, must, is required to, are required to, agrees to, agree to, undertakes to, you will, you are to,
  we expect, we require, we ask, expected to, is expected that]
binding: [shall, must, should, will, may not, required, require, requires, agrees to, agree to, undertake*, commit*,
  expect*, you are to, is to, are to, we ask, please send, please submit, please provide, please report, due,
  condition*]
funder_acts: [funder will, funder shall, funder awards, funder may, foundation will, foundation shall, trust will,
  trust shall, grantor will, grantor shall, we will pay, will be paid, shall be paid, pleased to award, pleased to offer,
  delighted to award, delighted to offer, shall be governed]
recital: [is made on, is dated, entered into, awards, awarded, grant period, grant of, registered]
paid_on: [once, when, if, provided, subject to, after, upon, unless, until, for, to enable, so that]
grantee: [the grantee, grantee, the recipient, recipient, the organisation, the organization, the charity, you]
aim: [target*, outcome*, output*, goal*, milestone*, deliverable*, kpi*, indicator*]
due_by: [by, before, later than, due, deadline]
numbered_part: [clause, clauses, section, sections, schedule, annex, appendix, exhibit, paragraph, article, form, phase,
  page, number, ref, reference]
amount_in_a_word: [half, halve*, double, doubled, doubling, triple*, treble*, twice, a third, thirds, a quarter of,
  quarters, a fifth, fifths, dozen, dozens, majority, most of, all participants, every participant, hundreds,
  thousands, a hundred, a thousand, weekly, monthly, quarterly, fortnightly]
changes_a_target: [not, never, neither, nor, no, cannot, without, per, each, every, a week, a month, a year, annual*,
  a day, a term, a quarter, a session, a head, daily, average, if, unless, except, either, about, around, approx*, roughly, nearly, almost, increas*, decreas*,
  reduc*, cut, lower, improv*, grow*, rise, fall, drop, additional, further, extra, aged, age, ages, old]
ends_a_unit: [a, an, the, and, or, by, in, into, on, at, of, to, for, from, with, within, who, that, which, as, during,
  across, through, throughout, before, after, over, under, between, will, shall, must, should, are, is, be, have, this]

# Who is a firm

trade: [construction, constructors, constructions, const, constr, contracting, contractor, contractors, contracts,
  paving, pavers, pavement, builders, building, excavating, excavation, excavators, bros, brothers, sons, son,
  enterprises, enterprise, industries, industrial, roadworks, roads, civil, civils, electric, electrical, associates,
  group, partners, holdings, consortium, asphalt, concrete, blacktop, grading, earthworks, earthmoving, sitework,
  siteworks, works, utilities, underground, pipeline, pipelines, plumbing, heating, mechanical, hvac, roofing, roofs,
  masonry, painting, coatings, drywall, interiors, flooring, glass, fence, fencing, landscaping, landscape, landscapes,
  nursery, demolition, wrecking, drilling, dredging, marine, bridge, steel, iron, welding, fabrication, signs, signal,
  striping, markings, surfacing, sealcoat, trucking, hauling, transport, logistics, supply, supplies, equipment,
  machinery, motors, ford, chevrolet, dodge, toyota, truck, trucks, tractor, services, service, solutions, systems,
  technologies, technology, products, materials, aggregates, gravel, quarries, chemical, chemicals, environmental,
  restoration, development, developers, infrastructure, international, trading, traders, distributors, manufacturing,
  mfg, sales, engineering, engineers, consulting, consultants, maintenance, janitorial, cleaning, energy, power, oil,
  printing, waterproofing, trenching, bau, strassenbau, straßenbau, société, construcciones, constructora, infra]
service: [turf, mowing, groundskeeping, grounds, lawncare, snow removal, plowing, disposal, sanitation, waste, recycling,
  refuse, towing, well, wells, pump, tank, fuel, fuels, petroleum, propane, salt, sand, lime, ready mix, redi mix, tire,
  tires, implement, farms, foods, dairy, uniforms, books, bus, coach, sewer, septic, boring, blasting, crane, lighting,
  playgrounds, recreation, forestry, logging, remediation, testing, wholesalers, agencies, ventures,
  investments, merchants, stores, hire]
joins_names: [dba, d/b/a, d b a, t/a, aka, and, of, a joint, a division, a div, a subsidiary, a jv, jv, joint venture,
  an]
estimate: [estimate, estimates, estimated cost, estimated costs, estimated value, eng est, engr est, engrs est,
  engs est, engineer's est, engineers est, opinion of probable, opinion of cost, probable cost,
  probable construction cost, opcc, eopc, eopcc, igce, budget, budgeted, engineer's opinion, architect's opinion,
  dept est, state est, govt est, estimated construction cost, estimated contract value, estimated contract amount,
  estimated project cost, estimated amount put to tender, estimated bid value,
  reasonable contract]
estimate_alone: [est, eng, engr, ee, ige, ice, opc, engineer, engineers, engineer's, estimated, architect, owner, state,
  city, government, agency, department, county]
public_body: [county, parish, township, department, district, authority, city of, town of, village of, borough of,
  commission, council, dot]
designer: [engineers, engineering, architect, architects, architecture, consultants, consulting, surveyors]
builder: [construct*, contract*, build*, paving, excavat*, general, pipeline]
author: [prepared by, tabulated by, compiled by, certified by, checked by, engineer, architect, consultant,
  engineer of record, project engineer, design engineer, consulting engineer, solicitor]
certificate: [certify, certified, p e, aia]
statistic: [average, avg, mean, median, low, lowest, high, highest, min, minimum, max, maximum, range, spread, std dev,
  standard deviation, weighted]
earlier_prices: [previous, prior, last year, historical, current contract, current price, current prices,
  current pricing, contract prices, incumbent price]
cost_part: [material, materials, labor, labour, equipment, equip, sub, subs, subcontract, overhead, profit, markup, tax,
  vat, gst, freight, install, installation, supply, hours, net, gross, discount, list, original, revised, current,
  this period, to date, actual, year, debit, credit, balance, monthly, annual, option, good, better, best]
about_figures: [cost, costs, plan, price, prices, pricing, figure, figures, value, amount, sum, total, target,
  benchmark, forecast, internal, in house, reference, baseline, allowance, funds, funding, staff, our, typical,
  expected, projected, projection, pre tender, pre bid, ceiling, limit, comparison, check, bid, bids, rate, rates,
  available, approved, programmed]
bidder: [bidder, bidders, contractor, contractors, tenderer, tenderers, offeror, offerors, proposer, proposers,
  respondent, respondents, bieter, soumissionnaire, licitante, oferente, oferentes]
firm_label: [vendor, vendors, supplier, suppliers, company, firm, business, organization, organisation, name,
  submitted by]
first_place: [low bidder, lowest bidder, apparent low, apparent low bid, apparent low bidder, low bid, lowest bid]
winner: [awd, award, awarded, awarded bidder, winner, successful bidder]
award_mark: [awd, award, awarded, awardee, winner, winning, successful, recommended, selected]
places: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
  fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth]
street: [st, street, rd, road, ave, avenue, dr, drive, way, ln, lane, blvd, boulevard, hwy, highway, pkwy, parkway, ct,
  court, route, place, pl, circle, trail, pike]
contact: [phone, ph, tel, telephone, fax, attn, contact, suite, ste, po box, p o box, box, email, e mail, address]
region: [Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Georgia, Hawaii,
  Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota,
  Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, New York, North Carolina,
  South Carolina, North Dakota, South Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island, Tennessee, Texas,
  Utah, Vermont, Virginia, West Virginia, Washington, Wisconsin, Wyoming, Alberta, British Columbia, Manitoba,
  New Brunswick, Nova Scotia, Ontario, Quebec, Saskatchewan]

# In tabulations: what the document is

tabulation: [tabulation, tabulations, bid tab, bid tabs, abstract of bids, abstract of offers, abstract of quot*,
  bid results, bid result, bid abstract, bid summary, tender results, letting results, record of bids, apparent bid*,
  as read results, low bid sheet]
bids_compared: [bids received, bids were, tenders received, tenders were, quotes received, quotes were,
  quotations received, quotations were, proposals received, proposals were, bids opened, following bids, apparent low,
  summary of bids, summary of tenders, summary of quot*, comparison of bids, comparison of tenders, comparison of quot*,
  results of bids, vendor ranking, bid opening, tender opening, bid comparison, quote comparison, price comparison,
  bid analysis, tender analysis, bid leveling, bid levelling, tender summary, bid evaluation, award notice,
  notice of award, contract award, letting, bidders, tenderers, offerors, opening results, received bids,
  considered bids, bids submitted, tenders submitted, following tenders, bids are as follows]
bidding: [bid, bids, bidder*, tender*, quote*, quotation*, proposal*, proposer*, offer*, contractor*, letting,
  solicitation, ifb, itb, rfq, rfp, respondent*, angebot*, bieter, soumission*, licita*, oferta*]
list_header: [name, names, address, location, city, town, and, in, plus, exclusive, excluding, excl, before, inclusive,
  including, incl, extra, submitted, received, quote, quoted, tendered, as read]
ties_a_bid: [bid, quoted, tendered, submitted, with, a, an, the, of, at, for, in, amount, sum, total, price, low,
  lowest, base, quote, tender, was, came in]
header_word: [total bid, bid price, bid bond, base bid, amount, address]
joins_entries: [and]
within_names: [of, and, the, de, la, du, van, von, dba, d/b/a, o/a, t/a]
dangling_word: [the, of, to, for, at, by, from, with, is, was, be]
whole_trade: [general, work, contract, prime, site]
awarding: [award*, recommend*, accept*, low bid*, lowest]
further_bids: [other, others, also, remaining, additional, further, late, alternat*, option*, revised, corrected]
contract_reference: [contract, proposal, solicitation, call order, call, bid, tender, ifb, itb, rfq, rfp, project, job]
package: [package, bid package, trade package, work package, lot, contract, project, bp, trade, docket, call,
  letting item, category, proposal, bid category, job]
opened: [letting date, bid date, opening date, open date, let date, bid opening, opened, date of letting, letting of,
  opening of]

# In tabulations: what a figure is

base_bid: [base bid, basic bid, base schedule, base price, base proposal, base contract, base scope, base items,
  base amount, base tender, base project, base quote, base work, base offer, base year, base period, base total,
  total base, type base, as base, basis of award]
alternate: [alternate, alternates, alternative, alternatives, alt, alts, option, options, optional, additive, additives,
  deductive, deductives, add on, add ons, add alt, add alts]
no_alternate: [alt set, alt member, alt code, no alt, no alts, without alt*, excluding alt*, excl alt*, less alt*,
  w/o alt*, not including alt*, without opt*, excluding opt*, w/o opt*, without add*, excluding add*]
combined: [plus, with, including, incl, and, w/]
whole_bid: [grand total, grand totals, total bid, bid total, total amount bid, total amount of bid, total of bid,
  contract total, total contract, total tender, tender total, total proposal, proposal total, total of all,
  total price bid, bid amount, amount bid, amount of bid, bid price, tender sum, tender price, tender amount,
  tendered sum, contract sum, lump sum bid, net bid, net price, net total, net cost]
total_filler: [total, totals, tot, grand, bid, bids, amount, price, cost, sum, contract, tender, proposal, project, of,
  the, for, all, item, items, estimated, work, construction, net, extended, lump, corrected]
section: [section, schedule, division, part, group, category, phase, lot, package, site, area, bid item, item, street,
  location, unit, year]
separate_work: [schedule, lot, package, contract, project, bid, proposal, site]
as_read: [as read, read, read out, as submitted, submitted, as bid, as written, as opened, at opening, at bid opening,
  bid form, on proposal, shown on]
corrected: [correct*, calculated, recalculated, recomputed, computed, verified, checked, audited, error*, math*,
  arithmetic*, discrepanc*, miscalculat*, rounding, rounded, extension*, tabulated, irregularit*]
some_error: [error*, irregularit*]
in_a_sum: [total, totals, sum, addition, item, items, line, price, prices, amount, quantity, minor, waived]
preference: [preference, preferences, evaluation credit, evaluation adjustment, evaluation factor, evaluation discount,
  evaluation penalty, incentive, local credit, local discount, dbe credit, mbe credit, wbe credit, sbe credit,
  small business credit, road user cost*, pref claimed, pref, time cost, time value, time bid, b time]
evaluated: [evaluated, evaluation, adjusted, adj, for comparison, for ranking, award basis, award value, award amount,
  awarded, amount awarded, contract price, negotiated, quality value, amount of award, cont award basis]
comparison: [difference, diff, variance, deviation, delta, savings, saving, spread, percent, percentage, pct, average,
  avg, mean, median, over under, over, under, above, below, excess, shortfall, vs, versus, share of, from low,
  left on table, overrun, underrun]
no_price: [bid bond, bond amount, bond id, bid security, security, surety, bid guarant*, bid deposit, addend*,
  calendar days, working days, completion days, days, weeks, months, rank, ranking, license, licence, registration,
  phone, telephone, fax, zip, postal, dbe, mbe, wbe, sbe, dvbe, goal, responsive, signed, completion, delivery time,
  delivery date, lead time, contract time, duration, warranty, start date, date, score, scores, points, rating,
  minimum order, limit, insured, number of, no of, bids received, length, miles, id, vendor no, bidder no,
  liquidated damages, funds, funding, appropriat*, zipcode, postcode, postal code, marks]
points: [score, scores, scoring, points, pts, marks]
every_part: [grand, all schedules, all sections, all parts, all items, all divisions, all groups, all lots, all sites,
  all work, all bid items, overall, combined, entire]
difference: [difference, diff, variance, deviation, over under, percent of, from low, above low, over low,
  over estimate, under estimate]
section_heading: [section, schedule, bid schedule, division, part, group, category, phase, lot, package, base bid]
no_bid: [no bid, no quote, no response, did not bid, did not quote, did not respond, declined]
numbering: [no, number, nr]
heads_owners_costs: [fiscal impact*, fiscal note, fiscal implications, financial impact*, financial implications,
  financial considerations, budget impact*, budget implications, project budget, funding, funding source*,
  source of funds, sources of funds]
owners_cost: [contingenc*, budget*, funds, funding, appropriat*, engineering fee*, design fee*, inspection,
  administration, grant, reserve, account, project cost, project costs]
subcontractor: [subcontractor*, sub contractor*, subs, sublet, insurer, manufacturer, surety]
at_award: [award value, award amount, amount of award, awarded, contract price, negotiated]
contingency: [contingenc*]
unit_word: [unit, units, each, qty, quantity]
out_question: [excluded, exclude, late, late bid, no bid, debarred]
all_clear: [no error*, no math* error*, no arithmetic* error*, no irregularit*, no discrepanc*, no exceptions,
  no issues, without error*, free of error*]
checking: [we, i, staff, have, has, been, were, there, are, found, find, noted, contain*, review*, in, them, our, or]
counts: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
bids_counted: [bids, tenders, quotes, quotations, proposals, offers, responses]
firms_counted: [companies, firms, contractors, vendors, bidders, suppliers]
bids_taken_in: [received, opened, submitted]

# In tabulations: what is said of a bidder

out: [non responsive, not responsive, unresponsive, non responsible, not responsible, non compliant, not compliant,
  non conforming, irregular, rejected, disqualified, withdrawn, withdrew, ineligible, invalid, informal bid, dq,
  rejection, disqualification, debarred, excluded from, not considered, not eligible, not qualified, did not qualify]
hypothetical: [reserves, right to, may be, will be, shall be, if, would, subject to, any, none, no bids, no bid was,
  not rejected]
standing_question: [responsive, responsible, compliant, conforming, qualified, accepted, acceptable, valid, eligible,
  regular]
remark: [status, remark, remarks, comment, comments, note, notes, outcome, result, determination, disposition, decision,
  reason, responsiveness, evaluation, finding]
good_standing: [responsive, responsible, compliant, conforming, qualified, accepted, acceptable, valid, eligible,
  regular, ok, okay, complete, received, submitted, opened, pending, under review, reviewed, verified, checked,
  evaluated, considered, awarded, award, awd, recommended, selected, winner, winning, successful, unsuccessful,
  not awarded, not selected, not low, not lowest, apparent, low, lowest, high, higher, highest, best, next, runner up,
  ranked, rank, place, other, others, unofficial, official, local, none, n/a, na, yes, pass, passed, meets, met, specs,
  specifications, requirements, in order, on time, electronic, paper, signed, attached, enclosed, provided,
  acknowledged, included, bond, tie, tied, bid, bids, bidder, bidders, tender, tenderer, tenderers, contractor, vendor,
  offer, price, total, and, the, for, to, of, as, all, is, was, a, s, st, nd, rd, th, no comment, no comments,
  no exceptions, no errors, no issues, no irregularities, sealed, calculated, claimed, preference, pref, sb,
  small business, intent, intended, approved, final, posted, tentative, preliminary, sufficient]
trouble: [not, no, never, late, fail*, without, missing, omitted, lack*, exclu*, remov*, incomplete, unsigned, unable,
  void, however, except*, protest*, declin*, refus*, returned, unopened, cannot, unsatisfactor*, relief, relieved,
  released, rescind*, retract*, withdraw*, after the deadline, past the deadline, after the closing, after closing]
lapse: [late, fail*, missing, omitted, incomplete, unsigned, void, refused, returned, unopened]
requirement: [bond, security, surety, guarant*, deposit, addend*, signed, signature, acknowledg*, affidavit,
  non collusion, certificat*, insurance, prequalif*, form, forms]
particular: [address, city, town, state, country, county, location, based in, region, province, contact, email, e mail,
  phone, telephone, fax, attn, representative, title, license, licence, registration, number, no, id, code, date, time,
  days, delivery, terms, discount*, warranty, brand, make, model, manufacturer, local, resident, dbe, mbe, wbe, sbe,
  dvbe, minority, small business, veteran, subcontractor*, currency, rank, selected, awarded, award, low, type, method,
  ownership, size, deviation, firm for, specify, ein, duns, uei, issued by, pages, confirmation, format, submitted,
  respondee, bank, issuer, insurer]
rebate: [discount*, rebate*, reduction, nachlass, rabais, descuento]
for_paying_early: [prompt, payment, cash, terms, net, days]
terms_of_sale: [terms, discount*, warranty]
business_class: [dbe, mbe, wbe, sbe, lbe, dvbe, hub, mwbe, small business, minority, veteran]
business_size: [micro, small, medium, large]
about_the_award: [award*, recommend*, low, lowest, accept*, approv*, authoriz*, authoris*, successful, winning,
  submitted, responsive, contract with, agreement with, qualified, experience*, references, second, next, highest,
  bid of, in the amount, satisfactor*, successfully, reputable, worked with, capable, in good standing,
  similar project*, similar work]
# Nothing in the next three may be able to say that a bid is late, short of something, or let go.
plain_phrase: [below estimate, under estimate, above estimate, over estimate, within budget, under budget, over budget,
  below budget, below the, under the, above the engineer's, over the engineer's, under engineer's estimate, below engineer's estimate,
  engineer's estimate, above low, over low,
  too high, no discount*, no change, no charge, if paid, start after, after receipt of order, after award, joint venture,
  best value, read aloud, read out, as read, in business, in writing, notice to proceed, good faith, open shop,
  hand delivered, pre bid, lump sum, in good standing, labor day, per year, carried out, set out, on behalf of]
plain_terms: [awardee, recommend, recommendation, preferred, won, admitted, complying, substantially, approval, board,
  council, incumbent, current, nil, taken, offered, attended, documents, forms, addendum, addenda, original, copy, copies,
  via, by, email, e mail, mail, post, courier, portal, online, in, on, at, with, per, prices, unit, good, firm, validity,
  delivery, stock, aro, lead time, start, can, completion, day, days, calendar, working, week, weeks, month, months, year,
  years, warranty, net, terms, fob, destination, amount, remarks, diff, january, february, march, april, may, june, july,
  august, september, october, november, december, lcb, lcrb, aoc, notified, reserve, emailed, faxed, mailed, delivered, will, within, ntp,
  quote, through, thru, specified, technically, financially, most, advantageous, references, package, security, contract,
  executed, notice, sent, previous, new, tab]
plain_prose: [an, its, their, it, they, we, our, this, that, which, both, also, from, has, have, had, been, are, were,
  be, will, staff, firm, company, city, county, town, district, project, projects, work, works, contract, agreement,
  proposal, quote, quotation, base, sum, estimate, budget, percent, below, lower, than, about, approximately, second,
  third, fourth, one, two, three, four, five, several, numerous, most, recently, previously, similar, past, completed,
  performed, worked, based, located, established, founded, licensed, registered, insured, bonded, holds, license, licence,
  references, experience, experienced, satisfactory, positive, favorable, favourable, confirmed, indicated, found,
  determined, deemed, identified, declared, named, read, made, moved, seconded, authorized, authorised, directed, issued,
  sign, execute, begin, finish, required, goal, opening, present, representative, representatives, cc, file, program,
  since, filed, against, each, other, ranged, listed, subcontractors, certified, business, capacity, satisfied, represents,
  money, finished, review, held, reviewed, followed, came, there, contacted]
is_covered: [included]
covers: [includes, including, incl, price includes, bid includes, price incl]
an_absence: [none, nil, n/a, na, original bid, original price, original tender, copy of]
describes: [locality, nationality, origin, headquarters, hq, domicile, office, district, product, material, materials,
  equipment, vehicle, catalog, catalogue, fob, payment, mode, via, validity, copies, superintendent, signatory, signed by,
  principal, owner, estimator, sub, subs, union, labor, labour, start, schedule, programme, period, plant, quarry, residency,
  availability, enterprise, mfr, mfg, make, maker, engine, motor, chassis, body, transmission, fuel, colour, color, capacity,
  species, finish, packaging, mill, depot, yard, warehouse, terminal, factory]
of_the_work: [sheet, worksheet, tab, boq, lot, package, schedule, section, site, zone, area, phase, project, contract]
a_verdict: [action, ruling, standing, flag, check, review, assessment, screening, stage, state, mark, penalt*,
  overdue, short, shortfall, delay*, lateness]
adviser: [consult*, architects, surveyors, estimating, estimators, advisory, advisors, advisers, cost management]
a_fault: [concern, concerns, problem, problems, issues, protest, protests, bid protest, bid protests, objection*,
  complaint*, exceptions, error, errors, irregularit*, discrepanc*, deficienc*, violations, discussion]
no_trouble: [not to exceed, not exceeding, does not change, did not change, does not affect, did not affect, did not alter,
  does not alter, would not change, no later than, not later than, no reason not, no award, not a notice of award,
  not an award, not constitute, not previously worked, not worked for, not worked with, no late bids, no late tenders,
  excl* tax*, excl* vat, excl* gst, excl* hst,
  excl* of tax*, excl* of vat, excl* of gst, excl* of hst]
branch: [north*, south*, east, eastern, west, western, central, mid, midwest, mountain, pacific, atlantic, gulf, coast,
  division, div, branch, region]
serial: [sl no, s no, sr no, s n, serial, serial no]
lost: [not awarded, unsuccessful, not selected]
locates: [city, town, based in, locality, country]
a_rule: [shall, must, reserves, may be]
gives_no_price: [blank, no price, no amount, no total, no sum, not priced, unpriced, not completed, not stated,
  not indicated, not filled, unopened, not opened, regret*]
a_bar: [debarred, suspended, debarment list, debarred list, excluded parties list]
before_a_fault: [any, been, had, on, in, the, federal, state, formal, appear, listed, known, major, significant, currently,
  further, other, find, contain, mathematical, math, arithmetic, arithmetical]
in_its_favour: [award*, recommend*, accept*, approv*, authoriz*, authoris*, successful, winning, responsive, contract with,
  agreement with, qualified, experience*, references, satisfactor*, successfully, reputable, worked with, capable,
  in good standing, similar project*, similar work, the lowest, the low, apparent low, low bid*, in the amount]
gives_the_work: [award*, accept*, execute, enter into, approve]
undoes_an_award: [if, would, could, alternatively, cancel*, annul*, revok*, vacat*, previously, last year, originally,
  initially, was to]
buyers_figure: [estimate, estimated range, estimated cost, estimated value, budget, abc, project total,
  total project, fund balance, fiscal impact, financial impact]
beside_a_bidder: [sub, subs, subcontractor*, manufacturer, make, brand, model, product, surety, insurer, bank, scope,
  description, trade, package]
of_a_bidder: [validity, nationality, origin, headquarters, locality, fob, payment, mode, via, contributor level]
changes_a_bid: [deduction, rebate, lowered, reduced its, revised its, modified its, bid modification]
"yes": [yes, y, x, true, ✓, ✔]
"no": [no, n, false, ✗]

# In tabulations: what a checklist asks

asks_addenda: [addend*, amendment*, adden, addm, addn, add ack*, bulletin*]
asks_bond: [bond, bonds, security, surety, bid guarant*, proposal guarant*, tender guarant*, guaranty, bid deposit,
  tender deposit, earnest money, emd, bb, check amount, cashier's check, certified check]
may_ask_bond: [guarantee, deposit]
share_of_a_bid: [of the amount bid, of the bid, of bid, of the total bid, of the base bid, of the amount of the bid,
  of the tender, of the proposal]
after_the_award: [successful, award*, winning, signing, execution, warranty, completion]
other_bond: [performance, payment, maintenance, consent, letter, agreement, capacity, power of attorney, poa, id, number,
  company, name, issuer, agent, rating, rate, premium, cost, plan, clearance, social, cyber*, signed, sealed, original]
asks_signature: [signed, signature, signatures, executed, sig]
signed_filler: [bid, proposal, tender, offer, form, of, page, sheet, properly, duly, authorized, authorised, by, officer,
  and, dated, sealed, is, was, the, original, present, on, in, ink, y, n, yes, no]
asks_timing: [on time, timely, timeliness, in time, deadline, time received, received at, time stamp*, time in, time rec*,
  date received, date rec*, time of receipt, time submitted, submitted at, receipt time, submission time, date time,
  date and time, clocked, time logged, logged in at, stamped in]
may_ask_timing: [received, rec'd, recvd, time, submitted, bid received, bid submitted, receipt]
asks_paper: [form, forms, affidavit*, certificat*, cert, certs, statement, declaration, disclosure, list, listing,
  schedule, plan, questionnaire, references, letter, attachment, exhibit, appendix, acknowledg*, attend*, meeting,
  conference, site visit, walk through, walkthrough, job walk, pre bid, prequalif*, pre qualif*, insurance, insured,
  licen*, registration, registered, collusion, e verify, w 9, goal, good faith, gfe, commitment, participation,
  utilization, included, enclosed, attached, provided, submitted, complete*, notari*, signed, required, compliance,
  complies, meets, bond, surety, power of attorney, documents, documentation, paperwork, samples, act, clearance, proof,
  evidence, agreement]
paper_itself: [form, forms, affidavit*, certificat*, cert, statement, declaration, disclosure, questionnaire, letter,
  check, checked, clear*]
asks_fault: [exception*, deviation*, debar*, suspen*, exclusion*, excluded, conflict*, late, irregularit*, informalit*,
  conditional, conditions, conditioned, qualified bid, bid qualified, alteration*, altered, erasure*, substitution*,
  litigation, default*, bankrupt*, violation*, delinquen*, arrears, missing, omission*, incomplete, unsigned,
  deficien*, defect*, unbalanced]
denial: [no, not, non, free of, free from, free, without, clear of]
asks_result: [award*, low, lowest, apparent, selected, recommended, winner, rank, incumbent, previous, prior, corrected,
  error*, math*, electronic, online, paper, present at, alternate*, option*, tax, firm for, pricing firm, discount*,
  credit card*, p card, cooperative, piggyback, under, over, within, union, city, town, state, county, country, location,
  address, email, phone, fax, mailed, notified, returned]
heads_numbers: [no, nos, number, ack*, received, rec'd, noted, dated, issued, of, and]

# In tabulations: how a checklist is answered

ticked: [yes, y, x, xx, true, ok, okay, all, both, included, incl, enclosed, attached, provided, submitted, received, rec'd,
  recvd, acknowledged, ack, ack'd, acked, noted, signed, present, attended, complete, completed, on file, met, pass,
  passed, on time, timely, in time, in order, verified, confirmed, compliant, valid, current, active, good, done,
  certified, claimed, eligible, qualifies, approved, encl, encl'd, enc, att, att'd, attchd, rcvd, rcv'd, inc'd, sgd, yep]
crossed: [no, n, false, none, nil, not, missing, absent, omitted, unsigned, fail, failed, lacking, without, did not,
  didn't, incomplete]
not_asked: [n/a, na, not applicable, not required, none required, not req*, exempt, none issued]
instrument: [cc, bond, bid bond, bb, surety, surety bond, check, cheque, ck, chk, chq, cashier, cashier's, certified, cert,
  bank, draft, money order, letter of credit, loc, irrevocable, cash, guarantee, guaranty, security, e bond, electronic, official, treasurer's]
surety_firm: [insurance, ins, casualty, indemnity, mutual, surety, assurance, fidelity]
answer_filler: [percent, per cent, pct, of, the, a, and, bid, total, base, amount, price, gab, tab, greatest, only, no, nos, was, is, in, form, by,
  thru, through, to]

# In tabulations: classes of bidder. Each class has a list of its own, and its name is the key of its terms

classes: [local, resident, veteran, small-business, mwbe, dbe, mbe, wbe, hubzone]
class_local: [local, locally, lbe, slbe, in city, in county, in town, hometown, city based, county based]
class_resident: [resident, residents, residency, in state]
class_veteran: [veteran*, vet, vosb, sdvosb, sdvob, dvbe, vbe, dvb]
class_small-business: [small, sbe, sb]
class_mwbe: [mwbe, m/wbe, wmbe, mbe/wbe, minority and women, minority or women, minority/women]
class_dbe: [dbe, disadvantaged]
class_mbe: [mbe, minority]
class_wbe: [wbe, wosb, women, woman]
class_hubzone: [hubzone]
class_filler: [bidder*, vendor*, firm*, business*, contractor*, compan*, supplier*, enterprise*, owned, certified,
  certification, cert, status, preference*, pref, claim*, eligib*, qualif*, requested, applies, for, is, a, an, the, as,
  y, n, yes, no, service, disabled, based, city, county, state, prime, type, class, category, registered, verified]
proof_of_a_class: [certificate, certificates, affidavit, proof of, on file, holder, number]
joins_a_class: [and, are, only, both, has, have, was, denotes, indicates, note]
asks_class: [preference*, pref, certification*, business type, business class, classification, designation, ownership]

# In tabulations: notes on the terms of the award

gives_preference: [preference*, pref, bid incentive]
works_a_preference: [within, match*, discount*, reduc*, credit, evaluat*, advantage]
other_preference: [brand preference, order of preference, buy america*]
by_match: [match*, meet the low*]
by_margin: [within, no more than, not more than, not exceed the low*, margin]
by_discount: [discount*, off, reduc*, less, deduct*, subtract*, lower, lowered, credit, evaluated at]
at_most: [cap, capped, maximum, max, up to, not to exceed, not exceed, limit, limited, no more than, not more than, at most,
  whichever is less, lesser of]
also_at_most: [nte, n t e, not exceeding, whichever is lower, whichever is smaller, whichever is lesser, whichever is the less*,
  whichever is the lower, lower of]
joins_a_limit: [but, or, with, at, shall, million]
on_conditions: [unless, except*, provided that, only if, only when, only where, tier*, sliding, scale, points, pending,
  may apply, may be applied, may be given, may be granted, discretion, reciprocal, whichever is greater, added to,
  increased, subcontract*, proposed, if approved, tie, tied, additional, combined, cumulative, stack*]
not_applied: [no, not, none, n/a, waived, suspended]
names_funds: [funds available, available funds, funding available, available funding, funds, amount available,
  available budget, budget available, available for award, funding limit, appropriation, appropriated, control amount,
  not to exceed amount, to spend, spending limit, funds limit]
may_name_funds: [budget*, funding, set aside, allocated, allotted, earmarked]
routine_funds: [subject to, contingent, source, sufficient, adequate, account, federal, state, grant, funded, paid from,
  are available, is available, will be, budgeted, included in, bond funds]
unsure_funds: [contingenc*, less, plus, additional, further, another, per year, annual*, each year, between, about,
  approx*, may, pending, if, expected, anticipated, remaining, transfer*, shortfall, exceed*, over, insufficient, not]
in_order: [in order, in the order, in that order, in this order, following order, listed order, numerical*, numeric order,
  sequen*, consecutive*, priority, order listed, order shown, ascending, order of, number order, numbered order,
  lettered order, in turn]
in_turn: [then, followed by]
while_funds_last: [money, funds, funding, budget]
out_of_turn: [before, after, last of all, instead, either, skip*, otherwise]
base_alone: [base bid only, base bid alone, base only, base bids only, only the base bid]
any_order: [any order, any combination, any or all, no particular order, any sequence]
odd_order: [reverse, descending, not, out of, unless, except, determined, decided, announced, tbd, see, discretion]
taken: [accepted, taken, selected, awarded, award*, accept*, chosen, exercised, determined on, based on, basis of, approved, recommend*, elected]
not_yet: [may, might, could, if, reserves, right to, whether, any, option of, pending, subject to]
not_taken: [no, not, none, without, rejected, declined, exclud*, base bid only]
was_issued: [issued, be acknowledged, must acknowledge, required, sent, released, published, posted, number of, no of, total]
is_required: [required, requirement, must, shall, minimum, min, at least, not less than, no less than, calls for,
  requires]
every_contract: [all contracts, both contracts, each contract, every contract, all projects, both projects, each project,
  all of the above contracts, all lots, each lot]
every_bidder: [all bidders, all bids, each bidder, every bidder, every bid, all tenders, all tenderers, both bidders,
  all proposals, all firms, all contractors]
falls_short_of_all: [must, shall, should, will, required to, are to, is to, sent, issued to, but, other than, save]
falls_due: [due, deadline, closing, closed, close, received until, received by]
is_opened: [opened, opening, letting, read aloud, publicly read, bid date, let on, tender date]
bids_came_in: [bids received, bids were received, proposals received, tenders received, quotes received, bids taken,
  bids of, bids read]
other_occasion: [pre bid, prebid, addend*, question*, completion, substantial, protest*, payment, grand opening, printed,
  site visit, previous*, postponed, originally]
in_a_bare_date: [date, jan*, feb*, mar, march, apr*, may, jun*, jul*, aug*, sep*, oct*, nov*, dec, december, monday,
  tuesday, wednesday, thursday, friday, st, nd, rd, th]
labels_a_date: [date, dated, revised, updated, prepared, issued, advertised, awarded, start, expires, until, as of, run]
beside_a_time: [a m, p m, am, pm, at, on, time, date, local, noon, est, edt, cst, cdt, mst, mdt, pst, pdt, et, ct, mt, pt]
locality: [city, county, town, township, village, borough, parish, district, municipal, area]
of_a_locality: [business*, firm*, vendor*, bidder*, contractor*, compan*, supplier*, resident*, based, preference]
favours: [award*, wins, win, receive*, given, gets, favor*, favour*, deemed, considered, treated, prevail*, selected]
is_near: [close to, near, comparable, competitive, even if, even though, over the low*]
the_lowest: [low, lowest]
only_for_ranking: [for evaluation, for bid comparison, evaluation purposes, for comparison, comparison purposes, for ranking, evaluated at,
  evaluated as]
asks_lateness: [late, late bid, bid late, received late, submitted late]
not_a_must: [non mandatory, not mandatory, optional, voluntary, not required, for information]
no_preference: [commitment, utilization, goal, goals, participation, funds, grant, estimate, payment, prompt pay*, retainage, net 30]
is_for_a_sum: [check, checks, cheque, cheques, ck, chk, chq, cashier, cashier's, cash, draft, money order, letter of credit, loc]

# In tabulations: notes that give no term. `routine_note` and `figure_role` clear a note, so keep them narrow

routine_note: [a, an, the, this, that, these, those, it, its, their, they, them, we, i, our, of, in, on, at, to, for,
  from, by, with, and, or, as, is, are, was, were, be, been, has, have, had, will, shall, must, do, does, no, not, all,
  each, every, any, both, per, plus, total, totals, base, bid, bids, bidder, bidders, tender, tenders, proposal, proposals,
  price, prices, amount, sum, contract, job, work, project, low, lowest, apparent, responsive, responsible, award,
  awarded, gets, goes, made, determined, based, basis, taken, accepted, required, accompany, accompanied, submit,
  submitted, include, included, received, opened, read, listed, shown, above, below, information, note, notes, dollars,
  percent, pct, add, deduct, figured, computed, calculated]
figure_role: [goal, retainage, retention, liquidated damages, contingency, allowance, sales tax, tax rate, vat, gst, hst,
  performance, payment bond, maintenance bond, insurance, liability, plan fee, plan deposit, plan holder*, award amount, contract amount, contract price,
  evaluated bid price, subtotal, sub total, fy]
gives_the_award: [award*, recommend*, accept*, approv*, authoriz*, authoris*, let, successful, winn*, wins, gets]
with_them: [all, both, plus, with]
picks_a_winner: [award*, win, wins, winner, prevail*, gets, goes to, go to, priority, favor*, favour*, advantage, chosen,
  selected, ranked, scored, evaluated, low bid, lowest bid]

# In quotes: what the document is

offer: [bid, bids, proposal, quote, quotation, estimate, tender, offer, pro forma, proforma invoice, bid form,
  statement of work, angebot, kostenvoranschlag, offerte, devis, soumission, cotización, cotizacion, presupuesto,
  orçamento, preventivo, sebut harga, penawaran]
offering: [propos*, quot*, our price, our number, total price, lump sum, exclusions, furnish, we can do, we are at,
  we're at, bidder, tenderer, offeror, subcontractor, vendor, supplier, valid until, valid for, rfq, pricing, all in,
  the price, price for, price is, price of, my price, system price, your investment, total investment, we can, i can,
  to supply, to install, supply and, scope of work, installed, be pleased to, this price,
  for the sum of, per plans, labor and material*, labour and material*, we would do, we will do]
other_document: [invoice, tax invoice, commercial invoice, sales invoice, receipt, sales receipt, purchase order,
  change order, credit note, delivery note, packing slip, payslip, pay application, application for payment, minutes,
  meeting minutes, statement, bank statement, account statement, non disclosure, mutual non disclosure, certificate of,
  invitation to, invitation for, request for, notice to, notice of, engineer's estimate, owner's estimate, rechnung,
  facture, factura]
of_account: [account, accounts, charges, balance]
billing: [invoice*, receipt, statement, amount due, past due, overdue, your order, your bill, paid]
dunning: [please remit, amount due, past due, overdue, payment is now due, work completed, services rendered,
  thank you for your payment]
ordering: [po no, po number, po date, order no, order number, order date, this order, our order, please supply,
  please deliver, please ship, please proceed, ordered by, requisition, requisitioner, requisitioned, we accept your,
  we hereby order, your quote dated, your quotation dated, per your quot*, per your proposal, please furnish,
  go ahead with your quot*, proceed with your quot*, accept your quot*, send invoices to, invoices must,
  on all invoices]
buying: [need by, needed by, required by, date required, deliver by, as quoted, price quoted, buyer signature,
  purchasing agent, purchasing manager, your invoice, your invoices, go ahead and, please acknowledge,
  acknowledge receipt, acknowledge this, confirm receipt, vendor no, vendor number, vendor id, supplier no,
  supplier code, notice to proceed, you are authorized, you are authorised, you are instructed, we confirm our,
  we wish to order, we would like to order]
own_offer: [we propose, we offer, our price, our bid, our proposal, our quote, our quotation, our offer, our number,
  this proposal, this quote, this quotation, this estimate, this offer, this bid, pleased to quote, pleased to offer,
  hereby propos*, valid for, valid until, valid through, this price]
anothers_offer: [your quot*, your proposal, your bid, your offer, vendor quot*, supplier quot*, per, quote ref*,
  quotation ref*]
buyers_form: [bid form, proposal form, quote form, quotation form, tender form, form of tender, form of bid, bid sheet,
  bid schedule, request for, invitation to, invitation for, returnable]
collecting: [will call, pick up, collect*, counter, our shop, our yard]
to_be_filled_in: [fill in your price*, enter your price*, insert your price*, quote your lowest, quote your best,
  to be completed by the bidder, to be completed by bidder, to be completed by vendor, to be completed by the vendor,
  to be completed by supplier, to be completed by the supplier]
title_word: [revised, revision, rev, form, price, pricing, cost, costs, formal, of, and, for, the, sheet, summary,
  letter, schedule, no, number, ref, sales, project, job, work, initial, preliminary, budget, budgetary, final, draft,
  official, commercial, technical, residential, written, detailed, repair, new, original, copy, confidential, details,
  information, info, overview, introduction, executive, description, table, contents, items, status, approved, pending,
  sent, accepted, open, sample, customer, client, website, web, design, installation, invoice, fee, fees, subject, date,
  page, terms, conditions, proposed, material, labor, labour, document, about, us, header, contact]
title_label: [project, project name, job, job name, proposal, re, subject, quote for, quotation]
field: [bidder, contractor, company, vendor, supplier, from, to, bill to, ship to, prepared for, prepared by,
  submitted by, submitted to, customer, client, project, project name, job, job name, job no, project no, date, dated,
  issue date, date issued, due date, expiry, expiry date, expires, expiration date, quote no, quote number, quote date,
  quote id, quote ref, quotation no, quotation number, quotation date, estimate no, estimate number, estimate date,
  bid no, bid date, proposal no, proposal number, proposal date, customer id, customer no, account no, account number,
  po no, po number, order no, reference, ref, ref no, valid until, valid for, validity, terms, payment terms, rep,
  sales rep, salesperson, warranty, start, duration, license, licence, license no, licence no, license number, phone,
  tel, fax, mobile, zip, zip code, postcode, page, rev, revision, addenda, addendum, year, mileage, vin, sort code, bsb,
  abn, routing number, attn, attention, email, address, subject, name, site]
stamp: [printed, print date, generated, exported, run date, created]
field_word: [no, nr, number, reg, id, ref, reference, date, cust, doc, our, your, currency, period, validity]

# In quotes: headings

base_heading: [bid, proposal, quote, quotation, estimate, tender, price, pricing, cost, costs, base bid, breakdown,
  summary, schedule of values, schedule of prices, price schedule, bid schedule, line items, investment, fees, charges]
included_heading: [inclusion*, include*, scope, scope of supply, description of work, work to be performed]
excluded_heading: [exclusion*, exclude*, excluding, exceptions, nic, out of scope, not included, not in contract,
  not in scope, does not include, do not include, not in bid, not in price, not in total, not in quote, not in base bid]
by_others_heading: [by others, by owner, by gc, by client, by general contractor]
alternates_heading: [alternate*, alternative*, option, options, optional, value engineering, add on, add ons, upgrades,
  extras, recommended add ons, available upgrades, adds]
allowances_heading: [allowance*, cash allowance*, provisional sum*]
rates_heading: [rates, unit prices, unit pricing, unit rates, hourly rates, labor rates, labour rates, daywork rates,
  t m rates, schedule of rates, rate card]
payment_heading: [payment*, payment schedule, payment option*, payment plan*, progress payment*, draw schedule,
  billing schedule, financing, financing option*, milestone payment*, payment milestone*, savings, your savings,
  estimated savings, cash flow, return on investment, lease option*, leasing, finance option*]
notes_heading: [note, notes, terms, conditions, clarification*, qualifications, assumptions, remarks, comments,
  warranty, guarantee, schedule, timeline, programme, insurance, validity, addenda, references, deposit, duration, bond,
  bonds, acceptance]
sure_heading: [exclusion*, inclusion*, optional, alternates, value engineering]
heading_filler: [the, this, our, we, what, what's, is, are, to, be, of, in, from, and, for, following, item, items,
  work, works, scope, price, prices, pricing, base, specifically, expressly, provided, furnished, general, special,
  additional, commercial, standard, project, details, add, deduct, additive, deductive, voluntary, ve, upgrade,
  available, included, if, required, services]
of_the_total: [above, below, total, totals, extras, quote]
heading_remark: [see, as, per, page, sheet, the following, note, notes, remark*, comment*, reason*, description]
announces_excluded: [exclu*, not includ*]
announces_alternates: [alternates, options]
announces_included: [includ*, following work, following scope, furnish*, install*]
numbered_note: [note, notes, qualification*, clarification*, exclusion*, excluded, by others, not included]
parts_header: [package, division, phase, trade, section, cost code, item no]
dangling: [and, or, of, the, for, to, with, is, are, a, an, in, at, by, within, from, be, not, our]
sentence: [we, i, is, are, will, shall, was, would, includes, has, have, can, should]

# In quotes: what a figure is

price: [total, totals, grand total, price, sum, amount, bid, cost, investment, quote, quoted, quotation, estimate,
  value, fee, fees, not to exceed, nte, altogether, payable, to pay, you pay, gesamtbetrag, gesamtsumme, gesamtpreis,
  endbetrag, bruttobetrag, net à payer, totaal, totale, jumlah, base proposal, base offer, base number, amt]
price_filler: [grand, base, lump, contract, subcontract, project, job, our, your, the, a, proposed, estimated, est,
  tendered, revised, new, updated, final, net, nett, gross, firm, fixed, stipulated, overall, all, in, of, due, now,
  installed, work, works, figures, numbers, words, written, order, sale, sales, selling, purchase, cash, system,
  turnkey, complete, full, pay, invoice, customer, client, charges, charge, package, guaranteed, maximum, discounted,
  special, one time, upfront, rounded, repair, repairs, out the door, drive away, ttc, brutto, général, general,
  importe, montant, valor, pagar, rs, dollars]
price_qualifier: [incl, inc, include*, including, inclusive, ex, excl, exc, exclude*, excluding, exclusive, before,
  after, with, without, plus, in figures, in numbers, in numerals, in words, for the, for all, for this, of the, of all,
  of this, as per, as above, tax included, vat included, gst included, items]
price_trailer: [lump sum, ls, allowance, add, deduct, credit, total, only, net, installed, plus, incl, inc, including,
  excl, ex, excluding, tax, vat, gst, hst, sales tax, included, firm, fixed]
base_price: [base]
balance: [balance, due, remaining, outstanding, owing]
open_price: [starting at, starting from, starts at, as low as, ballpark, range, between]
before_tax: [before tax*, before sales tax, ex tax, ex vat, ex gst, exc vat, exc gst, excl* tax*, excl* vat, excl* gst,
  excl* hst, excl* sales tax, without tax, without vat, pre tax, total ht, netto, tax base, base imponible, imponibile]
after_tax: [all in, incl* vat, inc vat, incl* gst, inc gst, incl* tax, inc tax]
within_price: [incl*, of which, contain*]
with_options: [with alt*, with option*, with all option*, with upgrade*, with add on*, with extras, incl* alt*,
  incl* option*, plus alt*, plus option*, and alt*, total alternates, total options, total of alt*]
carried_sum: [carried forward, carried fwd, carried over, carried to, carry forward, brought forward, brought fwd,
  balance forward, c/f, b/f, c/fwd, b/fwd, page total, page subtotal, this page, previous page, total page, from page,
  übertrag]
alternate_name: [alt, alternate, alternative, option, ve, add alt, add alternate, deduct alt, deduct alternate,
  bid alternate, additive alternate, deductive alternate, voluntary alternate, add on, add option, add for, deduct for]
optional: [optional, if required, if desired, if needed, if requested, not selected, instead, in lieu of, not in total,
  not included in total]
payment: [deposit, down payment, downpayment, retainage, retention, retainer, balance, payment, payments, repayment*,
  instalment*, installment*, due on, due upon, due at, payable on, payable upon, payable at, upon completion,
  on completion, on signing, at signing, upon signing, upon acceptance, on acceptance, paid, advance, prepayment,
  financing, finance, financed, loan, interest, apr, monthly, per month, a month, first draw, final draw, deductible,
  partial due, up front, to reserve, to book]
on_account: [to start, to begin, to get started, up front, down, deposit, in advance, a month, to hold, to book,
  to reserve, to secure, on starting, on commencement, on booking, at booking, before we start, before work starts,
  before work begins]
paid_already: [received, paid, on account, deposit, advance]
recurring: [monthly, per month, recurring, annual, per year, yearly]
period: [year, years, yr, month, term]
forecast: [saving*, cash flow, cumulative, bill, bills, interest, apr, repayment*]
surety: [bond, bonds]
incentive: [tax credit*, incentive*, utility rebate*, federal rebate*, state rebate*, government rebate*, rebates,
  grant, subsidy, itc, srec*, federal credit, state credit, depreciation, tax benefit*, tax saving*]
tax_credit: [tax credit*, itc]
after_incentives: [after incentive*, after rebate*, after tax credit*, after credit*, after federal,
  after all incentive*, after subsidy, net of incentive*, net of rebate*, effective cost, a net of]
not_a_charge: [liability, aggregate limit, single limit, each occurrence, per occurrence, umbrella, liquidated,
  bonding capacity, bonded, insured, insurance limit*, insurance cover*, insurance in, coverage, bid bond, bid security,
  bid guarant*, savings, saved, you save, payback, utility bill, electric bill, current bill, spend, home value,
  previous price, previous total, previous quote, previous bid, original price, original quote, original bid,
  prior price, old price, regular price, list price, retail price, msrp, supersed*, replaces, engineer's estimate,
  owner's estimate, owner's budget, your budget, total area, total hours, total weight, total quantity, total qty,
  total days, total items, total units, exchange rate, share capital, capital, penalty, fine, credit limit,
  minimum order, orders over, similar, revenue, turnover, recently completed, last year, taxable amount, taxable value,
  taxable total, total taxable, non taxable, list total, total list, suggested list, declared value, tax rate, per watt,
  total of payments, lease option, tot wt, total wt, property value, resale value, increase in value, cargo value,
  value of goods, insured value, replacement value, market value]
cover: [insur*, liability, umbrella, coverage, indemnity, gl, cgl, bonding, bondable]
early_payment: [if paid, if you pay, if payment, when paid, if paying, paid by card, paid by cash, paid in cash]
margin: [overhead, overheads, profit, markup, mark up, margin, oh p, o h p, o p, bond, bonds,
  performance and payment bond*, payment and performance bond*, p p bond, bond premium, round off, rounding,
  rounded off]
discount: [discount*, rebate, rabatt, remise, descuento, coupon, promo, promotion*, off this, off the, off your]
trade_in: [trade in, credit]
charge: [general conditions, contingency, fee, fees, insurance, preliminaries, escalation, surcharge, shipping, freight,
  delivery, carriage, postage, handling, packing, packaging, transport*, duty, duties, customs, levy, cess, sst, cgst,
  sgst, igst, qst, service charge, overhead, profit, markup, management, installation, labor, labour, permit*, other,
  other charges, misc*, s h, supplies, disposal,
  erection]
tax_name: [tax, taxes, sales tax, use tax, vat, gst, hst, pst, qst, cgst, sgst, igst, utgst, sst, mwst, ust, tva, tps,
  tvq, iva, btw, ppn, moms, cess, mehrwertsteuer, umsatzsteuer]
tax_abroad: [vat, gst, iva, tva, mwst, btw, ppn, sst, hst]
taxed_part: [taxable, tax exempt, exempt]
lowering: [deduct*, credit, less, minus, save, saves, savings, subtract, omit, reduce*, trade in]
raising: [add, adds, added, additional, extra, upgrade, surcharge]
no_lowering: [card, after discount, before discount]
per: [per, each, ea, an hour, a day, a week, a month, a year, monthly, annually, hourly]
for_each_one: [total per unit, total each, price each, price per unit, per vehicle, per truck, per building, per home,
  per house, per site, per visit]
priced_by_the_period: [prices are per month, prices are monthly, price is per month, prices are per week,
  prices are per year, prices are per visit, prices shown are monthly, prices shown are per month]
as_per: [per the, per plan*, per spec*, per draw*, per your, per our, per attached]
per_100: [c, per 100, per hundred, cwt, csf, clf]
per_1000: [m, per 1000, per 1 000, per thousand, mbf, msf, mlf, mft]
unit_of_sale: [ea, each, ls, lump, lump sum, lsum, lot, lf, sf, sy, cy, cf, sq, square, squares, sq ft, sq yd, sq m,
  lin ft, ft, yd, yds, m, m2, m3, m², m³, lm, ton, tons, tonne, tonnes, t, kg, lb, lbs, gal, h, hr, hrs, hour, hours,
  day, days, wk, wks, week, weeks, mo, month, months, pc, pcs, nr, no, nos, set, sets, sheet, sheets, load, loads,
  allow, unit, units, box, boxes, case, cases, roll, rolls, bag, bags, pair, pack, job, item, mtr]
priced_included: [incl, included, included above, included in base, included in price, no charge, n/c, no cost, free,
  foc, complimentary, waived]
priced_excluded: [excl, excluded, not included, n i c, not in contract, not in scope]
priced_by_others: [by other, by others, by owner, by gc, by client]
priced_missing: [tbd, tbc, tba, no bid, not priced, n/a, poa]

# In quotes for goods

request_title: [rfq, request for quot*, request for pric*, request for bid*, quote request, quotation request,
  price request, pricing request, invitation to quote, invitation to bid, invitation for bid*, requisition,
  bill of materials, bom, material list, materials list, item list, parts list, order list, supply list, supplies list,
  shopping list, purchase list, bid list, order guide, takeoff, take off, items wanted, items required, enquiry, inquiry,
  please quote, please price, supply request, purchase request, material request]
declined: [no bid, nobid, no quote, n/b, nb, n/q, nq, n/a, not bid, not quoted,
  not quoting, not bidding, not available,
  unavailable, not stocked, not carried, do not carry, do not stock, don't carry, discontinued, out of stock, no stock,
  unable to quote, unable to supply, cannot supply, cannot quote, declined, not offered, regret*]
carriage: [freight, frt, shipping, shipment*, ship, ships, shipped, delivery, deliveries, deliver, delivered, carriage,
  postage, trucking, our truck, cartage, s h, prepaid, ppd, ffa, fob, f o b, haul*, truck, freighted, courier,
  transport, transportation, drop fee, drop charge, a stop, a drop, per drop, ltl, in the van, our van,
  by van, we bring out, we bring it out, we bring it over]
ships_free: [free, prepaid, pre paid, ppd, ffa, allowed, waive*, no charge, no cost, included, paid, we pay, no freight,
  no delivery, no shipping, fob destination, on us, our expense, our cost, our dime, absorb*, we cover, we eat,
  complimentary, at no, nothing, drops off, goes away, on the house]
prepay_and_add: [prepaid and add*, prepay and add, prepaid add*, ppd add*, ppd and add*, prepaid and charge*,
  prepaid and bill*, not included]
otherwise: [otherwise, else, below, under, less than, lesser, smaller, short of that, anything less, others, other orders, if not]
delivered_free: [free freight, free delivery, free shipping, free local delivery, free ground shipping, delivered free,
  deliver free, ship free, ships free, shipped free, no charge, no cost, free of charge, we pay, no freight charge*,
  no delivery charge*, no shipping charge*, no delivery fee*, freight free, is free, are free, on us, shipping included,
  delivery included, shipping is included, delivery is included, includes shipping, includes delivery, prices delivered,
  prices are delivered, delivered price*, freight prepaid, always free, no extra cost, no extra charge,
  no additional charge, nothing extra, landed price*]
working_word: [line, total, amount, ext, extended, extension, subtotal, so, or, that's, that is, comes to, come to, makes,
  which, is, are, for, at, each, ea, apiece, a piece, per, price, unit, net, qty, quantity, cost, x, c, m, in all, pack,
  packed, packing, sku, code, part]
supposing: [if, should, unless, optional, option, upon request, up to, additional, extra work, or more]
stock_column: [on hand, in stock, par, par level, reorder point, account, acct, gl, gl code, cost code, bin, last year]
department: [office, department, dept, desk, counter, team, customer care, customer service, sales, division, accounts]
sellers_terms: [no bid, no quote, n/q, not quoted, orders over, orders above, orders under, orders below, minimum order,
  min order, free freight, free shipping, free delivery]
small_order_fee: [small order, handling fee, handling charge]
an_order: [order, orders, purchase, po, invoice, billing]
before_a_limit: [over, above, under, below, exceed*, more than, less than, at least, in excess of, orders of, minimum,
  minimum of, minimum is, minimum order, minimum order is, minimum order of, min order, minimum order value,
  minimum order value is, minimum order amount, minimum purchase, threshold, prepaid at, allowed at, free at, free from,
  past, beyond, order totals, order reaches, order comes to]
after_a_limit: [or more, or over, or above, or greater, or higher, and over, and above, and up, minimum, order minimum,
  net minimum]
reaching: [reach, reaches, hit, hits, top, tops, pass, passes, spend, get to, gets to, come to, comes to, totals]
provided_that: [once, when, whenever, if, unless, until, provided, as soon as]
to_order: [order, to order, buy, needed, need, required, requested]
refusing: [not accept*, cannot, can't, no orders, do not, don't, not be, unable]
requiring: [must, need*, require*, only]
all_or_none: [all or none, all or nothing, entire order only, complete order only, no partial award*, no split award*,
  not be split, award of all items, award of all lines]
discounting: [discount*, rebate, off all, off the, off every, off any, off total, off order*, off these, deduct]
discount_condition: [if, when, over, above, exceed*, provided, for orders, entire, complete, whole, full order, award*,
  up to, may, available, by, before, first, volume, item, line, only, except, excluding, includ*, shown, after,
  list]
not_a_discount: [net 10, net 15, net 30, net 45, net 60, paid within, paid in, paid by, payment, prompt, cash, card,
  already, reflect*, prices include, pricing includes, net of, are after, been applied, off list, late, restock*, interest,
  return*]
surcharge: [surcharge]

# In quotes: a sentence that gives the price

price_noun: [sum, total, bid, proposal, quote, quotation, estimate, tender, offer, price, pricing, cost, amount, fee,
  investment, our number, our figure]
price_link: [of, is, be, to, at, totals]
price_verb: [come to, comes to, came to, comes out to, works out to, works out at, comes in at, we are at, we're at,
  will cost, amounts to, totalling, totaling, puts us at, brings us to]
offerer: [we, i, proposes, offers, bidder will, bidder agrees, undersigned will, undersigned agrees]
offer_link: [for, quote, bid, come down to]
lead_filler: [a, an, the, now, total, lump, sum, firm, fixed, price, revised, just, only, therefore, thus, hence]
not_the_price: [deposit, down payment, balance, insur*, liability, coverage, bonded, bonding, retain*, damages,
  additional, extra, add, added, deduct, allowance, previous, original, earlier, budget, if, should, exceeds, exceeding,
  over, up to, cancel*, projects, supersed*, replaces, discount applies, recently completed, have completed,
  have finished, have built, similar, last year, rate of, late, construction cost, set aside]
costs: [is, are, be, runs, run, costs, cost]
running_total: [puts us at, brings us to, altogether, in all, new total, revised total, grand total]
no_offer: [insur*, liability, coverage, bonded, bonding, damages, previous, original, earlier, budget, exceeds,
  exceeding, projects, supersed*, replaces, recently completed, have completed, have finished, have built, similar,
  last year, construction cost, set aside, spend*, spent, valued at, loses, losses]
buyers_money: [budget*, set aside, voted, funding, grant, revenue*, turnover, sales of, take in, takes in, donations,
  you spend, you pay now, your bill*]
for_the_work: [labor material*, labour material*,
  price, lump sum, furnish and install, supply and install, provide and install, labor and material*,
  labour and material*, the work, this work, the job, this job, the project, this project, whole job, entire project,
  above work, above scope, pleased to offer]
bare_price: [furnish*, install, supplied, supply, erected, complete, labor, labour, material*, permit*, bond, total, net]
only_a_part: [only, just, partial, phase, option, budget*, ballpark, rough]
limits_no_price: [phase 1, phase 2, phase 3, phase 4, phase i, phase ii, phase iii, just call, just let, just ask,
  furnished only, broom clean only, intended only, only for the addressee, one mobilization only, daytime only]
roughly: [about, around, approx*, roughly, somewhere, or so, maybe, probably, might, guess*, at least, no more than,
  minimum, neighborhood of, neighbourhood of, average, typical*, usually, each, annual*, yearly, a year, a week, a day,
  perhaps, possibly]
anothers_price: [wants, asking, they, their, he, she, quoted us, charged us, owe, owes, owed, spent, cost us, was, were, had,
  competitor*, other guy*, worth, won, not, "isn't", "can't", cannot, "won't", "don't"]
provided: [provided that, provided the, provided we, provided you, provided both, as long as, so long as, unless, when,
  on condition, subject to, together, both, combined]
balancing: [air balance, water balance, and balance, system balance, controls balance]
former: [previous, prior, old, former]  # an "original" sum may still be a part of the total
past_work: [recently completed, have completed, have finished, have built, last year]
before_a_step: [by, another, further, cut, shave, knock, take, trim, plus]
after_a_step: ['off', from, less, more, lower, higher, cheaper, to our, to the, to your, on top, out of, under, below, above,
  a, an, apiece, a piece, ea, every]
fitted_up: [put up, started up, start up, set up, hook up*, hooked up, clean up, touch up, tilt up, built up, make up,
  roll up, back up, lay up, stub up*, tie down*, hold down*, drops, drop ceiling*, changing room*]
amending: [revis*, amend*, correction, forgot, missed, left out, mistake, instead, earlier, this morning, our bid,
  our number, our quote, our proposal, our price, our quotation, already sent, unchanged, stays, still stands]
offers_terms: [include, included, includes, including, incl, excluded, excludes, excluding, exclusions, not covered, omitted,
  by others, by owner, by gc, by the owner, by prime, by the respective, owner furnished, lump sum, l s, turnkey, firm,
  complete in place, addenda, addendum, as drawn, as specified, per spec*, with tax, plus tax, tax in, warranty, expires,
  good for, good through, good thru, erected, we assume, we would, we'd, lead time, retainage, glad to]
settling: [invoice*, receipt no, receipt for, payment receipt,
  amount due, balance due, past due, overdue, remit*, your order, your bill, your payment,
  payment received, paid in full, paid on, amount paid, statement of account, account statement, billed to date,
  this period, check no, lien]
reporting: [control estimate, report, minutes, memo, memorandum, budget*, plug, plugs, forecast, certificate, policy no, policy number,
  claim, awarded to, was awarded, has been awarded, press release, newsletter, salary, donat*, to date, was completed,
  were completed, bonding capacity, surety, prequalification, appraisal]
place: [hall, center, centre, park, hotel, inn, plant, wwtp, wtp, lab, laboratory, tower, towers, lofts, flats, station,
  market, hs, elementary, academy, campus, plaza, commons, living, village, warehouse, terminal, stadium, arena, museum,
  theater, theatre, courthouse, facility, office, offices, bank, credit union, store, street, avenue, road, ballfields]
does_work: [bids, quotes, builds, installs, fabricates, responds, can do, would be glad, thanks you]
kind_of_work: [metal, metals, wall, fire, structural, interior, exterior, site, wood, rough, finish, misc, miscellaneous,
  acoustic*, overhead, low voltage, thermal, spray, resilient, ceramic, aluminum, aluminium, hollow, curtain, toilet,
  selective, cast, polished, synthetic, general, base, new, main, roof, floor, ceiling, window, kitchen, trade]
more_to_come: [to follow, tbd, tbc, to be determined, to be confirmed, to be advised, time and material*, t&m, the rest,
  the remainder, priced separately, quoted separately, separate price, separate quote, still pricing, still working]
sent_from: [from, from the crew at, from the team at, from your friends at]
of_a_whole_trade: [bid, lump sum, bid price, bid amount]
whole_price: [base, base bid, base price, all in, in total, in all, altogether]
we_are: [we, i, we're, i'm, we'll, are, am, at, so, it, it's, that's, is, can, do, be, will, our, my, number, price]
price_terms: [labor and material*, labour and material*, erected,
  ls, lump sum, tax, taxes, tx, vat, gst, hst, freight, frt, installed, delivered, turnkey, exempt, exempt from]
terms_filler: [furnished, fabricated, and, w, with, in, incl*, inc, paid, allowed, sales, use, state, all, plus, firm, no]
before_a_change: [add, adds, add of, adder, adder of, added for, added at, deduct, deduct of, deducted for, credit of,
  another, an extra, an additional, goes up, go up, goes up by, go up by, rises by, increases by, a further]
after_a_change: [more, extra, add, adder, deduct, less]
beyond_the_price: [not in the price, not in this price, not in our price, not in our bid, not in our number,
  outside this price, outside our price, outside our bid]
would_do: [would, could, can]
firm_bids: [bids, quotes]
whole_job: [the, job, project, building]
pleasantry: [hi, hello, good morning, good afternoon, sorry, apologies, thanks, thank you, team]
weighing: [weight, wt, volume, area]
unit_of_bulk: [kg, kgs, lb, lbs, mt, ton, tons, tonne, tonnes, cbm, m2, m3, m², m³, sf, sq ft, sq m]
suggesting: [recommended, suggested, we recommend, we suggest]
favoured: [recommended, most popular, best value, our pick, popular]
referring: [refer a friend, refer a neighbo*, for each referral, for every referral]
on_offer: [add, deduct, available]
half: [half]
holds: [incl*, holds, carr*, contain*]
price_change: [down, up, revis*, reduc*, lower*, increas*, chang*, drop*]
changed_from: [from]
moved_from: [down from, up from, reduced from, lowered from, increased from]
currency_cue: [currency, prices, amount, amounts, funds, quoted in, währung, devise, moneda, valuta, moeda, figures in,
  rates in, precios, prix, preise, montos, preços]
converting: [exchange, conversion, converted, equivalent, forex, roe]

# In quotes: who is named

addressee: [to, cust,
  bill to, billed to, billing, billing address, invoice to, sold to, ship to, shipping address,
  deliver to, delivery address, quote to, quoted to, quotation to, estimate to, proposal to, bid to, issued to,
  addressed to, submitted to, proposal submitted to, presented to, prepared for, customer, client, buyer, purchaser,
  recipient, consignee, owner, homeowner, property owner, insured, general contractor, gc, name address, end user,
  kunde, cliente, destinataire, facturer à, sold to party, ship to party, bill to party, billing to, invoice address,
  invoiced to, shipped to, delivery to, quoted for, customer billing, name of customer, name of client, member, patient,
  tenant, party, rechnungsadresse]
third_party: [for, quote for, quotation for, estimate for, proposal for, architect, engineer, requested by, accepted by,
  approved by, cc, name, m/s, messrs]
addressed_to: [prepared for, prepared exclusively for, prepared especially for, presented to, submitted to, issued to,
  addressed to, quoted to, quotation to, quote to, proposal to, bill to, sold to]
meant_for: [quote for, quotation for, estimate for, proposal for, dear]
tenderer_label: [bidder, tenderer, offeror, proposer, name of bidder, name of tenderer, name of offeror,
  bidding company, bidding firm, bieter, bidder company, bidder firm, bidder legal, bidder business]
seller_label: [vendor, supplier, seller, subcontractor, sub contractor, service provider, provider, name of vendor,
  name of supplier, quote from, quotation from, estimate from, proposal from, bid from, quotation by, bill from,
  billed by, sold by, exporter, lieferant, fournisseur, proveedor, vendor company, supplier company,
  subcontractor company, freelancer, supplied by, offered by, services provided by]
sender_label: [from, remit to, pay to, payable to, our]
author_label: [prepared by, quoted by, estimate by, estimated by, created by, quote created by, contact us,
  submitted by, issued by, presented by, proposed by]
either_party: [company, contractor, firm, business, organization, organisation, name of company, name of firm,
  name of contractor, account name, account holder, beneficiary, dealer, installer, reseller, distributor]
job_label: [project, job, site, job site, jobsite, site address, job address, location, property, service address, re,
  subject, regarding, manufacturer, brand, make, bank, insurance company, insurer, carrier, beneficiary bank]
name_field: [name, full name, legal name, trading name]
self_employed: [freelance*, independent, self employed, sole trader, licensed, certified, qualified]
occupation: [developer, development, designer, photographer, writer]
label_suffix: [name, details, information, info, and address]
attention: [attn, attention, kind attn, kind attention, fao]
offered_by: [quote from, quotation from, estimate from, proposal from, bid from, offer from, prepared by, drawn up by,
  submitted by, issued by, presented by, quoted by, proposal by]
keeps_title: [title remains with, title shall remain with, title stays with, remain the property of,
  remains the property of]
until_paid: [until paid, until payment, until fully paid, until full payment]
registered_office: [registered office, registered address, regd office, reg office]
trade_or_job: [repair, repairs]
comes_on_top: [on top, in addition]
worth: [value]
warranted: [warranty, guarantee]
speaks_of_itself: [for choosing, for considering, for contacting, payable to, in favour of, in favor of, copyright,
  authorize, authorise, all of us at, remit payment to, remit payments to, business with, shopping with, authorizes,
  authorises, proprietary to, made out to]
offers: [proposes, hereby proposes, is pleased, are pleased, offers to, hereby offers, submits, hereby submits,
  would like to thank, will furnish, agrees to furnish, appreciates, has submitted, has sent you, sent you]
before_name: [from, for and on behalf of, on behalf of, for, m/s, messrs, c/o, customer and, client and]
for_a_firm: [for and on behalf of, on behalf of, for]
trading_as: [dba, d/b/a, t/a, trading as]
closing: [sincerely, regards, best regards, kind regards, warm regards, respectfully, yours, thanks, many thanks,
  thank you, cheers, best wishes, very truly, thanking you, cordially, warmly, all the best]
to_a_firm: [m/s, messrs]
signature_label: [signed, signed by, signature, authorized signat*, authorised signat*]
greeting: [dear, hi, hello, good morning, good afternoon, good day, greetings]
mail_from: [from, von, de, da, van, od, från, fra]
mail_sent: [sent, gesendet, envoyé, enviado, enviado el, enviada, inviato, verzonden, wysłano, odesláno, skickat, sendt]
accepting: [accepted by, accepted for, accepted on behalf, acceptance, agreed by, approved by, customer signature,
  client signature]
no_name: [dear, hi, hello, page, city of, county of, thank*, please, we, your, our, since, serving, licensed,
  family owned, valid, good for, attn, mr, mrs, ms, re, welcome, powered by, total, subtotal, payment, section, phase,
  option, item, items, note, notes, fully, purchaser, buyer, customer, registered in, registered office]
placeholder: [your, company, business, name, here, logo, slogan, tagline, insert, enter]
firm_noun: [group, services, systems, solutions, sons, brothers, bros, associates, partners, enterprises, industries,
  holdings, contractors, contracting, builders, constructors, works, supply, supplies, suppliers, traders, trading,
  distributors, technologies, studio, studios, agency, labs, consulting, consultants, company, co, pros, specialists,
  experts, motors, wholesale, manufacturing, international]
buys_too: [construction, constructions, constructors, general contract*, contracting, contractor, contractors, builders,
  building, development, developers, homes, group, holdings, partners, associates, enterprises, industries,
  international, company, co, agency, dental, medical]
craft: [solar, air, cooling, comfort, climate, refrigeration, exteriors, siding, gutters, windows, doors, kitchens,
  cabinets, cabinetry, joinery, carpentry, millwork, woodworks, remodeling, renovations, homes, pools, lawn, lawn care,
  tree, gardens, irrigation, pest control, security, fire protection, sprinklers, insulation, acoustics, foundations,
  flatwork, tile, stone, scaffolding, rentals, moving, movers, catering, events, media, digital, creative, software,
  tech, networks, communications, electronics, furniture, auto, automotive, collision, garage, pumps, packaging,
  plastics, metals, lumber, hardware, medical, scientific, instruments, photography, handyman, plumbers, roofers,
  painters, electricians, gates, automation, integration, av, analytics, dental, logistics, print, prints, elevator,
  machining, laboratories, inspection, detail, detailing, stoneworks, waterworks, sports, renewables, floors, carpet,
  carpets, masons, erectors, piping, ceilings, glazing, decks, fab, drillers, fasteners, fabricators, framers, framing,
  finishes, finishers, surfaces, cabinet shop, sheet metal, ironworks, steelworks, woodworking, plastering, acoustical,
  sprinkler, elevators, door, dock, specialties, controls, earthwork, installers, insulators, glaziers, landscapers,
  decorators, rebar, precast, caulking, sealants, casework, interior design, shipping, freight, funeral, cremation,
  openings, hardscape, hardscapes, hardscaping, chimney, hearth, septic, upholstery, locksmith, locksmiths, signage,
  awnings, blinds, shutters, countertops, granite, marble, stucco, turf, arborists, removals, joiners, glassworks,
  metalworks, welders, hydraulics, compressors, generators, forklift, trailers, tire, tires, tyres, appliance,
  appliances, lighting, audio, telecom, computers, cabling, uniforms, embroidery, apparel, stationery, caterers,
  florist, translations, surveying, remediation, spas, pest, termite, washing, cleaners]
job_word: [project, replacement, renovation, remodel, installation, install, repair, upgrade, addition, residence,
  school, hospital, clinic, library, church, apartments, annex, phase, scope, package, system, job, site, breakdown,
  summary, details, department, division, team, quality, trusted, professional, township, borough, university, college,
  section, portal, application, app, website,
  platform, management software, refit, redesign, migration, implementation, dashboard]
slogan_word: [precision, smart, quality, premium, professional, residential, commercial, home, innovative, reliable,
  complete, expert, custom, affordable, business, wedding, event, web, it, marketing, design, general, and,
  interior, exterior]
job_title: [owner, president, vice president, director, managing director, manager, general manager, sales manager,
  project manager, estimator, chief estimator, senior estimator, estimating, estimating department, sales,
  representative, executive, ceo, founder, partner, proprietor, engineer, architect, signatory, authorized, authorised,
  team, supervisor, specialist, consultant, coordinator, officer, associate, advisor, adviser, technician, rep,
  administrator, analyst, assistant, superintendent, foreman, agent, designer, surveyor, principal, inside sales,
  outside sales, technical sales, commercial sales, customer service, client services, field service, accounts, pm, vp]
contact_label: [phone, ph, tel, telephone, mobile, mob, cell, fax, email, e mail, web, website, address, contact,
  po box, p o box, abn, gstin, vat no]
registration: [abn, acn, gstin, gst no, gst number, vat no, vat number, vat reg*, tin, trn, uen, ein, reg no,
  registration, company no, license, licence, lic, cslb, ccb, roc, duns, uei, cage code, kvk, vatin, siret, nzbn, npwp,
  tax id, cr no, c r no, co reg, company reg*, gst reg*, hic]
premises: [suite, ste, unit, floor, box, plot, sector, nagar, jalan, close, crescent, terrace, park, estate, row, quay,
  wharf, square, strasse, straße, rue, calle, po box, p o box]
credits_another: [powered by, generated by, generated with, generated using, created with, created using, made with,
  template*, bank, underwritten by, financing by, financing provided by, privacy policy, terms of service]
shared_domain: [gmail, googlemail, yahoo, ymail, hotmail, outlook, live, msn, aol, icloud, proton, protonmail, mail,
  email, gmx, zoho, rediffmail, comcast, verizon, att, sbcglobal, bellsouth, cox, charter, btinternet, bigpond, example,
  domain, company, yourcompany, website, facebook, instagram, linkedin, twitter, youtube, google, paypal, stripe,
  intuit, xero, vertex42, getjobber, docusign]
condition: [if, should, when, unless, after that, thereafter]
conditional: [if, should, when, unless, provided, where, optional, option, available, upon request, for, up to, in full]
perhaps: [if you want, if you also, if you would like, if you'd like, if you wish, if you decide, should you want,
  should you wish, may need, might need, may want, is available, are available, optional, optionally]
add_or_deduct: [add, deduct]
allowance_unit: [allow*, prov*, pc sum]
buyers_sheet: [scope sheet, scope list, budget, cost plan, leveling sheet, levelling sheet, price list, catalog,
  catalogue]
buyers_title: [scope sheet, scope checklist, scope check list, scope matrix, scope and budget, scope budget,
  budget and scope, budget sheet, package budget, trade budget, buyout, buy out, leveling, levelling, cost plan,
  control budget, gmp budget, internal, not for distribution, not for bidders, do not distribute, do not send]
buyers_voice: [bidders, tenderers, subcontractor shall, subcontractors shall, contractor shall, bids due, bids are due,
  quotes due, proposals due, invitation to bid, request for proposal, request for quote, request for quotation]
offers_title: [proposal, quote, quotation, bid form, scope letter, tabulation, bid results, invoice, our bid]
offers_voice: [we propose, we offer, we will, we can, we exclude, we include, we have included, we have not, our price,
  our bid, our proposal, our quote, our quotation, our offer, our scope, this proposal, this quote, this quotation,
  this offer, is pleased, are pleased, hereby propos*, valid for, valid until, valid through, good for, sincerely,
  respectfully, payment terms, net 30]
scope_list_title: [scope, work items, schedule of work, schedule of works]
package_title: [package, buyout, buy out, leveling, levelling]
outside_scope: [exclusion*, excluded, not included, not in contract, not in scope, not in this package, nic, by others,
  out of scope, note, notes, remarks, assumptions, clarifications, qualifications, instructions, notice, notices,
  disclaimer, terms, alternate*, unit prices, legend]
outside_scope_filler: [work, items, general, legal, important, to, bidders, and, conditions, bid, add, deduct, scope,
  estimator's, from, this, package, for, information, only, the, specific, requested, required]
legal_notice: [confidential*, copyright, all rights reserved, proprietary information, not for distribution,
  do not distribute, internal use, this document, this sheet, this list, this scope, this checklist, this form,
  reserves the right, does not constitute, not an offer, no liability, equal opportunity, without prejudice,
  not exhaustive, not all inclusive, does not relieve, e&oe]
sheet_footer: [note, notes, nb, prepared by, checked by, reviewed by, approved by, printed, estimator, signature, signed,
  date, revision, rev, page, project, bids due, bid date]
on_top_of_work: [contingenc*, escalation, fee, overhead, profit, markup, mark up, margin, insurance, bond, bonds, sdi,
  subguard, tax, rounding, general conditions]
sheet_statistic: [per sf, per gsf, per sq, per square, per m2, per unit, per key, building area, gross area, gsf,
  variance, over under, low bid]
basis_of_award: [basis of award, basis for award, award basis]
committee: [chairperson, chairman, chairwoman, vice chair, secretariat, committee member]
contracting_party: [client, customer, homeowner, buyer, purchaser]
way_of_paying: [by card, credit card, card fee, card surcharge, card price, card processing, paypal, convenience fee]
may_also: [can also, could also]
at_a_stage: [on delivery, upon delivery, at delivery, at completion, at start, at rough in, with order, on order,
  at half, at signing, at final, at equipment, at inspection, on final, upon final, at launch]
asking: [ask, ask for, require, need, take, collect, request]
at_a_time: [when, on, upon, at, before, once, with, now, prior to]
middleman: [dealer, installer, reseller, distributor]
kind_of_paper: [agreement, contract, plan, program, programme, report, schedule, specification, specifications, order,
  authorization, authorisation, worksheet, memo, memorandum, letter, sheet, form, statement, list]

# What a quote says of tax, bond, freight and escalation

names_tax: [tax, taxes, taxation, taxable, vat, v a t, gst, hst, pst, qst, nmgrt, grt, tpt, wsst]
names_bond: [p p bond*, performance bond*, payment bond*, performance and payment bond*, payment and performance bond*,
  performance payment bond*, payment performance bond*, surety bond*, contract bond*, bond premium*, bond rate, bond cost*,
  bond fee*, bonding cost*, bonding rate, bonding fee*, unbonded, it bonded, be bonded, if bonded]
names_freight: [freight, carriage, shipping and handling, shipping handling, shipping charge*, shipping cost*,
  shipping fee*, delivery charge*, delivery cost*, delivery fee*, postage, delivery of material*, delivery of all material*]
# These name a charge only where no other noun stands beside them, and something is said of who pays.
may_name_bond: [bond, bonds, bonding]
may_name_freight: [delivery, deliveries, shipping, cartage, trucking, transport, transportation]
names_no_charge: [tax id*, tax i d, tax no, tax number, tax reg*, tax invoice, tax credit*, tax incentive*, tax rebate*,
  tax advis*, tax professional, tax return*, tax liability, tax saving*, tax deduct*, tax benefit*, tax code, tax map,
  tax parcel, tax lot, tax year, tax point, tax form*, payroll tax*, income tax*, property tax*, employment tax*,
  withholding tax*, vat no, vat number, vat reg*, vat id, gst no, gst number, gst reg*, gstin, hst no, hst number,
  hst reg*, vat tile*, vat abatement, vat removal, vat floor*, bid bond*, licence bond*, license bond*, freight elevator*,
  freight lift*, freight door*, freight car, freight damage*, freight claim*, carriage bolt*, carriage house,
  carriage door*, carriage lane, carriage way, grounding and bonding, grounding bonding, bonding and grounding,
  earthing and bonding, bonding grounding, shipping point, shipping address, delivery address, delivery date,
  on delivery, upon delivery, at delivery, after delivery, before delivery, before the delivery, prior to delivery,
  freight quot*]
about_other_sums: [change order*, extra work, additional work, t m work, time and material*, restocking, returns,
  returned, back order*, cancel*]
in_the_price: [included, incl, inc, inclusive, is in, are in, in the price, in our price, in this price, in the above,
  in the total, in our number, in my number, in our bid, in base, in the base, built in, built into, baked in*,
  figured, carried, covered, accounted for, prepaid, paid, allowed, free, waived, on us, by us, paid by us, no charge, n/c, no cost,
  part of the price, part of our price, part of this]
puts_in_the_price: [include, includes, including, inclusive of, incl, inc, inclusions, included, covers, cover, contains,
  carry, carries, carried, figured, priced in, takes in, reflects, with, free, no charge for, we pay, we will pay, we absorb]
on_top: [extra, additional, another, excluded, excl, exclusive, nic, n i c, on top, in addition, separate, separately, to be added,
  will be added, is added, are added, added, billed, invoiced, charged, at cost, collect, prepaid and add*, prepay and add,
  prepaid add*, ppd add, pp a, tbd, tba, to be determined, to follow, will apply, applies, apply, available,
  on request, upon request, if required, if needed, if applicable, left out, by others, by owner, by gc, by buyer,
  by customer, by purchaser, by client, by you, by the owner, by the buyer, by the customer, by the purchaser,
  by the client, by the gc, paid by, your account, your responsibility, owner's responsibility, buyer's responsibility,
  customer's responsibility, buyer's account, responsibility of the buyer, responsibility of the owner,
  responsibility of the customer, responsibility of the purchaser]
puts_on_top: [plus, add, adds, adder, exclude, excludes, excluding, excluded, exclusions, exclusion, exclusive of, excl,
  exc, ex, except, before, pre, without, net of, less, no, nic, didn't figure, not figure, can provide, can furnish,
  subject to, left out, by others, buyer pays, owner pays,
  customer pays, you pay, buyer to pay, owner to pay, customer to pay, buyer shall pay, purchaser shall pay,
  customer shall pay, owner shall pay, buyer is responsible for, owner is responsible for, customer is responsible for,
  purchaser is responsible for, you are responsible for]
not_due: [exempt, non taxable, nontaxable, not taxable, zero rated, tax free, not applicable, n/a, does not apply,
  do not apply, not subject to, not required, not due, not registered]
negation: [not, never, neither, nor, no, don't, doesn't, isn't, aren't, haven't, hasn't, didn't, won't, cannot, can't]
only_possibly: [can be, could be, may be, can, could]
on_a_condition: [if, unless, provided, providing, assuming, only, when, should, over, under, exceed*, within, up to,
  deduct*, credit, first]
part_of_the_price: [material, materials, equipment, parts, goods, taxable, portion, labor, labour]
for_the_whole_job: [order, job, project, contract, lot]
delivered: [fob destination, f o b destination, fob dest, fob jobsite, fob job site, fob site, fob job, f o b jobsite,
  f o b job site, fob delivered, fob your, ddp, dap, delivered price*, delivered pricing, price delivered,
  prices are delivered, price is delivered, delivered to site, delivered to the site, delivered to the jobsite,
  delivered to jobsite, total delivered]
collected: [fob origin, f o b origin, fob factory, f o b factory, fob shipping point, f o b shipping point, fob plant,
  fob mill, fob our, f o b our, fob warehouse, fob shop, fob yard, ex works, exw, ex factory, customer pickup,
  customer pick up, will call only]
beside_a_charge: [a, an, the, all, any, and, or, nor, of, to, for, at, in, on, is, are, be, was, will, would, shall, has,
  have, can, may, if, as, it, one, this, that, our, your, we, you, they, please, also, need, needed, want, wanted, require,
  required, requested, desired, applicable, rate, cost, costs, price, premium, charge, charges, fee, amount, total, base,
  bid, contract, sum, percent, per, cent, thousand, site, jobsite, local, standard, about, approx, approximately, runs, so,
  furnished, provided, supplied, obtained, another, s, sales, use, state, county, city, provincial, performance, payment]
has_a_verb: [is, are, was, will, shall, must, has, have, may]
price_may_rise: [escalation*, escalate*, escalating, subject to change, subject to increase*, subject to adjustment*,
  subject to market, subject to review, subject to requote, price increase*, cost increase*, price adjustment*,
  in effect at time of, in effect at the time of, price at time of ship*, right to adjust, right to reprice,
  right to requote, right to revise, passed on, passed through, passed along, pass through, repriced,
  will be adjusted, may be adjusted, tariff*, surcharges]
price_is_firm: [firm for, firm through, firm until, firm thru, firm price, firm pricing, is firm, are firm, held for,
  held through, held until, hold our price*, hold this price, hold this number, hold my number, hold pricing,
  locked, fixed for, guaranteed for,
  guaranteed through]
about_price: [price*, pricing, cost*, quote*, quotation, bid, proposal, number, rates, escalation*, increase*, tariff*,
  surcharge*]
