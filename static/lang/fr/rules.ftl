### Model-translated from ../en/.

rules-title = Les règles de { $game }
rules-about-ludus = Le jeu de dés de Wibold, évêque de Cambrai au Xe siècle, connu par l’édition de Colvener de 1615. Chaque règle porte la mention de sa source.
rules-about-rithmomachia = Les sources ont des lacunes et se contredisent. Chaque règle porte la mention de sa source, ou est signalée comme notre lecture.
source-c = Cardoso
source-po = Pulskamp & Otero
source-se = Smith & Eaton
source-lf = Lever & Fulke
source-ours = notre lecture
work-c = C. Cardoso, « Ludus Regularis: The Clergy Game », <i>Board Game Studies Journal</i> 17 (2023), 47–92.
work-po = R. Pulskamp et D. Otero, « Wibold’s Ludus Regularis, a 10th Century Board Game », <i>Convergence</i> (MAA, 2014).
work-se = D. E. Smith et C. C. Eaton, « Rithmomachia, the Great Medieval Number Game », <i>American Mathematical Monthly</i> 18 (1911). Ils suivent Boissière (1554).
work-lf = R. Lever et W. Fulke, <i>The Most Noble, Auncient, and Learned Playe, Called the Philosophers Game</i> (Londres, 1563), surtout leur troisième manière de jouer.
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
rule-unions = Deux vertus d’un même joueur dont la somme fait 21 forment une <b>union</b>, qui vaut alors le double de la plus forte : Fletus 16 et Fortitudo 5 font 32.
rule-fixed = Une vertu entre dans une union au plus, et l’on en forme autant que possible, dans l’ordre de Wibold. Une option n’autorise que les 28 paires du tableau 2 de Cardoso.
rule-karitas-score = Hors d’une union, Karitas compte double, soit 6. Avec Humilitas, elle fait 36.
chapter-ending = La fin
rule-all = Quand toutes les vertus en jeu sont prises, le meilleur score gagne.
rule-first = Ou bien les joueurs conviennent que le premier à détenir tant de vertus gagne : dix, par exemple, ou plus de la moitié.
rule-noon = Ou bien le jeu s’arrête à midi, et le meilleur score gagne. Au lieu des heures, nous comptons les manches, où chacun joue une fois.
rule-ties = La partie s’arrête aussitôt, même au milieu d’une manche. Les premiers ex æquo sont départagés par l’autre mesure, points ou vertus ; sinon, ils partagent la victoire.
rule-twice = Wibold dit que Karitas peut compter pour deux vertus « en cas de besoin ». En option, nous l’appliquons chaque fois que l’on compte les vertus d’un joueur.
rule-field = On peut limiter les vertus en jeu à celles qui ont des points pairs ou impairs, trois dés égaux, un six ou un cinq. Nous tirons cela d’une note obscure de Colvener.
rule-prize = Les perdants appellent le gagnant maître, et le prix consiste à cultiver les vertus.
chapter-boards = Les plateaux
rule-boards = Colvener a imprimé un plateau carré et un plateau rond. Nous n’avons pas vu ces planches : <b>les nôtres sont des reconstitutions</b>. Les vertus s’y suivent dans l’ordre de Wibold, dans le sens des aiguilles d’une montre.
rule-checkers = Une vertu prise est couverte du jeton de son propriétaire, comme le suggère Boetius Epo.
rule-misprints = Nous calculons les probabilités à partir de tous les lancers possibles. Quand le tableau 3 de Cardoso donne une autre valeur, la page « Chances » montre les deux.

## Rithmomachia

chapter-armies = Le plateau et les armées
rule-numbers = Le plateau a 8 cases sur 16. Pair et Impair ont chacun 24 pièces portant un nombre : des cercles, des triangles, des carrés et une pyramide.
rule-array = Les armées partent des deux extrémités ou, en option, deux rangées plus près du milieu.
rule-even-first = Pair joue le premier.
rule-layers = La pyramide de Pair, 91, a pour étages 36, 25, 16, 9, 4 et 1. Celle d’Impair, 190, a 64, 49, 36, 25 et 16. Le premier est la base.
rule-whole-pyramid = Une pyramide ne perd jamais d’étage. C’est avec son total qu’elle attaque, figure dans un triomphe et compte comme prisonnière.
chapter-moving = Les déplacements
rule-straight = Une pièce parcourt exactement sa distance, sur une rangée ou une colonne, par des cases vides et jusqu’à une case vide.
rule-distances = Un cercle se déplace de 1, un triangle de 3 et un carré de 4. Nous déplaçons la pyramide comme un carré.
rule-renaissance = Lever et Fulke comptent la case de départ, ce qui donne 1, 2 et 3. C’est une option.
rule-turn = Un coup est un déplacement ; ou un déplacement suivi d’une prise à laquelle participe la pièce déplacée ; ou une prise déjà possible. Prendre n’est jamais obligatoire, et nul ne peut passer son tour.
chapter-capturing = Les prises
rule-prisoners = Une pièce prise quitte le plateau comme prisonnière, et n’y revient que pour être posée dans un triomphe. La pièce qui la prend ne va pas sur sa case.
rule-meeting = <b>Rencontre.</b> Une pièce portant le nombre de la victime se trouve à un déplacement exactement de celle-ci, sans rien entre elles.
rule-assault = <b>Assaut.</b> Une pièce est sur la même rangée, colonne ou diagonale que la victime. Deux cases ou plus les séparent, toutes vides, et leur nombre multiplié par celui de la pièce donne celui de la victime. Les diagonales viennent de Lever et Fulke.
rule-ambush = <b>Embuscade.</b> Deux pièces ont pour somme la victime, et chacune peut atteindre l’un de deux côtés opposés de celle-ci. Nous comptons aussi une pièce qui s’y trouve déjà.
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
rule-row = Les nombres vont croissant sur des cases voisines d’une rangée, d’une colonne ou d’une diagonale. L’un au moins est une pièce du joueur, et les prisonniers sont posés sur les cases vides au cours du même coup.
rule-kinds = Trois nombres croissants a, b, c sont en progression arithmétique si a + c = 2b, géométrique si ac = b², et harmonique si b(a + c) = 2ac. Une suite de quatre, a, b, c, d, contient chaque type que forment trois d’entre eux, et elle est aussi géométrique si ad = bc.
rule-other-ends = Un camp qui n’a aucun coup permis perd. La partie est nulle quand une position se présente pour la troisième fois, ou après 100 simples déplacements de suite.
chapter-notation = Notation et corrections
rule-written = Un déplacement s’écrit f4-f5, un déplacement avec prise f4-f5xf12, une prise seule xf12 et une demande de rançon xb2=d3. Les autres coups sont pay (payer), yield (céder) et triumph (triompher).
rule-errata = Smith et Eaton indiquent moins de progressions que les nombres n’en donnent, et disent géométrique la suite 6, 8, 12, qui est harmonique. La page « Nombres » met nos décomptes en regard des leurs.
