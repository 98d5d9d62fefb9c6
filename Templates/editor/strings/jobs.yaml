job_count:
  en: "{count} of {other}"
  de: "{count} von {other}"
  es: "{count} de {other}"
  fr: "{count} sur {other}"
  it: "{count} di {other}"
  pt: "{count} de {other}"
job_time_left:
  en: about {count} minute left|about {count} minutes left
  de: noch etwa {count} Minute|noch etwa {count} Minuten
  es: queda cerca de {count} minuto|quedan unos {count} minutos
  fr: encore environ {count} minute|encore environ {count} minutes
  it: manca circa {count} minuto|mancano circa {count} minuti
  pt: falta cerca de {count} minuto|faltam cerca de {count} minutos
job_details:
  en: Details
  de: Einzelheiten
  es: Detalles
  fr: Détails
  it: Dettagli
  pt: Detalhes
job_stopping:
  en: Stopping
  de: Wird angehalten
  es: Deteniendo
  fr: Arrêt en cours
  it: Interruzione in corso
  pt: Parando
stop:
  en: Stop
  de: Anhalten
  es: Detener
  fr: Arrêter
  it: Interrompi
  pt: Parar
