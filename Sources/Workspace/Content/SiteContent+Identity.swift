import Bytes
import Caching
import Catalog
import Diagnostics
import Platform

extension Cache {
  private static let register = (namespace: "register", key: Digest(of: "1"))

  var registerBytes: [UInt8] { record(on: Self.register.namespace, key: Self.register.key) ?? [] }

  var registerStamp: UInt64? { stamp(ofRecordOn: Self.register.namespace, key: Self.register.key) }

  func store(register bytes: [UInt8]) throws(FileError) {
    try store(record: bytes, on: Self.register.namespace, key: Self.register.key)
  }

  /// Nil for an empty file, which is like every other, and for one that cannot be read, which is
  /// reported when it is published.
  @Sendable func digest(ofBookFile path: Path) -> Digest? {
    (try? identify(path)).flatMap { $0.size > 0 ? $0.digest : nil }
  }
}

extension SiteContent {
  /// The register as the cache has it.
  typealias SavedRegister = (stamp: UInt64?, digest: Digest, register: BookRegister)

  /// Reads on another thread, while the catalogs are read.
  static func loadRegister(services: Services) -> BackgroundTask<SavedRegister> {
    BackgroundTask(workers: services.workers) {
      services.updating("saved register") { (earlier: SavedRegister?) in
        let stamp = services.cache.registerStamp
        if let earlier, earlier.stamp == stamp { return earlier }
        let bytes = services.cache.registerBytes
        return (stamp, Digest(of: bytes), BookRegister(bytes))
      }
    }
  }

  /// Knows the books of earlier builds again, so that what names them as they were still finds them.
  mutating func identifyBooks(
    of catalogs: CatalogBooks, among saved: SavedRegister, services: Services
  ) {
    typealias Outcome = (of: CatalogBooks, saved: Digest, register: BookRegister, books: [Book])
    let (root, cache) = (site.root.resolved, services.cache)
    let outcome = services.reusing("register") { (earlier: Outcome) in
      earlier.of === catalogs && earlier.saved == saved.digest ? earlier : nil
    } _: { _ -> Outcome in
      var register = saved.register
      var books = catalogs.books
      register.identify(&books, workers: services.workers) {
        $0.keys(.lasting, from: root, content: cache.digest(ofBookFile:))
      }
      return (catalogs, saved.digest, register, books)
    }
    (savedRegisterDigest, register, books) = (saved.digest, outcome.register, outcome.books)
  }

  /// - Parameter audiences: For a book's index, who may see it; nil for nobody.
  func saveRegister(in cache: Cache, workers: Workers, audiences: @Sendable (Int) -> [String]?)
    throws(FileError)
  {
    let bytes = register.encoded(
      for: books, references: references.all, workers: workers, audiences: audiences)
    if Digest(of: bytes) != savedRegisterDigest { try cache.store(register: bytes) }
  }
}
