/* At each point the longest of the puzzle's names wins, so an actor may be called "two" or "big
 * thief". The other words are a closed list: one such as "without" or "leaves" could turn the
 * meaning round, and is refused. */

#include "fm-sentence-lexer.h"

#include "fm-name.h"
#include "fm-scan.h"
#include "fm-wording.h"

typedef struct
{
  char *text; /* folded */
  FmWord word;
} Name;

#define THENS "then finally lastly now first next afterwards"
#define RETURNS "back return returns returned"

static const struct
{
  FmWordKind kind;
  const char *words;
} vocabulary[] = {
  { FM_WORD_SKIP, "the a an his her their its your own last remaining another only just will" },
  { FM_WORD_TO, "to onto toward towards" },
  { FM_WORD_FROM, "from" },
  { FM_WORD_OF, "of" },
  { FM_WORD_PRONOUN, "he she" },
  { FM_WORD_TIMES, "x" },
  { FM_WORD_UNIT, "time unit units min mins minute minutes sec second seconds hour hours" },
  { FM_WORD_FILLER,
    "and with plus alone together safely done again over across other opposite himself herself "
    "itself yourself themselves in on by bank side shore river boat raft bridge torch taking " THENS
    " " FM_VERBS " " RETURNS },
};

static char *
fold (const char *text)
{
  g_autofree char *normal = fm_name_normalize (text, G_NORMALIZE_ALL);

  return g_utf8_casefold (normal, -1);
}

static void
clear_name (gpointer name)
{
  g_free (((Name *) name)->text);
}

static void
add_name (GArray *names, const char *text, FmWordKind kind, guint index)
{
  const Name name = { fold (text), { .kind = kind, .index = index } };

  g_array_append_val (names, name);
}

static GArray *
new_names (void)
{
  GArray *names = g_array_new (FALSE, FALSE, sizeof (Name));

  g_array_set_clear_func (names, clear_name);
  return names;
}

/* Both numbers as sentences have them. A bare "s" is a plural too, so "wolfs" is read. */
static void
add_forms (GArray *names, const FmWording *wording, FmNoun noun, const char *name, guint actor)
{
  add_name (names, noun.one, FM_WORD_ACTOR, actor);
  add_name (names, noun.many, FM_WORD_ACTORS, actor);
  add_name (names, SAY (wording, "%ss", name), FM_WORD_ACTORS, actor);
  if (noun.agreement == FM_AGREES_AS_I)
    {
      add_name (names, "I", FM_WORD_ACTOR, actor);
      add_name (names, "me", FM_WORD_ACTOR, actor);
    }
}

/* Of two that are spelt alike, the earlier wins. */
static GArray *
list_names (const FmPuzzle *puzzle)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  GArray *names = new_names ();

  for (guint i = 0; i < puzzle->n_actors; i++)
    add_name (names, puzzle->actors[i].name, FM_WORD_ACTOR, i);
  for (guint i = 0; i < puzzle->n_parties; i++)
    add_name (names, puzzle->parties[i].name, FM_WORD_PARTY, i);
  for (guint i = 0; i < puzzle->n_actors; i++)
    add_name (names, puzzle->actors[i].plural, FM_WORD_ACTORS, i);
  for (guint i = 0; i < puzzle->n_places; i++)
    add_name (names, puzzle->places[i], FM_WORD_PLACE, i);
  for (guint i = 0; i < puzzle->n_actors; i++)
    add_forms (names, &wording, fm_wording_actor (&wording, i), puzzle->actors[i].name, i);
  for (guint i = 0; i < puzzle->n_parties; i++)
    {
      const FmNoun noun = fm_wording_kind (&wording, puzzle->parties[i].name, 0);

      add_name (names, noun.one, FM_WORD_PARTY, i);
      add_name (names, noun.many, FM_WORD_PARTY, i);
    }
  add_name (names, puzzle->boat.name, FM_WORD_FILLER, 0);
  return names;
}

static guint
count_bearers (const FmPuzzle *puzzle, const char *tag)
{
  guint count = 0;

  for (guint i = 0; i < puzzle->n_actors; i++)
    count += g_strv_contains ((const char *const *) puzzle->actors[i].tags, tag);
  return count;
}

/* A tag that only one actor has is another name for it. */
static GArray *
list_tag_names (const FmPuzzle *puzzle)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  GArray *names = new_names ();

  for (guint i = 0; i < puzzle->n_actors; i++)
    for (char **tag = puzzle->actors[i].tags; *tag != NULL; tag++)
      if (count_bearers (puzzle, *tag) == 1)
        {
          add_name (names, *tag, FM_WORD_ACTOR, i);
          add_forms (names, &wording, fm_wording_kind (&wording, *tag, 0), *tag, i);
        }
  return names;
}

static gboolean
is_letter (const char *text)
{
  return g_unichar_isalpha (g_utf8_get_char (text)) || g_unichar_ismark (g_utf8_get_char (text));
}

/* How many bytes of @text are @name, as whole words; or 0. */
static gsize
match_name (const char *text, const char *name)
{
  const char *next = text;
  gboolean ends_in_digit = FALSE;

  while (*name != '\0')
    if (strspn (name, " _-") > 0 && strspn (next, " _-") > 0)
      {
        name += strspn (name, " _-");
        next += strspn (next, " _-");
      }
    else
      {
        ends_in_digit = g_ascii_isdigit (*name);
        if (*name++ != *next++)
          return 0;
      }
  return is_letter (next) || (ends_in_digit && g_ascii_isdigit (*next)) ? 0 : next - text;
}

static gboolean
take_name (const GArray *names, const char **text, gboolean wants_place, FmWord *word)
{
  gsize longest = 0;

  for (guint i = 0; i < names->len; i++)
    {
      const Name *name = &g_array_index (names, Name, i);
      const gsize length = match_name (*text, name->text);

      if (length > longest
          || (length > 0 && length == longest && wants_place && name->word.kind == FM_WORD_PLACE))
        {
          longest = length;
          *word = name->word;
        }
    }
  *text += longest;
  return longest > 0;
}

static gboolean
take_sign (const char **text, FmWord *word)
{
  const char *next = *text;

  if (g_str_has_prefix (next, "w/") && !is_letter (next + 2))
    {
      word->kind = FM_WORD_FILLER;
      next += 2;
    }
  else if (fm_scan_take (&next, '#') && fm_scan_take_numbers (&next, &word->numbers))
    word->kind = FM_WORD_HASH;
  else if (g_ascii_isdigit (**text) && fm_scan_take_numbers (&next, &word->numbers))
    word->kind = FM_WORD_NUMBER;
  else if (g_ascii_isdigit (**text) && fm_scan_take_count (&next, &word->numbers.count))
    word->kind = FM_WORD_COUNT;
  else
    {
      const gunichar sign = g_utf8_get_char (*text);

      next = g_utf8_next_char (*text);
      if (sign == '<' || sign == '>')
        word->kind = sign == '<' ? FM_WORD_LEFT : FM_WORD_RIGHT;
      else if (g_utf8_strchr ("×", -1, sign) != NULL)
        word->kind = FM_WORD_TIMES;
      else if (g_utf8_strchr (",.;:!+&/()[]{}\"'“”‘’`*_-–—、", -1, sign) != NULL)
        *word = (FmWord){ .kind = FM_WORD_FILLER, .is_sign = TRUE };
      else
        return FALSE;
    }
  if (word->kind == FM_WORD_NUMBER)
    word->numbers.count = word->numbers.first;
  *text = next;
  return TRUE;
}

static gboolean
look_up_word (const char *typed, FmWord *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    if (fm_english_ends_in (typed, vocabulary[i].words))
      {
        word->kind = vocabulary[i].kind;
        word->means_return = fm_english_ends_in (typed, RETURNS);
        word->is_verb = fm_english_ends_in (typed, FM_VERBS);
        word->means_then = fm_english_ends_in (typed, THENS);
        return TRUE;
      }

  word->kind = FM_WORD_COUNT;
  for (guint number = 1; fm_english_number_word (number) != NULL; number++)
    if (g_str_equal (typed, fm_english_number_word (number))
        || (number == 2 && g_str_equal (typed, "both")))
      word->numbers.count = number;
  return word->numbers.count > 0;
}

/* Left and right are as the places are drawn. The other words need there to be just two. */
static gboolean
look_up_side (const FmPuzzle *puzzle, const char *typed, FmWord *word)
{
  const gboolean has_two = puzzle->n_places == 2;
  guint index;

  if (fm_english_ends_in (typed, "left leftward leftwards"))
    index = 0;
  else if (fm_english_ends_in (typed, "right rightward rightwards"))
    index = 1;
  else if (has_two && fm_english_ends_in (typed, "near start starting original"))
    index = puzzle->boat.start;
  else if (has_two && fm_english_ends_in (typed, "far forward forwards"))
    index = 1 - puzzle->boat.start;
  else
    return FALSE;
  *word = (FmWord){ has_two ? FM_WORD_PLACE : FM_WORD_SIDE, index, .is_alias = TRUE };
  return TRUE;
}

static char *
take_word (const char **text)
{
  const char *start = *text;

  do
    *text = g_utf8_next_char (*text);
  while (is_letter (start) && is_letter (*text));
  return g_strndup (start, *text - start);
}

static const char *
find_nearest_actor (const FmPuzzle *puzzle, const char *typed)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < puzzle->n_actors; i++)
    g_ptr_array_add (names, (gpointer) puzzle->actors[i].name);
  g_ptr_array_add (names, NULL);
  return fm_name_nearest (typed, (const char *const *) names->pdata);
}

static gboolean
refuse_word (const FmPuzzle *puzzle, const char *typed, GError **error)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  GPtrArray *names = fm_phrases_new_list (wording.phrases);
  const char *nearest = find_nearest_actor (puzzle, typed);

  for (guint i = 0; i < puzzle->n_actors; i++)
    for (char **tag = puzzle->actors[i].tags; *tag != NULL; tag++)
      if (g_ascii_strcasecmp (typed, *tag) == 0
          || g_ascii_strcasecmp (typed, fm_phrases_plural (wording.phrases, *tag)) == 0)
        fm_phrases_add (names, SAY (&wording, "“%s”", puzzle->actors[i].name));

  if (names->len > 0)
    return FM_REFUSE (error, "“%s” is a tag; write %s", typed,
                      fm_phrases_join (wording.phrases, names, "or"));
  if (nearest != NULL)
    return FM_REFUSE (error, "“%s” is not in this puzzle, but “%s” is", typed, nearest);
  return FM_REFUSE (error, "“%s” is no name or symbol of this puzzle", typed);
}

/* What is neither a name nor a sign. */
static gboolean
take_other (const FmPuzzle *puzzle, const char **text, FmWord *word, GError **error)
{
  const char *start = *text;
  g_autofree char *typed = take_word (text);

  if (look_up_word (typed, word))
    return TRUE;

  g_autoptr (GArray) tags = list_tag_names (puzzle);
  if (!take_name (tags, &start, FALSE, word))
    return look_up_side (puzzle, typed, word) || refuse_word (puzzle, typed, error);
  *text = start;
  return TRUE;
}

GArray *
fm_sentence_lex (const FmPuzzle *puzzle, const char *text, GError **error)
{
  g_autoptr (GArray) names = list_names (puzzle);
  g_autoptr (GArray) words = g_array_set_size (g_array_new (TRUE, TRUE, sizeof (FmWord)), 1);
  g_autofree char *folded = fold (text);
  const char *next = folded;
  gboolean follows_article = FALSE;

  for (fm_scan_skip_spaces (&next); *next != '\0'; fm_scan_skip_spaces (&next))
    {
      const FmWordKind before = g_array_index (words, FmWord, words->len - 1).kind;
      FmWord word = { 0 };

      if (!take_name (names, &next, before == FM_WORD_TO || before == FM_WORD_FROM, &word)
          && !take_sign (&next, &word) && !take_other (puzzle, &next, &word, error))
        return NULL;
      /* In "the first son", no further crossing begins. */
      word.means_then &= !follows_article;
      follows_article = word.kind == FM_WORD_SKIP;
      if (word.kind != FM_WORD_SKIP)
        g_array_append_val (words, word);
    }
  return g_steal_pointer (&words);
}
