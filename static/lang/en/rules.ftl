### The rules in full.

rules-title = The rules of { $game }
rules-about-ludus = Bishop Wibold of Cambrai’s dice game of the 10th century, known from Colvener’s edition of 1615. Each rule shows where it comes from.
rules-what = Rithmomachia, or the Philosophers’ Game, is a medieval battle of numbers, in which two players capture by arithmetic.
rules-about-rithmomachia = The sources leave gaps, and they disagree. Each rule shows which source it comes from, or that it is our own reading.
source-c = Cardoso
source-po = Pulskamp & Otero
source-se = Smith & Eaton
source-lf = Lever & Fulke
source-bs = BoardSpace.net
source-ours = our reading
place-heading = “{ $words }”
place-table = Table { $number }
place-figure = Figure { $number }
place-note = note { $number }
place-first-kind = first kind, { place-heading }
place-third-kind = third kind, { place-heading }
work-c = C. Cardoso, “Ludus Regularis: The Clergy Game”, <i>Board Game Studies Journal</i> 17 (2023), 47–92.
work-po = R. Pulskamp and D. Otero, “Wibold’s Ludus Regularis, a 10th Century Board Game”, <i>Convergence</i> (MAA, 2014).
work-se = D. E. Smith and C. C. Eaton, “Rithmomachia, the Great Medieval Number Game”, <i>American Mathematical Monthly</i> 18, no. 4 (1911), 73–80. They draw on Faber Stapulensis (1496), Boissière (1554, 1556) and Barozzi (1572). The article has no sections, so we cite a paragraph by its first words.
work-lf = R. Lever and W. Fulke, <i>The Most Noble, Auncient, and Learned Playe, Called the Philosophers Game</i> (London: James Rowbothum, 1563). They teach three kinds of play. We cite the chapters as spelled in the transcription EEBO-TCP A05389, which omits the figures.
work-bs = The game on BoardSpace.net, as we read its published source code in 2026. We have not checked our reading by playing there.
work-ours = What we decided where the sources say nothing or are unclear. It is a reconstruction, not history.
chapter-sources = Sources

## Ludus Regularis

chapter-virtues = The virtues
rule-virtues = There are 56 virtues, one for each way that three dice can fall if the order is ignored. Each is worth the sum of its dots, from 3 to 18.
rule-groups = Karitas (1, 1, 1) is the mother of the virtues and Humilitas (6, 6, 6) their guardian. The rest fall into five groups by their lowest die.
chapter-dice = The dice
rule-cubes = Each dot on the three cubes is a vowel. A, E, I, O, U repeat over each cube’s 21 dots, starting from A on the first cube, E on the second and I on the third.
rule-tetrahedron = The fourth die has four faces: BCDF, GHKL, MNPR and STXZ. The bottom face counts.
chapter-ways = Three ways to play
rule-order = Players take turns from the first seat, one throw or spin each. You can also play alone, for a score.
rule-letters = <b>Lettered dice.</b> The dots name a virtue. If it is free, you need its vowels and a consonant to win it. The cubes must show each vowel as often as the name has it. The fourth die must show at least one of its consonants.
rule-j-and-v = J and V are consonants, and are on no face. Spelled IUSTITIA, Justitia could never be won.
rule-karitas = Karitas needs two As, and its throw shows only A, E and I. If it is free and the consonant fits, the player throws again, without the fourth die and for Karitas alone.
rule-readings = That second throw can be read in three ways: three cubes and any A, which we use unless you choose otherwise; the second cube alone and an A; or three cubes with two As and an I.
rule-pips = <b>Ordinary dice.</b> The dots alone win a free virtue.
rule-pointer = <b>The needle.</b> On the round board it stops on one of the 56, and wins it if it is free.
chapter-score = The score
rule-points = Each virtue counts its points.
rule-unions = Fletus 16 + Fortitudo 5 = 21, so together they score 2 × 16 = 32. Any two of your virtues that add up to 21 form a <b>union</b>, which scores double the higher one instead of 21.
rule-fixed = A virtue is in one union at most, and as many are formed as possible, in Wibold’s order. An option allows only the 28 pairs of Cardoso’s Table 2.
rule-karitas-score = Karitas outside a union counts double, 6. With Humilitas it makes 36.
chapter-ending = The end
rule-all = When every virtue in play is held, most points wins.
rule-first = Or the players agree that the first to hold a set number of virtues wins: for example ten, or more than half.
rule-noon = Or play stops at noon, and most points wins. In place of the clock, we count rounds.
rule-ties = The game ends at once, even in the middle of a round. A tie on points goes to the player with more virtues, and a tie on virtues to the one with more points. If both are equal, the win is shared.
rule-twice = Wibold says that Karitas may count as two virtues “in case of need”. As an option, we apply this whenever a player’s virtues are counted.
rule-field = The virtues in play can be limited to those with even or odd points, three dice alike, a six or a five. We take this from an unclear note by Colvener.
rule-prize = The losers call the winner master, and the prize is to work at the virtues.
chapter-boards = The boards
rule-boards = Colvener printed a square board and a round one. We have not seen his pictures, so <b>ours are reconstructions</b>: the virtues run clockwise in Wibold’s order.
rule-checkers = A virtue that is held is covered by its owner’s token, as Boetius Epo suggests.
chapter-corrections = Corrections
rule-misprints = We calculate the odds from all 864 outcomes of the dice. Of Cardoso’s 56 figures, 21 differ from ours, and 17 of those are exactly half. Benignitas is more likely than any other virtue. The page on the odds shows both sets of figures.
rule-spellings = The vowels of Mortificatio can come from 33 of the 56 throws, and those of Perseverantia from 34. Cardoso has 32 and 33.

## Rithmomachia

chapter-armies = The board and the armies
rule-numbers = The board has 8 by 16 squares. Even and Odd each have 24 numbered pieces: circles, triangles, squares and one pyramid.
rule-array = The armies start at the two ends or, as an option, two rows nearer the middle.
rule-even-first = Even plays first.
rule-layers = Even’s pyramid, 91, has the layers 36, 25, 16, 9, 4 and 1. Odd’s, 190, has 64, 49, 36, 25 and 16. The first is the base.
rule-whole-pyramid = A pyramid never loses a layer. It uses its whole number when it attacks, stands in a triumph or counts as a prisoner.
chapter-moving = Moving
rule-straight = A piece moves along a row or column, exactly its distance, over empty squares onto an empty square. A pyramid moves like a square.
rule-distances = A circle moves 1, a triangle 3 and a square 4.
rule-renaissance = A circle moves 1, a triangle 2 and a square 3. Lever and Fulke speak of the third and the fourth place, but count the starting square.
rule-turn = In a turn you do one of three things: move; move and then make one capture in which that piece takes part; or make one capture without moving. You never have to capture, but you cannot skip a turn.
chapter-capturing = Capturing
rule-prisoners = A captured piece leaves the board as a prisoner, and returns only to be placed in a triumph. The capturing piece does not move onto its square.
rule-meeting = <b>Meeting.</b> A 9 takes a 9. Your piece has the same number as the enemy piece, and stands exactly one move away from it, with nothing between.
rule-assault = <b>Assault.</b> 5 × 4 empty squares = 20, so a 5 takes a 20. The two pieces are in the same row, column or diagonal, with two or more squares between, all empty. Multiply your number by those squares to get the enemy’s number. The diagonals come from Lever and Fulke.
rule-ambush = <b>Ambush.</b> 3 + 5 = 8, so a 3 and a 5 take an 8. Two of your pieces add up to the enemy’s number, and can move next to it on opposite sides. We also count a piece that already stands there.
rule-siege = <b>Siege.</b> Your pieces stand on all four squares beside the enemy piece. Their numbers do not matter. The edge of the board and the enemy’s own pieces do not count.
chapter-pyramids = Pyramids and ransom
rule-outright = A siege, or a strike on the base, takes a pyramid at once. So does a strike on its whole number, which Smith and Eaton thought impossible; but 7 × 13 = 91.
rule-ransom = A strike on another layer allows a ransom: the piece with the base’s number or, once that is gone, any other.
rule-demand = The attacker names the piece. The defender pays it or gives up the pyramid, and then plays a turn. If there is no piece left to give, the pyramid falls at once.
chapter-victories = Victory
rule-agree = The players agree on one of eight victories, and only that one wins.
rule-common = Five <b>common victories</b> are won by prisoners: by their count (<i>de corpore</i>), their value (<i>de bonis</i>), their value and digits (<i>de lite</i>), their value and count (<i>de honore</i>), or all three (<i>de honore liteque</i>).
rule-selection = It is enough if some of your prisoners match the goal, so an extra capture never hurts.
rule-proper = Three <b>proper victories</b> are won by a triumph in the enemy’s half, with at least one prisoner: three numbers in a progression (<i>magna</i>), or four that contain two kinds of progression (<i>major</i>) or all three (<i>praestantissima</i>).
rule-minor = Before Boissière, writers called the second of these <i>Victoria Minor</i>. The third is also <i>Victoria Excellentissima</i>.
rule-row = The numbers rise along neighbouring squares of a row, column or diagonal. At least one is the player’s own piece, and prisoners are placed on the empty squares as part of the turn.
rule-kinds = 2, 4, 6 is arithmetic (+2, +2). 2, 4, 8 is geometric (×2, ×2). 3, 4, 6 is harmonic (+1, +2), because 2 ÷ 1 = 6 ÷ 3. For any three rising numbers a, b, c, the tests are a + c = 2b, ac = b² and b(a + c) = 2ac, in that order. Four numbers a, b, c, d contain each kind that any three of them make, and are also geometric if ad = bc.
rule-other-ends = A side with no legal turn loses. The game is a draw when a position appears for the third time, or after 100 plain moves in a row.
chapter-notation = Notation
rule-written = A move is written f4-f5, a move and a capture f4-f5xf12, a capture alone xf12, and a demand xb2=d3. The other turns are pay, yield (give up the pyramid) and triumph.
rule-errata = The numbers give 62 arithmetic, 30 geometric and 18 harmonic threes, 88 fours with two kinds and 28 with all three. Smith and Eaton print 41, 18, 17, 61 and 6. We accept them all.
rule-cubic = They call 6, 8, 12 geometric. It is harmonic.
rule-fours = Their 7, 8, 9, 12 is only arithmetic; 6, 8, 9, 12 contains all three kinds. So does 4, 6, 9, 12, but they are wrong to call it four terms of a geometric progression.

## The sets whose pyramids lose layers

rule-marches = A piece <b>marches</b> over empty squares onto an empty square: a circle 1 along a diagonal, a triangle 2 and a square 3 along a row or column.
rule-leaps = A triangle may instead <b>leap</b> over anything onto an empty square, 2 one way and 1 across, like a knight. A square leaps 3 and 1.
rule-layer-moves = A pyramid’s two lowest layers are squares, the next two triangles and the rest circles. It can move like any layer that it still has.
rule-free-march = While it has all its layers, it may also march 1, 2 or 3 in any of the eight directions. In Lever and Fulke it loses a shape’s move with the first layer of that shape. We let it keep the move until the last one is lost.
chapter-layers = Pyramids and their layers
rule-any-number = A pyramid attacks with any layer that it still has, or with their total.
rule-layers-fall = A siege, or a strike on the total, takes every layer that is left. A strike on a layer takes that layer, and there is no ransom.
rule-layer-prisoners = Each layer taken is one prisoner with its own number, and never returns. With its last layer the pyramid leaves the board.
rule-fulke-meeting = <b>Meeting.</b> A 9 takes a 9. Your piece has the same number as the enemy piece, and could march onto its square. A leap does not count, and nothing is taken from far away.
rule-fulke-ambush = <b>Ambush.</b> 30 − 28 = 2, or 20 ÷ 4 = 5. Two of your pieces could each march onto the enemy’s square. Add, subtract, multiply or divide their numbers to get exactly the enemy’s number.
rule-fulke-siege = <b>Siege.</b> On each of the enemy piece’s four marches, the first piece in its way is yours. The edge does not help. For a pyramid, we ask for the four squares beside it.
rule-fulke-turn = After a march, the moved piece may take part in one capture, and stays where it is. After a leap it may only complete a siege. You never have to capture, but you cannot skip a turn.
rule-advance = A capture that needs no move first is a whole turn. One attacker then moves onto the captured piece’s square. In a siege, or against a pyramid, we move nothing.
rule-turned = <b>Prisoners change sides.</b> A captured piece is turned over, placed at the back of the side that took it, and now fights for that side. If it is taken again, it turns back.
rule-turned-square = It goes to the row furthest back that has room, on the free square nearest the column where it was taken. If two are equally near, it goes to the one nearer column a.
rule-largest-layer = If several layers are struck at once, only the largest falls. A meeting never strikes the total.
rule-turned-count = A side’s prisoners are the turned pieces that now fight for it, and the layers that it has taken.
rule-fulke-triumph = Three <b>proper victories</b> are won by a triumph, once the enemy’s pyramid is gone: three of the player’s pieces, turned or not, in a progression (<i>magna</i>), or four that contain two kinds (<i>major</i>) or all three (<i>praestantissima</i>).
rule-fulke-row = The numbers rise along neighbouring squares of a line in the enemy’s half, and must still be there after the enemy’s next turn. A pyramid stands for its total. Lever and Fulke have a smaller camp, protect a triumph once it is announced, forbid leaps into it and let four pieces form a square. We leave these out.
rule-fulke-written = A move is written c6-d7, a move and a capture c6-d7xe8, a capture that moves onto the victim d7-e8xe8, and a capture with no move xe8. The other turn is triumph.
rule-unasked = A turn is one march or leap. Then <b>every attack of the side that moved captures</b>, anywhere on the board and all at once. The attackers stay where they are, and prisoners leave the board.
rule-modern-meeting = <b>Meeting.</b> A 9 takes a 9. The two pieces have the same number, and are in the same row, column or diagonal. They are exactly as far apart as your piece marches, with nothing between.
rule-modern-assault = <b>Assault.</b> 5 × 4 squares = 20, so a 5 takes a 20, or a 20 takes a 5. The two pieces are in the same row, column or diagonal, with nothing between. Count the squares from one to the other, including both ends. One number times that count must equal the other.
rule-modern-ambush = <b>Ambush.</b> 3 + 5 = 8, or 3 × 5 = 15. Two of your pieces stand next to the enemy piece on opposite sides, along any line. Add, subtract, multiply or divide their numbers to get exactly the enemy’s number.
rule-modern-siege = <b>Siege.</b> Your pieces stand on the four squares beside the enemy piece, or on the four at its corners. A square that would be off the board counts as yours.
rule-every-layer = Every layer that is struck falls. In a meeting, the total cannot strike or be struck.
rule-modern-victories = We keep Smith and Eaton’s victories. In a triumph a pyramid stands for its total, and a captured layer cannot be laid down. BoardSpace itself ends a game at 15 prisoners, at three quarters of the enemy’s value, or at a wider kind of triumph.
rule-modern-written = A move is written c6-d7, whatever it takes. The other turn is triumph.

## The four sets of rules

sets-tabs = Sets of rules
origin-smith-eaton = The game as Smith and Eaton described it in 1911, with its gaps filled from Lever and Fulke or by us. It is played unless you choose another, and the first lessons teach it.
origin-renaissance = Smith and Eaton’s game with Lever and Fulke’s shorter distances. The mixture is ours: <b>it is not one of Lever and Fulke’s three games</b>, although links and records call it <i>renaissance</i>.
origin-fulke = Our reading of the first of the three kinds of play that Lever and Fulke printed in 1563. Two pieces take with +, −, × or ÷, and prisoners change sides. We leave out their optional capture by proportion.
origin-modern = The moves and captures played today on BoardSpace.net, with Smith and Eaton’s victories. Every capture happens automatically. It is a game of our own time, and is not evidence of how the medieval one was played.
compare-title = The four sets compared
compare-origin = Comes from
differs-article = An article of 1911
differs-mixture = Our mixture, and none of Lever and Fulke’s games
differs-manual = A manual of 1563
differs-online = Online play today
compare-circle = Circle
compare-triangle = Triangle
compare-square = Square
differs-straight = { $distance } straight
differs-diagonal = { $distance } diagonally
differs-leap = { $march }, or a leap
compare-captures = Captures in a turn
differs-chosen = One, if you choose
differs-unasked = All, automatically
compare-meeting = Meeting
differs-reach = Same number, one march away
differs-any-line = The same distance, on any line
compare-assault = Assault
differs-gap = × the empty squares between
differs-none = None
differs-span = × or ÷ the squares, ends included
compare-ambush = Ambush
differs-sum = A sum, from opposite sides
differs-operations-reach = + − × ÷, both one march away
differs-operations-beside = + − × ÷, touching opposite sides
compare-siege = Siege
differs-sides = All four sides held
differs-marches = All four marches blocked
differs-edge = Sides or corners; the edge helps
compare-layer = A layer is struck
differs-ransom = A ransom; on the base, the pyramid falls
differs-largest = The largest one struck falls
differs-every = Each one struck falls
compare-prisoners = Prisoners
differs-held = Leave the board
differs-turned = Change sides
compare-triumph = A triumph needs
differs-laid = A prisoner in the row
differs-fallen = The enemy’s pyramid captured
survey-title = Length, draws and balance
survey-whose = <b>Our measurement of our own engine</b>, playing itself at its weakest level. It tells nothing of perfect play, or of medieval players.
survey-honore = { $count } pieces worth { $value }
survey-turns = Turns
survey-draws = Draws, %
survey-score = Even’s score, %
survey-method = Each figure rests on 100 games, so a score is good to about 10 points either way; a triumph under Lever & Fulke on 30 games, and to about 18. The turns are the median, both sides together. A draw scores a half, and a Lever & Fulke game still open after 600 turns counts as one.

## Figures

ruled-array = The start, with Even at the bottom. The drawing is ours.
ruled-capture = The piece on { $square } is taken { $method }: { $sum }.
