import Bytes
import Testing

@testable import Encryption

/// The build's side of each standard, against its published test vectors.
struct StandardsTests {
  private func hex(_ lines: String...) -> [UInt8] {
    let digits = lines.joined().compactMap(\.hexDigitValue)
    return stride(from: 0, to: digits.count, by: 2).map { UInt8(digits[$0] * 16 + digits[$0 + 1]) }
  }

  @Test func contentCodingGivesTheExampleOfRFC8188() {
    let expected = Base64.decode(
      "I1BsxtFttlv3u/Oo94xnmwAAEAAA+NAVub2qFgBEuQKRapoZu+IxkIva3MEB1PD+ly8Thjg".utf8)
    let coded = ContentCoding.encrypt(
      Array("I am the walrus".utf8), key: Base64.decode("yqdlZ+tYemfogSmv7Ws5PQ".utf8),
      salt: Array(expected.prefix(16)), recordSize: 4096)
    #expect(coded == expected)
  }

  /// Appendix A.3.1.
  @Test func hpkeGivesTheVectorOfRFC9180() {
    let recipient = HPKE.privateKey(
      from: hex("668b37171f1072f3cf12ea8a236a45df23fc13b82af3609ad1e354f6ef817550"))
    let expectedKey = hex("f3ce7fdae57e1a310d87f1ebbde6f328be0a99cdbcadf4d6589cf29de4b8ffd2")
    #expect(recipient.bytes == expectedKey)
    let sealed = HPKE.seal(
      Array("Beauty is truth, truth beauty".utf8), to: recipient.publicKey,
      info: Array("Ode on a Grecian Urn".utf8),
      seed: hex("4270e54ffd08d79d5928020af4686d8f6b7d35dbe470265f1f5aa22816ce860e"),
      authenticating: Array("Count-0".utf8))
    let expected = hex(
      "04a92719c6195d5085104f469a8b9814d5838ff72b60501e2c4466e5e67b325ac9",
      "8536d7b61a1af4b78e5b7f951c0900be863c403ce65c9bfcb9382657222d18c4",
      "5ad590bb8baa577f8619db35a36311226a896e7342a6d836d8b7bcd2f20b6c7f9076ac232e3ab2523f39513434")
    #expect(sealed == expected)
  }

  /// Section 11.
  @Test func pbkdf2GivesTheVectorOfRFC7914() {
    let expected = hex("55ac046e56e3089fec1691c22544b605f94185216dde0465e68b9d57c20dacbc")
    #expect(pbkdf2("passwd", salt: Array("salt".utf8), iterations: 1) == expected)
  }

  @Test(arguments: [(0, 256), (256, 256), (257, 272), (1000, 1024), (65_537, 67_584)])
  func paddingGivesTheLengthsOfPadme(size: Int, padded: Int) {
    #expect(paddedSize(size) == padded)
  }
}
