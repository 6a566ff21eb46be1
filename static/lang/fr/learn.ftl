### Model-translated from ../en/.

## Le sommaire

learn-title = Apprendre Rithmomachia
learn-lead = Deux armées de nombres se capturent par le calcul. Découvrez comment, sur le plateau.
learn-finished = Vous connaissez les règles. À vous de jouer !
learn-begin = Commencer la leçon 1
learn-resume = Continuer : { $lesson }
learn-chapter-captures = Déplacements et prises
learn-chapter-stakes = Pyramides et victoires
learn-chapter-triumphs = Triomphes
lesson-moving = Se déplacer
lesson-assault = L’assaut
lesson-meeting = La rencontre
lesson-ambush = L’embuscade
lesson-siege = Le siège
lesson-pyramid = La pyramide
lesson-ransom = La rançon
lesson-victories = Les victoires communes
lesson-arithmetic = Progression arithmétique
lesson-geometric = Progression géométrique
lesson-harmonic = Progression harmonique
lesson-triumph = Les trois triomphes
lesson-fulke-moving = Marches et sauts
lesson-fulke-capture = Quatre opérations
lesson-fulke-prisoners = Changer de camp
lesson-fulke-pyramid = Étage par étage
lesson-modern-moving = { lesson-fulke-moving }
lesson-modern-assault = Prises automatiques
lesson-modern-capture = Au corps à corps
lesson-modern-pyramid = { lesson-fulke-pyramid }
courses = Autres façons de jouer
courses-about = Les leçons ci-dessus suivent Smith et Eaton. Celles-ci n’enseignent que ce qui diffère.
under-rules = Règles : { $rules }.
learn-these-rules = Apprendre ces règles
lesson-done = Terminé
lesson-progress = { $done ->
        [0] { $count } étapes
        [one] { $done } étape sur { $count }
       *[other] { $done } étapes sur { $count }
    }
lesson-number = Leçon { $number } sur { $count }
lesson-step = Étape { $number }{ $done ->
        [yes] , terminée
       *[no] {""}
    }
all-lessons = Les leçons
progress-unreadable = Une partie de vos anciens progrès est endommagée ou provient d’une version plus récente. Elle est conservée telle quelle, et vos nouveaux progrès sont enregistrés à côté.
skirmishes = Mini-parties
skirmishes-about = De courtes parties contre l’ordinateur, avec peu de pièces. Nous les avons inventées.
skirmish-first = Premier prisonnier
skirmish-pursuit = La poursuite
skirmish-goods = Chasse au trésor
skirmish-pyramids = Deux pyramides
skirmish-triumph = Un premier triomphe
skirmish-vanguard = En première ligne
skirmish-turncoats = Changement de camp
skirmish-crossfire = Feux croisés
skirmish-pieces = Un plateau avec { $count } pièces
skirmish-won = Gagnée
further = Pour aller plus loin
further-puzzles = Énigmes
further-puzzles-about = Trouvez le coup qui gagne, ou celui qui sauve.
further-game = Le jeu complet
further-game-about = Les deux armées de 24 pièces. Un triomphe l’emporte.
further-editor = Créer une position
further-editor-about = Créez votre propre énigme et jouez-la.
further-study = Plateau d’étude
further-study-about = Essayez des idées avec le moteur, ou lisez des parties commentées.

## Ce qu’enseigne chaque étape

teach-moving-1 = Vous jouez Pair, l’armée claire. Un <b>cercle</b> se déplace d’une case, jamais en diagonale. Touchez-le, puis touchez la case marquée.
teach-moving-2 = Les pièces prennent de loin : <b>8 × 2 cases vides = 16</b>. Avancez vers le 16 en laissant deux cases vides. Puis touchez le 16.
teach-moving-3 = Un <b>triangle</b> se déplace de trois cases en ligne droite, ni plus ni moins.
teach-moving-4 = Un <b>carré</b> se déplace de quatre cases exactement. Aucune pièce ne saute : trouvez le détour.
teach-assault-1 = <b>6 × 5 cases vides = 30</b> : votre 6 peut donc prendre le 30. C’est un assaut. Touchez le 30. Votre pièce reste en place.
teach-assault-2 = Vous pouvez déplacer une pièce, puis prendre avec elle dans le même coup. Neuf fois combien font 36 ?
teach-assault-3 = L’assaut se donne aussi en <b>diagonale</b>, même si aucune pièce n’avance ainsi. Laissez trois cases vides entre le 4 et le 12.
teach-assault-4 = Entre les deux, toutes les cases doivent être <b>vides</b>. Dégagez d’abord la ligne. Dans ces leçons, l’ennemi vous attend.
teach-meeting-1 = Une pièce prend un ennemi de <b>même nombre</b> situé à un déplacement exactement. Elle ne va pas sur sa case.
teach-meeting-2 = La voie doit être libre, comme pour un déplacement. Amenez votre 81 à quatre cases du sien.
teach-meeting-3 = C’est le déplacement de <b>votre</b> pièce qui compte, pas celui de l’ennemi. Une seule de ces deux rencontres est possible ce coup-ci.
teach-ambush-1 = <b>4 + 8 = 12.</b> Deux de vos pièces, sur <b>deux côtés opposés</b> d’un ennemi, le prennent si leur somme donne son nombre.
teach-ambush-2 = Il suffit que chacune <b>puisse atteindre</b> son côté. Le 20 le peut déjà. Amenez le 8 à portée de l’autre côté.
teach-ambush-3 = Le 16 est d’un côté. 16 plus quelle pièce font 25 ?
teach-siege-1 = Entourez un ennemi <b>des quatre côtés</b> pour le prendre, quel que soit son nombre. Fermez le dernier côté.
teach-siege-2 = Aucune somme ni aucun produit de votre armée ne fait 3, 5 ou 7 : seul un siège les prend. Amenez deux pièces de plus.
teach-siege-3 = Le <b>bord</b> du plateau ne compte pas comme un côté. Une seule de ces deux pièces peut être assiégée.
teach-pyramid-1 = Chaque armée a une <b>pyramide</b>, une pile de nombres carrés. Touchez la vôtre pour voir ses étages. Elle se déplace de quatre cases, comme un carré.
teach-pyramid-2 = Pour prendre une pyramide, attaquez son total ou sa <b>base</b>, l’étage du bas. La base de la pyramide d’Impair est 64.
teach-pyramid-3 = Votre pyramide attaque avec son <b>total</b>, 91. Elle peut atteindre un côté du 100 : complétez l’embuscade.
teach-ransom-1 = 9 × 4 = 36 frappe un <b>étage au-dessus de la base</b>. L’ennemi paie une <b>rançon</b>, la pièce qui a le nombre de la base (64), ou abandonne la pyramide.
teach-ransom-2 = Si le 64 n’est plus là, vous choisissez <b>n’importe quelle pièce</b>. Attaquez l’étage 36, puis demandez assez de points pour gagner.
teach-ransom-3 = Votre pyramide est attaquée : 5 × 5 = 25. Impair gagne s’il prend 90 points. Choisissez ce que vous pouvez donner sans perdre.
teach-victories-1 = Avant la partie, on choisit comment gagner. Pour la victoire de <b>Corps</b>, il faut prendre un nombre fixé de pièces, ici 4. Il vous en manque une.
teach-victories-2 = Pour la victoire de <b>Biens</b>, on compte les points : vous avez 36 + 64 = 100, il en faut 160. Trois pièces sont à prendre. Laquelle suffit ?
teach-victories-3 = Pour <b>Querelle</b>, les chiffres comptent aussi : 64 en a deux, 100 trois. Il faut 160 points en 8 chiffres exactement. La plus grosse pièce ne va pas toujours.
teach-victories-4 = Pour la victoire d’<b>Honneur</b>, il faut atteindre les points avec un nombre fixé de pièces : ici, 160 points avec 5 pièces.
teach-victories-5 = <b>Honneur et querelle</b> demande les trois : ici, 160 points avec 5 pièces et 9 chiffres.
teach-arithmetic-1 = 2, 3, 4 ont des <b>écarts égaux</b>. Une suite comme celle-ci, alignée dans la moitié ennemie avec un prisonnier, est un <b>triomphe</b>. Votre prisonnier 3 convient.
teach-arithmetic-2 = Votre 16 et votre 20 sont prêts. Prenez la pièce qui donne avec eux des écarts égaux, puis triomphez.
teach-geometric-1 = 4 × 2 = 8 et 8 × 2 = 16. Une suite <b>géométrique</b> multiplie toujours par le <b>même nombre</b>. Placez le 8 à côté du 4, avec une place pour votre prisonnier.
teach-geometric-2 = On peut aussi multiplier par une fraction, ici 6/5. Quelle pièce va entre votre 25 et votre 36 ? Prenez-la, puis triomphez.
teach-harmonic-1 = Dans 6, 8, 12, l’écart <b>double</b>, de 2 à 4. Les bouts aussi, de 6 à 12. S’ils grandissent autant, la suite est <b>harmonique</b>. Alignez-les en diagonale.
teach-harmonic-2 = Dans …, 15, 20, les écarts doivent être 3 et 5. Le premier nombre vaut alors aussi 3/5 du dernier. Prenez la pièce qui manque, puis triomphez.
teach-triumph-1 = Trois nombres en progression, quelle qu’elle soit, donnent le <b>grand triomphe</b>. Toute la suite doit être au-delà de la ligne du milieu.
teach-triumph-2 = Dans 2, 3, 4, 8, la suite 2, 3, 4 est arithmétique, et 2, 4, 8 géométrique. Quatre nombres avec deux types de suite donnent le <b>triomphe majeur</b>.
teach-triumph-3 = Le <b>triomphe suprême</b> réunit les trois types, comme 4, 6, 8, 12. Prenez le 12, complétez la suite et triomphez.
teach-fulke-moving-1 = Avec ces règles, un <b>cercle</b> avance d’une case <b>en diagonale</b>, jamais tout droit.
teach-fulke-moving-2 = Un <b>triangle</b> avance de deux cases tout droit. Ou il <b>saute</b> par-dessus tout, comme un cavalier : deux cases, puis une de côté.
teach-fulke-moving-3 = Un <b>carré</b> avance de trois cases tout droit, ou saute de trois cases, puis une de côté.
teach-fulke-capture-1 = Il n’y a pas d’assaut. Une pièce prend son <b>égale</b> si elle peut avancer sur sa case. La vôtre le peut déjà : elle <b>prend sa place</b>.
teach-fulke-capture-2 = 25 − 20 = 5. Deux pièces qui peuvent avancer sur un ennemi le prennent par addition ou <b>soustraction</b>. Avancez le 20, puis touchez le 5.
teach-fulke-capture-3 = Vous pouvez aussi <b>multiplier</b> ou <b>diviser</b>. Votre 72 est en place. Quel cercle donne 9 avec lui ?
teach-fulke-capture-4 = Un <b>siège</b> barre les quatre <b>marches</b> de l’ennemi, aussi loin qu’il avance. Fermez la dernière issue du triangle.
teach-fulke-prisoners-1 = Une pièce prise est <b>retournée</b> et rejoint votre armée sur votre première rangée. Prenez le 49 et voyez où il va.
teach-fulke-prisoners-2 = Une pièce retournée compte comme prisonnier et <b>combat pour vous</b>. Ce 5 était à Impair. Prenez le 30 avec lui.
teach-fulke-prisoners-3 = Impair a retourné votre 6. <b>Reprenez-le</b> : il revient sur la case marquée, et Impair a un prisonnier de moins.
teach-fulke-prisoners-4 = Un <b>triomphe</b> ne pose aucun prisonnier : vos pièces, retournées ou non, forment la ligne. La pyramide ennemie doit être tombée. Faites 2, 3, 4.
teach-fulke-pyramid-1 = Une <b>pyramide</b> se déplace comme chacun de ses étages. Entière, elle avance aussi jusqu’à trois cases dans <b>toute direction</b>.
teach-fulke-pyramid-2 = Il n’y a pas de rançon. Frappez un <b>étage</b> : il devient votre prisonnier. Ceux d’Impair sont 64, 49, 36, 25 et 16.
teach-fulke-pyramid-3 = Votre pyramide attaque avec son total ou <b>tout étage</b> : 36, 25, 16, 9, 4 ou 1. Avancez-la pour qu’elle rencontre le 25.
teach-fulke-pyramid-4 = Sans son 64, le <b>total</b> de cette pyramide est 126. Frappez-le : tous les étages tombent, et chacun fait un prisonnier.
teach-modern-moving-1 = { teach-fulke-moving-1 }
teach-modern-moving-2 = { teach-fulke-moving-2 }
teach-modern-moving-3 = { teach-fulke-moving-3 }
teach-modern-assault-1 = 6 × 5 cases = 30, en comptant aussi celles des <b>deux bouts</b>. Faites une ligne de cinq. Il suffit de bouger : la prise est <b>automatique</b>.
teach-modern-assault-2 = L’assaut <b>divise</b> aussi : un grand nombre peut en prendre un petit. Vingt divisé par combien donne 5 ?
teach-modern-assault-3 = Après votre coup, <b>toutes vos pièces</b> attaquent, pas seulement celle qui a bougé. Ouvrez la ligne au 6.
teach-modern-assault-4 = Un seul coup peut prendre <b>plusieurs pièces</b>. Trouvez la case d’où le 4 assaille les deux.
teach-modern-capture-1 = Une pièce rencontre son <b>égale</b> à la distance de sa marche, sur <b>toute ligne</b>, même en diagonale. Pour un triangle, c’est deux cases.
teach-modern-capture-2 = 49 − 42 = 7. Dans une <b>embuscade</b>, deux pièces touchent l’ennemi, sur deux côtés opposés. Utilisez <b>+, −, × ou ÷</b>.
teach-modern-capture-3 = Un <b>siège</b> ferme les quatre côtés ou les quatre coins, et ici <b>le bord compte</b>. Enfermez le 7.
teach-modern-pyramid-1 = { teach-fulke-pyramid-2 }
teach-modern-pyramid-2 = Sur une ligne de quatre cases : 4 × 4 = 16, 9 × 4 = 36, 16 × 4 = 64. Une pyramide attaque avec <b>tous ses étages</b> et prend chaque étage frappé.
teach-modern-pyramid-3 = Une pyramide se déplace comme tout étage qui <b>lui reste</b>. La vôtre a perdu ses deux carrés : elle va en triangle ou en cercle.

## Les consignes, et la réponse à un essai

task-reach = <b>Atteignez { $square }</b> en { $turns } { $turns ->
        [one] coup
       *[other] coups
    }.
task-take = <b>Prenez une pièce</b> { task-turns }.
task-win = <b>Gagnez</b> { task-turns }.
task-triumph = <b>Triomphez</b> { task-turns }.
task-turns = { $turns ->
        [one] en un coup
       *[other] en { $turns } coups au plus
    }
task-hold = <b>Défendez-vous :</b> { $side } menace de gagner.
right = <b>Bravo.</b>
right-so-far = <b>Bien.</b>
wrong = <b>Pas tout à fait.</b>
wrong-slow = { $turns ->
        [0] Ce n’est pas la case marquée.
        [one] De là, un coup de plus ne suffit pas.
       *[other] De là, { $turns } coups de plus ne suffisent pas.
    }
wrong-stopped = Le déplacement était bon, mais le coup s’est terminé sans l’attaque.
wrong-nothing = Ce coup ne prend rien.
wrong-little = Ce coup ne gagne pas : { $standing }.
wrong-progression = Vos nombres au-delà du milieu et vos prisonniers ({ $numbers }) ne forment aucune suite gagnante.
wrong-row = Les nombres y sont, mais pas alignés avec une place pour le prisonnier.
wrong-own-row = Vos pièces ne forment aucune ligne gagnante au-delà du milieu.
wrong-barred = Pas de triomphe tant que la pyramide ennemie est debout.
wrong-leap = Après un saut, seul un siège prend dans le même coup.
wrong-loses = Ce coup donne la victoire à { $side }.
wrong-undefended = { $side } gagne quand même.
wrong-answered = Ce coup ne force pas la victoire à temps.
hint-piece = Regardez votre { $number } en { $square }.
hint-touch = <b>Touchez le { $number } en { $square }.</b>
button-next = Suite
button-next-lesson = Leçon suivante
button-to-skirmishes = Aux mini-parties
button-to-skirmish = Une mini-partie
button-next-puzzle = Autre énigme

## Énigmes

puzzles-lead = Tirées des parties de l’ordinateur. Toute réponse qui fonctionne est juste.
puzzles-begin = Résoudre la suivante
puzzles-topic = Thème
puzzles-grade = Niveau
puzzles-any = Tous
puzzles-solved = <b>{ $done } sur { $count }</b> { $done ->
        [one] résolue
       *[other] résolues
    }
all-puzzles = Les énigmes
puzzle-name = { $topic }, { $grade }, { $number }{ $done ->
        [yes] , résolue
       *[no] {""}
    }
puzzle-missing = Aucune énigme ne s’appelle « { $id } ».
puzzle-own = Une énigme
puzzle-side = { $side ->
        [even] Vous jouez <b>Pair</b>, l’armée claire.
       *[odd] Vous jouez <b>Impair</b>, l’armée sombre.
    }
puzzle-renaissance = <b>Ici, les triangles se déplacent de 2, les carrés et les pyramides de 3.</b>
puzzle-fulke = Un étage compte pour une pièce.
puzzle-modern = Les prises sont automatiques. { puzzle-fulke }
daily-title = Énigme du jour
daily-past = Énigme passée
daily-open = { $days ->
        [0] Résolvez-la pour commencer une série.
        [one] Vous avez résolu celle d’hier.
       *[other] Vous en êtes à <b>{ $days } jours de suite</b>.
    }
daily-solved = { $days ->
        [one] Résolue aujourd’hui : <b>jour 1 de votre série</b>.
       *[other] Résolue aujourd’hui : <b>{ $days } jours de suite</b>.
    } Une nouvelle énigme vous attend demain.
daily-late = { $solved ->
        [yes] Vous l’avez déjà résolue.
       *[no] Les jours passés ne comptent pas pour votre série.
    }
daily-early = L’énigme du { $day } n’est pas encore parue. Voici celle du jour.
daily-before = Jour précédent
daily-after = Jour suivant
daily-more = D’autres énigmes
boast = J’ai résolu l’énigme de Rithmomachia du { $day }.
boast-effort = Essais : { $tries }. Indices : { $hints }.
boast-streak = Jours de suite : { $days }.
boast-share = Partager
boast-about = Cela ne dévoile pas la solution
boast-copy = Copier
grade-1 = Facile
grade-2 = Moyen
grade-3 = Difficile
topic-assault = Assaut
topic-meeting = Rencontre
topic-ambush = Embuscade
topic-siege = Siège
topic-double-threat = Double menace
topic-defence = Défense
topic-ransom = Rançon
topic-triumph = Triomphe
tip-assault = Exemple : 5 × 4 cases vides = 20. Il en faut au moins 2.
tip-meeting = Le même nombre, à un déplacement exactement.
tip-ambush = Exemple : 4 + 8 = 12. Les deux occupent ou peuvent atteindre deux côtés opposés du 12.
tip-siege = Cernez l’ennemi des quatre côtés.
tip-double-threat = Menacez deux pièces à la fois : une seule pourra s’échapper.
tip-defence = Trouvez d’abord la menace ennemie, puis le coup qui la pare.
tip-ransom = Frapper une pyramide au-dessus de sa base coûte une pièce à son camp.
tip-triumph = Alignez une progression dans la moitié ennemie, avec une place pour un prisonnier.
tip-meeting-fulke = Le même nombre, à une marche exactement.
tip-ambush-fulke = Exemple : 25 − 20 = 5. Les deux peuvent avancer sur le 5. Utilisez +, −, × ou ÷.
tip-siege-fulke = Barrez ses quatre marches, ou occupez les quatre côtés d’une pyramide.
tip-triumph-fulke = La pyramide ennemie tombée, alignez une progression de vos pièces dans sa moitié.
tip-meeting-modern = Le même nombre, sur toute ligne, à la distance de marche de votre pièce.
tip-assault-modern = Exemple : 6 × 5 cases = 30, ou 20 ÷ 4 cases = 5. Comptez les deux bouts.
tip-ambush-modern = Exemple : 49 − 42 = 7. Le 7 est juste entre les deux. Utilisez +, −, × ou ÷.
tip-siege-modern = Fermez ses quatre côtés ou ses quatre coins. Le bord compte.
