title: Biblioteca privada
passphrase: Frase de acceso
show: Mostrar la frase
unlock: Desbloquear
unlocking: Desbloqueando…
other_tabs: Cierra las demás pestañas de esta biblioteca para terminar de desbloquearla.
stays_unlocked: Este dispositivo queda desbloqueado hasta que lo bloquees.
is_unlocked: Este dispositivo está desbloqueado.
open: Abrir la biblioteca
lock: Bloquear este dispositivo
lock_explanation: Al bloquear se borran la clave y los libros guardados sin conexión. Tus notas, favoritos y puntos de lectura se conservan.
locked_now: Este dispositivo está bloqueado.
retry: Reintentar
needs_script: Esta biblioteca necesita JavaScript.
wrong: Esa frase no abre esta biblioteca. Revísala o pide una nueva.
removed: Tu frase de acceso ya no abre esta biblioteca. Pide una nueva.
missing: Esta página no está en la biblioteca. Si la biblioteca se está actualizando, vuelve a intentarlo en un minuto.
updating: La biblioteca se está actualizando. Vuelve a intentarlo en un minuto.
damaged: Un archivo de esta biblioteca está dañado o ha sido alterado, así que no se abrió. Si sigue ocurriendo, avisa a quien la mantiene.
unreachable: No se puede acceder a la biblioteca. Comprueba tu conexión.
insecure: Esta biblioteca solo se abre desde una dirección web que empiece por https.
unsupported: Este navegador no puede desbloquear la biblioteca. Sal de la navegación privada, permite que este sitio guarde datos o usa otro navegador.
