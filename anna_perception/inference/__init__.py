"""From a model file to raw tensors."""
