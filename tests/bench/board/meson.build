ui_benchmarks += {'board': files('bench-board.c')}
