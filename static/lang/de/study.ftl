### The study board of Rithmomachia, and figures.

## The review

review-none = Es gibt keine Partie zum Prüfen. Spiele eine und wähle dann in den Optionen „{ review-game }“.
review-working = Der Computer prüft das Spiel: { $done } von { $count } Zügen.
review-found = { $count ->
        [0] Der Computer findet keinen verpassten Fang und keinen Patzer.
        [one] Der Computer findet <b>einen Fehler</b>.
       *[other] Der Computer findet <b>{ $count } Fehler</b>.
    }
review-graph = Der Vorteil, Zug um Zug
review-lead = Zug { $shown } von { $count }: { $ahead ->
        [even] Gerade liegt vorn
        [odd] Ungerade liegt vorn
       *[none] etwa ausgeglichen
    }
review-played = <b>{ $verdict }:</b> { $you ->
        [yes] Du hast
       *[no] { $name } hat
    } { $turn } gespielt.
review-allows = So kann die { $number } { $method } getroffen werden: { $sum }.
review-answer = { $side } kann mit { $turn } antworten.
review-triumph = So kann { $side } mit { $numbers } triumphieren.
review-triumph-threat = Dann droht ein Triumph mit { $numbers }.
review-triumphed = { $side } gewann durch einen Triumph mit { $numbers }.
review-forced = Dann gewinnt { $side } zwingend.
review-threats = Dann in Gefahr: { $numbers }.
review-worse = Es folgt kein sofortiger Angriff, aber der Computer hält die Stellung für deutlich schlechter.
review-other-attack = Richtig gezogen. <b>Greife danach { $square } an.</b>
review-other-ransom = Richtig angegriffen. <b>Fordere den Stein auf { $square }.</b>
review-no-attack = Richtig gezogen. <b>Beende den Zug ohne den Angriff.</b>
review-first = Erster Fehler
review-next = Nächster Fehler
review-list = Alle Fehler
slip-win = Sieg verpasst
slip-capture = Fang verpasst
slip-blunder = Patzer

## Der Editor

editor-choose = Wähle einen Stein, dann ein Feld.
editor-place = <b>{ $piece }:</b> Tippe auf ein leeres Feld.
editor-army = Heer
editor-prisoner = { $piece }, gefangen
editor-remove = Entfernen
editor-capture = Fangen
editor-turn = Wenden
editor-layers = <b>{ $piece }:</b> Tippe auf ein leeres Feld oder eine verlorene Schicht.
editor-unfit = <b>Das passt nicht zu den Regeln „{ $rules }“.</b>
editor-clear = Leeren
editor-array = Volle Heere
editor-done = Spielen, teilen
editor-to-play = Es beginnt
editor-over = Dieses Spiel ist aus, bevor es beginnt: Eine Seite hat schon gewonnen oder hat keinen Zug.
editor-puzzle = Als Rätsel
editor-puzzle-about = Jede Antwort wird geprüft, und eine falsche wird erklärt.
editor-try = Rätsel testen
editor-homework = Zur Hausaufgabe
link-from-disk = Diese Kopie ist eine Datei auf deinem Gerät; der Link funktioniert nur hier.
editor-no-puzzle = Diese Stellung ergibt kein Rätsel. Ein Rätsel braucht einen Gegner, einen möglichen Fehler und entweder eine Drohung oder einen sicheren Sieg in höchstens zwei Zügen.
editor-game = Als Spiel
editor-game-about = Das Spiel beginnt in dieser Stellung, mit den Einstellungen von oben.
editor-study = Studieren

## Trying again

review-missed = { $wins ->
        [yes] Hier gab es einen Weg zum Sieg.
       *[no] Hier gab es etwas zu schlagen.
    }
review-lesson = Lektion: { $lesson }
retry-find = <b>Finde einen besseren Zug</b> für { $side }.
retry-played = In der Partie wurde hier { $turn } gespielt.
retry-weighing = Der Computer prüft deinen Zug…
retry-same = Das ist der Zug aus der Partie. Suche einen anderen.
retry-wrong = <b>Es gibt einen besseren Zug als { $turn }.</b> Versuche einen anderen.
retry-best = <b>Richtig!</b> So spielt auch der Computer.
retry-good = <b>Richtig!</b> Das ist etwa so gut wie der Zug des Computers.
retry-play = Spielen
practice = Übung
practice-begin = Verpasstes üben ({ $count })
practice-due = Noch { $count }
practice-none = Es gibt nichts zu üben. Hier kommen Rätsel wieder, die du falsch löst, und Schlagzüge, die du laut Prüfung übersehen hast.
practice-about = { $missed ->
        [yes] Hier hast du in einer Partie einen Schlagzug übersehen.
       *[no] Dieses Rätsel hattest du falsch gelöst.
    }

## The tree of turns

study = Studie
study-of = { $even } gegen { $odd }
study-new = Neue Studie
study-share = Studie teilen
study-this = Diese Stellung studieren
study-use = Von hier spielen oder Rätsel machen
study-empty = Ziehe für beide Seiten. Gehe zurück und ziehe anders, um eine Variante anzulegen.
study-no-dice = Nur eine Partie Rithmomachia lässt sich studieren.
study-start = Der Anfang, { $side } am Zug
study-after = Nach Zug { $number }: { $side } spielte { $turn }
study-turn = { $number }, { $side }, { $turn }{ $variation ->
        [yes] , in einer Variante
       *[no] {""}
    }
study-promote = Variante aufwerten
study-promoted = Diese Variante steht jetzt vorn.
study-delete = Ab hier löschen
study-deleted = Die Variante ist gelöscht. <b>{ undo }</b> holt sie zurück.
study-full = <b>Diese Änderung passt nicht mehr in die Studie.</b>
study-comment = Kommentar
study-title = Titel der Studie
study-done = Fertig
study-draw = Pfeile
study-draw-from = <b>Ziehe einen Pfeil.</b> Zweimal tippen gibt einen Ring. Wiederholen entfernt beides.
study-draw-to = Tippe auf das Ende des Pfeils, oder für einen Ring noch einmal auf { $square }.
study-arrow = Pfeil von { $from } nach { $to }
study-ring = Ring auf { $square }
study-rubbed = Entfernt.
glyph = Zug bewerten
glyph-none = Keine Bewertung
glyph-good = Gut
glyph-mistake = Fehler
glyph-brilliant = Glänzend
glyph-blunder = Grober Fehler
glyph-interesting = Interessant
glyph-dubious = Zweifelhaft
share-study = Der Link enthält die ganze Studie, wie sie jetzt ist, und öffnet bei diesem Zug.
share-long = Diese Studie ist zu lang für einen Link. Lade sie herunter und sende die Datei; sie öffnet unter „{ open-record }“.
games-study = Öffnen
games-study-size = { $variations } { $variations ->
        [one] Variante
       *[other] Varianten
    }, { $comments } { $comments ->
        [one] Kommentar
       *[other] Kommentare
    }

## The engine

engine = Engine
engine-thinking = Die Engine rechnet…
engine-depth = Vorsprung in Gefangenen, Tiefe { $depth }
engine-level = Gleich
engine-leads = { $side } +{ $lead }
engine-wins = { $side } siegt in { $turns }

## Figures

figure = Abbildung
figure-colour = Farbe
figure-ink = Schwarzweiß
figure-whole = Ganzes Brett
figure-cropped = Ausschnitt
figure-from = Von Reihe
figure-to = Bis Reihe
figure-caption = Bildunterschrift
figure-download = { $format } herunterladen
chart-key = (Balken: { $bars }. Linien: { $marks }.)

## The annotated games

examples = Kommentierte Partien
example-credit = Unsere Engine spielte nach vier zufälligen Zügen beide Seiten. Die Kommentare schrieb ein Sprachmodell.
example-hunt = Jagen und verteidigen (1911)
example-hunt-0 = Kleine Zahlen jagen große. Die 12 greift von Anfang an die 72 an: 12 × 6 leere Felder = 72.
example-hunt-5 = Eine Verteidigung: einen Stein dazwischenstellen. Die 8 schließt die Linie.
example-hunt-9 = Zum Jagen erst teilen: 16 ÷ 4 = 4, also braucht die 4 vier leere Felder. Von f8 aus schlüge sie als Nächstes die 12.
example-hunt-11 = Achte darauf, was ein Zug freilegt. Die 4 hat f7 verlassen, also greift die 3 jetzt die 9 an: 3 × 3 = 9.
example-hunt-21 = Von h8 aus träfe die 4 die Schicht 16 der Pyramide. Jetzt heißt es verteidigen: die Pyramide wegziehen oder die Linie schließen.
example-hunt-23 = Lösegeld oder Pyramide: Beides ist der dritte Gefangene und gewinnt.
example-triumph = Einen Triumph aufbauen (1911)
example-triumph-0 = Ein Triumph ist eine Folge in einer Reihe, in der feindlichen Hälfte, mit einem Gefangenen darin. Die 4 und die 8 passen in mehrere.
example-triumph-7 = Zuerst der Gefangene. Mit der 16 sind die Zahlen für 4, 8, 16 beisammen. Jetzt müssen die 4 und die 8 über die Mitte.
example-triumph-15 = Die 4 ist drüben. Sie geht der 8 entgegen.
example-triumph-23 = Die 4 und die 8 stehen nebeneinander, und die 16 kann auf b9 gelegt werden. Ein Zug bleibt, um das Feld zu besetzen.
example-triumph-25 = Der Verteidiger fällt durch die andere 4 und liefert eine zweite Folge: 4, 8, 12.
example-fulke-hunt = Jagen und verteidigen (Lever & Fulke)
example-fulke-hunt-0 = Hier springen die Steine, also beginnt der Kampf früh. Eine Pyramide greift mit jeder ihrer Schichten an.
example-fulke-hunt-10 = Die Pyramide jagt durch Begegnung. Ihre Schichten 64, 49, 36 und 25 bedrohen vier Steine mit denselben Zahlen.
example-fulke-hunt-11 = Die 25 ist gerettet. Um einen der anderen drei zu schlagen, muss die Pyramide nach c4.
example-fulke-hunt-12 = Zu gierig: Die Pyramide steht jetzt mitten unter Feinden. Besser war es, erst Hilfe zu holen.
example-fulke-hunt-13 = Die Verteidigung ist eine Belagerung, ganz ohne Rechnen. Fünf Schichten zählen als fünf Steine, und das gewinnt.
example-fulke-triumph = Einen Triumph aufbauen (Lever & Fulke)
example-fulke-triumph-0 = Hier ist ein Triumph erst erlaubt, wenn die feindliche Pyramide gefallen ist. Darum beginnt diese Partie in einer späten Stellung, die wir aufgebaut haben.
example-fulke-triumph-7 = Gewählt ist 4, 6, 8, mit gleichen Schritten. Kreise ziehen schräg und bleiben auf ihrer Farbe, also wähle Felder, die sie erreichen.
example-fulke-triumph-13 = Die 8 steht richtig. Die 6 muss nach c9 und die 4 nach b9.
example-fulke-triumph-16 = Zur Abwehr besetzt man ein Feld der Reihe oder schlägt einen ihrer Steine. Die 49 tut keins von beiden.
example-fulke-triumph-19 = Die Reihe ist vollständig, nur aus eigenen Steinen. Der Triumph braucht noch einen Zug.
example-modern-hunt = Jagen und verteidigen (modern)
example-modern-hunt-0 = Geschlagen wird von selbst, und ein Angriff darf multiplizieren oder teilen. Zähle die Felder mit beiden Enden.
example-modern-hunt-2 = Zehn Felder von h12 bis h3, und 90 ÷ 10 = 9. Dieselbe Rechnung gilt in beide Richtungen: Die 9 hätte zuerst schlagen können.
example-modern-hunt-5 = Die Pyramide geht auf die Jagd. Ihre Schicht 1 schlägt jede Zahl, die gleich der Zahl der Felder ist.
example-modern-hunt-12 = Halte zur Abwehr deine Pyramide von der anderen fern, denn sie haben Zahlen gemeinsam. Die Variante kümmert sich stattdessen um die 36.
example-modern-hunt-13 = Ein Sprung schlägt drei Schichten auf einmal, und jede zählt als Stein.
example-modern-triumph = Einen Triumph aufbauen (modern)
example-modern-triumph-0 = Mit den richtigen zwei Gefangenen genügt ein Stein jenseits der Mitte. Also erst schlagen und dann sehen, welche Zahlen zusammenpassen.
example-modern-triumph-7 = Die 72 schlägt ihren Jäger zuerst, durch Teilen. Gefangen sind jetzt die 90 und die 12.
example-modern-triumph-10 = Die 120 jagt die 15, aber die 15 ist schneller. Frage zur Abwehr, welche Zahl dem Feind noch fehlt.
example-modern-triumph-11 = Mit der eigenen 72 ergeben die Gefangenen 72, 90, 120. Das ist harmonisch: 72 verhält sich zu 120 wie die Schritte 18 und 30.
example-modern-triumph-13 = Die 72 geht hinüber. Sie braucht nur zwei freie Felder in einer Linie mit ihr.
