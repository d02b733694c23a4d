test_plans = files('test-plans.c')

model_tests += {
  'lines': [files('test-lines.c'), test_plans],
  'phases': [files('test-phases.c'), test_plans],
  'programs': files('test-programs.c'),
}
