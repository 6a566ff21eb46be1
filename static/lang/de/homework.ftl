### Homework: setting it, doing it, and checking the receipts.

## The assignment

homework-lesson = Lektion: { $name }
homework-step = { $name }, Schritt { $number }
homework-puzzle = Rätsel: { $name }
homework-under = { $name } ({ $rules })
homework-worksheet = Arbeitsblatt: { $name }
homework-prediction = Vermutung: { $name }
homework-own = Aufgabe { $number } der Lehrkraft
homework-list = Aufgaben
homework-place = Aufgabe { $number } von { $count }
homework-place-step = { $task } · Schritt { $number }/{ $count }
homework-begin = Anfangen
homework-resume = Weitermachen
homework-empty = Dieser Link enthält keine Aufgabe, die sich öffnen lässt. Bitte deine Lehrkraft um den ganzen Link.
homework-unknown = Die Aufgabe „{ $id }“ gibt es nicht; sie wurde ausgelassen. Vielleicht ist der Link abgeschnitten.
homework-cut = Dieser Link ist abgeschnitten, daher fehlen vielleicht Aufgaben. Bitte um den ganzen Link. Was hier gelöst wird, zählt trotzdem.
homework-too-many = Eine Hausaufgabe hat höchstens { $most } Aufgaben.
homework-unreadable = Deine bisherige Arbeit ist nicht lesbar. Eine neue Antwort ersetzt sie.

## The pupil

name-yours = Dein voller Name
name-confirm = Speichern
name-change = Nicht du? Namen ändern
name-about = Er steht auf deinem Beleg und bestimmt die Zahlen auf deinen Arbeitsblättern.
name-same = Dieselbe Person
name-another = Jemand anders
name-kept = Die Arbeit von { $name } geht auf den neuen Namen über.
name-apart = Alle haben ihre eigene Arbeit. Die von { $name } bleibt erhalten.
name-long = Vom Namen werden nur die ersten { $most } Zeichen verwendet.
hand-in = Abgeben
hand-in-early = Bisheriges abgeben
hand-in-about = Schicke diesen ganzen Beleg an deine Lehrkraft, als Nachricht oder als Datei.
hand-in-besides = Erscheint dein Ergebnis nicht auf der Lernplattform, schicke diesen Beleg an deine Lehrkraft.
receipt = Beleg
receipt-copy = Beleg kopieren
receipt-holds = Er enthält die Hausaufgabe, deinen Namen, deine Antworten, Versuche und Tipps. Nichts wird gesendet, bis du es tust.
platform-sends = Jede Antwort wird an deine Lernplattform gesendet. Du kannst später weitermachen.
platform-sent = Deine Arbeit wurde an deine Lernplattform gesendet. Öffne dies erneut aus deinem Kurs, um zu prüfen, ob sie angekommen ist.
platform-recorded = Deine Lernplattform hat diese ganze Arbeit.
platform-unrecorded = Dies ist eine Vorschau oder ein Rückblick. Deine Lernplattform speichert nichts, was du jetzt tust.
platform-score = Du hast dort schon { $score } Punkte. Nichts hier wird sie senken.
platform-failed = Deine Lernplattform hat deine letzte Arbeit nicht gespeichert. Bleibt es dabei, gib den Beleg unter der Aufgabenliste ab.
platform-again = Erneut senden

## A worksheet on screen

blank-ordered = Mögliche Würfe
blank-unordered = Ergebnisse ohne Reihenfolge
blank-throws = Anzahl der Würfe für { $of }
blank-likeliest = Fällt am häufigsten
blank-orders = Anzahl der Reihenfolgen
blank-faces = Anzahl der Seiten
blank-chance = Wahrscheinlichkeit, als Bruch oder in %
blank-wins = Gewinne von { $virtue }
blank-total = Summe
blank-victims = Ihre Zahlen, mit Kommas dazwischen
blank-three = Drei Zahlen: { $kind }
blank-ratio = Die zweite Zahl geteilt durch die erste
mark-check = Prüfen
mark-right = Richtig
mark-empty = Fülle das aus.
mark-long = Schreibe höchstens { $most } Zeichen.
mark-no-number = Schreibe eine Zahl in Ziffern, etwa 25, 3/8 oder 2,5 %.
mark-no-list = Schreibe die Zahlen in Ziffern, etwa 3, 5, 7.
mark-count = Schreibe die Anzahl, keinen Bruch und keinen Prozentwert.
mark-digits = Fast. Gib eine Stelle mehr an oder einen Bruch.
mark-percent = Wenn das Prozent sind, ergänze das Zeichen %.
mark-high = <b>Zu hoch.</b>
mark-low = <b>Zu niedrig.</b>
mark-stray = <b>{ $number } gehört nicht dazu.</b>
mark-more = <b>Es gibt noch mehr.</b>
why-ordered = Zu jeder Seite des roten Würfels passt jede des weißen, und zu jedem solchen Paar jede des blauen.
why-unordered = Zähle die mit drei gleichen, die mit zwei gleichen und die mit lauter verschiedenen Zahlen.
why-orders = Schreibe die drei Zahlen in jeder Reihenfolge auf. Zwei gleiche zu tauschen ergibt keinen neuen Wurf.
why-likeliest = Jeder Wurf ist gleich wahrscheinlich. Vergleiche also die Anzahl der Würfe.
why-sums = Notiere die Ergebnisse mit dieser Summe. Jedes steht für einen, drei oder sechs Würfe.
why-vowel-orders = Lies für jede Reihenfolge die Vokale der drei Würfel aus der Tabelle ab. Der Name braucht alle seine Vokale.
why-faces = Eine Seite passt, wenn sie mindestens einen Konsonanten des Namens trägt.
why-chance = Nimm die Reihenfolgen mal die Seiten und teile durch die 864 Würfe mit vier Würfeln.
why-expect = Nimm ihren Anteil an den 864 Würfen mal die Zahl der Züge.
why-score = Suche zuerst die beiden, die 21 ergeben, und verdopple die höhere. Addiere dann die übrigen, Karitas doppelt.
why-captures = Prüfe bei jedem dunklen Stein alle drei Arten zu schlagen, und zähle die leeren Felder genau.
why-assault = Die Zahl muss { $by } mal eine ganze Zahl von 2 bis 14 sein.
why-pyramid = Die Zahl einer Pyramide ist die Summe ihrer Schichten.
why-kinds = Vergleiche erst die beiden Differenzen, dann die beiden Verhältnisse.
why-arithmetic = Beispiel: Bei 10, 13, 16 liegt die mittlere Zahl genau dazwischen: (10 + 16) ÷ 2 = 13.
why-geometric = Beispiel: Bei 2, 10, 50 ist Mitte × Mitte = erste × letzte Zahl: 10 × 10 = 2 × 50.
why-harmonic = Beispiel: Bei 10, 12, 15 ist die mittlere Zahl 2 × 10 × 15 ÷ (10 + 15) = 12.
why-ratio = Die letzte Zahl geteilt durch die dritte ergibt dasselbe.

## Setting it

set-title = Titel
set-title-long = Vom Titel werden nur die ersten { $most } Zeichen verwendet.
set-none = Wählen Sie unten Aufgaben aus. Die Lernenden erhalten sie in der hier gezeigten Reihenfolge.
set-raise = Nach oben: { $task }
set-remove = Entfernen: { $task }
set-lessons = Lektionen hinzufügen
set-puzzles = Rätsel hinzufügen
set-predictions = Vermutung hinzufügen
set-predictions-about = Eine Seite zur Wahrscheinlichkeit fragt erst nach einer Vermutung und zeigt dann die Antwort. Jede Vermutung zählt als erledigt.
set-worksheets = Arbeitsblatt hinzufügen
set-worksheets-about = Sechs Fragen, automatisch geprüft. Die Zahlen hängen vom Namen ab.
set-own = Eigene Aufgabe hinzufügen
set-own-about = Bauen Sie eine Stellung auf und wählen Sie <i>{ editor-done }</i>, dann <i>{ editor-homework }</i>. So kommen Sie hierher zurück.
set-give = An die Klasse geben
set-empty = Fügen Sie unten eine Aufgabe hinzu, dann erscheint hier der Link.
set-try = Selbst ausprobieren
set-new = Neue Hausaufgabe beginnen
set-receipts = Außerhalb einer Lernplattform geben alle einen kurzen Beleg ab. Mit einem Lesezeichen auf diese Seite können Sie die Hausaufgabe später ändern; die bisherige Arbeit bleibt erhalten.
outlet-link = Link
outlet-qr = QR-Code
outlet-frame = Einbetten
outlet-package = SCORM
outlet-link-about = Schicken Sie diesen Link an die Lernenden. Sie brauchen kein Konto.
outlet-qr-about = Projizieren Sie das; die Lernenden öffnen den Link mit der Handykamera.
outlet-frame-about = { embed-about }
outlet-package-about = Ein SCORM-1.2-Paket für Moodle, Canvas und ähnliche. Es meldet Abschluss, Punktzahl und Zeit an die Bewertungsübersicht. Zum Erstellen ist das Netz nötig.
outlet-download = Paket herunterladen
outlet-failed = Das ging nicht, weil eine Datei nicht ankam. Prüfen Sie die Verbindung und versuchen Sie es erneut.
outlet-too-long = Der Link ist zu lang für einen QR-Code. Entfernen Sie eine eigene Aufgabe oder schicken Sie den Link.
outlet-local = Diese Adresse funktioniert nur auf diesem Computer. Stellen Sie die Hausaufgabe auf einer Cloister-Website, damit die Lernenden sie öffnen können.

## The receipts

receipts = Belege
receipts-about = Fügen Sie hier die Nachrichten der Lernenden ein, alle auf einmal. Grüße und Signaturen stören nicht. Alles bleibt, bis Sie diesen Tab schließen, und nichts wird gesendet.
receipts-files = Dateien hinzufügen
receipts-clear = Leeren
receipts-none = Kein Beleg gefunden. Jeder beginnt mit „[cloister“.
receipts-too-many = Das ist zu viel auf einmal. Die Grenze liegt bei { $most } Belegen in { $size } MB Text.
receipts-read = Belege in der Tabelle: <b>{ $count }</b>. Zu prüfen: <b>{ $faults }</b>.
receipts-faults = Zu prüfende Belege
receipt-of = <b>{ $name }</b>: { $cause }
receipt-damaged = Dieser Beleg ist beschädigt oder abgeschnitten. Fordern Sie ihn neu an.
receipt-foreign = Dieser Beleg gehört zu einer anderen Hausaufgabe („{ $title }“) und wird ausgelassen.
receipt-shared = Dieser Beleg gehört zu „{ $title }“, einer eigens gestellten Hausaufgabe. Die gemeinsamen Aufgaben werden gezählt.
receipt-doubled = Das ist derselbe Beleg wie in Zeile { $line }; er zählt einmal.
receipt-same-name = Zeile { $line } hat denselben Namen, von einem anderen Gerät. Beide zählen in einer Tabellenzeile. Sind es zwei Personen, soll eine ihren Namen ändern und erneut abgeben.
receipt-now = Diese Arbeit wurde später als „{ $name }“ abgegeben und zählt unter diesem Namen.
receipt-false = Nach den Regeln löst die Antwort „{ $task }“ nicht; sie zählt nicht.
receipt-renamed = „{ $task }“ wurde unter dem Namen „{ $name }“ begonnen und hat dessen Zahlen. Es wird gezählt.
receipts-pupil = Name
receipts-solved = Gelöst
receipts-effort = { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }, { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
receipts-download = Als CSV herunterladen
receipts-more = Mehr zeigen
receipts-proof = Jede Antwort wird hier erneut nach den Regeln geprüft. Das beweist nicht, wer sie gefunden hat und mit welcher Hilfe. Versuche und Tipps hat der Browser der Lernenden gezählt: Man kann unter anderem Namen üben oder die Zahlen fälschen. Die Lösungen auf den Seiten für Lehrkräfte kann jeder öffnen.
