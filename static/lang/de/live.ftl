live-title = Live-Partie
live-room = Spieler und Link
live-your-turn = ● Du bist dran · { $title }
live-seeking = Die Partie wird gesucht …
live-empty = Der Server hat diese Partie nicht. Vielleicht ist sie vorbei. Sonst erscheint sie hier, sobald jemand von den Spielenden sie wieder öffnet.
live-bad-link = Diese Einladung ist unvollständig oder beschädigt. Bitte noch einmal um den ganzen Link.
live-bad-turns = Die Züge in diesem Link sind unvollständig oder beschädigt. Bitte noch einmal um den ganzen Link.
live-bad-terms = Mit diesen Einstellungen ist keine Live-Partie möglich.
live-version = Diese Partie braucht Version { $version } des Live-Spiels. Aktualisiere Cloister und lade neu.
live-no-relay = Live-Spiel wird hier nicht angeboten.
live-went-by-links = Diese Partie geht jetzt per Link weiter. Unter Optionen kommst du zurück zur Live-Partie.
live-unreachable = Keine Verbindung. Neuer Versuch …
live-refused = Der Server weist diese Website ab. Sag es der Stelle, die sie betreibt.
live-sending = { $turn ->
        [yes] Dein Zug wird gesendet …
       *[no] Wird gesendet …
    }
live-unsent = { $turn ->
        [yes] Dein Zug ist noch nicht gesendet.
       *[no] Noch nicht gesendet.
    }
live-sent = Dein Zug ist gesendet.
live-forgotten = Der Server hatte diese Partie verloren. Schick { $name } einen Link, falls ein Zug fehlt.
live-restored = Der Server hatte diese Partie verloren.
live-send-link = Per Link senden
live-remind = Erinnerung senden
live-send-told = Schick diesen Link weiter. Er führt zurück zu dieser Partie und enthält deinen Zug, auch wenn der Server ausfällt.
live-turns-link = Link mit deinem Zug
live-done = Fertig
live-leave = Nicht mehr live spielen
live-leave-sure = Per Link weiterspielen? Dann schickst du nach jedem Zug einen Link, und niemand sieht deine Züge live. Unter Optionen kommst du zurück.
live-by-links = Per Link weiter
live-back = Zurück zur Live-Partie
live-overtaken = Jemand hat die Live-Partie verlassen und per Link weitergespielt. Spiel per Link weiter, um zu folgen. Spielst du live weiter, bleiben diese Züge getrennt in den Spielständen.
live-stay = Live weiter
live-too-long = Diese Partie wird gleich zu lang für das Live-Spiel.
live-link = Einladungslink
live-qr = QR-Code des Links
live-no-qr = Der QR-Code ließ sich nicht erzeugen. Der Link funktioniert trotzdem.
live-link-watches = Wer sonst diesen Link öffnet, kann zuschauen.
live-local = Nur dieser Computer kann die Adresse öffnen.
live-name = Dein Name
live-name-taken = Jemand in dieser Partie heißt schon so.
live-join = Mitmachen
live-seat-taken = Jemand war kurz vor dir da, deshalb schaust du zu.
live-seat-unsaved = Dieser Browser kann deinen Platz nicht speichern. Wähle unter „Spieler und Link“ „Auf anderem Gerät weiter“ und bewahre den Link auf.
live-move = Auf anderem Gerät weiter
live-move-told = Scanne diesen Code oder öffne den Link auf deinem anderen Gerät. <b>Gib ihn nicht weiter:</b> Wer ihn hat, kann für dich handeln.
live-private-link = Dein privater Link
live-has-seat = Dieser Browser hat schon einen anderen Platz in dieser Partie und behält ihn.
live-own-link = Der Link ist von mir
live-claim = Meinen Platz zurück
live-claim-which = <b>Wer bist du?</b>
live-claim-sure = { $opener ->
        [yes] <b>Hast du diese Partie selbst eröffnet?</b> Dann ist der Link für die anderen.
       *[no] <b>Bist du { $name } und schon in dieser Partie?</b>
    }
live-claim-told = Dein Platz liegt in dem Browser, in dem du angefangen hast. Du kannst ihn auch für hier erbitten.
live-claim-yes = Ja, um meinen Platz bitten
live-not-me = Nein, ich bin jemand anderes
live-send = Schick diesen Link weiter oder zeig den Code. Die Partie beginnt, sobald jemand mitmacht.
live-gather = Schick diesen Link oder zeig den Code. Starte, wenn alle da sind: Bis zu 30 können spielen.
live-await-start = Du hast einen Platz. Die Partie beginnt, wenn die einladende Person sie startet.
live-start-without = Jetzt starten: { $name } ist nicht da
live-by-rounds = Lieber 10 Runden spielen
live-next-begun = Es gibt eine neue Partie.
live-next = Zur neuen Partie
live-table-invitation = { $named ->
        [yes] <b>{ $name }</b>
       *[no] <b>Jemand</b>
    } lädt dich zum Ludus Regularis ein, dem Spiel der Tugenden, { $spins ->
        [yes] mit dem Zeiger
       *[no] mit Würfeln
    }.
live-gathering = Die Partie hat noch nicht begonnen.
live-show = Einladung
live-asking = Du hast um den Platz von { $name } gebeten. Jemand aus der Partie oder dein erster Browser muss zustimmen.
live-not-admitted = Du hast den Platz nicht bekommen und schaust zu.
live-seat-asked = { $you ->
        [yes] Ein anderer Browser bittet um deinen Platz. Erlaube es nur, wenn du das bist.
       *[no] Jemand will in einem neuen Browser als <b>{ $name }</b> spielen. Erlaube es nur, wenn du weißt, dass das stimmt.
    }
live-seat-shared = Ein anderer Browser darf jetzt auf deinem Platz spielen.
live-was-me = Das bin ich
live-shut-out = Blockieren
live-watching = Du schaust zu.
live-full = Alle Plätze sind besetzt.
live-removed = Du wurdest entfernt.
live-presence = { $here ->
        [yes] da
       *[no] weg
    }
live-this-device = du
live-away = { $name } ist nicht da.
live-idle = Alle warten auf { $name }.
live-stood-in = der Computer spielt
live-stands-in = Der Computer spielt für dich.
live-stand-in = Computer spielen lassen
live-return = Wieder selbst spielen
live-remove = Entfernen
live-remove-sure = { $name } entfernen? In derselben Liste kannst du das rückgängig machen.
live-remove-throws = Mit den Würfen entfernen ({ $count })
live-remove-only = Entfernen, Würfe behalten
live-is-removed = entfernt
live-restore = Zurückholen
live-nameless = Ohne Namen
live-about = { $deed }: { $name }
live-back-asked = <b>{ $name }</b> möchte einen Zug zurücknehmen.
live-allow = Erlauben
live-back-waiting = Du möchtest deinen Zug zurücknehmen.
live-back-declined = { $name } lehnt die Rücknahme ab.
live-draw-waiting = Du hast Remis angeboten.
live-rematch = Revanche
live-rematch-asked = { $name } bietet Revanche mit getauschten Seiten an.
live-rematch-waiting = Du hast Revanche angeboten.
live-rematch-declined = { $name } möchte keine Revanche.
live-class-scan = Scanne den Code zum Mitmachen. Bis zu 40 können gleichzeitig würfeln.
live-class-invitation = Du bist eingeladen, mit der Klasse drei Würfel zu werfen. Jeder Wurf kommt ins Diagramm. Dein Name wird nicht gebraucht.
live-class-here = { $count ->
        [one] <b>{ $count }</b> Person ist da.
       *[other] <b>{ $count }</b> sind da.
    }
live-class-throws = { $count ->
        [one] Bisher <b>{ $count }</b> Wurf.
       *[other] Bisher <b>{ $count }</b> Würfe.
    }
live-class-awaited = Es fehlen noch <b>{ $count }</b>. Sie kommen, wenn die Teilnehmenden die Seite wieder öffnen.
live-own-number = Du hast Nummer { $number }.
live-own-count = Deine Würfe: <b>{ $count }</b>.
live-own-unsent = Noch nicht gesendet: { $count }.
live-teacher-away = Die Lehrkraft ist nicht verbunden. Deine Würfe bleiben gespeichert.
live-most-rolls = Mehr Würfe sind für dich in diesem Diagramm nicht möglich.
live-pupil = Nummer { $number }
live-pupils = Teilnehmende
live-paused = <b>Pause.</b>
live-pause = { $paused ->
        [yes] Weiter
       *[no] Pause
    }
live-clear = Leeren
live-clear-sure = Diagramm leeren? Seine Würfe ({ $count }) sind dann verloren.
live-download = Würfe herunterladen
live-new-class = Neue Klasse beginnen
live-by-virtue = Ergebnisse je Tugend
caption-class = Die Würfe der Klasse nach Punkten
