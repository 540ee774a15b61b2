# A depth network that spends time for accuracy, for a set of about a hundred frames:
#   anna train depth kitti/object --recipe config/recipes/depth_accurate.yaml --out run
encoder: convnext_tiny.fb_in22k
epochs: 140
learning_rate: 0.0002  # Small, to keep what the encoder knows of things that the set seldom shows.
decoder_gain: 12
