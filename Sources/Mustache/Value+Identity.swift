import Bytes

extension Value {
  /// Appends bytes that are equal for equal values.
  ///
  /// - Parameter key: What a record stands for, since its index may change from run to run.
  package func appendIdentity(to bytes: inout [UInt8], key: (Record) -> UInt64) {
    func begin(_ kind: UInt64, count: Int = 0) { bytes.append(word: UInt64(count) << 8 | kind) }
    switch self {
    case .absent: begin(0)
    case .flag(let flag): begin(flag ? 1 : 2)
    case .integer(let number):
      begin(3)
      bytes.append(integer: number)
    case .text(let text):
      begin(4, count: text.utf8.count)
      bytes.append(text)
    case .link(let path):
      begin(5, count: path.utf8.count)
      bytes.append(path)
    case .markup(let html):
      begin(6, count: html.count)
      bytes += html
    case .list(let items):
      begin(7, count: items.count)
      for item in items { item.appendIdentity(to: &bytes, key: key) }
    case .object(let members):
      begin(8, count: members.count)
      for member in members {
        bytes.append(integer: member.name.index)
        member.value.appendIdentity(to: &bytes, key: key)
      }
    case .dictionary(let members):
      begin(9, count: members.count)
      for (name, value) in members.sorted(by: { $0.key < $1.key }) {
        bytes.append(sized: name)
        value.appendIdentity(to: &bytes, key: key)
      }
    case .record(let record):
      bytes.append(word: key(record) &+ UInt64(record.part) << 8 &+ UInt64(record.kind))
    }
  }
}
