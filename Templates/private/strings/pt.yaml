title: Biblioteca privada
passphrase: Frase de acesso
show: Mostrar a frase
unlock: Desbloquear
unlocking: Desbloqueando…
other_tabs: Feche as outras abas desta biblioteca para concluir o desbloqueio.
stays_unlocked: Este dispositivo fica desbloqueado até você bloqueá-lo.
is_unlocked: Este dispositivo está desbloqueado.
open: Abrir a biblioteca
lock: Bloquear este dispositivo
lock_explanation: Bloquear remove a chave e os livros guardados offline. Suas notas, favoritos e pontos de leitura permanecem.
locked_now: Este dispositivo está bloqueado.
retry: Tentar de novo
needs_script: Esta biblioteca precisa de JavaScript.
wrong: Essa frase não abre esta biblioteca. Confira-a ou peça uma nova.
removed: Sua frase de acesso não abre mais esta biblioteca. Peça uma nova.
missing: Esta página não está na biblioteca. Se a biblioteca estiver sendo atualizada, tente de novo em um minuto.
updating: A biblioteca está sendo atualizada. Tente de novo em um minuto.
damaged: Um arquivo desta biblioteca está danificado ou foi alterado, por isso não foi aberto. Se continuar, avise quem a mantém.
unreachable: Não foi possível acessar a biblioteca. Verifique sua conexão.
insecure: Esta biblioteca só abre em um endereço da web que comece por https.
unsupported: Este navegador não consegue desbloquear a biblioteca. Saia da navegação privada, permita que este site guarde dados ou use outro navegador.
