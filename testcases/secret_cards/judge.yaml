# Where `judge submit` takes a solution when it is told nothing else.
format: 1
url: https://www.spoj.com/problems/PROG0457/
site_languages: [python3]
