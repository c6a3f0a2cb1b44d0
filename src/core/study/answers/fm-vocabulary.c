/* The English that the reader knows. A phrase is written with hyphens, and the longest wins. */

#include "fm-answer-token.h"

#include "fm-english.h"

#define MAX_WORDS 4
#define MAX_SIZE 48

#define ORDINALS "first second third fourth fifth sixth seventh eighth ninth tenth"

static const struct
{
  FmAnswerTokenKind kind;
  const char *words;
} vocabulary[] = {
  { TOKEN_THE, "the a an this these those its my your our own same single lone" },
  { TOKEN_HIS, "his their" },
  { TOKEN_OTHER, "other others another remaining last final more" },
  { TOKEN_ALL, "all" },
  { TOKEN_BOTH, "both pair-of couple-of" },
  { TOKEN_OF, "of" },
  { TOKEN_TIMES, "x" },
  { TOKEN_FASTEST, "fastest quickest speediest swiftest" },
  { TOKEN_SLOWEST, "slowest" },
  { TOKEN_PERSON, "person persons people ones guy guys walker walkers passenger passengers item "
                  "items animal animals thing things mr mrs ms" },
  { TOKEN_HE, "he she" },
  { TOKEN_HIM, "him her" },
  { TOKEN_IT, "it" },
  { TOKEN_THEY, "they them" },
  { TOKEN_THAT_ONE, "that-one this-one same-one that-person either-one either-of-them" },
  { TOKEN_SOMEONE, "someone somebody something anyone anybody the-one whichever whatever" },
  { TOKEN_ONE_OF_EACH, "one-of-each 1-of-each" },
  { TOKEN_NOBODY, "nobody nothing none no-one nil null no-passenger no-passengers no-cargo "
                  "no-load nobody-else nothing-else no-one-else" },
  { TOKEN_EVERYONE, "everyone everybody everything the-rest all-of-them them-all they-all" },

  { TOKEN_GO, "cross crosses crossed crossing recross recrosses recrossed go goes went gone going "
              "come comes came coming row rows rowed rowing sail sails sailed sailing walk walks "
              "walked walking travel travels travelled traveled travelling traveling move moves "
              "moved moving head heads headed heading paddle paddles paddled paddling run runs ran "
              "ride rides rode drive drives drove fly flies flew hurry hurries hurried steer "
              "steers steered pilot pilots set-off sets-off set-out sets-out set-sail sets-sail "
              "depart departs departed proceed proceeds journey journeys driving driven flying "
              "flown riding steering piloted piloting pole poles poled poling ascend ascends "
              "ascended descend descends descended rise rises rose" },
  { TOKEN_RETURN, "return returns returned returning" },
  { TOKEN_CARRY,
    "take takes took taken bring brings brought carry carries carried ferry ferries "
    "ferried send sends sent transport transports transported escort escorts escorted "
    "accompany accompanies accompanied guide guides guided shuttle shuttles haul "
    "hauls deliver delivers delivered transfer transfers transferred shift shifts hauled pull "
    "pulls pulled lower lowers lowered hoist hoists hoisted raise raises raised" },
  { TOKEN_CARRYING, "taking bringing carrying ferrying sending transporting escorting holding" },
  { TOKEN_LOAD, "fetch fetches fetched fetching get gets got getting pick picks picked picking "
                "collect collects collected collecting grab grabs grabbed grabbing load loads "
                "loaded loading retrieve retrieves retrieved board boards boarded embark embarks "
                "climb climbs climbed hop hops jump jumps" },
  { TOKEN_DROP, "leave leaves leaving drop drops dropped dropping put puts putting unload unloads "
                "unloaded unloading deposit deposits deposited place places placed set sets swap "
                "swaps swapped swapping exchange exchanges exchanged switch switches trade trades "
                "dump dumps" },
  { TOKEN_BE, "is are was were be been being am 's 're 'm thats" },
  { TOKEN_STAY, "has have had having 've stay stays stayed staying remain remains remained wait "
                "waits waited waiting stand stands sit sits eat eats ate eaten eating keep keeps "
                "kept keeping hold holds fit fits need needs needed needing use uses used using "
                "cost costs costing make makes made making give gives gave hand hands handed pass "
                "passes mean means work works outnumber outnumbers outnumbered attack attacks "
                "arrive arrives arrived reach reaches reached land lands join joins joined rejoin "
                "rejoins meet meets get-out gets-out got-out get-off gets-off got-off climbs-out "
                "disembark disembarks ensure ensures ensuring avoid avoids avoiding prevent "
                "prevents preventing protect protects require requires requiring want wants think "
                "know knows see hope helps help call denote denotes represent represents solve "
                "solves complete completes completing lasts adds ends does do did" },
  { TOKEN_MUST, "must should can may could ought-to has-to have-to had-to need-to needs-to "
                "wants-to want-to try tries" },
  { TOKEN_NOT, "not no never cannot can't cant won't wont don't dont doesn't doesnt didn't isn't "
               "aren't wasn't weren't couldn't wouldn't shouldn't mustn't hasn't haven't neither "
               "nor would might 'd instead-of rather-than whoever each every any always how why" },

  { TOKEN_ACROSS, "across accross over other-side other-bank other-shore other-end opposite" },
  { TOKEN_FORWARD, "forward forwards forth outward outwards outbound" },
  { TOKEN_BACK, "back backward backwards homeward inbound return-trip return-journey "
                "return-crossing" },
  { TOKEN_ALONE, "alone solo empty empty-handed otherwise-empty unaccompanied himself herself "
                 "itself yourself myself themselves on-his-own on-her-own on-its-own on-your-own "
                 "on-my-own on-their-own" },
  { TOKEN_TO, "to onto toward towards in-order-to" },
  { TOKEN_FROM, "from" },
  { TOKEN_AT, "on at in into inside beside next-to behind past through via" },
  { TOKEN_WITH, "with by along-with together-with accompanied-by alongside" },
  { TOKEN_WITHOUT, "without except" },
  { TOKEN_FOR, "for" },
  { TOKEN_THERE, "there here over-there over-here ashore" },
  { TOKEN_SCENERY, "river stream water lake bridge bank banks riverbank side sides shore end way "
                   "point position sea ocean gorge canyon desert snow space town planet oasis camp "
                   "floor landing" },
  { TOKEN_VESSEL, "boat raft canoe ship vessel rowboat torch flashlight lantern lamp light aboard "
                  "on-board onboard" },
  { TOKEN_TRIP, "trip trips step steps crossings round turn flight flights" },
  { TOKEN_UNIT, "time-unit time-units unit units min mins minute minutes sec secs seconds hour "
                "hours" },
  { TOKEN_FILLER,
    "i you we me us let let's lets will 'll shall now finally lastly again together also too just "
    "only still up off down out along away either instead simply first-of-all last-of-all at-last "
    "at-first "
    "once-more once-again one-more-time one-last-time one-final-time this-time a-second-time "
    "for-the-last-time for-the-second-time at-the-same-time as-well as-before side-by-side "
    "of-course right-away straight at-once in-turn after-that after-this afterwards afterward "
    "later meanwhile however therefore thus hence ok okay well please start-by starts-by begin-by "
    "begins-by started-by finish-by finishes-by to-start to-begin to-begin-with to-start-with "
    "to-finish decides-to proceeds-to is-going-to safe in-tow" },
  { TOKEN_REMARK, "hi hello hey dear thanks thank cheers regards done solved easy simple voila "
                  "success finished qed yes true false great sure puzzle problem riddle solution "
                  "answer plan result output path goal rule rules note explanation state status "
                  "initial-state trick key idea strategy action direction homework like so-far" },
  { TOKEN_TOTAL, "total altogether overall in-all elapsed time sum" },
  { TOKEN_REPEAT, "repeat repeats repeated repeating twice thrice times etc and-so-on do-the-same "
                  "does-the-same same-again same-for same-with likewise ditto vice-versa reverse" },

  { TOKEN_AND, "and plus as-well-as" },
  { TOKEN_OR, "or" },
  { TOKEN_THEN, "then next but so while whilst where before followed-by after-which whereupon" },
  { TOKEN_BECAUSE, "because since as so-that although though until" },
  { TOKEN_AFTER, "after once when upon" },
  { TOKEN_IF, "if unless otherwise or-else suppose supposing whenever" },
  { TOKEN_WHICH, "who which that" },
  { TOKEN_RETRACTION, "oops whoops hmm mistake wrong undo backtrack scratch-that my-bad "
                      "doesn't-work won't-work does-not-work that-fails correction reconsider" },
  { TOKEN_RESTART, "start-again start-over starting-again starting-over begin-again try-again "
                   "restart from-scratch second-attempt second-try attempt-2 corrected revised "
                   "correct-solution correct-sequence different-approach another-approach" },
  { TOKEN_ANOTHER, "alternatively alternative another-solution second-solution solution-2 answer-2 "
                   "option-2 method-2 summary in-short to-summarize to-summarise final-answer "
                   "recap" },
};

/* Kinds are kept above their counts, and the beginnings of phrases as TOKEN_END. */
#define COUNT_BITS 8

static void
add_phrase (GHashTable *table, const char *phrase, FmAnswerTokenKind kind, guint count)
{
  for (const char *joint = strchr (phrase, '-'); joint != NULL; joint = strchr (joint + 1, '-'))
    {
      g_autofree char *beginning = g_strndup (phrase, joint - phrase);

      if (!g_hash_table_contains (table, beginning))
        g_hash_table_insert (table, g_steal_pointer (&beginning), NULL);
    }
  g_hash_table_insert (table, g_strdup (phrase), GUINT_TO_POINTER (kind << COUNT_BITS | count));
}

static gpointer
build_table (gpointer unused)
{
  GHashTable *table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) ordinals = g_strsplit (ORDINALS, " ", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    {
      g_auto (GStrv) phrases = g_strsplit (vocabulary[i].words, " ", -1);

      for (char **phrase = phrases; *phrase != NULL; phrase++)
        add_phrase (table, *phrase, vocabulary[i].kind, 0);
    }
  for (guint i = 0; ordinals[i] != NULL; i++)
    add_phrase (table, ordinals[i], TOKEN_ORDINAL, i + 1);
  for (guint i = 1; fm_english_number_word (i) != NULL; i++)
    add_phrase (table, fm_english_number_word (i), TOKEN_COUNT, i);
  add_phrase (table, "zero", TOKEN_COUNT, 0);
  return table;
}

static gsize
measure_apostrophe (const char *text)
{
  return g_str_has_prefix (text, "’") ? strlen ("’") : *text == '\'';
}

/* Appends a word, or the "'t" of one, in small letters. Returns where it ends. */
static const char *
append_word (const char *text, char *phrase, gsize *size)
{
  const gboolean is_number = g_ascii_isdigit (*text);

  if (measure_apostrophe (text) > 0)
    {
      phrase[(*size)++] = '\'';
      text += measure_apostrophe (text);
    }
  while (*size < MAX_SIZE && (is_number ? g_ascii_isdigit (*text) : g_ascii_isalpha (*text)))
    phrase[(*size)++] = g_ascii_tolower (*text++);
  phrase[*size] = '\0';
  return text;
}

gsize
fm_vocabulary_match (const char *text, FmAnswerToken *token)
{
  static GOnce once = G_ONCE_INIT;
  GHashTable *table = g_once (&once, build_table, NULL);
  char phrase[MAX_SIZE + 2];
  const char *next = text;
  gsize size = 0;
  gsize length = 0;

  for (guint i = 0; i < MAX_WORDS && size < MAX_SIZE; i++)
    {
      gpointer value = NULL;

      next = append_word (next, phrase, &size);

      const gboolean is_known = g_hash_table_lookup_extended (table, phrase, NULL, &value);
      if (value != NULL && !g_unichar_isalpha (g_utf8_get_char (next)))
        {
          token->kind = GPOINTER_TO_UINT (value) >> COUNT_BITS;
          token->who.mention.count = GPOINTER_TO_UINT (value) & ((1U << COUNT_BITS) - 1);
          length = next - text;
        }
      if (measure_apostrophe (next) > 0)
        continue;
      if (!is_known || *next == '\0' || strchr (" -_\n", *next++) == NULL)
        break;
      phrase[size++] = '-';
    }
  return length;
}
