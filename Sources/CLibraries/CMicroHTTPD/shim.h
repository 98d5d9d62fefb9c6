#include <microhttpd.h>

// Swift cannot call variadic functions.
// A handler may run a build, so each connection has a thread, with a stack as large as the main one's.
static inline struct MHD_Daemon *mhd_start_on_socket(int socket, MHD_AccessHandlerCallback handler,
                                                     MHD_RequestCompletedCallback completion,
                                                     void *context) {
  return MHD_start_daemon(
      MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0, NULL, NULL,
      handler, context, MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_TIMEOUT,
      (unsigned int)120, MHD_OPTION_THREAD_STACK_SIZE, (size_t)8 << 20,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)256 << 10, MHD_OPTION_NOTIFY_COMPLETED,
      completion, NULL, MHD_OPTION_END);
}

// What Swift calls the enumerations' cases depends on the library's version.
static const enum MHD_Result mhd_yes = MHD_YES;
static const enum MHD_Result mhd_no = MHD_NO;
static const enum MHD_ValueKind mhd_header_kind = MHD_HEADER_KIND;
static const enum MHD_ResponseMemoryMode mhd_must_copy = MHD_RESPMEM_MUST_COPY;
static const enum MHD_ValueKind mhd_cookie_kind = MHD_COOKIE_KIND;
static const enum MHD_ValueKind mhd_query_kind = MHD_GET_ARGUMENT_KIND;

// The password of Basic authentication, which the caller gives to MHD_free, or NULL.
static inline char *mhd_basic_password(struct MHD_Connection *connection) {
  char *password = NULL;
  MHD_free(MHD_basic_auth_get_username_password(connection, &password));
  return password;
}
