### Model-translated from ../en/.

hint-parries = Responde à ameaça { $turn }, que venceria à força.
hint-only-defence = Qualquer outra jogada perde à força.
hint-forces = Vence à força, seja qual for a resposta.
