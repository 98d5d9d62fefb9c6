import Bytes
import Catalog
import Diagnostics
import Platform
import TestSupport
import Testing

@testable import Importers

struct BibliographyTests {
  @Test func readsStringsConcatenationAndCrossReferences() throws {
    let site = try TestSite()
    let books = try site.records(
      #"""
      Automatically generated; write to a@example.org
      % @book{old, title = {Commented out}}
      @String(aw = "Addison" # "-Wesley")
      @preamble{"\newcommand{\x}{}"}
      @comment{@book{no, title = {No}}}
      @BOOK{k:84, Title = "The {\TeX}book", author = {Knuth, Donald E.}, publisher = aw # { Inc.},
        year = 1984, month = jan, pages = 483, series = {Typesetting}, number = {1}, % why not
        keywords = {tex; fonts, type}, annote = {mine}, url = {https://a.example/~k/a\_b--c},
        abstract = {One
          line.

          Two.}, langid = {american},}
      @incollection(part, title = {A Part}, crossref = {WHOLE}, pages = {3--9}, number = {2})
      @collection{whole, title = {Whole}, editor = {Ann Lee}, date = {2001-05}, doi = {10.1000/1}}
      """#)
    #expect(books.map(\.title) == ["The TeXbook", "A Part", "Whole"])
    let (tex, part) = (books[0], books[1])
    #expect(tex.publisher == "Addison-Wesley Inc." && tex.year == 1984 && tex.pageCount == 483)
    #expect(
      tex.tags == ["tex", "fonts", "type"] && tex.seriesIndex == 1 && tex.language == "en-US")
    #expect(tex.homeURL == "https://a.example/~k/a_b--c" && tex.description == "One line.\n\nTwo.")
    #expect(tex.notes == nil && tex.extra.isEmpty && tex.location.line == 6)
    #expect(part.authors == ["Ann Lee"] && part.year == 2001)
    #expect(part.doi == nil && part.pageCount == nil && part.seriesIndex == nil)
    #expect(site.warnings == [] && site.notices.joined().contains(#""annote""#))
  }

  @Test(arguments: [
    (
      #"G{\"o}del, Erd\H{o}s, Garc\'{\i}a, \v Capek, Fran\c{c}ois"#,
      "Gödel, Erdős, García, Čapek, François"
    ),
    (#"Gro\ss e {\O}st \L{}\'od\'z Nguy{\~{\^e}}n"#, "Große Øst Łódź Nguyễn"),
    (#"``A''---1--2~\& \emph{b} {\bf c} \enquote{d}"#, "“A”—1–2 & b c “d”"),
    (#"$\alpha$-helix from $5 to $10, \$2"#, "α-helix from $5 to $10, $2"),
    (#"a\~{}b \unknown{x} \url{a~b}"#, #"a~b \unknown{x} a~b"#),
    (
      #"$\frac{a}{b}$, $\binom{n}{\frac{k}{2}}$, $x^{10}y_{i}$"#,
      #"\frac{a}{b}, \binom{n}{\frac{k}{2}}, x^{10}y_i"#
    ),
  ])
  func printsLaTeX(latex: String, text: String) {
    #expect(LaTeX.text(of: latex) == text)
  }

  @Test(arguments: [
    ("van Beethoven, Ludwig AND Ann Lee and others", ["Ludwig van Beethoven", "Ann Lee"]),
    ("King, Jr., Martin Luther", ["Martin Luther King, Jr."]),
    (
      "{Barnes and Noble, Inc.} and\n J.~R.~R. Tolkien",
      ["Barnes and Noble, Inc.", "J. R. R. Tolkien"]
    ),
    ("Ann Lee, Bo Chan, Cy Day", ["Ann Lee", "Bo Chan", "Cy Day"]),
    ("A.~Lee, Bo K. Chan, and Cy Day", ["A. Lee", "Bo K. Chan", "Cy Day"]),
    ("Ann Lee, Bo Chan and Cy Day", ["Ann Lee", "Bo Chan", "Cy Day"]),
    ("Lee, A., Chan, B., et al.", ["A. Lee", "B. Chan"]),
    ("Lee, Ann; Chan, Bo.", ["Ann Lee", "Bo Chan"]),
    ("Lloyd Webber, Andrew John and Lee, Ann", ["Andrew John Lloyd Webber", "Ann Lee"]),
    ("Le Guin, Ursula Kroeber and Ann Lee", ["Ursula Kroeber Le Guin", "Ann Lee"]),
    ("李, 白", ["李白"]),
    ("family=Gogh, given=Vincent, prefix=van", ["Vincent van Gogh"]),
  ])
  func readsEachFormOfName(list: String, names: [String]) throws {
    #expect(try TestSite().records("@book{a, title={T}, author={\(list)}}")[0].authors == names)
  }

  @Test func oneCommaBetweenWholeNamesIsPointedOut() throws {
    let site = try TestSite()
    _ = try site.records("@book{a, title={T}, author={Ann Lee, Bo Chan}}")
    #expect(site.notices.joined().contains("before the comma; write \"and\" between two people"))
  }

  @Test(arguments: [
    ("Chan, Bo.", "Bo Chan"), ("Chan, Bo,", "Bo Chan"), ("Chan, Bo, 1950-", "Bo Chan"),
    ("Chan, Bo K.", "Bo K. Chan"), ("Chan, Wm.", "Wm. Chan"), ("Chan, B.K.", "B.K. Chan"),
    ("Zola, Émile.", "Émile Zola"),
  ])
  func aLibrarysPunctuationIsNoPartOfANameOrATitle(written: String, name: String) throws {
    let book = try TestSite().records(
      "TY  - BOOK\nTI  - Salt /\nAU  - \(written)\nPB  - Quay,\nER  -")[0]
    #expect(book.title == "Salt" && book.authors == [name] && book.publisher == "Quay")
  }

  @Test(arguments: [
    (#"Cave $\less$em$\greater$Tachys$\less$/em$\greater$ of Spain"#, "Cave Tachys of Spain"),
    (
      #"Salt \&amp; {\textless}i{\textgreater}Artemia{\textless}/i{\textgreater}"#, "Salt & Artemia"
    ),
    (
      #"Hoppers\&lt;i\&gt;Laodelphax\&lt;/i\&gt;in <scp>China</scp>"#, "Hoppers Laodelphax in China"
    ),
    ("CO<sub>2</sub>, 10<sup>-6</sup>, T<sub>max</sub>, 2<sup>nd</sup>", "CO₂, 10⁻⁶, T_(max), 2nd"),
    (
      "Of<mml:math>\n<mml:mmultiscripts> <mml:mi>Ca</mml:mi> <mml:mprescripts/> <mml:none/>"
        + "<mml:mn>38</mml:mn></mml:mmultiscripts><mml:annotation>x</mml:annotation></mml:math>ions",
      "Of ³⁸Ca ions"
    ),
    (#"The <b> tag, vector<int> and R\&D; a < b"#, "The <b> tag, vector<int> and R&D; a < b"),
  ])
  func markupInATitleBecomesItsText(written: String, title: String) throws {
    #expect(try TestSite().records("@book{a, title={\(written)}}")[0].title == title)
  }

  @Test func anEntryWithoutItsAtSignIsPassedOverUnlessItHidesABook() throws {
    let site = try TestSite()
    let text = "@book{a, title={A}}\nBook{b,\n title={B}}\na book {of mine\n@book{c, title={C}}\n"
    #expect(try site.records(text).map(\.title) == ["A", "C"])
    let hiding = "@book{a, title={A}}\nbook{b, title={B}, hidden={yes}}"
    #expect(site.failure(hiding).hasPrefix("2:1: this entry has no @"))
  }

  @Test func aRangeOfDatesGivesItsFirstYear() throws {
    #expect(try TestSite().records("@book{a, title={T}, date={2020-05/2021}}")[0].year == 2020)
  }

  @Test(arguments: [
    """
    @book{a, title={Art}, volume={2}} @book{b, title={Sets}, series={Notes}, volume={7}}
    @incollection{c, title={Preface}, volume={3}, isbn={9780140439083}}
    """,
    """
    TY  - BOOK\nTI  - Art\nVL  - 2\nER  -\nTY  - BOOK\nTI  - Sets\nT2  - Notes\nVL  - 7\nER  -
    TY  - CHAP\nTI  - Preface\nVL  - 3\nSN  - 9780140439083\nER  -
    """,
  ])
  func volumesStayApartAndAChapterHasNoISBN(text: String) throws {
    let books = try TestSite().records(text)
    #expect(books.map(\.title) == ["Art, vol. 2", "Sets", "Preface"])
    #expect(books.map(\.seriesIndex) == [nil, 7, nil] && books[2].isbn == nil)
  }

  @Test func keywordsOnLinesAndSeveralAddressesAreParted() throws {
    let fields = "keywords={Mice\nField work}, url={http://a.example/x http://b.example/}"
    let book = try TestSite().records("@book{a, title={T}, \(fields)}")[0]
    #expect(book.tags == ["Mice", "Field work"] && book.homeURL == "http://a.example/x")
  }

  @Test func aStatedSurnameIsTheSortName() throws {
    let book = try TestSite().records("@book{a, title={T}, author={Vargas Llosa, Mario}}")[0]
    #expect(book.authors == ["Mario Vargas Llosa"] && book.authorSort == ["Vargas Llosa, Mario"])
  }

  @Test(arguments: [
    (
      "Full Text:files/1/a b.pdf:application/pdf;Snap:s.html:text/html",
      ["files/1/a b.pdf", "s.html"]
    ),
    (#"PDF:C\:\\Users\\a.pdf:application/pdf"#, [#"C:\Users\a.pdf"#]),
    (#":C$\backslash$:/M{\"{u}}ller/18{\_}21.pdf:pdf"#, ["C:/Müller/18_21.pdf"]),
    (#":a.pdf:PDF:https\://a.example/a.pdf;:b\;c.epub:ePUB"#, ["a.pdf", "b;c.epub"]),
    ("/home/a.pdf;b.pdf", ["/home/a.pdf", "b.pdf"]),
    ("https://a.example:81/a.pdf", ["https://a.example:81/a.pdf"]),
  ])
  func readsEachProgramsFileField(field: String, paths: [String]) {
    #expect(Attachments.paths(inBibTeX: field) == paths)
  }

  @Test func usesOnlyBookFilesInReachAndSaysSo() throws {
    let site = try TestSite(["files/a.pdf": "", "files/s.html": "", "catalog.Data/PDF/7/b.pdf": ""])
    let outside = try site.machine.write("outside.pdf", bytes: [])
    let mendeley = (site.path / "files/a.pdf").string.dropFirst()
    let book = try site.records(
      "@book{a, title={T}, file={:\(mendeley):pdf;S:files/s.html:text/html;:\(outside.string):PDF}}"
    )[0]
    #expect(book.allFiles.map(\.path?.name) == ["a.pdf"])
    #expect(site.notices.joined().contains(#"attachment "files/s.html" and 1 more"#))
    let endNote = try site.records("TY  - JOUR\nTI  - T\nL1  - internal-pdf://7/b.pdf\nER  - ")[0]
    #expect(endNote.pdf?.path?.name == "b.pdf")
  }

  @Test(arguments: [
    "@book{a, title={T}, hidden=yes}", "@book{a, title={T}, Audience={staff}}",
    "@inbook{a, title={T}, crossref={b}} @book{b, title={U}, xdata={c}} @xdata{c, hidden={true}}",
    "TY  - BOOK\nTI  - T\nhidden  - yes\nER  -", "TY  - BOOK\nTI  - T\naudience: staff\nER  -",
  ])
  func anEntryCanBePrivate(text: String) throws {
    #expect(try TestSite().records(text)[0].isPrivate)
  }

  @Test func aPrivateEntryMustFindItsFile() throws {
    let site = try TestSite()
    _ = try site.records("@book{a, title={T}, hidden={yes}, file={:/elsewhere/a.pdf:PDF}}")
    #expect(site.log.hasErrors)
  }

  @Test(arguments: [
    ("@book{a, title={T}},\n hidden = {yes}}", "2:2: the field \"hidden\" is outside any entry"),
    ("@book{a, title={T}\n hidden={yes}}", "2:2: a comma is missing"),
    ("@book{a, title={T},\n@book{b, title={U}}", "1:1: this entry is never closed"),
    ("@book{a,\n title={T", "2:8: this value is never closed"),
    ("@comment{nothing}", "0:0: this bibliography has no entry"),
    ("TY  - BOOK\nTI  - T\nER  -\nTY  - BOOK\nTI  - U", "4:1: this record is never closed"),
    ("TY  - BOOK\nTI  - T\nER  -\nhidden - yes", "4:1: the tag \"hidden\" is outside any record"),
  ])
  func aBrokenEntryIsAnError(text: String, message: String) throws {
    #expect(try TestSite().failure(text).hasPrefix(message))
  }

  @Test func anUndefinedStringIsNotReadInPart() throws {
    let site = try TestSite()
    let book = try site.records("@book{a, title={T}, publisher=aw # { Press}, journal=jacm}")[0]
    #expect(book.publisher == nil && site.warnings.count == 1)
  }

  @Test func stringsCannotGrowWithoutLimit() throws {
    let text = "@string{a={ha}}\n" + String(repeating: "@string{a=a#a}\n", count: 60)
    #expect(try TestSite().failure(text).contains("over 20 times as large"))
  }

  @Test(arguments: [
    "title,cite\nA,\"see\n@book{a, title={B}}\nTY  - BOOK\"\n",
    "- title: A\n  cite: |\n    @book{a, title={B}}\n",
  ])
  func aCatalogThatQuotesACitationIsStillACatalog(text: String) throws {
    #expect(try TestSite().records(text).map(\.title) == ["A"])
  }

  @Test(arguments: [
    "@book{a,\n\u{A0}title\u{A0}=\u{A0}{Salt}}\n@book{b, title = {Fog}}",
    "TY\u{A0} - BOOK\nTI\u{A0} - Salt\nER\u{A0} -\nTY  - BOOK\nTI  - Fog\nER  -",
    "TY  – BOOK\nTI  – Salt\nER  –\nTY  - BOOK\nTI  - Fog\nER  -",
  ])
  func anEntryPastedFromAWebPageIsRead(text: String) throws {
    #expect(try TestSite().records(text).map(\.title) == ["Salt", "Fog"])
  }

  @Test func readsRIS() throws {
    let site = try TestSite()
    let books = try site.records(
      """
      Provider: A database

      TY  - BOOK
      T1  - A long
      title
      AU  - King, Martin Luther, Jr.
      AU  - World Health Organization,
      A3  - Editor, An
      PY  - 1963///
      SN  - 0-14-043908-0 (pbk.)
      SP  - 320
      T2  - Classics
      KW  - one, whole
      two
      UR  - https://a.example/
      UR  - https://b.example/
      N1  - mine
      ER  -
      TY  - JOUR
      TI  - Paper
      T2  - Journal
      SN  - 0028-0836
      SP  - 436
      ER  -
      """)
    let (book, paper) = (books[0], books[1])
    #expect(book.title == "A long title" && book.year == 1963 && book.isbn == "0140439080")
    #expect(book.authors == ["Martin Luther King, Jr.", "World Health Organization"])
    #expect(
      book.tags == ["one, whole", "two"] && book.pageCount == 320 && book.series == "Classics")
    #expect(book.homeURL == "https://a.example/" && book.notes == nil)
    #expect(paper.series == nil && paper.isbn == nil && paper.pageCount == nil)
    #expect(site.warnings == [])
  }

  @Test func anyLayoutOfTheSameBooksReadsAlike() throws {
    let letters = [
      ("é", #"\'e"#), ("ñ", #"{\~n}"#), ("ß", #"\ss{}"#), ("&", #"\&"#), ("ö", #"\"{o}"#),
      ("a b", "a b"), ("@", "@"), (",", ","), ("=", "="), ("孙", "孙"), ("Q", "{Q}"), ("#", "\\#"),
    ]
    var random = SeededGenerator(seed: 15)
    let site = try TestSite()
    var (titles, bibTeX, ris): ([String], String, String) = ([], "", "")
    for number in 0..<300 {
      let title = (0..<5).map { _ in random.pick(letters) }
      let gap = random.pick(["", " ", "\r\n\t", " % remark\n"])
      let pieces = title.map { random.pick(["{\($0.1)}", "\"\($0.1)\""]) }
      let (open, close) = random.pick([("{", "}"), ("(", ")")])
      titles.append(title.map(\.0).joined())
      bibTeX +=
        "@string{s\(number) = \(pieces[0])}\n@book\(open)k\(number),\(gap)title\(gap)=\(gap)"
      bibTeX += (["S\(number)"] + pieces.dropFirst()).joined(separator: gap + "#" + gap)
      bibTeX += random.pick(["", ","]) + gap + close + "\n"
      let end = random.pick(["\n", "\r\n", " \n\n"])
      ris += ["TY  - BOOK", "TI  - \(titles[number])", "ER  -", ""].joined(separator: end)
    }
    #expect(try site.records(bibTeX).map(\.title) == titles)
    #expect(try site.records(ris).map(\.title) == titles)
  }

  @Test func losingAnyOneMarkNeverPublishesAHiddenEntry() throws {
    let text = Array(
      "@book{a, title = {Open}}\n@book{b,\n title = {Secret},\n year = 1999,\n hidden = {yes}\n}\n"
        .utf8)
    let site = try TestSite()
    for index in text.indices where !text[index].isASCIILetter {
      let books = (try? site.records(Array(text[..<index] + text[(index + 1)...]))) ?? []
      #expect(books.allSatisfy { $0.isPrivate || !$0.title.contains("Secret") }, "byte \(index)")
    }
  }
}
