#include "config.h"

#include <glib/gi18n.h>

#include "fm-form-note.h"
#include "fm-rule-effects.h"
#include "fm-toolkit.h"

struct _FmFormNote
{
  FmPart parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (FmFormNote, fm_form_note, FM_TYPE_PART)

static gboolean
is_untouched (const FmFormModel *model, const char *path)
{
  const FmPuzzle *puzzle = fm_document_get_puzzle (model->document);
  FmActorSet actors = model->untouched;

  for (guint actor; puzzle != NULL && fm_actor_set_pop (&actors, &actor);)
    if (g_str_equal (puzzle->actors[actor].path, path))
      return TRUE;
  return FALSE;
}

static void
show (FmFormNote *self, const char *text, gboolean is_warning)
{
  gtk_widget_set_visible (GTK_WIDGET (self->label), text != NULL);
  if (text != NULL && !g_str_equal (text, gtk_label_get_label (self->label)))
    gtk_label_set_label (self->label, text);
  fm_widget_set_css_class (self, "idle", is_warning);
}

static void
fm_form_note_refresh (FmPart *part)
{
  FmFormNote *self = FM_FORM_NOTE (part);
  const FmFormModel *model = fm_part_get_model (part);
  const char *path = fm_part_get_path (part);
  const guint64 index = g_ascii_strtoull (strchr (path, '/') + 1, NULL, 10);
  const FmRuleEffect *effect = model->effects != NULL && index < model->effects->len
                                   ? &g_array_index (model->effects, FmRuleEffect, index)
                                   : &(const FmRuleEffect){ 0 };

  if (g_str_has_prefix (path, "rules/"))
    {
      show (self, effect->text, effect->is_idle);
      fm_widget_set_css_class (self->label, "stale", model->are_effects_stale);
    }
  else
    show (self, is_untouched (model, path) ? _ ("in no rule") : NULL, TRUE);
}

static void
fm_form_note_class_init (FmFormNoteClass *klass)
{
  FM_PART_CLASS (klass)->refresh = fm_form_note_refresh;
}

static void
fm_form_note_init (FmFormNote *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  gtk_widget_add_css_class (GTK_WIDGET (self), "form-note");
}
