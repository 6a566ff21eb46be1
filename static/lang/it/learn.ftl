### Model-translated from ../en/.

## The contents

learn-title = Impara la Rithmomachia
learn-lead = Due eserciti di numeri si catturano a colpi di aritmetica. Impara come, sulla scacchiera.
learn-finished = Conosci le regole. Ora gioca una partita.
learn-begin = Inizia la prima lezione
learn-resume = Continua: { $lesson }
learn-chapter-captures = Mosse e catture
learn-chapter-stakes = Piramidi e vittorie
learn-chapter-triumphs = Trionfi
lesson-moving = Le mosse
lesson-assault = Assalto
lesson-meeting = Incontro
lesson-ambush = Imboscata
lesson-siege = Assedio
lesson-pyramid = La piramide
lesson-ransom = Riscatto
lesson-victories = Le vittorie comuni
lesson-arithmetic = Progressione aritmetica
lesson-geometric = Progressione geometrica
lesson-harmonic = Progressione armonica
lesson-triumph = I tre trionfi
lesson-fulke-moving = Marce e salti
lesson-fulke-capture = Quattro operazioni
lesson-fulke-prisoners = Cambiare esercito
lesson-fulke-pyramid = Strato per strato
lesson-modern-moving = { lesson-fulke-moving }
lesson-modern-assault = Catture automatiche
lesson-modern-capture = Corpo a corpo
lesson-modern-pyramid = { lesson-fulke-pyramid }
courses = Altri modi di giocare
courses-about = Le lezioni qui sopra seguono Smith ed Eaton. Queste insegnano solo le differenze.
under-rules = Regole: { $rules }.
learn-these-rules = Impara queste regole
lesson-done = Fatto
lesson-progress = { $done ->
        [0] { $count } passi
       *[other] Passi: { $done } su { $count }
    }
lesson-number = Lezione { $number } di { $count }
lesson-step = Passo { $number }{ $done ->
        [yes] , fatto
       *[no] {""}
    }
all-lessons = Tutte le lezioni
progress-unreadable = Alcuni progressi precedenti sono danneggiati o vengono da una versione più recente. Restano intatti, e i nuovi vengono salvati a parte.
skirmishes = Minipartite
skirmishes-about = Partite brevi contro il computer, con pochi pezzi. Le abbiamo ideate noi.
skirmish-first = Primo prigioniero
skirmish-pursuit = L’inseguimento
skirmish-goods = Caccia al tesoro
skirmish-pyramids = Due piramidi
skirmish-triumph = Un primo trionfo
skirmish-vanguard = In prima linea
skirmish-turncoats = Cambio di squadra
skirmish-crossfire = Tiro incrociato
skirmish-pieces = Una scacchiera con { $count } pezzi
skirmish-won = Vinta
further = Altro
further-puzzles = Problemi
further-puzzles-about = Trova il turno che vince, o quello che salva.
further-game = La partita completa
further-game-about = I due eserciti di 24 pezzi. Vince un trionfo.
further-editor = Crea una posizione
further-editor-about = Crea un tuo problema e giocalo.
further-study = Tavola di studio
further-study-about = Prova idee con il motore, o leggi partite commentate.

## What each step teaches

teach-moving-1 = Comandi Pari, l’esercito chiaro. Il <b>cerchio</b> muove di una casella, mai in diagonale. Toccalo, poi tocca la casella segnata.
teach-moving-2 = Si cattura da lontano: <b>8 × 2 caselle vuote = 16</b>. Avanza verso il 16 lasciando in mezzo due caselle vuote. Poi tocca il 16.
teach-moving-3 = Il <b>triangolo</b> muove di tre caselle esatte in linea retta, né più né meno.
teach-moving-4 = Il <b>quadrato</b> muove di quattro esatte. Nessun pezzo ne scavalca un altro: trova come aggirare l’ostacolo.
teach-assault-1 = <b>6 × 5 caselle vuote = 30</b>, quindi il tuo 6 può catturare il 30. È un assalto. Tocca il 30. Il tuo pezzo resta dov’è.
teach-assault-2 = Puoi prima muovere e poi catturare con quel pezzo nello stesso turno. Nove per quanto fa 36?
teach-assault-3 = L’assalto vale anche in <b>diagonale</b>, benché nessun pezzo muova così. Lascia tre caselle vuote tra il 4 e il 12.
teach-assault-4 = Ogni casella in mezzo deve essere <b>vuota</b>. Prima libera la linea. In queste lezioni il nemico ti aspetta.
teach-meeting-1 = Un pezzo cattura un nemico con lo <b>stesso numero</b> che dista una mossa esatta. Non ne occupa la casella.
teach-meeting-2 = La strada deve essere libera, come per una mossa. Porta il tuo 81 a quattro caselle da quello nemico.
teach-meeting-3 = Conta la mossa del <b>tuo</b> pezzo, non quella del nemico. In questo turno puoi incontrare solo uno dei due.
teach-ambush-1 = <b>4 + 8 = 12.</b> Due tuoi pezzi ai <b>lati opposti</b> di un nemico lo catturano se la loro somma dà il suo numero.
teach-ambush-2 = Basta che ciascuno <b>possa muovere</b> sul proprio lato. Il 20 può già farlo. Porta l’8 a una mossa dall’altro lato.
teach-ambush-3 = Il 16 è su un lato. 16 più quale pezzo fa 25?
teach-siege-1 = Circonda un nemico su <b>tutti e quattro i lati</b> e cadrà, qualunque sia il suo numero. Completa l’accerchiamento.
teach-siege-2 = Nessuna somma o prodotto del tuo esercito fa 3, 5 o 7: li cattura solo un assedio. Avvicina altri due pezzi.
teach-siege-3 = Il <b>bordo</b> della scacchiera non conta come lato. Solo uno di questi due può essere assediato.
teach-pyramid-1 = Ogni esercito ha una <b>piramide</b>, una pila di numeri quadrati. Tocca la tua per vederne gli strati. Muove di quattro, come un quadrato.
teach-pyramid-2 = Per catturare una piramide, attacca il totale o la <b>base</b>, lo strato più basso. La base della piramide di Dispari è 64.
teach-pyramid-3 = La tua piramide attacca con il suo <b>totale</b>, 91. Può raggiungere un lato del 100: completa l’imboscata.
teach-ransom-1 = 9 × 4 = 36 colpisce uno <b>strato sopra la base</b>. Il nemico paga un <b>riscatto</b>, il pezzo con il numero della base (64), o cede la piramide.
teach-ransom-2 = Se il 64 non c’è più, scegli <b>un pezzo qualsiasi</b>. Colpisci lo strato 36, poi chiedi abbastanza punti per vincere.
teach-ransom-3 = Ora è colpita la tua piramide: 5 × 5 = 25. Dispari vince se cattura 90 punti. Scegli che cosa puoi dare senza perdere.
teach-victories-1 = Prima della partita si sceglie come vincere. In <b>Corpi</b> catturi un numero fisso di pezzi, qui 4. Te ne manca uno.
teach-victories-2 = In <b>Beni</b> catturi punti: hai 36 + 64 = 100 e ne servono 160. Puoi catturare tre pezzi. Quale basta?
teach-victories-3 = In <b>Lite</b> contano anche le cifre: 64 ne ha due, 100 tre. Servono 160 punti con 8 cifre esatte. Il pezzo più grande può non andare bene.
teach-victories-4 = In <b>Onore</b> i punti vanno raggiunti con un numero fisso di pezzi: qui, 160 punti con 5 pezzi.
teach-victories-5 = <b>Onore e lite</b> richiede tutte e tre le cose: qui, 160 punti con 5 pezzi e 9 cifre.
teach-arithmetic-1 = 2, 3, 4 crescono a <b>passi uguali</b>. Una fila così nella metà nemica, completata da un prigioniero, è un <b>trionfo</b>. Qui entra il tuo prigioniero 3.
teach-arithmetic-2 = I tuoi 16 e 20 sono pronti. Cattura il pezzo che fa passi uguali con loro, poi trionfa.
teach-geometric-1 = 4 × 2 = 8 e 8 × 2 = 16. Una progressione <b>geometrica</b> moltiplica sempre per lo <b>stesso numero</b>. Metti l’8 accanto al 4, lasciando posto al prigioniero.
teach-geometric-2 = Si può moltiplicare anche per una frazione, qui 6/5. Quale pezzo sta tra i tuoi 25 e 36? Catturalo, poi trionfa.
teach-harmonic-1 = In 6, 8, 12 il passo <b>raddoppia</b>, da 2 a 4. Anche gli estremi, da 6 a 12. Se crescono allo stesso modo, la fila è <b>armonica</b>. Allineali in diagonale.
teach-harmonic-2 = In …, 15, 20 i passi devono essere 3 e 5. Così anche il primo numero è 3/5 dell’ultimo. Cattura il pezzo che manca, poi trionfa.
teach-triumph-1 = Tre numeri in una progressione qualsiasi danno il <b>gran trionfo</b>. Tutta la fila deve stare oltre la linea di metà campo.
teach-triumph-2 = In 2, 3, 4, 8, la progressione 2, 3, 4 è aritmetica e 2, 4, 8 è geometrica. Quattro numeri con due tipi danno il <b>trionfo maggiore</b>.
teach-triumph-3 = Il <b>trionfo supremo</b> contiene tutti e tre i tipi, come 4, 6, 8, 12. Cattura il 12, completa la fila e trionfa.
teach-fulke-moving-1 = Con queste regole il <b>cerchio</b> muove di una casella <b>in diagonale</b>, mai dritto.
teach-fulke-moving-2 = Il <b>triangolo</b> marcia dritto di due caselle. Oppure <b>salta</b> ogni ostacolo, come il cavallo: due in un senso e una di lato.
teach-fulke-moving-3 = Il <b>quadrato</b> marcia dritto di tre caselle, oppure ne salta tre in un senso e una di lato.
teach-fulke-capture-1 = L’assalto non c’è. Un pezzo cattura un suo <b>uguale</b> se può marciargli addosso. Il tuo può già farlo, quindi <b>occupa la casella del nemico</b>.
teach-fulke-capture-2 = 25 − 20 = 5. Due pezzi che possono marciare su un nemico lo catturano per somma o <b>sottrazione</b>. Fai marciare il 20 in posizione, poi tocca il 5.
teach-fulke-capture-3 = Puoi anche <b>moltiplicare</b> o <b>dividere</b>. Il tuo 72 è in posizione. Con quale cerchio fa 9?
teach-fulke-capture-4 = L’<b>assedio</b> blocca tutte e quattro le <b>marce</b> del nemico, anche a una marcia di distanza. Chiudi al triangolo l’ultima via d’uscita.
teach-fulke-prisoners-1 = Un pezzo catturato viene <b>girato</b> ed entra nel tuo esercito, sulla riga di fondo. Cattura il 49 e guarda dove va.
teach-fulke-prisoners-2 = Un pezzo girato conta come tuo prigioniero e <b>combatte per te</b>. Questo 5 era di Dispari. Usalo per catturare il 30.
teach-fulke-prisoners-3 = Dispari ha girato il tuo 6. <b>Riprendilo</b>: tornerà sulla casella segnata e Dispari avrà un prigioniero in meno.
teach-fulke-prisoners-4 = Nel <b>trionfo</b> non si posano prigionieri: la fila è fatta dei tuoi pezzi, girati o no. La piramide nemica deve essere caduta. Forma 2, 3, 4.
teach-fulke-pyramid-1 = La <b>piramide</b> muove come un suo strato qualsiasi. Finché è intera, marcia anche fino a tre caselle in <b>qualsiasi direzione</b>.
teach-fulke-pyramid-2 = Il riscatto non c’è. Colpisci uno <b>strato</b> e lo fai prigioniero. Quelli di Dispari sono 64, 49, 36, 25 e 16.
teach-fulke-pyramid-3 = La tua piramide attacca con il totale o con <b>uno strato qualsiasi</b>: 36, 25, 16, 9, 4 o 1. Falla marciare dove può incontrare il 25.
teach-fulke-pyramid-4 = Senza il 64, il <b>totale</b> di questa piramide è 126. Colpiscilo e cadranno tutti gli strati: ognuno conta come un prigioniero.
teach-modern-moving-1 = { teach-fulke-moving-1 }
teach-modern-moving-2 = { teach-fulke-moving-2 }
teach-modern-moving-3 = { teach-fulke-moving-3 }
teach-modern-assault-1 = 6 × 5 caselle = 30, contando anche quelle ai <b>due estremi</b>. Forma una linea di cinque. Ti basta muovere: la cattura è <b>automatica</b>.
teach-modern-assault-2 = L’assalto può anche <b>dividere</b>, così un numero grande ne cattura uno piccolo. Venti diviso quanto fa 5?
teach-modern-assault-3 = Dopo la mossa attaccano <b>tutti i tuoi pezzi</b>, non solo quello mosso. Apri la linea al 6.
teach-modern-assault-4 = Una mossa può catturare <b>più pezzi</b>. Trova la casella da cui il 4 li assalta entrambi.
teach-modern-capture-1 = Un pezzo incontra un suo <b>uguale</b> alla distanza della propria marcia, su <b>qualsiasi linea</b>, anche in diagonale. Per un triangolo sono due caselle.
teach-modern-capture-2 = 49 − 42 = 7. Nell’<b>imboscata</b> due pezzi stanno accanto al nemico, su lati opposti. Puoi usare <b>+, −, × o ÷</b>.
teach-modern-capture-3 = L’<b>assedio</b> chiude quattro lati o quattro angoli, e qui <b>il bordo conta</b>. Intrappola il 7.
teach-modern-pyramid-1 = { teach-fulke-pyramid-2 }
teach-modern-pyramid-2 = Su una linea di quattro caselle: 4 × 4 = 16, 9 × 4 = 36, 16 × 4 = 64. La piramide attacca con <b>tutti gli strati</b> e cattura ogni strato colpito.
teach-modern-pyramid-3 = La piramide muove come uno qualsiasi degli strati che <b>le restano</b>. La tua ha perso i due quadrati, quindi muove come un triangolo o un cerchio.

## Tasks, and the answer to a try

task-reach = <b>Raggiungi { $square }</b> in { $turns ->
        [one] una mossa
       *[other] { $turns } mosse
    }.
task-take = <b>Cattura un pezzo</b> { task-turns }.
task-win = <b>Vinci</b> { task-turns }.
task-triumph = <b>Trionfa</b> { task-turns }.
task-turns = { $turns ->
        [one] in questo turno
       *[other] entro { $turns } turni
    }
task-hold = <b>Difenditi:</b> { $side } minaccia di vincere.
right = <b>Ben fatto.</b>
right-so-far = <b>Bene.</b>
wrong = <b>Non proprio.</b>
wrong-slow = { $turns ->
        [0] Non è la casella segnata.
        [one] Da lì un altro turno non basta.
       *[other] Da lì altri { $turns } turni non bastano.
    }
wrong-stopped = La mossa era giusta, ma il turno è finito senza l’attacco.
wrong-nothing = Così non catturi nulla.
wrong-little = Così non vinci: { $standing }.
wrong-progression = Tra pezzi nella metà nemica e prigionieri hai { $numbers }: nessuna sequenza vincente.
wrong-row = I numeri ci sono, ma non in fila con un posto per il prigioniero.
wrong-own-row = I tuoi pezzi non formano una fila vincente nella metà nemica.
wrong-barred = Non c’è trionfo finché la piramide nemica è in piedi.
wrong-leap = Dopo un salto, nello stesso turno si cattura solo per assedio.
wrong-loses = Così dai la vittoria a { $side }.
wrong-undefended = { $side } vince lo stesso.
wrong-answered = Così non forzi la vittoria in tempo.
hint-piece = Guarda il tuo { $number } in { $square }.
hint-touch = <b>Tocca il pezzo { $number } in { $square }.</b>
button-next = Avanti
button-next-lesson = Prossima lezione
button-to-skirmishes = Alle minipartite
button-to-skirmish = Alla minipartita
button-next-puzzle = Altro problema

## Puzzles

puzzles-lead = Tratti dalle partite del computer. Ogni soluzione che funziona è giusta.
puzzles-begin = Risolvi il prossimo
puzzles-topic = Tema
puzzles-grade = Difficoltà
puzzles-any = Tutti
puzzles-solved = Risolti: <b>{ $done } su { $count }</b>
all-puzzles = Tutti i problemi
puzzle-name = { $topic }, { $grade }, { $number }{ $done ->
        [yes] , risolto
       *[no] {""}
    }
puzzle-missing = Nessun problema si chiama «{ $id }».
puzzle-own = Un problema
puzzle-side = { $side ->
        [even] Giochi con <b>Pari</b>, l’esercito chiaro.
       *[odd] Giochi con <b>Dispari</b>, l’esercito scuro.
    }
puzzle-renaissance = <b>Qui i triangoli muovono di 2, quadrati e piramidi di 3.</b>
puzzle-fulke = Uno strato di piramide conta come un pezzo.
puzzle-modern = Le catture sono automatiche. { puzzle-fulke }
daily-title = Problema del giorno
daily-past = Problema passato
daily-open = { $days ->
        [0] Risolvilo per iniziare una serie.
        [one] Hai risolto quello di ieri.
       *[other] Lo risolvi da <b>{ $days } giorni di fila</b>.
    }
daily-solved = { $days ->
        [one] Risolto oggi: <b>giorno 1 della tua serie</b>.
       *[other] Risolto oggi: <b>{ $days } giorni di fila</b>.
    } Domani ce n’è uno nuovo.
daily-late = { $solved ->
        [yes] Questo l’hai già risolto.
       *[no] I giorni passati non contano per la tua serie.
    }
daily-early = Il problema del { $day } non è ancora uscito. Ecco quello di oggi.
daily-before = Giorno prima
daily-after = Giorno dopo
daily-more = Altri problemi
boast = Ho risolto il problema di Rithmomachia del { $day }.
boast-effort = Tentativi: { $tries }. Aiuti: { $hints }.
boast-streak = Giorni di fila: { $days }.
boast-share = Condividi
boast-about = Non svela la soluzione
boast-copy = Copia
grade-1 = Facile
grade-2 = Medio
grade-3 = Difficile
topic-assault = Assalto
topic-meeting = Incontro
topic-ambush = Imboscata
topic-siege = Assedio
topic-double-threat = Doppia minaccia
topic-defence = Difesa
topic-ransom = Riscatto
topic-triumph = Trionfo
tip-assault = Esempio: 5 × 4 caselle vuote = 20. Ne servono almeno 2.
tip-meeting = Lo stesso numero, a una mossa esatta di distanza.
tip-ambush = Esempio: 4 + 8 = 12. I due pezzi stanno, o possono arrivare, ai lati opposti del 12.
tip-siege = Circondalo su tutti e quattro i lati.
tip-double-threat = Minaccia due pezzi insieme, così ne potrà fuggire uno solo.
tip-defence = Trova prima la minaccia nemica, poi il turno che la sventa.
tip-ransom = Un colpo a uno strato sopra la base costa un pezzo a chi possiede la piramide.
tip-triumph = Allinea una progressione nella metà nemica, lasciando posto a un prigioniero.
tip-meeting-fulke = Lo stesso numero, a una marcia esatta di distanza.
tip-ambush-fulke = Esempio: 25 − 20 = 5. Entrambi potrebbero marciare sul 5. Usa +, −, × o ÷.
tip-siege-fulke = Blocca tutte e quattro le sue marce, oppure occupa i quattro lati di una piramide.
tip-triumph-fulke = Caduta la piramide avversaria, allinea i tuoi pezzi in progressione nella metà nemica.
tip-meeting-modern = Lo stesso numero, su qualsiasi linea, alla distanza di una marcia del tuo pezzo.
tip-assault-modern = Esempio: 6 × 5 caselle = 30, o 20 ÷ 4 caselle = 5. Conta anche i due estremi.
tip-ambush-modern = Esempio: 49 − 42 = 7. I due stanno accanto al 7, su lati opposti. Usa +, −, × o ÷.
tip-siege-modern = Chiudilo sui quattro lati o sui quattro angoli. Il bordo conta.
