#include "evaluate/named_files.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

using testing::Contains;
using testing::ElementsAre;

TEST(NamedFiles, APairCountsOnlyIfBothAreNamed) {
    EXPECT_THAT(files_named_in(R"(ifstream in("cow.in"); ofstream out("cow.out");)"),
                ElementsAre(NamedFiles{"cow.in", "cow.out"}));
    EXPECT_THAT(files_named_in("open('input.txt'); open('./output.txt', 'w')"),
                ElementsAre(NamedFiles{"input.txt", "output.txt"}));
    EXPECT_THAT(files_named_in(R"(freopen("cow.in", "r", stdin); System.in; System.out;)"), ElementsAre());
}

TEST(NamedFiles, ANameMayBePutTogether) {
    for (const char* source :
         {R"(open(s + ".in"); open(s + ".out"); setIO("milk2");)", R"(task = 'milk2'; f"{task}.in"; f"{task}.out";)"}) {
        EXPECT_THAT(files_named_in(source), Contains(NamedFiles{"milk2.in", "milk2.out"})) << source;
    }
}

}  // namespace
}  // namespace judge
