### Model-translated from ../en/.

## Le sommaire

learn-title = Apprendre Rithmomachia
learn-lead = Deux armées de nombres se capturent par le calcul. Découvrez comment, sur le plateau.
learn-finished = Vous connaissez le jeu. Place à la bataille !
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
skirmishes = Escarmouches
skirmishes-about = De courtes parties contre l’ordinateur, avec peu de pièces. Les situations sont de notre invention.
skirmish-first = Premier prisonnier
skirmish-pursuit = La poursuite
skirmish-goods = Le butin
skirmish-pyramids = Deux pyramides
skirmish-triumph = Un premier triomphe
skirmish-vanguard = L’avant-garde
skirmish-turncoats = Les transfuges
skirmish-crossfire = Feux croisés
skirmish-pieces = Un plateau avec { $count } pièces
skirmish-won = Gagnée
further = Pour aller plus loin
further-puzzles = Énigmes
further-puzzles-about = Trouvez le coup qui gagne, ou celui qui sauve.
further-game = Le jeu complet
further-game-about = Les deux armées, de 24 pièces chacune.
further-editor = Créer une position
further-editor-about = Composez votre propre problème et jouez-le.

## Ce qu’enseigne chaque étape

teach-moving-1 = Vous menez Pair, l’armée claire. Un <b>cercle</b> se déplace d’une case, jamais en diagonale. Touchez-le, puis touchez la case marquée.
teach-moving-2 = Les pièces prennent de loin, par le calcul. Avancez vers le 16 pour en être à deux cases vides : <b>8 × 2 = 16</b>. Puis touchez le 16.
teach-moving-3 = Un <b>triangle</b> se déplace de trois cases en ligne droite, ni plus ni moins.
teach-moving-4 = Un <b>carré</b> se déplace de quatre cases exactement. Aucune pièce ne saute : trouvez le détour.
teach-assault-1 = <b>Votre nombre fois les cases vides entre les deux</b> donne celui de l’ennemi. Ici, 6 × 5 = 30 : touchez le 30. Votre pièce reste en place.
teach-assault-2 = Vous pouvez déplacer une pièce, puis prendre avec elle dans le même coup. Neuf fois combien font 36 ?
teach-assault-3 = L’assaut se donne aussi en <b>diagonale</b>, même si aucune pièce n’avance ainsi. Laissez trois cases vides entre le 4 et le 12.
teach-assault-4 = Entre les deux, toutes les cases doivent être <b>vides</b>. Dégagez d’abord la ligne. Dans ces leçons, l’ennemi vous attend.
teach-meeting-1 = Une pièce prend un ennemi de <b>même nombre</b> situé à un déplacement exactement. Elle ne va pas sur sa case.
teach-meeting-2 = La voie doit être libre, comme pour un déplacement. Amenez votre 81 à quatre cases du sien.
teach-meeting-3 = C’est le déplacement de <b>votre</b> pièce qui compte, pas celui de l’ennemi. Une seule de ces deux rencontres est possible ce coup-ci.
teach-ambush-1 = Deux de vos pièces, <b>de part et d’autre</b> d’un ennemi, le prennent si leur <b>somme</b> donne son nombre : 4 + 8 = 12.
teach-ambush-2 = Il suffit que chacune <b>puisse atteindre</b> son côté. Le 20 le peut déjà. Amenez le 8 à portée de l’autre côté.
teach-ambush-3 = Le 16 tient un côté. Quelle pièce faut-il pour faire 25 ?
teach-siege-1 = Cernez un ennemi <b>des quatre côtés</b> : il tombe, quel que soit son nombre. Fermez l’étau.
teach-siege-2 = Aucune somme ni aucun produit de votre armée ne fait 3, 5 ou 7 : seul un siège les prend. Amenez deux pièces de plus.
teach-siege-3 = Le <b>bord</b> du plateau ne compte pas comme un côté. Une seule de ces deux pièces peut être assiégée.
teach-pyramid-1 = Chaque armée a une <b>pyramide</b>, une pile de nombres carrés. Touchez la vôtre pour voir ses étages. Elle se déplace de quatre cases, comme un carré.
teach-pyramid-2 = Une pyramide tombe si vous frappez sa <b>base</b> ou son total. La base de la pyramide d’Impair est 64.
teach-pyramid-3 = Votre pyramide attaque avec son <b>total</b>, 91. Elle peut atteindre un côté du 100 : complétez l’embuscade.
teach-ransom-1 = Frappez un <b>étage au-dessus de la base</b>, ici 9 × 4 = 36, et vous exigez une <b>rançon</b> : la pièce qui porte le nombre de la base. L’ennemi paie ou cède la pyramide.
teach-ransom-2 = Si le 64 n’est plus là, vous désignez <b>n’importe quelle pièce</b>. Frappez l’étage 36, puis exigez de quoi gagner.
teach-ransom-3 = Votre pyramide est frappée à son tour : 5 × 5 = 25. Impair gagne si ses prisonniers valent 90. Choisissez la perte supportable.
teach-victories-1 = Avant la partie, les joueurs conviennent d’une victoire. Pour celle de <b>Corps</b>, seul le nombre de prisonniers compte. Il vous en faut un de plus.
teach-victories-2 = Pour la victoire de <b>Biens</b>, on additionne les nombres des prisonniers. Trois pièces sont à prendre, et l’une d’elles suffit.
teach-victories-3 = Pour la victoire de <b>Querelle</b>, les chiffres comptent aussi : 64 en a deux, 100 en a trois. La plus grosse prise ne convient pas toujours.
teach-victories-4 = Pour la victoire d’<b>Honneur</b>, il faut atteindre la valeur avec un nombre fixé de prisonniers.
teach-victories-5 = <b>Honneur et querelle</b> exige les trois : la valeur, les pièces et les chiffres.
teach-arithmetic-1 = Un <b>triomphe</b> est une suite de nombres alignés dans la moitié ennemie, où l’on pose un prisonnier. Votre prisonnier 3 convient : 2, 3, 4 ont des <b>écarts égaux</b>.
teach-arithmetic-2 = Votre 16 et votre 20 sont prêts. Prenez la pièce qui donne avec eux des écarts égaux, puis triomphez.
teach-geometric-1 = Dans une progression <b>géométrique</b>, on multiplie toujours par la <b>même raison</b> : 4, 8, 16. Placez le 8 à côté du 4, en laissant de la place à votre prisonnier.
teach-geometric-2 = La raison peut être une fraction, ici 6/5. Quelle pièce s’intercale entre votre 25 et votre 36 ? Prenez-la, puis triomphez.
teach-harmonic-1 = Dans une suite <b>harmonique</b>, les écarts croissent <b>comme les extrêmes</b>. Dans 6, 8, 12, l’écart double de 2 à 4, et 12 est le double de 6. Alignez-les en diagonale.
teach-harmonic-2 = De votre 15 à votre 20, l’écart est 5. Avec le bon prisonnier, les écarts seront dans le rapport de 3 à 5, et les extrêmes aussi. Prenez-le, puis triomphez.
teach-triumph-1 = Trois nombres en progression, quelle qu’elle soit, donnent le <b>grand triomphe</b>. Toute la suite doit être au-delà de la ligne du milieu.
teach-triumph-2 = Le <b>triomphe majeur</b> demande quatre nombres et deux types de progression. Dans 2, 3, 4, 8, la suite 2, 3, 4 est arithmétique, et 2, 4, 8 géométrique.
teach-triumph-3 = Le <b>triomphe suprême</b> réunit les trois types, comme 4, 6, 8, 12. Prenez le 12, complétez la suite et triomphez.
teach-fulke-moving-1 = Avec ces règles, un <b>cercle</b> avance d’une case <b>en diagonale</b>, jamais tout droit.
teach-fulke-moving-2 = Un <b>triangle</b> avance de deux cases tout droit. Ou il <b>saute</b> par-dessus tout, comme un cavalier : deux cases, puis une de côté.
teach-fulke-moving-3 = Un <b>carré</b> avance de trois cases tout droit, ou saute de trois cases, puis une de côté.
teach-fulke-capture-1 = Il n’y a pas d’assaut. Une pièce prend son <b>égale</b> si elle peut avancer sur sa case. La vôtre le peut déjà : elle <b>prend sa place</b>.
teach-fulke-capture-2 = Deux pièces qui peuvent avancer sur un ennemi le prennent par somme ou <b>différence</b> : 25 − 20 = 5. Avancez le 20, puis touchez le 5.
teach-fulke-capture-3 = Un <b>produit</b> ou un <b>quotient</b> convient aussi. Votre 72 est en place. Quel cercle donne 9 avec lui ?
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
teach-modern-assault-1 = Vous jouez, et la prise <b>se fait d’elle-même</b>. L’assaut compte les cases, <b>extrémités comprises</b> : faites une ligne de cinq, pour 6 × 5 = 30.
teach-modern-assault-2 = L’assaut <b>divise</b> aussi : un grand nombre peut en prendre un petit. Vingt divisé par combien donne 5 ?
teach-modern-assault-3 = Après votre coup, <b>toutes vos pièces</b> attaquent, pas seulement celle qui a bougé. Ouvrez la ligne au 6.
teach-modern-assault-4 = Un seul coup peut prendre <b>plusieurs pièces</b>. Trouvez la case d’où le 4 assaille les deux.
teach-modern-capture-1 = Une pièce rencontre son <b>égale</b> à la distance de sa marche, sur <b>toute ligne</b>, même en diagonale. Pour un triangle, c’est deux cases.
teach-modern-capture-2 = Dans une <b>embuscade</b>, deux pièces touchent l’ennemi, de part et d’autre. <b>Toute opération</b> convient : 49 − 42 = 7.
teach-modern-capture-3 = Un <b>siège</b> ferme les quatre côtés ou les quatre coins, et ici <b>le bord compte</b>. Enfermez le 7.
teach-modern-pyramid-1 = { teach-fulke-pyramid-2 }
teach-modern-pyramid-2 = Une pyramide attaque avec <b>tous ses étages</b>, et chaque étage frappé tombe. Sur une ligne de quatre, 4, 9 et 16 frappent 16, 36 et 64.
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
button-to-skirmishes = Aux escarmouches
button-to-skirmish = Place à l’escarmouche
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
puzzle-own = Un problème
puzzle-side = { $side ->
        [even] Vous jouez <b>Pair</b>, l’armée claire.
       *[odd] Vous jouez <b>Impair</b>, l’armée sombre.
    }
puzzle-renaissance = <b>Ici, les triangles se déplacent de 2, les carrés et les pyramides de 3.</b>
puzzle-fulke = Un étage compte pour une pièce.
puzzle-modern = Les prises se font d’elles-mêmes. { puzzle-fulke }
daily-title = Énigme du jour
daily-past = Énigme d’hier
daily-open = { $days ->
        [one] Vous avez résolu celle d’hier.
       *[other] Vous en êtes à <b>{ $days } jours de suite</b>.
    }
daily-solved = { $days ->
        [one] <b>Résolue aujourd’hui.</b>
       *[other] Résolue aujourd’hui : <b>{ $days } jours de suite</b>.
    } Une nouvelle énigme vous attend demain.
daily-more = D’autres énigmes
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
tip-assault = Votre nombre fois les cases vides entre les pièces (deux ou plus) donne celui de l’ennemi.
tip-meeting = Le même nombre, à un déplacement exactement.
tip-ambush = Deux de vos pièces ont pour somme l’ennemi, et occupent ou peuvent atteindre deux côtés opposés.
tip-siege = Cernez l’ennemi des quatre côtés.
tip-double-threat = Menacez deux pièces à la fois : une seule pourra s’échapper.
tip-defence = Trouvez d’abord la menace ennemie, puis le coup qui la pare.
tip-ransom = Frapper une pyramide au-dessus de sa base coûte une pièce à son camp.
tip-triumph = Alignez une progression dans la moitié ennemie, avec une place pour un prisonnier.
tip-meeting-fulke = Le même nombre, d’où vous pourriez avancer sur sa case.
tip-ambush-fulke = Deux de vos pièces peuvent avancer sur l’ennemi, et donnent son nombre par +, −, × ou ÷.
tip-siege-fulke = Barrez ses quatre marches, ou occupez les quatre côtés d’une pyramide.
tip-triumph-fulke = La pyramide ennemie tombée, alignez une progression de vos pièces dans sa moitié.
tip-meeting-modern = Le même nombre, sur toute ligne, à la distance de marche de votre pièce.
tip-assault-modern = Multipliez ou divisez votre nombre par les cases de la ligne, extrémités comprises.
tip-ambush-modern = Deux de vos pièces encadrent l’ennemi, et donnent son nombre par +, −, × ou ÷.
tip-siege-modern = Fermez ses quatre côtés ou ses quatre coins. Le bord compte.

## L’analyse

review = Analyse
review-none = Terminez une partie de Rithmomachia, puis choisissez « Analyser la partie » dans ses options.
review-working = L’ordinateur étudie la partie : coup { $done } sur { $count }.
review-found = { $count ->
        [0] L’ordinateur ne trouve ni prise manquée ni gaffe.
        [one] L’ordinateur trouve <b>une erreur</b>.
       *[other] L’ordinateur trouve <b>{ $count } erreurs</b>.
    }
review-graph = L’avantage, coup par coup
review-lead = Coup { $shown } sur { $count } : { $ahead ->
        [even] Pair mène
        [odd] Impair mène
       *[none] jeu à peu près égal
    }
review-played = <b>{ $verdict } :</b> { $you ->
        [yes] vous avez
       *[no] { $name } a
    } joué { $turn }.
review-allows = Le { $number } peut alors être frappé { $method } : { $sum }.
review-answer = { $side } peut répondre { $turn }.
review-triumph = { $side } peut alors triompher avec { $numbers }.
review-triumph-threat = Un triomphe menace alors, avec { $numbers }.
review-triumphed = { $side } a gagné par un triomphe avec { $numbers }.
review-forced = { $side } gagne alors de force.
review-threats = Alors en danger : { $numbers }.
review-worse = Aucune attaque ne suit aussitôt, mais l’ordinateur juge la position nettement moins bonne.
review-other-attack = Le déplacement était bon. <b>Attaquez ensuite { $square }.</b>
review-other-ransom = L’attaque était bonne. <b>Exigez la pièce en { $square }.</b>
review-no-attack = Le déplacement était bon. <b>Terminez le coup sans attaquer.</b>
review-first = Première erreur
review-next = Erreur suivante
review-list = Toutes les erreurs
slip-win = Victoire manquée
slip-capture = Prise manquée
slip-blunder = Gaffe

## L’éditeur

editor-choose = Choisissez une pièce, puis une case.
editor-place = <b>{ $piece } :</b> touchez une case vide.
editor-army = Armée
editor-prisoner = { $piece }, pièce prisonnière
editor-remove = Ranger
editor-capture = Capturer
editor-turn = Retourner
editor-layers = <b>{ $piece } :</b> touchez une case vide, ou un étage qu’elle a perdu.
editor-unfit = <b>Cela ne convient pas aux règles « { $rules } ».</b>
editor-clear = Vider
editor-array = Tout placer
editor-done = Jouer, partager
editor-to-play = Premier à jouer
editor-over = Cette partie est finie avant de commencer : un camp a déjà gagné, ou n’a aucun coup à jouer.
editor-puzzle = Comme énigme
editor-puzzle-about = Chaque réponse est vérifiée, et les erreurs sont expliquées.
editor-try = Essayer l’énigme
editor-homework = Ajouter au devoir
link-from-disk = Cette copie est un fichier sur votre appareil : le lien ne marche qu’ici.
editor-no-puzzle = Cette position ne fait pas une énigme. Il faut un ennemi, une façon de se tromper, et soit une menace à parer, soit la victoire convenue à forcer en deux coups.
editor-game = Comme partie
editor-game-about = Le jeu part de cette position, aux conditions ci-dessus.
