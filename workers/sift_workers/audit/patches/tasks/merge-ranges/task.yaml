request: >-
  `merge` gives wrong results when the ranges are out of order, or when one lies inside another. Fix it, and do not
  change the list that it is given.
test: python -m unittest -v
