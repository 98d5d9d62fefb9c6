page_scans:
  en: Scanned books
  de: Gescannte Bücher
  es: Libros escaneados
  fr: Livres numérisés
  it: Libri scansionati
  pt: Livros digitalizados
scans_hint:
  en: Text recognition (OCR) makes a scan searchable. It takes a second or two for each page, and goes on while you edit. The PDF is not changed.
  de: Die Texterkennung (OCR) macht einen Scan durchsuchbar. Sie braucht ein bis zwei Sekunden je Seite und läuft beim Bearbeiten weiter. Das PDF bleibt unverändert.
  es: El reconocimiento de texto (OCR) permite buscar en un escaneo. Tarda uno o dos segundos por página y sigue mientras editas. El PDF no cambia.
  fr: La reconnaissance de texte (OCR) permet de chercher dans un livre numérisé. Elle prend une ou deux secondes par page et continue pendant vos modifications. Le PDF reste intact.
  it: Il riconoscimento del testo (OCR) permette di cercare in una scansione. Richiede uno o due secondi a pagina e prosegue mentre modifichi. Il PDF non cambia.
  pt: O reconhecimento de texto (OCR) permite pesquisar em uma digitalização. Leva um ou dois segundos por página e continua enquanto você edita. O PDF não muda.
is_scan:
  en: This book seems to be a scan, so search cannot look inside it.
  de: Dieses Buch ist wohl ein Scan, daher findet die Suche nichts darin.
  es: Este libro parece un escaneo, así que no se puede buscar en él.
  fr: "Ce livre semble numérisé : la recherche ne peut pas le lire."
  it: Questo libro sembra una scansione, quindi non ci si può cercare.
  pt: Este livro parece uma digitalização, por isso não dá para pesquisar nele.
scan_count:
  en: "{count} book seems to be a scan, so search cannot look inside it.|{count} books seem to be scans, so search cannot look inside them."
  de: "{count} Buch ist wohl ein Scan, daher findet die Suche nichts darin.|{count} Bücher sind wohl Scans, daher findet die Suche nichts darin."
  es: "{count} libro parece un escaneo, así que no se puede buscar en él.|{count} libros parecen escaneos, así que no se puede buscar en ellos."
  fr: "{count} livre semble numérisé : la recherche ne peut pas le lire.|{count} livres semblent numérisés : la recherche ne peut pas les lire."
  it: "{count} libro sembra una scansione, quindi non ci si può cercare.|{count} libri sembrano scansioni, quindi non ci si può cercare."
  pt: "{count} livro parece uma digitalização, por isso não dá para pesquisar nele.|{count} livros parecem digitalizações, por isso não dá para pesquisar neles."
recognize_text:
  en: Recognise the text
  de: Text erkennen
  es: Reconocer el texto
  fr: Reconnaître le texte
  it: Riconosci il testo
  pt: Reconhecer o texto
read_all:
  en: Recognise all
  de: Alle erkennen
  es: Reconocer todos
  fr: Tout reconnaître
  it: Riconosci tutti
  pt: Reconhecer todos
read_scan:
  en: Recognise
  de: Erkennen
  es: Reconocer
  fr: Reconnaître
  it: Riconosci
  pt: Reconhecer
read_in:
  en: "Language: {name}"
  de: "Sprache: {name}"
  es: "Idioma: {name}"
  fr: "Langue : {name}"
  it: "Lingua: {name}"
  pt: "Idioma: {name}"
job_reading:
  en: Recognising text
  de: Text wird erkannt
  es: Reconociendo el texto
  fr: Reconnaissance du texte
  it: Riconoscimento del testo
  pt: Reconhecendo o texto
pages_read:
  en: "{count} page was read.|{count} pages were read."
  de: "{count} Seite wurde gelesen.|{count} Seiten wurden gelesen."
  es: Se ha leído {count} página.|Se han leído {count} páginas.
  fr: "{count} page a été lue.|{count} pages ont été lues."
  it: È stata letta {count} pagina.|Sono state lette {count} pagine.
  pt: "{count} página foi lida.|{count} páginas foram lidas."
scans_ended:
  en: Text recognition has ended.
  de: Die Texterkennung ist beendet.
  es: El reconocimiento de texto ha terminado.
  fr: La reconnaissance de texte est terminée.
  it: Il riconoscimento del testo è terminato.
  pt: O reconhecimento de texto terminou.
scans_failed:
  en: The text could not be recognised.
  de: Der Text konnte nicht erkannt werden.
  es: No se ha podido reconocer el texto.
  fr: Le texte n’a pas pu être reconnu.
  it: Non è stato possibile riconoscere il testo.
  pt: Não foi possível reconhecer o texto.
no_scans:
  en: No scan is waiting to be read.
  de: Kein Scan wartet auf die Erkennung.
  es: No queda ningún escaneo por leer.
  fr: Aucun livre numérisé ne reste à lire.
  it: Non resta nessuna scansione da leggere.
  pt: Não resta nenhuma digitalização para ler.
more_scans:
  en: And {count} more.
  de: Und {count} weitere.
  es: Y {count} más.
  fr: Et {count} de plus.
  it: E ancora {count}.
  pt: E mais {count}.
hidden_scans:
  en: A hidden book is read only with its own button, because its text is then kept in the library’s folder.
  de: Ein verborgenes Buch wird nur über seine eigene Schaltfläche gelesen, denn sein Text liegt danach im Ordner der Bibliothek.
  es: Un libro oculto solo se lee con su propio botón, porque su texto queda guardado en la carpeta de la biblioteca.
  fr: Un livre masqué n’est lu qu’avec son propre bouton, car son texte est ensuite conservé dans le dossier de la bibliothèque.
  it: Un libro nascosto viene letto solo con il suo pulsante, perché il testo resta poi nella cartella della biblioteca.
  pt: Um livro oculto só é lido pelo seu próprio botão, porque o texto fica guardado na pasta da biblioteca.
