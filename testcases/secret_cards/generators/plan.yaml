format: 1
series:
  - name: 1-single
    run: shuffles.cpp rounds=1
    count: 100
    description: One shuffled deck.
  - name: 2-few
    run: shuffles.cpp rounds=2..20
    count: 80
    description: A few rounds, so that nothing may be left over from one to the next.
  - name: 3-many
    run: shuffles.cpp rounds=100..1000
    count: 18
    description: Hundreds of rounds, which reach rare walks.
  - name: 4-most
    run: shuffles.cpp rounds=10000
    count: 2
    description: As many rounds as there may be.
