// For the tests and the fuzzer: formats that use every part of the language between them.
#pragma once

#include <vector>

namespace judge::input {

struct TestFormat {
    const char* name;
    const char* text;
};

inline const std::vector<TestFormat> kTestFormats{
    {"Cards", R"format(
repeat as rounds:
    n
    deck[52]
where
    1 <= rounds <= 10000
    1 <= n <= 10
    deck matches [A2-9TJQK][cdsh]
    distinct(deck)
)format"},
    {"RoundsOfGraphsAndQueries", R"format(
t
repeat t:
    n m q
    a[n]
    repeat m:
        u v w
    repeat q:
        one of:
            1 x y
            2 l r
where
    1 <= t <= 10^4
    2 <= n <= 2*10^5
    n - 1 <= m <= min(2*10^5, n*(n-1)/2)
    1 <= q <= 2e5
    sum(n) <= 2*10^5
    -10^9 <= a, w, y <= 10^9
    1 <= u, v, x <= n
    1 <= l <= r <= n
    simple(u, v)
    connected(u, v)
)format"},
    {"Graph", R"format(
n m
repeat m:
    u v w
where
    2 <= n <= 10^5
    0 <= m <= 2e5
    1 <= u, v <= n
    1 <= w <= 1e9
    simple(u, v)
    connected(u, v)
)format"},
    {"List", R"format(
n
a[n]
where
    1 <= n <= 1e6
    -10^9 <= a <= 10^9
)format"},
    {"Parents", R"format(
n
p[i = 2..n]
where
    1 <= n <= 1e5
    1 <= p < i
)format"},
    {"ParentsInAnyOrder", R"format(
n
p[i = 2..n]
where
    1 <= n <= 1e5
    1 <= p <= n
    tree(p, i)
)format"},
    {"TreeInTwoLists", R"format(
n
u[n - 1]
v[i = 2..n]
where
    1 <= n <= 1e5
    0 <= u < v < n
    tree(u, v)
)format"},
    {"Acyclic", R"format(
n m
repeat m:
    from to
where
    1 <= n <= 1000
    m <= 1e5
    1 <= from, to <= n
    acyclic(from, to)
    simple(from, to)
)format"},
    {"Bipartite", R"format(
l r m
repeat m:
    a b
where
    1 <= l, r <= 300
    1 <= m <= 1e5
    1 <= a <= l
    1 <= b <= r
    distinct(a, b)
)format"},
    {"Maze", R"format(
h w
repeat h:
    row
where
    2 <= h, w <= 1e5
    h * w <= 1e6
    row matches [.#SE]+
    length(row) == w
    count(row, "S") == 1
    count(row, "E") == 1
)format"},
    {"Brackets", R"format(
t
repeat t:
    n
    s
where
    1 <= t <= 100
    1 <= n <= 99999
    sum(n) <= 2e5
    length(s) == n
    s matches [()\[\]]+
    balanced(s)
)format"},
    {"Ones", R"format(t
repeat t:
    n k
    s
where
    1 <= t <= 100
    0 <= k <= n <= 1000
    s matches [01]+
    length(s) == n
    occurs(s, "1") == k
)format"},
    {"Derangement", R"format(
n
p[i = 1..n]
where
    2 <= n <= 1e5
    permutation(p)
    p != i
)format"},
    {"Rising", R"format(
n k
a[n]
where
    1 <= n <= 1e5
    1 <= k <= 1e9
    1 <= a <= k
    sorted(a)
    distinct(a)
)format"},
    {"SortedNames", R"format(
n
repeat n:
    name score
where
    1 <= n <= 1e4
    name matches [A-Z][a-z]{0,9}
    sorted(name, score)
    distinct(name)
    0 <= score <= 100
)format"},
    {"Points", R"format(
repeat until "0" as sets:
    n
    repeat n:
        x y
where
    sets <= 20
    0 <= n <= 1000
    -100.5 <= x, y < 100.5
    decimals(x), decimals(y) <= 6
    distinct(x, y)
)format"},
    {"Partition", R"format(
n s
a[n]
where
    1 <= n <= 1e5
    1 <= s <= 1e9
    1 <= a <= 1e6
    sum(a) == s
)format"},
    {"CountsFirst", R"format(
n
k[n]
repeat n:
    a[k]
where
    1 <= n <= 1000
    0 <= k <= 1000
    sum(k) <= 1e5
    1 <= a <= k
)format"},
    {"Triangle", R"format(
n
repeat i = 1..n:
    "row" a[i]
where
    1 <= n <= 500
    0 <= a <= 2^64 - 1
)format"},
    {"PairedTables", R"format(
n m
repeat n:
    a[m]
repeat n:
    b[m]
limit
where
    1 <= n, m <= 300
    0 <= a < b <= limit <= 1e9
)format"},
    {"Divisible", R"format(
n k
a[]
where
    1 <= k <= 1000
    1 <= n <= 1e18
    n % k == 0
    count(a, 0) == 1
    0 <= a <= 3
)format"},
    {"Commands", R"format(
q
repeat q:
    one of:
        "add" x s
        "remove" x
        "print"
where
    1 <= q <= 1e5
    1 <= x <= 1e9
    sum(x) <= 1e12
    s matches [a-z]{1,1000}
    sum(length(s)) <= 1e6
)format"},
    {"Unbounded", R"format(
n
a[n]
)format"},
    {"Huge", R"format(
n m
repeat n:
    a[m]
where
    1 <= n, m <= 1e6
    0 <= a <= 1e18
)format"},
    {"Friends", R"format(
n m
repeat n:
    name
repeat m:
    one other
where
    2 <= n <= 1000
    0 <= m <= n
    name, one, other matches [a-z]{1,8}
    distinct(name)
    among(one, name)
    among(other, name)
    one != other
)format"},
    {"Area", R"format(
n m
""
cells[n * m]
where
    1 <= n, m <= 300
    0 <= cells <= 9
)format"},
};

}  // namespace judge::input
