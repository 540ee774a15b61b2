"""Trains a network that gives depth from one image or from a stereo pair."""
