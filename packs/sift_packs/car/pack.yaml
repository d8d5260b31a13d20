id: car
version: 1.1.0
title: Choosing a car
description: Compares cars on the price out the door, five years' cost, mileage, safety and fit, within your budget and seats.
words: {option: car, options: cars, decision: choice}

attributes:
  - id: advertised_price
    label: Advertised price
    type: money
    headline: true
    aliases: [price, asking price, list price, listed price, listing price, internet price, msrp, sticker price]
  - id: out_the_door
    label: Out-the-door price
    type: money
    headline: true
    formula: >
      first(quoted_total,
            net_price + first(sales_tax, net_price * sales_tax_percent / 100) + first(registration, 0) - first(rebate, 0))
  - id: five_year_cost
    label: Five-year cost
    type: money
    headline: true
    formula: >
      out_the_door - first(resale_value, first(selling_price, advertised_price, out_the_door) * resale_percent / 100)
      + 5 * (fuel_cost + first(insurance, usual_insurance) + first(maintenance, usual_maintenance))
  - id: fuel_cost
    label: Fuel a year
    type: money
    headline: true
    formula: >
      petrol_cost * (1 - plugged_in) + plugged_in * (electricity_cost + first(epa_blend / 100 * epa_mpg * petrol_cost, 0))
      if known(plugged_in) else first(electricity_cost, petrol_cost)
  - id: driven
    label: Mileage
    type: number
    unit: miles
    bounds: [0, 1000000]
    headline: true
    formula: round(first(mileage, kilometres / 1.609344))
  - id: age
    label: Age
    type: duration
    unit: years
    bounds: [0, 100]
    headline: true
    formula: >
      stated_age if known(stated_age) else max(0, year(as_of) - (model_year if known(model_year) else year(name)))
  - id: petrol_cost
    label: Fuel a year, on its main fuel alone
    type: money
    formula: first(epa_fuel_cost * miles_a_year / 15000, miles_a_year / mpg * fuel_price)
  - id: electricity_cost
    label: Fuel a year, on electricity alone
    type: money
    formula: >
      miles_a_year / 100 * electricity_price * (first(electricity_use, epa_electricity, usual_electricity_use)
      if known(plugged_in) else electricity_use)
  - id: plugged_in
    label: Share of its miles on electricity, 0 to 1
    type: number
    formula: first(electric_share / 100, epa_utility_factor)
  - id: net_price
    label: Price with fees and add-ons
    type: money
    formula: first(selling_price, advertised_price) + first(dealer_fees, 0) + first(add_ons, 0)
  - id: over_advertised
    label: Fees and add-ons over the advertised price
    type: money
    formula: net_price - advertised_price

  # From a listing
  - {id: dealer, label: Dealer, type: text, aliases: [seller, dealership]}
  - {id: vin, label: VIN, type: text, aliases: [stock number, stock no]}
  - id: mileage
    label: Mileage as listed
    type: number
    unit: miles
    aliases: [odometer, odo, odometer reading, miles, milage, miles driven, current mileage, miles on the clock]
  - {id: kilometres, label: Kilometres as listed, type: number, unit: km, aliases: [km, kms, kilometers, km driven]}
  - {id: model_year, label: Model year, type: number, bounds: [1900, 2100], aliases: [year, yr, year built]}
  - {id: stated_age, label: Age as listed, type: duration, unit: years, aliases: [age, years old]}
  - {id: seats, label: Seats, type: number, unit: seats, bounds: [1, 15], aliases: [seating, seating capacity, passengers]}
  - id: stated_cargo
    label: Cargo space as listed
    type: number
    unit: ft³
    aliases: [cargo, cargo space, cargo volume, cargo cu ft, boot, boot space, trunk, trunk space]
  - {id: cargo, label: Cargo room, type: number, unit: ft³, bounds: [3, 60], formula: "first(stated_cargo, epa_cargo)"}
  - {id: mpg, label: Fuel economy, type: number, unit: mpg, aliases: [combined mpg, mpg combined]}
  - {id: electric_share, label: Share of miles on electricity, type: number, unit: "%", bounds: [0, 100], aliases: [utility factor]}
  - {id: electricity_use, label: kWh for 100 miles, type: number, aliases: [kwh per 100 miles, kwh 100 mi, kwh 100 miles]}
  - {id: insurance, label: Insurance a year, type: money, aliases: [annual insurance, insurance per year]}
  - {id: maintenance, label: Maintenance a year, type: money, aliases: [annual maintenance, maintenance per year]}
  - {id: resale_value, label: Value after 5 years, type: money, aliases: [resale, residual value]}
  - id: safety
    label: Safety
    type: number
    unit: out of 5
    bounds: [1, 5]
    aliases: [safety rating, safety stars, nhtsa, nhtsa rating, crash rating]
  - {id: reliability, label: Reliability, type: number, unit: out of 5, bounds: [1, 5], aliases: [reliability rating]}

  # From a dealer's offer
  - {id: selling_price, label: Selling price, type: money, aliases: [sale price, offer price, offer, negotiated price]}
  - {id: dealer_fees, label: Dealer fees, type: money, aliases: [fees, dealer fee, doc fee, documentation fee]}
  - {id: add_ons, label: Add-ons, type: money, aliases: [dealer add-ons, accessories, extras]}
  - {id: rebate, label: Rebate, type: money, aliases: [rebates, incentives]}
  - {id: sales_tax, label: Sales tax, type: money, aliases: [tax, taxes]}
  - {id: registration, label: Title and registration, type: money, aliases: [title and tags, licence fees, license fees]}
  - id: quoted_total
    label: Total on the offer
    type: money
    aliases: [out the door, out the door price, otd, otd price, total, total price, drive away price]

  # From the EPA's catalogue
  - {id: epa_id, label: EPA id, type: text, aliases: [vehicle id]}
  - {id: family, label: "Year, make and model", type: text, formula: "words(name, 3)"}
  - {id: epa_mpg, label: EPA combined economy, type: number, unit: mpg}
  - {id: epa_fuel_cost, label: "EPA fuel cost for 15,000 miles", type: money}
  - {id: epa_utility_factor, label: EPA utility factor, type: number}
  - {id: epa_electricity, label: EPA kWh for 100 miles, type: number}
  - {id: epa_blend, label: EPA gallons for 100 miles on the battery, type: number}
  - {id: epa_cargo, label: EPA luggage volume, type: number, unit: ft³}
  - {id: co2, label: Tailpipe CO₂, type: number, unit: g/mile, bounds: [0, 1200]}
  - {id: size_class, label: Class, type: text}
  - {id: fuel, label: Fuel, type: text}
  - {id: powertrain, label: Powertrain, type: text, aliases: [fuel, fuel type, engine, engine type]}
  - {id: drive, label: Drive, type: text}

  # The household's terms. The defaults are planning figures, used only where a car has none of its own.
  - {id: budget, label: Budget out the door, type: money, of: case, term: true}
  - {id: seats_needed, label: Seats needed, type: number, unit: seats, of: case, term: true}
  - {id: miles_a_year, label: Miles a year, type: number, unit: miles, of: case, term: true, default: 12000}
  - {id: sales_tax_percent, label: Sales tax rate, type: number, unit: "%", of: case, term: true, default: 0}
  - {id: fuel_price, label: Fuel price a gallon, type: money, of: case, term: true, default: 3.25}
  - {id: electricity_price, label: Electricity price a kWh, type: money, of: case, term: true, default: 0.15}
  - {id: usual_electricity_use, label: Usual kWh for 100 miles, type: number, of: case, term: true, default: 40}
  - {id: usual_insurance, label: Usual insurance a year, type: money, of: case, term: true, default: 1700}
  - {id: usual_maintenance, label: Usual maintenance a year, type: money, of: case, term: true, default: 900}
  - {id: resale_percent, label: Usual value after 5 years, type: number, unit: "%", of: case, term: true, default: 45}

bases:
  - id: ownership
    label: Price, ownership and fit
    price: out_the_door
    criteria:
      - {id: safety, label: Safety and reliability, weight: 30, parts: [
          {attribute: safety, scale: fixed, worst: 1, best: 5},
          {attribute: reliability, scale: fixed, worst: 1, best: 5}]}
      - {id: ownership, label: Five-year cost, weight: 30, attribute: five_year_cost, better: lower, scale: ratio}
      - {id: deal, label: Out-the-door price, weight: 20, attribute: out_the_door, better: lower, scale: ratio}
      - {id: fit, label: Household fit, weight: 20, parts: [{attribute: cargo, scale: ratio}, {attribute: seats, scale: ratio}]}
      - {id: mileage, label: Mileage, weight: 25, attribute: driven, better: lower, scale: fixed, worst: 200000, best: 0, if_given: true}
      - {id: age, label: Age, weight: 10, attribute: age, better: lower, scale: fixed, worst: 20, best: 0, if_given: true}
  - id: running_cost
    label: Fuel and emissions, before prices are in
    criteria:
      - {id: fuel, label: Fuel a year, weight: 70, attribute: fuel_cost, better: lower, scale: ratio}
      - {id: emissions, label: Emissions, weight: 30, attribute: co2, better: lower}

constraints:
  - id: budget
    label: Within the budget
    attribute: out_the_door
    at_most: budget
    when: {known: [budget]}
    otherwise: No budget was set.
  - {id: seats, label: Enough seats, attribute: seats, at_least: seats_needed, when: {known: [seats_needed]}}

says:
  of_leader: ["Its mileage is {driven}."]

flags:
  - id: high_mileage
    when: driven >= 100000
    message: It has done {driven}, so expect more repairs and less at resale than the planning figures allow.
  - id: no_mileage
    when: age >= 2 and not known(driven)
    message: It is {age} old, and its mileage is not given.
  - id: plug_in
    level: blocker
    answer: electric_share
    when: >
      known(petrol_cost) and not known(plugged_in)
      and (mentions(name, "plug-in", "phev", "4xe", "energi") or mentions(first(powertrain, ""), "plug-in", "phev")
      or mentions(first(fuel, ""), "and electricity", "or electricity"))
    message: What share of its miles will the {name} do on electricity? It is a plug-in hybrid, and is costed on petrol alone.
  - id: teaser
    when: over_advertised > advertised_price * 0.03
    message: It is advertised at {advertised_price}, but fees and add-ons put {over_advertised} on that before tax.
  - id: offer_total
    when: abs(quoted_total - (selling_price + first(dealer_fees, 0) + first(add_ons, 0) + sales_tax + first(registration, 0) - first(rebate, 0))) > 1
    message: The offer's total of {quoted_total} is not the sum of its lines. Ask what else is in it.
  - id: no_offer
    level: note
    when: known(advertised_price) and not known(quoted_total, selling_price, dealer_fees)
    message: There is no dealer's offer, so its out-the-door price leaves out any fees and add-ons.
  - id: untaxed
    level: note
    when: known(net_price) and not known(quoted_total, sales_tax) and sales_tax_percent == 0
    message: Its out-the-door price has no sales tax in it, as no rate is set.
  - id: planning_figures
    level: note
    when: known(five_year_cost) and not (known(insurance) and known(maintenance) and known(resale_value))
    message: Its five-year cost uses the household's planning figures for insurance, maintenance or resale.

catalogue: {dataset: vehicles, key: epa_id, shows: [size_class, fuel, epa_mpg, epa_fuel_cost]}

documents:
  - id: catalogue
    label: EPA vehicles.csv
    reader: catalogue
    basis: running_cost
    params:
      id: id
      name: [year, make, model]
      model: [year, make, baseModel]
      detail: [fuelType, trany, drive, eng_dscr]
      values:
        epa_mpg: [comb08]
        epa_fuel_cost: [fuelCost08]
        epa_utility_factor: [combinedUF]
        epa_electricity: [combE]
        epa_blend: [combinedCD]
        epa_cargo: [lv4, lv2, hlv]
        co2: [co2TailpipeGpm, co2]
        size_class: [VClass]
        fuel: [fuelType]
        drive: [drive]
      zero_is_known: [co2]
  - id: listings
    label: Listings
    reader: table
    basis: ownership
    by_sheet: true
    params:
      <<: &names
        names: [vehicle, listing, title]
        name_parts: [year, make, model, trim]
        tell_apart: [dealer, vin, mileage, kilometres, model_year, advertised_price]
      needs: [advertised_price]
  - id: offers
    label: Dealer offers
    reader: table
    basis: ownership
    by_sheet: true
    params: {<<: *names, needs: [selling_price, quoted_total]}
  - id: ratings
    label: Ratings and running costs
    reader: table
    by_sheet: true
    params: {<<: *names, lists: false, needs: [safety, reliability, insurance, maintenance, resale_value, seats, stated_cargo, epa_id]}

obligations:
  - id: catalogue
    question: What does the EPA's catalogue say about each car?
    per: case
    when: {dataset: vehicles}
    check: catalogue_values
    reads: {id: epa_id}
    lookups:
      by_id: {dataset: vehicles, by: epa_id}
      by_family: {dataset: vehicles, by: family}
    writes: [epa_mpg, epa_fuel_cost, epa_utility_factor, epa_electricity, epa_blend, epa_cargo, co2, size_class, fuel, drive]

blind_spots:
  - id: child_seat
    label: Rear-facing seat
    question: Does a rear-facing seat fit behind the driver?
    why: Legroom figures do not tell you. Take the seat to the dealer, and set the driver's seat for the tallest driver.
    type: enum
    order: ["no", tight, "yes"]
    weight: 40
  - id: pets_and_luggage
    label: Pets with luggage
    question: Does the crate fit with the luggage?
    why: Cargo volume counts space to the roof, and says nothing of the opening's shape.
  - id: parking
    label: Parking
    question: Does it fit the garage or the usual space?
    why: Measure with the mirrors out and the tailgate up.
  - id: mobility
    label: Mobility equipment
    question: Can everyone get in, with any wheelchair or walker?
    why: Seat height and door width vary more than the size class suggests.
  - id: charging
    label: Charging
    question: Can it be fuelled or charged where it is kept?
    why: The EPA's cost for an electric car assumes a household rate; public charging can cost several times as much.
  - id: finance
    label: Interest rate
    question: What is the loan's annual rate?
    why: The five-year cost leaves out interest, and a dealer can win a low price back through the loan.
    type: number
    unit: "%"
    bounds: [0, 30]
    better: lower
  - id: recalls
    label: Recalls and history
    question: Is its history clear, with no open recall?
    why: Ratings describe the model. Only a check of the VIN describes this car.
