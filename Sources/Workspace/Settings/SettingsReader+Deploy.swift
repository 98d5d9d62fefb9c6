import Diagnostics
import Formats

package struct DeploySettings: Sendable {}

extension SettingsReader {
  func deploy(in node: Node) throws(Diagnostic) -> DeploySettings { DeploySettings() }
}
