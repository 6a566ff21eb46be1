### The list of saved games, and the file that keeps all that is stored.

games-about = Chaque partie est enregistrée dans ce navigateur après chaque tour.
games-none = Aucune partie pour l’instant. Chacune est enregistrée dans ce navigateur dès son premier tour.
games-state = { $count } { $count ->
        [one] tour
       *[other] tours
    } · { $when }
games-resume = Reprendre
games-look = Revoir
games-delete = Supprimer
games-unreadable = Partie impossible à ouvrir
games-level = { $players } · { $level }
games-rules = { $game } · { $rules }
games-live = { $players } · en direct
games-unsent = <b>Votre coup n’est pas encore envoyé.</b> Reprenez la partie pour l’envoyer.
games-rematch = Une revanche est proposée.
games-deleted = Supprimée.
games-seat-deleted = Supprimée, avec votre place.
games-more = Voir plus (encore { $count })
new-game-reset = Annuler mes modifications
ladder = L’échelle
ladder-about = Battez un niveau pour monter au suivant. Toute partie contre l’ordinateur avec les armées entières compte, quelles que soient les conditions.
ladder-won = Gagnées
ladder-drawn = Nulles
ladder-lost = Perdues
ladder-unaided = Gagnées sans aide
ladder-unaided-about = L’aide, ce sont les marques du conseiller, un indice ou Annuler.
games-keeping = Sur cet appareil
games-keeping-about = Vos parties, vos progrès et vos réglages ne sont que dans ce navigateur. Un seul fichier garde le tout, ou l’emporte sur un autre appareil. Gardez-le pour vous : il contient vos places dans les parties en direct.
games-download-all = Tout télécharger
games-restore = Restaurer un fichier
games-clear = Vider cet appareil
games-cleared = Parties, progrès et réglages sont effacés.
games-restored = Restauration faite. Parties : { $count }.
games-no-room = Tout n’a pas pu être enregistré, car le stockage de ce navigateur est plein ou bloqué. Parties enregistrées : { $count }. Gardez le fichier et supprimez quelques parties pour faire de la place.
games-not-restored = Ce fichier ne peut pas être restauré.
bad-backup = Il ne vient pas de « Tout télécharger », ou il est endommagé.
bad-backup-large = Il dépasse 32 Mo.
