core_benchmarks += {
  'solver': files(
    'bench-baselines.c',
    'bench-plot.c',
    'bench-report.c',
    'bench-solver.c',
    'bench-solver-game.c',
    'bench-trial.c',
  ),
}
