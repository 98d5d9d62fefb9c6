import Bytes
import Catalog

/// What a column's name says when it is none of a field's declared names.
///
/// Such a column is only inferred to be the field. It never gives prose, a link or a file,
/// which its owner may rely on being unpublished.
struct ColumnName {
  enum NamePart { case given, family }

  let field: BookField
  var namePart: NamePart?
  /// The 2 of `Author 2`.
  var number = ""
  /// The 10 of `Rating (1-10)`.
  var scale: Int?

  init?(_ name: String) {
    // `Book #` is no title.
    guard name.utf8.count <= 80, ColumnMapping.key(name) == name.squeezed else { return nil }
    let hint = name.drop { $0 != "(" && $0 != "[" }
    let key = String(name.dropLast(hint.count)).squeezed
    let words = hint.lowercased().split { !$0.isLetter }.map { String($0).squeezed }
    let letters = key.filter { !$0.isNumber }
    if let field = Self.field(named: name.squeezed) {
      self.field = field
    } else if Self.field(named: key) == .audience, !words.contains(where: { $0.hasPrefix("age") }) {
      field = .audience
    } else if !words.allSatisfy(Self.wordsOfHints.contains) {
      // `Year (bought)` is not the year.
      return nil
    } else if let field = Self.field(named: key) {
      self.field = field
      if field == .rating { scale = String(hint).digitRuns.last.flatMap { Int($0) } }
    } else if let field = Self.field(named: letters), [.authors, .tags, .finished].contains(field) {
      self.field = field
      number = key.filter(\.isNumber)
    } else if let part = Self.nameParts[letters] {
      (field, namePart, number) = (.authors, part, key.filter(\.isNumber))
    } else {
      return nil
    }
  }

  /// Whether the column is read without a line under `columns`.
  var isReadUnasked: Bool {
    switch field {
    case .description, .notes, .id, .aliases, .url, .buyURL, .imageURL, .pdfURL, .files: false
    default: true
    }
  }

  private static func field(named key: String) -> BookField? {
    BookField.byName[key]?.field ?? translations[key]
  }

  /// The words that say how to fill a column in, and not what it holds.
  private static let wordsOfHints = Set(
    spaced: """
      s es n en out of to de sur von su van a stars star optional required y yes no x yyyy yy mm dd \
      aaaa jjjj jj tt comma separated last first digits
      """)

  private static let nameParts: [String: NamePart] = {
    let parts: [(NamePart, String)] = [
      (.given, "first firstname given givenname forename nombre prenom vorname nome voornaam"),
      (
        .family,
        """
        last lastname surname family familyname apellido apellidos nom nachname cognome sobrenome \
        apelido achternaam
        """
      ),
    ]
    let owners = Set(
      spaced: """
        author authors ofauthor autor delautor doautor desautors auteur delauteur autore dellautore
        """)
    var table: [String: NamePart] = [:]
    for (part, words) in parts {
      for word in Set(spaced: words) {
        for owner in owners { (table[owner + word], table[word + owner]) = (part, part) }
      }
    }
    return table
  }()

  /// Model-translated: French, German, Italian, Portuguese and Dutch, after further English and
  /// Spanish names.
  private static let translations: [String: BookField] = [
    BookField.title: """
    titre titredulivre livre nom titel buchtitel buch titolo titolodellibro titulodolivro livro \
    nome boektitel boek naam
    """,
    .subtitle: "soustitre untertitel sottotitolo ondertitel",
    .authors: """
    authortext authorsname bookauthor bookauthors writtenby escritor auteur auteurs autrice \
    ecrivain autoren autorin autorinnen verfasser autore autori schrijver schrijvers
    """,
    .tags: """
    motscles motcle etiquettes categorie sujet sujets themes schlagworter schlagworte schlagwort \
    stichworter kategorie kategorien genere generi parolechiave etichette argomenti palavraschave \
    assunto assuntos trefwoorden categorieen onderwerp onderwerpen
    """,
    .favourite: "favori favoris coupdecoeur favorit favoriten preferito preferiti favoriet",
    .year: """
    yearofpublication publishdate publishyear publishedyear releaseyear releasedate annee \
    anneedepublication anneedeparution anneededition datedepublication datedeparution parution \
    jahr erscheinungsjahr erscheinungsdatum erschienen anno annodipubblicazione annodiedizione \
    datadipubblicazione anodepublicacao anodeedicao datadepublicacao jaar jaartal publicatiejaar \
    jaarvanuitgave verschijningsjaar publicatiedatum
    """,
    .publisher: """
    publishedby publishername editeur maisondedition verlag editore casaeditrice editora uitgever \
    uitgeverij
    """,
    .language: "langue sprache lingua taal",
    .isbn: "isbnnumber isbnnummer codeisbn codiceisbn codigoisbn isbnean ean13",
    .series: "seriestitle reihe buchreihe collana colecao reeks",
    .seriesIndex: """
    seriesno seriesposition seriesorder tome numerodanslaserie bandnummer reihennummer \
    numeronellaserie numeronaserie reeksnummer serienummer
    """,
    .rating: """
    notation evaluation etoiles bewertung sterne valutazione voto stelle avaliacao classificacao \
    estrelas beoordeling waardering sterren
    """,
    .status: "statut statutdelecture lesestatus stato statodilettura estadodeleitura leesstatus",
    .added: """
    ajoute ajoutele datedajout hinzugefugt hinzugefugtam aggiunto aggiuntoil datadiaggiunta \
    adicionado adicionadoem datadeadicao toegevoegd toegevoegdop datumtoegevoegd
    """,
    .started: """
    startdate datebegun began begun readingstarted startedread fechadeinicio iniciodelectura \
    comenzado empezadoel commence commencele datededebut debutdelecture begonnen begonnenam \
    angefangen angefangenam lesebeginn startdatum iniziato iniziatoil datadiinizio datainizio \
    iniziolettura iniciado iniciadoem comecado comecadoem datadeinicio iniciodaleitura \
    begonnenop begindatum gestart gestartop
    """,
    .finished: """
    finishdate enddate dateended completed completedon datecompleted completeddate readat \
    readdates lastread lastdateread datelastread lastreaddate yearread readingfinished leidoel \
    fechaleido fechadefin fechadefinalizacion findelectura terminadoel finalizado lule termine \
    terminele finile datedelecture datedefin gelesenam gelesendatum beendet beendetam leseende \
    lesedatum enddatum lettoil finito finitoil terminato terminatoil datadilettura datalettura \
    datadifine datafine finelettura lidoem terminadoem concluido concluidoem datadeleitura \
    datadaleitura datadeconclusao datadetermino datadefim fimdaleitura gelezenop datumgelezen \
    uitgelezen uitgelezenop leesdatum einddatum
    """,
    .license: "lizenz licenza licenca licentie",
    .pageCount: """
    totalpages noofpages nombredepages nbdepages nbpages seiten seitenzahl seitenanzahl pagine \
    numerodipagine bladzijden aantalpaginas aantalbladzijden
    """,
    .description: """
    resume beschreibung zusammenfassung klappentext descrizione riassunto trama descricao resumo \
    sinopse beschrijving samenvatting
    """,
    .notes: """
    comment comments reviewcontent comentarios commentaire commentaires avis critique remarques \
    notizen anmerkungen kommentar rezension recensione commento resenha notities opmerkingen recensie
    """,
    .url: "lien siteweb webseite sito",
    .imageURL: "couverture titelbild copertina capa omslag",
    .files: "path filename filepath fichier fichiers datei dateien arquivo ficheiro bestand",
  ].reduce(into: [:]) { table, entry in
    for name in Set(spaced: entry.value) { table[name] = entry.key }
  }
}

extension Set<String> {
  init(spaced words: String) {
    self.init(words.split(separator: " ").map(String.init))
  }
}
