### Model-translated from ../en/.

boot-loading = Lädt…
boot-slow = Das dauert lange. Wenn nichts geschieht, ist der Download fehlgeschlagen oder diese Website blockiert das Skript von Cloister. Prüfe die Verbindung und lade die Seite neu.
boot-no-wasm = Cloister braucht WebAssembly, doch das fehlt hier, ist abgeschaltet oder nicht erlaubt.
boot-old = Dieser Browser ist zu alt: Ihm fehlt eine Funktion von WebAssembly oder CSS, die Cloister braucht.
boot-download = Cloister konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.
boot-damaged = Dieser Browser konnte den WebAssembly-Code von Cloister nicht lesen. Vielleicht ist der Download beschädigt.
boot-panic = Etwas ist schiefgegangen, und Cloister wurde beendet. Lade die Seite neu, um beim letzten gespeicherten Zug weiterzuspielen.
boot-browsers = Es läuft ab Chrome und Edge 105, Firefox 121 und Safari 16.4.
boot-reload = Neu laden
