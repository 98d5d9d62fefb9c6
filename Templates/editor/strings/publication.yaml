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
  en: This is what the next build of the site will hold. Editing alone publishes nothing.
  de: Das wird die Website beim nächsten Erstellen enthalten. Bearbeiten allein veröffentlicht nichts.
  es: Esto contendrá el sitio la próxima vez que se genere. Editar, por sí solo, no publica nada.
  fr: Voici ce que contiendra le site à sa prochaine génération. Modifier ne publie rien en soi.
  it: Ecco cosa conterrà il sito alla prossima generazione. Modificare, da solo, non pubblica niente.
  pt: É isto que o site terá na próxima geração. Editar, por si só, não publica nada.
private_hint:
  en: The site is private. This is what its next build will show to those who have a passphrase.
  de: Die Website ist privat. Das sehen nach dem nächsten Erstellen alle, die eine Passphrase haben.
  es: El sitio es privado. Esto verán, la próxima vez que se genere, quienes tengan una frase de acceso.
  fr: Le site est privé. Voici ce que verront, à sa prochaine génération, ceux qui ont une phrase secrète.
  it: Il sito è privato. Ecco cosa vedrà, alla prossima generazione, chi ha una frase d’accesso.
  pt: O site é privado. É isto que verá, na próxima geração, quem tiver uma frase de acesso.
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
  en: The site cannot be built until this is mended.
  de: Die Website lässt sich erst erstellen, wenn dies behoben ist.
  es: No se puede generar el sitio hasta corregir esto.
  fr: Le site ne peut pas être généré tant que ceci n’est pas corrigé.
  it: Il sito non si può generare finché questo non è corretto.
  pt: O site não pode ser gerado até que isto seja corrigido.
