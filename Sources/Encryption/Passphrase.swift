/// What a reader types. Anyone can guess at it offline, so it is always generated.
package struct Passphrase: Sendable {
  private static let consonants = Array("bdfghjklmnprstvz")
  private static let vowels = Array("aiou")
  private static let iterations = 600_000

  /// Five proquints, such as `lusab-babad-gutih-tugad-sinoz`: 80 bits in plain small letters.
  package let text: String

  package init() {
    let words = (0..<5).map { _ in
      // Both alphabets' sizes divide 256, so every letter is as likely.
      let letters = randomBytes(5).enumerated().map { place, byte in
        place.isMultiple(of: 2) ? Self.consonants[Int(byte) % 16] : Self.vowels[Int(byte) % 4]
      }
      return String(letters)
    }
    text = words.joined(separator: "-")
  }

  /// Only the letters count, so that it may be typed with spaces or with nothing between the words.
  func key(salt: [UInt8]) -> [UInt8] {
    pbkdf2(text.filter(\.isLetter), salt: salt, iterations: Self.iterations)
  }
}
