#include "fm-rule-sentence.h"

#include "fm-choices.h"
#include "fm-field.h"
#include "fm-toolkit.h"

struct _FmRuleSentence
{
  FmPart parent_instance;

  GtkWidget *keep_word;
  GtkWidget *kept;
  GtkWidget *kind;
  GtkWidget *others;
  GtkWidget *unless_word;
  GtkWidget *unless;
  GtkWidget *never_word;
  GtkWidget *never;
};

G_DEFINE_FINAL_TYPE (FmRuleSentence, fm_rule_sentence, FM_TYPE_PART)

static void
fm_rule_sentence_refresh (FmPart *part)
{
  FmRuleSentence *self = FM_RULE_SENTENCE (part);
  const FmNode *rule = fm_field_find (fm_part_get_outline (part), fm_part_get_path (part));
  const FmKey *kind = fm_choices_get_rule_kind (rule);
  const gboolean is_keep = kind->type != FM_VALUE_EXPRESSION;
  const gboolean has_unless = is_keep && fm_node_count_items (fm_node_lookup (rule, "unless")) > 0;
  GtkWidget *const of_keep[] = { self->keep_word, self->kept, self->kind, self->others,
                                 self->unless };

  fm_part_set_key (FM_PART (self->others), kind->name);
  for (guint i = 0; i < G_N_ELEMENTS (of_keep); i++)
    gtk_widget_set_visible (of_keep[i], is_keep);
  gtk_widget_set_visible (self->unless_word, has_unless);
  gtk_widget_set_visible (self->never_word, !is_keep);
  gtk_widget_set_visible (self->never, !is_keep);
}

static void
fm_rule_sentence_class_init (FmRuleSentenceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FM_PART_CLASS (klass)->refresh = fm_rule_sentence_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-rule-sentence.ui");
  gtk_widget_class_bind_template_child (widget_class, FmRuleSentence, keep_word);
  gtk_widget_class_bind_template_child (widget_class, FmRuleSentence, kept);
  gtk_widget_class_bind_template_child (widget_class, FmRuleSentence, kind);
  gtk_widget_class_bind_template_child (widget_class, FmRuleSentence, others);
  gtk_widget_class_bind_template_child (widget_class, FmRuleSentence, unless_word);
  gtk_widget_class_bind_template_child (widget_class, FmRuleSentence, unless);
  gtk_widget_class_bind_template_child (widget_class, FmRuleSentence, never_word);
  gtk_widget_class_bind_template_child (widget_class, FmRuleSentence, never);
}

static void
fm_rule_sentence_init (FmRuleSentence *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
