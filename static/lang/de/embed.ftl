### Model-translated from ../en/.

embed-heading = Cloister auf Ihrer Seite oder Ihrem Bildschirm
embed-place = Einsatzort
embed-place-page = Auf einer Webseite
embed-place-gallery = In der Ausstellung
embed-show = Was zu sehen ist
embed-first-battle = Rithmomachia: erstes Spiel
embed-battle = Rithmomachia: ganze Heere
embed-square = Ludus Regularis mit Würfeln
embed-round = Ludus Regularis mit Zeiger
embed-home = Die Startseite mit drei Brettern
embed-lesson = Eine Lektion
embed-which-lesson = Lektion
embed-daily = { daily-title }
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
embed-bad-field = { $field }: { $cause }
embed-bad-width = „{ $text }“ ist weder eine ganze Zahl von { $least } bis { $most } noch eine Prozentangabe wie 100%.
embed-too-low = Auf einem Handy ist dieser Rahmen zu klein für das Brett. Geben Sie ihm mindestens { $least } Pixel Höhe.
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
embed-counts = Besuche zählen
embed-counts-off = Nein
embed-counts-on = Ja
embed-counts-about = Die Summen bleiben auf dem Computer des Bildschirms. Öffnen Sie dort diese Adresse im selben Browser, um sie zu lesen.
embed-no-friend = Ein Ausstellungsbildschirm kann keine Links an Freunde senden. Wählen Sie in den Optionen des Spiels einen anderen Gegner.
embed-start-closed = Der Bildschirm würde mit einer Seite beginnen, die Besucher nicht öffnen dürfen. Erlauben Sie diese Seite, oder zeigen Sie eine andere.
embed-address = Adresse für den Bildschirm
embed-copy-address = Adresse kopieren
embed-page-ludus = Ludus Regularis
embed-page-rithmomachia = Rithmomachia
embed-page-games = Spielstände
embed-page-learn = Lektionen
embed-page-puzzles = Rätsel
embed-page-daily = Rätsel des Tages
embed-page-study = { further-study }
embed-page-numbers = Die Zahlen
embed-page-odds = Die Chancen
embed-page-virtues = Die Tugenden
embed-page-history = Geschichte
embed-page-teach = Für Lehrkräfte
embed-page-homework = Hausaufgabe

## Die einzelne Datei

embed-single = Eine Datei, läuft offline
embed-single-about = Ganz Cloister passt in eine Datei: für eine Lernplattform, einen USB-Stick oder eine E-Mail.
embed-single-this = Diese Datei enthält ganz Cloister. Kopieren Sie sie auf eine Lernplattform, auf einen USB-Stick oder in eine E-Mail.
embed-download = cloister.html herunterladen

## A host’s own edition

edition-heading = Ihre eigene Ausgabe
edition-about = Eine Datei gibt Cloister Ihren Titel, Ihr Logo, Ihre Farben, Objekte und Sprachen.
edition-make = Eigene Ausgabe erstellen
edition-change = Diese Ausgabe ändern
edition-field-title = Titel der Ausgabe
edition-field-tagline = Untertitel
edition-field-introduction = Einführungstext auf der Startseite
edition-field-credit = Nachweiszeile
edition-field-contact = Kontakt, etwa eine E-Mail-Adresse
edition-field-address = Adresse Ihrer Website (https://…), für Suchmaschinen
edition-choose-logo = Logo wählen
edition-remove = Entfernen
edition-picture-limit = PNG, JPEG, WebP, AVIF, GIF oder SVG, bis { $most } KB. Ein größeres JPEG oder PNG wird verkleinert.
edition-colour-paper = Papier
edition-colour-ink = Tinte
edition-colour-accent = Akzent
edition-colour-even = Gerades Heer
edition-colour-odd = Ungerades Heer
edition-pick = Farbe wählen: { $role }
edition-objects = Ihre Objekte
edition-objects-about = Bis zu { $most } erscheinen auf der Geschichtsseite und während ein Ausstellungsbildschirm wartet.
edition-add-object = Bild eines Objekts hinzufügen
edition-change-picture = Bild ändern
edition-field-caption = Bildunterschrift
edition-field-shelfmark = Signatur
edition-field-description = Beschreibung (Alternativtext)
edition-languages = Sprachen und Übersetzungen
edition-offered = Angebotene Sprachen
edition-translate-about = Eine Textdatei korrigiert eine unserer Sprachen oder fügt eine eigene hinzu. Sie braucht nur die Texte zu enthalten, die Sie ändern.
edition-download-english = Englische Texte herunterladen
edition-field-code = Sprachcode, etwa nl
edition-add-messages = .ftl-Datei hinzufügen
edition-translated = { $language }, aus { $file }: { $text }
edition-preview = Vorschau Ihrer Ausgabe
edition-upload = Laden Sie unten Ihre ganze Website herunter. Liegt Cloister schon auf Ihrem Server, genügen diese Dateien neben index.html: { $files }
edition-download-all = Alle herunterladen (.zip)
edition-download = cloister.json herunterladen
edition-download-single = cloister.html mit Ihrer Ausgabe herunterladen
edition-no-download = Solange der Fehler oben nicht behoben ist, gibt es nichts herunterzuladen.
edition-discard = Änderungen verwerfen
edition-undo-discard = Änderungen zurückholen
edition-single-failed = cloister.html ließ sich nicht abrufen. Prüfen Sie die Verbindung und ob die Datei auf dem Server liegt.

## What may be amiss with one

edition-refused = Die Ausgabe dieser Website ist fehlerhaft, daher sehen Besucher die gewöhnliche.
edition-fault = { $file }, Zeile { $line }: { $cause }
edition-bad-json = Das ist kein JSON ({ $detail }). Prüfen Sie Kommas, Anführungszeichen und Klammern hier und in der Zeile davor.
edition-bad-shape = Hierher gehört etwas anderes ({ $detail }).
edition-bad-fluent = Der Text, der hier beginnt, ist kein Fluent ({ $detail }).
edition-long-message = Der Text, der hier beginnt, hat mehr als { $most } KB oder mehr als { $brackets } Klammern.
edition-encoding = Speichern Sie die Datei als UTF-8.
edition-newer = Die Datei ist für ein neueres Cloister (Format { $version }).
edition-too-large = { $file } ist größer als { $most } KB.
edition-too-long = „{ $text }“ ist länger als { $most } Zeichen.
edition-too-many = „{ $key }“ darf höchstens { $most } Einträge haben.
edition-same-number = Zwei Objekte haben die Nummer { $number }.
edition-no-path = „{ $key }“ muss eine Datei nennen.
edition-bad-path = „{ $text }“ ist kein Pfad auf Ihrer eigenen Website wie bilder/logo.png.
edition-bad-colour = { $role }: „{ $text }“ ist keine Farbe wie #1f3a80.
edition-bad-code = „{ $text }“ ist kein Sprachcode wie nl oder pt-PT.
edition-no-language = „{ $text }“ ist keine unserer Sprachen und hat keine Textdatei.
edition-missing = { $file } wurde nicht gefunden.
edition-not-picture = { $file } ist kein Bild, das Browser anzeigen.
edition-bad-svg = Ein SVG muss gültiges XML sein, mit xmlns="http://www.w3.org/2000/svg".
edition-left-out = Die Datei wird weggelassen.
edition-undescribed = { $file } hat keine Beschreibung (Alternativtext).
edition-unknown-key = Der Schlüssel „{ $key }“ ist unbekannt und wird ignoriert.
edition-unknown-ids = Diese Texte in { $file } kennt diese Version nicht, sie werden ignoriert: { $ids }
edition-unusable = Der Text { $id } in { $file } wird ignoriert.
edition-unknown-name = „{ $text }“ ist dort unbekannt.
edition-endless = Er verweist auf sich selbst oder ergibt mehr als { $most } KB oder { $placeables } Teile in geschweiften Klammern.
edition-digits = Eine Zahl darin hat oder verlangt mehr als { $most } Ziffern.
edition-contrast = Schwacher Kontrast zwischen „{ $first }“ und „{ $second }“: { $ratio } zu 1, nötig sind { $least }.
edition-live = Live-Spiel
edition-field-relay = Relais: die Adresse deines MQTT-Brokers
edition-relay-about = Sie beginnt mit wss://. Ohne sie wird kein Live-Spiel angeboten.
edition-field-username = Benutzername, falls der Broker einen verlangt
edition-field-password = Passwort
edition-login-about = Beides ist auf deiner Website für alle lesbar. Leg also einen Zugang an, der zu nichts anderem dient.
edition-bad-relay = Das Relais „{ $text }“ muss mit wss://, ws:// oder / beginnen.
edition-insecure-relay = Browser blockieren das Relais „{ $text }“ auf einer https://-Website, daher gibt es dort kein Live-Spiel. Nehmen Sie eines, das mit wss:// beginnt.
edition-bad-address = Die Adresse „{ $text }“ muss mit https:// oder http:// beginnen und darf kein # enthalten.

update-needed = Cloister wurde aktualisiert, und diese Seite muss neu geladen werden. Spielstände bleiben erhalten.

## The whole site

site-heading = Ihre eigene Website
site-about = Eine Zip-Datei enthält ganz Cloister, mit Ihrer Ausgabe, falls Sie eine gemacht haben. Entpacken Sie sie und laden Sie die Dateien in einen Ordner Ihres Webservers.
site-has-edition = Diese Website hat eine Ausgabe mit dem Namen und den Einstellungen ihres Anbieters. Ist es nicht Ihre, laden Sie die Website ohne sie herunter.
site-download = Ihre Website herunterladen
site-download-plain = Ohne diese Ausgabe herunterladen
site-packing = Ihre Website wird erstellt. Das kann eine Minute dauern…
site-packed = Fertig. cloister-site.zip liegt in Ihren Downloads.
site-failed = Die Website ließ sich nicht erstellen ({ $detail }). Prüfen Sie die Verbindung und ob alle Dateien von Cloister auf diesem Server liegen.
embed-uncompressed = Dieser Server sendet Cloister unkomprimiert, daher dauert der erste Besuch etwa dreimal so lange. Lassen Sie gzip oder Brotli einschalten, auch für .wasm-Dateien.

## A gallery screen’s totals

visits-title = Besuche an diesem Bildschirm
visits-none = Dieser Browser hat keine Besuche gezählt. Ein Ausstellungsbildschirm zählt sie, wenn seine Adresse counts=1 enthält. Öffnen Sie diese Seite auf seinem Computer, im selben Browser.
visits-staff = Die Summen sind für das Personal. Öffnen Sie diese Adresse ohne „kiosk“, um sie zu lesen.
visits-in-all = Besuche seit { $day }: <b>{ $count }</b>. Mittlere Dauer: <b>{ $minutes } Min.</b>
visits-download = Als CSV herunterladen
visits-visits = Besuche
visits-day = Tag
visits-minutes = Mittel, Min.
visits-length = Dauer
visits-under-1-minute = Unter 1 Minute
visits-1-to-5-minutes = 1 bis 5 Minuten
visits-5-to-15-minutes = 5 bis 15 Minuten
visits-over-15-minutes = Über 15 Minuten
visits-played = Gespielt
visits-square = { home-square }
visits-round = { home-round }
visits-battle = { home-battle }
visits-exercises = Lektionen oder Aufgaben
visits-method = Ein Besuch dauert von der ersten bis zur letzten Berührung und endet, wenn der Bildschirm von vorn beginnt. Wer dicht aufeinander folgt, zählt als ein Besuch. Ein Brett zählt, sobald darauf ein Zug gespielt ist; als Sprache gilt die zuletzt benutzte. Die Tabelle zeigt bis zu { $days } Tage, der Download alle.
