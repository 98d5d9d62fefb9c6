import Bytes
import CZip
import Platform
import Synchronization

/// A zip file that is open for reading, through libzip. Threads may share it.
package final class ZipArchive: @unchecked Sendable {
  package struct Failure: Error {
    /// The rest of a sentence about the archive.
    package let problem: String
    package let isPastLimit: Bool
    package private(set) var needsPassword = false

    static let locked = {
      var failure = Failure(problem: "needs a password")
      failure.needsPassword = true
      return failure
    }()

    package init(problem: String, isPastLimit: Bool = false) {
      self.problem = problem
      self.isPastLimit = isPastLimit
    }
  }

  package static let signature: [UInt8] = [0x50, 0x4B, 3, 4]

  static let entryLimit = 200_000
  /// With `growthLimit`, this bounds the work on entries that overlap or are read again and again.
  fileprivate static let unpackedLimit = 512 << 20
  fileprivate static let growthLimit = 10

  /// How much may be unpacked from an archive of this size.
  static func allowance(forSize size: Int) -> Int { unpackedLimit + growthLimit * size }

  private let handle: OpaquePointer
  /// How many more bytes may be unpacked. Its lock is held while `handle` is used, because libzip
  /// lets only one thread use an archive.
  private let allowance: Mutex<Int>
  /// By name, and by name in lower case: libzip's own search without case reads every name.
  private let indices: [String: Int]
  /// The entries' names, in the archive's order.
  package let names: [String]

  package init(_ path: Path) throws(Failure) {
    guard let handle = openZip(path, flags: ZIP_RDONLY) else {
      throw Failure(problem: "is damaged or cut short")
    }
    guard zip_get_num_entries(handle, 0) <= Self.entryLimit else {
      zip_discard(handle)
      throw .tooManyParts
    }
    self.handle = handle
    allowance = Mutex(Self.allowance(forSize: path.status?.size ?? 0))
    names = (0..<UInt64(clamping: zip_get_num_entries(handle, 0))).map { index in
      zip_get_name(handle, index, 0).map { String(cString: $0) } ?? ""
    }
    let keys = names + names.map { $0.lowercased() }
    indices = Dictionary(zip(keys, Array(names.indices) + names.indices)) { first, _ in first }
  }

  deinit {
    zip_discard(handle)
  }

  /// In any case, and whichever way its accents are spelt.
  package func contains(_ name: String) -> Bool { index(of: name) != nil }

  /// An entry's content. The limit holds whatever size the archive claims for it.
  package func read(_ name: String, limit: Int) throws(Failure) -> [UInt8] {
    guard let index = index(of: name) else { throw Failure(problem: "lacks its part \(name)") }
    return try allowance.withLock { allowance throws(Failure) in
      try read(name, at: index, limit: limit, allowance: &allowance)
    }
  }

  private func read(_ name: String, at index: Int, limit: Int, allowance: inout Int)
    throws(Failure) -> [UInt8]
  {
    guard let entry = zip_fopen_index(handle, UInt64(index), 0) else {
      switch zip_error_code_zip(zip_get_error(handle)) {
      case ZIP_ER_NOPASSWD, ZIP_ER_ENCRNOTSUPP: throw .locked
      case ZIP_ER_COMPNOTSUPP:
        throw Failure(problem: "is compressed by an unusual method, such as Deflate64 or PPMd")
      default: throw Failure(problem: "has a damaged part, \(name)")
      }
    }
    defer { zip_fclose(entry) }
    var bytes: [UInt8] = []
    var piece = [UInt8](repeating: 0, count: 1 << 16)
    while case let count = zip_fread(entry, &piece, 1 << 16), count != 0 {
      guard count > 0 else { throw Failure(problem: "has a damaged part, \(name)") }
      bytes += piece.prefix(Int(count))
      guard bytes.count <= limit else {
        throw Failure(
          problem: "has a part, \(name), that unpacks to more than \(limit >> 20) MB",
          isPastLimit: true)
      }
      allowance -= Int(count)
      guard allowance >= 0 else { throw .unpacksTooMuch }
    }
    return bytes
  }

  /// - Parameter mayBeFlawed: Whether to read it as reading apps do, with bare ampersands, HTML's
  ///   entities and other flaws.
  package func xml(_ name: String, limit: Int, mayBeFlawed: Bool = false) throws(Failure)
    -> XMLElement
  {
    let bytes = try read(name, limit: limit)
    do { return try mayBeFlawed ? XMLElement(flawedXML: bytes) : XMLElement(xml: bytes) } catch {
      throw Failure(part: name, error)
    }
  }

  /// Reads an entry with `XMLElement.stream`, and stops at the first failure of `body`.
  package func stream(
    _ name: String, limit: Int, childrenOf parents: Set<String>,
    _ body: (_ child: XMLElement, _ parent: XMLElement) throws(Failure) -> Void
  ) throws(Failure) {
    let bytes = try read(name, limit: limit)
    var failure: Failure?
    do {
      try XMLElement.stream(bytes, childrenOf: parents) { child, parent in
        do throws(Failure) { try body(child, parent) } catch { failure = error }
        return failure == nil
      }
    } catch {
      throw Failure(part: name, error)
    }
    if let failure { throw failure }
  }

  /// The entry that a relative URL in the entry `name` leads to.
  package static func entry(_ reference: String, from name: String) -> String {
    let folder = Path("/" + name).parent
    return String(Path(reference.percentDecoded, relativeTo: folder).string.dropFirst())
  }

  /// Like `entry(_:from:)`, but nil if there is none. A flawed book may leave `%` or `#` unescaped,
  /// or use backslashes.
  package func existingEntry(_ reference: String, from name: String) -> String? {
    let written = reference.trimmed.replacing("\\", with: "/")
    for spelling in [String(written.prefix { $0 != "#" }), written.replacing("%", with: "%25")] {
      let entry = Self.entry(spelling, from: name)
      if contains(entry) { return entry }
    }
    return nil
  }

  private func index(of name: String) -> Int? { indices[name] ?? indices[name.lowercased()] }
}

extension ZipArchive.Failure {
  static let tooManyParts = Self(
    problem: "has more than \(ZipArchive.entryLimit.grouped) parts", isPastLimit: true)
  static let unpacksTooMuch = Self(
    problem:
      "unpacks to more than \(ZipArchive.unpackedLimit >> 20) MB plus \(ZipArchive.growthLimit) times its size",
    isPastLimit: true)

  package init(part: String, _ error: MarkupError) {
    self.init(problem: "has a part, \(part), that \(error.problem)", isPastLimit: error.isPastLimit)
  }
}
