core_benchmarks += {
  'short-route': files('bench-short-route.c'),
}
