/* What older compilers declared without being asked. Forced into a C or C++ source that compiles
   in no other way, so it has to be valid under every standard of both. */
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* <math.h> is left out: it declares y1, which maze programs like to use for a coordinate. */

#ifdef __cplusplus
/* Each release of the library includes fewer of these in its other headers. */
#include <algorithm>
#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include <stdint.h>
#if __cplusplus >= 201103L
#include <array>
#include <cstdint>
#include <tuple>
#endif
extern "C" char* gets(char*);
#else
#include <stdbool.h>
char* gets(char*);
#endif
