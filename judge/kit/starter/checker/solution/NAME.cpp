// The reference: it works out the answers to the generated cases.

#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<int> numbers(count);
    for (int& number : numbers) std::cin >> number;
    std::cout << std::max_element(numbers.begin(), numbers.end()) - numbers.begin() + 1 << '\n';
}
