#include "fm-puzzle-files.h"

GPtrArray *
fm_puzzle_list_files (const FmPuzzle *puzzle, const char *file)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (file != NULL)
    g_ptr_array_add (paths, g_strdup (file));
  for (guint i = 0; i < puzzle->n_actors && puzzle->folder != NULL; i++)
    if (puzzle->actors[i].picture != NULL)
      g_ptr_array_add (paths, g_build_filename (puzzle->folder, puzzle->actors[i].picture, NULL));
  for (guint i = 0; i < puzzle->n_boats && puzzle->folder != NULL; i++)
    if (puzzle->boats[i].picture != NULL)
      g_ptr_array_add (paths, g_build_filename (puzzle->folder, puzzle->boats[i].picture, NULL));
  return paths;
}
