live-title = Partie en direct
live-room = Joueurs et lien
live-your-turn = ● À vous · { $title }
live-seeking = Recherche de la partie…
live-empty = Le serveur n’a pas cette partie. Elle est peut-être finie. Sinon, elle apparaîtra ici dès qu’un joueur la rouvrira.
live-bad-link = Cette invitation est incomplète ou abîmée. Redemandez le lien entier.
live-bad-turns = Les coups de ce lien sont incomplets ou abîmés. Redemandez le lien entier.
live-bad-terms = Ces réglages ne permettent pas une partie en direct.
live-version = Cette partie demande la version { $version } du jeu en direct. Mettez Cloister à jour, puis rechargez.
live-no-relay = Le jeu en direct n’est pas proposé ici.
live-went-by-links = Cette partie continue maintenant par liens. Pour revenir au direct, ouvrez Options.
live-unreachable = Pas de connexion. Nouvel essai…
live-refused = Le serveur refuse ce site. Prévenez la personne qui le gère.
live-sending = { $turn ->
        [yes] Envoi de votre coup…
       *[no] Envoi…
    }
live-unsent = { $turn ->
        [yes] Votre coup n’est pas encore envoyé.
       *[no] Pas encore envoyé.
    }
live-sent = Votre coup est envoyé.
live-forgotten = Le serveur avait perdu cette partie. Envoyez un lien à { $name }, au cas où un coup manquerait.
live-restored = Le serveur avait perdu cette partie.
live-send-link = Envoyer par lien
live-remind = Envoyer un rappel
live-send-told = Envoyez ce lien à votre ami. Il ramène à cette partie et contient votre coup, même si le serveur est en panne.
live-turns-link = Lien avec votre coup
live-done = Terminé
live-leave = Quitter le direct
live-leave-sure = Continuer par liens ? Vous enverrez un lien après chaque coup, et personne ne les verra en direct. Vous pourrez revenir depuis Options.
live-by-links = Continuer par liens
live-back = Revenir au direct
live-overtaken = Un joueur a quitté le direct et continué par lien. Continuez par liens pour le suivre. Si vous restez en direct, ces coups sont mis à part dans Mes parties.
live-stay = Continuer en direct
live-too-long = Cette partie va devenir trop longue pour le direct.
live-link = Lien d’invitation
live-qr = Code QR du lien
live-no-qr = Le code QR n’a pas pu être créé. Le lien fonctionne quand même.
live-link-watches = Toute autre personne qui ouvre ce lien peut regarder.
live-local = Seul cet ordinateur peut ouvrir cette adresse.
live-name = Votre nom
live-name-taken = Quelqu’un porte déjà ce nom dans cette partie.
live-join = Rejoindre
live-seat-taken = Quelqu’un est arrivé juste avant vous : vous regardez.
live-seat-unsaved = Ce navigateur ne peut pas garder votre place. Dans « Joueurs et lien », choisissez « Continuer sur un autre appareil » et gardez ce lien.
live-move = Continuer sur un autre appareil
live-move-told = Scannez ce code ou ouvrez ce lien sur votre autre appareil. <b>Gardez-le pour vous :</b> qui l’a peut agir à votre place.
live-private-link = Votre lien privé
live-has-seat = Ce navigateur a déjà une autre place dans cette partie, et la garde.
live-own-link = C’est moi qui ai envoyé ce lien
live-claim = Retrouver ma place
live-claim-which = <b>Qui êtes-vous ?</b>
live-claim-sure = { $opener ->
        [yes] <b>Avez-vous ouvert cette partie vous-même ?</b> Alors le lien sert aux autres.
       *[no] <b>Êtes-vous { $name }, déjà dans cette partie ?</b>
    }
live-claim-told = Votre place est dans le navigateur où vous avez commencé. Vous pouvez la demander ici aussi.
live-claim-yes = Oui, demander ma place
live-not-me = Non, je suis quelqu’un d’autre
live-send = Envoyez ce lien à votre ami, ou montrez le code. La partie commence dès qu’il vous rejoint.
live-gather = Envoyez ce lien ou montrez le code. Commencez quand tout le monde est là : on joue jusqu’à 30.
live-await-start = Vous avez une place. La partie commence quand son hôte le décide.
live-start-without = Commencer : { $name } n’est pas là
live-by-rounds = Jouer plutôt 10 manches
live-next-begun = Il y a une nouvelle partie.
live-next = Aller à la nouvelle
live-table-invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>Quelqu’un</b>
    } vous invite au Ludus Regularis, le jeu des vertus, { $spins ->
        [yes] à l’aiguille
       *[no] aux dés
    }.
live-gathering = La partie n’a pas commencé.
live-show = Invitation
live-asking = Vous avez demandé la place de { $name }. Un autre joueur, ou votre premier navigateur, doit l’accepter.
live-not-admitted = Cette place vous a été refusée. Vous regardez.
live-seat-asked = { $you ->
        [yes] Un autre navigateur demande votre place. N’acceptez que si c’est vous.
       *[no] Quelqu’un veut jouer pour <b>{ $name }</b> depuis un autre navigateur. N’acceptez que si c’est bien cette personne.
    }
live-seat-shared = Un autre navigateur a été autorisé à jouer à votre place.
live-was-me = C’est moi
live-shut-out = Le bloquer
live-watching = Vous regardez.
live-full = Toutes les places sont prises.
live-removed = Votre place a été retirée.
live-presence = { $here ->
        [yes] en ligne
       *[no] hors ligne
    }
live-this-device = vous
live-away = { $name } n’est pas là.
live-idle = Tout le monde attend { $name }.
live-stood-in = l’ordinateur joue
live-stands-in = L’ordinateur joue pour vous.
live-stand-in = Faire jouer l’ordinateur
live-return = Reprendre ma place
live-remove = Retirer
live-remove-sure = Retirer { $name } ? Vous pourrez l’annuler dans la même liste.
live-remove-throws = Retirer, avec ses lancers ({ $count })
live-remove-only = Retirer, et garder ses lancers
live-is-removed = place retirée
live-restore = Réintégrer
live-nameless = Sans nom
live-about = { $deed } : { $name }
live-back-asked = <b>{ $name }</b> demande à annuler son coup.
live-allow = Accepter
live-back-waiting = Vous avez demandé à annuler votre coup.
live-back-declined = { $name } refuse d’annuler.
live-draw-waiting = Vous avez proposé la nulle.
live-rematch = Revanche
live-rematch-asked = { $name } propose une revanche, camps inversés.
live-rematch-waiting = Vous avez proposé une revanche.
live-rematch-declined = { $name } a refusé la revanche.
live-class-scan = Scannez le code pour participer. On lance jusqu’à 40 à la fois.
live-class-invitation = Votre professeur vous invite à lancer trois dés avec la classe. Chaque lancer rejoint le graphique. Aucun nom n’est demandé.
live-class-here = { $count ->
        [one] <b>{ $count }</b> élève est là.
       *[other] <b>{ $count }</b> élèves sont là.
    }
live-class-throws = { $count ->
        [one] <b>{ $count }</b> lancer jusqu’ici.
       *[other] <b>{ $count }</b> lancers jusqu’ici.
    }
live-class-awaited = Encore à venir : <b>{ $count }</b>, quand les élèves rouvriront la page.
live-own-number = Vous êtes l’élève { $number }.
live-own-count = Vos lancers : <b>{ $count }</b>.
live-own-unsent = Pas encore envoyés : { $count }.
live-teacher-away = Le professeur n’est pas connecté. Vos lancers sont gardés.
live-most-rolls = Vous avez atteint la limite de lancers pour ce graphique.
live-pupil = Élève { $number }
live-pupils = Élèves
live-paused = <b>En pause.</b>
live-pause = { $paused ->
        [yes] Reprendre
       *[no] Pause
    }
live-clear = Effacer
live-clear-sure = Effacer le graphique ? Ses lancers ({ $count }) seront perdus.
live-download = Télécharger les lancers
live-new-class = Nouvelle classe
live-by-virtue = Résultats par vertu
caption-class = Les lancers de la classe selon leurs points
