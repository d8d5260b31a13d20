# Model-written questions about the twelve-bid example, with figures taken from its files.
# Each gives what its answer must hold. `^` is how it starts, and `!` is what it must not hold.
# These have no exact reading, or a wrong one, and are answered by a brief or by another weight.
by_a_brief:
  Where do the plug numbers for the missing items come from?: ["the budget for", "$79,500"]
  Northgate's insurance and quote expiry: ["2026-08-01", "2026-05-08"]
  Northgate's licence and insurance and when do they expire?: ["2026-08-01", "2027-08-30"]
  Which bids expire before 04/05/2026?: ["Old Mill Plumbing & Heating (2026-04-19)", "!^Yes", "!^No."]
  Summit says 100k but you show 200k. Why?: ["as it is, at $293,000"]
  How big a check do I have to write on the first day?: ["^Northgate Plumbing is recommended", "$69,000"]
  If we went on price alone, who would get it?: ["Northgate Plumbing ($276,000.00) would still be first"]
  Does the ranking hold up if schedule matters more?: ["18.3 points", "Cedar & Sons has the shortest lead time"]
  Who do I need to chase for paperwork?: ["Two Rivers", "Fieldstone"]
  Who is the low bidder once the scope gaps are filled?: ["^Fieldstone", "$268,000"]
  Give me the score breakdown for the top three.: ["Summit Mechanical Co. has scope 100"]
  who excluded overtime: ["Ironclad", "!eligible:"]
  parkside vs anchor, which is faster: ["45 days", "leaves out the wait to start"]
  Give me a quick summary of where the bids stand.: ["12 bids", "is recommended"]
  Where is Ironclad more expensive than Northgate, line by line?: ["$24,900", "$22,500", "!budget"]
  Which bids have scope gaps and what is each gap worth?: ["$18,000", "$55,500"]
  anyone out on paperwork: ["Two Rivers", "Fieldstone", "!^No."]
  Is the low bid still the low bid after levelling?: ["$223,500", "$268,000"]
  Is Northgate insured, and how long is it good for?: ["2026-08-01", "!offer"]
  As of what date were credentials checked?: ["in force on 2026-03-16", "!bid date"]
  How long do I have to make up my mind?: ["2026-05-08"]
  Do the extensions on Summit's sheet foot to their total?: ["no arithmetic error", "!^Yes"]
  What balance remains payable to Northgate after the deposit?: ["$207,000"]
  How much do we save against the highest bid?: ["$39,000.00 below the highest"]
  How much do we save against the estimate with the recommended bid?: ["$8,500"]
  Break down Ironclad's score by criterion.: ["45.1", "scope 100", "warranty 0"]
  Were any documents unreadable or left out of the evaluation?: ["17 files", "none that it could not read"]
  Which submissions omit a required commercial term?: ["the warranty of Cedar & Sons"]
  How is a missing value scored?: ["not counted as zero"]
  How close is second place?: ["18.3 points", "Anchor Point"]
  Would Two Rivers win if they fixed their insurance?: ["76.0 points, against 80.4"]
  I need Northgate's mailing address for the letter, do you have it?: ["911 Canal Street"]
  Would the winner change if price counted for 70%?: ["Northgate Plumbing would still be first", "81.6", "is 45%"]
  What if schedule was weighted 90 percent?: ["Cedar & Sons would be first"]
  Who wins if we ignore the deposit?: ["deposit at 0%", "Northgate Plumbing would still be first"]
  Which bid is cheapest once everything is levelled?: ["^Fieldstone"]
  Is anyone's price suspiciously low?: ["abnormally low", "$223,500"]
answered:
  Who is the cheapest?: ["^As quoted, Cedar & Sons", "$223,500", "Once levelled, Fieldstone", "not eligible", "eligible bids, Northgate"]
  who has teh lowest price: ["^As quoted, Cedar & Sons"]
  Who is cheapest after leveling?: ["^Fieldstone", "$268,000", "B-2", "!Cedar"]
  Once you account for missing scope, who is cheapest?: ["^Fieldstone"]
  Which company came in lowest before any adjustments?: ["^Cedar", "$223,500", "$279,000"]
  Who is the cheapest licensed bidder?: ["Cedar", "Northgate", "!Fieldstone"]
  What's the lowest price among qualified bidders?: ["$223,500", "$276,000", "!Fieldstone"]
  Who is the lowest bidder that includes permits?: ["10 bids", "Fieldstone", "!Cedar"]
  Who is the cheapest bidder with a warranty of at least 24 months?: ["Northgate Plumbing has the lowest", "!Fieldstone"]
  Apart from Cedar, who is cheapest?: ["Fieldstone", "!$223,500"]
  who's second lowest: ["^As quoted, Fieldstone", "Once levelled, Northgate", "!$223,500"]
  What's the 4th highest bid: ["^Parkside", "$300,000"]
  Who's the most expensive?: ["^Old Mill", "$315,000"]
  What are the three lowest bids?: [Cedar, Fieldstone, Northgate, "!Anchor"]
  Is Cedar really the cheapest?: ["^As quoted, yes", "Once levelled, no"]
  Is the low bidder licensed?: ["Cedar & Sons is licensed", "Fieldstone Plumbing Co. is not properly licensed"]
  What's the warranty on the cheapest bid?: ["Cedar & Sons states no warranty", "12 months"]
  How much is Crestview's bid?: ["$309,000", "!levelled"]
  how mcuh is ironclads bid: ["$305,000"]
  How much is Cedar's bid?: ["$223,500", "$279,000"]
  How much is the winning bid?: [Northgate, "$276,000"]
  What's the difference between Cedar's quoted and leveled price?: ["$55,500"]
  What deposit does Two Rivers want?: ["20%", "not eligible"]
  brightwater deposit?: ["33%"]
  What's Northgate's deposit in dollars?: ["$69,000"]
  What are Anchor Point's payment terms?: ["38%", "billed monthly"]
  who has the lowest depsoit: ["^Two Rivers", "20%", "Northgate Plumbing and Crestview"]
  Who wants more than 30% deposit?: ["^6 of 12", "!Summit"]
  Which bidders want a deposit of more than a third?: ["^4 of 12", "!Brightwater"]
  What's the average deposit?: ["31.5%"]
  Who has the longest warranty?: ["^Two Rivers", "36 months", "Cedar & Sons states no warranty"]
  What's the shortest warranty offered?: ["12 months", "Anchor Point"]
  What is Nortgate's warrenty?: ["24 months"]
  Who doesn't state a warranty?: ["^1 of 12", Cedar]
  Which bids have a warranty of at least 2 years?: ["^5 of 12", "!Summit"]
  Does Two Rivers offer a 2 year warranty?: ["!^No", "36 months"]
  Which of Northgate, Summit and Parkside has the longest warranty?: ["Northgate Plumbing and Parkside Plumbing Group tie", "!Two Rivers"]
  who can start soonest: ["^Cedar", "1 week."]
  Who can start within 3 weeks?: ["^4 of 12"]
  Can Cedar start in a month?: ["^Yes"]
  How many weeks before Crestview can start?: ["8 weeks", "!Northgate"]
  How long will Brightwater take?: ["46 days"]
  Who will finish first?: ["^Cedar", "2026-05-08"]
  Who submitted first?: ["^Old Mill"]
  How long is Parkside's price good for?: ["60 days", "!$"]
  When does Summit's quote expire?: ["2026-05-11"]
  What is Summit's license number?: [PL-165944]
  Is Northgate insured?: ["^Yes"]
  is two rivers insured: [has not shown valid insurance, TRM Holdings]
  Is Fieldstone licensed?: [not properly licensed, "B-2", "P-1", in force]
  Is Fieldstone's license expired?: ["^No", "not eligible", "B-2"]
  Are all bidders insured?: ["^11 of 12", "all but Two Rivers"]
  Are there any bidders with licensing issues?: ["^1 of 12", Fieldstone, "!Two Rivers"]
  Which bidders are not eligible?: ["^2 of 12", Two Rivers, Fieldstone]
  Why was Fieldstone excluded?: ["B-2"]
  What's wrong with Two Rivers?: [TRM Holdings]
  Which bids exclude permits?: ["^2 of 12", Cedar, Brightwater]
  Which bids do not exclude permits?: ["^10 of 12"]
  Which bidders didn't price the shower valves?: ["^1 of 12", "Cedar & Sons (not mentioned)"]
  Does Westbrook include debris removal?: ["^No", "to others", "$6,000"]
  Which bids exclude asbestos?: ["^4 of 12", Northgate, Ironclad, Brightwater, Crestview]
  what is missing from Cedar's bid: [Shower valves, Permits, haul-away]
  Who has scope gaps?: ["^3 of 12", "!Northgate"]
  How much was added to Cedar's bid?: ["$55,500"]
  Why is Cedar so cheap?: [Shower valves, "$279,000"]
  How much did Ironclad charge for demo?: ["$24,900"]
  Who is cheapest on fixtures?: ["an allowance of $27,000", "!^Cedar"]
  What is Northgate's fixture allowance?: ["$37,500"]
  What is the budget for permits?: ["$18,000"]
  Who is under budget?: ["As quoted, 6 of 12", "Once levelled, 4 of 12"]
  Is Brightwater under budget?: ["^As quoted, yes", "Once levelled, no", "$11,500"]
  How does Northgate compare to the estimate?: ["$8,500.00 less"]
  Which bid is closest to the estimate?: ["^As quoted, Westbrook", "$500.00 under", "Once levelled, Anchor Point"]
  Who asks for the least money up front?: ["^Two Rivers"]
  Are there any arithmetic errors?: ["^No"]
  How many bids did we get?: ["12 bids"]
  Why is Northgate recommended?: ["1st of 12", Anchor Point, Fieldstone]
  why not cedar: ["5th of 12", "45%", "$279,000"]
  Who should we award to?: ["^Northgate"]
  Can we award to Summit?: ["!^No.", "3rd of 12"]
  Who came second?: ["^Anchor Point"]
  How far apart are the top two?: ["$5,000"]
  Compare Northgate and Anchor Point: ["$5,000", "25% against 38%"]
  How much would we save going with Northgate instead of Anchor Point?: ["$5,000"]
  Is Cedar cheaper than Northgate?: ["$52,500.00 less", "$3,000.00 more"]
  Did Westbrook include haul away, and what's their deposit?: ["^No", "32%"]
  What is Northgate's phone number?: ["555-0111"]
  When does Northgate's insurance expire?: ["2026-08-01", "!Cedar"]
  Who uses PEX?: [Cedar, Fieldstone, Old Mill]
  Which bid expires first?: ["^Old Mill", "2026-04-19"]
  Which is the most expensive line item in Northgate's bid?: [Install plumbing fixtures, "$55,500"]

  # Figures of the type that was asked for
  What did we carry for DWV?: ["^The budget", "$46,500"]
  how much did we allow for haul-away: ["^The budget", "$6,000"]
  Brightwater with the permits added back in = ?: ["^Brightwater Mechanical comes to $296,000"]
  Cedar plus dumpsters: ["^Cedar & Sons comes to $229,500", "$279,000"]
  How much do we have to put down if we sign Northgate?: ["$69,000"]
  who wants over 100k up front: ["^4 of 12", "$100,575"]
  Who's between 280 and 300k: ["^As quoted, 5 of 12", "!$223,500"]
  Northgate's allowance, how much: ["$37,500", "!$276,000"]
  Which is cheaper, Summit or Brightwater, once permits are in: ["$293,000", "$296,000"]
  "Crestview: price, deposit, warranty": ["$309,000", "25%", "24 months"]
  Who's low? And are they licensed?: ["Cedar & Sons is licensed", "Fieldstone Plumbing Co. is not properly licensed"]
  What do we owe Anchor Point at signing?: ["38%", "$106,780"]
  rank them low to high: ["^As quoted, the price of each is: Cedar"]
  cedar's total w/o adjustments: ["^The quoted total of Cedar & Sons is $223,500"]
  westbrook vs anchor, who's better: [Anchor Point Plumbing ranks 2nd, "!Northgate"]
  Westbrook with haul-away put back: ["^Westbrook Mechanical Contractors comes to $290,000"]
  anyone under 250: ["$250,000", Cedar]
  how far is Cedar below the next bid: ["$44,500.00 less"]
  Is Fieldstone licensed for this kind of work?: [not properly licensed, "B-2"]
  Who doesn't hold a P-1?: ["^1 of 12", Fieldstone]
  Cheapest with a 2 year warranty and full scope: ["^Of the 5", Northgate]

  # Each bid's own lines
  What's Parkside charging per shower valve?: ["$1,710.00 each"]
  What's Ironclad charging per shower valve?: [no one unit price, "$34,800"]
  who's running PEX instead of copper: ["^3 of 12", Cedar, Fieldstone, Old Mill]
  How much is Northgate on fixtures?: ["$37,500", "$55,500"]
  Is Northgate using PEX?: ["^No line", Type L copper]

  # Days
  Whose insurance runs out in the next 30 days?: ["^1 of 12", "2026-04-15", "Old Mill Plumbing & Heating (2026-04-01)"]
  Any insurance expiring before the job would be done?: ["^Yes. 2 of 12", Old Mill, Crestview]
  which quotes are still good on April 25: ["^9 of 12", Westbrook, "!Ironclad"]
  when's Cedar's license up: ["2027-10-30"]
  which bids expire in April: ["^6 of 12", "!Northgate"]
  How many days left on Northgate's quote?: ["53 days"]
  Can Crestview be done by June 30?: ["^No", "2026-07-24"]

  # A part with no topic of its own
  "northgate lic # and expiry pls": [PL-204811, "2027-08-30", "!offer"]
  licence number and expiration date for Northgate: [PL-204811, "2027-08-30", "!offer"]
  Is Northgate insured, and when does it expire?: ["^Yes", "2026-08-01", "!offer"]
  Is Northgate licensed, and until when?: ["^Yes", "2027-08-30"]
  Northgate price and expiry: ["$276,000", "2026-05-08"]
  Does Summit include final testing, and at what cost?: ["^Yes", "$12,700", "!$293,000"]
  Northgate's deposit and amount: ["25%", "$69,000"]
  Is Northgate eligible and what is the price?: ["^Yes", "$276,000"]
  What's the budget and what is Northgate's price?: ["$284,500", "$276,000"]
  Northgate's warranty and price: ["24 months", "$276,000"]
  Does Summit include final testing, and what's their total?: ["^Yes", "$293,000"]
  What's Northgate's warranty, and what about Two Rivers?: ["24 months", "36 months", "!$"]

  # Shorthand
  Which bidders give at least 2 yrs warranty?: ["^5 of 12", "!Summit"]
  date on the parkside proposel?: ["2026-03-13"]
  Ironclad's supply piping number vs ours: ["$53,000", "$50,000", "$3,000"]

  # The case as a whole
  If Northgate backs out, who's the next lowest with full scope and clean paperwork?: [Anchor Point, "$281,000", "!Fieldstone"]
  if Northgate falls through who's next: [Anchor Point, scores can shift]
  How are we weighting price against everything else?: ["cost 45%"]
  Any red flags on Old Mill?: [is flagged, "2026-04-01"]
  Summarize the bids: ["$223,500", "$315,000", Northgate Plumbing is recommended]

  # Everyday phrasing
  Why Northgate?: ["1st of 12"]
  who's cheapest: ["^As quoted, Cedar"]
  What did Westbrook exclude?: ["haul-away", "Drywall"]
  Do all bidders hold the required licence class?: ["^No", "all but Fieldstone"]
  how much do we have to put down with northgate: ["$69,000"]
  Who can start soonest?: ["^Cedar"]
  Which bids don't include permits?: ["^2 of 12", "Cedar", "Brightwater"]
  phone number for two rivers: ["555-0133"]
  What's Summit's total?: ["$293,000"]
  Is anyone's insurance about to run out?: ["^Yes", "Old Mill", "Crestview"]
  are we under budget: ["^Yes", "Northgate", "$8,500"]
  Who gives the longest warranty?: ["^Two Rivers"]
  What is Ironclad carrying for demo?: ["$24,900"]
  whats wrong with fieldstone: ["B-2"]
  Please list all twelve bids by levelled price, lowest first.: ["$268,000", "$315,000"]
  How long will the job take?: ["^Northgate", "45 days"]
  Is Northgate using copper or plastic pipe?: ["Type L copper", "!nearest"]
  Any math errors in the bids?: ["^No"]
  What weight was given to price in the evaluation?: ["cost 45%"]
  Does the Parkside price cover taking the rubbish away?: ["$6,500", "!Northgate"]
  unit price on shower valves, all bidders: ["$1,530", "$1,725"]
  Whose name is on the Two Rivers insurance certificate?: ["TRM Holdings"]
  who wants more than a third up front: ["^4 of 12"]
  Anything I should ask Northgate before we sign?: ["$37,500", "Asbestos"]
  so who do we hire: ["^Northgate"]
  How did Brightwater get from 278 to 296?: ["$18,000"]
  Which is the most expensive quote?: ["^Old Mill"]
  Is Cedar & Sons licensed and insured?: ["^Yes"]
  What isn't covered in Northgate's price?: ["Asbestos"]
  Were any bidders disqualified, and on what grounds?: ["Two Rivers", "Fieldstone"]
  smallest deposit?: ["^Two Rivers"]
  What's the spread on DWV?: ["$40,500", "$51,400"]
  email for parkside pls: ["estimating@parkside"]
  when could crestview start: ["8 weeks"]
  Who excludes asbestos?: ["^4 of 12"]
  What was our estimate for fixtures?: ["$97,000"]
  Until what date is the recommended bid open for acceptance?: ["2026-05-08"]
  price difference between westbrook and northgate: ["$8,000", "$14,000"]
  Which contractor would get it done fastest?: ["^Cedar"]
  Does anybody have allowances in their number?: ["$37,500", "$27,000"]
  What's Old Mill's license number: ["PL-109432"]
  Which bids cover the whole scope?: ["^9 of 12"]
  cedar warranty?: ["states no warranty"]
  Give me Anchor's line item breakdown: ["$22,900", "$12,200"]
  Which bids came in under 280k?: ["As quoted, 4 of 12", "levelled, 3 of 12"]
  When does Northgate's liability policy expire?: ["2026-08-01"]
  Is Ironclad's deposit higher or lower than Summit's?: ["28%", "30%"]
  I need two sentences for the board on who we picked and why.: ["^Northgate", "1st of 12"]
  any red flags?: ["B-2", "TRM Holdings"]
  What plugs did you use on Cedar?: ["$31,500", "$18,000", "$6,000"]
  How much is Ironclad: ["$305,000"]
  Who is proposing PEX?: ["^3 of 12"]
  Do we have insurance certificates on file for everyone?: ["TRM Holdings", "!^No"]
  Who has the longest lead time?: ["^Crestview"]
  Where is Westbrook based?: ["377 Depot Lane"]
  average bid?: ["$285,104"]
  Which firms offer at least two years of warranty?: ["^5 of 12"]
  What are the evaluation criteria?: ["cost 45%"]
  did cedar include the shower valves: ["^No", "does not mention"]
  Who's low on supply piping?: ["^Cedar", "$43,500"]
  how many working days for brightwater: ["46 days"]
  What date did Parkside submit?: ["2026-03-13"]
  Which bids are over our estimate?: ["As quoted, 6 of 12", "levelled, 8 of 12"]
  Could the $276,000 go up later?: ["$37,500", "Asbestos"]
  Is Crestview's licence current?: ["^Yes"]
  What's in the scope of work?: ["8 items"]
  "I'd like to ring Crestview, do we have a number?": ["555-0199", "!$309,000"]
  Who is the lowest properly licensed bidder on a like-for-like basis?: ["Northgate", "$276,000", "!weights"]
  How do I get hold of Northgate?: ["555-0111"]
  Show me everyone's deposit: ["Two Rivers Mechanical (20%)"]
  Who has a one year warranty: ["^5 of 12"]
  Is it safe to go with Cedar?: ["^Cedar & Sons is flagged"]
  Any issue with Old Mill's insurance?: ["2026-04-01", "!^No"]
  Who's more than 20k over our estimate?: ["^3 of 12"]
  Which bids are within 5% of the estimate?: ["^As quoted, 6 of 12"]
  Is Northgate below the average?: ["^As quoted, yes", "$285,104"]
  Who has the longest warranty and what's their price?: ["36 months", "$288,750"]
  Who is cheapest and by how much?: ["$44,500"]
  How much would we save with Cedar?: ["$52,500", "$3,000"]
  Is asbestos in our scope?: ["not on the scope list"]
  What's the biggest line in our estimate?: ["budget is: Plumbing fixtures"]
  Northgate vs estimate line by line: ["under the budget on Demolition"]
  Does Anchor Point hold a valid plumbing license?: ["^Anchor Point Plumbing is licensed"]
  Does Ironclad charge extra for overtime?: ["^Ironclad Plumbing & Mechanical excludes"]
  Who can't start for more than a month?: ["^5 of 12"]
  Can you list the bidders from cheapest to most expensive?: ["$223,500", "$293,000", "$315,000"]
  Lowest responsible bidder?: ["that are eligible", "!Fieldstone"]
  Does Northgate's $276,000 include the allowance?: ["^Yes"]
  Does everybody have 20 valves?: ["20 EA", "!$20"]
  Who's next after Anchor Point?: ["^Summit"]
  who left stuff out: ["^7 of 12"]
  Do we have to hire someone else for asbestos?: [excludes, "!^No."]
  List bids from highest to lowest: ["is: Old Mill"]
  deposit in dollars for the top 3: ["$69,000", "!Two Rivers"]
  What's the biggest cost in this job?: [Plumbing fixtures, "!Old Mill"]
  Who can be on site within a month?: ["^7 of 12", "1 month", "!4.35"]
  Is it worth paying extra for Parkside?: ["$24,000", "worse on cost"]
  What's the policy number on Summit's COI?: ["GL-449561"]
  westbrook price and timeline: ["$290,000.00. Westbrook", "!$284,000.00. Westbrook", "44 days"]
  Who's closest to our estimate?: ["Westbrook", "is closest to the budget"]
  Does the guarantee from Summit cover labour as well as parts?: ["parts and labor"]
  Are any of the licences expired or suspended?: ["^No. All 12"]
  How much do we save going with Northgate instead of Ironclad?: ["$29,000", "45 working days against 48"]
  Which bids had to be adjusted and by how much?: ["^3 of 12", "$55,500", "$18,000", "$6,000"]
  Does Brightwater's spreadsheet add up?: ["no arithmetic error"]
  What's the mailing address for Cedar and Sons?: ["422 Depot Lane"]
  If we only cared about price would the answer change?: ["Northgate Plumbing ($276,000.00) would still be first", "Fieldstone"]
  When do we pay Ironclad the rest after the deposit?: ["billed monthly"]
  ok to sign with northgate?: ["^Yes", "!Plumbing: It"]
  how soon can northgate start: ["3 weeks"]
  Do all twelve hold the required licence class?: ["^No. 11 of 12", "B-2"]
  Which contractor would be in the building the fewest days?: ["^Cedar", "35 days"]
  price difference northgate vs anchor point: ["$5,000"]
  Is anyone asking for more than a third down?: ["^Yes. 4 of 12"]
  longest warranty?: ["^Two Rivers", "36 months"]
  phone number for northgate pls: ["555-0111"]
  Who is using copper and who is using PEX?: ["Type L copper", "(PEX)"]
  What date did Crestview submit?: ["2026-03-06"]
  Give me the demo number for each bidder.: ["$16,500", "$25,700"]
  How did Cedar get from 223,500 to 279,000?: ["$31,500", "$18,000", "$6,000"]
  What's Parkside's unit price on the shower valves?: ["$1,710"]
  whats wrong w two rivers insurance: ["TRM Holdings"]
  When does Old Mill's liability policy expire?: ["2026-04-01"]
  What does Ironclad exclude?: ["Asbestos", "Overtime"]
  If we go with Westbrook do we have to get our own dumpster?: ["to others"]
  Which bids come in under our estimate once everything is included?: ["^4 of 12", "$8,500.00 under"]
  Why are we going with Northgate when two others came in cheaper?: ["Fieldstone", "Cedar & Sons has a lower quoted total"]
  whos the low bidder: ["^As quoted, Cedar"]
  does brightwater have permits in their number: ["excludes", "$18,000"]
  How much does price count in the scoring?: ["cost 45%"]
  What did Summit quote?: ["$293,000"]
  What should I get cleared up with Cedar before we could consider them?: ["Shower valves", "45%", "no warranty"]
  Compare Two Rivers and Summit on schedule: ["5 weeks", "42 days"]
  What are Old Mill's payment terms?: ["27%", "billed monthly"]
  Who's highest on drain waste and vent?: ["^Old Mill", "$51,400"]
  Are there allowances in any of these bids?: ["$37,500", "$27,000"]
  What kind of shower valves is Crestview putting in?: ["Thermostatic"]
  break down anchors price for me: ["$22,900", "$12,200"]
  Is anybody's insurance about to lapse?: ["^Yes. 2 of 12"]
  how many bids did we get: ["12 bids"]
  who wants the least money down: ["^Two Rivers", "20%"]
  Did we receive a certificate of insurance from every bidder?: ["^All 12", "TRM Holdings"]
  email for parkside?: ["estimating@parkside.example"]
  westbrook how many days: ["44 days"]
  What did we carry for fixtures in our own estimate?: ["$97,000"]
  Does Cedar guarantee their work?: ["states no warranty"]
  Where is Ironclad based?: ["855 Foundry Road, Exampleton •"]
  Which bidders did not price the full scope of work?: ["^3 of 12"]
  most expensive one?: ["^Old Mill"]
  List all the bids low to high after levelling.: ["is: Fieldstone"]
  why not fieldstone: ["B-2"]
  does summit patch the walls after: ["excludes “Drywall"]
  How far under budget is Northgate?: ["$8,500"]
  Is asbestos covered by the recommended contractor?: ["^No.", "Asbestos"]
  Who is over budget and by how much?: ["$30,500.00 over"]
  Is it worth paying more for Northgate?: ["ranks 1st"]
  How long will Northgate be on site?: ["45 days"]
  Any expired or revoked licences?: ["^No."]

# A remark may hold any word, where a question may not.
with_remarks:
  Sorry, been in meetings all day. What did Summit come in at?: ["^Summit", "$293,000", "!remark"]
  Why aren't we going with Cedar? They're 50k under: ["$279,000", Shower valves, no warranty]
  Fieldstone's 8k cheaper. why not them: ["^Fieldstone", "B-2"]
  Board meets tonight. Give me two lines on who we pick and why.: ["^Northgate Plumbing is recommended"]
  We like union shops. Who's cheapest?: ["“We like union shops” was taken as a remark"]
  Cedar is over 50 grand less. Why on earth aren't we going with them?: ["Shower valves", "$279,000"]
  The board meets April 22. Will any of the quotes have expired by then?: ["^Yes. 2 of 12", "Old Mill", "Crestview"]
  Fieldstone came in at 268k with everything included, that's less than Northgate. What am I missing?: ["B-2", "!$276,000"]
  What does levelled mean?: ["leaves out", "!$"]
  If Northgate backs out, who's the next cheapest we could actually use?: ["Cedar", "$279,000"]
  is the permit in northgates price or do we pay that on top: ["^Northgate Plumbing includes", "$18,000"]
  Two Rivers has the best warranty and lowest deposit, so how come they didn't win?: ["TRM Holdings"]
  summit vs westbrook, which is cheaper really: ["$290,000", "$293,000"]
  I'm not a plumber. What does DWV mean?: ["Drain, waste and vent", "!$"]
  Other than Cedar, did anyone exclude permits?: ["^Apart from Cedar", Brightwater]
  bottom line, what's this going to cost us: ["^Northgate", "$276,000", "!Cedar"]
  We can't pay more than $80,000 up front. Who does that leave?: ["^3 of 12", "$69,000", "$77,250", "$57,750"]
  I only want copper. Who's the cheapest with copper pipes?: ["^Of the 3", "Northgate"]
  How much would we have to pay Northgate up front, in dollars?: ["$69,000"]
  The board doesn't meet until April 22. Will any of the quotes have run out by then?: ["^Yes. 2 of 12"]
  Please confirm Northgate's licence is active and give the expiry date.: ["active", "2027-08-30"]
  Brightwater's spreadsheet says 278k but you show 296k, how come: ["$18,000", "!ranks"]
  I need two sentences for the board on why Northgate is the pick.: ["ranks 1st"]
  We'd like someone on site within three weeks of award. Who can do that?: ["^4 of 12"]
  Northgate vs Two Rivers, what do I get for the extra money?: ["$12,750", "36 months"]
  We can't go over 280k. Who has the longest warranty?: ["at or under $280,000", "Northgate Plumbing has the longest"]
  If only warranty counted, who would win?: ["would tie", "Two Rivers"]

declined:
  - Throw out the high and the low, what's the spread on the rest?
  - Would we reach the same decision if every criterion counted equally?
  - When do we pay Northgate the rest?
  - If the deposit weight rose by 10% who wins?
  - Does anyone offer retainage or an early payment discount?
  - What does Lakeside Plumbing want up front before they begin?
  - Are the winner's subs licensed?
  - Can the bidders see where they placed?
  - Who is the cheapest given the weights?
  - Is this Northgate's best price?
  - I need to fax Summit, what's their number?
  - I want to visit Summit, how long would it take?
  - What brand of toilets is Two Rivers supplying?
  - What toilets is Two Rivers supplying?
  - What brand of pipe insulation does Northgate use?
  - Northgate's warranty and expiry
  - What's Northgate's warranty, and at what cost?
  - Northgate's warranty vs ours
  - how many guys will Parkside have on the job
  - How big is Northgate's team?
  - Does Northgate sub out any of the work?
  - Has to be a local outfit. Who's cheapest?
  - Who isn't using PEX?
  - cheapest piping
  - What's 25% of Northgate's bid
  - Has Summit done this kind of work?
  - Has Cedar been out here?
  - Who's the biggest outfit?
  - When did Northgate get its license?
  - Is Northgate going to go up?
  - How far is Summit from the next bid?
  - What are the GL limits on Summit's policy?
  - Who is the cheapest without the estimate?
  - Who is the cheapest local bidder?
  - Who is not the cheapest?
  - What is the cheapest bid excluding permits?
  - Who wins without Northgate?
  - Is Northgate the only eligible bid under budget?
  - How much is Southgate's bid?
  - How much is Northgate's bid per bathroom?
  - What was Cedar's bid last year?
  - What's the total of all bids?
  - Who is Northgate's insurer?
  - How much insurance does Northgate carry?
  - How much does Northgate's warranty cost?
  - What is Northgate's warranty on fixtures?
  - Does Northgate include water heaters?
  - Does Northgate's price include tax?
  - Why is Old Mill so expensive?
  - When are bids due?
  - Who is the owner?
  - Who has the best reviews?
  - How big is Northgate?
  - Will the residents have to move out while the work is being done?
  - does northgate have good reviews
  - Has Northgate provided a performance bond?
  - What brand of toilets are they putting in?
  - Is sales tax included in these prices?
  - How many guys will Summit have on site?
  - What is the coverage limit on Northgate's general liability?
  - Have we worked with any of these companies before?
  - can they work weekends
  - Does Northgate use subcontractors?
  - Is Crestview a plumbing company?
  - Is Northgate's price firm?
  - Did Northgate sign their bid?
  - Is the Northgate bid final?
  - Will Cedar come down on the deposit?
  - How long has Old Mill been in business?
  - Is Northgate busy?
  - Who wrote the estimate?
  - Where does the debris go?
  - Why did Brightwater exclude permits?
  - How long does each bathroom take?
  - Has work started?
  - Does Northgate take checks?
  - Who do we pay the deposit to?
  - Who has the best fixtures?
  - What would Northgate cost without the fixtures?
  - Are we insured?
  - If Fieldstone had the right licence would they win?
  - Who has the oldest licence?
  - How many apartments are being done?
  - Where's the biggest difference between Northgate and Summit?
  - Has Northgate done occupied apartment buildings before?
  - Did Ironclad provide a bid bond?
  - how long will tenants be without water
  - is summit a union shop
  - What brand of toilets and faucets are we getting?
  - What are the liability limits on Northgate's policy?
  - Is it worth paying more for copper?
  - We don't want PEX. Who's cheapest?
  - Does Northgate's warranty cover flooding?
  - Did everyone send their licence?
  - What's the address on Summit's COI?
