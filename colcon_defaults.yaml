# colcon stops at the package.xml here, and would not find anna_msgs/ by itself.
build: {base-paths: [., anna_msgs]}
test: {base-paths: [., anna_msgs]}
