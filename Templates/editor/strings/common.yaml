menu:
  en: Editor
  de: Editor
  es: Editor
  fr: Éditeur
  it: Editor
  pt: Editor
page_site:
  en: Library
  de: Bibliothek
  es: Biblioteca
  fr: Bibliothèque
  it: Biblioteca
  pt: Biblioteca
page_more:
  en: More
  de: Mehr
  es: Más
  fr: Plus
  it: Altro
  pt: Mais
save:
  en: Save
  de: Speichern
  es: Guardar
  fr: Enregistrer
  it: Salva
  pt: Salvar
cancel:
  en: Cancel
  de: Abbrechen
  es: Cancelar
  fr: Annuler
  it: Annulla
  pt: Cancelar
close:
  en: Close
  de: Schließen
  es: Cerrar
  fr: Fermer
  it: Chiudi
  pt: Fechar
back:
  en: Back
  de: Zurück
  es: Atrás
  fr: Retour
  it: Indietro
  pt: Voltar
continue:
  en: Continue
  de: Weiter
  es: Continuar
  fr: Continuer
  it: Continua
  pt: Continuar
add:
  en: Add
  de: Hinzufügen
  es: Añadir
  fr: Ajouter
  it: Aggiungi
  pt: Adicionar
edit:
  en: Edit
  de: Bearbeiten
  es: Editar
  fr: Modifier
  it: Modifica
  pt: Editar
working:
  en: Working…
  de: In Arbeit …
  es: Trabajando…
  fr: En cours…
  it: In corso…
  pt: Trabalhando…
book_count:
  en: "{count} book|{count} books"
  de: "{count} Buch|{count} Bücher"
  es: "{count} libro|{count} libros"
  fr: "{count} livre|{count} livres"
  it: "{count} libro|{count} libri"
  pt: "{count} livro|{count} livros"
nothing_here:
  en: There is nothing here yet.
  de: Hier gibt es noch nichts.
  es: Aquí aún no hay nada.
  fr: Il n’y a encore rien ici.
  it: Qui non c’è ancora niente.
  pt: Ainda não há nada aqui.
nothing_changed:
  en: There was nothing to change.
  de: Es gab nichts zu ändern.
  es: No había nada que cambiar.
  fr: Il n’y avait rien à changer.
  it: Non c’era niente da cambiare.
  pt: Não havia nada para mudar.
add_item:
  en: Add…
  de: Hinzufügen …
  es: Añadir…
  fr: Ajouter…
  it: Aggiungi…
  pt: Adicionar…
remove_item:
  en: Remove {name}
  de: "{name} entfernen"
  es: Quitar {name}
  fr: Retirer {name}
  it: Togli {name}
  pt: Remover {name}
move_item:
  en: Move {name}
  de: "{name} verschieben"
  es: Mover {name}
  fr: Déplacer {name}
  it: Sposta {name}
  pt: Mover {name}
position:
  en: Position {number} of {count}
  de: Position {number} von {count}
  es: Posición {number} de {count}
  fr: Position {number} sur {count}
  it: Posizione {number} di {count}
  pt: Posição {number} de {count}
ordering_hint:
  en: To change the order, drag a handle or press the arrow keys on it.
  de: Zum Umordnen einen Griff ziehen oder darauf die Pfeiltasten drücken.
  es: Para cambiar el orden, arrastra un asa o pulsa las flechas sobre ella.
  fr: Pour changer l’ordre, faites glisser une poignée ou utilisez-y les flèches.
  it: Per cambiare l’ordine, trascina una maniglia o usa le frecce su di essa.
  pt: Para mudar a ordem, arraste uma alça ou use as setas sobre ela.
leave_unsaved:
  en: Leave without saving your changes?
  de: Verlassen, ohne die Änderungen zu speichern?
  es: ¿Salir sin guardar los cambios?
  fr: Quitter sans enregistrer les modifications ?
  it: Uscire senza salvare le modifiche?
  pt: Sair sem salvar as alterações?
use_this:
  en: Use this
  de: Übernehmen
  es: Usar esto
  fr: Utiliser
  it: Usa questo
  pt: Usar isto
changed_elsewhere:
  en: "Changed elsewhere meanwhile, to:"
  de: "Inzwischen anderswo geändert in:"
  es: "Cambiado mientras tanto en otro lugar a:"
  fr: "Modifié ailleurs entre-temps en :"
  it: "Modificato altrove nel frattempo in:"
  pt: "Alterado em outro lugar para:"
conflict:
  en: Nothing was saved, because this was changed elsewhere. Take the other value, or save again to keep yours.
  de: Nichts wurde gespeichert, da dies anderswo geändert wurde. Den anderen Wert übernehmen oder erneut speichern, um den eigenen zu behalten.
  es: No se guardó nada porque esto cambió en otro lugar. Usa el otro valor o guarda de nuevo para conservar el tuyo.
  fr: Rien n’a été enregistré, car ceci a été modifié ailleurs. Prenez l’autre valeur, ou enregistrez de nouveau pour garder la vôtre.
  it: Nulla è stato salvato, perché è stato modificato altrove. Usa l’altro valore, o salva di nuovo per tenere il tuo.
  pt: Nada foi salvo, porque isto foi alterado em outro lugar. Use o outro valor, ou salve de novo para manter o seu.
build_failed:
  en: The library cannot be edited until this is mended.
  de: Die Bibliothek lässt sich erst bearbeiten, wenn dies behoben ist.
  es: No se puede editar la biblioteca hasta corregir esto.
  fr: La bibliothèque ne peut pas être modifiée tant que ceci n’est pas corrigé.
  it: La biblioteca non si può modificare finché questo non è corretto.
  pt: A biblioteca não pode ser editada até que isto seja corrigido.
server_gone:
  en: The editor is not answering. Start “hbsite edit” again, and open its link.
  de: Der Editor antwortet nicht. „hbsite edit“ neu starten und den Link öffnen.
  es: El editor no responde. Inicia «hbsite edit» de nuevo y abre su enlace.
  fr: L’éditeur ne répond pas. Relancez « hbsite edit » et ouvrez son lien.
  it: L’editor non risponde. Riavvia «hbsite edit» e apri il suo link.
  pt: O editor não responde. Inicie “hbsite edit” de novo e abra o link.
link_expired:
  en: The editor has been started again. Open its new link.
  de: Der Editor wurde neu gestartet. Bitte den neuen Link öffnen.
  es: El editor se ha reiniciado. Abre su nuevo enlace.
  fr: L’éditeur a été relancé. Ouvrez son nouveau lien.
  it: L’editor è stato riavviato. Apri il suo nuovo link.
  pt: O editor foi reiniciado. Abra o novo link.
server_refused:
  en: The editor refused this request ({status}).
  de: Der Editor hat die Anfrage abgelehnt ({status}).
  es: El editor rechazó la petición ({status}).
  fr: L’éditeur a refusé la demande ({status}).
  it: L’editor ha rifiutato la richiesta ({status}).
  pt: O editor recusou o pedido ({status}).
