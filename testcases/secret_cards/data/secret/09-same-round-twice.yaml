description: A round that is repeated must be answered again.
