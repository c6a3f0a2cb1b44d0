#include "fm-common-names.h"

#include "fm-name.h"

typedef struct
{
  const char *name;
  const char *plural;
  const char *picture;
} Word;

static const Word words[] = {
  { "beans", "beans", "sack" },
  { "brother", NULL, "boy" },
  { "chicken", NULL, "hen" },
  { "child", "children", "boy" },
  { "corn", "corn", NULL },
  { "daughter", NULL, "girl" },
  { "father", NULL, "man" },
  { "fox", "foxes", NULL },
  { "goose", "geese", NULL },
  { "grain", "grain", "corn" },
  { "guard", NULL, "officer" },
  { "husband", NULL, "man" },
  { "lamb", NULL, "sheep" },
  { "lettuce", NULL, "cabbage" },
  { "man", "men", NULL },
  { "missionary", "missionaries", "monk" },
  { "mother", NULL, "woman" },
  { "mouse", "mice", NULL },
  { "policeman", "policemen", "officer" },
  { "prisoner", NULL, "thief" },
  { "robber", NULL, "thief" },
  { "sheep", "sheep", NULL },
  { "sister", NULL, "girl" },
  { "son", NULL, "boy" },
  { "thief", "thieves", NULL },
  { "wife", "wives", "woman" },
  { "wildebeest", "wildebeest", NULL },
  { "wolf", "wolves", NULL },
  { "woman", "women", NULL },
};

static Word
look_up (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (fm_name_equal (name, words[i].name))
      return words[i];
  return (Word){ 0 };
}

const char *
fm_common_names_get_plural (const char *name)
{
  return look_up (name).plural;
}

const char *
fm_common_names_get_picture (const char *name)
{
  return look_up (name).picture;
}
