/* Precompiled, since reading these takes longer than compiling most files. Each file still includes
 * what it needs, which the lint checks by going without. */

#include <gio/gio.h>
