### Model-translated from ../en/.

numbers-tab-armies = Heere
numbers-tab-progressions = Folgen
numbers-tab-music = Musik
numbers-title-armies = Die Zahlen der Heere
numbers-title-progressions = Die siegreichen Folgen
numbers-title-music = Die Musik der Zahlen
numbers-lead-armies = Keine Zahl steht zufällig auf dem Brett. Jedes Heer wächst aus vier Wurzeln, nach der Arithmetik, die die Schulen von Boethius lernten.
numbers-lead-progressions = Einen Triumph gewinnst du mit einer Zahlenreihe in einer der drei Folgen der griechischen Arithmetik.
numbers-lead-music = Zwei Zahlen können zwei Töne sein: 2 zu 1 ist eine Oktave. Die alten Autoren liebten Reihen, die man hören kann.
numbers-no-piece = Kein Stein heißt „{ $text }“.

## Die Heere

numbers-growth = Aus vier Wurzeln
numbers-growth-about = Lies jede Spalte von oben nach unten, so wie Smith und Eaton (1911) sie herleiten. Tippe auf einen Stein, um zu sehen, woher seine Zahl kommt, wen er schlagen kann und wer ihn.
numbers-row-0 = <b>Die Wurzeln.</b> Die 1 fehlt: Sie galt als Ursprung der Zahlen, nicht selbst als Zahl.
numbers-row-1 = <b>Ihre Quadrate.</b> Jede Wurzel mal sich selbst.
numbers-row-2 = <b>Die Summe</b> der beiden Kreise.
numbers-row-3 = <b>Ein Teil mehr:</b> 6 + die Hälfte von 6 = 9. Der alte Name ist superpartikular.
numbers-row-4 = <b>Die Summe</b> der beiden Dreiecke. In jedem Heer ist eine davon die Pyramide.
numbers-row-5 = <b>Mehrere Teile mehr:</b> 15 + zwei Drittel von 15 = 25. Der alte Name ist superpartient.
origin-0 = { $number } ist eine Wurzel: Alle fünf Steine darunter wachsen aus ihr.
origin-1 = Die Zahl ist das Quadrat ihrer Wurzel: { $root } × { $root } = { $number }.
origin-2 = Die Zahl ist die Summe der beiden Kreise darüber: { $higher } + { $above } = { $number }.
origin-3 = Zerlege { $above } in { $low } Teile zu je { $part } und füge einen solchen Teil hinzu: { $number }. Das Verhältnis { $high } : { $low } hieß <i>{ $latin }</i>.
origin-4 = Die Zahl ist die Summe der beiden Dreiecke darüber: { $higher } + { $above } = { $number }.
origin-5 = Zerlege { $above } in { $low } Teile zu je { $part } und füge { $root } solche Teile hinzu: { $number }. Das Verhältnis ist { $high } : { $low }.
numbers-takes = Er schlägt
numbers-taken = Er wird geschlagen von
numbers-ransom = für Lösegeld
numbers-siege-only = Nur durch Belagerung: Weder Begegnung noch Ansturm noch Hinterhalt passt.
numbers-key = × 4 ist ein Ansturm über 4 leere Felder, + ein Hinterhalt und = allein eine Begegnung. Eine Belagerung schlägt jeden Stein.
numbers-key-signs = = allein ist eine Begegnung, alles andere ein Hinterhalt mit einem zweiten Stein. Eine Belagerung schlägt jeden Stein.
numbers-key-turned = Mit gewendeten Steinen gibt es weitere Wege.
numbers-key-gap = Ein Ansturm zählt die leeren Felder dazwischen.
numbers-key-span = Ein Ansturm zählt die Felder seiner Linie samt beiden Enden.
numbers-both = { $first }, { $second }
numbers-pyramids = Die beiden Pyramiden
numbers-pyramids-about = Zwei der Summen sind auch Summen von Quadratzahlen und wurden aus ihnen aufgeschichtet.
pyramid-of-even = Die von Gerade ist <i>perfecta</i>: Sie hat alle Quadratzahlen von der Basis bis zur 1.
pyramid-of-odd = Die von Ungerade ist <i>tricurta</i>, dreifach gekürzt: Ihr fehlen 9, 4 und 1.
numbers-mensa = Im 12. Jahrhundert gab Fortolfus seinen Lesern eine solche Tafel für den Ansturm mit. Während des Spiels findest du unsere unter „Optionen“.

## Die Folgen

progressions-rule-arithmetic = <b>Arithmetisch:</b> Bei 2, 3, 4 kommt immer dieselbe Zahl dazu.
progressions-rule-geometric = <b>Geometrisch:</b> Bei 4, 6, 9 wird immer mit derselben Zahl malgenommen.
progressions-rule-harmonic = <b>Harmonisch:</b> Bei 3, 4, 6 verdoppelt sich der Schritt, und 6 ist das Doppelte von 3. Schritte und Enden wachsen im selben Verhältnis.
progressions-all = Alle Siegreihen
progressions-any = Alle
progressions-kind = Art
progressions-side = Mit einem Gefangenen, für
progressions-number = Mit dem Stein
progressions-found = Für das Ziel „{ $goal }“: <b>{ $count ->
        [0] keine Reihe
        [one] eine Reihe
       *[other] { $count } Reihen
    }</b>.
progressions-hear = { $numbers } anhören
progressions-one-army = Alle aus einem Heer, daher passt kein Gefangener hinein.
counts = Wie viele es gibt
counts-about = Smith und Eaton (1911) nennen Anzahlen, führen aber nur die sechs der letzten Zeile auf. Wir haben alle Dreier- und Vierergruppen aus den Zahlen der Heere geprüft und mehr gefunden.
counts-class = Reihe
counts-printed = Gedruckt
counts-ours = Bei uns
counts-arithmetic = Drei, arithmetisch
counts-geometric = Drei, geometrisch
counts-harmonic = Drei, harmonisch
counts-major = Vier, mit zwei Arten
counts-praestantissima = Vier, mit allen drei
counts-note = Die letzten beiden Spalten zählen die Reihen, die eine Seite mit einem einzigen Gefangenen bilden kann. Vier Zahlen wie 6, 8, 9, 12 gelten auch als geometrisch, denn 8 ÷ 6 = 12 ÷ 9. Die meisten Beispiele von Smith und Eaton brauchen das. Ihre Reihe 7, 8, 9, 12 ist nur arithmetisch; 6, 8, 9, 12 enthält alle drei Arten.
cubic = Der Würfelsieg
cubic-about = Ein Würfel hat <b>6 Flächen, 8 Ecken und 12 Kanten</b>, darum benannte Fortolfus diese Reihe nach ihm. Smith und Eaton nennen sie geometrisch, sie ist aber harmonisch.

## Musik

music-own = Oder eigene Zahlen
music-bad = „{ $text }“ ist keine Reihe. Schreibe 2 bis { $most } verschiedene ganze Zahlen von 1 bis { $highest }.
music-hear = Alle anhören
music-sound-on = Ton einschalten
music-pair = { $high } zu { $low } ist { $ratio }
music-why = Warum diese Zahlen
music-why-about = Eine halbe Saite klingt eine Oktave höher; zwei Drittel ergeben eine Quinte, drei Viertel eine Quarte. Die Reihe 4, 6, 8, 12 enthält alle drei Folgen, und jedes Paar darin ist eines dieser Intervalle oder zwei davon zusammen. Smith und Eaton (1911) zeigen sie in einem Schaubild.
music-note = Die alten Autoren dachten an Saitenlängen, bei denen die größere Zahl tiefer klingt. Hier ist eine Zahl eine Frequenz, die größere klingt also höher; die Intervalle bleiben gleich. Die Namen der Terzen und Sexten sind modern.
interval-2-1 = Oktave
interval-3-2 = Quinte
interval-4-3 = Quarte
interval-3-1 = Duodezime
interval-4-1 = Doppeloktave
interval-9-8 = Ganzton
interval-5-4 = Große Terz
interval-6-5 = Kleine Terz
interval-5-3 = Große Sexte
interval-8-5 = Kleine Sexte
interval-other = { $count ->
        [0] Weniger als ein Halbton
        [one] Etwa ein Halbton
       *[other] Etwa { $count } Halbtöne
    }
