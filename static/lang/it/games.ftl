### Model-translated from ../en/.

games-about = Ogni partita viene salvata in questo browser dopo ogni turno.
games-none = Ancora nessuna partita. Ognuna viene salvata in questo browser fin dal primo turno.
games-state = { $count } { $count ->
        [one] turno
       *[other] turni
    } · { $when }
games-resume = Riprendi
games-look = Rivedi
games-delete = Elimina
games-unreadable = Una partita che non si apre
games-level = { $players } · { $level }
games-rules = { $game } · { $rules }
games-live = { $players } · dal vivo
games-unsent = <b>La tua mossa non è ancora partita.</b> Riprendi la partita per inviarla.
games-rematch = È stata proposta la rivincita.
games-deleted = Eliminata.
games-seat-deleted = Eliminata, con il tuo posto.
games-more = Mostra altre (ancora { $count })
new-game-reset = Annulla le modifiche
ladder = La scalata
ladder-about = Batti un livello per salire al successivo. Conta ogni partita contro il computer con eserciti completi, a qualsiasi condizione.
ladder-won = Vinte
ladder-drawn = Patte
ladder-lost = Perse
ladder-unaided = Vinte senza aiuto
ladder-unaided-about = Aiuto sono i segni dell’istruttore, un suggerimento o Annulla.
games-keeping = Su questo dispositivo
games-keeping-about = Partite, progressi e impostazioni sono solo in questo browser. Basta un file per conservare tutto o portarlo su un altro dispositivo. Tienilo per te: contiene i tuoi posti nelle partite dal vivo.
games-download-all = Scarica tutto
games-restore = Ripristina da file
games-clear = Cancella tutto
games-cleared = Partite, progressi e impostazioni sono stati cancellati.
games-restored = Ripristino eseguito. Partite: { $count }.
games-no-room = Non è stato possibile salvare tutto, perché la memoria di questo browser è piena o bloccata. Partite salvate: { $count }. Conserva il file ed elimina qualche partita per fare spazio.
games-not-restored = Impossibile ripristinare questo file.
bad-backup = Non è stato creato con «Scarica tutto», oppure è danneggiato.
bad-backup-large = Supera i 32 MB.
