#include "fm-briefing.h"

#include "fm-card-list.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_TITLE 120
#define MAX_STORY 3000

struct _FmBriefing
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *title;
  GtkLabel *story;
  FmCardList *cards;
  GtkWidget *begin;
};

G_DEFINE_FINAL_TYPE (FmBriefing, fm_briefing, GTK_TYPE_BOX)

/* A screen reader tells the story as the button takes the focus. */
static void
changed_cb (FmBriefing *self, FmPlay *play)
{
  gtk_widget_set_visible (GTK_WIDGET (self), fm_play_is_briefing (play));
  if (!fm_play_is_briefing (play))
    return;

  FmQuery *query = fm_game_get_query (fm_play_get_game (play));
  g_autofree char *title = fm_shorten (query->puzzle->title, MAX_TITLE);
  g_autofree char *story =
      g_strchomp (fm_shorten (query->puzzle->story != NULL ? query->puzzle->story : "", MAX_STORY));
  g_autofree char *both = g_strjoin ("\n", title, story, NULL);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->story, story);
  gtk_widget_set_visible (GTK_WIDGET (self->story), *story != '\0');
  fm_card_list_deal (self->cards, query, TRUE);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->begin), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  both, -1);
}

static gboolean
fm_briefing_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (FM_BRIEFING (widget)->begin);
}

static void
fm_briefing_class_init (FmBriefingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = fm_briefing_grab_focus;
  g_type_ensure (FM_TYPE_CARD_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-briefing.ui");
  gtk_widget_class_bind_template_child (widget_class, FmBriefing, scroller);
  gtk_widget_class_bind_template_child (widget_class, FmBriefing, title);
  gtk_widget_class_bind_template_child (widget_class, FmBriefing, story);
  gtk_widget_class_bind_template_child (widget_class, FmBriefing, cards);
  gtk_widget_class_bind_template_child (widget_class, FmBriefing, begin);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "play.begin", NULL);
}

static void
fm_briefing_init (FmBriefing *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->scroller)),
                                    TRUE);
}

GtkWidget *
fm_briefing_new (FmPlay *play)
{
  FmBriefing *self = g_object_new (FM_TYPE_BRIEFING, NULL);

  fm_follow (self, changed_cb, play, "changed");
  return GTK_WIDGET (self);
}
