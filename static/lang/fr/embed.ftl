### Model-translated from ../en/.

embed-heading = Installez Cloister sur votre page ou votre écran
embed-place = Emplacement
embed-place-page = Sur une page web
embed-place-gallery = Sur une borne
embed-show = Contenu à afficher
embed-first-battle = Rithmomachia : première partie
embed-battle = Rithmomachia : armées entières
embed-square = Ludus Regularis, avec les dés
embed-round = Ludus Regularis, avec l’aiguille
embed-home = L’accueil, avec les trois plateaux
embed-lesson = Une leçon
embed-which-lesson = Leçon
embed-daily = { daily-title }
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
embed-bad-field = { $field } : { $cause }
embed-bad-width = « { $text } » n’est ni un nombre entier de { $least } à { $most }, ni un pourcentage comme 100%.
embed-too-low = Sur un téléphone, ce cadre est trop petit pour le plateau. Donnez-lui au moins { $least } pixels de hauteur.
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
embed-counts = Compter les visites
embed-counts-off = Non
embed-counts-on = Oui
embed-counts-about = Les totaux restent sur l’ordinateur de la borne. Pour les lire, ouvrez-y cette adresse, dans le même navigateur.
embed-no-friend = Un écran d’exposition ne peut pas envoyer de liens à un ami. Choisissez un autre adversaire dans les options du jeu.
embed-start-closed = L’écran démarrerait sur une page fermée aux visiteurs. Autorisez cette page, ou affichez-en une autre.
embed-address = Adresse pour la borne
embed-copy-address = Copier l’adresse
embed-page-ludus = Ludus Regularis
embed-page-rithmomachia = Rithmomachia
embed-page-games = Mes parties
embed-page-learn = Leçons
embed-page-puzzles = Énigmes
embed-page-daily = L’énigme du jour
embed-page-study = { further-study }
embed-page-numbers = Les nombres
embed-page-odds = Les chances
embed-page-virtues = Les vertus
embed-page-history = Histoire
embed-page-teach = Pour les enseignants
embed-page-homework = Devoir

## Le fichier unique

embed-single = Un seul fichier, hors ligne
embed-single-about = Cloister tient tout entier dans un fichier, pour une plateforme pédagogique, une clé USB ou un courriel.
embed-single-this = Ce fichier contient tout Cloister. Copiez-le sur une plateforme pédagogique ou une clé USB, ou joignez-le à un courriel.
embed-download = Télécharger cloister.html

## A host’s own edition

edition-heading = Votre propre édition
edition-about = Un fichier donne à Cloister votre titre, votre logo, vos couleurs, vos objets et vos langues.
edition-make = Créer votre édition
edition-change = Modifier cette édition
edition-field-title = Titre de l’édition
edition-field-tagline = Sous-titre
edition-field-introduction = Texte d’introduction, sur l’accueil
edition-field-credit = Mention de crédit
edition-field-contact = Contact, par exemple une adresse de courriel
edition-field-address = Adresse de votre site (https://…), pour les moteurs de recherche
edition-choose-logo = Choisir un logo
edition-remove = Retirer
edition-picture-limit = PNG, JPEG, WebP, AVIF, GIF ou SVG, jusqu’à { $most } Ko. Un JPEG ou PNG plus lourd est réduit.
edition-colour-paper = Papier
edition-colour-ink = Encre
edition-colour-accent = Accent
edition-colour-even = Armée paire
edition-colour-odd = Armée impaire
edition-pick = Choisir une couleur : { $role }
edition-objects = Vos objets
edition-objects-about = Jusqu’à { $most } figurent sur la page d’histoire et pendant qu’une borne attend.
edition-add-object = Ajouter l’image d’un objet
edition-change-picture = Changer l’image
edition-field-caption = Légende
edition-field-shelfmark = Cote
edition-field-description = Description (texte alternatif)
edition-languages = Langues et traductions
edition-offered = Langues proposées
edition-translate-about = Un fichier de messages corrige l’une de nos langues ou ajoute l’une des vôtres. Il suffit qu’il contienne les messages que vous changez.
edition-download-english = Télécharger les messages anglais
edition-field-code = Code de langue, par exemple nl
edition-add-messages = Ajouter un fichier .ftl
edition-translated = { $language }, d’après { $file } : { $text }
edition-preview = Aperçu de votre édition
edition-upload = Téléchargez votre site entier ci-dessous. Si vous hébergez déjà Cloister, vous pouvez aussi placer ces fichiers à côté de index.html : { $files }
edition-download-all = Tout télécharger (.zip)
edition-download = Télécharger cloister.json
edition-download-single = Télécharger cloister.html avec votre édition
edition-no-download = Il n’y a rien à télécharger tant que l’erreur ci-dessus n’est pas corrigée.
edition-discard = Abandonner les modifications
edition-undo-discard = Rétablir mes modifications
edition-single-failed = Impossible d’obtenir cloister.html. Vérifiez la connexion et la présence du fichier chez l’hébergeur.

## What may be amiss with one

edition-refused = L’édition de ce site comporte une erreur : les visiteurs voient l’édition ordinaire.
edition-fault = { $file }, ligne { $line } : { $cause }
edition-bad-json = Ce n’est pas du JSON ({ $detail }). Vérifiez virgules, guillemets et accolades ici et à la ligne précédente.
edition-bad-shape = Autre chose est attendu ici ({ $detail }).
edition-bad-fluent = Le message qui commence ici n’est pas du Fluent ({ $detail }).
edition-long-message = Le message qui commence ici dépasse { $most } Ko, ou { $brackets } accolades et parenthèses.
edition-encoding = Enregistrez le fichier en UTF-8.
edition-newer = Il est destiné à un Cloister plus récent (format { $version }).
edition-too-large = { $file } dépasse { $most } Ko.
edition-too-long = « { $text } » dépasse { $most } caractères.
edition-too-many = « { $key } » admet au plus { $most } entrées.
edition-same-number = Deux objets portent le numéro { $number }.
edition-no-path = « { $key } » doit nommer un fichier.
edition-bad-path = « { $text } » n’est pas un chemin de votre site, comme images/logo.png.
edition-bad-colour = { $role } : « { $text } » n’est pas une couleur comme #1f3a80.
edition-bad-code = « { $text } » n’est pas un code de langue comme nl ou pt-PT.
edition-no-language = « { $text } » n’est pas l’une de nos langues et n’a pas de fichier de messages.
edition-missing = { $file } est introuvable.
edition-not-picture = { $file } n’est pas une image que les navigateurs affichent.
edition-bad-svg = Un SVG doit être du XML valide, avec xmlns="http://www.w3.org/2000/svg".
edition-left-out = Ce fichier est laissé de côté.
edition-undescribed = { $file } n’a pas de description (texte alternatif).
edition-unknown-key = La clé « { $key } » est inconnue et ignorée.
edition-unknown-ids = Cette version ne connaît pas ces messages de { $file } et les ignore : { $ids }
edition-unusable = Le message { $id } de { $file } est ignoré.
edition-unknown-name = « { $text } » y est inconnu.
edition-endless = Il renvoie à lui-même, ou dépasse en tout { $most } Ko ou { $placeables } parties entre accolades.
edition-digits = Un de ses nombres a, ou demande, plus de { $most } chiffres.
edition-contrast = Contraste faible entre { $first } et { $second } : { $ratio } pour 1, alors qu’il faut { $least }.
edition-live = Jeu en direct
edition-field-relay = Relais : l’adresse de votre broker MQTT
edition-relay-about = Elle commence par wss://. Sans elle, le jeu en direct n’est pas proposé.
edition-field-username = Identifiant, si le broker en demande un
edition-field-password = Mot de passe
edition-login-about = Tout le monde peut les lire sur votre site : créez un compte qui ne sert à rien d’autre.
edition-bad-relay = Le relais « { $text } » doit commencer par wss://, ws:// ou /.
edition-insecure-relay = Les navigateurs bloquent le relais « { $text } » sur un site en https://, donc le jeu en direct n’y est pas proposé. Prenez-en un qui commence par wss://.
edition-bad-address = L’adresse « { $text } » doit commencer par https:// ou http://, sans #.

update-needed = Cloister a été mis à jour, et cette page doit être rechargée. Vos parties sont conservées.

## The whole site

site-heading = Votre propre site
site-about = Un fichier zip contient tout Cloister, avec votre édition si vous en avez fait une. Décompressez-le et déposez les fichiers dans un dossier chez votre hébergeur.
site-has-edition = Ce site a une édition, avec le nom et les réglages de son responsable. Si ce n’est pas la vôtre, téléchargez le site sans elle.
site-download = Télécharger votre site
site-download-plain = Télécharger sans cette édition
site-packing = Création de votre site. Cela peut prendre une minute…
site-packed = Terminé. Cherchez cloister-site.zip dans vos téléchargements.
site-failed = Impossible de créer le site ({ $detail }). Vérifiez la connexion et la présence de tous les fichiers de Cloister chez cet hébergeur.
embed-uncompressed = Cet hébergeur envoie Cloister sans compression : la première visite est environ trois fois plus longue. Demandez d’activer gzip ou Brotli, y compris pour les fichiers .wasm.

## A gallery screen’s totals

visits-title = Visites de cette borne
visits-none = Ce navigateur n’a compté aucune visite. Une borne les compte si son adresse contient counts=1. Ouvrez cette page sur son ordinateur, dans le même navigateur.
visits-staff = Les totaux sont réservés au personnel. Ouvrez cette adresse sans « kiosk » pour les lire.
visits-in-all = Visites depuis le { $day } : <b>{ $count }</b>. Durée moyenne : <b>{ $minutes } min</b>.
visits-download = Télécharger en CSV
visits-visits = Visites
visits-day = Jour
visits-minutes = Moyenne, min
visits-length = Durée
visits-under-1-minute = Moins de 1 minute
visits-1-to-5-minutes = De 1 à 5 minutes
visits-5-to-15-minutes = De 5 à 15 minutes
visits-over-15-minutes = Plus de 15 minutes
visits-played = Jeu
visits-square = { home-square }
visits-round = { home-round }
visits-battle = { home-battle }
visits-exercises = Leçons ou problèmes
visits-method = Une visite dure du premier appui au dernier, et finit quand la borne recommence. Des personnes qui se suivent de près comptent pour une. Un plateau compte dès qu’un coup y est joué, et la langue est la dernière utilisée. Le tableau montre jusqu’à { $days } jours ; le fichier les contient tous.
