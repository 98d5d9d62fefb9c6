// TagLib's own C interface has no pictures, no chapters and only seven tags.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void (*taglib_visitor)(void *context, const char *key, const char *value, size_t size);

// Passes each tag of an audio file to `visit`, in UTF-8 and under TagLib's name for it. ID3's
// chapters come as Vorbis comments have them: CHAPTER0, which is in seconds, and CHAPTER0NAME.
// Each picture comes as "front cover" or "picture", and a locked file has "drm".
//
// Returns the length in milliseconds, or -1 if this is no audio file that TagLib can read.
int taglib_read(const char *path, void *context, taglib_visitor visit);

#ifdef __cplusplus
}
#endif
