#include "ui/learn/reve-formula.h"

#include "core/learn/reve-formula-words.h"

struct _ReveFormula {
  ReveProse parent_instance;
};

G_DEFINE_FINAL_TYPE (ReveFormula, reve_formula, REVE_TYPE_PROSE)

static void
reve_formula_class_init (ReveFormulaClass *klass)
{
  REVE_PROSE_CLASS (klass)->speak = reve_speak_formula;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "learn-formula");
}

static void
reve_formula_init (ReveFormula *self)
{
  gtk_widget_set_direction (adw_bin_get_child (ADW_BIN (self)), GTK_TEXT_DIR_LTR);
}
