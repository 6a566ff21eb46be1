### The home page and the boards. <b> and <i> are the only markup.
### Where a message has $name, $you is "yes" if that player is the reader.

language-name = English
model-translated = This translation was made by a language model, and no person has checked it.
product = Cloister
page-title = { $title } · Cloister
ludus = Ludus Regularis
rithmomachia = Rithmomachia

## Joining words

verbatim = { $text }
two-sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }
list-empty = none

## Home and navigation

home-motto = Two medieval games, one of virtue and one of number
home-square = The Dice of Virtue
home-square-about = <i>Ludus Regularis</i>: throw, and spell a virtue
home-round = The Wheel of Virtue
home-round-about = <i>Ludus Regularis</i>: let the needle choose
home-battle = The Battle of Numbers
home-battle-about = <i>Rithmomachia</i>: capture with maths
home-begin = Start the battle
home-begin-level = Start the battle: level { $level }
home-learn = Learn by playing
home-friend = Play a friend
home-resume = Continue { $game }, after { $count } { $count ->
        [one] turn
       *[other] turns
    }
home-live = { $named ->
        [yes] Your live game with { $name }
       *[no] Your live game of { $game }
    }
home-class = Back to your class
home-next-lesson = Your next lesson
home-daily = { $solved ->
        [yes] Today’s puzzle is solved
       *[no] Today’s puzzle
    }{ $days ->
        [0] {""}
        [one] {" "}(1 day)
       *[other] {" "}({ $days } days in a row)
    }
nav-home = Home
collection = From the collection
nav-sections = More to explore
nav-pages = Menu
nav-learn = Learn
nav-numbers = Numbers
nav-odds = Odds
nav-history = History
nav-teach = Teach
nav-games = Saved games
nav-embed = Embed
nav-about = About
back = Back
back-to-game = Back to the game
loading = Loading…
load-failed = This page did not load
load-failed-why = Its text could not be downloaded. Check the connection.
missing = No such page
missing-why = There is no page called “{ $path }”.

## Options

options = Options
settings = Settings
language = Language
theme = Colours
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
theme-contrast = High contrast
sound = Sound
sound-on = On
sound-off = Off
close = Close
dismiss = Dismiss
how-to-play = How to play
rules-and-sources = Rules and sources
new-game = New game
more-options = More options
embed-this = Put on your page
full-screen = Full screen
full-screen-leave = Leave full screen
new-tab = Open in a new tab
new-tab-refused = This site blocks new tabs. Open one yourself and paste this address.
too-small = This frame is too small for the board.
update-ready = A new version is ready. Saved games are kept.
update-now = Update now
kiosk-still-there = Are you still there?
kiosk-warning = Tap the screen to continue, or it restarts in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
kiosk-touch = Tap to play
kiosk-games = Your games stay here only while you are at this screen.
button-play = Play
button-play-on = Keep playing
button-play-again = Play again
button-retry = Try again
button-cancel = Cancel
button-branch = Play from here
button-latest = Latest
step-first = Go to the start
step-back = One step back
step-forward = One step forward
step-last = Go to the latest
status-viewing = Looking back: { $shown } of { $count }.
player-you = You
player-friend = Friend
player-computer = Computer
player-numbered = Player { $number }
player-computer-numbered = Computer { $number }
players-count = { $count } players

## Saving and sharing

notice-unsaved = Not saved: this browser’s storage is blocked or full.
notice-other-tab = This game was changed in another tab, so yours continues as a separate game. Both are saved.
notice-no-game = No game “{ $id }” is saved in this browser.
notice-unreadable = A saved game cannot be opened. It is still in Saved games, unchanged.
notice-record-older = Your saved copy of this game is newer, so here is its latest turn.
notice-record-departs = This record is different from your saved game, so it opens as a separate game.
notice-language = { $language } could not be downloaded.
notice-full-screen = This page does not allow full screen.
notice-download = If you get no file, this site blocks downloads.
eviction-week = This browser may clear saved games after seven days without a visit.
eviction-frame = This browser clears games played in a frame when it quits. Share a game to keep it.
share = Share this game
start-game = Start the game
share-link = Link
share-copy-link = Copy the link
share-record = Record
share-more = The record as text, and more
download = Download
copy-done = Copied.
copy-refused = Copying is not allowed here. Select the text and copy it yourself.
open-record = Open a record
open-about = Paste the record of a game, or a link to one, or choose a file. Your other games stay as they are.
open-paste = Record or link
open-go = Open
open-file = Choose a file
open-failed = This record cannot be opened.

## Bad input

bad-option = The option “{ $text }” was left out.
bad-option-name = There is no such option.
bad-choice = “{ $text }” is not one of: { $choices }.
bad-square = “{ $text }” is not a square: they go from a1 to h16.
bad-turn = “{ $text }” is not a turn. Write f4-f5, f4-f5xf12 or xf12.
bad-piece = “{ $text }” is not a piece in the army of { $side }.
bad-fields = A position is start, forward, or five or six fields joined by /. This one has { $count }.
bad-position-length = The position is far too long.
bad-too-many = The army has no more of this piece: { $piece }.
bad-shared-square = Two pieces stand on { $square }.
bad-no-pyramid = A ransom is demanded, but the side to play has no pyramid.
bad-both-won = Both sides have already won in this position.
bad-throw = “{ $text }” is not a throw.
bad-throw-forms = Write 136M, 136 or a virtue’s Latin name.
bad-throw-kind = The game needs a throw like { $example }.
bad-throw-empty = { $spins ->
        [yes] Choose the virtue, or type it.
       *[no] Choose a face of each die, or type the throw.
    }
bad-ending = “{ $text }” is not an ending. Use all, majority, first-N (1 to 56) or noon-R (1 to 9999).
bad-players = A game has 1 to { $most } players, not “{ $text }”.
bad-victory = “{ $text }” is not a victory. Use corpore-N, bonis-V, lite-V-D, honore-V-N, liteque-V-N-D, magna, major or praestantissima, with numbers above zero.
bad-victory-unreachable = { $side } could never reach the victory “{ $text }”.
bad-seed = “{ $text }” is not a seed. Use a whole number.
bad-day = “{ $text }” is not a date such as 2027-01-31.
bad-figure = “{ $text }” is not a whole number from { $least } to { $most }.
bad-field = { $field }: enter a whole number from 1 to { $most }.
bad-fields-victory = Each number in the goal must be a whole number above zero.
bad-virtue = “{ $text }” is not the Latin name of a virtue.
bad-seat = There is no seat “{ $text }” at this table.
bad-name = The name “{ $text }” is longer than { $most } letters.
bad-tag = A tag is written [Name "value"].
bad-tag-name = There is no tag “{ $text }”. Did you mean { $meant }?
bad-version = “{ $text }” is not a version of the format.
bad-illegal = { $text } cannot be played.
bad-result = The result is given as “{ $text }”, but the game ends “{ $actual }”.
bad-line = Line { $line }: { $cause }
bad-link = The link is damaged, or was cut short.
bad-record-empty = It is empty.
bad-record-encoding = The file is in an unknown encoding. Save it as UTF-8.
bad-record-large = It is over 1 MB.
bad-record-long = It has over { $most } turns.
bad-record-notes = It has over 100 KB of comments.
bad-study-deep = Its variations are over { $most } deep.
bad-unclosed = This “{ $text }” is never closed.
bad-unopened = This “{ $text }” closes nothing.
bad-variation = A variation follows a turn of Rithmomachia, and begins with another in its place.
bad-title = The title is longer than { $most } letters.
refused-record-full = This game has { $most } throws, which is all that a record holds. Start a new game.
bad-record-newer = It comes from a newer version of Cloister (format { $version }).
bad-record-incomplete = It is damaged: some of its tags are missing.

## Ludus Regularis. $spins is "yes" on the round board.

ludus-board = { $spins ->
        [yes] The round board
       *[no] The square board
    }: { $held } of 56 virtues held
button-throw = { $spins ->
        [yes] Spin the needle
       *[no] Throw the dice
    }
button-throw-computer = { $spins ->
        [yes] Spin for the computer
       *[no] Throw for the computer
    }
button-throw-again = Throw again for Karitas
button-enter-throw = Enter the result
button-stop = Stop
button-result = See who won
status-throw = { $you ->
        [yes] <b>Your turn</b>
       *[no] <b>{ $name }</b>
    } to { $spins ->
        [yes] spin
       *[no] throw
    }.
status-throw-again = { $you ->
        [yes] <b>Throw again.</b>
       *[no] <b>{ $name }</b> throws again.
    }
status-throwing = { $spins ->
        [yes] The needle is spinning…
       *[no] The dice are rolling…
    }
status-running = { $spins ->
        [yes] The needle spins by itself.
       *[no] The dice throw themselves.
    }
outcome-won = { $name } won { $virtue }.
outcome-missed = { $name } missed { $virtue }.
outcome-again = { $virtue } is missing an A.
thrower = { $name } threw
gains = { $you ->
        [yes] You gain
       *[no] { $name } gains
    }
tap-the-needle = Tap or flick the needle.
pips-word = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    }
face-down = face down
why-spelled = <b>Won:</b> every vowel, and a consonant.
why-second-throw = <b>Won</b> at the second throw.
why-free = <b>Won:</b> no one held it.
why-held = { $you ->
        [yes] <b>You</b> already hold it.
       *[no] <b>{ $name }</b> already holds it.
    }
why-not-in-play = It is <b>not in play</b> in this game.
why-again-any-a = Throw the cubes again for <b>an A</b>.
why-again-one-cube = Throw the second cube again for <b>an A</b>.
why-again-all-vowels = Throw the cubes again for <b>two As and an I</b>.
why-vowel = It needs <b>{ $needed ->
        [1] one { $vowel }
        [2] two { $vowel }s
       *[other] three { $vowel }s
    }</b>; the dice show { $shown ->
        [0] none
        [1] one
       *[other] two
    }.
why-vowels = The dice are missing <b>{ $vowels }</b>.
why-consonant = It needed <b>{ $letters }</b> in its name.
brief-won = won
brief-held = already held
brief-not-in-play = not in play
brief-again = throw again
brief-consonant = no consonant
brief-vowel = missing one { $vowel }
brief-vowels = missing vowels
account-dice = Dice: { $dice }.
account-virtue = { $latin }: { $gloss }.
account-standing = { $name }: { virtues-count }, { points }.
virtue-gloss = { $meaning }, { $points } points
virtue-free = No one holds it yet.
all-virtues = All 56 virtues
to-play = to play
master = master
tally-of-goal = <b>{ $count }</b> of { $goal }
tally-points = <b>{ $points }</b> { $points ->
        [one] point
       *[other] points
    }
points = { $points } { $points ->
        [one] point
       *[other] points
    }
virtues-count = { $count } { $count ->
        [one] virtue
       *[other] virtues
    }
round-of = round { $round } of { $rounds }
scores = Scores
score-union = Union of 21: counts 2 × { $points }
union-made = It makes a union with { $virtue }.
union-wanted = With { $virtues }, it would make a union: a pair worth extra points.
score-karitas = Karitas counts double
aim-first = First to { $count } { $count ->
        [one] virtue
       *[other] virtues
    } wins.
aim-noon = Most points after { $count } { $count ->
        [one] round
       *[other] rounds
    } wins.
aim-all = Most points wins, once all { $count } are held.
aim-most = Most virtues wins, once all { $count } are held.
ludus-length = About { $count } { $spins ->
        [yes] spins
       *[no] throws
    }, or { $minutes } min.
ludus-end-wins = <b>{ $you ->
        [yes] You win
       *[no] { $name } wins
    }</b> with { $score }.
ludus-end-shared = <b>{ $names } share the win</b> with { $score }.
ludus-end-alone = <b>The game is over:</b> { $score }.
ludus-tie-points = Points broke the tie.
ludus-tie-virtues = Virtues broke the tie.
prize-master = Wibold’s prize: the losers call { $you ->
        [yes] you
       *[no] { $name }
    } <b>master</b>.
prize-masters = Wibold’s prize: the losers call the winners <b>masters</b>.
prize-work = Now everyone must practise the virtues they won, and earn the others by behaving well.
keepsake = Your keepsake
keepsake-open = Keep your virtues
keepsake-title = My virtues
keepsake-foot = Won in Ludus Regularis, Bishop Wibold’s game
keepsake-save = Save as a picture
keepsake-scan = Scan this with your phone to take them home.
keepsake-no-code = Take a photo of the screen to keep them.
keepsake-whose = Player
keepsake-play = Play the game
latest-throws = { $spins ->
        [yes] Last spins
       *[no] Last throws
    }
throws = { $spins ->
        [yes] All spins
       *[no] All throws
    }
no-throws = The game has not begun.
chart-throws = Chart against the odds
run-progress = { $games ->
        [yes] Games
       *[no] Turns
    }: <b>{ $done }</b> of { $goal } (seed { $seed })
chart-no-dice = That game is Rithmomachia, which has no throws to chart.
self-throw = Autoplay
speed = Speed
pace-slow = Slow
pace-brisk = Fast
pace-headlong = Fastest
run-until-won = Until a virtue is won
run-to-end = To the end
real-dice = { $spins ->
        [yes] Use a real needle
       *[no] Use real dice
    }
judge = Read the dice myself
option-judge = Who reads the dice
judge-screen = The screen
judge-players = The players
judge-find = <b>Which virtue?</b> { $lettered ->
        [yes] Count the letters on each cube.
       *[no] Match the dots.
    }
judge-other = { $virtue } is { $its }. Your cubes show <b>{ $thrown }</b>.
judge-spell = <b>Spell { $virtue }:</b> tap all its vowels and one consonant.
judge-needless = { $more ->
        [yes] { $virtue } needs <b>no more { $letter }</b>.
       *[no] { $virtue } has <b>no { $letter }</b>.
    } Try another letter.
judge-possible = No letter is missing. <b>Look for { $letter }</b> on the dice.
judge-cannot = A letter is missing
judge-right = Well spotted.
judge-about = After each throw, you find the virtue and spell it from the dice. Mistakes cost nothing.
stop-real-dice = Play on the screen
cube-name = { $lettered ->
        [yes] Cube { $number }, with { $vowel } as its one dot
       *[no] Die { $number }
    }
tetrahedron-name = The bottom face
type-throw = Or type it
enter-throw = Enter
paste-throws = Paste many throws
mode-letters-summary = Count the letters on the three cubes: that picks a virtue. To win a free one, the dice must show all its vowels and one of its consonants.
mode-pips-summary = Three dice pick a virtue. If it is free, you win it.
mode-pointer-summary = The needle stops on one of 56 virtues. If it is free, you win it.
how-pips = <b>Throw.</b> 1, 2 and 3 is Pax: the dots on the three cubes pick one of 56 virtues.
how-needle = <b>Spin.</b> The needle stops on one of 56 virtues. All have the same chance.
how-vowels = The dots are letters. The cubes must show <b>every vowel</b> of the Latin name, as often as the name has it.
how-consonant = The fourth die must have <b>one consonant</b> of the name on its bottom face.
how-checker = If no one holds the virtue, it is yours: <b>your token</b> covers it, and its dots are your points.
how-unions = 16 + 5 = 21: two of your virtues that make 21 are a <b>union</b>. It scores double the higher one: 32.
option-mode = Way to play
mode-letters = Lettered dice
mode-pips = Ordinary dice
mode-pointer = The needle
option-players = Players
option-company = The players are
company-human = On this device
company-live = Live, each on a phone
live-class = Throw together
option-names = Names, one on each line (you can paste a class list)
option-computer = The computer plays for
seat-numbered = Seat { $number }
option-ending = The game ends
ending-first = At a number of virtues
ending-noon = After a number of rounds
ending-majority = At more than half
ending-all = When all are held
figure-virtues = Virtues
figure-rounds = Rounds
option-field = Virtues in play
field-all = All 56
field-even = Even points
field-odd = Odd points
field-triples = Three of a kind
field-sixes = With a six
field-fives = With a five
option-unions = Unions
unions-any = Any two making 21
unions-fixed = The 28 fixed pairs
option-karitas = Second throw for Karitas
karitas-any-a = Three cubes, any A
karitas-one-cube = One cube, an A
karitas-all-vowels = Two As and an I
option-karitas-twice = Karitas counts as
karitas-twice-off = One virtue
karitas-twice-on = Two virtues
option-seed = Seed: the same number gives the same throws

## What the virtues' Latin names mean

virtue-karitas = Charity
virtue-fides = Faith
virtue-spes = Hope
virtue-justitia = Justice
virtue-prudentia = Prudence
virtue-temperantia = Temperance
virtue-fortitudo = Fortitude
virtue-pax = Peace
virtue-castitas = Chastity
virtue-misericordia = Mercy
virtue-obedientia = Obedience
virtue-timor = Fear
virtue-providentia = Foresight
virtue-discretio = Discretion
virtue-perseverantia = Perseverance
virtue-bonitas = Goodness
virtue-modestia = Modesty
virtue-longanimitas = Long-suffering
virtue-mansuetudo = Gentleness
virtue-benignitas = Liberality
virtue-sapientia = Wisdom
virtue-compunctio = Remorse
virtue-gaudium = Joy
virtue-sobrietas = Sobriety
virtue-delectatio = Satisfaction
virtue-suavitas = Sweetness
virtue-astutia = Cleverness
virtue-simplicitas = Simplicity
virtue-hospitalitas = Hospitality
virtue-parcitas = Economy
virtue-patientia = Patience
virtue-zelus = Zeal
virtue-paupertas = Poverty
virtue-lenitas = Mildness
virtue-virginitas = Virginity
virtue-reverentia = Reverence
virtue-pietas = Piety
virtue-indulgentia = Indulgence
virtue-oratio = Prayerfulness
virtue-amor = Love
virtue-judicium = Judgment
virtue-vigilantia = Vigilance
virtue-mortificatio = Mortification
virtue-innocentia = Innocence
virtue-contritio = Contrition
virtue-confessio = Confession
virtue-maturitas = Maturity
virtue-sollicitudo = Concern
virtue-constantia = Constancy
virtue-intellectus = Understanding
virtue-suspiratio = Longing
virtue-fletus = Lamentation
virtue-hilaritas = Cheerfulness
virtue-compassio = Compassion
virtue-continentia = Self-control
virtue-humilitas = Humility

## Rithmomachia. A piece is mostly called by its number: "the 20".

battle-board = The board. Arrows move, Enter selects. P, E, T, M and L read out your pieces, the enemy’s, the threats, the moves and the last turn.
battle-facing = { $side } starts { $upright ->
        [yes] at the bottom
       *[no] on the left
    }.
side-even = Even
side-odd = Odd
shape-circle = circle { $number }
shape-triangle = triangle { $number }
shape-square = square { $number }
shape-pyramid = pyramid { $number }
piece-of-side = { $side } { $piece }
piece-on = { $piece } on { $square }
piece-layers = layers { $layers }
square-target = Move
square-leap = Leap
square-captor = Can capture
square-takes = takes { $numbers }
square-attacks = Move, then capture
square-victim = Can be taken now
square-falls = Taken when another piece moves
square-endangered = In danger
square-pointed = Marked
victory = Win by
victory-corpore = Pieces
victory-bonis = Points
victory-lite = Points and digits
victory-honore = Points and pieces
victory-liteque = Points, pieces and digits
victory-magna = Great triumph
victory-major = Greater triumph
victory-praestantissima = Greatest triumph
goal-corpore = capture { $count } { $count ->
        [one] piece
       *[other] pieces
    }
goal-bonis = capture { $value } { $value ->
        [one] point
       *[other] points
    }
goal-lite = { goal-bonis } with exactly { $digits } { $digits ->
        [one] digit
       *[other] digits
    }
goal-honore = capture { $count } { $count ->
        [one] piece
       *[other] pieces
    } worth { $value } or more
goal-liteque = { goal-honore }, with { $digits } { $digits ->
        [one] digit
       *[other] digits
    }
goal-magna = line up 3 numbers in a progression
goal-major = line up 4 numbers in two progressions
goal-praestantissima = line up 4 numbers in all three progressions
victory-sentence = { $line }.
progress-count = <b>{ $held } of { $goal }</b> { $goal ->
        [one] piece
       *[other] pieces
    }
progress-value = <b>{ $held } of { $goal }</b> { $goal ->
        [one] point
       *[other] points
    }
progress-value-passed = <b>{ $held }</b> points
progress-digits = <b>{ $held } of { $goal }</b> { $goal ->
        [one] digit
       *[other] digits
    }
progress-prisoners = <b>{ $held }</b> taken
shortfall-count = No group of { $count } prisoners has exactly { $digits } digits.
shortfall-digits = No group of prisoners has exactly { $digits } digits.
prisoners = Prisoners: { $list }
sum-meeting = <i>{ $number } = { $number }</i>
sum-assault = <i>{ $by } × { $gap } = { $number }</i>
sum-ambush = <i>{ $first } + { $second } = { $number }</i>
sum-siege = four sides
by-meeting = by meeting
by-assault = by assault
by-ambush = by ambush
by-siege = by siege
status-turn = { $you ->
        [yes] <b>Your turn.</b>
       *[no] <b>{ $name } to play.</b>
    }
status-thinking = The computer is thinking…
status-send = <b>Send your turn</b>, then open the link that comes back.
status-send-offer = <b>Send your turn</b> with your offer of a draw.
status-send-game = <b>Send the game</b> to your friend, who plays first.
status-await-link = Open the link that they send you.
status-send-refusal = <b>Send your answer:</b> no draw.
status-draw-offered = <b>{ $name }</b> offers a draw.
status-declined = { $name } declined the draw.
prompt-choose = Choose a piece.
prompt-move = The { $number } moves exactly { $distance } { $distance ->
        [one] square
       *[other] squares
    }.
prompt-stuck = The { $number } is blocked: it needs { $distance } free { $distance ->
        [one] square
       *[other] squares
    } in a line.
prompt-move-diagonal = The { $number } marches 1 square diagonally.
prompt-move-or-leap = The { $number } marches { $distance } straight, or leaps { $distance } and 1 across.
prompt-move-layers = The { $number } moves as any of its layers.
prompt-no-move = The { $number } has nowhere to go.
prompt-layer-or-move = Take the layer { $number } { $method }, or move.
prompt-layer-or-end = Take the layer { $number } { $method }, or end the turn.
prompt-advance = Tap the piece to move onto { $square }.
prompt-falls = To take the { $number }, move a piece that is not attacking it.
prompt-take-or-move = Take the { $number } { $method }, or move.
prompt-take-or-end = Take the { $number } { $method }, or end the turn.
prompt-demand-or-move = Demand a ransom for the pyramid, or move.
prompt-demand-or-end = Demand a ransom for the pyramid, or end the turn.
prompt-name = Tap the piece that you want as ransom.
prompt-answer = Pay the ransom, or give up the pyramid.
prompt-triumph = You can make a triumph now.
button-take = Take the { $number }
button-take-layer = Take the layer { $number }
button-demand = Demand ransom
button-end-turn = End the turn
button-triumph = Triumph
button-play-hint = Play { $turn }
button-send = Send your turn
button-send-game = Send the game
button-send-answer = Send your answer
button-send-result = Send the result
button-accept-draw = Accept the draw
button-decline = Decline
button-next-skirmish = Next mini-game
button-next-level = Try level { $level }
button-whole-armies = Play with whole armies
button-take-side = Play as { $side }
did-move = { $name } moved { $piece } from { $from } to { $to }.
did-capture = { $name } took the { $number } { $method }: { $sum }.
did-demand = { $name } attacked the pyramid { $method } ({ $sum }) and demanded the { $ransom }.
did-pay = { $name } paid the { $number } as ransom.
did-yield = { $name } gave up the pyramid.
did-triumph = { $name } made a triumph.
did-undo = Undone: { $turns }.
end-wins = { $you ->
        [yes] <b>You win.</b>
       *[no] <b>{ $name } wins.</b>
    }
end-captured = Goal reached: { $goal }.
end-triumph = { $name }: { $numbers }.
end-best = { $own ->
        [yes] Your best capture
       *[no] The best capture
    }: the { $number } { $method }, { $sum }.
end-resigned = { $name } resigned.
end-blockade = { $side } has no move left.
end-draw-agreed = <b>A draw</b>, by agreement.
end-repetition = <b>A draw:</b> the same position for the third time.
end-standstill = <b>A draw:</b> 100 plain moves in a row.
refused-game-over = The game is over.
refused-not-now = It is not your turn here.
refused-demand-open = First pay the ransom, or give up the pyramid.
refused-no-demand = No ransom has been demanded.
refused-empty = There is no piece on { $square }.
refused-not-yours = The piece on { $square } belongs to the other side.
refused-not-straight = Pieces move only along a row or a column.
refused-distance = A { $shape ->
        [circle] circle
        [triangle] triangle
        [square] square
       *[pyramid] pyramid
    } moves exactly { $distance } { $distance ->
        [one] square
       *[other] squares
    }.
refused-blocked = The piece on { $square } is in the way.
refused-occupied = There is already a piece on { $square }.
refused-own-victim = The piece on { $square } is your own.
refused-capture = You cannot take { $square }.
refused-several = More than one move captures the { $number }. Choose your square.
refused-mover-idle = The piece that moved is not part of the attack on { $square }.
refused-ransom-needed = Only an upper layer is attacked, so choose a ransom, as in xb2=d3.
refused-no-ransom = To get a ransom, attack an upper layer of a pyramid.
refused-only-ransom = Only the piece on { $square } may be demanded: it has the number of the base.
refused-wrong-ransom = { $square } holds no piece that may be demanded as ransom.
refused-common-victory = This victory is won by prisoners, not by a triumph.
refused-no-triumph = No progression can be made yet.
miss-obstructed = The piece on { $square } is in the way of the { $by }.
miss-gap = The { $by } needs { $needed } empty squares between, not { $gap }.
miss-sum = { $first } + { $second } makes { $sum }.
miss-reach = The { $by } must be exactly { $distance } away, along a row or column.
miss-siege = A siege needs four sides, not { $sides }.
miss-corners = A siege needs four corners, not { $corners }.
miss-product = { $by } × { $gap } makes { $product }.
miss-unthreatened = None of your pieces attacks it.
hint = Hint
show-me = Show me
hint-turn = <b>Try { $turn }.</b>
hint-attack = <b>Attack { $square } without moving.</b>
hint-pay = <b>Pay the ransom.</b>
hint-yield = <b>Give up the pyramid.</b>
hint-wins = It wins the game.
hint-captures = It takes the { $number } { $method }: { $sum }.
hint-demands = It attacks the pyramid { $method }: { $sum }.
hint-escapes = It saves your { $number }.
hint-threatens = It threatens the { $number }.
hint-approaches = It gets closer to the { $number }.
hint-prepares = It brings a triumph nearer.
hint-stops = It stops a triumph.
hint-parries = It defends against { $turn }, which would be a sure win.
hint-only-defence = With any other turn, the enemy has a sure win.
hint-forces = It leads to a win, whatever the enemy does.
hint-cheaper = It is the smaller loss.
hint-advances = It moves you forward.
hint-regroups = It keeps your army in order.
threat = The { $number } on { $square } can be attacked { $method }: { $sum } ({ $turn }).
threat-layer = A layer of the pyramid on { $square } can be attacked { $method }: { $sum } ({ $turn }).
remark-seeking-hint = Looking for a good turn…
remark-weighing-draw = The computer is thinking about your offer…
remark-draw-declined = The computer declines the draw. <b>Your turn.</b>
remark-engine-failed = The computer player could not be loaded.
remark-branched = This is now a separate game. The first one is still saved.
turns = Turns
type-turn = Type a turn
undo = Undo
redo = Redo
flip = Flip the board
flipped = The board is turned round.
resign = Resign
offer-draw = Offer a draw
review-game = Review this game
multiplication = Multiplication table
multiplication-about = { $gap ->
        [yes] Find your piece on the left and the empty squares along the top. A marked product is an enemy’s number.
       *[no] Find the smaller number on the left, and along the top the squares from one piece to the other, both included. A marked product is a number of the other army.
    }
describe = The position in words
describe-no-turn = No turn has been played.
describe-pieces = { $side }: { $pieces }.
describe-no-threats = No piece of { $side } is in danger.
describe-moves = Moves: { $squares }.
describe-victims = Within your reach: { $pieces }.
describe-target = { $square }{ $attacks ->
        [yes] {" "}with a capture
       *[no] {""}
    }{ $exposed ->
        [yes] {" "}(in danger)
       *[no] {""}
    }
ransom-title = Your pyramid is attacked. Which will you give up?
ransom-pay = <b>Pay</b> the { $number }
ransom-yield = <b>Give up</b> the pyramid
ransom-then = Then you play a turn.
triumph-title = A triumph
progressions = Within reach
progressions-none = No progression can be completed any more.
kind-arithmetic = arithmetic
kind-geometric = geometric
kind-harmonic = harmonic
kind-working = <i>{ $kind }:</i> { $working }
lack-capture = Take the { $number } on { $square }.
lack-cross = Bring the { $number } on { $square } across.
lack-row = Line them up, with room for the prisoners.
how-move = <b>Move</b> straight, over empty squares: a circle { $circle }, a triangle { $triangle }, a square or pyramid { $square }.
how-march = <b>Move</b> straight, over empty squares: a circle { $circle }, a triangle { $triangle }, a square { $square }.
how-assault = <b>Assault:</b> 8 × 2 = 16. Multiply your number by the empty squares between, two or more. Diagonals count too.
how-meeting = <b>Meeting:</b> the same number, exactly one move away.
how-ambush = <b>Ambush:</b> 4 + 8 = 12. Two of your pieces add up to the enemy, and stand on opposite sides of it or can move there.
how-turns-named = You capture from where you stand, with or without moving first. Tap your piece, then the enemy.
how-leap = <b>Move:</b> a circle 1 diagonally, a triangle 2 straight, a square 3. Triangles and squares can also <b>leap</b> over anything: the same distance, then 1 sideways.
how-assault-span = <b>Assault:</b> 4 × 4 = 16. Count the squares of any line, with both ends. Either piece can be the smaller one.
how-meeting-march = <b>Meeting:</b> the same number, one march away. A leap does not count.
how-ambush-reach = <b>Ambush:</b> 20 − 15 = 5. Two of your pieces could march onto the enemy, and make its number with +, −, × or ÷.
how-ambush-opposite = <b>Ambush:</b> 4 + 8 = 12. Two of your pieces stand on opposite sides of the enemy, and make its number with +, −, × or ÷.
how-turns-unasked = After your move, all your captures happen automatically.
how-siege-marches = <b>Siege:</b> block all four of its marches.
how-prisoners-turned = A captured piece is turned over, and fights for you from your back row.
how-layers = A pyramid loses the layer that is attacked, and each layer counts as a piece.
how-victory = <b>To win:</b> { $goal }.
option-opponent = Opponent
option-game = Game
opponent-1 = Level 1: beginner
opponent-2 = Level 2: pupil
opponent-3 = Level 3: student
opponent-4 = Level 4: master
opponent-5 = Level 5: professor
opponent-human = Two players, one device
opponent-live = A friend, live
opponent-friend = A friend, by link
option-side = You play
option-seating = You sit
seating-beside = Side by side
seating-opposite = Face to face
option-rules = Rules
rules-renaissance = Short steps
rules-smith-eaton = Smith & Eaton
rules-fulke = Lever & Fulke
rules-modern = Modern
game-smith-eaton = The game of 1911
game-renaissance = { rules-renaissance }
game-fulke = Lever & Fulke’s game
game-modern = The quick modern game
game-short = Short game
game-full = Full game
rules-smith-eaton-about = Smith & Eaton’s rules: straight moves, patient play, and a ransom for a pyramid.
rules-renaissance-about = Our variant of Smith & Eaton’s game, with moves of 1, 2 and 3 squares.
rules-fulke-about = From the book of 1563: leaps, captures by +, −, × and ÷, and prisoners that change sides.
rules-modern-about = The liveliest, as played online today: leaps, and automatic captures.
option-position = Armies
position-start = Far apart
position-forward = Nearer the middle
position-own = Custom position
option-name = Name for { $side }
figure-value = Points
figure-count = Pieces
figure-digits = Digits
battle-length = About { $minutes } min.
battle-surveyed = When level 1 plays itself, this takes about { $turns } turns, and Even scores { $percent } %.
battle-own-position = The game starts from a custom position. Pieces on the board: { $count }.
terms-weaker = With these settings, { $side } is much weaker.
terms-score = It scored { $percent } % when level 1 played itself.
terms-forced = With these settings, { $side } has a sure win.
terms-fair = Make it fair

## Leaps, layers and turned pieces

piece-layer = layer { $number }
piece-turned = { $piece } (turned from { $side })

sum-difference = <i>{ $first } − { $second } = { $number }</i>
sum-quotient = <i>{ $first } ÷ { $second } = { $number }</i>
sum-siege-edge = four sides, counting the edge
sum-siege-corners = four corners
sum-siege-corners-edge = four corners, counting the edge
sum-siege-marches = four ways blocked

did-leap = { $name } leapt with { $piece } from { $from } to { $to }.
did-take-layer = { $name } took the pyramid’s layer { $number } { $method }: { $sum }.
did-fell-pyramid = The { $number } was a pyramid: its { $count } layers count as { $count } pieces.
did-haul = { $name } took { $captures }.
haul-one = { $layer ->
        [yes] the layer { $number }
       *[no] the { $number }
    } ({ $sum })
replay = Show again
did-turn = It is turned over, and fights for { $side } from { $square }.
did-turn-back = It is turned back, and rejoins { $side } on { $square }.
hint-takes-layer = It takes the pyramid’s layer { $number } { $method }: { $sum }.

refused-diagonal = This piece marches exactly { $distance } along a diagonal.
refused-march-or-leap = This piece marches { $distance } along a row or column, or leaps { $distance } one way and 1 across.
refused-layer-move = A pyramid moves like the layers it still has, and none of them can move that way.
refused-unasked = Under these rules captures happen by themselves. Give only the move.
refused-ransom-unknown = These rules have no ransom.
refused-must-advance = To take { $square }, move one of its attackers onto that square.
refused-must-stay = In a siege, or against a pyramid, nothing moves onto { $square }.
refused-after-leap = After a leap, { $square } can be taken only by siege.
refused-pyramid-stands = Before a triumph, the pyramid on { $square } must be taken.
miss-span = The { $by } needs a line of { $needed } squares, both ends included, not { $span }.
miss-operation = { $first } and { $second } do not make its number with +, −, × or ÷.
miss-march = The { $by } must stand where it could march onto it. A leap does not count.
miss-line = The { $by } must stand in line with it, exactly as far away as it marches.
miss-alone = The { $by } reaches it, but has another number and needs a second piece.

bad-out-of-place = { $piece } is out of place: a layer is always a prisoner, and a turned piece never is.
bad-bare-pyramid = The pyramid of { $side } is on the board with no layer left.
bad-fit = The position does not fit the rules “{ $rules }”.
misfit-layer = Their pyramids lose no layers, but { $piece } is a prisoner.
misfit-pyramid = They list a captured pyramid by its layers, not as { $piece }.
misfit-turned = Their prisoners do not change sides, but { $piece } has.
misfit-held = Their prisoners change sides, but { $piece } is held off the board.

## The coach

coach = Coach
coach-marks = Shows me
coach-find = Lets me find it
coach-none = Off
coach-marks-about = The coach marks captures and dangers. Tap any piece to see what it can capture, and what can capture it.
coach-find-about = The coach says when you can capture or are in danger. It shows where only if you ask.
coach-none-about = You find every capture and danger yourself.
coach-steps-back = { $says ->
        [yes] <b>Now you do the looking.</b> The coach only says when there is a capture or a danger.
       *[no] <b>Now you play without the coach.</b>
    } Tap the eye to change this.
find-capture = There is a capture to find.
find-danger = A piece is in danger.
coach-fatal = Act now, or you lose.
coach-danger = Your { $numbers } { $count ->
        [one] is
       *[other] are
    } in danger.
coach-dangers = { $count } of your pieces are in danger.
coach-chance = Your { $numbers } { $count ->
        [one] can
       *[other] can each
    } capture.
coach-chances = { $count } of your pieces can capture.
way-own = From { $posts }, your { $attackers } { $count ->
        [one] takes
       *[other] take
    } { $victim }: { $sum }.
way-enemy = From { $posts }, the enemy’s { $attackers } { $count ->
        [one] takes
       *[other] take
    } { $victim }: { $sum }.
way-piece = { $own ->
        [yes] your
       *[no] the
    } { $number }
way-layer = { $own ->
        [yes] your layer
       *[no] the layer
    } { $number }
way-by-layer = { $number } (with its layer { $layer })
way-standing = { $own ->
        [yes] Move another piece to take it.
       *[no] It is taken after their next move.
    }
way-at-once = { $own ->
        [yes] You can do it this turn.
       *[no] It can do so next turn.
    }
way-one-turn = That needs only one turn.
way-blocked = But the line is not yet clear.
way-moves = That is { $count } { $count ->
        [one] move
       *[other] moves
    } away.
way-none = The { $number } is not close to taking or being taken.
way-next = Way { $shown } of { $count }
guide-captor = To win, { $goal }. <b>Tap your { $number }:</b> its star means that it can capture.
guide-move = You capture with maths. <b>Move to the pale copy</b> of your piece: from there, it makes { $number }.
guide-take = <b>Tap the marked { $number }</b> to capture it.
guide-seek = <b>Tap one of your pieces</b> to see what it can capture. Move it toward its pale copy.
guide-escape = { $held ->
        [yes] <b>Move it to safety:</b> to a marked square with no “!”.
       *[no] The “!” means danger. <b>Tap your { $number }</b> to see why.
    }
guide-done = <b>Well done.</b> Tap any piece to see what it can capture. To win, { $goal }.
invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>A friend</b>
    } invites you to Rithmomachia, the battle of numbers (rules: { $rules }). You play <b>{ $side }</b>, the { $dark ->
        [yes] dark
       *[no] light
    } army. To win, { $goal }.
button-guide = Show me how

## The dialogs of the two games

key-gain = Move here to take the 16
key-danger = In danger, or in danger if it moves here
key-post = Where a piece must stand to capture
key-turned = A prisoner that has changed sides
resign-sure = { $you ->
        [yes] Do you give up this game?
       *[no] Does { $name } give up this game?
    }
new-game-keeps = Your unfinished game stays in Saved games.
progressions-about = { $turns ->
        [yes] First capture the enemy’s pyramid. Then line up your pieces, turned or not, in the enemy’s half. Tap a progression to mark its pieces.
       *[no] Make the line in the enemy’s half, along a row, column or diagonal. Prisoners fill its empty squares. It needs at least one prisoner and one of your own pieces. Tap a progression to mark its pieces.
    }
share-about = The link holds the whole game, names included. Paste it into a message; whoever opens it can continue the game.
share-from-disk = This copy is a file on your device, so no link can lead to it. Send the text below; it opens under “Open a record” in any copy of Cloister.
share-copy-record = Copy the record
battle-keys = On the board, the arrow keys move, Enter selects and Escape cancels. With a screen reader, press P for your pieces, E for the enemy’s, T for threats, M for the selected piece’s moves and L for the last turn.
describe-last = The last turn
describe-danger = Threats
describe-armies = The armies
score-about = Each virtue scores its dots. 16 + 5 = 21 is a union, which scores double the higher one: 32.
