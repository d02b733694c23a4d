ui_benchmarks += {
  'slides': [files('bench-slides.c'), test_bed],
  'teaching': [files('bench-teaching.c'), test_plans],
}
