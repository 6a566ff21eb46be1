### Model-translated from ../en/.

hint-parries = Das pariert die Drohung { $turn }, die zwingend gewinnen würde.
hint-only-defence = Jeder andere Zug verliert zwingend.
hint-forces = Das gewinnt zwingend, bei jeder Antwort.
