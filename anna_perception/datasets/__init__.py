"""Labelled images: formats, checks, statistics, selection and splits."""
