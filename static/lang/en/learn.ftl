### Lessons, puzzles, skirmishes, the review and the editor of Rithmomachia.
### A piece is mostly called by its number: "the 20". $done is "yes" or "no".

## The contents

learn-title = Learn Rithmomachia
learn-lead = Two armies of numbers take each other by arithmetic. Learn how, on the board.
learn-finished = You know the game. Now take the field.
learn-begin = Begin the first lesson
learn-resume = Go on: { $lesson }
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
lesson-modern-assault = Captures by themselves
lesson-modern-capture = At close quarters
lesson-modern-pyramid = { lesson-fulke-pyramid }
courses = Other ways to play
courses-about = The lessons above follow Smith and Eaton. These teach only what differs.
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
skirmishes = Skirmishes
skirmishes-about = Short games against the computer, with few pieces. The settings are ours.
skirmish-first = First prisoner
skirmish-pursuit = The pursuit
skirmish-goods = Plunder
skirmish-pyramids = Two pyramids
skirmish-triumph = A first triumph
skirmish-vanguard = The vanguard
skirmish-turncoats = Turncoats
skirmish-crossfire = Crossfire
skirmish-pieces = A board with { $count } pieces
skirmish-won = Won
further = Further
further-puzzles = Puzzles
further-puzzles-about = Find the turn that wins, or the one that saves.
further-game = The full game
further-game-about = Both armies, 24 pieces each.
further-editor = Set a position
further-editor-about = Make a problem of your own, and play it.

## What each step teaches

teach-moving-1 = You lead Even, the light army. A <b>circle</b> moves one square, never diagonally. Touch it, then touch the marked square.
teach-moving-2 = Pieces capture from afar, by arithmetic. Step toward the 16, so that two empty squares lie between: <b>8 × 2 = 16</b>. Then touch the 16.
teach-moving-3 = A <b>triangle</b> moves exactly three squares in a straight line, no more and no fewer.
teach-moving-4 = A <b>square</b> moves exactly four. No piece jumps over another, so find the way round.
teach-assault-1 = <b>Your number times the empty squares between</b> makes the enemy’s. Here 6 × 5 = 30 already: touch the 30. Your piece stays where it is.
teach-assault-2 = You may move first, and capture with that piece in the same turn. Nine times what makes 36?
teach-assault-3 = An assault also runs along a <b>diagonal</b>, though no piece moves that way. Put three empty squares between the 4 and the 12.
teach-assault-4 = Every square between must be <b>empty</b>. Clear the line first. In these lessons the enemy waits for you.
teach-meeting-1 = A piece takes an enemy with the <b>same number</b> that is exactly one move away. It does not move there.
teach-meeting-2 = The way must be clear, as for a move. Bring your 81 to four squares from theirs.
teach-meeting-3 = It is <b>your</b> piece’s move that counts, not the enemy’s. Only one of these two can be met this turn.
teach-ambush-1 = Two of your pieces on <b>opposite sides</b> of an enemy take it if they <b>add up</b> to it: 4 + 8 = 12.
teach-ambush-2 = It is enough that each <b>could move</b> to its side. The 20 already can. Bring the 8 within reach of the other side.
teach-ambush-3 = The 16 holds one side. Which piece makes up the 25?
teach-siege-1 = Surround an enemy on <b>all four sides</b>, and it falls whatever its number. Close the ring.
teach-siege-2 = No sum or product of your army makes 3, 5 or 7, so only a siege takes them. Bring up two more pieces.
teach-siege-3 = The <b>edge</b> of the board does not count as a side. Only one of these two can be besieged.
teach-pyramid-1 = Each army has one <b>pyramid</b>, a pile of square numbers. Touch yours to see its layers. It moves four, like a square.
teach-pyramid-2 = A pyramid falls if you strike its <b>base</b> or its total. The base of Odd’s pyramid is 64.
teach-pyramid-3 = Your own pyramid attacks with its <b>total</b>, 91. It can reach one side of the 100: complete the ambush.
teach-ransom-1 = Strike a <b>layer above the base</b>, here 9 × 4 = 36, and you demand a <b>ransom</b>: the piece with the base’s number. The enemy pays, or yields the pyramid.
teach-ransom-2 = If the 64 is gone, you name <b>any piece</b>. Strike the layer 36, then ask for enough to win.
teach-ransom-3 = Now your pyramid is struck: 5 × 5 = 25. Odd wins with prisoners worth 90. Choose the loss that you can bear.
teach-victories-1 = Before a game the players agree on one victory. In <b>Bodies</b>, only the number of prisoners counts. You need one more.
teach-victories-2 = In <b>Goods</b>, the prisoners’ numbers are added up. Three pieces can be taken, and one is enough.
teach-victories-3 = In <b>Quarrel</b>, the digits count too: 64 has two, and 100 three. The biggest prize may not fit.
teach-victories-4 = In <b>Honour</b>, a set number of prisoners must reach the value.
teach-victories-5 = <b>Honour and quarrel</b> asks for all three: the value, the pieces and the digits.
teach-arithmetic-1 = A <b>triumph</b> is a row of numbers in the enemy’s half, with a prisoner laid in it. Your prisoner 3 fits here: 2, 3, 4 rise by <b>equal steps</b>.
teach-arithmetic-2 = Your 16 and 20 stand ready. Take the prisoner that makes equal steps with them, then triumph.
teach-geometric-1 = In a <b>geometric</b> progression each number is the one before times the <b>same ratio</b>: 4, 8, 16. Put the 8 beside the 4, with room for your prisoner.
teach-geometric-2 = The ratio may be a fraction, here 6/5. Which prisoner fits between your 25 and 36? Take it, then triumph.
teach-harmonic-1 = In a <b>harmonic</b> row the steps grow <b>as the ends do</b>. In 6, 8, 12 the step doubles from 2 to 4, and 12 is double 6. Line them up on a diagonal.
teach-harmonic-2 = Your 15 and 20 are 5 apart. With the right prisoner the steps will be as 3 to 5, and so will the ends. Take it, then triumph.
teach-triumph-1 = Three numbers in any one progression win the <b>great triumph</b>. All of the row must lie beyond the middle line.
teach-triumph-2 = The <b>greater triumph</b> needs four numbers that hold two kinds. In 2, 3, 4, 8, the first three are arithmetic, and 2, 4, 8 geometric.
teach-triumph-3 = The <b>greatest triumph</b> holds all three kinds, as 4, 6, 8, 12 does. Take the 12, complete the row, and triumph.
teach-fulke-moving-1 = Under these rules a <b>circle</b> moves one square <b>diagonally</b>, and never straight.
teach-fulke-moving-2 = A <b>triangle</b> marches two squares straight. Or it <b>leaps</b> over anything, like a knight: two one way, and one across.
teach-fulke-moving-3 = A <b>square</b> marches three squares straight, or leaps three one way and one across.
teach-fulke-capture-1 = There is no assault. A piece takes its <b>equal</b> if it could march onto it. Yours already can, so it <b>takes the enemy’s square</b>.
teach-fulke-capture-2 = Two pieces that could each march onto an enemy take it by sum or <b>difference</b>: 25 − 20 = 5. March the 20 into place, then touch the 5.
teach-fulke-capture-3 = A <b>product</b> or a <b>quotient</b> serves too. Your 72 is in place. Which circle makes 9 with it?
teach-fulke-capture-4 = A <b>siege</b> blocks all four of the enemy’s <b>marches</b>, from as far away as it marches. Close the triangle’s last way out.
teach-fulke-prisoners-1 = A captured piece is <b>turned over</b>, and joins your army on your back rank. Take the 49, and see where it goes.
teach-fulke-prisoners-2 = A turned piece counts as your prisoner, and <b>fights for you</b>. This 5 was Odd’s. Use it to take the 30.
teach-fulke-prisoners-3 = Odd has turned your 6. <b>Take it back</b>: it comes home to the marked square, and Odd has one prisoner fewer.
teach-fulke-prisoners-4 = A <b>triumph</b> lays no prisoner down: your pieces, turned or not, fill the row. The enemy’s pyramid must be gone. Make 2, 3, 4.
teach-fulke-pyramid-1 = A <b>pyramid</b> moves as any of its layers. While it is whole, it also marches up to three squares in <b>any direction</b>.
teach-fulke-pyramid-2 = There is no ransom. Strike a <b>layer</b>, and that layer is your prisoner. Odd’s are 64, 49, 36, 25 and 16.
teach-fulke-pyramid-3 = Your pyramid attacks with its total or with <b>any layer</b>: 36, 25, 16, 9, 4 or 1. March to where it can meet the 25.
teach-fulke-pyramid-4 = Without its 64, this pyramid’s <b>total</b> is 126. Strike that, and every layer falls, each as one prisoner.
teach-modern-moving-1 = { teach-fulke-moving-1 }
teach-modern-moving-2 = { teach-fulke-moving-2 }
teach-modern-moving-3 = { teach-fulke-moving-3 }
teach-modern-assault-1 = You only move, and the capture <b>happens by itself</b>. An assault counts the squares with <b>both ends included</b>: make a line of five, for 6 × 5 = 30.
teach-modern-assault-2 = An assault also <b>divides</b>, so a large number can take a small one. Twenty divided by what makes 5?
teach-modern-assault-3 = After your move <b>all your pieces</b> attack, not only the one that moved. Open the line for the 6.
teach-modern-assault-4 = One move can take <b>several pieces</b>. Find the square from which the 4 assaults both.
teach-modern-capture-1 = A piece meets its <b>equal</b> from as far away as it marches, along <b>any line</b>, diagonals too. For a triangle that is two squares.
teach-modern-capture-2 = In an <b>ambush</b> two pieces stand next to the enemy, on opposite sides. <b>Any operation</b> serves: 49 − 42 = 7.
teach-modern-capture-3 = A <b>siege</b> closes four sides, or four corners, and here the <b>edge counts</b>. Shut the 7 in.
teach-modern-pyramid-1 = { teach-fulke-pyramid-2 }
teach-modern-pyramid-2 = A pyramid attacks with <b>all its layers</b>, and every layer that is struck falls. From a line of four, 4, 9 and 16 strike 16, 36 and 64.
teach-modern-pyramid-3 = A pyramid moves as any layer that it <b>still has</b>. Yours has lost both squares, so it moves as a triangle or a circle.

## Tasks, and the answer to a try

task-reach = <b>Reach { $square }</b> in { $turns ->
        [one] one move
       *[other] { $turns } moves
    }.
task-take = <b>Take a piece</b> { task-turns }.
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
wrong-nothing = That takes nothing.
wrong-little = That does not win: { $standing }.
wrong-progression = Across the middle and as prisoners you have { $numbers }: no winning row.
wrong-row = The numbers are there, but not in a row with room for the prisoner.
wrong-own-row = Your pieces make no winning row across the middle.
wrong-barred = There is no triumph while the enemy’s pyramid stands.
wrong-leap = After a leap, only a siege captures in the same turn.
wrong-loses = That gives { $side } the victory.
wrong-undefended = { $side } still wins.
wrong-answered = That does not force a win in time.
hint-piece = Look at your { $number } on { $square }.
hint-touch = <b>Touch the { $number } on { $square }.</b>
button-next = Next
button-next-lesson = Next lesson
button-to-skirmishes = On to the skirmishes
button-to-skirmish = On to a skirmish
button-next-puzzle = Next puzzle

## Puzzles

puzzles-lead = From the computer’s own games. Any answer that works is right.
puzzles-begin = Solve the next one
puzzles-topic = Theme
puzzles-grade = Grade
puzzles-any = All
puzzles-solved = <b>{ $done } of { $count }</b> solved
all-puzzles = All puzzles
puzzle-name = { $topic }, { $grade }, { $number }{ $done ->
        [yes] , solved
       *[no] {""}
    }
puzzle-missing = There is no puzzle called “{ $id }”.
puzzle-own = A problem
puzzle-side = { $side ->
        [even] You play <b>Even</b>, the light army.
       *[odd] You play <b>Odd</b>, the dark army.
    }
puzzle-renaissance = <b>Here triangles move 2, and squares and pyramids 3.</b>
puzzle-fulke = A pyramid’s layer counts as a piece.
puzzle-modern = Captures happen by themselves. { puzzle-fulke }
daily-title = Today’s puzzle
daily-past = Yesterday’s puzzle
daily-open = { $days ->
        [one] You solved yesterday’s.
       *[other] You have solved <b>{ $days } days in a row</b>.
    }
daily-solved = { $days ->
        [one] <b>Solved today.</b>
       *[other] Solved today: <b>{ $days } days in a row</b>.
    } There is a new puzzle tomorrow.
daily-more = More puzzles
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
tip-assault = Your number times the empty squares between (two or more) makes theirs.
tip-meeting = The same number, exactly one move away.
tip-ambush = Two of yours add up to it, and stand on or can reach opposite sides.
tip-siege = Surround it on all four sides.
tip-double-threat = Threaten two pieces at once, so that only one can escape.
tip-defence = First find the enemy’s threat, then the turn that stops it.
tip-ransom = A strike on a layer above a pyramid’s base costs its owner a piece.
tip-triumph = Line up a progression in the enemy’s half, with room for a prisoner.
tip-meeting-fulke = The same number, from where you could march onto it.
tip-ambush-fulke = Two of yours could march onto it, and make its number by +, −, × or ÷.
tip-siege-fulke = Block all four of its marches, or stand on a pyramid’s four sides.
tip-triumph-fulke = With the enemy’s pyramid gone, line up a progression of your pieces in its half.
tip-meeting-modern = The same number, on any line, as far away as your piece marches.
tip-assault-modern = Multiply or divide your number by the squares of the line, both ends included.
tip-ambush-modern = Two of yours stand on opposite sides of it, and make its number by +, −, × or ÷.
tip-siege-modern = Close its four sides, or its four corners. The edge counts.

## The review

review = Review
review-none = Finish a game of Rithmomachia, then choose “Review this game” in its options.
review-working = The computer is weighing the game: { $done } of { $count } turns.
review-found = { $count ->
        [0] The computer finds no missed capture and no blunder.
        [one] The computer finds <b>one mistake</b>.
       *[other] The computer finds <b>{ $count } mistakes</b>.
    }
review-graph = The advantage, turn by turn
review-lead = Turn { $shown } of { $count }: { $ahead ->
        [even] Even is ahead
        [odd] Odd is ahead
       *[none] about level
    }
review-played = <b>{ $verdict }:</b> { $name } played { $turn }.
review-allows = That lets the { $number } be struck { $method }: { $sum }.
review-answer = { $side } can answer { $turn }.
review-triumph = That lets { $side } triumph with { $numbers }.
review-triumph-threat = Then a triumph with { $numbers } is threatened.
review-triumphed = { $side } won by a triumph with { $numbers }.
review-forced = { $side } then wins by force.
review-threats = Then in danger: { $numbers }.
review-worse = No attack follows at once, but the computer finds the position clearly worse.
review-other-attack = The move was right. <b>Go on to attack { $square }.</b>
review-other-ransom = The attack was right. <b>Demand the piece on { $square }.</b>
review-no-attack = The move was right. <b>End the turn without the attack.</b>
review-first = First mistake
review-next = Next mistake
review-list = All mistakes
slip-win = Missed win
slip-capture = Missed capture
slip-blunder = Blunder

## The editor

editor-choose = Choose a piece, then a square.
editor-place = <b>{ $piece }:</b> touch an empty square.
editor-army = Army
editor-prisoner = { $piece }, a prisoner
editor-remove = Put away
editor-capture = Make prisoner
editor-turn = Turn over
editor-layers = <b>{ $piece }:</b> touch an empty square, or a layer that it has lost.
editor-unfit = <b>This does not fit the rules “{ $rules }”.</b>
editor-clear = Clear
editor-array = Full armies
editor-done = Play or share
editor-to-play = First to play
editor-over = This game is over before it starts: a side has already won, or has no turn to play.
editor-puzzle = As a puzzle
editor-puzzle-about = Each answer is checked, and a wrong one is explained.
editor-try = Try the puzzle
editor-homework = Add to homework
link-from-disk = This copy is a file on your device, so the link works only here.
editor-no-puzzle = This position makes no puzzle. A puzzle needs an enemy, a way to go wrong, and either a threat to parry or the agreed victory to force within two turns.
editor-game = As a game
editor-game-about = Play starts from this position, on the terms above.
