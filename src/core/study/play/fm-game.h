/* A person's attempt at a puzzle: the moves made, those taken back, and the crew that is boarding.
 * A move may break a rule, and then nothing goes on until it is taken back. */

#pragma once

#include "fm-hints.h"

G_BEGIN_DECLS

typedef struct FmGame FmGame;

typedef enum
{
  FM_GAME_ON,
  FM_GAME_BROKEN, /* by the last move, or by the start */
  FM_GAME_WON,
} FmGameStatus;

typedef struct
{
  char *text;
  FmStanding standing;
  int subject; /* the actor to think about, or -1 */
} FmHint;

FmGame *fm_game_new (FmQuery *query);
void fm_game_free (FmGame *self);

/* These lend their values, which are replaced rather than changed. */
FmQuery *fm_game_get_query (const FmGame *self);
FmPath *fm_game_get_path (const FmGame *self);
FmState *fm_game_get_state (const FmGame *self);
/* Those aboard, who may be none, with their boat and pilot, and where they are bound. */
FmMove *fm_game_get_crew (const FmGame *self);

FmGameStatus fm_game_get_status (const FmGame *self);
/* What has broken the game; or else why the last thing that was tried could not be done. */
FmFault fm_game_get_fault (const FmGame *self);
/* What has gone wrong in a broken game, in the words of the rule. */
char *fm_game_say_fault (const FmGame *self);

/* How many of a member of one copy stand by the boat. */
guint fm_game_count_waiting (const FmGame *self, guint member, guint copy);
/* Up to @most FmSeat of one individual each: those of @actors who could board, or who are
 * @aboard. Of many interchangeable copies it gives only a few. */
GArray *fm_game_list_choices (const FmGame *self, FmActorSet actors, gboolean aboard, guint most);

/* Each of these three does nothing but say why, in a sentence, if it cannot be done. A crew that
 * is too heavy or has no rower may board, but not cross. */
gboolean fm_game_board (FmGame *self, guint member, guint copy, GError **error);
gboolean fm_game_check_crew (const FmGame *self, GError **error);
gboolean fm_game_cross (FmGame *self, GError **error);

void fm_game_go_ashore (FmGame *self, guint member, guint copy);
void fm_game_set_destination (FmGame *self, guint place);
/* The crew moves over to a @boat that lies at the same place and has the seats for them. */
void fm_game_set_boat (FmGame *self, guint boat);
/* Until this is called, it is the first rower to have boarded. It must be a rower aboard. */
void fm_game_set_pilot (FmGame *self, guint member, guint copy);

/* Where a higher score may lie ahead, reaching a goal does not end the game: the player does. */
gboolean fm_game_can_finish (const FmGame *self);
void fm_game_finish (FmGame *self);

/* How many moves can be made again. */
guint fm_game_count_undone (const FmGame *self);
/* Goes back or forward to stand after @n_moves, with everybody ashore: undo and redo. */
void fm_game_seek (FmGame *self, guint n_moves);

/* Goes back to the start, and forgets the hints together with the moves that they helped. */
void fm_game_restart (FmGame *self);

/* What to solve for a hint: the first move of its solution is the best from here. */
FmQuery *fm_game_ask (const FmGame *self);
/* The next grade of hint, given the answer to that and the puzzle's @best. The last grade seats the
 * crew. The caller frees the text. */
FmHint fm_game_take_hint (FmGame *self, const FmResult *onward, const FmResult *best);
guint fm_game_count_hints (const FmGame *self);
/* Counts help from elsewhere, such as a look at the graph. */
void fm_game_add_hint (FmGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmGame, fm_game_free)

G_END_DECLS
