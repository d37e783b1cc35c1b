#include "base/escape.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

TEST(Escape, WhatCannotBeSeenOrIsNoUtf8IsSpelledOut) {
    EXPECT_EQ(printable("\u00E9 \u724C\U0001F0A1"), "\u00E9 \u724C\U0001F0A1");
    EXPECT_EQ(printable("\u00A0\u200B\u3000\U000E0041\uFFFF\x7F"), R"(\u00a0\u200b\u3000\U000e0041\uffff\x7f)");
    // Overlong, a surrogate, and cut off.
    EXPECT_EQ(printable("\xC0\xAF \xED\xA0\x80 \xE7\x89"), R"(\xc0\xaf \xed\xa0\x80 \xe7\x89)");
}

TEST(Escape, TextIsMeasuredAndCutInColumns) {
    EXPECT_EQ(width_of("e\u0301\u724C"), 3);
    EXPECT_EQ(keep_start("\u724C\u724C\u724Cab", 6), "\u724C...");
    EXPECT_EQ(keep_end("ab\u724C\u724C\u724C", 6), "...\u724C");
}

}  // namespace
}  // namespace judge
