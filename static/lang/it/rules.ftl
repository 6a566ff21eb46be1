### Model-translated from ../en/.

rules-title = Regole di { $game }
rules-about-ludus = Il gioco di dadi del vescovo Wibold di Cambrai, del X secolo, noto dall’edizione di Colvener del 1615. Di ogni regola indichiamo la fonte.
rules-what = Rithmomachia (ritmomachia), o gioco dei filosofi, è una battaglia medievale di numeri, in cui due giocatori catturano con il calcolo.
rules-about-rithmomachia = Le fonti sono lacunose e discordi. Di ogni regola indichiamo la fonte, o segnaliamo che è una nostra lettura.
source-c = Cardoso
source-po = Pulskamp & Otero
source-se = Smith & Eaton
source-lf = Lever & Fulke
source-bs = BoardSpace.net
source-ours = nostra lettura
place-heading = «{ $words }»
place-table = Tabella { $number }
place-figure = Figura { $number }
place-note = nota { $number }
place-first-kind = primo modo, { place-heading }
place-third-kind = terzo modo, { place-heading }
work-c = C. Cardoso, «Ludus Regularis: The Clergy Game», <i>Board Game Studies Journal</i> 17 (2023), 47–92.
work-po = R. Pulskamp e D. Otero, «Wibold’s Ludus Regularis, a 10th Century Board Game», <i>Convergence</i> (MAA, 2014).
work-se = D. E. Smith e C. C. Eaton, «Rithmomachia, the Great Medieval Number Game», <i>American Mathematical Monthly</i> 18, n. 4 (1911), 73–80. Attingono a Faber Stapulensis (1496), Boissière (1554, 1556) e Barozzi (1572). L’articolo non ha sezioni, perciò citiamo i capoversi con le loro prime parole.
work-lf = R. Lever e W. Fulke, <i>The Most Noble, Auncient, and Learned Playe, Called the Philosophers Game</i> (Londra: James Rowbothum, 1563). Insegnano tre modi di giocare. Citiamo i capitoli nella grafia della trascrizione EEBO-TCP A05389, che omette le figure.
work-bs = Il gioco su BoardSpace.net, secondo la nostra lettura del codice sorgente pubblicato, fatta nel 2026. Non l’abbiamo verificata giocando sul sito.
work-ours = Ciò che abbiamo deciso dove le fonti tacciono o sono oscure. È una ricostruzione, non storia.
chapter-sources = Fonti

## Ludus Regularis

chapter-virtues = Le virtù
rule-virtues = Le virtù sono 56, una per ogni modo in cui possono cadere tre dadi, senza contare l’ordine. Ognuna vale la somma dei suoi puntini, da 3 a 18.
rule-groups = Karitas (1, 1, 1) è la madre delle virtù e Humilitas (6, 6, 6) la loro custode. Le altre si dividono in cinque gruppi secondo il dado più basso.
chapter-dice = I dadi
rule-cubes = I puntini di tre cubi sono vocali. A, E, I, O, U si susseguono a ciclo sui 21 puntini di ogni cubo, partendo da A sul primo, da E sul secondo e da I sul terzo.
rule-tetrahedron = Il quarto dado ha quattro facce: BCDF, GHKL, MNPR e STXZ. Conta la faccia che resta sotto.
chapter-ways = Tre modi di giocare
rule-order = Si gioca a turno partendo dal primo posto, un lancio o un giro a testa. Puoi anche giocare in solitario, per il punteggio.
rule-letters = <b>Dadi con lettere.</b> I puntini indicano una virtù. Se è libera, la si vince quando i cubi mostrano ogni sua vocale tante volte quante compare nel nome e il quarto dado ha almeno una sua consonante.
rule-j-and-v = J e V sono consonanti e non compaiono su nessuna faccia. Scritta IUSTITIA, Justitia non si potrebbe mai vincere.
rule-karitas = A Karitas servono due A, ma il suo lancio mostra solo A, E e I. Se è libera e la consonante va bene, si lancia di nuovo, senza il quarto dado e soltanto per Karitas.
rule-readings = Questo secondo lancio si può intendere in tre modi: tre cubi e una A qualsiasi, come facciamo noi se non scegli altrimenti; solo il secondo cubo e una A; oppure tre cubi con due A e una I.
rule-pips = <b>Dadi comuni.</b> Bastano i puntini per vincere una virtù libera.
rule-pointer = <b>La lancetta.</b> Sul tavoliere rotondo si ferma su una delle 56 virtù: se è libera, la si vince.
chapter-score = Il punteggio
rule-points = Ogni virtù vale i suoi punti.
rule-unions = Fletus 16 + Fortitudo 5 = 21, quindi insieme valgono 2 × 16 = 32. Due tue virtù con somma 21 formano un’<b>unione</b>, che vale il doppio della più alta invece di 21.
rule-fixed = Una virtù entra al massimo in un’unione, e se ne formano quante più possibile, nell’ordine di Wibold. Un’opzione ammette solo le 28 coppie della Tabella 2 di Cardoso.
rule-karitas-score = Fuori da un’unione Karitas vale doppio, cioè 6. Con Humilitas fa 36.
chapter-ending = La fine
rule-all = Quando tutte le virtù in gioco sono assegnate, vince chi ha più punti.
rule-first = Oppure si conviene che vinca chi arriva prima a un certo numero di virtù: dieci, per esempio, o più della metà.
rule-noon = Oppure si smette a mezzogiorno e vince chi ha più punti. Al posto delle ore, noi contiamo le tornate.
rule-ties = La partita finisce subito, anche a metà tornata. A parità di punti decide il numero di virtù, e viceversa. Se non basta, si vince a pari merito.
rule-twice = Wibold dice che Karitas può contare come due virtù «in caso di necessità». Con un’opzione, lo applichiamo ogni volta che si contano le virtù di un giocatore.
rule-field = Le virtù in gioco si possono limitare a quelle con punti pari o dispari, con tre dadi uguali, con un sei o con un cinque. Lo ricaviamo da un’oscura nota di Colvener.
rule-prize = Chi perde chiama maestro il vincitore, e il premio è coltivare le virtù.
chapter-boards = I tavolieri
rule-boards = Colvener stampò un tavoliere quadrato e uno rotondo. Non abbiamo visto le tavole, quindi <b>i nostri sono ricostruzioni</b>: le virtù si susseguono in senso orario nell’ordine di Wibold.
rule-checkers = Una virtù assegnata viene coperta con la pedina di chi la possiede, come suggerisce Boetius Epo.
chapter-corrections = Correzioni
rule-misprints = Calcoliamo le probabilità su tutti gli 864 esiti dei dadi. Dei 56 valori di Cardoso, 21 differiscono dai nostri, e 17 di questi sono esattamente la metà. La virtù più probabile è una sola: Benignitas. La pagina delle probabilità mostra entrambe le serie di valori.
rule-spellings = Le vocali di Mortificatio possono uscire da 33 dei 56 lanci, quelle di Perseverantia da 34. Cardoso dà 32 e 33.

## Rithmomachia

chapter-armies = La scacchiera e gli eserciti
rule-numbers = La scacchiera ha 8 caselle per 16. Pari e Dispari hanno 24 pezzi numerati ciascuno: cerchi, triangoli, quadrati e una piramide.
rule-array = Gli eserciti partono dalle due estremità o, a scelta, due righe più vicino al centro.
rule-even-first = Comincia Pari.
rule-layers = La piramide di Pari, 91, ha gli strati 36, 25, 16, 9, 4 e 1. Quella di Dispari, 190, ha 64, 49, 36, 25 e 16. Il primo è la base.
rule-whole-pyramid = Una piramide non perde mai strati. Attacca, entra in un trionfo e conta come prigioniero con il suo totale.
chapter-moving = Le mosse
rule-straight = Un pezzo muove lungo una riga o una colonna, esattamente della sua distanza, passando per caselle vuote e fermandosi su una vuota. La piramide muove come un quadrato.
rule-distances = Il cerchio muove di 1, il triangolo di 3 e il quadrato di 4.
rule-renaissance = Il cerchio muove di 1, il triangolo di 2 e il quadrato di 3. Lever e Fulke parlano del terzo e del quarto posto, ma contano anche la casella di partenza.
rule-turn = Un turno è una mossa; oppure una mossa seguita da una cattura a cui partecipa il pezzo mosso; oppure una cattura senza muovere. Catturare non è mai obbligatorio e non si può passare.
chapter-capturing = Le catture
rule-prisoners = Un pezzo catturato lascia la scacchiera da prigioniero e vi torna solo per essere posato in un trionfo. Il pezzo che cattura non ne occupa la casella.
rule-meeting = <b>Incontro.</b> Un 9 cattura un 9. Un pezzo con lo stesso numero della vittima ne dista esattamente una mossa, senza nulla in mezzo.
rule-assault = <b>Assalto.</b> 5 × 4 caselle vuote = 20, quindi un 5 cattura un 20. I due pezzi stanno sulla stessa riga, colonna o diagonale, con due o più caselle in mezzo, tutte vuote. Moltiplica il tuo numero per quelle caselle: devi ottenere quello del nemico. Le diagonali vengono da Lever e Fulke.
rule-ambush = <b>Imboscata.</b> 3 + 5 = 8, quindi un 3 e un 5 catturano un 8. Due pezzi possono muovere su due lati opposti della vittima, uno per lato, e sommati ne danno il numero. Per noi vale anche un pezzo che si trova già lì.
rule-siege = <b>Assedio.</b> I pezzi di chi cattura occupano le quattro caselle accanto alla vittima, quali che siano i loro numeri. Il bordo e i compagni della vittima non contano.
chapter-pyramids = Piramidi e riscatto
rule-outright = Un assedio, o un colpo alla base, cattura subito la piramide. Lo stesso vale per un colpo al suo totale, che Smith ed Eaton credevano impossibile; ma 7 × 13 = 91.
rule-ransom = Un colpo a un altro strato dà diritto a un riscatto: il pezzo con il numero della base o, se non c’è più, un altro qualsiasi.
rule-demand = Chi attacca indica il pezzo. Chi difende lo consegna o cede la piramide, poi gioca il suo turno. Se non resta alcun pezzo da dare, la piramide cade subito.
chapter-victories = La vittoria
rule-agree = I giocatori concordano una delle otto vittorie, e si vince solo con quella.
rule-common = Le cinque <b>vittorie comuni</b> si ottengono con i prigionieri: per numero (<i>de corpore</i>), per valore (<i>de bonis</i>), per valore e cifre (<i>de lite</i>), per valore e numero (<i>de honore</i>) o per tutti e tre (<i>de honore liteque</i>).
rule-selection = Basta che un gruppo qualsiasi di prigionieri soddisfi le condizioni: una cattura in più non nuoce mai.
rule-proper = Le tre <b>vittorie proprie</b> si ottengono con un trionfo nella metà nemica, con almeno un prigioniero: tre numeri in progressione (<i>magna</i>), oppure quattro che contengono due tipi di progressione (<i>major</i>) o tutti e tre (<i>praestantissima</i>).
rule-minor = Prima di Boissière, gli autori chiamavano la seconda <i>Victoria Minor</i>. La terza è detta anche <i>Victoria Excellentissima</i>.
rule-row = I numeri crescono lungo caselle contigue di una riga, una colonna o una diagonale. Almeno uno è un pezzo del giocatore, e i prigionieri si posano sulle caselle vuote nello stesso turno.
rule-kinds = 2, 4, 6 è aritmetica (+2, +2). 2, 4, 8 è geometrica (×2, ×2). 3, 4, 6 è armonica (+1, +2), perché 2 ÷ 1 = 6 ÷ 3. Tre numeri crescenti a, b, c sono in progressione aritmetica se a + c = 2b, geometrica se ac = b², armonica se b(a + c) = 2ac. Una sequenza di quattro, a, b, c, d, contiene ogni tipo presente in tre qualsiasi di essi, ed è geometrica anche se ad = bc.
rule-other-ends = Chi non ha turni leciti perde. La partita è patta quando una posizione si presenta per la terza volta, o dopo 100 mosse semplici di fila.
chapter-notation = Notazione
rule-written = Una mossa si scrive f4-f5, una mossa con cattura f4-f5xf12, una cattura da sola xf12 e una richiesta di riscatto xb2=d3. Gli altri turni sono pay (paga), yield (cedi) e triumph (trionfa).
rule-errata = I numeri danno 62 terne aritmetiche, 30 geometriche e 18 armoniche, 88 quaterne con due tipi e 28 con tutti e tre. Smith ed Eaton riportano 41, 18, 17, 61 e 6. Noi le accettiamo tutte.
rule-cubic = Chiamano geometrica la terna 6, 8, 12, che invece è armonica.
rule-fours = La loro 7, 8, 9, 12 è solo aritmetica; 6, 8, 9, 12 contiene tutti e tre i tipi. Così pure 4, 6, 9, 12, ma sbagliano a definirla quattro termini di una progressione geometrica.

## The sets whose pyramids lose layers

rule-marches = Un pezzo <b>marcia</b> per caselle vuote fino a una casella vuota: il cerchio di 1 in diagonale, il triangolo di 2 e il quadrato di 3 in riga o in colonna.
rule-leaps = In alternativa il triangolo può <b>saltare</b> ogni ostacolo fino a una casella vuota, di 2 in un senso e 1 di lato, come il cavallo. Il quadrato salta di 3 e 1.
rule-layer-moves = I due strati più bassi di una piramide sono quadrati, i due successivi triangoli e gli altri cerchi. La piramide muove come qualsiasi forma di cui ha ancora uno strato.
rule-free-march = Finché è intera può anche marciare di 1, 2 o 3 in una qualsiasi delle otto direzioni. Lever e Fulke le tolgono la mossa di una forma alla perdita del primo strato di quella forma; noi gliela lasciamo fino all’ultimo.
chapter-layers = Le piramidi e i loro strati
rule-any-number = Una piramide attacca con uno qualsiasi degli strati che le restano, o con il loro totale.
rule-layers-fall = Un assedio, o un colpo al totale, cattura tutti gli strati rimasti. Un colpo a uno strato cattura quello strato, senza riscatto.
rule-layer-prisoners = Ogni strato catturato è un prigioniero con il proprio numero e non torna più. Con l’ultimo strato la piramide lascia la scacchiera.
rule-fulke-meeting = <b>Incontro.</b> Un 9 cattura un 9. Un pezzo con lo stesso numero della vittima potrebbe marciare sulla sua casella. Il salto non vale e non si cattura da lontano.
rule-fulke-ambush = <b>Imboscata.</b> 30 − 28 = 2, oppure 20 ÷ 4 = 5. Due tuoi pezzi potrebbero entrambi marciare sulla casella del nemico. Somma, sottrai, moltiplica o dividi i loro numeri per ottenere esattamente il suo.
rule-fulke-siege = <b>Assedio.</b> Su ognuna delle quattro marce della vittima, il primo pezzo che le sbarra la strada è di chi cattura. Il bordo non aiuta. Per una piramide, noi richiediamo le quattro caselle accanto.
rule-fulke-turn = Dopo una marcia, il pezzo mosso può partecipare a una cattura e resta dov’è. Dopo un salto può solo completare un assedio. Catturare non è mai obbligatorio e non si può passare.
rule-advance = Una cattura già pronta è un turno a sé, e uno degli attaccanti occupa la casella della vittima. In un assedio, o contro una piramide, noi non spostiamo nulla.
rule-turned = <b>I prigionieri cambiano esercito.</b> Un pezzo catturato viene girato, è posto in fondo al campo di chi l’ha preso e continua a combattere. Se è catturato di nuovo, viene rigirato.
rule-turned-square = Va sulla riga più arretrata in cui c’è posto, nella casella libera più vicina alla colonna dove è stato catturato; tra due, in quella più vicina alla colonna a.
rule-largest-layer = Se sono colpiti più strati insieme, cade solo il maggiore. Un incontro non colpisce mai il totale.
rule-turned-count = I prigionieri di un esercito sono i pezzi girati che ora combattono nelle sue file e gli strati che ha catturato.
rule-fulke-triumph = Le tre <b>vittorie proprie</b> si ottengono con un trionfo, una volta caduta la piramide nemica: tre pezzi del giocatore, girati o no, in progressione (<i>magna</i>), oppure quattro che ne contengono due tipi (<i>major</i>) o tutti e tre (<i>praestantissima</i>).
rule-fulke-row = I numeri crescono lungo caselle contigue di una linea nella metà nemica e devono resistere alla risposta dell’avversario. Una piramide vale il suo totale. Lever e Fulke hanno un campo più piccolo, proteggono il trionfo una volta proclamato, vietano di entrarvi con un salto e ammettono quattro pezzi in quadrato; noi tralasciamo tutto questo.
rule-fulke-written = Una mossa si scrive c6-d7, una mossa con cattura c6-d7xe8, una cattura che occupa la casella della vittima d7-e8xe8 e una cattura senza mossa xe8. L’altro turno è triumph (trionfa).
rule-unasked = Un turno è una marcia o un salto. Poi <b>scattano tutti gli attacchi di chi ha mosso</b>, ovunque sulla scacchiera e tutti insieme. Gli attaccanti restano dove sono e i prigionieri lasciano la scacchiera.
rule-modern-meeting = <b>Incontro.</b> Un 9 cattura un 9. Un pezzo con lo stesso numero della vittima sta sulla sua riga, colonna o diagonale, alla distanza esatta della propria marcia, senza nulla in mezzo.
rule-modern-assault = <b>Assalto.</b> 5 × 4 caselle = 20, quindi un 5 cattura un 20, o un 20 cattura un 5. Un pezzo sta sulla riga, sulla colonna o su una diagonale della vittima, senza nulla in mezzo. Si contano le caselle dall’uno all’altra, estremi compresi: uno dei due numeri per quel conto dà l’altro.
rule-modern-ambush = <b>Imboscata.</b> 3 + 5 = 8, oppure 3 × 5 = 15. Due tuoi pezzi stanno accanto al nemico su lati opposti, anche in diagonale. Somma, sottrai, moltiplica o dividi i loro numeri per ottenere esattamente il suo.
rule-modern-siege = <b>Assedio.</b> Ognuna delle quattro caselle accanto alla vittima, oppure delle quattro ai suoi angoli, ospita un pezzo di chi cattura o è fuori dalla scacchiera.
rule-every-layer = Ogni strato colpito cade. In un incontro il totale non colpisce e non è colpito.
rule-modern-victories = Manteniamo le vittorie di Smith ed Eaton. In un trionfo una piramide vale il suo totale, e uno strato catturato non si può posare. Su BoardSpace, invece, la partita finisce a 15 prigionieri, a tre quarti del valore nemico o con un tipo più ampio di trionfo.
rule-modern-written = Una mossa si scrive c6-d7, qualunque cosa catturi. L’altro turno è triumph (trionfa).

## The four sets of rules

sets-tabs = Regolamenti
origin-smith-eaton = Il gioco come lo descrissero Smith ed Eaton nel 1911, con le lacune colmate in base a Lever e Fulke o da noi. Si gioca così se non scegli altrimenti, ed è quello che insegnano le prime lezioni.
origin-renaissance = Il gioco di Smith ed Eaton con le distanze più brevi di Lever e Fulke. La combinazione è nostra: <b>non è uno dei tre giochi di Lever e Fulke</b>, anche se link e trascrizioni la chiamano <i>renaissance</i>.
origin-fulke = La nostra lettura del primo dei tre modi di giocare pubblicati da Lever e Fulke nel 1563. Due pezzi catturano con una qualsiasi delle quattro operazioni e i prigionieri cambiano esercito. Tralasciamo la loro cattura facoltativa per proporzione.
origin-modern = Le mosse e le catture in uso oggi su BoardSpace.net, con le vittorie di Smith ed Eaton. Ogni cattura è automatica. È un gioco del nostro tempo, non una prova di com’era quello medievale.
compare-title = I quattro regolamenti a confronto
compare-origin = Origine
differs-article = Un articolo del 1911
differs-mixture = Una nostra combinazione, non un gioco di Lever e Fulke
differs-manual = Un manuale del 1563
differs-online = Il gioco online di oggi
compare-circle = Cerchio
compare-triangle = Triangolo
compare-square = Quadrato
differs-straight = Dritto di { $distance }
differs-diagonal = { $distance } in diagonale
differs-leap = { $march }, o un salto
compare-captures = Catture per turno
differs-chosen = Una, se vuoi
differs-unasked = Tutte, automatiche
compare-meeting = Incontro
differs-reach = Un uguale, a una marcia
differs-any-line = Stessa distanza, su ogni linea
compare-assault = Assalto
differs-gap = × le caselle vuote in mezzo
differs-none = Non c’è
differs-span = × o ÷ le caselle, estremi compresi
compare-ambush = Imboscata
differs-sum = Una somma, da lati opposti
differs-operations-reach = + − × ÷, entrambi a una marcia
differs-operations-beside = + − × ÷, a contatto su lati opposti
compare-siege = Assedio
differs-sides = I quattro lati occupati
differs-marches = Le quattro marce bloccate
differs-edge = Lati o angoli; il bordo aiuta
compare-layer = Strato colpito
differs-ransom = Un riscatto; se è la base, cade la piramide
differs-largest = Cade il maggiore dei colpiti
differs-every = Cadono tutti quelli colpiti
compare-prisoners = Prigionieri
differs-held = Lasciano la scacchiera
differs-turned = Cambiano esercito
compare-triumph = Per il trionfo serve
differs-laid = Un prigioniero nella fila
differs-fallen = La caduta della piramide nemica
survey-title = Durata, patte ed equilibrio
survey-whose = <b>Misure nostre sul nostro motore</b>, che gioca contro sé stesso al livello più debole. Non dicono nulla del gioco perfetto, né dei giocatori medievali.
survey-honore = { $count } pezzi per { $value } in tutto
survey-turns = Turni
survey-draws = Patte, %
survey-score = Punti di Pari, %
survey-method = Ogni dato si basa su 100 partite, quindi un punteggio ha un margine di circa 10 punti in più o in meno; per i trionfi con Lever & Fulke le partite sono 30 e il margine è di circa 18. I turni sono la mediana, contando entrambi gli eserciti. Una patta vale mezzo punto, e una partita con Lever & Fulke ancora aperta dopo 600 turni conta come patta.

## Figures

ruled-array = La posizione iniziale, con Pari in basso. Il disegno è nostro.
ruled-capture = Il pezzo in { $square } è catturato { $method }: { $sum }.
