### Model-translated from ../en/.

hint-parries = Responde a la amenaza { $turn }, que ganaría por fuerza.
hint-only-defence = Cualquier otra jugada pierde por fuerza.
hint-forces = Gana por fuerza, sea cual sea la respuesta.
