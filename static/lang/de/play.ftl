### Model-translated from ../en/.

language-name = Deutsch
model-translated = Diese Übersetzung stammt von einem Sprachmodell. Kein Mensch hat sie geprüft.
product = Cloister
page-title = { $title } · Cloister
ludus = Ludus Regularis
rithmomachia = Rithmomachia

## Verbindende Wörter

verbatim = { $text }
two-sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } und { $second }
list-or = { $first } oder { $second }
list-empty = keine

## Startseite und Navigation

home-motto = Zwei Spiele des Mittelalters: eines der Tugend, eines der Zahl
home-square = Die Tugendwürfel
home-square-about = <i>Ludus Regularis</i>: Würfle und buchstabiere eine Tugend
home-round = Das Tugendrad
home-round-about = <i>Ludus Regularis</i>: Lass den Zeiger wählen
home-battle = Der Zahlenkampf
home-battle-about = <i>Rithmomachia</i>: Wer rechnet, schlägt
home-begin = Auf in den Kampf
home-begin-level = Kampf beginnen: Stufe { $level }
home-learn = Spielend lernen
home-friend = Mit Freunden spielen
home-resume = { $game } fortsetzen, nach { $count } { $count ->
        [one] Zug
       *[other] Zügen
    }
home-live = { $named ->
        [yes] Deine Live-Partie mit { $name }
       *[no] Deine Live-Partie { $game }
    }
home-class = Zurück zu deiner Klasse
home-next-lesson = Deine nächste Lektion
home-daily = { $solved ->
        [yes] Rätsel des Tages gelöst
       *[no] Rätsel des Tages
    }{ $days ->
        [0] {""}
        [one] {" "}(1 Tag)
       *[other] {" "}({ $days } Tage in Folge)
    }
nav-home = Start
collection = Aus der Sammlung
nav-sections = Mehr entdecken
nav-pages = Menü
nav-learn = Lernen
nav-numbers = Zahlen
nav-odds = Chancen
nav-history = Geschichte
nav-teach = Schule
nav-games = Spielstände
nav-embed = Einbetten
nav-about = Über Cloister
back = Zurück
back-to-game = Zurück zum Spiel
loading = Lädt…
load-failed = Diese Seite wurde nicht geladen
load-failed-why = Ihr Text konnte nicht geladen werden. Prüfe die Verbindung.
missing = Seite nicht gefunden
missing-why = Es gibt keine Seite namens „{ $path }“.

## Optionen

options = Optionen
settings = Einstellungen
language = Sprache
theme = Farben
theme-auto = Automatisch
theme-light = Hell
theme-dark = Dunkel
theme-contrast = Hoher Kontrast
sound = Ton
sound-on = An
sound-off = Aus
close = Schließen
dismiss = Schließen
how-to-play = So geht’s
rules-and-sources = Regeln und Quellen
new-game = Neues Spiel
more-options = Mehr Optionen
embed-this = Einbetten
full-screen = Vollbild
full-screen-leave = Vollbild beenden
new-tab = In neuem Tab öffnen
new-tab-refused = Diese Website blockiert neue Tabs. Öffne selbst einen und füge diese Adresse ein.
too-small = Dieser Rahmen ist zu klein für das Brett.
update-ready = Eine neue Version ist da. Spielstände bleiben erhalten.
update-now = Aktualisieren
kiosk-still-there = Bist du noch da?
kiosk-warning = Tippe auf den Bildschirm, um weiterzumachen. Sonst beginnt in { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } alles von vorn.
kiosk-touch = Tippen und spielen
kiosk-games = Deine Spiele bleiben nur hier, solange du an diesem Bildschirm bist.
button-play = Spielen
button-play-on = Weiter
button-play-again = Noch einmal
button-retry = Noch einmal
button-cancel = Abbrechen
button-branch = Ab hier spielen
button-latest = Aktuell
step-first = Zum Anfang
step-back = Einen Schritt zurück
step-forward = Einen Schritt vor
step-last = Zum letzten Zug
status-viewing = Rückblick: { $shown } von { $count }.
player-you = Du
player-friend = Freund
player-computer = Computer
player-numbered = Spieler { $number }
player-computer-numbered = Computer { $number }
players-count = { $count } Spieler

## Speichern und Teilen

notice-unsaved = Nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.
notice-other-tab = Dieses Spiel wurde in einem anderen Tab geändert. Deines läuft als eigenes Spiel weiter. Beide sind gespeichert.
notice-no-game = In diesem Browser ist kein Spiel „{ $id }“ gespeichert.
notice-unreadable = Ein gespeichertes Spiel lässt sich nicht öffnen. Es bleibt unverändert unter „Spielstände“.
notice-record-older = Du bist in diesem Spiel schon weiter. Hier ist der letzte Zug.
notice-record-departs = Dieses Protokoll weicht von deinem gespeicherten Spiel ab und wird deshalb als eigenes Spiel geöffnet.
notice-language = { $language } konnte nicht geladen werden.
notice-full-screen = Diese Seite erlaubt kein Vollbild.
notice-download = Wenn du keine Datei bekommst, blockiert diese Website Downloads.
eviction-week = Dieser Browser kann gespeicherte Spiele nach sieben Tagen ohne Besuch löschen.
eviction-frame = Dieser Browser löscht Spiele aus einem Rahmen, wenn er beendet wird. Teile ein Spiel, um es zu behalten.
share = Spiel teilen
start-game = Spiel starten
share-link = Link
share-copy-link = Link kopieren
share-record = Protokoll
share-more = Das Protokoll als Text, und mehr
download = Download
copy-done = Kopiert.
copy-refused = Automatisches Kopieren ist hier nicht erlaubt. Bitte den Text markieren und selbst kopieren.
open-record = Protokoll öffnen
open-about = Füge das Protokoll eines Spiels oder einen Link dazu ein, oder wähle eine Datei. Deine anderen Spiele bleiben, wie sie sind.
open-paste = Protokoll oder Link
open-go = Öffnen
open-file = Datei wählen
open-failed = Dieses Protokoll lässt sich nicht öffnen.

## Fehlerhafte Eingaben

bad-option = Die Option „{ $text }“ wurde übergangen.
bad-option-name = Diese Option gibt es nicht.
bad-choice = „{ $text }“ steht nicht zur Wahl. Möglich sind: { $choices }.
bad-square = „{ $text }“ ist kein Feld: Die Felder reichen von a1 bis h16.
bad-turn = „{ $text }“ ist kein Zug. Schreibe f4-f5, f4-f5xf12 oder xf12.
bad-piece = „{ $text }“ ist kein Stein im Heer von { $side }.
bad-fields = Eine Stellung ist start, forward oder besteht aus fünf oder sechs Teilen, getrennt durch /. Diese hat { $count }.
bad-position-length = Die Stellung ist viel zu lang.
bad-too-many = Von diesem Stein hat das Heer keinen weiteren: { $piece }.
bad-shared-square = Auf { $square } stehen zwei Steine.
bad-no-pyramid = Ein Lösegeld wird gefordert, aber die Seite am Zug hat keine Pyramide.
bad-both-won = In dieser Stellung haben beide Seiten schon gewonnen.
bad-throw = „{ $text }“ ist kein Wurf.
bad-throw-forms = Schreibe 136M, 136 oder den lateinischen Namen einer Tugend.
bad-throw-kind = Das Spiel erwartet einen Wurf wie { $example }.
bad-throw-empty = { $spins ->
        [yes] Wähle die Tugend oder tippe sie ein.
       *[no] Wähle für jeden Würfel eine Seite oder tippe den Wurf ein.
    }
bad-ending = „{ $text }“ ist kein Spielende. Möglich sind all, majority, first-N (1 bis 56) und noon-R (1 bis 9999).
bad-players = Ein Spiel hat 1 bis { $most } Spieler, nicht „{ $text }“.
bad-victory = „{ $text }“ ist keine Siegart. Möglich sind corpore-N, bonis-V, lite-V-D, honore-V-N, liteque-V-N-D, magna, major und praestantissima, mit Zahlen über null.
bad-victory-unreachable = { $side } könnte den Sieg „{ $text }“ nie erreichen.
bad-seed = „{ $text }“ ist kein Startwert. Nötig ist eine ganze Zahl.
bad-day = „{ $text }“ ist kein Datum wie 2027-01-31.
bad-figure = „{ $text }“ ist keine ganze Zahl von { $least } bis { $most }.
bad-field = { $field }: Gib eine ganze Zahl von 1 bis { $most } ein.
bad-fields-victory = Jede Zahl im Ziel muss eine ganze Zahl über null sein.
bad-virtue = „{ $text }“ ist nicht der lateinische Name einer Tugend.
bad-seat = An diesem Tisch gibt es keinen Platz „{ $text }“.
bad-name = Der Name „{ $text }“ ist länger als { $most } Zeichen.
bad-tag = Eine Kopfzeile hat die Form [Name "Wert"].
bad-tag-name = Eine Kopfzeile „{ $text }“ gibt es nicht. Meintest du { $meant }?
bad-version = „{ $text }“ ist keine Version des Formats.
bad-illegal = { $text } kann nicht gespielt werden.
bad-result = Als Ergebnis ist „{ $text }“ angegeben, aber das Spiel endet „{ $actual }“.
bad-line = Zeile { $line }: { $cause }
bad-link = Der Link ist beschädigt oder unvollständig.
bad-record-empty = Es ist leer.
bad-record-encoding = Die Datei hat eine unbekannte Zeichenkodierung. Speichere sie als UTF-8.
bad-record-large = Es ist größer als 1 MB.
bad-record-long = Es hat mehr als { $most } Züge.
bad-record-notes = Es hat mehr als 100 KB Anmerkungen.
bad-study-deep = Ihre Varianten sind mehr als { $most }-fach verschachtelt.
bad-unclosed = Dieses „{ $text }“ wird nie geschlossen.
bad-unopened = Dieses „{ $text }“ schließt nichts.
bad-variation = Eine Variante folgt auf einen Rithmomachia-Zug und beginnt mit einem anderen an seiner Stelle.
bad-title = Der Titel ist länger als { $most } Zeichen.
refused-record-full = Dieses Spiel hat { $most } Würfe; mehr lassen sich nicht aufzeichnen. Beginne ein neues Spiel.
bad-record-newer = Es stammt aus einer neueren Version von Cloister (Format { $version }).
bad-record-incomplete = Es ist beschädigt: Einige Kopfzeilen fehlen.

## Ludus Regularis

ludus-board = { $spins ->
        [yes] Das runde Brett
       *[no] Das quadratische Brett
    }: { $held } von 56 Tugenden vergeben
button-throw = { $spins ->
        [yes] Zeiger drehen
       *[no] Würfeln
    }
button-throw-computer = { $spins ->
        [yes] Für Computer drehen
       *[no] Für Computer würfeln
    }
button-throw-again = Zweiter Wurf für Karitas
button-enter-throw = Ergebnis eingeben
button-stop = Stopp
button-result = Zum Ergebnis
status-throw = { $you ->
        [yes] <b>Du bist dran.</b>
       *[no] <b>{ $name }</b> { $spins ->
            [yes] dreht
           *[no] würfelt
        }.
    }
status-throw-again = { $you ->
        [yes] <b>Würfle erneut.</b>
       *[no] <b>{ $name }</b> würfelt erneut.
    }
status-throwing = { $spins ->
        [yes] Der Zeiger kreist…
       *[no] Die Würfel rollen…
    }
status-running = { $spins ->
        [yes] Der Zeiger kreist von selbst.
       *[no] Die Würfel rollen von selbst.
    }
outcome-won = { $you ->
        [yes] Du gewinnst
       *[no] { $name } gewinnt
    } { $virtue }.
outcome-missed = { $you ->
        [yes] Du verfehlst
       *[no] { $name } verfehlt
    } { $virtue }.
outcome-again = Für { $virtue } fehlt ein A.
thrower = { $you ->
        [yes] Dein Wurf
       *[no] Wurf: { $name }
    }
gains = { $you ->
        [yes] Du erhältst
       *[no] { $name } erhält
    }
tap-the-needle = Tippe oder schubse den Zeiger an.
pips-word = { $count ->
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
       *[6] sechs
    }
face-down = unten
why-spelled = <b>Gewonnen:</b> alle Vokale, ein Konsonant.
why-second-throw = Im zweiten Wurf <b>gewonnen</b>.
why-free = <b>Gewonnen:</b> Sie war frei.
why-held = { $you ->
        [yes] <b>Du</b> hast sie schon.
       *[no] <b>{ $name }</b> hat sie schon.
    }
why-not-in-play = Sie ist diesmal <b>nicht im Spiel</b>.
why-again-any-a = Würfle noch einmal um <b>ein A</b>.
why-again-one-cube = Wirf den zweiten Würfel erneut: Du brauchst <b>ein A</b>.
why-again-all-vowels = Würfle noch einmal um <b>zwei A und ein I</b>.
why-vowel = Sie braucht <b>{ $needed ->
        [1] ein { $vowel }
        [2] zwei { $vowel }
       *[other] drei { $vowel }
    }</b>; die Würfel zeigen { $shown ->
        [0] keins
        [1] eins
       *[other] zwei
    }.
why-vowels = Den Würfeln fehlen <b>{ $vowels }</b>.
why-consonant = Im Namen fehlt <b>{ $letters }</b>.
brief-won = gewonnen
brief-held = vergeben
brief-not-in-play = nicht dabei
brief-again = zweiter Wurf
brief-consonant = kein Konsonant
brief-vowel = ein { $vowel } fehlt
brief-vowels = Vokale fehlen
account-dice = Würfel: { $dice }.
account-virtue = { $latin }: { $gloss }.
account-standing = { $name }: { virtues-count }, { points }.
virtue-gloss = { $meaning }, { $points } Punkte
virtue-free = Sie ist noch frei.
all-virtues = Alle 56 Tugenden
to-play = am Zug
master = Meister
tally-of-goal = <b>{ $count }</b> von { $goal }
tally-points = <b>{ $points }</b> { $points ->
        [one] Punkt
       *[other] Punkte
    }
points = { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
virtues-count = { $count } { $count ->
        [one] Tugend
       *[other] Tugenden
    }
round-of = Runde { $round } von { $rounds }
scores = Punkte
score-union = Bund zu 21: zählt 2 × { $points }
union-made = Sie bildet einen Bund mit { $virtue }.
union-wanted = Mit { $virtues } ergäbe sie einen Bund: ein Paar mit Extrapunkten.
score-karitas = Karitas zählt doppelt
aim-first = Wer zuerst { $count } { $count ->
        [one] Tugend
       *[other] Tugenden
    } hat, siegt.
aim-noon = Nach { $count } { $count ->
        [one] Runde
       *[other] Runden
    } siegt die höchste Punktzahl.
aim-all = Sind alle { $count } vergeben, siegt die höchste Punktzahl.
aim-most = Sind alle { $count } vergeben, siegt, wer die meisten Tugenden hat.
ludus-length = Etwa { $count } { $spins ->
        [yes] Drehungen
       *[no] Würfe
    } oder { $minutes } Min.
ludus-end-wins = <b>{ $you ->
        [yes] Du gewinnst
       *[no] { $name } gewinnt
    }:</b> { $score }.
ludus-end-shared = <b>Geteilter Sieg ({ $names }):</b> je { $score }.
ludus-end-alone = <b>Das Spiel ist aus:</b> { $score }.
ludus-tie-points = Die Punkte entschieden den Gleichstand.
ludus-tie-virtues = Die Tugenden entschieden den Gleichstand.
prize-master = Wibolds Preis: Die Verlierer nennen { $you ->
        [yes] dich
       *[no] { $name }
    } <b>Meister</b>.
prize-masters = Wibolds Preis: Die Verlierer nennen die Sieger <b>Meister</b>.
prize-work = Jetzt sollen alle ihre gewonnenen Tugenden üben und sich die anderen durch gutes Verhalten verdienen.
keepsake = Dein Andenken
keepsake-open = Tugenden mitnehmen
keepsake-title = Meine Tugenden
keepsake-foot = Gewonnen im Ludus Regularis, Bischof Wibolds Spiel
keepsake-save = Als Bild speichern
keepsake-scan = Scanne das mit dem Handy und nimm sie mit.
keepsake-no-code = Fotografiere den Bildschirm, um sie zu behalten.
keepsake-whose = Wer
keepsake-play = Das Spiel spielen
latest-throws = { $spins ->
        [yes] Letzte Drehungen
       *[no] Letzte Würfe
    }
throws = { $spins ->
        [yes] Alle Drehungen
       *[no] Alle Würfe
    }
no-throws = Das Spiel hat noch nicht begonnen.
chart-throws = Mit Chancen vergleichen
run-progress = { $games ->
        [yes] Spiele
       *[no] Züge
    }: <b>{ $done }</b> von { $goal } (Startwert { $seed })
chart-no-dice = Dieses Spiel ist Rithmomachia. Da gibt es keine Würfe auszuwerten.
self-throw = Automatik
speed = Tempo
pace-slow = Langsam
pace-brisk = Schnell
pace-headlong = Maximal
run-until-won = Bis zum nächsten Gewinn
run-to-end = Bis zum Ende
real-dice = { $spins ->
        [yes] Echter Zeiger
       *[no] Echte Würfel
    }
judge = Würfel selbst lesen
option-judge = Wer liest die Würfel
judge-screen = Der Bildschirm
judge-players = Die Spielenden
judge-find = <b>Welche Tugend?</b> { $lettered ->
        [yes] Zähle die Buchstaben jedes Würfels.
       *[no] Vergleiche die Augen.
    }
judge-other = { $virtue } ist { $its }. Deine Würfel zeigen <b>{ $thrown }</b>.
judge-spell = <b>Buchstabiere { $virtue }:</b> Tippe alle Vokale und einen Konsonanten an.
judge-needless = { $more ->
        [yes] { $virtue } braucht <b>kein weiteres { $letter }</b>.
       *[no] { $virtue } hat <b>kein { $letter }</b>.
    } Versuch einen anderen Buchstaben.
judge-possible = Es fehlt keiner. <b>Suche { $letter }</b> auf den Würfeln.
judge-cannot = Ein Buchstabe fehlt
judge-right = Gut gesehen.
judge-about = Nach jedem Wurf suchst du die Tugend und buchstabierst sie aus den Würfeln. Fehler kosten nichts.
stop-real-dice = Am Bildschirm spielen
cube-name = { $lettered ->
        [yes] Würfel { $number }, mit { $vowel } als Eins
       *[no] Würfel { $number }
    }
tetrahedron-name = Die Seite, die unten liegt
type-throw = Oder eintippen
enter-throw = Eingeben
paste-throws = Viele Würfe einfügen
mode-letters-summary = Buchstaben stehen für Augen, und die Augen nennen eine Tugend. Ist sie frei, gewinnst du sie mit all ihren Vokalen auf den drei Würfeln und einem ihrer Konsonanten auf dem vierten.
mode-pips-summary = Drei Würfel wählen eine Tugend. Ist sie frei, gewinnst du sie.
mode-pointer-summary = Der Zeiger hält bei einer von 56 Tugenden. Ist sie frei, gewinnst du sie.
how-pips = <b>Würfle.</b> 1, 2 und 3 ist Pax: Die Augen der drei Würfel wählen eine von 56 Tugenden.
how-needle = <b>Drehe.</b> Der Zeiger hält auf einer von 56 Tugenden, und alle sind gleich wahrscheinlich.
how-vowels = Die Augen sind Buchstaben. Die Würfel müssen <b>jeden Vokal</b> des lateinischen Namens zeigen, so oft er darin vorkommt.
how-consonant = Der vierte Würfel muss <b>einen Konsonanten</b> des Namens liefern, auf der Seite, die unten liegt.
how-checker = Ist die Tugend noch frei, gehört sie dir: <b>Deine Marke</b> kommt darauf, und ihre Augen sind deine Punkte.
how-unions = 16 + 5 = 21: Zwei deiner Tugenden, die 21 ergeben, sind ein <b>Bund</b>. Er zählt das Doppelte der höheren: 32.
option-mode = Spielart
mode-letters = Vokalwürfel
mode-pips = Augenwürfel
mode-pointer = Zeiger
option-players = Spieler
option-company = Gespielt wird
company-human = An diesem Gerät
company-live = Live, am eigenen Handy
live-class = Gemeinsam würfeln
option-names = Namen, einer pro Zeile (auch als eingefügte Klassenliste)
option-computer = Der Computer spielt für
seat-numbered = Platz { $number }
option-ending = Das Spiel endet
ending-first = Bei fester Tugendzahl
ending-noon = Nach fester Rundenzahl
ending-majority = Bei über der Hälfte
ending-all = Wenn alle vergeben sind
figure-virtues = Tugenden
figure-rounds = Runden
option-field = Tugenden im Spiel
field-all = Alle 56
field-even = Gerade Punktzahl
field-odd = Ungerade Punktzahl
field-triples = Drei gleiche Würfel
field-sixes = Mit einer Sechs
field-fives = Mit einer Fünf
option-unions = Bünde
unions-any = Je zwei mit Summe 21
unions-fixed = Die 28 festen Paare
option-karitas = Zweiter Wurf für Karitas
karitas-any-a = Drei Würfel, ein A
karitas-one-cube = Ein Würfel, ein A
karitas-all-vowels = Zwei A und ein I
option-karitas-twice = Karitas zählt als
karitas-twice-off = Eine Tugend
karitas-twice-on = Zwei Tugenden
option-seed = Startwert: Die gleiche Zahl ergibt die gleichen Würfe

## Was die lateinischen Namen der Tugenden bedeuten

virtue-karitas = Nächstenliebe
virtue-fides = Glaube
virtue-spes = Hoffnung
virtue-justitia = Gerechtigkeit
virtue-prudentia = Klugheit
virtue-temperantia = Mäßigung
virtue-fortitudo = Tapferkeit
virtue-pax = Friede
virtue-castitas = Keuschheit
virtue-misericordia = Barmherzigkeit
virtue-obedientia = Gehorsam
virtue-timor = Gottesfurcht
virtue-providentia = Voraussicht
virtue-discretio = Unterscheidung
virtue-perseverantia = Beharrlichkeit
virtue-bonitas = Güte
virtue-modestia = Bescheidenheit
virtue-longanimitas = Langmut
virtue-mansuetudo = Sanftmut
virtue-benignitas = Wohlwollen
virtue-sapientia = Weisheit
virtue-compunctio = Reue
virtue-gaudium = Freude
virtue-sobrietas = Nüchternheit
virtue-delectatio = Wonne
virtue-suavitas = Lieblichkeit
virtue-astutia = Schlauheit
virtue-simplicitas = Schlichtheit
virtue-hospitalitas = Gastlichkeit
virtue-parcitas = Sparsamkeit
virtue-patientia = Geduld
virtue-zelus = Eifer
virtue-paupertas = Armut
virtue-lenitas = Milde
virtue-virginitas = Jungfräulichkeit
virtue-reverentia = Ehrfurcht
virtue-pietas = Frömmigkeit
virtue-indulgentia = Nachsicht
virtue-oratio = Gebet
virtue-amor = Liebe
virtue-judicium = Urteilskraft
virtue-vigilantia = Wachsamkeit
virtue-mortificatio = Abtötung
virtue-innocentia = Unschuld
virtue-contritio = Zerknirschung
virtue-confessio = Bekenntnis
virtue-maturitas = Reife
virtue-sollicitudo = Fürsorge
virtue-constantia = Beständigkeit
virtue-intellectus = Einsicht
virtue-suspiratio = Sehnsucht
virtue-fletus = Weinen
virtue-hilaritas = Heiterkeit
virtue-compassio = Mitleid
virtue-continentia = Enthaltsamkeit
virtue-humilitas = Demut

## Rithmomachia

battle-board = Das Brett. Pfeiltasten bewegen, die Eingabetaste wählt. P, E, T, M und L nennen deine Steine, die des Gegners, die Drohungen, die möglichen Züge und den letzten Zug.
battle-facing = { $side } beginnt { $upright ->
        [yes] unten
       *[no] links
    }.
side-even = Gerade
side-odd = Ungerade
shape-circle = Kreis { $number }
shape-triangle = Dreieck { $number }
shape-square = Quadrat { $number }
shape-pyramid = Pyramide { $number }
piece-of-side = { $piece } ({ $side })
piece-on = { $piece } auf { $square }
piece-layers = Schichten { $layers }
square-target = Ziehen
square-leap = Springen
square-captor = Kann schlagen
square-takes = schlägt { $numbers }
square-attacks = Ziehen, dann schlagen
square-victim = Jetzt zu schlagen
square-falls = Wird geschlagen, wenn ein anderer Stein zieht
square-endangered = In Gefahr
square-pointed = Markiert
victory = Sieg durch
victory-corpore = Steine
victory-bonis = Punkte
victory-lite = Punkte und Ziffern
victory-honore = Punkte und Steine
victory-liteque = Punkte, Steine und Ziffern
victory-magna = Großer Triumph
victory-major = Größerer Triumph
victory-praestantissima = Größter Triumph
goal-corpore = { $count } { $count ->
        [one] Stein
       *[other] Steine
    } schlagen
goal-bonis = { $value } { $value ->
        [one] Punkt
       *[other] Punkte
    } schlagen
goal-lite = { goal-bonis }, mit genau { $digits } { $digits ->
        [one] Ziffer
       *[other] Ziffern
    }
goal-honore = { $count } { $count ->
        [one] Stein
       *[other] Steine
    } im Wert ab { $value } schlagen
goal-liteque = { goal-honore }, mit { $digits } { $digits ->
        [one] Ziffer
       *[other] Ziffern
    }
goal-magna = 3 Zahlen als Folge aufreihen
goal-major = 4 Zahlen mit zwei Folgenarten aufreihen
goal-praestantissima = 4 Zahlen mit allen drei Folgenarten aufreihen
victory-sentence = { $line }.
progress-count = <b>{ $held } von { $goal }</b> { $goal ->
        [one] Stein
       *[other] Steinen
    }
progress-value = <b>{ $held } von { $goal }</b> { $goal ->
        [one] Punkt
       *[other] Punkten
    }
progress-value-passed = <b>{ $held }</b> Punkte
progress-digits = <b>{ $held } von { $goal }</b> { $goal ->
        [one] Ziffer
       *[other] Ziffern
    }
progress-prisoners = <b>{ $held }</b> gefangen
shortfall-count = Keine { $count } der Gefangenen haben genau { $digits } Ziffern.
shortfall-digits = Keine Gruppe von Gefangenen hat genau { $digits } Ziffern.
prisoners = Gefangene: { $list }
sum-meeting = <i>{ $number } = { $number }</i>
sum-assault = <i>{ $by } × { $gap } = { $number }</i>
sum-ambush = <i>{ $first } + { $second } = { $number }</i>
sum-siege = vier Seiten
by-meeting = durch Begegnung
by-assault = durch Ansturm
by-ambush = durch Hinterhalt
by-siege = durch Belagerung
status-turn = { $you ->
        [yes] <b>Dein Zug.</b>
       *[no] <b>{ $name } am Zug.</b>
    }
status-thinking = Der Computer überlegt…
status-send = <b>Sende deinen Zug</b> und öffne dann den Antwortlink.
status-send-offer = <b>Sende deinen Zug</b> mit dem Remisangebot.
status-send-game = <b>Sende das Spiel</b>; die andere Seite zieht zuerst.
status-await-link = Öffne den Link, sobald er kommt.
status-send-refusal = <b>Sende deine Antwort:</b> kein Remis.
status-draw-offered = { $you ->
        [yes] <b>Du</b> bietest
       *[no] <b>{ $name }</b> bietet
    } Remis an.
status-declined = { $name } hat das Remis abgelehnt.
prompt-choose = Wähle einen Stein.
prompt-move = Die { $number } zieht genau { $distance } { $distance ->
        [one] Feld
       *[other] Felder
    }.
prompt-stuck = Die { $number } sitzt fest: Sie braucht { $distance } { $distance ->
        [one] freies Feld
       *[other] freie Felder am Stück
    }.
prompt-move-diagonal = Die { $number } zieht 1 Feld diagonal.
prompt-move-or-leap = Die { $number } zieht { $distance } geradeaus oder springt { $distance } und 1 zur Seite.
prompt-move-layers = Die { $number } zieht wie jede ihrer Schichten.
prompt-no-move = Die { $number } kann nirgends hin.
prompt-layer-or-move = Schlage die Schicht { $number } { $method } oder ziehe.
prompt-layer-or-end = Schlage die Schicht { $number } { $method } oder beende den Zug.
prompt-advance = Tippe auf den Stein, der nach { $square } ziehen soll.
prompt-falls = Um die { $number } zu schlagen, ziehe einen Stein, der sie nicht angreift.
prompt-take-or-move = Schlage die { $number } { $method } oder ziehe.
prompt-take-or-end = Schlage die { $number } { $method } oder beende den Zug.
prompt-demand-or-move = Fordere Lösegeld für die Pyramide oder ziehe.
prompt-demand-or-end = Fordere Lösegeld oder beende den Zug.
prompt-name = Wähle einen Stein als Lösegeld.
prompt-answer = Zahle Lösegeld oder opfere die Pyramide.
prompt-triumph = Du kannst einen Triumph legen.
button-take = { $number } schlagen
button-take-layer = Schicht { $number } schlagen
button-demand = Lösegeld
button-end-turn = Zug beenden
button-triumph = Triumph
button-play-hint = Spiele { $turn }
button-send = Zug senden
button-send-game = Spiel senden
button-send-answer = Antwort senden
button-send-result = Ergebnis senden
button-accept-draw = Remis annehmen
button-decline = Ablehnen
button-next-skirmish = Nächstes Minispiel
button-next-level = Weiter zu Stufe { $level }
button-whole-armies = Mit ganzen Heeren
button-take-side = Als { $side } spielen
did-move = { $you ->
        [yes] Du ziehst
       *[no] { $name } zieht
    } { $piece } von { $from } nach { $to }.
did-capture = { $you ->
        [yes] Du schlägst
       *[no] { $name } schlägt
    } die { $number } { $method }: { $sum }.
did-demand = { $you ->
        [yes] Du triffst die Pyramide { $method } ({ $sum }) und forderst
       *[no] { $name } trifft die Pyramide { $method } ({ $sum }) und fordert
    } die { $ransom }.
did-pay = { $you ->
        [yes] Du zahlst
       *[no] { $name } zahlt
    } die { $number } als Lösegeld.
did-yield = { $you ->
        [yes] Du opferst
       *[no] { $name } opfert
    } die Pyramide.
did-triumph = { $you ->
        [yes] Du legst
       *[no] { $name } legt
    } einen Triumph.
did-undo = Zurückgenommen: { $turns }.
end-wins = { $you ->
        [yes] <b>Du gewinnst.</b>
       *[no] <b>{ $name } gewinnt.</b>
    }
end-captured = Ziel erreicht: { $goal }.
end-triumph = { $name }: { $numbers }.
end-best = { $own ->
        [yes] Dein bester Schlag
       *[no] Der beste Schlag
    }: die { $number } { $method }, { $sum }.
end-resigned = { $you ->
        [yes] Du gibst
       *[no] { $name } gibt
    } auf.
end-blockade = { $side } hat keinen Zug mehr.
end-draw-agreed = <b>Remis</b> durch Einigung.
end-repetition = <b>Remis:</b> zum dritten Mal dieselbe Stellung.
end-standstill = <b>Remis:</b> 100 Züge lang wurde nur gezogen.
refused-game-over = Das Spiel ist aus.
refused-not-now = Du bist hier nicht am Zug.
refused-demand-open = Zahle zuerst das Lösegeld oder opfere die Pyramide.
refused-no-demand = Es wurde kein Lösegeld gefordert.
refused-empty = Auf { $square } steht kein Stein.
refused-not-yours = Der Stein auf { $square } gehört der Gegenseite.
refused-not-straight = Steine ziehen nur waagerecht oder senkrecht.
refused-distance = { $shape ->
        [circle] Ein Kreis
        [triangle] Ein Dreieck
        [square] Ein Quadrat
       *[pyramid] Eine Pyramide
    } zieht genau { $distance } { $distance ->
        [one] Feld
       *[other] Felder
    }.
refused-blocked = Der Stein auf { $square } steht im Weg.
refused-occupied = Auf { $square } steht schon ein Stein.
refused-own-victim = Der Stein auf { $square } ist dein eigener.
refused-capture = Du kannst { $square } nicht schlagen.
refused-several = Mehr als ein Zug schlägt die { $number }. Wähle dein Feld.
refused-mover-idle = Der gezogene Stein ist am Angriff auf { $square } nicht beteiligt.
refused-ransom-needed = Nur eine obere Schicht ist getroffen. Nenne also ein Lösegeld, etwa xb2=d3.
refused-no-ransom = Lösegeld gibt es nur, wenn du eine obere Schicht einer Pyramide triffst.
refused-only-ransom = Du darfst nur den Stein auf { $square } fordern: Er trägt die Zahl der Basis.
refused-wrong-ransom = Auf { $square } steht kein Stein, der als Lösegeld infrage kommt.
refused-common-victory = Diesen Sieg erringt man mit Gefangenen, nicht mit einem Triumph.
refused-no-triumph = Noch lässt sich keine Folge legen.
miss-obstructed = Der Stein auf { $square } steht der { $by } im Weg.
miss-gap = Die { $by } braucht { $needed } leere Felder dazwischen, nicht { $gap }.
miss-sum = { $first } + { $second } ergibt { $sum }.
miss-reach = Die { $by } muss waagerecht oder senkrecht genau { $distance } { $distance ->
        [one] Feld
       *[other] Felder
    } entfernt stehen.
miss-siege = Eine Belagerung braucht vier Seiten, nicht { $sides }.
miss-corners = Eine Belagerung braucht vier Ecken, nicht { $corners }.
miss-product = { $by } × { $gap } ergibt { $product }.
miss-unthreatened = Keiner deiner Steine bedroht ihn.
hint = Tipp
show-me = Zeig es mir
hint-turn = <b>Versuche { $turn }.</b>
hint-attack = <b>Greife { $square } an, ohne zu ziehen.</b>
hint-pay = <b>Zahle das Lösegeld.</b>
hint-yield = <b>Opfere die Pyramide.</b>
hint-wins = Das gewinnt das Spiel.
hint-captures = Das schlägt die { $number } { $method }: { $sum }.
hint-demands = Das trifft die Pyramide { $method }: { $sum }.
hint-escapes = Das rettet deine { $number }.
hint-threatens = Das bedroht die { $number }.
hint-approaches = So kommst du der { $number } näher.
hint-prepares = So rückt ein Triumph näher.
hint-stops = Das verhindert einen Triumph.
hint-parries = Das wehrt { $turn } ab, was sicher gewinnen würde.
hint-only-defence = Nach jedem anderen Zug kann der Gegner sicher gewinnen.
hint-forces = Das führt zum Sieg, egal was der Gegner tut.
hint-cheaper = Das ist der kleinere Verlust.
hint-advances = So kommst du voran.
hint-regroups = So bleibt dein Heer geordnet.
threat = Die { $number } auf { $square } kann { $method } getroffen werden: { $sum } ({ $turn }).
threat-layer = Eine Schicht der Pyramide auf { $square } kann { $method } getroffen werden: { $sum } ({ $turn }).
remark-seeking-hint = Ein guter Zug wird gesucht…
remark-weighing-draw = Der Computer prüft dein Angebot…
remark-draw-declined = Der Computer lehnt das Remis ab. <b>Dein Zug.</b>
remark-engine-failed = Der Computergegner konnte nicht geladen werden.
remark-branched = Das ist jetzt ein eigenes Spiel. Das erste bleibt gespeichert.
turns = Züge
type-turn = Zug eintippen
undo = Rückgängig
redo = Vor
flip = Brett drehen
flipped = Das Brett ist gedreht.
resign = Aufgeben
offer-draw = Remis anbieten
review-game = Spiel analysieren
multiplication = Einmaleins-Tafel
multiplication-about = { $gap ->
        [yes] Suche links deinen Stein und oben die Zahl der leeren Felder. Ein markiertes Produkt ist eine Zahl des Gegners.
       *[no] Links steht die kleinere Zahl, oben die Felder von einem Stein zum anderen, beide mitgezählt. Ein markiertes Produkt ist eine Zahl des anderen Heeres.
    }
describe = Die Stellung in Worten
describe-no-turn = Es wurde noch kein Zug gespielt.
describe-pieces = { $side }: { $pieces }.
describe-no-threats = Kein Stein von { $side } ist in Gefahr.
describe-moves = Züge: { $squares }.
describe-victims = In deiner Reichweite: { $pieces }.
describe-target = { $square }{ $attacks ->
        [yes] {" "}mit Schlagen
       *[no] {""}
    }{ $exposed ->
        [yes] {" "}(in Gefahr)
       *[no] {""}
    }
ransom-title = Deine Pyramide ist getroffen. Was gibst du her?
ransom-pay = Die { $number } <b>zahlen</b>
ransom-yield = Pyramide <b>opfern</b>
ransom-then = Danach bist du am Zug.
triumph-title = Ein Triumph
progressions = In Reichweite
progressions-none = Keine Folge lässt sich mehr vollenden.
kind-arithmetic = arithmetisch
kind-geometric = geometrisch
kind-harmonic = harmonisch
kind-working = <i>{ $kind }:</i> { $working }
lack-capture = Schlage die { $number } auf { $square }.
lack-cross = Bringe die { $number } von { $square } über die Mitte.
lack-row = Reihe sie auf und lass Platz für die Gefangenen.
how-move = <b>Ziehe</b> gerade über leere Felder: ein Kreis { $circle }, ein Dreieck { $triangle }, Quadrat und Pyramide { $square }.
how-march = <b>Ziehe</b> gerade über leere Felder: ein Kreis { $circle }, ein Dreieck { $triangle }, ein Quadrat { $square }.
how-assault = <b>Ansturm:</b> 8 × 2 = 16. Nimm deine Zahl mal die leeren Felder dazwischen, mindestens zwei. Auch diagonal.
how-meeting = <b>Begegnung:</b> die gleiche Zahl, genau einen Zug entfernt.
how-ambush = <b>Hinterhalt:</b> 4 + 8 = 12. Zwei deiner Steine ergeben zusammen den Gegner. Sie stehen auf gegenüberliegenden Seiten oder können dorthin ziehen.
how-turns-named = Du schlägst von deinem Feld aus, mit oder ohne Zug davor. Tippe auf deinen Stein, dann auf den Gegner.
how-leap = <b>Ziehen:</b> ein Kreis 1 diagonal, ein Dreieck 2 geradeaus, ein Quadrat 3. Diese beiden dürfen auch über alles <b>springen</b>: ebenso weit und 1 zur Seite.
how-assault-span = <b>Ansturm:</b> 4 × 4 = 16. Zähle entlang einer Linie, beide Steine mit. Welcher der kleinere ist, ist egal.
how-meeting-march = <b>Begegnung:</b> dieselbe Zahl, einen Zug entfernt. Ein Sprung zählt nicht.
how-ambush-reach = <b>Hinterhalt:</b> 20 − 15 = 5. Zwei deiner Steine könnten auf den Gegner ziehen und ergeben seine Zahl mit +, −, × oder ÷.
how-ambush-opposite = <b>Hinterhalt:</b> 4 + 8 = 12. Zwei deiner Steine haben den Gegner direkt zwischen sich und ergeben seine Zahl mit +, −, × oder ÷.
how-turns-unasked = Nach deinem Zug schlägst du automatisch alles, was du angreifst.
how-siege-marches = <b>Belagerung:</b> alle vier Zugrichtungen versperren.
how-prisoners-turned = Ein geschlagener Stein wird gewendet und kämpft von deiner Grundreihe aus für dich.
how-layers = Eine Pyramide verliert die getroffene Schicht, und jede Schicht zählt als Stein.
how-victory = <b>Dein Ziel:</b> { $goal }.
option-opponent = Gegner
option-game = Spiel
opponent-1 = Stufe 1: Novize
opponent-2 = Stufe 2: Scholar
opponent-3 = Stufe 3: Bakkalaureus
opponent-4 = Stufe 4: Magister
opponent-5 = Stufe 5: Doktor
opponent-human = Zu zweit, ein Gerät
opponent-live = Freund, live
opponent-friend = Freund, per Link
option-side = Du spielst
option-seating = Ihr sitzt
seating-beside = Nebeneinander
seating-opposite = Gegenüber
option-rules = Regeln
rules-renaissance = Kurze Schritte
rules-smith-eaton = Smith & Eaton
rules-fulke = Lever & Fulke
rules-modern = Modern
game-smith-eaton = Das Spiel von 1911
game-renaissance = { rules-renaissance }
game-fulke = Das Spiel von Lever & Fulke
game-modern = Das schnelle moderne Spiel
game-short = Kurzes Spiel
game-full = Volles Spiel
rules-smith-eaton-about = Die Regeln von Smith & Eaton: gerade Züge, Geduld und ein Lösegeld für die Pyramide.
rules-renaissance-about = Unsere Variante des Spiels von Smith & Eaton, mit Zügen von 1, 2 und 3 Feldern.
rules-fulke-about = Nach dem Buch von 1563: Sprünge, Schlagen mit +, −, × und ÷, und Gefangene wechseln die Seite.
rules-modern-about = Das lebhafteste, wie heute online gespielt: Sprünge, und geschlagen wird von selbst.
option-position = Heere
position-start = Weit entfernt
position-forward = Näher zur Mitte
position-own = Eigene Stellung
option-name = Name für { $side }
figure-value = Punkte
figure-count = Steine
figure-digits = Ziffern
battle-length = Etwa { $minutes } Min.
battle-surveyed = Spielt Stufe 1 gegen sich selbst, dauert das etwa { $turns } Züge, und Gerade holt { $percent } %.
battle-own-position = Das Spiel beginnt in einer eigenen Stellung. Steine auf dem Brett: { $count }.
terms-weaker = Unter diesen Bedingungen ist { $side } viel schwächer.
terms-score = Unter Computer-Novizen holte es { $percent } %.
terms-forced = Unter diesen Bedingungen kann { $side } den Sieg erzwingen.
terms-fair = Faire Bedingungen

## Leaps, layers and turned pieces

piece-layer = Schicht { $number }
piece-turned = { $piece } (gewendet, vorher { $side })

sum-difference = <i>{ $first } − { $second } = { $number }</i>
sum-quotient = <i>{ $first } ÷ { $second } = { $number }</i>
sum-siege-edge = vier Seiten, den Rand mitgezählt
sum-siege-corners = vier Ecken
sum-siege-corners-edge = vier Ecken, den Rand mitgezählt
sum-siege-marches = vier Wege versperrt

did-leap = { $you ->
        [yes] Du springst
       *[no] { $name } springt
    } mit { $piece } von { $from } nach { $to }.
did-take-layer = { $you ->
        [yes] Du schlägst
       *[no] { $name } schlägt
    } die Schicht { $number } der Pyramide { $method }: { $sum }.
did-fell-pyramid = Die { $number } war eine Pyramide: Ihre { $count } Schichten zählen als { $count } Steine.
did-haul = { $you ->
        [yes] Du schlägst
       *[no] { $name } schlägt
    } { $captures }.
haul-one = { $layer ->
        [yes] die Schicht { $number }
       *[no] die { $number }
    } ({ $sum })
replay = Noch einmal zeigen
did-turn = Der Stein wird gewendet und kämpft von { $square } aus für { $side }.
did-turn-back = Der Stein wird zurückgewendet und kehrt auf { $square } zu { $side } zurück.
hint-takes-layer = Das schlägt die Schicht { $number } der Pyramide { $method }: { $sum }.

refused-diagonal = Dieser Stein zieht diagonal, und zwar genau { $distance } weit.
refused-march-or-leap = Dieser Stein zieht { $distance } Felder waagerecht oder senkrecht, oder er springt { $distance } geradeaus und 1 zur Seite.
refused-layer-move = Eine Pyramide zieht wie die Schichten, die sie noch hat, und keine davon zieht so.
refused-unasked = Nach diesen Regeln wird von selbst geschlagen. Gib nur den Zug an.
refused-ransom-unknown = Diese Regeln kennen kein Lösegeld.
refused-must-advance = Um { $square } zu schlagen, zieh einen der Angreifer auf dieses Feld.
refused-must-stay = Bei einer Belagerung oder gegen eine Pyramide zieht kein Stein auf { $square }.
refused-after-leap = Nach einem Sprung lässt sich { $square } nur durch Belagerung schlagen.
refused-pyramid-stands = Vor einem Triumph muss die Pyramide auf { $square } geschlagen werden.
miss-span = Die { $by } braucht eine Linie von { $needed } Feldern, beide Enden mitgezählt, nicht { $span }.
miss-operation = { $first } und { $second } ergeben seine Zahl nicht, weder mit +, −, × noch ÷.
miss-march = Die { $by } muss so stehen, dass sie auf sein Feld ziehen könnte. Ein Sprung zählt nicht.
miss-line = Die { $by } muss auf einer Linie mit ihm stehen, genau so weit entfernt, wie sie zieht.
miss-alone = Die { $by } erreicht ihn, hat aber eine andere Zahl und braucht einen zweiten Stein.

bad-out-of-place = { $piece } ist fehl am Platz: Eine Schicht ist immer gefangen, ein gewendeter Stein nie.
bad-bare-pyramid = Die Pyramide von { $side } steht auf dem Brett, hat aber keine Schicht mehr.
bad-fit = Die Stellung passt nicht zu den Regeln „{ $rules }“.
misfit-layer = Ihre Pyramiden verlieren keine Schichten, aber { $piece } ist gefangen.
misfit-pyramid = Sie führen eine geschlagene Pyramide mit ihren Schichten auf, nicht als { $piece }.
misfit-turned = Ihre Gefangenen wechseln nicht die Seite, { $piece } aber schon.
misfit-held = Ihre Gefangenen wechseln die Seite, aber { $piece } liegt neben dem Brett.

## The coach

coach = Trainer
coach-marks = Zeigt es
coach-find = Lässt mich suchen
coach-none = Aus
coach-marks-about = Der Trainer markiert Schlagzüge und Gefahren. Tippe auf einen Stein, um zu sehen, was er schlagen kann und was ihn schlägt.
coach-find-about = Der Trainer sagt, wenn du schlagen kannst oder in Gefahr bist. Wo, zeigt er nur, wenn du fragst.
coach-none-about = Du findest alle Schlagzüge und Gefahren selbst.
coach-steps-back = { $says ->
        [yes] <b>Jetzt suchst du selbst.</b> Der Trainer sagt nur, wenn es einen Schlag oder eine Gefahr gibt.
       *[no] <b>Jetzt spielst du ohne Trainer.</b>
    } Mit dem Auge änderst du das.
find-capture = Du kannst etwas schlagen.
find-danger = Ein Stein ist in Gefahr.
coach-fatal = Handle jetzt, sonst verlierst du.
coach-danger = Deine { $numbers } { $count ->
        [one] ist
       *[other] sind
    } in Gefahr.
coach-dangers = { $count } deiner Steine sind in Gefahr.
coach-chance = Deine { $numbers } { $count ->
        [one] kann
       *[other] können
    } schlagen.
coach-chances = { $count } deiner Steine können schlagen.
way-own = Deine { $attackers } { $count ->
        [one] schlägt
       *[other] schlagen
    } { $victim } von { $posts } aus: { $sum }.
way-enemy = Die gegnerische { $attackers } { $count ->
        [one] schlägt
       *[other] schlagen
    } { $victim } von { $posts } aus: { $sum }.
way-piece = { $own ->
        [yes] deine
       *[no] die
    } { $number }
way-layer = { $own ->
        [yes] deine Schicht
       *[no] die Schicht
    } { $number }
way-by-layer = { $number } (mit der Schicht { $layer })
way-standing = { $own ->
        [yes] Ziehe einen anderen Stein, um sie zu schlagen.
       *[no] Sie wird nach dem nächsten Gegenzug geschlagen.
    }
way-at-once = { $own ->
        [yes] Das geht in einem Zug.
       *[no] Das droht im nächsten Zug.
    }
way-one-turn = Dazu genügt ein Zug.
way-blocked = Doch die Linie ist noch nicht frei.
way-moves = Noch { $count } { $count ->
        [one] Zug
       *[other] Züge
    }.
way-none = Die { $number } kann vorerst weder schlagen noch geschlagen werden.
way-next = Weg { $shown } von { $count }
guide-captor = Ziel: { $goal }. <b>Tippe auf deine { $number }:</b> Der Stern heißt, dass sie schlagen kann.
guide-move = Geschlagen wird durch Rechnen. <b>Ziehe auf das blasse Abbild</b> deines Steins: Von dort ergibt die Rechnung { $number }.
guide-take = <b>Tippe auf die markierte { $number }</b>, um sie zu schlagen.
guide-seek = <b>Tippe auf einen deiner Steine</b>, um zu sehen, wen er schlagen kann, und ziehe zu seinem blassen Doppel.
guide-escape = { $held ->
        [yes] <b>Bring sie in Sicherheit:</b> auf einen Umriss ohne „!“.
       *[no] Das „!“ heißt Gefahr. <b>Tippe auf deine { $number }</b> und sieh, warum.
    }
guide-done = <b>Gut gemacht.</b> Tippe auf einen Stein, um zu sehen, wie er schlägt oder fällt. Ziel: { $goal }.
invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>Jemand</b>
    } lädt dich zur Rithmomachia ein, dem Kampf der Zahlen (Regeln: { $rules }). Du spielst <b>{ $side }</b>, das { $dark ->
        [yes] dunkle
       *[no] helle
    } Heer. Ziel: { $goal }.
button-guide = Zeig mir, wie

## The dialogs of the two games

key-gain = Hierher ziehen und die 16 schlagen
key-danger = In Gefahr, oder nach einem Zug hierher
key-post = Wo ein Stein stehen muss, um zu schlagen
key-turned = Ein Gefangener, der die Seite gewechselt hat
resign-sure = { $you ->
        [yes] Gibst du dieses Spiel auf?
       *[no] Gibt { $name } dieses Spiel auf?
    }
new-game-keeps = Ein laufendes Spiel bleibt bei deinen Spielständen.
progressions-about = { $turns ->
        [yes] Schlage zuerst die gegnerische Pyramide. Reihe dann deine Steine, gewendet oder nicht, in der gegnerischen Hälfte auf. Tippe auf eine Folge, um ihre Steine zu markieren.
       *[no] Die Reihe steht in der Hälfte des Gegners: waagerecht, senkrecht oder diagonal. Gefangene füllen ihre leeren Felder. Sie braucht mindestens einen Gefangenen und einen eigenen Stein. Tippe auf eine Folge, um ihre Steine zu markieren.
    }
share-about = Der Link enthält das ganze Spiel, auch die Namen. Füge ihn in eine Nachricht ein: Wer ihn öffnet, kann weiterspielen.
share-from-disk = Diese Kopie ist eine Datei auf deinem Gerät, kein Link führt zu ihr. Sende den Text unten; er lässt sich in jeder Kopie von Cloister als Protokoll öffnen.
share-copy-record = Protokoll kopieren
battle-keys = Auf dem Brett bewegst du dich mit den Pfeiltasten, wählst mit der Eingabetaste und lässt mit Escape los. Ein Screenreader nennt bei P deine Steine, bei E die des Gegners, bei T die Drohungen, bei M die Züge des gewählten Steins und bei L den letzten Zug.
describe-last = Der letzte Zug
describe-danger = Drohungen
describe-armies = Die Heere
score-about = Jede Tugend zählt ihre Augen. 16 + 5 = 21 ist ein Bund. Er zählt das Doppelte der höheren: 32.
