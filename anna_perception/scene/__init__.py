"""From boxes to a scene: tracks, positions and motion."""
