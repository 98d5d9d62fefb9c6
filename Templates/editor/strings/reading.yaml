log_reading:
  en: Add to the reading log
  de: Eintragen
  es: Anotar
  fr: Consigner
  it: Registra
  pt: Registrar
do_not_log:
  en: Leave out of the reading log
  de: Nicht ins Lesetagebuch eintragen
  es: No anotar en el diario de lectura
  fr: Ne pas consigner dans le journal de lecture
  it: Non registrare nel diario di lettura
  pt: Não registrar no diário de leitura
more_marks:
  en: and {count} more
  de: und {count} weitere
  es: y {count} más
  fr: et {count} de plus
  it: e {count} in più
  pt: e mais {count}
step_logged_reading:
  en: Logged your reading of “{name}”|Logged your reading of {count} books
  de: „{name}“ ins Lesetagebuch eingetragen|{count} Bücher ins Lesetagebuch eingetragen
  es: Se anotó la lectura de «{name}»|Se anotó la lectura de {count} libros
  fr: Lecture de « {name} » consignée|Lecture de {count} livres consignée
  it: Lettura di «{name}» registrata|Lettura di {count} libri registrata
  pt: Leitura de “{name}” registrada|Leitura de {count} livros registrada
