### Model-translated from ../en/.

language-name = Français
model-translated = Cette traduction a été faite par un modèle de langage, et personne ne l’a vérifiée.
product = Cloister
page-title = { $title } · Cloister
ludus = Ludus Regularis
rithmomachia = Rithmomachia

## Mots de liaison

verbatim = { $text }
two-sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } et { $second }
list-or = { $first } ou { $second }
list-empty = aucun

## Accueil et navigation

home-motto = Deux jeux médiévaux, l’un de vertus, l’autre de nombres
home-square = Les dés des vertus
home-square-about = <i>Ludus Regularis</i> : lancez, épelez une vertu
home-round = La roue des vertus
home-round-about = <i>Ludus Regularis</i> : laissez choisir l’aiguille
home-battle = La bataille des nombres
home-battle-about = <i>Rithmomachia</i> : capturez par le calcul
home-begin = Livrer bataille
home-begin-level = Engager la bataille : niveau { $level }
home-learn = Apprendre en jouant
home-friend = Jouer avec un ami
home-resume = Reprendre { $game }, après { $count } { $count ->
        [one] tour
       *[other] tours
    }
home-live = { $named ->
        [yes] Votre partie en direct avec { $name }
       *[no] Votre partie de { $game } en direct
    }
home-class = Revenir à votre classe
home-next-lesson = Votre prochaine leçon
home-daily = { $solved ->
        [yes] Énigme du jour résolue
       *[no] Énigme du jour
    }{ $days ->
        [0] {""}
        [one] {" "}(1 jour)
       *[other] {" "}({ $days } jours de suite)
    }
nav-home = Accueil
collection = Dans la collection
nav-sections = À découvrir aussi
nav-pages = Menu
nav-learn = Apprendre
nav-numbers = Nombres
nav-odds = Chances
nav-history = Histoire
nav-teach = En classe
nav-games = Mes parties
nav-embed = Intégrer
nav-about = À propos
back = Retour
back-to-game = Retour au jeu
loading = Chargement…
load-failed = Cette page ne s’est pas chargée
load-failed-why = Son texte n’a pas pu être téléchargé. Vérifiez la connexion.
missing = Page introuvable
missing-why = Aucune page ne s’appelle « { $path } ».

## Options

options = Options
settings = Réglages
language = Langue
theme = Couleurs
theme-auto = Automatique
theme-light = Claires
theme-dark = Sombres
theme-contrast = Contraste élevé
sound = Son
sound-on = Oui
sound-off = Non
close = Fermer
dismiss = Masquer
how-to-play = Comment jouer
rules-and-sources = Règles et sources
new-game = Nouvelle partie
more-options = Plus d’options
embed-this = Intégrer à un site
full-screen = Plein écran
full-screen-leave = Quitter le plein écran
new-tab = Ouvrir dans un onglet
new-tab-refused = Ce site bloque les nouveaux onglets. Ouvrez-en un et collez cette adresse.
too-small = Ce cadre est trop petit pour le plateau.
update-ready = Une nouvelle version est prête. Vos parties sont conservées.
update-now = Mettre à jour
kiosk-still-there = Êtes-vous toujours là ?
kiosk-warning = Touchez l’écran pour continuer. Sinon, tout recommence dans { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
kiosk-touch = Touchez pour jouer
kiosk-games = Vos parties ne restent ici que tant que vous êtes à cet écran.
button-play = Jouer
button-play-on = Continuer
button-play-again = Rejouer
button-retry = Réessayer
button-cancel = Annuler
button-branch = Reprendre ici
button-latest = Dernier
step-first = Aller au début
step-back = Reculer d’un pas
step-forward = Avancer d’un pas
step-last = Aller à la fin
status-viewing = Historique : { $shown } sur { $count }.
player-you = Vous
player-friend = Ami
player-computer = L’ordinateur
player-numbered = Joueur { $number }
player-computer-numbered = Ordinateur { $number }
players-count = { $count } { $count ->
        [one] joueur
       *[other] joueurs
    }

## Enregistrer et partager

notice-unsaved = Partie non enregistrée : le stockage de ce navigateur est bloqué ou plein.
notice-other-tab = Cette partie a été modifiée dans un autre onglet : la vôtre continue donc à part. Les deux sont enregistrées.
notice-no-game = Aucune partie « { $id } » n’est enregistrée dans ce navigateur.
notice-unreadable = Une partie enregistrée ne peut pas être ouverte. Elle est conservée telle quelle dans « Mes parties ».
notice-record-older = Vous avez déjà cette partie, plus avancée : en voici le dernier tour.
notice-record-departs = Ce relevé est différent de votre partie enregistrée : il s’ouvre donc comme une autre partie.
notice-language = La langue « { $language } » n’a pas pu être téléchargée.
notice-full-screen = Cette page n’autorise pas le plein écran.
notice-download = Si vous ne recevez aucun fichier, ce site bloque les téléchargements.
eviction-week = Ce navigateur peut effacer les parties enregistrées après sept jours sans visite.
eviction-frame = Ce navigateur efface à sa fermeture les parties jouées dans un cadre. Partagez une partie pour la garder.
share = Partager la partie
start-game = Commencer
share-link = Lien
share-copy-link = Copier le lien
share-record = Relevé
share-more = La partie en texte, et plus
download = Télécharger
copy-done = Copié.
copy-refused = La copie n’est pas autorisée ici. Sélectionnez le texte et copiez-le vous-même.
open-record = Ouvrir un relevé
open-about = Collez le relevé d’une partie ou son lien, ou choisissez un fichier. Vos autres parties restent telles quelles.
open-paste = Relevé ou lien
open-go = Ouvrir
open-file = Choisir un fichier
open-failed = Ce relevé ne peut pas être ouvert.

## Saisies incorrectes

bad-option = L’option « { $text } » a été ignorée.
bad-option-name = Cette option n’existe pas.
bad-choice = « { $text } » ne figure pas parmi les choix : { $choices }.
bad-square = « { $text } » n’est pas une case : elles vont de a1 à h16.
bad-turn = « { $text } » n’est pas un coup. Écrivez f4-f5, f4-f5xf12 ou xf12.
bad-piece = « { $text } » n’est pas une pièce du camp { $side }.
bad-fields = Une position s’écrit start, forward, ou en cinq ou six champs séparés par /. Celle-ci en a { $count }.
bad-position-length = La position est beaucoup trop longue.
bad-too-many = L’armée n’a plus d’exemplaire de cette pièce : { $piece }.
bad-shared-square = Deux pièces se trouvent en { $square }.
bad-no-pyramid = Une rançon est exigée, mais le camp qui doit jouer n’a pas de pyramide.
bad-both-won = Les deux camps ont déjà gagné dans cette position.
bad-throw = « { $text } » n’est pas un lancer.
bad-throw-forms = Écrivez 136M, 136 ou le nom latin d’une vertu.
bad-throw-kind = Le jeu attend un lancer du type { $example }.
bad-throw-empty = { $spins ->
        [yes] Choisissez la vertu, ou tapez-la.
       *[no] Choisissez une face de chaque dé, ou tapez le lancer.
    }
bad-ending = « { $text } » n’est pas une fin de partie. Utilisez all, majority, first-N (1 à 56) ou noon-R (1 à 9999).
bad-players = Une partie compte de 1 à { $most } joueurs, et non « { $text } ».
bad-victory = « { $text } » n’est pas une victoire. Utilisez corpore-N, bonis-V, lite-V-D, honore-V-N, liteque-V-N-D, magna, major ou praestantissima, avec des nombres supérieurs à zéro.
bad-victory-unreachable = Le camp { $side } ne pourrait jamais obtenir la victoire « { $text } ».
bad-seed = « { $text } » n’est pas une graine. Utilisez un nombre entier.
bad-day = « { $text } » n’est pas une date comme 2027-01-31.
bad-figure = « { $text } » n’est pas un nombre entier de { $least } à { $most }.
bad-field = { $field } : entrez un nombre entier de 1 à { $most }.
bad-fields-victory = Chaque nombre de l’objectif doit être un entier supérieur à zéro.
bad-virtue = « { $text } » n’est pas le nom latin d’une vertu.
bad-seat = Il n’y a pas de place « { $text } » à cette table.
bad-name = Le nom « { $text } » dépasse { $most } lettres.
bad-tag = Une balise s’écrit [Nom "valeur"].
bad-tag-name = Il n’y a pas de balise « { $text } ». Vouliez-vous dire { $meant } ?
bad-version = « { $text } » n’est pas une version du format.
bad-illegal = Impossible de jouer { $text }.
bad-result = Le résultat indiqué est « { $text } », mais la partie se termine par « { $actual } ».
bad-line = Ligne { $line } : { $cause }
bad-link = Le lien est endommagé ou tronqué.
bad-record-empty = Il est vide.
bad-record-encoding = L’encodage du fichier est inconnu. Enregistrez-le en UTF-8.
bad-record-large = Il dépasse 1 Mo.
bad-record-long = Il compte plus de { $most } tours.
bad-record-notes = Il compte plus de 100 Ko de notes.
bad-study-deep = Ses variantes ont plus de { $most } niveaux.
bad-unclosed = Ce « { $text } » n’est jamais fermé.
bad-unopened = Ce « { $text } » ne ferme rien.
bad-variation = Une variante suit un coup de Rithmomachia, et commence par un autre à sa place.
bad-title = Le titre dépasse { $most } lettres.
refused-record-full = Cette partie compte { $most } lancers, le maximum qui puisse être enregistré. Commencez une nouvelle partie.
bad-record-newer = Il provient d’une version plus récente de Cloister (format { $version }).
bad-record-incomplete = Il est endommagé : certaines de ses balises manquent.

## Ludus Regularis

ludus-board = { $spins ->
        [yes] Le plateau rond
       *[no] Le plateau carré
    } : { $held } { $held ->
        [one] vertu prise
       *[other] vertus prises
    } sur 56
button-throw = { $spins ->
        [yes] Lancer l’aiguille
       *[no] Lancer les dés
    }
button-throw-computer = Lancer pour l’ordinateur
button-throw-again = Relancer pour Karitas
button-enter-throw = Saisir le résultat
button-stop = Stop
button-result = Qui a gagné ?
status-throw = { $you ->
        [yes] <b>À vous</b> de
       *[no] <b>{ $name }</b> va
    } lancer.
status-throw-again = { $you ->
        [yes] <b>Relancez.</b>
       *[no] <b>{ $name }</b> relance.
    }
status-throwing = { $spins ->
        [yes] L’aiguille tourne…
       *[no] Les dés roulent…
    }
status-running = { $spins ->
        [yes] L’aiguille tourne seule.
       *[no] Les dés roulent tout seuls.
    }
outcome-won = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } gagné { $virtue }.
outcome-missed = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } manqué { $virtue }.
outcome-again = Il manque un A à { $virtue }.
thrower = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } tiré
gains = { $you ->
        [yes] Vous gagnez
       *[no] { $name } gagne
    }
tap-the-needle = Touchez ou poussez l’aiguille.
pips-word = { $count ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
       *[6] six
    }
face-down = dessous
why-spelled = <b>Gagnée :</b> toutes les voyelles et une consonne.
why-second-throw = <b>Gagnée</b> au second lancer.
why-free = <b>Gagnée :</b> elle était libre.
why-held = { $you ->
        [yes] <b>Vous</b> l’avez déjà.
       *[no] <b>{ $name }</b> l’a déjà.
    }
why-not-in-play = Elle n’est <b>pas en jeu</b> cette fois.
why-again-any-a = Relancez les cubes : il faut <b>un A</b>.
why-again-one-cube = Relancez le deuxième cube : il faut <b>un A</b>.
why-again-all-vowels = Relancez les cubes : il faut <b>deux A et un I</b>.
why-vowel = Il faut <b>{ $needed ->
        [1] un { $vowel }
        [2] deux { $vowel }
       *[other] trois { $vowel }
    }</b> ; les dés { $shown ->
        [0] n’en ont pas
        [1] en ont un
       *[other] en ont deux
    }.
why-vowels = Il manque <b>{ $vowels }</b> sur les dés.
why-consonant = Il fallait <b>{ $letters }</b> dans le nom.
brief-won = gagnée
brief-held = déjà prise
brief-not-in-play = hors jeu
brief-again = à relancer
brief-consonant = sans consonne
brief-vowel = manque un { $vowel }
brief-vowels = voyelles manquantes
account-dice = Dés : { $dice }.
account-virtue = { $latin } : { $gloss }.
account-standing = { $name } : { virtues-count }, { points }.
virtue-gloss = { $meaning }, { $points } points
virtue-free = Elle est encore libre.
all-virtues = Les 56 vertus
to-play = joue
master = maître
tally-of-goal = <b>{ $count }</b> sur { $goal }
tally-points = <b>{ $points }</b> { $points ->
        [one] point
       *[other] points
    }
points = { $points } { $points ->
        [one] point
       *[other] points
    }
virtues-count = { $count } { $count ->
        [one] vertu
       *[other] vertus
    }
round-of = manche { $round } sur { $rounds }
scores = Scores
score-union = Union de 21 : vaut 2 × { $points }
union-made = Elle forme une union avec { $virtue }.
union-wanted = Avec { $virtues }, elle formerait une union : une paire qui vaut plus.
score-karitas = Karitas compte double
aim-first = Il faut { $count } { $count ->
        [one] vertu
       *[other] vertus
    } pour gagner.
aim-noon = Le meilleur score après { $count } { $count ->
        [one] manche
       *[other] manches
    } gagne.
aim-all = Le meilleur score gagne, une fois les { $count } prises.
aim-most = Quand les { $count } sont prises, le plus de vertus l’emporte.
ludus-length = Environ { $count } { $spins ->
        [yes] { $count ->
            [one] tirage
           *[other] tirages
        }
       *[no] { $count ->
            [one] lancer
           *[other] lancers
        }
    }, soit { $minutes } min.
ludus-end-wins = <b>{ $you ->
        [yes] Vous gagnez
       *[no] { $name } gagne
    }</b> avec { $score }.
ludus-end-shared = <b>Victoire partagée : { $names }</b>, avec { $score }.
ludus-end-alone = <b>La partie est finie :</b> { $score }.
ludus-tie-points = Les points ont tranché l’égalité.
ludus-tie-virtues = Les vertus ont tranché l’égalité.
prize-master = Le prix de Wibold : { $you ->
        [yes] les perdants vous appellent
       *[no] { $name } reçoit le titre de
    } <b>maître</b>.
prize-masters = Le prix de Wibold : les perdants appellent les gagnants <b>maîtres</b>.
prize-work = Chacun doit maintenant pratiquer les vertus qu’il a gagnées, et mériter les autres en se conduisant bien.
keepsake = Votre souvenir
keepsake-open = Emporter vos vertus
keepsake-title = Mes vertus
keepsake-foot = Gagnées au Ludus Regularis, le jeu de l’évêque Wibold
keepsake-save = Enregistrer l’image
keepsake-scan = Scannez ceci avec votre téléphone pour les emporter.
keepsake-no-code = Photographiez l’écran pour les garder.
keepsake-whose = Joueur
keepsake-play = Jouer
latest-throws = { $spins ->
        [yes] Derniers tirages
       *[no] Derniers lancers
    }
throws = { $spins ->
        [yes] Tous les tirages
       *[no] Tous les lancers
    }
no-throws = La partie n’a pas commencé.
chart-throws = Comparer aux chances
run-progress = { $games ->
        [yes] Parties
       *[no] Tours
    } : <b>{ $done }</b> sur { $goal } (graine { $seed })
chart-no-dice = C’est une partie de Rithmomachia : elle n’a pas de lancers à représenter.
self-throw = Jeu auto
speed = Vitesse
pace-slow = Lente
pace-brisk = Rapide
pace-headlong = Maximale
run-until-won = Jusqu’à une vertu gagnée
run-to-end = Jusqu’à la fin
real-dice = { $spins ->
        [yes] Utiliser une vraie aiguille
       *[no] Utiliser de vrais dés
    }
judge = Lire les dés moi-même
option-judge = Qui lit les dés
judge-screen = L’écran
judge-players = Les joueurs
judge-find = <b>Quelle vertu ?</b> { $lettered ->
        [yes] Comptez les lettres de chaque cube.
       *[no] Comparez les points.
    }
judge-other = { $virtue }, c’est { $its }. Vos cubes montrent <b>{ $thrown }</b>.
judge-spell = <b>Épelez { $virtue } :</b> touchez toutes ses voyelles et une consonne.
judge-needless = { $more ->
        [yes] { $virtue } n’a <b>pas d’autre { $letter }</b>.
       *[no] { $virtue } n’a <b>aucun { $letter }</b>.
    } Essayez une autre lettre.
judge-possible = Il n’en manque aucune. <b>Cherchez { $letter }</b> sur les dés.
judge-cannot = Il manque une lettre
judge-right = Bien vu.
judge-about = Après chaque lancer, vous trouvez la vertu et l’épelez avec les dés. Une erreur ne coûte rien.
stop-real-dice = Jouer à l’écran
cube-name = { $lettered ->
        [yes] Cube { $number }, avec { $vowel } sur la face un
       *[no] Dé { $number }
    }
tetrahedron-name = La face du dessous
type-throw = Ou tapez-le
enter-throw = Valider
paste-throws = Coller une liste de lancers
mode-letters-summary = Des lettres remplacent les points des dés, et ces points désignent une vertu. Si elle est libre, gagnez-la avec toutes ses voyelles sur les cubes et une de ses consonnes sur le quatrième dé.
mode-pips-summary = Trois dés choisissent une vertu. Si elle est libre, vous la gagnez.
mode-pointer-summary = L’aiguille s’arrête sur une des 56 vertus. Si elle est libre, vous la gagnez.
how-pips = <b>Lancez.</b> 1, 2 et 3, c’est Pax : les points des trois cubes choisissent une des 56 vertus.
how-needle = <b>Lancez l’aiguille.</b> Elle s’arrête sur l’une des 56 vertus, qui ont toutes la même chance.
how-vowels = Les points sont des lettres. Les cubes doivent montrer <b>chaque voyelle</b> du nom latin, autant de fois qu’elle y figure.
how-consonant = Le quatrième dé doit donner <b>une consonne</b> du nom, sur sa face du dessous.
how-checker = Si la vertu est libre, elle est à vous : <b>votre jeton</b> la couvre, et vous marquez les points de ses dés.
how-unions = 16 + 5 = 21 : deux de vos vertus qui font 21 forment une <b>union</b>. Elle vaut le double de la plus forte : 32.
option-mode = Façon de jouer
mode-letters = Dés à lettres
mode-pips = Dés ordinaires
mode-pointer = L’aiguille
option-players = Joueurs
option-company = On joue
company-human = Sur cet appareil
company-live = En direct, par téléphone
live-class = Lancer ensemble
option-names = Noms, un par ligne (vous pouvez coller une liste de classe)
option-computer = L’ordinateur joue pour
seat-numbered = Place { $number }
option-ending = La partie finit
ending-first = À N vertus
ending-noon = Après N manches
ending-majority = À la majorité
ending-all = Quand tout est pris
figure-virtues = Vertus
figure-rounds = Manches
option-field = Vertus en jeu
field-all = Les 56
field-even = Points pairs
field-odd = Points impairs
field-triples = Trois dés égaux
field-sixes = Avec un six
field-fives = Avec un cinq
option-unions = Unions
unions-any = Toute somme 21
unions-fixed = Les 28 paires fixes
option-karitas = Second lancer pour Karitas
karitas-any-a = Trois cubes, un A
karitas-one-cube = Un cube, un A
karitas-all-vowels = Deux A et un I
option-karitas-twice = Karitas compte pour
karitas-twice-off = Une vertu
karitas-twice-on = Deux vertus
option-seed = Graine : le même nombre donne les mêmes lancers

## Le sens des noms latins des vertus

virtue-karitas = Charité
virtue-fides = Foi
virtue-spes = Espérance
virtue-justitia = Justice
virtue-prudentia = Prudence
virtue-temperantia = Tempérance
virtue-fortitudo = Force
virtue-pax = Paix
virtue-castitas = Chasteté
virtue-misericordia = Miséricorde
virtue-obedientia = Obéissance
virtue-timor = Crainte
virtue-providentia = Prévoyance
virtue-discretio = Discernement
virtue-perseverantia = Persévérance
virtue-bonitas = Bonté
virtue-modestia = Modestie
virtue-longanimitas = Longanimité
virtue-mansuetudo = Mansuétude
virtue-benignitas = Bienveillance
virtue-sapientia = Sagesse
virtue-compunctio = Componction
virtue-gaudium = Joie
virtue-sobrietas = Sobriété
virtue-delectatio = Délectation
virtue-suavitas = Suavité
virtue-astutia = Habileté
virtue-simplicitas = Simplicité
virtue-hospitalitas = Hospitalité
virtue-parcitas = Économie
virtue-patientia = Patience
virtue-zelus = Zèle
virtue-paupertas = Pauvreté
virtue-lenitas = Douceur
virtue-virginitas = Virginité
virtue-reverentia = Respect
virtue-pietas = Piété
virtue-indulgentia = Indulgence
virtue-oratio = Prière
virtue-amor = Amour
virtue-judicium = Jugement
virtue-vigilantia = Vigilance
virtue-mortificatio = Mortification
virtue-innocentia = Innocence
virtue-contritio = Contrition
virtue-confessio = Confession
virtue-maturitas = Maturité
virtue-sollicitudo = Sollicitude
virtue-constantia = Constance
virtue-intellectus = Intelligence
virtue-suspiratio = Aspiration
virtue-fletus = Larmes
virtue-hilaritas = Gaieté
virtue-compassio = Compassion
virtue-continentia = Continence
virtue-humilitas = Humilité

## Rithmomachia

battle-board = Le plateau. Les flèches déplacent, Entrée choisit. P, E, T, M et L annoncent vos pièces, celles de l’ennemi, les menaces, les déplacements et le dernier coup.
battle-facing = { $side } part { $upright ->
        [yes] du bas
       *[no] de la gauche
    }.
side-even = Pair
side-odd = Impair
shape-circle = cercle { $number }
shape-triangle = triangle { $number }
shape-square = carré { $number }
shape-pyramid = pyramide { $number }
piece-of-side = { $side }, { $piece }
piece-on = { $piece } en { $square }
piece-layers = étages { $layers }
square-target = Déplacement
square-leap = Saut
square-captor = Peut prendre
square-takes = prend { $numbers }
square-attacks = Déplacement, puis prise
square-victim = Prise possible
square-falls = Prise si une autre pièce bouge
square-endangered = En danger
square-pointed = Case marquée
victory = Victoire par
victory-corpore = Pièces
victory-bonis = Points
victory-lite = Points et chiffres
victory-honore = Points et pièces
victory-liteque = Points, pièces et chiffres
victory-magna = Grand triomphe
victory-major = Triomphe majeur
victory-praestantissima = Triomphe suprême
goal-corpore = prendre { $count } { $count ->
        [one] pièce
       *[other] pièces
    }
goal-bonis = prendre { $value } { $value ->
        [one] point
       *[other] points
    }
goal-lite = { goal-bonis } en exactement { $digits } { $digits ->
        [one] chiffre
       *[other] chiffres
    }
goal-honore = prendre { $count } { $count ->
        [one] pièce
       *[other] pièces
    } valant { $value } ou plus
goal-liteque = { goal-honore }, en { $digits } { $digits ->
        [one] chiffre
       *[other] chiffres
    }
goal-magna = aligner 3 nombres en progression
goal-major = aligner 4 nombres en deux progressions
goal-praestantissima = aligner 4 nombres en trois progressions
victory-sentence = { $line }.
progress-count = <b>{ $held }/{ $goal }</b> { $goal ->
        [one] prise
       *[other] prises
    }
progress-value = <b>{ $held }/{ $goal }</b> { $goal ->
        [one] point
       *[other] points
    }
progress-value-passed = <b>{ $held }</b> points
progress-digits = <b>{ $held }/{ $goal }</b> { $goal ->
        [one] chiffre
       *[other] chiffres
    }
progress-prisoners = <b>{ $held }</b> { $held ->
        [one] prise
       *[other] prises
    }
shortfall-count = Il n’y a pas { $count } prisonniers totalisant exactement { $digits } chiffres.
shortfall-digits = Aucun groupe de prisonniers n’a exactement { $digits } chiffres.
prisoners = Prisonniers : { $list }
sum-meeting = <i>{ $number } = { $number }</i>
sum-assault = <i>{ $by } × { $gap } = { $number }</i>
sum-ambush = <i>{ $first } + { $second } = { $number }</i>
sum-siege = quatre côtés
by-meeting = par rencontre
by-assault = par assaut
by-ambush = par embuscade
by-siege = par siège
status-turn = { $you ->
        [yes] <b>À vous.</b>
       *[no] <b>{ $name } joue.</b>
    }
status-thinking = L’ordinateur réfléchit…
status-send = <b>Envoyez votre coup</b>, puis ouvrez le lien reçu.
status-send-offer = <b>Envoyez votre coup</b> et l’offre de nulle.
status-send-game = <b>Envoyez la partie</b> : l’autre camp commence.
status-await-link = Ouvrez le lien que vous recevrez.
status-send-refusal = <b>Envoyez votre réponse :</b> pas de nulle.
status-draw-offered = { $you ->
        [yes] <b>Vous</b> proposez
       *[no] <b>{ $name }</b> propose
    } la nulle.
status-declined = { $name } a refusé la nulle.
prompt-choose = Touchez une pièce.
prompt-move = Le { $number } se déplace { $distance ->
        [one] d’une seule case
       *[other] de { $distance } cases pile
    }.
prompt-stuck = Le { $number } est bloqué : il faut { $distance } { $distance ->
        [one] case libre
       *[other] cases libres en ligne
    }.
prompt-move-diagonal = Le { $number } avance de 1 case en diagonale.
prompt-move-or-leap = Le { $number } avance de { $distance } tout droit, ou saute de { $distance } et 1 de côté.
prompt-move-layers = Le { $number } se déplace comme chacun de ses étages.
prompt-no-move = Le { $number } ne peut aller nulle part.
prompt-layer-or-move = Prenez l’étage { $number } { $method } ou bougez.
prompt-layer-or-end = Prenez l’étage { $number } { $method } ou finissez le tour.
prompt-advance = Touchez la pièce qui doit aller en { $square }.
prompt-falls = Pour prendre le { $number }, jouez une pièce qui ne l’attaque pas.
prompt-take-or-move = Prenez le { $number } { $method } ou bougez.
prompt-take-or-end = Prenez le { $number } { $method } ou terminez.
prompt-demand-or-move = Rançonnez la pyramide ou bougez.
prompt-demand-or-end = Rançonnez la pyramide ou terminez le coup.
prompt-name = Touchez la pièce voulue en rançon.
prompt-answer = Payez la rançon ou cédez la pyramide.
prompt-triumph = Un triomphe est possible.
button-take = Prendre le { $number }
button-take-layer = Prendre l’étage { $number }
button-demand = Rançonner
button-end-turn = Terminer
button-triumph = Triompher
button-play-hint = Jouer { $turn }
button-send = Envoyer le coup
button-send-game = Envoyer la partie
button-send-answer = Envoyer la réponse
button-send-result = Envoyer le résultat
button-accept-draw = Accepter la nulle
button-decline = Refuser
button-next-skirmish = Mini-partie suivante
button-next-level = Passer au niveau { $level }
button-whole-armies = Avec toute l’armée
button-take-side = Jouer { $side }
did-move = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } joué de { $from } à { $to } ({ $piece }).
did-capture = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } pris le { $number } { $method } : { $sum }.
did-demand = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } frappé la pyramide { $method } ({ $sum }) et exigé le { $ransom }.
did-pay = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } donné le { $number } en rançon.
did-yield = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } cédé la pyramide.
did-triumph = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } formé un triomphe.
did-undo = Annulé : { $turns }.
end-wins = { $you ->
        [yes] <b>Vous gagnez.</b>
       *[no] <b>{ $name } gagne.</b>
    }
end-captured = But atteint : { $goal }.
end-triumph = { $name } : { $numbers }.
end-best = { $own ->
        [yes] Votre meilleure prise
       *[no] La meilleure prise
    } : le { $number } { $method }, { $sum }.
end-resigned = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } abandonné.
end-blockade = { $side } n’a plus aucun coup à jouer.
end-draw-agreed = <b>Partie nulle</b>, d’un commun accord.
end-repetition = <b>Partie nulle :</b> trois fois la même position.
end-standstill = <b>Partie nulle :</b> 100 simples déplacements de suite.
refused-game-over = La partie est finie.
refused-not-now = Ce n’est pas à vous de jouer.
refused-demand-open = Payez d’abord la rançon, ou cédez la pyramide.
refused-no-demand = Aucune rançon n’a été exigée.
refused-empty = Il n’y a pas de pièce en { $square }.
refused-not-yours = La pièce en { $square } est à l’autre camp.
refused-not-straight = Les pièces ne suivent que les rangées et les colonnes.
refused-distance = { $shape ->
        [circle] Un cercle
        [triangle] Un triangle
        [square] Un carré
       *[pyramid] Une pyramide
    } se déplace { $distance ->
        [one] d’une seule case
       *[other] de { $distance } cases exactement
    }.
refused-blocked = La pièce en { $square } barre le passage.
refused-occupied = Il y a déjà une pièce en { $square }.
refused-own-victim = La pièce en { $square } est à vous.
refused-capture = Prise impossible en { $square }.
refused-several = Plusieurs coups prennent le { $number }. Choisissez votre case.
refused-mover-idle = La pièce déplacée ne participe pas à l’attaque sur { $square }.
refused-ransom-needed = Seul un étage supérieur est frappé : désignez une rançon, comme dans xb2=d3.
refused-no-ransom = Pour une rançon, il faut frapper un étage supérieur d’une pyramide.
refused-only-ransom = Seule la pièce en { $square } peut être exigée : elle porte le nombre de la base.
refused-wrong-ransom = Aucune pièce ne peut être exigée comme rançon en { $square }.
refused-common-victory = Cette victoire se gagne par des prisonniers, non par un triomphe.
refused-no-triumph = Aucune progression ne peut encore être formée.
miss-obstructed = La pièce en { $square } fait obstacle au { $by }.
miss-gap = Il faut au { $by } un écart de { $needed } cases vides, et non de { $gap }.
miss-sum = { $first } + { $second } font { $sum }.
miss-reach = Le { $by } doit être à { $distance } { $distance ->
        [one] case
       *[other] cases
    } exactement, sur une rangée ou une colonne.
miss-siege = Un siège demande quatre côtés, et non { $sides }.
miss-corners = Un siège demande quatre coins, et non { $corners }.
miss-product = { $by } × { $gap } font { $product }.
miss-unthreatened = Aucune de vos pièces ne la menace.
hint = Indice
show-me = Montrez-moi
hint-turn = <b>Essayez { $turn }.</b>
hint-attack = <b>Attaquez { $square } sans bouger.</b>
hint-pay = <b>Payez la rançon.</b>
hint-yield = <b>Cédez la pyramide.</b>
hint-wins = Ce coup gagne la partie.
hint-captures = Il prend le { $number } { $method } : { $sum }.
hint-demands = Il frappe la pyramide { $method } : { $sum }.
hint-escapes = Ce coup sauve votre { $number }.
hint-threatens = Ce coup menace le { $number }.
hint-approaches = Ce coup vous rapproche du { $number }.
hint-prepares = Ce coup prépare un triomphe.
hint-stops = Ce coup empêche un triomphe.
hint-parries = Ce coup vous protège de { $turn }, qui gagnerait à coup sûr.
hint-only-defence = Sinon, l’ennemi peut gagner à coup sûr.
hint-forces = Ce coup mène à la victoire, quoi que fasse l’ennemi.
hint-cheaper = C’est la moindre perte.
hint-advances = Ce coup vous fait avancer.
hint-regroups = Votre armée reste en bon ordre.
threat = Le { $number } en { $square } est menacé { $method } : { $sum } ({ $turn }).
threat-layer = Un étage de la pyramide en { $square } est menacé { $method } : { $sum } ({ $turn }).
remark-seeking-hint = Recherche d’un bon coup…
remark-weighing-draw = L’ordinateur étudie votre offre…
remark-draw-declined = L’ordinateur refuse la nulle. <b>À vous.</b>
remark-engine-failed = Le programme de l’ordinateur n’a pas pu être chargé.
remark-branched = Voici une nouvelle partie. La première reste enregistrée.
turns = Coups
type-turn = Tapez un coup
undo = Annuler
redo = Rétablir
flip = Tourner le plateau
flipped = Le plateau est retourné.
resign = Abandonner
offer-draw = Proposer la nulle
review-game = Analyser la partie
multiplication = Table de multiplication
multiplication-about = { $gap ->
        [yes] Cherchez votre pièce à gauche et le nombre de cases vides en haut. Un produit marqué est le nombre d’une pièce ennemie.
       *[no] Cherchez à gauche le plus petit nombre, et en haut les cases d’une pièce à l’autre, toutes deux comprises. Un produit marqué est un nombre de l’autre armée.
    }
describe = La position en mots
describe-no-turn = Aucun coup n’a été joué.
describe-pieces = { $side } : { $pieces }.
describe-no-threats = Aucune pièce du camp { $side } n’est en danger.
describe-moves = Déplacements : { $squares }.
describe-victims = À votre portée : { $pieces }.
describe-target = { $square }{ $attacks ->
        [yes] {" "}avec prise
       *[no] {""}
    }{ $exposed ->
        [yes] {" "}(en danger)
       *[no] {""}
    }
ransom-title = Votre pyramide est attaquée. Que cédez-vous ?
ransom-pay = <b>Donner</b> le { $number }
ransom-yield = <b>Céder</b> la pyramide
ransom-then = Vous jouez ensuite un coup.
triumph-title = Un triomphe
progressions = À portée
progressions-none = Plus aucune progression ne peut être achevée.
kind-arithmetic = arithmétique
kind-geometric = géométrique
kind-harmonic = harmonique
kind-working = <i>{ $kind } :</i> { $working }
lack-capture = Prenez le { $number } en { $square }.
lack-cross = Faites traverser le { $number } situé en { $square }.
lack-row = Alignez-les, en laissant de la place aux prisonniers.
how-move = <b>Déplacez-vous</b> en ligne droite, sur des cases vides : un cercle de { $circle }, un triangle de { $triangle }, un carré ou une pyramide de { $square }.
how-march = <b>Déplacez-vous</b> en ligne droite, sur des cases vides : un cercle de { $circle }, un triangle de { $triangle }, un carré de { $square }.
how-assault = <b>Assaut :</b> 8 × 2 = 16. Multipliez votre nombre par les cases vides entre les pièces, deux ou plus. Même en diagonale.
how-meeting = <b>Rencontre :</b> le même nombre, à un déplacement exactement.
how-ambush = <b>Embuscade :</b> 4 + 8 = 12. Deux de vos pièces font le nombre ennemi, et sont de deux côtés opposés ou peuvent y aller.
how-turns-named = Vous prenez depuis votre case, avec ou sans déplacement. Touchez votre pièce, puis l’ennemi.
how-leap = <b>Déplacement :</b> un cercle de 1 en diagonale, un triangle de 2 tout droit, un carré de 3. Ces deux-là peuvent aussi <b>sauter</b> par-dessus tout : autant, et 1 de côté.
how-assault-span = <b>Assaut :</b> 4 × 4 = 16. Comptez sur une ligne, les deux pièces comprises. Peu importe laquelle est la plus petite.
how-meeting-march = <b>Rencontre :</b> le même nombre, à une marche de distance. Un saut ne compte pas.
how-ambush-reach = <b>Embuscade :</b> 20 − 15 = 5. Deux de vos pièces pourraient marcher sur l’ennemi, et donnent son nombre par +, −, × ou ÷.
how-ambush-opposite = <b>Embuscade :</b> 4 + 8 = 12. Deux de vos pièces encadrent l’ennemi, et donnent son nombre par +, −, × ou ÷.
how-turns-unasked = Après votre coup, toutes vos prises sont automatiques.
how-siege-marches = <b>Siège :</b> bloquez ses quatre marches.
how-prisoners-turned = Une pièce prise est retournée, et combat pour vous depuis votre dernière rangée.
how-layers = Une pyramide perd l’étage frappé, et chaque étage compte pour une pièce.
how-victory = <b>Pour gagner :</b> { $goal }.
option-opponent = Adversaire
option-game = Jeu
opponent-1 = Niveau 1 : novice
opponent-2 = Niveau 2 : écolier
opponent-3 = Niveau 3 : bachelier
opponent-4 = Niveau 4 : maître
opponent-5 = Niveau 5 : docteur
opponent-human = À deux, sur un appareil
opponent-live = Un ami, en direct
opponent-friend = Un ami, par lien
option-side = Vous jouez
option-seating = Vous êtes
seating-beside = Côte à côte
seating-opposite = Face à face
option-rules = Règles
rules-renaissance = Petits pas
rules-smith-eaton = Smith & Eaton
rules-fulke = Lever & Fulke
rules-modern = Moderne
game-smith-eaton = Le jeu de 1911
game-renaissance = { rules-renaissance }
game-fulke = Le jeu de Lever & Fulke
game-modern = Le jeu moderne et rapide
game-short = Partie courte
game-full = Partie complète
rules-smith-eaton-about = Les règles de Smith & Eaton : des coups droits, de la patience et une rançon pour la pyramide.
rules-renaissance-about = Notre variante du jeu de Smith & Eaton, avec des pas de 1, 2 et 3 cases.
rules-fulke-about = D’après le livre de 1563 : des sauts, des prises par +, −, × et ÷, et des prisonniers qui changent de camp.
rules-modern-about = Le plus vif, comme on y joue en ligne : des sauts et des prises automatiques.
option-position = Armées
position-start = Éloignées
position-forward = Plus près du milieu
position-own = Position personnalisée
option-name = Nom pour { $side }
figure-value = Points
figure-count = Pièces
figure-digits = Chiffres
battle-length = Environ { $minutes } min.
battle-surveyed = Quand le niveau 1 joue contre lui-même, cela dure environ { $turns } coups et Pair marque { $percent } %.
battle-own-position = La partie commence dans une position personnalisée. Pièces sur le plateau : { $count }.
terms-weaker = À ces conditions, { $side } est bien plus faible.
terms-score = Entre novices de l’ordinateur, il a marqué { $percent } %.
terms-forced = À ces conditions, { $side } peut gagner de force.
terms-fair = Conditions équitables

## Leaps, layers and turned pieces

piece-layer = étage { $number }
piece-turned = { $piece } (pièce retournée, venue de { $side })

sum-difference = <i>{ $first } − { $second } = { $number }</i>
sum-quotient = <i>{ $first } ÷ { $second } = { $number }</i>
sum-siege-edge = quatre côtés, bord compris
sum-siege-corners = quatre coins
sum-siege-corners-edge = quatre coins, bord compris
sum-siege-marches = quatre marches barrées

did-leap = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } sauté de { $from } à { $to } ({ $piece }).
did-take-layer = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } pris l’étage { $number } de la pyramide { $method } : { $sum }.
did-fell-pyramid = Le { $number } était une pyramide : ses { $count } étages comptent pour { $count } pièces.
did-haul = { $you ->
        [yes] Vous avez
       *[no] { $name } a
    } pris { $captures }.
haul-one = { $layer ->
        [yes] l’étage { $number }
       *[no] le { $number }
    } ({ $sum })
replay = Revoir
did-turn = La pièce est retournée et combat pour { $side } depuis { $square }.
did-turn-back = La pièce est de nouveau retournée et rejoint { $side } en { $square }.
hint-takes-layer = Il prend l’étage { $number } de la pyramide { $method } : { $sum }.

refused-diagonal = Cette pièce avance d’exactement { $distance } en diagonale.
refused-march-or-leap = Cette pièce avance de { $distance } sur une rangée ou une colonne, ou saute de { $distance } dans un sens et de 1 de côté.
refused-layer-move = Une pyramide se déplace comme les étages qui lui restent, et aucun ne se déplace ainsi.
refused-unasked = Avec ces règles, les prises se font d’elles-mêmes. N’indiquez que le déplacement.
refused-ransom-unknown = Ces règles ne connaissent pas la rançon.
refused-must-advance = Pour prendre en { $square }, amenez l’un des attaquants sur cette case.
refused-must-stay = Dans un siège, ou contre une pyramide, aucune pièce ne va en { $square }.
refused-after-leap = Après un saut, on ne peut prendre en { $square } que par siège.
refused-pyramid-stands = Avant un triomphe, il faut prendre la pyramide en { $square }.
miss-span = Il faut au { $by } une ligne de { $needed } cases, extrémités comprises, et non de { $span }.
miss-operation = { $first } et { $second } ne donnent pas son nombre par +, −, × ou ÷.
miss-march = Le { $by } doit pouvoir avancer jusqu’à sa case. Un saut ne compte pas.
miss-line = Le { $by } doit être aligné avec elle, exactement à la distance dont il avance.
miss-alone = Le { $by } l’atteint, mais porte un autre nombre et a besoin d’une seconde pièce.

bad-out-of-place = { $piece } n’est pas à sa place : un étage est toujours prisonnier, une pièce retournée jamais.
bad-bare-pyramid = La pyramide de { $side } est sur le plateau sans aucun étage.
bad-fit = La position ne convient pas aux règles « { $rules } ».
misfit-layer = Leurs pyramides ne perdent pas d’étages, or { $piece } est prisonnier.
misfit-pyramid = Une pyramide prise s’y note par ses étages, et non { $piece }.
misfit-turned = Leurs prisonniers ne changent pas de camp, or { $piece } l’a fait.
misfit-held = Leurs prisonniers changent de camp, or { $piece } est hors du plateau.

## The coach

coach = Conseiller
coach-marks = Montre
coach-find = Me laisse chercher
coach-none = Désactivé
coach-marks-about = Le conseiller marque les prises et les dangers. Touchez une pièce pour voir ce qu’elle peut prendre et ce qui peut la prendre.
coach-find-about = Le conseiller dit quand vous pouvez prendre ou êtes en danger. Il ne montre où que si vous le demandez.
coach-none-about = Vous trouvez vous-même les prises et les dangers.
coach-steps-back = { $says ->
        [yes] <b>À vous de chercher.</b> Le conseiller dit seulement s’il y a une prise ou un danger.
       *[no] <b>Vous jouez maintenant sans conseiller.</b>
    } Touchez l’œil pour changer.
find-capture = Il y a une prise à trouver.
find-danger = Une pièce est en danger.
coach-fatal = Agissez, ou vous perdez.
coach-danger = { $count ->
        [one] Votre { $numbers } est
       *[other] Vos { $numbers } sont
    } en danger.
coach-dangers = { $count } de vos pièces sont en danger.
coach-chance = { $count ->
        [one] Votre { $numbers } peut
       *[other] Vos { $numbers } peuvent
    } prendre.
coach-chances = { $count } de vos pièces peuvent prendre.
way-own = { $count ->
        [one] Votre { $attackers } prend
       *[other] Vos { $attackers } prennent
    } { $victim } depuis { $posts } : { $sum }.
way-enemy = { $count ->
        [one] Le { $attackers } adverse prend
       *[other] Les { $attackers } adverses prennent
    } { $victim } depuis { $posts } : { $sum }.
way-piece = { $own ->
        [yes] votre
       *[no] le
    } { $number }
way-layer = { $own ->
        [yes] votre étage
       *[no] l’étage
    } { $number }
way-by-layer = { $number } (par son étage { $layer })
way-standing = { $own ->
        [yes] Jouez une autre pièce pour le prendre.
       *[no] Il sera pris après le coup adverse.
    }
way-at-once = { $own ->
        [yes] Un seul tour suffit.
       *[no] C’est possible dès son tour.
    }
way-one-turn = Il suffit pour cela d’un tour.
way-blocked = Mais la ligne n’est pas encore libre.
way-moves = Encore { $count } { $count ->
        [one] coup
       *[other] coups
    }.
way-none = Le { $number } n’est pas près de prendre, ni d’être pris.
way-next = Cas { $shown } sur { $count }
guide-captor = Pour gagner : { $goal }. <b>Touchez votre { $number } :</b> son étoile signifie qu’il peut prendre.
guide-move = On prend par le calcul. <b>Allez sur le double pâle</b> de votre pièce : de là, le calcul donne { $number }.
guide-take = <b>Touchez le { $number } marqué</b> pour le prendre.
guide-seek = <b>Touchez une de vos pièces</b> pour voir qui elle peut prendre, et menez-la vers son double pâle.
guide-escape = { $held ->
        [yes] <b>Mettez-le à l’abri :</b> sur un contour sans « ! ».
       *[no] Le « ! » signale un danger. <b>Touchez votre { $number }</b> pour voir pourquoi.
    }
guide-done = <b>Bravo.</b> Touchez une pièce pour voir comment elle prend ou tombe. Pour gagner : { $goal }.
invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>Quelqu’un</b>
    } vous invite à la Rithmomachia, la bataille des nombres (règles : { $rules }). Vous jouez <b>{ $side }</b>, l’armée { $dark ->
        [yes] sombre
       *[no] claire
    }. Pour gagner : { $goal }.
button-guide = Montrez-moi

## The dialogs of the two games

key-gain = Allez ici pour prendre le 16
key-danger = En danger, ou le serait en allant ici
key-post = Où une pièce doit être pour prendre
key-turned = Un prisonnier qui a changé de camp
resign-sure = { $you ->
        [yes] Abandonnez-vous cette partie ?
       *[no] { $name } abandonne cette partie ?
    }
new-game-keeps = La partie en cours reste dans « Mes parties ».
progressions-about = { $turns ->
        [yes] Prenez d’abord la pyramide adverse. Puis alignez vos pièces, retournées ou non, dans la moitié adverse. Touchez une progression pour marquer ses pièces.
       *[no] La suite se forme dans la moitié ennemie, sur une rangée, une colonne ou une diagonale. Des prisonniers en comblent les cases vides ; il en faut au moins un, ainsi qu’une de vos pièces. Touchez une progression pour marquer ses pièces.
    }
share-about = Le lien contient toute la partie, noms compris. Collez-le dans un message : quiconque l’ouvre peut continuer à jouer.
share-from-disk = Cette copie est un fichier sur votre appareil : aucun lien n’y mène. Envoyez le texte ci-dessous ; il s’ouvre comme un relevé dans toute copie de Cloister.
share-copy-record = Copier le relevé
battle-keys = Sur le plateau, les flèches déplacent, Entrée choisit et Échap relâche. Un lecteur d’écran annonce vos pièces avec P, celles de l’ennemi avec E, les menaces avec T, les déplacements de la pièce choisie avec M et le dernier coup avec L.
describe-last = Le dernier coup
describe-danger = Menaces
describe-armies = Les armées
score-about = Chaque vertu vaut les points de ses dés. 16 + 5 = 21 est une union, qui vaut le double de la plus forte : 32.
