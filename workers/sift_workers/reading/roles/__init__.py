"""The readers that a pack can name, each turning a document into readings or a dataset."""

#: Every reader, by the name that packs know it by, and the module here that is imported when it is first used.
READERS = {
    "agreement": "agreements",
    "amendment": "amendments",
    "catalogue": "catalogues",
    "green_button": "metering",
    "usage_table": "metering",
    "utility_bill": "metering",
    "weather_table": "metering",
    "event_table": "metering",
    "tabulation": "offers",
    "quote": "offers",
    "evidence_records": "proofs",
    "registry": "support",
    "certificates": "support",
    "estimate": "support",
    "scope_list": "support",
    "table": "tables",
}
