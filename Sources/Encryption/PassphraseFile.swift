import Bytes
import Diagnostics
import Formats
import Platform

/// `Content/passphrases.json`: who can open what. It has one recipient on a line, to suit `diff`.
package struct PassphraseFile: Sendable {
  private static let version = 1

  /// One for all, so that a browser stretches a passphrase once and not once for each recipient.
  let salt: [UInt8]
  /// It goes into every key, so that a removal changes them even where an older `.hbsite` is restored.
  private(set) var removals = 0
  package private(set) var recipients: [Recipient] = []

  package init() {
    salt = randomBytes(16)
  }

  /// Nil if there is no file.
  package init?(at path: Path) throws(Diagnostic) {
    guard try diagnosing(path.linkStatusIfPresent()) != nil else { return nil }
    let file = path.description
    let root = try JSONScanner.parse(path.readText(limit: 16 << 20), file: file)
    func value<Value>(_ key: String, of node: Node, _ read: (Node) -> Value?) throws(Diagnostic)
      -> Value
    {
      if let value = node[key].flatMap(read) { return value }
      throw .error(
        "\(key.quoted) is missing or damaged", at: (node[key] ?? node).position.location(in: file),
        remedy: "restore this file from a copy, or delete it and add the passphrases again")
    }
    guard try value("version", of: root, \.count) <= Self.version else {
      throw .error(
        "a later release of hbsite wrote this file", at: SourceLocation(path),
        remedy: "upgrade hbsite")
    }
    salt = try value("salt", of: root) { $0.bytes(count: 16) }
    removals = try value("removals", of: root, \.count)
    for entry in try value("passphrases", of: root, \.items) {
      recipients.append(
        Recipient(
          name: try value("name", of: entry, \.text),
          audiences: try value("audiences", of: entry, \.texts),
          publicKey: try value("public_key", of: entry) {
            $0.bytes(count: 65).flatMap { P256.PublicKey($0) }
          },
          wrappedKey: try value("wrapped_key", of: entry) {
            $0.bytes(count: Recipient.wrappedKeySize)
          }))
    }
  }

  package mutating func add(_ passphrase: Passphrase, name: String, audiences: [String]) {
    recipients.append(
      Recipient(name: name, audiences: audiences, passphrase: passphrase, salt: salt))
  }

  package mutating func remove(where isRemoved: (Recipient) -> Bool) {
    recipients.removeAll(where: isRemoved)
    removals += 1
  }

  package var json: [UInt8] {
    var writer = JSONWriter()
    writer.object { writer in
      writer.member("version", literal: Self.version)
      writer.member("salt", salt.base64)
      writer.member("removals", literal: removals)
      writer.key("passphrases")
      writer.array { writer in
        for recipient in recipients {
          writer.breakLine()
          writer.object {
            $0.member("name", recipient.name)
            $0.member("audiences", recipient.audiences)
            $0.member("public_key", recipient.publicKey.bytes.base64)
            $0.member("wrapped_key", recipient.wrappedKey.base64)
          }
        }
      }
    }
    return writer.bytes + [0x0A]
  }
}

extension Node {
  fileprivate var count: Int? { text.flatMap { UInt32($0) }.map(Int.init) }

  var texts: [String]? {
    guard let items, items.allSatisfy({ $0.text != nil }) else { return nil }
    return items.compactMap(\.text)
  }

  /// From Base 64.
  func bytes(count: Int) -> [UInt8]? {
    text.map { Base64.decode($0.utf8) }.flatMap { $0.count == count ? $0 : nil }
  }
}
