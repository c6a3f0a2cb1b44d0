/* A noun is inflected by the ending of its head word. One table of endings is read in both
 * directions, so whatever is put in the plural can be taken out of it again. */

#include "fm-english.h"

typedef enum
{
  SINGULAR,
  PLURAL,
} Number;

typedef struct
{
  const char *start;
  gsize length;
} Word;

/* Pairs of a singular and a plural ending, and the first that fits is the one. A space in front
 * asks for the whole word. */
/* clang-format off */
static const char *const endings[][2] = {
  { "sheep", "sheep" }, { "deer", "deer" }, { "fish", "fish" }, { "beest", "beest" },
  { "moose", "moose" }, { "bison", "bison" }, { "salmon", "salmon" }, { "trout", "trout" },
  { "craft", "craft" }, { "species", "species" }, { "samurai", "samurai" }, { " you", " you" },
  { "man", "men" }, { "child", "children" }, { "person", "people" }, { "goose", "geese" },
  { "mouse", "mice" }, { " louse", " lice" }, { " ox", " oxen" }, { "foot", "feet" },
  { "tooth", "teeth" }, { "cactus", "cacti" }, { "oasis", "oases" },
  { "lf", "lves" }, { "thief", "thieves" }, { "eaf", "eaves" }, { "loaf", "loaves" },
  { "arf", "arves" }, { "wife", "wives" }, { "knife", "knives" },
  { "hero", "heroes" }, { "ato", "atoes" }, { "quito", "quitoes" }, { "buffalo", "buffaloes" },
  { "ay", "ays" }, { "ey", "eys" }, { "oy", "oys" }, { "uy", "uys" }, { "y", "ies" },
  { "ouse", "ouses" }, { "ss", "sses" }, { "us", "uses" }, { "x", "xes" }, { "zz", "zzes" },
  { "tz", "tzes" }, { "ch", "ches" }, { "sh", "shes" }, { "", "s" },
};
/* clang-format on */

/* Words that the endings would get wrong, one way or the other. */
#define TAKE_S                                                                                    \
  "human german roman shaman caiman talisman doberman specimen omen mongoose gulf monarch "       \
  "patriarch matriarch stomach loch quiche axe pickaxe zombie cookie pie magpie tie collie "      \
  "brownie pixie genie hippie rookie budgie auntie emu gnu guru kudu caribou kiwi yeti taxi ski " \
  "rabbi corgi valve fuse"
#define TAKE_ES "gas lens atlas canvas rhinoceros thermos ibis mantis iris james thomas charles"
#define ONLY_PLURAL "cattle police"
#define MASS                                                                                       \
  "corn grain wheat maize barley rice hay straw grass clover fodder feed flour bread meat food "   \
  "cheese butter honey salt sugar spinach broccoli water milk wine tea oil fuel petrol coal wood " \
  "firewood timber sand wool gold silver money cash loot treasure luggage baggage cargo mail "     \
  "equipment gear furniture medicine ammunition dynamite gunpowder livestock poultry prey energy " \
  "stamina strength health patience courage air oxygen"
/* Nor do their endings tell what these are. */
#define ADJECTIVES                                                                                 \
  "sick ill well numb cold hot warm wet dry damp weak strong faint dead alive awake asleep "       \
  "afraid "                                                                                        \
  "ashamed calm cross mad sad glad brave safe lost hurt drunk blind deaf lame sore stiff full "    \
  "open shut free "                                                                                \
  "clean seasick homesick immune toxic invisible visible late dark bright lit burnt stuck caught " \
  "gone "                                                                                          \
  "hungry thirsty angry happy unhappy sleepy weary dizzy dirty muddy empty busy ready heavy "      \
  "grumpy "                                                                                        \
  "lonely friendly lucky guilty rusty smelly soggy queasy drowsy stormy windy foggy rainy icy "    \
  "healthy "                                                                                       \
  "eaten frozen broken bitten stolen hidden rotten beaten chosen taken seen sunk red green blue "  \
  "radioactive active tame wild rich poor sober alert fit"
#define DEEDS                                                                                 \
  "fled escaped paid rowed paddled steered driven flown crossed visited slept rested landed " \
  "arrived vanished died drowned won voted"
#define NOT_ADJECTIVES                                                                    \
  "speed seed feed weed bread shed sled bed fish dish wish radish ring king string wing " \
  "thing blessing warning shilling pudding spring sting"

/* @words are in small letters. Each move's sentence asks this dozens of times, hence strstr(). */
static gboolean
is_one_of (Word word, const char *words)
{
  char small[16] = "";

  if (word.length == 0 || word.length >= sizeof small)
    return FALSE;
  for (gsize i = 0; i < word.length; i++)
    small[i] = g_ascii_tolower (word.start[i]);
  for (const char *at = strstr (words, small); at != NULL; at = strstr (at + 1, small))
    if ((at == words || at[-1] == ' ') && (at[word.length] == ' ' || at[word.length] == '\0'))
      return TRUE;
  return FALSE;
}

/* The last word, or the one before a preposition: the "bag" of "big bag of corn". */
static Word
find_head (const char *noun)
{
  Word head = { noun, strcspn (noun, " _-") };

  while (head.start[head.length] != '\0')
    {
      const char *start = head.start + head.length + 1;
      const Word next = { start, strcspn (start, " _-") };

      if (start[next.length] != '\0' && is_one_of (next, "of in on at with from for"))
        break;
      head = next;
    }
  return head;
}

static gboolean
has_ending (Word word, const char *ending)
{
  const gsize length = strlen (ending);

  if (*ending == ' ')
    return is_one_of (word, ending + 1);
  return word.length > 0 && word.length >= length
         && g_ascii_strncasecmp (word.start + word.length - length, ending, length) == 0;
}

static gboolean
is_possessive (Word word)
{
  return has_ending (word, "'s") || has_ending (word, "’s");
}

/* Whether @word is one of @singulars with @ending added. */
static gboolean
is_plural_of (Word word, const char *singulars, const char *ending)
{
  return has_ending (word, ending)
         && is_one_of ((Word){ word.start, word.length - strlen (ending) }, singulars);
}

/* The pair of endings by which @word has that @number, or NULL if it cannot have it. */
static const char *const *
find_endings (Word word, Number number)
{
  static const char *const add_s[] = { "", "s" };
  static const char *const add_es[] = { "", "es" };
  const gboolean ends_in_singular_s = has_ending (word, "ss") || has_ending (word, "us")
                                      || has_ending (word, "is") || is_possessive (word);

  if (is_plural_of (word, TAKE_S, add_s[number]))
    return add_s;
  if (is_plural_of (word, TAKE_ES, add_es[number]))
    return add_es;
  if (number == PLURAL
      && (word.length < 3 || ends_in_singular_s || is_one_of (word, TAKE_S " " TAKE_ES)))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (has_ending (word, endings[i][number]))
      return *endings[i][number] == '\0' && has_ending (word, "s") ? add_es : endings[i];
  return NULL;
}

/* Puts @word of @phrase into the other number, and keeps the letters that both numbers share. */
static char *
inflect (const char *phrase, Word word, Number from)
{
  const char *const *pair = find_endings (word, from);
  const char *end = word.start + word.length;

  if (pair == NULL
      || g_unichar_get_script (g_utf8_get_char (g_utf8_prev_char (end))) != G_UNICODE_SCRIPT_LATIN)
    return g_strdup (phrase);

  const char *dropped = pair[from];
  const char *added = pair[!from];
  for (; *dropped != '\0' && *dropped == *added; dropped++)
    added++;

  const gboolean is_capitals = *pair[from] != '\0' && g_ascii_isupper (end[-1]);
  g_autofree char *ending = is_capitals ? g_ascii_strup (added, -1) : g_strdup (added);
  return g_strdup_printf ("%.*s%s%s", (int) (end - strlen (dropped) - phrase), phrase, ending, end);
}

gboolean
fm_english_is_plural (const char *noun)
{
  const Word head = find_head (noun);
  const char *const *pair = find_endings (head, PLURAL);

  return pair != NULL ? !g_str_equal (pair[SINGULAR], pair[PLURAL]) : is_one_of (head, ONLY_PLURAL);
}

gboolean
fm_english_is_mass (const char *noun)
{
  return is_one_of (find_head (noun), MASS);
}

char *
fm_english_plural (const char *noun)
{
  if (fm_english_is_mass (noun))
    return g_strconcat ("loads of ", noun, NULL);
  return fm_english_is_plural (noun) ? g_strdup (noun) : inflect (noun, find_head (noun), SINGULAR);
}

char *
fm_english_singular (const char *noun)
{
  return inflect (noun, find_head (noun), PLURAL);
}

static gboolean
has_prefix (Word word, const char *prefixes)
{
  while (word.length > 0 && !is_one_of (word, prefixes))
    word.length--;
  return word.length > 0;
}

static gboolean
begins_with_vowel_sound (const char *noun)
{
  const Word first = { noun, strcspn (noun, " _-") };

  if (first.length == 0)
    return FALSE;
  if (g_ascii_isdigit (*noun))
    return *noun == '8' || is_one_of (first, "11 18");
  if (first.length == 1 || (first.length <= 3 && g_ascii_isupper (noun[first.length - 1])))
    return strchr ("aefhilmnorsx", g_ascii_tolower (*noun)) != NULL;
  if (has_prefix (first, "heir honest honor honour hour unid unim unin"))
    return TRUE;
  if (is_one_of (first, "one") || has_prefix (first, "eu ewe uni uku ura use usu ute uti"))
    return FALSE;
  return g_utf8_strchr ("aeiouàáâäåèéêíîïóôöø", -1, g_unichar_tolower (g_utf8_get_char (noun)))
         != NULL;
}

const char *
fm_english_article (const char *noun)
{
  if (fm_english_is_mass (noun) || fm_english_is_plural (noun))
    return "some";
  return *noun != '\0' && begins_with_vowel_sound (noun) ? "an" : "a";
}

gboolean
fm_english_is_article (const char *word)
{
  return g_ascii_strcasecmp (word, "a") == 0 || g_ascii_strcasecmp (word, "an") == 0;
}

gboolean
fm_english_is_proper (const char *name)
{
  return !g_unichar_islower (g_utf8_get_char (name)) || g_ascii_isdigit (name[strlen (name) - 1]);
}

gboolean
fm_english_has_determiner (const char *name)
{
  const Word first = { name, strcspn (name, " ") };

  return is_one_of (first, "the this that my your our his her their")
         || (fm_english_is_proper (name) && is_possessive (first));
}

const char *
fm_english_possessive (const char *noun)
{
  const Word head = find_head (noun);

  if (is_one_of (head, "wife woman girl mother daughter sister queen princess lady bride"))
    return "her";
  if (is_one_of (head, "husband man boy father son brother king prince knight squire groom"))
    return "his";
  return NULL;
}

FmPartOfSpeech
fm_english_classify (const char *name)
{
  static const char *const signs[] = { "ed", "ing", "ish", "ful", "less", "ous" };
  const Word first = { name, strcspn (name, " _-") };
  const Word head = find_head (name);

  if (is_one_of (first, DEEDS))
    return FM_WORD_DEED;
  if (is_one_of (head, ADJECTIVES) || (head.start > name && is_one_of (first, "on in at out")))
    return FM_WORD_ADJECTIVE;
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (has_ending (head, signs[i]) && !is_one_of (head, NOT_ADJECTIVES))
      return FM_WORD_ADJECTIVE;
  return FM_WORD_NOUN;
}

char *
fm_english_unit (const char *unit, gboolean is_one)
{
  static const char *const spelt_out[][2] = {
    { "s sec secs", "second" }, { "min mins", "minute" }, { "h hr hrs", "hour" },
    { "d day", "day" },         { "ton", "ton" },
  };
  const Word whole = { unit, strlen (unit) };

  for (gsize i = 0; i < G_N_ELEMENTS (spelt_out); i++)
    if (is_one_of (whole, spelt_out[i][0]))
      return g_strconcat (spelt_out[i][1], is_one ? "" : "s", NULL);
  if (g_utf8_strlen (unit, -1) <= 3 || fm_english_is_proper (unit) || fm_english_is_mass (unit))
    return g_strdup (unit);
  return is_one ? fm_english_singular (unit) : fm_english_plural (unit);
}

char *
fm_english_conjugate (const char *verb, FmAgreement agreement)
{
  static const char *const forms_of_be[] = { "is", "are", "am" };
  const Word first = { verb, strcspn (verb, " ") };
  const char *rest = verb + first.length;

  if (is_one_of (first, "be"))
    return g_strconcat (forms_of_be[agreement], rest, NULL);
  if (agreement != FM_AGREES_AS_ONE)
    return g_strdup (verb);
  if (is_one_of (first, "have"))
    return g_strconcat ("has", rest, NULL);

  const gboolean changes_y = has_ending (first, "y") && strchr ("aeou", rest[-2]) == NULL;
  const gboolean takes_e =
      strchr ("osxz", rest[-1]) != NULL || has_ending (first, "ch") || has_ending (first, "sh");
  g_autofree char *stem = g_strndup (verb, first.length - changes_y);
  return g_strconcat (stem, changes_y ? "i" : "", changes_y || takes_e ? "es" : "s", rest, NULL);
}

const char *
fm_english_number_word (gint64 number)
{
  static const char *const words[] = { "zero",  "one",   "two",  "three", "four",   "five",  "six",
                                       "seven", "eight", "nine", "ten",   "eleven", "twelve" };

  return number >= 0 && number < (gint64) G_N_ELEMENTS (words) ? words[number] : NULL;
}

gboolean
fm_english_ends_in (const char *phrase, const char *words)
{
  const char *space = strrchr (phrase, ' ');
  const char *last = space != NULL ? space + 1 : phrase;

  return is_one_of ((Word){ last, strlen (last) }, words);
}

void
fm_english_append_sentence (GString *text, const char *clause)
{
  g_return_if_fail (*clause != '\0');

  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append_c (text, ' ');
  for (; clause[0] == '(' && clause[1] != '\0'; clause++)
    g_string_append_c (text, '(');
  g_string_append_unichar (text, g_unichar_totitle (g_utf8_get_char (clause)));
  g_string_append (text, g_utf8_next_char (clause));
  if (text->str[text->len - 1] != '.')
    g_string_append_c (text, '.');
}

char *
fm_english_sentence (const char *clause)
{
  GString *text = g_string_new (NULL);

  fm_english_append_sentence (text, clause);
  return g_string_free (text, FALSE);
}
