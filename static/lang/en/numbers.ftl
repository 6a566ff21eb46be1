### The mathematics of Rithmomachia. Latin in <i> stays as it is.

numbers-tab-armies = Armies
numbers-tab-progressions = Progressions
numbers-tab-music = Music
numbers-title-armies = The numbers of the armies
numbers-title-progressions = The winning progressions
numbers-title-music = The music of the numbers
numbers-lead-armies = No number on the board is there by chance. Each army grows from four roots, by the arithmetic that the schools learned from Boethius.
numbers-lead-progressions = You win a triumph with a row of numbers in one of the three progressions of Greek arithmetic.
numbers-lead-music = Two numbers can be two notes: 2 to 1 is an octave. The old writers loved a row that they could hear.
numbers-no-piece = No piece is called “{ $text }”.

## The armies

numbers-growth = From four roots
numbers-growth-about = Read each column from the top, as Smith and Eaton (1911) explain it. Tap a piece to see where its number comes from, what it can take and what can take it.
numbers-row-0 = <b>The roots.</b> There is no 1: people saw it as the source of all numbers, not as a number itself.
numbers-row-1 = <b>Their squares.</b> Each root times itself.
numbers-row-2 = <b>The sum</b> of the two circles.
numbers-row-3 = <b>One part more:</b> 6 + half of 6 = 9. Its old name is superparticular.
numbers-row-4 = <b>The sum</b> of the two triangles. One in each army is its pyramid.
numbers-row-5 = <b>Several parts more:</b> 15 + two thirds of 15 = 25. Its old name is superpartient.
origin-0 = { $number } is a root: the five pieces below it all grow from it.
origin-1 = It is the square of its root: { $root } × { $root } = { $number }.
origin-2 = It is the sum of the two circles above it: { $higher } + { $above } = { $number }.
origin-3 = Cut { $above } into { $low } parts of { $part }, and add one such part: { $number }. The ratio { $high } : { $low } was called <i>{ $latin }</i>.
origin-4 = It is the sum of the two triangles above it: { $higher } + { $above } = { $number }.
origin-5 = Cut { $above } into { $low } parts of { $part }, and add { $root } such parts: { $number }. The ratio is { $high } : { $low }.
numbers-takes = It can take
numbers-taken = It can be taken by
numbers-ransom = for a ransom
numbers-siege-only = Only by siege: no meeting, assault or ambush fits.
numbers-key = × 4 means an assault over 4 empty squares, + an ambush, and = alone a meeting. A siege takes any piece.
numbers-key-signs = = alone is a meeting. Everything else is an ambush with a second piece. A siege takes any piece.
numbers-key-turned = Turned pieces add more ways.
numbers-key-gap = An assault counts the empty squares between.
numbers-key-span = An assault counts the squares of its line, both ends included.
numbers-both = { $first }, { $second }
numbers-pyramids = The two pyramids
numbers-pyramids-about = Two of the sums are also sums of square numbers, and were built as piles of them.
pyramid-of-even = Even’s is <i>perfecta</i>: it has every square from its base up to 1.
pyramid-of-odd = Odd’s is <i>tricurta</i>, cut short three times: 9, 4 and 1 are missing.
numbers-mensa = Fortolfus, in the twelfth century, gave his readers such a table for their assaults. During play, ours is under Options.

## The progressions

progressions-rule-arithmetic = <b>Arithmetic:</b> 2, 3, 4 adds the same number each time.
progressions-rule-geometric = <b>Geometric:</b> 4, 6, 9 multiplies by the same number each time.
progressions-rule-harmonic = <b>Harmonic:</b> in 3, 4, 6 the step doubles, and 6 is double 3. Steps and ends grow in the same ratio.
progressions-all = Every winning row
progressions-any = Any
progressions-kind = Kind
progressions-side = With one prisoner, for
progressions-number = With the piece
progressions-found = To { $goal }: <b>{ $count ->
        [0] no row
        [one] one row
       *[other] { $count } rows
    }</b>.
progressions-hear = Hear { $numbers }
progressions-one-army = All in one army, so no prisoner can join it.
counts = How many there are
counts-about = Smith and Eaton (1911) give totals, but list only the six in the last line. We tried every group of three or four of the armies’ numbers, and found more.
counts-class = Row
counts-printed = Printed
counts-ours = Ours
counts-arithmetic = Three, arithmetic
counts-geometric = Three, geometric
counts-harmonic = Three, harmonic
counts-major = Four, with two kinds
counts-praestantissima = Four, with all three
counts-note = The last two columns count the rows that a side can make with one prisoner. Four numbers like 6, 8, 9, 12 also count as geometric, because 8 ÷ 6 = 12 ÷ 9. Most of Smith and Eaton’s examples need this. Their 7, 8, 9, 12 is only arithmetic; 6, 8, 9, 12 has all three kinds.
cubic = The cubic victory
cubic-about = A cube has <b>6 faces, 8 corners and 12 edges</b>, so Fortolfus named this row after it. Smith and Eaton call it geometric, but it is harmonic.

## Music

music-own = Or numbers of your own
music-bad = “{ $text }” is not a row of numbers. Write 2 to { $most } different whole numbers, from 1 to { $highest }.
music-hear = Hear them all
music-sound-on = Turn the sound on
music-pair = { $high } to { $low } is { $ratio }
music-why = Why these numbers
music-why-about = Half a string sounds an octave higher. Two thirds of it sound a fifth higher, and three quarters a fourth. The row 4, 6, 8, 12 has all three progressions, and every pair in it makes one of these intervals, or two of them together. Smith and Eaton (1911) show them in a diagram.
music-note = The old writers thought of lengths of string, where the larger number sounds lower. Here a number is a frequency, so it sounds higher; the intervals are the same. The names of thirds and sixths are modern.
interval-2-1 = Octave
interval-3-2 = Fifth
interval-4-3 = Fourth
interval-3-1 = Twelfth
interval-4-1 = Double octave
interval-9-8 = Whole tone
interval-5-4 = Major third
interval-6-5 = Minor third
interval-5-3 = Major sixth
interval-8-5 = Minor sixth
interval-other = { $count ->
        [0] Less than a semitone
        [one] About a semitone
       *[other] About { $count } semitones
    }
