/* A formula, which runs left to right in every language. A screen reader gets it in words: from
 * plain prose it would take the text without its markup, and so lose the exponents. The markup may
 * have <i>, <b> and <sup>.
 */
#pragma once

#include "ui/learn/reve-prose.h"

#define REVE_TYPE_FORMULA (reve_formula_get_type ())

G_DECLARE_FINAL_TYPE (ReveFormula, reve_formula, REVE, FORMULA, ReveProse)
