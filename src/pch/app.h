#include "render.h"

#include <adwaita.h>
