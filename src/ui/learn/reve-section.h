/* One section of the Learn page: a heading, and under it a column of prose, formulas and figures.
 * Its widths are multiples of the text size, so it keeps its proportions on a projector.
 *
 * It is shown whole, or a slide at a time. Each block says which of the section's slides it is on.
 * Within a figure, a widget with the style class "slide-1", "slide-2" and so on is left off the
 * other slides, and one with "page-only" off all of them.
 */
#pragma once

#include <gtk/gtk.h>

/* A set of a section's slides, which count from 1. */
typedef guint ReveSlides;

#define REVE_SLIDE(number) (1U << (number))
#define REVE_PAGE_ONLY 0U

/* In place of a slide's number. */
#define REVE_WHOLE_SECTION 0

/* Takes a figure to a step of its demonstration. Step 0 is the figure at rest, before the first. */
typedef void (*ReveDemoFunc) (GtkWidget *figure, int step);

#define REVE_TYPE_SECTION (reve_section_get_type ())

G_DECLARE_FINAL_TYPE (ReveSection, reve_section, REVE, SECTION, GtkWidget)

ReveSection *reve_section_new (const char *title);

void reve_section_add_prose (ReveSection *self, ReveSlides slides, const char *markup);
void reve_section_add_formula (ReveSection *self, ReveSlides slides, const char *markup);

/* A figure may be wider than the prose. Returns it. */
GtkWidget *reve_section_add_figure (ReveSection *self, ReveSlides slides, GtkWidget *figure);

/* A clicker goes through these steps before it leaves the slide. */
void reve_section_add_demo (ReveSection *self,
                            int slide,
                            GtkWidget *figure,
                            ReveDemoFunc show,
                            int n_steps);

int reve_section_count_slides (ReveSection *self);
int reve_section_get_slide (ReveSection *self);

/* A slide's demonstration starts over. */
void reve_section_show_slide (ReveSection *self, int slide);

/* Forward, to the next step or slide. Backward, to the start of the slide or to the one before.
 * Returns FALSE if the section has none. */
gboolean reve_section_step (ReveSection *self, gboolean forward);

/* A screen reader then reads the heading, and the slide or the section's first paragraphs. Tab goes
 * on from there. */
void reve_section_focus_heading (ReveSection *self);
