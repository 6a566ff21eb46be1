### Homework: setting it, doing it, and checking the receipts.

## The assignment

homework-lesson = Leçon : { $name }
homework-step = { $name }, étape { $number }
homework-puzzle = Énigme : { $name }
homework-under = { $name } ({ $rules })
homework-worksheet = Exercices : { $name }
homework-prediction = Prédiction : { $name }
homework-own = Problème { $number } du professeur
homework-list = Tâches
homework-place = Tâche { $number } sur { $count }
homework-place-step = { $task } · étape { $number }/{ $count }
homework-begin = Commencer
homework-resume = Continuer
homework-empty = Ce lien ne contient aucune tâche à ouvrir. Demandez le lien complet à votre professeur.
homework-unknown = La tâche « { $id } » n’existe pas et a été ignorée. Le lien est peut-être tronqué.
homework-cut = Ce lien est tronqué : il manque peut-être des tâches. Demandez le lien entier. Le travail fait ici comptera quand même.
homework-too-many = Un devoir compte au plus { $most } tâches.
homework-unreadable = Votre travail précédent est illisible. Une nouvelle réponse le remplacera.

## The pupil

name-yours = Vos prénom et nom
name-confirm = Valider
name-change = Ce n’est pas vous ? Changer le nom
name-about = Il figure sur votre reçu et détermine les nombres de vos exercices.
name-same = Même élève
name-another = Autre élève
name-kept = Le travail de { $name } passe sous le nouveau nom.
name-apart = Chaque élève a son propre travail. Celui de { $name } est conservé.
name-long = Seuls les { $most } premiers caractères du nom sont utilisés.
hand-in = Rendre le devoir
hand-in-early = Rendre ce que j’ai fait
hand-in-about = Envoyez ce reçu en entier à votre professeur, par message ou en fichier.
hand-in-besides = Si votre résultat n’apparaît pas sur votre plateforme, envoyez ce reçu à votre professeur.
receipt = Reçu
receipt-copy = Copier le reçu
receipt-holds = Il contient le devoir, votre nom, vos réponses, vos essais et vos indices. Rien ne part tant que vous ne l’envoyez pas.
platform-sends = Chaque réponse est envoyée à votre plateforme : vous pouvez reprendre plus tard.
platform-sent = Votre travail a été envoyé à votre plateforme. Rouvrez ce devoir depuis votre cours pour vérifier qu’il est arrivé.
platform-recorded = Votre plateforme a tout ce travail.
platform-unrecorded = Ceci est un aperçu ou une relecture. Votre plateforme n’enregistre rien de ce que vous faites maintenant.
platform-score = Vous y avez déjà un score de { $score }. Rien ici ne le fera baisser.
platform-failed = Votre plateforme n’a pas enregistré votre dernier travail. Si cela dure, rendez le reçu placé sous la liste des tâches.
platform-again = Renvoyer

## A worksheet on screen

blank-ordered = Lancers possibles
blank-unordered = Résultats, sans ordre
blank-throws = Nombre de lancers pour { $of }
blank-likeliest = Sort le plus souvent
blank-orders = Nombre d’ordres
blank-faces = Nombre de faces
blank-chance = Probabilité, en fraction ou en %
blank-wins = Gains de { $virtue }
blank-total = Total
blank-victims = Leurs nombres, séparés par des virgules
blank-three = Trois nombres : { $kind }
blank-ratio = Le deuxième nombre divisé par le premier
mark-check = Vérifier
mark-right = Juste
mark-empty = Remplissez ce champ.
mark-long = Écrivez au plus { $most } caractères.
mark-no-number = Écrivez un nombre en chiffres, comme 25, 3/8 ou 2,5 %.
mark-no-list = Écrivez les nombres en chiffres, comme 3, 5, 7.
mark-count = Écrivez combien il y en a, et non une fraction ou un pourcentage.
mark-digits = Presque. Donnez un chiffre de plus, ou une fraction.
mark-percent = Si c’est un pourcentage, ajoutez le signe %.
mark-high = <b>Trop grand.</b>
mark-low = <b>Trop petit.</b>
mark-stray = <b>{ $number } n’en fait pas partie.</b>
mark-more = <b>Il y en a d’autres.</b>
why-ordered = Chaque face du dé rouge va avec chaque face du blanc, et chaque paire avec chaque face du bleu.
why-unordered = Comptez ceux à trois nombres égaux, ceux à deux égaux et ceux à trois différents.
why-orders = Écrivez ses trois nombres dans tous les ordres. Échanger deux nombres égaux ne change pas le lancer.
why-likeliest = Tous les lancers sont aussi probables : comparez leur nombre.
why-sums = Listez les résultats de cette somme. Chacun vaut un, trois ou six lancers.
why-vowel-orders = Pour chaque ordre, lisez dans le tableau les voyelles des trois cubes. Il faut toutes celles du nom.
why-faces = Une face convient si elle porte au moins une consonne du nom.
why-chance = Multipliez les ordres par les faces, puis divisez par les 864 lancers de quatre dés.
why-expect = Prenez sa part des 864 lancers et multipliez par le nombre de tours.
why-score = Trouvez d’abord les deux qui font 21 et doublez la plus forte. Ajoutez les autres, Karitas deux fois.
why-captures = Essayez les trois façons de prendre sur chaque pièce sombre, et comptez bien les cases vides.
why-assault = Le nombre doit valoir { $by } fois un entier de 2 à 14.
why-pyramid = Le nombre d’une pyramide est la somme de ses étages.
why-kinds = Comparez d’abord les deux différences, puis les deux rapports.
why-arithmetic = Exemple : dans 10, 13, 16, le nombre du milieu est à mi-chemin : (10 + 16) ÷ 2 = 13.
why-geometric = Exemple : dans 2, 10, 50, milieu × milieu = premier × dernier : 10 × 10 = 2 × 50.
why-harmonic = Exemple : dans 10, 12, 15, le nombre du milieu est 2 × 10 × 15 ÷ (10 + 15) = 12.
why-ratio = Le dernier nombre divisé par le troisième donne la même chose.

## Setting it

set-title = Titre
set-title-long = Seuls les { $most } premiers caractères du titre sont utilisés.
set-none = Choisissez des tâches dans les listes ci-dessous. Les élèves les reçoivent dans l’ordre affiché ici.
set-raise = Monter : { $task }
set-remove = Retirer : { $task }
set-lessons = Ajouter des leçons
set-puzzles = Ajouter des énigmes
set-predictions = Ajouter une prédiction
set-predictions-about = Un écran de probabilités demande aux élèves ce qu’ils attendent, puis le leur montre. Toute prédiction valide la tâche.
set-worksheets = Ajouter des exercices
set-worksheets-about = Six questions corrigées automatiquement. Le nom de chaque élève détermine ses nombres.
set-own = Ajouter votre problème
set-own-about = Créez une position, puis choisissez <i>{ editor-done }</i> et <i>{ editor-homework }</i>. Vous reviendrez ici.
set-give = Le donner à la classe
set-empty = Ajoutez une tâche ci-dessous, et le lien apparaîtra ici.
set-try = Essayer comme un élève
set-new = Commencer un nouveau devoir
set-receipts = Hors d’une plateforme, chaque élève rend un court reçu. Mettez cette page en favori pour modifier le devoir plus tard : les élèves gardent leur travail.
outlet-link = Lien
outlet-qr = Code QR
outlet-frame = Intégrer
outlet-package = SCORM
outlet-link-about = Envoyez ce lien à vos élèves. Ils n’ont pas besoin de compte.
outlet-qr-about = Projetez-le : les élèves ouvrent le lien avec l’appareil photo de leur téléphone.
outlet-frame-about = { embed-about }
outlet-package-about = Un paquet SCORM 1.2 pour Moodle, Canvas et leurs semblables. Il transmet l’achèvement, la note et la durée au carnet de notes. Il faut le réseau pour le créer.
outlet-download = Télécharger le paquet
outlet-failed = Un fichier n’est pas arrivé. Vérifiez la connexion, puis réessayez.
outlet-too-long = Le lien est trop long pour un code QR. Retirez un de vos problèmes, ou envoyez le lien.
outlet-local = Cette adresse ne fonctionne que sur cet ordinateur. Pour vos élèves, préparez le devoir sur une copie hébergée de Cloister.

## The receipts

receipts = Reçus
receipts-about = Collez ici les messages de vos élèves, tous à la fois. Salutations et signatures ne gênent pas. Tout est gardé jusqu’à la fermeture de cet onglet, et rien n’est envoyé.
receipts-files = Ajouter des fichiers
receipts-clear = Effacer
receipts-none = Aucun reçu trouvé. Chacun commence par « [cloister ».
receipts-too-many = C’est trop à la fois. La limite est de { $most } reçus dans { $size } Mo de texte.
receipts-read = Reçus dans le tableau : <b>{ $count }</b>. À vérifier : <b>{ $faults }</b>.
receipts-faults = Reçus à vérifier
receipt-of = <b>{ $name }</b> : { $cause }
receipt-damaged = Ce reçu est abîmé ou tronqué. Redemandez-le.
receipt-foreign = Ce reçu concerne un autre devoir (« { $title } ») et est ignoré.
receipt-shared = Ce reçu a été fait pour « { $title } », donné séparément. Les tâches communes sont comptées.
receipt-doubled = C’est le même reçu qu’à la ligne { $line } ; il compte une fois.
receipt-same-name = La ligne { $line } porte le même nom, depuis un autre appareil. Les deux comptent dans une seule rangée. S’il s’agit de deux élèves, demandez à l’un de changer son nom et de rendre à nouveau.
receipt-now = Ce travail a ensuite été rendu sous le nom « { $name } », et compte sous ce nom.
receipt-false = Selon les règles, sa réponse ne résout pas « { $task } » et ne compte pas.
receipt-renamed = « { $task } » a été commencé sous le nom « { $name } » et en a les nombres. Le résultat est compté.
receipts-pupil = Élève
receipts-solved = Résolues
receipts-effort = { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }, { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }
receipts-download = Télécharger en CSV
receipts-more = Afficher la suite
receipts-proof = Chaque réponse est revérifiée ici selon les règles. Cela ne prouve ni qui l’a trouvée, ni avec quelle aide. Essais et indices sont comptés par le navigateur de l’élève, qui peut s’entraîner sous un autre nom ou falsifier ces nombres. Les corrigés des pages pour les enseignants sont ouverts à tous.
