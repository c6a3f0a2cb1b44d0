#include "fm-doodle.h"

static void write_number (FmDoodle *self, const FmDoodleParty *own, guint depth);
static void write_truth (FmDoodle *self, const FmDoodleParty *own, guint depth);

static void
say (FmDoodle *self, const char *words)
{
  g_string_append (self->text, words);
}

/* @choices are separated by bars. */
static void
say_one_of (FmDoodle *self, const char *choices)
{
  g_auto (GStrv) words = g_strsplit (choices, "|", -1);

  say (self, words[fm_doodle_below (self, g_strv_length (words))]);
}

static void
say_numbered (FmDoodle *self, const char *stem, guint first, guint count)
{
  g_string_append_printf (self->text, "%s%u", stem, first + fm_doodle_below (self, count));
}

static void
write_name (FmDoodle *self)
{
  if (self->n_moods > 0 && fm_doodle_chance (self, 30))
    say_numbered (self, "mood", 0, self->n_moods);
  else if (self->has_pilot && fm_doodle_chance (self, 15))
    say (self, "pilot");
  else if (self->has_red && fm_doodle_chance (self, 20))
    say (self, "red");
  else if (fm_doodle_chance (self, 15))
    say_numbered (self, "actor", 0, self->n_actors);
  else
    say_numbered (self, "kind", 0, self->n_kinds);
}

static void
write_term (FmDoodle *self, const FmDoodleParty *own)
{
  if (own != NULL && fm_doodle_adds (self, 25))
    {
      say (self, "own ");
      write_name (self);
    }
  else if (own != NULL && fm_doodle_chance (self, 60))
    say_numbered (self, "own kind", own->first_kind, own->n_kinds);
  else if (fm_doodle_chance (self, 12))
    say (self, own != NULL && fm_doodle_chance (self, 40) ? "own everyone" : "everyone");
  else
    write_name (self);
}

static void
write_fold (FmDoodle *self)
{
  say_one_of (self, "sum(|sum(|max(|min(");
  if (self->n_moods > 0 && fm_doodle_chance (self, 40))
    say_numbered (self, "mood", 0, self->n_moods);
  else
    say_one_of (self, self->has_worth ? "worth|worth|weight|time" : "weight|time");
  if (fm_doodle_chance (self, 30))
    {
      say (self, ", ");
      write_name (self);
    }
  say (self, ")");
}

static void
write_count (FmDoodle *self)
{
  const guint party = fm_doodle_below (self, self->n_parties);

  g_string_append_printf (self->text, "count(party%u, ", party);
  write_truth (self, &self->parties[party], 1);
  say (self, ")");
}

const char *
fm_doodle_draw_decimals (FmDoodle *self)
{
  static const char *const decimals[] = { "", "", "", ".5", ".5", ".25" };

  return self->has_decimals ? decimals[fm_doodle_below (self, G_N_ELEMENTS (decimals))] : "";
}

static void
write_refocused (FmDoodle *self, const FmDoodleParty *own)
{
  if (self->has_pilot && fm_doodle_chance (self, 50))
    say (self, "pilot(");
  else if (self->setting.is_crossing && fm_doodle_chance (self, 50))
    say_one_of (self, "at(from, |at(to, ");
  else
    g_string_append_printf (self->text, "at(place%u, ", fm_doodle_below (self, self->n_places));
  self->setting.is_refocused = TRUE;
  write_number (self, own, 0);
  self->setting.is_refocused = FALSE;
  say (self, ")");
}

static void
write_addition (FmDoodle *self, const FmDoodleParty *own)
{
  const FmDoodleSetting setting = self->setting;

  if (self->has_turn_names && fm_doodle_chance (self, 40))
    say_one_of (self, "day|night");
  else if (self->has_fuel && fm_doodle_chance (self, 35))
    say (self, "fuel");
  else if (self->n_boats > 0 && fm_doodle_chance (self, 35))
    say_numbered (self, "boat", 0, self->n_boats);
  else if (self->has_deadline && !setting.is_trip_time && fm_doodle_chance (self, 35))
    say (self, "elapsed");
  else if (setting.is_crossing && !setting.is_trip_time && fm_doodle_chance (self, 15))
    say (self, "duration");
  else if (setting.is_crossing && fm_doodle_chance (self, 30))
    {
      say_one_of (self, "from(|to(");
      say_numbered (self, "place", 0, self->n_places);
      say (self, ")");
    }
  else if (!setting.is_refocused && fm_doodle_chance (self, 70))
    write_refocused (self, own);
  else
    g_string_append_printf (self->text, "1%s", fm_doodle_draw_decimals (self));
}

static void
write_atom (FmDoodle *self, const FmDoodleParty *own)
{
  if (fm_doodle_adds (self, 30))
    write_addition (self, own);
  else if (own == NULL && self->n_parties > 0 && fm_doodle_chance (self, 25))
    write_count (self);
  else if (self->has_cycle && fm_doodle_chance (self, 25))
    say (self, "turn");
  else if (fm_doodle_chance (self, 15))
    write_fold (self);
  else if (fm_doodle_chance (self, 15))
    say_one_of (self, "boat|boat|1|2|n");
  else
    write_term (self, own);
}

static void
write_number (FmDoodle *self, const FmDoodleParty *own, guint depth)
{
  if (depth == 0 || fm_doodle_chance (self, 65))
    {
      write_atom (self, own);
      return;
    }
  say_one_of (self, "(|(|(|-(");
  write_number (self, own, depth - 1);
  if (self->has_decimals && fm_doodle_chance (self, 15))
    say_one_of (self, " / 0.5| mod 1.5| * 0.5| in (0.5, 1, 2.25)");
  else if (fm_doodle_chance (self, 30))
    say_one_of (self, " / 2| mod 2| mod 3| / (n + 1)");
  else
    {
      say_one_of (self, " + | - | - | * ");
      write_number (self, own, depth - 1);
    }
  say (self, ")");
}

static void
write_comparison (FmDoodle *self, const FmDoodleParty *own)
{
  write_number (self, own, 2);
  if (fm_doodle_chance (self, 25))
    return;
  if (fm_doodle_chance (self, 15))
    {
      say_one_of (self, " in (1, 3)| in (2)| in (-1, n, 4)");
      return;
    }
  say_one_of (self, " < | <= | > | > | >= | = | == | != ");
  if (fm_doodle_chance (self, 50))
    say_one_of (self, "1|2|n");
  else
    write_number (self, own, 1);
}

static void
write_truth (FmDoodle *self, const FmDoodleParty *own, guint depth)
{
  if (depth == 0 || fm_doodle_chance (self, 35))
    {
      write_comparison (self, own);
      return;
    }
  say (self, "(");
  write_truth (self, own, depth - 1);
  say_one_of (self, " and | and | and not | or ");
  write_truth (self, own, depth - 1);
  say (self, ")");
}

void
fm_doodle_write_trip_time (FmDoodle *self)
{
  self->setting = (FmDoodleSetting){ .is_crossing = TRUE, .is_trip_time = TRUE };
  say (self, "  trip-time: ");
  say_one_of (self, "sum(time) + |max(time) - |2 * |");
  write_number (self, NULL, 2);
  say (self, "\n");
}

static void
write_selector (FmDoodle *self, const char *key, const FmDoodleParty *own)
{
  g_string_append_printf (self->text, "    %s: [", key);
  write_term (self, own);
  while (fm_doodle_chance (self, 20))
    {
      say (self, ", ");
      write_term (self, own);
    }
  say (self, "]\n");
}

/* Returns the party whose members are kept, or NULL where `own` may not follow. */
static const FmDoodleParty *
write_kept (FmDoodle *self)
{
  if (self->n_parties == 0 || fm_doodle_chance (self, 35))
    {
      write_selector (self, "keep", NULL);
      return NULL;
    }

  const FmDoodleParty *party = &self->parties[fm_doodle_below (self, self->n_parties)];
  say_numbered (self, "    keep: [kind", party->first_kind, party->n_kinds);
  if (fm_doodle_chance (self, 25))
    {
      const FmDoodleParty *other = &self->parties[fm_doodle_below (self, self->n_parties)];

      say_numbered (self, ", kind", other->first_kind, other->n_kinds);
    }
  say (self, "]\n");
  return party;
}

static void
write_keep (FmDoodle *self)
{
  const FmDoodleParty *own = write_kept (self);
  const guint kind = fm_doodle_below (self, 10);

  if (kind < 3)
    write_selector (self, "from-outnumbering", NULL);
  else
    write_selector (self, kind < 5 ? "with" : "away-from", own);
  if (fm_doodle_chance (self, kind < 5 ? 35 : 80))
    write_selector (self, "unless", kind < 3 ? NULL : own);
}

static void
write_where (FmDoodle *self)
{
  say (self, "    where: [");
  for (gboolean more = TRUE; more; say (self, more ? ", " : "]\n"))
    {
      if (fm_doodle_chance (self, 30))
        say_numbered (self, "place", 0, self->n_places);
      else
        say_one_of (self, "ashore|aboard|aboard|with-boat|without-boat|without-boat");
      more = fm_doodle_chance (self, 30);
    }
}

static void
write_look_back (FmDoodle *self)
{
  say (self, "    where: aboard\n    never: previous(");
  write_number (self, NULL, 1);
  say_one_of (self, ") = |) < |) and |) - 1 > ");
  write_number (self, NULL, 1);
  say (self, "\n");
}

static void
write_condition (FmDoodle *self, const char *key, guint depth)
{
  say (self, key);
  write_truth (self, NULL, depth);
  say (self, "\n");
}

void
fm_doodle_write_rule (FmDoodle *self)
{
  say (self, "  -\n");
  self->setting = (FmDoodleSetting){ .is_crossing = fm_doodle_adds (self, 40) };
  if (fm_doodle_adds (self, 30))
    write_condition (self, "    when: ", 0);
  if (fm_doodle_adds (self, 5))
    say (self, "    enabled: false\n");
  if (fm_doodle_chance (self, 8))
    {
      write_look_back (self);
      return;
    }
  if (fm_doodle_chance (self, 55))
    write_keep (self);
  else
    write_condition (self, "    never: ", 2);
  if (self->setting.is_crossing)
    say (self, "    where: aboard\n");
  else if (fm_doodle_chance (self, 55))
    write_where (self);
}

void
fm_doodle_write_change (FmDoodle *self)
{
  const gboolean is_shared = self->n_moods == 0 || (self->has_fuel && fm_doodle_chance (self, 40));

  self->setting = (FmDoodleSetting){ .is_crossing = TRUE };
  if (is_shared)
    say (self, "  - change: fuel");
  else
    say_numbered (self, "  - change: mood", 0, self->n_moods);
  if (fm_doodle_chance (self, 50))
    say_one_of (self, "\n    to: 0\n|\n    to: 1\n|\n    by: 1\n|\n    by: -1\n");
  else
    {
      say_one_of (self, "\n    to: |\n    to: |\n    by: -1 + ");
      write_number (self, NULL, 1);
      say_one_of (self, " / 1 mod 2\n| / 1 mod 3\n");
    }
  if (!is_shared && fm_doodle_chance (self, 40))
    write_selector (self, "who", NULL);
  if (fm_doodle_chance (self, 40))
    write_condition (self, "    when: ", 0);
  if (fm_doodle_chance (self, 45))
    write_where (self);
}

void
fm_doodle_write_goals (FmDoodle *self)
{
  self->setting = (FmDoodleSetting){ 0 };
  if (fm_doodle_adds (self, 20))
    write_condition (self, "goal: ", 0);
  if (!fm_doodle_adds (self, 25))
    return;
  say (self, "most: ");
  write_addition (self, NULL);
  say_one_of (self, " + | - ");
  write_refocused (self, NULL);
  say (self, "\n");
}
