# The parts of the site
library: Library
books: Books
all_books: All books
tags: Tags
authors: Authors
all_series: Series
favourites: Favourites
untagged: Untagged
recent: Recently added
search: Search
sections: Sections
menu: Menu
skip: Skip to content
opds_title: OPDS catalog
feed: Feed
by_tag: By tag
by_author: By author
by_series: By series

# Lists
book_count:
  one: "{count} book"
  other: "{count} books"
page_of: Page {number} of {count}
several_editions: The library has more than one edition of this book.
previous: Previous
next: Next
ordering: Order
a_to_z: A to Z
newest: Newest
letters: Letters
tag: Tag
author: Author
series: Series
wikipedia: Look up on Wikipedia
nothing_here: There is nothing here yet.
view_grid: Grid
view_list: List
chosen_book: Chosen book
recently_opened: Recently opened
clear: Clear

# A book
stored_here: On this site
elsewhere: Elsewhere
read: Read
read_page: Read page {number}
play: Play
cannot_play: This file cannot be played here. Download it instead.
download: Download
website: Website
buy: Buy
rating: Rating
year: Published
entry_type: Type
entry_type_article: Article
entry_type_chapter: Chapter
entry_type_paper: Conference paper
entry_type_thesis: Thesis
entry_type_report: Report
published_in: In
et_al: et al.
cite_entry: Cite this
publisher: Publisher
language: Language
pages: Pages
narrator: Narrator
duration: Length
isbn: ISBN
license: Licence
status: Status
added: Added
notes: Notes
quotations: Quotations
quotation_page: Page {number}
quotation_location: Location {number}
related: Related books
lists: Lists
browse_by: Browse by
publishers: Publishers
random_book: A book at random
narrower_tags: Narrower tags
missing_volume: Missing
previous_volume: Previous volume
next_volume: Next volume
archived_copy: Archived copy
only_for: Only for
details_from: Details from
cite: Cite this book
doi: DOI
started: Started
finished: Finished
volume_sign: "#"
size_kb: "{number} KB"
size_mb: "{number} MB"
size_gb: "{number} GB"

# Statuses, as exports write them
status_read: Read
status_to_read: To read
status_currently_reading: Reading
status_paused: Paused
status_did_not_finish: Not finished
status_abandoned: Abandoned
status_wishlist: Wishlist

# The reading log
reading: Reading
reading_now: Reading now
reading_years: Years
reading_no_month: During the year
reading_empty: No reading has been logged yet.
stats: Statistics
stats_books: Books read
stats_pages: Pages read
stats_authors: Authors
stats_average_rating: Average rating
stats_books_by_year: Books by year
stats_pages_by_year: Pages by year
stats_books_by_month: Books by month
stats_pages_by_month: Pages by month
stats_ratings: Ratings
stats_top_authors: Most-read authors
stats_top_tags: Most-read tags
star_count:
  one: "{count} star"
  other: "{count} stars"

# The reader
back: Back
loading: Opening the book…
full_screen: Full screen
open_file: Open the file

# Reading a book
contents: Contents
start_reading: Start reading
resume_reading: Continue at {progress}
back_to_book: About this book
search_book: Search in this book
previous_page: Previous page
next_page: Next page
previous_chapter: Previous chapter
next_chapter: Next chapter
end_of_book: The end
reader_minutes_left: "{count} min left in chapter"
reader_back_to: Back to {place}
reader_stay: Stay here
reader_page: page {number}
reading_progress: Progress through the book
footnote: Note
go_to_footnote: Go to the note
close: Close
position_not_saved: This browser's storage is full or blocked, so your place in the book is not being saved.

# How a book looks
reader_settings: Appearance
font: Font
font_book: Original
font_serif: Serif
font_sans: Sans
font_size: Size
font_smaller: Smaller text
font_larger: Larger text
spacing: Spacing
spacing_book: Original
spacing_tight: Tight
spacing_relaxed: Relaxed
spacing_loose: Loose
width: Width
width_narrow: Narrow
width_medium: Medium
width_wide: Wide
flow: Layout
flow_scroll: Scrolling
flow_pages: Pages
fit: Fit
fit_page: Whole page
fit_width: Full width
reader_align: Alignment
reader_align_auto: Automatic
reader_align_start: Ragged
reader_align_justify: Justified
reader_hyphens: Hyphens
reader_hyphens_auto: Automatic
reader_hyphens_on: Always
reader_hyphens_off: Never
reader_spread: Pages
reader_spread_two: Two where they fit
reader_spread_one: One
reader_margins: Margins
reader_margins_whole: Shown
reader_margins_cropped: Cropped
reader_aloud: Read aloud
reader_voice: Voice
reader_previous_sentence: Previous sentence
reader_next_sentence: Next sentence
reader_no_voice: This device has no voice for {language}. Add one in its settings for speech.
reader_voice_failed: The voice has stopped. Press Play, or choose another voice.

# Bookmarks, highlights and notes
annotations: Bookmarks and notes
no_annotations: Select some words to highlight them or add a note. Bookmarks appear here too.
bookmark: Bookmark
highlight: Highlight
highlight_colour: Colour
highlight_yellow: Highlight in yellow
highlight_green: Highlight in green
highlight_blue: Highlight in blue
highlight_pink: Highlight in pink
annotation_add_note: Add a note
annotation_note: Your note
annotation_edit: Edit
annotation_delete: Delete
annotation_done: Done
annotation_not_saved: This browser's storage is full or blocked, so your latest bookmarks and notes last only until you leave the page. To keep them, choose “Export all” under “Bookmarks and notes”.
export_markdown: Save as Markdown

# Moving to another device
state_explanation: Your favourites, places, notes and settings stay in this browser. One file carries them to another.
state_export: Export all
state_import: Import all
state_imported: "Merged with what was here. Favourites: {favourites}. Places: {positions}. Bookmarks and highlights: {annotations}."
state_skipped:
  one: "{count} damaged entry was left out."
  other: "{count} damaged entries were left out."
state_unknown: "{name} was not made by “Export all”, so nothing was imported."
state_damaged: "{name} is damaged or cut short, so nothing was imported. Export it again."
state_newer: "{name} comes from a newer version of this site, so nothing was imported."
state_unreadable: That file could not be read, so nothing was imported.
state_partial: This browser’s storage could not be read, so the file may be incomplete. Reload the page, and export again.
state_not_saved: This browser's storage is full or blocked, so the import will not last. Keep the file, and import it again when there is room.

# Favourites
favourite: Favourite
favourite_book: "Favourite: {title}"
no_favourites: Star a book and it will appear here.
export: Export
import: Import
imported:
  one: Imported {count} favourite.
  other: Imported {count} favourites.
not_imported:
  one: "{count} entry matches no book: {entries}"
  other: "{count} entries match no book: {entries}"
import_failed: That file could not be imported. It should list one title or id a line.
export_failed: The favourites could not be exported. Check the connection and try again.
no_storage: This browser is not saving your choices, so they last only until you leave the page.

# Continue reading
continue_reading: Continue reading
continue: Continue
continue_pdf: Continue the PDF
continue_listening: Continue listening
continue_forget: Forget my place in {title}

# The PDF viewer
read_pdf: Read the PDF
pdf_page: Page number
pdf_page_count: of {count}
zoom_in: Zoom in
zoom_out: Zoom out
pdf_colours_themed: In these colours
pdf_colours_printed: As printed
find_previous: Previous match
find_next: Next match
find_count: "{number} of {count}"
find_nothing: Not found
find_all: All matches
find_incomplete: Part of the book could not be loaded, so some matches may be missing.
pdf_link: Link within the book
pdf_link_broken: That link leads nowhere in this file.
pdf_locked: This PDF needs a password.
pdf_password: Password
pdf_password_wrong: That is not the password. Try again.
pdf_failed: This PDF could not be opened here. It may be damaged, or the connection may have failed.
pdf_offline: This book is not kept on this device, so it needs a connection.
pdf_interrupted: Part of the book has not arrived. It will appear when the connection is back.
pdf_page_failed: A page could not be drawn. Try “Open the file” under “Appearance”.
pdf_text_missing: Some text cannot be shown here. Try “Open the file” under “Appearance”.

# Audiobooks
audio_listen: Listen
audio_player: Player
audio_pause: Pause
audio_speed: Speed
audio_position: Time in the track
audio_back: Back {count} seconds
audio_forward: Forward {count} seconds
audio_previous: Previous track
audio_next: Next track
audio_cannot_seek: The file's host does not let the player jump to that time. Download the file instead.
audio_tracks: Tracks
audio_sleep: Sleep timer
audio_sleep_off: No timer
audio_sleep_minutes: "{count} min"
audio_sleep_chapter: End of the chapter
audio_bookmarks: Bookmarks

# Colours
theme: Colours
theme_system: Automatic
theme_light: Light
theme_sepia: Sepia
theme_dark: Dark

# Offline
offline: You are offline
offline_explanation: That page is not saved on this device. Pages you have visited and books you have kept still open.
offline_search: A book kept offline can be searched in its reader.
keep: Keep offline
keeping: Saving the book
cancel: Cancel
kept: Kept offline
unkeep: Remove offline copy
keep_failed: The book could not be saved. Check the connection and the free space, then try again.
needs_connection: Online only

# A missing page
not_found: Page not found
not_found_explanation: The book may have been renamed or taken off the shelves.
back_to_library: Back to the library

# Search
search_placeholder: Title, author, or words inside a book
search_hint: Type a few words, or choose a filter.
search_results: Results
search_all: All results and filters
search_nothing: Nothing matches.
search_corrected: No exact match, so these are near ones
search_partial: Keep typing to see every match
search_failed: Search is not available. Check the connection, or reload the page.
search_needs_script: Search needs JavaScript, but you can browse without it.
search_at_most: Up to {found}
search_more_books: More books
search_more_pages: More pages

# Filters
search_filters: Filters
search_any_language: Any language
search_remove: "Remove the filter {name}"
sort_and_filter: Sort and filter
sort_best: Best match
sort_title: Title
sort_z_to_a: Z to A
sort_newest: newest first
sort_oldest: oldest first
sort_highest: highest first
sort_lowest: lowest first
search_format: Format
search_or_more: "{rating} or more"
search_exclude: Leave out {name}
search_more_values: Show more
search_no_values: None among these books
search_unknown_field: "“{name}” is not a field. Use one of: {fields}."
search_bad_value: "“{name}” needs a value straight after its colon, such as {example}"
search_open_quotation: Close the quotation marks.
search_no_operators: "Leave out {name}. Write tag:a,b for either of two, and -tag:a to exclude one."

# Inside the books
search_inside: Inside the books
search_within: "In {title}"
search_all_in_book: All {count} in this book
search_more_in_book: More in this book
search_passage: Passage {number}
search_passage_count:
  one: "{count} passage inside a book"
  other: "{count} passages inside books"
search_page: Page {number}
search_page_count:
  one: "{count} page inside a book"
  other: "{count} pages inside books"

# Where a book matched; the words follow
search_in_subtitle: "Subtitle:"
search_in_tags: "Tags:"
search_in_series: "Series:"
search_in_isbn: "ISBN:"
search_in_description: "Description:"
search_in_notes: "Notes:"

# The visitor's own library
own_library: My library
own_add: Add to my library
own_marks: "You: {marks}"
my_shelves: Shelves
my_new_shelf: Name of a new shelf
my_add_shelf: Add
my_no_status: "None"
my_no_rating: No rating
my_rated: Rated
my_empty: Begin a book, or choose “Add to my library” on its page, and it will appear here.
my_needs_script: This page needs JavaScript.
my_notes: All my notes
my_notes_search: Search highlights and notes
my_note_count:
  one: "{count} entry"
  other: "{count} entries"

# Sync
position_newer: Go to {place}, from another device
state_hand_over: Continue on another device
state_advice: This browser may clear your places and notes.
state_advice_link: Keep them with sync or the Home Screen
sync_home_screen: Browsers do not clear a site that is on the Home Screen. Add it from the browser’s menu or Share button. On an iPhone it starts empty there, so pair it or import a file.
sync_title: Other devices
sync_no_place: Begin a book, and a code for your place in it will appear here.
sync_scan_place: Scan the code or open the link on the other device, to go on with {title} at {place}.
sync_place_link: Link to your place
sync_code: QR code
sync_copy: Copy
sync_copied: The link has been copied.
sync_automatic: Automatic sync
sync_explanation: Your places, notes and shelves go through a store of your own. They are encrypted here first, so the store cannot read them.
sync_unavailable: Sync needs a recent browser, and a site that is served over HTTPS.
sync_store: Your store
sync_github: A private GitHub repository
sync_webdav: A WebDAV folder
sync_github_help: Make a private repository, and a fine-grained token for it alone, with read and write access to Contents.
sync_webdav_help: The folder must exist, and its server must allow requests from this site (CORS).
sync_address: Address
sync_user: User name
sync_password: Password
sync_token: Token
sync_connect: Connect
sync_now: Sync now
sync_working: Syncing…
sync_last: "Last synced: {time}"
sync_stop: Stop syncing
sync_stop_question: Stop syncing on this device? It keeps what it has, but forgets the key to the store’s file.
sync_pair_another: Pair another device
sync_scan_pair: Scan the code or open the link on your other device. Show it to nobody else, since it holds the key and the password or token.
sync_keep_link: Save the pairing link in a password manager. If this browser is cleared, only that link or a paired device can open the store’s file.
sync_pair_link: Pairing link
sync_paste: A pairing link from a device that already syncs
sync_pair: Pair this device
sync_pair_with: This device’s places and notes will go to {address}. Go on only if that store is yours.
sync_replace: Replace the store’s file
sync_replace_question: Replace the file with what this device has? Anything that is only in the file will be lost.
sync_file: By file
sync_trouble: Sync is not working. Your places and notes are safe on this device.
sync_bad_address: The address must begin with https://, and name the folder or the repository.
sync_bad_link: That link is damaged or cut short. Copy or scan it again.
sync_unreachable: The store does not answer. Check the connection, the address, and that its server allows this site (CORS). Your changes stay on this device.
sync_refused: The store refused the password or token. It may be wrong, have expired, or not allow writing. Enter another under “Your store”.
sync_missing: There is no such folder or repository, or the token has no access to it. Check the address.
sync_public: That repository is public, so anyone could see when you read. Name a private one.
sync_limited: The store has had too many requests, and asks for a pause until {time}.
sync_busy: Other devices kept changing the store’s file. Try again in a moment.
sync_full: The store is full, or takes no file this large. Make room, or raise its limit.
sync_no_room: This browser’s storage is full or blocked, so it cannot take what other devices have sent.
sync_failed: The store gave an unexpected answer ({status}). Check that the address is that of a folder or repository that exists.
sync_damaged: The store’s file is damaged, and has been left as it is. Each device still has its own places and notes, and sends them again once you replace the file.
sync_other_key: The store already has a file that another device has encrypted. Choose “Pair another device” there, or paste a pairing link that you have saved.
sync_newer: The store’s file comes from a newer version of this site. Reload this page.
