#include "fm-implied-picture.h"

#include "fm-emoji-names.h"
#include "fm-english.h"
#include "fm-name.h"

#define SHORTEST_NOUN 2

/* Everyday words for a built-in sprite, or for an emoji that Unicode calls something else. */
static const char *const synonyms[][2] = {
  { "adult", "woman" },       { "ball", "soccer ball" },  { "beans", "sack" },
  { "box", "package" },       { "brother", "boy" },       { "bunny", "rabbit" },
  { "cake", "shortcake" },    { "car", "automobile" },    { "chicken", "hen" },
  { "child", "boy" },         { "crate", "package" },     { "dad", "man" },
  { "daughter", "girl" },     { "dinosaur", "sauropod" }, { "father", "man" },
  { "gnu", "wildebeest" },    { "gold", "coin" },         { "grain", "corn" },
  { "grandma", "old woman" }, { "grandpa", "old man" },   { "guard", "officer" },
  { "human", "person" },      { "husband", "man" },       { "king", "prince" },
  { "kitten", "cat" },        { "lady", "woman" },        { "lamb", "sheep" },
  { "lettuce", "cabbage" },   { "missionary", "monk" },   { "mom", "woman" },
  { "mother", "woman" },      { "mum", "woman" },         { "policeman", "officer" },
  { "prisoner", "thief" },    { "puppy", "dog" },         { "queen", "princess" },
  { "robber", "thief" },      { "sister", "girl" },       { "son", "boy" },
  { "stone", "rock" },        { "torch", "flashlight" },  { "villager", "farmer" },
  { "water", "droplet" },     { "werewolf", "wolf" },     { "wife", "woman" },
};

/* Words that tell actors apart, and that only happen to be in an emoji's name. */
#define LABELS                                                                                    \
  "one two three four five six seven eight nine ten eleven twelve first last new old red orange " \
  "yellow green blue purple brown black white mark"

static const char *
find_built_in (const char *name, GStrv built_in)
{
  for (guint i = 0; built_in[i] != NULL; i++)
    if (g_ascii_strcasecmp (built_in[i], name) == 0)
      return built_in[i];
  return NULL;
}

static const char *
find_noun (const char *noun, GStrv built_in)
{
  for (guint i = 0; i < G_N_ELEMENTS (synonyms); i++)
    if (g_str_equal (noun, synonyms[i][0]))
      noun = synonyms[i][1];

  const char *found = find_built_in (noun, built_in);
  return found != NULL ? found : fm_emoji_names_find (noun);
}

/* In small letters with single spaces, and without what merely labels it: "Robot 2", "robot B". */
static char *
trim_labels (const char *name)
{
  char *phrase = g_strdelimit (fm_name_fold (name), "-", ' ');

  while (*phrase != '\0')
    {
      char *space = strrchr (phrase, ' ');
      const char *last = space != NULL ? space + 1 : phrase;

      if (strlen (last) >= SHORTEST_NOUN && !g_ascii_isdigit (*last)
          && !fm_english_ends_in (last, LABELS))
        break;
      *(space != NULL ? space : phrase) = '\0';
    }
  return phrase;
}

/* The longest end of it that names something: "polar bear", but the "robot" of "space robot". */
static const char *
find_phrase (const char *name, GStrv built_in)
{
  g_autofree char *phrase = trim_labels (name);
  const char *found = NULL;

  for (const char *end = phrase; found == NULL && *end != '\0';)
    {
      g_autofree char *singular = fm_english_singular (end);

      found = find_noun (singular, built_in);
      if (found == NULL)
        found = find_noun (end, built_in);
      end += strcspn (end, " ");
      end += *end == ' ';
    }
  return found;
}

const char *
fm_implied_picture_find (const char *name, GStrv tags, GStrv built_in)
{
  const char *found = find_built_in (name, built_in);

  for (guint i = 0; found == NULL && tags != NULL && tags[i] != NULL; i++)
    found = find_built_in (tags[i], built_in);
  if (found == NULL)
    found = find_phrase (name, built_in);
  for (guint i = 0; found == NULL && tags != NULL && tags[i] != NULL; i++)
    found = find_phrase (tags[i], built_in);
  return found;
}
