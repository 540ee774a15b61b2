"""ROS messages to and from the nouns, duck-typed, so that nodes and bag readers share it."""
