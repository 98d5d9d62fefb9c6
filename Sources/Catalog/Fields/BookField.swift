/// A fact that a catalog can state about a book.
///
/// Reading, merging, `library.json`, templates and search all follow a field's declaration.
/// A new case goes last, because `library.json` keeps this order.
package enum BookField: Int, CaseIterable, Sendable {
  case title, id, aliases, subtitle, sortTitle, authors, tags, description, favourite, year
  case publisher, language, isbn, series, seriesIndex, rating, status, added, license, pageCount
  case url, buyURL, imageURL, pdfURL, files, audience, notes, hidden, started, finished
  case authorSort, doi
  case entryType, containerTitle, containerVolume, containerIssue, pageRange, etAl, citationKey

  package var declaration: FieldDeclaration { Self.declarations[rawValue] }

  /// As catalogs, `library.json` and templates write it.
  package var name: String { Self.names[rawValue] }

  package var storage: FieldDeclaration.Storage { Self.storages[rawValue] }

  private static let declarations = allCases.map(declare)
  // These are read for every book, and threads would contend for a declaration's reference count.
  private static let names = declarations.map(\.name)
  private static let storages = declarations.map(\.storage)

  private static func declare(_ field: BookField) -> FieldDeclaration {
    switch field {
    case .title:
      .init(
        "title", .title, output: .custom,
        otherNames: "titulo booktitle titulodellibro titles name bookname book nombre libro")
    case .id:
      .init("id", .text(.init(\.id), .line), output: .custom, otherNames: "slug")
    case .aliases:
      .init("aliases", .names(.init(\.aliases), .plain), otherNames: "formerids")
    case .subtitle:
      .init("subtitle", .text(.init(\.subtitle), .line), search: .subtitle, otherNames: "subtitulo")
    case .sortTitle:
      .init("sort_title", .text(.init(\.sortTitle), .line), otherNames: "titlesort")
    case .authors:
      .init(
        "authors", .names(.init(\.authors), .people), output: .custom,
        otherNames: """
          author autores autor autora autoras autoria authorname authornames writer writers \
          creator creators by additionalauthors coauthors
          """)
    case .tags:
      .init(
        "tags", .names(.init(\.tags), .tags), output: .custom,
        otherNames: """
          tag etiquetas etiqueta categories category categorias categoria genres genre generos \
          genero subjects subject temas tema materias materia topics topic keywords palabrasclave \
          shelves shelf bookshelves labels
          """)
    case .description:
      .init(
        "description", .description, search: .description,
        otherNames: "descripcion summary resumen synopsis sinopsis abstract blurb")
    case .favourite:
      .init(
        "favourite", .flag(.init(\.isFavourite)), output: .custom,
        otherNames: """
          favorite favorito favorita favourites favorites favoritos isfavourite isfavorite fav \
          starred
          """)
    case .year:
      .init(
        "year", .integer(.init(\.year), .year),
        otherNames: """
          ano anio yearpublished publicationyear pubyear anodepublicacion anodeedicion \
          originalpublicationyear published publicationdate datepublished publisheddate pubdate \
          fechadepublicacion
          """)
    case .publisher:
      .init("publisher", .text(.init(\.publisher), .line), otherNames: "editorial publishers")
    case .language:
      .init(
        "language", .text(.init(\.language), .language),
        otherNames: "idioma lang languages languagecode lengua")
    case .isbn:
      .init(
        "isbn", .text(.init(\.isbn), .isbn), search: .isbn, otherNames: "isbn13 isbn10 isbns ean")
    case .series:
      .init(
        "series", .text(.init(\.series), .line), search: .series,
        otherNames: "serie saga seriesname coleccion")
    case .seriesIndex:
      .init(
        "series_index", .number(.init(\.seriesIndex), .plain),
        otherNames: "seriesnumber numberinseries numerodeserie numeroenlaserie")
    case .rating:
      .init(
        "rating", .number(.init(\.rating), .rating),
        otherNames: "myrating stars starrating valoracion puntuacion calificacion estrellas")
    case .status:
      .init("status", .text(.init(\.status), .line), otherNames: "estado readstatus readingstatus")
    case .added:
      .init(
        "added", .date(.init(\.added)),
        otherNames: "dateadded addedon addedat addeddate anadido agregado fechadealta")
    case .license:
      .init("license", .text(.init(\.license), .line), otherNames: "licence licencia")
    case .pageCount:
      .init(
        "page_count", .integer(.init(\.pageCount), .pages),
        otherNames: """
          pages numberofpages numpages paginas numerodepaginas numdepaginas nodepaginas ndepaginas
          """)
    case .url:
      .init(
        "url", .text(.init(\.homeURL), .link),
        otherNames: "homepage homeurl website link enlace web")
    case .buyURL:
      .init("buy_url", .text(.init(\.buyURL), .link), otherNames: "buy buylink purchaseurl comprar")
    case .imageURL:
      .init(
        "image_url", .resource(.init(\.cover)), output: .custom,
        otherNames: "cover coverurl coverimage image portada imagen cubierta")
    case .pdfURL:
      .init(
        "pdf_url", .resource(.init(\.pdf)), output: .custom,
        otherNames: "pdf pdflink urlpdf enlacepdf")
    case .files:
      .init(
        "files", .files, output: .custom,
        otherNames: "file archivos archivo ficheros fichero epub epuburl")
    case .audience:
      .init(
        "audience", .names(.init(\.visibility.audiences), .plain), output: .custom,
        otherNames: "audiences audiencia")
    case .notes:
      .init("notes", .notes, output: .custom, otherNames: "note notas nota review myreview resena")
    case .authorSort:
      .init("author_sort", .names(.init(\.authorSort), .sortNames), output: .custom)
    case .doi:
      .init("doi", .text(.init(\.doi), .doi))
    case .entryType:
      .init("entry_type", .text(.init(\.entryType), .entryType), search: .description)
    case .containerTitle:
      .init("container_title", .text(.init(\.containerTitle), .line), search: .description)
    case .containerVolume:
      .init("container_volume", .text(.init(\.containerVolume), .line), search: .description)
    case .containerIssue:
      .init("container_issue", .text(.init(\.containerIssue), .line), search: .description)
    case .pageRange: .init("page_range", .text(.init(\.pageRange), .line), search: .description)
    case .etAl: .init("et_al", .flag(.init(\.hasOtherAuthors)))
    case .citationKey: .init("citation_key", .text(.init(\.citationKey), .line))
    case .hidden:
      .init("hidden", .hidden, output: .custom)
    case .started:
      .init(
        "started", .date(.init(\.started)),
        otherNames: "datestarted startedon startedat starteddate startedreading empezado")
    case .finished:
      .init(
        "finished", .dates(.init(\.finished)),
        otherNames: """
          dateread datesread datefinished finishedon finishedat finisheddate finishedreading \
          readdate readon terminado fechadelectura
          """)
    }
  }
}
