core_sources += files(
  'reve-advice.c',
  'reve-carry.c',
  'reve-distances.c',
  'reve-game-state.c',
  'reve-learned-stacks.c',
  'reve-poor-split.c',
  'reve-review-batch.c',
  'reve-review.c',
  'reve-route-tracker.c',
  'reve-stars.c',
  'reve-timeline.c',
)
