# French. Model-translated.

# The parts of the site
library: Bibliothèque
books: Livres
all_books: Tous les livres
tags: Étiquettes
authors: Auteurs
all_series: Séries
favourites: Favoris
untagged: Sans étiquette
recent: Ajouts récents
search: Rechercher
sections: Rubriques
menu: Menu
skip: Aller au contenu
opds_title: Catalogue OPDS
feed: Flux
by_tag: Par étiquette
by_author: Par auteur
by_series: Par série

# Lists
book_count:
  one: "{count} livre"
  other: "{count} livres"
page_of: Page {number} sur {count}
several_editions: La bibliothèque possède plusieurs éditions de ce livre.
previous: Précédent
next: Suivant
ordering: Ordre
a_to_z: A à Z
newest: Récents
letters: Lettres
tag: Étiquette
author: Auteur
series: Série
wikipedia: Chercher sur Wikipédia
nothing_here: Il n’y a encore rien ici.
view_grid: Grille
view_list: Liste
chosen_book: Livre choisi
recently_opened: Ouverts récemment
clear: Effacer

# A book
stored_here: Sur ce site
elsewhere: Ailleurs
read: Lire
read_page: Lire la page {number}
play: Lancer
cannot_play: Ce fichier ne peut pas être lu ici. Téléchargez-le.
download: Télécharger
website: Site web
buy: Acheter
rating: Note
year: Parution
entry_type: Type
entry_type_article: Article
entry_type_chapter: Chapitre
entry_type_paper: Communication
entry_type_thesis: Thèse
entry_type_report: Rapport
published_in: Dans
et_al: et al.
cite_entry: Citer
publisher: Éditeur
language: Langue
pages: Pages
narrator: Narration
duration: Durée
isbn: ISBN
license: Licence
status: Statut
added: Ajouté
notes: Notes
quotations: Citations
quotation_page: Page {number}
quotation_location: Emplacement {number}
related: Livres proches
lists: Listes
browse_by: Parcourir par
publishers: Éditeurs
random_book: Un livre au hasard
narrower_tags: Étiquettes plus précises
missing_volume: Manquant
previous_volume: Tome précédent
next_volume: Tome suivant
archived_copy: Copie archivée
only_for: Réservé à
details_from: Données de
cite: Citer ce livre
doi: DOI
started: Commencé
finished: Terminé
volume_sign: "t. "
size_kb: "{number} ko"
size_mb: "{number} Mo"
size_gb: "{number} Go"

# Statuses, as exports write them
status_read: Lu
status_to_read: À lire
status_currently_reading: En cours
status_paused: En pause
status_did_not_finish: Non terminé
status_abandoned: Abandonné
status_wishlist: Liste d’envies

# The reading log
reading: Lectures
reading_now: En cours de lecture
reading_years: Années
reading_no_month: Dans l’année
reading_empty: Aucune lecture n’a encore été notée.
stats: Statistiques
stats_books: Livres lus
stats_pages: Pages lues
stats_authors: Auteurs
stats_average_rating: Note moyenne
stats_books_by_year: Livres par année
stats_pages_by_year: Pages par année
stats_books_by_month: Livres par mois
stats_pages_by_month: Pages par mois
stats_ratings: Notes attribuées
stats_top_authors: Auteurs les plus lus
stats_top_tags: Étiquettes les plus lues
star_count:
  one: "{count} étoile"
  other: "{count} étoiles"

# The reader
back: Retour
loading: Ouverture du livre…
full_screen: Plein écran
open_file: Ouvrir le fichier

# Reading a book
contents: Table des matières
start_reading: Commencer la lecture
resume_reading: Reprendre à {progress}
back_to_book: À propos de ce livre
search_book: Rechercher dans ce livre
previous_page: Page précédente
next_page: Page suivante
previous_chapter: Chapitre précédent
next_chapter: Chapitre suivant
end_of_book: Fin
reader_minutes_left: Fin du chapitre dans {count} min
reader_back_to: Revenir à {place}
reader_stay: Rester ici
reader_page: la page {number}
reading_progress: Progression dans le livre
footnote: Note
go_to_footnote: Aller à la note
close: Fermer
position_not_saved: "Le stockage de ce navigateur est plein ou bloqué : votre position dans le livre n’est pas enregistrée."

# How a book looks
reader_settings: Apparence
font: Police
font_book: D’origine
font_serif: Serif
font_sans: Sans serif
font_size: Taille
font_smaller: Réduire le texte
font_larger: Agrandir le texte
spacing: Interligne
spacing_book: D’origine
spacing_tight: Serré
spacing_relaxed: Aéré
spacing_loose: Large
width: Largeur
width_narrow: Étroite
width_medium: Moyenne
width_wide: Large
flow: Mise en page
flow_scroll: Défilement
flow_pages: Pages
fit: Ajustement
fit_page: Page entière
fit_width: Pleine largeur
reader_align: Alignement
reader_align_auto: Automatique
reader_align_start: En drapeau
reader_align_justify: Justifié
reader_hyphens: Césure
reader_hyphens_auto: Automatique
reader_hyphens_on: Toujours
reader_hyphens_off: Jamais
reader_spread: Pages
reader_spread_two: Deux si possible
reader_spread_one: Une
reader_margins: Marges
reader_margins_whole: Visibles
reader_margins_cropped: Rognées
reader_aloud: Lire à voix haute
reader_voice: Voix
reader_previous_sentence: Phrase précédente
reader_next_sentence: Phrase suivante
reader_no_voice: Cet appareil n’a pas de voix pour cette langue ({language}). Ajoutez-en une dans ses réglages de synthèse vocale.
reader_voice_failed: La voix s’est arrêtée. Relancez la lecture ou choisissez une autre voix.

# Bookmarks, highlights and notes
annotations: Signets et notes
no_annotations: Sélectionnez des mots pour les surligner ou ajouter une note. Les signets apparaissent aussi ici.
bookmark: Signet
highlight: Surlignage
highlight_colour: Couleur
highlight_yellow: Surligner en jaune
highlight_green: Surligner en vert
highlight_blue: Surligner en bleu
highlight_pink: Surligner en rose
annotation_add_note: Ajouter une note
annotation_note: Votre note
annotation_edit: Modifier
annotation_delete: Supprimer
annotation_done: Terminé
annotation_not_saved: "Le stockage de ce navigateur est plein ou bloqué : vos derniers signets et notes disparaîtront quand vous quitterez la page. Pour les garder, choisissez « Tout exporter » sous « Signets et notes »."
export_markdown: Enregistrer en Markdown

# Moving to another device
state_explanation: Vos favoris, positions, notes et réglages restent dans ce navigateur. Un seul fichier suffit à les emporter dans un autre.
state_export: Tout exporter
state_import: Tout importer
state_imported: "Fusion effectuée. Favoris : {favourites}. Positions : {positions}. Signets et surlignages : {annotations}."
state_skipped:
  one: "{count} entrée endommagée a été ignorée."
  other: "{count} entrées endommagées ont été ignorées."
state_unknown: "{name} n’a pas été créé par « Tout exporter » : rien n’a été importé."
state_damaged: "{name} est endommagé ou incomplet : rien n’a été importé. Exportez-le de nouveau."
state_newer: "{name} provient d’une version plus récente de ce site : rien n’a été importé."
state_unreadable: "Ce fichier n’a pas pu être lu : rien n’a été importé."
state_partial: Le stockage de ce navigateur n’a pas pu être lu, le fichier est donc peut-être incomplet. Rechargez la page et exportez à nouveau.
state_not_saved: "Le stockage de ce navigateur est plein ou bloqué : l’import ne sera pas conservé. Gardez le fichier et importez-le de nouveau quand il y aura de la place."

# Favourites
favourite: Favori
favourite_book: "Favori : {title}"
no_favourites: Marquez un livre d’une étoile et il apparaîtra ici.
export: Exporter
import: Importer
imported:
  one: "{count} favori importé."
  other: "{count} favoris importés."
not_imported:
  one: "{count} entrée ne correspond à aucun livre : {entries}"
  other: "{count} entrées ne correspondent à aucun livre : {entries}"
import_failed: Ce fichier n’a pas pu être importé. Il doit contenir un titre ou un identifiant par ligne.
export_failed: Les favoris n’ont pas pu être exportés. Vérifiez la connexion et réessayez.
no_storage: "Ce navigateur n’enregistre pas vos choix : ils disparaîtront quand vous quitterez la page."

# Continue reading
continue_reading: Reprendre la lecture
continue: Reprendre
continue_pdf: Reprendre le PDF
continue_listening: Reprendre l’écoute
continue_forget: Oublier ma position dans {title}

# The PDF viewer
read_pdf: Lire le PDF
pdf_page: Numéro de page
pdf_page_count: sur {count}
zoom_in: Agrandir
zoom_out: Réduire
pdf_colours_themed: Dans ces couleurs
pdf_colours_printed: Comme à l’impression
find_previous: Résultat précédent
find_next: Résultat suivant
find_count: "{number} sur {count}"
find_nothing: Introuvable
find_all: Tous les résultats
find_incomplete: Une partie du livre n’a pas pu être chargée, il peut donc manquer des résultats.
pdf_link: Lien interne au livre
pdf_link_broken: Ce lien ne mène nulle part dans ce fichier.
pdf_locked: Ce PDF demande un mot de passe.
pdf_password: Mot de passe
pdf_password_wrong: Ce n’est pas le bon mot de passe. Réessayez.
pdf_failed: Ce PDF n’a pas pu être ouvert ici. Il est peut-être endommagé, ou la connexion a échoué.
pdf_offline: "Ce livre n’est pas conservé sur cet appareil : il faut une connexion."
pdf_interrupted: Une partie du livre n’est pas arrivée. Elle apparaîtra au retour de la connexion.
pdf_page_failed: Une page n’a pas pu être affichée. Essayez « Ouvrir le fichier » sous « Apparence ».
pdf_text_missing: Une partie du texte ne peut pas être affichée ici. Essayez « Ouvrir le fichier » sous « Apparence ».

# Audiobooks
audio_listen: Écouter
audio_player: Lecteur
audio_pause: Pause
audio_speed: Vitesse
audio_position: Position dans la piste
audio_back: Reculer de {count} secondes
audio_forward: Avancer de {count} secondes
audio_previous: Piste précédente
audio_next: Piste suivante
audio_cannot_seek: Le serveur du fichier ne permet pas d’aller à cet endroit. Téléchargez le fichier.
audio_tracks: Pistes
audio_sleep: Minuterie
audio_sleep_off: Sans minuterie
audio_sleep_minutes: "{count} min"
audio_sleep_chapter: Fin du chapitre
audio_bookmarks: Signets

# Colours
theme: Couleurs
theme_system: Automatique
theme_light: Clair
theme_sepia: Sépia
theme_dark: Sombre

# Offline
offline: Vous êtes hors ligne
offline_explanation: Cette page n’est pas enregistrée sur cet appareil. Les pages déjà visitées et les livres conservés s’ouvrent toujours.
offline_search: Dans un livre gardé hors ligne, vous pouvez chercher depuis le lecteur.
keep: Garder hors ligne
keeping: Enregistrement du livre
cancel: Annuler
kept: Gardé hors ligne
unkeep: Supprimer la copie hors ligne
keep_failed: Le livre n’a pas pu être enregistré. Vérifiez la connexion et l’espace libre, puis réessayez.
needs_connection: En ligne seulement

# A missing page
not_found: Page introuvable
not_found_explanation: Le livre a peut-être été renommé ou retiré des rayons.
back_to_library: Retour à la bibliothèque

# Search
search_placeholder: Titre, auteur ou mots d’un livre
search_hint: Saisissez quelques mots ou choisissez un filtre.
search_results: Résultats
search_all: Tous les résultats et filtres
search_nothing: Aucun résultat.
search_corrected: Aucun résultat exact ; en voici de proches
search_partial: Continuez à saisir pour voir tous les résultats
search_failed: La recherche est indisponible. Vérifiez la connexion ou rechargez la page.
search_needs_script: La recherche nécessite JavaScript, mais vous pouvez parcourir le site sans lui.
search_at_most: Jusqu’à {found}
search_more_books: Plus de livres
search_more_pages: Plus de pages

# Filters
search_filters: Filtres
search_any_language: Toutes les langues
search_remove: Retirer le filtre {name}
sort_and_filter: Trier et filtrer
sort_best: Pertinence
sort_title: Titre
sort_z_to_a: De Z à A
sort_newest: récents d’abord
sort_oldest: anciens d’abord
sort_highest: décroissante
sort_lowest: croissante
search_format: Format
search_or_more: "{rating} ou plus"
search_exclude: Exclure {name}
search_more_values: Afficher plus
search_no_values: Rien parmi ces livres
search_unknown_field: "« {name} » n’est pas un champ. Utilisez l’un de ceux-ci : {fields}."
search_bad_value: "« {name} » attend une valeur juste après les deux-points, comme {example}"
search_open_quotation: Fermez les guillemets.
search_no_operators: "Retirez {name}. Écrivez tag:a,b pour l’un ou l’autre, et -tag:a pour exclure."

# Inside the books
search_inside: Dans les livres
search_within: Dans {title}
search_all_in_book: Les {count} résultats de ce livre
search_more_in_book: Plus dans ce livre
search_passage: Passage {number}
search_passage_count:
  one: "{count} passage dans un livre"
  other: "{count} passages dans les livres"
search_page: Page {number}
search_page_count:
  one: "{count} page dans un livre"
  other: "{count} pages dans les livres"

# Where a book matched; the words follow
search_in_subtitle: "Sous-titre :"
search_in_tags: "Étiquettes :"
search_in_series: "Série :"
search_in_isbn: "ISBN :"
search_in_description: "Description :"
search_in_notes: "Notes :"

# The visitor's own library
own_library: Ma bibliothèque
own_add: Ajouter à ma bibliothèque
own_marks: "Vous : {marks}"
my_shelves: Étagères
my_new_shelf: Nom d’une nouvelle étagère
my_add_shelf: Ajouter
my_no_status: Aucun
my_no_rating: Sans note
my_rated: Notés
my_empty: Commencez un livre, ou choisissez « Ajouter à ma bibliothèque » sur sa page, et il apparaîtra ici.
my_needs_script: Cette page a besoin de JavaScript.
my_notes: Toutes mes notes
my_notes_search: Chercher dans les surlignages et les notes
my_note_count:
  one: "{count} entrée"
  other: "{count} entrées"

# Sync
position_newer: Aller à {place}, d’un autre appareil
state_hand_over: Continuer sur un autre appareil
state_advice: Ce navigateur peut effacer vos positions et vos notes.
state_advice_link: Gardez-les avec la synchronisation ou l’écran d’accueil
sync_home_screen: "Les navigateurs n’effacent pas un site placé sur l’écran d’accueil. Ajoutez-le par le menu ou le bouton Partager. Sur un iPhone, il y est d’abord vide : associez-le ou importez un fichier."
sync_title: Autres appareils
sync_no_place: Commencez un livre, et un code pour votre position apparaîtra ici.
sync_scan_place: Scannez le code ou ouvrez le lien sur l’autre appareil pour reprendre {title} à {place}.
sync_place_link: Lien vers votre position
sync_code: Code QR
sync_copy: Copier
sync_copied: Le lien a été copié.
sync_automatic: Synchronisation automatique
sync_explanation: "Vos positions, notes et étagères passent par un espace de stockage à vous. Elles sont d’abord chiffrées ici : il ne peut pas les lire."
sync_unavailable: La synchronisation demande un navigateur récent et un site servi en HTTPS.
sync_store: Votre stockage
sync_github: Un dépôt GitHub privé
sync_webdav: Un dossier WebDAV
sync_github_help: Créez un dépôt privé, et un jeton à granularité fine pour lui seul, avec lecture et écriture sur Contents.
sync_webdav_help: Le dossier doit exister, et son serveur doit autoriser les requêtes de ce site (CORS).
sync_address: Adresse
sync_user: Nom d’utilisateur
sync_password: Mot de passe
sync_token: Jeton
sync_connect: Connecter
sync_now: Synchroniser
sync_working: Synchronisation…
sync_last: "Dernière synchronisation : {time}"
sync_stop: Arrêter la synchronisation
sync_stop_question: Arrêter la synchronisation sur cet appareil ? Il garde ce qu’il a, mais oublie la clé du fichier.
sync_pair_another: Associer un autre appareil
sync_scan_pair: "Scannez le code ou ouvrez le lien sur votre autre appareil. Ne le montrez à personne : il contient la clé et le mot de passe ou le jeton."
sync_keep_link: Gardez le lien d’association dans un gestionnaire de mots de passe. Si ce navigateur est effacé, seuls ce lien ou un appareil associé ouvrent le fichier.
sync_pair_link: Lien d’association
sync_paste: Un lien d’association d’un appareil déjà synchronisé
sync_pair: Associer cet appareil
sync_pair_with: Les positions et les notes de cet appareil iront à {address}. Ne continuez que si ce stockage est le vôtre.
sync_replace: Remplacer le fichier du stockage
sync_replace_question: Remplacer le fichier par le contenu de cet appareil ? Ce qui n’est que dans le fichier sera perdu.
sync_file: Par fichier
sync_trouble: La synchronisation ne fonctionne pas. Vos positions et vos notes restent sur cet appareil.
sync_bad_address: L’adresse doit commencer par https:// et désigner le dossier ou le dépôt.
sync_bad_link: Ce lien est abîmé ou incomplet. Copiez-le ou scannez-le à nouveau.
sync_unreachable: Le stockage ne répond pas. Vérifiez la connexion, l’adresse, et que son serveur autorise ce site (CORS). Vos modifications restent sur cet appareil.
sync_refused: Le stockage a refusé le mot de passe ou le jeton. Il est peut-être faux, expiré ou sans droit d’écriture. Saisissez-en un autre sous « Votre stockage ».
sync_missing: Ce dossier ou ce dépôt n’existe pas, ou le jeton n’y a pas accès. Vérifiez l’adresse.
sync_public: "Ce dépôt est public : chacun verrait quand vous lisez. Indiquez un dépôt privé."
sync_limited: Le stockage a reçu trop de requêtes et demande une pause jusqu’au {time}.
sync_busy: D’autres appareils n’ont cessé de modifier le fichier. Réessayez dans un instant.
sync_full: Le stockage est plein ou refuse un fichier aussi gros. Libérez de la place ou relevez sa limite.
sync_no_room: "Le stockage de ce navigateur est plein ou bloqué : il ne peut pas recevoir les données des autres appareils."
sync_failed: Le stockage a donné une réponse inattendue ({status}). Vérifiez que l’adresse est celle d’un dossier ou d’un dépôt existant.
sync_damaged: Le fichier du stockage est abîmé et a été laissé tel quel. Chaque appareil garde ses positions et ses notes, et les renvoie une fois le fichier remplacé.
sync_other_key: Le stockage contient déjà un fichier chiffré par un autre appareil. Choisissez-y « Associer un autre appareil », ou collez un lien d’association conservé.
sync_newer: Le fichier du stockage vient d’une version plus récente de ce site. Rechargez la page.
