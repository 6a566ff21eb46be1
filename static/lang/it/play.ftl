### Model-translated from ../en/.
### The article is elided before a number that is spoken with a vowel first: l’8, l’81.
### The longer lists add the totals of a pyramid that has lost layers.

language-name = Italiano
model-translated = Questa traduzione è opera di un modello linguistico e nessuna persona l’ha controllata.
product = Cloister
page-title = { $title } · Cloister
ludus = Ludus Regularis
rithmomachia = Rithmomachia

## Joining words

verbatim = { $text }
two-sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } e { $second }
list-or = { $first } o { $second }
list-empty = niente

## Home and navigation

home-motto = Due giochi medievali, uno di virtù e uno di numeri
home-square = I dadi della virtù
home-square-about = <i>Ludus Regularis</i>: lancia e componi una virtù
home-round = La ruota della virtù
home-round-about = <i>Ludus Regularis</i>: sceglie la lancetta
home-battle = La battaglia dei numeri
home-battle-about = <i>Rithmomachia</i>: calcola e cattura
home-begin = Dai battaglia
home-begin-level = Dai battaglia: livello { $level }
home-learn = Impara giocando
home-friend = Gioca con un amico
home-resume = Riprendi { $game }, dopo { $count } { $count ->
        [one] turno
       *[other] turni
    }
home-live = { $named ->
        [yes] La tua partita dal vivo con { $name }
       *[no] La tua partita di { $game } dal vivo
    }
home-class = Torna alla tua classe
home-next-lesson = La prossima lezione
home-daily = { $solved ->
        [yes] Problema del giorno risolto
       *[no] Problema del giorno
    }{ $days ->
        [0] {""}
        [one] {" "}(1 giorno)
       *[other] {" "}({ $days } giorni di fila)
    }
nav-home = Inizio
collection = Dalla collezione
nav-sections = Altro da scoprire
nav-pages = Menu
nav-learn = Impara
nav-numbers = Numeri
nav-odds = Probabilità
nav-history = Storia
nav-teach = Insegna
nav-games = Partite
nav-embed = Incorpora
nav-about = Info
back = Indietro
back-to-game = Torna alla partita
loading = Caricamento…
load-failed = La pagina non si è caricata
load-failed-why = Impossibile scaricarne il testo. Controlla la connessione.
missing = Pagina inesistente
missing-why = Nessuna pagina si chiama «{ $path }».

## Options

options = Opzioni
settings = Impostazioni
language = Lingua
theme = Colori
theme-auto = Automatico
theme-light = Chiari
theme-dark = Scuri
theme-contrast = Alto contrasto
sound = Audio
sound-on = Sì
sound-off = No
close = Chiudi
dismiss = Nascondi
how-to-play = Come si gioca
rules-and-sources = Regole e fonti
new-game = Nuova partita
more-options = Altre opzioni
embed-this = Metti sul tuo sito
full-screen = Schermo intero
full-screen-leave = Riduci lo schermo
new-tab = Apri in nuova scheda
new-tab-refused = Questo sito blocca le nuove schede. Aprine una tu e incolla questo indirizzo.
too-small = Questo riquadro è troppo piccolo per il tavoliere.
update-ready = C’è una nuova versione. Le partite salvate restano.
update-now = Aggiorna
kiosk-still-there = Ci sei ancora?
kiosk-warning = Tocca lo schermo per continuare, altrimenti si ricomincia tra { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    }.
kiosk-touch = Tocca per giocare
kiosk-games = Le tue partite restano qui solo finché sei a questo schermo.
button-play = Gioca
button-play-on = Continua
button-play-again = Gioca ancora
button-retry = Riprova
button-cancel = Annulla
button-branch = Gioca da qui
button-latest = Alla fine
step-first = Vai all’inizio
step-back = Un passo indietro
step-forward = Un passo avanti
step-last = Vai alla fine
status-viewing = Stai rivedendo: { $shown } di { $count }.
player-you = Tu
player-friend = Amico
player-computer = Computer
player-numbered = Giocatore { $number }
player-computer-numbered = Computer { $number }
players-count = { $count } { $count ->
        [one] giocatore
       *[other] giocatori
    }

## Saving and sharing

notice-unsaved = Non salvato: la memoria di questo browser è bloccata o piena.
notice-other-tab = La partita è cambiata in un’altra scheda, quindi la tua prosegue a parte. Sono salvate entrambe.
notice-no-game = In questo browser non è salvata nessuna partita «{ $id }».
notice-unreadable = Una partita salvata non si apre. La trovi, intatta, in «Partite».
notice-record-older = Hai già questa partita a un punto più avanzato: ecco l’ultimo turno.
notice-record-departs = Questa trascrizione è diversa dalla partita che hai salvato, quindi si apre a parte.
notice-language = Impossibile scaricare la lingua: { $language }.
notice-full-screen = Questa pagina non consente lo schermo intero.
notice-download = Se non ricevi nessun file, questo sito blocca i download.
eviction-week = Questo browser può cancellare le partite salvate dopo sette giorni senza visite.
eviction-frame = Alla chiusura, questo browser cancella le partite giocate in un riquadro. Condividi una partita per conservarla.
share = Condividi partita
start-game = Inizia la partita
share-link = Link
share-copy-link = Copia il link
share-record = Trascrizione
share-more = La partita come testo, e altro
download = Scarica
copy-done = Copiato.
copy-refused = Qui la copia automatica non è consentita. Seleziona il testo e copialo tu.
open-record = Apri trascrizione
open-about = Incolla la trascrizione di una partita o il suo link, oppure scegli un file. Le altre partite restano come sono.
open-paste = Trascrizione o link
open-go = Apri
open-file = Scegli un file
open-failed = Impossibile aprire questa trascrizione.

## Bad input

bad-option = L’opzione «{ $text }» è stata ignorata.
bad-option-name = Questa opzione non esiste.
bad-choice = «{ $text }» non è tra i valori ammessi: { $choices }.
bad-square = «{ $text }» non è una casella: vanno da a1 a h16.
bad-turn = «{ $text }» non è un turno. Scrivi f4-f5, f4-f5xf12 o xf12.
bad-piece = «{ $text }» non è un pezzo dell’esercito di { $side }.
bad-fields = Una posizione è start, forward, oppure cinque o sei campi uniti da /. Questa ne ha { $count }.
bad-position-length = La posizione è decisamente troppo lunga.
bad-too-many = L’esercito non ha altri pezzi come questo: { $piece }.
bad-shared-square = Ci sono due pezzi in { $square }.
bad-no-pyramid = C’è una richiesta di riscatto, ma chi deve giocare non ha la piramide.
bad-both-won = In questa posizione hanno già vinto entrambi gli eserciti.
bad-throw = «{ $text }» non è un lancio.
bad-throw-forms = Scrivi 136M, 136 o il nome latino di una virtù.
bad-throw-kind = La partita attende un lancio come { $example }.
bad-throw-empty = { $spins ->
        [yes] Scegli la virtù o scrivila.
       *[no] Scegli una faccia per ogni dado o scrivi il lancio.
    }
bad-ending = «{ $text }» non è un modo di finire la partita. Usa all, majority, first-N (da 1 a 56) o noon-R (da 1 a 9999).
bad-players = Una partita ha da 1 a { $most } giocatori, non «{ $text }».
bad-victory = «{ $text }» non è una vittoria. Usa corpore-N, bonis-V, lite-V-D, honore-V-N, liteque-V-N-D, magna, major o praestantissima, con numeri maggiori di zero.
bad-victory-unreachable = { $side } non potrebbe mai ottenere la vittoria «{ $text }».
bad-seed = «{ $text }» non è un seme. Usa un numero intero.
bad-day = «{ $text }» non è una data come 2027-01-31.
bad-figure = «{ $text }» non è un numero intero da { $least } a { $most }.
bad-field = { $field }: inserisci un numero intero da 1 a { $most }.
bad-fields-victory = Ogni valore dell’obiettivo deve essere un numero intero maggiore di zero.
bad-virtue = «{ $text }» non è il nome latino di una virtù.
bad-seat = A questo tavolo non c’è un posto «{ $text }».
bad-name = Il nome «{ $text }» ha più di { $most } lettere.
bad-tag = Un’etichetta si scrive [Nome "valore"].
bad-tag-name = L’etichetta «{ $text }» non esiste. Intendevi { $meant }?
bad-version = «{ $text }» non è una versione del formato.
bad-illegal = Non si può giocare { $text }.
bad-result = Il risultato indicato è «{ $text }», ma la partita finisce «{ $actual }».
bad-line = Riga { $line }: { $cause }
bad-link = Il link è danneggiato o incompleto.
bad-record-empty = Non contiene nulla.
bad-record-encoding = Il file ha una codifica sconosciuta. Salvalo in UTF-8.
bad-record-large = Supera 1 MB.
bad-record-long = Ha più di { $most } turni.
bad-record-notes = Ha più di 100 KB di note.
bad-study-deep = Le sue varianti hanno più di { $most } livelli.
bad-unclosed = Questa «{ $text }» non viene chiusa.
bad-unopened = Questa «{ $text }» non chiude nulla.
bad-variation = Una variante segue una mossa di Rithmomachia e inizia con un’altra al suo posto.
bad-title = Il titolo supera le { $most } lettere.
refused-record-full = Questa partita ha { $most } lanci, il massimo per una trascrizione. Inizia una nuova partita.
bad-record-newer = Proviene da una versione più recente di Cloister (formato { $version }).
bad-record-incomplete = Il testo è danneggiato: mancano alcune etichette.

## Ludus Regularis

ludus-board = { $spins ->
        [yes] Il tavoliere rotondo
       *[no] Il tavoliere quadrato
    }. Virtù assegnate: { $held } su 56
button-throw = { $spins ->
        [yes] Gira la lancetta
       *[no] Lancia i dadi
    }
button-throw-computer = { $spins ->
        [yes] Gira per il computer
       *[no] Lancia per il computer
    }
button-throw-again = Rilancia per Karitas
button-enter-throw = Inserisci l’esito
button-stop = Ferma
button-result = Vedi chi ha vinto
status-throw = { $you ->
        [yes] <b>Tocca a te</b>
       *[no] Tocca a <b>{ $name }</b>
    } { $spins ->
        [yes] girare
       *[no] lanciare
    }.
status-throw-again = { $you ->
        [yes] <b>Lancia di nuovo.</b>
       *[no] <b>{ $name }</b> lancia di nuovo.
    }
status-throwing = { $spins ->
        [yes] La lancetta gira…
       *[no] I dadi rotolano…
    }
status-running = { $spins ->
        [yes] La lancetta gira da sola.
       *[no] I dadi si lanciano da soli.
    }
outcome-won = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } vinto { $virtue }.
outcome-missed = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } mancato { $virtue }.
outcome-again = A { $virtue } manca una A.
thrower = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } lanciato
gains = { $you ->
        [yes] Ottieni
       *[no] { $name } ottiene
    }
tap-the-needle = Tocca o spingi la lancetta.
pips-word = { $count ->
        [1] uno
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
       *[6] sei
    }
face-down = sotto
why-spelled = <b>Vinta:</b> tutte le vocali e una consonante.
why-second-throw = <b>Vinta</b> al secondo lancio.
why-free = <b>Vinta:</b> era libera.
why-held = { $you ->
        [yes] Questa è già <b>tua</b>.
       *[no] Ce l’ha già <b>{ $name }</b>.
    }
why-not-in-play = <b>Non è in gioco</b> in questa partita.
why-again-any-a = Rilancia i cubi: serve <b>una A</b>.
why-again-one-cube = Rilancia il secondo cubo: serve <b>una A</b>.
why-again-all-vowels = Rilancia i cubi: servono <b>due A e una I</b>.
why-vowel = { $needed ->
        [1] Serve <b>una { $vowel }</b>
        [2] Servono <b>due { $vowel }</b>
       *[other] Servono <b>tre { $vowel }</b>
    }, ma { $shown ->
        [0] i dadi non ne danno
        [1] i dadi ne danno una
       *[other] i dadi ne danno due
    }.
why-vowels = Ai dadi mancano <b>{ $vowels }</b>.
why-consonant = Nel nome serviva <b>{ $letters }</b>.
brief-won = vinta
brief-held = già presa
brief-not-in-play = fuori gioco
brief-again = si rilancia
brief-consonant = senza consonante
brief-vowel = manca una { $vowel }
brief-vowels = mancano vocali
account-dice = Dadi: { $dice }.
account-virtue = { $latin }: { $gloss }.
account-standing = { $name }: { virtues-count }, { points }.
virtue-gloss = { $meaning }, { $points } punti
virtue-free = Non è ancora di nessuno.
all-virtues = Le 56 virtù
to-play = di turno
master = maestro
tally-of-goal = <b>{ $count }</b> su { $goal }
tally-points = <b>{ $points }</b> { $points ->
        [one] punto
       *[other] punti
    }
points = { $points } { $points ->
        [one] punto
       *[other] punti
    }
virtues-count = { $count } virtù
round-of = tornata { $round } di { $rounds }
scores = Punteggi
score-union = Unione di 21: vale 2 × { $points }
union-made = Forma un’unione con { $virtue }.
union-wanted = Con { $virtues } formerebbe un’unione: una coppia che vale di più.
score-karitas = Karitas vale doppio
aim-first = Vince chi arriva prima a { $count } virtù.
aim-noon = Vince chi ha più punti dopo { $count } { $count ->
        [one] tornata
       *[other] tornate
    }.
aim-all = Assegnate tutte e { $count }, vince chi ha più punti.
aim-most = Assegnate tutte e { $count }, vince chi ha più virtù.
ludus-length = Circa { $count } { $spins ->
        [yes] giri
       *[no] lanci
    }, cioè { $minutes } min.
ludus-end-wins = <b>{ $you ->
        [yes] Vinci tu
       *[no] Vince { $name }
    }</b> con { $score }.
ludus-end-shared = <b>Vittoria a pari merito: { $names }</b>, con { $score }.
ludus-end-alone = <b>Partita finita:</b> { $score }.
ludus-tie-points = A parità di virtù, hanno deciso i punti.
ludus-tie-virtues = A parità di punti, hanno deciso le virtù.
prize-master = Il premio di Wibold: chi ha perso { $you ->
        [yes] ti dà
       *[no] dà a { $name }
    } il titolo di <b>maestro</b>.
prize-masters = Il premio di Wibold: chi ha perso chiama <b>maestri</b> i vincitori.
prize-work = Ora ognuno deve praticare le virtù vinte e meritare le altre comportandosi bene.
keepsake = Il tuo ricordo
keepsake-open = Porta via le tue virtù
keepsake-title = Le mie virtù
keepsake-foot = Vinte al Ludus Regularis, il gioco del vescovo Wibold
keepsake-save = Salva come immagine
keepsake-scan = Inquadralo col telefono per portarle a casa.
keepsake-no-code = Fotografa lo schermo per conservarle.
keepsake-whose = Giocatore
keepsake-play = Gioca
latest-throws = { $spins ->
        [yes] Ultimi giri
       *[no] Ultimi lanci
    }
throws = { $spins ->
        [yes] Tutti i giri
       *[no] Tutti i lanci
    }
no-throws = La partita non è iniziata.
chart-throws = Confronta con le attese
run-progress = { $games ->
        [yes] Partite
       *[no] Turni
    }: <b>{ $done }</b> su { $goal } (seme { $seed })
chart-no-dice = Quella è una partita di Rithmomachia: non ha lanci da mettere in grafico.
self-throw = Automatico
speed = Ritmo
pace-slow = Lento
pace-brisk = Veloce
pace-headlong = Massimo
run-until-won = Fino a una virtù vinta
run-to-end = Fino alla fine
real-dice = { $spins ->
        [yes] Usa lancetta vera
       *[no] Usa dadi veri
    }
judge = Leggo io i dadi
option-judge = Chi legge i dadi
judge-screen = Lo schermo
judge-players = I giocatori
judge-find = <b>Quale virtù?</b> { $lettered ->
        [yes] Conta le lettere di ogni cubo.
       *[no] Confronta i puntini.
    }
judge-other = { $virtue } è { $its }. I tuoi cubi mostrano <b>{ $thrown }</b>.
judge-spell = <b>Componi { $virtue }:</b> tocca tutte le vocali e una consonante.
judge-needless = { $more ->
        [yes] { $virtue } non ha <b>altre { $letter }</b>.
       *[no] { $virtue } <b>non ha la { $letter }</b>.
    } Prova un’altra lettera.
judge-possible = Non ne manca nessuna. <b>Cerca la { $letter }</b> sui dadi.
judge-cannot = Manca una lettera
judge-right = Giusto.
judge-about = Dopo ogni lancio trovi la virtù e la componi con i dadi. Sbagliare non costa nulla.
stop-real-dice = Gioca sullo schermo
cube-name = { $lettered ->
        [yes] Cubo { $number }, con { $vowel } sulla faccia dell’uno
       *[no] Dado { $number }
    }
tetrahedron-name = La faccia che resta sotto
type-throw = Oppure scrivilo
enter-throw = Inserisci
paste-throws = Incolla più lanci
mode-letters-summary = I puntini sono lettere e il loro numero indica una virtù. Se è libera, la vinci con tutte le sue vocali sui cubi e una sua consonante sul quarto dado.
mode-pips-summary = Tre dadi scelgono una virtù. Se è libera, la vinci.
mode-pointer-summary = La lancetta si ferma su una delle 56 virtù. Se è libera, la vinci.
how-pips = <b>Lancia.</b> 1, 2 e 3 è Pax: i puntini dei tre cubi scelgono una delle 56 virtù.
how-needle = <b>Gira.</b> La lancetta si ferma su una delle 56 virtù, tutte ugualmente probabili.
how-vowels = I puntini sono lettere. I cubi devono mostrare <b>ogni vocale</b> del nome latino, tante volte quante vi compare.
how-consonant = Il quarto dado deve dare <b>una consonante</b> del nome, sulla faccia che resta sotto.
how-checker = Se la virtù è libera, diventa tua: la copri con <b>una pedina</b> e i suoi puntini sono i tuoi punti.
how-unions = 16 + 5 = 21: due tue virtù che fanno 21 sono un’<b>unione</b>. Vale il doppio della più alta: 32.
option-mode = Modo di gioco
mode-letters = Dadi con lettere
mode-pips = Dadi comuni
mode-pointer = La lancetta
option-players = Giocatori
option-company = Si gioca
company-human = Su questo dispositivo
company-live = Dal vivo, al telefono
live-class = Lanciare insieme
option-names = Nomi, uno per riga (puoi incollare l’elenco della classe)
option-computer = Il computer gioca per
seat-numbered = Posto { $number }
option-ending = La partita finisce
ending-first = A N virtù
ending-noon = Dopo N tornate
ending-majority = A più di metà
ending-all = A virtù esaurite
figure-virtues = Virtù
figure-rounds = Tornate
option-field = Virtù in gioco
field-all = Tutte e 56
field-even = Punti pari
field-odd = Punti dispari
field-triples = Tre dadi uguali
field-sixes = Con un sei
field-fives = Con un cinque
option-unions = Unioni
unions-any = Due con somma 21
unions-fixed = Le 28 coppie fisse
option-karitas = Secondo lancio per Karitas
karitas-any-a = Tre cubi, una A
karitas-one-cube = Un cubo, una A
karitas-all-vowels = Due A e una I
option-karitas-twice = Karitas conta come
karitas-twice-off = Una virtù
karitas-twice-on = Due virtù
option-seed = Seme: stesso numero, stessi lanci

## What the virtues' Latin names mean

virtue-karitas = Carità
virtue-fides = Fede
virtue-spes = Speranza
virtue-justitia = Giustizia
virtue-prudentia = Prudenza
virtue-temperantia = Temperanza
virtue-fortitudo = Fortezza
virtue-pax = Pace
virtue-castitas = Castità
virtue-misericordia = Misericordia
virtue-obedientia = Obbedienza
virtue-timor = Timore
virtue-providentia = Previdenza
virtue-discretio = Discernimento
virtue-perseverantia = Perseveranza
virtue-bonitas = Bontà
virtue-modestia = Modestia
virtue-longanimitas = Longanimità
virtue-mansuetudo = Mansuetudine
virtue-benignitas = Liberalità
virtue-sapientia = Sapienza
virtue-compunctio = Compunzione
virtue-gaudium = Gioia
virtue-sobrietas = Sobrietà
virtue-delectatio = Diletto
virtue-suavitas = Dolcezza
virtue-astutia = Accortezza
virtue-simplicitas = Semplicità
virtue-hospitalitas = Ospitalità
virtue-parcitas = Parsimonia
virtue-patientia = Pazienza
virtue-zelus = Zelo
virtue-paupertas = Povertà
virtue-lenitas = Mitezza
virtue-virginitas = Verginità
virtue-reverentia = Riverenza
virtue-pietas = Pietà
virtue-indulgentia = Indulgenza
virtue-oratio = Preghiera
virtue-amor = Amore
virtue-judicium = Giudizio
virtue-vigilantia = Vigilanza
virtue-mortificatio = Mortificazione
virtue-innocentia = Innocenza
virtue-contritio = Contrizione
virtue-confessio = Confessione
virtue-maturitas = Maturità
virtue-sollicitudo = Sollecitudine
virtue-constantia = Costanza
virtue-intellectus = Intelletto
virtue-suspiratio = Anelito
virtue-fletus = Pianto
virtue-hilaritas = Letizia
virtue-compassio = Compassione
virtue-continentia = Continenza
virtue-humilitas = Umiltà

## Rithmomachia

battle-board = La scacchiera. Le frecce spostano, Invio sceglie. P, E, T, M e L dicono i tuoi pezzi, quelli nemici, le minacce, le mosse e l’ultimo turno.
battle-facing = { $side } parte { $upright ->
        [yes] in basso
       *[no] a sinistra
    }.
side-even = Pari
side-odd = Dispari
shape-circle = cerchio { $number }
shape-triangle = triangolo { $number }
shape-square = quadrato { $number }
shape-pyramid = piramide { $number }
piece-of-side = { $piece } di { $side }
piece-on = { $piece } in { $square }
piece-layers = strati { $layers }
square-target = Mossa
square-leap = Salto
square-captor = Può catturare
square-takes = cattura { $numbers }
square-attacks = Muovi, poi cattura
square-victim = Catturabile subito
square-falls = Catturato se muove un altro pezzo
square-endangered = In pericolo
square-pointed = Segnata
victory = Si vince per
victory-corpore = Pezzi
victory-bonis = Punti
victory-lite = Punti e cifre
victory-honore = Punti e pezzi
victory-liteque = Punti, pezzi e cifre
victory-magna = Gran trionfo
victory-major = Trionfo maggiore
victory-praestantissima = Trionfo supremo
goal-corpore = cattura { $count } { $count ->
        [one] pezzo
       *[other] pezzi
    }
goal-bonis = cattura { $value } { $value ->
        [one] punto
       *[other] punti
    }
goal-lite = { goal-bonis } con esattamente { $digits } { $digits ->
        [one] cifra
       *[other] cifre
    }
goal-honore = cattura { $count } { $count ->
        [one] pezzo
       *[other] pezzi
    } per almeno { $value }
goal-liteque = { goal-honore }, con { $digits } { $digits ->
        [one] cifra
       *[other] cifre
    }
goal-magna = allinea 3 numeri in progressione
goal-major = allinea 4 numeri in due progressioni
goal-praestantissima = allinea 4 numeri nelle tre progressioni
victory-sentence = { $line }.
progress-count = <b>{ $held } su { $goal }</b> { $goal ->
        [one] pezzo
       *[other] pezzi
    }
progress-value = <b>{ $held } su { $goal }</b> { $goal ->
        [one] punto
       *[other] punti
    }
progress-value-passed = <b>{ $held }</b> punti
progress-digits = <b>{ $held } su { $goal }</b> { $goal ->
        [one] cifra
       *[other] cifre
    }
progress-prisoners = <b>{ $held }</b> { $held ->
        [one] cattura
       *[other] catture
    }
shortfall-count = { $count ->
        [one] Nessun prigioniero
       *[other] Nessun gruppo di { $count } prigionieri
    } ha esattamente { $digits } { $digits ->
        [one] cifra
       *[other] cifre
    }.
shortfall-digits = Nessun gruppo di prigionieri ha esattamente { $digits } { $digits ->
        [one] cifra
       *[other] cifre
    }.
prisoners = Prigionieri: { $list }
sum-meeting = <i>{ $number } = { $number }</i>
sum-assault = <i>{ $by } × { $gap } = { $number }</i>
sum-ambush = <i>{ $first } + { $second } = { $number }</i>
sum-siege = quattro lati
by-meeting = per incontro
by-assault = per assalto
by-ambush = per imboscata
by-siege = per assedio
status-turn = { $you ->
        [yes] <b>Tocca a te.</b>
       *[no] <b>Tocca a { $name }.</b>
    }
status-thinking = Il computer pensa…
status-send = <b>Invia il turno</b>, poi apri il link che ricevi.
status-send-offer = <b>Invia il turno</b> con la proposta di patta.
status-send-game = <b>Invia la partita</b> a chi gioca con te: ha la prima mossa.
status-await-link = Apri il link che ti manderà.
status-send-refusal = <b>Invia la risposta:</b> niente patta.
status-draw-offered = { $you ->
        [yes] <b>Tu</b> proponi
       *[no] <b>{ $name }</b> propone
    } la patta.
status-declined = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } rifiutato la patta.
prompt-choose = Scegli un pezzo.
prompt-move = { $number ->
        [8] L’8
        [81] L’81
       *[other] Il { $number }
    } muove di { $distance } { $distance ->
        [one] sola casella
       *[other] caselle esatte
    }.
prompt-stuck = { $number ->
        [8] L’8
        [81] L’81
       *[other] Il { $number }
    } è bloccato: { $distance ->
        [one] gli serve { $distance } casella libera
       *[other] gli servono { $distance } caselle libere in linea
    }.
prompt-move-diagonal = { $number ->
        [8] L’8
        [81] L’81
       *[other] Il { $number }
    } marcia di 1 casella in diagonale.
prompt-move-or-leap = { $number ->
        [8] L’8
        [81] L’81
       *[other] Il { $number }
    } marcia dritto di { $distance }, o salta di { $distance } e 1 di lato.
prompt-move-layers = La piramide { $number } muove come un suo strato qualsiasi.
prompt-no-move = Il tuo { $number } non ha dove andare.
prompt-layer-or-move = Cattura lo strato { $number } { $method } o muovi.
prompt-layer-or-end = Cattura lo strato { $number } { $method } o chiudi il turno.
prompt-advance = Tocca il pezzo che deve andare in { $square }.
prompt-falls = Per catturare il pezzo { $number }, muovine uno che non lo attacca.
prompt-take-or-move = Cattura { $number ->
        [1] l’1
        [8] l’8
        [80] l’80
        [81] l’81
        [82] l’82
        [85] l’85
        [86] l’86
        [87] l’87
        [89] l’89
       *[other] il { $number }
    } { $method } o muovi.
prompt-take-or-end = Cattura { $number ->
        [1] l’1
        [8] l’8
        [80] l’80
        [81] l’81
        [82] l’82
        [85] l’85
        [86] l’86
        [87] l’87
        [89] l’89
       *[other] il { $number }
    } { $method } o chiudi il turno.
prompt-demand-or-move = Chiedi un riscatto per la piramide o muovi.
prompt-demand-or-end = Chiedi un riscatto per la piramide o chiudi il turno.
prompt-name = Tocca il pezzo che vuoi come riscatto.
prompt-answer = Paga il riscatto o cedi la piramide.
prompt-triumph = Puoi schierare un trionfo.
button-take = Cattura { $number ->
        [1] l’1
        [8] l’8
        [80] l’80
        [81] l’81
        [82] l’82
        [85] l’85
        [86] l’86
        [87] l’87
        [89] l’89
       *[other] il { $number }
    }
button-take-layer = Cattura strato { $number }
button-demand = Chiedi riscatto
button-end-turn = Chiudi turno
button-triumph = Trionfa
button-play-hint = Gioca { $turn }
button-send = Invia il turno
button-send-game = Invia la partita
button-send-answer = Invia la risposta
button-send-result = Invia il risultato
button-accept-draw = Accetta la patta
button-decline = Rifiuta
button-next-skirmish = Altra minipartita
button-next-level = Prova livello { $level }
button-whole-armies = Con eserciti completi
button-take-side = Gioca con { $side }
did-move = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } giocato { $piece } da { $from } a { $to }.
did-capture = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } catturato { $number ->
        [1] l’1
        [8] l’8
        [80] l’80
        [81] l’81
        [82] l’82
        [85] l’85
        [86] l’86
        [87] l’87
        [89] l’89
       *[other] il { $number }
    } { $method }: { $sum }.
did-demand = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } colpito la piramide { $method } ({ $sum }) e chiesto { $ransom ->
        [8] l’8
        [81] l’81
       *[other] il { $ransom }
    }.
did-pay = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } dato { $number ->
        [8] l’8
        [81] l’81
       *[other] il { $number }
    } come riscatto.
did-yield = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } ceduto la piramide.
did-triumph = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } schierato un trionfo.
did-undo = Annullato: { $turns }.
end-wins = { $you ->
        [yes] <b>Vinci tu.</b>
       *[no] <b>Vince { $name }.</b>
    }
end-captured = Obiettivo raggiunto: { $goal }.
end-triumph = { $name }: { $numbers }.
end-best = { $own ->
        [yes] La tua cattura migliore
       *[no] La cattura migliore
    }: { $number } { $method }, { $sum }.
end-resigned = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } abbandonato.
end-blockade = { $side } non ha più mosse possibili.
end-draw-agreed = <b>Patta</b> di comune accordo.
end-repetition = <b>Patta:</b> stessa posizione per la terza volta.
end-standstill = <b>Patta:</b> 100 mosse semplici di fila.
refused-game-over = La partita è finita.
refused-not-now = Qui non tocca a te.
refused-demand-open = Prima paga il riscatto o cedi la piramide.
refused-no-demand = Non è stato chiesto alcun riscatto.
refused-empty = Non c’è nessun pezzo in { $square }.
refused-not-yours = Il pezzo in { $square } è dell’avversario.
refused-not-straight = I pezzi muovono solo lungo righe e colonne.
refused-distance = { $shape ->
        [circle] Un cerchio
        [triangle] Un triangolo
        [square] Un quadrato
       *[pyramid] Una piramide
    } muove di { $distance } { $distance ->
        [one] sola casella
       *[other] caselle esatte
    }.
refused-blocked = Il pezzo in { $square } sbarra la strada.
refused-occupied = C’è già un pezzo in { $square }.
refused-own-victim = Il pezzo in { $square } è tuo.
refused-capture = Non puoi catturare in { $square }.
refused-several = Più di una mossa cattura il pezzo { $number }. Scegli la casella.
refused-mover-idle = Il pezzo mosso non partecipa all’attacco in { $square }.
refused-ransom-needed = Colpisci solo uno strato superiore: indica un riscatto, come in xb2=d3.
refused-no-ransom = Per un riscatto devi colpire uno strato superiore di una piramide.
refused-only-ransom = Puoi chiedere solo il pezzo in { $square }: ha il numero della base.
refused-wrong-ransom = In { $square } non c’è un pezzo che si possa chiedere come riscatto.
refused-common-victory = Questa vittoria si ottiene con i prigionieri, non con un trionfo.
refused-no-triumph = Non si può ancora schierare nessuna progressione.
miss-obstructed = Il pezzo in { $square } sbarra la strada al tuo { $by }.
miss-gap = Al tuo { $by } servono { $needed } caselle vuote in mezzo, non { $gap }.
miss-sum = { $first } + { $second } fa { $sum }.
miss-reach = Il tuo { $by } deve stare esattamente a distanza { $distance }, in riga o in colonna.
miss-siege = Per un assedio servono quattro lati, non { $sides }.
miss-corners = Per un assedio servono quattro angoli, non { $corners }.
miss-product = { $by } × { $gap } fa { $product }.
miss-unthreatened = Nessun tuo pezzo lo minaccia.
hint = Aiuto
show-me = Mostrami
hint-turn = <b>Prova { $turn }.</b>
hint-attack = <b>Attacca { $square } senza muovere.</b>
hint-pay = <b>Paga il riscatto.</b>
hint-yield = <b>Cedi la piramide.</b>
hint-wins = Così vinci la partita.
hint-captures = Catturi { $number ->
        [1] l’1
        [8] l’8
        [80] l’80
        [81] l’81
        [82] l’82
        [85] l’85
        [86] l’86
        [87] l’87
        [89] l’89
       *[other] il { $number }
    } { $method }: { $sum }.
hint-demands = Colpisci la piramide { $method }: { $sum }.
hint-escapes = Metti in salvo il tuo { $number }.
hint-threatens = Minacci il pezzo { $number }.
hint-approaches = Ti avvicini al pezzo { $number }.
hint-prepares = Ti avvicini a un trionfo.
hint-stops = Impedisci un trionfo.
hint-parries = Ti difendi da { $turn }, che vincerebbe di sicuro.
hint-only-defence = Con ogni altra scelta il nemico può vincere di sicuro.
hint-forces = Porta alla vittoria, qualunque cosa faccia il nemico.
hint-cheaper = Così perdi di meno.
hint-advances = Ti fa avanzare.
hint-regroups = Tieni in ordine l’esercito.
threat = Il pezzo { $number } in { $square } può essere colpito { $method }: { $sum } ({ $turn }).
threat-layer = Uno strato della piramide in { $square } può essere colpito { $method }: { $sum } ({ $turn }).
remark-seeking-hint = Cerco una buona mossa…
remark-weighing-draw = Il computer valuta la proposta…
remark-draw-declined = Il computer rifiuta la patta. <b>Tocca a te.</b>
remark-engine-failed = Impossibile caricare il motore di gioco.
remark-branched = Ora questa è una partita a sé. La prima resta salvata.
turns = Turni
type-turn = Scrivi un turno
undo = Annulla
redo = Ripeti
flip = Ruota scacchiera
flipped = La scacchiera è ruotata.
resign = Abbandona
offer-draw = Proponi patta
review-game = Analizza partita
multiplication = Tavola pitagorica
multiplication-about = { $gap ->
        [yes] Cerca il tuo pezzo a sinistra e le caselle vuote in alto. Ogni prodotto segnato è il numero di un pezzo nemico.
       *[no] Cerca a sinistra il numero minore e in alto le caselle da un pezzo all’altro, estremi compresi. Ogni prodotto segnato è un numero dell’altro esercito.
    }
describe = La posizione a parole
describe-no-turn = Non è stato giocato nessun turno.
describe-pieces = { $side }: { $pieces }.
describe-no-threats = Nessun pezzo di { $side } è in pericolo.
describe-moves = Mosse: { $squares }.
describe-victims = Alla tua portata: { $pieces }.
describe-target = { $square }{ $attacks ->
        [yes] {" "}con cattura
       *[no] {""}
    }{ $exposed ->
        [yes] {" "}(in pericolo)
       *[no] {""}
    }
ransom-title = La tua piramide è colpita. A che cosa rinunci?
ransom-pay = <b>Paga</b> con { $number ->
        [8] l’8
        [81] l’81
       *[other] il { $number }
    }
ransom-yield = <b>Cedi</b> la piramide
ransom-then = Poi giochi il tuo turno.
triumph-title = Un trionfo
progressions = A portata
progressions-none = Non si può più completare nessuna progressione.
kind-arithmetic = aritmetica
kind-geometric = geometrica
kind-harmonic = armonica
kind-working = <i>{ $kind }:</i> { $working }
lack-capture = Cattura il pezzo { $number } in { $square }.
lack-cross = Porta il tuo { $number } da { $square } alla metà nemica.
lack-row = Allinea i pezzi, lasciando posto ai prigionieri.
how-move = <b>Muovi</b> dritto, su caselle vuote: il cerchio di { $circle }, il triangolo di { $triangle }, il quadrato e la piramide di { $square }.
how-march = <b>Muovi</b> dritto, su caselle vuote: il cerchio di { $circle }, il triangolo di { $triangle }, il quadrato di { $square }.
how-assault = <b>Assalto:</b> 8 × 2 = 16. Moltiplica il tuo numero per le caselle vuote in mezzo, due o più. Anche in diagonale.
how-meeting = <b>Incontro:</b> lo stesso numero, a una mossa esatta di distanza.
how-ambush = <b>Imboscata:</b> 4 + 8 = 12. Due tuoi pezzi sommati danno il nemico, e stanno ai suoi lati opposti o possono arrivarci.
how-turns-named = Catturi da dove sei, con o senza muovere prima. Tocca il tuo pezzo, poi il nemico.
how-leap = <b>Muovi:</b> il cerchio di 1 in diagonale, il triangolo dritto di 2, il quadrato di 3. Questi due possono anche <b>saltare</b> ogni ostacolo: stessa distanza, più 1 di lato.
how-assault-span = <b>Assalto:</b> 4 × 4 = 16. Conta lungo una linea qualsiasi, compresi i due pezzi. Non importa quale sia il minore.
how-meeting-march = <b>Incontro:</b> lo stesso numero, a una marcia di distanza. Il salto non vale.
how-ambush-reach = <b>Imboscata:</b> 20 − 15 = 5. Due tuoi pezzi potrebbero marciare sul nemico e ne danno il numero con +, −, × o ÷.
how-ambush-opposite = <b>Imboscata:</b> 4 + 8 = 12. Due tuoi pezzi stanno ai lati opposti del nemico e ne danno il numero con +, −, × o ÷.
how-turns-unasked = Dopo la tua mossa, tutte le tue catture sono automatiche.
how-siege-marches = <b>Assedio:</b> blocca tutte e quattro le sue marce.
how-prisoners-turned = Un pezzo catturato viene girato e combatte per te, partendo dalla tua riga di fondo.
how-layers = Una piramide perde lo strato colpito, e ogni strato conta come un pezzo.
how-victory = <b>Per vincere:</b> { $goal }.
option-opponent = Avversario
option-game = Gioco
opponent-1 = Livello 1: novizio
opponent-2 = Livello 2: scolaro
opponent-3 = Livello 3: baccelliere
opponent-4 = Livello 4: maestro
opponent-5 = Livello 5: dottore
opponent-human = In due, su un dispositivo
opponent-live = Un amico, dal vivo
opponent-friend = Un amico, via link
option-side = Giochi con
option-seating = Vi sedete
seating-beside = Di fianco
seating-opposite = Di fronte
option-rules = Regole
rules-renaissance = Passi brevi
rules-smith-eaton = Smith & Eaton
rules-fulke = Lever & Fulke
rules-modern = Moderne
game-smith-eaton = Il gioco del 1911
game-renaissance = { rules-renaissance }
game-fulke = Il gioco di Lever & Fulke
game-modern = Il gioco moderno e veloce
game-short = Partita breve
game-full = Partita completa
rules-smith-eaton-about = Le regole di Smith & Eaton: mosse dritte, pazienza e un riscatto per la piramide.
rules-renaissance-about = La nostra variante del gioco di Smith & Eaton, con mosse di 1, 2 e 3 caselle.
rules-fulke-about = Dal libro del 1563: salti, catture con +, −, × e ÷, e prigionieri che cambiano esercito.
rules-modern-about = Il più vivace, come si gioca oggi online: salti e catture automatiche.
option-position = Eserciti
position-start = Lontani
position-forward = Verso il centro
position-own = Posizione personalizzata
option-name = Nome per { $side }
figure-value = Punti
figure-count = Pezzi
figure-digits = Cifre
battle-length = Circa { $minutes } min.
battle-surveyed = Se il livello 1 gioca contro se stesso, dura circa { $turns } turni e Pari ottiene il { $percent } %.
battle-own-position = La partita inizia da una posizione personalizzata. Pezzi sul tavoliere: { $count }.
terms-weaker = A queste condizioni { $side } è molto più debole.
terms-score = Il suo punteggio tra novizi simulati al computer: { $percent }%.
terms-forced = A queste condizioni { $side } può forzare la vittoria.
terms-fair = Condizioni eque

## Leaps, layers and turned pieces

piece-layer = strato { $number }
piece-turned = { $piece } (girato, ex { $side })

sum-difference = <i>{ $first } − { $second } = { $number }</i>
sum-quotient = <i>{ $first } ÷ { $second } = { $number }</i>
sum-siege-edge = quattro lati, bordo compreso
sum-siege-corners = quattro angoli
sum-siege-corners-edge = quattro angoli, bordo compreso
sum-siege-marches = quattro marce bloccate

did-leap = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } giocato { $piece } con un salto da { $from } a { $to }.
did-take-layer = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } catturato lo strato { $number } della piramide { $method }: { $sum }.
did-fell-pyramid = Il pezzo { $number } era una piramide: i suoi { $count } strati contano come { $count } pezzi.
did-haul = { $you ->
        [yes] Hai
       *[no] { $name } ha
    } catturato { $captures }.
haul-one = { $layer ->
        [yes] lo strato { $number }
       *[no] { $number ->
            [1] l’1
            [8] l’8
            [80] l’80
            [81] l’81
            [82] l’82
            [85] l’85
            [86] l’86
            [87] l’87
            [89] l’89
           *[other] il { $number }
        }
    } ({ $sum })
replay = Rivedi
did-turn = Il pezzo viene girato e combatte per { $side } da { $square }.
did-turn-back = Il pezzo viene rigirato e torna con { $side } in { $square }.
hint-takes-layer = Catturi lo strato { $number } della piramide { $method }: { $sum }.

refused-diagonal = Questo pezzo marcia esattamente di { $distance } in diagonale.
refused-march-or-leap = Questo pezzo marcia di { $distance } in riga o in colonna, oppure salta di { $distance } in un senso e 1 di lato.
refused-layer-move = Una piramide muove come gli strati che le restano, e nessuno muove così.
refused-unasked = Con queste regole le catture sono automatiche. Indica solo la mossa.
refused-ransom-unknown = Queste regole non prevedono il riscatto.
refused-must-advance = Per catturare in { $square }, porta su quella casella uno degli attaccanti.
refused-must-stay = In un assedio, o contro una piramide, nessun pezzo va in { $square }.
refused-after-leap = Dopo un salto, in { $square } si può catturare solo per assedio.
refused-pyramid-stands = Prima del trionfo va catturata la piramide in { $square }.
miss-span = Al tuo { $by } serve una linea di { $needed } caselle, estremi compresi, non di { $span }.
miss-operation = { $first } e { $second } non danno il suo numero con +, −, × o ÷.
miss-march = Il tuo { $by } deve poter marciare su quel pezzo. Il salto non vale.
miss-line = Il tuo { $by } deve stare in linea con quel pezzo, alla distanza esatta della propria marcia.
miss-alone = Il tuo { $by } lo raggiunge, ma ha un altro numero e gli serve un secondo pezzo.

bad-out-of-place = { $piece } è fuori posto: uno strato è sempre prigioniero, un pezzo girato mai.
bad-bare-pyramid = La piramide di { $side } è sulla scacchiera senza più strati.
bad-fit = La posizione non è compatibile con le regole «{ $rules }».
misfit-layer = Con queste regole le piramidi non perdono strati, ma { $piece } è prigioniero.
misfit-pyramid = Con queste regole una piramide catturata si indica con i suoi strati, non come { $piece }.
misfit-turned = Con queste regole i prigionieri non cambiano esercito, ma { $piece } l’ha fatto.
misfit-held = Con queste regole i prigionieri cambiano esercito, ma { $piece } è fuori dalla scacchiera.

## The coach

coach = Istruttore
coach-marks = Lo mostra
coach-find = Mi fa cercare
coach-none = Spento
coach-marks-about = L’istruttore segna catture e pericoli. Tocca un pezzo per vedere cosa può catturare e cosa può catturarlo.
coach-find-about = L’istruttore avvisa quando puoi catturare o sei in pericolo. Mostra dove solo se lo chiedi.
coach-none-about = Trovi da te tutte le catture e i pericoli.
coach-steps-back = { $says ->
        [yes] <b>Ora cerchi tu.</b> L’istruttore dice solo se c’è una cattura o un pericolo.
       *[no] <b>Ora giochi senza istruttore.</b>
    } Tocca l’occhio per cambiare.
find-capture = C’è una cattura da trovare.
find-danger = Un pezzo è in pericolo.
coach-fatal = Agisci ora, o perdi.
coach-danger = { $count ->
        [one] Il tuo { $numbers } è
       *[other] I tuoi { $numbers } sono
    } in pericolo.
coach-dangers = Hai { $count } pezzi in pericolo.
coach-chance = { $count ->
        [one] Il tuo { $numbers } può
       *[other] I tuoi { $numbers } possono
    } catturare.
coach-chances = Hai { $count } pezzi che possono catturare.
way-own = { $count ->
        [one] Il tuo { $attackers } cattura
       *[other] I tuoi { $attackers } catturano
    } { $victim } da { $posts }: { $sum }.
way-enemy = { $count ->
        [one] Il nemico { $attackers } cattura
       *[other] I nemici { $attackers } catturano
    } { $victim } da { $posts }: { $sum }.
way-piece = { $own ->
        [yes] il tuo { $number }
       *[no] { $number ->
            [1] l’1
            [8] l’8
            [80] l’80
            [81] l’81
            [82] l’82
            [85] l’85
            [86] l’86
            [87] l’87
            [89] l’89
           *[other] il { $number }
        }
    }
way-layer = { $own ->
        [yes] il tuo strato
       *[no] lo strato
    } { $number }
way-by-layer = { $number } (con lo strato { $layer })
way-standing = { $own ->
        [yes] Muovi un altro pezzo per catturarlo.
       *[no] Sarà catturato dopo la prossima mossa nemica.
    }
way-at-once = { $own ->
        [yes] Puoi farlo in questo turno.
       *[no] Può accadere al prossimo turno.
    }
way-one-turn = Per farlo basta un turno.
way-blocked = Ma la linea non è ancora libera.
way-moves = { $count ->
        [one] Manca { $count } mossa
       *[other] Mancano { $count } mosse
    }.
way-none = Il pezzo { $number } non è vicino a catturare né a essere catturato.
way-next = Modo { $shown } di { $count }
guide-captor = Per vincere, { $goal }. <b>Tocca il tuo { $number }:</b> la stella indica che può catturare.
guide-move = Si cattura col calcolo. <b>Vai sulla copia pallida</b> del tuo pezzo: da lì il calcolo dà { $number }.
guide-take = <b>Tocca il pezzo { $number } segnato</b> per catturarlo.
guide-seek = <b>Tocca un tuo pezzo</b> per vedere chi può catturare, e muovilo verso la sua sagoma chiara.
guide-escape = { $held ->
        [yes] <b>Mettilo in salvo:</b> su un contorno senza «!».
       *[no] Il «!» indica pericolo. <b>Tocca il tuo { $number }</b> per capire perché.
    }
guide-done = <b>Ben fatto.</b> Tocca un pezzo per vedere come cattura o è catturato. Per vincere, { $goal }.
invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>Un amico</b>
    } ti invita a giocare a Rithmomachia, la battaglia dei numeri (regole: { $rules }). Giochi con <b>{ $side }</b>, l’esercito { $dark ->
        [yes] scuro
       *[no] chiaro
    }. Per vincere, { $goal }.
button-guide = Mostrami come

## The dialogs of the two games

key-gain = Muovi qui per catturare il 16
key-danger = In pericolo, ora o se muove qui
key-post = Dove deve stare un pezzo per catturare
key-turned = Un prigioniero che ha cambiato esercito
resign-sure = { $you ->
        [yes] Vuoi abbandonare la partita?
       *[no] { $name } abbandona la partita?
    }
new-game-keeps = La partita in corso resta tra quelle salvate.
progressions-about = { $turns ->
        [yes] Cattura prima la piramide avversaria. Poi allinea i tuoi pezzi, girati o no, nella metà nemica. Tocca una progressione per segnarne i pezzi.
       *[no] La fila sta nella metà nemica, lungo una riga, una colonna o una diagonale. I prigionieri ne riempiono le caselle vuote: ne serve almeno uno, insieme a un pezzo tuo. Tocca una progressione per segnarne i pezzi.
    }
share-about = Il link contiene tutta la partita, nomi compresi. Incollalo in un messaggio: chi lo apre può continuare a giocare.
share-from-disk = Questa copia è un file sul tuo dispositivo, quindi nessun link può raggiungerla. Invia il testo qui sotto: si apre con «Apri trascrizione» in qualsiasi copia di Cloister.
share-copy-record = Copia trascrizione
battle-keys = Sulla scacchiera le frecce spostano, Invio sceglie ed Esc lascia il pezzo. Un lettore di schermo dice i tuoi pezzi con P, quelli nemici con E, le minacce con T, le mosse del pezzo scelto con M e l’ultimo turno con L.
describe-last = L’ultimo turno
describe-danger = Minacce
describe-armies = Gli eserciti
score-about = Ogni virtù vale i suoi puntini. 16 + 5 = 21 è un’unione, che vale il doppio della più alta: 32.
