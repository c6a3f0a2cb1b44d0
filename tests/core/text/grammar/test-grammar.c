#include "fm-english.h"

static void
assert_takes (char *actual, const char *expected)
{
  g_assert_cmpstr (actual, ==, expected);
  g_free (actual);
}

static void
test_numbers (void)
{
  g_auto (GStrv) pairs = g_strsplit (
      "goat/goats,missionary/missionaries,monkey/monkeys,boy/boys,wolf/wolves,werewolf/werewolves,"
      "thief/thieves,chief/chiefs,wife/wives,old wife/old wives,olive/olives,dwarf/dwarves,"
      "fox/foxes,ox/oxen,axe/axes,witch/witches,monarch/monarchs,princess/princesses,bus/buses,"
      "walrus/walruses,horse/horses,spouse/spouses,mouse/mice,goose/geese,mongoose/mongooses,"
      "man/men,woman/women,policeman/policemen,human/humans,specimen/specimens,hen/hens,"
      "child/children,person/people,zombie/zombies,spy/spies,emu/emus,yeti/yetis,hero/heroes,"
      "hippo/hippos,canoe/canoes,potato/potatoes,rhinoceros/rhinoceroses,unicorn/unicorns,"
      "bag of corn/bags of corn,mother-in-law/mothers-in-law,big_thief/big_thieves,Wolf/Wolves,"
      "WOLF/WOLVES,VIP/VIPs,Man/Men,café/cafés,farmer’s wife/farmer’s wives,slice/slices",
      ",", -1);

  for (char **pair = pairs; *pair != NULL; pair++)
    {
      g_auto (GStrv) forms = g_strsplit (*pair, "/", 2);

      for (guint i = 0; i < 2; i++)
        {
          assert_takes (fm_english_singular (forms[i]), forms[0]);
          assert_takes (fm_english_plural (forms[i]), forms[1]);
          g_assert_cmpint (fm_english_is_plural (forms[i]), ==, i);
        }
    }
}

static void
test_unchanging (void)
{
  const char *const nouns[] = {
    "sheep", "goldfish", "wildebeest", "you", "狼", "pier 4", "a-", ""
  };

  for (gsize i = 0; i < G_N_ELEMENTS (nouns); i++)
    {
      assert_takes (fm_english_plural (nouns[i]), nouns[i]);
      assert_takes (fm_english_singular (nouns[i]), nouns[i]);
      g_assert_false (fm_english_is_plural (nouns[i]));
    }
}

static void
test_mass (void)
{
  g_assert_true (fm_english_is_mass ("sweet corn"));
  g_assert_false (fm_english_is_mass ("sack of corn"));
  assert_takes (fm_english_plural ("corn"), "loads of corn");
  assert_takes (fm_english_singular ("loads of corn"), "load of corn");
}

static void
test_articles (void)
{
  g_auto (GStrv) phrases = g_strsplit (
      "a goat,an adult,an Inca,an owl,an élan,a ewe,a unicorn,an uninvited guest,an uncle,an usher,"
      "an urchin,a user,a European,a one-eyed cat,an heir,an honest man,a honey bee,a hen,"
      "an hourglass,an x-ray,a U-boat,an MP,a VIP,an 8-year-old,a 5-year-old,some corn,some beans",
      ",", -1);

  for (char **phrase = phrases; *phrase != NULL; phrase++)
    {
      const char *noun = strchr (*phrase, ' ') + 1;

      assert_takes (g_strjoin (" ", fm_english_article (noun), noun, NULL), *phrase);
    }
}

static void
test_verbs (void)
{
  const char *const verbs[][3] = {
    { "be", "is", "are" },           { "have", "has", "have" },
    { "go", "goes", "go" },          { "cross", "crosses", "cross" },
    { "empty", "empties", "empty" }, { "quarrel with", "quarrels with", "quarrel with" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (verbs); i++)
    {
      assert_takes (fm_english_conjugate (verbs[i][0], FALSE), verbs[i][1]);
      assert_takes (fm_english_conjugate (verbs[i][0], TRUE), verbs[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grammar/numbers", test_numbers);
  g_test_add_func ("/grammar/unchanging", test_unchanging);
  g_test_add_func ("/grammar/mass", test_mass);
  g_test_add_func ("/grammar/articles", test_articles);
  g_test_add_func ("/grammar/verbs", test_verbs);
  return g_test_run ();
}
