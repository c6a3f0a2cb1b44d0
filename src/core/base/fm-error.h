/* The errors of every layer. A cancelled call reports G_IO_ERROR_CANCELLED instead. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define FM_ERROR (fm_error_quark ())

typedef enum
{
  FM_ERROR_INPUT, /* what was given or asked for makes no sense */
  FM_ERROR_LIMIT, /* the work ran out of room; the message says how far it got */
  FM_ERROR_WORK,  /* it takes more than the max_work that the caller set */
} FmError;

GQuark fm_error_quark (void);

/* Sets FM_ERROR_INPUT, and is FALSE. */
#define FM_REFUSE(error, ...) (g_set_error ((error), FM_ERROR, FM_ERROR_INPUT, __VA_ARGS__), FALSE)

G_END_DECLS
