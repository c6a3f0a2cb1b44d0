/* A file's bytes to and from the text that is edited, which is UTF-8 with "\n" and no byte-order
 * mark. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The strings are static. */
typedef struct
{
  const char *charset;
  const char *byte_order_mark; /* in UTF-8; or "" */
  const char *newline;
} FmEncoding;

#define FM_ENCODING_DEFAULT ((FmEncoding){ "UTF-8", "", "\n" })

/* NULL unless @bytes are UTF-8, or UTF-16 that is little-endian or has a byte-order mark. */
char *fm_encoding_decode (const char *bytes, gsize length, FmEncoding *encoding);
char *fm_encoding_encode (FmEncoding encoding, const char *text, gsize *length);

G_END_DECLS
