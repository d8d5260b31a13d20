"""Auditing an agent: run it with its reasons on record, edit one, and go on from there."""
