ui_benchmarks += {
  'survey': [files('bench-survey.c', 'survey-commands.c', 'survey-window.c'), test_bed, test_games],
}
