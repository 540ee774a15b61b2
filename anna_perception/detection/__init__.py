"""From raw tensors to boxes."""
