import Bytes
import Catalog

/// An edition has two ISBNs, and a visitor may hold either.
enum ISBNForms {
  /// The ISBN without its hyphens, then a space and its other form, if it has one.
  static func of(_ isbn: String) -> String {
    let own: [UInt8] = isbn.utf8.filter(\.isASCIIAlphanumeric)
    return String(utf8: ISBN.otherForm(of: own).map { own + [0x20] + $0 } ?? own)
  }
}
