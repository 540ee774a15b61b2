"""Finds traffic signs and names them."""
