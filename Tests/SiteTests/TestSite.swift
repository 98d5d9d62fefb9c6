import Diagnostics
import Foundation
import Networking
import Platform
import Site
import TestSupport
import Testing
import Workspace

/// A site in a real temporary folder, built with no request.
struct TestSite {
  let folder: TemporaryFolder
  private(set) var messages: [String] = []
  private(set) var summary: BuildSummary?

  /// Writes the files and builds once.
  init(
    catalog: String, _ files: [String: String] = [:],
    options: (inout BuildOptions) -> Void = { _ in }
  ) throws {
    folder = try TemporaryFolder(files.merging(["Content/catalog.json": catalog]) { own, _ in own })
    try build(options: options)
  }

  /// Writes these files, removes those that are nil, and builds again.
  mutating func build(
    _ changes: [String: String?] = [:], options adjust: (inout BuildOptions) -> Void = { _ in }
  ) throws {
    for (name, text) in changes {
      if let text { try folder.write(name, text) } else { try (folder.path / name).removeFile() }
    }
    var options = BuildOptions(site: folder.path)
    options.network = .offline
    adjust(&options)
    let build: Build
    (build, summary) = BuildSession(options).update()
    messages = build.log.all.map { $0.description.replacing(folder.path.string + "/", with: "") }
  }

  /// The messages but for notices, which an own copy of a template that has changed gives.
  var warnings: [String] { messages.filter { !$0.contains(": notice: ") } }

  subscript(name: String) -> String {
    get throws { try folder.read("Public/" + name) }
  }

  func has(_ name: String) -> Bool { (folder.path / "Public/\(name)").status != nil }

  /// Every file's bytes, by path.
  func output() throws -> [String: [UInt8]] {
    let root = folder.path / "Public"
    return Dictionary(
      uniqueKeysWithValues: try root.visibleFiles().map {
        ($0.relative(to: root) ?? "", try $0.read())
      })
  }

  /// The ids of the books on a page's cards, in order.
  func cards(on name: String) throws -> [String] {
    try self[name].matches(of: /<li class="card" data-id="([^"]*)"/).map { String($0.1) }
  }

  func library() throws -> [[String: Any]] {
    try #require(
      JSONSerialization.jsonObject(with: Data(self["library.json"].utf8)) as? [[String: Any]])
  }
}

/// A catalog of `count` books, numbered from 0.
func catalog(of count: Int, _ fields: (Int) -> String) -> String {
  "[" + (0..<count).map { "{\(fields($0))}" }.joined(separator: ",\n") + "]"
}
