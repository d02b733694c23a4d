/* The sections of the Learn page in their order, with their prose and their figures, and how
 * those are dealt out to slides. */
#pragma once

#include "model/session/reve-session.h"
#include "ui/learn/reve-section.h"

int reve_lesson_count_sections (void);

/* The name is for actions, and the title for people. */
const char *reve_lesson_get_name (int index);
const char *reve_lesson_get_title (int index);

/* The map shows the path of the session's game. */
ReveSection *reve_lesson_make_section (int index, ReveSession *session);
