request: >-
  `pages` reads a list such as "1,4". Make it read ranges such as "2-4" too, and give each page once, in order.
test: python -m unittest -v
