### Model-translated from ../en/.

embed-heading = Installez Cloister sur votre page ou votre écran
embed-place = Emplacement
embed-place-page = Sur une page web
embed-place-gallery = Sur une borne
embed-show = Contenu à afficher
embed-square = Ludus Regularis, avec les dés
embed-round = Ludus Regularis, avec l’aiguille
embed-home = L’accueil, avec les trois plateaux
embed-game-options = Les options du jeu
embed-visitors-language = Automatique
embed-preview = Aperçu
embed-no-code = Il n’y a rien à copier tant que ce n’est pas corrigé.

## Un cadre sur une page web

embed-about = Copiez le code et collez-le là où l’éditeur de votre page accepte le HTML.
embed-frame-options = Taille, langue et couleurs
embed-width = Largeur en pixels
embed-full-width = pleine largeur
embed-height = Hauteur en pixels
embed-title = Titre, pour les lecteurs d’écran
embed-slot = Un nom pour ce cadre, si votre page en a deux identiques
embed-code = Code
embed-copy = Copier le code
embed-local = Ce code ne fonctionne que sur cet ordinateur. Pour que d’autres le voient, placez Cloister chez un hébergeur web et ouvrez-y cette page.

## Une borne d’exposition

embed-gallery-about = Ouvrez l’adresse dans le mode kiosque du navigateur. Aucun lien ne mène hors de Cloister. Quand les visiteurs s’en vont, il les oublie et montre une partie qui se joue toute seule.
embed-gallery-options = Délai d’attente, langue et pages
embed-idle = Secondes d’inactivité
embed-pages = Pages accessibles aux visiteurs
embed-no-friend = Un écran d’exposition ne peut pas envoyer de liens à un ami. Choisissez un autre adversaire dans les options du jeu.
embed-start-closed = L’écran démarrerait sur une page fermée aux visiteurs. Autorisez cette page, ou affichez-en une autre.
embed-address = Adresse pour la borne
embed-copy-address = Copier l’adresse
embed-page-ludus = Ludus Regularis
embed-page-rithmomachia = Rithmomachia
embed-page-games = Mes parties
embed-page-learn = Leçons
embed-page-puzzles = Énigmes
embed-page-editor = Éditeur de positions
embed-page-review = Analyse de partie
embed-page-numbers = Les nombres
embed-page-odds = Les chances
embed-page-virtues = Les vertus
embed-page-history = Histoire
embed-page-teach = Pour les enseignants

## Le fichier unique

embed-single = Un seul fichier, sans réseau
embed-single-about = Cloister tient tout entier dans un fichier, pour une plateforme pédagogique, une clé USB ou un courriel.
embed-single-this = Ce fichier contient tout Cloister. Copiez-le sur une plateforme pédagogique ou une clé USB, ou joignez-le à un courriel.
embed-download = Télécharger cloister.html
