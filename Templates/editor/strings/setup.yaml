page_setup:
  en: A new library
  de: Eine neue Bibliothek
  es: Una biblioteca nueva
  fr: Une nouvelle bibliothèque
  it: Una nuova biblioteca
  pt: Uma nova biblioteca
where_books:
  en: Where are your books?
  de: Wo sind die Bücher?
  es: ¿Dónde están tus libros?
  fr: Où sont vos livres ?
  it: Dove sono i tuoi libri?
  pt: Onde estão seus livros?
setup_hint:
  en: A Calibre library, a folder of books, a spreadsheet or an export will do. hbsite only reads it, and never changes it.
  de: Eine Calibre-Bibliothek, ein Ordner mit Büchern, eine Tabelle oder ein Export genügt. hbsite liest nur und ändert dort nichts.
  es: Sirve una biblioteca de Calibre, una carpeta de libros, una hoja de cálculo o una exportación. hbsite solo la lee y nunca la cambia.
  fr: Une bibliothèque Calibre, un dossier de livres, un tableur ou un export conviennent. hbsite ne fait que les lire.
  it: Va bene una biblioteca Calibre, una cartella di libri, un foglio di calcolo o un’esportazione. hbsite la legge soltanto.
  pt: Serve uma biblioteca do Calibre, uma pasta de livros, uma planilha ou uma exportação. O hbsite só lê, e nunca altera.
field_source:
  en: Folder or file
  de: Ordner oder Datei
  es: Carpeta o archivo
  fr: Dossier ou fichier
  it: Cartella o file
  pt: Pasta ou arquivo
source_hint:
  en: Type its path, or choose it below.
  de: Den Pfad eingeben oder unten wählen.
  es: Escribe su ruta o elígela abajo.
  fr: Tapez son chemin, ou choisissez ci-dessous.
  it: Scrivi il percorso, o scegli qui sotto.
  pt: Digite o caminho, ou escolha abaixo.
source_needed:
  en: Choose a folder or a file first.
  de: Zuerst einen Ordner oder eine Datei wählen.
  es: Elige antes una carpeta o un archivo.
  fr: Choisissez d’abord un dossier ou un fichier.
  it: Prima scegli una cartella o un file.
  pt: Escolha antes uma pasta ou um arquivo.
folder_up:
  en: Up one folder
  de: Einen Ordner höher
  es: Subir una carpeta
  fr: Dossier parent
  it: Cartella superiore
  pt: Subir uma pasta
has_books:
  en: Has books
  de: Enthält Bücher
  es: Tiene libros
  fr: Contient des livres
  it: Contiene libri
  pt: Tem livros
start_empty:
  en: Start with no books
  de: Ohne Bücher beginnen
  es: Empezar sin libros
  fr: Commencer sans livres
  it: Inizia senza libri
  pt: Começar sem livros
found_books:
  en: Found {count} book|Found {count} books
  de: "{count} Buch gefunden|{count} Bücher gefunden"
  es: Se encontró {count} libro|Se encontraron {count} libros
  fr: "{count} livre trouvé|{count} livres trouvés"
  it: Trovato {count} libro|Trovati {count} libri
  pt: "{count} livro encontrado|{count} livros encontrados"
your_library:
  en: Your library
  de: Die Bibliothek
  es: Tu biblioteca
  fr: Votre bibliothèque
  it: La tua biblioteca
  pt: Sua biblioteca
usual_title:
  en: My bookshelf
  de: Mein Bücherregal
  es: Mi estantería
  fr: Mon étagère
  it: Il mio scaffale
  pt: Minha estante
made_in:
  en: It is made in {name}. Nobody else can see it until you put it online.
  de: Sie entsteht in {name}. Niemand sonst sieht sie, bevor sie online gestellt wird.
  es: Se crea en {name}. Nadie más la verá hasta que la pongas en línea.
  fr: Elle est créée dans {name}. Personne d’autre ne la voit avant sa mise en ligne.
  it: Viene creata in {name}. Nessun altro la vede finché non la metti online.
  pt: Ela é criada em {name}. Ninguém mais a vê até que você a ponha on-line.
make_library:
  en: Make the library
  de: Bibliothek anlegen
  es: Crear la biblioteca
  fr: Créer la bibliothèque
  it: Crea la biblioteca
  pt: Criar a biblioteca
folder_shown:
  en: Looking in {name}
  de: "Geöffnet: {name}"
  es: Estás en {name}
  fr: Vous êtes dans {name}
  it: Sei in {name}
  pt: Você está em {name}
no_folders:
  en: There are no folders or spreadsheets in here.
  de: Hier gibt es keine Ordner oder Tabellen.
  es: Aquí no hay carpetas ni hojas de cálculo.
  fr: Il n’y a ici ni dossier ni tableur.
  it: Qui non ci sono cartelle né fogli di calcolo.
  pt: Aqui não há pastas nem planilhas.
field_private:
  en: Make it private, so that readers need a passphrase
  de: Privat machen, sodass Leser eine Passphrase brauchen
  es: Hacerla privada, para que haga falta una frase de acceso
  fr: La rendre privée, pour qu’il faille une phrase secrète
  it: Rendila privata, così che serva una frase d’accesso
  pt: Torná-la privada, para que seja preciso uma frase de acesso
