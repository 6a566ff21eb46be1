### Model-translated from ../en/.

numbers-tab-armies = Armées
numbers-tab-progressions = Progressions
numbers-tab-music = Musique
numbers-title-armies = Les nombres des armées
numbers-title-progressions = Les progressions gagnantes
numbers-title-music = La musique des nombres
numbers-lead-armies = Aucun nombre n’est sur le plateau par hasard. Chaque armée naît de quatre racines, selon l’arithmétique que les écoles tenaient de Boèce.
numbers-lead-progressions = Un triomphe se gagne en alignant des nombres selon l’une des trois progressions de l’arithmétique grecque.
numbers-lead-music = Deux nombres peuvent être deux notes : 2 pour 1, c’est une octave. Les anciens auteurs aimaient les suites que l’on peut entendre.
numbers-no-piece = Aucune pièce ne s’appelle « { $text } ».

## Les armées

numbers-growth = À partir de quatre racines
numbers-growth-about = Lisez chaque colonne de haut en bas, comme la construisent Smith et Eaton (1911). Touchez une pièce pour voir d’où vient son nombre, ce qu’elle peut prendre et ce qui peut la prendre.
numbers-row-0 = <b>Les racines.</b> Le 1 n’y figure pas : on y voyait la source des nombres, et non un nombre.
numbers-row-1 = <b>Leurs carrés.</b> Chaque racine multipliée par elle-même.
numbers-row-2 = <b>La somme</b> des deux cercles.
numbers-row-3 = <b>Une part de plus :</b> 6 + la moitié de 6 = 9. Son nom ancien est superparticulier.
numbers-row-4 = <b>La somme</b> des deux triangles. Dans chaque armée, l’une de ces sommes est la pyramide.
numbers-row-5 = <b>Plusieurs parts de plus :</b> 15 + deux tiers de 15 = 25. Son nom ancien est superpartient.
origin-0 = { $number } est une racine : les cinq pièces du dessous en sont toutes issues.
origin-1 = C’est le carré de sa racine : { $root } × { $root } = { $number }.
origin-2 = C’est la somme des deux cercles du dessus : { $higher } + { $above } = { $number }.
origin-3 = Partagez { $above } en { $low } parties de { $part }, et ajoutez une de ces parties : { $number }. Le rapport { $high } : { $low } s’appelait <i>{ $latin }</i>.
origin-4 = C’est la somme des deux triangles du dessus : { $higher } + { $above } = { $number }.
origin-5 = Partagez { $above } en { $low } parties de { $part }, et ajoutez { $root } de ces parties : { $number }. Le rapport est { $high } : { $low }.
numbers-takes = Cette pièce peut prendre
numbers-taken = Elle peut être prise par
numbers-ransom = pour une rançon
numbers-siege-only = Seulement par siège : ni rencontre, ni assaut, ni embuscade ne conviennent.
numbers-key = × 4 indique un assaut à travers 4 cases vides, + une embuscade, et = seul une rencontre. Un siège prend n’importe quelle pièce.
numbers-key-signs = = seul indique une rencontre, et le reste une embuscade avec une seconde pièce. Un siège prend n’importe quelle pièce.
numbers-key-turned = Les pièces retournées offrent d’autres moyens.
numbers-key-gap = Un assaut compte les cases vides entre les deux pièces.
numbers-key-span = Un assaut compte les cases de sa ligne, extrémités comprises.
numbers-both = { $first }, { $second }
numbers-pyramids = Les deux pyramides
numbers-pyramids-about = Deux de ces sommes sont aussi des sommes de nombres carrés, que l’on empilait pour les construire.
pyramid-of-even = Celle de Pair est <i>perfecta</i> : elle a tous les carrés, de sa base jusqu’à 1.
pyramid-of-odd = Celle d’Impair est <i>tricurta</i>, trois fois tronquée : il lui manque 9, 4 et 1.
numbers-mensa = Au XIIe siècle, Fortolfus donnait à ses lecteurs une telle table pour leurs assauts. Pendant la partie, la nôtre se trouve dans les Options.

## Les progressions

progressions-rule-arithmetic = <b>Arithmétique :</b> 2, 3, 4 ajoute toujours le même nombre.
progressions-rule-geometric = <b>Géométrique :</b> 4, 6, 9 multiplie toujours par le même nombre.
progressions-rule-harmonic = <b>Harmonique :</b> dans 3, 4, 6, l’écart double, et 6 est le double de 3. Écarts et bouts grandissent dans le même rapport.
progressions-all = Toutes les suites gagnantes
progressions-any = Peu importe
progressions-kind = Type
progressions-side = Avec un prisonnier, pour
progressions-number = Avec la pièce
progressions-found = Pour { $goal } : <b>{ $count ->
        [0] aucune suite
        [one] une suite
       *[other] { $count } suites
    }</b>.
progressions-hear = Écouter { $numbers }
progressions-one-army = Tous dans la même armée : aucun prisonnier ne peut y entrer.
counts = Combien y en a-t-il ?
counts-about = Smith et Eaton (1911) donnent des décomptes, et n’énumèrent que les six suites de la dernière ligne. Nous avons essayé tous les groupes de trois et de quatre nombres des armées, et en avons trouvé davantage.
counts-class = Suite
counts-printed = Publié
counts-ours = Calculé
counts-arithmetic = Trois, arithmétique
counts-geometric = Trois, géométrique
counts-harmonic = Trois, harmonique
counts-major = Quatre, de deux types
counts-praestantissima = Quatre, des trois types
counts-note = Les deux dernières colonnes comptent les suites qu’un camp peut former avec un seul prisonnier. Une suite comme 6, 8, 9, 12 compte aussi comme géométrique, car 8 ÷ 6 = 12 ÷ 9. La plupart des exemples de Smith et Eaton en ont besoin. Leur suite 7, 8, 9, 12 est seulement arithmétique ; 6, 8, 9, 12 réunit les trois types.
cubic = La victoire cubique
cubic-about = Un cube a <b>6 faces, 8 sommets et 12 arêtes</b>, d’où le nom que Fortolfus a donné à cette suite. Smith et Eaton la disent géométrique, mais elle est harmonique.

## La musique

music-own = Ou vos propres nombres
music-bad = « { $text } » n’est pas une suite. Écrivez de 2 à { $most } nombres entiers différents, de 1 à { $highest }.
music-hear = Tout écouter
music-sound-on = Activer le son
music-pair = { $high } sur { $low } donne { $ratio }
music-why = Pourquoi ces nombres
music-why-about = Une corde réduite de moitié sonne une octave plus haut ; ses deux tiers donnent une quinte, ses trois quarts une quarte. La suite 4, 6, 8, 12 réunit les trois progressions, et chacune de ses paires forme l’un de ces intervalles, ou deux mis bout à bout. Smith et Eaton (1911) les montrent dans un schéma.
music-note = Les anciens auteurs pensaient à des longueurs de corde, où le plus grand nombre sonne plus grave. Ici, un nombre est une fréquence : il sonne donc plus aigu, mais les intervalles sont les mêmes. Les noms des tierces et des sixtes sont modernes.
interval-2-1 = Octave
interval-3-2 = Quinte
interval-4-3 = Quarte
interval-3-1 = Douzième
interval-4-1 = Double octave
interval-9-8 = Ton
interval-5-4 = Tierce majeure
interval-6-5 = Tierce mineure
interval-5-3 = Sixte majeure
interval-8-5 = Sixte mineure
interval-other = { $count ->
        [0] Moins d’un demi-ton
        [one] Environ un demi-ton
       *[other] Environ { $count } demi-tons
    }
