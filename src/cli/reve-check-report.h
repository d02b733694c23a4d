/* The answer of “check” for one file, as text, JSON or a row of CSV. */
#pragma once

#include "core/mark/reve-marker.h"
#include "core/store/reve-list-writer.h"

char *reve_check_report (const char *file,
                         const ReveMarking *marking,
                         ReveListFormat format,
                         gboolean is_one_of_several);

/* Why a list cannot be read, and the option to try. */
char *reve_check_report_explain_refusal (const ReveMarking *marking);
