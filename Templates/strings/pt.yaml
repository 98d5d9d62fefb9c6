# Portuguese, as written in Brazil. Model-translated.

# The parts of the site
library: Biblioteca
books: Livros
all_books: Todos os livros
tags: Etiquetas
authors: Autores
all_series: Séries
favourites: Favoritos
untagged: Sem etiqueta
recent: Adicionados recentemente
search: Pesquisar
sections: Seções
menu: Menu
skip: Ir para o conteúdo
opds_title: Catálogo OPDS
feed: Feed
by_tag: Por etiqueta
by_author: Por autor
by_series: Por série

# Lists
book_count:
  one: "{count} livro"
  other: "{count} livros"
page_of: Página {number} de {count}
several_editions: A biblioteca tem mais de uma edição deste livro.
previous: Anterior
next: Próxima
ordering: Ordem
a_to_z: A a Z
newest: Recentes
letters: Letras
tag: Etiqueta
author: Autor
series: Série
wikipedia: Procurar na Wikipédia
nothing_here: Ainda não há nada aqui.
view_grid: Grade
view_list: Lista
chosen_book: Livro escolhido
recently_opened: Abertos recentemente
clear: Limpar

# A book
stored_here: Neste site
elsewhere: Em outro site
read: Ler
read_page: Ler a página {number}
play: Reproduzir
cannot_play: Este arquivo não pode ser reproduzido aqui. Baixe-o.
download: Baixar
website: Site
buy: Comprar
rating: Avaliação
year: Publicação
entry_type: Tipo
entry_type_article: Artigo
entry_type_chapter: Capítulo
entry_type_paper: Trabalho em conferência
entry_type_thesis: Tese
entry_type_report: Relatório
published_in: Em
et_al: et al.
cite_entry: Citar
publisher: Editora
language: Idioma
pages: Páginas
narrator: Narração
duration: Duração
isbn: ISBN
license: Licença
status: Situação
added: Adicionado
notes: Notas
quotations: Citações
quotation_page: Página {number}
quotation_location: Posição {number}
related: Livros relacionados
lists: Listas
browse_by: Explorar por
publishers: Editoras
random_book: Um livro ao acaso
narrower_tags: Etiquetas mais específicas
missing_volume: Em falta
previous_volume: Volume anterior
next_volume: Volume seguinte
archived_copy: Cópia arquivada
only_for: Apenas para
details_from: Dados de
cite: Citar este livro
doi: DOI
started: Iniciado
finished: Terminado
volume_sign: "vol. "
size_kb: "{number} KB"
size_mb: "{number} MB"
size_gb: "{number} GB"

# Statuses, as exports write them
status_read: Lido
status_to_read: Para ler
status_currently_reading: Lendo
status_paused: Em pausa
status_did_not_finish: Não terminado
status_abandoned: Abandonado
status_wishlist: Lista de desejos

# The reading log
reading: Leituras
reading_now: Lendo agora
reading_years: Anos
reading_no_month: Durante o ano
reading_empty: Ainda não há leituras registradas.
stats: Estatísticas
stats_books: Livros lidos
stats_pages: Páginas lidas
stats_authors: Autores
stats_average_rating: Avaliação média
stats_books_by_year: Livros por ano
stats_pages_by_year: Páginas por ano
stats_books_by_month: Livros por mês
stats_pages_by_month: Páginas por mês
stats_ratings: Avaliações
stats_top_authors: Autores mais lidos
stats_top_tags: Etiquetas mais lidas
star_count:
  one: "{count} estrela"
  other: "{count} estrelas"

# The reader
back: Voltar
loading: Abrindo o livro…
full_screen: Tela cheia
open_file: Abrir o arquivo

# Reading a book
contents: Sumário
start_reading: Começar a ler
resume_reading: Continuar em {progress}
back_to_book: Sobre este livro
search_book: Pesquisar neste livro
previous_page: Página anterior
next_page: Próxima página
previous_chapter: Capítulo anterior
next_chapter: Próximo capítulo
end_of_book: Fim
reader_minutes_left: Faltam {count} min no capítulo
reader_back_to: Voltar a {place}
reader_stay: Ficar aqui
reader_page: página {number}
reading_progress: Progresso no livro
footnote: Nota
go_to_footnote: Ir para a nota
close: Fechar
position_not_saved: O armazenamento deste navegador está cheio ou bloqueado, por isso sua posição no livro não está sendo salva.

# How a book looks
reader_settings: Aparência
font: Fonte
font_book: Original
font_serif: Com serifa
font_sans: Sem serifa
font_size: Tamanho
font_smaller: Texto menor
font_larger: Texto maior
spacing: Espaçamento
spacing_book: Original
spacing_tight: Justo
spacing_relaxed: Médio
spacing_loose: Amplo
width: Largura
width_narrow: Estreita
width_medium: Média
width_wide: Larga
flow: Disposição
flow_scroll: Rolagem
flow_pages: Páginas
fit: Ajuste
fit_page: Página inteira
fit_width: Largura total
reader_align: Alinhamento
reader_align_auto: Automático
reader_align_start: Sem justificar
reader_align_justify: Justificado
reader_hyphens: Hifenização
reader_hyphens_auto: Automática
reader_hyphens_on: Sempre
reader_hyphens_off: Nunca
reader_spread: Páginas
reader_spread_two: Duas se couberem
reader_spread_one: Uma
reader_margins: Margens
reader_margins_whole: Visíveis
reader_margins_cropped: Cortadas
reader_aloud: Ler em voz alta
reader_voice: Voz
reader_previous_sentence: Frase anterior
reader_next_sentence: Próxima frase
reader_no_voice: Este aparelho não tem voz para {language}. Adicione uma nas configurações de fala.
reader_voice_failed: A voz parou. Retome a leitura ou escolha outra voz.

# Bookmarks, highlights and notes
annotations: Marcadores e notas
no_annotations: Selecione palavras para destacá-las ou adicionar uma nota. Os marcadores também aparecem aqui.
bookmark: Marcador
highlight: Destaque
highlight_colour: Cor
highlight_yellow: Destacar em amarelo
highlight_green: Destacar em verde
highlight_blue: Destacar em azul
highlight_pink: Destacar em rosa
annotation_add_note: Adicionar uma nota
annotation_note: Sua nota
annotation_edit: Editar
annotation_delete: Excluir
annotation_done: Concluir
annotation_not_saved: O armazenamento deste navegador está cheio ou bloqueado, por isso seus últimos marcadores e notas só duram até você sair da página. Para guardá-los, escolha “Exportar tudo” em “Marcadores e notas”.
export_markdown: Salvar como Markdown

# Moving to another device
state_explanation: Seus favoritos, posições, notas e ajustes ficam neste navegador. Um único arquivo os leva para outro.
state_export: Exportar tudo
state_import: Importar tudo
state_imported: "Combinado com o que já havia. Favoritos: {favourites}. Posições: {positions}. Marcadores e destaques: {annotations}."
state_skipped:
  one: "{count} entrada danificada foi ignorada."
  other: "{count} entradas danificadas foram ignoradas."
state_unknown: "{name} não foi criado por “Exportar tudo”, por isso nada foi importado."
state_damaged: "{name} está danificado ou incompleto, por isso nada foi importado. Exporte-o de novo."
state_newer: "{name} vem de uma versão mais recente deste site, por isso nada foi importado."
state_unreadable: Não foi possível ler o arquivo, por isso nada foi importado.
state_partial: Não foi possível ler o armazenamento deste navegador, então o arquivo pode estar incompleto. Recarregue a página e exporte de novo.
state_not_saved: O armazenamento deste navegador está cheio ou bloqueado, por isso a importação não vai durar. Guarde o arquivo e importe-o de novo quando houver espaço.

# Favourites
favourite: Favorito
favourite_book: "Favorito: {title}"
no_favourites: Marque um livro com a estrela e ele aparecerá aqui.
export: Exportar
import: Importar
imported:
  one: "{count} favorito importado."
  other: "{count} favoritos importados."
not_imported:
  one: "{count} entrada não corresponde a nenhum livro: {entries}"
  other: "{count} entradas não correspondem a nenhum livro: {entries}"
import_failed: Não foi possível importar o arquivo. Ele deve ter um título ou id por linha.
export_failed: Não foi possível exportar os favoritos. Verifique a conexão e tente de novo.
no_storage: Este navegador não está salvando suas escolhas, por isso elas só duram até você sair da página.

# Continue reading
continue_reading: Continuar lendo
continue: Continuar
continue_pdf: Continuar o PDF
continue_listening: Continuar ouvindo
continue_forget: Esquecer minha posição em {title}

# The PDF viewer
read_pdf: Ler o PDF
pdf_page: Número da página
pdf_page_count: de {count}
zoom_in: Ampliar
zoom_out: Reduzir
pdf_colours_themed: Nestas cores
pdf_colours_printed: Como impresso
find_previous: Resultado anterior
find_next: Próximo resultado
find_count: "{number} de {count}"
find_nothing: Não encontrado
find_all: Todos os resultados
find_incomplete: Não foi possível carregar parte do livro, por isso podem faltar resultados.
pdf_link: Link dentro do livro
pdf_link_broken: Este link não leva a lugar nenhum neste arquivo.
pdf_locked: Este PDF precisa de uma senha.
pdf_password: Senha
pdf_password_wrong: A senha está incorreta. Tente de novo.
pdf_failed: Não foi possível abrir este PDF aqui. Ele pode estar danificado, ou a conexão pode ter falhado.
pdf_offline: Este livro não está guardado neste dispositivo, por isso precisa de conexão.
pdf_interrupted: Parte do livro não chegou. Ela aparecerá quando a conexão voltar.
pdf_page_failed: Não foi possível exibir uma página. Tente “Abrir o arquivo” em “Aparência”.
pdf_text_missing: Parte do texto não pode ser exibida aqui. Tente “Abrir o arquivo” em “Aparência”.

# Audiobooks
audio_listen: Ouvir
audio_player: Reprodutor
audio_pause: Pausar
audio_speed: Velocidade
audio_position: Posição na faixa
audio_back: Voltar {count} segundos
audio_forward: Avançar {count} segundos
audio_previous: Faixa anterior
audio_next: Próxima faixa
audio_cannot_seek: O servidor do arquivo não permite pular para esse ponto. Baixe o arquivo.
audio_tracks: Faixas
audio_sleep: Temporizador
audio_sleep_off: Sem temporizador
audio_sleep_minutes: "{count} min"
audio_sleep_chapter: Fim do capítulo
audio_bookmarks: Marcadores

# Colours
theme: Cores
theme_system: Automático
theme_light: Claro
theme_sepia: Sépia
theme_dark: Escuro

# Offline
offline: Você está offline
offline_explanation: Esta página não está salva neste dispositivo. As páginas já visitadas e os livros guardados continuam abrindo.
offline_search: Em um livro guardado offline, você pode pesquisar pelo leitor.
keep: Guardar offline
keeping: Salvando o livro
cancel: Cancelar
kept: Guardado offline
unkeep: Remover a cópia offline
keep_failed: Não foi possível salvar o livro. Verifique a conexão e o espaço livre e tente de novo.
needs_connection: Somente online

# A missing page
not_found: Página não encontrada
not_found_explanation: O livro pode ter mudado de nome ou saído das estantes.
back_to_library: Voltar à biblioteca

# Search
search_placeholder: Título, autor ou palavras de um livro
search_hint: Digite algumas palavras ou escolha um filtro.
search_results: Resultados
search_all: Todos os resultados e filtros
search_nothing: Nenhum resultado.
search_corrected: Nenhum resultado exato; estes são parecidos
search_partial: Continue digitando para ver todos os resultados
search_failed: A pesquisa não está disponível. Verifique a conexão ou recarregue a página.
search_needs_script: A pesquisa precisa de JavaScript, mas você pode navegar sem ele.
search_at_most: Até {found}
search_more_books: Mais livros
search_more_pages: Mais páginas

# Filters
search_filters: Filtros
search_any_language: Qualquer idioma
search_remove: Remover o filtro {name}
sort_and_filter: Ordenar e filtrar
sort_best: Mais relevantes
sort_title: Título
sort_z_to_a: De Z a A
sort_newest: mais recentes primeiro
sort_oldest: mais antigos primeiro
sort_highest: da maior para a menor
sort_lowest: da menor para a maior
search_format: Formato
search_or_more: "{rating} ou mais"
search_exclude: Excluir {name}
search_more_values: Mostrar mais
search_no_values: Nada entre estes livros
search_unknown_field: "“{name}” não é um campo. Use um destes: {fields}."
search_bad_value: "“{name}” precisa de um valor logo após os dois-pontos, como {example}"
search_open_quotation: Feche as aspas.
search_no_operators: "Retire {name}. Escreva tag:a,b para qualquer um dos dois, e -tag:a para excluir um."

# Inside the books
search_inside: Dentro dos livros
search_within: Em {title}
search_all_in_book: Todos os {count} neste livro
search_more_in_book: Mais neste livro
search_passage: Trecho {number}
search_passage_count:
  one: "{count} trecho em um livro"
  other: "{count} trechos em livros"
search_page: Página {number}
search_page_count:
  one: "{count} página em um livro"
  other: "{count} páginas em livros"

# Where a book matched; the words follow
search_in_subtitle: "Subtítulo:"
search_in_tags: "Etiquetas:"
search_in_series: "Série:"
search_in_isbn: "ISBN:"
search_in_description: "Descrição:"
search_in_notes: "Notas:"

# The visitor's own library
own_library: Minha biblioteca
own_add: Adicionar à minha biblioteca
own_marks: "Você: {marks}"
my_shelves: Estantes
my_new_shelf: Nome de uma nova estante
my_add_shelf: Adicionar
my_no_status: Nenhum
my_no_rating: Sem nota
my_rated: Avaliados
my_empty: Comece um livro, ou escolha “Adicionar à minha biblioteca” na página dele, e ele aparecerá aqui.
my_needs_script: Esta página precisa de JavaScript.
my_notes: Todas as minhas notas
my_notes_search: Buscar em destaques e notas
my_note_count:
  one: "{count} entrada"
  other: "{count} entradas"

# Sync
position_newer: Ir para {place}, de outro dispositivo
state_hand_over: Continuar em outro dispositivo
state_advice: Este navegador pode apagar suas posições e notas.
state_advice_link: Guarde-as com a sincronização ou a Tela de Início
sync_home_screen: Os navegadores não apagam um site que está na Tela de Início. Adicione-o pelo menu ou pelo botão Compartilhar. No iPhone ele começa vazio, então pareie-o ou importe um arquivo.
sync_title: Outros dispositivos
sync_no_place: Comece um livro e um código com sua posição aparecerá aqui.
sync_scan_place: Leia o código ou abra o link no outro dispositivo para continuar {title} em {place}.
sync_place_link: Link para sua posição
sync_code: Código QR
sync_copy: Copiar
sync_copied: O link foi copiado.
sync_automatic: Sincronização automática
sync_explanation: Suas posições, notas e estantes passam por um armazenamento seu. Antes são cifradas aqui, então ele não pode lê-las.
sync_unavailable: A sincronização exige um navegador recente e um site servido por HTTPS.
sync_store: Seu armazenamento
sync_github: Um repositório privado do GitHub
sync_webdav: Uma pasta WebDAV
sync_github_help: Crie um repositório privado e um token refinado só para ele, com leitura e escrita em Contents.
sync_webdav_help: A pasta deve existir, e o servidor deve permitir pedidos deste site (CORS).
sync_address: Endereço
sync_user: Usuário
sync_password: Senha
sync_token: Token
sync_connect: Conectar
sync_now: Sincronizar agora
sync_working: Sincronizando…
sync_last: "Última sincronização: {time}"
sync_stop: Parar de sincronizar
sync_stop_question: Parar de sincronizar neste dispositivo? Ele mantém o que tem, mas esquece a chave do arquivo.
sync_pair_another: Parear outro dispositivo
sync_scan_pair: Leia o código ou abra o link no seu outro dispositivo. Não o mostre a ninguém, pois contém a chave e a senha ou o token.
sync_keep_link: Guarde o link de pareamento em um gerenciador de senhas. Se este navegador for limpo, só esse link ou um dispositivo pareado abre o arquivo.
sync_pair_link: Link de pareamento
sync_paste: Um link de pareamento de um dispositivo que já sincroniza
sync_pair: Parear este dispositivo
sync_pair_with: As posições e notas deste dispositivo irão para {address}. Continue só se esse armazenamento for seu.
sync_replace: Substituir o arquivo do armazenamento
sync_replace_question: Substituir o arquivo pelo que este dispositivo tem? O que estiver só no arquivo será perdido.
sync_file: Por arquivo
sync_trouble: A sincronização não está funcionando. Suas posições e notas continuam neste dispositivo.
sync_bad_address: O endereço deve começar com https:// e indicar a pasta ou o repositório.
sync_bad_link: Esse link está danificado ou incompleto. Copie-o ou leia-o de novo.
sync_unreachable: O armazenamento não responde. Verifique a conexão, o endereço e se o servidor permite este site (CORS). Suas alterações continuam neste dispositivo.
sync_refused: O armazenamento recusou a senha ou o token. Pode estar errado, ter expirado ou não permitir escrita. Informe outro em “Seu armazenamento”.
sync_missing: Essa pasta ou repositório não existe, ou o token não tem acesso. Verifique o endereço.
sync_public: Esse repositório é público, então qualquer pessoa veria quando você lê. Indique um privado.
sync_limited: O armazenamento recebeu pedidos demais e pede uma pausa até {time}.
sync_busy: Outros dispositivos não pararam de alterar o arquivo. Tente de novo em instantes.
sync_full: O armazenamento está cheio ou não aceita um arquivo tão grande. Libere espaço ou aumente o limite.
sync_no_room: O armazenamento deste navegador está cheio ou bloqueado, então ele não pode receber o que outros dispositivos enviaram.
sync_failed: O armazenamento deu uma resposta inesperada ({status}). Verifique se o endereço é de uma pasta ou repositório que existe.
sync_damaged: O arquivo do armazenamento está danificado e foi deixado como está. Cada dispositivo ainda tem suas posições e notas, e as reenvia quando você o substituir.
sync_other_key: O armazenamento já tem um arquivo cifrado por outro dispositivo. Escolha lá “Parear outro dispositivo”, ou cole um link de pareamento guardado.
sync_newer: O arquivo do armazenamento vem de uma versão mais nova deste site. Recarregue a página.
