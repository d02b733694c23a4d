ui_benchmarks += {
  'window': [files('bench-window.c'), test_bed, gesture_sources],
}
