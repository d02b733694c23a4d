core_benchmarks += {
  'graded': files('bench-graded.c'),
}

ui_benchmarks += {
  'puzzles-page': [files('bench-puzzles-page.c'), test_bed, test_games],
}
