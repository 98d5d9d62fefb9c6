import Bytes
import Caching
import Documents
import Encryption
import Platform
import Rendering
import Synchronization
import Workspace

/// Stages one edition's files as ciphertext, under names that say nothing.
///
/// Each path becomes one file under the edition's key: a line of JSON, then the content. For a book's
/// file or any large one, the line lists the keys of its parts instead, which editions share.
final class EncryptingSink: OutputSink {
  private static let partSize = 4 << 20
  /// A browser decrypts a file without parts whole.
  private static let mostInlineBytes = 1 << 20

  private let output: StagedOutput
  private let keys: SiteKeys
  private let edition: Edition
  private let key: SecretKey
  private let environment: Digest
  /// The content of each file that the site also has in clear, by its key.
  private let clearFiles: [UInt64: UInt64]
  /// By a companion's own key, those of the files that it became.
  private let companions = Mutex<[UInt64: [UInt64]]>([:])

  init(
    _ output: StagedOutput, keys: SiteKeys, edition: Edition, environment: Digest,
    clearFiles: [UInt64: UInt64]
  ) {
    self.output = output
    self.keys = keys
    self.edition = edition
    self.environment = environment
    self.clearFiles = clearFiles
    key = keys.key(ofEdition: edition.name)
  }

  func reuse(_ route: Route, recipe: UInt64, given table: DependencyTable) -> Bool {
    output.reuse(encrypted(route), recipe: sealed(recipe), given: table)
  }

  func keep(_ route: Route) -> Bool {
    let target = encrypted(route)
    guard output.keep(target) else { return false }
    companions.withLock { $0[route.key] = [target.key] }
    return true
  }

  func add(_ bytes: [UInt8], at route: Route, trace: OutputTrace?) {
    var rest = bytes[...]
    let parts = addParts(of: route, size: bytes.count) { () throws(Never) in
      defer { rest = rest.dropFirst(Self.partSize) }
      return Array(rest.prefix(Self.partSize))
    }
    let target = encrypted(route)
    let content = parts.isEmpty ? bytes : []
    let text = Self.header(of: route, size: bytes.count, parts: parts) + content
    let partKeys = parts.map(\.route.key)
    if trace == nil { companions.withLock { $0[route.key] = [target.key] + partKeys } }
    output.add(
      key.encrypt(text, as: route.path), at: target, trace: translated(trace, parts: partKeys))
  }

  func add(copyOf file: StoredFile, at route: Route) {
    let target = encrypted(route)
    guard clearFiles[route.key] != file.digest.low else {
      let text = Array(#"{"clear":true}\#n"#.utf8)
      return output.add(key.encrypt(text, as: route.path), at: target, trace: nil)
    }
    // The digest only spares reading the file again. No key or salt depends on it.
    guard !output.reuse(target, recipe: file.digest.low, if: \.isEmpty) else { return }
    do {
      let source = try OpenFile(reading: file.path)
      let parts = try addParts(of: route, size: file.size) { () throws(FileError) in
        try source.read(upTo: Self.partSize)
      }
      let content = parts.isEmpty ? try source.read(upTo: file.size) : []
      let size = parts.reduce(content.count) { $0 + $1.size }
      output.add(
        key.encrypt(Self.header(of: route, size: size, parts: parts) + content, as: route.path),
        at: target,
        trace: OutputTrace(
          recipe: file.digest.low, dependencies: [], companions: parts.map(\.route.key)))
    } catch {
      output.fail(with: error)
    }
  }

  func memo(named name: String) -> [UInt8]? { output.memo(named: memoName(name)) }

  func save(memo: consuming [UInt8], named name: String) {
    output.save(memo: memo, named: memoName(name))
  }

  private func memoName(_ name: String) -> String { "\(name) in edition \(edition.name)" }

  private func encrypted(_ route: Route) -> Route {
    EncryptedLayout.route(of: route.path, under: key)
  }

  // MARK: Parts

  private typealias Part = (key: SecretKey, route: Route, size: Int)

  /// None for a file that goes whole. A host can tell which parts came together, so it is their
  /// sum that is padded, and the last ones may hold only zeros.
  ///
  /// - Parameter next: Gives the next part's bytes, and none at the end.
  private func addParts<Failure>(of route: Route, size: Int, next: () throws(Failure) -> [UInt8])
    throws(Failure) -> [Part]
  {
    guard size > Self.mostInlineBytes || route.isBookFile else { return [] }
    var parts: [Part] = []
    var rest = paddedSize(size)
    while case var bytes = try next(), !bytes.isEmpty || rest > 0 {
      let contentSize = bytes.count
      bytes.pad(to: min(rest, Self.partSize))
      rest -= bytes.count
      let key = keys.key(ofPart: bytes, number: parts.count, of: route.path)
      let target = EncryptedLayout.route(of: "", under: key)
      parts.append((key, target, contentSize))
      output.add(key.encrypt(bytes, as: ""), at: target, trace: nil)
    }
    return parts
  }

  private static func header(of route: Route, size: Int, parts: [Part]) -> [UInt8] {
    var writer = JSONWriter(capacity: 96)
    writer.object {
      $0.member("type", MediaType.of(route.path.lowercasedExtension ?? ""))
      $0.member("size", literal: size)
      $0.member("parts", parts.isEmpty ? nil : parts.map(\.key.base64))
    }
    return writer.bytes + [0x0A]
  }

  // MARK: Traces

  private func translated(_ trace: OutputTrace?, parts: [UInt64]) -> OutputTrace? {
    guard let trace else {
      // This recipe matches no other. It tells `keep` that the file is not whole without its parts.
      return parts.isEmpty ? nil : OutputTrace(recipe: .max, dependencies: [], companions: parts)
    }
    let others =
      trace.companions.isEmpty
      ? [] : companions.withLock { known in trace.companions.flatMap { known[$0] ?? [$0] } }
    return OutputTrace(
      recipe: sealed(trace.recipe), dependencies: trace.dependencies, companions: others + parts)
  }

  private func sealed(_ recipe: UInt64) -> UInt64 { recipe ^ environment.low }
}
