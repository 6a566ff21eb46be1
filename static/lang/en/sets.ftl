### The rule sets of Rithmomachia: their captures, refusals and hints.

hint-parries = It answers the threat of { $turn }, which would win by force.
hint-only-defence = Every other turn loses by force.
hint-forces = It wins by force, whatever the answer.
