#include "fm-change-sentence.h"

#include "fm-field.h"
#include "fm-toolkit.h"

struct _FmChangeSentence
{
  FmPart parent_instance;

  GtkWidget *who;
};

G_DEFINE_FINAL_TYPE (FmChangeSentence, fm_change_sentence, FM_TYPE_PART)

static gboolean
is_individual (FmPart *part, const FmNode *name)
{
  const FmDeclaration *counter =
      name != NULL && name->text != NULL
          ? fm_name_index_find (fm_part_get_names (part), FM_KIND_COUNTER, name->text)
          : NULL;
  g_autofree char *each = counter != NULL ? fm_declaration_build_path (counter, "each") : NULL;

  return each != NULL && fm_field_count (fm_part_get_outline (part), each) > 0;
}

/* A shared counter takes no `who`, but one that is there must be in sight to be taken out. */
static void
fm_change_sentence_refresh (FmPart *part)
{
  const FmNode *change = fm_field_find (fm_part_get_outline (part), fm_part_get_path (part));

  gtk_widget_set_visible (FM_CHANGE_SENTENCE (part)->who,
                          is_individual (part, fm_node_lookup (change, "change"))
                              || fm_node_lookup (change, "who") != NULL);
}

static void
fm_change_sentence_class_init (FmChangeSentenceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FM_PART_CLASS (klass)->refresh = fm_change_sentence_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-change-sentence.ui");
  gtk_widget_class_bind_template_child (widget_class, FmChangeSentence, who);
}

static void
fm_change_sentence_init (FmChangeSentence *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
