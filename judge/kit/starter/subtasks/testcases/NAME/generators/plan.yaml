# A generator gets a seed, and then the words that follow its name here. A group's points are in its test_group.yaml.
format: 1
series:
  - name: short
    group: secret/1-small
    run: lists.cpp n=1..10 most=100
    count: 5
    description: Small enough to check by hand.
  - name: long
    group: secret/2-large
    run: lists.cpp n=1000
    count: 2
    description: The sum needs more than 32 bits.
