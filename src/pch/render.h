#include "core.h"

#include <math.h>
#include <pango/pangocairo.h>
