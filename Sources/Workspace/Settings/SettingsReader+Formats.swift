import Diagnostics
import Formats

extension SettingsReader {
  func formats(in node: Node) throws(Diagnostic) -> [String] { try texts(in: node) }
}
