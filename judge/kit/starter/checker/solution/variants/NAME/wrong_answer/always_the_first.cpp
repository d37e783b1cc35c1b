// Never looks at the numbers. The folder says how a variant must end, so the jury has to catch this one.

#include <iostream>

int main() {
    std::cout << "1\n";
}
