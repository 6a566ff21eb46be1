### Pages of prose, and how others find them.

## Links to the parts of a page

anchor-rule = Link zu dieser Regel kopieren
anchor-section = Link zu „{ $heading }“ kopieren
anchor-static = Link zu dieser Stelle
anchor-copied = Link kopiert.
anchor-refused = Kopiere ihn aus der Adressleiste.

## The static pages, and what a search or a link’s preview shows

home-title = Rithmomachia und Ludus Regularis
summary-site = Spiele Rithmomachia, den Zahlenkampf des Mittelalters, und Ludus Regularis, Bischof Wibolds Würfelspiel der 56 Tugenden. Beide sind kostenlos, mit Regeln, Quellen und Geschichte.
summary-rules = So spielt man den Zahlenkampf des Mittelalters, mit einem Bild zu jeder Art zu schlagen und der Quelle jeder Regel.
summary-odds = Ludus Regularis, Bischof Wibolds Würfelspiel. { $about }.
summary-virtue = { $latin } ({ $gloss }) ist eine der 56 Tugenden von Ludus Regularis. Die Chance, sie in einem Zug zu gewinnen, beträgt { $chance }.
static-play = { $game } spielen
static-interactive = Interaktive Seite öffnen
