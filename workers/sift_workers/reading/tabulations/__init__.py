"""Proposes how to read a bid tabulation, with no model and no template.

1. `records` are set in `tables` under `headers`, and their columns get `roles` by their arithmetic.
2. The `survey` lists each party's prices, from `across`, `down`, `summaries` or `cards`.
   Text with no columns is cut into `pieces`, whose `turns` make the `running` lists.
3. The lists are grouped into `contracts`, and `joining` finds which of them are one bidder's.
4. `entries` tells lines from sums, and `totals` finds the base bid.
5. `parties` and `margins` make a layout of that, for the verifier to judge.
"""

from sift_workers.reading.tabulations.proposing import Proposed, headers_key, propose_tabulation
from sift_workers.reading.tabulations.roles import ROLES

__all__ = ["ROLES", "Proposed", "headers_key", "propose_tabulation"]
