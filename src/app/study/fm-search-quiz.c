#include "config.h"

#include <glib/gi18n.h>

#include "fm-search-quiz.h"
#include "fm-toolkit.h"

struct _FmSearchQuiz
{
  GtkBox parent_instance;

  GtkLabel *question;
  GtkLabel *reply;
  GtkLabel *score;

  FmMoment moment;
  guint last_tried; /* the step of the latest guess, since only the first there counts */
  guint last_right;
  guint n_tried;
  guint n_right;
};

G_DEFINE_FINAL_TYPE (FmSearchQuiz, fm_search_quiz, GTK_TYPE_BOX)

static void
reply (FmSearchQuiz *self, const char *text, const char *css_class)
{
  g_autofree char *score =
      g_strdup_printf (_ ("%u of %u at first try"), self->n_right, self->n_tried);

  g_object_set (self->reply, "label", text, "css-classes", (const char *[]){ css_class, NULL },
                NULL);
  gtk_label_set_text (self->score, self->n_tried > 0 ? score : "");
}

void
fm_search_quiz_show (FmSearchQuiz *self, const FmMoment *moment)
{
  const gboolean is_over = moment->step >= fm_moment_get_trace (moment)->n_visited;
  const char *otherwise = is_over ? _ ("Nothing more is taken.") : _ ("Only one state is waiting.");

  if (moment->step == 0)
    {
      self->n_tried = self->n_right = 0;
      self->last_tried = self->last_right = FM_NONE;
    }
  self->moment = *moment;
  gtk_widget_set_visible (GTK_WIDGET (self), moment->is_predicting);
  gtk_label_set_text (self->question,
                      fm_moment_asks (moment) ? _ ("Which state is taken next?") : otherwise);
  if (moment->step > 0 && self->last_right == moment->step - 1)
    reply (self, _ ("That was right."), "success");
  else
    reply (self, fm_moment_asks (moment) ? _ ("Click it, or press → to be shown.") : "",
           "dim-label");
  self->last_right = FM_NONE;
}

static const FmSearchNode *
find_waiting (const FmMoment *moment, guint vertex, const FmSearchNode *wanted)
{
  g_autoptr (GPtrArray) queue = fm_trace_list_queue (fm_moment_get_trace (moment), moment->step);

  for (guint i = 0; i < queue->len; i++)
    {
      const FmSearchNode *node = queue->pdata[i];

      if (wanted != NULL ? node == wanted : node->vertex == vertex)
        return node;
    }
  return NULL;
}

gboolean
fm_search_quiz_guess (FmSearchQuiz *self, guint vertex, const FmSearchNode *node)
{
  const FmMoment *moment = &self->moment;
  const FmSearchNode *next = fm_trace_get_taken (fm_moment_get_trace (moment), moment->step + 1);
  const FmSearchNode *guess = find_waiting (moment, vertex, node);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  if (next == NULL)
    return FALSE;
  if (fm_moment_asks (moment) && self->last_tried != moment->step)
    {
      self->last_tried = moment->step;
      self->n_tried++;
      self->n_right += guess == next;
    }
  if (guess == next)
    self->last_right = moment->step;
  else
    reply (self,
           guess != NULL ? fm_narrate_wrong_guess (phrases, moment, guess)
                         : _ ("No: that one is not waiting."),
           "error");
  return guess == next;
}

static void
fm_search_quiz_class_init (FmSearchQuizClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-search-quiz.ui");
  gtk_widget_class_bind_template_child (widget_class, FmSearchQuiz, question);
  gtk_widget_class_bind_template_child (widget_class, FmSearchQuiz, reply);
  gtk_widget_class_bind_template_child (widget_class, FmSearchQuiz, score);
}

static void
fm_search_quiz_init (FmSearchQuiz *self)
{
  self->last_tried = self->last_right = FM_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
