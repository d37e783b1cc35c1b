def check(input, output, answer):
    a, b = map(int, output.split())
    assert a > 0 and b > 0 and a + b == int(input), "these are no parts of n"
