### Model-translated from ../en/.

## The assignment

homework-lesson = Lezione: { $name }
homework-step = { $name }, passo { $number }
homework-puzzle = Problema: { $name }
homework-under = { $name } ({ $rules })
homework-worksheet = Scheda: { $name }
homework-prediction = Previsione: { $name }
homework-own = Problema { $number } dell’insegnante
homework-list = Esercizi
homework-place = Esercizio { $number } di { $count }
homework-place-step = { $task } · passo { $number }/{ $count }
homework-begin = Inizia
homework-resume = Continua
homework-empty = Questo link non contiene esercizi che si possano aprire. Chiedi all’insegnante il link completo.
homework-unknown = L’esercizio «{ $id }» non esiste ed è stato escluso. Forse il link è incompleto.
homework-cut = Questo link è incompleto, quindi potrebbe mancare qualche esercizio. Chiedi il link intero. Il lavoro svolto qui conterà comunque.
homework-too-many = Un compito ha al massimo { $most } esercizi.
homework-unreadable = Il tuo lavoro precedente è illeggibile. Una nuova risposta lo sostituirà.

## The pupil

name-yours = Nome e cognome
name-confirm = Salva
name-change = Non sei tu? Cambia il nome
name-about = Il nome compare sulla ricevuta e determina i dati delle tue schede.
name-same = Stessa persona
name-another = Un’altra persona
name-kept = Il lavoro di { $name } passa al nuovo nome.
name-apart = Ogni alunno ha il proprio lavoro. Quello di { $name } resta salvato.
name-long = Del nome si usano solo i primi { $most } caratteri.
hand-in = Consegna
hand-in-early = Consegna così com’è
hand-in-about = Invia all’insegnante tutta questa ricevuta, come messaggio o come file.
hand-in-besides = Se il tuo risultato non compare sulla piattaforma didattica, invia questa ricevuta all’insegnante.
receipt = Ricevuta
receipt-copy = Copia la ricevuta
receipt-holds = Contiene il compito, il tuo nome, le risposte, i tentativi e gli aiuti chiesti. Non parte nulla finché non la invii tu.
platform-sends = Ogni risposta viene inviata alla piattaforma didattica: puoi fermarti e riprendere più tardi.
platform-sent = Il tuo lavoro è stato inviato alla piattaforma didattica. Riapri il compito dal corso per controllare che sia arrivato.
platform-recorded = La piattaforma didattica ha tutto questo lavoro.
platform-unrecorded = Questa è un’anteprima o una revisione. La piattaforma didattica non registra nulla di ciò che fai ora.
platform-score = Lì hai già un punteggio di { $score }. Nulla di ciò che fai qui lo abbasserà.
platform-failed = La piattaforma didattica non ha salvato il tuo ultimo lavoro. Se il problema continua, consegna la ricevuta che trovi sotto l’elenco degli esercizi.
platform-again = Invia di nuovo

## A worksheet on screen

blank-ordered = Lanci possibili
blank-unordered = Esiti, senza contare l’ordine
blank-throws = Numero di lanci per { $of }
blank-likeliest = Esce più spesso
blank-orders = Numero di ordini
blank-faces = Numero di facce
blank-chance = Probabilità, in frazione o in %
blank-wins = Vincite di { $virtue }
blank-total = Totale
blank-victims = I loro numeri, separati da virgole
blank-three = Tre numeri in progressione { $kind }
blank-ratio = Il secondo numero diviso per il primo
mark-check = Verifica
mark-right = Giusto
mark-empty = Compila questo campo.
mark-long = Scrivi al massimo { $most } caratteri.
mark-no-number = Scrivi un solo numero in cifre, come 25, 3/8 o 2,5%.
mark-no-list = Scrivi i numeri in cifre, come 3, 5, 7.
mark-count = Scrivi quanti sono, non una frazione o una percentuale.
mark-digits = Quasi. Aggiungi una cifra o scrivi una frazione.
mark-percent = Se è una percentuale, aggiungi il segno %.
mark-high = <b>Troppo alto.</b>
mark-low = <b>Troppo basso.</b>
mark-stray = <b>{ $number } non è tra questi.</b>
mark-more = <b>Ce ne sono altri.</b>
why-ordered = Ogni faccia del dado rosso si abbina a ogni faccia del bianco, e ogni coppia così ottenuta a ogni faccia del blu.
why-unordered = Conta quelli con tre numeri uguali, quelli con due uguali e quelli con numeri tutti diversi.
why-orders = Scrivi i suoi tre numeri in ogni ordine. Scambiarne due uguali non dà un nuovo lancio.
why-likeliest = Tutti i lanci sono ugualmente probabili, quindi confronta quanti sono.
why-sums = Elenca gli esiti con questa somma. Ognuno corrisponde a uno, tre o sei lanci.
why-vowel-orders = Per ogni ordine, leggi nella tabella le vocali dei tre cubi. Quelle del nome devono esserci tutte.
why-faces = Una faccia va bene se ha almeno una consonante del nome.
why-chance = Moltiplica gli ordini per le facce e dividi per gli 864 lanci di quattro dadi.
why-expect = Prendi la sua quota degli 864 lanci e moltiplicala per il numero di turni.
why-score = Prima trova le due che fanno 21 e raddoppia la più alta. Poi aggiungi le altre, contando due volte Karitas.
why-captures = Prova assalto, incontro e imboscata su ogni pezzo scuro, e conta con cura le caselle vuote.
why-assault = Il numero deve essere { $by } moltiplicato per un intero da 2 a 14.
why-pyramid = Il numero di una piramide è la somma dei suoi strati.
why-kinds = Confronta prima le due differenze, poi i due rapporti.
why-arithmetic = Esempio: in 10, 13, 16 il numero centrale sta a metà: (10 + 16) ÷ 2 = 13.
why-geometric = Esempio: in 2, 10, 50, centrale × centrale = primo × ultimo: 10 × 10 = 2 × 50.
why-harmonic = Esempio: in 10, 12, 15 il numero centrale è 2 × 10 × 15 ÷ (10 + 15) = 12.
why-ratio = L’ultimo numero diviso per il terzo dà lo stesso risultato.

## Setting it

set-title = Titolo
set-title-long = Del titolo si usano solo i primi { $most } caratteri.
set-none = Scegli gli esercizi dagli elenchi qui sotto. Gli alunni li ricevono nell’ordine mostrato qui.
set-raise = Sposta in su: { $task }
set-remove = Rimuovi: { $task }
set-lessons = Aggiungi lezioni
set-puzzles = Aggiungi problemi
set-predictions = Aggiungi una previsione
set-predictions-about = Una schermata sulle probabilità chiede agli alunni che cosa si aspettano, poi mostra la risposta. Qualsiasi previsione vale come esercizio svolto.
set-worksheets = Aggiungi una scheda
set-worksheets-about = Sei domande a correzione automatica. I dati dipendono dal nome dell’alunno.
set-own = Aggiungi un tuo problema
set-own-about = Crea una posizione, poi scegli <i>{ editor-done }</i> e <i>{ editor-homework }</i>. Tornerai qui.
set-give = Assegna alla classe
set-empty = Aggiungi un compito qui sotto e il link apparirà qui.
set-try = Prova come alunno
set-new = Inizia un nuovo compito
set-receipts = Fuori da una piattaforma didattica, ogni alunno consegna una breve ricevuta. Salva questa pagina nei preferiti per modificare il compito in seguito: gli alunni conservano il loro lavoro.
outlet-link = Link
outlet-qr = Codice QR
outlet-frame = Incorpora
outlet-package = SCORM
outlet-link-about = Invia questo link agli alunni. Non serve un account.
outlet-qr-about = Proiettalo: gli alunni apriranno il link con la fotocamera del telefono.
outlet-frame-about = { embed-about }
outlet-package-about = Un pacchetto SCORM 1.2 per Moodle, Canvas e simili. Comunica al registro dei voti completamento, punteggio e tempo. Per crearlo serve la rete.
outlet-download = Scarica il pacchetto
outlet-failed = Creazione non riuscita: un file non è arrivato. Controlla la connessione e riprova.
outlet-too-long = Il link è troppo lungo per un codice QR. Rimuovi un tuo problema, oppure invia il link.
outlet-local = Questo indirizzo funziona solo su questo computer. Perché gli alunni possano aprirlo, assegna i compiti da una copia di Cloister pubblicata sul web.

## The receipts

receipts = Ricevute
receipts-about = Incolla qui i messaggi degli alunni, tutti insieme. Saluti e firme non danno fastidio. Restano finché non chiudi questa scheda, e nulla viene inviato.
receipts-files = Aggiungi file
receipts-clear = Svuota
receipts-none = Nessuna ricevuta trovata. Ognuna inizia con «[cloister».
receipts-too-many = È troppo in una volta sola. Il limite è di { $most } ricevute, in { $size } MB di testo.
receipts-read = Ricevute in tabella: <b>{ $count }</b>. Da controllare: <b>{ $faults }</b>.
receipts-faults = Ricevute da controllare
receipt-of = <b>{ $name }</b>: { $cause }
receipt-damaged = Questa ricevuta è danneggiata o incompleta. Chiedila di nuovo.
receipt-foreign = Questa ricevuta è di un altro compito («{ $title }») e viene esclusa.
receipt-shared = Questa ricevuta è di «{ $title }», assegnato a parte. Gli esercizi in comune vengono contati.
receipt-doubled = È la stessa ricevuta della riga { $line } e conta una volta sola.
receipt-same-name = La riga { $line } ha lo stesso nome, da un altro dispositivo. Le due ricevute contano in una sola riga. Se sono due alunni, chiedi a uno di cambiare nome e consegnare di nuovo.
receipt-now = Questo lavoro è stato poi consegnato come «{ $name }» e conta con quel nome.
receipt-false = Secondo le regole, la sua risposta non risolve «{ $task }», quindi non viene contata.
receipt-renamed = «{ $task }» è iniziato con il nome «{ $name }» e ne ha i dati. Viene contato.
receipts-pupil = Alunno
receipts-solved = Risolti
receipts-effort = { $tries ->
        [one] { $tries } tentativo
       *[other] { $tries } tentativi
    }, { $hints ->
        [one] { $hints } aiuto
       *[other] { $hints } aiuti
    }
receipts-download = Scarica in CSV
receipts-more = Mostra altre
receipts-proof = Qui ogni risposta viene ricontrollata secondo le regole. Questo non prova chi l’abbia trovata, né con quale aiuto. Tentativi e aiuti sono quelli contati dal browser dell’alunno, che può esercitarsi con un altro nome o falsificare i conteggi. Le soluzioni nelle pagine per chi insegna sono accessibili a tutti.
