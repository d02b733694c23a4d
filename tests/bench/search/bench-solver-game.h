/* The solver as a window uses it: one that lives on from question to question. */
#pragma once

#include "bench-report.h"

void bench_hints (BenchReport *report);
void bench_review (BenchReport *report);
void bench_cancels (BenchReport *report);
