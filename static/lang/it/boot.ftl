### Model-translated from ../en/.

boot-loading = Caricamento…
boot-slow = Ci sta mettendo molto. Se non succede nulla, il download non è riuscito o questo sito blocca lo script di Cloister. Controlla la connessione e ricarica la pagina.
boot-no-wasm = Cloister richiede WebAssembly, che qui è assente, disattivato o vietato.
boot-old = Questo browser è troppo vecchio: gli manca una funzione di WebAssembly o CSS necessaria a Cloister.
boot-download = Impossibile scaricare Cloister. Controlla la connessione e ricarica.
boot-damaged = Questo browser non è riuscito a leggere il WebAssembly di Cloister. Il file scaricato potrebbe essere danneggiato.
boot-panic = Qualcosa è andato storto e Cloister si è fermato. Ricarica per riprendere dall’ultimo turno salvato.
boot-browsers = Funziona con Chrome ed Edge 105, Firefox 121, Safari 16.4 e versioni successive.
boot-reload = Ricarica
