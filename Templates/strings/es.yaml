# The parts of the site
library: Biblioteca
books: Libros
all_books: Todos los libros
tags: Etiquetas
authors: Autores
all_series: Series
favourites: Favoritos
untagged: Sin etiqueta
recent: Añadidos recientemente
search: Buscar
sections: Secciones
menu: Menú
skip: Saltar al contenido
opds_title: Catálogo OPDS
feed: Novedades
by_tag: Por etiqueta
by_author: Por autor
by_series: Por serie

# Lists
book_count:
  one: "{count} libro"
  other: "{count} libros"
page_of: Página {number} de {count}
several_editions: La biblioteca tiene más de una edición de este libro.
previous: Anterior
next: Siguiente
ordering: Orden
a_to_z: A–Z
newest: Nuevos
letters: Letras
tag: Etiqueta
author: Autor
series: Serie
wikipedia: Buscar en Wikipedia
nothing_here: Aquí todavía no hay nada.
view_grid: Cuadrícula
view_list: Lista
chosen_book: Libro elegido
recently_opened: Abiertos recientemente
clear: Borrar

# A book
stored_here: En este sitio
elsewhere: En otro sitio
read: Leer
read_page: Leer la página {number}
play: Reproducir
cannot_play: Este archivo no se puede reproducir aquí. Descárgalo.
download: Descargar
website: Sitio web
buy: Comprar
rating: Valoración
year: Publicación
entry_type: Tipo
entry_type_article: Artículo
entry_type_chapter: Capítulo
entry_type_paper: Ponencia
entry_type_thesis: Tesis
entry_type_report: Informe
published_in: En
et_al: et al.
cite_entry: Citar
publisher: Editorial
language: Idioma
pages: Páginas
narrator: Narración
duration: Duración
isbn: ISBN
license: Licencia
status: Estado
added: Añadido
notes: Notas
quotations: Citas
quotation_page: Página {number}
quotation_location: Posición {number}
related: Libros relacionados
lists: Listas
browse_by: Explorar por
publishers: Editoriales
random_book: Un libro al azar
narrower_tags: Etiquetas más concretas
missing_volume: Falta
previous_volume: Volumen anterior
next_volume: Volumen siguiente
archived_copy: Copia archivada
only_for: Solo para
details_from: Datos de
cite: Citar este libro
doi: DOI
started: Empezado
finished: Terminado
volume_sign: "n.º "
size_kb: "{number} KB"
size_mb: "{number} MB"
size_gb: "{number} GB"

# Statuses, as exports write them
status_read: Leído
status_to_read: Por leer
status_currently_reading: Leyendo
status_paused: En pausa
status_did_not_finish: Sin terminar
status_abandoned: Abandonado
status_wishlist: Deseado

# The reading log
reading: Lecturas
reading_now: Leyendo ahora
reading_years: Años
reading_no_month: Durante el año
reading_empty: Todavía no hay lecturas anotadas.
stats: Estadísticas
stats_books: Libros leídos
stats_pages: Páginas leídas
stats_authors: Autores
stats_average_rating: Valoración media
stats_books_by_year: Libros por año
stats_pages_by_year: Páginas por año
stats_books_by_month: Libros por mes
stats_pages_by_month: Páginas por mes
stats_ratings: Valoraciones
stats_top_authors: Autores más leídos
stats_top_tags: Etiquetas más leídas
star_count:
  one: "{count} estrella"
  other: "{count} estrellas"

# The reader
back: Volver
loading: Abriendo el libro…
full_screen: Pantalla completa
open_file: Abrir el archivo

# Reading a book
contents: Índice
start_reading: Empezar a leer
resume_reading: Seguir en el {progress}
back_to_book: Acerca de este libro
search_book: Buscar en este libro
previous_page: Página anterior
next_page: Página siguiente
previous_chapter: Capítulo anterior
next_chapter: Capítulo siguiente
end_of_book: Fin
reader_minutes_left: Quedan {count} min de capítulo
reader_back_to: Volver a {place}
reader_stay: Quedarse aquí
reader_page: la página {number}
reading_progress: Avance en el libro
footnote: Nota
go_to_footnote: Ir a la nota
close: Cerrar
position_not_saved: El almacenamiento del navegador está lleno o bloqueado, así que no se guarda por dónde vas.

# How a book looks
reader_settings: Aspecto
font: Letra
font_book: Original
font_serif: Con serifa
font_sans: Sin serifa
font_size: Tamaño
font_smaller: Letra más pequeña
font_larger: Letra más grande
spacing: Interlineado
spacing_book: Original
spacing_tight: Justo
spacing_relaxed: Holgado
spacing_loose: Amplio
width: Ancho
width_narrow: Estrecho
width_medium: Medio
width_wide: Amplio
flow: Disposición
flow_scroll: Continua
flow_pages: Páginas
fit: Ajuste
fit_page: Página entera
fit_width: Todo el ancho
reader_align: Alineación
reader_align_auto: Automática
reader_align_start: En bandera
reader_align_justify: Justificada
reader_hyphens: Guiones
reader_hyphens_auto: Automáticos
reader_hyphens_on: Siempre
reader_hyphens_off: Nunca
reader_spread: Páginas
reader_spread_two: Dos si caben
reader_spread_one: Una
reader_margins: Márgenes
reader_margins_whole: Visibles
reader_margins_cropped: Recortados
reader_aloud: Leer en voz alta
reader_voice: Voz
reader_previous_sentence: Frase anterior
reader_next_sentence: Frase siguiente
reader_no_voice: Este dispositivo no tiene voz para {language}. Añade una en sus ajustes de voz.
reader_voice_failed: La voz se ha detenido. Reanuda la lectura o elige otra voz.

# Bookmarks, highlights and notes
annotations: Marcadores y notas
no_annotations: Selecciona unas palabras para resaltarlas o añadir una nota. Los marcadores también aparecen aquí.
bookmark: Marcador
highlight: Resaltado
highlight_colour: Color
highlight_yellow: Resaltar en amarillo
highlight_green: Resaltar en verde
highlight_blue: Resaltar en azul
highlight_pink: Resaltar en rosa
annotation_add_note: Añadir una nota
annotation_note: Tu nota
annotation_edit: Editar
annotation_delete: Eliminar
annotation_done: Listo
annotation_not_saved: El almacenamiento del navegador está lleno o bloqueado, así que tus últimos marcadores y notas se perderán al salir de la página. Para conservarlos, elige «Exportar todo» en «Marcadores y notas».
export_markdown: Guardar como Markdown

# Moving to another device
state_explanation: Tus favoritos, lecturas, notas y ajustes se quedan en este navegador. Un solo archivo los lleva a otro.
state_export: Exportar todo
state_import: Importar todo
state_imported: "Combinado con lo que había. Favoritos: {favourites}. Lecturas: {positions}. Marcadores y resaltados: {annotations}."
state_skipped:
  one: Se ha omitido {count} entrada dañada.
  other: Se han omitido {count} entradas dañadas.
state_unknown: "{name} no procede de «Exportar todo», así que no se ha importado nada."
state_damaged: "{name} está dañado o incompleto, así que no se ha importado nada. Vuelve a exportarlo."
state_newer: "{name} procede de una versión más reciente de este sitio, así que no se ha importado nada."
state_unreadable: No se ha podido leer ese archivo, así que no se ha importado nada.
state_partial: No se pudo leer el almacenamiento de este navegador, así que el archivo puede estar incompleto. Recarga la página y vuelve a exportar.
state_not_saved: El almacenamiento del navegador está lleno o bloqueado, así que lo importado no durará. Conserva el archivo y vuelve a importarlo cuando haya espacio.

# Favourites
favourite: Favorito
favourite_book: "Favorito: {title}"
no_favourites: Marca un libro con la estrella y aparecerá aquí.
export: Exportar
import: Importar
imported:
  one: Se ha importado {count} favorito.
  other: Se han importado {count} favoritos.
not_imported:
  one: "{count} entrada no corresponde a ningún libro: {entries}"
  other: "{count} entradas no corresponden a ningún libro: {entries}"
import_failed: No se ha podido importar ese archivo. Debe tener un título o un identificador por línea.
export_failed: No se han podido exportar los favoritos. Comprueba la conexión y vuelve a intentarlo.
no_storage: Este navegador no guarda tus cambios, así que solo durarán hasta que salgas de la página.

# Continue reading
continue_reading: Seguir leyendo
continue: Continuar
continue_pdf: Continuar el PDF
continue_listening: Seguir escuchando
continue_forget: Olvidar por dónde iba en {title}

# The PDF viewer
read_pdf: Leer el PDF
pdf_page: Número de página
pdf_page_count: de {count}
zoom_in: Ampliar
zoom_out: Reducir
pdf_colours_themed: Con estos colores
pdf_colours_printed: Como en papel
find_previous: Coincidencia anterior
find_next: Coincidencia siguiente
find_count: "{number} de {count}"
find_nothing: No aparece
find_all: Todas las coincidencias
find_incomplete: No se pudo cargar parte del libro, así que pueden faltar coincidencias.
pdf_link: Enlace dentro del libro
pdf_link_broken: Ese enlace no lleva a ningún lugar de este archivo.
pdf_locked: Este PDF necesita una contraseña.
pdf_password: Contraseña
pdf_password_wrong: Esa no es la contraseña. Inténtalo de nuevo.
pdf_failed: No se pudo abrir este PDF aquí. Puede estar dañado, o puede haber fallado la conexión.
pdf_offline: Este libro no está guardado en este dispositivo, así que necesita conexión.
pdf_interrupted: Parte del libro no ha llegado. Aparecerá cuando vuelva la conexión.
pdf_page_failed: No se pudo dibujar una página. Prueba «Abrir el archivo» en «Aspecto».
pdf_text_missing: Parte del texto no se puede mostrar aquí. Prueba «Abrir el archivo» en «Aspecto».

# Audiobooks
audio_listen: Escuchar
audio_player: Reproductor
audio_pause: Pausa
audio_speed: Velocidad
audio_position: Tiempo en la pista
audio_back: Retroceder {count} segundos
audio_forward: Avanzar {count} segundos
audio_previous: Pista anterior
audio_next: Pista siguiente
audio_cannot_seek: El servidor del archivo no permite saltar a ese punto. Descarga el archivo.
audio_tracks: Pistas
audio_sleep: Temporizador
audio_sleep_off: Sin temporizador
audio_sleep_minutes: "{count} min"
audio_sleep_chapter: Final del capítulo
audio_bookmarks: Marcadores

# Colours
theme: Colores
theme_system: Automático
theme_light: Claro
theme_sepia: Sepia
theme_dark: Oscuro

# Offline
offline: No hay conexión
offline_explanation: Esa página no está guardada en este dispositivo. Las páginas que has visitado y los libros que has guardado sí se abren.
offline_search: En un libro guardado sin conexión puedes buscar desde el lector.
keep: Guardar sin conexión
keeping: Guardando el libro
cancel: Cancelar
kept: Guardado
unkeep: Quitar la copia guardada
keep_failed: No se ha podido guardar el libro. Comprueba la conexión y el espacio libre, y vuelve a intentarlo.
needs_connection: Solo en línea

# A missing page
not_found: Página no encontrada
not_found_explanation: Puede que el libro haya cambiado de nombre o que ya no esté en la biblioteca.
back_to_library: Volver a la biblioteca

# Search
search_placeholder: Título, autor o palabras de un libro
search_hint: Escribe unas palabras o elige un filtro.
search_results: Resultados
search_all: Todos los resultados y filtros
search_nothing: No hay resultados.
search_corrected: Sin coincidencias exactas; estas se parecen
search_partial: Sigue escribiendo para verlo todo
search_failed: La búsqueda no está disponible. Comprueba la conexión o recarga la página.
search_needs_script: La búsqueda necesita JavaScript, pero puedes explorar sin él.
search_at_most: Hasta {found}
search_more_books: Más libros
search_more_pages: Más páginas

# Filters
search_filters: Filtros
search_any_language: Cualquier idioma
search_remove: "Quitar el filtro {name}"
sort_and_filter: Ordenar y filtrar
sort_best: Más relevantes
sort_title: Título
sort_z_to_a: De la Z a la A
sort_newest: más recientes primero
sort_oldest: más antiguos primero
sort_highest: de mayor a menor
sort_lowest: de menor a mayor
search_format: Formato
search_or_more: "{rating} o más"
search_exclude: Excluir {name}
search_more_values: Mostrar más
search_no_values: Nada entre estos libros
search_unknown_field: "«{name}» no es un campo. Usa uno de estos: {fields}."
search_bad_value: "«{name}» necesita un valor justo después de los dos puntos, como {example}"
search_open_quotation: Cierra las comillas.
search_no_operators: "Quita {name}. Escribe tag:a,b para cualquiera de los dos, y -tag:a para excluir uno."

# Inside the books
search_inside: Dentro de los libros
search_within: "En {title}"
search_all_in_book: Ver los {count} de este libro
search_more_in_book: Más en este libro
search_passage: Pasaje {number}
search_passage_count:
  one: "{count} pasaje dentro de un libro"
  other: "{count} pasajes dentro de los libros"
search_page: Página {number}
search_page_count:
  one: "{count} página de un libro"
  other: "{count} páginas de libros"

# Where a book matched; the words follow
search_in_subtitle: "Subtítulo:"
search_in_tags: "Etiquetas:"
search_in_series: "Serie:"
search_in_isbn: "ISBN:"
search_in_description: "Descripción:"
search_in_notes: "Notas:"

# The visitor's own library
own_library: Mi biblioteca
own_add: Añadir a mi biblioteca
own_marks: "Tú: {marks}"
my_shelves: Estantes
my_new_shelf: Nombre de un estante nuevo
my_add_shelf: Añadir
my_no_status: Ninguno
my_no_rating: Sin valorar
my_rated: Valorados
my_empty: Empieza un libro, o elige «Añadir a mi biblioteca» en su página, y aparecerá aquí.
my_needs_script: Esta página necesita JavaScript.
my_notes: Todas mis notas
my_notes_search: Buscar en subrayados y notas
my_note_count:
  one: "{count} entrada"
  other: "{count} entradas"

# Sync
position_newer: Ir al {place}, de otro dispositivo
state_hand_over: Seguir en otro dispositivo
state_advice: Este navegador puede borrar tus posiciones y notas.
state_advice_link: Consérvalas sincronizando o en la pantalla de inicio
sync_home_screen: Los navegadores no borran un sitio que está en la pantalla de inicio. Añádelo desde el menú o el botón Compartir. En un iPhone empieza vacío, así que vincúlalo o importa un archivo.
sync_title: Otros dispositivos
sync_no_place: Empieza un libro y aquí aparecerá un código con tu posición.
sync_scan_place: Escanea el código o abre el enlace en el otro dispositivo para seguir con {title} en el {place}.
sync_place_link: Enlace a tu posición
sync_code: Código QR
sync_copy: Copiar
sync_copied: Se ha copiado el enlace.
sync_automatic: Sincronización automática
sync_explanation: Tus posiciones, notas y estantes pasan por un almacén tuyo. Antes se cifran aquí, así que el almacén no puede leerlos.
sync_unavailable: Sincronizar requiere un navegador reciente y un sitio servido por HTTPS.
sync_store: Tu almacén
sync_github: Un repositorio privado de GitHub
sync_webdav: Una carpeta WebDAV
sync_github_help: Crea un repositorio privado y un token detallado solo para él, con lectura y escritura en Contents.
sync_webdav_help: La carpeta debe existir, y su servidor debe permitir peticiones de este sitio (CORS).
sync_address: Dirección
sync_user: Usuario
sync_password: Contraseña
sync_token: Token
sync_connect: Conectar
sync_now: Sincronizar ahora
sync_working: Sincronizando…
sync_last: "Última sincronización: {time}"
sync_stop: Dejar de sincronizar
sync_stop_question: ¿Dejar de sincronizar en este dispositivo? Conserva lo que tiene, pero olvida la clave del archivo.
sync_pair_another: Vincular otro dispositivo
sync_scan_pair: Escanea el código o abre el enlace en tu otro dispositivo. No lo enseñes a nadie, porque contiene la clave y la contraseña o el token.
sync_keep_link: Guarda el enlace de vinculación en un gestor de contraseñas. Si se borra este navegador, solo ese enlace o un dispositivo vinculado abren el archivo.
sync_pair_link: Enlace de vinculación
sync_paste: Un enlace de vinculación de un dispositivo que ya sincroniza
sync_pair: Vincular este dispositivo
sync_pair_with: Las posiciones y notas de este dispositivo irán a {address}. Sigue solo si ese almacén es tuyo.
sync_replace: Sustituir el archivo del almacén
sync_replace_question: ¿Sustituir el archivo por lo que tiene este dispositivo? Se perderá lo que solo esté en el archivo.
sync_file: Con un archivo
sync_trouble: La sincronización no funciona. Tus posiciones y notas siguen en este dispositivo.
sync_bad_address: La dirección debe empezar por https:// e indicar la carpeta o el repositorio.
sync_bad_link: Ese enlace está dañado o incompleto. Cópialo o escanéalo de nuevo.
sync_unreachable: El almacén no responde. Comprueba la conexión, la dirección y que su servidor permita este sitio (CORS). Tus cambios siguen en este dispositivo.
sync_refused: El almacén rechazó la contraseña o el token. Puede ser incorrecto, haber caducado o no permitir escribir. Escribe otro en «Tu almacén».
sync_missing: No existe esa carpeta o repositorio, o el token no tiene acceso. Comprueba la dirección.
sync_public: Ese repositorio es público, así que cualquiera vería cuándo lees. Indica uno privado.
sync_limited: El almacén ha recibido demasiadas peticiones y pide una pausa hasta {time}.
sync_busy: Otros dispositivos no dejaron de cambiar el archivo. Inténtalo de nuevo en un momento.
sync_full: El almacén está lleno o no admite un archivo tan grande. Haz sitio o sube su límite.
sync_no_room: El almacenamiento de este navegador está lleno o bloqueado, así que no puede recibir lo de otros dispositivos.
sync_failed: El almacén dio una respuesta inesperada ({status}). Comprueba que la dirección sea de una carpeta o repositorio que exista.
sync_damaged: El archivo del almacén está dañado y se ha dejado como está. Cada dispositivo conserva sus posiciones y notas, y las reenvía cuando lo sustituyas.
sync_other_key: El almacén ya tiene un archivo cifrado por otro dispositivo. Elige allí «Vincular otro dispositivo», o pega un enlace de vinculación guardado.
sync_newer: El archivo del almacén viene de una versión más reciente de este sitio. Recarga la página.
