model_sources += files(
  'reve-assignment.c',
  'reve-markbook.c',
  'reve-submission.c',
)
