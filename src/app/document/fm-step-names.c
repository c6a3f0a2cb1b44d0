#include "config.h"

#include <glib/gi18n.h>

#include "fm-step-names.h"

typedef struct
{
  char *name;
  guint before; /* both are hashes of the text */
  guint after;
} Step;

struct FmStepNames
{
  GArray *steps;
  guint n_done;
  gboolean is_typing; /* the last step done is none of these */
};

static void
clear_step (gpointer step)
{
  g_free (((Step *) step)->name);
}

FmStepNames *
fm_step_names_new (void)
{
  FmStepNames *self = g_new0 (FmStepNames, 1);

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
  return self;
}

void
fm_step_names_free (FmStepNames *self)
{
  g_array_unref (self->steps);
  g_free (self);
}

static const Step *
get_step (const FmStepNames *self, guint index)
{
  return index < self->steps->len ? &g_array_index (self->steps, Step, index) : NULL;
}

void
fm_step_names_add (FmStepNames *self, const char *name, const char *before, const char *text)
{
  const Step step = { g_strdup (name), g_str_hash (before), g_str_hash (text) };

  g_array_set_size (self->steps, self->n_done++);
  g_array_append_val (self->steps, step);
  self->is_typing = FALSE;
}

void
fm_step_names_add_typing (FmStepNames *self)
{
  g_array_set_size (self->steps, self->n_done);
  self->is_typing = TRUE;
}

void
fm_step_names_undo (FmStepNames *self, const char *text)
{
  const Step *last;

  if (!self->is_typing && self->n_done > 0)
    self->n_done--;
  last = get_step (self, self->n_done - 1);
  self->is_typing = last == NULL || last->after != g_str_hash (text);
}

void
fm_step_names_redo (FmStepNames *self, const char *text)
{
  const Step *next = get_step (self, self->n_done);

  self->is_typing = next == NULL || next->after != g_str_hash (text);
  self->n_done += !self->is_typing;
}

const char *
fm_step_names_get_undo (const FmStepNames *self)
{
  return self->is_typing || self->n_done == 0 ? _ ("Typing")
                                              : get_step (self, self->n_done - 1)->name;
}

const char *
fm_step_names_get_redo (const FmStepNames *self, const char *text)
{
  const Step *next = get_step (self, self->n_done);

  return next != NULL && next->before == g_str_hash (text) ? next->name : _ ("Typing");
}
