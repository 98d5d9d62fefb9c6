# Italian. Model-translated.

# The parts of the site
library: Biblioteca
books: Libri
all_books: Tutti i libri
tags: Etichette
authors: Autori
all_series: Serie
favourites: Preferiti
untagged: Senza etichetta
recent: Aggiunti di recente
search: Cerca
sections: Sezioni
menu: Menu
skip: Vai al contenuto
opds_title: Catalogo OPDS
feed: Feed
by_tag: Per etichetta
by_author: Per autore
by_series: Per serie

# Lists
book_count:
  one: "{count} libro"
  other: "{count} libri"
page_of: Pagina {number} di {count}
several_editions: La biblioteca ha più edizioni di questo libro.
previous: Precedente
next: Successiva
ordering: Ordine
a_to_z: A–Z
newest: Recenti
letters: Lettere
tag: Etichetta
author: Autore
series: Serie
wikipedia: Cerca su Wikipedia
nothing_here: Qui non c’è ancora nulla.
view_grid: Griglia
view_list: Elenco
chosen_book: Libro scelto
recently_opened: Aperti di recente
clear: Svuota

# A book
stored_here: Su questo sito
elsewhere: Altrove
read: Leggi
read_page: Leggi la pagina {number}
play: Riproduci
cannot_play: Questo file non può essere riprodotto qui. Scaricalo.
download: Scarica
website: Sito web
buy: Acquista
rating: Valutazione
year: Pubblicazione
entry_type: Tipo
entry_type_article: Articolo
entry_type_chapter: Capitolo
entry_type_paper: Contributo a convegno
entry_type_thesis: Tesi
entry_type_report: Rapporto
published_in: In
et_al: et al.
cite_entry: Cita
publisher: Editore
language: Lingua
pages: Pagine
narrator: Voce narrante
duration: Durata
isbn: ISBN
license: Licenza
status: Stato
added: Aggiunto
notes: Note
quotations: Citazioni
quotation_page: Pagina {number}
quotation_location: Posizione {number}
related: Libri correlati
lists: Elenchi
browse_by: Sfoglia per
publishers: Editori
random_book: Un libro a caso
narrower_tags: Etichette più specifiche
missing_volume: Mancante
previous_volume: Volume precedente
next_volume: Volume successivo
archived_copy: Copia archiviata
only_for: Solo per
details_from: Dati da
cite: Cita questo libro
doi: DOI
started: Iniziato
finished: Finito
volume_sign: "vol. "
size_kb: "{number} KB"
size_mb: "{number} MB"
size_gb: "{number} GB"

# Statuses, as exports write them
status_read: Letto
status_to_read: Da leggere
status_currently_reading: In lettura
status_paused: In pausa
status_did_not_finish: Non finito
status_abandoned: Abbandonato
status_wishlist: Lista dei desideri

# The reading log
reading: Letture
reading_now: In lettura
reading_years: Anni
reading_no_month: Durante l’anno
reading_empty: Non è ancora stata annotata nessuna lettura.
stats: Statistiche
stats_books: Libri letti
stats_pages: Pagine lette
stats_authors: Autori
stats_average_rating: Valutazione media
stats_books_by_year: Libri per anno
stats_pages_by_year: Pagine per anno
stats_books_by_month: Libri per mese
stats_pages_by_month: Pagine per mese
stats_ratings: Valutazioni
stats_top_authors: Autori più letti
stats_top_tags: Etichette più lette
star_count:
  one: "{count} stella"
  other: "{count} stelle"

# The reader
back: Indietro
loading: Apertura del libro…
full_screen: Schermo intero
open_file: Apri il file

# Reading a book
contents: Indice
start_reading: Inizia a leggere
resume_reading: Riprendi da {progress}
back_to_book: Scheda del libro
search_book: Cerca in questo libro
previous_page: Pagina precedente
next_page: Pagina successiva
previous_chapter: Capitolo precedente
next_chapter: Capitolo successivo
end_of_book: Fine
reader_minutes_left: Ancora {count} min nel capitolo
reader_back_to: Torna a {place}
reader_stay: Resta qui
reader_page: pagina {number}
reading_progress: Avanzamento nel libro
footnote: Nota
go_to_footnote: Vai alla nota
close: Chiudi
position_not_saved: La memoria di questo browser è piena o bloccata, quindi il punto in cui sei non viene salvato.

# How a book looks
reader_settings: Aspetto
font: Carattere
font_book: Originale
font_serif: Con grazie
font_sans: Senza grazie
font_size: Dimensione
font_smaller: Testo più piccolo
font_larger: Testo più grande
spacing: Interlinea
spacing_book: Originale
spacing_tight: Stretta
spacing_relaxed: Media
spacing_loose: Ampia
width: Larghezza
width_narrow: Stretta
width_medium: Media
width_wide: Ampia
flow: Impaginazione
flow_scroll: Scorrimento
flow_pages: Pagine
fit: Adatta
fit_page: Pagina intera
fit_width: Tutta la larghezza
reader_align: Allineamento
reader_align_auto: Automatico
reader_align_start: A bandiera
reader_align_justify: Giustificato
reader_hyphens: Sillabazione
reader_hyphens_auto: Automatica
reader_hyphens_on: Sempre
reader_hyphens_off: Mai
reader_spread: Pagine
reader_spread_two: Due se c’è spazio
reader_spread_one: Una
reader_margins: Margini
reader_margins_whole: Visibili
reader_margins_cropped: Ritagliati
reader_aloud: Leggi ad alta voce
reader_voice: Voce
reader_previous_sentence: Frase precedente
reader_next_sentence: Frase successiva
reader_no_voice: Questo dispositivo non ha una voce per {language}. Aggiungine una nelle impostazioni di sintesi vocale.
reader_voice_failed: La voce si è fermata. Riprendi la lettura o scegli un’altra voce.

# Bookmarks, highlights and notes
annotations: Segnalibri e note
no_annotations: Seleziona delle parole per evidenziarle o aggiungere una nota. Qui compaiono anche i segnalibri.
bookmark: Segnalibro
highlight: Evidenziazione
highlight_colour: Colore
highlight_yellow: Evidenzia in giallo
highlight_green: Evidenzia in verde
highlight_blue: Evidenzia in blu
highlight_pink: Evidenzia in rosa
annotation_add_note: Aggiungi una nota
annotation_note: La tua nota
annotation_edit: Modifica
annotation_delete: Elimina
annotation_done: Fatto
annotation_not_saved: La memoria di questo browser è piena o bloccata, quindi gli ultimi segnalibri e note restano solo finché non lasci la pagina. Per conservarli, scegli «Esporta tutto» in «Segnalibri e note».
export_markdown: Salva come Markdown

# Moving to another device
state_explanation: Preferiti, posizioni, note e impostazioni restano in questo browser. Basta un file per portarli in un altro.
state_export: Esporta tutto
state_import: Importa tutto
state_imported: "Uniti ai dati già presenti. Preferiti: {favourites}. Posizioni: {positions}. Segnalibri ed evidenziazioni: {annotations}."
state_skipped:
  one: "{count} voce danneggiata è stata tralasciata."
  other: "{count} voci danneggiate sono state tralasciate."
state_unknown: "{name} non è stato creato con «Esporta tutto», quindi non è stato importato nulla."
state_damaged: "{name} è danneggiato o incompleto, quindi non è stato importato nulla. Esportalo di nuovo."
state_newer: "{name} proviene da una versione più recente di questo sito, quindi non è stato importato nulla."
state_unreadable: Impossibile leggere il file, quindi non è stato importato nulla.
state_partial: Non è stato possibile leggere la memoria di questo browser, quindi il file potrebbe essere incompleto. Ricarica la pagina ed esporta di nuovo.
state_not_saved: La memoria di questo browser è piena o bloccata, quindi l’importazione non durerà. Conserva il file e importalo di nuovo quando ci sarà spazio.

# Favourites
favourite: Preferito
favourite_book: "Preferito: {title}"
no_favourites: Segna un libro con la stella e comparirà qui.
export: Esporta
import: Importa
imported:
  one: "{count} preferito importato."
  other: "{count} preferiti importati."
not_imported:
  one: "{count} voce non corrisponde a nessun libro: {entries}"
  other: "{count} voci non corrispondono a nessun libro: {entries}"
import_failed: Impossibile importare il file. Deve contenere un titolo o un id per riga.
export_failed: Impossibile esportare i preferiti. Controlla la connessione e riprova.
no_storage: Questo browser non salva le tue scelte, che restano solo finché non lasci la pagina.

# Continue reading
continue_reading: Continua a leggere
continue: Continua
continue_pdf: Continua il PDF
continue_listening: Continua ad ascoltare
continue_forget: Dimentica la mia posizione in {title}

# The PDF viewer
read_pdf: Leggi il PDF
pdf_page: Numero di pagina
pdf_page_count: di {count}
zoom_in: Ingrandisci
zoom_out: Riduci
pdf_colours_themed: In questi colori
pdf_colours_printed: Come in stampa
find_previous: Risultato precedente
find_next: Risultato successivo
find_count: "{number} di {count}"
find_nothing: Non trovato
find_all: Tutti i risultati
find_incomplete: Non è stato possibile caricare parte del libro, quindi potrebbero mancare dei risultati.
pdf_link: Collegamento interno al libro
pdf_link_broken: Questo collegamento non porta a nessun punto del file.
pdf_locked: Questo PDF richiede una password.
pdf_password: Password
pdf_password_wrong: La password non è corretta. Riprova.
pdf_failed: Impossibile aprire qui questo PDF. Potrebbe essere danneggiato, o la connessione potrebbe essersi interrotta.
pdf_offline: Questo libro non è salvato sul dispositivo, quindi serve una connessione.
pdf_interrupted: Una parte del libro non è arrivata. Comparirà al ritorno della connessione.
pdf_page_failed: Impossibile mostrare una pagina. Prova «Apri il file» in «Aspetto».
pdf_text_missing: Parte del testo non può essere mostrata qui. Prova «Apri il file» in «Aspetto».

# Audiobooks
audio_listen: Ascolta
audio_player: Lettore
audio_pause: Pausa
audio_speed: Velocità
audio_position: Posizione nella traccia
audio_back: Indietro di {count} secondi
audio_forward: Avanti di {count} secondi
audio_previous: Traccia precedente
audio_next: Traccia successiva
audio_cannot_seek: Il server del file non permette di saltare a quel punto. Scarica il file.
audio_tracks: Tracce
audio_sleep: Timer
audio_sleep_off: Nessun timer
audio_sleep_minutes: "{count} min"
audio_sleep_chapter: Fine del capitolo
audio_bookmarks: Segnalibri

# Colours
theme: Colori
theme_system: Automatico
theme_light: Chiaro
theme_sepia: Seppia
theme_dark: Scuro

# Offline
offline: Sei offline
offline_explanation: Questa pagina non è salvata sul dispositivo. Le pagine già visitate e i libri salvati si aprono comunque.
offline_search: In un libro salvato offline puoi cercare dal lettore.
keep: Salva offline
keeping: Salvataggio del libro
cancel: Annulla
kept: Salvato offline
unkeep: Rimuovi la copia offline
keep_failed: Impossibile salvare il libro. Controlla la connessione e lo spazio libero, poi riprova.
needs_connection: Solo online

# A missing page
not_found: Pagina non trovata
not_found_explanation: Forse il libro è stato rinominato o tolto dagli scaffali.
back_to_library: Torna alla biblioteca

# Search
search_placeholder: Titolo, autore o parole di un libro
search_hint: Scrivi qualche parola o scegli un filtro.
search_results: Risultati
search_all: Tutti i risultati e i filtri
search_nothing: Nessun risultato.
search_corrected: Nessun risultato esatto, eccone di simili
search_partial: Continua a scrivere per vedere tutti i risultati
search_failed: La ricerca non è disponibile. Controlla la connessione o ricarica la pagina.
search_needs_script: La ricerca richiede JavaScript, ma puoi sfogliare il sito anche senza.
search_at_most: Fino a {found}
search_more_books: Altri libri
search_more_pages: Altre pagine

# Filters
search_filters: Filtri
search_any_language: Tutte le lingue
search_remove: Rimuovi il filtro {name}
sort_and_filter: Ordina e filtra
sort_best: Più pertinenti
sort_title: Titolo
sort_z_to_a: Dalla Z alla A
sort_newest: prima i più recenti
sort_oldest: prima i meno recenti
sort_highest: prima le più alte
sort_lowest: prima le più basse
search_format: Formato
search_or_more: "{rating} o più"
search_exclude: Escludi {name}
search_more_values: Mostra altri
search_no_values: Niente tra questi libri
search_unknown_field: "«{name}» non è un campo. Usa uno di questi: {fields}."
search_bad_value: "«{name}» richiede un valore subito dopo i due punti, come {example}"
search_open_quotation: Chiudi le virgolette.
search_no_operators: "Togli {name}. Scrivi tag:a,b per uno dei due, e -tag:a per escluderne uno."

# Inside the books
search_inside: Dentro i libri
search_within: In {title}
search_all_in_book: Tutti i {count} risultati in questo libro
search_more_in_book: Altro in questo libro
search_passage: Brano {number}
search_passage_count:
  one: "{count} brano in un libro"
  other: "{count} brani nei libri"
search_page: Pagina {number}
search_page_count:
  one: "{count} pagina in un libro"
  other: "{count} pagine nei libri"

# Where a book matched; the words follow
search_in_subtitle: "Sottotitolo:"
search_in_tags: "Etichette:"
search_in_series: "Serie:"
search_in_isbn: "ISBN:"
search_in_description: "Descrizione:"
search_in_notes: "Note:"

# The visitor's own library
own_library: La mia biblioteca
own_add: Aggiungi alla mia biblioteca
own_marks: "Tu: {marks}"
my_shelves: Scaffali
my_new_shelf: Nome di un nuovo scaffale
my_add_shelf: Aggiungi
my_no_status: Nessuno
my_no_rating: Nessun voto
my_rated: Votati
my_empty: Inizia un libro, o scegli «Aggiungi alla mia biblioteca» nella sua pagina, e comparirà qui.
my_needs_script: Questa pagina richiede JavaScript.
my_notes: Tutte le mie note
my_notes_search: Cerca tra evidenziazioni e note
my_note_count:
  one: "{count} voce"
  other: "{count} voci"

# Sync
position_newer: Vai al {place}, da un altro dispositivo
state_hand_over: Continua su un altro dispositivo
state_advice: Questo browser potrebbe cancellare posizioni e note.
state_advice_link: Conservale con la sincronizzazione o la schermata Home
sync_home_screen: I browser non cancellano un sito che è nella schermata Home. Aggiungilo dal menu o dal pulsante Condividi. Su un iPhone parte vuoto, quindi abbinalo o importa un file.
sync_title: Altri dispositivi
sync_no_place: Inizia un libro e qui comparirà un codice con la tua posizione.
sync_scan_place: Inquadra il codice o apri il link sull’altro dispositivo per riprendere {title} al {place}.
sync_place_link: Link alla tua posizione
sync_code: Codice QR
sync_copy: Copia
sync_copied: Il link è stato copiato.
sync_automatic: Sincronizzazione automatica
sync_explanation: Posizioni, note e scaffali passano da un tuo archivio. Prima vengono cifrati qui, quindi l’archivio non può leggerli.
sync_unavailable: La sincronizzazione richiede un browser recente e un sito servito via HTTPS.
sync_store: Il tuo archivio
sync_github: Un repository GitHub privato
sync_webdav: Una cartella WebDAV
sync_github_help: Crea un repository privato e un token granulare solo per esso, con lettura e scrittura su Contents.
sync_webdav_help: La cartella deve esistere e il suo server deve consentire le richieste di questo sito (CORS).
sync_address: Indirizzo
sync_user: Nome utente
sync_password: Password
sync_token: Token
sync_connect: Connetti
sync_now: Sincronizza ora
sync_working: Sincronizzazione…
sync_last: "Ultima sincronizzazione: {time}"
sync_stop: Interrompi la sincronizzazione
sync_stop_question: Interrompere la sincronizzazione su questo dispositivo? Conserva ciò che ha, ma dimentica la chiave del file.
sync_pair_another: Abbina un altro dispositivo
sync_scan_pair: Inquadra il codice o apri il link sull’altro dispositivo. Non mostrarlo a nessuno, perché contiene la chiave e la password o il token.
sync_keep_link: Salva il link di abbinamento in un gestore di password. Se questo browser viene svuotato, solo quel link o un dispositivo abbinato aprono il file.
sync_pair_link: Link di abbinamento
sync_paste: Un link di abbinamento da un dispositivo già sincronizzato
sync_pair: Abbina questo dispositivo
sync_pair_with: Posizioni e note di questo dispositivo andranno a {address}. Continua solo se quell’archivio è tuo.
sync_replace: Sostituisci il file nell’archivio
sync_replace_question: Sostituire il file con ciò che ha questo dispositivo? Ciò che è solo nel file andrà perso.
sync_file: Con un file
sync_trouble: La sincronizzazione non funziona. Posizioni e note restano su questo dispositivo.
sync_bad_address: L’indirizzo deve iniziare con https:// e indicare la cartella o il repository.
sync_bad_link: Il link è danneggiato o incompleto. Copialo o inquadralo di nuovo.
sync_unreachable: L’archivio non risponde. Controlla la connessione, l’indirizzo e che il suo server consenta questo sito (CORS). Le modifiche restano su questo dispositivo.
sync_refused: L’archivio ha rifiutato la password o il token. Può essere errato, scaduto o senza permesso di scrittura. Inseriscine un altro in «Il tuo archivio».
sync_missing: La cartella o il repository non esiste, o il token non vi ha accesso. Controlla l’indirizzo.
sync_public: Il repository è pubblico, quindi chiunque vedrebbe quando leggi. Indicane uno privato.
sync_limited: L’archivio ha ricevuto troppe richieste e chiede una pausa fino al {time}.
sync_busy: Altri dispositivi continuavano a modificare il file. Riprova tra poco.
sync_full: L’archivio è pieno o non accetta un file così grande. Libera spazio o alza il suo limite.
sync_no_room: La memoria di questo browser è piena o bloccata, quindi non può ricevere i dati degli altri dispositivi.
sync_failed: L’archivio ha dato una risposta inattesa ({status}). Controlla che l’indirizzo sia di una cartella o di un repository esistente.
sync_damaged: Il file nell’archivio è danneggiato ed è stato lasciato com’è. Ogni dispositivo ha ancora le sue posizioni e note, e le reinvia quando lo sostituisci.
sync_other_key: L’archivio ha già un file cifrato da un altro dispositivo. Scegli lì «Abbina un altro dispositivo», o incolla un link di abbinamento salvato.
sync_newer: Il file nell’archivio viene da una versione più recente di questo sito. Ricarica la pagina.
