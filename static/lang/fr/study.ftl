### The study board of Rithmomachia, and figures.

## The review

review-none = Il n’y a pas de partie à revoir. Jouez-en une, puis choisissez « { review-game } » dans ses options.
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
review-other-ransom = L’attaque était bonne. <b>Demandez la pièce en { $square }.</b>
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
editor-remove = Retirer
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
editor-no-puzzle = Cette position ne fait pas une énigme. Il faut un ennemi, une façon de se tromper, et soit une menace à arrêter, soit une victoire sûre en deux coups au plus.
editor-game = Comme partie
editor-game-about = Le jeu part de cette position, avec les réglages ci-dessus.
editor-study = Étudier

## Trying again

review-missed = { $wins ->
        [yes] On pouvait gagner ici.
       *[no] Il y avait une prise à faire ici.
    }
review-lesson = Leçon : { $lesson }
retry-find = <b>Trouvez un meilleur coup</b> pour { $side }.
retry-played = Dans la partie, on a joué { $turn } ici.
retry-weighing = L’ordinateur vérifie votre coup…
retry-same = C’est le coup de la partie. Cherchez-en un autre.
retry-wrong = <b>Il y a mieux que { $turn }.</b> Essayez un autre coup.
retry-best = <b>Bravo !</b> C’est aussi le choix de l’ordinateur.
retry-good = <b>Bravo !</b> Cela vaut à peu près le choix de l’ordinateur.
retry-play = Le jouer
practice = Entraînement
practice-begin = Retravailler vos oublis ({ $count })
practice-due = À faire : { $count }
practice-none = Rien à retravailler. Les problèmes manqués reviennent ici, ainsi que les prises oubliées que l’analyse a trouvées.
practice-about = { $missed ->
        [yes] Vous avez manqué une prise ici, dans une de vos parties.
       *[no] Vous aviez manqué ce problème.
    }

## The tree of turns

study = Étude
study-of = { $even } contre { $odd }
study-new = Nouvelle étude
study-share = Partager l’étude
study-this = Étudier cette position
study-use = Jouer d’ici, ou créer un problème
study-empty = Jouez pour les deux camps. Revenez en arrière et essayez un autre coup pour créer une variante.
study-no-dice = Seule une partie de Rithmomachia peut être étudiée.
study-start = Le début, { $side } joue
study-after = Après le coup { $number } : { $side } a joué { $turn }
study-turn = { $number }, { $side }, { $turn }{ $variation ->
        [yes] , dans une variante
       *[no] {""}
    }
study-promote = Promouvoir
study-promoted = Cette ligne passe en premier.
study-delete = Effacer d’ici
study-deleted = La ligne est effacée. <b>{ undo }</b> la rétablit.
study-full = <b>L’étude ne peut pas recevoir ce changement.</b>
study-comment = Commenter
study-title = Titre de l’étude
study-done = Terminé
study-draw = Flèches
study-draw-from = <b>Glissez pour tracer une flèche.</b> Deux touches font un cercle. Répétez pour effacer.
study-draw-to = Touchez le bout de la flèche, ou de nouveau { $square } pour un cercle.
study-arrow = flèche de { $from } à { $to }
study-ring = cercle sur { $square }
study-rubbed = Effacé.
glyph = Noter ce coup
glyph-none = Pas de note
glyph-good = Bon
glyph-mistake = Erreur
glyph-brilliant = Brillant
glyph-blunder = Gaffe
glyph-interesting = Intéressant
glyph-dubious = Douteux
share-study = Le lien contient toute l’étude telle qu’elle est, et s’ouvre à ce coup.
share-long = Cette étude est trop longue pour un lien. Téléchargez-la et envoyez le fichier, qui s’ouvre sous « { open-record } ».
games-study = Ouvrir
games-study-size = { $variations } { $variations ->
        [one] variante
       *[other] variantes
    }, { $comments } { $comments ->
        [one] commentaire
       *[other] commentaires
    }

## The engine

engine = Moteur
engine-thinking = Le moteur réfléchit…
engine-depth = Avance en prisonniers, profondeur { $depth }
engine-level = Égal
engine-leads = { $side } +{ $lead }
engine-wins = { $side } gagne en { $turns }

## Figures

figure = Figure
figure-colour = Couleur
figure-ink = Noir et blanc
figure-whole = Tout le plateau
figure-cropped = Recadré
figure-from = De la rangée
figure-to = À la rangée
figure-caption = Légende
figure-download = Télécharger le { $format }
chart-key = (Barres : { $bars }. Traits : { $marks }.)

## The annotated games

examples = Parties commentées
example-credit = Notre moteur a joué les deux camps, après quatre coups au hasard. Un modèle de langage a écrit les commentaires.
example-hunt = Chasser et défendre (1911)
example-hunt-0 = Les petits nombres chassent les grands. Le 12 attaque le 72 dès le début : 12 × 6 cases vides = 72.
example-hunt-5 = Une façon de défendre : mettre une pièce entre les deux. Le 8 ferme la ligne.
example-hunt-9 = Pour chasser, divisez d’abord : 16 ÷ 4 = 4, il faut donc quatre cases vides au 4. Ensuite, de f8, il prendrait le 12.
example-hunt-11 = Regardez ce qu’un coup découvre. Le 4 a quitté f7, donc le 3 attaque le 9 : 3 × 3 = 9.
example-hunt-21 = De h8, le 4 frapperait l’étage 16 de la pyramide. Il faut défendre tout de suite : déplacer la pyramide, ou fermer la ligne.
example-hunt-23 = Rançon ou pyramide : l’une ou l’autre fait le troisième prisonnier, et gagne.
example-triumph = Bâtir un triomphe (1911)
example-triumph-0 = Un triomphe est une progression alignée dans la moitié ennemie, avec un prisonnier. Le 4 et le 8 entrent dans plusieurs.
example-triumph-7 = D’abord le prisonnier. Avec le 16, les nombres de 4, 8, 16 sont réunis. Le 4 et le 8 doivent passer le milieu.
example-triumph-15 = Le 4 est passé. Il va rejoindre le 8.
example-triumph-23 = Le 4 et le 8 sont côte à côte, et le 16 peut être posé en b9. Il reste un coup pour occuper cette case.
example-triumph-25 = Le défenseur tombe sous l’autre 4, et offre une seconde progression : 4, 8, 12.
example-fulke-hunt = Chasser et défendre (Lever & Fulke)
example-fulke-hunt-0 = Ici les pièces sautent, donc le combat commence tôt. Une pyramide attaque avec chacun de ses étages.
example-fulke-hunt-10 = La pyramide chasse par rencontre. Ses étages 64, 49, 36 et 25 menacent quatre pièces de mêmes nombres.
example-fulke-hunt-11 = Le 25 est sauvé. Pour prendre l’une des trois autres, la pyramide doit aller en c4.
example-fulke-hunt-12 = Trop gourmand : la pyramide est au milieu des ennemis. Mieux valait d’abord amener du renfort.
example-fulke-hunt-13 = La défense est un siège, sans aucun calcul. Cinq étages comptent pour cinq pièces, et cela gagne.
example-fulke-triumph = Bâtir un triomphe (Lever & Fulke)
example-fulke-triumph-0 = Ici, le triomphe n’est permis qu’après la chute de la pyramide ennemie. Cette partie part donc d’une position tardive que nous avons composée.
example-fulke-triumph-7 = Le choix est 4, 6, 8, à pas égaux. Les ronds vont en diagonale et gardent leur couleur : choisissez des cases qu’ils peuvent atteindre.
example-fulke-triumph-13 = Le 8 est en place. Il faut c9 au 6, et b9 au 4.
example-fulke-triumph-16 = Pour défendre, occupez une case de la ligne ou prenez une de ses pièces. Le 49 ne fait ni l’un ni l’autre.
example-fulke-triumph-19 = La ligne est complète, sans aucun prisonnier. Le triomphe demande encore un coup.
example-modern-hunt = Chasser et défendre (moderne)
example-modern-hunt-0 = Les prises sont automatiques, et un assaut peut multiplier ou diviser. Comptez les cases avec les deux bouts.
example-modern-hunt-2 = Dix cases de h12 à h3, et 90 ÷ 10 = 9. Le même calcul vaut dans les deux sens : le 9 aurait pu frapper le premier.
example-modern-hunt-5 = La pyramide part en chasse. Son étage 1 prend tout nombre égal au compte des cases.
example-modern-hunt-12 = Pour défendre, tenez votre pyramide loin de l’autre, car elles ont des nombres en commun. La variante protège plutôt le 36.
example-modern-hunt-13 = Un seul saut prend trois étages, et chacun compte pour une pièce.
example-modern-triumph = Bâtir un triomphe (moderne)
example-modern-triumph-0 = Avec les deux bons prisonniers, une seule pièce au-delà du milieu suffit. Prenez d’abord, puis voyez quels nombres vont ensemble.
example-modern-triumph-7 = Le 72 prend son chasseur le premier, par division. Le 90 et le 12 sont prisonniers.
example-modern-triumph-10 = Le 120 chasse le 15, mais le 15 arrive avant. Pour défendre, demandez-vous quel nombre manque à l’ennemi.
example-modern-triumph-11 = Avec son propre 72, les prisonniers donnent 72, 90, 120. C’est harmonique : 72 est à 120 comme le pas 18 est au pas 30.
example-modern-triumph-13 = Le 72 passe. Il ne lui faut que deux cases libres alignées avec lui.
