field_title:
  en: Title
  de: Titel
  es: Título
  fr: Titre
  it: Titolo
  pt: Título
field_subtitle:
  en: Subtitle
  de: Untertitel
  es: Subtítulo
  fr: Sous-titre
  it: Sottotitolo
  pt: Subtítulo
field_sort_title:
  en: Title for sorting
  de: Sortiertitel
  es: Título para ordenar
  fr: Titre de tri
  it: Titolo per l’ordine
  pt: Título para ordenar
field_aliases:
  en: Former addresses
  de: Frühere Adressen
  es: Direcciones anteriores
  fr: Anciennes adresses
  it: Indirizzi precedenti
  pt: Endereços anteriores
field_authors:
  en: Authors
  de: Autoren
  es: Autores
  fr: Auteurs
  it: Autori
  pt: Autores
field_author_sort:
  en: Authors for sorting
  de: Sortiernamen
  es: Autores para ordenar
  fr: Auteurs pour le tri
  it: Autori per l’ordine
  pt: Autores para ordenar
field_et_al:
  en: Has further authors
  de: Hat weitere Autoren
  es: Tiene más autores
  fr: A d’autres auteurs
  it: Ha altri autori
  pt: Tem mais autores
field_tags:
  en: Tags
  de: Schlagwörter
  es: Etiquetas
  fr: Étiquettes
  it: Etichette
  pt: Etiquetas
field_description:
  en: Description
  de: Beschreibung
  es: Descripción
  fr: Description
  it: Descrizione
  pt: Descrição
field_favourite:
  en: Favourite
  de: Favorit
  es: Favorito
  fr: Favori
  it: Preferito
  pt: Favorito
field_year:
  en: Year
  de: Jahr
  es: Año
  fr: Année
  it: Anno
  pt: Ano
field_publisher:
  en: Publisher
  de: Verlag
  es: Editorial
  fr: Éditeur
  it: Editore
  pt: Editora
field_language:
  en: Language
  de: Sprache
  es: Idioma
  fr: Langue
  it: Lingua
  pt: Idioma
field_isbn:
  en: ISBN
  de: ISBN
  es: ISBN
  fr: ISBN
  it: ISBN
  pt: ISBN
field_doi:
  en: DOI (article identifier)
  de: DOI (Artikelkennung)
  es: DOI (identificador de artículo)
  fr: DOI (identifiant d’article)
  it: DOI (codice dell’articolo)
  pt: DOI (identificador de artigo)
field_series:
  en: Series
  de: Reihe
  es: Serie
  fr: Série
  it: Serie
  pt: Série
field_series_index:
  en: Number in series
  de: Band der Reihe
  es: Número en la serie
  fr: Numéro dans la série
  it: Numero nella serie
  pt: Número na série
field_rating:
  en: Rating
  de: Bewertung
  es: Valoración
  fr: Évaluation
  it: Voto
  pt: Avaliação
field_status:
  en: Status
  de: Status
  es: Estado
  fr: Statut
  it: Stato
  pt: Estado
field_added:
  en: Added
  de: Hinzugefügt
  es: Añadido
  fr: Ajouté
  it: Aggiunto
  pt: Adicionado
field_started:
  en: Started
  de: Begonnen
  es: Empezado
  fr: Commencé
  it: Iniziato
  pt: Iniciado
field_finished:
  en: Finished
  de: Beendet
  es: Terminado
  fr: Terminé
  it: Finito
  pt: Concluído
field_license:
  en: Licence
  de: Lizenz
  es: Licencia
  fr: Licence
  it: Licenza
  pt: Licença
field_page_count:
  en: Pages
  de: Seiten
  es: Páginas
  fr: Pages
  it: Pagine
  pt: Páginas
field_url:
  en: Website
  de: Website
  es: Sitio web
  fr: Site web
  it: Sito web
  pt: Site
field_buy_url:
  en: Where to buy it
  de: Link zum Kauf
  es: Dónde comprarlo
  fr: Où l’acheter
  it: Dove comprarlo
  pt: Onde comprar
field_entry_type:
  en: Type
  de: Art
  es: Tipo
  fr: Type
  it: Tipo
  pt: Tipo
field_container_title:
  en: Published in
  de: Erschienen in
  es: Publicado en
  fr: Publié dans
  it: Pubblicato in
  pt: Publicado em
field_container_volume:
  en: Volume
  de: Band
  es: Volumen
  fr: Volume
  it: Volume
  pt: Volume
field_container_issue:
  en: Issue
  de: Heft
  es: Número
  fr: Numéro
  it: Fascicolo
  pt: Número
field_page_range:
  en: Page range
  de: Seitenbereich
  es: Intervalo de páginas
  fr: Plage de pages
  it: Intervallo di pagine
  pt: Intervalo de páginas
field_citation_key:
  en: Citation key
  de: Zitierschlüssel
  es: Clave de cita
  fr: Clé de citation
  it: Chiave di citazione
  pt: Chave de citação
field_notes:
  en: Note
  de: Notiz
  es: Nota
  fr: Note
  it: Nota
  pt: Nota
field_cover:
  en: Cover
  de: Cover
  es: Portada
  fr: Couverture
  it: Copertina
  pt: Capa
field_audience:
  en: Group
  de: Gruppe
  es: Grupo
  fr: Groupe
  it: Gruppo
  pt: Grupo
status_to_read:
  en: To read
  de: Zu lesen
  es: Por leer
  fr: À lire
  it: Da leggere
  pt: Para ler
status_currently_reading:
  en: Reading
  de: Wird gelesen
  es: Leyendo
  fr: En cours
  it: In lettura
  pt: Lendo
status_read:
  en: Read
  de: Gelesen
  es: Leído
  fr: Lu
  it: Letto
  pt: Lido
status_paused:
  en: Paused
  de: Pausiert
  es: En pausa
  fr: En pause
  it: In pausa
  pt: Em pausa
status_abandoned:
  en: Abandoned
  de: Abgebrochen
  es: Abandonado
  fr: Abandonné
  it: Abbandonato
  pt: Abandonado
stars:
  en: "{count} star|{count} stars"
  de: "{count} Stern|{count} Sterne"
  es: "{count} estrella|{count} estrellas"
  fr: "{count} étoile|{count} étoiles"
  it: "{count} stella|{count} stelle"
  pt: "{count} estrela|{count} estrelas"
invalid_title:
  en: A title is needed.
  de: Ein Titel ist nötig.
  es: Hace falta un título.
  fr: Il faut un titre.
  it: Serve un titolo.
  pt: É preciso um título.
invalid_year:
  en: Write a year, such as 1984.
  de: Ein Jahr wie 1984 angeben.
  es: Escribe un año, como 1984.
  fr: Écrivez une année, comme 1984.
  it: Scrivi un anno, come 1984.
  pt: Escreva um ano, como 1984.
invalid_page_count:
  en: Write a number of pages, such as 320.
  de: Eine Seitenzahl wie 320 angeben.
  es: Escribe un número de páginas, como 320.
  fr: Écrivez un nombre de pages, comme 320.
  it: Scrivi un numero di pagine, come 320.
  pt: Escreva um número de páginas, como 320.
invalid_series_index:
  en: Write a number, such as 2.
  de: Eine Zahl wie 2 angeben.
  es: Escribe un número, como 2.
  fr: Écrivez un nombre, comme 2.
  it: Scrivi un numero, come 2.
  pt: Escreva um número, como 2.
invalid_isbn:
  en: This is not an ISBN. Check its 10 or 13 digits.
  de: Das ist keine ISBN. Bitte die 10 oder 13 Ziffern prüfen.
  es: Esto no es un ISBN. Revisa sus 10 o 13 cifras.
  fr: Ce n’est pas un ISBN. Vérifiez ses 10 ou 13 chiffres.
  it: Questo non è un ISBN. Controlla le 10 o 13 cifre.
  pt: Isto não é um ISBN. Confira os 10 ou 13 dígitos.
invalid_doi:
  en: Write a DOI, such as 10.1000/182.
  de: Bitte eine DOI eingeben, etwa 10.1000/182.
  es: Escribe un DOI, como 10.1000/182.
  fr: Saisissez un DOI, comme 10.1000/182.
  it: Scrivi un DOI, come 10.1000/182.
  pt: Escreva um DOI, como 10.1000/182.
invalid_url:
  en: Write a web address that begins with https://.
  de: Bitte eine Webadresse eingeben, die mit https:// beginnt.
  es: Escribe una dirección web que empiece por https://.
  fr: Saisissez une adresse web qui commence par https://.
  it: Scrivi un indirizzo web che inizi con https://.
  pt: Escreva um endereço da web que comece com https://.
invalid_date:
  en: Write a date, such as 2024-01-31.
  de: Bitte ein Datum eingeben, etwa 2024-01-31.
  es: Escribe una fecha, como 2024-01-31.
  fr: Saisissez une date, comme 2024-01-31.
  it: Scrivi una data, come 2024-01-31.
  pt: Escreva uma data, como 2024-01-31.
invalid_audience:
  en: Name a group, such as “family”.
  de: Eine Gruppe wie „Familie“ angeben.
  es: Indica un grupo, como «familia».
  fr: Nommez un groupe, comme « famille ».
  it: Indica un gruppo, come «famiglia».
  pt: Indique um grupo, como “família”.
