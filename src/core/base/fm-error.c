#include "fm-error.h"

G_DEFINE_QUARK (FmError, fm_error)
