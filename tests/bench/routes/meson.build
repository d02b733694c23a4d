core_benchmarks += {
  'short-route': files('bench-short-route.c'),
}
ui_benchmarks += {
  'phases': files('bench-phases.c'),
}
