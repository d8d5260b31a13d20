"""Choosing a brief for a loosely put question: fits the classifier, and measures it."""
