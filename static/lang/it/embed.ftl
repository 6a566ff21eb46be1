### Model-translated from ../en/.

embed-heading = Metti Cloister sul tuo sito o su uno schermo
embed-place = Dove andrà
embed-place-page = In una pagina web
embed-place-gallery = Su uno schermo da museo
embed-show = Che cosa mostrare
embed-first-battle = Rithmomachia: prima partita
embed-battle = Rithmomachia: eserciti interi
embed-square = Ludus Regularis, con i dadi
embed-round = Ludus Regularis, con la lancetta
embed-home = La pagina iniziale, con tre tavolieri
embed-lesson = Una lezione
embed-which-lesson = Lezione
embed-daily = { daily-title }
embed-game-options = Le opzioni della partita
embed-visitors-language = Automatica
embed-preview = Anteprima
embed-no-code = Non c’è nulla da copiare finché l’errore non è corretto.

## A frame on a web page

embed-about = Copia il codice e incollalo dove l’editor della tua pagina accetta l’HTML.
embed-frame-options = Dimensioni, lingua e colori
embed-width = Larghezza in pixel
embed-full-width = tutta
embed-height = Altezza in pixel
embed-bad-field = { $field }: { $cause }
embed-bad-width = «{ $text }» non è un numero intero da { $least } a { $most } né una percentuale come 100%.
embed-too-low = Su un telefono questo riquadro è troppo piccolo per il tavoliere. Dagli un’altezza di almeno { $least } pixel.
embed-title = Titolo, per i lettori di schermo
embed-slot = Un nome per questo riquadro, se la pagina ne ha due uguali
embed-code = Codice
embed-copy = Copia il codice
embed-local = Questo codice funziona solo su questo computer. Perché lo vedano altri, metti Cloister su un server web e apri lì questa pagina.

## A gallery screen

embed-gallery-about = Apri l’indirizzo nella modalità chiosco del browser. Nessun link porta fuori da Cloister. Quando i visitatori se ne vanno, li dimentica e mostra una partita che si gioca da sola.
embed-gallery-options = Attesa, lingua e pagine
embed-idle = Secondi di inattività
embed-pages = Pagine che i visitatori possono aprire
embed-counts = Conta le visite
embed-counts-off = No
embed-counts-on = Sì
embed-counts-about = I totali restano sul computer dello schermo. Per leggerli, apri lì questo indirizzo, nello stesso browser.
embed-no-friend = Uno schermo da museo non può inviare link a un amico. Scegli un altro avversario nelle opzioni della partita.
embed-start-closed = Lo schermo partirebbe da una pagina che i visitatori non possono aprire. Consentila o mostrane un’altra.
embed-address = Indirizzo per lo schermo
embed-copy-address = Copia l’indirizzo
embed-page-ludus = Ludus Regularis
embed-page-rithmomachia = Rithmomachia
embed-page-games = Partite salvate
embed-page-learn = Lezioni
embed-page-puzzles = Problemi
embed-page-daily = Problema del giorno
embed-page-study = { further-study }
embed-page-numbers = I numeri
embed-page-odds = Le probabilità
embed-page-virtues = Le virtù
embed-page-history = Storia
embed-page-teach = Per chi insegna
embed-page-homework = Compiti

## The single file

embed-single = Un solo file, anche offline
embed-single-about = Tutto Cloister sta in un file, per una piattaforma didattica, una chiavetta USB o un’e-mail.
embed-single-this = Questo file è tutto Cloister. Copialo su una piattaforma didattica, su una chiavetta USB o in un’e-mail.
embed-download = Scarica cloister.html

## A host’s own edition

edition-heading = La tua edizione
edition-about = Un solo file dà a Cloister il tuo titolo, il tuo logo, i tuoi colori, oggetti e lingue.
edition-make = Crea la tua edizione
edition-change = Modifica questa edizione
edition-field-title = Titolo dell’edizione
edition-field-tagline = Sottotitolo
edition-field-introduction = Testo introduttivo, nella pagina iniziale
edition-field-credit = Crediti
edition-field-contact = Contatto, ad esempio un’e-mail
edition-field-address = Indirizzo del tuo sito (https://…), per i motori di ricerca
edition-choose-logo = Scegli un logo
edition-remove = Rimuovi
edition-picture-limit = PNG, JPEG, WebP, AVIF, GIF o SVG, fino a { $most } KB. Un JPEG o PNG più grande viene ridotto.
edition-colour-paper = Carta
edition-colour-ink = Inchiostro
edition-colour-accent = Risalto
edition-colour-even = Esercito Pari
edition-colour-odd = Esercito Dispari
edition-pick = Scegli un colore: { $role }
edition-objects = I tuoi oggetti
edition-objects-about = Ne compaiono fino a { $most } nella pagina della storia e su uno schermo da museo in attesa.
edition-add-object = Aggiungi un oggetto (foto)
edition-change-picture = Cambia immagine
edition-field-caption = Didascalia
edition-field-shelfmark = Segnatura
edition-field-description = Descrizione (testo alternativo)
edition-languages = Lingue e traduzioni
edition-offered = Lingue offerte
edition-translate-about = Un file di messaggi corregge una delle nostre lingue o ne aggiunge una tua. Basta che contenga i messaggi che cambi.
edition-download-english = Scarica i messaggi in inglese
edition-field-code = Codice della lingua, es. nl
edition-add-messages = Aggiungi un file .ftl
edition-translated = { $language }, da { $file }: { $text }
edition-preview = Anteprima della tua edizione
edition-upload = Scarica qui sotto il sito intero. Se ospiti già Cloister, puoi anche mettere questi file accanto a index.html: { $files }
edition-download-all = Scaricali tutti (.zip)
edition-download = Scarica cloister.json
edition-download-single = Scarica cloister.html con la tua edizione
edition-no-download = Non c’è nulla da scaricare finché l’errore qui sopra non è corretto.
edition-discard = Scarta le modifiche
edition-undo-discard = Recupera le mie modifiche
edition-single-failed = Impossibile scaricare il cloister.html di questo sito. Controlla la connessione e che il file sia sul server.

## What may be amiss with one

edition-refused = L’edizione di questo sito contiene un errore, quindi i visitatori vedono quella normale.
edition-fault = { $file }, riga { $line }: { $cause }
edition-bad-json = Non è JSON ({ $detail }). Controlla virgole, virgolette e parentesi qui e nella riga precedente.
edition-bad-shape = Qui ci va qualcos’altro ({ $detail }).
edition-bad-fluent = Il messaggio che inizia qui non è Fluent ({ $detail }).
edition-long-message = Il messaggio che comincia qui supera { $most } KB o { $brackets } parentesi.
edition-encoding = Salva il file in UTF-8.
edition-newer = È per una versione più recente di Cloister (formato { $version }).
edition-too-large = { $file } supera { $most } KB.
edition-too-long = «{ $text }» ha più di { $most } caratteri.
edition-too-many = «{ $key }» può avere al massimo { $most } voci.
edition-same-number = Due oggetti hanno il numero { $number }.
edition-no-path = «{ $key }» deve indicare un file.
edition-bad-path = «{ $text }» non è un percorso del tuo sito, come pictures/logo.png.
edition-bad-colour = { $role }: «{ $text }» non è un colore come #1f3a80.
edition-bad-code = «{ $text }» non è un codice di lingua come nl o pt-PT.
edition-no-language = «{ $text }» non è tra le nostre lingue e non ha un file di messaggi.
edition-missing = { $file } non è stato trovato.
edition-not-picture = { $file } non è un’immagine che i browser sappiano mostrare.
edition-bad-svg = Un SVG deve essere XML valido, con xmlns="http://www.w3.org/2000/svg".
edition-left-out = Il file viene escluso.
edition-undescribed = { $file } non ha una descrizione (testo alternativo).
edition-unknown-key = La chiave «{ $key }» è sconosciuta e viene ignorata.
edition-unknown-ids = Questi messaggi di { $file } sono sconosciuti a questa versione e vengono ignorati: { $ids }
edition-unusable = Il messaggio { $id } di { $file } viene ignorato.
edition-unknown-name = Lì «{ $text }» è sconosciuto.
edition-endless = Rimanda a sé stesso, o supera in tutto { $most } KB o { $placeables } parti tra graffe.
edition-digits = Un suo numero ha o chiede più di { $most } cifre.
edition-contrast = Contrasto scarso tra { $first } e { $second }: { $ratio } a 1, ma serve almeno { $least }.
edition-live = Gioco dal vivo
edition-field-relay = Relay: l’indirizzo del tuo broker MQTT
edition-relay-about = Comincia con wss://. Senza, il gioco dal vivo non è disponibile.
edition-field-username = Nome utente, se il broker lo chiede
edition-field-password = Password
edition-login-about = Chiunque può leggerli sul tuo sito: crea un accesso che non serva ad altro.
edition-bad-relay = Il relay «{ $text }» deve cominciare con wss://, ws:// o /.
edition-insecure-relay = I browser bloccano il relay «{ $text }» su un sito https://, quindi lì il gioco dal vivo non è offerto. Usane uno che cominci con wss://.
edition-bad-address = L’indirizzo «{ $text }» deve cominciare con https:// o http:// e non avere #.

update-needed = Cloister è stato aggiornato e questa pagina va ricaricata. Le partite salvate restano.

## The whole site

site-heading = Il tuo sito
site-about = Uno zip contiene tutto Cloister, con la tua edizione se ne hai fatta una. Estrailo e carica i file in una cartella del tuo server.
site-has-edition = Questo sito ha un’edizione, con il nome e le impostazioni di chi lo ospita. Se non è la tua, scarica il sito senza.
site-download = Scarica il tuo sito
site-download-plain = Scarica senza questa edizione
site-packing = Creazione del sito. Può volerci un minuto…
site-packed = Fatto. Cerca cloister-site.zip tra i download.
site-failed = Impossibile creare il sito ({ $detail }). Controlla la connessione e che questo server abbia tutti i file di Cloister.
embed-uncompressed = Questo server invia Cloister senza compressione, quindi la prima visita dura circa tre volte tanto. Chiedi di attivare gzip o Brotli, anche per i file .wasm.

## A gallery screen’s totals

visits-title = Visite a questo schermo
visits-none = Questo browser non ha contato visite. Uno schermo da museo le conta se il suo indirizzo contiene counts=1. Apri questa pagina sul suo computer, nello stesso browser.
visits-staff = I totali sono per il personale. Apri questo indirizzo senza «kiosk» per leggerli.
visits-in-all = Visite dal giorno { $day }: <b>{ $count }</b>. Durata media: <b>{ $minutes } min</b>.
visits-download = Scarica come CSV
visits-visits = Visite
visits-day = Giorno
visits-minutes = Media, min
visits-length = Durata
visits-under-1-minute = Meno di 1 minuto
visits-1-to-5-minutes = Da 1 a 5 minuti
visits-5-to-15-minutes = Da 5 a 15 minuti
visits-over-15-minutes = Più di 15 minuti
visits-played = Gioco
visits-square = { home-square }
visits-round = { home-round }
visits-battle = { home-battle }
visits-exercises = Lezioni o problemi
visits-method = Una visita dura dal primo tocco all’ultimo e finisce quando lo schermo ricomincia. Persone che si susseguono da vicino contano come una. Una tavola conta quando vi si gioca un turno, e la lingua è l’ultima usata. La tabella mostra fino a { $days } giorni; il file li ha tutti.
