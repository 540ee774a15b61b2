"""The ROS 2 nodes, and what it takes to start them."""
