#include "config.h"

#include <glib/gi18n.h>

#include "fm-grade-look.h"

static const struct
{
  const char *heading;
  const char *icon;
  const char *style;
} looks[] = {
  [FM_GRADE_OPTIMAL] = { N_ ("Optimal"), "starred-symbolic", "success" },
  [FM_GRADE_VALID] = { N_ ("Valid"), "emblem-ok-symbolic", "success" },
  [FM_GRADE_INCOMPLETE] = { N_ ("Incomplete"), "content-loading-symbolic", "warning" },
  [FM_GRADE_ILLEGAL] = { NULL, "dialog-error-symbolic", "error" },
  [FM_GRADE_UNREADABLE] = { N_ ("Unreadable"), "dialog-warning-symbolic", "warning" },
};

char *
fm_mark_write_heading (const FmMark *mark)
{
  if (mark->grade != FM_GRADE_ILLEGAL)
    return g_strdup (_ (looks[mark->grade].heading));
  if (mark->fault.kind != FM_FAULT_RULE)
    return g_strdup_printf (_ ("Step %u is illegal"), mark->step);
  return g_strdup_printf (_ ("Step %u breaks rule %u"), mark->step, mark->fault.rule + 1);
}

void
fm_image_show_mark (GtkImage *image, const FmMark *mark)
{
  const char *style = mark != NULL ? looks[mark->grade].style : "dim-label";

  gtk_image_set_from_icon_name (image, mark != NULL ? looks[mark->grade].icon
                                                    : "dialog-question-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (image), (const char *[]){ style, NULL });
}

const char *
fm_grade_get_style (FmGrade grade)
{
  return looks[grade].style;
}
