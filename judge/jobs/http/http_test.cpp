#include "jobs/http/http.h"

#include <optional>

#include <gmock/gmock.h>

#include "jobs/http/netrc.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

TEST(Http, PlainHttpIsForLoopbackUnlessItWasAllowed) {
    const auto is_safe = [](const char* url, bool allowed = false) {
        return error_from([&] { Http({.allows_plain_http = allowed}, "").require_safe(Address::require(url, "")); }) ==
               "no error";
    };
    for (const char* url : {"http://localhost:1/", "http://127.0.0.2/", "http://[::1]/", "https://judge.example/"})
        EXPECT_TRUE(is_safe(url)) << url;
    for (const char* url : {"http://judge.example/", "http://127.0.0.1.judge.example/",
                            "http://localhost@judge.example/", "http://judge.example/#localhost", "file:///etc/passwd"})
        EXPECT_FALSE(is_safe(url)) << url;
    EXPECT_TRUE(is_safe("http://judge.example/", true));
}

TEST(Netrc, TheHostsLastEntryGoesBeforeTheDefault) {
    const std::string netrc =
        "machine a login earlier password old\ndefault login d password e\nmachine A account z login b password "
        "\"c \\\"#\"\n# machine a login no\nmacdef x\nmachine a\n\nmachine z login z";
    EXPECT_EQ(login_for(netrc, "a"), (Login{"b", "c \"#"}));
    EXPECT_EQ(login_for(netrc, "other"), (Login{"d", "e"}));
    EXPECT_EQ(login_for("machine ab login b", "a"), std::nullopt);
}

}  // namespace
}  // namespace judge
