"""For each list, the largest sum of one or more neighbouring numbers, by trying them all."""
for _ in range(int(input())):
    length = int(input())
    numbers = [int(word) for word in input().split()]
    print(max(sum(numbers[start:end]) for end in range(1, length + 1) for start in range(end)))
