/* The expression is the one that the rule compiles to, written back as text. */

#include "fm-edit-rules.h"

#include "fm-compile.h"
#include "fm-reader.h"
#include "fm-schema.h"

typedef struct
{
  const FmPuzzle *puzzle;
  const FmRule *rule;
  GString *text;
  guint party; /* whose copies are being counted */
  const char *unspellable;
  gboolean has_overlap; /* a count of those who have a mark or are something else */
} Writer;

static void
write_name (Writer *self, const char *prefix, const char *name)
{
  g_autofree char *word = fm_name_to_word (name);

  if (word != NULL)
    g_string_append_printf (self->text, "%s%s", prefix, word);
  else
    self->unspellable = name;
}

/* The rule's own word for just these @actors, or NULL. */
static const char *
find_term (const FmRule *rule, FmActorSet actors)
{
  const FmSelector *const selectors[] = { &rule->keep, &rule->other, &rule->unless };

  for (guint i = 0; i < G_N_ELEMENTS (selectors); i++)
    for (guint j = 0; j < selectors[i]->n_terms; j++)
      if (memcmp (&selectors[i]->terms[j].actors, &actors, sizeof actors) == 0)
        return selectors[i]->terms[j].name;
  return NULL;
}

static void
write_marked (Writer *self, const FmExpr *heads)
{
  const guint mark = (guint) g_bit_nth_lsf (heads->marks, -1);

  self->has_overlap |=
      heads->marks != FM_MARK_COUNTER (mark) || !fm_actor_set_is_empty (heads->set);
  write_name (self, heads->op == FM_OP_OWN ? "own " : "",
              mark < FM_MAX_COUNTERS ? self->puzzle->counters[mark].name : "pilot");
}

static void
write_heads (Writer *self, FmActorSet actors, gboolean is_own)
{
  const char *term =
      is_own || fm_actor_set_is_empty (actors) ? NULL : find_term (self->rule, actors);
  const gsize start = self->text->len;

  if (term != NULL)
    {
      write_name (self, "", term);
      return;
    }
  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    if (!is_own || self->puzzle->actors[actor].party == self->party)
      {
        g_string_append (self->text, self->text->len > start ? " + " : "");
        write_name (self, is_own ? "own " : "", self->puzzle->actors[actor].name);
      }
  if (self->text->len == start)
    g_string_append_c (self->text, '0');
}

static void write_expr (Writer *self, const FmExpr *expr);

static void
write_count (Writer *self, const FmExpr *count)
{
  FmActorSet parties = count->set;

  for (const char *opening = "count("; fm_actor_set_pop (&parties, &self->party);
       opening = " + count(")
    {
      write_name (self, opening, self->puzzle->parties[self->party].name);
      g_string_append (self->text, ", ");
      write_expr (self, count->left);
      g_string_append_c (self->text, ')');
    }
}

static void
write_operand (Writer *self, const FmExpr *expr, gboolean binds_tightly)
{
  const gsize start = self->text->len;

  write_expr (self, expr);
  if (binds_tightly && strpbrk (self->text->str + start, "+->") != NULL)
    g_string_append_c (g_string_insert_c (self->text, (gssize) start, '('), ')');
}

static void
write_expr (Writer *self, const FmExpr *expr)
{
  static const char *const signs[] = {
    [FM_OP_AND] = " and ", [FM_OP_GREATER] = " > ",  [FM_OP_EQUAL] = " = ",
    [FM_OP_ADD] = " + ",   [FM_OP_SUBTRACT] = " - ",
  };

  if (expr->op == FM_OP_NUMBER)
    g_string_append_printf (self->text, "%" G_GINT64_FORMAT, expr->value);
  else if (expr->marks != 0)
    write_marked (self, expr);
  else if (expr->op == FM_OP_HEADS || expr->op == FM_OP_OWN)
    write_heads (self, expr->set, expr->op == FM_OP_OWN);
  else if (expr->op == FM_OP_COUNT)
    write_count (self, expr);
  else if (expr->op == FM_OP_NOT)
    {
      g_string_append (self->text, "not ");
      write_operand (self, expr->left, TRUE);
    }
  else
    {
      write_expr (self, expr->left);
      g_string_append (self->text, signs[expr->op]);
      write_operand (self, expr->right, expr->op == FM_OP_EQUAL || expr->op == FM_OP_SUBTRACT);
    }
}

static void
replace_selectors (FmEdit *self, const char *path, const char *expression)
{
  g_autofree char *keep = g_strconcat (path, "/keep", NULL);
  g_autofree char *never = g_strconcat (path, "/never", NULL);

  for (guint i = 0; i < fm_rule_section.n_keys; i++)
    {
      const FmKey *key = &fm_rule_section.keys[i];
      g_autofree char *field = g_strjoin ("/", path, key->name, NULL);

      if ((key->flags & (FM_KEY_RULE_KIND | FM_KEY_EXCUSE)) != 0)
        fm_edit_remove (self, field);
    }
  fm_edit_set_key (self, keep, "never");
  fm_edit_set_text (self, never, expression);
}

void
fm_edit_spell_out_rule (FmEdit *self, const char *path)
{
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new (fm_edit_get_outline (self), NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (FmExpr) broken = NULL;
  Writer writer = { .puzzle = puzzle, .text = text };

  if (puzzle == NULL)
    {
      fm_edit_refuse (self, "Mend the puzzle’s problems first.");
      return;
    }
  writer.rule = &puzzle->rules[g_ascii_strtoull (strchr (path, '/') + 1, NULL, 10)];
  g_return_if_fail (writer.rule->kind != FM_RULE_NEVER);
  broken = fm_compile_rule (puzzle, writer.rule);
  write_expr (&writer, broken);
  if (writer.has_overlap)
    fm_edit_refuse (self,
                    "No formula says this rule, since one actor can answer to two of its words.");
  else if (writer.unspellable != NULL)
    fm_edit_refuse (self, "A formula cannot spell “%s”. Give it a tag, and use that.",
                    writer.unspellable);
  else
    replace_selectors (self, path, text->str);
}
