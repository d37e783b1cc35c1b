#include "toolchain/precompiled/include_chains.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

const std::map<std::size_t, Strings> kPlaces{{1, {"/a.cpp:9"}}, {11, {"/t.h:2", "/a.cpp:4"}}};

TEST(IncludeChains, GccNamesTheInnermostFileFirst) {
    EXPECT_EQ(with_true_includers("In file included from /v:3,\n                 from /o.h:11:\n", "/o.h", kPlaces),
              "In file included from /v:3,\n                 from /t.h:2,\n                 from /a.cpp:4:\n");
    EXPECT_EQ(with_true_includers("In file included from /o.h:1:\n", "/o.h", kPlaces),
              "In file included from /a.cpp:9:\n");
}

TEST(IncludeChains, GccNamesAnOuterFileOnce) {
    EXPECT_EQ(with_true_includers("In file included from /a.cpp:4:\nIn file included from /o.h:11:\n", "/o.h", kPlaces),
              "In file included from /a.cpp:4:\nIn file included from /t.h:2:\n");
}

TEST(IncludeChains, ClangNamesTheOutermostFileFirst) {
    EXPECT_EQ(with_true_includers("In file included from /o.h:11:\n1 error generated.\n", "/o.h", kPlaces),
              "In file included from /a.cpp:4:\nIn file included from /t.h:2:\n1 error generated.\n");
}

}  // namespace
}  // namespace judge
