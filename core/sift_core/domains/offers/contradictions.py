"""Work that a bid seems to leave out, and yet names in what it prices."""

import re
from collections.abc import Iterable

from sift_core.domains.offers.scope import COVERED, LEFT_OUT
from sift_core.domains.offers.statements import Statement
from sift_core.values.matching import Matcher

# "Connect to the gas piping" does not price the piping.
_BESIDE_THE_WORK = re.compile(r"\s(?:of|for|to|at|from|on|in|over|under|around|by|except|excl\w*|not?|less)\s.*", re.I)


def priced_elsewhere(left_out: Statement, statements: Iterable[Statement]) -> Statement | None:
    """The statement that covers every word of it. A later document may rightly take work out."""
    if left_out.stance not in LEFT_OUT:
        return None
    terms = Matcher({}).terms
    named = terms(left_out.text)
    covering = (it for it in statements if it.stance in COVERED and it.edition >= left_out.edition and not it.alternate)
    return next((it for it in covering if named and named <= terms(_BESIDE_THE_WORK.sub("", it.text))), None)
