"""Trains the classifier that names signs."""
