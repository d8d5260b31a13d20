def pages(listing: str) -> list[int]:
    return [int(part) for part in listing.split(",")]
