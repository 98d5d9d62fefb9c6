page_book:
  en: Edit a book
  de: Buch bearbeiten
  es: Editar un libro
  fr: Modifier un livre
  it: Modifica un libro
  pt: Editar um livro
view_page:
  en: See its page
  de: Seite ansehen
  es: Ver su página
  fr: Voir sa page
  it: Vedi la pagina
  pt: Ver a página
field_hidden:
  en: Visibility
  de: Sichtbarkeit
  es: Visibilidad
  fr: Visibilité
  it: Visibilità
  pt: Visibilidade
who_sees:
  en: Who can see it
  de: Wer es sehen kann
  es: Quién puede verlo
  fr: Qui peut le voir
  it: Chi può vederlo
  pt: Quem pode ver
for_everyone:
  en: Everyone
  de: Alle
  es: Todos
  fr: Tout le monde
  it: Tutti
  pt: Todos
for_audience:
  en: Only a group
  de: Nur eine Gruppe
  es: Solo un grupo
  fr: Un groupe seulement
  it: Solo un gruppo
  pt: Só um grupo
for_hidden:
  en: Only me (hidden)
  de: Nur ich (verborgen)
  es: Solo yo (oculto)
  fr: Moi seulement (masqué)
  it: Solo io (nascosto)
  pt: Só eu (oculto)
audience_hint:
  en: Such as family or staff. Only those with the group’s passphrase get the book.
  de: Etwa Familie oder Kollegium. Nur wer die Passphrase der Gruppe hat, erhält das Buch.
  es: Como familia o profesorado. Solo recibe el libro quien tenga la frase de acceso del grupo.
  fr: Comme famille ou équipe. Seuls ceux qui ont la phrase secrète du groupe reçoivent le livre.
  it: Come famiglia o docenti. Riceve il libro solo chi ha la frase d’accesso del gruppo.
  pt: Como família ou equipe. Só recebe o livro quem tiver a frase de acesso do grupo.
hidden:
  en: Hidden
  de: Verborgen
  es: Oculto
  fr: Masqué
  it: Nascosto
  pt: Oculto
only_for:
  en: Only for {name}
  de: Nur für {name}
  es: Solo para {name}
  fr: Seulement pour {name}
  it: Solo per {name}
  pt: Só para {name}
withheld_because:
  en: "Not published for everyone:"
  de: "Nicht für alle veröffentlicht:"
  es: "No se publica para todos:"
  fr: "Non publié pour tout le monde :"
  it: "Non pubblicato per tutti:"
  pt: "Não publicado para todos:"
your_reading:
  en: Your reading
  de: Eigene Lektüre
  es: Tu lectura
  fr: Votre lecture
  it: La tua lettura
  pt: Sua leitura
edition:
  en: Edition
  de: Ausgabe
  es: Edición
  fr: Édition
  it: Edizione
  pt: Edição
field_files:
  en: Files
  de: Dateien
  es: Archivos
  fr: Fichiers
  it: File
  pt: Arquivos
attach_file:
  en: Attach a file
  de: Datei anhängen
  es: Adjuntar un archivo
  fr: Joindre un fichier
  it: Allega un file
  pt: Anexar um arquivo
more_fields:
  en: More fields
  de: Weitere Felder
  es: Más campos
  fr: Autres champs
  it: Altri campi
  pt: Mais campos
preview:
  en: Preview
  de: Vorschau
  es: Vista previa
  fr: Aperçu
  it: Anteprima
  pt: Prévia
note_hint:
  en: "To keep words to yourself, put %% before and after them: %%lent to Ann%%. You can also write *italics* and **bold**."
  de: "Was privat bleiben soll, steht zwischen %% und %%: %%an Anna verliehen%%. Möglich sind auch *kursiv* und **fett**."
  es: "Para que algo quede privado, pon %% antes y después: %%prestado a Ana%%. También puedes escribir *cursiva* y **negrita**."
  fr: "Pour garder des mots pour vous, mettez %% avant et après : %%prêté à Anne%%. Vous pouvez aussi écrire *italique* et **gras**."
  it: "Per tenere per te delle parole, metti %% prima e dopo: %%prestato ad Anna%%. Puoi anche scrivere *corsivo* e **grassetto**."
  pt: "Para manter algo privado, ponha %% antes e depois: %%emprestado à Ana%%. Você também pode escrever *itálico* e **negrito**."
change_cover:
  en: Change cover
  de: Cover ändern
  es: Cambiar portada
  fr: Changer la couverture
  it: Cambia copertina
  pt: Trocar a capa
paste_cover:
  en: Paste an image
  de: Bild einfügen
  es: Pegar una imagen
  fr: Coller une image
  it: Incolla un’immagine
  pt: Colar uma imagem
cover_from_page:
  en: Use a page as cover
  de: Buchseite als Cover
  es: Usar una página de portada
  fr: Une page en couverture
  it: Una pagina come copertina
  pt: Usar uma página como capa
remove_cover:
  en: Remove cover
  de: Cover entfernen
  es: Quitar portada
  fr: Retirer la couverture
  it: Togli copertina
  pt: Remover a capa
use_cover:
  en: Use this cover
  de: Cover übernehmen
  es: Usar esta portada
  fr: Utiliser cette couverture
  it: Usa questa copertina
  pt: Usar esta capa
drop_cover:
  en: Drop an image for the cover, or books to add
  de: Ein Bild als Cover oder neue Bücher ablegen
  es: Suelta una imagen para la portada, o libros para añadir
  fr: Déposez une image de couverture, ou des livres à ajouter
  it: Rilascia un’immagine per la copertina, o libri da aggiungere
  pt: Solte uma imagem para a capa, ou livros para adicionar
page_number:
  en: Page {number}
  de: Seite {number}
  es: Página {number}
  fr: Page {number}
  it: Pagina {number}
  pt: Página {number}
previous_page:
  en: Previous page
  de: Vorige Seite
  es: Página anterior
  fr: Page précédente
  it: Pagina precedente
  pt: Página anterior
next_page:
  en: Next page
  de: Nächste Seite
  es: Página siguiente
  fr: Page suivante
  it: Pagina successiva
  pt: Próxima página
no_such_page:
  en: No page of this book can be drawn.
  de: Keine Seite dieses Buchs lässt sich darstellen.
  es: No se puede dibujar ninguna página de este libro.
  fr: Aucune page de ce livre ne peut être dessinée.
  it: Nessuna pagina di questo libro si può disegnare.
  pt: Nenhuma página deste livro pode ser desenhada.
no_image_copied:
  en: Copy an image first, and let the browser paste it.
  de: Zuerst ein Bild kopieren und dem Browser das Einfügen erlauben.
  es: Copia antes una imagen y permite que el navegador la pegue.
  fr: Copiez d’abord une image, et autorisez le navigateur à la coller.
  it: Prima copia un’immagine, e consenti al browser di incollarla.
  pt: Copie antes uma imagem e permita que o navegador a cole.
look_up:
  en: Look it up online
  de: Online nachschlagen
  es: Buscar en línea
  fr: Chercher en ligne
  it: Cerca online
  pt: Buscar on-line
looking_up:
  en: Looking it up…
  de: Wird nachgeschlagen …
  es: Buscando…
  fr: Recherche…
  it: Ricerca…
  pt: Buscando…
found_at:
  en: "{name} has:"
  de: "{name} hat:"
  es: "{name} tiene:"
  fr: "{name} indique :"
  it: "{name} riporta:"
  pt: "{name} tem:"
found_count:
  en: "{name} has {count} suggestion below. Take it if you like, and save.|{name} has {count} suggestions below. Take those you want, and save."
  de: "{name} hat unten {count} Vorschlag. Bei Bedarf übernehmen und speichern.|{name} hat unten {count} Vorschläge. Die gewünschten übernehmen und speichern."
  es: "{name} tiene {count} sugerencia abajo. Úsala si quieres y guarda.|{name} tiene {count} sugerencias abajo. Usa las que quieras y guarda."
  fr: "{name} a {count} suggestion ci-dessous. Prenez-la au besoin, et enregistrez.|{name} a {count} suggestions ci-dessous. Prenez celles que vous voulez, et enregistrez."
  it: "{name} ha {count} suggerimento qui sotto. Usalo se vuoi, e salva.|{name} ha {count} suggerimenti qui sotto. Usa quelli che vuoi, e salva."
  pt: "{name} tem {count} sugestão abaixo. Use-a se quiser e salve.|{name} tem {count} sugestões abaixo. Use as que quiser e salve."
found_doubtful:
  en: "{name} found something that may be another book. Check it before you take any of it."
  de: "{name} hat etwas gefunden, das ein anderes Buch sein könnte. Vor dem Übernehmen bitte prüfen."
  es: "{name} encontró algo que quizá sea otro libro. Revísalo antes de usarlo."
  fr: "{name} a trouvé ce qui est peut-être un autre livre. Vérifiez avant d’en prendre quoi que ce soit."
  it: "{name} ha trovato qualcosa che potrebbe essere un altro libro. Controlla prima di usarlo."
  pt: "{name} encontrou algo que pode ser outro livro. Confira antes de usar."
found_same:
  en: "{name} has nothing to add."
  de: "{name} hat nichts zu ergänzen."
  es: "{name} no tiene nada que añadir."
  fr: "{name} n’a rien à ajouter."
  it: "{name} non ha niente da aggiungere."
  pt: "{name} não tem nada a acrescentar."
found_nothing:
  en: This book was not found. An ISBN may help.
  de: Das Buch wurde nicht gefunden. Eine ISBN kann helfen.
  es: No se encontró el libro. Un ISBN puede ayudar.
  fr: Ce livre n’a pas été trouvé. Un ISBN peut aider.
  it: Il libro non è stato trovato. Un ISBN può aiutare.
  pt: O livro não foi encontrado. Um ISBN pode ajudar.
note_label:
  en: Note for everyone who can see this book
  de: Notiz für alle, die dieses Buch sehen können
  es: Nota para todos los que pueden ver este libro
  fr: Note pour tous ceux qui peuvent voir ce livre
  it: Nota per tutti quelli che possono vedere questo libro
  pt: Nota para todos que podem ver este livro
open_comment:
  en: A private part of the note is never closed, so nothing after its start is published. End what begins with %% with another %%.
  de: Ein privater Teil der Notiz wird nie geschlossen, daher wird ab dort nichts veröffentlicht. Was mit %% beginnt, muss mit %% enden.
  es: Una parte privada de la nota no se cierra, así que no se publica nada desde ahí. Lo que empieza con %% debe acabar con %%.
  fr: "Une partie privée de la note n’est jamais fermée : rien n’est publié à partir de là. Ce qui commence par %% doit finir par %%."
  it: Una parte privata della nota non è mai chiusa, quindi da lì in poi non si pubblica niente. Ciò che inizia con %% deve finire con %%.
  pt: Uma parte privada da nota nunca é fechada, por isso nada é publicado a partir dali. O que começa com %% deve terminar com %%.
you_hid:
  en: You hid this.
  de: Selbst verborgen.
  es: Lo ocultaste tú.
  fr: Vous l’avez masqué.
  it: L’hai nascosto tu.
  pt: Você o ocultou.
you_limited:
  en: You kept this for {name}.
  de: Selbst für {name} vorbehalten.
  es: Lo reservaste para {name}.
  fr: Vous l’avez réservé à {name}.
  it: L’hai riservato a {name}.
  pt: Você o reservou para {name}.
