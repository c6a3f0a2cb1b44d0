/* Every name in the sentence is in the crew. A number before a name is its count, and one after it
 * picks a copy. A place is where the crossing ends unless "from" or an arrow says otherwise. */

#include "fm-sentence-parser.h"

#include "fm-cast.h"
#include "fm-sentence-lexer.h"

typedef struct
{
  const FmPuzzle *puzzle;
  FmCrossing *crossing;
  const FmCrossing *before;
  gboolean continues; /* the sentence of the crossing before */
  const FmWord *next;
  gboolean follows_break; /* a filler has come since the verb, so a new clause may have begun */
  gboolean has_then;
  gboolean lacks_subject;  /* as in "and returns" */
  FmActorSet counted;      /* those named so far without a number */
  const FmActor *labelled; /* the last with a number that may be a count, as in "son 2" */
  guint64 n_more;          /* aboard, if those numbers are counts */
} Parser;

#define NO_NUMBERS "the %s have no numbers, and a count goes before the name"
#define ONE_A_LINE "this looks like several crossings; give each a line of its own"

static gboolean
is_name (const FmWord *word)
{
  return word->kind == FM_WORD_ACTOR || word->kind == FM_WORD_ACTORS || word->kind == FM_WORD_PARTY;
}

static gboolean
is_count (const FmWord *word)
{
  return word->kind == FM_WORD_COUNT
         || (word->kind == FM_WORD_NUMBER && word->numbers.part == 0
             && word->numbers.last == word->numbers.first);
}

/* The name that the count at @word counts, as in "2 lions" or "2 of the lions"; or NULL. */
static const FmWord *
find_counted (const FmWord *word)
{
  if (!is_count (word))
    return NULL;
  word += word[1].kind == FM_WORD_OF || word[1].kind == FM_WORD_TIMES ? 2 : 1;
  return is_name (word) ? word : NULL;
}

static gboolean
is_copy_number (const FmWord *word, gboolean takes_number)
{
  return word->kind == FM_WORD_HASH
         || (takes_number && word->kind == FM_WORD_NUMBER && find_counted (word) == NULL
             && word[1].kind != FM_WORD_UNIT);
}

/* Appends @mention once for each of "#1, #3 and #5 to #9". */
static void
take_numbers (Parser *self, FmMention mention, gboolean takes_number, GArray *mentions)
{
  for (const FmWord *word = self->next; is_copy_number (word, takes_number);)
    {
      mention.first = word->numbers.first;
      mention.last = word->numbers.last;
      mention.part = word->numbers.part;
      if (word[1].kind == FM_WORD_TO && is_copy_number (&word[2], takes_number)
          && word[2].numbers.first > mention.last)
        {
          word += 2;
          mention.last = word->numbers.first;
        }
      g_array_append_val (mentions, mention);
      for (self->next = ++word; word->kind == FM_WORD_FILLER;)
        word++;
    }
}

static gboolean
read_party (Parser *self, guint index, guint64 count, GError **error)
{
  const FmParty *party = &self->puzzle->parties[index];
  g_autoptr (GArray) copies = fm_mentions_new ();

  take_numbers (self, (FmMention){ .trips = FM_TRIPS_UNSAID }, TRUE, copies);
  for (guint actor = party->first_actor; actor < party->first_actor + party->n_actors; actor++)
    for (guint i = 0; i < copies->len; i++)
      {
        FmMention mention = *fm_mentions_get (copies, i);

        mention.actor = actor;
        mention.count = self->puzzle->actors[actor].count;
        g_array_append_val (self->crossing->crew, mention);
      }
  if (copies->len > 0 && party->count == 1)
    return FM_REFUSE (error, "there is only one %s, so it has no number", party->name);
  if (copies->len > 0)
    return TRUE;

  if (self->crossing->n_copies > 0 && self->crossing->party != index)
    return FM_REFUSE (error, "name the members of the %s", party->name);
  self->crossing->party = index;
  self->crossing->n_copies += count;
  return TRUE;
}

/* "lion, lion" is two lions, but "2 lions, 1 lion" and "man, goat, man" are no single crew. */
static gboolean
read_unnumbered (Parser *self, const FmWord *name, const FmWord *count, FmMention mention,
                 GError **error)
{
  const FmWord *after = self->next;

  if (fm_actor_set_has (self->counted, name->index)
      && (count != NULL || fm_cast_count (self->puzzle, name->index) == 1))
    return FM_REFUSE (error, ONE_A_LINE);
  fm_actor_set_add (&self->counted, name->index);

  if (count == NULL && after[0].kind == FM_WORD_TIMES && is_count (&after[1]))
    {
      mention.count = after[1].numbers.count;
      self->next += 2;
    }
  else if (count == NULL && name->kind == FM_WORD_ACTORS)
    {
      mention.count = fm_cast_count (self->puzzle, name->index);
      if (mention.count > 2)
        return FM_REFUSE (error, "say how many %s go", self->puzzle->actors[name->index].plural);
    }
  g_array_append_val (self->crossing->crew, mention);
  return TRUE;
}

/* People number those whom the puzzle does not tell apart. Each such number stands for one. */
static gboolean
read_labelled (Parser *self, const FmWord *name, const FmWord *count, GError **error)
{
  const FmActor *actor = &self->puzzle->actors[name->index];
  const FmWord *label = self->next++;
  const FmMention one = { name->index, 1, .trips = FM_TRIPS_UNSAID };

  if (count != NULL || name->kind != FM_WORD_ACTOR || label->numbers.last != label->numbers.first
      || label->numbers.part > 0
      || label->numbers.first > fm_cast_count (self->puzzle, name->index))
    return FM_REFUSE (error, NO_NUMBERS, actor->plural);
  self->labelled = actor;
  if (label->kind == FM_WORD_NUMBER)
    self->n_more += label->numbers.first - 1;
  g_array_append_val (self->crossing->crew, one);
  return TRUE;
}

static gboolean
read_actor (Parser *self, const FmWord *name, const FmWord *count, GError **error)
{
  const FmActor *actor = &self->puzzle->actors[name->index];
  const gboolean takes_number = fm_mention_takes_number (self->puzzle, name->index);
  FmMention mention = { name->index, count != NULL ? count->numbers.count : 1,
                        .trips = FM_TRIPS_UNSAID };
  const FmWord *after = self->next;
  const gboolean is_share = after[0].kind == FM_WORD_OF && after[1].kind == FM_WORD_PARTY
                            && after[1].index == actor->party;
  const guint n_before = self->crossing->crew->len;

  if (takes_number && count == NULL && after->kind == FM_WORD_NUMBER && is_name (&after[1]))
    return FM_REFUSE (error,
                      "the number after “%s” could be its own or a count; write %s#%u, or a comma",
                      actor->name, actor->name, after->numbers.first);
  if (!takes_number && is_copy_number (after, TRUE)
      && fm_cast_count (self->puzzle, name->index) > 1)
    return read_labelled (self, name, count, error);

  if (is_share)
    self->next += 2;
  if (is_share && count == NULL && name->kind == FM_WORD_ACTORS)
    mention.count = actor->count;
  take_numbers (self, mention, takes_number, self->crossing->crew);
  if (self->crossing->crew->len > n_before)
    return TRUE;
  return read_unnumbered (self, name, count, mention, error);
}

static gboolean
read_name (Parser *self, const FmWord *name, const FmWord *count, GError **error)
{
  self->next = name + 1;
  if (name->kind == FM_WORD_PARTY)
    return read_party (self, name->index, count != NULL ? count->numbers.count : 1, error);
  return read_actor (self, name, count, error);
}

static const FmWord *
skip_fillers (const FmWord *word, int step)
{
  do
    word += step;
  while (word->kind == FM_WORD_FILLER);
  return word;
}

static FmWordKind
look_past_fillers (const FmWord *word, int step)
{
  return skip_fillers (word, step)->kind;
}

/* "goes east", "rows back west" */
static gboolean
follows_verb (const FmWord *word)
{
  return word[-1].is_verb || word[-1].means_return;
}

/* Not so in "returned left the goat", or in "goes right back". */
static gboolean
is_bearing (const FmWord *word)
{
  return follows_verb (word) && !is_name (&word[1]) && find_counted (&word[1]) == NULL
         && !(word->is_alias && word[1].means_return);
}

/* "takes the goat east" and "man, goat (east)", but not "man crosses, goat east". */
static gboolean
follows_crew (const Parser *self, const FmWord *word)
{
  return (word[-1].kind == FM_WORD_FILLER ? word[-1].is_sign : !self->follows_break)
         && look_past_fillers (word, 1) == FM_WORD_END;
}

/* In "west < east", the arrow joins two places; in "goat < west" it does not. */
static gboolean
is_origin (const Parser *self, const FmWord *word)
{
  const FmWordKind before = look_past_fillers (word, -1);
  const FmWordKind after = look_past_fillers (word, 1);

  if (before == FM_WORD_FROM || before == FM_WORD_TO)
    return before == FM_WORD_FROM;
  if (after == FM_WORD_TO && (word->is_alias || follows_verb (word)))
    return look_past_fillers (skip_fillers (word, 1), 1) == FM_WORD_PLACE;
  return after == FM_WORD_RIGHT || after == FM_WORD_TO
         || (before == FM_WORD_LEFT && self->crossing->to != FM_ANY_PLACE);
}

static gboolean
is_destination (const FmWord *word)
{
  const FmWordKind before = look_past_fillers (word, -1);

  return before == FM_WORD_TO || before == FM_WORD_RIGHT || before == FM_WORD_LEFT
         || look_past_fillers (word, 1) == FM_WORD_LEFT || is_bearing (word);
}

static gboolean
read_place (Parser *self, const FmWord *word, GError **error)
{
  const char *name = self->puzzle->places[word->index];
  const gboolean starts_here = is_origin (self, word);
  guint *end = starts_here ? &self->crossing->from : &self->crossing->to;

  if (!starts_here && !is_destination (word))
    {
      if (!follows_crew (self, word))
        return word->is_alias ? FM_REFUSE (error, "name only those who cross, and last where to")
                              : FM_REFUSE (error, "say whether it goes to or from “%s”", name);
      self->crossing->may_be_origin = TRUE;
    }
  if (*end != FM_ANY_PLACE && *end != word->index)
    return FM_REFUSE (error, "a crossing cannot %s at both “%s” and “%s”",
                      starts_here ? "start" : "end", self->puzzle->places[*end], name);
  *end = word->index;
  return TRUE;
}

/* Among several places, "goes left" is an arrow, but "the left bank" is none of them. */
static gboolean
read_side (Parser *self, const FmWord *word, GError **error)
{
  self->crossing->direction = word->index == 0 ? -1 : 1;
  return is_bearing (word)
         || FM_REFUSE (error, "there are more than two places; call them by their names");
}

static gboolean
add_subject_before (Parser *self, GError **error)
{
  if (self->before == NULL || self->before->subject.count == 0)
    return FM_REFUSE (error, "it does not say who rows; write the name");
  g_array_append_val (self->crossing->crew, self->before->subject);
  fm_actor_set_add (&self->counted, self->before->subject.actor);
  return TRUE;
}

/* It is plain only as the subject, and after a crossing whose subject was its one rower. */
static gboolean
read_pronoun (Parser *self, GError **error)
{
  guint64 n_rowers = 0;

  for (guint i = 0; self->before != NULL && i < self->before->crew->len; i++)
    {
      const FmMention *mention = fm_mentions_get (self->before->crew, i);

      if (self->puzzle->actors[mention->actor].rows)
        n_rowers += fm_mention_get_size (mention);
    }
  if (n_rowers != 1 || self->before->subject.count == 0
      || !self->puzzle->actors[self->before->subject.actor].rows || self->crossing->crew->len > 0)
    return FM_REFUSE (error, "it is unclear who “he” or “she” is; write the name");
  return add_subject_before (self, error);
}

static gboolean
read_verb (Parser *self, GError **error)
{
  FmCrossing *crossing = self->crossing;

  if (crossing->has_verb)
    return FM_REFUSE (error, ONE_A_LINE);
  crossing->has_verb = TRUE;
  if (self->continues && crossing->crew->len == 0 && crossing->n_copies == 0)
    {
      self->lacks_subject = TRUE;
      if (!add_subject_before (self, error))
        return FALSE;
    }
  if (crossing->crew->len == 1 && crossing->n_copies == 0
      && fm_mention_get_size (fm_mentions_get (crossing->crew, 0)) == 1)
    crossing->subject = *fm_mentions_get (crossing->crew, 0);
  return TRUE;
}

static gboolean
read_filler (Parser *self, const FmWord *word, GError **error)
{
  if (word->means_then && self->crossing->crew->len > 0 && !word[1].is_verb)
    return FM_REFUSE (error, ONE_A_LINE);
  self->has_then |= word->means_then;
  self->follows_break = self->crossing->has_verb;
  self->crossing->is_return |= word->means_return;
  return !word->is_verb || read_verb (self, error);
}

static gboolean
read_word (Parser *self, GError **error)
{
  const FmWord *word = self->next++;

  if (is_name (word))
    return read_name (self, word, NULL, error);
  if (find_counted (word) != NULL)
    return read_name (self, find_counted (word), word, error);

  switch (word->kind)
    {
    case FM_WORD_PLACE:
      return read_place (self, word, error);
    case FM_WORD_SIDE:
      return read_side (self, word, error);
    case FM_WORD_PRONOUN:
      return read_pronoun (self, error);
    case FM_WORD_LEFT:
    case FM_WORD_RIGHT:
      self->crossing->direction = word->kind == FM_WORD_RIGHT ? 1 : -1;
      return TRUE;
    case FM_WORD_NUMBER:
    case FM_WORD_COUNT:
    case FM_WORD_HASH:
      return word[1].kind == FM_WORD_UNIT
             || FM_REFUSE (error, "it is unclear what the number %" G_GUINT64_FORMAT " belongs to",
                           MAX (word->numbers.count, word->numbers.first));
    default:
      return read_filler (self, word, error);
    }
}

/* "Father and son 2" is no crew of three where the boat holds two. But in "lion 2, wildebeest 1",
 * where everybody has a number, they may well be counts. */
static gboolean
check_labels (const Parser *self, GError **error)
{
  const gint64 size = (gint64) (fm_mentions_get_size (self->crossing->crew) + self->n_more);

  return self->labelled == NULL
         || (!fm_actor_set_is_empty (self->counted)
             && (self->n_more == 0 || size > self->puzzle->boat.seats))
         || FM_REFUSE (error, NO_NUMBERS, self->labelled->plural);
}

/* "And comes back" is another crossing, but "and takes the goat" may be the same one. */
static gboolean
check_sequel (const Parser *self, GError **error)
{
  return !self->lacks_subject || self->has_then
         || (self->crossing->is_return && !self->before->is_return)
         || FM_REFUSE (error, ONE_A_LINE);
}

gboolean
fm_sentence_parse (FmCrossing *self, const FmPuzzle *puzzle, const char *text,
                   const FmCrossing *before, gboolean continues, GError **error)
{
  g_autoptr (GArray) words = fm_sentence_lex (puzzle, text, error);

  if (words == NULL)
    return FALSE;

  Parser parser = { puzzle, self, before, continues, .next = &g_array_index (words, FmWord, 1) };
  while (parser.next->kind != FM_WORD_END)
    if (!read_word (&parser, error))
      return FALSE;
  if (self->crew->len == 0 && self->n_copies == 0)
    return FM_REFUSE (error, "it does not say who crosses");
  return check_labels (&parser, error) && check_sequel (&parser, error);
}

guint
fm_sentence_find_place (const FmPuzzle *puzzle, const char *text)
{
  g_autofree char *phrase = g_strconcat ("to ", text, NULL);
  g_autoptr (GArray) words = fm_sentence_lex (puzzle, phrase, NULL);

  if (words == NULL || words->len < 3)
    return FM_ANY_PLACE;

  const FmWord *word = &g_array_index (words, FmWord, 2);
  return word->kind == FM_WORD_PLACE && look_past_fillers (word, 1) == FM_WORD_END ? word->index
                                                                                   : FM_ANY_PLACE;
}
