/* The longest name wins, so an actor may be called "two" or "big thief". Of two that are spelt
 * alike, the earlier wins. */

#include "fm-lexicon.h"

#include "fm-cast.h"
#include "fm-name.h"
#include "fm-scenery-words.h"
#include "fm-wording.h"

#define ROWER_WORDS "farmer man boatman ferryman rower"

typedef struct
{
  char *text;
  gunichar initial; /* folded */
  FmAnswerToken token;
} Name;

static gunichar
fold (const char *text)
{
  const gunichar sign = g_utf8_get_char (text);

  if (sign < 0x80)
    return g_ascii_tolower ((char) sign);
  return sign == 0x2019 ? '\'' : g_unichar_tolower (sign);
}

static gboolean
is_letter (const char *text)
{
  return g_unichar_isalpha (g_utf8_get_char (text)) || g_unichar_ismark (g_utf8_get_char (text));
}

/* How many bytes of @text are @name, as whole words; or 0. */
static gsize
match (const char *text, const char *name)
{
  const char *next = text;
  gboolean ends_in_digit = FALSE;

  while (*name != '\0')
    if (strspn (name, " _-") > 0 && strspn (next, " _-\r\n") > 0)
      {
        name += strspn (name, " _-");
        next += strspn (next, " _-\r\n");
      }
    else
      {
        if (fold (name) != fold (next))
          return 0;
        ends_in_digit = g_ascii_isdigit (*name);
        name = g_utf8_next_char (name);
        next = g_utf8_next_char (next);
      }
  return is_letter (next) || (ends_in_digit && g_ascii_isdigit (*next)) ? 0 : next - text;
}

static gsize
match_longest (const GArray *names, const char *text, gboolean wants_place, FmAnswerToken *token)
{
  const gunichar initial = fold (text);
  gsize longest = 0;

  for (guint i = 0; i < names->len; i++)
    {
      const Name *name = &g_array_index (names, Name, i);
      const gsize length = name->initial == initial ? match (text, name->text) : 0;

      if (length > longest
          || (length > 0 && length == longest && wants_place && name->token.kind == TOKEN_PLACE))
        {
          longest = length;
          *token = name->token;
        }
    }
  return longest;
}

gsize
fm_lexicon_match_name (const FmLexicon *self, const char *text, gboolean wants_place,
                       FmAnswerToken *token)
{
  return match_longest (self->names, text, wants_place, token);
}

gsize
fm_lexicon_match_alias (const FmLexicon *self, const char *text, FmAnswerToken *token)
{
  return match_longest (self->aliases, text, FALSE, token);
}

/* An accent may be typed as a part of its letter, or after it. */
static void
add (GArray *names, const char *text, FmAnswerToken token)
{
  const GNormalizeMode modes[] = { G_NORMALIZE_NFC, G_NORMALIZE_NFD };

  for (guint i = 0; i < (g_str_is_ascii (text) ? 1 : 2) && *text != '\0'; i++)
    {
      char *normal = g_str_is_ascii (text) ? g_strdup (text) : fm_name_normalize (text, modes[i]);
      const Name name = { normal, fold (normal), token };

      g_array_append_val (names, name);
    }
}

static void
add_words (GArray *names, const char *words, FmAnswerToken token)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);

  for (char **word = list; *word != NULL; word++)
    add (names, *word, token);
}

/* A bare "s" makes a plural too, so "wolfs" is read. */
static void
add_forms (GArray *names, const FmWording *wording, FmNoun noun, const char *name,
           FmAnswerToken token)
{
  add (names, noun.one, token);
  add (names, name, token);
  if (noun.agreement == FM_AGREES_AS_I)
    add_words (names, "I me", token);
  token.is_plural = TRUE;
  add (names, noun.many, token);
  if (g_utf8_strlen (name, -1) > 1)
    add (names, SAY (wording, "%ss", name), token);
}

static FmAnswerToken
name_actor (guint actor)
{
  return (FmAnswerToken){ TOKEN_NAME, .index = actor };
}

static void
add_names (FmLexicon *self, const FmWording *wording)
{
  const FmPuzzle *puzzle = self->puzzle;

  for (guint i = 0; i < puzzle->n_actors; i++)
    add (self->names, puzzle->actors[i].name, name_actor (i));
  for (guint i = 0; i < puzzle->n_parties; i++)
    add_forms (self->names, wording, fm_wording_kind (wording, puzzle->parties[i].name, 0),
               puzzle->parties[i].name, (FmAnswerToken){ TOKEN_PARTY, .index = i });
  for (guint i = 0; i < puzzle->n_places; i++)
    add (self->names, puzzle->places[i], (FmAnswerToken){ TOKEN_PLACE, .index = i });
  for (guint i = 0; i < puzzle->n_boats; i++)
    {
      const FmAnswerToken boat = { TOKEN_VESSEL, .index = puzzle->n_boats > 1 ? i + 1 : 0 };

      add (self->names, puzzle->boats[i].name, boat);
      add (self->names, fm_wording_bare_boat ((FmWording[]){ fm_wording_of_boat (wording, i) }),
           boat);
    }

  /* Not "as" for two of A. */
  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      const FmNoun noun = fm_wording_actor (wording, i);
      const gboolean is_firm = noun.count > 1 || noun.agreement == FM_AGREES_AS_I;

      add_forms (is_firm ? self->names : self->aliases, wording, noun, puzzle->actors[i].name,
                 name_actor (i));
    }
}

static void
note_bearer (GHashTable *bearers, const char *word, guint actor)
{
  if (!g_hash_table_contains (bearers, word))
    g_hash_table_insert (bearers, g_strdup (word), g_new0 (FmActorSet, 1));
  fm_actor_set_add (g_hash_table_lookup (bearers, word), actor);
}

/* A tag, or one word of a name such as "bag of corn", stands for those who have it. */
static void
add_tags (FmLexicon *self, const FmWording *wording)
{
  g_autoptr (GHashTable) bearers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  GHashTableIter iter;
  gpointer word;
  gpointer actors;

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    {
      g_auto (GStrv) parts = g_strsplit (self->puzzle->actors[i].name, " ", -1);

      for (char **tag = self->puzzle->actors[i].tags; *tag != NULL; tag++)
        note_bearer (bearers, *tag, i);
      for (char **part = parts; parts[1] != NULL && *part != NULL; part++)
        if (strlen (*part) > 2)
          note_bearer (bearers, *part, i);
    }

  for (g_hash_table_iter_init (&iter, bearers); g_hash_table_iter_next (&iter, &word, &actors);)
    {
      FmActorSet others = *(FmActorSet *) actors;
      FmAnswerToken token = { .who.among = others };

      fm_actor_set_pop (&others, &token.index);
      token.kind = fm_actor_set_is_empty (others) ? TOKEN_NAME : TOKEN_TAG;
      add_forms (self->aliases, wording, fm_wording_kind (wording, word, 0), word, token);
    }
}

static gboolean
is_symbol (const FmPuzzle *puzzle, const char *letter)
{
  for (guint i = 0; i < puzzle->n_actors; i++)
    if (g_str_equal (puzzle->actors[i].symbol, letter))
      return TRUE;
  return FALSE;
}

/* Left and right are as the places are drawn. The other words need there to be just two. */
static void
add_sides (FmLexicon *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  const FmAnswerTokenKind kind = puzzle->n_places == 2 ? TOKEN_PLACE : TOKEN_SIDE;

  add_words (self->aliases, "left leftward leftwards",
             (FmAnswerToken){ kind, 0, .is_alias = TRUE });
  add_words (self->aliases, "right rightward rightwards",
             (FmAnswerToken){ kind, 1, .is_alias = TRUE });
  if (puzzle->n_places != 2)
    return;

  add_words (self->aliases,
             "near start starting original initial home origin beginning first-bank first-side "
             "first-shore first-end",
             (FmAnswerToken){ kind, puzzle->boats[0].start, .is_alias = TRUE });
  add_words (self->aliases, "far farther destination target finish second-bank second-side",
             (FmAnswerToken){ kind, 1 - puzzle->boats[0].start, .is_alias = TRUE });
  if (is_symbol (puzzle, "L") || is_symbol (puzzle, "R"))
    return;
  add (self->aliases, "l", (FmAnswerToken){ kind, 0, .is_alias = TRUE });
  add (self->aliases, "r", (FmAnswerToken){ kind, 1, .is_alias = TRUE });
}

static void
add_taught_word (FmLexicon *self, const FmWording *wording, const FmTaughtWord *taught)
{
  g_autofree char *word = g_strstrip (g_utf8_make_valid (taught->word, -1));
  g_autofree char *name = g_utf8_make_valid (taught->name, -1);
  FmAnswerToken token = { .kind = TOKEN_FILLER };

  if (*word != '\0' && fm_lexicon_match_name (self, name, FALSE, &token) == strlen (name))
    add_forms (self->names, wording, fm_wording_kind (wording, word, 0), word, token);
}

static void
survey_travel (FmLexicon *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  const char *unit = puzzle->properties[FM_PROPERTY_TIME].unit;

  for (guint i = 0; i < puzzle->n_boats; i++)
    self->unrowed |= (guint) !puzzle->boats[i].rowed << i;
  if (fm_scenery_lists_downwards ((const char *const *) puzzle->places))
    self->up = -1;
  else if (puzzle->scenery == FM_SCENERY_BUILDING)
    self->up = 1;
  if (unit != NULL)
    {
      g_autofree char *one = fm_english_unit (unit, TRUE);
      g_autofree char *many = fm_english_unit (unit, FALSE);
      g_autofree char *all = g_strjoin (" ", unit, one, many, NULL);

      self->time_unit = g_ascii_strdown (all, -1);
    }
}

static void
survey_cast (FmLexicon *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  guint64 n_rowers = 0;

  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      if (fm_cast_count (puzzle, i) == 0)
        continue;
      fm_actor_set_add (&self->everyone, i);
      if (!puzzle->actors[i].rows || self->unrowed + 1 == 1U << puzzle->n_boats)
        continue;
      fm_actor_set_add (&self->rowers, i);
      n_rowers += fm_cast_count (puzzle, i);
      self->sole_rower = i;
    }
  if (n_rowers != 1)
    self->sole_rower = FM_NO_ACTOR;
  self->is_timed = puzzle->objective == FM_OBJECTIVE_TIME;
}

static void
clear_name (gpointer name)
{
  g_free (((Name *) name)->text);
}

static GArray *
new_names (void)
{
  GArray *names = g_array_new (FALSE, FALSE, sizeof (Name));

  g_array_set_clear_func (names, clear_name);
  return names;
}

FmLexicon *
fm_lexicon_new (const FmPuzzle *puzzle, const char *text, const FmHints *hints)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  FmLexicon *self = g_new (FmLexicon, 1);
  const char *place = fm_scenery_get_words (puzzle->scenery)->side;

  *self = (FmLexicon){ puzzle, .names = new_names (), .aliases = new_names () };
  survey_travel (self);
  survey_cast (self);
  add_names (self, &wording);
  for (guint i = 0; hints != NULL && i < hints->n_words; i++)
    add_taught_word (self, &wording, &hints->words[i]);
  add_tags (self, &wording);
  add_sides (self);
  add_forms (self->aliases, &wording, fm_wording_kind (&wording, place, 0), place,
             (FmAnswerToken){ .kind = TOKEN_SCENERY });
  if (self->sole_rower != FM_NO_ACTOR)
    add_words (self->aliases, ROWER_WORDS, name_actor (self->sole_rower));
  fm_lexicon_find_partners (self, text);
  return self;
}

void
fm_lexicon_free (FmLexicon *self)
{
  g_array_unref (self->names);
  g_array_unref (self->aliases);
  g_free (self->time_unit);
  g_free (self);
}

char *
fm_lexicon_explain (const FmLexicon *self, const char *word)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  if (self->partners[0] == FM_NO_ACTOR && (self->partner_letter != 0 || self->has_lettered_copies)
      && strlen (word) <= 2)
    return g_strdup ("nothing says which partner has the capital letter; write their names");

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    g_ptr_array_add (names, (gpointer) self->puzzle->actors[i].name);
  g_ptr_array_add (names, NULL);

  const char *nearest = fm_name_nearest (word, (const char *const *) names->pdata);
  if (nearest != NULL)
    return g_strdup_printf ("“%s” is not in this puzzle, but “%s” is", word, nearest);
  return g_strdup_printf ("“%s” is no name or symbol of this puzzle", word);
}
