a, b = map(int, input("Numbers: ").split())
print(a + b)
