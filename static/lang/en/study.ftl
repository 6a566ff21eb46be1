### The study board of Rithmomachia, and figures.

## The review

review-none = There is no game to review. Play one, then choose “Review this game” in its options.
review-working = The computer is checking the game: { $done } of { $count } turns.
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
review-allows = That lets the { $number } be attacked { $method }: { $sum }.
review-answer = { $side } can answer { $turn }.
review-triumph = That lets { $side } triumph with { $numbers }.
review-triumph-threat = Then a triumph with { $numbers } is threatened.
review-triumphed = { $side } won by a triumph with { $numbers }.
review-forced = { $side } can then force a win.
review-threats = Then in danger: { $numbers }.
review-worse = No attack follows at once, but the computer finds the position clearly worse.
review-other-attack = The move was right. <b>Then attack { $square }.</b>
review-other-ransom = The attack was right. <b>Ask for the piece on { $square }.</b>
review-no-attack = The move was right. <b>End the turn without the attack.</b>
review-first = First mistake
review-next = Next mistake
review-list = All mistakes
slip-win = Missed win
slip-capture = Missed capture
slip-blunder = Blunder

## The editor

editor-choose = Choose a piece, then a square.
editor-place = <b>{ $piece }:</b> tap an empty square.
editor-army = Army
editor-prisoner = { $piece }, a prisoner
editor-remove = Remove
editor-capture = Make prisoner
editor-turn = Turn over
editor-layers = <b>{ $piece }:</b> tap an empty square, or a layer that it has lost.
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
editor-no-puzzle = This position cannot be a puzzle. A puzzle needs an enemy, a way to go wrong, and either a threat to stop or a sure win within two turns.
editor-game = As a game
editor-game-about = The game starts from this position, with the settings above.
editor-study = Study

## Trying again

review-missed = { $wins ->
        [yes] There was a way to win here.
       *[no] There was something to capture here.
    }
review-lesson = Lesson: { $lesson }
retry-find = <b>Find a better turn</b> for { $side }.
retry-played = In the game, { $turn } was played here.
retry-weighing = The computer is checking your turn…
retry-same = That is the turn from the game. Look for another.
retry-wrong = <b>There is a better turn than { $turn }.</b> Try another.
retry-best = <b>Right!</b> That is the computer’s choice too.
retry-good = <b>Right!</b> That is about as good as the computer’s choice.
retry-play = Play it
practice = Practice
practice-begin = Practise what you missed ({ $count })
practice-due = { $count } to do
practice-none = There is nothing to practise. Puzzles that you get wrong come back here, and so do captures that a review finds you missed.
practice-about = { $missed ->
        [yes] You missed a capture here in one of your games.
       *[no] You got this puzzle wrong before.
    }

## The tree of turns

study = Study
study-of = { $even } against { $odd }
study-new = New study
study-share = Share this study
study-this = Study this position
study-use = Play from here, or make a puzzle
study-empty = Move for both sides. Go back and try another turn to make a variation.
study-no-dice = Only a game of Rithmomachia can be studied.
study-start = The start, with { $side } to play
study-after = After turn { $number }: { $side } played { $turn }
study-turn = { $number }, { $side }, { $turn }{ $variation ->
        [yes] , in a variation
       *[no] {""}
    }
study-promote = Promote line
study-promoted = This line now comes first.
study-delete = Delete from here
study-deleted = The line is deleted. <b>{ undo }</b> brings it back.
study-full = <b>The study cannot take this change.</b>
study-comment = Comment
study-title = Title of the study
study-done = Done
study-draw = Arrows
study-draw-from = <b>Drag to draw an arrow.</b> Tap a square twice for a ring. Repeat to remove either.
study-draw-to = Tap where the arrow ends, or { $square } again for a ring.
study-arrow = arrow from { $from } to { $to }
study-ring = ring on { $square }
study-rubbed = Removed.
glyph = Mark this turn
glyph-none = No mark
glyph-good = Good
glyph-mistake = Mistake
glyph-brilliant = Brilliant
glyph-blunder = Blunder
glyph-interesting = Interesting
glyph-dubious = Doubtful
share-study = The link holds the whole study as it is now, and opens at this turn.
share-long = This study is too long for a link. Download it and send the file, which opens under “{ open-record }”.
games-study = Open
games-study-size = { $variations } { $variations ->
        [one] variation
       *[other] variations
    }, { $comments } { $comments ->
        [one] comment
       *[other] comments
    }

## The engine

engine = Engine
engine-thinking = The engine is thinking…
engine-depth = Lead in prisoners, at depth { $depth }
engine-level = Level
engine-leads = { $side } +{ $lead }
engine-wins = { $side } wins in { $turns }

## Figures

figure = Figure
figure-colour = Colour
figure-ink = Black and white
figure-whole = Whole board
figure-cropped = Cropped
figure-from = From row
figure-to = To row
figure-caption = Caption
figure-download = Download { $format }
chart-key = (Bars: { $bars }. Lines: { $marks }.)

## The annotated games

examples = Annotated games
example-credit = Our engine played both sides, after four random turns. A language model wrote the comments.
example-hunt = Hunting and defending (1911)
example-hunt-0 = Small numbers hunt big ones. Odd’s 12 attacks the 72 from the start: 12 × 6 empty squares = 72.
example-hunt-5 = One way to defend: put a piece in between. The 8 closes the line.
example-hunt-9 = To hunt, divide first: 16 ÷ 4 = 4, so the 4 needs four empty squares. Next, from f8, it would take the 12.
example-hunt-11 = Look at what a move uncovers. The 4 has left f7, so the 3 now attacks the 9: 3 × 3 = 9.
example-hunt-21 = From h8 the 4 would strike the pyramid’s layer 16. Odd must defend now: move the pyramid, or close the line.
example-hunt-23 = Ransom or pyramid: either is Even’s third prisoner, and wins.
example-triumph = Building a triumph (1911)
example-triumph-0 = A triumph is a progression in a row, in the enemy’s half, with a prisoner in it. Even’s 4 and 8 fit several.
example-triumph-7 = First the prisoner. With the 16, Even has the numbers for 4, 8, 16. Now the 4 and the 8 must cross the middle.
example-triumph-15 = The 4 has crossed. It will go to meet the 8.
example-triumph-23 = The 4 and the 8 stand side by side, and the 16 can be laid on b9. Odd has one turn to fill that square.
example-triumph-25 = The defender falls to the other 4, and gives Even a second progression: 4, 8, 12.
example-fulke-hunt = Hunting and defending (Lever & Fulke)
example-fulke-hunt-0 = Pieces leap here, so the fight starts early. A pyramid attacks with each of its layers.
example-fulke-hunt-10 = The pyramid hunts by meeting. Its layers 64, 49, 36 and 25 threaten four pieces with the same numbers.
example-fulke-hunt-11 = Even saves the 25. To take any of the other three, the pyramid must go to c4.
example-fulke-hunt-12 = Too greedy: the pyramid now stands among enemies. It was better to bring up help first.
example-fulke-hunt-13 = The defence is a siege, which needs no arithmetic. Five layers count as five pieces, and that wins.
example-fulke-triumph = Building a triumph (Lever & Fulke)
example-fulke-triumph-0 = Here a triumph is allowed only once the enemy’s pyramid has fallen. So this game starts from a late position that we set up.
example-fulke-triumph-7 = Even chooses 4, 6, 8, which rise by equal steps. Circles move diagonally and keep to their colour, so choose squares that they can reach.
example-fulke-triumph-13 = The 8 is in place. The 6 needs c9, and the 4 needs b9.
example-fulke-triumph-16 = To defend, fill a square of the row or capture one of its pieces. The 49 does neither.
example-fulke-triumph-19 = The row is complete, with Even’s own pieces alone. The triumph takes one more turn.
example-modern-hunt = Hunting and defending (modern)
example-modern-hunt-0 = Captures happen by themselves, and an assault may multiply or divide. Count the squares with both ends.
example-modern-hunt-2 = Ten squares from h12 to h3, and 90 ÷ 10 = 9. The same sum works both ways, so the 9 could have struck first.
example-modern-hunt-5 = The pyramid comes out to hunt. Its layer 1 takes any number that equals the count of squares.
example-modern-hunt-12 = To defend, keep your pyramid away from the other one, as they have numbers in common. The variation looks after the 36 instead.
example-modern-hunt-13 = One leap takes three layers at once, and each counts as a piece.
example-modern-triumph = Building a triumph (modern)
example-modern-triumph-0 = With the right two prisoners, one piece across the middle is enough. So capture first, and see which numbers go together.
example-modern-triumph-7 = The 72 takes its hunter first, by division. Even now holds the 90 and the 12.
example-modern-triumph-10 = The 120 hunts the 15, but the 15 gets there first. To defend, ask which number the enemy still needs.
example-modern-triumph-11 = With Even’s own 72, the prisoners make 72, 90, 120. That is harmonic: 72 is to 120 as the steps 18 and 30 are to each other.
example-modern-triumph-13 = The 72 crosses. It needs only two free squares in line with it.
