### Lessons, puzzles, skirmishes, the review and the editor of Rithmomachia.
### A piece is mostly called by its number: "the 20". $done is "yes" or "no".

## The contents

learn-title = Learn Rithmomachia
learn-lead = Two armies of numbers capture each other with maths. Learn how, on the board.
learn-finished = You know the rules. Now play a game.
learn-begin = Start the first lesson
learn-resume = Continue: { $lesson }
learn-chapter-captures = Moving and capturing
learn-chapter-stakes = Pyramids and victories
learn-chapter-triumphs = Triumphs
lesson-moving = Moving
lesson-assault = Assault
lesson-meeting = Meeting
lesson-ambush = Ambush
lesson-siege = Siege
lesson-pyramid = The pyramid
lesson-ransom = Ransom
lesson-victories = The common victories
lesson-arithmetic = Arithmetic progression
lesson-geometric = Geometric progression
lesson-harmonic = Harmonic progression
lesson-triumph = The three triumphs
lesson-fulke-moving = Marches and leaps
lesson-fulke-capture = Four operations
lesson-fulke-prisoners = Changing sides
lesson-fulke-pyramid = Layer by layer
lesson-modern-moving = { lesson-fulke-moving }
lesson-modern-assault = Automatic captures
lesson-modern-capture = Close combat
lesson-modern-pyramid = { lesson-fulke-pyramid }
courses = Other ways to play
courses-about = The lessons above use Smith and Eaton’s rules. These teach only what is different.
under-rules = Rules: { $rules }.
learn-these-rules = Learn these rules
lesson-done = Done
lesson-progress = { $done ->
        [0] { $count } steps
       *[other] { $done } of { $count } steps
    }
lesson-number = Lesson { $number } of { $count }
lesson-step = Step { $number }{ $done ->
        [yes] , done
       *[no] {""}
    }
all-lessons = All lessons
progress-unreadable = Some earlier progress is damaged, or comes from a newer version. It is kept untouched, and new progress is saved beside it.
skirmishes = Mini-games
skirmishes-about = Short games against the computer, with only a few pieces. We made them up.
skirmish-first = First prisoner
skirmish-pursuit = The chase
skirmish-goods = Treasure hunt
skirmish-pyramids = Two pyramids
skirmish-triumph = A first triumph
skirmish-vanguard = The front line
skirmish-turncoats = Switching sides
skirmish-crossfire = Crossfire
skirmish-pieces = A board with { $count } pieces
skirmish-won = Won
further = More
further-puzzles = Puzzles
further-puzzles-about = Find the move that wins, or the one that saves you.
further-game = The full game
further-game-about = Both armies, 24 pieces each. A triumph wins.
further-editor = Set up a position
further-editor-about = Make your own puzzle, and play it.
further-study = Study board
further-study-about = Try ideas with the engine, or read annotated games.

## What each step teaches

teach-moving-1 = You play Even, the light army. A <b>circle</b> moves one square, never diagonally. Tap it, then tap the marked square.
teach-moving-2 = Pieces capture from a distance: <b>8 × 2 empty squares = 16</b>. Move toward the 16, leaving two empty squares between. Then tap the 16.
teach-moving-3 = A <b>triangle</b> moves exactly three squares in a straight line, no more and no fewer.
teach-moving-4 = A <b>square</b> moves exactly four. No piece jumps over another, so find the way round.
teach-assault-1 = <b>6 × 5 empty squares = 30</b>, so your 6 can capture the 30. This is an assault. Tap the 30. Your piece stays where it is.
teach-assault-2 = You may move first, and capture with that piece in the same turn. Nine times what makes 36?
teach-assault-3 = An assault also runs along a <b>diagonal</b>, though no piece moves that way. Put three empty squares between the 4 and the 12.
teach-assault-4 = Every square between must be <b>empty</b>. Clear the line first. In these lessons the enemy waits for you.
teach-meeting-1 = A piece takes an enemy with the <b>same number</b> that is exactly one move away. It does not move there.
teach-meeting-2 = The way must be clear, as for a move. Bring your 81 to four squares from theirs.
teach-meeting-3 = Count <b>your</b> piece’s move, not the enemy’s. You can capture only one of these two this turn.
teach-ambush-1 = <b>4 + 8 = 12.</b> Two of your pieces on <b>opposite sides</b> of an enemy capture it if they add up to its number.
teach-ambush-2 = Your pieces can also be <b>one move away</b> from the two sides. The 20 already is. Bring the 8 one move away from the other side.
teach-ambush-3 = The 16 is on one side. 16 plus which piece makes 25?
teach-siege-1 = Surround an enemy on <b>all four sides</b> to capture it, whatever its number. Close the ring.
teach-siege-2 = Your pieces cannot add or multiply to 3, 5 or 7, so only a siege captures those. Bring two more pieces.
teach-siege-3 = The <b>edge</b> of the board does not count as a side. You can surround only one of these two.
teach-pyramid-1 = Each army has one <b>pyramid</b>, a pile of square numbers. Tap yours to see its layers. It moves four, like a square.
teach-pyramid-2 = To capture a pyramid, attack its total or its <b>base</b>, the bottom layer. The base of Odd’s pyramid is 64.
teach-pyramid-3 = Your own pyramid attacks with its <b>total</b>, 91. It can reach one side of the 100: complete the ambush.
teach-ransom-1 = 9 × 4 = 36 hits a <b>layer above the base</b>. The enemy must pay a <b>ransom</b>, the piece with the base’s number (64), or give up the pyramid.
teach-ransom-2 = If the 64 is gone, you choose <b>any piece</b>. Attack the layer 36, then ask for enough points to win.
teach-ransom-3 = Now your pyramid is attacked: 5 × 5 = 25. Odd wins by capturing 90 points. Choose what you can afford to lose.
teach-victories-1 = Before a game, the players choose how to win. In <b>Bodies</b>, you capture a set number of pieces, here 4. You need one more.
teach-victories-2 = In <b>Goods</b>, you capture points: 36 + 64 = 100 so far, and you need 160. You can take three pieces. Which one is enough?
teach-victories-3 = In <b>Quarrel</b>, digits count too: 64 has two, 100 has three. You need 160 points with exactly 8 digits. The biggest piece may not fit.
teach-victories-4 = In <b>Honour</b>, a set number of pieces must reach the points: here, 160 points with 5 pieces.
teach-victories-5 = <b>Honour and quarrel</b> needs all three: here, 160 points with 5 pieces and 9 digits.
teach-arithmetic-1 = 2, 3, 4 go up in <b>equal steps</b>. A row like this in the enemy’s half, with one prisoner added, wins by a <b>triumph</b>. Your prisoner 3 fits here.
teach-arithmetic-2 = Your 16 and 20 are ready. Capture the piece that makes equal steps with them, then triumph.
teach-geometric-1 = 4 × 2 = 8 and 8 × 2 = 16. A <b>geometric</b> row multiplies by the <b>same number</b> each time. Put the 8 next to the 4, with room for your prisoner.
teach-geometric-2 = You can multiply by a fraction too, here 6/5. Which piece fits between your 25 and 36? Capture it, then triumph.
teach-harmonic-1 = In 6, 8, 12 the step <b>doubles</b>, from 2 to 4. The ends <b>double</b> too, from 6 to 12. When these match, the row is <b>harmonic</b>. Line them up on a diagonal.
teach-harmonic-2 = In …, 15, 20 the steps must be 3 and 5. Then the first number is 3/5 of the last, too. Capture the missing piece, then triumph.
teach-triumph-1 = Three numbers in any one progression win the <b>great triumph</b>. The whole row must be in the enemy’s half.
teach-triumph-2 = In 2, 3, 4, 8, the numbers 2, 3, 4 are arithmetic and 2, 4, 8 are geometric. Four numbers with two progressions win the <b>greater triumph</b>.
teach-triumph-3 = 4, 6, 8, 12 has all three progressions, so it wins the <b>greatest triumph</b>. Take the 12, complete the row, and triumph.
teach-fulke-moving-1 = Under these rules a <b>circle</b> moves one square <b>diagonally</b>, and never straight.
teach-fulke-moving-2 = A <b>triangle</b> marches two squares straight. Or it <b>leaps</b> over anything, like a knight: two one way, and one across.
teach-fulke-moving-3 = A <b>square</b> marches three squares straight, or leaps three one way and one across.
teach-fulke-capture-1 = There is no assault. A piece takes the <b>same number</b> if it could march onto it. Yours already can, so it <b>moves to the enemy’s square</b>.
teach-fulke-capture-2 = 25 − 20 = 5. Two pieces that could each march onto an enemy take it by adding or <b>subtracting</b>. March the 20 into place, then tap the 5.
teach-fulke-capture-3 = You can also <b>multiply</b> or <b>divide</b>. Your 72 is in place. Which circle makes 9 with it?
teach-fulke-capture-4 = A <b>siege</b> blocks all four of the enemy’s <b>marches</b>. You can block anywhere along its path. Close the triangle’s last way out.
teach-fulke-prisoners-1 = A captured piece is <b>turned over</b>, and joins your army on your back row. Take the 49, and see where it goes.
teach-fulke-prisoners-2 = A turned piece counts as your prisoner, and <b>fights for you</b>. This 5 was Odd’s. Use it to take the 30.
teach-fulke-prisoners-3 = Odd has turned your 6. <b>Take it back</b>: it comes home to the marked square, and Odd has one prisoner fewer.
teach-fulke-prisoners-4 = In a <b>triumph</b> you add no prisoner: your pieces, turned or not, fill the row. The enemy’s pyramid must be gone. Make 2, 3, 4.
teach-fulke-pyramid-1 = A <b>pyramid</b> moves as any of its layers. While it is whole, it also marches up to three squares in <b>any direction</b>.
teach-fulke-pyramid-2 = There is no ransom. Attack a <b>layer</b>, and you capture that layer. Odd’s layers are 64, 49, 36, 25 and 16.
teach-fulke-pyramid-3 = Your pyramid attacks with its total or with <b>any layer</b>: 36, 25, 16, 9, 4 or 1. March to where it can meet the 25.
teach-fulke-pyramid-4 = Without its 64, this pyramid’s <b>total</b> is 126. Attack that to capture every layer. Each counts as one piece.
teach-modern-moving-1 = { teach-fulke-moving-1 }
teach-modern-moving-2 = { teach-fulke-moving-2 }
teach-modern-moving-3 = { teach-fulke-moving-3 }
teach-modern-assault-1 = 6 × 5 squares = 30, counting the squares at <b>both ends</b> too. Make a line of five. You only move: the capture is <b>automatic</b>.
teach-modern-assault-2 = An assault also <b>divides</b>, so a large number can take a small one. Twenty divided by what makes 5?
teach-modern-assault-3 = After your move <b>all your pieces</b> attack, not only the one that moved. Open the line for the 6.
teach-modern-assault-4 = One move can take <b>several pieces</b>. Find the square from which the 4 assaults both.
teach-modern-capture-1 = A piece takes the <b>same number</b> on <b>any line</b>, diagonals too. It must be as far away as your piece marches: two squares for a triangle.
teach-modern-capture-2 = 49 − 42 = 7. In an <b>ambush</b> two pieces stand next to the enemy, on opposite sides. You can use <b>+, −, × or ÷</b>.
teach-modern-capture-3 = A <b>siege</b> closes four sides, or four corners, and here the <b>edge counts</b>. Shut the 7 in.
teach-modern-pyramid-1 = { teach-fulke-pyramid-2 }
teach-modern-pyramid-2 = On a line of four squares, 4 × 4 = 16, 9 × 4 = 36 and 16 × 4 = 64. A pyramid attacks with <b>all its layers</b>, and takes every layer it hits.
teach-modern-pyramid-3 = A pyramid moves as any layer that it <b>still has</b>. Yours has lost both squares, so it moves as a triangle or a circle.

## Tasks, and the answer to a try

task-reach = <b>Reach { $square }</b> in { $turns ->
        [one] one move
       *[other] { $turns } moves
    }.
task-take = <b>Capture a piece</b> { task-turns }.
task-win = <b>Win</b> { task-turns }.
task-triumph = <b>Triumph</b> { task-turns }.
task-turns = { $turns ->
        [one] this turn
       *[other] within { $turns } turns
    }
task-hold = <b>Defend:</b> { $side } threatens to win.
right = <b>Well done.</b>
right-so-far = <b>Good.</b>
wrong = <b>Not quite.</b>
wrong-slow = { $turns ->
        [0] That is not the marked square.
        [one] From there, one more turn is not enough.
       *[other] From there, { $turns } more turns are not enough.
    }
wrong-stopped = The move was right, but the turn ended without the attack.
wrong-nothing = That captures nothing.
wrong-little = That does not win: { $standing }.
wrong-progression = In the enemy’s half and as prisoners you have { $numbers }. They make no winning row.
wrong-row = The numbers are there, but not in a row with room for the prisoner.
wrong-own-row = Your pieces make no winning row in the enemy’s half.
wrong-barred = There is no triumph while the enemy’s pyramid stands.
wrong-leap = After a leap, only a siege captures in the same turn.
wrong-loses = That gives { $side } the victory.
wrong-undefended = { $side } still wins.
wrong-answered = That does not force a win in time.
hint-piece = Look at your { $number } on { $square }.
hint-touch = <b>Tap the { $number } on { $square }.</b>
button-next = Next
button-next-lesson = Next lesson
button-to-skirmishes = Play mini-games
button-to-skirmish = Play a mini-game
button-next-puzzle = Next puzzle

## Puzzles

puzzles-lead = From the computer’s own games. Any answer that works is right.
puzzles-begin = Solve the next one
puzzles-topic = Theme
puzzles-grade = Difficulty
puzzles-any = All
puzzles-solved = <b>{ $done } of { $count }</b> solved
all-puzzles = All puzzles
puzzle-name = { $topic }, { $grade }, { $number }{ $done ->
        [yes] , solved
       *[no] {""}
    }
puzzle-missing = There is no puzzle called “{ $id }”.
puzzle-own = A puzzle
puzzle-side = { $side ->
        [even] You play <b>Even</b>, the light army.
       *[odd] You play <b>Odd</b>, the dark army.
    }
puzzle-renaissance = <b>Here triangles move 2, and squares and pyramids 3.</b>
puzzle-fulke = A pyramid’s layer counts as a piece.
puzzle-modern = Captures are automatic. { puzzle-fulke }
daily-title = Today’s puzzle
daily-past = An earlier puzzle
daily-open = { $days ->
        [0] Solve it to start a streak.
        [one] You solved yesterday’s.
       *[other] You have solved <b>{ $days } days in a row</b>.
    }
daily-solved = { $days ->
        [one] Solved today: <b>day 1 of your streak</b>.
       *[other] Solved today: <b>{ $days } days in a row</b>.
    } There is a new puzzle tomorrow.
daily-late = { $solved ->
        [yes] You have solved this one.
       *[no] Earlier days do not count for your streak.
    }
daily-early = The puzzle for { $day } is not out yet. Here is today’s.
daily-before = The day before
daily-after = The day after
daily-more = More puzzles
boast = I solved the Rithmomachia puzzle of { $day }.
boast-effort = Tries: { $tries }. Hints: { $hints }.
boast-streak = Days in a row: { $days }.
boast-share = Share
boast-about = This does not give away the answer
boast-copy = Copy
grade-1 = Easy
grade-2 = Medium
grade-3 = Hard
topic-assault = Assault
topic-meeting = Meeting
topic-ambush = Ambush
topic-siege = Siege
topic-double-threat = Double threat
topic-defence = Defence
topic-ransom = Ransom
topic-triumph = Triumph
tip-assault = Example: 5 × 4 empty squares = 20. The gap must be 2 or more.
tip-meeting = The same number, exactly one move away.
tip-ambush = Example: 4 + 8 = 12. Both must be on, or able to reach, opposite sides of it.
tip-siege = Surround it on all four sides.
tip-double-threat = Threaten two pieces at once, so that only one can escape.
tip-defence = First find the enemy’s threat, then the turn that stops it.
tip-ransom = Attack a layer above a pyramid’s base, and its owner loses a piece.
tip-triumph = Line up a progression in the enemy’s half, with room for a prisoner.
tip-meeting-fulke = The same number, exactly one march away.
tip-ambush-fulke = Example: 25 − 20 = 5. Both must be one march from it. Use +, −, × or ÷.
tip-siege-fulke = Block all four of its marches, or stand on a pyramid’s four sides.
tip-triumph-fulke = With the enemy’s pyramid gone, line up a progression of your pieces in its half.
tip-meeting-modern = The same number, on any line, as far away as your piece marches.
tip-assault-modern = Example: 6 × 5 squares = 30, or 20 ÷ 4 squares = 5. Count both ends too.
tip-ambush-modern = Example: 49 − 42 = 7. Both stand next to it, on opposite sides. Use +, −, × or ÷.
tip-siege-modern = Close its four sides, or its four corners. The edge counts.
