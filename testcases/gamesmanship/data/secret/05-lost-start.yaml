description: A lost start against a flawless opponent, where losing is accepted.
