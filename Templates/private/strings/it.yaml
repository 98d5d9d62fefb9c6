title: Biblioteca privata
passphrase: Frase di accesso
show: Mostra la frase
unlock: Sblocca
unlocking: Sblocco in corso…
other_tabs: Chiudi le altre schede di questa biblioteca per completare lo sblocco.
stays_unlocked: Questo dispositivo resta sbloccato finché non lo blocchi.
is_unlocked: Questo dispositivo è sbloccato.
open: Apri la biblioteca
lock: Blocca questo dispositivo
lock_explanation: Il blocco rimuove la chiave e i libri salvati offline. Le tue note, i preferiti e i punti di lettura restano.
locked_now: Questo dispositivo è bloccato.
retry: Riprova
needs_script: Questa biblioteca richiede JavaScript.
wrong: Questa frase non apre la biblioteca. Controllala o chiedine una nuova.
removed: La tua frase di accesso non apre più questa biblioteca. Chiedine una nuova.
missing: Questa pagina non è nella biblioteca. Se è in corso un aggiornamento, riprova tra un minuto.
updating: La biblioteca è in aggiornamento. Riprova tra un minuto.
damaged: Un file di questa biblioteca è danneggiato o è stato alterato, perciò non è stato aperto. Se succede ancora, avvisa chi la gestisce.
unreachable: La biblioteca non è raggiungibile. Controlla la connessione.
insecure: Questa biblioteca si apre solo da un indirizzo web che inizia con https.
unsupported: Questo browser non può sbloccare la biblioteca. Esci dalla navigazione privata, consenti a questo sito di salvare dati o usa un altro browser.
