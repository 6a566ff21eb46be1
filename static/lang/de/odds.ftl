### Model-translated from ../en/.

odds-title = Die Chancen der Tugend
odds-lead = Im 10. Jahrhundert listete ein Bischof alle Arten auf, wie drei Würfel fallen können. Hat er seine Tugenden fair bewertet?
odds-method = Diese Seiten folgen C. Cardoso, „Ludus Regularis: The Clergy Game“ (2023). Wir berechnen jede Zahl aus den Regeln und zeigen ihre neben unserer, wo beide abweichen.
odds-contents = Inhalt
odds-leaves = Vorherige und nächste Seite
odds-throws = Von 216 Würfen zu 56
odds-throws-about = Warum manche Tugenden sechsmal so oft fallen wie andere
odds-sampling = Vier Arten zu zählen
odds-sampling-about = Beliebig viele Würfel und Seiten, und die nach Wibold benannte Anzahl
odds-table = Die Chance jeder Tugend
odds-table-about = Cardosos Tabelle 3, neu berechnet
odds-points = Punkte und Chancen
odds-points-about = Sind die seltenen Tugenden mehr wert?
odds-vowels = Die gleichen Vokale
odds-vowels-about = Ihre Tabelle 4: gleiche Buchstaben, ungleiche Chancen
odds-ways = Drei Spielarten
odds-ways-about = Buchstaben, Augen oder Zeiger, und das Rätsel um Karitas
odds-length = Wie lange, und wer gewinnt
odds-length-about = Die Dauer eines Spiels und der Wert des ersten Wurfs
odds-simulate = Eine Million Würfe
odds-simulate-about = Sieh zu, wie sich die Ergebnisse den Chancen nähern
odds-game = Deine eigenen Würfe
odds-game-about = Die Würfe eines Spiels, echt oder am Bildschirm, im Vergleich mit den Chancen
odds-virtues = Die 56 Tugenden
odds-virtues-about = Für jede eine Karte, mit allen Würfen, die sie gewinnen
odds-symbolism = Was die Zahlen bedeuten
odds-symbolism-about = Wibolds eigene Gründe, von der Dreifaltigkeit bis zu den Psalmen

## Tabellen und Diagramme

per-cent = { $figure } %
download-csv = CSV
download-table = Als CSV herunterladen: { $caption }
table-sorts = Tippe auf eine Überschrift, um die Tabelle zu sortieren. Das Diagramm folgt ihr.
column-latin = Tugend
column-pips = Augen
column-points = Punkte
column-virtues = Tugenden
column-orders = Würfe von 216
column-outcomes = Gewinne von 864
column-probability = Bruch
column-percent = Chance
column-printed_percent = Gedruckt
column-vowels = Vokale
column-dice = Würfel
column-faces = Seiten
column-sequences = Geordnet, mit Wiederholung
column-arrangements = Geordnet, ohne Wiederholung
column-combinations = Ungeordnet, ohne Wiederholung
column-w = Ungeordnet, mit Wiederholung
column-mode = Spielart
column-any_percent = Irgendeine Tugend
column-least_percent = Die seltenste
column-most_percent = Die häufigste
column-reading = Zweiter Wurf
column-second_throw = Er gelingt
column-wait = Mittlere Wartezeit in Zügen
column-letters = Vokalwürfel
column-pips_only = Augenwürfel
column-pointer = Zeiger
column-ending = Das Spiel endet
column-seat = Platz
column-win_percent = Siege
column-low = Untere Grenze
column-high = Obere Grenze
column-from_turns = Ab Zug
column-to_turns = Bis Zug
column-games = Spiele
column-turns = Züge
column-gap_percent = Größte Abweichung
column-named = Gefallen
column-expected_named = Erwartet
column-won = Gewinne
column-expected = Erwartete Gewinne
column-observed_percent = Häufigkeit
caption-sums = Tugenden und Würfe für jede Summe
caption-samples = Die vier Anzahlen, nach der Zahl der Würfel
caption-odds = Die Chance, in einem Zug eine freie Tugend zu gewinnen
caption-vowels = Tugenden, die die gleichen Vokale brauchen
caption-ways = Die Chance auf einen Gewinn im ersten Zug
caption-karitas = Karitas in drei Lesarten
caption-modes = Jede Tugend in den drei Spielarten
caption-endings = Mittlere Zahl der Züge im Spiel zu zweit
caption-seats = Siege nach Platz, mit 95-%-Intervallen
caption-lengths = Spiele nach ihrer Länge
caption-gaps = Wie nah die Häufigkeiten herankamen
caption-simulation = Die Gewinne jeder Tugend in der Simulation
caption-game-sums = Die Züge dieses Spiels nach Punkten
caption-game = Die Züge dieses Spiels nach Tugenden
chart-sums = Summen von 3 bis 18
chart-chances = Chance in einem Zug
chart-scatter = Chance in einem Zug, nach den Punkten der Tugend
chart-frequencies = Bisherige Gewinne im Vergleich mit den Chancen
chart-lengths = Spiele nach Länge (jeder Balken beginnt beim genannten Zug)
chart-game-sums = Wie oft jede Summe fiel
chart-game-wins = Gewinnwürfe für jede Tugend
until-first = Bei { virtues-count }
until-noon = Nach { $count } { $count ->
        [one] Runde
       *[other] Runden
    }

## 216 Würfe

throws-lead = Drei Würfel können auf 6 × 6 × 6 = 216 Arten fallen, und alle sind gleich wahrscheinlich. Wibold achtet nicht darauf, welcher Würfel welche Zahl zeigt. Legt man die Würfe zusammen, die sich nur in der Reihenfolge unterscheiden, bleiben 56 Stapel: einer für jede Tugend.
throws-in-order = Die 216 Würfe
throws-piled = In 56 Stapeln
pile-heading = { $height ->
        [1] Drei gleiche
        [3] Zwei gleiche
       *[6] Alle verschieden
    }: { $piles } × { $height } = { $throws } Würfe
throws-orders = { $virtue } fällt bei <b>{ $count } der 216</b> Würfe:
throws-unequal = Die 56 sind also <b>nicht gleich wahrscheinlich</b>. Drei verschiedene Zahlen können in sechs Reihenfolgen fallen, ein Wurf mit zwei gleichen in drei, drei gleiche nur in einer. Tippe auf einen Wurf, um die anderen seines Stapels zu finden.
throws-sums = Neun oder zehn?
throws-sums-why = Zu jeder dieser Summen gehören { $virtues } Tugenden, darum wirken sie gleich wahrscheinlich. Zähle stattdessen die Würfe: { $nine } ergeben neun, und { $ten } ergeben zehn.

## Vier Arten zu zählen

sampling-lead = <i>k</i> Würfel mit <i>n</i> Seiten zu werfen ist, als zöge man <i>k</i> Dinge aus <i>n</i>. Wie viele Ergebnisse gibt es? Das hängt von zwei Fragen ab: Zählt die Reihenfolge, und darf etwas zweimal vorkommen?
sampling-sequences = Unterscheidbare Würfel: <i>n</i> × <i>n</i> × …, einmal für jeden Würfel.
sampling-arrangements = Medaillen bei einem Rennen: <i>n</i> × (<i>n</i> − 1) × …, mit <i>k</i> Faktoren.
sampling-combinations = Karten auf der Hand: <i>n</i>! ÷ (<i>k</i>! × (<i>n</i> − <i>k</i>)!).
sampling-w = Würfel, die gleich aussehen: (<i>n</i> + <i>k</i> − 1)! ÷ (<i>k</i>! × (<i>n</i> − 1)!).
sampling-wibold = W wie Wibold
sampling-name = Wibolds Liste löst den vierten Fall für drei Würfel mit sechs Seiten. Cardoso, die sich auf Kreith und Kysh (1988) beruft, schreibt diese Anzahl ihm zu Ehren mit einem W.
sampling-why = Warum stimmt die Formel? Sortiere die Würfel in Fächer, eines für jede Seite. So entsteht eine Reihe aus Würfeln ({ $dice }) und Trennwänden ({ $walls }). Wer wählt, auf welchen ihrer Plätze ({ $places }) die Würfel liegen, wählt damit das Ergebnis.
sampling-too-many = Die Ergebnisse werden hier aufgelistet, wenn es höchstens { $most } sind.

## Die Tabellen

table-lead = Mit dem vierseitigen Würfel können die vier Würfel auf 216 × 4 = 864 Arten fallen, und wir prüfen jede. Die wahrscheinlichste Tugend ist <b>{ $likeliest }</b>: Man gewinnt sie mit { $most } davon. Die seltensten sind <b>{ $rarest }</b>, mit je { $least }.
table-printed = Cardosos Tabelle 3 stimmt in { $agreeing } Zeilen mit unserer überein. In den übrigen { $differing } steht ihr Wert neben unserem. In { $halved } davon, alle mit drei verschiedenen Zahlen, ist er genau halb so groß.
table-karitas = Bei Karitas bringen die „Gewinne von 864“ nur einen zweiten Wurf. Ihre Chance schließt diesen Wurf ein und hängt daher von der Lesart der Regel ab.
vowels-lead = Von Tugenden mit den gleichen Vokalen könnte man ähnliche Chancen und ähnliche Punkte erwarten. Oft trifft beides nicht zu: Ihre Augen bestimmen, welche Vokale fallen können, und auch ihre Konsonanten sind verschieden.
vowels-printed = Diesen Vergleich zieht Cardosos Tabelle 4. Wir führen jede Tugend auf, die ihre Vokale mit einer anderen teilt.
points-lead = Ein Glücksspiel zahlt meist mehr für das Seltenere. Dann müssten diese Kreise von links nach rechts abfallen, doch das tun sie nicht. Das ist Cardosos Hauptergebnis: <b>Wibold hat seine Tugenden nicht nach ihrer Seltenheit bewertet</b>. Tippe auf einen Kreis, um seine Tugenden zu sehen; ein größerer enthält mehrere.
points-ours = Berechnet
points-spot = <b>{ $points } Punkte, { $chance }:</b>
points-finding = Die Korrelation beträgt <b>r = { $r }</b>; bei −1 wäre das Seltenere stets mehr wert. Die Punkte erklären also nur { $share } der Streuung der Chancen.
points-why = Die geringe Steigung geht sogar in die falsche Richtung: Höhere Seiten tragen mehr Vokale, darum sind die wertvolleren Tugenden etwas leichter zu buchstabieren. Wibold hatte andere Gründe für seine Zahlen, nämlich religiöse.
ways-lead = Der Zeiger gibt jeder Tugend die gleiche Chance. Augenwürfel bevorzugen Tugenden mit drei verschiedenen Zahlen. Bei den Vokalwürfeln kommt das Buchstabieren hinzu, sodass viele Züge leer ausgehen.
ways-karitas = Das Rätsel um Karitas
ways-karitas-why = Karitas hat zwei A, doch drei Einsen zeigen nur A, E und I. Darum bringen { $count } der 864 Würfe einen zweiten Wurf: die mit drei Einsen und einem ihrer Konsonanten. Die Quellen lassen dafür drei Lesarten zu. Die erste ergibt Cardosos Wert und ist bei uns voreingestellt.
ways-each = Tugend für Tugend

## Simulationen

length-lead = Die ersten Tugenden kommen schnell. Die letzten lassen auf sich warten, denn fast jeder Wurf nennt eine, die schon vergeben ist. Die Anmerkungen zur Chronik räumen ein, dass ein ganzes Spiel viele Stunden dauern kann, und schlagen kürzere Formen vor.
length-method = Das sind Schätzungen, auf zwei geltende Ziffern gerundet. Gezählt werden die Züge beider Spieler.
length-seats = Was bringt der erste Wurf?
length-seats-why = Wer weiter vorn sitzt, hat bei jeder freien Tugend die erste Chance und kann im Wettlauf am Ziel sein, bevor die anderen an der Reihe waren. Lass es den Computer durchspielen.
length-play = Durchspielen
length-first = Wer zuerst dran war, gewann <b>{ $share }</b> dieser Spiele (95-%-Intervall: { $low } bis { $high }). Bei gleichen Anteilen wären es { $fair }.
length-mean = Die mittlere Länge betrug <b>{ $turns } Züge</b>.
length-figures = Die Zahlen zum Diagramm
simulate-lead = Hier bleibt jede Tugend frei, und wir zählen, wie oft sie gewonnen wird. Die Balken zeigen, was geschah, die Striche die exakten Chancen. Versuche hundert Züge, dann eine Million.
simulate-gaps = Hundertmal so viele Züge bringen die Häufigkeiten etwa zehnmal näher an die Chancen heran.
run-seed = Startwert
run-any-seed = beliebig
run-label = Fortschritt
game-lead = Dieses Spiel hatte bisher <b>{ $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }</b>.
game-real-only = Nur die Züge mit echten Würfeln werden ausgewertet: <b>{ $turns } von { $all }</b>.
game-bars = Die Balken zeigen, was fiel, die Striche, was nach den Chancen zu erwarten ist. In einem kurzen Spiel sind große Abweichungen ganz normal.
game-wins = Unten zählt ein Wurf als Gewinn, wenn er eine freie Tugend gewonnen hätte, auch wenn sie schon vergeben war.
game-none = Es gibt noch keine Partie Ludus Regularis zum Auswerten. Spiele ein paar Züge und komm dann wieder.
game-real-dice = Um echte Würfe auszuwerten, wähle in den Optionen eines Spiels <i>Echte Würfel</i> und gib jeden Wurf ein.
game-begin = Spiel mit Augenwürfeln starten
game-return = Spiel öffnen

## Die Tugenden

virtues-lead = Wibold ordnet die Tugenden nach ihren Würfeln und gruppiert sie nach der kleinsten Augenzahl. Tippe auf eine, um ihre Karte zu sehen.
group-mother = Die Mutter der Tugenden
group-guardian = Die Hüterin der Tugenden
group-numbered = { $number ->
        [1] Erste Gruppe: die Töchter der Karitas
        [2] Zweite Gruppe: kleinste Zahl zwei
        [3] Dritte Gruppe: kleinste Zahl drei
        [4] Vierte Gruppe: kleinste Zahl vier
       *[5] Fünfte Gruppe: kleinste Zahl fünf
    }
card-group = Platz
card-number = Die Zahl { $points }
card-unions = Mit einer Tugend von { $points } Punkten ergibt sie 21, und das Paar zählt { $worth }. Cardosos Tabelle 2 verbindet sie mit { $partner }.
card-chance = <b>{ $chance }</b> in einem Zug, also { $fraction }.
card-reading = Zweiter Wurf: { $reading }.
card-printed = Bei Cardoso steht { $chance }.
card-which = Welche Würfe gewinnen sie?
card-wins = Die vier Würfel können auf 864 Arten fallen; { $named } davon nennen diese Tugend. Bei <b>{ $count }</b> von ihnen passen auch die Buchstaben.
card-wins-karitas = Die vier Würfel können auf 864 Arten fallen; { $named } davon nennen Karitas. Keine zeigt zwei A, aber <b>{ $count }</b> haben einen ihrer Konsonanten und bringen einen zweiten Wurf.
card-outcomes = Die Würfe, die diese Tugend nennen
card-cubes = Die drei Würfel
card-short = zu wenig { $vowels }
card-field = Alle 864, je ein Kästchen. Die blauen gelingen; die goldenen nennen diese Tugend, doch die Buchstaben passen nicht.

## Symbolik, nach Cardoso (2023)

symbolism-lead = Die Chancen erklären Wibolds Entscheidungen nicht, die Bibel und die Kirchenväter dagegen oft. Wir fassen zusammen, was Cardoso (2023) in seinem Text und in Colveners Anmerkungen findet.
symbolism-order = Die Ordnung der Tugenden
symbolism-order-told = Karitas steht am Anfang, weil an der Liebe das ganze Gesetz hängt (Matthäus 22), und die anderen Tugenden zweigen von ihr ab. Humilitas steht am Ende, um das Gewonnene zu bewahren: Ohne sie, warnt Wibold, verwehen die anderen Tugenden wie Staub. Colvener bewundert die Ordnung dazwischen: Glaube und Hoffnung vervollständigen die göttlichen Tugenden, dann folgen die vier Kardinaltugenden.
symbolism-dice = Seele und Leib
symbolism-dice-told = Die Vokale stehen für die Seele, die Konsonanten für den Leib. Darum liest man die Würfel oben ab, wie der Geist zu Gott zurückkehrt, und das Tetraeder unten, wie der Leib zur Erde zurückkehrt (Kohelet 12). Das Q fehlt auf den Würfeln, denn die Grammatiker hielten es für überflüssig.
symbolism-numbers = Die Zahlen
symbolism-numbers-told = Jede Summe von 3 bis 18 hat eine Bedeutung. Die Bünde verknüpfen sie von beiden Enden her, 3 mit 18 und 4 mit 17, immer zu 21. Cardoso merkt an, dass auch zwei Würfel 21 Ergebnisse haben, wenn man von der Reihenfolge absieht.
symbolism-caution = Die Bedeutungen gehören zu den Zahlen und nur selten zu den Tugenden, die sie tragen. Cardoso warnt auch, dass oft unklar ist, ob Wibold, Balderich oder Colvener spricht.
symbol-3 = Die Dreifaltigkeit.
symbol-4 = Die vier Evangelisten.
symbol-5 = Die fünf Sinne, die es zu beherrschen gilt.
symbol-6 = Ein vollkommenes Werk, denn 6 ist die Summe ihrer Teile: 1 + 2 + 3.
symbol-7 = Drei und vier zusammen: die siebenfache Gnade des Geistes.
symbol-8 = Das achte Weltalter, das künftige Leben.
symbol-9 = Die neun Chöre der Engel.
symbol-10 = Die Zehn Gebote.
symbol-11 = Ein Schritt über die Gebote hinaus: die Sünde und die Buße dafür.
symbol-12 = Die zwölf Apostel und die zwölf Steine der Stämme Israels.
symbol-13 = Fünf für die Sinne, dazu acht für das künftige Leben.
symbol-14 = Die Gnade der Sieben, zweimal ausgegossen.
symbol-15 = Zweimal sechs und drei: die fünfzehn Psalmen des Aufstiegs zum Zion.
symbol-16 = Dreimal fünf und eins: die Sinne, gelenkt von Physik, Logik und Ethik und zurückgeführt zu dem einen Gott.
symbol-17 = Zweimal sieben und drei. Im Bund mit der 4 vereint sie Enthaltsamkeit und Glauben.
symbol-18 = Zweimal sieben und vier. Im Bund mit der 3 vereint sie Demut und Nächstenliebe.

## Pasted throws

caption-pasted-sums = Die eingefügten Würfe nach Punkten
caption-pasted = Die eingefügten Würfe nach Tugenden
paste-lead = Füge die Würfe aller in das Feld ein, eine Liste nach der anderen. Daraus wird ein gemeinsames Diagramm.
paste-label = Würfe, getippt oder aus einer Tabelle
paste-forms = Schreibe 136 oder 1 3 6, oder nimm drei Spalten; 136M für Vokalwürfel, einen lateinischen Namen für den Zeiger. Die Liste darf { $most } Zeichen haben und bleibt auf diesem Gerät.
paste-too-long = Diese Liste ist zu lang: Erlaubt sind { $most } Zeichen. Nimm eine kürzere.
paste-counted = Ausgewertete Würfe: <b>{ $count }</b>.
paste-left-out = Ausgelassen: <b>{ $count }</b>.
paste-line = <b>Zeile { $line }:</b> „{ $text }“.
paste-entry = <b>Zeile { $line }, Eintrag { $entry }:</b> „{ $text }“.
paste-bad-pips = Ein Würfel zeigt 1 bis 6.
paste-bad-count = Ein Wurf hat drei Würfel.
paste-bad-times = Schreibe als ganze Zahl, wie oft es vorkam. Eine Liste fasst höchstens { $most } Würfe.
paste-bad-kind = Ein Diagramm fasst nur eine Art von Würfen, hier solche wie { $example }.
paste-bad-second = Dieser zweite Wurf für Karitas ist hier nicht erlaubt.
paste-further = Und noch { $count }. Korrigiere zuerst diese, um den Rest zu sehen.
paste-wins = Die Balken zeigen, was fiel, die Striche, was nach den Chancen zu erwarten ist. Unten zählt ein Wurf als Gewinn, wenn er eine freie Tugend gewinnen würde.

## Predictions

predict-first = Erst vermuten
predict-numbered = { predict-first }: { $number } von { $count }
predict-unmarked = Das wird nicht benotet. Sag, was du denkst, und sieh dann nach.
predict-number = Eine Zahl von 0 bis { $most }
predict-bad-number = Gib eine ganze Zahl von 0 bis { $most } ein.
predict-go = Auflösen
predict-yours = Deine Vermutung
predict-truth = Die Lösung
predict-outcome = { predict-yours }: { $yours }. { predict-truth }: { $truth }.
predict-orders = Du wirfst drei Würfel zugleich. Was ist wahrscheinlicher: eine 1, eine 2 und eine 3, oder dreimal die 2?
predict-orders-1 = 1, 2 und 3
predict-orders-2 = 2, 2 und 2
predict-orders-3 = Beides gleich
predict-orders-why = 1, 2 und 3 können in { $mixed } Reihenfolgen fallen, dreimal die 2 nur in { $alike }.
predict-ten = Sechs Kombinationen von drei Würfeln ergeben 9, etwa 1, 2, 6. Sechs ergeben 10. Welche Summe ist wahrscheinlicher?
predict-ten-1 = Neun
predict-ten-2 = Zehn
predict-ten-3 = { predict-orders-3 }
predict-ten-why = Zähle jede Reihenfolge mit: { $nine } Würfe ergeben neun, und { $ten } ergeben zehn.
predict-sums = Eine Klasse wirft drei Würfel Hunderte Male und zählt jedes Mal die Augen zusammen. Welche Summen fallen am häufigsten?
predict-sums-1 = 3 bis 6
predict-sums-2 = 9 bis 12
predict-sums-3 = 15 bis 18
predict-sums-4 = Alle etwa gleich oft
predict-sums-why = Von den 216 möglichen Würfen ergeben { $middle } eine Summe von 9 bis 12. Nur { $outer } ergeben 3 bis 6, ebenso wenige 15 bis 18. Passen deine Würfe dazu?
predict-count = { $dice } Würfel mit { $faces } Seiten können auf { $throws } Arten fallen. Wie viele Ergebnisse bleiben, wenn es egal ist, welcher Würfel welche Zahl zeigt?
predict-count-why = Einfach zu teilen genügt nicht, denn ein Wurf mit gleichen Zahlen hat weniger Reihenfolgen als einer ohne. Die vierte Zählweise unten zeigt, wie es geht.
predict-card = Die vier Würfel können { $pips } auf { $named } Arten zeigen. Für { $virtue } müssen außerdem die Vokale des Namens fallen und auf dem vierten Würfel einer seiner Konsonanten. Wie viele der { $named } gewinnen?
predict-karitas = Die vier Würfel können { $pips } auf { $named } Arten zeigen. Für einen zweiten Wurf um { $virtue } muss der vierte Würfel einen Konsonanten des Namens zeigen. Bei wie vielen der { $named } ist das so?
predict-card-why = Jeder Würfel hat eigene Vokale und jede Seite des vierten eigene Konsonanten. Die Tabelle unten probiert alle durch.
predict-points = Eine Tugend ist 3 bis 18 Punkte wert. Sind die mit mehr Punkten schwerer zu gewinnen?
predict-points-1 = Ja, viel schwerer
predict-points-2 = Nein, viel leichter
predict-points-3 = Die Punkte sagen wenig
predict-points-why = Tugenden mit gleichen Punkten können ganz verschiedene Chancen haben. Vergleiche Kreise, die übereinanderstehen.
predict-unwon = Wir spielen { $turns } Züge. Wie viele der 56 Tugenden werden kein einziges Mal gewonnen?
predict-unwon-why = Das gilt im Mittel ({ $way }: { $mean }), und jeder Durchgang ist anders. Probiere einige aus und zähle die Tugenden ohne Balken.
predict-gap = Der Anteil der Züge, die eine Tugend gewinnen, weicht immer etwas von ihrer exakten Chance ab. Was wird aus dieser Abweichung bei 100-mal so vielen Zügen?
predict-gap-1 = Sie bleibt gleich
predict-gap-2 = Etwa 10-mal kleiner
predict-gap-3 = Etwa 100-mal kleiner
predict-gap-4 = Sie wächst
predict-gap-why = Der Zufall gleicht sich aus, aber langsam. Starte den Durchgang und vergleiche die Abweichungen in der Tabelle unter dem Diagramm.
