### Model-translated from ../en/.

odds-title = Les chances de la vertu
odds-lead = Au Xe siècle, un évêque a dressé la liste de tous les résultats de trois dés. A-t-il donné à ses vertus une juste valeur ?
odds-method = Ces pages suivent C. Cardoso, « Ludus Regularis: The Clergy Game » (2023). Nous calculons chaque valeur à partir des règles, et montrons les siennes à côté des nôtres quand elles diffèrent.
odds-contents = Sommaire
odds-leaves = Pages précédente et suivante
odds-throws = De 216 lancers à 56
odds-throws-about = Pourquoi certaines vertus sortent six fois plus souvent que d’autres
odds-sampling = Quatre façons de compter
odds-sampling-about = Dés et faces à volonté, et le dénombrement qui porte le nom de Wibold
odds-table = Les chances de chaque vertu
odds-table-about = Le tableau 3 de Cardoso, recalculé
odds-points = Points et chances
odds-points-about = Les vertus rares valent-elles davantage ?
odds-vowels = Les mêmes voyelles
odds-vowels-about = Son tableau 4 : mêmes lettres, chances inégales
odds-ways = Trois façons de jouer
odds-ways-about = Lettres, points ou aiguille, et l’énigme de Karitas
odds-length = Combien de temps, et qui gagne
odds-length-about = La durée d’une partie, et l’avantage de lancer en premier
odds-simulate = Un million de lancers
odds-simulate-about = Voyez les fréquences rejoindre les probabilités
odds-game = Vos propres lancers
odds-game-about = Les dés d’une partie, réels ou à l’écran, face aux probabilités
odds-virtues = Les 56 vertus
odds-virtues-about = Une carte pour chacune, avec tous les lancers qui la gagnent
odds-symbolism = Le sens des nombres
odds-symbolism-about = Les raisons de Wibold, de la Trinité aux Psaumes

## Tableaux et graphiques

per-cent = { $figure } %
download-csv = CSV
download-table = Télécharger en CSV : { $caption }
table-sorts = Touchez un en-tête pour trier le tableau. Le graphique suit.
column-latin = Vertu
column-pips = Dés
column-points = Points
column-virtues = Vertus
column-orders = Lancers sur 216
column-outcomes = Gains sur 864
column-probability = Fraction
column-percent = Chances
column-printed_percent = Publié
column-vowels = Voyelles
column-dice = Dés
column-faces = Faces
column-sequences = Avec ordre, avec répétition
column-arrangements = Avec ordre, sans répétition
column-combinations = Sans ordre, sans répétition
column-w = Sans ordre, avec répétition
column-mode = Façon de jouer
column-any_percent = Toutes vertus
column-least_percent = La plus rare
column-most_percent = La plus probable
column-reading = Second lancer
column-second_throw = Réussite
column-wait = Attente moyenne en tours
column-letters = Dés à lettres
column-pips_only = Dés ordinaires
column-pointer = L’aiguille
column-ending = La partie finit
column-seat = Place
column-win_percent = Victoires
column-low = Borne inférieure
column-high = Borne supérieure
column-from_turns = Du tour
column-to_turns = Au tour
column-games = Parties
column-turns = Tours
column-gap_percent = Écart maximal
column-named = Sorties
column-expected_named = Attendues
column-won = Gains
column-expected = Gains attendus
column-observed_percent = Fréquence
caption-sums = Vertus et lancers pour chaque somme
caption-samples = Les quatre dénombrements, selon le nombre de dés
caption-odds = Les chances de gagner une vertu libre en un tour
caption-vowels = Les vertus qui demandent les mêmes voyelles
caption-ways = Les chances de gagner une vertu au premier tour
caption-karitas = Karitas selon trois lectures
caption-modes = Chaque vertu dans les trois façons de jouer
caption-endings = Nombre moyen de tours d’une partie à deux
caption-seats = Victoires par place, avec leurs intervalles à 95 %
caption-lengths = Les parties selon leur durée
caption-gaps = L’écart entre fréquences et probabilités
caption-simulation = Les gains de chaque vertu dans la simulation
caption-game-sums = Les tours de cette partie, par points
caption-game = Les tours de cette partie, par vertu
chart-sums = Sommes de 3 à 18
chart-chances = Chances en un tour
chart-scatter = Chances en un tour, selon les points de la vertu
chart-frequencies = Gains obtenus, face aux probabilités
chart-lengths = Parties par durée (chaque barre commence au tour indiqué)
chart-game-sums = Nombre de sorties de chaque somme
chart-game-wins = Lancers gagnants pour chaque vertu
until-first = À { virtues-count }
until-noon = Après { $count } { $count ->
        [one] manche
       *[other] manches
    }

## 216 lancers

throws-lead = Trois dés peuvent tomber de 6 × 6 × 6 = 216 façons, toutes aussi probables. Wibold ne regarde pas quel dé montre quel nombre. Regroupez les lancers qui ne diffèrent que par l’ordre, et il reste 56 piles : une par vertu.
throws-in-order = Les 216 lancers
throws-piled = En 56 piles
pile-heading = { $height ->
        [1] Trois dés égaux
        [3] Une paire
       *[6] Tous différents
    } : { $piles } × { $height } = { $throws } lancers
throws-orders = { $virtue } sort dans <b>{ $count } des 216</b> lancers :
throws-unequal = Les 56 vertus ne sont donc <b>pas équiprobables</b>. Trois nombres différents peuvent tomber dans six ordres, une paire dans trois, et trois nombres égaux dans un seul. Touchez un lancer pour retrouver les autres de sa pile.
throws-sums = Neuf ou dix ?
throws-sums-why = Chacune de ces sommes correspond à { $virtues } vertus : elles semblent donc aussi probables l’une que l’autre. Comptez plutôt les lancers : { $nine } font neuf, et { $ten } font dix.

## Quatre façons de compter

sampling-lead = Lancer <i>k</i> dés à <i>n</i> faces revient à tirer <i>k</i> objets parmi <i>n</i>. Combien y a-t-il de résultats ? Cela dépend de deux questions : l’ordre compte-t-il, et un objet peut-il sortir deux fois ?
sampling-sequences = Des dés que l’on distingue : <i>n</i> × <i>n</i> × …, une fois par dé.
sampling-arrangements = Les médailles d’une course : <i>n</i> × (<i>n</i> − 1) × …, avec <i>k</i> facteurs.
sampling-combinations = Une main de cartes : <i>n</i>! ÷ (<i>k</i>! × (<i>n</i> − <i>k</i>)!).
sampling-w = Des dés identiques : (<i>n</i> + <i>k</i> − 1)! ÷ (<i>k</i>! × (<i>n</i> − 1)!).
sampling-wibold = W comme Wibold
sampling-name = La liste de Wibold résout le quatrième cas pour trois dés à six faces. Cardoso, qui cite Kreith et Kysh (1988), note ce nombre W en son honneur.
sampling-why = Pour comprendre la formule, rangez les dés dans des boîtes, une par face. On obtient une file de dés ({ $dice }) et de cloisons entre les boîtes ({ $walls }). Choisir, parmi ses places ({ $places }), celles qu’occupent les dés, c’est choisir le résultat.
sampling-too-many = Les résultats sont énumérés ici quand il n’y en a pas plus de { $most }.

## Les tableaux

table-lead = Avec le dé à quatre faces, les quatre dés peuvent tomber de 216 × 4 = 864 façons, et nous les essayons toutes. La vertu la plus probable est <b>{ $likeliest }</b>, gagnée dans { $most } cas. Les plus rares sont <b>{ $rarest }</b>, gagnées chacune dans { $least } cas.
table-printed = Le tableau 3 de Cardoso concorde avec le nôtre sur { $agreeing } lignes. Les { $differing } autres portent sa valeur à côté de la nôtre. Pour { $halved } d’entre elles, toutes à trois nombres différents, sa valeur est exactement la moitié.
table-karitas = Pour Karitas, les gains sur 864 ne donnent droit qu’à un second lancer. Ses chances en tiennent compte, et dépendent donc de la lecture de la règle.
vowels-lead = On pourrait croire que des vertus qui demandent les mêmes voyelles ont des chances et des points semblables. Souvent, il n’en est rien : leurs dés décident des voyelles qui peuvent sortir, et leurs consonnes diffèrent aussi.
vowels-printed = Le tableau 4 de Cardoso fait cette comparaison. Nous donnons toutes les vertus qui partagent leurs voyelles avec une autre.
points-lead = D’ordinaire, un jeu de hasard paie davantage ce qui est plus rare : ces ronds descendraient alors de gauche à droite. Ce n’est pas le cas. C’est la principale conclusion de Cardoso : <b>Wibold n’a pas fixé la valeur de ses vertus d’après leur rareté</b>. Touchez un rond pour voir ses vertus ; les plus gros en contiennent plusieurs.
points-ours = Calculé
points-spot = <b>{ $points } points, { $chance } :</b>
points-finding = La corrélation est <b>r = { $r }</b> ; −1 signifierait que le plus rare vaut toujours le plus. Les points n’expliquent donc que { $share } de la variation des chances.
points-why = La faible pente observée va même dans le mauvais sens : les faces élevées portent plus de voyelles, ce qui rend les vertus de grande valeur un peu plus faciles à épeler. Wibold a choisi ses nombres pour d’autres raisons, qui étaient religieuses.
ways-lead = L’aiguille donne la même chance à chaque vertu. Les dés ordinaires favorisent celles qui ont trois nombres différents. Les dés à lettres ajoutent une épreuve d’orthographe, si bien que beaucoup de tours ne rapportent rien.
ways-karitas = L’énigme de Karitas
ways-karitas-why = Karitas a deux A, mais le lancer 1, 1, 1 ne montre que A, E et I. Aussi { $count } des 864 lancers, ceux qui donnent 1, 1, 1 et une de ses consonnes, ouvrent-ils droit à un second lancer. Les sources en permettent trois lectures. La première donne la valeur de Cardoso, et c’est notre choix par défaut.
ways-each = Vertu par vertu

## Simulations

length-lead = Les premières vertus viennent vite. Les dernières se font attendre, car presque chaque lancer en désigne une déjà prise. Les notes de la chronique admettent qu’une partie entière peut durer de longues heures, et proposent des fins plus rapides.
length-method = Ce sont des estimations, arrondies à deux chiffres significatifs. Les tours des deux joueurs sont comptés.
length-seats = Que gagne-t-on à lancer en premier ?
length-seats-why = Qui joue plus tôt tente sa chance le premier sur chaque vertu libre et, dans une course, peut finir avant que les autres aient eu leur tour. Laissez l’ordinateur en faire l’expérience.
length-play = Jouer les parties
length-first = La première place a gagné <b>{ $share }</b> de ces parties (intervalle à 95 % : de { $low } à { $high }). Une part égale serait de { $fair }.
length-mean = La durée moyenne a été de <b>{ $turns } { $turns ->
        [one] tour
       *[other] tours
    }</b>.
length-figures = Les données du graphique
simulate-lead = Ici, toutes les vertus restent libres, et nous comptons combien de fois chacune est gagnée. Les barres montrent ce qui s’est produit, et les repères les probabilités exactes. Essayez cent tours, puis un million.
simulate-gaps = Avec cent fois plus de tours, les fréquences sont environ dix fois plus proches des probabilités.
run-seed = Graine
run-any-seed = au hasard
run-label = Avancement
game-lead = Cette partie compte <b>{ $turns } { $turns ->
        [one] tour
       *[other] tours
    }</b>.
game-real-only = Seuls les tours joués avec de vrais dés sont représentés : <b>{ $turns } sur { $all }</b>.
game-bars = Les barres montrent ce qui est sorti, et les repères ce que les probabilités laissent attendre. Dans une partie courte, de grands écarts sont tout à fait normaux.
game-wins = Ci-dessous, un lancer compte comme un gain s’il suffisait pour gagner une vertu libre, même si cette vertu était déjà prise.
game-none = Il n’y a pas encore de partie de Ludus Regularis à représenter. Jouez quelques tours, puis revenez.
game-real-dice = Pour obtenir le graphique de vos propres dés, choisissez <i>Utiliser de vrais dés</i> dans les options d’une partie, et saisissez chaque lancer.
game-begin = Jouer avec des dés ordinaires
game-return = Ouvrir cette partie

## Les vertus

virtues-lead = Wibold énumère les vertus dans l’ordre de leurs dés, et les groupe selon le plus petit dé. Touchez-en une pour voir sa carte.
group-mother = La mère des vertus
group-guardian = La gardienne des vertus
group-numbered = { $number ->
        [1] Premier groupe : les filles de Karitas
        [2] Deuxième groupe : le plus petit dé est deux
        [3] Troisième groupe : le plus petit dé est trois
        [4] Quatrième groupe : le plus petit dé est quatre
       *[5] Cinquième groupe : le plus petit dé est cinq
    }
card-group = Place
card-number = Le nombre { $points }
card-unions = Avec une vertu de { $points } points, elle fait 21, et la paire vaut { $worth }. Le tableau 2 de Cardoso l’associe à { $partner }.
card-chance = <b>{ $chance }</b> en un tour, soit { $fraction }.
card-reading = Second lancer : « { $reading } ».
card-printed = Cardoso indique { $chance }.
card-which = Quels lancers la gagnent ?
card-wins = Sur les 864 lancers possibles des quatre dés, { $named } désignent cette vertu. Parmi eux, <b>{ $count }</b> { $count ->
        [one] permet
       *[other] permettent
    } d’épeler son nom.
card-wins-karitas = Sur les 864 lancers possibles des quatre dés, { $named } désignent Karitas. Aucun ne montre deux A, mais <b>{ $count }</b> ont une de ses consonnes et donnent droit à un second lancer.
card-outcomes = Les lancers qui désignent cette vertu
card-cubes = Les trois cubes
card-short = il manque { $vowels }
card-field = Les 864 lancers, un par case. Les bleus réussissent ; les dorés désignent cette vertu, mais sans l’épeler.

## La symbolique, d’après Cardoso (2023)

symbolism-lead = Les probabilités n’expliquent pas les choix de Wibold, mais la Bible et les Pères de l’Église les éclairent souvent. Nous résumons ici ce que Cardoso (2023) trouve dans son texte et dans les notes de Colvener.
symbolism-order = L’ordre des vertus
symbolism-order-told = Karitas vient en premier, car toute la Loi dépend de l’amour (Matthieu 22), et les autres vertus en sont les rameaux. Humilitas vient en dernier, pour garder ce qui a été acquis : sans elle, avertit Wibold, les autres vertus s’envolent comme poussière. Colvener admire l’ordre qui règne entre les deux : la Foi et l’Espérance complètent les vertus théologales, puis viennent les quatre vertus cardinales.
symbolism-dice = L’âme et le corps
symbolism-dice-told = Les voyelles figurent l’âme, et les consonnes le corps. On lit donc les cubes par le dessus, car l’esprit retourne à Dieu, et le tétraèdre par le dessous, car le corps retourne à la terre (Ecclésiaste 12). Le Q est absent des dés : les grammairiens le jugeaient inutile.
symbolism-numbers = Les nombres
symbolism-numbers-told = Chaque somme de 3 à 18 a un sens. Les unions les relient en partant des deux bouts, 3 avec 18 et 4 avec 17, pour faire toujours 21. Cardoso note que deux dés donnent eux aussi 21 résultats, sans tenir compte de l’ordre.
symbolism-caution = Ces sens appartiennent aux nombres, et rarement aux vertus qui les portent. Cardoso prévient aussi qu’il est souvent difficile de savoir qui parle, de Wibold, de Baldéric ou de Colvener.
symbol-3 = La Trinité.
symbol-4 = Les quatre évangélistes.
symbol-5 = Les cinq sens, qu’il faut maîtriser.
symbol-6 = Une œuvre parfaite, car 6 est la somme de ses parties : 1 + 2 + 3.
symbol-7 = Trois et quatre réunis : les sept dons de l’Esprit.
symbol-8 = Le huitième âge, la vie à venir.
symbol-9 = Les neuf chœurs des anges.
symbol-10 = Les dix commandements.
symbol-11 = Un pas au-delà des commandements : le péché, et sa pénitence.
symbol-12 = Les douze apôtres, et les douze pierres des tribus d’Israël.
symbol-13 = Cinq, pour les sens, ajouté à huit, pour la vie à venir.
symbol-14 = La grâce du sept, répandue deux fois.
symbol-15 = Deux fois six, plus trois : les quinze psaumes de la montée vers Sion.
symbol-16 = Trois fois cinq, plus un : les sens gouvernés par la physique, la logique et l’éthique, et ramenés au Dieu unique.
symbol-17 = Deux fois sept, plus trois. En union avec 4, il lie la Continence à la Foi.
symbol-18 = Deux fois sept, plus quatre. En union avec 3, il lie l’Humilité à la Charité.

## Pasted throws

caption-pasted-sums = Les lancers collés, par points
caption-pasted = Les lancers collés, par vertu
paste-lead = Mettez dans le cadre les lancers de chacun, une liste après l’autre : ils formeront un seul graphique.
paste-label = Lancers, saisis ou tirés d’un tableur
paste-forms = Écrivez 136 ou 1 3 6, ou utilisez trois colonnes ; 136M pour les dés à lettres, ou un nom latin pour l’aiguille. La liste peut compter { $most } caractères et reste sur cet appareil.
paste-too-long = Cette liste est trop longue : la limite est de { $most } caractères. Prenez-en une plus courte.
paste-counted = Lancers représentés : <b>{ $count }</b>.
paste-left-out = Non comptés : <b>{ $count }</b>.
paste-line = <b>Ligne { $line } :</b> « { $text } ».
paste-entry = <b>Ligne { $line }, entrée { $entry } :</b> « { $text } ».
paste-bad-pips = Un dé marque de 1 à 6.
paste-bad-count = Un lancer compte trois dés.
paste-bad-times = Écrivez par un nombre entier combien de fois il est sorti. Une liste compte au plus { $most } lancers.
paste-bad-kind = Un graphique ne réunit qu’un type de lancer, ici comme { $example }.
paste-bad-second = Ce second lancer pour Karitas n’est pas permis ici.
paste-further = Et { $count } de plus. Corrigez d’abord ces entrées pour voir la suite.
paste-wins = Les barres montrent ce qui est sorti, et les repères ce que les probabilités laissent attendre. Ci-dessous, un lancer compte comme un gain s’il suffit pour gagner une vertu libre.

## Predictions

predict-first = D’abord, votre prédiction
predict-numbered = { predict-first } : { $number } sur { $count }
predict-unmarked = Ce n’est pas noté. Dites ce que vous pensez, puis voyez.
predict-number = Un nombre de 0 à { $most }
predict-bad-number = Saisissez un nombre entier de 0 à { $most }.
predict-go = Vérifier
predict-yours = Votre prédiction
predict-truth = La réponse
predict-outcome = { predict-yours } : { $yours }. { predict-truth } : { $truth }.
predict-orders = Vous lancez trois dés à la fois. Qu’est-ce qui est le plus probable : un 1, un 2 et un 3, ou trois 2 ?
predict-orders-1 = 1, 2 et 3
predict-orders-2 = 2, 2 et 2
predict-orders-3 = Aussi probables
predict-orders-why = 1, 2 et 3 peuvent sortir dans { $mixed } ordres, et trois 2 dans { $alike } seul.
predict-ten = Six combinaisons de trois dés font 9, par exemple 1, 2, 6. Six autres font 10. Quelle somme est la plus probable ?
predict-ten-1 = Neuf
predict-ten-2 = Dix
predict-ten-3 = { predict-orders-3 }
predict-ten-why = Comptez tous les ordres : { $nine } lancers font neuf, et { $ten } font dix.
predict-sums = Une classe lance trois dés des centaines de fois et fait la somme à chaque lancer. Quelles sommes sortiront le plus souvent ?
predict-sums-1 = De 3 à 6
predict-sums-2 = De 9 à 12
predict-sums-3 = De 15 à 18
predict-sums-4 = Toutes à peu près autant
predict-sums-why = Sur les 216 lancers possibles, { $middle } font de 9 à 12. Seuls { $outer } font de 3 à 6, et autant de 15 à 18. Vos lancers le confirment-ils ?
predict-count = { $dice } dés à { $faces } faces peuvent tomber de { $throws } façons. Combien de résultats reste-t-il si l’on ne regarde pas quel dé montre quel nombre ?
predict-count-why = Une division ne suffit pas, car un lancer où un nombre se répète a moins d’ordres qu’un autre. Le quatrième dénombrement, ci-dessous, montre comment faire.
predict-card = Les quatre dés peuvent montrer { $pips } de { $named } façons. Pour gagner { $virtue }, les cubes doivent aussi montrer ses voyelles, et le quatrième dé l’une de ses consonnes. Sur ces { $named }, combien gagnent ?
predict-karitas = Les quatre dés peuvent montrer { $pips } de { $named } façons. Pour obtenir un second lancer pour { $virtue }, le quatrième dé doit montrer l’une de ses consonnes. Sur ces { $named }, combien le font ?
predict-card-why = Chaque cube a ses voyelles, et chaque face du quatrième dé ses consonnes. Le tableau ci-dessous les essaie toutes.
predict-points = Une vertu vaut de 3 à 18 points. Celles qui valent plus sont-elles plus difficiles à gagner ?
predict-points-1 = Oui, bien plus difficiles
predict-points-2 = Non, bien plus faciles
predict-points-3 = Les points en disent peu
predict-points-why = Des vertus de même valeur peuvent avoir des chances très différentes. Comparez les ronds d’une même colonne.
predict-unwon = Nous jouons { $turns } tours. Sur les 56 vertus, combien ne seront pas gagnées une seule fois ?
predict-unwon-why = C’est une moyenne ({ $way } : { $mean }), et chaque série diffère. Essayez-en plusieurs, et comptez les vertus sans barre.
predict-gap = La fréquence d’une vertu s’écarte toujours un peu de sa probabilité exacte. Que devient cet écart si l’on joue 100 fois plus de tours ?
predict-gap-1 = Il reste le même
predict-gap-2 = Environ 10 fois plus petit
predict-gap-3 = Environ 100 fois plus petit
predict-gap-4 = Il grandit
predict-gap-why = Le hasard se lisse, mais lentement. Lancez la série, et comparez les écarts dans le tableau sous le graphique.
