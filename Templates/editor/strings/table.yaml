page_books:
  en: Books
  de: Bücher
  es: Libros
  fr: Livres
  it: Libri
  pt: Livros
books_hint:
  en: Open a book by its title, or tick several to change them together.
  de: Ein Buch über den Titel öffnen oder mehrere ankreuzen, um sie gemeinsam zu ändern.
  es: Abre un libro por su título, o marca varios para cambiarlos a la vez.
  fr: Ouvrez un livre par son titre, ou cochez-en plusieurs pour les modifier ensemble.
  it: Apri un libro dal titolo, o spuntane diversi per modificarli insieme.
  pt: Abra um livro pelo título, ou marque vários para alterá-los juntos.
field_query:
  en: Search
  de: Suche
  es: Buscar
  fr: Rechercher
  it: Cerca
  pt: Buscar
field_filter:
  en: Show
  de: Anzeigen
  es: Mostrar
  fr: Afficher
  it: Mostra
  pt: Mostrar
field_sort:
  en: Order
  de: Reihenfolge
  es: Orden
  fr: Ordre
  it: Ordine
  pt: Ordem
field_field:
  en: Field
  de: Feld
  es: Campo
  fr: Champ
  it: Campo
  pt: Campo
query_example:
  en: Words, or tag:poetry year:1900..
  de: Wörter oder tag:lyrik year:1900..
  es: Palabras, o tag:poesía year:1900..
  fr: Des mots, ou tag:poésie year:1900..
  it: Parole, o tag:poesia year:1900..
  pt: Palavras, ou tag:poesia year:1900..
filter_all:
  en: All books
  de: Alle Bücher
  es: Todos los libros
  fr: Tous les livres
  it: Tutti i libri
  pt: Todos os livros
filter_published:
  en: Published
  de: Veröffentlicht
  es: Publicados
  fr: Publiés
  it: Pubblicati
  pt: Publicados
filter_withheld:
  en: Kept back
  de: Zurückgehalten
  es: Retenidos
  fr: Retenus
  it: Trattenuti
  pt: Retidos
filter_without:
  en: "Missing: {name}"
  de: "Es fehlt: {name}"
  es: "Falta: {name}"
  fr: "Manque : {name}"
  it: "Manca: {name}"
  pt: "Falta: {name}"
show_more:
  en: Show more
  de: Mehr anzeigen
  es: Mostrar más
  fr: Afficher plus
  it: Mostra altri
  pt: Mostrar mais
selected:
  en: "{count} book selected|{count} books selected"
  de: "{count} Buch gewählt|{count} Bücher gewählt"
  es: "{count} libro elegido|{count} libros elegidos"
  fr: "{count} livre choisi|{count} livres choisis"
  it: "{count} libro scelto|{count} libri scelti"
  pt: "{count} livro marcado|{count} livros marcados"
select_all:
  en: Select all {count}
  de: Alle {count} wählen
  es: Elegir los {count}
  fr: Choisir les {count}
  it: Scegli tutti i {count}
  pt: Marcar os {count}
select_none:
  en: Deselect
  de: Abwählen
  es: Desmarcar
  fr: Décocher
  it: Deseleziona
  pt: Desmarcar
select_shown:
  en: Select all that are shown
  de: Alle angezeigten wählen
  es: Elegir todos los mostrados
  fr: Choisir tous ceux affichés
  it: Scegli tutti quelli mostrati
  pt: Marcar todos os mostrados
select_item:
  en: Select {name}
  de: "{name} wählen"
  es: Elegir {name}
  fr: Choisir {name}
  it: Scegli {name}
  pt: Marcar {name}
edit_cell:
  en: "Edit {field}: {name}"
  de: "{field} bearbeiten: {name}"
  es: "Editar {field}: {name}"
  fr: "Modifier {field} : {name}"
  it: "Modifica {field}: {name}"
  pt: "Editar {field}: {name}"
change_tags:
  en: Change tags
  de: Schlagwörter ändern
  es: Cambiar etiquetas
  fr: Changer les étiquettes
  it: Cambia etichette
  pt: Mudar etiquetas
tags_to_add:
  en: Tags to add
  de: Schlagwörter hinzufügen
  es: Etiquetas que añadir
  fr: Étiquettes à ajouter
  it: Etichette da aggiungere
  pt: Etiquetas a adicionar
tags_to_remove:
  en: Tags to remove
  de: Schlagwörter entfernen
  es: Etiquetas que quitar
  fr: Étiquettes à retirer
  it: Etichette da togliere
  pt: Etiquetas a remover
change_field:
  en: Set a field
  de: Feld setzen
  es: Fijar un campo
  fr: Définir un champ
  it: Imposta un campo
  pt: Definir um campo
hide_or_show:
  en: Hide or show
  de: Sichtbarkeit
  es: Ocultar o mostrar
  fr: Masquer ou montrer
  it: Nascondi o mostra
  pt: Ocultar ou mostrar
merge:
  en: Merge
  de: Zusammenführen
  es: Fusionar
  fr: Fusionner
  it: Unisci
  pt: Juntar
page_duplicates:
  en: Duplicates
  de: Dubletten
  es: Duplicados
  fr: Doublons
  it: Duplicati
  pt: Duplicados
merge_hint:
  en: The book that you keep gains the others’ files, tags, notes and missing details. The others are hidden.
  de: Das behaltene Buch erhält Dateien, Schlagwörter, Notizen und fehlende Angaben der anderen. Diese werden verborgen.
  es: El libro que conservas recibe los archivos, etiquetas, notas y datos que le faltan. Los demás se ocultan.
  fr: Le livre gardé reçoit les fichiers, étiquettes, notes et détails manquants des autres, qui sont masqués.
  it: Il libro che tieni riceve file, etichette, note e dati mancanti degli altri, che vengono nascosti.
  pt: O livro mantido recebe os arquivos, etiquetas, notas e dados que lhe faltam. Os outros são ocultados.
keep_this:
  en: Keep
  de: Behalten
  es: Conservar
  fr: Garder
  it: Tieni
  pt: Manter
no_duplicates:
  en: No books look alike.
  de: Keine Bücher ähneln einander.
  es: No hay libros parecidos.
  fr: Aucun livre n’en double un autre.
  it: Non ci sono libri simili.
  pt: Não há livros parecidos.
page_names:
  en: Tags and authors
  de: Schlagwörter, Autoren
  es: Etiquetas y autores
  fr: Étiquettes et auteurs
  it: Etichette e autori
  pt: Etiquetas e autores
rename_or_merge:
  en: Rename or merge
  de: Umbenennen
  es: Renombrar o fusionar
  fr: Renommer, fusionner
  it: Rinomina o unisci
  pt: Renomear ou juntar
field_to:
  en: New name
  de: Neuer Name
  es: Nuevo nombre
  fr: Nouveau nom
  it: Nuovo nome
  pt: Novo nome
rename_hint:
  en: To merge it into another, give that one’s name.
  de: Zum Zusammenführen den Namen des anderen angeben.
  es: Para fusionarlo con otro, escribe el nombre de ese.
  fr: Pour le fusionner avec un autre, donnez le nom de celui-ci.
  it: Per unirlo a un altro, scrivi il nome di quello.
  pt: Para juntá-lo a outro, escreva o nome desse.
remove_everywhere:
  en: Remove it from every book
  de: Aus allen Büchern entfernen
  es: Quitarlo de todos los libros
  fr: Le retirer de tous les livres
  it: Toglilo da tutti i libri
  pt: Remover de todos os livros
name_needed:
  en: A name is needed.
  de: Ein Name ist nötig.
  es: Hace falta un nombre.
  fr: Il faut un nom.
  it: Serve un nome.
  pt: É preciso um nome.
more_names:
  en: "{count} more. Search to find them."
  de: "{count} weitere. Die Suche findet sie."
  es: "{count} más. Búscalos para verlos."
  fr: "{count} de plus. Cherchez pour les trouver."
  it: Altri {count}. Cerca per trovarli.
  pt: Mais {count}. Busque para encontrá-los.
merge_books:
  en: Merge books
  de: Bücher zusammenführen
  es: Fusionar libros
  fr: Fusionner les livres
  it: Unisci libri
  pt: Juntar livros
merge_needs:
  en: Select from 2 to {count} copies of a book to merge them.
  de: Zum Zusammenführen 2 bis {count} Exemplare eines Buchs wählen.
  es: Elige de 2 a {count} copias de un libro para fusionarlas.
  fr: Choisissez de 2 à {count} exemplaires d’un livre pour les fusionner.
  it: Scegli da 2 a {count} copie di un libro per unirle.
  pt: Marque de 2 a {count} cópias de um livro para juntá-las.
visibility_differs:
  en: These books differ in who can see them. What you choose applies to them all.
  de: Diese Bücher sind unterschiedlich sichtbar. Die Wahl gilt für alle.
  es: Estos libros no tienen la misma visibilidad. Lo que elijas vale para todos.
  fr: Ces livres n’ont pas la même visibilité. Votre choix vaut pour tous.
  it: Questi libri non hanno la stessa visibilità. La scelta vale per tutti.
  pt: Estes livros não têm a mesma visibilidade. A escolha vale para todos.
choice_needed:
  en: Choose who can see them first.
  de: Zuerst wählen, wer sie sehen kann.
  es: Elige antes quién puede verlos.
  fr: Choisissez d’abord qui peut les voir.
  it: Prima scegli chi può vederli.
  pt: Escolha antes quem pode vê-los.
