page_history:
  en: History and undo
  de: Verlauf, Rückgängig
  es: Historial y deshacer
  fr: Historique, annuler
  it: Cronologia e annulla
  pt: Histórico e desfazer
history_hint:
  en: Your latest changes, the newest first.
  de: Die letzten Änderungen, die neueste zuerst.
  es: Tus últimos cambios, del más reciente al más antiguo.
  fr: Vos dernières modifications, de la plus récente à la plus ancienne.
  it: Le tue ultime modifiche, dalla più recente.
  pt: Suas últimas alterações, da mais recente à mais antiga.
undo:
  en: Undo
  de: Rückgängig
  es: Deshacer
  fr: Annuler
  it: Annulla
  pt: Desfazer
redo:
  en: Redo
  de: Wiederholen
  es: Rehacer
  fr: Rétablir
  it: Ripristina
  pt: Refazer
undone:
  en: "Undone: {name}"
  de: "Rückgängig gemacht: {name}"
  es: "Deshecho: {name}"
  fr: "Annulé : {name}"
  it: "Annullato: {name}"
  pt: "Desfeito: {name}"
step_edited_book:
  en: Saved “{name}”
  de: „{name}“ gespeichert
  es: Se guardó «{name}»
  fr: « {name} » enregistré
  it: «{name}» salvato
  pt: “{name}” salvo
step_hid_book:
  en: Hid “{name}”
  de: „{name}“ verborgen
  es: Se ocultó «{name}»
  fr: « {name} » masqué
  it: «{name}» nascosto
  pt: “{name}” ocultado
step_edited_books:
  en: Changed “{name}”|Changed {count} books
  de: „{name}“ geändert|{count} Bücher geändert
  es: Se cambió «{name}»|Se cambiaron {count} libros
  fr: « {name} » modifié|{count} livres modifiés
  it: «{name}» modificato|{count} libri modificati
  pt: “{name}” alterado|{count} livros alterados
step_added_books:
  en: Added “{name}”|Added {count} books
  de: „{name}“ hinzugefügt|{count} Bücher hinzugefügt
  es: Se añadió «{name}»|Se añadieron {count} libros
  fr: « {name} » ajouté|{count} livres ajoutés
  it: «{name}» aggiunto|{count} libri aggiunti
  pt: “{name}” adicionado|{count} livros adicionados
step_merged_books:
  en: Merged the copies of “{name}”
  de: Dubletten von „{name}“ zusammengeführt
  es: Se fusionaron las copias de «{name}»
  fr: Doublons de « {name} » fusionnés
  it: Copie di «{name}» unite
  pt: Cópias de “{name}” juntadas
step_renamed:
  en: Renamed “{name}” to “{other}”
  de: „{name}“ in „{other}“ umbenannt
  es: «{name}» ahora es «{other}»
  fr: « {name} » renommé en « {other} »
  it: «{name}» rinominato in «{other}»
  pt: “{name}” renomeado para “{other}”
step_merged_name:
  en: Merged “{name}” into “{other}”
  de: „{name}“ mit „{other}“ zusammengeführt
  es: Se fusionó «{name}» con «{other}»
  fr: « {name} » fusionné avec « {other} »
  it: «{name}» unito a «{other}»
  pt: “{name}” juntado a “{other}”
step_removed_name:
  en: Removed “{name}” from every book
  de: „{name}“ aus allen Büchern entfernt
  es: Se quitó «{name}» de todos los libros
  fr: « {name} » retiré de tous les livres
  it: «{name}» tolto da tutti i libri
  pt: “{name}” removido de todos os livros
step_made_list:
  en: Made the list “{name}”
  de: Liste „{name}“ erstellt
  es: Se creó la lista «{name}»
  fr: Liste « {name} » créée
  it: Elenco «{name}» creato
  pt: Lista “{name}” criada
step_edited_list:
  en: Saved the list “{name}”
  de: Liste „{name}“ gespeichert
  es: Se guardó la lista «{name}»
  fr: Liste « {name} » enregistrée
  it: Elenco «{name}» salvato
  pt: Lista “{name}” salva
step_removed_list:
  en: Deleted the list “{name}”
  de: Liste „{name}“ gelöscht
  es: Se eliminó la lista «{name}»
  fr: Liste « {name} » supprimée
  it: Elenco «{name}» eliminato
  pt: Lista “{name}” excluída
step_edited_settings:
  en: Saved the settings
  de: Einstellungen gespeichert
  es: Se guardaron los ajustes
  fr: Réglages enregistrés
  it: Impostazioni salvate
  pt: Configurações salvas
step_hid_books:
  en: Hid “{name}”|Hid {count} books
  de: „{name}“ verborgen|{count} Bücher verborgen
  es: Se ocultó «{name}»|Se ocultaron {count} libros
  fr: « {name} » masqué|{count} livres masqués
  it: «{name}» nascosto|{count} libri nascosti
  pt: “{name}” ocultado|{count} livros ocultados
