# Other names for ANNA's classes, as "name: ANNA's name". Models and labels are matched through it.
# Case does not matter, and spaces and hyphens count as underscores.
# To change it, copy it and pass the copy with --class-map.
person: human
pedestrian: human
person_sitting: human
motorcycle: bike
motorbike: bike
easybike: easy_bike
