### Model-translated from ../en/.

## Der Inhalt

learn-title = Rithmomachia lernen
learn-lead = Zwei Heere aus Zahlen schlagen einander durch Rechnen. Wie das geht, lernst du auf dem Brett.
learn-finished = Du kennst die Regeln. Spiele jetzt eine Partie.
learn-begin = Zur ersten Lektion
learn-resume = Weiter: { $lesson }
learn-chapter-captures = Ziehen und Schlagen
learn-chapter-stakes = Pyramiden und Siege
learn-chapter-triumphs = Triumphe
lesson-moving = Ziehen
lesson-assault = Ansturm
lesson-meeting = Begegnung
lesson-ambush = Hinterhalt
lesson-siege = Belagerung
lesson-pyramid = Die Pyramide
lesson-ransom = Lösegeld
lesson-victories = Die einfachen Siege
lesson-arithmetic = Arithmetische Folge
lesson-geometric = Geometrische Folge
lesson-harmonic = Harmonische Folge
lesson-triumph = Die drei Triumphe
lesson-fulke-moving = Ziehen und springen
lesson-fulke-capture = Vier Rechenarten
lesson-fulke-prisoners = Seitenwechsel
lesson-fulke-pyramid = Schicht um Schicht
lesson-modern-moving = { lesson-fulke-moving }
lesson-modern-assault = Automatisch schlagen
lesson-modern-capture = Im Nahkampf
lesson-modern-pyramid = { lesson-fulke-pyramid }
courses = Andere Spielweisen
courses-about = Die Lektionen oben folgen Smith und Eaton. Diese lehren nur, was anders ist.
under-rules = Regeln: { $rules }.
learn-these-rules = Diese Regeln lernen
lesson-done = Fertig
lesson-progress = { $done ->
        [0] { $count } Schritte
       *[other] { $done } von { $count } Schritten
    }
lesson-number = Lektion { $number } von { $count }
lesson-step = Schritt { $number }{ $done ->
        [yes] , geschafft
       *[no] {""}
    }
all-lessons = Alle Lektionen
progress-unreadable = Ein früherer Lernstand ist beschädigt oder stammt aus einer neueren Version. Er bleibt unverändert, und neue Fortschritte werden daneben gespeichert.
skirmishes = Minispiele
skirmishes-about = Kurze Spiele gegen den Computer, mit wenigen Steinen. Wir haben sie uns ausgedacht.
skirmish-first = Erster Fang
skirmish-pursuit = Die Verfolgung
skirmish-goods = Schatzsuche
skirmish-pyramids = Zwei Pyramiden
skirmish-triumph = Ein erster Triumph
skirmish-vanguard = Die vorderste Reihe
skirmish-turncoats = Überläufer
skirmish-crossfire = Kreuzfeuer
skirmish-pieces = Ein Brett mit { $count } Steinen
skirmish-won = Gewonnen
further = Mehr
further-puzzles = Rätsel
further-puzzles-about = Finde den Zug, der gewinnt, oder den, der rettet.
further-game = Das ganze Spiel
further-game-about = Beide Heere mit je 24 Steinen. Ein Triumph gewinnt.
further-editor = Stellung aufbauen
further-editor-about = Erfinde ein eigenes Rätsel und spiele es.
further-study = Studienbrett
further-study-about = Probiere Ideen mit der Engine aus oder lies kommentierte Partien.

## Was jeder Schritt lehrt

teach-moving-1 = Du spielst Gerade, das helle Heer. Ein <b>Kreis</b> zieht ein Feld, nie diagonal. Tippe auf ihn, dann auf das markierte Feld.
teach-moving-2 = Steine schlagen aus der Ferne: <b>8 × 2 leere Felder = 16</b>. Ziehe auf die 16 zu, bis zwei leere Felder dazwischen liegen. Tippe dann auf die 16.
teach-moving-3 = Ein <b>Dreieck</b> zieht genau drei Felder in gerader Linie, nicht mehr und nicht weniger.
teach-moving-4 = Ein <b>Quadrat</b> zieht genau vier. Kein Stein springt über einen anderen, also suche den Umweg.
teach-assault-1 = <b>6 × 5 leere Felder = 30</b>, also kann deine 6 die 30 schlagen. Das ist ein Ansturm. Tippe auf die 30. Dein Stein bleibt stehen.
teach-assault-2 = Du darfst erst ziehen und im selben Zug mit diesem Stein schlagen. Neun mal wie viel ergibt 36?
teach-assault-3 = Ein Ansturm geht auch <b>diagonal</b>, obwohl kein Stein so zieht. Bringe drei leere Felder zwischen die 4 und die 12.
teach-assault-4 = Alle Felder dazwischen müssen <b>leer</b> sein. Räume zuerst die Linie. In diesen Lektionen wartet der Gegner auf dich.
teach-meeting-1 = Ein Stein schlägt einen Gegner mit der <b>gleichen Zahl</b>, der genau einen Zug entfernt steht. Er zieht dabei nicht dorthin.
teach-meeting-2 = Der Weg muss frei sein, wie beim Ziehen. Stelle deine 81 vier Felder von der gegnerischen entfernt auf.
teach-meeting-3 = Es zählt die Zugweite <b>deines</b> Steins, nicht die des Gegners. Nur einem der beiden kannst du in diesem Zug begegnen.
teach-ambush-1 = <b>4 + 8 = 12.</b> Zwei deiner Steine auf <b>gegenüberliegenden Seiten</b> eines Gegners schlagen ihn, wenn ihre Summe seine Zahl ist.
teach-ambush-2 = Es genügt, wenn jeder an seine Seite <b>ziehen könnte</b>. Die 20 kann es schon. Bringe die 8 in Reichweite der anderen Seite.
teach-ambush-3 = Die 16 steht auf einer Seite. 16 plus welcher Stein ergibt 25?
teach-siege-1 = Umstelle einen Gegner von <b>allen vier Seiten</b>, und er fällt, egal mit welcher Zahl. Schließe den Ring.
teach-siege-2 = Keine Summe und kein Produkt deines Heeres ergibt 3, 5 oder 7. Da hilft nur die Belagerung. Hole zwei weitere Steine heran.
teach-siege-3 = Der <b>Rand</b> des Bretts zählt nicht als Seite. Nur einen der beiden kannst du belagern.
teach-pyramid-1 = Jedes Heer hat eine <b>Pyramide</b>, einen Stapel aus Quadratzahlen. Tippe auf deine, um die Schichten zu sehen. Sie zieht vier Felder, wie ein Quadrat.
teach-pyramid-2 = Du schlägst eine Pyramide, wenn du ihre Gesamtzahl oder ihre <b>Basis</b> triffst, die unterste Schicht. Die Basis von Ungerade ist 64.
teach-pyramid-3 = Deine Pyramide greift mit ihrer <b>Gesamtzahl</b> 91 an. Sie erreicht eine Seite der 100: Vollende den Hinterhalt.
teach-ransom-1 = 9 × 4 = 36 trifft eine <b>Schicht über der Basis</b>. Der Gegner zahlt als <b>Lösegeld</b> den Stein mit der Zahl der Basis (64) oder gibt die Pyramide auf.
teach-ransom-2 = Ist die 64 schon weg, wählst du <b>irgendeinen Stein</b>. Triff die Schicht 36 und fordere genug Punkte für den Sieg.
teach-ransom-3 = Jetzt ist deine Pyramide getroffen: 5 × 5 = 25. Ungerade gewinnt mit 90 Punkten. Wähle, was du abgeben kannst, ohne zu verlieren.
teach-victories-1 = Vor dem Spiel wählt ihr, wie man gewinnt. Bei <b>Körper</b> schlägst du eine feste Anzahl Steine, hier 4. Dir fehlt noch einer.
teach-victories-2 = Bei <b>Güter</b> zählen Punkte: bisher 36 + 64 = 100, und du brauchst 160. Drei Steine kannst du schlagen. Welcher reicht?
teach-victories-3 = Bei <b>Streit</b> zählen auch Ziffern: 64 hat zwei, 100 hat drei. Du brauchst 160 Punkte mit genau 8 Ziffern. Der größte Stein passt nicht immer.
teach-victories-4 = Bei <b>Ehre</b> muss eine feste Anzahl Steine die Punkte erreichen: hier 160 Punkte mit 5 Steinen.
teach-victories-5 = <b>Ehre und Streit</b> verlangt alle drei: hier 160 Punkte mit 5 Steinen und 9 Ziffern.
teach-arithmetic-1 = 2, 3, 4 steigen in <b>gleichen Schritten</b>. So eine Reihe in der Hälfte des Gegners, mit einem Gefangenen darin, ist ein <b>Triumph</b>. Hier passt deine gefangene 3.
teach-arithmetic-2 = Deine 16 und 20 stehen bereit. Schlage den Stein, der mit ihnen gleiche Schritte bildet, und triumphiere.
teach-geometric-1 = 4 × 2 = 8 und 8 × 2 = 16. In einer <b>geometrischen</b> Folge nimmst du immer mit <b>derselben Zahl</b> mal. Stelle die 8 neben die 4 und lass Platz für den Gefangenen.
teach-geometric-2 = Der Faktor darf ein Bruch sein, hier 6/5. Welcher Stein passt zwischen deine 25 und 36? Schlage ihn und triumphiere.
teach-harmonic-1 = Bei 6, 8, 12 <b>verdoppelt</b> sich der Schritt, von 2 auf 4. Die Enden auch, von 6 auf 12. Wächst beides gleich, ist die Folge <b>harmonisch</b>. Stelle sie diagonal auf.
teach-harmonic-2 = Bei …, 15, 20 müssen die Schritte 3 und 5 sein. Dann ist auch die erste Zahl 3/5 der letzten. Schlage den fehlenden Stein und triumphiere.
teach-triumph-1 = Drei Zahlen in einer der Folgen gewinnen den <b>großen Triumph</b>. Die ganze Reihe muss in der Hälfte des Gegners liegen.
teach-triumph-2 = In 2, 3, 4, 8 ist 2, 3, 4 arithmetisch und 2, 4, 8 geometrisch. Vier Zahlen mit zwei Folgenarten gewinnen den <b>größeren Triumph</b>.
teach-triumph-3 = Der <b>größte Triumph</b> enthält alle drei Arten, so wie 4, 6, 8, 12. Schlage die 12, vollende die Reihe und triumphiere.
teach-fulke-moving-1 = Nach diesen Regeln zieht ein <b>Kreis</b> ein Feld <b>diagonal</b>, nie gerade.
teach-fulke-moving-2 = Ein <b>Dreieck</b> zieht zwei Felder gerade. Oder es <b>springt</b> über alles hinweg wie ein Springer: zwei vor, eins zur Seite.
teach-fulke-moving-3 = Ein <b>Quadrat</b> zieht drei Felder gerade oder springt drei vor und eins zur Seite.
teach-fulke-capture-1 = Es gibt keinen Ansturm. Ein Stein schlägt die <b>gleiche Zahl</b>, wenn er auf ihr Feld ziehen könnte. Deiner kann es schon und <b>rückt auf ihr Feld</b>.
teach-fulke-capture-2 = 25 − 20 = 5. Zwei Steine, die beide auf einen Gegner ziehen könnten, schlagen ihn mit Plus oder <b>Minus</b>. Ziehe die 20 heran, dann tippe auf die 5.
teach-fulke-capture-3 = Du darfst auch <b>malnehmen</b> oder <b>teilen</b>. Deine 72 steht bereit. Welcher Kreis ergibt mit ihr 9?
teach-fulke-capture-4 = Eine <b>Belagerung</b> sperrt alle vier <b>Wege</b> des Gegners, bis zu seiner Zugweite. Versperre dem Dreieck den letzten Ausweg.
teach-fulke-prisoners-1 = Ein geschlagener Stein wird <b>gewendet</b> und tritt auf deiner Grundreihe in dein Heer ein. Schlage die 49 und sieh, wohin sie kommt.
teach-fulke-prisoners-2 = Ein gewendeter Stein zählt als dein Gefangener und <b>kämpft für dich</b>. Diese 5 gehörte Ungerade. Schlage mit ihr die 30.
teach-fulke-prisoners-3 = Ungerade hat deine 6 gewendet. <b>Hole sie zurück</b>: Sie kehrt auf das markierte Feld heim, und Ungerade hat einen Gefangenen weniger.
teach-fulke-prisoners-4 = Beim <b>Triumph</b> wird kein Gefangener gelegt: Deine Steine, gewendet oder nicht, füllen die Reihe. Die Pyramide des Gegners muss fort sein. Bilde 2, 3, 4.
teach-fulke-pyramid-1 = Eine <b>Pyramide</b> zieht wie jede ihrer Schichten. Solange sie ganz ist, zieht sie auch bis zu drei Felder in <b>jede Richtung</b>.
teach-fulke-pyramid-2 = Es gibt kein Lösegeld. Triffst du eine <b>Schicht</b>, ist sie dein Gefangener. Ungerade hat 64, 49, 36, 25 und 16.
teach-fulke-pyramid-3 = Deine Pyramide greift mit ihrer Gesamtzahl oder <b>jeder Schicht</b> an: 36, 25, 16, 9, 4 oder 1. Ziehe dorthin, wo sie der 25 begegnen kann.
teach-fulke-pyramid-4 = Ohne die 64 hat diese Pyramide die <b>Gesamtzahl</b> 126. Triffst du sie, fallen alle Schichten, jede als ein Gefangener.
teach-modern-moving-1 = { teach-fulke-moving-1 }
teach-modern-moving-2 = { teach-fulke-moving-2 }
teach-modern-moving-3 = { teach-fulke-moving-3 }
teach-modern-assault-1 = 6 × 5 Felder = 30, die Felder an <b>beiden Enden</b> zählen mit. Bilde eine Linie aus fünf. Du ziehst nur, geschlagen wird <b>automatisch</b>.
teach-modern-assault-2 = Ein Ansturm <b>teilt</b> auch, so schlägt eine große Zahl eine kleine. Zwanzig geteilt durch was ergibt 5?
teach-modern-assault-3 = Nach deinem Zug greifen <b>alle deine Steine</b> an, nicht nur der gezogene. Öffne die Linie für die 6.
teach-modern-assault-4 = Ein Zug kann <b>mehrere Steine</b> schlagen. Finde das Feld, von dem aus die 4 beide trifft.
teach-modern-capture-1 = Ein Stein begegnet der <b>gleichen Zahl</b> aus seiner Zugweite, auf <b>jeder Linie</b>, auch diagonal. Beim Dreieck sind das zwei Felder.
teach-modern-capture-2 = 49 − 42 = 7. Im <b>Hinterhalt</b> stehen zwei Steine direkt neben dem Gegner, einander gegenüber. Erlaubt sind <b>+, −, × und ÷</b>.
teach-modern-capture-3 = Eine <b>Belagerung</b> schließt vier Seiten oder vier Ecken, und hier <b>zählt der Rand</b>. Schließe die 7 ein.
teach-modern-pyramid-1 = { teach-fulke-pyramid-2 }
teach-modern-pyramid-2 = Auf einer Linie aus vier Feldern: 4 × 4 = 16, 9 × 4 = 36, 16 × 4 = 64. Eine Pyramide greift mit <b>allen Schichten</b> an und schlägt jede getroffene Schicht.
teach-modern-pyramid-3 = Eine Pyramide zieht wie jede Schicht, die sie <b>noch hat</b>. Deine hat beide Quadrate verloren und zieht als Dreieck oder Kreis.

## Aufgaben und die Antwort auf einen Versuch

task-reach = <b>Erreiche { $square }</b> in { $turns ->
        [one] einem Zug
       *[other] { $turns } Zügen
    }.
task-take = <b>Schlage einen Stein</b> { task-turns }.
task-win = <b>Gewinne</b> { task-turns }.
task-triumph = <b>Triumphiere</b> { task-turns }.
task-turns = { $turns ->
        [one] in diesem Zug
       *[other] in { $turns } Zügen
    }
task-hold = <b>Wehre dich:</b> { $side } droht zu siegen.
right = <b>Gut gemacht.</b>
right-so-far = <b>Gut.</b>
wrong = <b>Nicht ganz.</b>
wrong-slow = { $turns ->
        [0] Das ist nicht das markierte Feld.
        [one] Von dort reicht ein weiterer Zug nicht.
       *[other] Von dort reichen { $turns } weitere Züge nicht.
    }
wrong-stopped = Richtig gezogen, aber der Zug endete ohne den Angriff.
wrong-nothing = Das schlägt nichts.
wrong-little = Das gewinnt nicht: { $standing }.
wrong-progression = In der Hälfte des Gegners und als Gefangene hast du { $numbers }: keine Reihe, die gewinnt.
wrong-row = Die Zahlen sind da, aber nicht in einer Reihe mit Platz für den Gefangenen.
wrong-own-row = Deine Steine bilden in der Hälfte des Gegners keine Reihe, die gewinnt.
wrong-barred = Solange die Pyramide des Gegners steht, gibt es keinen Triumph.
wrong-leap = Nach einem Sprung schlägt im selben Zug nur eine Belagerung.
wrong-loses = Das schenkt { $side } den Sieg.
wrong-undefended = { $side } gewinnt trotzdem.
wrong-answered = Das erzwingt den Sieg nicht rechtzeitig.
hint-piece = Sieh dir deine { $number } auf { $square } an.
hint-touch = <b>Tippe auf die { $number } auf { $square }.</b>
button-next = Weiter
button-next-lesson = Nächste Lektion
button-to-skirmishes = Zu den Minispielen
button-to-skirmish = Zum Minispiel
button-next-puzzle = Nächstes Rätsel

## Rätsel

puzzles-lead = Aus den Spielen des Computers. Jede Lösung, die zum Ziel führt, ist richtig.
puzzles-begin = Das nächste lösen
puzzles-topic = Thema
puzzles-grade = Schwierigkeit
puzzles-any = Alle
puzzles-solved = <b>{ $done } von { $count }</b> gelöst
all-puzzles = Alle Rätsel
puzzle-name = { $topic }, { $grade }, { $number }{ $done ->
        [yes] , gelöst
       *[no] {""}
    }
puzzle-missing = Es gibt kein Rätsel namens „{ $id }“.
puzzle-own = Ein Rätsel
puzzle-side = { $side ->
        [even] Du spielst <b>Gerade</b>, das helle Heer.
       *[odd] Du spielst <b>Ungerade</b>, das dunkle Heer.
    }
puzzle-renaissance = <b>Hier ziehen Dreiecke 2, Quadrate und Pyramiden 3.</b>
puzzle-fulke = Eine Schicht zählt als Stein.
puzzle-modern = Geschlagen wird automatisch. { puzzle-fulke }
daily-title = Rätsel des Tages
daily-past = Früheres Rätsel
daily-open = { $days ->
        [0] Löse es und starte eine Serie.
        [one] Das von gestern hast du gelöst.
       *[other] Du hast <b>{ $days } Tage in Folge</b> gelöst.
    }
daily-solved = { $days ->
        [one] Heute gelöst: <b>Tag 1 deiner Serie</b>.
       *[other] Heute gelöst: <b>{ $days } Tage in Folge</b>.
    } Morgen gibt es ein neues Rätsel.
daily-late = { $solved ->
        [yes] Dieses hast du schon gelöst.
       *[no] Frühere Tage zählen nicht für deine Serie.
    }
daily-early = Das Rätsel für den { $day } gibt es noch nicht. Hier ist das von heute.
daily-before = Tag davor
daily-after = Tag danach
daily-more = Mehr Rätsel
boast = Ich habe das Rithmomachia-Rätsel vom { $day } gelöst.
boast-effort = Versuche: { $tries }. Tipps: { $hints }.
boast-streak = Tage in Folge: { $days }.
boast-share = Teilen
boast-about = Das verrät die Lösung nicht
boast-copy = Kopieren
grade-1 = Leicht
grade-2 = Mittel
grade-3 = Schwer
topic-assault = Ansturm
topic-meeting = Begegnung
topic-ambush = Hinterhalt
topic-siege = Belagerung
topic-double-threat = Doppeldrohung
topic-defence = Abwehr
topic-ransom = Lösegeld
topic-triumph = Triumph
tip-assault = Beispiel: 5 × 4 leere Felder = 20. Es müssen mindestens 2 sein.
tip-meeting = Die gleiche Zahl, genau einen Zug entfernt.
tip-ambush = Beispiel: 4 + 8 = 12. Beide besetzen oder erreichen gegenüberliegende Seiten der 12.
tip-siege = Umstelle den Stein von allen vier Seiten.
tip-double-threat = Bedrohe zwei Steine zugleich, sodass nur einer entkommt.
tip-defence = Finde erst die Drohung des Gegners, dann den Zug, der sie abwehrt.
tip-ransom = Ein Treffer auf eine Schicht über der Basis einer Pyramide kostet ihren Besitzer einen Stein.
tip-triumph = Reihe in der Hälfte des Gegners eine Folge auf, mit Platz für einen Gefangenen.
tip-meeting-fulke = Die gleiche Zahl, auf deren Feld du ziehen könntest.
tip-ambush-fulke = Beispiel: 25 − 20 = 5. Beide könnten auf die 5 ziehen. Erlaubt sind +, −, × und ÷.
tip-siege-fulke = Sperre alle vier Wege des Steins oder die vier Seiten einer Pyramide.
tip-triumph-fulke = Ist die Pyramide des Gegners fort, reihe in seiner Hälfte eine Folge aus deinen Steinen auf.
tip-meeting-modern = Die gleiche Zahl, auf jeder Linie, in der Zugweite deines Steins.
tip-assault-modern = Beispiel: 6 × 5 Felder = 30 oder 20 ÷ 4 Felder = 5. Beide Enden zählen mit.
tip-ambush-modern = Beispiel: 49 − 42 = 7. Die 7 steht direkt zwischen beiden. Erlaubt sind +, −, × und ÷.
tip-siege-modern = Schließe seine vier Seiten oder seine vier Ecken. Der Rand zählt.
