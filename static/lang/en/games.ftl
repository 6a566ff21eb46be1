### The list of saved games, and the file that keeps all that is stored.

games-about = Each game is saved in this browser after every turn.
games-none = No games yet. Each one is saved in this browser from its first turn.
games-state = { $count } { $count ->
        [one] turn
       *[other] turns
    } · { $when }
games-resume = Continue
games-look = View
games-delete = Delete
games-unreadable = A game that cannot be opened
games-level = { $players } · { $level }
games-rules = { $game } · { $rules }
games-live = { $players } · live
games-unsent = <b>Your turn is not sent yet.</b> Continue to send it.
games-rematch = A rematch has been offered.
games-deleted = Deleted.
games-seat-deleted = Deleted, with your seat.
games-more = Show more ({ $count } left)
new-game-reset = Undo my changes
ladder = The ladder
ladder-about = Beat a level to climb to the next. Every game against the computer with whole armies counts.
ladder-won = Won
ladder-drawn = Drawn
ladder-lost = Lost
ladder-unaided = Won without help
ladder-unaided-about = Help means the coach’s marks, a hint or Undo.
games-keeping = On this device
games-keeping-about = Your games, progress and settings are only in this browser. Download them as one file, to back them up or move them to another device. Keep it private: it holds your seats in live games.
games-download-all = Download all
games-restore = Restore from a file
games-clear = Clear this device
games-cleared = All games, progress and settings are cleared.
games-restored = Restored. Games: { $count }.
games-no-room = Not all of it could be stored, because this browser’s storage is full or blocked. Games stored: { $count }. Keep the file, and delete some games to make room.
games-not-restored = This file cannot be restored.
bad-backup = It was not made by “Download all”, or it is damaged.
bad-backup-large = It is over 32 MB.
