/* The picture of an actor or of the boat, as a button that opens the chooser.
 *
 * Actions: picture.choose::PICTURE, where "" is the automatic one; picture.emoji; picture.file. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_PICTURE_FIELD (fm_picture_field_get_type ())
G_DECLARE_FINAL_TYPE (FmPictureField, fm_picture_field, FM, PICTURE_FIELD, FmPart)

G_END_DECLS
