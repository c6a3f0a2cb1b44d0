/* A piece of the form that stands for one path of the outline: a field, a row or a list.
 *
 * Its path is that of the part around it, followed by its "key". So a layout can put fields
 * anywhere, and a row shows another item when it gets another key. Parts are never rebuilt to
 * follow an edit: they are refreshed in place, and the focus stays where it is.
 *
 * Properties: "label"; "shown-if", a key without which it shows only in an open row; and "key".
 * That is NULL for a part that problems pass by. "/boat" starts from the top, and "to|by" is the
 * first if the text has it, or else the second. */

#pragma once

#include "fm-form-model.h"
#include "fm-schema.h"

G_BEGIN_DECLS

/* For the properties that a layout sets once: to a widget, and to anything else. */
#define FM_CHILD_PARAM (G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS)
#define FM_LAYOUT_PARAM (G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS)

#define FM_TYPE_PART (fm_part_get_type ())
G_DECLARE_DERIVABLE_TYPE (FmPart, fm_part, FM, PART, GtkBox)

struct _FmPartClass
{
  GtkBoxClass parent_class;

  /* Shows what the outline says. The parts inside it are refreshed afterwards. */
  void (*refresh) (FmPart *self);
  /* Forgets what the user had opened or typed, for another puzzle. */
  void (*reset) (FmPart *self);
  /* Only a row has this. */
  gboolean (*is_open) (FmPart *self);
};

/* Both reach every visible part at or inside @widget. */
void fm_part_refresh_all (GtkWidget *widget, FmFormModel *model, const char *path);
void fm_part_reset_all (GtkWidget *widget);
/* The visible parts inside @widget, outer ones first. */
GPtrArray *fm_part_list_all (GtkWidget *widget);
/* A new floating widget, the "root" of ui/editor/form/@name.ui. */
GtkWidget *fm_part_load_layout (const char *name);

void fm_part_set_key (FmPart *self, const char *key);
const char *fm_part_get_key (FmPart *self);
const char *fm_part_get_label (FmPart *self);

/* These are there from the first refresh. */
const char *fm_part_get_path (FmPart *self);
/* What the format says of its path; NULL for the puzzle as a whole. */
const FmKey *fm_part_get_schema (FmPart *self);
FmFormModel *fm_part_get_model (FmPart *self);
FmOutline *fm_part_get_outline (FmPart *self);
const FmNameIndex *fm_part_get_names (FmPart *self);
/* The scalar at its path, or NULL. */
char *fm_part_dup_text (FmPart *self);

/* Whether a change in its widgets now would be the user's. */
gboolean fm_part_is_listening (FmPart *self);
/* An edit of the outline that is shown, named after the part. */
FmEdit *fm_part_begin_edit (FmPart *self);
/* Makes @edit one step of the history, or complains of why it cannot. */
gboolean fm_part_apply (FmPart *self, FmEdit *edit);
/* Both at once, to write @text at its path, where "" removes the key. */
void fm_part_set_text (FmPart *self, const char *text);

/* A problem that the document does not know of, as with a name that is being typed. It hides the
 * document's problems with this part. NULL withdraws it. */
void fm_part_complain (FmPart *self, const char *message);
const char *fm_part_get_complaint (FmPart *self);
/* Where the problems of this part and of those inside it are written, unless they have their own.
 */
void fm_part_set_message_label (FmPart *self, GtkLabel *label);
GtkLabel *fm_part_get_message_label (FmPart *self);

G_END_DECLS
