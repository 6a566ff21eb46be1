### Model-translated from ../en/.

boot-loading = Chargement…
boot-slow = L’attente est longue. Si rien ne se passe, le téléchargement a échoué ou ce site bloque le script de Cloister. Vérifiez la connexion, puis rechargez la page.
boot-no-wasm = Cloister a besoin de WebAssembly, qui est absent, désactivé ou interdit ici.
boot-old = Ce navigateur est trop ancien : il lui manque une fonction de WebAssembly ou de CSS dont Cloister a besoin.
boot-download = Cloister n’a pas pu être téléchargé. Vérifiez la connexion, puis rechargez la page.
boot-damaged = Ce navigateur n’a pas pu lire le WebAssembly de Cloister. Le fichier téléchargé est peut-être endommagé.
boot-panic = Un problème est survenu et Cloister s’est arrêté. Rechargez la page pour reprendre au dernier tour enregistré.
boot-browsers = Il fonctionne à partir de Chrome et Edge 105, Firefox 121 et Safari 16.4.
boot-reload = Recharger
