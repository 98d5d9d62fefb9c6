#include <curl/curl.h>
#include <stdbool.h>

// curl_easy_header came with 7.83, and was left out of default builds until 7.84.
#if !CURL_AT_LEAST_VERSION(7, 84, 0)
#error hbsite needs libcurl 7.84 or later
#endif

// Swift cannot call variadic functions, so each type of option has a function of its own.

static inline void curl_set_number(CURL *easy, CURLoption option, long value) {
  curl_easy_setopt(easy, option, value);
}

static inline void curl_set_text(CURL *easy, CURLoption option, const char *value) {
  curl_easy_setopt(easy, option, value);
}

static inline void curl_set_pointer(CURL *easy, CURLoption option, void *value) {
  curl_easy_setopt(easy, option, value);
}

static inline void curl_set_callbacks(CURL *easy, void *context, curl_opensocket_callback open,
                                      curl_prereq_callback connected, curl_write_callback header,
                                      curl_write_callback body) {
  curl_easy_setopt(easy, CURLOPT_OPENSOCKETFUNCTION, open);
  curl_easy_setopt(easy, CURLOPT_OPENSOCKETDATA, context);
  curl_easy_setopt(easy, CURLOPT_PREREQFUNCTION, connected);
  curl_easy_setopt(easy, CURLOPT_PREREQDATA, context);
  curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, header);
  curl_easy_setopt(easy, CURLOPT_HEADERDATA, context);
  curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, body);
  curl_easy_setopt(easy, CURLOPT_WRITEDATA, context);
}

static inline long curl_response_code(CURL *easy) {
  long code = 0;
  curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &code);
  return code;
}

static inline bool curl_used_http_1(CURL *easy) {
  long version = 0;
  curl_easy_getinfo(easy, CURLINFO_HTTP_VERSION, &version);
  return version < CURL_HTTP_VERSION_2_0;
}

static inline void curl_share_cookies(CURLSH *share) {
  curl_share_setopt(share, CURLSHOPT_SHARE, CURL_LOCK_DATA_COOKIE);
}

// Without this, cancelling a transfer waits for its name look-up to end.
static inline void curl_abandon_lookups(CURL *easy) {
#if LIBCURL_VERSION_NUM >= 0x075700
  curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
#endif
}

static inline void curl_limit_idle_connections(CURLM *multi, long count) {
  curl_multi_setopt(multi, CURLMOPT_MAXCONNECTS, count);
}

// The address is the head of a longer structure, so Swift must not copy it.
static inline const struct sockaddr *curl_socket_address(const struct curl_sockaddr *address) {
  return &address->addr;
}
