### Homework: setting it, doing it, and checking the receipts.

## The assignment

homework-lesson = Lesson: { $name }
homework-step = { $name }, step { $number }
homework-puzzle = Puzzle: { $name }
homework-under = { $name } ({ $rules })
homework-worksheet = Worksheet: { $name }
homework-prediction = Prediction: { $name }
homework-own = Teacher’s problem { $number }
homework-list = Tasks
homework-place = Task { $number } of { $count }
homework-place-step = { $task } · step { $number }/{ $count }
homework-begin = Start
homework-resume = Continue
homework-empty = This link has no task that can be opened. Ask your teacher for the whole link.
homework-unknown = There is no task “{ $id }”, so it was left out. The link may have been cut short.
homework-cut = This link was cut short, so some tasks may be missing. Ask for the whole link. Work done here will still count.
homework-too-many = An assignment has at most { $most } tasks.
homework-unreadable = Your earlier work cannot be read. A new answer will take its place.

## The pupil

name-yours = Your full name
name-confirm = Save
name-change = Not you? Change the name
name-about = It goes on your receipt, and decides which numbers are on your worksheets.
name-same = Same pupil
name-another = Another pupil
name-kept = The work done as { $name } goes with the new name.
name-apart = Each pupil has their own work. The work of { $name } is kept.
name-long = Only the first { $most } characters of the name are used.
hand-in = Hand it in
hand-in-early = Hand in what I have
hand-in-about = Send all of this receipt to your teacher, as a message or as a file.
hand-in-besides = If your result does not show on your learning platform, send this receipt to your teacher.
receipt = Receipt
receipt-copy = Copy the receipt
receipt-holds = It contains the assignment, your name, your answers, and your tries and hints. Nothing is sent until you send it.
platform-sends = Each answer is sent to your learning platform, so you can stop and continue later.
platform-sent = Your work was sent to your learning platform. Open this again from your course to check that it arrived.
platform-recorded = Your learning platform has all this work.
platform-unrecorded = This is a preview or a review. Your learning platform records nothing that you do now.
platform-score = You already have a score of { $score } there. Nothing here will lower it.
platform-failed = Your learning platform has not saved your latest work. If this keeps happening, hand in the receipt under the list of tasks.
platform-again = Send it again

## A worksheet on screen

blank-ordered = Possible throws
blank-unordered = Outcomes, in any order
blank-throws = Number of throws for { $of }
blank-likeliest = Comes up most often
blank-orders = Number of orders
blank-faces = Number of faces
blank-chance = Chance, as a fraction or in %
blank-wins = Wins of { $virtue }
blank-total = Total
blank-victims = Their numbers, with commas between
blank-three = Three numbers: { $kind }
blank-ratio = The second number divided by the first
mark-check = Check
mark-right = Right
mark-empty = Fill this in.
mark-long = Write at most { $most } characters.
mark-no-number = Write one number in digits, such as 25, 3/8 or 2.5%.
mark-no-list = Write the numbers in digits, such as 3, 5, 7.
mark-count = Write how many there are, not a fraction or a percentage.
mark-digits = Close. Give one more digit, or a fraction.
mark-percent = If that is a percentage, add the % sign.
mark-high = <b>Too high.</b>
mark-low = <b>Too low.</b>
mark-stray = <b>{ $number } is not one of them.</b>
mark-more = <b>There are more.</b>
why-ordered = Each face of the red die goes with each of the white, and each such pair with each of the blue.
why-unordered = Count those with three equal numbers, those with two, and those with all different.
why-orders = Write its three numbers in every order. Swapping two equal ones gives no new throw.
why-likeliest = Every throw is equally likely, so compare the numbers of throws.
why-sums = List the outcomes with this sum. Each stands for one, three or six throws.
why-vowel-orders = For each order, look up the three cubes’ vowels in the table. You need all the vowels of the name.
why-faces = A face fits if it has at least one consonant of the name.
why-chance = Multiply the orders by the faces, and divide by the 864 throws of four dice.
why-expect = Take its share of the 864 throws, and multiply by the number of turns.
why-score = First find the two that make 21, and double the higher. Then add the others, with Karitas twice.
why-captures = Try assault, meeting and ambush on each dark piece, and count the empty squares with care.
why-assault = The number must be { $by } times a whole number from 2 to 14.
why-pyramid = A pyramid’s number is the sum of its layers.
why-kinds = Compare the two differences first, and then the two ratios.
why-arithmetic = Example: in 10, 13, 16, the middle number is halfway: (10 + 16) ÷ 2 = 13.
why-geometric = Example: in 2, 10, 50, middle × middle = first × last: 10 × 10 = 2 × 50.
why-harmonic = Example: in 10, 12, 15, the middle number is 2 × 10 × 15 ÷ (10 + 15) = 12.
why-ratio = The last number divided by the third gives the same.

## Setting it

set-title = Title
set-title-long = Only the first { $most } characters of the title are used.
set-none = Choose tasks from the lists below. Pupils get them in the order shown here.
set-raise = Move up: { $task }
set-remove = Remove: { $task }
set-lessons = Add lessons
set-puzzles = Add puzzles
set-predictions = Add a prediction
set-predictions-about = A screen on the odds asks what pupils expect, and then shows them. Any prediction counts as done.
set-worksheets = Add a worksheet
set-worksheets-about = Six questions, marked automatically. The numbers depend on the pupil’s name.
set-own = Add a problem of your own
set-own-about = Set up a position, then choose <i>{ editor-done }</i> and <i>{ editor-homework }</i>. That brings you back here.
set-give = Give it to your class
set-empty = Add a task below, and the link appears here.
set-try = Try it as a pupil
set-new = Start a new assignment
set-receipts = Outside a learning platform, each pupil hands in a short receipt. Bookmark this page to change the assignment later: pupils keep their work.
outlet-link = Link
outlet-qr = QR code
outlet-frame = Embed
outlet-package = SCORM
outlet-link-about = Send this link to your pupils. They need no account.
outlet-qr-about = Project this, and pupils open the link with their phone’s camera.
outlet-frame-about = { embed-about }
outlet-package-about = A SCORM 1.2 package for Moodle, Canvas and similar platforms. It reports completion, score and time to the gradebook. You must be online to make it.
outlet-download = Download the package
outlet-failed = It could not be made, because a file did not arrive. Check the connection, and try again.
outlet-too-long = The link is too long for a QR code. Remove a problem of your own, or send the link.
outlet-local = This address works only on this computer. For your pupils to open it, set the homework on a hosted copy of Cloister.

## The receipts

receipts = Receipts
receipts-about = Paste your pupils’ messages here, all at once. Greetings and signatures are ignored. The messages are kept until you close this tab, and are not sent anywhere.
receipts-files = Add files
receipts-clear = Clear
receipts-none = No receipt was found. Each begins with “[cloister”.
receipts-too-many = That is too much at once. The limit is { $most } receipts, in { $size } MB of text.
receipts-read = Receipts in the table: <b>{ $count }</b>. To check: <b>{ $faults }</b>.
receipts-faults = Receipts to check
receipt-of = <b>{ $name }</b>: { $cause }
receipt-damaged = This receipt is damaged or cut short. Ask for it again.
receipt-foreign = This receipt is for another assignment (“{ $title }”), and is left out.
receipt-shared = This receipt was made for “{ $title }”, which was set separately. The tasks that it shares with this one are counted.
receipt-doubled = This is the same receipt as on line { $line }, and counts once.
receipt-same-name = Line { $line } has the same name, from another device. Both are counted in one row. If they are two pupils, ask one to change their name and hand in again.
receipt-now = This work was later handed in as “{ $name }”, and is counted under that name.
receipt-false = By the rules, its answer does not solve “{ $task }”, so that is not counted.
receipt-renamed = “{ $task }” was started under the name “{ $name }”, and has that name’s numbers. It is counted.
receipts-pupil = Pupil
receipts-solved = Solved
receipts-effort = { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }, { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
receipts-download = Download as CSV
receipts-more = Show more
receipts-proof = Every answer is checked again here by the rules. That cannot prove who found it, or with what help. Tries and hints are as the pupil’s browser counted them: a pupil can practise under another name, or forge the counts. The answers on the teachers’ pages are open to anyone.
