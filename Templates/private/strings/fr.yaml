title: Bibliothèque privée
passphrase: Phrase secrète
show: Afficher la phrase secrète
unlock: Déverrouiller
unlocking: Déverrouillage…
other_tabs: Fermez les autres onglets de cette bibliothèque pour terminer le déverrouillage.
stays_unlocked: Cet appareil reste déverrouillé jusqu’à ce que vous le verrouilliez.
is_unlocked: Cet appareil est déverrouillé.
open: Ouvrir la bibliothèque
lock: Verrouiller cet appareil
lock_explanation: Le verrouillage supprime la clé et les livres gardés hors ligne. Vos notes, vos favoris et vos positions de lecture restent.
locked_now: Cet appareil est verrouillé.
retry: Réessayer
needs_script: Cette bibliothèque a besoin de JavaScript.
wrong: Cette phrase secrète n’ouvre pas la bibliothèque. Vérifiez-la ou demandez-en une nouvelle.
removed: Votre phrase secrète n’ouvre plus cette bibliothèque. Demandez-en une nouvelle.
missing: Cette page n’est pas dans la bibliothèque. Si une mise à jour est en cours, réessayez dans une minute.
updating: La bibliothèque est en cours de mise à jour. Réessayez dans une minute.
damaged: Un fichier de cette bibliothèque est endommagé ou a été modifié, et n’a donc pas été ouvert. Si cela dure, signalez-le.
unreachable: La bibliothèque est injoignable. Vérifiez votre connexion.
insecure: Cette bibliothèque ne s’ouvre qu’à une adresse web qui commence par https.
unsupported: Ce navigateur ne peut pas déverrouiller la bibliothèque. Quittez la navigation privée, autorisez ce site à stocker des données ou utilisez un autre navigateur.
