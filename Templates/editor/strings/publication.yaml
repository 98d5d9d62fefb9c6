page_problems:
  en: Problems
  de: Probleme
  es: Problemas
  fr: Problèmes
  it: Problemi
  pt: Problemas
problem_count:
  en: "{count} thing needs a look.|{count} things need a look."
  de: "{count} Punkt ist zu prüfen.|{count} Punkte sind zu prüfen."
  es: Hay {count} cosa que revisar.|Hay {count} cosas que revisar.
  fr: "{count} point est à vérifier.|{count} points sont à vérifier."
  it: C’è {count} cosa da controllare.|Ci sono {count} cose da controllare.
  pt: Há {count} coisa a conferir.|Há {count} coisas a conferir.
no_problems:
  en: Nothing is wrong.
  de: Alles in Ordnung.
  es: Todo está bien.
  fr: Tout va bien.
  it: Va tutto bene.
  pt: Está tudo certo.
page_publication:
  en: What is published
  de: Was erscheint
  es: Qué se publica
  fr: Ce qui est publié
  it: Cosa si pubblica
  pt: O que é publicado
publication_hint:
  en: This is what the site will hold when you next publish it. Editing alone publishes nothing.
  de: Das wird die Website nach dem nächsten Veröffentlichen enthalten. Bearbeiten allein veröffentlicht nichts.
  es: Esto contendrá el sitio la próxima vez que lo publiques. Editar, por sí solo, no publica nada.
  fr: Voici ce que contiendra le site à sa prochaine publication. Modifier ne publie rien en soi.
  it: Ecco cosa conterrà il sito alla prossima pubblicazione. Modificare, da solo, non pubblica niente.
  pt: É isto que o site terá na próxima publicação. Editar, por si só, não publica nada.
published_count:
  en: "To be published: {count} book|To be published: {count} books"
  de: "Wird veröffentlicht: {count} Buch|Wird veröffentlicht: {count} Bücher"
  es: "Se publica: {count} libro|Se publican: {count} libros"
  fr: "À publier : {count} livre|À publier : {count} livres"
  it: "Da pubblicare: {count} libro|Da pubblicare: {count} libri"
  pt: "A publicar: {count} livro|A publicar: {count} livros"
released:
  en: "{count} book that was kept back will now be published.|{count} books that were kept back will now be published."
  de: "{count} bisher zurückgehaltenes Buch wird nun veröffentlicht.|{count} bisher zurückgehaltene Bücher werden nun veröffentlicht."
  es: "Ahora se publicará {count} libro que se retenía.|Ahora se publicarán {count} libros que se retenían."
  fr: "{count} livre jusqu’ici retenu sera publié.|{count} livres jusqu’ici retenus seront publiés."
  it: "{count} libro finora trattenuto sarà pubblicato.|{count} libri finora trattenuti saranno pubblicati."
  pt: "{count} livro que estava retido será publicado.|{count} livros que estavam retidos serão publicados."
withheld_count:
  en: "Kept back: {count} book|Kept back: {count} books"
  de: "Zurückgehalten: {count} Buch|Zurückgehalten: {count} Bücher"
  es: "Se retiene: {count} libro|Se retienen: {count} libros"
  fr: "Retenu : {count} livre|Retenus : {count} livres"
  it: "Trattenuto: {count} libro|Trattenuti: {count} libri"
  pt: "Retido: {count} livro|Retidos: {count} livros"
show_in_table:
  en: Show them all
  de: Alle anzeigen
  es: Mostrarlos todos
  fr: Tout afficher
  it: Mostrali tutti
  pt: Mostrar todos
see_as_visitor:
  en: See it as a visitor
  de: Als Besucher ansehen
  es: Verlo como visitante
  fr: Voir comme un visiteur
  it: Guarda da visitatore
  pt: Ver como visitante
end_preview:
  en: End the visitor’s view
  de: Besucheransicht beenden
  es: Salir de la vista de visitante
  fr: Quitter la vue visiteur
  it: Esci dalla vista visitatore
  pt: Sair da vista de visitante
cannot_publish:
  en: The site cannot be published until this is mended.
  de: Die Website lässt sich erst veröffentlichen, wenn dies behoben ist.
  es: No se puede publicar el sitio hasta corregir esto.
  fr: Le site ne peut pas être publié tant que ceci n’est pas corrigé.
  it: Il sito non si può pubblicare finché questo non è corretto.
  pt: O site não pode ser publicado até que isto seja corrigido.
readers_everyone:
  en: Once the site is online, anyone can read all of it and download whole books.
  de: Sobald die Website online ist, können alle sie ganz lesen und vollständige Bücher herunterladen.
  es: Cuando el sitio esté en línea, cualquiera podrá leerlo todo y descargar libros enteros.
  fr: Une fois le site en ligne, tout le monde pourra tout y lire et télécharger des livres entiers.
  it: Quando il sito sarà online, chiunque potrà leggerlo tutto e scaricare libri interi.
  pt: Quando o site estiver on-line, qualquer pessoa poderá ler tudo e baixar livros inteiros.
readers_private:
  en: The site is private. Only those who have a passphrase can read it and download whole books.
  de: Die Website ist privat. Nur wer eine Passphrase hat, kann sie lesen und vollständige Bücher herunterladen.
  es: El sitio es privado. Solo quienes tengan una frase de acceso podrán leerlo y descargar libros enteros.
  fr: Le site est privé. Seuls ceux qui ont une phrase secrète peuvent le lire et télécharger des livres entiers.
  it: Il sito è privato. Solo chi ha una frase d’accesso può leggerlo e scaricare libri interi.
  pt: O site é privado. Só quem tiver uma frase de acesso pode lê-lo e baixar livros inteiros.
readers_group:
  en: Those who have a passphrase for {name} can read all of this and download whole books.
  de: Wer eine Passphrase für {name} hat, kann all dies lesen und vollständige Bücher herunterladen.
  es: Quienes tengan una frase de acceso para {name} podrán leer todo esto y descargar libros enteros.
  fr: Ceux qui ont une phrase secrète pour {name} peuvent lire tout ceci et télécharger des livres entiers.
  it: Chi ha una frase d’accesso per {name} può leggere tutto questo e scaricare libri interi.
  pt: Quem tiver uma frase de acesso para {name} pode ler tudo isto e baixar livros inteiros.
outgoing:
  en: They get {files}, {notes} and {lists}.
  de: Das umfasst {files}, {notes} und {lists}.
  es: Eso incluye {files}, {notes} y {lists}.
  fr: Cela comprend {files}, {notes} et {lists}.
  it: Sono compresi {files}, {notes} e {lists}.
  pt: Isso inclui {files}, {notes} e {lists}.
outgoing_files:
  en: "{count} book file|{count} book files"
  de: "{count} Buchdatei|{count} Buchdateien"
  es: "{count} archivo de libro|{count} archivos de libros"
  fr: "{count} fichier de livre|{count} fichiers de livres"
  it: "{count} file di libro|{count} file di libri"
  pt: "{count} arquivo de livro|{count} arquivos de livros"
outgoing_notes:
  en: "{count} note|{count} notes"
  de: "{count} Notiz|{count} Notizen"
  es: "{count} nota|{count} notas"
  fr: "{count} note|{count} notes"
  it: "{count} nota|{count} note"
  pt: "{count} nota|{count} notas"
outgoing_lists:
  en: "{count} list|{count} lists"
  de: "{count} Liste|{count} Listen"
  es: "{count} lista|{count} listas"
  fr: "{count} liste|{count} listes"
  it: "{count} elenco|{count} elenchi"
  pt: "{count} lista|{count} listas"
show_others:
  en: Show {count} more
  de: "{count} weiteres anzeigen|{count} weitere anzeigen"
  es: Mostrar {count} más
  fr: Afficher {count} autre|Afficher {count} autres
  it: Mostra ancora {count}|Mostra altri {count}
  pt: Mostrar mais {count}
