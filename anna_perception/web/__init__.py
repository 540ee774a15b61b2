"""The dashboard and the phone page."""
