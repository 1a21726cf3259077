# A trained bias on attention, by distance.
name: relative
max_distance: 8  # All greater distances share one bias.
