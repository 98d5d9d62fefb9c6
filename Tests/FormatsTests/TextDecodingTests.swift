import Bytes
import Testing
import Text

struct TextDecodingTests {
  private static let text = Array("Año 孙 💎".utf8)

  @Test(
    arguments: [
      ([0x41, 0xC3, 0xB1], "UTF-8", "Añ"), ([0xEF, 0xBB, 0xBF, 0x41], "UTF-8", "A"),
      ([], "UTF-8", ""), ([0x41, 0xF1, 0x20, 0x80, 0x81, 0x9F], "Windows-1252", "Añ €\u{81}Ÿ"),
      ([0xC3, 0xB1, 0x92, 0xC3, 0xA9], "UTF-8", "ñ\u{FFFD}é"),
      ([0xFF, 0xFE, 0xF1, 0, 0x41], "UTF-16LE", "ñ\u{FFFD}"),
      ([0xFE, 0xFF, 0xD8, 0x3D, 0, 0x41], "UTF-16BE", "\u{FFFD}A"), ([0xFF, 0xFE], "UTF-16LE", ""),
      ([0xFF, 0xFE, 0, 0, 0x8E, 0xF4, 1, 0], "UTF-32LE", "💎"),
    ] as [([UInt8], String, String)])
  func bytesAreReadInTheEncodingThatIsReported(bytes: [UInt8], encoding: String, text: String) {
    #expect(TextEncoding(of: bytes).name == encoding)
    #expect(TextDecoding.utf8(from: bytes) == Array(text.utf8))
  }

  @Test(
    arguments: [[], [0xEF, 0xBB, 0xBF], [0xFF, 0xFE], [0xFE, 0xFF], [0, 0, 0xFE, 0xFF]] as [[UInt8]]
  )
  func whatIsEncodedIsReadBack(mark: [UInt8]) throws {
    let encoded = try #require(TextEncoding(of: mark).encode(Self.text))
    #expect(encoded.starts(with: mark) && TextDecoding.utf8(from: encoded) == Self.text)
  }

  @Test(arguments: [
    ("ru", "cp1251", "Война и мир"), ("pl-PL", "cp1250", "Żółć"), ("sr-Latn", "cp1250", "Ćuprija"),
    ("el", "cp1253", "Οδύσσεια"), ("tr", "cp1254", "Kırmızı"), ("he", "cp1255", "ספר"),
    ("ar", "cp1256", "كتاب"), ("lt", "cp1257", "Ąžuolas"), ("th", "windows-874", "หนังสือ"),
    ("ja", "cp932", "吾輩は猫①"), ("zh", "gbk", "红楼梦第一回"), ("zh-TW", "big5", "紅樓夢"),
    ("ko", "windows-949", "똠방각하"), ("xx", "cp1252", "“Año”"),
  ])
  func otherTextIsInTheCodePageOfItsLanguage(language: String, page: String, text: String) throws {
    let bytes = try #require(Array(text.utf8).converted(from: "UTF-8", to: page))
    #expect(String(utf8: TextEncoding(of: bytes, language: language).decode(bytes)) == text)
  }

  @Test(arguments: [
    ("<?xml version='1.0' encoding='GB2312'?>镕金落日", "gbk"),
    ("<?xml encoding='latin1'?>“a”", "cp1252"),
    ("<?xml encoding='us-ascii'?>é", "cp1252"), ("<?xml encoding='EUC-KR'?>똠방", "windows-949"),
    ("<?xml encoding='utf-8'?><meta charset=Shift_JIS>猫①", "cp932"),
    ("<?xml encoding='euc-jp'?>吾輩は猫", "euc-jp"),
    (#"<meta content="text/html; charset=koi8-r">мир"#, "koi8-r"),
    ("<meta charset='big5'>紅樓夢", "big5"),
    ("<?xml encoding='iso-2022-jp'?>猫", "iso-2022-jp"),
    (#"@charset "windows-1251"; мир"#, "cp1251"),
    ("<?xml encoding='iso-8859-1'?>é", "UTF-8"), ("<?xml encoding='utf-16'?>é", "UTF-8"),
    ("<?xml encoding='nonsense'?>é", "cp1252"), ("<?xml encoding='utf-16'?>é", "UTF-16BE"),
  ])
  func aDocumentsLabelIsReadAsBrowsersReadIt(text: String, savedAs: String) throws {
    let bytes = try #require(Array(text.utf8).converted(from: "UTF-8", to: savedAs))
    #expect(String(utf8: TextEncoding(ofDocument: bytes).decode(bytes)) == text)
  }
}
