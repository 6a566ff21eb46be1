### The study board of Rithmomachia, and figures.

## The review

review-none = Non c’è una partita da rivedere. Giocane una, poi scegli «{ review-game }» nelle opzioni.
review-working = Il computer valuta la partita: turno { $done } di { $count }.
review-found = { $count ->
        [0] Il computer non trova catture mancate né errori gravi.
        [one] Il computer trova <b>un errore</b>.
       *[other] Il computer trova <b>{ $count } errori</b>.
    }
review-graph = Il vantaggio, turno per turno
review-lead = Turno { $shown } di { $count }: { $ahead ->
        [even] Pari è in vantaggio
        [odd] Dispari è in vantaggio
       *[none] posizione equilibrata
    }
review-played = <b>{ $verdict }:</b> { $you ->
        [yes] hai
       *[no] { $name } ha
    } giocato { $turn }.
review-allows = Così il pezzo { $number } può essere colpito { $method }: { $sum }.
review-answer = { $side } può rispondere { $turn }.
review-triumph = Così { $side } può trionfare con { $numbers }.
review-triumph-threat = Poi incombe un trionfo con { $numbers }.
review-triumphed = { $side } ha vinto trionfando con { $numbers }.
review-forced = Poi { $side } vince per forza.
review-threats = Poi in pericolo: { $numbers }.
review-worse = Non segue un attacco immediato, ma per il computer la posizione è nettamente peggiore.
review-other-attack = La mossa era giusta. <b>Prosegui attaccando { $square }.</b>
review-other-ransom = L’attacco era giusto. <b>Chiedi il pezzo in { $square }.</b>
review-no-attack = La mossa era giusta. <b>Chiudi il turno senza attaccare.</b>
review-first = Primo errore
review-next = Prossimo errore
review-list = Tutti gli errori
slip-win = Vittoria mancata
slip-capture = Cattura mancata
slip-blunder = Errore grave

## The editor

editor-choose = Scegli un pezzo, poi una casella.
editor-place = <b>{ $piece }:</b> tocca una casella vuota.
editor-army = Esercito
editor-prisoner = { $piece }, tra i prigionieri
editor-remove = Togli
editor-capture = Imprigiona
editor-turn = Gira
editor-layers = <b>{ $piece }:</b> tocca una casella vuota, o uno strato che ha perso.
editor-unfit = <b>Non è compatibile con le regole «{ $rules }».</b>
editor-clear = Svuota
editor-array = Tutti i pezzi
editor-done = Gioca o condividi
editor-to-play = Comincia
editor-over = La partita è finita prima di cominciare: un esercito ha già vinto o non ha mosse possibili.
editor-puzzle = Come problema
editor-puzzle-about = Ogni risposta viene verificata e, se è sbagliata, si spiega perché.
editor-try = Prova il problema
editor-homework = Aggiungi ai compiti
link-from-disk = Questa copia è un file sul tuo dispositivo, quindi il link funziona solo qui.
editor-no-puzzle = Questa posizione non è un problema. Servono un nemico, un modo di sbagliare e una minaccia da fermare, oppure una vittoria sicura entro due turni.
editor-game = Come partita
editor-game-about = Si gioca da questa posizione, con le impostazioni qui sopra.
editor-study = Studia

## Trying again

review-missed = { $wins ->
        [yes] Qui c’era un modo di vincere.
       *[no] Qui c’era qualcosa da catturare.
    }
review-lesson = Lezione: { $lesson }
retry-find = <b>Trova una mossa migliore</b> per { $side }.
retry-played = Nella partita qui si è giocato { $turn }.
retry-weighing = Il computer controlla la tua mossa…
retry-same = È la mossa della partita. Cercane un’altra.
retry-wrong = <b>C’è di meglio di { $turn }.</b> Prova un’altra mossa.
retry-best = <b>Giusto!</b> È anche la scelta del computer.
retry-good = <b>Giusto!</b> Vale circa quanto la scelta del computer.
retry-play = Giocala
practice = Allenamento
practice-begin = Ripassa ciò che hai mancato ({ $count })
practice-due = Da fare: { $count }
practice-none = Non c’è nulla da ripassare. Qui tornano i problemi che sbagli e le catture che, secondo l’analisi, ti sono sfuggite.
practice-about = { $missed ->
        [yes] Qui ti è sfuggita una cattura in una tua partita.
       *[no] Avevi sbagliato questo problema.
    }

## The tree of turns

study = Studio
study-of = { $even } contro { $odd }
study-new = Nuovo studio
study-share = Condividi lo studio
study-this = Studia questa posizione
study-use = Gioca da qui, o crea un problema
study-empty = Muovi per entrambi. Torna indietro e prova un’altra mossa per creare una variante.
study-no-dice = Si può studiare solo una partita di Rithmomachia.
study-start = L’inizio; muove { $side }
study-after = Dopo la mossa { $number }: { $side } ha giocato { $turn }
study-turn = { $number }, { $side }, { $turn }{ $variation ->
        [yes] , in una variante
       *[no] {""}
    }
study-promote = Promuovi la linea
study-promoted = Ora questa linea viene per prima.
study-delete = Elimina da qui
study-deleted = Linea eliminata. <b>{ undo }</b> la ripristina.
study-full = <b>Lo studio non può accogliere questa modifica.</b>
study-comment = Commenta
study-title = Titolo dello studio
study-done = Fatto
study-draw = Frecce
study-draw-from = <b>Trascina per fare una freccia.</b> Due tocchi fanno un cerchio. Ripeti per toglierli.
study-draw-to = Tocca dove finisce la freccia, o di nuovo { $square } per un cerchio.
study-arrow = freccia da { $from } a { $to }
study-ring = cerchio su { $square }
study-rubbed = Tolto.
glyph = Giudica la mossa
glyph-none = Nessun giudizio
glyph-good = Buona
glyph-mistake = Errore
glyph-brilliant = Brillante
glyph-blunder = Errore grave
glyph-interesting = Interessante
glyph-dubious = Dubbia
share-study = Il link contiene tutto lo studio com’è ora, e si apre a questa mossa.
share-long = Questo studio è troppo lungo per un link. Scaricalo e invia il file, che si apre da «{ open-record }».
games-study = Apri
games-study-size = { $variations } { $variations ->
        [one] variante
       *[other] varianti
    }, { $comments } { $comments ->
        [one] commento
       *[other] commenti
    }

## The engine

engine = Motore
engine-thinking = Il motore sta pensando…
engine-depth = Vantaggio in prigionieri, profondità { $depth }
engine-level = Parità
engine-leads = { $side } +{ $lead }
engine-wins = { $side } vince in { $turns }

## Figures

figure = Figura
figure-colour = Colori
figure-ink = Bianco e nero
figure-whole = Tavola intera
figure-cropped = Ritagliata
figure-from = Dalla fila
figure-to = Alla fila
figure-caption = Didascalia
figure-download = Scarica { $format }
chart-key = (Barre: { $bars }. Linee: { $marks }.)

## The annotated games

examples = Partite commentate
example-credit = Il nostro motore ha giocato per entrambi, dopo quattro mosse a caso. I commenti sono di un modello linguistico.
example-hunt = Cacciare e difendere (1911)
example-hunt-0 = I numeri piccoli cacciano i grandi. Il 12 attacca il 72 fin dall’inizio: 12 × 6 caselle vuote = 72.
example-hunt-5 = Un modo di difendersi: mettere un pezzo in mezzo. L’8 chiude la linea.
example-hunt-9 = Per cacciare, prima dividi: 16 ÷ 4 = 4, quindi al 4 servono quattro caselle vuote. Poi, da f8, catturerebbe il 12.
example-hunt-11 = Guarda che cosa scopre una mossa. Il 4 ha lasciato f7, e ora il 3 attacca il 9: 3 × 3 = 9.
example-hunt-21 = Da h8 il 4 colpirebbe lo strato 16 della piramide. Bisogna difendersi subito: spostare la piramide, o chiudere la linea.
example-hunt-23 = Riscatto o piramide: in ogni caso è il terzo prigioniero, e vince.
example-triumph = Costruire un trionfo (1911)
example-triumph-0 = Un trionfo è una progressione in fila, nella metà nemica, con un prigioniero. Il 4 e l’8 stanno in più d’una.
example-triumph-7 = Prima il prigioniero. Con il 16 ci sono i numeri per 4, 8, 16. Ora il 4 e l’8 devono passare la metà.
example-triumph-15 = Il 4 è passato. Andrà incontro all’8.
example-triumph-23 = Il 4 e l’8 sono affiancati, e il 16 si può posare in b9. Resta una mossa per occupare quella casella.
example-triumph-25 = Il difensore cade per l’altro 4, e regala una seconda progressione: 4, 8, 12.
example-fulke-hunt = Cacciare e difendere (Lever & Fulke)
example-fulke-hunt-0 = Qui i pezzi saltano, quindi la lotta inizia presto. Una piramide attacca con ognuno dei suoi strati.
example-fulke-hunt-10 = La piramide caccia per incontro. I suoi strati 64, 49, 36 e 25 minacciano quattro pezzi con gli stessi numeri.
example-fulke-hunt-11 = Il 25 è salvo. Per catturare uno degli altri tre, la piramide deve andare in c4.
example-fulke-hunt-12 = Troppa avidità: ora la piramide è in mezzo ai nemici. Era meglio portare prima dei rinforzi.
example-fulke-hunt-13 = La difesa è un assedio, che non richiede calcoli. Cinque strati contano come cinque pezzi, e questo vince.
example-fulke-triumph = Costruire un trionfo (Lever & Fulke)
example-fulke-triumph-0 = Qui si può trionfare solo dopo la caduta della piramide nemica. Perciò questa partita inizia da una posizione avanzata, preparata da noi.
example-fulke-triumph-7 = La scelta è 4, 6, 8, a passi uguali. I cerchi vanno in diagonale e restano sul loro colore: scegli caselle che possano raggiungere.
example-fulke-triumph-13 = L’8 è al suo posto. Al 6 serve c9, e al 4 serve b9.
example-fulke-triumph-16 = Per difendersi, si occupa una casella della fila o si cattura un suo pezzo. Il 49 non fa né l’uno né l’altro.
example-fulke-triumph-19 = La fila è completa, di soli pezzi propri. Il trionfo richiede ancora una mossa.
example-modern-hunt = Cacciare e difendere (moderno)
example-modern-hunt-0 = Le catture sono automatiche, e un assalto può moltiplicare o dividere. Conta le caselle con i due estremi.
example-modern-hunt-2 = Dieci caselle da h12 a h3, e 90 ÷ 10 = 9. Lo stesso calcolo vale nei due sensi: il 9 poteva colpire per primo.
example-modern-hunt-5 = La piramide va a caccia. Il suo strato 1 cattura ogni numero uguale a quello delle caselle.
example-modern-hunt-12 = Per difenderti, tieni la piramide lontana dall’altra: hanno numeri in comune. La variante bada invece al 36.
example-modern-hunt-13 = Un solo salto cattura tre strati, e ognuno conta come un pezzo.
example-modern-triumph = Costruire un trionfo (moderno)
example-modern-triumph-0 = Con i due prigionieri giusti basta un pezzo oltre la metà. Prima cattura, poi guarda quali numeri stanno insieme.
example-modern-triumph-7 = Il 72 cattura per primo il suo cacciatore, dividendo. Ora sono prigionieri il 90 e il 12.
example-modern-triumph-10 = Il 120 caccia il 15, ma il 15 arriva prima. Per difenderti, chiediti quale numero manca al nemico.
example-modern-triumph-11 = Con il proprio 72, i prigionieri danno 72, 90, 120. È armonica: 72 sta a 120 come il passo 18 sta al passo 30.
example-modern-triumph-13 = Il 72 passa. Gli bastano due caselle libere in linea.
