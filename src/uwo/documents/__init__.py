"""Reads outside data strictly, checks it against our schemas, and gives it a digest."""
