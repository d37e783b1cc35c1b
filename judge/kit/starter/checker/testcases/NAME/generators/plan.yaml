# A generator gets a seed, and then the words that follow its name here.
format: 1
series:
  - name: ties
    run: lists.cpp n=5..10 most=3
    count: 5
    description: Most have several right answers.
  - name: long
    run: lists.cpp n=1000
    count: 2
    description: As long as the statement allows.
