#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

// libarchive passes names through the thread's locale, which loses all but ASCII unless it is UTF-8.
static inline locale_t archive_new_utf8_locale(void) {
#ifdef __APPLE__
  return newlocale(LC_CTYPE_MASK, "UTF-8", (locale_t)0);
#else
  return newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
#endif
}

static inline int archive_entry_is_file(struct archive_entry *entry) {
  return archive_entry_filetype(entry) == AE_IFREG;
}

static inline void archive_entry_make_file(struct archive_entry *entry) {
  archive_entry_set_filetype(entry, AE_IFREG);
}
