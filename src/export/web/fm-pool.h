/* A JSON array that holds each value once, so that the rest of a page can name it by its index. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct FmPool FmPool;

FmPool *fm_pool_new (void);
void fm_pool_free (FmPool *self);

/* Each gives the index of a value: one that is printed as JSON, or a string of any @text. */
guint fm_pool_add (FmPool *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
guint fm_pool_add_text (FmPool *self, const char *text);
guint fm_pool_take_text (FmPool *self, char *text);

/* Appends it to an object that is being written, as the member @name. */
void fm_pool_write (const FmPool *self, GString *json, const char *name);

/* Appends an element or a member, after a comma unless it is the first. */
void fm_json_add (GString *json, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Appends a member whose value is a string. */
void fm_json_add_text (GString *json, const char *name, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmPool, fm_pool_free)

G_END_DECLS
