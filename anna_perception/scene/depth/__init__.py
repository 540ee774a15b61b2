"""Distance at every pixel, from a network or from a stereo pair."""
