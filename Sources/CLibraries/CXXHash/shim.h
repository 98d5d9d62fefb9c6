#include <xxhash.h>

// The same hash with the processor's widest instructions, where the library was built to choose them.
#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#define XXH_DISPATCH_DISABLE_REPLACE
#include <xxh_x86dispatch.h>
#define HASH_128 XXH3_128bits_dispatch
#else
#define HASH_128 XXH3_128bits
#endif

static inline XXH128_hash_t hash128(const void *bytes, size_t count) { return HASH_128(bytes, count); }
