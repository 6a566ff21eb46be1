live-title = Partita dal vivo
live-room = Giocatori e link
live-your-turn = ● Tocca a te · { $title }
live-seeking = Cerco la partita…
live-empty = Il server non ha questa partita. Forse è finita. Altrimenti comparirà qui quando un giocatore la riapre.
live-bad-link = Questo invito è incompleto o danneggiato. Chiedi di nuovo il link intero.
live-bad-turns = Le mosse di questo link sono incomplete o danneggiate. Chiedi di nuovo il link intero.
live-bad-terms = Con queste impostazioni non si può giocare dal vivo.
live-version = Questa partita richiede la versione { $version } del gioco dal vivo. Aggiorna Cloister e ricarica.
live-no-relay = Qui il gioco dal vivo non è disponibile.
live-went-by-links = Questa partita ora continua con i link. Per tornare dal vivo, apri Opzioni.
live-unreachable = Nessuna connessione. Riprovo…
live-refused = Il server rifiuta questo sito. Avvisa chi lo gestisce.
live-sending = { $turn ->
        [yes] Invio la tua mossa…
       *[no] Invio…
    }
live-unsent = { $turn ->
        [yes] La tua mossa non è ancora partita.
       *[no] Non ancora inviato.
    }
live-sent = La tua mossa è partita.
live-forgotten = Il server aveva perso questa partita. Manda un link a { $name }, nel caso manchi una mossa.
live-restored = Il server aveva perso questa partita.
live-send-link = Manda con un link
live-remind = Manda un avviso
live-send-told = Manda questo link all’altra persona. La riporta a questa partita e contiene la tua mossa, anche se il server non funziona.
live-turns-link = Link con la tua mossa
live-done = Fatto
live-leave = Lascia il gioco dal vivo
live-leave-sure = Continuare con i link? Dovrai mandare un link dopo ogni mossa, e nessuno le vedrà dal vivo. Puoi tornare da Opzioni.
live-by-links = Continua con i link
live-back = Torna dal vivo
live-overtaken = Un giocatore ha lasciato la partita dal vivo e ha continuato con un link. Continua con i link per seguirlo. Se resti dal vivo, quelle mosse restano a parte in Partite.
live-stay = Continua dal vivo
live-too-long = Questa partita sta per diventare troppo lunga per giocarla dal vivo.
live-link = Link d’invito
live-qr = Codice QR del link
live-no-qr = Non è stato possibile creare il codice QR. Il link funziona comunque.
live-link-watches = Chiunque altro apra questo link può guardare.
live-local = Solo questo computer può aprire l’indirizzo.
live-name = Il tuo nome
live-name-taken = Qualcuno in questa partita ha già questo nome.
live-join = Partecipa
live-seat-taken = Qualcuno è entrato appena prima di te, quindi stai guardando.
live-seat-unsaved = Questo browser non può conservare il tuo posto. In «Giocatori e link» scegli «Continua su un altro dispositivo» e tieni quel link.
live-move = Continua su un altro dispositivo
live-move-told = Inquadra il codice o apri il link sull’altro dispositivo. <b>Tienilo per te:</b> chi lo ha può agire al posto tuo.
live-private-link = Il tuo link privato
live-has-seat = Questo browser ha già un altro posto in questa partita, e lo tiene.
live-own-link = Questo link l’ho mandato io
live-claim = Rivoglio il mio posto
live-claim-which = <b>Chi sei?</b>
live-claim-sure = { $opener ->
        [yes] <b>Hai aperto tu questa partita?</b> Allora il link serve agli altri per entrare.
       *[no] <b>Sei { $name }, già in questa partita?</b>
    }
live-claim-told = Il tuo posto è nel browser in cui hai cominciato. Puoi chiederlo anche qui.
live-claim-yes = Sì, chiedi il mio posto
live-not-me = No, sono un’altra persona
live-send = Manda questo link o mostra il codice. La partita comincia quando l’altra persona entra.
live-gather = Manda questo link o mostra il codice. Comincia quando ci sono tutti: si gioca fino a 30.
live-await-start = Hai un posto. La partita comincia quando lo decide chi l’ha aperta.
live-start-without = Comincia ora: { $name } non c’è
live-by-rounds = Gioca invece 10 tornate
live-next-begun = C’è una nuova partita.
live-next = Vai alla nuova
live-table-invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>Qualcuno</b>
    } ti invita al Ludus Regularis, il gioco delle virtù, { $spins ->
        [yes] con la lancetta
       *[no] con i dadi
    }.
live-gathering = La partita non è cominciata.
live-show = Invito
live-asking = Hai chiesto il posto di { $name }. Deve permetterlo un altro giocatore, o il tuo primo browser.
live-not-admitted = Quel posto ti è stato negato. Stai guardando.
live-seat-asked = { $you ->
        [yes] Un altro browser chiede il tuo posto. Permettilo solo se sei tu.
       *[no] Qualcuno chiede di giocare come <b>{ $name }</b> da un altro browser. Permettilo solo se sai che è vero.
    }
live-seat-shared = A un altro browser è stato permesso di giocare al tuo posto.
live-was-me = Sono io
live-shut-out = Bloccalo
live-watching = Stai guardando.
live-full = Tutti i posti sono occupati.
live-removed = Il tuo posto è stato tolto.
live-presence = { $here ->
        [yes] qui
       *[no] assente
    }
live-this-device = tu
live-away = { $name } non c’è.
live-idle = Tutti aspettano { $name }.
live-stood-in = gioca il computer
live-stands-in = Il computer gioca per te.
live-stand-in = Fai giocare il computer
live-return = Riprendi il posto
live-remove = Togli
live-remove-sure = Togliere { $name }? Puoi annullare dalla stessa lista.
live-remove-throws = Togli, con i suoi lanci ({ $count })
live-remove-only = Togli, e tieni i suoi lanci
live-is-removed = fuori
live-restore = Riammetti
live-nameless = Senza nome
live-about = { $deed }: { $name }
live-back-asked = <b>{ $name }</b> chiede di annullare la mossa.
live-allow = Consenti
live-back-waiting = Hai chiesto di annullare la mossa.
live-back-declined = { $name } non accetta di annullare.
live-draw-waiting = Hai proposto la patta.
live-rematch = Rivincita
live-rematch-asked = { $name } propone la rivincita a parti invertite.
live-rematch-waiting = Hai proposto la rivincita.
live-rematch-declined = { $name } ha rifiutato la rivincita.
live-class-scan = Inquadra il codice per partecipare. Si lancia fino a 40 insieme.
live-class-invitation = L’insegnante ti invita a lanciare tre dadi con la classe. Ogni lancio entra nel grafico. Non serve il tuo nome.
live-class-here = { $count ->
        [one] C’è <b>{ $count }</b> alunno.
       *[other] Ci sono <b>{ $count }</b> alunni.
    }
live-class-throws = { $count ->
        [one] <b>{ $count }</b> lancio finora.
       *[other] <b>{ $count }</b> lanci finora.
    }
live-class-awaited = Ancora in arrivo: <b>{ $count }</b>, quando gli alunni riaprono la pagina.
live-own-number = Hai il numero { $number }.
live-own-count = I tuoi lanci: <b>{ $count }</b>.
live-own-unsent = Non ancora inviati: { $count }.
live-teacher-away = L’insegnante non è in linea. I tuoi lanci restano salvati.
live-most-rolls = Hai raggiunto il limite di lanci per questo grafico.
live-pupil = Numero { $number }
live-pupils = Alunni
live-paused = <b>In pausa.</b>
live-pause = { $paused ->
        [yes] Riprendi
       *[no] Pausa
    }
live-clear = Azzera
live-clear-sure = Azzerare il grafico? I suoi lanci ({ $count }) andranno persi.
live-download = Scarica i lanci
live-new-class = Comincia una nuova classe
live-by-virtue = Risultati per virtù
caption-class = I lanci della classe per punti
