### Model-translated from ../en/.

numbers-tab-armies = Eserciti
numbers-tab-progressions = Progressioni
numbers-tab-music = Musica
numbers-title-armies = I numeri degli eserciti
numbers-title-progressions = Le progressioni vincenti
numbers-title-music = La musica dei numeri
numbers-lead-armies = Nessun numero è sulla scacchiera per caso. Ogni esercito nasce da quattro radici, secondo l’aritmetica che le scuole impararono da Boezio.
numbers-lead-progressions = Un trionfo si ottiene con una sequenza di numeri in una delle tre progressioni dell’aritmetica greca.
numbers-lead-music = Due numeri possono essere due note: 2 a 1 è un’ottava. Gli autori di un tempo amavano le sequenze che si potevano ascoltare.
numbers-no-piece = Nessun pezzo si chiama «{ $text }».

## The armies

numbers-growth = Da quattro radici
numbers-growth-about = Leggi ogni colonna dall’alto in basso, come la ricavano Smith ed Eaton (1911). Tocca un pezzo per vedere da dove viene il suo numero, chi può catturare e da chi può essere catturato.
numbers-row-0 = <b>Le radici.</b> L’1 è escluso: era considerato l’origine dei numeri, non un numero.
numbers-row-1 = <b>I loro quadrati.</b> Ogni radice per sé stessa.
numbers-row-2 = <b>La somma</b> dei due cerchi.
numbers-row-3 = <b>Una parte in più:</b> 6 + metà di 6 = 9. Il nome antico è superparticolare.
numbers-row-4 = <b>La somma</b> dei due triangoli. In ogni esercito, una di queste è la piramide.
numbers-row-5 = <b>Diverse parti in più:</b> 15 + due terzi di 15 = 25. Il nome antico è superparziente.
origin-0 = { $number } è una radice: ne nascono tutti e cinque i pezzi sottostanti.
origin-1 = È il quadrato della sua radice: { $root } × { $root } = { $number }.
origin-2 = È la somma dei due cerchi che ha sopra: { $higher } + { $above } = { $number }.
origin-3 = Dividi { $above } in { $low } parti da { $part } e aggiungine una: { $number }. Il rapporto { $high } : { $low } si chiamava <i>{ $latin }</i>.
origin-4 = È la somma dei due triangoli che ha sopra: { $higher } + { $above } = { $number }.
origin-5 = Dividi { $above } in { $low } parti da { $part } e aggiungine { $root }: ottieni { $number }. Il rapporto è { $high } : { $low }.
numbers-takes = Può catturare
numbers-taken = Può essere catturato da
numbers-ransom = con riscatto
numbers-siege-only = Solo per assedio: nessun incontro, assalto o imboscata è possibile.
numbers-key = × 4 è un assalto con 4 caselle vuote, + un’imboscata, = da solo un incontro. L’assedio cattura qualsiasi pezzo.
numbers-key-signs = Il solo = è un incontro, tutto il resto un’imboscata con un secondo pezzo. L’assedio cattura qualsiasi pezzo.
numbers-key-turned = I pezzi girati aggiungono altri modi.
numbers-key-gap = Nell’assalto si contano le caselle vuote in mezzo.
numbers-key-span = Nell’assalto si contano le caselle della linea, estremi compresi.
numbers-both = { $first }, { $second }
numbers-pyramids = Le due piramidi
numbers-pyramids-about = Due delle somme sono anche somme di numeri quadrati, e si costruivano impilandoli.
pyramid-of-even = Quella di Pari è <i>perfecta</i>: ha tutti i quadrati, dalla base fino a 1.
pyramid-of-odd = Quella di Dispari è <i>tricurta</i>, troncata tre volte: le mancano 9, 4 e 1.
numbers-mensa = Nel XII secolo Fortolfus diede ai suoi lettori una tavola come questa per gli assalti. Durante la partita trovi la nostra in «Opzioni».

## The progressions

progressions-rule-arithmetic = <b>Aritmetica:</b> 2, 3, 4 aggiunge sempre lo stesso numero.
progressions-rule-geometric = <b>Geometrica:</b> 4, 6, 9 moltiplica sempre per lo stesso numero.
progressions-rule-harmonic = <b>Armonica:</b> in 3, 4, 6 il passo raddoppia, e 6 è il doppio di 3. Passi ed estremi crescono nello stesso rapporto.
progressions-all = Tutte le sequenze vincenti
progressions-any = Qualsiasi
progressions-kind = Tipo
progressions-side = Con un prigioniero, per
progressions-number = Con il pezzo
progressions-found = Per l’obiettivo «{ $goal }»: <b>{ $count ->
        [0] nessuna sequenza
        [one] una sequenza
       *[other] { $count } sequenze
    }</b>.
progressions-hear = Ascolta { $numbers }
progressions-one-army = Tutti di un solo esercito: nessun prigioniero può entrarvi.
counts = Quante sono
counts-about = Smith ed Eaton (1911) danno i totali, ma elencano solo le sei dell’ultima riga. Noi abbiamo provato ogni terna e ogni quaterna dei numeri degli eserciti, e ne abbiamo trovate di più.
counts-class = Sequenza
counts-printed = A stampa
counts-ours = Nostre
counts-arithmetic = Terne aritmetiche
counts-geometric = Terne geometriche
counts-harmonic = Terne armoniche
counts-major = Quaterne con due tipi
counts-praestantissima = Quaterne con tre tipi
counts-note = Le ultime due colonne contano le sequenze che un esercito può formare con un solo prigioniero. Anche una sequenza come 6, 8, 9, 12 conta come geometrica, perché 8 ÷ 6 = 12 ÷ 9. Serve per la maggior parte degli esempi di Smith ed Eaton. La loro 7, 8, 9, 12 è solo aritmetica; 6, 8, 9, 12 contiene tutti e tre i tipi.
cubic = La vittoria cubica
cubic-about = Un cubo ha <b>6 facce, 8 vertici e 12 spigoli</b>, perciò Fortolfus chiamò così questa sequenza. Smith ed Eaton la dicono geometrica, ma è armonica.

## Music

music-own = Oppure numeri a tua scelta
music-bad = «{ $text }» non è una sequenza. Scrivi da 2 a { $most } numeri interi diversi, tra 1 e { $highest }.
music-hear = Ascoltali tutti
music-sound-on = Attiva l’audio
music-pair = { $high } a { $low } è { $ratio }
music-why = Perché questi numeri
music-why-about = Metà corda suona un’ottava più in alto; due terzi danno una quinta, tre quarti una quarta. La sequenza 4, 6, 8, 12 contiene tutte e tre le progressioni, e ogni sua coppia è uno di questi intervalli o due messi insieme. Smith ed Eaton (1911) li mostrano in uno schema.
music-note = Gli autori di un tempo pensavano a lunghezze di corda, per cui il numero maggiore suona più grave. Qui un numero è una frequenza, quindi suona più acuto; gli intervalli sono gli stessi. I nomi di terze e seste sono moderni.
interval-2-1 = Ottava
interval-3-2 = Quinta
interval-4-3 = Quarta
interval-3-1 = Dodicesima
interval-4-1 = Doppia ottava
interval-9-8 = Tono
interval-5-4 = Terza maggiore
interval-6-5 = Terza minore
interval-5-3 = Sesta maggiore
interval-8-5 = Sesta minore
interval-other = { $count ->
        [0] Meno di un semitono
        [one] Circa un semitono
       *[other] Circa { $count } semitoni
    }
