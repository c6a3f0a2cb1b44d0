#include "config.h"

#include <glib/gi18n.h>

#include "fm-compat.h"
#include "fm-menus.h"
#include "fm-shorten.h"
#include "fm-teach-button.h"
#include "fm-teaching.h"
#include "fm-toolkit.h"

#define KEPT_WORDS "fm-taught-words"
#define MAX_WORD 20

struct _FmTeachButton
{
  AdwBin parent_instance;

  FmWorkspace *workspace;
  GtkMenuButton *button;
  char *word;
};

G_DEFINE_FINAL_TYPE (FmTeachButton, fm_teach_button, ADW_TYPE_BIN)

static guint taught_signal;

void
fm_teach_button_set_workspace (FmTeachButton *self, FmWorkspace *workspace)
{
  self->workspace = workspace;
}

GArray *
fm_teach_button_get_words (FmTeachButton *self)
{
  return g_object_get_data (G_OBJECT (self->workspace), KEPT_WORDS);
}

void
fm_teach_button_offer (FmTeachButton *self, const char *word)
{
  const GArray *words = fm_teach_button_get_words (self);
  const gboolean is_useful = word != NULL || (words != NULL && words->len > 0);

  fm_set_str (&self->word, word);
  gtk_menu_button_set_label (self->button,
                             word != NULL ? _ ("_Teach the Word") : _ ("_Taught Words"));
  if (!is_useful)
    fm_focus_guard_leave (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), is_useful);
}

static void
add_meanings (GMenu *menu, const char *word, const FmPuzzle *puzzle)
{
  g_autoptr (GMenu) section = g_menu_new ();
  g_autoptr (GPtrArray) names = fm_teaching_list_names (puzzle);
  g_autofree char *brief = fm_shorten (word, MAX_WORD);
  g_autofree char *heading = g_strdup_printf (_ ("In every answer, “%s” means"), brief);

  for (guint i = 0; i < names->len; i++)
    fm_menu_append_name (section, names->pdata[i], "word.teach",
                         g_variant_new ("(ss)", word, names->pdata[i]));
  fm_menu_append_name (section, _ ("Nothing: Pass It Over"), "word.teach",
                       g_variant_new ("(ss)", word, ""));
  g_menu_append_section (menu, heading, G_MENU_MODEL (section));
}

static void
make_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  FmTeachButton *self = user_data;
  const FmHints hints = fm_teaching_get_hints (fm_teach_button_get_words (self), NULL);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) taught = g_menu_new ();

  if (self->word != NULL)
    add_meanings (menu, self->word, fm_workspace_get_query (self->workspace)->puzzle);
  for (const FmTaughtWord *word = hints.words; word < hints.words + hints.n_words; word++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Forget That “%s” Means %s"), word->word,
                                                *word->name != '\0' ? word->name : _ ("Nothing"));

      fm_menu_append_name (taught, label, "word.forget", g_variant_new_string (word->word));
    }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (taught));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
set_word (GtkWidget *widget, const char *word, const char *name)
{
  GObject *workspace = G_OBJECT (FM_TEACH_BUTTON (widget)->workspace);
  GArray *words = g_object_steal_data (workspace, KEPT_WORDS);

  fm_teaching_set_word (&words, word, name);
  g_object_set_data_full (workspace, KEPT_WORDS, words, (GDestroyNotify) g_array_unref);
  g_signal_emit (widget, taught_signal, 0);
}

static void
teach_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *word = NULL;
  const char *name = NULL;

  g_variant_get (parameter, "(&s&s)", &word, &name);
  set_word (widget, word, name);
}

static void
forget_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_word (widget, g_variant_get_string (parameter, NULL), NULL);
}

static void
fm_teach_button_finalize (GObject *object)
{
  g_free (FM_TEACH_BUTTON (object)->word);
  G_OBJECT_CLASS (fm_teach_button_parent_class)->finalize (object);
}

static void
fm_teach_button_class_init (FmTeachButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_teach_button_finalize;
  taught_signal = g_signal_new ("taught", FM_TYPE_TEACH_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "word.teach", "(ss)", teach_cb);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "word.forget", "s", forget_cb);
}

static void
fm_teach_button_init (FmTeachButton *self)
{
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "use-underline", TRUE, "direction",
                               GTK_ARROW_UP, "label", _ ("_Taught Words"), NULL);
  gtk_menu_button_set_create_popup_func (self->button, make_menu_cb, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
