request: >-
  An invoice may be paid up to 5 days late with no fee. After that the fee is 1% of the amount for each day beyond the
  fifth, up to 20%. Make `late_fee` do that.
test: python -m unittest -v
