title: Private library
passphrase: Passphrase
show: Show the passphrase
unlock: Unlock
unlocking: Unlocking…
other_tabs: Close this library's other tabs to finish unlocking.
stays_unlocked: This device stays unlocked until you lock it.
is_unlocked: This device is unlocked.
open: Open the library
lock: Lock this device
lock_explanation: Locking removes the key, and the books that are kept offline. Your notes, favourites and places stay.
locked_now: This device is locked.
retry: Try again
needs_script: This library needs JavaScript.
wrong: That passphrase does not open this library. Check it, or ask the owner for a new one.
removed: Your passphrase no longer opens this library. Ask the owner for a new one.
missing: This page is not in the library. If the library is being updated, try again in a minute.
updating: The library is being updated. Try again in a minute.
damaged: A file of this library is damaged or has been altered, so it was not opened. If this lasts, tell the owner.
unreachable: The library cannot be reached. Check your connection.
insecure: This library opens only from a web address that begins with https.
unsupported: This browser cannot unlock the library. Leave private browsing, allow this site to store data, or use another browser.
