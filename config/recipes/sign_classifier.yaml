# The bundled sign classifier:
#   anna train signs BelgiumTSC_64/Training --background dhaka/images/train \
#       --recipe config/recipes/sign_classifier.yaml --out classifier
epochs: 45
held_out: 0  # The settings were chosen with 0.15; this run learns from every crop.
# BelgiumTSC only numbers its classes. These names are model-labelled, from the pictures.
names: [
  uneven_road, speed_bump, slippery_road, bend_left, bend_right,
  double_bend_left_first, double_bend_right_first, children, cyclists, cattle,
  road_works, traffic_lights_ahead, level_crossing_with_barriers, other_danger, road_narrows,
  road_narrows_left, road_narrows_right, priority_at_next_junction, junction, give_way,
  give_way_to_oncoming, stop, no_entry, no_bicycles, weight_limit,
  no_trucks, width_limit, height_limit, no_vehicles, no_left_turn,
  no_right_turn, no_overtaking, speed_limit, shared_path, ahead_only,
  follow_arrow, ahead_or_turn, roundabout, cycle_path, segregated_path,
  no_parking, no_stopping, no_parking_days_1_to_15, no_parking_days_16_to_31, priority_over_oncoming,
  parking, parking_disabled, parking_cars, parking_trucks, parking_buses,
  parking_on_pavement, living_street, end_of_living_street, one_way, dead_end,
  end_of_road_works, pedestrian_crossing, cycle_crossing, car_park_direction, speed_bump_here,
  end_of_priority_road, priority_road,
]
