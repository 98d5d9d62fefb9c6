import Bytes

/// The one vocabulary for "not for everyone", whatever source it is written in.
///
/// All words are squeezed. They are model-translated into the interface's languages: English,
/// Spanish, French, German, Italian and Portuguese.
enum PrivacyWords {
  /// Whether a key, a tag, a status or a folder's name says so by itself.
  static func withholds(_ word: String) -> Bool { hiding.contains(word) || isPhrase(word) }

  /// Whether it is a phrase such as "staff only" or "do not publish".
  static func isPhrase(_ word: String) -> Bool {
    guard (5...40).contains(word.utf8.count) else { return false }
    let text = word.utf8[...]
    func names(_ rest: Substring.UTF8View, among words: Set<String>...) -> Bool {
      let forms = [rest] + links.compactMap { rest.after($0) }
      return forms.contains { form in words.contains { $0.contains(String(utf8: form)) } }
    }
    return only.contains { word in
      text.after(word).map { names($0, among: insiders) } == true
        || text.before(word).map { names($0.before("use") ?? $0, among: insiders) } == true
    }
      || negations.contains { word in
        text.after(word).map { names($0, among: optingIn, showing, outsiders) } == true
      }
  }

  /// False for most tags, going by their first three letters, so that few have to be squeezed.
  static func mayBeMark(_ label: ArraySlice<UInt8>) -> Bool {
    var (start, count) = (0, 0)
    var bytes = label.makeIterator()
    while count < 3, var byte = bytes.next() {
      if byte == 0xC3, let next = bytes.next() { byte = unaccented[Int(next & 0x1F)] }
      guard byte < 0x80, byte != 0 else { return true }
      if byte.isASCIIAlphanumeric {
        (start, count) = (start << 8 | Int(byte.asciiLowercased), count + 1)
      }
    }
    return starts.contains(start) || starts.contains(start >> 8)
      || starts.contains(start & 0xFF00FF)
  }

  /// The letters from `à` to `ÿ`, which are those from `À` too. Zero where it is not that simple.
  private static let unaccented = Array("aaaaaa\0ceeeeiiii\0nooooo\0\0uuuuy\0\0".utf8)

  /// Of the words that begin a mark. Where a slip counts, one of the three letters is left open.
  private static let starts: Set<Int> = {
    func number(_ letters: some Sequence<UInt8>) -> Int { letters.reduce(0) { $0 << 8 | Int($1) } }
    let exact = (Array(hiding) + insiders + only + negations + links.filter { $0.count > 2 }).map {
      number($0.utf8.prefix(3))
    }
    let slips = unmistakable.map { Array($0.utf8) }.flatMap { word in
      word[1...2].flatMap { [number([word[0], $0]), number([word[0], 0, $0])] }
    }
    return Set(exact + slips)
  }()

  /// The word that a key with a plain yes or no is one slip away from.
  static func word(nearKey key: String, hiding hides: Bool) -> String? {
    near(key, among: hides ? hiding : optingIn.union(showing))
  }

  /// The same for a tag or a folder. These are ordinary words, so only a few are compared.
  static func word(nearLabel label: String) -> String? {
    guard let first = label.utf8.first, "pcdv".utf8.contains(first) else { return nil }
    return near(label, among: unmistakable.lazy.filter { $0.utf8.first == first })
  }

  private static func near(_ word: String, among words: some Sequence<String>) -> String? {
    guard word.utf8.count > 4, !lookalikes.contains(word) else { return nil }
    let letters = Array(word.utf8)
    return words.filter { meant in
      // A short word is one letter away from too many others.
      let isComparable = meant.utf8.count > 5 || Set(meant.utf8) == Set(letters)
      return abs(meant.utf8.count - letters.count) <= 1 && isComparable
        && Spelling.distance(letters, Array(meant.utf8), limit: 1) == 1
    }.min()
  }

  static let hiding = Set(
    spaced: """
      hidden private draft drafts confidential secret topsecret unlisted internal restricted embargoed \
      oculto oculta ocultos privado privada privados privadas borrador borradores confidencial \
      confidenciales secreto secreta interno interna restringido restringida \
      prive privee prives privees brouillon brouillons confidentiel confidentielle confidentiels \
      interne restreint \
      versteckt verborgen ausgeblendet privat privates entwurf entwurfe entwuerfe vertraulich \
      vertrauliches geheim intern \
      nascosto nascosta nascosti privato privata privati bozza bozze riservato riservata riservati \
      confidenziale segreto segreta \
      escondido rascunho rascunhos confidenciais sigiloso restrito restrita
      """)

  /// These hide only as keys, since as tags they are subjects.
  static let hidingKeys = Set(
    spaced: """
      hide headless ocultar reservado masque masquee masquer cacher verstecken verbergen ausblenden \
      nascondi nascondere esconder
      """)

  /// These hide only as keys with a plain yes, since their columns may hold other things.
  static let vagueKeys = Set(
    spaced: """
      staff teachers personal sensitive exclude excluded embargo withhold withheld wip cache cachee \
      excluir exclure ausschliessen escludi
      """)

  /// Keys for which no hides, and a yes on some entries hides the others.
  static let optingIn = Set(
    spaced: """
      publish dgpublish public publicar publico publica publier publique veroffentlichen \
      veroeffentlichen offentlich oeffentlich pubblica pubblicare pubblico
      """)

  /// Keys for which no hides, and which many programs leave out to mean yes.
  static let showing = Set(
    spaced: """
      published visible show shown display share shared listed render distribute \
      publicado publicada mostrar compartir publie publiee afficher partager diffuser veroffentlicht \
      veroeffentlicht sichtbar anzeigen teilen pubblicato pubblicata visibile mostra mostrare \
      condividere visivel exibir partilhar compartilhar
      """)

  /// Keys whose value says who may see, so that any but a word for everyone hides.
  static let accessKeys = Set(
    spaced: """
      visibility privacy confidentiality visibilidad privacidad confidencialidad visibilite \
      confidentialite sichtbarkeit vertraulichkeit visibilita riservatezza visibilidade privacidade
      """)

  /// Keys whose value, like a tag, may be a word that hides.
  static let labelKeys = Set(
    spaced: """
      classification sensitivity state stage type collection collections folder group groups etat
      """)

  /// Keys that may also name those who alone may see, as in `Access: staff`.
  static let readerKeys = Set(
    spaced: """
      access accesslevel sharing permission permissions who readers acceso destinatarios \
      acces destinataires zugriff zugang freigabe zielgruppe accesso destinatari acesso
      """)

  /// Keys for the day from which something is to be seen.
  static let dateKeys = Set(
    spaced: """
      date pubdate publishdate publishat publishafter publishedat releasedate release available \
      availableafter visibleafter hiddenuntil hideuntil embargodate embargountil embargoeduntil \
      scheduled fecha disponible datum verfugbar data disponibile disponivel
      """)

  /// The words around a mark that do not change it, as in `Hide from site` or `isDraft`.
  static let keyFillers = Set(
    spaced: """
      is keep mark marked as from on in to for the this site website web online catalog catalogue \
      library book page s students flag es en el la del de sitio est sur le du ist auf der im sul nel sito no na \
      with am ab il dal em desde
      """)

  /// Likewise for a folder, as in `My private files`.
  static let folderFillers = Set(
    spaced: """
      my stuff file files doc docs document documents folder book books ebooks pdf pdfs material \
      materials notes scans mis cosas archivos documentos libros mes fichiers dossier livres meine \
      dateien dokumente unterlagen bucher miei documenti libri meus arquivos ficheiros livros
      """)

  /// These hide only as folders.
  static let folders = Set(
    spaced: "staff personal personnel personlich persoenlich personale pessoal cache caches")

  static let everyone = Set(
    spaced: """
      everyone everybody anyone all open none normal default todos abierto tous toutlemonde ouvert \
      alle jeder offen tutti aperto aberto
      """)

  private static let unmistakable = [
    "private", "draft", "confidential", "confidencial", "confidentiel", "confidenziale",
    "vertraulich",
  ]

  /// Real words that are one slip away from a mark.
  private static let lookalikes = Set(
    spaced: """
      ridden midden bidden primate primates primat primato privates privet secrets secretos \
      secretas inferno interns interim interna internat intent inverno occulto bouillon publisher \
      publishes publics publicly shaped shares shred linked lifted lister listen tender gender \
      reader fender sender lender vender visibly monstra mostre risible
      """)

  private static let only = [
    "only", "solo", "solamente", "exclusivo", "reservado", "seulement", "uniquement", "reserve",
    "nur", "riservato", "somente", "apenas", "so",
  ]
  private static let negations = [
    "donot", "dont", "not", "never", "no", "non", "un", "nepas", "pas", "nicht", "nao",
  ]
  private static let links = [
    "for", "to", "para", "parael", "paralos", "al", "a", "pour", "pourle", "pourles", "au", "aux",
    "fur", "fuer", "zur", "per", "peril", "ai", "da", "paraa",
  ]
  static let insiders = Set(
    spaced: """
      staff teacher teachers instructor instructors faculty tutors employee employees admin admins \
      members family friends me myeyes internal personal profesores profesorado docentes empleados \
      personnel enseignants professeurs profs interne lehrer lehrkrafte lehrende mitarbeiter intern \
      personale docenti insegnanti interno equipe equipa funcionarios professores pessoal
      """)
  private static let outsiders = Set(
    spaced: """
      everyone students pupils publication publishing distribution sharing alumnos estudiantes eleves \
      etudiants schuler veroffentlichung studenti alunos
      """)
}

extension Substring.UTF8View {
  fileprivate func after(_ word: String) -> Self? {
    starts(with: word.utf8) ? dropFirst(word.utf8.count) : nil
  }

  fileprivate func before(_ word: String) -> Self? {
    reversed().starts(with: word.utf8.reversed()) ? dropLast(word.utf8.count) : nil
  }
}
