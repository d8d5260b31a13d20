import unittest

from pages import pages


class Pages(unittest.TestCase):
    def test_single_pages(self):
        self.assertEqual(pages("1,4"), [1, 4])

    def test_a_range(self):
        self.assertEqual(pages("2-4"), [2, 3, 4])

    def test_each_page_once_and_in_order(self):
        self.assertEqual(pages("10,2-3,3"), [2, 3, 10])
