import Catalog
import Testing

@testable import Importers

struct PeopleTests {
  @Test(
    arguments: [
      "Ana de Paz and Luis Rey", "Ana de Paz y Luis Rey", "Ana de Paz et Luis Rey",
      "Ana de Paz und Luis Rey", "Ana de Paz e Luis Rey", "Ana de Paz / Luis Rey",
      "Ana de Paz, Luis Rey, eds.", "Ana de Paz (Editor), Luis Rey (Author, Narrator)",
      "edited by Ana de Paz and Luis Rey", "Ana de Paz & Luis Rey (Hrsg.)",
      "Ana de Paz, Luis Rey et al.",
      "Ana de Paz; Luis Rey; et al.", "['Ana de Paz', \"Luis Rey\"]",
      #"[u'Ana de Paz', u'Luis R\u0065y']"#,
      "Ana de Paz、Luis Rey", "[Ana de Paz, Luis Rey]", "Ana de Paz, N/A, trans. Luis Rey",
      "Ana de Paz；Luis Rey", "Ana de Paz (1900-1980), Luis Rey (b. 1950)",
      "Ana de Paz (https://notes.example/a,b?pvs=21), Luis Rey (Luis%20Rey%201f2e.md)",
      "[Ana de Paz](https://notes.example/a), [[Luis Rey]]",
      "Ana de Paz <ana@example.org>, Luis Rey",
    ], [NameList.AuthorStyle.list, .usuallyOne])
  func twoPeople(text: String, style: NameList.AuthorStyle) {
    #expect(NameList.authors(in: text, style: style) == ["Ana de Paz", "Luis Rey"])
  }

  @Test(arguments: [
    "José Ortega y Gasset", "Alberto da Costa e Silva", "José Primo de Rivera y Sáenz de Heredia",
    "Björn und Britta Petri", "National Aeronautics and Space Administration", "Young, Ed",
    "Young, Ed.",
    "Ann Lee (Leeds, England)", "Nan", "Anonymous", "50 Cent", "Blink-182", "Wu Ming 1", "Various",
  ])
  func oneNameStaysAsItIs(text: String) {
    #expect(NameList.authors(in: text, style: .usuallyOne) == [text])
  }

  @Test(arguments: [
    ("Twain, Mark, 1835-1910, author.", ["Twain, Mark"]),
    ("Twain, Mark 1835-1910", ["Twain, Mark"]),
    ("Austen, Jane, editor", ["Austen, Jane"]), ("Plato, 428?-348 B.C.", ["Plato"]),
    ("King, Martin Luther, Jr., 1929-1968", ["King, Martin Luther, Jr."]),
    (
      "Poe, Edgar, 1809-1849; Doré, Gustave, 1832-1883 [Illustrator]",
      ["Poe, Edgar", "Doré, Gustave"]
    ),
    ("Marx, Karl, 1818-1883, Engels, Friedrich, 1820-1895", ["Marx, Karl", "Engels, Friedrich"]),
    ("Doe, John and Roe, Jane and others", ["Doe, John", "Roe, Jane"]),
    ("曹雪芹 著，高鹗 等", ["曹雪芹", "高鹗"]), ("Roe, J. K., 1965- author", ["Roe, J. K."]), ("???", []),
    ("Austen, Jane", ["Jane Austen"]), ("Le Guin, Ursula K.", ["Ursula K. Le Guin"]),
    ("García Márquez, Gabriel", ["Gabriel García Márquez"]),
    ("Plato, Aristotle", ["Plato", "Aristotle"]),
    ("Hergé, Michael Turner", ["Hergé", "Michael Turner"]), ("IBM, Intel", ["IBM", "Intel"]),
    ("Gamma, Helm, Johnson", ["Gamma", "Helm", "Johnson"]),
    ("Goscinny & Uderzo", ["Goscinny", "Uderzo"]),
    ("Lee, Kowalski", ["Lee", "Kowalski"]),
    ("N/A", []), ("-", []), ("unknown", []), ("[]", []),
  ])
  func headingsAndPlaceholders(text: String, names: [String]) {
    #expect(NameList.authors(in: text, style: .list) == names)
  }

  @Test func exportsKeepTheirOwnHabits() {
    #expect(NameList.authors(in: "Twain, Mark, 1835-1910", style: .inverted) == ["Mark Twain"])
    #expect(NameList.authors(in: "A && B & Cy Day", style: .ampersands) == ["A & B", "Cy Day"])
    #expect(NameList.authors(in: "曹雪芹，高鹗", style: .usuallyOne) == ["曹雪芹", "高鹗"])
  }

  @Test func tagsMayBeAScriptsListToo() throws {
    let records = try TestSite().records("title,tags\nA,\"['sea, salt', 'fog']\"\nB,[draft]")
    #expect(records.map(\.tags) == [["sea, salt", "fog"], ["[draft]"]])
  }
}
