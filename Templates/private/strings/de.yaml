title: Private Bibliothek
passphrase: Passphrase
show: Passphrase anzeigen
unlock: Entsperren
unlocking: Wird entsperrt …
other_tabs: Schließen Sie die anderen Tabs dieser Bibliothek, um das Entsperren abzuschließen.
stays_unlocked: Dieses Gerät bleibt entsperrt, bis Sie es sperren.
is_unlocked: Dieses Gerät ist entsperrt.
open: Bibliothek öffnen
lock: Dieses Gerät sperren
lock_explanation: Das Sperren entfernt den Schlüssel und die offline gespeicherten Bücher. Ihre Notizen, Favoriten und Lesestellen bleiben erhalten.
locked_now: Dieses Gerät ist gesperrt.
retry: Erneut versuchen
needs_script: Diese Bibliothek braucht JavaScript.
wrong: Diese Passphrase öffnet die Bibliothek nicht. Prüfen Sie sie, oder bitten Sie um eine neue.
removed: Ihre Passphrase öffnet diese Bibliothek nicht mehr. Bitten Sie um eine neue.
missing: Diese Seite gibt es in der Bibliothek nicht. Falls die Bibliothek gerade aktualisiert wird, versuchen Sie es in einer Minute erneut.
updating: Die Bibliothek wird gerade aktualisiert. Versuchen Sie es in einer Minute erneut.
damaged: Eine Datei dieser Bibliothek ist beschädigt oder wurde verändert und deshalb nicht geöffnet. Wenn das anhält, melden Sie es bitte.
unreachable: Die Bibliothek ist nicht erreichbar. Prüfen Sie Ihre Verbindung.
insecure: Diese Bibliothek öffnet sich nur unter einer Webadresse, die mit https beginnt.
unsupported: Dieser Browser kann die Bibliothek nicht entsperren. Verlassen Sie den privaten Modus, erlauben Sie dieser Website das Speichern von Daten, oder nehmen Sie einen anderen Browser.
