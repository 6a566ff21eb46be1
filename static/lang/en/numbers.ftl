### The mathematics of Rithmomachia. Latin in <i> stays as it is.

numbers-tab-armies = Armies
numbers-tab-progressions = Progressions
numbers-tab-music = Music
numbers-title-armies = The numbers of the armies
numbers-title-progressions = The winning progressions
numbers-title-music = The music of the numbers
numbers-lead-armies = No number on the board is there by chance. Each army grows from four roots, by the arithmetic that the schools learned from Boethius.
numbers-lead-progressions = The highest victories are won by a row of numbers in one of the three progressions of Greek arithmetic.
numbers-lead-music = A ratio is also an interval. The old writers loved a row that could be heard.
numbers-no-piece = No piece is called “{ $text }”.

## The armies

numbers-growth = From four roots
numbers-growth-about = Read each column downward, as Smith and Eaton (1911) derive it. Touch a piece to see where its number comes from, what it can take and what can take it.
numbers-row-0 = <b>The roots.</b> The number 1 is left out: it was thought the source of numbers, not a number itself.
numbers-row-1 = <b>Their squares.</b> Each root times itself.
numbers-row-2 = <b>The sum</b> of the two circles.
numbers-row-3 = <b>Superparticular:</b> the number above, and one part of it more.
numbers-row-4 = <b>The sum</b> of the two triangles. One in each army is its pyramid.
numbers-row-5 = <b>Superpartient:</b> the number above, and several parts of it more.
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
numbers-key = × is an assault over so many empty squares, + an ambush, and = alone a meeting. A siege takes any piece.
numbers-key-signs = = alone is a meeting, and all else an ambush with a second piece. A siege takes any piece.
numbers-key-turned = Turned pieces add further ways.
numbers-key-gap = An assault counts the empty squares between.
numbers-key-span = An assault counts the squares of its line, both ends included.
numbers-both = { $first }, { $second }
numbers-pyramids = The two pyramids
numbers-pyramids-about = Two of the sums are also sums of square numbers, and were built as piles of them.
pyramid-of-even = Even’s is <i>perfecta</i>: it has every square from its base up to 1.
pyramid-of-odd = Odd’s is <i>tricurta</i>, cut short three times: it lacks 9, 4 and 1.
numbers-mensa = Fortolfus, in the twelfth century, gave his readers such a table for their assaults. During play, ours is under Options.

## The progressions

progressions-rule-arithmetic = <b>Arithmetic:</b> the steps are equal.
progressions-rule-geometric = <b>Geometric:</b> the ratios are equal.
progressions-rule-harmonic = <b>Harmonic:</b> the steps are in the ratio of the ends.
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
counts-about = Smith and Eaton (1911) print counts, and list only the six of the last line. We tried every three and every four of the armies’ numbers, and found more.
counts-class = Row
counts-printed = Printed
counts-ours = Ours
counts-arithmetic = Three, arithmetic
counts-geometric = Three, geometric
counts-harmonic = Three, harmonic
counts-major = Four, with two kinds
counts-praestantissima = Four, with all three
counts-note = The last two columns count the rows that a side can make with a single prisoner. Four numbers are also geometric if the first is to the second as the third is to the fourth, as most of Smith and Eaton’s examples need. Their 7, 8, 9, 12 is only arithmetic; 6, 8, 9, 12 holds all three kinds.
cubic = The cubic victory
cubic-about = A cube has <b>6 faces, 8 corners and 12 edges</b>, so Fortolfus named this row after it. Smith and Eaton call it geometric, but it is harmonic.

## Music

music-own = Or numbers of your own
music-bad = “{ $text }” is no row. Write 2 to { $most } different whole numbers, from 1 to { $highest }.
music-hear = Hear them all
music-sound-on = Turn the sound on
music-pair = { $high } to { $low } is { $ratio }
music-why = Why these numbers
music-why-about = Halve a string and it sounds an octave higher; two thirds of it give a fifth, and three quarters a fourth. The row 4, 6, 8, 12 holds all three progressions, and every pair in it is one of these concords or two of them joined. Smith and Eaton (1911) give a diagram of these intervals.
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
