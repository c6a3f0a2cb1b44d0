#include "fm-verify-options.h"

#include "fm-shorten.h"
#include "fm-teaching.h"

#define MAX_HEADER 40

void
fm_verify_options_clear (FmVerifyOptions *self)
{
  g_free (self->class_path);
  g_strfreev (self->name_columns);
  g_free (self->answer_column);
  g_free (self->output);
  g_strfreev (self->lessons);
  g_clear_pointer (&self->words, g_array_unref);
}

static const char *
find_misuse (const FmVerifyOptions *self, const FmCli *cli)
{
  const gboolean has_class = self->class_path != NULL;
  const gboolean has_columns = self->name_columns != NULL || self->answer_column != NULL;
  guint n_readers = g_strcmp0 (self->class_path, "-") == 0;

  for (char **path = cli->arguments; *path != NULL; path++)
    n_readers += g_str_equal (*path, "-");
  if (n_readers > 1)
    return "standard input can stand for only one file";
  if (!has_class && cli->arguments[1] == NULL)
    return "too few arguments; usage: ferryman-cli verify PUZZLE ANSWER…, or PUZZLE --class FILE";
  if (has_class && cli->arguments[1] != NULL)
    return "--class takes one file or folder, and no other answers beside it";
  if (!has_class && (has_columns || self->output != NULL))
    return "--name-column, --answer-column and --output need --class";
  if (has_columns && g_file_test (self->class_path, G_FILE_TEST_IS_DIR))
    return "a folder has no columns";
  if (self->name_columns != NULL && g_strv_length (self->name_columns) > 2)
    return "--name-column may be given twice at most";
  return NULL;
}

gboolean
fm_verify_options_parse (FmVerifyOptions *self, FmCli *cli, GError **error)
{
  const GOptionEntry entries[] = {
    { "teach", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->lessons,
      "Read a word as one of the puzzle's names; may be repeated", "WORD=NAME" },
    { "class", 0, 0, G_OPTION_ARG_FILENAME, &self->class_path,
      "Mark a form's CSV file, or a folder of answers", "FILE" },
    { "name-column", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->name_columns,
      "The column of names, by header, number or letter; twice for two", "COLUMN" },
    { "answer-column", 0, 0, G_OPTION_ARG_STRING, &self->answer_column, "The column of answers",
      "COLUMN" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output, "Write the class's marks as CSV",
      "FILE" },
    G_OPTION_ENTRY_NULL,
  };

  if (!fm_cli_parse (cli, entries, error))
    return FALSE;

  const char *misuse = find_misuse (self, cli);
  return misuse == NULL || FM_REFUSE (error, "%s", misuse);
}

gboolean
fm_verify_options_read_words (FmVerifyOptions *self, const FmPuzzle *puzzle, GError **error)
{
  g_autoptr (GPtrArray) list = fm_teaching_list_names (puzzle);
  const char *const *names = (const char *const *) list->pdata;

  for (char **lesson = self->lessons; lesson != NULL && *lesson != NULL; lesson++)
    {
      g_auto (GStrv) parts = g_strsplit (*lesson, "=", 2);
      guint index = FM_NONE;

      if (g_strv_length (parts) < 2 || *g_strstrip (parts[0]) == '\0')
        return FM_REFUSE (error, "--teach takes WORD=NAME, not “%s”", *lesson);

      g_autofree char *option = g_strconcat ("--teach ", parts[0], "=", NULL);
      if (*parts[1] != '\0' && !fm_cli_parse_choice (option, parts[1], names, &index, error))
        return FALSE;
      fm_teaching_set_word (&self->words, parts[0], index != FM_NONE ? names[index] : "");
    }
  return TRUE;
}

static char *
name_column (const FmSheet *sheet, guint column)
{
  g_autofree char *header = fm_shorten (fm_sheet_get_cell (sheet, 0, column), MAX_HEADER);

  return g_strdup_printf ("%u “%s”", column + 1, g_strdelimit (header, "\n", ' '));
}

static gboolean
ask_for_column (const FmSheet *sheet, const char *trouble, const char *option, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < fm_sheet_get_n_columns (sheet); i++)
    {
      g_autofree char *name = name_column (sheet, i);

      g_string_append_printf (list, "\n  %s", name);
    }
  return FM_REFUSE (error, "%s; give %s one of these:%s", trouble, option, list->str);
}

/* Leaves @column alone where @text is NULL. */
static gboolean
read_column (const FmSheet *sheet, const char *option, const char *text, guint *column,
             GError **error)
{
  if (text == NULL)
    return TRUE;

  g_autofree char *trouble = g_strdup_printf ("“%s” is no single column", text);
  *column = fm_sheet_find_column (sheet, text);
  return *column != FM_NONE || ask_for_column (sheet, trouble, option, error);
}

static gboolean
find_columns (const FmVerifyOptions *self, FmCli *cli, const FmResult *best, const FmSheet *sheet,
              FmClassColumns *columns, GError **error)
{
  char *const *names = self->name_columns;

  if ((names != NULL
       && (!read_column (sheet, "--name-column", names[0], &columns->name, error)
           || !read_column (sheet, "--name-column", names[1], &columns->surname, error)))
      || !read_column (sheet, "--answer-column", self->answer_column, &columns->answer, error))
    return FALSE;
  if (fm_class_columns_find (columns, sheet, best, &cli->limits))
    return TRUE;
  if (columns->answer == FM_NONE)
    return ask_for_column (sheet, "it is unclear where the answers are", "--answer-column", error);
  return ask_for_column (sheet, "it is unclear where the names are", "--name-column", error);
}

static GPtrArray *
read_sheet (const FmVerifyOptions *self, FmCli *cli, const FmResult *best, const char *path,
            GError **error)
{
  g_autoptr (FmSheet) sheet = fm_responses_read_sheet (path, error);
  FmClassColumns columns = FM_CLASS_COLUMNS_UNKNOWN;

  if (sheet == NULL || !find_columns (self, cli, best, sheet, &columns, error))
    return NULL;
  if (!cli->json)
    {
      g_autofree char *name = name_column (sheet, columns.name);
      g_autofree char *surname =
          columns.surname != FM_NONE ? name_column (sheet, columns.surname) : NULL;
      g_autofree char *names = g_strjoin (" and ", name, surname, NULL);
      g_autofree char *answer = name_column (sheet, columns.answer);

      fm_cli_print (cli, "Names:   column %s\nAnswers: column %s\n\n", names, answer);
    }
  return fm_responses_from_sheet (sheet, &columns, best, &cli->limits);
}

GPtrArray *
fm_verify_options_read_class (const FmVerifyOptions *self, FmCli *cli, const FmResult *best,
                              GPtrArray *inputs, GError **error)
{
  const char *path = g_str_equal (self->class_path, "-") ? "/dev/stdin" : self->class_path;
  g_autofree char *name = fm_cli_name_file (self->class_path);
  GPtrArray *responses = g_file_test (path, G_FILE_TEST_IS_DIR)
                             ? fm_responses_read_folder (path, inputs, error)
                             : read_sheet (self, cli, best, path, error);

  g_ptr_array_add (inputs, g_strdup (path));
  if (responses == NULL)
    g_prefix_error (error, "cannot mark %s: ", name);
  return responses;
}
