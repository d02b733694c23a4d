model_sources += files(
  'reve-notices.c',
  'reve-outcome.c',
  'reve-session.c',
  'reve-status.c',
  'reve-task.c',
)
