### The rules in full.

rules-title = The rules of { $game }
rules-about-ludus = Bishop Wibold of Cambrai’s dice game of the 10th century, known from Colvener’s edition of 1615. Each rule is marked with where we have it from.
rules-about-rithmomachia = The sources leave gaps, and they disagree. Each rule is marked with where we have it from, or as our own reading.
source-c = Cardoso
source-po = Pulskamp & Otero
source-se = Smith & Eaton
source-lf = Lever & Fulke
source-ours = our reading
work-c = C. Cardoso, “Ludus Regularis: The Clergy Game”, <i>Board Game Studies Journal</i> 17 (2023), 47–92.
work-po = R. Pulskamp and D. Otero, “Wibold’s Ludus Regularis, a 10th Century Board Game”, <i>Convergence</i> (MAA, 2014).
work-se = D. E. Smith and C. C. Eaton, “Rithmomachia, the Great Medieval Number Game”, <i>American Mathematical Monthly</i> 18 (1911). They follow Boissière (1554).
work-lf = R. Lever and W. Fulke, <i>The Most Noble, Auncient, and Learned Playe, Called the Philosophers Game</i> (London, 1563), mostly their third kind of play.
work-ours = What we decided where the sources are silent or unclear. It is a reconstruction, not history.
chapter-sources = Sources

## Ludus Regularis

chapter-virtues = The virtues
rule-virtues = There are 56 virtues, one for each way that three dice can fall, order aside. Each is worth the sum of its pips, from 3 to 18.
rule-groups = Karitas (1, 1, 1) is the mother of the virtues and Humilitas (6, 6, 6) their guardian. The rest fall into five groups by their lowest die.
chapter-dice = The dice
rule-cubes = The pips of three cubes are vowels. A, E, I, O, U run round and round over each cube’s 21 pips, starting from A on the first, E on the second and I on the third.
rule-tetrahedron = The fourth die has four faces: BCDF, GHKL, MNPR and STXZ. The face that lies down counts.
chapter-ways = Three ways to play
rule-order = Players take turns from the first seat, one throw or spin each. You can also play alone, for a score.
rule-letters = <b>Lettered dice.</b> The pips name a virtue. If no one holds it, it is won when the cubes show each of its vowels as often as the name has it, and the fourth die has at least one of its consonants.
rule-j-and-v = J and V are consonants, and are on no face. Spelled IUSTITIA, Justitia could never be won.
rule-karitas = Karitas needs two As, and its throw shows only A, E and I. If it is free and the consonant fits, the player throws again, without the fourth die and for Karitas alone.
rule-readings = That second throw can be read in three ways: three cubes and any A, which we use unless you choose otherwise; the second cube alone and an A; or three cubes with two As and an I.
rule-pips = <b>Ordinary dice.</b> The pips alone win a free virtue.
rule-pointer = <b>The needle.</b> On the round board it stops on one of the 56, and wins it if it is free.
chapter-score = The score
rule-points = Each virtue counts its points.
rule-unions = Two virtues of one player that add up to 21 form a <b>union</b>, which counts twice the higher instead: Fletus 16 and Fortitudo 5 make 32.
rule-fixed = A virtue is in one union at most, and as many are formed as possible, in Wibold’s order. An option allows only the 28 pairs of Cardoso’s Table 2.
rule-karitas-score = Karitas outside a union counts double, 6. With Humilitas it makes 36.
chapter-ending = The end
rule-all = When every virtue in play is held, most points wins.
rule-first = Or the players agree that the first to hold so many virtues wins: ten, say, or over half.
rule-noon = Or play stops at noon, and most points wins. In place of the clock, we count rounds.
rule-ties = The game ends at once, even in mid-round. Leaders who tie are parted by the other measure, points or virtues, and otherwise share the win.
rule-twice = Wibold says that Karitas may count as two virtues “in case of need”. As an option, we apply this whenever a player’s virtues are counted.
rule-field = The virtues in play can be limited to those with even or odd points, three dice alike, a six or a five. We take this from an obscure note of Colvener’s.
rule-prize = The losers call the winner master, and the prize is to work at the virtues.
chapter-boards = The boards
rule-boards = Colvener printed a square board and a round one. We have not seen the plates, so <b>ours are reconstructions</b>: the virtues run clockwise in Wibold’s order.
rule-checkers = A virtue that is held is covered by its owner’s checker, as Boetius Epo suggests.
rule-misprints = We compute the odds from every outcome of the dice. Where Cardoso’s Table 3 has another figure, the page on the odds shows both.

## Rithmomachia

chapter-armies = The board and the armies
rule-numbers = The board has 8 by 16 squares. Even and Odd each have 24 numbered pieces: circles, triangles, squares and one pyramid.
rule-array = The armies start at the two ends or, as an option, two ranks nearer the middle.
rule-even-first = Even plays first.
rule-layers = Even’s pyramid, 91, has the layers 36, 25, 16, 9, 4 and 1. Odd’s, 190, has 64, 49, 36, 25 and 16. The first is the base.
rule-whole-pyramid = A pyramid never loses a layer. It attacks, stands in a triumph and counts as a prisoner by its whole number.
chapter-moving = Moving
rule-straight = A piece moves along a rank or file, exactly its distance, over empty squares onto an empty square.
rule-distances = A circle moves 1, a triangle 3 and a square 4. We move the pyramid like a square.
rule-renaissance = Lever and Fulke count the starting square, which makes 1, 2 and 3. This is an option.
rule-turn = A turn is a move; or a move and then one capture in which the moved piece takes part; or one capture that already stands. Capturing is never compulsory, and no one may pass.
chapter-capturing = Capturing
rule-prisoners = A captured piece leaves the board as a prisoner, and returns only to be laid in a triumph. The capturing piece does not move onto its square.
rule-meeting = <b>Meeting.</b> A piece with the victim’s number stands exactly one move away from it, with nothing between.
rule-assault = <b>Assault.</b> A piece shares a rank, file or diagonal with the victim. Two or more squares lie between, all empty, and their count times the piece’s number is the victim’s. The diagonals are Lever and Fulke’s.
rule-ambush = <b>Ambush.</b> Two pieces add up to the victim, and each can move to one of two opposite sides of it. We also count a piece that already stands there.
rule-siege = <b>Siege.</b> The captor’s pieces hold all four squares beside the victim, whatever their numbers. The edge and the victim’s own side do not count.
chapter-pyramids = Pyramids and ransom
rule-outright = A siege, or a strike on the base, takes a pyramid outright. So does a strike on its whole number, which Smith and Eaton thought impossible; but 7 × 13 = 91.
rule-ransom = A strike on another layer allows a ransom: the piece with the base’s number or, once that is gone, any other.
rule-demand = The attacker names the piece. The defender pays it or yields the pyramid, and then plays a turn. A pyramid with no piece left to give falls at once.
chapter-victories = Victory
rule-agree = The players agree on one of eight victories, and only that one wins.
rule-common = Five <b>common victories</b> are won by prisoners: by their count (<i>de corpore</i>), their value (<i>de bonis</i>), their value and digits (<i>de lite</i>), their value and count (<i>de honore</i>), or all three (<i>de honore liteque</i>).
rule-selection = Any selection of the prisoners may meet the figures, so a needless capture never hurts.
rule-proper = Three <b>proper victories</b> are won by a triumph in the enemy’s half, with at least one prisoner: three numbers in a progression (<i>magna</i>), or four that hold two kinds of progression (<i>major</i>) or all three (<i>praestantissima</i>).
rule-row = The numbers rise along neighbouring squares of a rank, file or diagonal. At least one is the player’s own piece, and prisoners are laid on the empty squares as part of the turn.
rule-kinds = Three rising numbers a, b, c are arithmetic if a + c = 2b, geometric if ac = b², and harmonic if b(a + c) = 2ac. A row of four, a, b, c, d, holds each kind that any three of them hold, and is also geometric if ad = bc.
rule-other-ends = A side with no legal turn loses. The game is drawn when a position occurs for the third time, or after 100 plain moves in a row.
chapter-notation = Notation and corrections
rule-written = A move is written f4-f5, a move and a capture f4-f5xf12, a capture alone xf12, and a demand xb2=d3. The other turns are pay, yield and triumph.
rule-errata = Smith and Eaton print fewer progressions than the numbers give, and call 6, 8, 12 geometric where it is harmonic. The page on the numbers sets our counts beside theirs.
