### Model-translated from ../en/.

rules-title = Die Regeln: { $game }
rules-about-ludus = Das Würfelspiel des Bischofs Wibold von Cambrai aus dem 10. Jahrhundert, bekannt aus Colveners Ausgabe von 1615. Bei jeder Regel steht, woher wir sie haben.
rules-what = Rithmomachia, auch Zahlenkampfspiel oder Spiel der Philosophen, ist ein Spiel des Mittelalters, in dem zwei Spieler durch Rechnen schlagen.
rules-about-rithmomachia = Die Quellen lassen Lücken und widersprechen einander. Bei jeder Regel steht, woher wir sie haben oder dass sie unsere eigene Lesart ist.
source-c = Cardoso
source-po = Pulskamp & Otero
source-se = Smith & Eaton
source-lf = Lever & Fulke
source-bs = BoardSpace.net
source-ours = unsere Lesart
place-heading = „{ $words }“
place-table = Tabelle { $number }
place-figure = Abbildung { $number }
place-note = Anm. { $number }
place-first-kind = erste Spielart, { place-heading }
place-third-kind = dritte Spielart, { place-heading }
work-c = C. Cardoso, „Ludus Regularis: The Clergy Game“, <i>Board Game Studies Journal</i> 17 (2023), 47–92.
work-po = R. Pulskamp und D. Otero, „Wibold’s Ludus Regularis, a 10th Century Board Game“, <i>Convergence</i> (MAA, 2014).
work-se = D. E. Smith und C. C. Eaton, „Rithmomachia, the Great Medieval Number Game“, <i>American Mathematical Monthly</i> 18, Nr. 4 (1911), 73–80. Sie stützen sich auf Faber Stapulensis (1496), Boissière (1554, 1556) und Barozzi (1572). Der Aufsatz hat keine Abschnitte, darum zitieren wir Absätze nach ihren ersten Worten.
work-lf = R. Lever und W. Fulke, <i>The Most Noble, Auncient, and Learned Playe, Called the Philosophers Game</i> (London: James Rowbothum, 1563). Sie lehren drei Spielarten. Wir zitieren die Kapitel in der Schreibung der Transkription EEBO-TCP A05389, der die Abbildungen fehlen.
work-bs = Das Spiel auf BoardSpace.net, wie wir 2026 seinen veröffentlichten Quelltext gelesen haben. Wir haben unsere Lesart dort nicht im Spiel geprüft.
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
rule-unions = Fletus 16 + Fortitudo 5 = 21, also zählen sie zusammen 2 × 16 = 32. Zwei deiner Tugenden, die zusammen 21 ergeben, bilden einen <b>Bund</b>. Er zählt statt 21 das Doppelte der höheren.
rule-fixed = Eine Tugend gehört höchstens einem Bund an, und es werden so viele Bünde wie möglich gebildet, in Wibolds Reihenfolge. Eine Option erlaubt nur die 28 Paare aus Cardosos Tabelle 2.
rule-karitas-score = Ohne Bund zählt Karitas doppelt, also 6. Mit Humilitas ergibt sie 36.
chapter-ending = Das Ende
rule-all = Sind alle Tugenden im Spiel vergeben, siegt die höchste Punktzahl.
rule-first = Oder man vereinbart, dass siegt, wer zuerst eine bestimmte Zahl von Tugenden hat: etwa zehn oder mehr als die Hälfte.
rule-noon = Oder das Spiel endet am Mittag, und die höchste Punktzahl siegt. Statt auf die Uhr zu sehen, zählen wir Runden.
rule-ties = Das Spiel endet sofort, auch mitten in der Runde. Bei Gleichstand nach Punkten entscheiden die Tugenden, und umgekehrt. Ist beides gleich, wird der Sieg geteilt.
rule-twice = Wibold sagt, Karitas dürfe „im Notfall“ als zwei Tugenden zählen. Als Option wenden wir das immer an, wenn die Tugenden eines Spielers gezählt werden.
rule-field = Das Spiel lässt sich auf Tugenden mit gerader oder ungerader Punktzahl, mit drei gleichen Würfeln, einer Sechs oder einer Fünf beschränken. Das entnehmen wir einer schwer verständlichen Anmerkung Colveners.
rule-prize = Die Verlierer nennen den Sieger Meister, und der Preis besteht darin, an den Tugenden zu arbeiten.
chapter-boards = Die Bretter
rule-boards = Colvener druckte ein quadratisches und ein rundes Brett. Wir haben die Tafeln nicht gesehen, darum <b>sind unsere Bretter Rekonstruktionen</b>: Die Tugenden laufen in Wibolds Reihenfolge im Uhrzeigersinn.
rule-checkers = Auf eine vergebene Tugend kommt die Marke ihres Besitzers, wie Boetius Epo es vorschlägt.
chapter-corrections = Berichtigungen
rule-misprints = Wir berechnen die Chancen aus allen 864 möglichen Würfen. Von Cardosos 56 Werten weichen 21 von unseren ab, 17 davon sind genau halb so groß. Am wahrscheinlichsten ist allein Benignitas. Die Seite „Chancen“ zeigt beide Werte.
rule-spellings = Die Vokale von Mortificatio können aus 33 der 56 Würfe kommen, die von Perseverantia aus 34. Cardoso nennt 32 und 33.

## Rithmomachia

chapter-armies = Das Brett und die Heere
rule-numbers = Das Brett hat 8 mal 16 Felder. Gerade und Ungerade haben je 24 Steine mit Zahlen: Kreise, Dreiecke, Quadrate und eine Pyramide.
rule-array = Die Heere beginnen an den beiden Enden oder wahlweise zwei Reihen näher zur Mitte.
rule-even-first = Gerade beginnt.
rule-layers = Die Pyramide von Gerade, 91, hat die Schichten 36, 25, 16, 9, 4 und 1. Die von Ungerade, 190, hat 64, 49, 36, 25 und 16. Die erste ist die Basis.
rule-whole-pyramid = Eine Pyramide verliert nie eine Schicht. Beim Angriff, im Triumph und als Gefangene zählt sie mit ihrer Gesamtzahl.
chapter-moving = Ziehen
rule-straight = Ein Stein zieht waagerecht oder senkrecht genau um seine Zugweite, über leere Felder auf ein leeres Feld. Eine Pyramide zieht wie ein Quadrat.
rule-distances = Ein Kreis zieht 1, ein Dreieck 3 und ein Quadrat 4.
rule-renaissance = Ein Kreis zieht 1, ein Dreieck 2 und ein Quadrat 3. Lever und Fulke sprechen vom dritten und vierten Feld, zählen aber das Startfeld mit.
rule-turn = Wer am Zug ist, zieht einen Stein; oder zieht und schlägt dann einmal, wobei der gezogene Stein beteiligt ist; oder schlägt einmal aus dem Stand. Schlagen ist nie Pflicht, und niemand darf passen.
chapter-capturing = Schlagen
rule-prisoners = Ein geschlagener Stein verlässt das Brett als Gefangener und kehrt nur zurück, um in einen Triumph gelegt zu werden. Der schlagende Stein zieht nicht auf sein Feld.
rule-meeting = <b>Begegnung.</b> Eine 9 schlägt eine 9. Ein Stein mit der Zahl des Opfers steht genau einen Zug von ihm entfernt, und nichts steht dazwischen.
rule-assault = <b>Ansturm.</b> 5 × 4 leere Felder = 20, also schlägt eine 5 eine 20. Beide Steine stehen waagerecht, senkrecht oder diagonal in einer Linie. Dazwischen liegen mindestens zwei Felder, alle leer. Deine Zahl mal diese Felder muss die Zahl des Gegners ergeben. Die Diagonalen stammen von Lever und Fulke.
rule-ambush = <b>Hinterhalt.</b> 3 + 5 = 8, also schlagen eine 3 und eine 5 eine 8. Zwei Steine ergeben zusammen die Zahl des Opfers, und jeder kann an eine von zwei gegenüberliegenden Seiten des Opfers ziehen. Bei uns zählt auch ein Stein, der schon dort steht.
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
rule-minor = Vor Boissière hieß der zweite dieser Siege <i>Victoria Minor</i>. Der dritte heißt auch <i>Victoria Excellentissima</i>.
rule-row = Die Zahlen steigen auf benachbarten Feldern an, waagerecht, senkrecht oder diagonal. Mindestens eine ist ein eigener Stein, und die Gefangenen werden im selben Zug auf die leeren Felder gelegt.
rule-kinds = 2, 4, 6 ist arithmetisch (+2, +2). 2, 4, 8 ist geometrisch (×2, ×2). 3, 4, 6 ist harmonisch (+1, +2), denn 2 ÷ 1 = 6 ÷ 3. Drei aufsteigende Zahlen a, b, c sind arithmetisch, wenn a + c = 2b, geometrisch, wenn ac = b², und harmonisch, wenn b(a + c) = 2ac. Eine Viererreihe a, b, c, d enthält jede Art, die drei ihrer Zahlen bilden, und ist auch geometrisch, wenn ad = bc.
rule-other-ends = Wer keinen erlaubten Zug hat, verliert. Das Spiel endet remis, wenn eine Stellung zum dritten Mal vorkommt oder wenn 100 Züge lang nur gezogen wurde.
chapter-notation = Notation
rule-written = Ziehen schreibt man f4-f5, Ziehen und Schlagen f4-f5xf12, Schlagen allein xf12 und eine Forderung xb2=d3. Die übrigen Züge heißen pay (zahlen), yield (opfern) und triumph.
rule-errata = Die Zahlen ergeben 62 arithmetische, 30 geometrische und 18 harmonische Dreier, 88 Vierer mit zwei Arten und 28 mit allen dreien. Smith und Eaton nennen 41, 18, 17, 61 und 6. Wir lassen alle gelten.
rule-cubic = Sie nennen 6, 8, 12 geometrisch. Die Folge ist harmonisch.
rule-fours = Ihr 7, 8, 9, 12 ist nur arithmetisch; 6, 8, 9, 12 enthält alle drei Arten. Das tut auch 4, 6, 9, 12, doch sind es nicht vier Glieder einer geometrischen Folge, wie sie schreiben.

## The sets whose pyramids lose layers

rule-marches = Ein Stein <b>zieht</b> über leere Felder auf ein leeres Feld: ein Kreis 1 diagonal, ein Dreieck 2 und ein Quadrat 3 waagerecht oder senkrecht.
rule-leaps = Ein Dreieck darf stattdessen über alles hinweg auf ein leeres Feld <b>springen</b>, 2 geradeaus und 1 zur Seite, wie ein Springer. Ein Quadrat springt 3 und 1.
rule-layer-moves = Die zwei untersten Schichten einer Pyramide sind Quadrate, die nächsten zwei Dreiecke, der Rest Kreise. Sie zieht wie jede Form, von der sie noch eine Schicht hat.
rule-free-march = Solange sie ganz ist, darf sie auch 1, 2 oder 3 Felder in jede der acht Richtungen ziehen. Bei Lever und Fulke verliert sie den Zug einer Form mit der ersten solchen Schicht, bei uns erst mit der letzten.
chapter-layers = Pyramiden und ihre Schichten
rule-any-number = Eine Pyramide greift mit jeder Schicht an, die sie noch hat, oder mit deren Summe.
rule-layers-fall = Eine Belagerung oder ein Treffer auf die Summe schlägt alle übrigen Schichten. Ein Treffer auf eine Schicht schlägt diese Schicht; Lösegeld gibt es nicht.
rule-layer-prisoners = Jede geschlagene Schicht ist ein Gefangener mit eigener Zahl und kehrt nie zurück. Mit der letzten Schicht verlässt die Pyramide das Brett.
rule-fulke-meeting = <b>Begegnung.</b> Eine 9 schlägt eine 9. Ein Stein mit der Zahl des Opfers könnte auf dessen Feld ziehen. Ein Sprung zählt nicht, und aus der Ferne wird nichts geschlagen.
rule-fulke-ambush = <b>Hinterhalt.</b> 30 − 28 = 2 oder 20 ÷ 4 = 5. Zwei deiner Steine könnten beide auf das Feld des Gegners ziehen. Ihre Zahlen ergeben mit Plus, Minus, Mal oder Geteilt genau seine Zahl.
rule-fulke-siege = <b>Belagerung.</b> Auf jedem der vier Zugwege des Opfers gehört der erste Stein dem Angreifer. Der Rand hilft nicht. Bei einer Pyramide verlangen wir die vier Felder neben ihr.
rule-fulke-turn = Nach einem Zug darf der gezogene Stein an einem Schlag teilnehmen und bleibt dabei stehen. Nach einem Sprung darf er nur eine Belagerung vollenden. Schlagen ist nie Pflicht, und niemand darf passen.
rule-advance = Ein Schlag aus dem Stand ist ein eigener Zug, und ein Angreifer rückt auf das Feld des Opfers. Bei einer Belagerung oder gegen eine Pyramide rückt bei uns nichts.
rule-turned = <b>Gefangene wechseln die Seite.</b> Ein geschlagener Stein wird umgedreht, hinten ins Lager des Siegers gesetzt und kämpft weiter. Wird er wieder geschlagen, wechselt er zurück.
rule-turned-square = Er kommt auf die hinterste Reihe mit Platz, auf das freie Feld, das der Linie am nächsten liegt, auf der er geschlagen wurde; bei zweien auf das näher an Linie a.
rule-largest-layer = Werden mehrere Schichten zugleich getroffen, fällt nur die größte. Eine Begegnung trifft nie die Summe.
rule-turned-count = Als Gefangene einer Seite zählen die umgedrehten Steine, die jetzt für sie kämpfen, und die Schichten, die sie geschlagen hat.
rule-fulke-triumph = Drei <b>eigentliche Siege</b> erringt man durch einen Triumph, sobald die gegnerische Pyramide fort ist: drei eigene Steine, umgedreht oder nicht, in einer Folge (<i>magna</i>) oder vier, die zwei Arten enthalten (<i>major</i>) oder alle drei (<i>praestantissima</i>).
rule-fulke-row = Die Zahlen steigen auf benachbarten Feldern einer Linie in der gegnerischen Hälfte an und müssen den Gegenzug überstehen. Eine Pyramide zählt mit ihrer Summe. Lever und Fulke haben ein kleineres Lager, schützen einen angekündigten Triumph, verbieten Sprünge hinein und lassen vier Steine ein Quadrat bilden; das lassen wir weg.
rule-fulke-written = Ziehen schreibt man c6-d7, Ziehen und Schlagen c6-d7xe8, Schlagen mit Nachrücken d7-e8xe8 und Schlagen ohne Zug xe8. Der übrige Zug heißt triumph.
rule-unasked = Wer am Zug ist, zieht oder springt einmal. Dann <b>wirkt jeder Angriff seiner Seite</b>, überall auf dem Brett und zugleich. Die Angreifer bleiben stehen, die Gefangenen verlassen das Brett.
rule-modern-meeting = <b>Begegnung.</b> Eine 9 schlägt eine 9. Ein Stein mit der Zahl des Opfers steht waagerecht, senkrecht oder diagonal genau um seine Zugweite entfernt, und nichts steht dazwischen.
rule-modern-assault = <b>Ansturm.</b> 5 × 4 Felder = 20, also schlägt eine 5 eine 20 oder eine 20 eine 5. Ein Stein steht waagerecht, senkrecht oder diagonal in einer Linie mit dem Opfer, und nichts steht dazwischen. Man zählt die Felder von einem zum anderen, beide Enden mit. Eine der Zahlen mal diese Anzahl ergibt die andere.
rule-modern-ambush = <b>Hinterhalt.</b> 3 + 5 = 8 oder 3 × 5 = 15. Zwei deiner Steine stehen einander gegenüber neben dem Gegner, auch diagonal. Ihre Zahlen ergeben mit Plus, Minus, Mal oder Geteilt genau seine Zahl.
rule-modern-siege = <b>Belagerung.</b> Die vier Felder neben dem Opfer oder die vier an seinen Ecken sind alle vom Angreifer besetzt oder liegen außerhalb des Bretts.
rule-every-layer = Jede getroffene Schicht fällt. Bei einer Begegnung trifft die Summe nicht und wird nicht getroffen.
rule-modern-victories = Wir behalten die Siegarten von Smith und Eaton. Im Triumph zählt eine Pyramide mit ihrer Summe, und eine geschlagene Schicht lässt sich nicht legen. Auf BoardSpace selbst endet ein Spiel bei 15 Gefangenen, bei drei Vierteln des gegnerischen Werts oder mit einem weiter gefassten Triumph.
rule-modern-written = Einen Zug schreibt man c6-d7, was immer er schlägt. Der übrige Zug heißt triumph.

## The four sets of rules

sets-tabs = Regelwerke
origin-smith-eaton = Das Spiel, wie Smith und Eaton es 1911 beschrieben, die Lücken nach Lever und Fulke oder von uns gefüllt. Es gilt, wenn du nichts anderes wählst, und die ersten Lektionen lehren es.
origin-renaissance = Das Spiel von Smith und Eaton mit den kürzeren Zugweiten von Lever und Fulke. Die Mischung stammt von uns: <b>Sie ist keines der drei Spiele von Lever und Fulke</b>, auch wenn sie in Links und Mitschriften <i>renaissance</i> heißt.
origin-fulke = Unsere Lesart der ersten der drei Spielarten, die Lever und Fulke 1563 druckten. Zwei Steine schlagen mit jeder der vier Rechenarten, und Gefangene wechseln die Seite. Ihr wahlweises Schlagen durch Proportion lassen wir weg.
origin-modern = Die Züge und Schläge, wie sie heute auf BoardSpace.net gespielt werden, mit den Siegarten von Smith und Eaton. Jeder Schlag geschieht von selbst. Es ist ein Spiel unserer Zeit und kein Beleg für das mittelalterliche.
compare-title = Die vier Regelwerke im Vergleich
compare-origin = Herkunft
differs-article = Ein Aufsatz von 1911
differs-mixture = Unsere Mischung, keines der Spiele von Lever und Fulke
differs-manual = Eine Anleitung von 1563
differs-online = Heutiges Online-Spiel
compare-circle = Kreis
compare-triangle = Dreieck
compare-square = Quadrat
differs-straight = { $distance } geradeaus
differs-diagonal = { $distance } diagonal
differs-leap = { $march } oder ein Sprung
compare-captures = Schläge je Zug
differs-chosen = Einer, wenn du willst
differs-unasked = Alle, von selbst
compare-meeting = Begegnung
differs-reach = Gleiche Zahl, einen Zug entfernt
differs-any-line = Gleiche Weite, in jeder Richtung
compare-assault = Ansturm
differs-gap = × die leeren Felder dazwischen
differs-none = Keiner
differs-span = × oder ÷ die Felder samt Enden
compare-ambush = Hinterhalt
differs-sum = Summe, von zwei Seiten gegenüber
differs-operations-reach = + − × ÷, beide einen Zug entfernt
differs-operations-beside = + − × ÷, direkt gegenüber anliegend
compare-siege = Belagerung
differs-sides = Alle vier Seiten besetzt
differs-marches = Alle vier Zugwege versperrt
differs-edge = Seiten oder Ecken; der Rand hilft
compare-layer = Treffer auf eine Schicht
differs-ransom = Lösegeld; bei der Basis fällt die Pyramide
differs-largest = Die größte getroffene fällt
differs-every = Jede getroffene fällt
compare-prisoners = Gefangene
differs-held = Verlassen das Brett
differs-turned = Wechseln die Seite
compare-triumph = Ein Triumph braucht
differs-laid = Einen Gefangenen in der Reihe
differs-fallen = Den Fall der gegnerischen Pyramide
survey-title = Länge, Remis und Gleichgewicht
survey-whose = <b>Unsere Messung an unserem eigenen Programm</b>, das auf der schwächsten Stufe gegen sich selbst spielt. Über perfektes Spiel oder mittelalterliche Spieler sagt sie nichts.
survey-honore = { $count } Steine im Wert von { $value }
survey-turns = Züge
survey-draws = Remis, %
survey-score = Anteil Gerade, %
survey-method = Jeder Wert beruht auf 100 Spielen, ein Anteil ist also auf etwa 10 Punkte genau; bei einem Triumph nach Lever & Fulke sind es 30 Spiele und etwa 18 Punkte. Die Züge sind der Median, beide Seiten zusammen. Ein Remis zählt halb, und bei Lever & Fulke gilt ein nach 600 Zügen offenes Spiel als remis.

## Figures

ruled-array = Die Aufstellung, mit Gerade unten. Die Zeichnung ist von uns.
ruled-capture = Der Stein auf { $square } wird { $method } geschlagen: { $sum }.
