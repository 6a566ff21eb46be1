### Model-translated from ../en/.

odds-title = Le probabilità della virtù
odds-lead = Nel X secolo un vescovo elencò tutti i modi in cui possono cadere tre dadi. Diede alle sue virtù il giusto valore?
odds-method = Queste pagine seguono C. Cardoso, «Ludus Regularis: The Clergy Game» (2023). Calcoliamo ogni valore dalle regole e, dove i suoi differiscono, li mostriamo accanto ai nostri.
odds-contents = Indice
odds-leaves = Pagina precedente e successiva
odds-throws = Da 216 lanci a 56
odds-throws-about = Perché certe virtù escono sei volte più spesso di altre
odds-sampling = Quattro modi di contare
odds-sampling-about = Dadi e facce a piacere, e il conteggio che porta il nome di Wibold
odds-table = La probabilità di ogni virtù
odds-table-about = La Tabella 3 di Cardoso, ricalcolata
odds-points = Punti e probabilità
odds-points-about = Le virtù rare valgono di più?
odds-vowels = Le stesse vocali
odds-vowels-about = La sua Tabella 4: lettere uguali, probabilità diverse
odds-ways = Tre modi di giocare
odds-ways-about = Lettere, puntini o lancetta, e l’enigma di Karitas
odds-length = Quanto dura e chi vince
odds-length-about = La durata di una partita e il vantaggio di lanciare per primi
odds-simulate = Un milione di lanci
odds-simulate-about = Guarda i risultati avvicinarsi alle probabilità
odds-game = I tuoi lanci
odds-game-about = I dadi di una partita, veri o sullo schermo, a confronto con le attese
odds-virtues = Le 56 virtù
odds-virtues-about = Una carta per ciascuna, con tutti i lanci che la vincono
odds-symbolism = Il significato dei numeri
odds-symbolism-about = Le ragioni di Wibold, dalla Trinità ai Salmi

## Tables and charts

per-cent = { $figure }%
download-csv = CSV
download-table = Scarica in CSV: { $caption }
table-sorts = Tocca un’intestazione per ordinare la tabella. Il grafico la segue.
column-latin = Virtù
column-pips = Puntini
column-points = Punti
column-virtues = Virtù
column-orders = Lanci su 216
column-outcomes = Vincite su 864
column-probability = Frazione
column-percent = Probabilità
column-printed_percent = A stampa
column-vowels = Vocali
column-dice = Dadi
column-faces = Facce
column-sequences = Con ordine, con ripetizioni
column-arrangements = Con ordine, senza ripetizioni
column-combinations = Senza ordine né ripetizioni
column-w = Senza ordine, con ripetizioni
column-mode = Modo di gioco
column-any_percent = Una virtù qualsiasi
column-least_percent = La più rara
column-most_percent = La più probabile
column-reading = Secondo lancio
column-second_throw = Riesce
column-wait = Attesa media in turni
column-letters = Dadi con lettere
column-pips_only = Dadi comuni
column-pointer = La lancetta
column-ending = La partita finisce
column-seat = Posto
column-win_percent = Vittorie
column-low = Limite inferiore
column-high = Limite superiore
column-from_turns = Dal turno
column-to_turns = Al turno
column-games = Partite
column-turns = Turni
column-gap_percent = Scarto massimo
column-named = Uscite
column-expected_named = Attese
column-won = Vincite
column-expected = Vincite attese
column-observed_percent = Frequenza
caption-sums = Virtù e lanci per ogni somma
caption-samples = I quattro conteggi, per numero di dadi
caption-odds = La probabilità di vincere una virtù libera in un turno
caption-vowels = Virtù che richiedono le stesse vocali
caption-ways = La probabilità di una vincita al primo turno
caption-karitas = Karitas secondo tre letture
caption-modes = Ogni virtù nei tre modi di giocare
caption-endings = Turni in media in una partita a due
caption-seats = Vittorie per posto, con gli intervalli al 95%
caption-lengths = Partite per durata
caption-gaps = Quanto si sono avvicinate le frequenze
caption-simulation = Le vincite di ogni virtù nella simulazione
caption-game-sums = I turni di questa partita per punti
caption-game = I turni di questa partita per virtù
chart-sums = Somme da 3 a 18
chart-chances = Probabilità in un turno
chart-scatter = Probabilità in un turno, secondo i punti della virtù
chart-frequencies = Vincite finora, a confronto con le attese
chart-lengths = Partite per durata, dal numero di turni indicato in su
chart-game-sums = Quante volte è uscita ogni somma
chart-game-wins = Lanci vincenti per ogni virtù
until-first = A { virtues-count }
until-noon = Dopo { $count } { $count ->
        [one] tornata
       *[other] tornate
    }

## 216 throws

throws-lead = Tre dadi possono cadere in 6 × 6 × 6 = 216 modi, tutti ugualmente probabili. Wibold non bada a quale dado mostri quale numero. Riunisci i lanci che differiscono solo per l’ordine e restano 56 mucchi: uno per ogni virtù.
throws-in-order = I 216 lanci
throws-piled = Riuniti in 56
pile-heading = { $height ->
        [1] Tre uguali
        [3] Una coppia
       *[6] Tutti diversi
    }: { $piles } × { $height } = { $throws } lanci
throws-orders = { $virtue } esce in <b>{ $count } dei 216</b> lanci:
throws-unequal = Le 56 virtù, quindi, <b>non sono ugualmente probabili</b>. Tre numeri diversi possono uscire in sei ordini, una coppia in tre, tre numeri uguali in uno solo. Tocca un lancio per trovare gli altri del suo mucchio.
throws-sums = Nove o dieci?
throws-sums-why = Ognuna di queste somme appartiene a { $virtues } virtù, quindi sembrano ugualmente probabili. Conta invece i lanci: { $nine } danno nove e { $ten } danno dieci.

## Four ways to count

sampling-lead = Lanciare <i>k</i> dadi a <i>n</i> facce è come estrarre <i>k</i> oggetti tra <i>n</i>. Quanti sono i risultati? Dipende da due domande: l’ordine conta? E un oggetto può ripetersi?
sampling-sequences = Dadi distinguibili: <i>n</i> × <i>n</i> × …, una volta per dado.
sampling-arrangements = Le medaglie di una gara: <i>n</i> × (<i>n</i> − 1) × …, con <i>k</i> fattori.
sampling-combinations = Una mano di carte: <i>n</i>! ÷ (<i>k</i>! × (<i>n</i> − <i>k</i>)!).
sampling-w = Dadi identici: (<i>n</i> + <i>k</i> − 1)! ÷ (<i>k</i>! × (<i>n</i> − 1)!).
sampling-wibold = W come Wibold
sampling-name = L’elenco di Wibold risolve il quarto caso per tre dadi a sei facce. Cardoso, che cita Kreith e Kysh (1988), indica quel conteggio con una W in suo onore.
sampling-why = Per capire la formula, distribuisci i dadi in scatole, una per faccia. Ottieni una fila di dadi ({ $dice }) e di pareti tra le scatole ({ $walls }). Scegliere quali dei suoi posti ({ $places }) sono occupati dai dadi equivale a scegliere l’esito.
sampling-too-many = Gli esiti sono elencati qui quando non sono più di { $most }.

## The tables

table-lead = Con il dado a quattro facce, i quattro dadi possono cadere in 216 × 4 = 864 modi, e noi li proviamo tutti. La virtù più probabile è <b>{ $likeliest }</b>, che si vince in { $most } casi. Le più rare sono <b>{ $rarest }</b>, con { $least } ciascuna.
table-printed = La Tabella 3 di Cardoso concorda con noi in { $agreeing } righe. Nelle altre { $differing } il suo valore è accanto al nostro. In { $halved } di queste, tutte con tre numeri diversi, è esattamente la metà.
table-karitas = Per Karitas, le vincite su 864 danno solo diritto a un secondo lancio. La sua probabilità comprende quel lancio, quindi dipende da come si legge la regola.
vowels-lead = Da virtù che richiedono le stesse vocali ci si aspetterebbero probabilità e punti simili. Spesso non è così: sono i puntini a decidere quali vocali possono uscire, e cambiano anche le consonanti.
vowels-printed = La Tabella 4 di Cardoso fa questo confronto. Noi elenchiamo ogni virtù che ha le stesse vocali di un’altra.
points-lead = Di solito un gioco d’azzardo paga di più ciò che è più raro, e allora questi pallini scenderebbero da sinistra a destra. Non è così. È il risultato principale di Cardoso: <b>Wibold non valutò le virtù in base alla rarità</b>. Tocca un pallino per vederne le virtù; i più grandi ne contengono diverse.
points-ours = Calcolate
points-spot = <b>{ $points } punti, { $chance }:</b>
points-finding = La correlazione è <b>r = { $r }</b>, dove −1 vorrebbe dire che la più rara vale sempre di più. I punti spiegano quindi solo una parte ({ $share }) della variazione di probabilità.
points-why = La poca pendenza che c’è va addirittura nel verso sbagliato: le facce più alte portano più vocali, perciò le virtù di maggior valore sono un po’ più facili da comporre. Wibold scelse i suoi numeri per altre ragioni, di natura religiosa.
ways-lead = La lancetta dà a ogni virtù la stessa probabilità. I dadi comuni favoriscono quelle con tre numeri diversi. I dadi con lettere aggiungono una prova di ortografia, e così molti turni vanno a vuoto.
ways-karitas = L’enigma di Karitas
ways-karitas-why = Karitas ha due A, ma un triplo uno mostra solo A, E e I. Perciò { $count } degli 864 lanci, quelli con un triplo uno e una sua consonante, danno diritto a un secondo lancio. Le fonti ne consentono tre letture. La prima dà il valore di Cardoso ed è quella predefinita.
ways-each = Virtù per virtù

## Simulations

length-lead = Le prime virtù arrivano presto. Le ultime tardano, perché quasi ogni lancio ne indica una già assegnata. Le note alla cronaca ammettono che una partita intera poteva durare molte ore e propongono finali più brevi.
length-method = Sono stime, arrotondate a due cifre significative. Si contano i turni di entrambi i giocatori.
length-seats = Conviene lanciare per primi?
length-seats-why = Chi gioca prima ha la precedenza su ogni virtù libera e, in una gara di velocità, può chiudere senza che gli altri abbiano avuto il loro turno. Fai provare il computer.
length-play = Gioca le partite
length-first = Partite vinte dal primo posto: <b>{ $share }</b> (intervallo al 95%: da { $low } a { $high }). La quota equa sarebbe { $fair }.
length-mean = La durata media è stata di <b>{ $turns } turni</b>.
length-figures = I dati del grafico
simulate-lead = Qui ogni virtù resta libera e contiamo quante volte viene vinta. Le barre sono ciò che è successo, le tacche le probabilità esatte. Prova con cento turni, poi con un milione.
simulate-gaps = Centuplicando i turni, lo scarto tra frequenze e probabilità si riduce di circa dieci volte.
run-seed = Seme
run-any-seed = a caso
run-label = Avanzamento
game-lead = Questa partita conta <b>{ $turns } { $turns ->
        [one] turno
       *[other] turni
    }</b>.
game-real-only = Nel grafico ci sono solo i turni giocati con dadi veri: <b>{ $turns } su { $all }</b>.
game-bars = Le barre sono ciò che è uscito, le tacche ciò che le probabilità fanno attendere. In una partita breve, grandi scarti sono del tutto normali.
game-wins = Qui sotto un lancio conta come vincita se avrebbe vinto una virtù libera, anche quando era già assegnata.
game-none = Non c’è ancora una partita di Ludus Regularis da mettere in grafico. Gioca qualche turno e torna qui.
game-real-dice = Per il grafico dei dadi veri, scegli <i>Usa dadi veri</i> tra le opzioni di una partita e inserisci ogni lancio.
game-begin = Inizia con i dadi comuni
game-return = Apri questa partita

## The virtues

virtues-lead = Wibold elenca le virtù nell’ordine dei loro dadi e le raggruppa secondo il dado più basso. Toccane una per vederne la carta.
group-mother = La madre delle virtù
group-guardian = La custode delle virtù
group-numbered = { $number ->
        [1] Primo gruppo: le figlie di Karitas
        [2] Secondo gruppo: dado minimo due
        [3] Terzo gruppo: dado minimo tre
        [4] Quarto gruppo: dado minimo quattro
       *[5] Quinto gruppo: dado minimo cinque
    }
card-group = Posizione
card-number = Il numero { $points }
card-unions = Con una virtù da { $points } punti fa 21, e la coppia vale { $worth }. La Tabella 2 di Cardoso la abbina a { $partner }.
card-chance = <b>{ $chance }</b> in un turno, cioè { $fraction }.
card-reading = Secondo lancio: { $reading }.
card-printed = Cardoso riporta { $chance }.
card-which = Quali lanci la vincono?
card-wins = Degli 864 modi in cui possono cadere i quattro dadi, { $named } indicano questa virtù. Il suo nome si compone in <b>{ $count }</b> di essi.
card-wins-karitas = Degli 864 modi in cui possono cadere i quattro dadi, { $named } indicano Karitas. Nessuno mostra due A, ma <b>{ $count }</b> hanno una sua consonante e danno diritto a un secondo lancio.
card-outcomes = I lanci che indicano questa virtù
card-cubes = I tre cubi
card-short = senza { $vowels }
card-field = Tutti gli 864, un quadretto ciascuno. Quelli blu riescono; quelli dorati indicano questa virtù, ma non ne compongono il nome.

## Symbolism, after Cardoso (2023)

symbolism-lead = Le probabilità non spiegano le scelte di Wibold; la Bibbia e i Padri della Chiesa spesso sì. Riassumiamo qui ciò che Cardoso (2023) trova nel suo testo e nelle note di Colvener.
symbolism-order = L’ordine delle virtù
symbolism-order-told = Karitas è la prima perché dall’amore dipende tutta la Legge (Matteo 22), e da lei si diramano le altre virtù. Humilitas è l’ultima, per custodire ciò che si è acquistato: Wibold avverte che senza di lei le altre virtù volano via come polvere. Colvener ammira l’ordine di quelle in mezzo: Fede e Speranza completano le virtù teologali, e seguono le quattro cardinali.
symbolism-dice = Anima e corpo
symbolism-dice-told = Le vocali rappresentano l’anima, le consonanti il corpo. Perciò i cubi si leggono sopra, come lo spirito torna a Dio, e il tetraedro sotto, come il corpo torna alla terra (Ecclesiaste 12). La Q manca dai dadi perché i grammatici la ritenevano superflua.
symbolism-numbers = I numeri
symbolism-numbers-told = Ogni somma da 3 a 18 ha un significato. Le unioni le accoppiano dai due estremi, 3 con 18 e 4 con 17, facendo sempre 21. Cardoso nota che anche due dadi hanno 21 esiti, senza contare l’ordine.
symbolism-caution = I significati appartengono ai numeri, e di rado alle virtù che li portano. Cardoso avverte inoltre che spesso non è chiaro se a parlare sia Wibold, Balderico o Colvener.
symbol-3 = La Trinità.
symbol-4 = I quattro evangelisti.
symbol-5 = I cinque sensi, che vanno dominati.
symbol-6 = Un’opera perfetta, perché 6 è la somma delle sue parti: 1 + 2 + 3.
symbol-7 = Tre e quattro insieme: la grazia settiforme dello Spirito.
symbol-8 = L’ottava età, la vita futura.
symbol-9 = I nove cori degli angeli.
symbol-10 = I dieci comandamenti.
symbol-11 = Un passo oltre i comandamenti: il peccato e la sua penitenza.
symbol-12 = I dodici apostoli e le dodici pietre delle tribù d’Israele.
symbol-13 = Cinque, per i sensi, più otto, per la vita futura.
symbol-14 = La grazia del sette, effusa due volte.
symbol-15 = Due volte sei, più tre: i quindici Salmi della salita a Sion.
symbol-16 = Tre volte cinque, più uno: i sensi governati da fisica, logica ed etica, e ricondotti all’unico Dio.
symbol-17 = Due volte sette, più tre. In unione con il 4, lega la Continenza alla Fede.
symbol-18 = Due volte sette, più quattro. In unione con il 3, lega l’Umiltà alla Carità.

## Pasted throws

caption-pasted-sums = I lanci incollati, per punti
caption-pasted = I lanci incollati, per virtù
paste-lead = Metti nel campo i lanci di tutti, un elenco dopo l’altro: formeranno un unico grafico.
paste-label = Lanci, digitati o presi da un foglio di calcolo
paste-forms = Scrivi 136 o 1 3 6, oppure usa tre colonne; 136M per i dadi con lettere, un nome latino per la lancetta. L’elenco può avere { $most } caratteri e resta su questo dispositivo.
paste-too-long = L’elenco è troppo lungo: il limite è di { $most } caratteri. Usane uno più corto.
paste-counted = Lanci nel grafico: <b>{ $count }</b>.
paste-left-out = Esclusi: <b>{ $count }</b>.
paste-line = <b>Riga { $line }:</b> «{ $text }».
paste-entry = <b>Riga { $line }, voce { $entry }:</b> «{ $text }».
paste-bad-pips = Un dado va da 1 a 6.
paste-bad-count = Un lancio ha tre dadi.
paste-bad-times = Scrivi con un numero intero quante volte è uscito. Un elenco contiene al massimo { $most } lanci.
paste-bad-kind = Un grafico contiene un solo tipo di lancio, qui come { $example }.
paste-bad-second = Qui non è previsto un secondo lancio di questo tipo per Karitas.
paste-further = { $count ->
        [one] Ce n’è ancora { $count }, che sarà indicato
       *[other] Ce ne sono altri { $count }, che saranno indicati
    } una volta corretti questi.
paste-wins = Le barre sono ciò che è uscito, le tacche ciò che le probabilità fanno attendere. Qui sotto un lancio conta come vincita se vincerebbe una virtù libera.

## Predictions

predict-first = Fai una previsione
predict-numbered = { predict-first }: { $number } di { $count }
predict-unmarked = Non c’è voto. Di’ che cosa pensi, poi guarda.
predict-number = Un numero da 0 a { $most }
predict-bad-number = Scrivi un numero intero da 0 a { $most }.
predict-go = Scoprilo
predict-yours = La tua previsione
predict-truth = La risposta
predict-outcome = { predict-yours }: { $yours }. { predict-truth }: { $truth }.
predict-orders = Lanci tre dadi insieme. Che cosa è più probabile: un 1, un 2 e un 3, oppure tre 2?
predict-orders-1 = 1, 2 e 3
predict-orders-2 = 2, 2 e 2
predict-orders-3 = Ugualmente probabili
predict-orders-why = Tre dadi possono mostrare 1, 2 e 3 in { $mixed } ordini, ma tre 2 solo in { $alike }.
predict-ten = Sei combinazioni di tre dadi danno somma 9, per esempio 1, 2, 6. Sei danno somma 10. Quale somma è più probabile?
predict-ten-1 = Nove
predict-ten-2 = Dieci
predict-ten-3 = { predict-orders-3 }
predict-ten-why = Conta tutti gli ordini: { $nine } lanci danno nove e { $ten } danno dieci.
predict-sums = Una classe lancia tre dadi centinaia di volte e fa la somma di ogni lancio. Quali somme usciranno più spesso?
predict-sums-1 = Da 3 a 6
predict-sums-2 = Da 9 a 12
predict-sums-3 = Da 15 a 18
predict-sums-4 = Tutte più o meno uguali
predict-sums-why = Dei 216 modi in cui possono cadere tre dadi, { $middle } danno da 9 a 12. Solo { $outer } danno da 3 a 6, e altrettanti da 15 a 18. I tuoi lanci lo confermano?
predict-count = { $dice } dadi a { $faces } facce possono cadere in { $throws } modi. Quanti esiti restano se non importa quale dado mostra quale numero?
predict-count-why = Una sola divisione non basta, perché un lancio con numeri ripetuti ha meno ordini di uno senza. Il quarto conteggio qui sotto mostra come fare.
predict-card = I quattro dadi possono mostrare { $pips } in { $named } modi. Per vincere { $virtue }, i cubi devono mostrare anche le sue vocali e il quarto dado una sua consonante. Quanti di questi { $named } modi vincono?
predict-karitas = I quattro dadi possono mostrare { $pips } in { $named } modi. Per avere un secondo lancio per { $virtue }, il quarto dado deve mostrare una sua consonante. In quanti di questi { $named } modi succede?
predict-card-why = Ogni cubo ha le sue vocali e ogni faccia del quarto dado le sue consonanti. La tabella qui sotto le prova tutte.
predict-points = Una virtù vale da 3 a 18 punti. Quelle con più punti sono più difficili da vincere?
predict-points-1 = Sì, molto più difficili
predict-points-2 = No, molto più facili
predict-points-3 = I punti dicono poco
predict-points-why = Virtù con gli stessi punti possono avere probabilità molto diverse. Scorri dall’alto in basso una colonna di pallini.
predict-unwon = Giochiamo { $turns } turni. Quante delle 56 virtù non saranno vinte nemmeno una volta?
predict-unwon-why = È una media ({ $way }: { $mean }), e ogni prova è diversa. Fanne qualcuna e conta le virtù senza barra.
predict-gap = La frequenza di una virtù si scosta sempre un po’ dalla sua probabilità esatta. Che ne è di questo scarto se moltiplichiamo i turni per 100?
predict-gap-1 = Resta uguale
predict-gap-2 = Circa 10 volte minore
predict-gap-3 = Circa 100 volte minore
predict-gap-4 = Cresce
predict-gap-why = Il caso si assesta, ma lentamente. Avvia la prova e confronta gli scarti nella tabella sotto il grafico.
