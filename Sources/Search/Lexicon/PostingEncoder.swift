/// Writes a term's documents in characters that a JSON string holds without escapes.
///
/// There is one list for each grade.
struct PostingEncoder: ~Copyable {
  /// A term is common when it is in more than one document in sixteen, and in more than this many.
  static let commonCount = 4096

  private let documentCount: Int
  private let gradesOfCommonTerms: [Grade]
  private var postings = FlatArray<Posting>()
  private var isInOrder = true
  private var sorted = FlatArray<Int32>()
  private var places = FlatArray<Int>(repeating: 0, count: 32)

  /// - Parameters:
  ///   - documentCount: How many numbers the documents take up, used or not.
  ///   - gradeIfCommon: As in `Lexicon.Options`.
  init(documentCount: Int, gradeIfCommon: (Grade) -> Grade) {
    self.documentCount = documentCount
    gradesOfCommonTerms = (0..<32).map(gradeIfCommon)
  }

  var isEmpty: Bool { postings.count == 0 }

  /// Takes a term's postings from one segment, as in `NumberedSegment`.
  mutating func take(_ more: UnsafeBufferPointer<Posting>, numbers: UnsafeBufferPointer<Int32>) {
    var last = isEmpty ? -1 : postings[postings.count - 1].number
    for posting in more {
      let number = Int(numbers[posting.number])
      guard number >= 0 else { continue }
      if number < last { isInOrder = false }
      last = number
      postings.append(Posting(number, grade: posting.grade))
    }
  }

  /// Writes what has been taken, and forgets it.
  mutating func flush(to output: inout FlatArray<UInt8>) {
    if !isInOrder { postings.sort { $0.number < $1.number } }
    isInOrder = true
    if postings.count > max(Self.commonCount, documentCount / 16) {
      for index in 0..<postings.count {
        let posting = postings[index]
        postings[index] = Posting(posting.number, grade: gradesOfCommonTerms[Int(posting.grade)])
      }
    }
    var start = 0
    for grade in sortByGrade() {
      let list = start..<places[grade]
      if start > 0 { output.append(ascii: "!") }
      output.append(list: sorted.view[list], grade: grade)
      start = list.upperBound
      places[grade] = 0
    }
    postings.removeAll()
  }

  /// Fills `sorted`, leaves the end of each grade's list in `places`, and returns the grades met.
  private mutating func sortByGrade() -> GradeSet {
    var grades = GradeSet()
    for posting in postings.view {
      grades.insert(posting.grade)
      places[Int(posting.grade)] &+= 1
    }
    var start = 0
    for grade in grades { (places[grade], start) = (start, start + places[grade]) }
    if sorted.count < start { sorted.append(0, times: start - sorted.count) }
    for posting in postings.view {
      sorted[places[Int(posting.grade)]] = Int32(truncatingIfNeeded: posting.number)
      places[Int(posting.grade)] &+= 1
    }
    return grades
  }
}

/// Grades, which it yields in rising order.
private struct GradeSet: Sequence, IteratorProtocol {
  private var bits: UInt32 = 0

  mutating func insert(_ grade: Grade) {
    bits |= 1 &<< UInt32(grade)
  }

  mutating func next() -> Int? {
    guard bits != 0 else { return nil }
    defer { bits &= bits - 1 }
    return bits.trailingZeroBitCount
  }
}
