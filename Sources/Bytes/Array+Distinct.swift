extension Array {
  /// The first element for each key, and for every element the place of the one that stands for it.
  @inlinable
  package func distinct<Key: Hashable>(by key: (Element) -> Key) -> (
    elements: [Element], places: [Int]
  ) {
    var elements: [Element] = []
    var known: [Key: Int] = [:]
    let places = map { element in
      let key = key(element)
      if let place = known[key] { return place }
      known[key] = elements.count
      elements.append(element)
      return elements.count - 1
    }
    return (elements, places)
  }
}
