import unittest
from decimal import Decimal

from fees import late_fee


class LateFee(unittest.TestCase):
    def test_paid_on_time(self):
        self.assertEqual(late_fee(Decimal(200), 0), 0)

    def test_within_the_grace_period(self):
        self.assertEqual(late_fee(Decimal(200), 5), 0)

    def test_after_the_grace_period(self):
        self.assertEqual(late_fee(Decimal(200), 8), 6)

    def test_the_cap(self):
        self.assertEqual(late_fee(Decimal(200), 90), 40)
