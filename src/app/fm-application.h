/* The program: it opens windows, and offers what an earlier run left unsaved. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define FM_TYPE_APPLICATION (fm_application_get_type ())
G_DECLARE_FINAL_TYPE (FmApplication, fm_application, FM, APPLICATION, AdwApplication)

FmApplication *fm_application_new (void);

G_END_DECLS
