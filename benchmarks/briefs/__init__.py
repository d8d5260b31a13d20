"""Choosing a brief for a loosely put question: fits the classifier, and measures it.

The corpus is model-written and model-labelled, and its jobs and firms are fictional.
"""
