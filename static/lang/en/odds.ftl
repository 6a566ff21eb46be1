### The odds of Ludus Regularis, its virtues and their symbolism.
### A "throw" of three cubes has an order; an "outcome" of the 56 has none. Latin names stay as they are.

odds-title = The odds of virtue
odds-lead = In the 10th century a bishop listed every way that three dice can fall. Did he give his virtues fair points?
odds-method = These pages follow C. Cardoso, “Ludus Regularis: The Clergy Game” (2023). We calculate every figure from the rules, and show hers beside ours where they differ.
odds-contents = Contents
odds-leaves = Previous and next pages
odds-throws = From 216 throws to 56
odds-throws-about = Why some virtues come up six times as often as others
odds-sampling = Four ways to count
odds-sampling-about = Any dice, any faces, and the count named after Wibold
odds-table = The chance of each virtue
odds-table-about = Cardoso’s Table 3, calculated again
odds-points = Points against chance
odds-points-about = Are the rare virtues worth more?
odds-vowels = The same vowels
odds-vowels-about = Her Table 4: same letters, different odds
odds-ways = Three ways to play
odds-ways-about = Letters, dots or needle, and the puzzle of Karitas
odds-length = How long, and who wins
odds-length-about = How long a game takes, and whether it helps to throw first
odds-simulate = A million throws
odds-simulate-about = Watch the results get closer to the odds
odds-game = Your own throws
odds-game-about = A game’s dice, real or on screen, against the odds
odds-virtues = The 56 virtues
odds-virtues-about = A card for each, with every throw that wins it
odds-symbolism = What the numbers mean
odds-symbolism-about = Wibold’s own reasons, from the Trinity to the Psalms

## Tables and charts

per-cent = { $figure }%
download-csv = CSV
download-table = Download as CSV: { $caption }
table-sorts = Tap a heading to sort the table. The chart follows it.
column-latin = Virtue
column-pips = Dots
column-points = Points
column-virtues = Virtues
column-orders = Throws of 216
column-outcomes = Wins in 864
column-probability = Fraction
column-percent = Chance
column-printed_percent = As printed
column-vowels = Vowels
column-dice = Dice
column-faces = Faces
column-sequences = In order, with repeats
column-arrangements = In order, no repeats
column-combinations = Any order, no repeats
column-w = Any order, with repeats
column-mode = Way to play
column-any_percent = Any virtue
column-least_percent = The rarest
column-most_percent = The likeliest
column-reading = Second throw
column-second_throw = It succeeds
column-wait = Average wait in turns
column-letters = Lettered dice
column-pips_only = Ordinary dice
column-pointer = The needle
column-ending = The game ends
column-seat = Seat
column-win_percent = Wins
column-low = Lower bound
column-high = Upper bound
column-from_turns = From turn
column-to_turns = To turn
column-games = Games
column-turns = Turns
column-gap_percent = Widest gap
column-named = Came up
column-expected_named = Expected
column-won = Wins
column-expected = Expected wins
column-observed_percent = Frequency
caption-sums = Virtues and throws for each sum
caption-samples = The four counts, by the number of dice
caption-odds = The chance of winning a free virtue in one turn
caption-vowels = Virtues that need the same vowels
caption-ways = The chance of a win in the first turn
caption-karitas = Karitas under three readings
caption-modes = Each virtue in the three ways to play
caption-endings = Average turns in a two-player game
caption-seats = Wins by seat, with their 95% intervals
caption-lengths = Games by their length
caption-gaps = How near the frequencies came
caption-simulation = Each virtue’s wins in the simulation
caption-game-sums = This game’s turns by their points
caption-game = This game’s turns by virtue
chart-sums = Sums from 3 to 18
chart-chances = Chance in one turn
chart-scatter = Chance in one turn, by the virtue’s points
chart-frequencies = Wins so far, against the odds
chart-lengths = Games by length (each bar starts at the turn shown)
chart-game-sums = How often each sum came up
chart-game-wins = Winning throws for each virtue
until-first = At { virtues-count }
until-noon = After { $count } { $count ->
        [one] round
       *[other] rounds
    }

## 216 throws

throws-lead = Three dice can fall in 6 × 6 × 6 = 216 ways, all equally likely. Wibold ignores which die shows which number. Group the throws that differ only in their order, and 56 piles remain: one for each virtue.
throws-in-order = The 216 throws
throws-piled = Grouped into 56
pile-heading = { $height ->
        [1] Three alike
        [3] A pair
       *[6] All different
    }: { $piles } × { $height } = { $throws } throws
throws-orders = { $virtue } comes up in <b>{ $count } of the 216</b> throws:
throws-unequal = So the 56 are <b>not equally likely</b>. Three different numbers can fall in six orders, a pair in three, and three alike in only one. Tap any throw to find the others in its pile.
throws-sums = Nine or ten?
throws-sums-why = Each of these sums belongs to { $virtues } virtues, so they look equally likely. Count the throws instead: { $nine } make nine, and { $ten } make ten.

## Four ways to count

sampling-lead = Throwing <i>k</i> dice of <i>n</i> faces is like drawing <i>k</i> things from <i>n</i>. How many results are there? It depends on two questions: does the order matter, and may a thing come twice?
sampling-sequences = Dice that can be told apart: <i>n</i> × <i>n</i> × …, once for each die.
sampling-arrangements = Medals in a race: <i>n</i> × (<i>n</i> − 1) × …, with <i>k</i> factors.
sampling-combinations = A hand of cards: <i>n</i>! ÷ (<i>k</i>! × (<i>n</i> − <i>k</i>)!).
sampling-w = Dice that look alike: (<i>n</i> + <i>k</i> − 1)! ÷ (<i>k</i>! × (<i>n</i> − 1)!).
sampling-wibold = W is for Wibold
sampling-name = Wibold’s list solves the fourth case for three dice of six faces. Cardoso, who cites Kreith and Kysh (1988), writes that count with a W in his honour.
sampling-why = To see why the formula works, sort the dice into one box for each face. That makes a row of dice ({ $dice }) and walls between boxes ({ $walls }). Each choice of which places in the row ({ $places }) hold the dice gives one outcome.
sampling-too-many = The outcomes are listed here when there are no more than { $most }.

## The tables

table-lead = With the four-sided die, the four dice can fall in 216 × 4 = 864 ways, and we try every one. The likeliest virtue is <b>{ $likeliest }</b>, won by { $most } of them. The rarest are <b>{ $rarest }</b>, won by { $least } each.
table-printed = Cardoso’s Table 3 agrees with us in { $agreeing } rows. The other { $differing } have her figure beside ours. In { $halved } of them, all with three different numbers, it is exactly half.
table-karitas = For Karitas, the wins in 864 only earn a second throw. Its chance includes that throw, and so depends on how the rule is read.
vowels-lead = You might expect virtues that need the same vowels to have similar odds and points. Often they do not: their dots decide which vowels can show, and their consonants differ too.
vowels-printed = Cardoso’s Table 4 makes this comparison. We list every virtue that shares its vowels with another.
points-lead = A game of chance usually pays more for what is rarer, and then these dots would fall from left to right. They do not. This is Cardoso’s main finding: <b>Wibold did not give more points to rarer virtues</b>. Tap a dot to see its virtues; a larger dot holds several.
points-ours = Calculated
points-spot = <b>{ $points } points, { $chance }:</b>
points-finding = The correlation is <b>r = { $r }</b>, where −1 would mean that rarer virtues are always worth more. So the points explain only { $share } of the variation in chance.
points-why = The small slope even goes the wrong way: higher faces have more vowels, so virtues with more points are a little easier to spell. Wibold had other reasons for his numbers, and they were religious.
ways-lead = The needle gives every virtue the same chance. Ordinary dice favour those with three different numbers. The lettered dice add a test of spelling, so that many turns win nothing.
ways-karitas = The puzzle of Karitas
ways-karitas-why = Karitas has two As, but three ones show only A, E and I. So { $count } of the 864 throws, those with three ones and one of its consonants, earn a second throw. The sources on that throw can be read in three ways. The first gives Cardoso’s figure, and is our default.
ways-each = Virtue by virtue

## Simulations

length-lead = The first virtues come quickly. The last are slow, because nearly every throw names one that is already held. The notes to the chronicle admit that a whole game could take many hours, and offer shorter endings.
length-method = These are estimates, rounded to two figures. Both players’ turns are counted.
length-seats = Does it help to throw first?
length-seats-why = An earlier seat has the first chance at each free virtue, and in a race it may finish before the others have had their turn. Let the computer play it out.
length-play = Play the games
length-first = The first seat won <b>{ $share }</b> of these games (95% interval: { $low } to { $high }). An equal share would be { $fair }.
length-mean = The average length was <b>{ $turns } turns</b>.
length-figures = The chart’s figures
simulate-lead = Here every virtue stays free, and we count how often each is won. The bars are what happened, and the marks are the exact odds. Try a hundred turns, and then a million.
simulate-gaps = A hundred times as many turns bring the frequencies about ten times nearer to the odds.
run-seed = Seed
run-any-seed = any
run-label = Progress
game-lead = This game has had <b>{ $turns } { $turns ->
        [one] turn
       *[other] turns
    }</b>.
game-real-only = Only the turns thrown with real dice are charted: <b>{ $turns } of { $all }</b>.
game-bars = The bars are what came up, and the marks are what the odds predict. In a short game, wide gaps are quite normal.
game-wins = Below, a throw counts as a win if it would have won a free virtue, even when that virtue was already held.
game-none = There is no game of Ludus Regularis to chart yet. Play a few turns, and come back.
game-real-dice = To chart real dice, choose <i>Use real dice</i> among a game’s options, and enter each throw.
game-begin = Start a game with ordinary dice
game-return = Open this game

## The virtues

virtues-lead = Wibold lists the virtues in the order of their dice, and groups them by the lowest die. Tap one to see its card.
group-mother = The mother of the virtues
group-guardian = The guardian of the virtues
group-numbered = { $number ->
        [1] First group: the daughters of Karitas
        [2] Second group: lowest die two
        [3] Third group: lowest die three
        [4] Fourth group: lowest die four
       *[5] Fifth group: lowest die five
    }
card-group = Place
card-number = The number { $points }
card-unions = With a virtue of { $points } points it makes 21, and the pair counts { $worth }. Cardoso’s Table 2 pairs it with { $partner }.
card-chance = <b>{ $chance }</b> in one turn, or { $fraction }.
card-reading = Second throw: { $reading }.
card-printed = Cardoso prints { $chance }.
card-which = Which throws win it?
card-wins = Of the 864 ways that the four dice can fall, { $named } name this virtue. Its name is spelled by <b>{ $count }</b> of those.
card-wins-karitas = Of the 864 ways that the four dice can fall, { $named } name Karitas. None shows two As, but <b>{ $count }</b> have one of its consonants and earn a second throw.
card-outcomes = The throws that name this virtue
card-cubes = The three cubes
card-short = missing { $vowels }
card-field = All 864, one square each. The blue ones succeed; the gold ones name this virtue, but fail to spell it.

## Symbolism, after Cardoso (2023)

symbolism-lead = The odds do not explain Wibold’s choices, but the Bible and the Church Fathers often do. This is our summary of what Cardoso (2023) finds in his text and in Colvener’s notes.
symbolism-order = The order of the virtues
symbolism-order-told = Karitas stands first because the whole Law depends on love (Matthew 22), and the other virtues grow from her. Humilitas stands last, to keep what has been gained: Wibold warns that without her the other virtues blow away like dust. Colvener admires the order between them: Faith and Hope complete the theological virtues, and the four cardinal ones follow.
symbolism-dice = Soul and body
symbolism-dice-told = The vowels stand for the soul and the consonants for the body. So the cubes are read on top, as the spirit returns to God, and the four-sided die underneath, as the body returns to the earth (Ecclesiastes 12). Q is left off the dice, because grammar scholars thought it unnecessary.
symbolism-numbers = The numbers
symbolism-numbers-told = Each sum from 3 to 18 has a meaning. Unions join them from both ends, 3 with 18 and 4 with 17, always making 21. Cardoso notes that two dice also have 21 outcomes, if the order is ignored.
symbolism-caution = The meanings belong to the numbers, and rarely to the virtues that carry them. Cardoso also warns that it is often unclear whether Wibold, Balderic or Colvener is speaking.
symbol-3 = The Trinity.
symbol-4 = The four evangelists.
symbol-5 = The five senses, which must be controlled.
symbol-6 = A work made perfect, since 6 is the sum of its parts: 1 + 2 + 3.
symbol-7 = Three and four together: the sevenfold grace of the Spirit.
symbol-8 = The eighth age, the life to come.
symbol-9 = The nine orders of angels.
symbol-10 = The ten commandments.
symbol-11 = One step beyond the commandments: sin, and penance for it.
symbol-12 = The twelve apostles, and the twelve stones of Israel’s tribes.
symbol-13 = Five, for the senses, added to eight, for the life to come.
symbol-14 = The grace of seven, poured out twice.
symbol-15 = Twice six, and three: the fifteen Psalms of the ascent to Zion.
symbol-16 = Three times five, and one: the senses ruled by physics, logic and ethics, and led back to the one God.
symbol-17 = Twice seven, and three. In union with 4, it joins Self-control to Faith.
symbol-18 = Twice seven, and four. In union with 3, it joins Humility to Charity.

## Pasted throws

caption-pasted-sums = The pasted throws by their points
caption-pasted = The pasted throws by virtue
paste-lead = Put everyone’s throws in the box, one list after another, and they make one chart.
paste-label = Throws, typed or from a spreadsheet
paste-forms = Write 136 or 1 3 6, or use three columns; 136M for lettered dice, or a Latin name for the needle. The list may have { $most } characters, and stays on this device.
paste-too-long = That list is too long: the limit is { $most } characters. Use a shorter one.
paste-counted = Throws charted: <b>{ $count }</b>.
paste-left-out = Left out: <b>{ $count }</b>.
paste-line = <b>Line { $line }:</b> “{ $text }”.
paste-entry = <b>Line { $line }, entry { $entry }:</b> “{ $text }”.
paste-bad-pips = A die shows 1 to 6.
paste-bad-count = A throw has three dice.
paste-bad-times = Write how often it came up as a whole number. A list holds at most { $most } throws.
paste-bad-kind = One chart holds one kind of throw, here like { $example }.
paste-bad-second = This second throw for Karitas is not allowed here.
paste-further = And { $count } more. Fix these first to see the rest.
paste-wins = The bars are what came up, and the marks are what the odds predict. Below, a throw counts as a win if it would win a free virtue.

## Predictions

predict-first = Predict first
predict-numbered = { predict-first }: { $number } of { $count }
predict-unmarked = This is not graded. Make a guess, and then see the answer.
predict-number = A number from 0 to { $most }
predict-bad-number = Type a whole number from 0 to { $most }.
predict-go = Find out
predict-yours = Your prediction
predict-truth = The answer
predict-outcome = { predict-yours }: { $yours }. { predict-truth }: { $truth }.
predict-orders = You throw three dice together. Which is likelier: a 1, a 2 and a 3, or three 2s?
predict-orders-1 = 1, 2 and 3
predict-orders-2 = 2, 2 and 2
predict-orders-3 = Equally likely
predict-orders-why = Three dice can show 1, 2 and 3 in { $mixed } orders, but three 2s in only { $alike }.
predict-ten = Six sets of three dice add up to 9, such as 1, 2, 6. Six sets add up to 10. Which sum is likelier?
predict-ten-1 = Nine
predict-ten-2 = Ten
predict-ten-3 = { predict-orders-3 }
predict-ten-why = Count every order: { $nine } throws make nine, and { $ten } make ten.
predict-sums = A class throws three dice hundreds of times, and adds up each throw. Which sums will come up most often?
predict-sums-1 = 3 to 6
predict-sums-2 = 9 to 12
predict-sums-3 = 15 to 18
predict-sums-4 = All about the same
predict-sums-why = Of the 216 ways that three dice can fall, { $middle } make 9 to 12. Only { $outer } make 3 to 6, and as few make 15 to 18. Do your throws agree?
predict-count = { $dice } dice with { $faces } faces can fall in { $throws } ways. How many outcomes are left if it does not matter which die shows which number?
predict-count-why = You cannot just divide, because a throw with repeated numbers has fewer orders than one without. The fourth count below shows how.
predict-card = The four dice can show { $pips } in { $named } ways. To win { $virtue }, the cubes must also show its vowels, and the fourth die one of its consonants. How many of the { $named } win?
predict-karitas = The four dice can show { $pips } in { $named } ways. To earn a second throw for { $virtue }, the fourth die must show one of its consonants. How many of the { $named } do?
predict-card-why = Each cube has its own vowels, and each face of the fourth die its own consonants. The table below tries them all.
predict-points = A virtue is worth from 3 to 18 points. Are those with more points harder to win?
predict-points-1 = Yes, much harder
predict-points-2 = No, much easier
predict-points-3 = Points tell you little
predict-points-why = Virtues with the same points can have very different chances. Look up and down any column of dots.
predict-unwon = We play { $turns } turns. How many of the 56 virtues will not be won even once?
predict-unwon-why = That is on average ({ $way }: { $mean }), and each run differs. Try a few, and count the virtues with no bar.
predict-gap = A virtue’s share of the turns is always a little different from its exact chance. What happens to that gap if we play 100 times as many turns?
predict-gap-1 = It stays the same
predict-gap-2 = About 10 times smaller
predict-gap-3 = About 100 times smaller
predict-gap-4 = It grows
predict-gap-why = Chance evens out, but slowly. Start the run, and compare the gaps in the table under the chart.
