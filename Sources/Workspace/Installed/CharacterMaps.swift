import Platform

/// The CMaps that a PDF in Chinese, Japanese or Korean may name without holding them.
///
/// Debian 12's pdf.js has only a few of its own, so the rest come from `poppler-data`.
enum CharacterMaps {
  /// Those that the PDF standard predefines, by character collection, without `H` or `V` at the end.
  private static let predefined: KeyValuePairs = [
    "Adobe-GB1": [
      "GB-EUC-", "GBpc-EUC-", "GBK-EUC-", "GBKp-EUC-", "GBK2K-", "UniGB-UCS2-", "UniGB-UTF16-",
    ],
    "Adobe-CNS1": [
      "B5pc-", "HKscs-B5-", "ETen-B5-", "ETenms-B5-", "CNS-EUC-", "UniCNS-UCS2-", "UniCNS-UTF16-",
    ],
    "Adobe-Japan1": [
      "", "83pv-RKSJ-", "90ms-RKSJ-", "90msp-RKSJ-", "90pv-RKSJ-", "Add-RKSJ-", "EUC-",
      "Ext-RKSJ-", "UniJIS-UCS2-", "UniJIS-UCS2-HW-", "UniJIS-UTF16-",
    ],
    "Adobe-Korea1": [
      "KSC-EUC-", "KSCms-UHC-", "KSCms-UHC-HW-", "KSCpc-EUC-", "UniKS-UCS2-", "UniKS-UTF16-",
    ],
  ]

  /// With each collection's map to Unicode.
  static var installed: [(name: String, path: Path)] {
    predefined.flatMap { collection, stems in
      (stems.flatMap { [$0 + "H", $0 + "V"] } + [collection + "-UCS2"]).map {
        (name: $0, path: Path("/usr/share/poppler/cMap") / collection / $0)
      }
    }
    .filter(\.path.isFile)
  }
}
