format: 1
series:
  - name: 1-small
    run: deals.cpp decks=1..10
    count: 30
    description: A few decks, and any kind of answer.
  - name: 2-edge
    run: deals.cpp decks=1..60 answer=edge
    count: 30
    description: Within one line of either end of the seen half.
  - name: 3-seen
    run: deals.cpp decks=2..60 answer=seen
    count: 30
    description: A card of the seen half, with several decks.
  - name: 4-unseen
    run: deals.cpp decks=2..60 answer=unseen
    count: 5
    description: A card of the other half.
  - name: 5-impossible
    run: deals.cpp decks=2..60 answer=impossible
    count: 5
    description: The cards run out, perhaps long before the last line.
  - name: 6-largest-seen
    run: deals.cpp decks=10000 lines=47272
    description: The most decks, and the most lines that they last for.
  - name: 7-largest
    run: deals.cpp decks=10000 lines=50000
    description: The most decks and the most lines.
