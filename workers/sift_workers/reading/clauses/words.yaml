# The words from which cues are built. `*` stands for any ending, and `{name}` for any phrase of another list.
# Letter case and the choice of space or hyphen mean nothing.

initials: [nic, gc, cm, ec, mc, pc, fbo, ofci, fob, tbd]  # may be written with full stops

# Who

we: [we, i, "we'll", "we've", "we're", "we'd", "i'll", "i've", "i'm", "i'd", "our {crew}", "my {crew}", the same crew, "this {firm}"]
crew: [crew*, own crew*, forces, own forces, men, guys, people, team, shop, firm, company, office, installer*, sub,
  subs, subcontractor*, technician*, techs, mechanics, foreman, own shop, designer, detailer, setters]
firm: [contractor, subcontractor, sub, firm, company, bidder, trade, office]
us: [us, me, ours, ourselves, "this {firm}", our, my, bidder, the bidder, the undersigned, in house]
offer: [price, prices, pricing, bid, base bid, base price, number, numbers, quote, quotation, proposal, estimate,
  scope, scope of work, work, contract, subcontract, figure, sum, lump sum, total, package, offer, tender, amount, cost]
our_offer: ["our {offer}", "my {offer}", "this {offer}", "that {offer}", "the {offer}", "the above {offer}",
  "above {offer}", "the quoted {offer}", "{offer}", base, the base, our base, the above, ours, mine]
bare_offer: [base bid, base, scope, contract, price, bid, number, quote, the above]
party: [others, other, another, gc, g/c, cm, general, builder, owner*, client, customer, purchaser, buyer, tenant,
  landlord, you, "you'll", yourselves, someone else, somebody else, architect, engineer, eor, district, city, county, utility,
  utilities, company, agency, lab, laboratory, authority, construction manager, contractor*, subcontractor*, sub, subs,
  trade, trades, vendor*, supplier*, installer*, erector*, fabricator*, provider*, integrator*, consultant*, specialist*,
  plumber*, electrician*, carpenter*, mason, masons, roofer*, painter*, glazier*, drywaller*, framer*, landscaper*,
  excavator, surveyor*, millworker*, ironworker*, fitter*, insulator*, waterproofer*, paver, balancer, man, guy, guys, people,
  folks, forces, firm, house, shop, outfit, setter*, ec, mc, pc, fpc, mep, meps, third party, div, division,
  sparky, sparkies, tinner*, tin knocker*, rocker*, taper, tapers, rodbuster*, developer, national account]
# Parties whose name is never part of the name of some work, as "utility" and "city" may be.
doer: [others, gc, cm, ec, owner, client, landlord, you, someone else, somebody else, contractor, subcontractor, vendor,
  plumber, electrician, carpenter, mason, roofer, painter, glazier, drywaller, landscaper, insulator, erector]
others: [others, gc, cm]
# "Sealed by an engineer" says how the work is done, and not whose it is.
professional: [engineer, pe, technician, surveyor, consultant, arborist, hygienist, detailer, designer, welder]
credential: [licensed, registered, certified, professional, qualified]
you: [you, others]
of_a_party: [training, manual*, instruction*, demonstration*, orientation, stock, approval, select*, standard*, grade,
  sand, license*]
any_firm: [contractor*, contracting, construction, company, subcontractor*]
elsewhere: [division, div, package, contract, scope, bid, proposal, quote, alternate, alt, option]
trade: [electrical, elec, mechanical, mech, plumbing, plbg, hvac, roofing, masonry, concrete, steel, drywall, painting,
  sitework, site, civil, controls, sprinkler, fire protection, millwork, flooring, landscaping, carpentry, metals, misc metals, glazing,
  earthwork, dirt, paving, framing, fire alarm, low voltage]
unsure_party: [contractor, the contractor, subcontractor, the subcontractor, sub, installer, the installer, supplier,
  the supplier]
means: [hand, machine, crane, truck, pump, roller, brush, spray, airless, code, law, weight, volume, area, phase, floor,
  room, spec*, the spec*, the plans, the drawings, plans, drawings, contract, addend*, means, way, email, phone, mail,
  the end, noon, monday, tuesday, wednesday, thursday, friday, default, section, type, side, step, design, gravity,
  "{month}", glovebag, hand tools, roll off, wet method*, trowel, laser, gps, boom, lift,
  man lift*, two, three, four, five, six, seven, eight, nine, ten, twelve, sixteen, twenty]
month: [january, february, march, april, may, june, july, august, september, october, november, december, jan, feb, mar,
  apr, jun, jul, aug, sep, sept, oct, nov, dec]

# The verb group around a cue

negation: [not, never, no longer, neither, nor, cannot, "don't", "doesn't", "didn't", "won't", "isn't", "aren't",
  "wasn't", "weren't", "haven't", "hasn't", "can't", "couldn't", "wouldn't", dont, doesnt, didnt, wont, isnt, arent,
  unable to, decline to, declined to]
be: [is, are, was, were, be, been, being, am, remain, remains, stay, stays, "it's", "that's", "they're", "isn't",
  "aren't", "wasn't", "weren't"]
plural: [are, were, "aren't", "weren't", have, remain, all, both, these, those, they, "they're", them, each, none]
auxiliary: ["{be}", do, does, did, has, have, had, will, shall, must, would, to, going to, need to, needs to, got,
  agree to, propose to, proposes to, plan to, intend to, pleased to, happy to, glad to, assumed, considered, understood,
  taken as, taken to, deemed]
adverb: [also, still, all, both, now, likewise, specifically, expressly, fully, already, therefore, hereby, definitely,
  certainly, entirely, completely, currently, of course, indeed, then, further, too, again, strictly, simply, just,
  explicitly, intentionally, deliberately, yet, always]
will: [will, shall, must, should, is to, are to, has to, have to, need to, needs to]
finite: ["{be}", will, shall, must, has, have, does, get, gets, assume, assumes, require, requires]
relative: [that, which, who, as, where, when, what, before, after, until, once, if]
can: [can, could, would be happy to, would be glad to, able to, willing to]
none: ["no", neither, none of, nothing for, nothing in for, nothing on, nothing, zero, there is no, there are no,
  "there's no"]

# Cues

holds: [buys, takes care of, gets you, buys you, threw in, include, includes, cover, covers, carry, carries, allow for, allows for, pays for, account for, accounts for, pick up,
  picks up, comprises, consists of, encompasses, contains, takes in, provides for, inclusive of]
provision: [provision*, allowance*, money, dollars]
held: [included, incl, incld, "incl'd", inclusion, inclusions, covered, carried, figured, figured in, figured for,
  figured on, priced, priced in, quoted, picked up, allowed, allowed for, accounted for, built in, rolled in, factored in,
  taken care of, thrown in, in there, in here]
holds_with_subject: [have, has, got, figure, figuring, bid, bidding, quote, quoting, price, pricing, including,
  carrying, covering, own, doing, do, handle, take care of, responsible for]
within: [in, within, inside, part of, a part of, under, included in, into]
leaves_out: ["you'll need someone else for", you will need someone else for, exclude, excludes, omit, omits, leave out, leaves out, take exception to, stops short of, pass on, passing on,
  stayed away from, staying away from, stay away from]
left_out: ["a hole in {our_offer}", "a gap in {our_offer}", "missing from {our_offer}",
  no longer offered, no longer available, ofoi, excluded, excl, excld, "excl'd", exclusion, exclusions, exceptions, omissions, omitted, cannot be added, not available, left out, left off,
  taken out, pulled out, overlook, overlooked, forget, forgot, forgotten, missed, nic, n/i, ni, no bid,
  not bid, no quote, not ours, not mine, not us, not our responsibility, not our work, not our scope, not our job,
  not our trade, not our problem, not offered, declined, separate contract, under separate contract, under a separate contract,
  must be bought separately, should be bought separately, must be bought elsewhere, should be bought elsewhere,
  under a separate agreement, under separate agreement]
# What an earlier price left out by mistake.
slip: [overlook, overlooked, forget, forgot, forgotten, missed]
outside: [outside, outside of, out of, beyond]
free: [no charge, at no charge, no extra charge, at no extra charge, at no additional charge, no additional charge,
  no cost, at no cost, no extra cost, at no extra cost, no additional cost, at no additional cost, no added cost,
  free of charge, n/c, no change in price, no add, without charge, without extra charge, without additional cost]
ours: [ours, on us, our responsibility, at our cost, at our expense]
theirs: [yours, theirs, on you, up to you, your responsibility, your scope, at your cost, at your expense, your problem]
duty: [responsibility, scope, work, job, cost, expense, account, contract, package, item, to do]
assigned: [left to, left for, leave to, "{leaving} {pronoun} to", "{leaving} {pronoun} for", should be bought from, should come from,
  falls to, fall to, falls on, fall on, falls under, belongs to, belong to,
  belongs with, belong with, stays with, stay with, remains with, remain with, rests with, goes to, go to, goes with, bought from, buy from, buy direct from, comes with, need from, up to,
  come from, comes from, responsibility of, the responsibility of]
leaving: [leave, leaves, leaving, left]
undone: [unpainted, unfinished, uncoated, unsealed, uninsulated, unprimed, untouched, undone, bare, raw, alone, as is]
doing: [provided, done, performed, handled, completed, paid, paid for, obtained, carried, covered, arranged, borne,
  carried out, taken care of, picked up, pulled, supplied and installed, furnished and installed, "{supplied} and {put_in}", f&i]
does: [provide*, providing, has, takes, do, does, perform*, handle*, complete, pay, pays, pay for, pays for, obtain*, carry, carries, cover*,
  arrange*, arrange for, take care of, takes care of, pick up, picks up, include*, make its own arrangements for,
  make their own arrangements for, make your own arrangements for, responsible for, own, owns, get someone for, get someone else for]
relying: [count on, counting on, rely on, relying on, depend on, depending on, look to, looking to]
borrowing: ["{relying}", use, using, plan on using, use of, work off, work off of, work from,
  working off, borrow, share]
site_service: [crane*, scaffold*, staging, forklift*, lift, lifts, hoist*, dumpster*, elevator*]
receptacle: [dumpster*, container*, bin, bins, skip, skips, roll off*, debris box*]
not_doing: [receive*, get, see, find, note, know, notice, want, need, like, be, have, accept*, approve*, sign, review*,
  reach, call, contact, let, agree, choose, decide, prefer, wish]
supplied: [furnished, furn, supplied, purchased, bought, delivered, shipped, fabricated, procured]
supply: [dropped at the site, dropped on site, dropped off, drop off, drop on site, drop at site, furnish, furnishes, furnishing, supply, supplies, supplying, purchase, buy, buys, buying, deliver, delivers, ship, ships,
  material, materials, "mat'l", matl, "{supplied}"]
put_in: [installed, set, erected, hung, placed, mounted, laid, applied, embedded, built in, cast in, set in place]
install: [install, installs, installing, installation, instl, setting, sets, erect, erection, erecting, hang, hanging,
  place, placing, placement, mount, mounting, lay, laying, labor, labour, "{put_in}"]
furnished: ["{supply} only", "{supply} and {supply} only", "only {supply}", f/o,
  "{supplied} not {put_in}", "{supplied} but not {put_in}"]
delivered: [tailgate, fob jobsite, fob job site, fob site, fob truck*, fob job, "{supplied} loose"]  # and, it seems, not installed
installed: ["{install} only", "only {install}", ofci]
others_supply: [fbo, ofe, owner furnished, owner supplied, owner provided, gc furnished, gc supplied,
  gc provided, customer supplied, client supplied, free issue]
extra: [add, adds, adder, added, extra, an extra, additional, upcharge, surcharge, more, further, another, add on, tack on, an option, option]
offered: ["{can} be added", "{can} add", may be added, "{can} be included", "{can} include", "{can} be provided",
  "{can} be had", available for, available at, available as, available on request, priced separately, quoted separately,
  offered separately, bid separately, available separately, offered as an add, offered as an extra, offered as an option,
  on a separate quote, on a separate proposal, separate number, billed separately, charged separately, separate price, at extra cost, at additional cost, at an additional cost,
  at added cost, for an additional fee, additional charge, extra charge, change order, t&m, time and material*, cost plus,
  time and a half]
wishing: [want, wants, wish, wishes, would like, like, prefer, prefers, need, needs, require, requires, insist on,
  insists on, choose, chooses, elect, elects, opt for, opts for, decide on, decides on, ask for, asks for]
allowance: [plugged at, a plug of, allowance, allowances, allow, provisional sum, prime cost sum, pc sum]
blanket: [per plans, per plan, per the plans, per drawings, per the drawings, per spec*, per the spec*, per p&s, p&s,
  plans and spec*, plans & spec*, plans/spec*, drawings and spec*, contract documents, bid documents, as specified,
  as drawn, in accordance with the plans, in accordance with the drawings, turnkey, complete scope, full scope,
  everything else, everything]
whole: [all, complete, entire, whole, full, work, works, package, scope, everything, div, division]

# Verbs that name work. They stay in a clause's text.
work: ["{action}", "{supply}", "{install}", "{noun_or_verb}"]
action: [furnish, supply, buy, deliver, install, set, erect, hang, place, lay, mount, provide, providing, perform, f&i, f/i, s&i,
  remove, demolish, tear, haul, dispose, pour, prepare, clean, protect, connect, hook, terminate, insulate, fabricate, build,
  construct, excavate, dig, grub, pave, apply, replace, relocate, unload, submit, obtain, pay, maintain, warrant, put, take,
  bring, make, chlorinate, disinfect, galvanize, fasten, come back, give, turn over, handle, receive, run]
noun_or_verb: [demo, strip, form, finish, cure, saw, sawcut, cut, core, drill, patch, grout, caulk, seal, tape, paint, prime,
  coat, stain, sand, prep, wash, pull, wire, tie, test, balance, start, commission, program, flush, wrap, flash, frame, weld,
  bolt, trench, backfill, compact, grade, clear, stripe, seed, plant, spray, firestop, repair, rig, hoist, engineer, design,
  detail, pipe, level, float, skim, dry pack, brace, shore, point, import, export, spread, stockpile, train, label,
  guarantee, touch, fill, cap, anchor, glue]
# These too may follow "we will".
working: [taken, adhere, brush, roll, tone, lacquer, sweep, scrape, trowel, fit, plumb, top, pump, mix, lift, raise, rake, tool,
  bed, boil, rinse, charge, purge, pressure, rough, route, extend, tap, bore, splice, braze, solder, mud, texture, screed,
  grind, polish, shot, blast, power, sheathe, cover, line, mark, stake, survey, lay out, mow, sod, mulch, water, crane,
  stage, store, salvage, recycle, abate, cart, truck, load, move, reinstall, reset, refinish, restore, rework, repaint,
  retest, inspect, adjust, calibrate, certify, coordinate, complete, work from, use, add, glaze, trim, shim, screw, nail,
  torch, mop, pin, dowel, stub, sleeve, vent, hire, rent, fix, close, open, dewater, proof, stabilize, turn, change out,
  installing, setting, removing, supplying, furnishing, running, painting, pouring, hauling, connecting, demolishing,
  blade, shoot, deck, stand, break, chip, jackhammer, saw cut, stick frame, sheet, rod, work in, till, spread, amend, prune,
  transplant, fertilize, hydroseed, irrigate, mill, tack, compact, roll, broom, vibrate, stab, stick, set out, write up, draw,
  calculate, size, make up, assemble, uncrate, level, hook up, land, dress, punch, sweep, scan, locate, shut off, drain,
  disconnect, tag, crate, bag, encapsulate, contain, wet, flood, coat, dampproof, waterproof, tile, carpet, stretch, seam,
  buff, wax, vacuum, putty, spackle, back prime, varnish, etch, tuckpoint, parge, reinforce, sandblast, torque, thread,
  groove, jet, camera, sterilize, energize, megger, ground, aim, configure, demonstrate, service, look after, carry out,
  trucking, spreading, stripping, clearing, grading, cutting, digging, laying, hanging, forming, framing, tearing,
  makes, builds, fabricates, draws, designs, bury, stencil, spike, pack, stuff, get rid of, tear out, mask, poly, bend, hem, rivet,
  clad, skin, clip, strap, sheet, blow, inject, foam, fur, block, box, case, scribe, miter, mortise, key, rekey, hinge,
  plaster, stucco, lath, render, hone, burnish, densify, scarify, underpin, auger, drive, grease, lubricate, bleed,
  evacuate, recover, reclaim, pig, televise, fuse, crimp, bond, circuit, feed, light, cable, rack, address, map, model,
  stamp, file, permit, schedule and pay, stock, distribute, uncoil, unroll, spot, pick, fly, tilt, shake out, bolt up,
  plumb up, sawcut, undercut, rip, disc, harrow, topdress, edge, guy, weed, winterize, straighten, repoint, tooth, damp,
  acid wash, pressure wash, shampoo, scrub, degrease, wipe, dust, monitor, photograph, video, document, walk, teach]
# These lead up to the verb that names the work.
setting_about: [begin with, start with, return to, return and, come back to, come out to,
  come out early to, come in and, go on to, proceed to, go ahead and, first, next, later on, gladly, carefully]
# With these a place or a thing is given some work: "the lobby gets terrazzo".
receiving: [get, gets, receive, receives, "{be} finished with", "{be} finished in", "{be} fitted with", come with, comes with,
  come complete with, comes complete with, arrive with, arrives with]
# And with these the work is described: "the wall consists of piles and lagging".
describing: ["{be} done in", "{be} run in", consists of, consist of, "{be} made of", "{be} made up of", "{be} built of", "{be} built with", "{be} built from",
  "{be} clad in", "{be} clad with", "{be} faced with", "{be} lined with", "{be} topped with", "{be} equipped with",
  "{be} complete with", "{be} provided with", "{be} wrapped in", "{be} wrapped with", "{be} coated with", "{be} covered with",
  "{be} sealed with", "{be} insulated with", "will be {put_in}", will be tested, will be cleaned, will be painted,
  will be poured, will be built, will be wired, will be piped, will be insulated, will be sealed, will be finished]
# Before "by", these tell how a thing works, and not who does the work.
served: [driven, powered, controlled, operated, actuated, activated, fed, served, supported, backed, braced, held,
  protected, covered, topped, capped, followed, separated, surrounded, enclosed, monitored, heated, cooled, lit, joined]
resting: ["on", onto, over, against, upon]
# Talk of getting a price, which a description of the work has no need of.
estimating: [a price, a number, a quote, pricing, priced, this number, carry, plug, guess, chasing, waiting, call, bought,
  purchased, buyout, on order, direct, ve, hole in, gap in, missing, went away, got pulled, sans, ex]
existing: [existing, exist, extg]
# A sentence with one of these is about the firm or the site, and not about the offer.
background: [project, serving, specializ*, specialis*, founded, established, family owned, our customers, our clients,
  drawings show, plans show, currently, at present, story, matter, usually, normally, typically, whoever, someone, somebody, reus*, problem, issue, concern*, question*, unknown, unclear]
did: ["*ed", left, took, made, cut, kept, put, held, let, given, yet]
generic_action: [furnish, supply, install, provide, f&i, f/i, s&i, perform]

# What parts a sentence

but: [but, however, although, though, whereas, while, yet, even though]
because: [since, because, so, so that, therefore]
except: [except, except for, excepting, excluding, exclusive of, other than, apart from, aside from, save for, but not,
  with the exception of, not including, not incl, not counting, minus, without, w/o, less]
faint_exception: [without, w/o, less, minus]  # may as well describe the work
following: [following, follows, below, these items, these things]
then: [then, and then, as well as, followed by]
also: [including, meaning, namely, together with, incl, as is, as are, nor, same for, same with, ditto, likewise, along with, plus, and so is, and so are,
  such as]
condition: [if, unless, provided that, providing that, subject to, assuming, as long as, so long as, depending,
  contingent, pending, until, whether, may, might, could, should, maybe, possibly, probably, perhaps, tbd, tbc,
  to be determined, to be confirmed, only, optional, limited to, partial*, in part, some, instead, in lieu,
  rather than, on request, upon request, otherwise, elsewhere, separate*, later, future, no longer, previously,
  to follow, ask us, call us, n/a]
# Beside work that seems to be included, these may take it back.
withdrawal: [delet*, dropped, removed from, been removed, withdrawn, skip, skipped, skipping, struck, cancel*, deferred, eliminated, budget,
  alternate, alt, earlier, previous, original, to remain, will remain, stay, stays, must, assum*,
  being reused, "{be} reused", "{be} existing", already there, already in place, "{be} leased", "{be} gone", drop off]
opening: [once, after, before, when, upon, during, at, in, on, for, as, per, with, to, following, prior, based, given,
  please, note, also, finally, first, next, lastly, additionally, again, sorry, unfortunately, fyi,
  among, above, below, down, downstairs, upstairs, inside, outside, throughout, where, wherever, having, returning to,
  turning to, working from, overhead, out front, out back]
# These hold a cue word and are no cue. The first kind say nothing, and the second name work.
reference: [exclusion*, inclusion*, note, notes, section, item, clarification*, qualification*, paragraph]  # after "see"
idle: [not limited to, but not limited to, but is not limited to, but are not limited to, without limitation,
  not to exceed, not less than, no less than, no more than, not more than, less than, no later than, not only, if any,
  as needed, as required, where required, so called, if applicable, plus or minus, more or less, or less, "w/ tax", "plus tax",
  "as {we} {said}", "like {we} {said}"]
said: [said, mentioned, discussed, explained, told you]
compound: [no hub, no voc, no wax, no dollar limit, no parking, no smoking, no fines, cast in place, poured in place,
  rough in, tie in, tie ins, fill in, lay in, built in place, drop in, walk in, plug in, side by side, cover board*,
  cover plate*, extra heavy, extra strong, extra stock, extra material*, step by step, stand by, by pass, type i, phase i,
  class i, i beam*, i joist*, exit only, covered walk*, covered entr*, covered parking, bond beam*, bond breaker*,
  damage by, damages by, damaged by, knocked off by, knocked loose by, dislodged by, disturbed by, broken by,
  created by, generated by, caused by, required by, approved by, selected by, made by, manufactured by]
# What a part of a sentence starts with when it only says more of the part before.
qualifier: [with, meaning, namely, together with, w/, which, that, where, who, whose, at, in, on, to, for, from, per, as, over, under, above, below,
  between, through, throughout, using, up, down, including, incl, complete, typ, typical, both, each, all per, approx*,
  about, etc, type, color*, colour*, grade, level, class, sch, schedule, size*, model, fully, factory, field, shop,
  "{be}", will, shall, or equal, ready, see, either, too, the fee, f&i, cast, set in, hung, laid, built, cut to, i e, e g]
qualifier_or_thing: [shop, field, level, grade, factory, cast, type, color, schedule, both, each, complete]
whereabouts: [at, in, on, to, for, over, under, above, below, between, through, throughout, where, around, inside,
  outside, within, along, behind, up to, during, with]
preposition: [at, in, on, to, for, from, of, over, under, above, below, between, through, throughout, where, around,
  inside, outside, within, along, behind, beyond, up, per, as, during, with, w/, into, onto, after, before]
measure: [mil, mils, ga, gauge, mm, in, inch, ft, psi, oz, lb, lbs, coat, coats, ea, each, sf, lf, sy, cy, sq, ton, tons,
  oc, o, c, thick, high, wide, deep, long, total, x, hr, hour, locations, places, pcs, v, a, kw, gal, max, min, white]

# Words that name no work
pronoun: [it, em, "'em", its, that, this, these, those, them, they, same, which, either, both, such, one, any of it, all of it]
refers_back: [it, that, this, these, those, they, if, should you, add, adder, deduct, "we {can}", "{can}", to add]
abbreviation: [nos, sch, bros, alt, approx, incl, excl, inc, co, corp, ltd, st, sq, ft, lf, ga, vs, div, sec, sect, spec,
  dwg, ext, int, elec, mech, equip, misc, temp, conc, reinf, struct, bldg, mfr, mr, mrs, ms, e.g, i.e, jan, feb, aug, sept,
  oct, nov, dec, exist, extg, ea, maint, incld, rev, min, max, dia, typ, u.s]
filler: [respectively, "{pronoun}", "{offer}", "{auxiliary}", "{adverb}", "{we}", the, a, an, and, or, of, for, in, on, at, from, as,
  with, by, per, our, my, your, us, me, you, any, following, follows, above, below, here, herein, item, items, thing*,
  what, "what's", list, listed, please, note, none, nil, n/a, na, etc, project, job, there, nothing, else, "yes", ok,
  want, wanted, need, needed, required, desired, requested, like, wish, prefer, if, should, letter, described, stated,
  noted, shown, other, anything, specific, general, standard, special, side, end, time, see, part, well, run, runs,
  come, comes, costs, dollars, usd, plus, fee, charge, done, provided, provide, perform, so, really, sorry]
means_of_work: [fixed, firm, ls, conditions, labor, labour, material, materials, equipment, tools, supervision, furnish, supply, install, necessary,
  complete, plans, drawings, spec*, dated, documents, accordance, according, referenced, subject, captioned, addend*,
  submit, offer, based, propose*, pleased]
rate: [rate, rates]
# Without one of these, the words of a priced line only name its work.
remark: [by, only, "{negation}", "{none}", "{except}", "{left_out}", "{leaves_out}", "{others_supply}", "{delivered}",
  "{furnished}", "{installed}", "{holds}", "{held}", "{offered}", "{doer}", "{extra}"]
# Cut off the ends of a clause's text.
leading: [and, so is, so are, please, or, also, then, plus, but, the following, please note that, please note, note that, note, "if you want",
  "if you need", "if you would like", "if you'd like", "should you want", "should you need", "should you wish", as for,
  regarding, as to, for, of, "{be}", that, nor, as is, as are, to, us to, we assume, we assume that, assume, assumes,
  it is assumed that, including, along with, "{adverb}"]
trailing: [and, may, might, should, deemed, or, by, unless you accept, for us, "{be}", it, that, which, they, from us, for, at, of, with, a, an, the, on this job, on this project,
  on this one, either, too, as well, also, though, however, to, will, would, here, has, have]

# Headings and tables

included_heading: [scope, scope of work, scope of supply, description of work, work to be performed, work performed,
  "yes", "y", have, in, ins, got, we have, carrying, including, covering, doing, bidding, quoting, work, our work, scope summary]
excluded_heading: [out, "no", "n", not, outs, excluding]
extras_heading: [adds, adders, extras, add prices, additional pricing, additional work, available adds]
list_title: [inclusions, exclusions, exceptions, scope, included items, excluded items, allowances]
document_title: [letter, sheet, form, matrix, checklist]
warranty: [warrant*, guarantee*]
status: [status]
neutral_heading: [note, notes, clarification*, qualification*, assumption*, remarks, comments, conditions, warranty,
  guarantee, general, miscellaneous, misc, answers, responses]
closed_heading: [commercial, terms, terms and conditions, terms & conditions, payment*, schedule, timeline, insurance, validity,
  addenda, references, acceptance, rates, unit prices, unit pricing, unit rates, hourly rates, labor rates, financing]
place: [interior, exterior, inside, outside, level, floor, building, bldg, site, phase, area, wing, first, second, third,
  basement, continued, cont, "cont'd", division, div, section, spec]
# A heading made of these, of places, trades and kinds of work, only names a part of the job.
catch_all: [general, miscellaneous, misc, general conditions, general requirements]  # which head more work, or notes
topic: [service*, labor, construction, structure*, structural, finish*, equipment, system*, type*, assembly, assemblies, product*, description,
  summary, overview, approach, method*, proposal, accessories, hardware, fixture*, piping, ductwork, distribution, power,
  lighting, underground, overhead, utilities, drainage, foundation*, footing*, slab*, wall*, roof*, ceiling*, floors, door*,
  frames, window*, opening*, stair*, rail*, panel*, deck*, gate*, fence, fencing, glass, insulation, coating*, sealant*,
  waterproofing, flashing*, trim, demolition, removal*, preparation, excavation, grading, planting*, irrigation, testing,
  startup, closeout, engineering, fabrication, security, safety, signage, specialties, lobby, kitchen*, restroom*, office*,
  warehouse, garage, corridor*, room*, unit*, common, north, south, east, west, main, new, behind, front, back, water, gas,
  sanitary, storm, air, heating, cooling, tile, carpet, casework, countertop*, brick, block, stone, asphalt, curb*, walks]
whose: [your, you, other, else]
status_header: ["{doing} by", i/e, status, response, answer, y/n, yes/no, yes or no, scope status, disposition, responsibility, by, who,
  by whom, in/out, in or out, incl/excl, inc/exc, included/excluded, position, bidder response, confirm*, comply]
note_header: [note, notes, remark*, comment*, clarification*, qualification*, explanation, detail*, reason*]
description_header: [requirement*, description, item, items, work, scope, scope item*, scope of work, work item*, task, activity,
  item description, description of work, work description, element, component, system]
method: [system]
grouping_header: [category, group, trade, location, room, zone, mark, tag, ref*, code, csi, sheet, drawing, dwg, "no", id, type]
"yes": [inc, cfci, comply, complies, compliant, "yes", "y", yep, ok, confirmed, agreed, correct, in, base, base bid, "{us}"]
"no": ["no", "n", nope, out, does not comply, do not comply, non compliant, exc]
optional: [option, optional, on request]  # as a status
reserved: [alt, alternate, exception, exception taken]  # the same, though it may yet be in the price
nothing: [none, nil, n/a, na]
answer: ["yes", "no", yep, nope]
open_status: [tbd, tbc, n/a, na, partial*, maybe, see note*, see below, open, pending]

# What is no scope: a clause that names one of these is dropped.
commercial: [surcharge*, price increase*, bonded, exempt*, passed through, passed on, subject to availability,
  payment*, retainage, retention of, invoice*, invoicing, billing, net 10, net 15, net 30, net 45, net 60,
  a deposit, no deposit, deposit of, deposit is, deposit due, deposit required, down payment, tax, taxes, vat, gst, hst,
  p&p, performance bond*, payment bond*, bid bond*, bond rate, bond premium*, bond cost*, bondable, addend*, escalat*,
  insurance, insured, indemn*, liquidated damages, liability, lien*, validity, valid, good for, firm for, expire*,
  good until, good through, good till, price held,
  price hold*, price good, quote good, half down, balance on completion, rest on completion,
  the balance is, balance due, billed monthly, due on signing, due on completion, number holds, open for, stands for, tariff*, prevailing wage*, certified payroll, wage rate*, terms,
  lead time*, working days, calendar days, weather days, business days, licen* no, licen* number, deduct*, credit,
  discount*, rebate*,
  stored materials, subcontract form, contract language, mutually, t&m rate*, hourly rate*, interest]
not_commercial: [grounding, ground, pool, door, finish, fixture, panel, equipment, running, stack, storm, stormwater]
# These may share a term with the words after them: "state and local taxes".
of_a_term: [net, sales, use, state, local, federal, city, county, excise, applicable, performance, labor, material, materials,
  paid, balance, completion, workers, comp, compensation, auto, umbrella, duties, price, "{business}"]
fees: [fee, fees, permit*]
# After a percentage, these make it a payment.
instalment: [deposit, down, up front, in advance, retention, to order materials, to schedule, to book, on signing, at signing,
  on order, with order, on acceptance, on completion, at completion]
commercial_alone: [bond, bonds, bonding, deposit, retention, schedule]
# Words of the calendar and the counting house. A clause names work only if it has some other word.
business: ["{month}", comments, remarks, notes, conditions, clarifications, qualifications, start, starts, starting, begin, commence*, award*, ntp, proceed, notice,
  release, order, signing, approval, week, weeks, wk, wks, day, days, month, months, year, years, season, date, today, "today's",
  after, before, within, through, thru, until, upon, ahead, about, approx*, once, twice, two, three, four, five, six, ten,
  thirty, sixty, ninety, half, percent, down, draws, due, ls, lump, fixed, firm, pw, extras, ea, each, license, licence,
  licensed, seen, avail, available, availability, "{can} mob*", trips, enforced, "{speaking}", assumes, call, w/, dollar]
rising: [increase, increases, go up, goes up, index, volatil*, fluctuat*]
# Talk about the job, which is dropped unless a cue plainly gives it a stance.
chatter: [reviewed, walked, a release, good luck, crew of, emr, thank*, appreciate*, opportunity, look forward, looking forward, question*, please call, call me, call us,
  call with, contact, hesitate, let me know, let us know, invit*, attached, attachment, enclosed, hope, sincerely, regards,
  days, weeks, wks, notice, duration, meeting, superintendent, due, accept*, signed, signature, union, license, licence, years in,
  experience, page, sent from, confidential*, unchanged, purchase order, lump sum, number below, see below, answers below]
# And these, when the bidder needs or assumes them.
logistics: [start, mobiliz*, mobilis*, schedule, parking, access, staging, laydown, storage]
# A sentence that starts with one of these is about the price.
the_price: ["our {offer}", "this {offer}", the price, pricing, prices, here is, "here's"]
signer: [sales desk, estimating desk, estimator, estimating, estimating department, president, vice president, manager, executive, director, partner,
  member, sales engineer, solutions engineer, sales, pm, general superintendent, thx, representative, rep, sales consultant,
  dept, secretary, treasurer, principal, proprietor, ceo, coo, vp, preconstruction, master plumber, master electrician]
about_itself: [this company, this firm, this email, this e mail, this message, this document, this communication]
paperwork: [submitted, prepared, signed, accepted, estimated, quoted, sent, issued, reviewed, received]
speaking: [taken it that, take it that, assume*, need, needs, require*, expect*, ask, request*, anticipate*, understand, reserve, acknowledge*, saw,
  seen, received, reviewed, visited, think, believe, recommend, suggest, want, hope, thank, appreciate, look, invoice,
  bill, trust, based, noticed, hold]
substitution: [in lieu, ilo, instead, upgrade*, substitut*, change, switch, rather than, in place of, delete, omit, deduct*,
  credit, ve]
