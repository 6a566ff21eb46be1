### Model-translated from ../en/.

embed-heading = Cloister auf Ihrer Seite oder Ihrem Bildschirm
embed-place = Einsatzort
embed-place-page = Auf einer Webseite
embed-place-gallery = In der Ausstellung
embed-show = Was zu sehen ist
embed-square = Ludus Regularis mit Würfeln
embed-round = Ludus Regularis mit Zeiger
embed-home = Die Startseite mit drei Brettern
embed-game-options = Optionen des Spiels
embed-visitors-language = Automatisch
embed-preview = Vorschau
embed-no-code = Solange das nicht behoben ist, gibt es nichts zu kopieren.

## Ein Rahmen auf einer Webseite

embed-about = Kopieren Sie den Code und fügen Sie ihn dort ein, wo der Editor Ihrer Seite HTML annimmt.
embed-frame-options = Größe, Sprache und Farben
embed-width = Breite in Pixeln
embed-full-width = volle Breite
embed-height = Höhe in Pixeln
embed-title = Titel für Screenreader
embed-slot = Ein Name für diesen Rahmen, falls Ihre Seite zwei gleiche hat
embed-code = Code
embed-copy = Code kopieren
embed-local = Dieser Code funktioniert nur auf diesem Computer. Damit andere etwas sehen, legen Sie Cloister auf einen Webserver und öffnen Sie diese Seite dort.

## Ein Bildschirm in der Ausstellung

embed-gallery-about = Öffnen Sie die Adresse im Kioskmodus des Browsers. Kein Link führt aus Cloister hinaus. Wenn die Besucher gehen, vergisst es sie und zeigt ein Spiel, das von selbst läuft.
embed-gallery-options = Wartezeit, Sprache und Seiten
embed-idle = Sekunden ohne Berührung
embed-pages = Seiten, die Besucher öffnen dürfen
embed-no-friend = Ein Ausstellungsbildschirm kann keine Links an Freunde senden. Wählen Sie in den Optionen des Spiels einen anderen Gegner.
embed-start-closed = Der Bildschirm würde mit einer Seite beginnen, die Besucher nicht öffnen dürfen. Erlauben Sie diese Seite, oder zeigen Sie eine andere.
embed-address = Adresse für den Bildschirm
embed-copy-address = Adresse kopieren
embed-page-ludus = Ludus Regularis
embed-page-rithmomachia = Rithmomachia
embed-page-games = Spielstände
embed-page-learn = Lektionen
embed-page-puzzles = Rätsel
embed-page-editor = Stellungseditor
embed-page-review = Spielanalyse
embed-page-numbers = Die Zahlen
embed-page-odds = Die Chancen
embed-page-virtues = Die Tugenden
embed-page-history = Geschichte
embed-page-teach = Für Lehrkräfte

## Die einzelne Datei

embed-single = Eine Datei, kein Netz
embed-single-about = Ganz Cloister passt in eine Datei: für eine Lernplattform, einen USB-Stick oder eine E-Mail.
embed-single-this = Diese Datei enthält ganz Cloister. Kopieren Sie sie auf eine Lernplattform, auf einen USB-Stick oder in eine E-Mail.
embed-download = cloister.html herunterladen
