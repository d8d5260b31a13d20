id: bids
version: 1.1.0
default: true
title: Construction bids
description: Recomputes each bid, levels it against the scope, checks the bidder's credentials and recommends an award.
words: {option: bid, options: bids, decision: award}

attributes:
  # The three totals
  - {id: quoted_total, label: Quoted total, type: money, headline: true}
  - {id: corrected_total, label: Corrected total, type: money, headline: true}
  - {id: levelled_total, label: Levelled total, type: money, headline: true, swings: [total_could_fall, total_could_rise]}

  # What a bid says
  - {id: lines, label: Line items, type: table}
  - {id: clauses, label: Inclusions and exclusions, type: table}
  - {id: later_clauses, label: Later inclusions and exclusions, type: table, keyed: true}
  - {id: total_in_words, label: Total in words, type: money}
  - {id: words_legible, label: Total in words is legible, type: boolean}
  - {id: bid_dated, label: Dated, type: date}
  - {id: deposit_percent, label: Deposit, type: number, unit: "%", bounds: [0, 100]}
  - {id: warranty_months, label: Warranty, type: duration, unit: months, bounds: [0, 240]}
  - {id: start_weeks, label: Lead time, type: duration, unit: weeks, bounds: [0, 52]}
  - {id: start_date, label: Start date, type: date}
  - {id: duration_days, label: Duration in working days, type: duration, unit: days, bounds: [1, 520]}
  - {id: validity_days, label: Valid for, type: duration, unit: days}
  - {id: valid_until, label: Valid until, type: date}
  - {id: addenda, label: Addenda acknowledged, type: list}
  - {id: charge, label: What the bid says of a charge, type: enum, keyed: true, choices: [included, extra, exempt, unclear]}
  - {id: charge_figure, label: Figure stated for a charge, type: number, keyed: true}
  - {id: bond_percent, label: Bid bond, type: number, unit: "%"}
  - {id: bond_amount, label: Amount of bid bond, type: money}
  - {id: bond_limit, label: Most that the bid bond pays, type: money}
  - {id: bond_given, label: Bid security given, type: boolean, overridable: true}
  - {id: signed, label: Signed, type: boolean}
  - {id: checklist, label: Checklist entry, type: enum, keyed: true, overridable: true, choices: [met, missing, unclear]}
  - {id: responsive, label: Responsive, type: boolean}
  - {id: qualifies, label: Qualifies for a preference, type: boolean, keyed: true, overridable: true}
  - {id: address, label: Postal address, type: list, overridable: true}
  - {id: licence_number, label: Licence number, type: text}
  - {id: certificate, label: Insurance certificate, type: table, keyed: true}

  # What is worked out from it
  - {id: original_total, label: Total before amendments, type: money}
  - {id: restated_total, label: Total as last restated, type: money}
  - {id: price_change, label: Change of price, type: money, keyed: true}
  - {id: priced_total, label: Total of the priced lines, type: money}
  - {id: total_by_rules, label: Total that its own figures give, type: money}
  - {id: stated_total, label: Total before correction, type: money}
  - {id: other_total, label: Another total that the bid gives, type: money, keyed: true}
  - {id: stated_alternate, label: Alternate before correction, type: money, keyed: true}
  - {id: correction, label: Correction, type: text}
  - {id: alternate, label: Alternate, type: money, keyed: true}
  - {id: evaluated_total, label: Total with alternates, type: money, swings: [total_could_fall, total_could_rise]}
  - {id: alternates_taken, label: Alternates named, type: list, of: case}
  - {id: alternates_funded, label: Alternates that the funds allow, type: list, of: case}
  - {id: alternates_listed, label: Alternates in their order, type: list, of: case}
  - {id: finish_date, label: Finish date, type: date}
  - id: scope
    label: Scope
    type: enum
    keyed: true
    keyed_by: scope_item
    overridable: true
    choices: [priced, included, allowance, excluded, by_others, silent]
  - {id: matches, label: Clauses matched to scope, type: table}
  - {id: scope_price, label: Price of scope item, type: money, keyed: true, keyed_by: scope_item}
  - {id: scope_extra, label: Bidder's price to add the item, type: money, keyed: true, keyed_by: scope_item, overridable: true}
  - {id: unmatched, label: Clause on no row, type: text, keyed: true, keyed_by: clause}
  - {id: unmatched_price, label: Price of an extra on no row, type: money, keyed: true, keyed_by: clause}
  - id: scope_completeness
    label: Share of scope covered
    type: number
    bounds: [0, 1]
    swings: [share_could_fall, share_could_rise]
  - {id: share_could_fall, label: Share of scope that may be left out, type: number, keyed: true, keyed_by: scope_item}
  - {id: share_could_rise, label: Share of scope that may be covered after all, type: number, keyed: true, keyed_by: scope_item}
  - {id: total_could_fall, label: Most that a doubt could take off the total, type: money, keyed: true, keyed_by: scope_item}
  - {id: total_could_rise, label: Most that a doubt could add to the total, type: money, keyed: true, keyed_by: scope_item}
  - {id: gap, label: Gap, type: text, keyed: true, keyed_by: scope_item}
  - {id: suggested_plug, label: Suggested plug, type: money, keyed: true, keyed_by: scope_item}
  - {id: carried, label: Carried for gap, type: money, keyed: true, keyed_by: scope_item}
  - {id: charge_state, label: Standing of a charge, type: text, keyed: true}
  - {id: charge_due, label: Rate or amount to add, type: number, keyed: true}
  - {id: charge_ceiling, label: Most that a charge could add, type: number, keyed: true}
  - {id: charged, label: Added for a charge, type: money, keyed: true}
  - {id: allowance_swap, label: Change to the common allowance, type: money, keyed: true, keyed_by: scope_item}
  - {id: licence_active, label: Licence active, type: boolean}
  - {id: licence_holder_matches, label: Licence held by the bidder, type: boolean}
  - {id: licence_class_covers, label: Licence class covers the work, type: boolean}
  - {id: insured_matches, label: Insured is the licence holder, type: boolean}
  - {id: insurance_in_force, label: Insurance in force, type: boolean}
  - {id: cover_limit, label: Limit of cover, type: money, keyed: true, overridable: true}
  - {id: cover_sufficient, label: Insurance limits are enough, type: boolean}
  - {id: bond_in_force, label: Licence bond in force, type: boolean}
  - {id: not_excluded, label: Clear of the exclusion list, type: boolean}
  - {id: excluded_from, label: Start of a coming exclusion, type: date}
  - {id: credential_lapse, label: First day without, type: date, keyed: true, lapse: true}
  - {id: offer_lapse, label: First day on which the bid is no longer open, type: date, lapse: true}
  - {id: credentials_asked, label: Credentials looked into, type: list}
  - {id: credentials_valid, label: Credentials valid, type: boolean}
  - {id: addenda_acknowledged, label: Every addendum acknowledged, type: boolean}
  - {id: bond_sufficient, label: Bid bond meets the solicitation, type: boolean}
  - {id: bond_worth, label: Worth of the bid bond, type: money}
  - {id: guarantee_sufficient, label: Bid bond meets the jurisdiction's rule, type: boolean}
  - {id: checklist_met, label: Checklist in order, type: boolean}
  - {id: offer_open, label: Still open for acceptance, type: boolean}
  - {id: on_time, label: Received in time, type: boolean}
  - {id: validity_sufficient, label: Open for long enough, type: boolean}

  # For an award by line
  - {id: wanted, label: Line wanted, type: text, of: case, keyed: true}
  - {id: wanted_quantity, label: Quantity wanted, type: number, of: case, keyed: true, overridable: true}
  - {id: wanted_lines, label: Lines wanted, type: table, of: case}
  - {id: requested, label: Quantities in the buyer's list, type: table, of: case}
  - {id: line_details, label: Part numbers and selling units, type: table}
  - {id: order_term, label: Figure stated for an order, type: number, keyed: true}
  - {id: order_discount, label: Discount on every line, type: number, unit: "%", bounds: [0, 100], term: true}
  - {id: line_state, label: Standing of a line, type: enum, keyed: true, overridable: true, choices: [priced, no_bid, unclear]}
  - {id: line_cost, label: Cost of the quantity wanted, type: money, keyed: true, overridable: true}
  - {id: order_lines, label: Lines as they would be ordered, type: table}
  - {id: order_freight, label: Freight on an order, type: money, overridable: true}
  - {id: free_freight_from, label: Size of order that ships free, type: money, overridable: true}
  - {id: minimum_order, label: Minimum order, type: money, overridable: true}

  # What a panel agrees
  - {id: approach_score, label: Score for technical approach, type: number, bounds: [0, 10]}
  - {id: experience_score, label: Score for experience, type: number, bounds: [0, 10]}
  - {id: management_score, label: Score for management plan, type: number, bounds: [0, 10]}

  # What a person enters for one bid
  - {id: received, label: Received at, type: text, term: true}
  - {id: correction_ruling, label: Ruling on the correction, type: text, term: true}
  - {id: matched, label: Matched the low price, type: boolean, keyed: true, term: true}
  - {id: responsible, label: Able to perform, type: boolean, term: true}
  - {id: plug, label: Plug, type: money, keyed: true, keyed_by: scope_item, term: true, overridable: true}
  - {id: assigned, label: Rows that a clause is about, type: list, keyed: true, keyed_by: clause, term: true}
  - {id: charge_plug, label: Amount or rate to add, type: number, keyed: true, term: true}
  - {id: adjustment, label: Adjustment, type: money, keyed: true, keyed_by: scope_item, term: true}

  # The buyer's documents
  - {id: scope_list, label: Scope list, type: list, of: case, overridable: true}
  - {id: scope_code, label: Item's code as written, type: text, of: case, keyed: true}
  - {id: proposed_scope, label: Scope drawn from the bids, type: list, of: case}
  - {id: estimate_lines, label: Estimate's line items, type: table, of: case}
  - {id: estimate_total, label: Estimate, type: money, of: case}
  - {id: budget, label: Budget, type: money, of: case, keyed: true, keyed_by: scope_item, overridable: true}
  - {id: unclear_term, label: Note that is not understood, type: text, of: case, keyed: true}
  - {id: loose_note, label: Note that was not applied, type: text, of: case, keyed: true, keyed_by: note}
  - {id: loose_note_touches, label: What a note may speak of, type: list, of: case, keyed: true, keyed_by: note}
  - {id: loose_note_percent, label: Margin that a note could cover, type: number, unit: "%", of: case, keyed: true, keyed_by: note}
  - {id: loose_note_sum, label: Sum in a note, type: number, of: case, keyed: true, keyed_by: note}
  - {id: loose_note_says, label: What a note could turn on, type: text, keyed: true, keyed_by: note}
  - {id: note_bears, label: Bearing on the award, type: boolean, of: case, keyed: true, keyed_by: note, term: true}
  - {id: certificates_collected, label: Insurance certificates collected, type: boolean, of: case}

  # The case's terms
  - {id: unit_price_governs, label: Unit price governs the extension, type: boolean, of: case, term: true, default: true}
  - {id: words_govern, label: Words govern figures, type: boolean, of: case, term: true, default: true}
  - {id: sum_governs, label: True sum governs the stated total, type: boolean, of: case, term: true, default: true}
  - {id: separate_trades, label: Bids for different trades are not ranked together, type: boolean, of: case, term: true}
  - {id: alternates, label: Alternates taken, type: list, of: case, term: true}
  - {id: alternates_in_order, label: Alternates to take in order while funds last, type: list, of: case, term: true}
  - {id: skip_alternates, label: Skip an alternate that does not fit, type: boolean, of: case, term: true, default: false}
  - {id: funds, label: Funds available, type: money, of: case, term: true}
  - {id: preference_percent, label: Preference, type: number, unit: "%", bounds: [0, 100], of: case, keyed: true,
     keyed_by: class, term: true}
  - {id: preference_cap, label: Most that a preference is worth, type: money, of: case, keyed: true, keyed_by: class, term: true}
  - id: preference_method
    label: How a preference is given
    type: enum
    of: case
    keyed: true
    keyed_by: class
    term: true
    choices: [discount, margin, match]
  - {id: preferences_stack, label: A firm's preferences add up, type: boolean, of: case, term: true}
  - {id: level_charge, label: Whether the totals count this row, type: boolean, of: case, keyed: true, term: true}
  - {id: common_allowance, label: Common allowance, type: money, of: case, keyed: true, keyed_by: scope_item, term: true}
  - {id: exchange_rate, label: Exchange rate, type: number, of: case, keyed: true, term: true}
  - {id: most_vendors, label: Limit on the number of vendors, type: number, of: case, term: true}
  - {id: buy_from, label: Choice of vendor, type: text, of: case, keyed: true, term: true}
  - {id: leave_out, label: Choice to leave out, type: boolean, of: case, keyed: true, term: true}
  - {id: bid_date, label: Bid date, type: date, of: case, term: true}
  - {id: require_credentials, label: Credentials required, type: boolean, of: case, term: true, default: false}
  - {id: require_insurance, label: Insurance required, type: boolean, of: case, term: true}
  - {id: require_licence_bond, label: Licence bond required, type: boolean, of: case, term: true, default: false}
  - {id: min_general_occurrence, label: "Least cover: general liability, each occurrence", type: money, of: case, term: true}
  - {id: min_general_aggregate, label: "Least cover: general liability, aggregate", type: money, of: case, term: true}
  - {id: min_products_aggregate, label: "Least cover: products and completed operations", type: money, of: case, term: true}
  - {id: min_auto, label: "Least cover: automobile liability", type: money, of: case, term: true}
  - {id: min_employers, label: "Least cover: employers' liability", type: money, of: case, term: true}
  - {id: min_umbrella, label: "Least cover: umbrella liability", type: money, of: case, term: true}
  - {id: min_professional, label: "Least cover: professional liability", type: money, of: case, term: true}
  - {id: min_pollution, label: "Least cover: pollution liability", type: money, of: case, term: true}
  - {id: umbrella_counts, label: Umbrella insurance counts towards the least cover, type: boolean, of: case, term: true, default: false}
  - {id: licence_classes, label: Licence classes that cover the work, type: list, of: case, term: true}
  - {id: max_deposit_percent, label: Largest deposit, type: number, unit: "%", of: case, term: true}
  - {id: min_warranty_months, label: Shortest warranty, type: duration, unit: months, of: case, term: true}
  - {id: finish_by, label: Finish by, type: date, of: case, term: true}
  - {id: due, label: Bids due by, type: text, of: case, term: true}
  - {id: addenda_issued, label: Addenda issued, type: list, of: case, term: true}
  - {id: min_bond_amount, label: Smallest bid bond as a sum, type: money, of: case, term: true}
  - {id: min_bond_cap, label: Most bid bond that is required, type: money, of: case, term: true}
  - {id: min_bond_percent, label: Smallest bid bond, type: number, unit: "%", of: case, term: true}
  - {id: min_validity_days, label: Shortest validity, type: duration, unit: days, of: case, term: true}
  - {id: require_signature, label: Signature required, type: boolean, of: case, term: true, default: false}
  - {id: require_responsibility, label: Finding of responsibility required, type: boolean, of: case, term: true, default: false}
  - id: jurisdiction
    label: Jurisdiction
    type: enum
    of: case
    term: true
    choices: [us_federal, us_grant, us_highway, north_carolina]
  - {id: protest_days, label: Days allowed for a protest, type: number, of: case, term: true}
  - id: protest_days_counted
    label: How those days are counted
    type: enum
    of: case
    term: true
    choices: [calendar, calendar_to_business_day, business]
  - {id: protest_hour, label: Time of day by which to protest, type: text, of: case, term: true}
  - {id: protest_to, label: Who receives a protest, type: text, of: case, term: true}
  - {id: holidays, label: Holidays, type: list, of: case, term: true}
  - {id: retainage_percent, label: Retainage, type: number, unit: "%", of: case, term: true}
  - {id: wage_determination, label: Wage determination included, type: boolean, of: case, term: true}
  - {id: readvertised, label: Advertised a second time, type: boolean, of: case, term: true, default: false}

bases:
  - id: levelled
    label: Levelled price and terms
    price: levelled_total
    without_price: nothing_ranks
    plug: plug
    criteria:
      - {id: cost, label: Cost, weight: 45, attribute: levelled_total, better: lower}
      - {id: scope, label: Scope, weight: 20, attribute: scope_completeness}
      - {id: deposit, label: Deposit, weight: 15, attribute: deposit_percent, better: lower}
      - id: schedule
        label: Schedule
        weight: 10
        parts:
          - {attribute: start_weeks, better: lower}
          - {attribute: duration_days, better: lower}
      - {id: warranty, label: Warranty, weight: 10, attribute: warranty_months}
  - id: levelled_price
    label: Lowest levelled price
    price: levelled_total
    without_price: nothing_ranks
    plug: plug
    criteria:
      - {id: cost, label: Cost, weight: 100, attribute: levelled_total, better: lower, scale: ratio}
  - id: by_line
    label: Cheapest award by line
    split: {}
  - id: lowest
    label: Lowest responsive bid
    price: evaluated_total
    without_price: unranked
    locked: true
    instead: &as_bid Sealed bids are compared as they were bid. To favour a class of firm, state a preference.
    criteria:
      - {id: cost, label: Cost, weight: 100, attribute: evaluated_total, better: lower, scale: ratio}
  - id: best_value
    label: Best value
    price: evaluated_total
    without_price: unranked
    locked: true
    instead: *as_bid
    fixed: [alternates, alternates_in_order, alternates_listed, alternates_taken, alternates_funded, skip_alternates, funds,
            preference_percent, preference_cap, preference_method, preferences_stack, unit_price_governs,
            words_govern, sum_governs]
    panel:
      scores: [approach_score, experience_score, management_score]
      shown: [warranty_months, start_weeks, start_date, duration_days, licence_number]
    criteria:
      - {id: cost, label: Cost, weight: 40, attribute: evaluated_total, better: lower, scale: ratio}
      - {id: approach, label: Technical approach, weight: 30, attribute: approach_score, scale: fixed, worst: 0, best: 10}
      - {id: experience, label: Experience, weight: 20, attribute: experience_score, scale: fixed, worst: 0, best: 10}
      - {id: management, label: Management plan, weight: 10, attribute: management_score, scale: fixed, worst: 0, best: 10}

constraints:
  - id: non_responsive
    label: Responsive
    attribute: responsive
    group: Responsiveness
    when: {known: [responsive]}
  - id: late
    label: Received in time
    attribute: on_time
    group: Responsiveness
    needs_ruling: true
    when: {any: [{known: [due]}, {known: [on_time]}]}
  - id: addenda
    label: Addenda acknowledged
    attribute: addenda_acknowledged
    group: Responsiveness
    needs_ruling: true
    when: {any: [{known: [addenda_issued]}, {known: [addenda_acknowledged]}]}
  - id: bid_security
    label: Bid security given
    attribute: bond_given
    gives_way_to: &guarantees [federal_guarantee, grant_guarantee, nc_deposit]
    group: Responsiveness
    needs_ruling: true
    when: {known: [bond_given], unknown: [min_bond_percent, min_bond_amount]}
  - id: checklist
    label: Checklist in order
    attribute: checklist_met
    group: Responsiveness
    needs_ruling: true
    when: {known: [checklist]}
  - id: signature
    label: Signed
    attribute: signed
    group: Responsiveness
    needs_ruling: true
    when: {equals: {require_signature: true}}
  - id: validity
    label: Open for long enough
    attribute: validity_sufficient
    group: Responsiveness
    needs_ruling: true
    when: {known: [min_validity_days]}
  - id: bid_bond
    label: Bid bond large enough
    attribute: bond_sufficient
    gives_way_to: *guarantees
    follows_from: [bond_percent, bond_amount]
    group: Responsiveness
    needs_ruling: true
    when: &least_bond {any: [{known: [min_bond_percent]}, {known: [min_bond_amount]}]}
  - id: federal_guarantee
    label: Bid guarantee of 20% or $3 million
    attribute: guarantee_sufficient
    follows_from: [bond_percent, bond_amount]
    group: Responsiveness
    needs_ruling: true
    when: &federal {equals: {jurisdiction: us_federal}}
  - id: grant_guarantee
    label: Bid guarantee of 5%
    attribute: guarantee_sufficient
    follows_from: [bond_percent, bond_amount]
    group: Responsiveness
    needs_ruling: true
    when: &grant {equals: {jurisdiction: us_grant}}
  - id: nc_deposit
    label: Bid deposit of 5%
    attribute: guarantee_sufficient
    follows_from: [bond_percent, bond_amount]
    group: Responsiveness
    needs_ruling: true
    when: &north_carolina {equals: {jurisdiction: north_carolina}}
  - id: exclusion
    label: Not excluded from contracting
    attribute: not_excluded
    group: Responsibility
    lapses_on: excluded_from
    told_to_signer: true
    when: &exclusions {dataset: exclusions}
  - id: responsibility
    label: Able to perform
    attribute: responsible
    group: Responsibility
    when: {any: [{known: [responsible]}, {equals: {require_responsibility: true}}]}
  - id: credentials
    label: Credentials
    group: Responsibility
    attribute: credentials_valid
    when:
      any:
        - &licences {dataset: licences}
        - &insurance {dataset: insurance}
        - &required {equals: {require_credentials: true}}
        - &insurance_required {equals: {require_insurance: true}}
        - &bond_required {equals: {require_licence_bond: true}}
    otherwise: Licences and insurance were not checked. Sift was given no list of licensed or insured firms, and your terms do not require them.
  - id: insurance_limits
    label: Insurance limits
    group: Responsibility
    attribute: cover_sufficient
    when: &limits_required
      any:
        - {known: [min_general_occurrence]}
        - {known: [min_general_aggregate]}
        - {known: [min_products_aggregate]}
        - {known: [min_auto]}
        - {known: [min_employers]}
        - {known: [min_umbrella]}
        - {known: [min_professional]}
        - {known: [min_pollution]}
  - id: deposit_limit
    label: Deposit within the limit
    attribute: deposit_percent
    at_most: max_deposit_percent
    when: {known: [max_deposit_percent]}
  - id: warranty_limit
    label: Warranty long enough
    attribute: warranty_months
    at_least: min_warranty_months
    when: {known: [min_warranty_months]}
  - id: finish_limit
    label: Finishes in time
    attribute: finish_date
    at_most: finish_by
    when: {known: [finish_by]}

# The buyer's documents come first: each declines anything that it does not plainly recognise.
documents:
  - {id: registry, label: "Licence, insurance or bond registry", reader: registry}
  - {id: exclusions, label: Exclusion list, reader: registry, params: {kind: exclusions}}
  - {id: certificates, label: Insurance certificates, reader: certificates}
  - {id: estimate, label: Budget or estimate, reader: estimate}
  - {id: amendment, label: Amendment to a bid, reader: amendment}
  - {id: scope, label: Scope list, reader: scope_list}
  - {id: tabulation, label: Bid tabulation, reader: tabulation, basis: lowest, own_case: true}
  - {id: bid, label: Bid, reader: quote, basis: levelled, page_basis: levelled_price}

obligations:
  - id: arithmetic
    question: Does the bid add up?
    check: arithmetic
    reads: [quoted_total, original_total, restated_total, total_in_words, words_legible, lines, unit_price_governs,
            words_govern, sum_governs, correction_ruling]
    writes: [corrected_total, priced_total, total_by_rules, alternate, stated_total, other_total, stated_alternate,
             correction]

  - id: alternates_named
    question: Which of the bids' alternates does the case take?
    per: case
    when: {bases: [levelled, levelled_price, lowest, best_value], known: [alternates]}
    check: alternates_meant
    reads: [{names: alternates}, alternate, lines]
    writes: {meant: alternates_taken}

  - id: alternates_ordered
    question: Which of the bids' alternates are to be taken in order?
    per: case
    when: {bases: [lowest, best_value], known: [alternates_in_order]}
    check: alternates_meant
    reads: [{names: alternates_in_order}, alternate, lines]
    writes: {meant: alternates_listed}

  - id: sealed_charges
    question: Does one bid include a charge that another adds?
    per: case
    when: {bases: [lowest, best_value]}
    check: standing_charges
    reads: [charge, charge_figure, charge_plug, level_charge, addenda, addenda_issued, alternate,
            &taken {alternates: alternates_taken}]
    writes: &charges [charge_state, charge_due, charge_ceiling]
    params: {sealed: true, ceilings: &ceilings {tax: 12, bond: 3, freight: 10}}

  - id: funding
    question: Which alternates do the funds allow, with the preferences counted?
    per: case
    when:
      bases: [lowest, best_value]
      any:
        - {known: [funds]}
        - {known: [alternates_in_order]}
        - {known: [preference_percent]}
        - {known: [preference_cap]}
        - {known: [preference_method]}
    check: alternates_within_funds
    reads: [{chosen: alternates}, {order: alternates_listed}, skip_alternates, funds, corrected_total, alternate, charge_due,
            exchange_rate, out_of_the_running, preference_percent, preference_cap, preference_method, preferences_stack,
            qualifies, matched]
    writes: {taken: alternates_funded}

  - id: evaluation
    question: What does each bid come to, with the alternates taken and in one currency?
    per: case
    when: {bases: [lowest, best_value]}
    check: evaluated_totals
    reads: [corrected_total, total_by_rules, alternate, *taken, {funded: alternates_funded}, exchange_rate,
            charge_due, charge_ceiling]
    writes: [evaluated_total, charged, {could_rise: total_could_rise}]

  - id: scope_proposal
    question: With no scope list, what work do the bids describe between them?
    per: case
    when: {bases: [levelled, levelled_price], unknown: [scope_list]}
    check: scope_proposal
    reads: [lines, clauses]
    writes: [proposed_scope]
    params:
      without_charges: true
      synonyms: &synonyms
        # Any trade
        - [demolition, demo, tear out, tear off, tearout, strip out, rip out]
        - [haul away, haul off, haulaway, hauling, disposal, dumpster, cartage, carting, skip hire, debris removal,
           waste removal, rubbish removal, trash removal]
        - [debris, rubbish, spoil, trash]
        - [permit, permitting]
        - [testing, commissioning]
        - [startup, start up]
        - [cleanup, clean up, cleaning]
        - [mobilisation, mobilization, mob]
        - [general conditions, preliminaries, general requirements]
        - [as built, record drawings]
        - [temporary, temp]
        - [existing, old]
        # Plumbing and mechanical
        - [piping, pipe, pipework]
        - [drainage, drain, dwv, drain waste and vent, drain and vent, waste and vent, sanitary waste]
        - [water supply, domestic water, potable water, hot and cold water, supply lines]
        - [toilet, water closet, wc]
        - [ductwork, duct]
        - [hvac, mechanical]
        - [rtu, rooftop unit]
        - [tab, test and balance, air balancing]
        # Electrical
        - [lighting, light, luminaire, light fixture, lighting fixture]
        - [receptacle, outlet, socket]
        - [panel, panelboard]
        - [wire, wiring, conductor]
        - [vfd, variable frequency drive]
        - [ats, automatic transfer switch]
        - [generator, genset]
        - [photovoltaic, solar, pv]
        - [data, telecom, voice data]
        - [exit, egress]
        # Building and site
        - [drywall, gypsum board, gypsum wallboard, gwb, sheetrock, plasterboard]
        - [act, acoustical ceiling tile, acoustic ceiling, suspended ceiling]
        - [rebar, reinforcing steel, reinforcement]
        - [cmu, concrete masonry, blockwork]
        - [excavation, earthwork]
        - [asphalt, hma, blacktop, bituminous, tarmac]
        - [curb, kerb]
        - [sidewalk, footpath, footway]
        - [striping, pavement marking, line marking]
        - [sealant, caulk]
        - [polyiso, iso, polyisocyanurate]
        - [gutter, eavestrough]
        - [downspout, downpipe]

  - id: matching
    question: Which scope items is each of the bid's lines and clauses about?
    when: {any: [&levelled {bases: [levelled, levelled_price]}, {bases: [by_line], known: [scope_list]}]}
    specialist: scope_analyst
    skill: scope-matching
    tools: [match_clauses]
    reads: [scope_list, proposed_scope, lines, clauses, later_clauses]
    writes: [matches]

  - id: scope
    question: Which scope items does the bid price, include, exclude or pass over?
    when: *levelled
    specialist: scope_analyst
    skill: scope-review
    tools: [scope_cells, read_documents, dispute_values, hand_off]
    attempts: 4
    evidence: cited
    reads: [scope_list, proposed_scope, lines, clauses, later_clauses, matches, assigned, quoted_total, *taken,
            unit_price_governs]
    writes: [scope, scope_price, scope_extra, unmatched, unmatched_price]

  - id: gaps
    question: How much of the scope does the bid cover?
    when: *levelled
    check: scope_completeness
    reads: [scope_list, proposed_scope, scope]
    writes: [gap, scope_completeness, {could_fall: share_could_fall}, {could_rise: share_could_rise}]

  - id: budgets
    question: What is the budget for each scope item?
    per: case
    when: {<<: *levelled, known: [estimate_lines]}
    check: budgets
    reads: [estimate_lines, estimate_total, scope_list, proposed_scope]
    writes: [budget]
    params: {synonyms: *synonyms}

  - id: plug_suggestions
    question: What do the other bids charge for each gap?
    per: case
    when: *levelled
    check: plug_suggestions
    reads: [gap, scope_price, scope_extra, exchange_rate]
    writes: [suggested_plug]

  - id: plugs
    question: What should be carried for each of the bid's gaps?
    when: {bases: [levelled, levelled_price], known: [gap]}
    check: plugs
    reads: [gap, scope, plug, scope_extra, common_allowance, budget, suggested_plug, exchange_rate]
    writes: [carried]

  - id: charges
    question: What does each bid say of tax, bond, freight, addenda and escalation?
    per: case
    when: *levelled
    check: standing_charges
    reads: [charge, charge_figure, charge_plug, level_charge, addenda, addenda_issued, alternate, *taken, scope_list,
            proposed_scope, gap, clauses]
    writes: *charges
    params: {ceilings: *ceilings, installed_is_delivered: true}

  - id: levelling
    question: What would the bid cost for the whole scope?
    when: *levelled
    check: levelled_total
    reads: [corrected_total, priced_total, alternate, *taken, exchange_rate, scope, scope_price, gap, carried, plug,
            common_allowance, adjustment, charge_due, charge_ceiling, level_charge, scope_list, proposed_scope]
    writes: [evaluated_total, charged, allowance_swap, levelled_total, {could_rise: total_could_rise}]

  - id: swings
    question: How far could each doubtful scope cell move the levelled total?
    when: {<<: *levelled, any: [{known: [gap]}, {known: [share_could_fall]}]}
    check: plug_swings
    reads: [levelled_total, scope, scope_price, gap, carried, allowance_swap, plug, scope_extra, common_allowance, budget,
            exchange_rate]
    writes: [{could_fall: total_could_fall}, {could_rise: total_could_rise}]

  - id: wanted_lines
    question: Which lines are wanted, and how many of each?
    per: case
    when: {bases: [by_line]}
    check: wanted_lines
    reads: [scope_list, requested, estimate_lines, lines, line_details, unit_price_governs]
    writes: [wanted, wanted_quantity, wanted_lines]

  - id: line_costs
    question: What would each vendor charge for the quantity wanted of each line?
    per: case
    when: {bases: [by_line]}
    check: line_costs
    reads: [wanted_lines, wanted_quantity, scope_list, lines, line_details, matches, unit_price_governs, quoted_total,
            original_total, order_term, order_discount, charge, charge_figure, charge_plug, level_charge, exchange_rate]
    writes: [line_state, line_cost, order_lines]

  - id: order_terms
    question: What does the vendor charge for an order, and how small an order does it take?
    when: {bases: [by_line]}
    check: order_terms
    reads: [lines, quoted_total, order_term, charge, charge_figure, exchange_rate]
    writes: [order_freight, free_freight_from, minimum_order]

  - id: price_screen
    question: Is any bid abnormally low, or unbalanced?
    per: case
    when: &one_winner {bases: [levelled, levelled_price, lowest, best_value]}
    check: price_screen
    reads: [quoted_total, evaluated_total, levelled_total, lines, estimate_total, estimate_lines, alternate, *taken,
            {funded: alternates_funded}, exchange_rate]
    params: {below_mean: 40, below_next: 30, below_estimate: 30, item_above: 100, item_below: 50, item_share: 2,
             lump_share: 10, lone_share: 5, token_below: 95}

  - id: timeliness
    question: Did the bid arrive in time?
    when: {known: [due]}
    check: on_time
    reads: [due, received]
    writes: [on_time]

  - id: addenda
    question: Does the bid acknowledge every addendum?
    when: {known: [addenda_issued]}
    check: addenda_acknowledged
    reads: [addenda_issued, addenda]
    writes: [addenda_acknowledged]

  - id: bid_bond
    question: Is the bid bond as large as the solicitation requires?
    when: *least_bond
    check: guarantee_sufficient
    reads: [bond_percent, bond_amount, bond_given, corrected_total, alternate, *taken, {order: alternates_listed},
            exchange_rate, {least_percent: min_bond_percent}, {least_amount: min_bond_amount},
            {cap: min_bond_cap}, bond_limit]
    writes: {sufficient: bond_sufficient}

  - &guarantee
    id: federal_guarantee
    question: Is the bid bond as large as the jurisdiction requires?
    when: *federal
    check: guarantee_sufficient
    reads: [bond_percent, bond_amount, bond_given, corrected_total, alternate, *taken, {order: alternates_listed},
            exchange_rate, estimate_total, bond_limit]
    writes: {sufficient: guarantee_sufficient, worth: bond_worth}
    params: {percent: 20, cap: 3000000}
  - {<<: *guarantee, id: grant_guarantee, when: *grant, params: {percent: 5}}
  - {<<: *guarantee, id: nc_deposit, when: *north_carolina, params: {percent: 5, required_from: 500000}}

  - id: exclusions
    question: Was the bidder free to contract from the bid date to the award?
    when: *exclusions
    check: free_to_contract
    reads: [as_of, bid_date, bid_dated]
    lookups:
      exclusions_by_name: {dataset: exclusions, by: name}
    writes: [not_excluded, excluded_from]

  - id: checklist
    question: Is each entry of the buyer's checklist in order?
    when: {known: [checklist]}
    check: checklist_met
    reads: [checklist]
    writes: [checklist_met]

  - id: unclear_terms
    question: Has a person given each term that a note left unclear?
    per: case
    when: {known: [unclear_term]}
    check: unclear_terms
    reads: [unclear_term, funds, alternates, alternates_in_order, preference_percent]

  - id: validity_period
    question: Does the bid stay open for as long as was required?
    when: {known: [min_validity_days]}
    check: validity_sufficient
    reads: [as_of, bid_date, min_validity_days, validity_days, valid_until]
    writes: [validity_sufficient]

  - id: validity
    question: Is the bid still open for acceptance?
    when: {any: [{known: [valid_until]}, {known: [validity_days]}]}
    check: still_open
    reads: [as_of, valid_until, validity_days, bid_dated, bid_date]
    writes: [offer_open, offer_lapse]

  - id: credential_records
    question: What do the registries and certificates say about the bidder?
    when: &credentials
      any: [*licences, *insurance, *required, *insurance_required, *bond_required, {known: [certificate]}]
    check: credentials
    reads: [as_of, bid_date, licence_number, certificate, certificates_collected, licence_classes, require_credentials,
            require_insurance, require_licence_bond]
    lookups: &registry_lookups
      licences_by_number: {dataset: licences, by: licence_number}
      licences_by_name: {dataset: licences, by: name}
      insurance_by_number: {dataset: insurance, by: licence_number}
      insurance_by_name: {dataset: insurance, by: name}
      bonds_by_number: {dataset: bonds, by: licence_number}
      bonds_by_name: {dataset: bonds, by: name}
    writes:
      - asked: credentials_asked
      - licence_active
      - licence_holder_matches
      - licence_class_covers
      - insured_matches
      - insurance_in_force
      - bond_in_force
      - credential_lapse

  - id: credentials
    question: Is the bidder licensed and insured for this work?
    when: *credentials
    check: all_hold
    reads: [{asked: credentials_asked}, licence_active, licence_holder_matches, licence_class_covers, insured_matches,
            insurance_in_force, bond_in_force]
    writes: {result: credentials_valid}

  - id: cover
    question: How much insurance does the bidder hold?
    when: *limits_required
    check: cover_held
    reads: [as_of, bid_date, licence_number, certificate]
    lookups: *registry_lookups
    writes: [cover_limit]

  - id: insurance_limits
    question: Are the bidder's insurance limits as high as required?
    when: *limits_required
    check: cover_sufficient
    reads:
      cover_limit: cover_limit
      umbrella_counts: umbrella_counts
      least_general_occurrence: min_general_occurrence
      least_general_aggregate: min_general_aggregate
      least_products_aggregate: min_products_aggregate
      least_auto: min_auto
      least_employers: min_employers
      least_umbrella: min_umbrella
      least_professional: min_professional
      least_pollution: min_pollution
    writes: {sufficient: cover_sufficient}

  - id: lead_time
    question: How soon does the bid start?
    when: {known: [start_date]}
    check: lead_time
    reads: [as_of, start_date]
    writes: [start_weeks]

  - id: schedule
    question: When would the work finish?
    when: {any: [&on_terms {bases: [levelled]}, {known: [finish_by]}]}
    check: finish_date
    reads: [as_of, start_weeks, duration_days]
    writes: [finish_date]

  - id: deposit
    question: Is the deposit within the usual range?
    when: *on_terms
    check: figure_bands
    reads: {value: deposit_percent}
    params:
      code: deposit
      if_silent: It does not say what deposit is due.
      bands:
        - {above: 50, message: "A deposit of {value} is high: more than half is paid before work starts."}
        - {above: 33.34, level: note, message: "A deposit of {value} is more than the usual third."}

  - id: warranty
    question: Is the work warranted for the usual year?
    when: *on_terms
    check: figure_bands
    reads: {value: warranty_months}
    params:
      code: warranty
      if_silent: It states no warranty period.
      bands:
        - {below: 12, message: "A warranty of {value} is shorter than the usual year."}

  # These need a language model.
  - id: identify
    question: Who bids in this document, and where are their prices?
    per: source
    when: &model {model: true}
    specialist: document_reader
    skill: bid-layout
    tools: [read_rows, view_page, propose_layout]
    required: false  # the file itself withholds the award, until a person has dealt with it
    attempts: 4

  - id: reading
    question: What does the bid state that the rules could not read?
    when: *model
    specialist: document_reader
    skill: bid-reading
    tools: [read_documents, propose_values, propose_lines, hand_off]
    evidence: cited
    required: false
    attempts: 4
    reads: [sources]
    writes: [quoted_total, lines, deposit_percent, warranty_months, start_weeks, start_date, duration_days, validity_days,
             licence_number]

  - &analyst
    id: price_review
    question: What in the bid's conditions could make it cost more than it says?
    when: *model
    on_request: true
    specialist: price_analyst
    skill: price-review
    tools: [read_values, read_documents, raise_concerns, hand_off]
    required: false
    attempts: 4
    reads: [sources, quoted_total, corrected_total, levelled_total, alternate, gap, deposit_percent, estimate_total]

  - <<: *analyst
    id: credential_review
    question: Do the bid's own words agree with the registries and certificates?
    specialist: credential_analyst
    skill: credential-review
    reads: [sources, licence_number, licence_active, licence_holder_matches, licence_class_covers, insured_matches,
            insurance_in_force, not_excluded]

  - <<: *analyst
    id: schedule_review
    question: What do the bid's start and duration depend on?
    specialist: schedule_analyst
    skill: schedule-review
    reads: [sources, start_weeks, start_date, duration_days, finish_date, valid_until, validity_days, finish_by]

  - <<: *analyst
    id: challenge
    question: Do the bid's documents bear out the values taken from them?
    specialist: source_challenger
    skill: source-challenge
    tools: [read_values, read_documents, dispute_values]
    evidence: cited
    reads: [sources]
    writes: [quoted_total, deposit_percent, warranty_months, start_weeks, start_date, duration_days, licence_number]

  - id: recommend
    question: Which bid should be awarded, and why?
    per: case
    reads: [standing]
    specialist: writer
    skill: award-recommendation
    tools: [read_standing, submit_draft, record_dissent, propose_decision]
    attempts: 4

consequential_tools: [propose_decision]

# Summaries, and not legal advice. Each applies only where the case selects its jurisdiction.
rules:
  - <<: &far
      as_of: 2026-12-31
      edition: An undated copy of GSA's published FAR source, without agency deviations
      when: *federal
    id: far_bid_guarantee
    title: Bid guarantee
    citation: FAR 28.101-2, 28.101-4
    says: A guarantee is at least 20% of the bid, but shall not exceed $3 million. A bid that falls short is rejected,
      except in listed cases where the shortfall is waived, such as a sole bid or a guarantee that covers the gap to
      the next acceptable offer.
    checks: The percentage or the amount that the bid states, against 20% of its price or $3 million, whichever is less.
    person: Whether one was required, whether it is genuine, and any waiver.
    test: {constraint: federal_guarantee}
    governs: [federal_guarantee, bid_bond, bid_security]
    excuse:
      citation: FAR 28.101-4(c)
      only_offer: true
      covers_the_gap: bond_worth
      says: the shortfall is to be waived, unless the contracting officer finds in writing that accepting the bid would
        harm the Government's interest.
  - <<: *far
    id: far_exclusions
    title: Excluded contractors
    citation: FAR 9.405
    says: No award goes to an excluded contractor, and a bid from one that was excluded at the opening is rejected
      (14.404-2(h)), unless the agency head finds a compelling reason in writing. The exclusion records are reviewed
      after the opening, and again immediately before award. A proposal may be considered once its exclusion has ended.
    checks: The loaded exclusion list, by name, for every day from the bid date to the award.
    person: Loading a fresh list just before the award, affiliates and other names, and any compelling reason.
    test: {constraint: exclusion}
    governs: [exclusion]
  - <<: *far
    id: far_informalities
    title: Minor informalities
    citation: FAR 14.405
    says: A defect of form in a sealed bid, with a negligible effect on price, quantity, quality or delivery, is cured
      or waived. A missing signature is one only if the bidder plainly meant to be bound, and a missed amendment only
      if the bid shows that it was received or its effect is negligible.
    checks: That each waiver has a name and a reason.
    person: Whether the defect is minor, and whether to have it cured or to waive it.
    governs: [non_responsive, addenda, signature, validity, checklist]
  - <<: *far
    id: far_late_bids
    title: Late bids
    citation: FAR 14.304
    when: {equals: {jurisdiction: us_federal}, known: [due]}
    says: A late bid is not considered, unless it comes before award, causes no undue delay, and was under the
      Government's control in time or reached its systems by 5 p.m. on the working day before.
    checks: The time of receipt against the deadline.
    person: The evidence of receipt, and whether an exception applies.
    test: {constraint: late}
    governs: [late]
  - <<: *far
    id: far_mistakes
    title: Mistakes in bids
    citation: FAR 14.407-2, 14.407-3
    says: An apparent clerical mistake is corrected only after the bidder verifies the bid that it intended. Any other
      needs clear and convincing evidence and, to displace a lower bid, must be plain from the invitation and the bid
      itself. No correction makes a bid responsive.
    checks: That a correction which decides the winner has the bidder's verification and a ruling.
    person: The evidence, who may rule, counsel's concurrence, and verifying a correction that decides nothing.
    governs: [correction]
  - <<: *far
    id: far_contract_bonds
    title: Performance and payment bonds
    citation: FAR 28.102-1
    says: Construction contracts above $150,000 need both bonds. Above $35,000, other payment protection is needed.
    checks: Whether the leading price is above $35,000, so that one or the other is needed.
    person: Obtaining the bonds or the other protection, and judging the surety.
    price_above: 35000
  - <<: *far
    id: far_prevailing_wage
    title: Prevailing wages
    citation: FAR 22.403-1 (Davis-Bacon)
    says: Federal construction contracts above $2,000 must require prevailing wages.
    checks: The threshold, and that the term `wage_determination` says yes.
    person: Coverage, the right determination, and the classifications of work.
    price_above: 2000
    test: {term: wage_determination}
  - <<: *far
    id: far_retainage
    title: Retainage
    citation: FAR 32.103
    says: Up to 10% of a progress payment may be retained, case by case and only for cause.
    checks: That the term `retainage_percent` is at most 10.
    person: Whether there is cause.
    test: {term: retainage_percent, at_most: 10}
  - <<: *far
    id: far_unbalanced
    title: Unbalanced prices
    citation: FAR 14.404-2(g), 15.404-1(g)
    says: A bid may be rejected if its line prices are materially unbalanced, and an offer if the lack of balance is an
      unacceptable risk.
    checks: Unit prices and lump sums against the estimate or the other bids, and the quantity at which the low bidder
      changes.
    person: Whether the risk is acceptable.
  - &cfr
    id: grant_bid_guarantee
    title: Bid guarantee
    citation: 2 CFR 200.326
    as_of: 2026-12-31
    edition: An undated, unofficial copy of the eCFR
    when: *grant
    says: For construction above the simplified acquisition threshold, the default is a 5% bid guarantee, and
      performance and payment bonds for 100% of the price.
    checks: The percentage or the amount that the bid states.
    person: Whether the threshold is passed or the recipient's own policy was accepted, and the contract bonds.
    test: {constraint: grant_guarantee}
  - <<: *cfr
    id: grant_award
    title: Method of award
    citation: 2 CFR 200.320(b), 200.318(c) and (i)
    says: Sealed bids go to the lowest responsive and responsible bidder, each rejection is justified, and nobody with
      a real or apparent conflict takes part.
    checks: That each rejection has a name and a reason, and that each panel member makes a declaration.
    person: The method, and who must stand aside.
    test: null
  - <<: *cfr
    id: highway_bid_analysis
    title: Tabulation and analysis of bids
    citation: 23 CFR 635.113, 635.114
    edition: An unofficial copy of the eCFR, as amended to 2016 (635.113) and 2020 (635.114)
    when: {equals: {jurisdiction: us_highway}}
    says: A certified tabulation itemises at least the three lowest acceptable bids. The low bid's unit prices are
      compared with the estimate, and awarding or rejecting an obviously unbalanced bid is justified in writing.
      Passing over the low bid needs FHWA's concurrence first.
    checks: It builds the tabulation, and flags unit prices far from the estimate.
    person: Certifying the tabulation, whether an imbalance is material, and FHWA's concurrence.
    test: null
  - id: nc_bid_deposit
    title: Bid deposit
    citation: N.C.G.S. 143-129(b)
    as_of: 2026-12-31
    edition: An unofficial, undated copy of subsection (a) for the threshold, and secondary accounts for the deposit
    when: *north_carolina
    says: A bid for construction or repair estimated at $500,000 or more is not considered unless a deposit of at least
      5% is filed with it, as cash, a cashier's or certified check, or a bond from a surety licensed in the state.
    checks: The percentage or the amount that the bid states, taking its price for the estimate where there is none.
    person: Whether the work is construction or repair, the form of the deposit, and the surety.
    test: {constraint: nc_deposit}
  - id: nc_three_bids
    title: Three bids
    citation: N.C.G.S. 143-132, 143-129
    as_of: 2026-12-31
    edition: Unofficial, undated copies of subsection (a) of each
    when: {equals: {jurisdiction: north_carolina, readvertised: false}}
    says: Construction or repair estimated at $500,000 or more needs three bids, or must be advertised again. One will
      then do.
    checks: The number of bids, taking the leading price for the estimate where there is none.
    person: Whether each bidder is reputable and qualified.
    price_from: 500000
    estimate: estimate_total
    test: {least_options: 3}
  - &nc
    id: nc_retainage
    title: Retainage
    citation: N.C.G.S. 143-134.1
    as_of: 2026-12-31
    edition: Law firms' summaries, and not the statute
    when: *north_carolina
    says: Retainage is at most 5%, and generally stops when the work is half complete.
    checks: That the term `retainage_percent` is at most 5.
    person: Whether performance is satisfactory, and when to stop retaining.
    price_from: 100000
    test: {term: retainage_percent, at_most: 5}
  - <<: *nc
    id: nc_small_retainage
    title: No retainage on small projects
    says: Nothing is retained on a project that costs less than $100,000.
    checks: That the term `retainage_percent` is 0, taking the leading price for the project's cost.
    person: What the whole project costs.
    price_from: null
    price_below: 100000
    test: {term: retainage_percent, at_most: 0}

# How people ask about the attributes, besides by their labels.
topics:
  - about: quoted_total
    manner: As quoted
    words: quoted, as quoted, as bid, as submitted, base bid, base price, raw, sticker price, face value, on paper, headline,
      unlevelled, before levelling, without levelling, before adjustment, before plugs, initial, without plugs, unadjusted,
      original, without adjustment, no adjustment, originally, quote originally
  - about: levelled_total
    manner: Once levelled
    words: levelled, levelling, after levelling, adjusted, after adjustment, apples to apples, like for like, all in, true cost,
      real cost, normalized, normalised, after plugs, with plugs, plugged price, plugged total, real price, true price,
      actual cost, really cost, level, leveled out, once adjusted, after adjusting, account for missing scope,
      accounting for missing scope, account for gaps, accounting for gaps, account for scope gaps, accounting for scope gaps,
      account for exclusions, accounting for exclusions, after accounting for missing scope, after accounting for scope gaps,
      after accounting for exclusions, after adding missing scope, after adding in missing scope, add in missing scope,
      add missing scope, add back missing scope, after adding missing items, once gaps filled, once gaps filled in,
      after gaps filled, with gaps filled, after filling gaps, after adjusting for scope, adjusted for scope,
      adjusted for missing scope, after adjusting for missing scope, after adjusting for scope gaps, after levelling for scope,
      after scope adjustments, after scope levelling, after we level, real number, true number, really costing, once you level,
      once we level, if you level, equalized, plug holes, plug gaps, after you plug holes, after you plug gaps,
      everything is accounted for, everything accounted for, everything is included, equal footing
  - {about: corrected_total, words: "corrected, after correction"}
  - {about: evaluated_total, manner: As evaluated, words: "evaluated, with alternates"}
  - about: deposit_percent
    words: money up front, money upfront, cash up front, amount up front, pay up front, pay upfront, down payment, downpayment,
      money down, down, up front, upfront, advance, advance payment, upfront payment, up front payment, prepayment,
      deposit percentage, deposit percent, deposit required, deposit requirement, deposit amount, at signing, on signing,
      deposit check, first check, to get started, retainer, cut a check, initial payment, pay first, before they start,
      before work starts, on day one, in advance, prepay
    says: "{name} asks for a deposit of {value}"
    percent_of: quoted_total
  - about: deposit_percent
    words: payment terms, payment schedule, terms of payment, billing terms, billing, billed, get paid, be paid,
      progress payments, payment, deposit due, deposit terms, first payment
    tells_when: true
    noun: deposit
    says: "{name} asks for a deposit of {value}: “{quote}”"
  - about: warranty_months
    words: guarantee, guaranteed, warranted, warrantied, guaranty, warrantee, warrant, warranty period, warranty length,
      warranty term, length of warranty, guarantee work, warrant work, warranty work, stand behind, stand behind work,
      fix it for free, fix it free, come back and fix, something leaks, something breaks, defects period
    says: "{name} gives a warranty of {value}: “{quote}”"
  - about: start_weeks
    words: start, starting, started, begin, mobilize, mobilise, mobilization time, get started, get going, start time,
      start date, kick off, on site, available, availability, start work, begin work, weeks out, how far out, show up, be here,
      get here, be on site, break ground, commence, get on site, start the job, start on site
    implied_by: soonest, sooner, how soon
    says: "{name} can start in {value}"
  - about: duration_days
    words: duration, construction time, time to complete, completion time, days to complete, take to finish, take to complete,
      need to finish, need to complete, days to finish, construction schedule, construction duration, turnaround, time on site,
      days on site, time on the job, job length, length of job, construction period, project length, how long to finish
    implied_by: fastest, quickest, slowest, faster, quicker, slower, take, days, working days, how fast
    noun: duration
    says: "{name} would take {value} of working time"
  - {about: [start_weeks, duration_days], words: "timeline, timeframe, time frame, timing", noun: schedule}
  - about: finish_date
    words: finish, finished, finishing, done, completed, completion, completion date, end date, wrap up, be complete,
      complete the work, complete the job, complete the project, can complete, will complete, would complete
    says: "{name} would finish on {value}"
    better: lower
  - about: validity_days
    words: valid, validity, validity period, good for, acceptance period, firm for, open for, stay open, to accept, remain valid,
      stay valid, price hold, have to accept, have to decide, hold their price, hold its price, hold their number, locked in
    implied_by: hold, held, holding, honor, honour
    noun: period of validity
    says: "{name} holds its price for {value}"
    better: higher
  - about: offer_open
    words: still valid, still good, still open, still stand, open for acceptance
    opposite: quote expired, bid expired, offer expired, price expired, proposal expired
    holds: is still open for acceptance
    fails: is no longer open for acceptance
    tells_when: true
  - about: bid_dated
    words: bid date, quote date, proposal date, date
    implied_by: what date, oldest, newest, most recent, submit, submitted, sent, send, sent in, turn in, turned in
    better: lower
    noun: bid date
    says: "The bid from {name} is dated {value}"
  - about: licence_number
    words: licence no, licence num, lic, lic no, lic number, contractor licence number, registration number
    says: "{name} gives the licence number {value}"
  - about: [licence_active, licence_holder_matches, licence_class_covers]
    words: licensed, licenced, licence, licensing, valid licence, licence valid, right licence, proper licence, correct licence,
      hold a licence, hold a valid licence, hold the right licence, plumbing licence, licence status, licence check, licence ok,
      contractor licence, licence in order, licence check out, registry, state registry, licence registry, registered
    opposite: unlicensed, unlicenced
    holds: is licensed for this work
    fails: is not properly licensed for this work
  - about: licence_active
    words: active licence, current licence, licence current, licence in force
    opposite: expired licence, licence expired, licence lapsed, lapsed licence, licence suspended, suspended licence,
      licence revoked, revoked licence, licence inactive, inactive licence
    holds: has an active licence
    fails: has no active licence
  - about: licence_class_covers
    words: licence class, licence classification, class of licence, class, classification, right class, licence type,
      type of licence, kind of licence, right licence class, correct licence class, hold the right licence class
    holds: holds a licence of the right class
    fails: holds a licence of the wrong class
  - about: licence_classes
    words: licence class required, required licence class, required licence, licence required, licence is required,
      licence class is required, class of licence is required, licence is needed, licence class is needed,
      licence class do we require, licence do we require, licence class do we need, licence class does the job need,
      licence do we need, licence does the job need, licence do they need, licence does the work need
    says: The work needs a licence of class {value}
  - about: [insurance_in_force, insured_matches]
    words: insured, insurance, valid insurance, insurance valid, proper insurance, coi, insurance certificate,
      certificate of insurance, proof of insurance, liability insurance, general liability, general liability insurance,
      insurance coverage, insurance ok, insurance check, insurance in order, gl, gl policy, insurance policy, cert,
      insurance cert, certificate, ins, coverage, policy, liability policy, liability coverage, liability,
      general liability policy, name on insurance, name on the policy, name on the certificate, evidence of insurance
    opposite: uninsured
    holds: is insured
    fails: has not shown valid insurance in its own name
  - about: insurance_in_force
    words: insurance current, current insurance, insurance up to date, insurance active, active insurance
    opposite: expired insurance, insurance expired, lapsed insurance, insurance lapsed, insurance cancelled,
      cancelled insurance, policy expired, expired policy, policy lapsed, lapsed policy, certificate expired,
      expired certificate, certificate lapsed, coi expired, expired coi
    holds: has insurance in force
    fails: has no insurance in force
  - about: insured_matches
    words: named insured, insurance match, insurance certificate match, insurance in own name, insurance in right name
    opposite: insurance in different name, insurance in wrong name, insurance under different name, insurance in another name,
      name mismatch, wrong name on insurance, wrong name on coi, different name on insurance, different name on coi
    holds: is the firm that its insurance names
    fails: is not the firm that its insurance names
  - about: credentials_valid
    words: credentials, credential check, valid credentials, paperwork, clean paperwork, good paperwork, paperwork in order,
      paperwork clean, paperwork ok, papers, papers in order, clean credentials, credentials in order, check out, legit
    holds: passes the check of credentials
    fails: fails the check of credentials
  - about: scope_completeness
    words: scope coverage, completeness, scope completeness, of the scope, most complete
    says: "{name} covers {value} of the scope"
  - {about: max_deposit_percent, words: "deposit limit, deposit cap, deposit allowed, maximum deposit allowed", noun: limit on deposits}
  - {about: min_warranty_months, words: "required warranty, warranty required, warranty is required", noun: required warranty}
  - {about: bond_percent, words: "bid security, bid guarantee"}
  - {about: addenda, words: "addenda, addendum, acknowledge addenda, acknowledge the addenda"}
  - about: estimate_total
    words: budget, budgeted, owner estimate, engineer estimate, our estimate, total budget, total estimate, our number,
      estimated cost, cost estimate, internal estimate, project budget, our budget, we budget, we budgeted, we estimate,
      we estimated
    noun: budget
    by_item: budget
  - flags: [arithmetic]
    words: arithmetic, arithmetic error, math, math error, math mistake, arithmetic mistake, calculation error, addition error,
      extension error, calculation mistake, addition mistake, mathematical error, computation error,
      error, mistake, miscalculation, math wrong
    opposite: add up, add up correctly, math right, math correct, math check out, arithmetic correct, numbers add up, math add up
    noun: arithmetic error
    holds: has an arithmetic error
    fails: has no arithmetic error that Sift found
  - flags: [unbalanced]
    words: unbalanced, front loaded
    holds: is flagged as unbalanced
    fails: is not flagged as unbalanced
  - flags: [abnormally_low]
    words: abnormally low, suspiciously low, too low, unusually low, lowball
    holds: is flagged as abnormally low
    fails: is not flagged as abnormally low

blind_spots:
  - id: references
    label: Good references
    question: Do earlier clients speak well of the bidder's work?
    why: Sift reads what a bidder promises, and knows nothing of how it has performed.
    weight: 10
  - id: capacity
    label: Has the capacity
    question: Does the bidder have the crews and the money for this job, alongside its others?
    why: Neither a licence nor a price shows a firm's backlog or finances.
    when: *one_winner
    weight: 10
  - id: specified_products
    label: Offers the specified products
    question: Does the bid offer the specified products, with no substitutions?
    why: Scope is matched by its wording, so a cheaper product under the same name passes unseen.
    weight: 10
  - id: cover_limits
    label: Insurance limits are enough
    question: Do the limits and endorsements of the bidder's insurance meet the contract?
    why: Sift checks a bidder's limits only where the case's terms set a minimum.
    when:
      <<: *one_winner
      unknown: [min_general_occurrence, min_general_aggregate, min_products_aggregate, min_auto, min_employers,
                min_umbrella, min_professional, min_pollution]
  - id: cover_terms
    label: Insurance endorsements are in order
    question: Do the endorsements, exclusions and deductibles of the bidder's insurance meet the contract?
    why: Sift holds a certificate's limits to the required ones, and does not read the policy behind it.
    when: *limits_required
  - id: independent_bid
    label: Bid was made independently
    question: Is the bid free of signs of collusion, such as shared owners, addresses or mistakes?
    why: Sift does not screen for collusion.
    when: {bases: [lowest, best_value]}
