### Model-translated from ../en/.

rules-title = Die Regeln: { $game }
rules-about-ludus = Das Würfelspiel des Bischofs Wibold von Cambrai aus dem 10. Jahrhundert, bekannt aus Colveners Ausgabe von 1615. Bei jeder Regel steht, woher wir sie haben.
rules-about-rithmomachia = Die Quellen lassen Lücken und widersprechen einander. Bei jeder Regel steht, woher wir sie haben oder dass sie unsere eigene Lesart ist.
source-c = Cardoso
source-po = Pulskamp & Otero
source-se = Smith & Eaton
source-lf = Lever & Fulke
source-ours = unsere Lesart
work-c = C. Cardoso, „Ludus Regularis: The Clergy Game“, <i>Board Game Studies Journal</i> 17 (2023), 47–92.
work-po = R. Pulskamp und D. Otero, „Wibold’s Ludus Regularis, a 10th Century Board Game“, <i>Convergence</i> (MAA, 2014).
work-se = D. E. Smith und C. C. Eaton, „Rithmomachia, the Great Medieval Number Game“, <i>American Mathematical Monthly</i> 18 (1911). Sie folgen Boissière (1554).
work-lf = R. Lever und W. Fulke, <i>The Most Noble, Auncient, and Learned Playe, Called the Philosophers Game</i> (London, 1563), vor allem ihre dritte Spielart.
work-ours = Was wir entschieden haben, wo die Quellen schweigen oder unklar sind. Das ist Rekonstruktion, nicht Überlieferung.
chapter-sources = Quellen

## Ludus Regularis

chapter-virtues = Die Tugenden
rule-virtues = Es gibt 56 Tugenden: eine für jede Art, wie drei Würfel fallen können, ohne Rücksicht auf die Reihenfolge. Jede ist ihre Augensumme wert, von 3 bis 18.
rule-groups = Karitas (1, 1, 1) ist die Mutter der Tugenden und Humilitas (6, 6, 6) ihre Hüterin. Die übrigen bilden nach ihrer kleinsten Augenzahl fünf Gruppen.
chapter-dice = Die Würfel
rule-cubes = Die Augen dreier Würfel sind Vokale. A, E, I, O, U laufen immer reihum über die 21 Augen jedes Würfels: beim ersten ab A, beim zweiten ab E und beim dritten ab I.
rule-tetrahedron = Der vierte Würfel hat vier Seiten: BCDF, GHKL, MNPR und STXZ. Es zählt die Seite, die unten liegt.
chapter-ways = Drei Spielarten
rule-order = Vom ersten Platz an wird reihum je einmal gewürfelt oder gedreht. Du kannst auch allein um Punkte spielen.
rule-letters = <b>Vokalwürfel.</b> Die Augen nennen eine Tugend. Ist sie frei, gewinnt man sie, wenn die Würfel jeden ihrer Vokale so oft zeigen, wie er im Namen steht, und der vierte Würfel mindestens einen ihrer Konsonanten hat.
rule-j-and-v = J und V sind Konsonanten und stehen auf keiner Seite. In der Schreibung IUSTITIA wäre Justitia nie zu gewinnen.
rule-karitas = Karitas braucht zwei A, doch ihr Wurf zeigt nur A, E und I. Ist sie frei und passt der Konsonant, würfelt man noch einmal, ohne den vierten Würfel und nur um Karitas.
rule-readings = Für diesen zweiten Wurf gibt es drei Lesarten: drei Würfel und irgendein A (das gilt, wenn du nichts anderes wählst); der zweite Würfel allein und ein A; oder drei Würfel mit zwei A und einem I.
rule-pips = <b>Augenwürfel.</b> Die Augen allein gewinnen eine freie Tugend.
rule-pointer = <b>Zeiger.</b> Auf dem runden Brett hält er auf einer der 56 Tugenden. Ist sie frei, ist sie gewonnen.
chapter-score = Die Wertung
rule-points = Jede Tugend zählt ihre Punkte.
rule-unions = Zwei Tugenden eines Spielers, die zusammen 21 ergeben, bilden einen <b>Bund</b>. Er zählt stattdessen das Doppelte der höheren: Fletus 16 und Fortitudo 5 ergeben 32.
rule-fixed = Eine Tugend gehört höchstens einem Bund an, und es werden so viele Bünde wie möglich gebildet, in Wibolds Reihenfolge. Eine Option erlaubt nur die 28 Paare aus Cardosos Tabelle 2.
rule-karitas-score = Ohne Bund zählt Karitas doppelt, also 6. Mit Humilitas ergibt sie 36.
chapter-ending = Das Ende
rule-all = Sind alle Tugenden im Spiel vergeben, siegt die höchste Punktzahl.
rule-first = Oder man vereinbart, dass siegt, wer zuerst eine bestimmte Zahl von Tugenden hat: etwa zehn oder mehr als die Hälfte.
rule-noon = Oder das Spiel endet am Mittag, und die höchste Punktzahl siegt. Statt auf die Uhr zu sehen, zählen wir Runden.
rule-ties = Das Spiel endet sofort, auch mitten in der Runde. Bei Gleichstand an der Spitze entscheidet das andere Maß, Punkte oder Tugenden; sonst wird der Sieg geteilt.
rule-twice = Wibold sagt, Karitas dürfe „im Notfall“ als zwei Tugenden zählen. Als Option wenden wir das immer an, wenn die Tugenden eines Spielers gezählt werden.
rule-field = Das Spiel lässt sich auf Tugenden mit gerader oder ungerader Punktzahl, mit drei gleichen Würfeln, einer Sechs oder einer Fünf beschränken. Das entnehmen wir einer schwer verständlichen Anmerkung Colveners.
rule-prize = Die Verlierer nennen den Sieger Meister, und der Preis besteht darin, an den Tugenden zu arbeiten.
chapter-boards = Die Bretter
rule-boards = Colvener druckte ein quadratisches und ein rundes Brett. Wir haben die Tafeln nicht gesehen, darum <b>sind unsere Bretter Rekonstruktionen</b>: Die Tugenden laufen in Wibolds Reihenfolge im Uhrzeigersinn.
rule-checkers = Auf eine vergebene Tugend kommt die Marke ihres Besitzers, wie Boetius Epo es vorschlägt.
rule-misprints = Wir berechnen die Chancen aus allen möglichen Würfen. Wo Cardosos Tabelle 3 einen anderen Wert hat, zeigt die Seite „Chancen“ beide.

## Rithmomachia

chapter-armies = Das Brett und die Heere
rule-numbers = Das Brett hat 8 mal 16 Felder. Gerade und Ungerade haben je 24 Steine mit Zahlen: Kreise, Dreiecke, Quadrate und eine Pyramide.
rule-array = Die Heere beginnen an den beiden Enden oder wahlweise zwei Reihen näher zur Mitte.
rule-even-first = Gerade beginnt.
rule-layers = Die Pyramide von Gerade, 91, hat die Schichten 36, 25, 16, 9, 4 und 1. Die von Ungerade, 190, hat 64, 49, 36, 25 und 16. Die erste ist die Basis.
rule-whole-pyramid = Eine Pyramide verliert nie eine Schicht. Beim Angriff, im Triumph und als Gefangene zählt sie mit ihrer Gesamtzahl.
chapter-moving = Ziehen
rule-straight = Ein Stein zieht waagerecht oder senkrecht genau um seine Zugweite, über leere Felder auf ein leeres Feld.
rule-distances = Ein Kreis zieht 1, ein Dreieck 3 und ein Quadrat 4. Die Pyramide zieht bei uns wie ein Quadrat.
rule-renaissance = Lever und Fulke zählen das Startfeld mit, was 1, 2 und 3 ergibt. Das ist als Option wählbar.
rule-turn = Wer am Zug ist, zieht einen Stein; oder zieht und schlägt dann einmal, wobei der gezogene Stein beteiligt ist; oder schlägt einmal aus dem Stand. Schlagen ist nie Pflicht, und niemand darf passen.
chapter-capturing = Schlagen
rule-prisoners = Ein geschlagener Stein verlässt das Brett als Gefangener und kehrt nur zurück, um in einen Triumph gelegt zu werden. Der schlagende Stein zieht nicht auf sein Feld.
rule-meeting = <b>Begegnung.</b> Ein Stein mit der Zahl des Opfers steht genau einen Zug von ihm entfernt, und nichts steht dazwischen.
rule-assault = <b>Ansturm.</b> Ein Stein steht waagerecht, senkrecht oder diagonal in einer Linie mit dem Opfer. Dazwischen liegen mindestens zwei Felder, alle leer, und ihre Anzahl mal die Zahl des Steins ergibt die des Opfers. Die Diagonalen stammen von Lever und Fulke.
rule-ambush = <b>Hinterhalt.</b> Zwei Steine ergeben zusammen die Zahl des Opfers, und jeder kann an eine von zwei gegenüberliegenden Seiten des Opfers ziehen. Bei uns zählt auch ein Stein, der schon dort steht.
rule-siege = <b>Belagerung.</b> Die Steine des Angreifers besetzen alle vier Felder neben dem Opfer, egal mit welchen Zahlen. Der Rand und die eigenen Steine des Opfers zählen nicht.
chapter-pyramids = Pyramiden und Lösegeld
rule-outright = Eine Belagerung oder ein Treffer auf die Basis schlägt eine Pyramide sofort. Ebenso ein Treffer auf ihre Gesamtzahl, den Smith und Eaton für unmöglich hielten; doch 7 × 13 = 91.
rule-ransom = Ein Treffer auf eine andere Schicht erlaubt es, Lösegeld zu fordern: den Stein mit der Zahl der Basis oder, wenn der fort ist, irgendeinen anderen.
rule-demand = Der Angreifer nennt den Stein. Der Verteidiger zahlt ihn oder opfert die Pyramide und ist dann am Zug. Eine Pyramide, für die kein Stein mehr übrig ist, fällt sofort.
chapter-victories = Sieg
rule-agree = Die Spieler einigen sich auf eine von acht Siegarten, und nur diese gilt.
rule-common = Fünf <b>einfache Siege</b> erringt man mit Gefangenen: nach ihrer Anzahl (<i>de corpore</i>), ihrem Wert (<i>de bonis</i>), nach Wert und Ziffern (<i>de lite</i>), nach Wert und Anzahl (<i>de honore</i>) oder nach allen dreien (<i>de honore liteque</i>).
rule-selection = Es genügt, wenn irgendeine Auswahl der Gefangenen die Vorgaben erfüllt. Unnötiges Schlagen schadet also nie.
rule-proper = Drei <b>eigentliche Siege</b> erringt man durch einen Triumph in der Hälfte des Gegners, mit mindestens einem Gefangenen: drei Zahlen in einer Folge (<i>magna</i>) oder vier, die zwei Folgenarten enthalten (<i>major</i>) oder alle drei (<i>praestantissima</i>).
rule-row = Die Zahlen steigen auf benachbarten Feldern an, waagerecht, senkrecht oder diagonal. Mindestens eine ist ein eigener Stein, und die Gefangenen werden im selben Zug auf die leeren Felder gelegt.
rule-kinds = Drei aufsteigende Zahlen a, b, c sind arithmetisch, wenn a + c = 2b, geometrisch, wenn ac = b², und harmonisch, wenn b(a + c) = 2ac. Eine Viererreihe a, b, c, d enthält jede Art, die drei ihrer Zahlen bilden, und ist auch geometrisch, wenn ad = bc.
rule-other-ends = Wer keinen erlaubten Zug hat, verliert. Das Spiel endet remis, wenn eine Stellung zum dritten Mal vorkommt oder wenn 100 Züge lang nur gezogen wurde.
chapter-notation = Notation und Berichtigungen
rule-written = Ziehen schreibt man f4-f5, Ziehen und Schlagen f4-f5xf12, Schlagen allein xf12 und eine Forderung xb2=d3. Die übrigen Züge heißen pay (zahlen), yield (opfern) und triumph.
rule-errata = Smith und Eaton nennen weniger Folgen, als die Zahlen hergeben, und bezeichnen die harmonische Folge 6, 8, 12 als geometrisch. Die Seite „Zahlen“ stellt unsere Anzahlen neben ihre.
