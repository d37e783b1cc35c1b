// For each list, the largest sum of one or more neighbouring numbers. It has a bug that the samples do not show.

#include <algorithm>
#include <iostream>

int main() {
    int lists = 0;
    std::cin >> lists;
    while (lists-- > 0) {
        int length = 0;
        std::cin >> length;
        long long best = 0;
        long long ending_here = 0;
        while (length-- > 0) {
            long long number = 0;
            std::cin >> number;
            ending_here = std::max(ending_here + number, number);
            best = std::max(best, ending_here);
        }
        std::cout << best << '\n';
    }
}
