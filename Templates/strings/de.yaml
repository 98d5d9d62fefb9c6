# German. Model-translated.

# The parts of the site
library: Bibliothek
books: Bücher
all_books: Alle Bücher
tags: Schlagwörter
authors: Autoren
all_series: Reihen
favourites: Favoriten
untagged: Ohne Schlagwort
recent: Neu hinzugefügt
search: Suche
sections: Bereiche
menu: Menü
skip: Zum Inhalt springen
opds_title: OPDS-Katalog
feed: Feed
by_tag: Nach Thema
by_author: Nach Autor
by_series: Nach Reihe

# Lists
book_count:
  one: "{count} Buch"
  other: "{count} Bücher"
page_of: Seite {number} von {count}
several_editions: Die Bibliothek hat mehrere Ausgaben dieses Buchs.
previous: Zurück
next: Weiter
ordering: Reihenfolge
a_to_z: A–Z
newest: Neueste
letters: Buchstaben
tag: Schlagwort
author: Autor
series: Reihe
wikipedia: In Wikipedia nachschlagen
nothing_here: Hier gibt es noch nichts.
view_grid: Raster
view_list: Liste
chosen_book: Ausgewähltes Buch
recently_opened: Zuletzt geöffnet
clear: Leeren

# A book
stored_here: Auf der Website
elsewhere: Extern
read: Lesen
read_page: Seite {number} lesen
play: Abspielen
cannot_play: Diese Datei lässt sich hier nicht abspielen. Laden Sie sie stattdessen herunter.
download: Herunterladen
website: Website
buy: Kaufen
rating: Bewertung
year: Erschienen
entry_type: Art
entry_type_article: Artikel
entry_type_chapter: Kapitel
entry_type_paper: Konferenzbeitrag
entry_type_thesis: Hochschulschrift
entry_type_report: Bericht
published_in: In
et_al: et al.
cite_entry: Zitieren
publisher: Verlag
language: Sprache
pages: Seiten
narrator: Gelesen von
duration: Dauer
isbn: ISBN
license: Lizenz
status: Status
added: Hinzugefügt
notes: Notizen
quotations: Zitate
quotation_page: Seite {number}
quotation_location: Position {number}
related: Ähnliche Bücher
lists: Listen
browse_by: Stöbern nach
publishers: Verlage
random_book: Ein zufälliges Buch
narrower_tags: Untergeordnete Schlagwörter
missing_volume: Fehlt
previous_volume: Vorheriger Band
next_volume: Nächster Band
archived_copy: Archivkopie
only_for: Nur für
details_from: Angaben von
cite: Dieses Buch zitieren
doi: DOI
started: Begonnen
finished: Beendet
volume_sign: "Bd. "
size_kb: "{number} KB"
size_mb: "{number} MB"
size_gb: "{number} GB"

# Statuses, as exports write them
status_read: Gelesen
status_to_read: Ungelesen
status_currently_reading: Lese ich gerade
status_paused: Pausiert
status_did_not_finish: Nicht beendet
status_abandoned: Abgebrochen
status_wishlist: Wunschliste

# The reading log
reading: Lektüre
reading_now: Aktuelle Lektüre
reading_years: Jahre
reading_no_month: Im Lauf des Jahres
reading_empty: Es ist noch keine Lektüre eingetragen.
stats: Statistik
stats_books: Gelesene Bücher
stats_pages: Gelesene Seiten
stats_authors: Autoren
stats_average_rating: Mittlere Bewertung
stats_books_by_year: Bücher pro Jahr
stats_pages_by_year: Seiten pro Jahr
stats_books_by_month: Bücher pro Monat
stats_pages_by_month: Seiten pro Monat
stats_ratings: Bewertungen
stats_top_authors: Meistgelesene Autoren
stats_top_tags: Häufigste Schlagwörter
star_count:
  one: "{count} Stern"
  other: "{count} Sterne"

# The reader
back: Zurück
loading: Das Buch wird geöffnet …
full_screen: Vollbild
open_file: Datei öffnen

# Reading a book
contents: Inhalt
start_reading: Mit dem Lesen beginnen
resume_reading: Bei {progress} weiterlesen
back_to_book: Über dieses Buch
search_book: In diesem Buch suchen
previous_page: Vorherige Seite
next_page: Nächste Seite
previous_chapter: Vorheriges Kapitel
next_chapter: Nächstes Kapitel
end_of_book: Ende
reader_minutes_left: Noch {count} Min. im Kapitel
reader_back_to: Zurück zu {place}
reader_stay: Hier bleiben
reader_page: Seite {number}
reading_progress: Fortschritt im Buch
footnote: Anmerkung
go_to_footnote: Zur Anmerkung
close: Schließen
position_not_saved: Der Speicher dieses Browsers ist voll oder gesperrt, daher wird Ihre Stelle im Buch nicht gespeichert.

# How a book looks
reader_settings: Darstellung
font: Schrift
font_book: Original
font_serif: Serif
font_sans: Serifenlos
font_size: Größe
font_smaller: Kleinere Schrift
font_larger: Größere Schrift
spacing: Zeilenabstand
spacing_book: Original
spacing_tight: Eng
spacing_relaxed: Mittel
spacing_loose: Weit
width: Breite
width_narrow: Schmal
width_medium: Mittel
width_wide: Breit
flow: Layout
flow_scroll: Scrollen
flow_pages: Seiten
fit: Einpassen
fit_page: Ganze Seite
fit_width: Volle Breite
reader_align: Ausrichtung
reader_align_auto: Automatisch
reader_align_start: Flattersatz
reader_align_justify: Blocksatz
reader_hyphens: Trennung
reader_hyphens_auto: Automatisch
reader_hyphens_on: Immer
reader_hyphens_off: Nie
reader_spread: Seiten
reader_spread_two: Zwei, wenn Platz ist
reader_spread_one: Eine
reader_margins: Ränder
reader_margins_whole: Sichtbar
reader_margins_cropped: Beschnitten
reader_aloud: Vorlesen
reader_voice: Stimme
reader_previous_sentence: Vorheriger Satz
reader_next_sentence: Nächster Satz
reader_no_voice: Dieses Gerät hat keine Stimme für {language}. Sie lässt sich in den Einstellungen zur Sprachausgabe hinzufügen.
reader_voice_failed: Die Stimme ist verstummt. Bitte neu starten oder eine andere Stimme wählen.

# Bookmarks, highlights and notes
annotations: Lesezeichen und Notizen
no_annotations: Wählen Sie Wörter aus, um sie zu markieren oder eine Notiz hinzuzufügen. Auch Lesezeichen erscheinen hier.
bookmark: Lesezeichen
highlight: Markierung
highlight_colour: Farbe
highlight_yellow: Gelb markieren
highlight_green: Grün markieren
highlight_blue: Blau markieren
highlight_pink: Rosa markieren
annotation_add_note: Notiz hinzufügen
annotation_note: Ihre Notiz
annotation_edit: Bearbeiten
annotation_delete: Löschen
annotation_done: Fertig
annotation_not_saved: Der Speicher dieses Browsers ist voll oder gesperrt, daher bleiben Ihre neuesten Lesezeichen und Notizen nur erhalten, bis Sie die Seite verlassen. Um sie zu behalten, wählen Sie „Alles exportieren“ unter „Lesezeichen und Notizen“.
export_markdown: Als Markdown speichern

# Moving to another device
state_explanation: Ihre Favoriten, Lesestellen, Notizen und Einstellungen bleiben in diesem Browser. Eine Datei überträgt sie in einen anderen.
state_export: Alles exportieren
state_import: Alles importieren
state_imported: "Mit dem Vorhandenen zusammengeführt. Favoriten: {favourites}. Lesestellen: {positions}. Lesezeichen und Markierungen: {annotations}."
state_skipped:
  one: "{count} beschädigter Eintrag wurde ausgelassen."
  other: "{count} beschädigte Einträge wurden ausgelassen."
state_unknown: "{name} stammt nicht von „Alles exportieren“, daher wurde nichts importiert."
state_damaged: "{name} ist beschädigt oder unvollständig, daher wurde nichts importiert. Exportieren Sie die Datei erneut."
state_newer: "{name} stammt aus einer neueren Version dieser Website, daher wurde nichts importiert."
state_unreadable: Die Datei konnte nicht gelesen werden, daher wurde nichts importiert.
state_partial: Der Speicher dieses Browsers konnte nicht gelesen werden, daher ist die Datei vielleicht unvollständig. Seite neu laden und erneut exportieren.
state_not_saved: Der Speicher dieses Browsers ist voll oder gesperrt, daher bleibt der Import nicht erhalten. Bewahren Sie die Datei auf und importieren Sie sie erneut, wenn Platz ist.

# Favourites
favourite: Favorit
favourite_book: "Favorit: {title}"
no_favourites: Geben Sie einem Buch einen Stern, dann erscheint es hier.
export: Exportieren
import: Importieren
imported:
  one: "{count} Favorit importiert."
  other: "{count} Favoriten importiert."
not_imported:
  one: "{count} Eintrag passt zu keinem Buch: {entries}"
  other: "{count} Einträge passen zu keinem Buch: {entries}"
import_failed: Die Datei konnte nicht importiert werden. Sie sollte pro Zeile einen Titel oder eine ID enthalten.
export_failed: Die Favoriten konnten nicht exportiert werden. Prüfen Sie die Verbindung und versuchen Sie es erneut.
no_storage: Dieser Browser speichert Ihre Auswahl nicht, daher gilt sie nur, bis Sie die Seite verlassen.

# Continue reading
continue_reading: Weiterlesen
continue: Fortsetzen
continue_pdf: PDF weiterlesen
continue_listening: Weiterhören
continue_forget: Meine Stelle in {title} vergessen

# The PDF viewer
read_pdf: PDF lesen
pdf_page: Seitenzahl
pdf_page_count: von {count}
zoom_in: Vergrößern
zoom_out: Verkleinern
pdf_colours_themed: In diesen Farben
pdf_colours_printed: Wie gedruckt
find_previous: Vorheriger Treffer
find_next: Nächster Treffer
find_count: "{number} von {count}"
find_nothing: Nicht gefunden
find_all: Alle Treffer
find_incomplete: Ein Teil des Buchs ließ sich nicht laden, daher können Treffer fehlen.
pdf_link: Verweis innerhalb des Buchs
pdf_link_broken: Dieser Verweis hat in dieser Datei kein Ziel.
pdf_locked: Dieses PDF braucht ein Passwort.
pdf_password: Passwort
pdf_password_wrong: Das Passwort stimmt nicht. Versuchen Sie es erneut.
pdf_failed: Dieses PDF konnte hier nicht geöffnet werden. Vielleicht ist es beschädigt, oder die Verbindung ist abgebrochen.
pdf_offline: Dieses Buch ist auf diesem Gerät nicht gespeichert und braucht daher eine Verbindung.
pdf_interrupted: Ein Teil des Buchs ist nicht angekommen. Er erscheint, sobald die Verbindung wieder steht.
pdf_page_failed: Eine Seite konnte nicht dargestellt werden. Versuchen Sie „Datei öffnen“ unter „Darstellung“.
pdf_text_missing: Ein Teil des Texts lässt sich hier nicht anzeigen. Versuchen Sie „Datei öffnen“ unter „Darstellung“.

# Audiobooks
audio_listen: Anhören
audio_player: Wiedergabe
audio_pause: Pause
audio_speed: Tempo
audio_position: Position im Titel
audio_back: "{count} Sekunden zurück"
audio_forward: "{count} Sekunden vor"
audio_previous: Vorheriger Titel
audio_next: Nächster Titel
audio_cannot_seek: Der Server dieser Datei erlaubt keinen Sprung zu dieser Stelle. Laden Sie die Datei stattdessen herunter.
audio_tracks: Titel
audio_sleep: Einschlaftimer
audio_sleep_off: Kein Timer
audio_sleep_minutes: "{count} Min."
audio_sleep_chapter: Ende des Kapitels
audio_bookmarks: Lesezeichen

# Colours
theme: Farben
theme_system: Automatisch
theme_light: Hell
theme_sepia: Sepia
theme_dark: Dunkel

# Offline
offline: Sie sind offline
offline_explanation: Diese Seite ist auf diesem Gerät nicht gespeichert. Besuchte Seiten und gespeicherte Bücher lassen sich weiterhin öffnen.
offline_search: Ein offline gespeichertes Buch können Sie beim Lesen durchsuchen.
keep: Offline speichern
keeping: Das Buch wird gespeichert
cancel: Abbrechen
kept: Offline gespeichert
unkeep: Offline-Kopie entfernen
keep_failed: Das Buch konnte nicht gespeichert werden. Prüfen Sie die Verbindung und den freien Speicher, und versuchen Sie es erneut.
needs_connection: Nur online

# A missing page
not_found: Seite nicht gefunden
not_found_explanation: Vielleicht wurde das Buch umbenannt oder aus dem Regal genommen.
back_to_library: Zurück zur Bibliothek

# Search
search_placeholder: Titel, Autor oder Wörter aus einem Buch
search_hint: Geben Sie ein paar Wörter ein oder wählen Sie einen Filter.
search_results: Ergebnisse
search_all: Alle Ergebnisse und Filter
search_nothing: Keine Treffer.
search_corrected: Kein genauer Treffer, daher hier ähnliche
search_partial: Tippen Sie weiter, um alle Treffer zu sehen
search_failed: Die Suche ist nicht verfügbar. Prüfen Sie die Verbindung oder laden Sie die Seite neu.
search_needs_script: Die Suche braucht JavaScript, aber stöbern können Sie auch ohne.
search_at_most: Bis zu {found}
search_more_books: Weitere Bücher
search_more_pages: Weitere Seiten

# Filters
search_filters: Filter
search_any_language: Alle Sprachen
search_remove: Filter {name} entfernen
sort_and_filter: Sortieren und filtern
sort_best: Beste Treffer
sort_title: Titel
sort_z_to_a: Z–A
sort_newest: neueste zuerst
sort_oldest: älteste zuerst
sort_highest: beste zuerst
sort_lowest: schlechteste zuerst
search_format: Format
search_or_more: "{rating} oder mehr"
search_exclude: "{name} ausschließen"
search_more_values: Mehr anzeigen
search_no_values: Nichts bei diesen Büchern
search_unknown_field: "„{name}“ ist kein Feld. Möglich sind: {fields}."
search_bad_value: "„{name}“ braucht direkt nach dem Doppelpunkt einen Wert wie {example}"
search_open_quotation: Schließen Sie die Anführungszeichen.
search_no_operators: "Lassen Sie {name} weg. tag:a,b findet eines von beiden, -tag:a schließt eines aus."

# Inside the books
search_inside: In den Büchern
search_within: In {title}
search_all_in_book: Alle {count} in diesem Buch
search_more_in_book: Mehr in diesem Buch
search_passage: Abschnitt {number}
search_passage_count:
  one: "{count} Stelle in einem Buch"
  other: "{count} Stellen in Büchern"
search_page: Seite {number}
search_page_count:
  one: "{count} Seite in einem Buch"
  other: "{count} Seiten in Büchern"

# Where a book matched; the words follow
search_in_subtitle: "Untertitel:"
search_in_tags: "Schlagwörter:"
search_in_series: "Reihe:"
search_in_isbn: "ISBN:"
search_in_description: "Beschreibung:"
search_in_notes: "Notizen:"

# The visitor's own library
own_library: Meine Bibliothek
own_add: Zu meiner Bibliothek
own_marks: "Sie: {marks}"
my_shelves: Regale
my_new_shelf: Name eines neuen Regals
my_add_shelf: Hinzufügen
my_no_status: Keiner
my_no_rating: Unbewertet
my_rated: Bewertet
my_empty: Ein begonnenes Buch erscheint hier, ebenso eines, auf dessen Seite „Zu meiner Bibliothek“ gewählt wurde.
my_needs_script: Diese Seite braucht JavaScript.
my_notes: Alle meine Notizen
my_notes_search: Markierungen und Notizen durchsuchen
my_note_count:
  one: "{count} Eintrag"
  other: "{count} Einträge"

# Sync
position_newer: Zu {place} von einem anderen Gerät
state_hand_over: Auf einem anderen Gerät weiterlesen
state_advice: Dieser Browser kann Lesestellen und Notizen löschen.
state_advice_link: Mit Sync oder dem Home-Bildschirm sichern
sync_home_screen: Eine Website auf dem Home-Bildschirm wird nicht gelöscht. Das Menü des Browsers oder „Teilen“ fügt sie hinzu. Auf einem iPhone ist sie dort zunächst leer und muss gekoppelt werden oder eine Datei importieren.
sync_title: Andere Geräte
sync_no_place: Sobald ein Buch begonnen ist, erscheint hier ein Code für die Lesestelle.
sync_scan_place: Den Code auf dem anderen Gerät scannen oder den Link dort öffnen, um {title} bei {place} fortzusetzen.
sync_place_link: Link zur Lesestelle
sync_code: QR-Code
sync_copy: Kopieren
sync_copied: Der Link wurde kopiert.
sync_automatic: Automatischer Sync
sync_explanation: Lesestellen, Notizen und Regale gehen über einen eigenen Speicher. Sie werden vorher hier verschlüsselt, sodass er sie nicht lesen kann.
sync_unavailable: Sync braucht einen aktuellen Browser und eine Website mit HTTPS.
sync_store: Eigener Speicher
sync_github: Ein privates GitHub-Repository
sync_webdav: Ein WebDAV-Ordner
sync_github_help: Nötig sind ein privates Repository und ein Fine-grained Token nur dafür, mit Lese- und Schreibrecht für Contents.
sync_webdav_help: Der Ordner muss existieren, und sein Server muss Anfragen dieser Website erlauben (CORS).
sync_address: Adresse
sync_user: Benutzername
sync_password: Passwort
sync_token: Token
sync_connect: Verbinden
sync_now: Jetzt synchronisieren
sync_working: Sync läuft …
sync_last: "Letzter Sync: {time}"
sync_stop: Sync beenden
sync_stop_question: Sync auf diesem Gerät beenden? Es behält seine Daten, vergisst aber den Schlüssel zur Datei.
sync_pair_another: Weiteres Gerät koppeln
sync_scan_pair: Den Code auf dem anderen Gerät scannen oder den Link dort öffnen. Niemand sonst darf ihn sehen, denn er enthält den Schlüssel und das Passwort oder Token.
sync_keep_link: Der Kopplungslink gehört in einen Passwortmanager. Wird dieser Browser geleert, öffnet nur er oder ein gekoppeltes Gerät die Datei.
sync_pair_link: Kopplungslink
sync_paste: Ein Kopplungslink von einem Gerät mit Sync
sync_pair: Dieses Gerät koppeln
sync_pair_with: Lesestellen und Notizen dieses Geräts gehen an {address}. Nur fortfahren, wenn das der eigene Speicher ist.
sync_replace: Datei im Speicher ersetzen
sync_replace_question: Die Datei durch die Daten dieses Geräts ersetzen? Was nur in der Datei steht, geht verloren.
sync_file: Per Datei
sync_trouble: Der Sync funktioniert nicht. Lesestellen und Notizen bleiben auf diesem Gerät.
sync_bad_address: Die Adresse muss mit https:// beginnen und den Ordner oder das Repository nennen.
sync_bad_link: Der Link ist beschädigt oder unvollständig. Bitte erneut kopieren oder scannen.
sync_unreachable: Der Speicher antwortet nicht. Bitte Verbindung und Adresse prüfen, und ob sein Server diese Website erlaubt (CORS). Änderungen bleiben auf diesem Gerät.
sync_refused: Der Speicher hat das Passwort oder Token abgelehnt. Es ist falsch, abgelaufen oder darf nicht schreiben. Unter „Eigener Speicher“ lässt es sich ändern.
sync_missing: Den Ordner oder das Repository gibt es nicht, oder das Token hat keinen Zugriff. Bitte die Adresse prüfen.
sync_public: Das Repository ist öffentlich, sodass alle die Lesezeiten sähen. Bitte ein privates angeben.
sync_limited: Der Speicher hatte zu viele Anfragen und verlangt eine Pause bis {time}.
sync_busy: Andere Geräte haben die Datei laufend geändert. Bitte gleich noch einmal versuchen.
sync_full: Der Speicher ist voll oder nimmt keine so große Datei an. Bitte Platz schaffen oder sein Limit erhöhen.
sync_no_room: Der Speicher dieses Browsers ist voll oder gesperrt und kann nichts von anderen Geräten aufnehmen.
sync_failed: Der Speicher hat unerwartet geantwortet ({status}). Bitte prüfen, ob es unter der Adresse den Ordner oder das Repository gibt.
sync_damaged: Die Datei im Speicher ist beschädigt und bleibt unverändert. Jedes Gerät hat noch seine Lesestellen und Notizen und sendet sie erneut, sobald sie ersetzt ist.
sync_other_key: Im Speicher liegt schon eine Datei, die ein anderes Gerät verschlüsselt hat. Bitte dort „Weiteres Gerät koppeln“ wählen oder einen gespeicherten Kopplungslink einfügen.
sync_newer: Die Datei im Speicher stammt von einer neueren Version dieser Website. Bitte die Seite neu laden.
