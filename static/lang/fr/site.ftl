### Pages of prose, and how others find them.

## Links to the parts of a page

anchor-rule = Copier le lien vers cette règle
anchor-section = Copier le lien vers « { $heading } »
anchor-static = Lien vers cet endroit
anchor-copied = Lien copié.
anchor-refused = Copiez-le dans la barre d’adresse.

## The static pages, and what a search or a link’s preview shows

home-title = Rithmomachia et Ludus Regularis
summary-site = Jouez à Rithmomachia, la bataille des nombres du Moyen Âge, et à Ludus Regularis, le jeu de dés des 56 vertus de l’évêque Wibold. Tous deux sont gratuits, avec leurs règles, leurs sources et leur histoire.
summary-rules = Comment jouer à la bataille des nombres du Moyen Âge, avec une figure pour chaque prise et la source de chaque règle.
summary-odds = Ludus Regularis, le jeu de dés de l’évêque Wibold. { $about }.
summary-virtue = { $latin } ({ $gloss }) est l’une des 56 vertus de Ludus Regularis. La probabilité de la gagner en un tour est de { $chance }.
static-play = Jouer à { $game }
static-interactive = Ouvrir la page interactive
