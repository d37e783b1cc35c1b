#include "source/file_names.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

using testing::Contains;
using testing::ElementsAre;

std::vector<NamedFiles> files_named_in(const std::string& source) {
    return pairs_of_files_among(short_literals_in({Code(source, Syntax::python)}));
}

TEST(NamedFiles, ACommentNamesNone) {
    EXPECT_THAT(files_named_in("# open('cow.in'); open('cow.out')"), ElementsAre());
}

TEST(NamedFiles, CodeInAFormatNamesThem) {
    EXPECT_THAT(files_named_in("print(f\"{open('a.in').read()}\", file=open('a.out', 'w'))"),
                ElementsAre(NamedFiles{"a.in", "a.out"}));
}

TEST(NamedFiles, AnExecutableNamesThemInItsStrings) {
    using namespace std::string_view_literals;
    EXPECT_THAT(pairs_of_files_among(file_names_in_executable("\1cow.in\0r\0./cow.out\0a.init\0a.out\0"sv)),
                ElementsAre(NamedFiles{"cow.in", "cow.out"}));
}

TEST(NamedFiles, AStreamIsReopenedOnlyByCode) {
    const std::vector<ReopenedStream> streams = streams_reopened_in(
        {Code("// freopen(\"no\", \"r\", stdin);\nfreopen(\"./out\", \"w\", stdout); /* \"out\" */", Syntax::c_like),
         Code("if exists('in'): sys.stdin = open('in')\nlog = open('no')", Syntax::python)});
    EXPECT_THAT(streams, ElementsAre(testing::FieldsAre(0, "in", true), testing::FieldsAre(1, "out", false)));
}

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
