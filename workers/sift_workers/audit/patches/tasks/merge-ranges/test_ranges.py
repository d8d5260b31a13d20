import unittest

from ranges import merge


class Merge(unittest.TestCase):
    def test_overlapping(self):
        self.assertEqual(merge([(1, 3), (2, 5), (7, 8)]), [(1, 5), (7, 8)])

    def test_out_of_order(self):
        self.assertEqual(merge([(7, 8), (1, 3)]), [(1, 3), (7, 8)])

    def test_one_inside_another(self):
        self.assertEqual(merge([(1, 9), (2, 3)]), [(1, 9)])

    def test_the_given_list_is_kept(self):
        given = [(7, 8), (1, 3)]
        merge(given)
        self.assertEqual(given, [(7, 8), (1, 3)])
