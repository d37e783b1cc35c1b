format: 1
series:
  - name: 1-small
    run: games.cpp t=1..100 m=1..10
    count: 40
    description: A short game against a flawless or a random opponent.
  - name: 2-lost
    run: games.cpp t=10..200 m=1..10 start=lost opponent=flawless
    count: 10
    description: A lost start against a flawless opponent, where any legal play is accepted.
  - name: 3-slip
    run: games.cpp t=20..300 m=2..10 start=lost opponent=one-slip
    count: 25
    description: A lost start, until the opponent slips once.
  - name: 4-random
    run: games.cpp t=20..300 m=2..10 start=lost opponent=random
    count: 10
    description: A lost start against an opponent who soon gives it away.
  - name: 5-wide
    run: games.cpp t=1..5000 m=1..5000
    count: 15
    description: Any size, with takes that may exceed the cards on the table.
  - name: 6-long
    run: games.cpp t=4000..5000 m=2..4 start=lost opponent=one-slip
    count: 3
    description: A long game with one slip somewhere in it.
