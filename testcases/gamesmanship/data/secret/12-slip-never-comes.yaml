description: The game is over before the opponent would slip, so losing is accepted.
