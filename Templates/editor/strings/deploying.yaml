page_publish:
  en: Publish
  de: Veröffentlichen
  es: Publicar
  fr: Publier
  it: Pubblica
  pt: Publicar
go_publish:
  en: Go to Publish
  de: Zum Veröffentlichen
  es: Ir a Publicar
  fr: Aller à Publier
  it: Vai a Pubblica
  pt: Ir para Publicar
publish_hint:
  en: Your changes reach readers only when you publish. Only what has changed is sent.
  de: Änderungen erreichen die Leser erst mit dem Veröffentlichen. Gesendet wird nur, was sich geändert hat.
  es: Tus cambios solo llegan a los lectores cuando publicas. Solo se envía lo que ha cambiado.
  fr: Vos modifications n’atteignent les lecteurs que lorsque vous publiez. Seul ce qui a changé est envoyé.
  it: Le modifiche arrivano ai lettori solo quando pubblichi. Viene inviato solo ciò che è cambiato.
  pt: Suas alterações só chegam aos leitores quando você publica. Só é enviado o que mudou.
page_destination:
  en: Where it goes
  de: Wohin sie geht
  es: Adónde va
  fr: Où elle va
  it: Dove va
  pt: Para onde vai
no_destination:
  en: The library needs a place on the web, such as GitHub Pages, or a folder.
  de: Die Bibliothek braucht einen Platz im Web, etwa GitHub Pages, oder einen Ordner.
  es: La biblioteca necesita un lugar en la web, como GitHub Pages, o una carpeta.
  fr: Il faut à la bibliothèque un emplacement sur le web, comme GitHub Pages, ou un dossier.
  it: Alla biblioteca serve un posto sul web, come GitHub Pages, o una cartella.
  pt: A biblioteca precisa de um lugar na web, como o GitHub Pages, ou de uma pasta.
choose_destination:
  en: Choose a place
  de: Ziel wählen
  es: Elegir un destino
  fr: Choisir une destination
  it: Scegli una destinazione
  pt: Escolher um destino
change_destination:
  en: Change the place
  de: Ziel ändern
  es: Cambiar el destino
  fr: Changer de destination
  it: Cambia destinazione
  pt: Mudar o destino
field_kind:
  en: Kind of place
  de: Art des Ziels
  es: Tipo de destino
  fr: Type de destination
  it: Tipo di destinazione
  pt: Tipo de destino
kind_git:
  en: GitHub Pages, or another git host
  de: GitHub Pages oder anderer Git-Host
  es: GitHub Pages u otro servicio git
  fr: GitHub Pages ou autre hébergeur git
  it: GitHub Pages o altro servizio git
  pt: GitHub Pages ou outro serviço git
kind_rsync:
  en: A server, through ssh
  de: Ein Server, über ssh
  es: Un servidor, por ssh
  fr: Un serveur, par ssh
  it: Un server, tramite ssh
  pt: Um servidor, por ssh
kind_rclone:
  en: Cloud storage, through rclone
  de: Cloud-Speicher, über rclone
  es: Almacenamiento en la nube, con rclone
  fr: Stockage en ligne, par rclone
  it: Spazio cloud, tramite rclone
  pt: Armazenamento na nuvem, com rclone
kind_folder:
  en: A folder on the library’s computer
  de: Ein Ordner auf dem Bibliotheksrechner
  es: Una carpeta del equipo de la biblioteca
  fr: Un dossier sur l’ordinateur hôte
  it: Una cartella sul computer della biblioteca
  pt: Uma pasta no computador da biblioteca
field_destination:
  en: Address
  de: Adresse
  es: Dirección
  fr: Adresse
  it: Indirizzo
  pt: Endereço
kind_git_hint:
  en: Make an empty repository on the host, and paste its address, such as {name}
  de: Beim Anbieter ein leeres Repository anlegen und dessen Adresse einfügen, etwa {name}
  es: Crea un repositorio vacío en el servicio y pega su dirección, como {name}
  fr: Créez un dépôt vide chez l’hébergeur et collez son adresse, comme {name}
  it: Crea un repository vuoto sul servizio e incolla il suo indirizzo, come {name}
  pt: Crie um repositório vazio no serviço e cole o endereço, como {name}
kind_rsync_hint:
  en: "The library’s computer must be able to log in there with an ssh key. For example: {name}"
  de: "Der Rechner der Bibliothek muss sich dort mit einem ssh-Schlüssel anmelden können. Zum Beispiel: {name}"
  es: "El equipo de la biblioteca debe poder entrar allí con una clave ssh. Por ejemplo: {name}"
  fr: "L’ordinateur de la bibliothèque doit pouvoir s’y connecter avec une clé ssh. Par exemple : {name}"
  it: "Il computer della biblioteca deve potervi accedere con una chiave ssh. Per esempio: {name}"
  pt: "O computador da biblioteca precisa conseguir entrar lá com uma chave ssh. Por exemplo: {name}"
kind_rclone_hint:
  en: A remote that is set up in rclone, and a folder in it, such as {name}
  de: Ein in rclone eingerichtetes Remote und ein Ordner darin, etwa {name}
  es: Un remoto configurado en rclone y una carpeta suya, como {name}
  fr: Un stockage configuré dans rclone et l’un de ses dossiers, comme {name}
  it: Un remote configurato in rclone e una sua cartella, come {name}
  pt: Um remoto configurado no rclone e uma pasta dele, como {name}
kind_folder_hint:
  en: The whole path of a folder outside the library, such as {name}
  de: Der ganze Pfad eines Ordners außerhalb der Bibliothek, etwa {name}
  es: La ruta completa de una carpeta fuera de la biblioteca, como {name}
  fr: Le chemin complet d’un dossier hors de la bibliothèque, comme {name}
  it: Il percorso completo di una cartella fuori dalla biblioteca, come {name}
  pt: O caminho completo de uma pasta fora da biblioteca, como {name}
invalid_destination:
  en: This address cannot be used. Write it in full, as in the example, and outside the library’s own folders.
  de: Diese Adresse ist nicht verwendbar. Sie muss vollständig sein wie im Beispiel und außerhalb der Ordner der Bibliothek liegen.
  es: No se puede usar esta dirección. Escríbela entera, como en el ejemplo, y fuera de las carpetas de la biblioteca.
  fr: Cette adresse est inutilisable. Écrivez-la en entier, comme dans l’exemple, et hors des dossiers de la bibliothèque.
  it: Questo indirizzo non si può usare. Scrivilo per intero, come nell’esempio, e fuori dalle cartelle della biblioteca.
  pt: Este endereço não pode ser usado. Escreva-o por inteiro, como no exemplo, e fora das pastas da biblioteca.
field_token:
  en: Access token
  de: Zugriffstoken
  es: Token de acceso
  fr: Jeton d’accès
  it: Token di accesso
  pt: Token de acesso
token_hint:
  en: Needed unless git can already log in there. Make one in the host’s settings that may write to this repository. It stays on the library’s computer.
  de: Nötig, wenn git sich dort noch nicht anmelden kann. In den Einstellungen des Anbieters eines mit Schreibrecht für dieses Repository erzeugen. Es bleibt auf dem Rechner der Bibliothek.
  es: Hace falta si git aún no puede entrar allí. Crea uno en los ajustes del servicio que pueda escribir en este repositorio. Se queda en el equipo de la biblioteca.
  fr: Nécessaire si git ne peut pas déjà s’y connecter. Créez-en un dans les réglages de l’hébergeur, avec le droit d’écrire dans ce dépôt. Il reste sur l’ordinateur de la bibliothèque.
  it: Serve se git non può già accedere. Creane uno nelle impostazioni del servizio che possa scrivere in questo repository. Resta sul computer della biblioteca.
  pt: Necessário se o git ainda não consegue entrar lá. Crie um nas configurações do serviço que possa gravar neste repositório. Ele fica no computador da biblioteca.
token_saved:
  en: One is saved for this host. Leave this empty to keep it.
  de: Für diesen Anbieter ist eines gespeichert. Bleibt das Feld leer, gilt es weiter.
  es: Hay uno guardado para este servicio. Déjalo vacío para conservarlo.
  fr: Un jeton est enregistré pour cet hébergeur. Laissez vide pour le garder.
  it: Ce n’è uno salvato per questo servizio. Lascia vuoto per tenerlo.
  pt: Há um salvo para este serviço. Deixe em branco para mantê-lo.
field_branch:
  en: Branch
  de: Branch
  es: Rama
  fr: Branche
  it: Ramo
  pt: Branch
branch_hint:
  en: After publishing for the first time, choose this branch in the host’s settings, under Pages.
  de: Nach dem ersten Veröffentlichen diesen Branch in den Einstellungen des Anbieters unter Pages wählen.
  es: Tras publicar por primera vez, elige esta rama en los ajustes del servicio, en Pages.
  fr: Après la première publication, choisissez cette branche dans les réglages de l’hébergeur, sous Pages.
  it: Dopo la prima pubblicazione, scegli questo ramo nelle impostazioni del servizio, sotto Pages.
  pt: Depois de publicar pela primeira vez, escolha este branch nas configurações do serviço, em Pages.
invalid_branch:
  en: Give a name without spaces, such as gh-pages.
  de: Nötig ist ein Name ohne Leerzeichen, etwa gh-pages.
  es: Escribe un nombre sin espacios, como gh-pages.
  fr: Donnez un nom sans espace, comme gh-pages.
  it: Scrivi un nome senza spazi, come gh-pages.
  pt: Dê um nome sem espaços, como gh-pages.
field_base_url:
  en: Web address
  de: Webadresse
  es: Dirección web
  fr: Adresse web
  it: Indirizzo web
  pt: Endereço web
base_url_hint:
  en: Where readers will find the library. Invite links begin with it. For a private library it must begin with https.
  de: Wo Leser die Bibliothek finden. Einladungslinks beginnen damit. Bei einer privaten Bibliothek muss sie mit https anfangen.
  es: Donde los lectores encontrarán la biblioteca. Los enlaces de invitación empiezan por ella. Si es privada, debe empezar por https.
  fr: Là où les lecteurs trouveront la bibliothèque. Les liens d’invitation commencent ainsi. Pour une bibliothèque privée, elle doit commencer par https.
  it: Dove i lettori troveranno la biblioteca. I link d’invito iniziano così. Per una biblioteca privata deve iniziare con https.
  pt: Onde os leitores encontrarão a biblioteca. Os links de convite começam com ele. Para uma biblioteca privada, deve começar com https.
invalid_base_url:
  en: Write a whole address, such as https://example.org/books/
  de: Nötig ist eine ganze Adresse, etwa https://example.org/books/
  es: Escribe una dirección completa, como https://example.org/books/
  fr: Écrivez une adresse complète, comme https://example.org/books/
  it: Scrivi un indirizzo completo, come https://example.org/books/
  pt: Escreva um endereço completo, como https://example.org/books/
step_edited_destination:
  en: Saved where the library goes
  de: Ziel der Bibliothek gespeichert
  es: Destino de la biblioteca guardado
  fr: Destination de la bibliothèque enregistrée
  it: Destinazione della biblioteca salvata
  pt: Destino da biblioteca salvo
who_reads:
  en: Who can read it
  de: Wer sie lesen kann
  es: Quién puede leerla
  fr: Qui peut la lire
  it: Chi può leggerla
  pt: Quem pode ler
access_unchosen:
  en: A private library opens only with a passphrase. A public one is open to anyone.
  de: Eine private Bibliothek öffnet sich nur mit einer Passphrase. Eine öffentliche steht allen offen.
  es: Una biblioteca privada solo se abre con una frase de acceso. Una pública está abierta a cualquiera.
  fr: Une bibliothèque privée ne s’ouvre qu’avec une phrase secrète. Une bibliothèque publique est ouverte à tous.
  it: Una biblioteca privata si apre solo con una frase d’accesso. Una pubblica è aperta a chiunque.
  pt: Uma biblioteca privada só abre com uma frase de acesso. Uma pública fica aberta a qualquer pessoa.
access_private:
  en: "Private: it is sent encrypted, and {count} passphrase opens it.|Private: it is sent encrypted, and {count} passphrases open it."
  de: "Privat: Sie wird verschlüsselt gesendet, und {count} Passphrase öffnet sie.|Privat: Sie wird verschlüsselt gesendet, und {count} Passphrasen öffnen sie."
  es: "Privada: se envía cifrada y la abre {count} frase de acceso.|Privada: se envía cifrada y la abren {count} frases de acceso."
  fr: "Privée : elle est envoyée chiffrée, et {count} phrase secrète l’ouvre.|Privée : elle est envoyée chiffrée, et {count} phrases secrètes l’ouvrent."
  it: "Privata: viene inviata cifrata e la apre {count} frase d’accesso.|Privata: viene inviata cifrata e la aprono {count} frasi d’accesso."
  pt: "Privada: é enviada cifrada, e {count} frase de acesso a abre.|Privada: é enviada cifrada, e {count} frases de acesso a abrem."
access_nobody:
  en: The library is private and has no passphrase, so nobody can open it.
  de: Die Bibliothek ist privat und hat keine Passphrase, daher kann niemand sie öffnen.
  es: La biblioteca es privada y no tiene frase de acceso, así que nadie puede abrirla.
  fr: "La bibliothèque est privée et n’a pas de phrase secrète : personne ne peut l’ouvrir."
  it: La biblioteca è privata e non ha frasi d’accesso, quindi nessuno può aprirla.
  pt: A biblioteca é privada e não tem frase de acesso, por isso ninguém pode abri-la.
access_public:
  en: "Public: anyone can read it, and download its books."
  de: "Öffentlich: Alle können sie lesen und ihre Bücher herunterladen."
  es: "Pública: cualquiera puede leerla y descargar sus libros."
  fr: "Publique : tout le monde peut la lire et télécharger ses livres."
  it: "Pubblica: chiunque può leggerla e scaricarne i libri."
  pt: "Pública: qualquer pessoa pode lê-la e baixar seus livros."
make_private:
  en: Make it private
  de: Privat machen
  es: Hacerla privada
  fr: La rendre privée
  it: Rendila privata
  pt: Torná-la privada
make_public:
  en: Make it public
  de: Öffentlich machen
  es: Hacerla pública
  fr: La rendre publique
  it: Rendila pubblica
  pt: Torná-la pública
make_public_warning:
  en: Once you publish, anyone can read the library and download its books, and copies cannot be taken back. Choose this only if you may share them with everyone. Hidden books and those for a group stay protected.
  de: Nach dem Veröffentlichen können alle die Bibliothek lesen und ihre Bücher herunterladen; Kopien lassen sich nicht zurückholen. Das ist nur richtig, wenn die Bücher mit allen geteilt werden dürfen. Verborgene Bücher und die für eine Gruppe bleiben geschützt.
  es: Cuando publiques, cualquiera podrá leer la biblioteca y descargar sus libros, y las copias no se pueden retirar. Elígelo solo si puedes compartirlos con todo el mundo. Los libros ocultos y los de un grupo siguen protegidos.
  fr: Après la publication, tout le monde pourra lire la bibliothèque et télécharger ses livres, sans retour possible sur les copies. Ne le choisissez que si vous avez le droit de les partager avec tous. Les livres masqués et ceux d’un groupe restent protégés.
  it: Dopo la pubblicazione chiunque potrà leggere la biblioteca e scaricarne i libri, e le copie non si possono ritirare. Sceglilo solo se puoi condividerli con tutti. I libri nascosti e quelli per un gruppo restano protetti.
  pt: Depois de publicar, qualquer pessoa poderá ler a biblioteca e baixar seus livros, e as cópias não podem ser recolhidas. Escolha isto só se puder compartilhá-los com todos. Os livros ocultos e os de um grupo continuam protegidos.
step_made_private:
  en: Made the library private
  de: Bibliothek privat gemacht
  es: La biblioteca pasó a ser privada
  fr: Bibliothèque rendue privée
  it: Biblioteca resa privata
  pt: A biblioteca passou a ser privada
step_made_public:
  en: Made the library public
  de: Bibliothek öffentlich gemacht
  es: La biblioteca pasó a ser pública
  fr: Bibliothèque rendue publique
  it: Biblioteca resa pubblica
  pt: A biblioteca passou a ser pública
send_it:
  en: Send it
  de: Senden
  es: Enviarla
  fr: L’envoyer
  it: Inviala
  pt: Enviar
books_to_send:
  en: Every reader gets {count} book.|Every reader gets {count} books.
  de: Alle Leser erhalten {count} Buch.|Alle Leser erhalten {count} Bücher.
  es: Cada lector recibe {count} libro.|Cada lector recibe {count} libros.
  fr: Chaque lecteur reçoit {count} livre.|Chaque lecteur reçoit {count} livres.
  it: Ogni lettore riceve {count} libro.|Ogni lettore riceve {count} libri.
  pt: Cada leitor recebe {count} livro.|Cada leitor recebe {count} livros.
books_not_for_all:
  en: "{count} more is hidden, or only for a group.|{count} more are hidden, or only for a group."
  de: "{count} weiteres ist verborgen oder nur für eine Gruppe.|{count} weitere sind verborgen oder nur für eine Gruppe."
  es: "{count} más está oculto o es solo para un grupo.|{count} más están ocultos o son solo para un grupo."
  fr: "{count} autre est masqué ou réservé à un groupe.|{count} autres sont masqués ou réservés à un groupe."
  it: Ancora {count} è nascosto o solo per un gruppo.|Altri {count} sono nascosti o solo per un gruppo.
  pt: Mais {count} está oculto ou é só para um grupo.|Mais {count} estão ocultos ou são só para um grupo.
sent_private:
  en: Readers need a passphrase.
  de: Leser brauchen eine Passphrase.
  es: Los lectores necesitan una frase de acceso.
  fr: Il faut une phrase secrète pour lire.
  it: Ai lettori serve una frase d’accesso.
  pt: Os leitores precisam de uma frase de acesso.
sent_public:
  en: Anyone can be a reader.
  de: Lesen kann jeder.
  es: Cualquiera puede leer.
  fr: Tout le monde peut lire.
  it: Chiunque può leggere.
  pt: Qualquer pessoa pode ler.
choose_first:
  en: First choose where it goes, and who can read it.
  de: Zuerst wählen, wohin sie geht und wer sie lesen kann.
  es: Elige antes adónde va y quién puede leerla.
  fr: Choisissez d’abord où elle va et qui peut la lire.
  it: Scegli prima dove va e chi può leggerla.
  pt: Escolha antes para onde vai e quem pode ler.
publish_now:
  en: Publish
  de: Veröffentlichen
  es: Publicar
  fr: Publier
  it: Pubblica
  pt: Publicar
try_publishing:
  en: Try without sending
  de: Probelauf ohne Senden
  es: Probar sin enviar
  fr: Essayer sans envoyer
  it: Prova senza inviare
  pt: Testar sem enviar
job_building:
  en: Preparing the site
  de: Website wird vorbereitet
  es: Preparando el sitio
  fr: Préparation du site
  it: Preparazione del sito
  pt: Preparando o site
job_sending:
  en: Sending
  de: Wird gesendet
  es: Enviando
  fr: Envoi
  it: Invio
  pt: Enviando
published:
  en: Published. A host may take a few minutes to show it.
  de: Veröffentlicht. Bis der Anbieter es zeigt, können einige Minuten vergehen.
  es: Publicado. El servicio puede tardar unos minutos en mostrarlo.
  fr: Publié. L’hébergeur peut mettre quelques minutes à l’afficher.
  it: Pubblicato. Il servizio può impiegare qualche minuto a mostrarlo.
  pt: Publicado. O serviço pode levar alguns minutos para mostrar.
published_already:
  en: The published library was already up to date.
  de: Die veröffentlichte Bibliothek war schon aktuell.
  es: La biblioteca publicada ya estaba al día.
  fr: La bibliothèque publiée était déjà à jour.
  it: La biblioteca pubblicata era già aggiornata.
  pt: A biblioteca publicada já estava em dia.
publish_tried:
  en: The place can be reached. Nothing was sent.
  de: Das Ziel ist erreichbar. Gesendet wurde nichts.
  es: El destino responde. No se ha enviado nada.
  fr: La destination est accessible. Rien n’a été envoyé.
  it: La destinazione è raggiungibile. Non è stato inviato nulla.
  pt: O destino responde. Nada foi enviado.
files_sent:
  en: "Files sent: {count} ({name}). Deleted: {other}."
  de: "Gesendete Dateien: {count} ({name}). Gelöscht: {other}."
  es: "Archivos enviados: {count} ({name}). Borrados: {other}."
  fr: "Fichiers envoyés : {count} ({name}). Supprimés : {other}."
  it: "File inviati: {count} ({name}). Eliminati: {other}."
  pt: "Arquivos enviados: {count} ({name}). Apagados: {other}."
files_to_send:
  en: "Files to send: {count} ({name}). To delete: {other}."
  de: "Zu sendende Dateien: {count} ({name}). Zu löschen: {other}."
  es: "Archivos por enviar: {count} ({name}). Por borrar: {other}."
  fr: "Fichiers à envoyer : {count} ({name}). À supprimer : {other}."
  it: "File da inviare: {count} ({name}). Da eliminare: {other}."
  pt: "Arquivos a enviar: {count} ({name}). A apagar: {other}."
history_dropped:
  en: Publishing this takes the site’s earlier versions out of the branch’s history.
  de: Diese Veröffentlichung nimmt die früheren Fassungen der Website aus dem Verlauf des Branches.
  es: Esta publicación quita del historial de la rama las versiones anteriores del sitio.
  fr: Cette publication retire de l’historique de la branche les versions précédentes du site.
  it: Questa pubblicazione toglie dalla cronologia del ramo le versioni precedenti del sito.
  pt: Esta publicação tira do histórico do branch as versões anteriores do site.
publish_ended:
  en: Publishing has ended.
  de: Das Veröffentlichen ist beendet.
  es: La publicación ha terminado.
  fr: La publication est terminée.
  it: La pubblicazione è terminata.
  pt: A publicação terminou.
publish_failed:
  en: The library could not be published.
  de: Die Bibliothek konnte nicht veröffentlicht werden.
  es: No se ha podido publicar la biblioteca.
  fr: La bibliothèque n’a pas pu être publiée.
  it: Non è stato possibile pubblicare la biblioteca.
  pt: Não foi possível publicar a biblioteca.
login_hint:
  en: "If the host wants a login, change the place: give its https address and an access token."
  de: "Verlangt der Anbieter eine Anmeldung, das Ziel ändern: seine https-Adresse und ein Zugriffstoken angeben."
  es: "Si el servicio pide identificarse, cambia el destino: indica su dirección https y un token de acceso."
  fr: "Si l’hébergeur demande une identification, changez de destination : donnez son adresse https et un jeton d’accès."
  it: "Se il servizio chiede l’accesso, cambia destinazione: indica il suo indirizzo https e un token di accesso."
  pt: "Se o serviço pedir login, mude o destino: informe o endereço https e um token de acesso."
many_removed:
  en: Many published books would go. That also happens when a disk or a catalog is missing, so check first.
  de: Viele veröffentlichte Bücher würden verschwinden. Das passiert auch, wenn ein Laufwerk oder ein Katalog fehlt, daher erst prüfen.
  es: Desaparecerían muchos libros publicados. También ocurre cuando falta un disco o un catálogo, así que compruébalo antes.
  fr: "Beaucoup de livres publiés disparaîtraient. Cela arrive aussi quand un disque ou un catalogue manque : vérifiez d’abord."
  it: Sparirebbero molti libri pubblicati. Succede anche quando manca un disco o un catalogo, quindi controlla prima.
  pt: Muitos livros publicados sairiam. Isso também acontece quando falta um disco ou um catálogo, então confira antes.
publish_anyway:
  en: Publish without them
  de: Ohne sie veröffentlichen
  es: Publicar sin ellos
  fr: Publier sans eux
  it: Pubblica senza di loro
  pt: Publicar sem eles
