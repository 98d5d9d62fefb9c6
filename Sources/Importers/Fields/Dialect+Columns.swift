import Catalog

extension Dialect {
  /// The squeezed names of an export's public columns. The first for a field is preferred.
  var columns: KeyValuePairs<String, BookField> {
    switch self {
    case .plain: [:]
    case .bookWyrm:
      ["authortext": .authors, "shelfdate": .added, "startdate": .started, "finishdate": .finished]
    case .openreads:
      ["myreview": .notes, "readings": .finished, "startdate": .started, "finishdate": .finished]
    case .libib:
      [
        "eanisbn13": .isbn, "upcisbn10": .isbn, "publishdate": .year, "length": .pageCount,
        "group": .series, "review": .notes, "began": .started, "completed": .finished,
      ]
    case .goodreads:
      [
        "title": .title, "author": .authors, "additionalauthors": .authors, "isbn13": .isbn,
        "isbn": .isbn, "myrating": .rating, "publisher": .publisher, "numberofpages": .pageCount,
        "originalpublicationyear": .year, "yearpublished": .year, "dateadded": .added,
        "bookshelves": .tags, "exclusiveshelf": .status, "myreview": .notes,
        "authorlf": .authorSort,
      ]
    case .storyGraph:
      [
        "title": .title, "authors": .authors, "isbnuid": .isbn, "readstatus": .status,
        "dateadded": .added, "starrating": .rating, "review": .notes, "tags": .tags,
        "datesread": .finished, "lastdateread": .finished,
      ]
    case .libraryThing:
      [
        "title": .title, "primaryauthor": .authors, "secondaryauthor": .authors,
        "authors": .authors, "date": .year, "review": .notes, "rating": .rating,
        "pagecount": .pageCount, "pages": .pageCount, "tags": .tags, "collections": .tags,
        "languages": .language, "language": .language, "isbn": .isbn, "isbns": .isbn,
        "entrydate": .added, "series": .series, "publication": .publisher,
      ]
    case .zotero:
      [
        "title": .title, "author": .authors, "publicationyear": .year, "date": .year,
        "issued": .year, "isbn": .isbn, "url": .url, "abstractnote": .description,
        "abstract": .description, "dateadded": .added, "numpages": .pageCount,
        "numberofpages": .pageCount, "publisher": .publisher, "language": .language,
        "rights": .license, "series": .series, "collectiontitle": .series,
        "seriesnumber": .seriesIndex, "collectionnumber": .seriesIndex, "manualtags": .tags,
        "automatictags": .tags, "keyword": .tags, "fileattachments": .files, "doi": .doi,
        "itemtype": .entryType, "publicationtitle": .containerTitle,
        "containertitle": .containerTitle, "volume": .containerVolume, "issue": .containerIssue,
        "pages": .pageRange, "page": .pageRange, "citationkey": .citationKey, "id": .citationKey,
        "type": .entryType,
      ]
    case .bibTeX:
      [
        "title": .title, "subtitle": .subtitle, "sorttitle": .sortTitle, "author": .authors,
        "editor": .authors, "year": .year, "date": .year, "publisher": .publisher,
        "institution": .publisher, "school": .publisher, "organization": .publisher, "isbn": .isbn,
        "doi": .doi, "url": .url, "abstract": .description, "keywords": .tags, "keyword": .tags,
        "mendeleytags": .tags, "language": .language, "langid": .language, "series": .series,
        "number": .seriesIndex, "volume": .seriesIndex, "pagetotal": .pageCount,
        "numpages": .pageCount,
        "pages": .pageCount, "copyright": .license, "rights": .license, "dateadded": .added,
        "creationdate": .added, "readstatus": .status, "file": .files, "pdf": .files,
        "entrytype": .entryType, "journal": .containerTitle, "journaltitle": .containerTitle,
        "booktitle": .containerTitle, "volumecontainer": .containerVolume,
        "numberissue": .containerIssue, "issue": .containerIssue, "pagesrange": .pageRange,
        "etal": .etAl, "citationkey": .citationKey,
      ]
    case .ris:
      [
        "ti": .title, "t1": .title, "bt": .title, "au": .authors, "a1": .authors, "a2": .authors,
        "a3": .authors, "ed": .authors, "py": .year, "y1": .year, "da": .year, "pb": .publisher,
        "sn": .isbn, "do": .doi, "ur": .url, "ab": .description, "n2": .description, "kw": .tags,
        "la": .language, "t2": .series, "t3": .series, "vl": .seriesIndex, "sp": .pageCount,
        "l1": .files, "ty": .entryType, "t2container": .containerTitle, "jf": .containerTitle,
        "jo": .containerTitle, "btcontainer": .containerTitle, "ja": .containerTitle,
        "vlcontainer": .containerVolume, "is": .containerIssue, "spstartpage": .pageRange,
        "etal": .etAl, "id": .citationKey,
      ]
    case .calibre:
      [
        "title": .title, "titlesort": .sortTitle, "sort": .sortTitle, "authors": .authors,
        "comments": .description, "cover": .imageURL, "timestamp": .added, "formats": .files,
        "isbn": .isbn, "identifiers": .isbn, "languages": .language, "pubdate": .year,
        "publisher": .publisher, "rating": .rating, "series": .series,
        "seriesindex": .seriesIndex, "tags": .tags, "authorsort": .authorSort,
        "doi": .doi,
      ]
    }
  }
}
