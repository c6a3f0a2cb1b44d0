#include "fm-fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  fm_fuzz_read_puzzle ((const char *) data, size);
  return 0;
}
