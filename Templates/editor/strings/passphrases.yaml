page_passphrases:
  en: Passphrases
  de: Passphrasen
  es: Frases de acceso
  fr: Phrases secrètes
  it: Frasi d’accesso
  pt: Frases de acesso
passphrases_hint:
  en: A private library is published encrypted, and opens only with a passphrase. Give each person or group their own, so that you can take one back.
  de: Eine private Bibliothek wird verschlüsselt veröffentlicht und öffnet sich nur mit einer Passphrase. Hat jede Person oder Gruppe eine eigene, lässt sie sich einzeln entziehen.
  es: Una biblioteca privada se publica cifrada y solo se abre con una frase de acceso. Da una a cada persona o grupo, para poder retirarla.
  fr: Une bibliothèque privée est publiée chiffrée et ne s’ouvre qu’avec une phrase secrète. Donnez-en une à chaque personne ou groupe, pour pouvoir la retirer.
  it: Una biblioteca privata è pubblicata cifrata e si apre solo con una frase d’accesso. Danne una a ogni persona o gruppo, così potrai revocarla.
  pt: Uma biblioteca privada é publicada cifrada e só abre com uma frase de acesso. Dê uma a cada pessoa ou grupo, para poder revogá-la.
add_passphrase:
  en: New passphrase
  de: Neue Passphrase
  es: Nueva frase de acceso
  fr: Nouvelle phrase secrète
  it: Nuova frase d’accesso
  pt: Nova frase de acesso
field_holder:
  en: Who is it for?
  de: Für wen ist sie?
  es: ¿Para quién es?
  fr: Pour qui ?
  it: Per chi è?
  pt: Para quem é?
holder_hint:
  en: A name such as “family”, which is not published. The passphrase itself is made for you.
  de: Ein Name wie „Familie“, der nicht veröffentlicht wird. Die Passphrase selbst wird erzeugt.
  es: Un nombre como «familia», que no se publica. La frase se genera sola.
  fr: Un nom comme « famille », qui n’est pas publié. La phrase elle-même est créée pour vous.
  it: Un nome come «famiglia», che non viene pubblicato. La frase viene generata per te.
  pt: Um nome como “família”, que não é publicado. A frase é gerada para você.
invalid_holder:
  en: Give a name that no other passphrase has.
  de: Nötig ist ein Name, den keine andere Passphrase hat.
  es: Escribe un nombre que no tenga otra frase.
  fr: Donnez un nom qu’aucune autre phrase ne porte.
  it: Scrivi un nome che nessun’altra frase abbia.
  pt: Dê um nome que nenhuma outra frase tenha.
also_opens:
  en: It also opens the books for
  de: Sie öffnet auch die Bücher für
  es: También abre los libros para
  fr: Elle ouvre aussi les livres pour
  it: Apre anche i libri per
  pt: Também abre os livros para
turns_private:
  en: This makes the whole library private.
  de: Damit wird die ganze Bibliothek privat.
  es: Con esto, toda la biblioteca pasa a ser privada.
  fr: Toute la bibliothèque devient ainsi privée.
  it: Così tutta la biblioteca diventa privata.
  pt: Isto torna toda a biblioteca privada.
stays_public:
  en: This protects only those books. It does not make the rest of the library private.
  de: Das schützt nur diese Bücher. Der Rest der Bibliothek wird dadurch nicht privat.
  es: Esto solo protege esos libros. No hace privado el resto de la biblioteca.
  fr: Cela ne protège que ces livres. Le reste de la bibliothèque ne devient pas privé.
  it: Questo protegge solo quei libri. Non rende privato il resto della biblioteca.
  pt: Isto protege só esses livros. Não torna privado o resto da biblioteca.
not_private:
  en: The library is not private. Its books for everyone need no passphrase.
  de: Die Bibliothek ist nicht privat. Ihre Bücher für alle brauchen keine Passphrase.
  es: La biblioteca no es privada. Sus libros para todos no necesitan frase de acceso.
  fr: La bibliothèque n’est pas privée. Ses livres pour tous ne demandent pas de phrase secrète.
  it: La biblioteca non è privata. I suoi libri per tutti non richiedono una frase d’accesso.
  pt: A biblioteca não é privada. Seus livros para todos não pedem frase de acesso.
address_first:
  en: "An invite link needs the site’s web address, so give that first:"
  de: "Ein Einladungslink braucht die Webadresse der Website. Sie gehört zuerst hierhin:"
  es: "Un enlace de invitación necesita la dirección web del sitio, así que indícala antes:"
  fr: "Un lien d’invitation demande l’adresse web du site. Indiquez-la d’abord :"
  it: "Un link d’invito richiede l’indirizzo web del sito, quindi indicalo prima:"
  pt: "Um link de convite precisa do endereço web do site, então informe-o antes:"
uninvited:
  en: No passphrase opens the books for {name}, so they are not published.
  de: Keine Passphrase öffnet die Bücher für {name}, daher erscheinen sie nicht.
  es: Ninguna frase abre los libros para {name}, así que no se publican.
  fr: "Aucune phrase n’ouvre les livres pour {name} : ils ne sont donc pas publiés."
  it: Nessuna frase apre i libri per {name}, quindi non vengono pubblicati.
  pt: Nenhuma frase abre os livros para {name}, por isso não são publicados.
opens_library:
  en: Opens the library
  de: Öffnet die Bibliothek
  es: Abre la biblioteca
  fr: Ouvre la bibliothèque
  it: Apre la biblioteca
  pt: Abre a biblioteca
opens_audiences:
  en: Opens the library, with the books for {name}
  de: Öffnet die Bibliothek samt den Büchern für {name}
  es: Abre la biblioteca, con los libros para {name}
  fr: Ouvre la bibliothèque, avec les livres pour {name}
  it: Apre la biblioteca, con i libri per {name}
  pt: Abre a biblioteca, com os livros para {name}
remove_passphrase:
  en: Remove
  de: Entfernen
  es: Quitar
  fr: Retirer
  it: Rimuovi
  pt: Remover
removal_warning:
  en: This cannot be undone. The passphrase works until you publish again, which sends all that is encrypted anew. The others go on working.
  de: Das lässt sich nicht rückgängig machen. Die Passphrase gilt bis zum nächsten Veröffentlichen, bei dem alles Verschlüsselte neu gesendet wird. Die anderen gelten weiter.
  es: No se puede deshacer. La frase sirve hasta que vuelvas a publicar, y entonces se reenvía todo lo cifrado. Las demás siguen sirviendo.
  fr: C’est irréversible. La phrase reste valable jusqu’à la prochaine publication, qui renvoie tout ce qui est chiffré. Les autres restent valables.
  it: Non si può annullare. La frase vale finché non pubblichi di nuovo, e allora tutto ciò che è cifrato viene rinviato. Le altre restano valide.
  pt: Não dá para desfazer. A frase vale até você publicar de novo, quando tudo o que é cifrado é reenviado. As outras continuam valendo.
publish_to_apply:
  en: A change here takes effect when you publish.
  de: Eine Änderung hier gilt ab dem nächsten Veröffentlichen.
  es: Un cambio aquí surte efecto al publicar.
  fr: Un changement ici prend effet à la prochaine publication.
  it: Una modifica qui ha effetto quando pubblichi.
  pt: Uma mudança aqui passa a valer quando você publica.
passphrase_for:
  en: Passphrase for {name}
  de: Passphrase für {name}
  es: Frase de acceso para {name}
  fr: Phrase secrète pour {name}
  it: Frase d’accesso per {name}
  pt: Frase de acesso para {name}
shown_once:
  en: Keep it or pass it on now. It is stored nowhere, and cannot be shown again.
  de: Jetzt notieren oder weitergeben. Sie wird nirgends gespeichert und lässt sich nicht erneut anzeigen.
  es: Guárdala o compártela ahora. No se almacena y no se puede volver a mostrar.
  fr: Notez-la ou transmettez-la maintenant. Elle n’est enregistrée nulle part et ne pourra plus être affichée.
  it: Conservala o condividila ora. Non viene salvata e non si potrà mostrare di nuovo.
  pt: Guarde-a ou compartilhe-a agora. Ela não é armazenada e não poderá ser mostrada de novo.
passphrase:
  en: Passphrase
  de: Passphrase
  es: Frase de acceso
  fr: Phrase secrète
  it: Frase d’accesso
  pt: Frase de acesso
invite_link:
  en: Invite link
  de: Einladungslink
  es: Enlace de invitación
  fr: Lien d’invitation
  it: Link d’invito
  pt: Link de convite
qr_code:
  en: QR code
  de: QR-Code
  es: Código QR
  fr: Code QR
  it: Codice QR
  pt: Código QR
code_has_link:
  en: Once you have published, the link or the code opens the library for whoever has it.
  de: Nach dem Veröffentlichen öffnet der Link oder der Code die Bibliothek für alle, die ihn haben.
  es: Cuando publiques, el enlace o el código abrirá la biblioteca a quien lo tenga.
  fr: Après la publication, le lien ou le code ouvre la bibliothèque à quiconque le possède.
  it: Dopo la pubblicazione, il link o il codice apre la biblioteca a chiunque lo abbia.
  pt: Depois de publicar, o link ou o código abre a biblioteca para quem o tiver.
code_has_passphrase:
  en: The code holds only the passphrase, because the site has no web address yet.
  de: Der Code enthält nur die Passphrase, denn die Website hat noch keine Webadresse.
  es: El código solo contiene la frase, porque el sitio aún no tiene dirección web.
  fr: Le code ne contient que la phrase, car le site n’a pas encore d’adresse web.
  it: Il codice contiene solo la frase, perché il sito non ha ancora un indirizzo web.
  pt: O código contém só a frase, porque o site ainda não tem endereço web.
copy:
  en: Copy
  de: Kopieren
  es: Copiar
  fr: Copier
  it: Copia
  pt: Copiar
copied:
  en: "Copied: {name}"
  de: "Kopiert: {name}"
  es: "Copiado: {name}"
  fr: "Copié : {name}"
  it: "Copiato: {name}"
  pt: "Copiado: {name}"
kept_it:
  en: I have kept it
  de: Ich habe sie notiert
  es: Ya la he guardado
  fr: Je l’ai notée
  it: L’ho conservata
  pt: Já guardei
