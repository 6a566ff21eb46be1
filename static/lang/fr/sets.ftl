### Model-translated from ../en/.

hint-parries = Ce coup pare la menace { $turn }, qui gagnerait de force.
hint-only-defence = Tout autre coup perd de force.
hint-forces = Ce coup gagne de force, quelle que soit la réponse.
