#pragma once

#include <glib.h>

/* Defines prefix_ref() and prefix_unref() for a type that g_atomic_rc_box_new0() allocates. The
 * last unref calls @clear, which takes a Type *. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type takes none */
#define FM_DEFINE_REF_COUNTED(Type, prefix, clear)                           \
  Type *prefix##_ref (Type *self) { return g_atomic_rc_box_acquire (self); } \
  void prefix##_unref (Type *self)                                           \
  {                                                                          \
    g_atomic_rc_box_release_full (self, (GDestroyNotify) (clear));           \
  }
/* NOLINTEND(bugprone-macro-parentheses) */
