core_sources += files(
  'reve-division.c',
  'reve-four-peg-beam.c',
  'reve-local-search.c',
  'reve-lower-bound.c',
  'reve-many-pegs.c',
  'reve-needed-moves.c',
  'reve-route-place.c',
  'reve-short-route.c',
  'reve-subproblem.c',
  'reve-three-pegs.c',
)
