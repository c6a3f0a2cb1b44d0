/* Results go to standard output, through its buffer; errors and progress to standard error.
 * Whatever may hold a user's text passes through fm_escape_write() here. */

#include "fm-cli.h"

#include "fm-escape.h"

#define PREFIX "ferryman-cli: "
#define LINE_WIDTH 80
#define WIPE_LINE "\r\033[K"

void
fm_cli_show_progress (guint64 done, guint64 total, gpointer cli)
{
  FmCli *self = cli;
  const gint64 seconds = (g_get_monotonic_time () - self->started) / G_USEC_PER_SEC;
  char of_total[32] = "";

  if (seconds < 1)
    return;
  if (total > 0)
    g_snprintf (of_total, sizeof of_total, " of %" G_GUINT64_FORMAT, total);
  fprintf (stderr, WIPE_LINE "%" G_GUINT64_FORMAT "%s %s, %" G_GINT64_FORMAT " s", done, of_total,
           self->progress_unit, seconds);
  self->shows_progress = TRUE;
}

void
fm_cli_hide_progress (FmCli *self)
{
  if (self->shows_progress)
    fputs (WIPE_LINE, stderr);
  self->shows_progress = FALSE;
}

static void
print_error (FmCli *self, const char *prefix, const char *message)
{
  fm_cli_hide_progress (self);
  fflush (stdout);
  fputs (prefix, stderr);
  fm_escape_write (stderr, message, FM_ESCAPE_TERMINAL);
  fputc ('\n', stderr);
}

void
fm_cli_report (FmCli *self, const GError *error)
{
  print_error (self, error->domain == FM_CLI_LOCATED_ERROR ? "" : PREFIX, error->message);
}

void
fm_cli_complain (FmCli *self, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_autofree char *message = g_strdup_vprintf (format, values);
  va_end (values);
  print_error (self, PREFIX, message);
}

void
fm_cli_print (FmCli *self, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_autofree char *text = g_strdup_vprintf (format, values);
  va_end (values);
  fm_cli_hide_progress (self);
  fm_escape_write (stdout, text, self->json ? FM_ESCAPE_JSON : FM_ESCAPE_TERMINAL);
}

void
fm_cli_print_json (FmCli *self, JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *text = json_to_string (root, FALSE);

  fm_cli_print (self, "%s\n", text);
}

void
fm_cli_print_quoted (FmCli *self, const char *text)
{
  fm_cli_hide_progress (self);
  fm_escape_write (stdout, text, FM_ESCAPE_JSON_STRING);
}

void
fm_cli_print_text_member (FmCli *self, const char *key, const char *text)
{
  fm_cli_print (self, ", \"%s\": %s", key, text == NULL ? "null" : "");
  if (text != NULL)
    fm_cli_print_quoted (self, text);
}

void
fm_cli_print_decimal_member (FmCli *self, const char *key, gboolean is_known, FmDecimal number)
{
  g_autofree char *text = fm_decimal_format (number.scaled, number.decimals);

  fm_cli_print (self, ", \"%s\": %s", key, is_known ? text : "null");
}

void
fm_cli_print_number_member (FmCli *self, const char *key, gboolean is_known, gint64 number)
{
  fm_cli_print_decimal_member (self, key, is_known, (FmDecimal){ .scaled = number });
}

void
fm_cli_print_cell (FmCli *self, const char *text, guint width)
{
  const int gap = 2;
  const int padding = (int) width - (int) fm_count_columns (text);

  fm_cli_print (self, "%s%*s", text, MAX (padding, 0) + gap, "");
}

void
fm_cli_print_wrapped (FmCli *self, const char *text)
{
  for (guint column = 0; *text != '\0';)
    {
      g_autofree char *word = g_strndup (text, strcspn (text, " \n"));
      const guint width = fm_count_columns (word);
      const gboolean fits = column + 1 + width <= LINE_WIDTH;

      if (column > 0)
        fm_cli_print (self, fits ? " " : "\n");
      fm_cli_print (self, "%s", word);
      column = column > 0 && fits ? column + 1 + width : width;
      text += strlen (word);
      if (*text != ' ')
        {
          fm_cli_print (self, "\n");
          column = 0;
        }
      text += *text != '\0';
    }
}
