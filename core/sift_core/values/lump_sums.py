"""The units under which work is priced as a whole."""

import re
from functools import lru_cache

_SPELLINGS = re.compile(r"ls|lsum|lump.*|lot|job|sum|allow.*")


@lru_cache(maxsize=256)  # asked of every line, and a table has few units
def is_lump_sum(unit: str) -> bool:
    return bool(_SPELLINGS.fullmatch(re.sub(r"[\s.,]", "", unit.casefold())))
