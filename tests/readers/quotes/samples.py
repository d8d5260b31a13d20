"""Quotes from fictional firms in many trades and house styles, each with its right reading."""

HEAD = "Alder Roofing Ltd\nProposal: Library annex\n\n"

# A body to follow HEAD, and what it states. `kinds` holds the first letter of each line's kind.
BODIES = [
    ("Base bid: Two Million Six Thousand Dollars ($2,060,000.00)", {"total": "2060000", "words": "2006000"}),
    ("Base bid: Slxty Six Thousand Dollars ($66,000.00)", {"total": "66000", "words": None}),
    ("Base bid: Sixty Thousand Twe Hundred Dollars ($60,200)", {"total": "60200", "words": None}),
    ("Base bid: $9,100.50 (Nine Thousand One Hundred and 50/100 Dollars)", {"total": "9100.5", "words": "9100.5"}),
    ("Total in words: Nine Thousand Dollars\nTotal in figures: $9,500.00", {"total": "9500", "words": "9000"}),
    ("We offer to do the work for the sum of Forty-One\nThousand Dollars ($41,000.00).", {"words": "41000"}),
    (
        "We offer to do the work for the sum of\nForty Thousand Dollars ($41,000.00)",
        {"total": "41000", "words": "40000"},
    ),
    ("BASE BID\nForty Thousand Dollars\n$41,000.00", {"total": "41000", "words": "40000"}),
    ("Base bid: Sixty\nSix Thousand Dollars ($66,000.00)", {"total": "66000", "words": "66000"}),
    ("Base bid: Fifty Thousand Dollars and No Cents, $50,000.00", {"total": "50000", "words": "50000"}),
    ("Base bid: $50,000\nFifty Thousnd Dollars", {"total": "50000", "words": None}),
    ("Lump sum price for the roofing: $7,250.00\nLic. #C39-10422", {"total": "7250", "licence_number": "C39-10422"}),
    ("We propose to complete the work for $7,250, including tax.", {"total": "7250"}),
    ("We will do the job for a total of $7,250.00.", {"total": "7250"}),
    ("Total price: 7,250.00 CAD", {"total": "7250", "currency": "CAD"}),
    ("Total: $9,000\nCAD drawings are included in the amount.", {"currency": None}),
    ("Total: $9,000\nA deposit of twenty percent (20%) is required.", {"deposit_percent": "20"}),
    ("Total: $9,000\nOne-third is due as a deposit.", {"deposit_percent": "33.33"}),
    ("Total: $9,000\nA deposit, due on signing, of $900 secures the date.", {"deposit_percent": "10"}),
    ("Total: $9,000\nWarranty: labor and materials, 3 years", {"warranty_months": "36"}),
    ("Total: $9,000\nWe warrant workmanship for a period of one (1) year.", {"warranty_months": "12"}),
    ("Total price: $9,000\nIncludes an allowance of $500 for tile.", {"total": "9000", "kinds": "a"}),
    ("Total Roofing Price: $9,000", {"total": "9000", "kinds": ""}),
    ("Subtotal: $9,000\nTax: $450\nAmount due: $9,450", {"total": "9450", "kinds": "it"}),
    (
        "No,Description,Qty,Rate,Amount\n1,ROOF\n1.1,Felt,2,5,10\n1.2,Tile,2,10,20\n,Total,,,30",
        {"total": "30", "kinds": "ii"},
    ),
    ("This supersedes our quote of $9,000.\nOur revised lump sum is $9,900.", {"total": "9900", "revision": 1}),
    ("Our price for the work, excluding permits, is $9,900.", {"total": "9900", "out": ["permits"]}),
    ("Total price: $11, 000", {"total": "11000"}),
    ("Description,Amount,Notes\nFelt,10,\nTile,20,\nTotal,30,checked", {"total": "30", "kinds": "ii"}),
    ("Our price is forty thousand dollars.", {"total": "40000"}),
    ("We carry insurance in the amount of $2,000,000. Our price for the work is $18,400.", {"total": "18400"}),
    ("Total price: $51,500.00\nGeneral liability: $2,000,000\nDeposit: $5,150", {"deposit_percent": "10", "kinds": ""}),
    ("Total: $10,000\nWe ask for 30% down, with the balance on completion.", {"deposit_percent": "30"}),
    ("Total: $10,000\nNo deposit is required. Retainage is 5%.", {"deposit_percent": "0"}),
    ("Total: $10,000\nLate payments bear 2% a month. We have traded for 25 years.", {"deposit_percent": "silent"}),
    ("Total: $10,000\nPayment schedule\nOn signing: $2,500\nOn completion: $7,500", {"deposit_percent": "25"}),
    ("Total: $9,000\n20-year manufacturer's warranty and 5-year workmanship warranty.", {"warranty_months": "60"}),
    ("Total: $9,000\nIncludes monitoring for 1 year.", {"warranty_months": "silent"}),
    ("Total: $9,000\nWe guarantee our work for eighteen months.", {"warranty_months": "18"}),
    ("Total: $9,000\nThis price is guaranteed for 30 days.", {"warranty_months": "silent"}),
    ("Total: $9,000\nWarranty\nTwo years from completion", {"warranty_months": "24", "duration_days": "silent"}),
    ("Total: $9,000\nWe can start in 2 weeks and finish in 6 weeks.", {"start_weeks": "2", "duration_days": "30"}),
    ("Total: $9,000\nWork will be completed within 140 calendar days.", {"duration_days": "100"}),
    ("Total: $9,000\nWe acknowledge Addenda 1 through 3.", {"addenda": ("1", "2", "3")}),
    ("Total: $9,000\nPrice excludes permits, painting, and rock.", {"out": ["permits", "painting", "rock"]}),
    ("Total: $9,000\nPermits are not included. Hoisting by others.", {"out": ["Permits", "Hoisting"]}),
    ("Total: $9,000\nExclusions:\nPermits\nPainting\n\nCall with any questions.", {"out": ["Permits", "Painting"]}),
    ("Base bid: $9,000\nAlternate 1: add skylights $800\nTotal: $9,800", {"total": "9000", "kinds": "a"}),
    ("Base bid: $9,000\nSales tax (8%): $720\nTotal: $9,720", {"total": "9720", "kinds": "it"}),
    ("Tear-off ........ $1,000\nShingles ....... $4,000\nTOTAL ....... $5,000", {"total": "5000", "kinds": "ii"}),
    ("- Shingles, 40 SQ @ $250 = $10,000\n- Vents - $400\nDiscount: $400\nTotal: $10,000", {"kinds": "iim"}),
    ("Total: $9,000\nRotten decking will be replaced at a cost of $85 per sheet.", {"total": "9000", "kinds": ""}),
    ("Previous price: $8,000\nRevised price: $9,000", {"total": "9000", "revision": 1}),
    ("Our price has changed from $8,000 to $9,000.\nTotal price: $9,000", {"total": "9000"}),
    ("Total price: 12.500,00 €", {"total": "12500", "currency": "EUR"}),
    ("Total price: $11,000.00\nAll prices are in Canadian dollars.", {"currency": "CAD"}),
    ("Total price: $48 000 plus tax", {"total": "48000"}),
    ("Net total  £1,000.00\nVAT @ 20%  £200.00\nTotal inc VAT  £1,200.00", {"total": "1200", "kinds": "it"}),
    ("Subtotal: $1,000.00    Tax: $80.00    Total: $1,080.00", {"total": "1080", "kinds": "it"}),
    (
        "Item  Description            Amount\n1     Strip the roof and\n      cart it away      $9,000.00\n"
        "2     Felt              $1,000.00\n      Total            $10,000.00",
        {"total": "10000", "kinds": "ii"},
    ),
    ("Total: $21,890.00 including $1,990.00 tax", {"total": "21890"}),
    ("Total price    $21,890.00 Including $1,990.00 tax", {"total": "21890"}),
    ("Total price: $21,890.00 (deposit $1,990.00)", {"total": "21890"}),
    ("Motor - $800\nRack - $200\nExcl VAT $1,000\nVAT $150\nAll in $1,150", {"total": "1150", "kinds": "iist"}),
    ("Sales Quote 1004418\nTotal: $9,000", {"total": "9000"}),
    ("CUSTOMER NO   PURCHASE ORDER   TERMS   CLERK\nTotal: $9,000", {"total": "9000"}),
    ("The budget is near $600,000. Our fee is $9,000, of which $6,000 is for drilling.", {"total": "9000"}),
    ("Total: $9,000\nADD for a longer warranty     $500.00", {"total": "9000", "alternates": [500]}),
    ("Total: $9,000\nTotal price: $9,400", {"doubted": True}),
    ("Total price: $48,0O0", {"doubted": True}),
    ("Total price: $48.000", {"doubted": True}),
    (
        "Item  Description        Amount\n      Trenching,\n1                      $9,000.00\n      rock excluded\n"
        "2     Backfill         $1,000.00\n      Total           $10,000.00",
        {"kinds": "ii", "out": ["rock"]},
    ),
    (
        "Description      Amount\nTear-off        $100.00\nFelt            $200.00\nTotal c/f       $300.00\n\f"
        "Alder Roofing Ltd\nDescription      Amount\nBalance b/f     $300.00\nFlashing         $50.00\n"
        "Total           $350.00",
        {"total": "350", "kinds": "iii"},
    ),
    (
        "Description,Qty,Unit,Rate,Amount\nROOF\nFelt,10,SQ,$10,$100\nTile,10,SQ,$20,$200\nSubtotal,,,,$300\nWALLS\n"
        "Siding,5,SQ,$10,$50\nPermits,,,,By others\nCleanup,,,,Included\nSubtotal,,,,$50\nTotal,,,,$350",
        {"total": "350", "kinds": "iisiis", "out": ["Permits"]},
    ),
    (
        "Item,Description,Amount\n1,Felt,$1,200\n2,Tile,$2,000\nTotal,,$3,200\nDeposit (%),25\nWarranty (months),24",
        {"total": "3200", "kinds": "ii", "deposit_percent": "25", "warranty_months": "24"},
    ),
    (
        "Description,Labor,Material,Total\nFelt,100,200,300\nTile,400,500,900\nTotal,500,700,1200",
        {"total": "1200", "kinds": "ii"},
    ),
    (
        "Description,Qty,Unit Price,Amount\nFelt,2.5,10.01,25.03\nSalvage credit,1,(5.00),(5.00)\nTotal,,,20.03\n"
        "=== VALUE ENGINEERING OPTIONS ===\nVE-1: Thinner felt - DEDUCT $1,500",
        {"total": "20.03", "kinds": "iia", "alternates": [-1500]},
    ),
]

# Whole documents, and the bidder of each.
BIDDERS = [
    ("QUOTATION\nTo: Harbor Builders Inc.\n12 Quay St\n\nFrom: Elm Glass\nTotal: $900", "Elm Glass"),
    (
        "March 3, 2026\n\nHarbor Builders Inc.\n12 Quay St\n\nDear Sirs,\nOur price is $900.\n\nSincerely,\n"
        "Estimating\nElm Painting LLC",
        "Elm Painting LLC",
    ),
    ("City of Exampleton\nBID FORM\nName of Bidder: Elm Paving Co.\nBase bid: $900", "Elm Paving Co."),
    ("ESTIMATE\nElm Masonry, Inc.\nCustomer: Harbor Builders Inc.\nTotal: $900", "Elm Masonry, Inc."),
    ("Our price for the work is $900.\nSincerely, Elm Civil LLC", "Elm Civil LLC"),
    ("Elm Electric Inc. - Electrical Bid Proposal\nTotal: $900", "Elm Electric Inc."),
    ("Library Annex\nCompany,Elm Steel\nProject,Annex\nBase bid,900\nDeposit,10%", "Elm Steel"),
    (
        "From: Estimating <bids@elm.example>\nTo: a@harbor.example\nSubject: Annex quote\n\nHi,\n"
        "We can do the annex for $900.\n\nThanks,\nElm Flooring",
        "Elm Flooring",
    ),
]

NOT_QUOTES = [
    "Pancakes\n2 eggs\n300 g flour\nTotal time: 20 minutes\nCost: $4.00",
    "Example Bank\nAccount statement\nDate,Description,Amount\n2026-01-02,Bid fee,$40.00\nTotal,,$40.00",
    "Mutual Non-Disclosure Agreement\nEach proposal is secret. Damages are limited to the sum of $50,000.",
    "Product,Qty,Price\nApples,4,1.20\nPears,2,0.90",
    "Elm Roofing\nPlease find our proposal attached.\nWe carry $2,000,000 of liability cover.",
    "Elm Roofing\nINVOICE 204\nAs per our quote\nTotal: $900",
]
