// Swift has no way to call this itself.
static inline void prefetch_memory(const void *address) { __builtin_prefetch(address); }
