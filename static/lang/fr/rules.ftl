### Model-translated from ../en/.

rules-title = Les règles de { $game }
rules-about-ludus = Le jeu de dés de Wibold, évêque de Cambrai au Xe siècle, connu par l’édition de Colvener de 1615. Chaque règle porte la mention de sa source.
rules-what = Rithmomachia (rithmomachie), ou jeu des philosophes, est une bataille de nombres médiévale, où deux joueurs prennent par le calcul.
rules-about-rithmomachia = Les sources ont des lacunes et se contredisent. Chaque règle porte la mention de sa source, ou est signalée comme notre lecture.
source-c = Cardoso
source-po = Pulskamp & Otero
source-se = Smith & Eaton
source-lf = Lever & Fulke
source-bs = BoardSpace.net
source-ours = notre lecture
place-heading = « { $words } »
place-table = tableau { $number }
place-figure = figure { $number }
place-note = note { $number }
place-first-kind = première manière, { place-heading }
place-third-kind = troisième manière, { place-heading }
work-c = C. Cardoso, « Ludus Regularis: The Clergy Game », <i>Board Game Studies Journal</i> 17 (2023), 47–92.
work-po = R. Pulskamp et D. Otero, « Wibold’s Ludus Regularis, a 10th Century Board Game », <i>Convergence</i> (MAA, 2014).
work-se = D. E. Smith et C. C. Eaton, « Rithmomachia, the Great Medieval Number Game », <i>American Mathematical Monthly</i> 18, nº 4 (1911), 73–80. Ils puisent chez Faber Stapulensis (1496), Boissière (1554, 1556) et Barozzi (1572). L’article n’a pas de sections : nous citons chaque paragraphe par ses premiers mots.
work-lf = R. Lever et W. Fulke, <i>The Most Noble, Auncient, and Learned Playe, Called the Philosophers Game</i> (Londres : James Rowbothum, 1563). Ils enseignent trois manières de jouer. Nous citons les chapitres dans la graphie de la transcription EEBO-TCP A05389, qui omet les figures.
work-bs = Le jeu de BoardSpace.net, d’après son code source publié, lu en 2026. Nous n’avons pas vérifié notre lecture en y jouant.
work-ours = Ce que nous avons décidé là où les sources sont muettes ou obscures. C’est une reconstitution, non un fait historique.
chapter-sources = Sources

## Ludus Regularis

chapter-virtues = Les vertus
rule-virtues = Il y a 56 vertus, une pour chaque résultat de trois dés, sans tenir compte de l’ordre. Chacune vaut la somme des points de ses dés, de 3 à 18.
rule-groups = Karitas (1, 1, 1) est la mère des vertus et Humilitas (6, 6, 6) leur gardienne. Les autres forment cinq groupes, selon leur plus petit dé.
chapter-dice = Les dés
rule-cubes = Les points de trois cubes sont des voyelles. A, E, I, O, U se suivent en boucle sur les 21 points de chaque cube, à partir de A sur le premier, de E sur le deuxième et de I sur le troisième.
rule-tetrahedron = Le quatrième dé a quatre faces : BCDF, GHKL, MNPR et STXZ. C’est la face du dessous qui compte.
chapter-ways = Trois façons de jouer
rule-order = À tour de rôle, à partir de la première place, chacun lance une fois les dés ou l’aiguille. On peut aussi jouer seul, pour le score.
rule-letters = <b>Dés à lettres.</b> Les points désignent une vertu. Si elle est libre, elle est gagnée lorsque les cubes montrent chacune de ses voyelles autant de fois qu’elle figure dans le nom, et que le quatrième dé porte au moins une de ses consonnes.
rule-j-and-v = J et V sont des consonnes, et ne figurent sur aucune face. Écrite IUSTITIA, Justitia ne pourrait jamais être gagnée.
rule-karitas = Karitas demande deux A, or son lancer ne montre que A, E et I. Si elle est libre et que la consonne convient, le joueur relance, sans le quatrième dé et pour Karitas seulement.
rule-readings = Ce second lancer admet trois lectures : trois cubes et n’importe quel A, que nous appliquons sauf choix contraire ; le deuxième cube seul et un A ; ou trois cubes avec deux A et un I.
rule-pips = <b>Dés ordinaires.</b> Les points suffisent pour gagner une vertu libre.
rule-pointer = <b>L’aiguille.</b> Sur le plateau rond, elle s’arrête sur l’une des 56 vertus, qui est gagnée si elle est libre.
chapter-score = Le score
rule-points = Chaque vertu rapporte ses points.
rule-unions = Fletus 16 + Fortitudo 5 = 21 : ensemble, elles valent 2 × 16 = 32. Deux de vos vertus dont la somme fait 21 forment une <b>union</b>, qui vaut le double de la plus forte au lieu de 21.
rule-fixed = Une vertu entre dans une union au plus, et l’on en forme autant que possible, dans l’ordre de Wibold. Une option n’autorise que les 28 paires du tableau 2 de Cardoso.
rule-karitas-score = Hors d’une union, Karitas compte double, soit 6. Avec Humilitas, elle fait 36.
chapter-ending = La fin
rule-all = Quand toutes les vertus en jeu sont prises, le meilleur score gagne.
rule-first = Ou bien les joueurs conviennent que le premier à détenir tant de vertus gagne : dix, par exemple, ou plus de la moitié.
rule-noon = Ou bien le jeu s’arrête à midi, et le meilleur score gagne. Au lieu des heures, nous comptons les manches, où chacun joue une fois.
rule-ties = La partie s’arrête aussitôt, même au milieu d’une manche. À égalité de points, le nombre de vertus décide, et inversement. Si tout est égal, la victoire est partagée.
rule-twice = Wibold dit que Karitas peut compter pour deux vertus « en cas de besoin ». En option, nous l’appliquons chaque fois que l’on compte les vertus d’un joueur.
rule-field = On peut limiter les vertus en jeu à celles qui ont des points pairs ou impairs, trois dés égaux, un six ou un cinq. Nous tirons cela d’une note obscure de Colvener.
rule-prize = Les perdants appellent le gagnant maître, et le prix consiste à cultiver les vertus.
chapter-boards = Les plateaux
rule-boards = Colvener a imprimé un plateau carré et un plateau rond. Nous n’avons pas vu ces planches : <b>les nôtres sont des reconstitutions</b>. Les vertus s’y suivent dans l’ordre de Wibold, dans le sens des aiguilles d’une montre.
rule-checkers = Une vertu prise est couverte du jeton de son propriétaire, comme le suggère Boetius Epo.
chapter-corrections = Corrections
rule-misprints = Nous calculons les probabilités à partir des 864 lancers possibles. Sur les 56 valeurs de Cardoso, 21 diffèrent des nôtres, dont 17 en sont exactement la moitié. Benignitas seule est la vertu la plus probable. La page « Chances » montre les deux séries.
rule-spellings = Les voyelles de Mortificatio peuvent sortir de 33 des 56 lancers, et celles de Perseverantia de 34. Cardoso donne 32 et 33.

## Rithmomachia

chapter-armies = Le plateau et les armées
rule-numbers = Le plateau a 8 cases sur 16. Pair et Impair ont chacun 24 pièces portant un nombre : des cercles, des triangles, des carrés et une pyramide.
rule-array = Les armées partent des deux extrémités ou, en option, deux rangées plus près du milieu.
rule-even-first = Pair joue le premier.
rule-layers = La pyramide de Pair, 91, a pour étages 36, 25, 16, 9, 4 et 1. Celle d’Impair, 190, a 64, 49, 36, 25 et 16. Le premier est la base.
rule-whole-pyramid = Une pyramide ne perd jamais d’étage. C’est avec son total qu’elle attaque, figure dans un triomphe et compte comme prisonnière.
chapter-moving = Les déplacements
rule-straight = Une pièce parcourt exactement sa distance, sur une rangée ou une colonne, par des cases vides et jusqu’à une case vide. Une pyramide se déplace comme un carré.
rule-distances = Un cercle se déplace de 1, un triangle de 3 et un carré de 4.
rule-renaissance = Un cercle se déplace de 1, un triangle de 2 et un carré de 3. Lever et Fulke parlent de la troisième et de la quatrième case, mais comptent celle de départ.
rule-turn = Un coup est un déplacement ; ou un déplacement suivi d’une prise à laquelle participe la pièce déplacée ; ou une prise sans déplacement. Prendre n’est jamais obligatoire, et personne ne peut passer son tour.
chapter-capturing = Les prises
rule-prisoners = Une pièce prise quitte le plateau comme prisonnière, et n’y revient que pour être posée dans un triomphe. La pièce qui la prend ne va pas sur sa case.
rule-meeting = <b>Rencontre.</b> Un 9 prend un 9. Une pièce portant le nombre de la victime se trouve à un déplacement exactement de celle-ci, sans rien entre elles.
rule-assault = <b>Assaut.</b> 5 × 4 cases vides = 20, donc un 5 prend un 20. Les deux pièces sont sur la même rangée, colonne ou diagonale. Deux cases ou plus les séparent, toutes vides. Multipliez votre nombre par ces cases pour obtenir celui de l’ennemi. Les diagonales viennent de Lever et Fulke.
rule-ambush = <b>Embuscade.</b> 3 + 5 = 8, donc un 3 et un 5 prennent un 8. Deux pièces ont pour somme la victime, et chacune peut atteindre l’un de deux côtés opposés de celle-ci. Nous comptons aussi une pièce qui s’y trouve déjà.
rule-siege = <b>Siège.</b> Les pièces de l’attaquant, quels que soient leurs nombres, occupent les quatre cases voisines de la victime. Le bord et les pièces du camp de la victime ne comptent pas.
chapter-pyramids = Pyramides et rançon
rule-outright = Un siège, ou une attaque sur la base, prend d’emblée une pyramide. Une attaque sur son total aussi, ce que Smith et Eaton croyaient impossible ; pourtant 7 × 13 = 91.
rule-ransom = Frapper un autre étage permet d’exiger une rançon : la pièce qui porte le nombre de la base ou, si elle n’est plus là, n’importe quelle autre.
rule-demand = L’attaquant désigne la pièce. Le défenseur la donne ou cède la pyramide, puis joue un coup. Une pyramide qui n’a plus de pièce à donner tombe aussitôt.
chapter-victories = La victoire
rule-agree = Les joueurs conviennent de l’une des huit victoires, et elle seule fait gagner.
rule-common = Cinq <b>victoires communes</b> se gagnent par les prisonniers : par leur nombre (<i>de corpore</i>), leur valeur (<i>de bonis</i>), leur valeur et leurs chiffres (<i>de lite</i>), leur valeur et leur nombre (<i>de honore</i>), ou les trois (<i>de honore liteque</i>).
rule-selection = N’importe quel choix parmi les prisonniers peut remplir les conditions : une prise inutile ne nuit donc jamais.
rule-proper = Trois <b>victoires propres</b> se gagnent par un triomphe dans la moitié ennemie, avec au moins un prisonnier : trois nombres en progression (<i>magna</i>), ou quatre qui réunissent deux types de progression (<i>major</i>) ou les trois (<i>praestantissima</i>).
rule-minor = Avant Boissière, la deuxième s’appelait <i>Victoria Minor</i>. La troisième se nomme aussi <i>Victoria Excellentissima</i>.
rule-row = Les nombres vont croissant sur des cases voisines d’une rangée, d’une colonne ou d’une diagonale. L’un au moins est une pièce du joueur, et les prisonniers sont posés sur les cases vides au cours du même coup.
rule-kinds = 2, 4, 6 est arithmétique (+2, +2). 2, 4, 8 est géométrique (×2, ×2). 3, 4, 6 est harmonique (+1, +2), car 2 ÷ 1 = 6 ÷ 3. Trois nombres croissants a, b, c sont en progression arithmétique si a + c = 2b, géométrique si ac = b², et harmonique si b(a + c) = 2ac. Une suite de quatre, a, b, c, d, contient chaque type que forment trois d’entre eux, et elle est aussi géométrique si ad = bc.
rule-other-ends = Un camp qui n’a aucun coup permis perd. La partie est nulle quand une position se présente pour la troisième fois, ou après 100 simples déplacements de suite.
chapter-notation = Notation
rule-written = Un déplacement s’écrit f4-f5, un déplacement avec prise f4-f5xf12, une prise seule xf12 et une demande de rançon xb2=d3. Les autres coups sont pay (payer), yield (céder) et triumph (triompher).
rule-errata = Les nombres donnent 62 triplets arithmétiques, 30 géométriques et 18 harmoniques, 88 quadruplets à deux types et 28 aux trois. Smith et Eaton indiquent 41, 18, 17, 61 et 6. Nous les acceptons tous.
rule-cubic = Ils disent géométrique la suite 6, 8, 12. Elle est harmonique.
rule-fours = Leur 7, 8, 9, 12 n’est qu’arithmétique ; 6, 8, 9, 12 réunit les trois types. De même 4, 6, 9, 12, mais ce ne sont pas, comme ils le disent, quatre termes d’une progression géométrique.

## The sets whose pyramids lose layers

rule-marches = Une pièce <b>avance</b> par des cases vides jusqu’à une case vide : un cercle de 1 en diagonale, un triangle de 2 et un carré de 3 sur une rangée ou une colonne.
rule-leaps = Un triangle peut aussi <b>sauter</b> par-dessus tout jusqu’à une case vide, de 2 dans un sens et de 1 de côté, comme un cavalier. Un carré saute de 3 et 1.
rule-layer-moves = Les deux étages du bas d’une pyramide sont des carrés, les deux suivants des triangles, le reste des cercles. Elle se déplace comme toute forme dont il lui reste un étage.
rule-free-march = Tant qu’elle est entière, elle peut aussi avancer de 1, 2 ou 3 dans les huit directions. Lever et Fulke lui ôtent le déplacement d’une forme dès le premier étage perdu de cette forme ; nous, au dernier.
chapter-layers = Les pyramides et leurs étages
rule-any-number = Une pyramide attaque avec tout étage qui lui reste, ou avec leur total.
rule-layers-fall = Un siège, ou une attaque sur le total, prend tous les étages restants. Une attaque sur un étage prend cet étage, et il n’y a pas de rançon.
rule-layer-prisoners = Chaque étage pris est un prisonnier, avec son propre nombre, et ne revient jamais. Avec son dernier étage, la pyramide quitte le plateau.
rule-fulke-meeting = <b>Rencontre.</b> Un 9 prend un 9. Une pièce portant le nombre de la victime pourrait avancer sur sa case. Un saut ne compte pas, et rien ne se prend de loin.
rule-fulke-ambush = <b>Embuscade.</b> 30 − 28 = 2, ou 20 ÷ 4 = 5. Deux de vos pièces pourraient chacune avancer sur la case de l’ennemi. Additionnez, soustrayez, multipliez ou divisez leurs nombres pour obtenir exactement le sien.
rule-fulke-siege = <b>Siège.</b> Sur chacun des quatre trajets de la victime, la première pièce rencontrée est à l’attaquant. Le bord n’aide pas. Pour une pyramide, nous exigeons les quatre cases voisines.
rule-fulke-turn = Après avoir avancé, la pièce peut participer à une prise, et reste où elle est. Après un saut, elle ne peut qu’achever un siège. Prendre n’est jamais obligatoire, et nul ne peut passer son tour.
rule-advance = Une prise déjà possible est un coup à elle seule, et l’un des attaquants va sur la case de la victime. Dans un siège, ou contre une pyramide, nous ne déplaçons rien.
rule-turned = <b>Les prisonniers changent de camp.</b> Une pièce prise est retournée, posée au fond du camp de son vainqueur, et reprend le combat. Reprise, elle se retourne de nouveau.
rule-turned-square = Elle va sur la dernière rangée qui a de la place, sur la case libre la plus proche de la colonne où elle a été prise ; entre deux, la plus proche de la colonne a.
rule-largest-layer = Si plusieurs étages sont frappés à la fois, seul le plus grand tombe. Une rencontre ne frappe jamais le total.
rule-turned-count = Les prisonniers d’un camp sont les pièces retournées qui combattent à présent pour lui, et les étages qu’il a pris.
rule-fulke-triumph = Trois <b>victoires propres</b> se gagnent par un triomphe, une fois la pyramide ennemie tombée : trois pièces du joueur, retournées ou non, en progression (<i>magna</i>), ou quatre qui réunissent deux types (<i>major</i>) ou les trois (<i>praestantissima</i>).
rule-fulke-row = Les nombres vont croissant sur des cases voisines d’une ligne de la moitié ennemie, et doivent survivre à la réponse adverse. Une pyramide vaut son total. Lever et Fulke ont un camp plus petit, protègent le triomphe une fois proclamé, interdisent d’y entrer d’un saut et admettent quatre pièces en carré ; nous omettons tout cela.
rule-fulke-written = Un déplacement s’écrit c6-d7, avec prise c6-d7xe8, une prise qui occupe la case d7-e8xe8, et une prise sans déplacement xe8. L’autre coup est triumph (triompher).
rule-unasked = Un coup consiste à avancer ou à sauter. Puis <b>toutes les attaques du camp qui a joué prennent effet</b>, partout sur le plateau et en même temps. Les attaquants restent en place, et les prisonniers quittent le plateau.
rule-modern-meeting = <b>Rencontre.</b> Un 9 prend un 9. Une pièce portant le nombre de la victime est sur sa rangée, sa colonne ou sa diagonale, exactement à la distance dont elle avance, sans rien entre elles.
rule-modern-assault = <b>Assaut.</b> 5 × 4 cases = 20, donc un 5 prend un 20, ou un 20 prend un 5. Une pièce est sur la même rangée, colonne ou diagonale que la victime, sans rien entre elles. On compte les cases de l’une à l’autre, les deux comprises. L’un des nombres multiplié par ce compte donne l’autre.
rule-modern-ambush = <b>Embuscade.</b> 3 + 5 = 8, ou 3 × 5 = 15. Deux de vos pièces touchent l’ennemi sur deux côtés opposés, même en diagonale. Additionnez, soustrayez, multipliez ou divisez leurs nombres pour obtenir exactement le sien.
rule-modern-siege = <b>Siège.</b> Les quatre cases à côté de la victime, ou bien les quatre à ses coins, sont chacune occupées par l’attaquant ou hors du plateau.
rule-every-layer = Tout étage frappé tombe. Dans une rencontre, le total ne frappe pas et n’est pas frappé.
rule-modern-victories = Nous gardons les victoires de Smith et Eaton. Dans un triomphe, une pyramide vaut son total, et un étage pris ne peut être posé. Sur BoardSpace, la partie finit à 15 prisonniers, aux trois quarts de la valeur ennemie, ou par un triomphe au sens plus large.
rule-modern-written = Un déplacement s’écrit c6-d7, quoi qu’il prenne. L’autre coup est triumph (triompher).

## The four sets of rules

sets-tabs = Jeux de règles
origin-smith-eaton = Le jeu tel que Smith et Eaton l’ont décrit en 1911, ses lacunes comblées d’après Lever et Fulke ou par nous. Il s’applique sauf choix contraire, et les premières leçons l’enseignent.
origin-renaissance = Le jeu de Smith et Eaton avec les distances plus courtes de Lever et Fulke. Le mélange est de nous : <b>ce n’est aucun des trois jeux de Lever et Fulke</b>, bien que les liens et les relevés l’appellent <i>renaissance</i>.
origin-fulke = Notre lecture de la première des trois manières de jouer publiées par Lever et Fulke en 1563. Deux pièces prennent par l’une des quatre opérations, et les prisonniers changent de camp. Nous omettons leur prise facultative par proportion.
origin-modern = Les déplacements et les prises pratiqués aujourd’hui sur BoardSpace.net, avec les victoires de Smith et Eaton. Toute prise se fait d’elle-même. C’est un jeu de notre temps, pas une preuve de ce qu’était le jeu médiéval.
compare-title = Les quatre jeux de règles comparés
compare-origin = Origine
differs-article = Un article de 1911
differs-mixture = Notre mélange, et non un jeu de Lever et Fulke
differs-manual = Un manuel de 1563
differs-online = Le jeu en ligne actuel
compare-circle = Cercle
compare-triangle = Triangle
compare-square = Carré
differs-straight = { $distance } tout droit
differs-diagonal = { $distance } en diagonale
differs-leap = { $march }, ou un saut
compare-captures = Prises par coup
differs-chosen = Une, si vous voulez
differs-unasked = Toutes, d’elles-mêmes
compare-meeting = Rencontre
differs-reach = Un égal, là où l’on peut avancer
differs-any-line = Même distance, sur toute ligne
compare-assault = Assaut
differs-gap = × les cases vides entre les deux
differs-none = Aucun
differs-span = × ou ÷ les cases, extrémités comprises
compare-ambush = Embuscade
differs-sum = Une somme, de part et d’autre
differs-operations-reach = + − × ÷, les deux pouvant y avancer
differs-operations-beside = + − × ÷, au contact de part et d’autre
compare-siege = Siège
differs-sides = Les quatre côtés occupés
differs-marches = Les quatre trajets barrés
differs-edge = Côtés ou coins ; le bord aide
compare-layer = Étage frappé
differs-ransom = Rançon ; à la base, la pyramide tombe
differs-largest = Le plus grand frappé tombe
differs-every = Tous ceux frappés tombent
compare-prisoners = Prisonniers
differs-held = Quittent le plateau
differs-turned = Changent de camp
compare-triumph = Le triomphe exige
differs-laid = Un prisonnier dans la suite
differs-fallen = La chute de la pyramide ennemie
survey-title = Durée, nulles et équilibre
survey-whose = <b>Notre mesure de notre propre moteur</b>, jouant contre lui-même à son niveau le plus faible. Elle ne dit rien du jeu parfait, ni des joueurs du Moyen Âge.
survey-honore = { $count } pièces valant { $value }
survey-turns = Coups
survey-draws = Nulles, %
survey-score = Score de Pair, %
survey-method = Chaque chiffre résume 100 parties : un score vaut donc à 10 points près environ ; pour un triomphe selon Lever & Fulke, 30 parties et environ 18 points. Les coups sont la médiane, les deux camps réunis. Une nulle vaut un demi-point, et une partie selon Lever & Fulke inachevée après 600 coups compte comme nulle.

## Figures

ruled-array = La position de départ, avec Pair en bas. Le dessin est de nous.
ruled-capture = La pièce en { $square } est prise { $method } : { $sum }.
