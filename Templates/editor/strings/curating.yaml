page_lists:
  en: Lists
  de: Listen
  es: Listas
  fr: Listes
  it: Elenchi
  pt: Listas
page_list:
  en: Edit a list
  de: Liste bearbeiten
  es: Editar una lista
  fr: Modifier une liste
  it: Modifica un elenco
  pt: Editar uma lista
lists_hint:
  en: A list holds books in your own order, with your comments.
  de: Eine Liste enthält Bücher in eigener Reihenfolge, mit Kommentaren.
  es: Una lista tiene libros en tu orden, con tus comentarios.
  fr: Une liste range des livres dans votre ordre, avec vos commentaires.
  it: Un elenco raccoglie libri nel tuo ordine, con i tuoi commenti.
  pt: Uma lista reúne livros na sua ordem, com seus comentários.
field_list:
  en: List
  de: Liste
  es: Lista
  fr: Liste
  it: Elenco
  pt: Lista
new_list:
  en: New list
  de: Neue Liste
  es: Nueva lista
  fr: Nouvelle liste
  it: Nuovo elenco
  pt: Nova lista
edit_list:
  en: Edit this list
  de: Liste bearbeiten
  es: Editar esta lista
  fr: Modifier cette liste
  it: Modifica l’elenco
  pt: Editar esta lista
remove_list:
  en: Delete this list
  de: Liste löschen
  es: Eliminar esta lista
  fr: Supprimer cette liste
  it: Elimina l’elenco
  pt: Excluir esta lista
add_to_list:
  en: Add to a list
  de: Zu einer Liste
  es: Añadir a una lista
  fr: Ajouter à une liste
  it: Aggiungi a un elenco
  pt: Pôr numa lista
find_book:
  en: Find a book to add
  de: Buch zum Hinzufügen suchen
  es: Busca un libro para añadir
  fr: Chercher un livre à ajouter
  it: Cerca un libro da aggiungere
  pt: Busque um livro para adicionar
add_named:
  en: Add {name}
  de: "{name} hinzufügen"
  es: Añadir {name}
  fr: Ajouter {name}
  it: Aggiungi {name}
  pt: Adicionar {name}
comment:
  en: Add a comment…
  de: Kommentar …
  es: Añade un comentario…
  fr: Ajouter un commentaire…
  it: Aggiungi un commento…
  pt: Adicione um comentário…
comment_on:
  en: Comment on {name}
  de: Kommentar zu {name}
  es: Comentario sobre {name}
  fr: Commentaire sur {name}
  it: Commento su {name}
  pt: Comentário sobre {name}
list_text:
  en: Text between the books
  de: Text zwischen den Büchern
  es: Texto entre los libros
  fr: Texte entre les livres
  it: Testo tra i libri
  pt: Texto entre os livros
add_text:
  en: Add a paragraph between the books
  de: Absatz zwischen den Büchern einfügen
  es: Añadir un párrafo entre los libros
  fr: Ajouter un paragraphe entre les livres
  it: Aggiungi un paragrafo tra i libri
  pt: Adicionar um parágrafo entre os livros
automatic_list:
  en: Fill it from a search instead
  de: Stattdessen aus einer Suche füllen
  es: Llenarla con una búsqueda
  fr: La remplir plutôt par une recherche
  it: Riempilo invece con una ricerca
  pt: Preenchê-la com uma busca
query_hint:
  en: The list then holds whatever books match.
  de: Die Liste enthält dann alle passenden Bücher.
  es: La lista tendrá los libros que coincidan.
  fr: La liste contient alors les livres qui correspondent.
  it: L’elenco conterrà i libri che corrispondono.
  pt: A lista terá os livros que corresponderem.
list_conflict:
  en: Nothing was saved, because this list was changed elsewhere. Reload the page to see that version.
  de: Nichts wurde gespeichert, da die Liste anderswo geändert wurde. Neu laden zeigt diese Fassung.
  es: No se guardó nada porque la lista cambió en otro lugar. Recarga la página para ver esa versión.
  fr: Rien n’a été enregistré, car la liste a été modifiée ailleurs. Rechargez la page pour voir cette version.
  it: Nulla è stato salvato, perché l’elenco è stato modificato altrove. Ricarica la pagina per vedere quella versione.
  pt: Nada foi salvo, porque a lista foi alterada em outro lugar. Recarregue a página para ver essa versão.
page_front-page:
  en: Front page
  de: Startseite
  es: Página de inicio
  fr: Page d’accueil
  it: Pagina iniziale
  pt: Página inicial
edit_front_page:
  en: Arrange this page
  de: Seite anordnen
  es: Ordenar esta página
  fr: Organiser cette page
  it: Organizza la pagina
  pt: Organizar esta página
front_page_hint:
  en: A shelf that has no books is not shown.
  de: Ein Regal ohne Bücher wird nicht angezeigt.
  es: Un estante sin libros no se muestra.
  fr: Une étagère sans livres n’est pas affichée.
  it: Uno scaffale senza libri non viene mostrato.
  pt: Uma estante sem livros não é mostrada.
field_front_page:
  en: Shelves
  de: Regale
  es: Estantes
  fr: Étagères
  it: Scaffali
  pt: Estantes
field_shelf:
  en: Another shelf
  de: Weiteres Regal
  es: Otro estante
  fr: Autre étagère
  it: Un altro scaffale
  pt: Outra estante
shelf_continue:
  en: Continue reading
  de: Weiterlesen
  es: Seguir leyendo
  fr: Reprendre la lecture
  it: Continua a leggere
  pt: Continuar lendo
shelf_favourites:
  en: Favourites
  de: Favoriten
  es: Favoritos
  fr: Favoris
  it: Preferiti
  pt: Favoritos
shelf_recent:
  en: Recently added
  de: Neu hinzugefügt
  es: Añadidos hace poco
  fr: Ajouts récents
  it: Aggiunti di recente
  pt: Adicionados há pouco
shelf_lists:
  en: Your lists
  de: Die Listen
  es: Tus listas
  fr: Vos listes
  it: I tuoi elenchi
  pt: Suas listas
shelf_tags:
  en: A shelf for each tag
  de: Ein Regal je Schlagwort
  es: Un estante por etiqueta
  fr: Une étagère par étiquette
  it: Uno scaffale per etichetta
  pt: Uma estante por etiqueta
shelf_untagged:
  en: Books without tags
  de: Bücher ohne Schlagwort
  es: Libros sin etiquetas
  fr: Livres sans étiquette
  it: Libri senza etichette
  pt: Livros sem etiquetas
shelf_books:
  en: Books from A to Z
  de: Bücher von A bis Z
  es: Libros de la A a la Z
  fr: Livres de A à Z
  it: Libri dalla A alla Z
  pt: Livros de A a Z
shelf_list:
  en: "List: {name}"
  de: "Liste: {name}"
  es: "Lista: {name}"
  fr: "Liste : {name}"
  it: "Elenco: {name}"
  pt: "Lista: {name}"
shelf_tag:
  en: "Tag: {name}"
  de: "Schlagwort: {name}"
  es: "Etiqueta: {name}"
  fr: "Étiquette : {name}"
  it: "Etichetta: {name}"
  pt: "Etiqueta: {name}"
shelf_author:
  en: "Author: {name}"
  de: "Autor: {name}"
  es: "Autor: {name}"
  fr: "Auteur : {name}"
  it: "Autore: {name}"
  pt: "Autor: {name}"
shelf_series:
  en: "Series: {name}"
  de: "Reihe: {name}"
  es: "Serie: {name}"
  fr: "Série : {name}"
  it: "Serie: {name}"
  pt: "Série: {name}"
shelf_status:
  en: "Status: {name}"
  de: "Status: {name}"
  es: "Estado: {name}"
  fr: "Statut : {name}"
  it: "Stato: {name}"
  pt: "Estado: {name}"
page_settings:
  en: Settings
  de: Einstellungen
  es: Ajustes
  fr: Réglages
  it: Impostazioni
  pt: Configurações
field_accent:
  en: Colour
  de: Farbe
  es: Color
  fr: Couleur
  it: Colore
  pt: Cor
field_reading_log:
  en: Publish when I started and finished each book
  de: Veröffentlichen, wann ich jedes Buch begonnen und beendet habe
  es: Publicar cuándo empecé y terminé cada libro
  fr: Publier quand j’ai commencé et terminé chaque livre
  it: Pubblica quando ho iniziato e finito ogni libro
  pt: Publicar quando comecei e terminei cada livro
