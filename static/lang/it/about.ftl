### Model-translated from ../en/.

about-title = Questa edizione
about-version = Versione { $version } ({ $date })
about-what = Cloister è un’edizione giocabile di due giochi medievali, realizzata dal progetto Cloister. Dove le fonti hanno lacune le abbiamo colmate, e ogni regola dice a chi si deve.
about-changelog = Modifiche (in inglese)
about-cite = Come citarla
about-cite-how = Aggiungi l’indirizzo a cui l’hai consultata e, per la Rithmomachia, il regolamento. Per un fatto storico, cita la fonte che indichiamo accanto.
about-as-text = Come testo
about-as-bibtex = In BibTeX
about-copy-text = Copia il testo
about-copy-bibtex = Copia il BibTeX

## Each part has a heading, and terms with what is told of them

about-figures = Come sono stati calcolati i dati
about-odds = Probabilità
about-odds-told = In modo esatto, provando tutti gli 864 modi in cui possono cadere i quattro dadi. Le simulazioni lanciano dadi pseudocasuali con le stesse regole.
about-progressions = Progressioni
about-progressions-told = Provando ogni terna e ogni quaterna dei 35 numeri distinti degli eserciti.
about-battles = Battaglie
about-battles-told = { survey-whose } { survey-method }
about-puzzles = Problemi
about-puzzles-told = Ognuno è dimostrato esaminando tutte le risposte. Sono nostri: nessuno viene da un manoscritto.
about-privacy = Che cosa viene salvato e che cosa inviato
about-stored = Dati salvati
about-stored-told = Solo in questo browser: le tue partite con i nomi inseriti, i progressi in lezioni e problemi, le impostazioni e una copia di Cloister per l’uso offline. Si eliminano cancellando i dati di questo sito.
about-sent = Dati inviati
about-sent-told = Solo le richieste dei file e degli aggiornamenti di Cloister, al sito che lo ospita, il quale può registrarle. Non ci sono cookie, account né tracciatori, e l’avversario artificiale gira sul tuo dispositivo.
about-shared = Dati condivisi
about-shared-told = Il link a una partita la contiene tutta, nomi compresi, e va solo dove lo mandi tu. Una pagina che mostra Cloister in un riquadro riceve turni e risultati, ma nessun nome.
about-live = Partite dal vivo
about-live-told = Se questo sito indica un relay e scegli una partita dal vivo, il tuo nome e le tue mosse vi passano, cifrati, fino a chi ha il link. Il relay vede il tuo indirizzo di rete e quando giochi.
about-homework = Compiti
about-homework-told = Nome, risposte, tentativi e aiuti chiesti da un alunno restano in questo browser. Ne escono solo nella ricevuta che l’alunno consegna, o verso la piattaforma didattica che ha aperto i compiti, la quale riceve anche punteggio e tempo. Una pagina che li mostra in un riquadro riceve esercizi risolti, tentativi e aiuti, ma nessun nome. Qui vengono salvati anche l’ultimo compito assegnato dall’insegnante e i lanci incollati; le ricevute incollate no.
about-gallery = Schermi da museo
about-gallery-told = Uno schermo da museo non conserva partite né nomi. Se il museo attiva il conteggio, conserva sul proprio computer i totali di ogni giorno: visite, durata, giochi e lingue. Non vengono mai inviati e non identificano nessuno.
about-licences = Licenze
about-ours = Cloister
about-ours-told = Codice, testi e disegni si possono usare liberamente con la licenza MIT o con la Apache License 2.0, a tua scelta. Le opere citate mantengono le proprie condizioni.
about-font = Carattere
about-font-told = Alegreya, copyright 2011 The Alegreya Project Authors, con licenza SIL Open Font License 1.1.
about-crates = Librerie
about-crates-told = Yew, Serde, MQTT.js e le altre librerie di questa pagina appartengono ai loro autori. Sono offerte con la licenza MIT, la Apache License 2.0, una licenza BSD o simili. Il file NOTICES.txt, che accompagna il sito, le elenca tutte con le loro condizioni.
about-languages = L’originale è in inglese. Le altre lingue fornite con Cloister sono tradotte da un modello linguistico e nessuna persona le ha controllate.

## The statement on accessibility

access-title = Accessibilità
access-lead = Vogliamo che tutti possano giocare. Questa dichiarazione dice che cosa abbiamo verificato e che cosa no.
access-status = Stato di conformità
access-status-told = Puntiamo al livello AA delle Linee guida per l’accessibilità dei contenuti web (WCAG) 2.2. I nostri test automatici non trovano errori, ma coprono solo una parte delle linee guida. Non c’è stato un audit, quindi <b>non dichiariamo la piena conformità</b>.
access-ways = Che cosa mostrano i test
access-keyboard = Tastiera
access-keyboard-told = Entrambi i giochi si giocano con la tastiera. In Rithmomachia usa le frecce e Invio, oppure scrivi il turno.
access-reader = Lettori di schermo
access-reader-told = Caselle e virtù hanno un nome. Lanci, turni e catture sono annunciati a parole.
access-sight = Dimensioni e colori
access-sight-told = Le pagine stanno in una finestra larga 320 pixel, e le tavole su un portatile con zoom al 200%. I pulsanti principali accanto alla tavola misurano almeno 44 pixel. Nelle impostazioni ci sono colori scuri e ad alto contrasto.
access-motion = Animazioni
access-motion-told = Se il dispositivo chiede di ridurre il movimento, nulla è animato.
access-limits = Limiti noti
access-untried = Non verificato
access-untried-told = Nessun test ha usato un vero lettore di schermo, il controllo vocale o un sensore, e nessuna persona con disabilità ha provato Cloister. Verifichiamo solo ciò che la pagina fornisce a questi strumenti.
access-small = Schermi piccoli
access-small-told = Sul telefono le caselle di Rithmomachia possono misurare solo 24 pixel, e i nomi delle virtù sulle tavole si leggono male. Il menu del gioco offre la posizione a parole e un elenco delle virtù.
access-pictures = Disegni
access-pictures-told = I disegni nelle regole e nella storia hanno una didascalia, ma non una descrizione completa. I fogli da stampare sono per lo più immagini.
access-timed = Limite di tempo
access-timed-told = Uno schermo da museo ricomincia se nessuno lo tocca. Avvisa per dieci secondi al massimo, e un tocco o un tasto conserva la partita.
access-languages = Edizioni
access-languages-told = I nostri test non coprono colori, immagini e traduzioni aggiunti da chi ospita il sito. Le nostre traduzioni sono di un modello linguistico.
access-tests = Come verifichiamo
access-tests-told = È un’autovalutazione, con test automatici in Chromium. Lo strumento axe-core esamina le schermate con i colori chiari e scuri, e alcune ad alto contrasto. Altri test giocano con la tastiera, leggono gli annunci e cercano testo tagliato in ciascuna delle nostre lingue. Meno test girano in Firefox e in WebKitGTK, che ha il motore di Safari.
access-tests-skipped = axe-core non esamina l’anteprima di una figura, e ignoriamo le sue segnalazioni sui pulsanti nascosti a metà dallo scorrimento di una finestra.
access-needs = I giochi si basano su HTML, CSS, SVG, WAI-ARIA, JavaScript e WebAssembly. Richiedono Chrome o Edge 105, Firefox 121, Safari 16.4 o versioni successive.
access-feedback = Segnalazioni
access-contact = Se qualcosa ti ostacola, dillo a chi ospita questo sito:
access-no-contact = Se qualcosa ti ostacola, dillo al museo, alla scuola o al sito che ti offre Cloister. Qui non è indicato alcun contatto.
access-dated = Questa dichiarazione vale per la versione { $version }, del { $date }. Segue il modello del W3C.
