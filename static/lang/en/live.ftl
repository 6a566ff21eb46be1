### Live play.

live-title = Live game
live-room = Players and link
live-your-turn = ● Your turn · { $title }
live-seeking = Looking for the game…
live-empty = The server does not have this game. It may be over. If not, it will appear here when a player opens it again.
live-bad-link = This invitation is incomplete or damaged. Ask for the whole link again.
live-bad-turns = The turns in this link are incomplete or damaged. Ask for the whole link again.
live-bad-terms = A live game cannot be played with these settings.
live-version = This game needs version { $version } of live play. Update Cloister, then reload.
live-no-relay = Live play is not offered here.
live-went-by-links = This game now continues by link. To play live again, open Options.
live-unreachable = No connection. Trying again…
live-refused = The server refuses this site. Tell whoever runs it.
live-sending = { $turn ->
        [yes] Sending your turn…
       *[no] Sending…
    }
live-unsent = { $turn ->
        [yes] Your turn is not sent yet.
       *[no] Not sent yet.
    }
live-sent = Your turn was sent.
live-forgotten = The server had lost this game. Send { $name } a link, in case a turn is missing.
live-restored = The server had lost this game.
live-send-link = Send by link
live-remind = Send a reminder
live-send-told = Send this link to your friend. It brings them back to this game, and carries your turn even if the server is down.
live-turns-link = Link with your turn
live-done = Done
live-leave = Stop playing live
live-leave-sure = Continue by link? You will have to send a link after each turn, and nobody will see your turns live. You can come back from Options.
live-by-links = Continue by link
live-back = Back to the live game
live-overtaken = A player left the live game and continued by link. Continue by link to follow them. If you continue live, those turns are kept separately in Saved games.
live-stay = Continue live
live-too-long = This game is about to be too long to play live.
live-link = Invitation link
live-qr = QR code of the link
live-no-qr = The QR code could not be made. The link still works.
live-link-watches = Anyone else who opens this link can watch.
live-local = Only this computer can open that address.
live-name = Your name
live-name-taken = Someone in this game has that name.
live-join = Join
live-seat-taken = Someone else joined just before you, so you are watching.
live-seat-unsaved = This browser cannot keep your seat. Under “Players and link”, choose “Continue on another device” and keep that link.
live-move = Continue on another device
live-move-told = Scan this code or open this link on your other device. <b>Keep it private:</b> whoever has it can act as you.
live-private-link = Your private link
live-has-seat = This browser has another seat in this game, and keeps it.
live-own-link = I sent this link myself
live-claim = Get my seat back
live-claim-which = <b>Which player are you?</b>
live-claim-sure = { $opener ->
        [yes] <b>Did you open this game yourself?</b> Then the link is for others to join.
       *[no] <b>Are you the { $name } who is already in this game?</b>
    }
live-claim-told = Your seat is in the browser where you began. You can ask to have it here too.
live-claim-yes = Yes, ask for my seat
live-not-me = No, I am someone else
live-send = Send this link to your friend, or show the code. The game begins when they join.
live-gather = Send this link or show the code. Start when everyone is here: up to 30 can play.
live-await-start = You have a seat. Wait for the host to start the game.
live-start-without = Start now: { $name } is away
live-by-rounds = Play 10 rounds instead
live-next-begun = There is a new game.
live-next = Go to the new game
live-table-invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>A friend</b>
    } invites you to Ludus Regularis, the game of virtues, { $spins ->
        [yes] with the needle
       *[no] with dice
    }.
live-gathering = The game has not begun.
live-show = Invitation
live-asking = You have asked for the seat of { $name }. Another player, or your first browser, must allow it.
live-not-admitted = You did not get that seat, so you are watching.
live-seat-asked = { $you ->
        [yes] Another browser asks for your seat. Allow it only if it is you.
       *[no] Someone asks to play as <b>{ $name }</b> from a new browser. Allow it only if you know it is them.
    }
live-seat-shared = Another browser was allowed to play in your seat.
live-was-me = That is me
live-shut-out = Block it
live-watching = You are watching.
live-full = All the seats are taken.
live-removed = You have been removed.
live-presence = { $here ->
        [yes] here
       *[no] away
    }
live-this-device = you
live-away = { $name } is away.
live-idle = The table is waiting for { $name }.
live-stood-in = the computer plays
live-stands-in = The computer plays for you.
live-stand-in = Let the computer play
live-return = Take my seat back
live-remove = Remove
live-remove-sure = Remove { $name }? You can bring them back from the same list.
live-remove-throws = Remove, with their throws ({ $count })
live-remove-only = Remove, and keep their throws
live-is-removed = removed
live-restore = Bring back
live-nameless = No name
live-about = { $deed }: { $name }
live-back-asked = <b>{ $name }</b> asks to undo a turn.
live-allow = Allow it
live-back-waiting = You have asked to undo your turn.
live-back-declined = { $name } said no to the undo.
live-draw-waiting = You have offered a draw.
live-rematch = Rematch
live-rematch-asked = { $name } offers a rematch, with sides changed.
live-rematch-waiting = You have offered a rematch.
live-rematch-declined = { $name } declined a rematch.
live-class-scan = Scan the code to join. Up to 40 can throw at once.
live-class-invitation = Your teacher invites you to throw three dice with the class. Each throw is added to the chart. You do not need to give your name.
live-class-here = { $count ->
        [one] <b>{ $count }</b> pupil is here.
       *[other] <b>{ $count }</b> pupils are here.
    }
live-class-throws = { $count ->
        [one] <b>{ $count }</b> throw so far.
       *[other] <b>{ $count }</b> throws so far.
    }
live-class-awaited = Still to come: <b>{ $count }</b>, when their pupils open the page again.
live-own-number = You are pupil { $number }.
live-own-count = Your throws: <b>{ $count }</b>.
live-own-unsent = Not sent yet: { $count }.
live-teacher-away = The teacher is not connected. Your throws are saved for later.
live-most-rolls = You have reached the limit of throws for this chart.
live-pupil = Pupil { $number }
live-pupils = Pupils
live-paused = <b>Paused.</b>
live-pause = { $paused ->
        [yes] Continue
       *[no] Pause
    }
live-clear = Clear
live-clear-sure = Clear the chart? Its throws ({ $count }) cannot be brought back.
live-download = Download the throws
live-new-class = Start a new class
live-by-virtue = Results for each virtue
caption-class = The class’s throws by their points
