/// The C library's memory allocator. Swift's Glibc module leaves out malloc.h, hence `dlsym`.
package enum Allocator {
  /// Makes glibc grow its heaps in large steps. A build allocates fast and frees late, and the
  /// default steps cost it a system call for every few pages, during which other threads wait.
  /// Steps of 16 MB are no quicker, and keep 5 MB more.
  package static func expectRapidGrowth() {
    #if canImport(Glibc)
      let topPadding: Int32 = -2  // M_TOP_PAD
      _ = dlsym(nil, "mallopt").map {
        unsafeBitCast($0, to: (@convention(c) (Int32, Int32) -> Int32).self)(topPadding, 1 << 20)
      }
    #endif
  }

  /// Gives the system the pages that are free. glibc would keep all that lie below one in use.
  package static func releaseFreePages() {
    #if canImport(Glibc)
      _ = dlsym(nil, "malloc_trim").map {
        unsafeBitCast($0, to: (@convention(c) (Int) -> Int32).self)(0)
      }
    #endif
  }
}
