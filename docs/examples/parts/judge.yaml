format: 1
name: B. Two Parts
url: https://judge.example/7/B
time_limit: 2
memory_limit: 256
