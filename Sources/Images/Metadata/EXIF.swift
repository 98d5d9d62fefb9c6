import Bytes

/// The one thing in EXIF that changes how an image is drawn: its orientation, from 1 to 8.
enum EXIF {
  static let signature = "Exif\0\0"

  /// - Parameter block: With or without the signature.
  static func orientation(in block: ArraySlice<UInt8>) -> Int {
    let tiff = Array(block.trimmingPrefix(signature.utf8))
    func number(_ offset: Int, _ width: Int) -> Int? {
      tiff.number(at: offset, bytes: width, bigEndian: tiff.has("MM", at: 0))
    }
    guard let directory = number(4, 4), let count = number(directory, 2),
      let entry = (0..<count).lazy.map({ directory + 2 + 12 * $0 }).first(where: {
        number($0, 2) == 0x112
      }),
      let value = number(entry + 8, 2), (1...8).contains(value)
    else { return 1 }
    return value
  }

  /// A block without the signature that holds nothing else; nil for an image that is upright.
  static func block(orientation: Int) -> [UInt8]? {
    guard orientation > 1 else { return nil }
    let header: [UInt8] = [0x4D, 0x4D, 0, 42, 0, 0, 0, 8]
    return header + [0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, UInt8(orientation), 0, 0, 0, 0, 0, 0]
  }
}
