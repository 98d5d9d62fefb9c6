page_add:
  en: Add
  de: Hinzufügen
  es: Añadir
  fr: Ajouter
  it: Aggiungi
  pt: Adicionar
add_books:
  en: Add books
  de: Bücher hinzufügen
  es: Añadir libros
  fr: Ajouter des livres
  it: Aggiungi libri
  pt: Adicionar livros
add_first_books:
  en: Add your first books
  de: Die ersten Bücher hinzufügen
  es: Añade tus primeros libros
  fr: Ajoutez vos premiers livres
  it: Aggiungi i primi libri
  pt: Adicione os primeiros livros
drop_hint:
  en: Drop files or folders here, or on any other page.
  de: Dateien oder Ordner hier oder auf jeder anderen Seite ablegen.
  es: Suelta archivos o carpetas aquí, o en cualquier otra página.
  fr: Déposez des fichiers ou des dossiers ici, ou sur toute autre page.
  it: Rilascia file o cartelle qui, o su qualsiasi altra pagina.
  pt: Solte arquivos ou pastas aqui, ou em qualquer outra página.
drop_here:
  en: Drop to add to the library
  de: Ablegen, um zur Bibliothek hinzuzufügen
  es: Suelta para añadir a la biblioteca
  fr: Déposez pour ajouter à la bibliothèque
  it: Rilascia per aggiungere alla biblioteca
  pt: Solte para adicionar à biblioteca
choose_files:
  en: Choose files
  de: Dateien wählen
  es: Elegir archivos
  fr: Choisir des fichiers
  it: Scegli file
  pt: Escolher arquivos
choose_folder:
  en: Choose a folder
  de: Ordner wählen
  es: Elegir una carpeta
  fr: Choisir un dossier
  it: Scegli una cartella
  pt: Escolher uma pasta
for_new_books:
  en: Tag the next books, or keep them for a group
  de: Die nächsten Bücher verschlagworten oder einer Gruppe vorbehalten
  es: Etiquetar los próximos libros o reservarlos a un grupo
  fr: Étiqueter les prochains livres, ou les réserver à un groupe
  it: Etichetta i prossimi libri, o riservali a un gruppo
  pt: Etiquetar os próximos livros, ou reservá-los a um grupo
without_file:
  en: Without a file
  de: Ohne Datei
  es: Sin archivo
  fr: Sans fichier
  it: Senza file
  pt: Sem arquivo
field_typed:
  en: ISBN, DOI or URL
  de: ISBN, DOI oder URL
  es: ISBN, DOI o URL
  fr: ISBN, DOI ou URL
  it: ISBN, DOI o URL
  pt: ISBN, DOI ou URL
typed_hint:
  en: One on each line. An ISBN is the number by a book’s barcode, and a DOI that of a scholarly article, such as 10.1000/182.
  de: Eine Angabe pro Zeile. Die ISBN steht beim Strichcode eines Buchs; eine DOI wie 10.1000/182 bezeichnet einen Fachartikel.
  es: Uno en cada línea. El ISBN es el número junto al código de barras de un libro, y el DOI, el de un artículo académico, como 10.1000/182.
  fr: Un par ligne. L’ISBN est le numéro près du code-barres d’un livre, et le DOI celui d’un article scientifique, comme 10.1000/182.
  it: Uno per riga. L’ISBN è il numero accanto al codice a barre di un libro, e il DOI quello di un articolo scientifico, come 10.1000/182.
  pt: Um em cada linha. O ISBN é o número junto ao código de barras de um livro, e o DOI, o de um artigo acadêmico, como 10.1000/182.
add_by_title:
  en: Add by title
  de: Nach Titel hinzufügen
  es: Añadir por título
  fr: Ajouter par titre
  it: Aggiungi per titolo
  pt: Adicionar por título
uploading:
  en: Sending {name}…
  de: "{name} wird gesendet …"
  es: Enviando {name}…
  fr: Envoi de {name}…
  it: Invio di {name}…
  pt: Enviando {name}…
reading_books:
  en: Adding…
  de: Wird hinzugefügt …
  es: Añadiendo…
  fr: Ajout…
  it: Aggiunta…
  pt: Adicionando…
too_large:
  en: "{name} is larger than the {limit} GB that can be uploaded."
  de: "{name} ist größer als die erlaubten {limit} GB."
  es: "{name} supera los {limit} GB que se pueden subir."
  fr: "{name} dépasse les {limit} Go autorisés."
  it: "{name} supera i {limit} GB consentiti."
  pt: "{name} passa dos {limit} GB permitidos."
likely_duplicate:
  en: This may be a copy of
  de: Dies ist vielleicht eine Dublette von
  es: Puede ser una copia de
  fr: C’est peut-être un doublon de
  it: Potrebbe essere una copia di
  pt: Pode ser uma cópia de
joined_book:
  en: The library had this book already, and it now has this file too.
  de: Das Buch war schon in der Bibliothek und hat nun auch diese Datei.
  es: La biblioteca ya tenía este libro, que ahora incluye también este archivo.
  fr: La bibliothèque avait déjà ce livre, qui a maintenant aussi ce fichier.
  it: La biblioteca aveva già questo libro, che ora ha anche questo file.
  pt: A biblioteca já tinha este livro, que agora tem também este arquivo.
compare:
  en: Compare and merge
  de: Vergleichen und zusammenführen
  es: Comparar y fusionar
  fr: Comparer et fusionner
  it: Confronta e unisci
  pt: Comparar e juntar
