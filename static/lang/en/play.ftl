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
list-empty = none

## Home and navigation

home-motto = Two medieval games, one of virtue and one of number
home-square = The Dice of Virtue
home-square-about = <i>Ludus Regularis</i>: throw, and spell a virtue
home-round = The Wheel of Virtue
home-round-about = <i>Ludus Regularis</i>: let the needle choose
home-battle = The Battle of Numbers
home-battle-about = <i>Rithmomachia</i>: capture by arithmetic
home-begin = Begin the battle
home-begin-level = Begin the battle: level { $level }
home-learn = Learn by playing
home-resume = Go on with { $game }, after { $count } { $count ->
        [one] turn
       *[other] turns
    }
home-live = { $named ->
        [yes] Your live game with { $name }
       *[no] Your live game of { $game }
    }
home-class = Back to your class
home-next-lesson = Your next lesson
home-ladder = Your ladder: level { $level }
home-daily = { $solved ->
        [yes] Today’s puzzle is solved
       *[no] Today’s puzzle
    }{ $days ->
        [0] {""}
        [one] {" "}(1 day)
       *[other] {" "}({ $days } days running)
    }
quick-game = A five-minute battle
nav-home = Home
collection = From the collection
nav-sections = More to explore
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
loading = Turning the page…
load-failed = This page did not arrive
load-failed-why = Its text could not be downloaded. Check the connection.
missing = No such page
missing-why = There is no page called “{ $path }”.

## Options

options = Options
settings = Language and look
language = Language
theme = Colours
theme-auto = Like the device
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
new-tab-refused = The page around this frame allows no new tab. Copy this address into one.
too-small = This frame is too small for the board.
update-ready = A new version is ready. Saved games are kept.
update-now = Update now
kiosk-still-there = Are you still there?
kiosk-warning = Touch the screen to go on. Otherwise it starts afresh in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
kiosk-touch = Touch to play
kiosk-games = Your games stay here only while you are at this screen.
button-play = Play
button-play-on = Play on
button-play-again = Play again
button-retry = Try again
button-cancel = Cancel
button-branch = Play on from here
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
notice-other-tab = This game was changed in another tab, so yours goes on as a separate game. Both are saved.
notice-no-game = No game “{ $id }” is saved in this browser.
notice-unreadable = A saved game cannot be opened. It is kept, untouched, under Saved games.
notice-record-older = You already have this game further on, so here is its latest turn.
notice-record-departs = This record departs from the game that you have saved, so it opens as a separate game.
notice-language = { $language } could not be downloaded.
notice-full-screen = This page does not allow full screen.
notice-download = If no file arrives, the page around this frame forbids downloads.
eviction-week = This browser may clear saved games after seven days without a visit.
eviction-frame = This browser clears games played in a frame when it quits. Share a game to keep it.
share = Share this game
start-game = Start the game
share-link = Link
share-copy-link = Copy the link
share-record = Record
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
bad-square = “{ $text }” is no square: they run from a1 to h16.
bad-turn = “{ $text }” is no turn. Write f4-f5, f4-f5xf12 or xf12.
bad-piece = “{ $text }” is no piece of the army of { $side }.
bad-fields = A position is start, forward, or five or six fields joined by /. This one has { $count }.
bad-position-length = The position is far too long.
bad-too-many = The army has no more of this piece: { $piece }.
bad-shared-square = Two pieces stand on { $square }.
bad-no-pyramid = A ransom is demanded, but the side to play has no pyramid.
bad-both-won = Both sides have already won in this position.
bad-throw = “{ $text }” is no throw.
bad-throw-forms = Write 136M, 136 or a virtue’s Latin name.
bad-throw-kind = The game waits for a throw like { $example }.
bad-throw-empty = { $spins ->
        [yes] Choose the virtue, or type it.
       *[no] Choose a face of each die, or type the throw.
    }
bad-ending = “{ $text }” is no ending. Use all, majority, first-N (1 to 56) or noon-R (1 to 9999).
bad-players = A game has 1 to { $most } players, not “{ $text }”.
bad-victory = “{ $text }” is no victory. Use corpore-N, bonis-V, lite-V-D, honore-V-N, liteque-V-N-D, magna, major or praestantissima, with figures above zero.
bad-victory-unreachable = { $side } could never reach the victory “{ $text }”.
bad-seed = “{ $text }” is no seed. Use a whole number.
bad-figure = “{ $text }” is not a whole number from { $least } to { $most }.
bad-field = { $field }: enter a whole number from 1 to { $most }.
bad-fields-victory = Each figure of the victory must be a whole number above zero.
bad-virtue = “{ $text }” is not the Latin name of a virtue.
bad-seat = There is no seat “{ $text }” at this table.
bad-name = The name “{ $text }” is longer than { $most } letters.
bad-tag = A tag is written [Name "value"].
bad-tag-name = There is no tag “{ $text }”. Did you mean { $meant }?
bad-version = “{ $text }” is no version of the format.
bad-illegal = { $text } cannot be played.
bad-result = The result is given as “{ $text }”, but the game ends “{ $actual }”.
bad-line = Line { $line }: { $cause }
bad-link = The link is damaged, or was cut short.
bad-record-empty = It is empty.
bad-record-encoding = The file is in an unknown encoding. Save it as UTF-8.
bad-record-large = It is over 1 MB.
bad-record-long = It has over { $most } turns.
bad-record-notes = It has over 100 KB of notes.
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
        [yes] The needle turns…
       *[no] The dice tumble…
    }
status-running = { $spins ->
        [yes] The needle spins by itself.
       *[no] The dice throw themselves.
    }
outcome-won = { $name } won { $virtue }.
outcome-missed = { $name } missed { $virtue }.
outcome-again = { $virtue } lacks an A.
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
why-vowels = The dice are short of <b>{ $vowels }</b>.
why-consonant = It has <b>none of { $letters }</b>.
brief-won = won
brief-held = already held
brief-not-in-play = not in play
brief-again = throw again
brief-consonant = no consonant
brief-vowel = one { $vowel } short
brief-vowels = vowels short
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
roll-score = { $count } · { $points } pts
round-of = round { $round } of { $rounds }
scores = Scores
score-union = Union of 21: counts 2 × { $points }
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
    }</b> with { virtues-count } and { points }.
ludus-end-shared = <b>{ $names } share the win</b> with { virtues-count } and { points }.
ludus-end-alone = <b>The game is over:</b> { virtues-count } and { points }.
ludus-tie-points = Points broke the tie.
ludus-tie-virtues = Virtues broke the tie.
prize-master = Wibold’s prize: the losers call { $you ->
        [yes] you
       *[no] { $name }
    } <b>master</b>.
prize-masters = Wibold’s prize: the losers call the winners <b>masters</b>.
prize-work = Each player is to work at the virtues: to practise those won, and to earn by good conduct those that the dice denied.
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
pace-brisk = Brisk
pace-headlong = Headlong
run-until-won = Until a virtue is won
run-to-end = To the end
real-dice = { $spins ->
        [yes] Use a real needle
       *[no] Use real dice
    }
stop-real-dice = Leave chance to the screen
cube-name = { $lettered ->
        [yes] Cube { $number }, with { $vowel } as its one pip
       *[no] Die { $number }
    }
tetrahedron-name = The face that lies down
type-throw = Or type it
enter-throw = Enter
paste-throws = Paste many throws
undo-throw = Take back the last
mode-letters-summary = Letters stand for pips, and the pips name a virtue. Win it, if it is free, with all its vowels on the cubes and one of its consonants on the fourth die.
mode-pips-summary = The pips of three dice name a virtue, and win it if it is free.
mode-pointer-summary = The needle stops on one of 56 virtues, and wins it if it is free.
how-pips = <b>Throw.</b> The pips of the three cubes name one of 56 virtues: 1, 2 and 3 is Pax.
how-needle = <b>Spin.</b> The needle stops on one of 56 virtues, each as likely as the next.
how-vowels = The pips are letters. The cubes must show <b>every vowel</b> of the Latin name, as often as the name has it.
how-consonant = The fourth die must give <b>one consonant</b> of it, on the face that lies down.
how-checker = If no one holds the virtue, it is yours: <b>your checker</b> covers it, and its pips are your points.
how-unions = Two of your virtues that add up to 21 form a <b>union</b>, worth twice the higher.
option-mode = Way to play
mode-letters = Lettered dice
mode-pips = Ordinary dice
mode-pointer = The needle
option-players = Players
option-company = The players are
company-human = At this screen
company-live = Live, each on a phone
live-class = Throw together
option-names = Names, one on each line (you can paste a class list)
option-computer = The computer plays for
seat-numbered = Seat { $number }
option-ending = The game ends
ending-first = At so many virtues
ending-noon = After so many rounds
ending-majority = At over half
ending-all = When all are held
figure-virtues = Virtues
figure-rounds = Rounds
option-field = Virtues in play
field-all = All 56
field-even = Even points
field-odd = Odd points
field-triples = Three dice alike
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

battle-board = The board. Arrows move, Enter chooses. P, E, T, M and L tell your pieces, the enemy’s, the threats, the moves and the last turn.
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
square-falls = Falls when another piece moves
square-endangered = In danger
square-pointed = Marked
victory = Victory
victory-corpore = Bodies
victory-bonis = Goods
victory-lite = Quarrel
victory-honore = Honour
victory-liteque = Honour and quarrel
victory-magna = Great triumph
victory-major = Greater triumph
victory-praestantissima = Greatest triumph
goal-corpore = take { $count } { $count ->
        [one] piece
       *[other] pieces
    }
goal-bonis = take pieces worth { $value } or more
goal-lite = take { $value } or more in exactly { $digits } { $digits ->
        [one] digit
       *[other] digits
    }
goal-honore = take { $value } or more in { $count } { $count ->
        [one] piece
       *[other] pieces
    }
goal-liteque = { goal-honore } with { $digits } { $digits ->
        [one] digit
       *[other] digits
    }
goal-magna = line up 3 numbers in a progression
goal-major = line up 4 numbers in two progressions
goal-praestantissima = line up 4 numbers in all three progressions
victory-line = <b>{ $name }:</b> { $goal }
victory-sentence = { $line }.
victory-choice = { $name } ({ $latin })
progress-count = <b>{ $held } of { $goal }</b> taken
progress-value = <b>{ $held } of { $goal }</b> in value
progress-digits = <b>{ $held } of { $goal }</b> { $goal ->
        [one] digit
       *[other] digits
    }
progress-prisoners = <b>{ $held }</b> taken
shortfall-count = No { $count } of the prisoners have exactly { $digits } digits.
shortfall-digits = No choice of the prisoners has exactly { $digits } digits.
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
prompt-advance = Touch the piece that is to move onto { $square }.
prompt-falls = The { $number } falls when you move any piece but its attackers.
prompt-take-or-move = Take the { $number } { $method }, or move.
prompt-take-or-end = Take the { $number } { $method }, or end the turn.
prompt-demand-or-move = Demand a ransom for the pyramid, or move.
prompt-demand-or-end = Demand a ransom for the pyramid, or end the turn.
prompt-name = Touch the piece that you want as ransom.
prompt-answer = Pay the ransom, or yield the pyramid.
prompt-triumph = A triumph is ready to lay out.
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
button-next-skirmish = Next skirmish
button-next-level = Try level { $level }
button-whole-armies = Play with whole armies
button-take-side = Play as { $side }
did-move = { $name } moved { $piece } from { $from } to { $to }.
did-capture = { $name } took the { $number } { $method }: { $sum }.
did-demand = { $name } struck the pyramid { $method } ({ $sum }) and demanded the { $ransom }.
did-pay = { $name } paid the { $number } as ransom.
did-yield = { $name } yielded the pyramid.
did-triumph = { $name } laid out a triumph.
did-undo = Taken back: { $turns }.
end-wins = { $you ->
        [yes] <b>You win.</b>
       *[no] <b>{ $name } wins.</b>
    }
end-victory = Victory: { $victory }.
end-resigned = { $name } resigned.
end-blockade = { $side } has no turn left to play.
end-draw-agreed = <b>A draw</b>, by agreement.
end-repetition = <b>A draw:</b> the same position for the third time.
end-standstill = <b>A draw:</b> 100 plain moves in a row.
refused-game-over = The game is over.
refused-not-now = It is not your turn here.
refused-demand-open = First pay the ransom, or yield the pyramid.
refused-no-demand = No ransom has been demanded.
refused-empty = There is no piece on { $square }.
refused-not-yours = The piece on { $square } belongs to the other side.
refused-not-straight = Pieces move only along a rank or a file.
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
refused-mover-idle = The piece that moved takes no part in the attack on { $square }.
refused-ransom-needed = Only an upper layer is struck, so name a ransom, as in xb2=d3.
refused-no-ransom = A ransom needs a strike on an upper layer of a pyramid.
refused-only-ransom = Only the piece on { $square } may be demanded: it has the number of the base.
refused-wrong-ransom = { $square } holds no piece that may be demanded as ransom.
refused-common-victory = This victory is won by prisoners, not by a triumph.
refused-no-triumph = No progression can be laid out yet.
miss-obstructed = The piece on { $square } is in the way of the { $by }.
miss-gap = The { $by } needs { $needed } empty squares between, not { $gap }.
miss-sum = { $first } + { $second } makes { $sum }.
miss-reach = The { $by } must be exactly { $distance } away, along a rank or file.
miss-siege = A siege needs four sides, not { $sides }.
miss-corners = A siege needs four corners, not { $corners }.
miss-product = { $by } × { $gap } makes { $product }.
miss-unthreatened = None of your pieces bears on it.
hint = Hint
hint-turn = <b>Try { $turn }.</b>
hint-attack = <b>Attack { $square } without moving.</b>
hint-pay = <b>Pay the ransom.</b>
hint-yield = <b>Yield the pyramid.</b>
hint-wins = It wins the game.
hint-captures = It takes the { $number } { $method }: { $sum }.
hint-demands = It strikes the pyramid { $method }: { $sum }.
hint-escapes = It saves your { $number }.
hint-threatens = It threatens the { $number }.
hint-approaches = It closes in on the { $number }.
hint-prepares = It brings a triumph nearer.
hint-stops = It stops a triumph.
hint-parries = It answers the threat of { $turn }, which would win by force.
hint-only-defence = Every other turn loses by force.
hint-forces = It wins by force, whatever the answer.
hint-cheaper = It is the smaller loss.
hint-advances = It gains ground.
hint-regroups = It keeps your army in order.
threat = The { $number } on { $square } can be struck { $method }: { $sum } ({ $turn }).
threat-layer = A layer of the pyramid on { $square } can be struck { $method }: { $sum } ({ $turn }).
remark-seeking-hint = Looking for a good turn…
remark-weighing-draw = The computer weighs your offer…
remark-draw-declined = The computer declines the draw. <b>Your turn.</b>
remark-engine-failed = The computer’s player could not be loaded.
remark-branched = This is now a game of its own. The first stays saved.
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
        [yes] The <i>mensa Pythagorica</i>. Find your piece on the left and the empty squares along the top. A marked product is an enemy’s number.
       *[no] The <i>mensa Pythagorica</i>. Find the smaller number on the left, and along the top the squares from one piece to the other, both included. A marked product is a number of the other army.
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
ransom-title = Your pyramid is struck. Which will you lose?
ransom-pay = <b>Pay</b> the { $number }
ransom-yield = <b>Yield</b> the pyramid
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
how-assault = <b>Assault:</b> your number times the empty squares between (two or more) makes theirs, diagonals too. 8 × 2 = 16.
how-meeting = <b>Meeting:</b> the same number, exactly one move away.
how-ambush = <b>Ambush:</b> two of yours that add up to it stand on, or can reach, opposite sides. 4 + 8 = 12.
how-turns-named = You capture from where you stand, with or without moving first. The board marks what you can take.
how-leap = <b>Move:</b> a circle 1 diagonally, a triangle 2 straight, a square 3. Those two may instead <b>leap</b> over anything: as far, and 1 across.
how-assault-span = <b>Assault:</b> count the squares along any line, both ends included. One number times that count makes the other. 4 × 4 = 16.
how-meeting-march = <b>Meeting:</b> the same number, one march away. A leap does not count.
how-ambush-reach = <b>Ambush:</b> two of yours could march onto it, and make its number by +, −, × or ÷. 20 − 15 = 5.
how-ambush-opposite = <b>Ambush:</b> two of yours stand on opposite sides of it, and make its number by +, −, × or ÷. 4 + 8 = 12.
how-turns-unasked = After your move, every attack that you have takes effect by itself.
how-siege-marches = <b>Siege:</b> block all four of its marches.
how-prisoners-turned = A captured piece is turned over, and fights for you from your back rank.
how-layers = A pyramid loses the layer that is struck, and each layer counts as a piece.
how-victory = <b>To win:</b> { $goal }.
option-opponent = Opponent
opponent-1 = Level 1: novice
opponent-2 = Level 2: scholar
opponent-3 = Level 3: bachelor
opponent-4 = Level 4: master
opponent-5 = Level 5: doctor
opponent-human = Someone here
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
rules-smith-eaton-about = The game as described in 1911: straight moves, patient play, and a ransom for a pyramid.
rules-renaissance-about = Our variant of Smith & Eaton’s game, with moves of 1, 2 and 3 squares.
rules-fulke-about = After the book of 1563: leaps, captures by +, −, × and ÷, and prisoners that change sides.
rules-modern-about = As played online today: leaps, a quick fight, and every capture happens by itself.
option-position = Armies
position-start = Far apart
position-forward = Nearer the middle
position-own = A set position
option-name = Name for { $side }
figure-value = Value
figure-count = Pieces
figure-digits = Digits
battle-length = Expect about { $count } turns, or { $minutes } min.
battle-own-position = The game starts from a set position. Pieces on the board: { $count }.
terms-weaker = On these terms { $side } is much the weaker side.
terms-score = It scored { $percent } % between computer novices.
terms-forced = On these terms { $side } can win by force.
terms-fair = Use fair terms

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
refused-march-or-leap = This piece marches { $distance } along a rank or file, or leaps { $distance } one way and 1 across.
refused-layer-move = A pyramid moves as the layers that it still has, and none of them moves so.
refused-unasked = Under these rules captures happen by themselves. Give only the move.
refused-ransom-unknown = These rules have no ransom.
refused-must-advance = To take { $square }, move one of its attackers onto that square.
refused-must-stay = In a siege, or against a pyramid, nothing moves onto { $square }.
refused-after-leap = After a leap, { $square } can be taken only by siege.
refused-pyramid-stands = Before a triumph, the pyramid on { $square } must be taken.
miss-span = The { $by } needs a line of { $needed } squares, both ends included, not { $span }.
miss-operation = No sum, difference, product or quotient of { $first } and { $second } makes its number.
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
coach-switched = { $on ->
        [yes] The coach is on.
       *[no] The coach is off.
    }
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
way-own = Your { $attackers } { $count ->
        [one] takes
       *[other] take
    } { $victim } from { $posts }: { $sum }.
way-enemy = The enemy’s { $attackers } { $count ->
        [one] takes
       *[other] take
    } { $victim } from { $posts }: { $sum }.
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
        [yes] Move another piece, and it falls.
       *[no] It falls after their next move.
    }
coach-off = The coach is off: the eye turns it on.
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
way-none = No sum is within reach for the { $number }, or against it.
way-next = Way { $shown } of { $count }
key = Key to the marks
guide-captor = To win, { $goal }. <b>Touch your { $number }:</b> its star means that it can capture.
guide-move = Pieces capture by arithmetic. <b>Move to the lit square</b>, from where the sum makes { $number }.
guide-take = <b>Now touch the enemy</b> in brackets, to take it.
guide-seek = <b>Touch one of your pieces</b> to see whom it can take, and move it toward its pale double.
guide-escape = { $held ->
        [yes] <b>Move it to safety:</b> to an outline with no “!”.
       *[no] The “!” means danger. <b>Touch your { $number }</b> to see why.
    }
guide-done = <b>Well done.</b> Touch any piece to see how it takes or is taken. To win, { $goal }.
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
coach-about = { $on ->
        [yes] Touch any piece, yours or the enemy’s, to see what it can take and what can take it.
       *[no] The coach marks dangers and captures, and does the arithmetic for you.
    }
resign-sure = { $you ->
        [yes] Do you give up this game?
       *[no] Does { $name } give up this game?
    }
new-game-keeps = A game in progress stays among your saved games.
progressions-about = { $turns ->
        [yes] Once the enemy’s pyramid has fallen, line up your pieces, turned or not, in the enemy’s half. Touch a progression to mark its pieces.
       *[no] The row stands in the enemy’s half, along a rank, file or diagonal. Prisoners fill its empty squares; it needs at least one, and one piece of your own. Touch a progression to mark its pieces.
    }
share-about = The link holds the whole game, names included. Paste it into a message; whoever opens it can play on.
share-from-disk = This copy is a file on your device, so no link can lead to it. Send the text below; it opens under “Open a record” in any copy of Cloister.
share-copy-record = Copy the record
battle-keys = On the board, the arrows move, Enter chooses and Escape lets go. A screen reader tells your pieces on P, the enemy’s on E, the threats on T, the chosen piece’s moves on M and the last turn on L.
describe-last = The last turn
describe-danger = Threats
describe-armies = The armies
score-about = Each virtue counts its pips. Two that add up to 21 form a union, worth twice the higher.
