### The list of saved games, and the file that keeps all that is stored.

games-about = Jedes Spiel wird nach jedem Zug in diesem Browser gespeichert.
games-none = Noch keine Spiele. Jedes wird vom ersten Zug an in diesem Browser gespeichert.
games-state = { $count } { $count ->
        [one] Zug
       *[other] Züge
    } · { $when }
games-resume = Weiter
games-look = Ansehen
games-delete = Löschen
games-unreadable = Ein Spiel, das sich nicht öffnen lässt
games-level = { $players } · { $level }
games-rules = { $game } · { $rules }
games-live = { $players } · live
games-unsent = <b>Dein Zug ist noch nicht gesendet.</b> Öffne die Partie, um ihn zu senden.
games-rematch = Eine Revanche ist angeboten.
games-deleted = Gelöscht.
games-seat-deleted = Gelöscht, samt deinem Platz.
games-more = Mehr zeigen (noch { $count })
new-game-reset = Änderungen verwerfen
ladder = Die Leiter
ladder-about = Besiege eine Stufe, um zur nächsten aufzusteigen. Jedes Spiel gegen den Computer mit ganzen Heeren zählt, unter allen Bedingungen.
ladder-won = Siege
ladder-drawn = Remis
ladder-lost = Verloren
ladder-unaided = Siege ohne Hilfe
ladder-unaided-about = Hilfe heißt: die Markierungen des Trainers, ein Tipp oder Rückgängig.
games-keeping = Auf diesem Gerät
games-keeping-about = Deine Spiele, Fortschritte und Einstellungen liegen nur in diesem Browser. Eine Datei bewahrt alles oder bringt es auf ein anderes Gerät. Gib sie nicht weiter: Sie enthält deine Plätze in Live-Partien.
games-download-all = Alles herunterladen
games-restore = Aus Datei wiederherstellen
games-clear = Dieses Gerät leeren
games-cleared = Alle Spiele, Fortschritte und Einstellungen sind gelöscht.
games-restored = Wiederhergestellt. Spiele: { $count }.
games-no-room = Nicht alles ließ sich speichern, weil der Speicher dieses Browsers voll oder gesperrt ist. Gespeicherte Spiele: { $count }. Behalte die Datei und lösche einige Spiele, um Platz zu schaffen.
games-not-restored = Diese Datei lässt sich nicht wiederherstellen.
bad-backup = Sie stammt nicht von „Alles herunterladen“ oder ist beschädigt.
bad-backup-large = Sie ist größer als 32 MB.
