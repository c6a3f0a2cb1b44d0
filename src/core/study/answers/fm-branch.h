/* One way to read an answer so far, and the stages that follow it. Private to this folder. */

#pragma once

#include "fm-answer.h"

G_BEGIN_DECLS

/* More readings of one answer than this are refused. */
#define FM_MAX_BRANCHES 64

/* A crossing of some branches. Those that share it share all before it. */
typedef struct FmFootstep FmFootstep;
struct FmFootstep
{
  const FmFootstep *before; /* or NULL */
  const FmClaim *claim;
  FmMove *move; /* NULL where it is unclear, after a fault */
};

/* All that a mark says of one reading. */
typedef struct
{
  guint n_crossings;
  guint fault_step; /* the first crossing that is illegal, from 1; or 0 */
  gint64 elapsed;   /* until then, where time counts */
  gint64 score;
  gboolean is_at_goal;
} FmEnding;

typedef struct
{
  FmState *state;  /* as the writer has it, whatever rule is broken */
  FmState *before; /* the last crossing */
  const FmFootstep *last;
  FmActorSet picked;
  FmEnding ending;
  FmEnding earlier;        /* of the list before, where this is a second one */
  const FmClaim *restart;  /* the first crossing of that second list, or NULL */
  const FmClaim *cargo;    /* a load that has not yet crossed */
  const FmClaim *suspect;  /* a slight doubt, until two crossings have gone well */
  const FmClaim *trailing; /* a doubt that counts if the answer stops short */
  const FmClaim *doubt;    /* one that counts */
  guint suspect_step;
  guint strain;      /* how often it goes against what the writer says */
  guint mistimed;    /* a bit for each moment at which the banks beside the moves do not hold */
  gboolean is_lost;  /* a crossing lacked its boat or its crew, so the state tells nothing more */
  gboolean was_done; /* it has been at the goal */
} FmBranch;

typedef struct
{
  GArray *branches;     /* never empty; if there is a problem, those that came up to it */
  GPtrArray *footsteps; /* owns them */
  const FmClaim *problem;
  char *cause;
} FmBranches;

/* Holds each reading of @answer to what the writer says. @hints may be NULL. */
FmBranches *fm_branches_follow (const FmAnswer *answer, const FmHints *hints);
void fm_branches_free (FmBranches *self);
gboolean fm_ending_equal (const FmEnding *a, const FmEnding *b);
/* The notation of the crossings that @last ends with on @line; "" if there are none. */
char *fm_footstep_write_line (const FmFootstep *last, const FmPuzzle *puzzle, guint line);

/* fm-branch-crews.c: an array of FmCrossing, for each crew that @claim may mean in @state after
 * the move @last. @last and the load @cargo, which goes along, may be NULL. Fails with
 * FM_ERROR_INPUT if there is none. */
GPtrArray *fm_list_crews (const FmAnswer *answer, const FmClaim *claim, const FmClaim *cargo,
                          const FmState *state, const FmMove *last, GError **error);

/* fm-branch-banks.c */

/* Whether @banks is true of @state, once those of @away, which may be NULL, have left it. */
gboolean fm_banks_hold (const FmAnswer *answer, const FmClaim *banks, const FmState *state,
                        const FmMove *away);
/* Whether it lists just the crew of @move. */
gboolean fm_banks_are_crew (const FmAnswer *answer, const FmClaim *banks, const FmMove *move);
/* An FmMove from @state to each that @banks may mean. Fails with FM_ERROR_INPUT. */
GPtrArray *fm_banks_list_moves (const FmAnswer *answer, const FmClaim *banks, FmState *state,
                                GError **error);

/* fm-branch-lines.c: an array of FmMarkedLine, with each line's readings in @branches. */
GArray *fm_branches_list_lines (const FmBranches *branches, const FmAnswer *answer);
/* The same for one line that holds all of @path. */
GArray *fm_path_list_as_line (const FmPath *path, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmBranches, fm_branches_free)

G_END_DECLS
