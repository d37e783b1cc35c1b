#include <csignal>
#include <optional>
#include <thread>

#include <gmock/gmock.h>
#include <httplib.h>

#include "base/paths.h"
#include "base/text.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class Listen : public EndToEnd {
protected:
    void SetUp() override {
        (void)std::signal(SIGPIPE, SIG_IGN);
        write({{".config/judge/template.sh", kSum}});
        listener_.emplace(invocation({"listen", "--port", "0"}));
        ASSERT_TRUE(eventually([&] { return contains(listener_->printed(), "Ctrl-C"); }));
        port_ = std::stoi(split_words(listener_->printed()).at(3));
    }

    void TearDown() override {
        listener_->signal(SIGINT);
        EXPECT_EQ(listener_->wait().status, 130);
    }

    /// The status, or 0 if the connection was closed on it.
    int post(const std::string& body, const httplib::Headers& headers = {},
             const char* type = "application/json") const {
        const httplib::Result result = httplib::Client("127.0.0.1", port_).Post("/", headers, body, type);
        return result ? result->status : 0;
    }

    nlohmann::json problem_ = nlohmann::json::parse(
        R"({"name": "B. Two Piles", "group": "Example - Round 7", "url": "https://judge.example/7/B", "memoryLimit": 256,
        "timeLimit": 1500, "tests": [{"input": "2 3 \n", "output": "5\r\n"}], "input": {"type": "stdin"}, "output": {"type": "stdout"}, "batch": {"id": "x", "size": 1}})");
    std::optional<Child> listener_;
    int port_ = 0;
};

TEST_F(Listen, AProblemIsThenTestedByItsFileNameAlone) {
    ASSERT_EQ(post(problem_.dump(), {{"Origin", "moz-extension://abc"}}), 200);
    EXPECT_EQ(read("b-two-piles/test/sample-1.in"), "2 3 \n");
    EXPECT_EQ(read("b-two-piles/test/sample-1.out"), "5\r\n");
    EXPECT_EQ(verdicts({"b-two-piles/main.sh"}), "AC");
    EXPECT_EQ(report_["runs"][0]["time_limit_ms"], 1500);
    EXPECT_THAT(refusal({"listen", "--port", std::to_string(port_)}), HasSubstr("another program has it"));
}

TEST_F(Listen, TheTemplatesHeadersArePrecompiledForTheProblemsJudge) {
    write({{"start.cpp", "#include <iostream>\nint main() {}\n"}});
    Child other(invocation({"listen", "--port", "0", "--template", "start.cpp"}));
    ASSERT_TRUE(other.prints("Ctrl-C"));
    port_ = std::stoi(split_words(other.printed()).at(3));
    problem_["url"] = "https://atcoder.jp/contests/a/tasks/b";
    ASSERT_EQ(post(problem_.dump()), 200);
    const auto count = [&](const char* ending) {
        return std::ranges::count_if(list_folder(at(".cache/judge/entries-1")),
                                     [&](const fs::path& entry) { return is_there(entry / ending); });
    };
    // It is built at a low priority, and the other tests keep the cores busy.
    const auto is_built = [&] { return count("built/opening.h.gch") == 1; };
    ASSERT_TRUE(eventually(is_built) || eventually(is_built));
    write({{"b-two-piles/main.cpp", "#include <iostream>\nint main() { std::cout << 5; }\n"}});
    EXPECT_EQ(verdicts({"b-two-piles/main.cpp"}), "AC");
    EXPECT_EQ(count("built/approved"), 1);
    EXPECT_EQ(count("opening.h"), 1);
}

TEST_F(Listen, NothingOfTheUsersIsOverwritten) {
    ASSERT_EQ(post(problem_.dump()), 200);
    write({{"b-two-piles/main.sh", "mine"}, {"b-two-piles/test/sample-1.out", "mended"}});
    problem_["tests"].push_back({{"input", "1 1\n"}, {"output", ""}});
    ASSERT_EQ(post(problem_.dump()), 200);
    EXPECT_EQ(
        read("b-two-piles/main.sh") + read("b-two-piles/test/sample-1.out") + read("b-two-piles/test/sample-2.in"),
        "minemended1 1\n");
    problem_["url"] = "https://judge.example/8/B";
    ASSERT_EQ(post(problem_.dump()), 200);
    EXPECT_TRUE(has("b-two-piles-2/main.sh"));
}

TEST_F(Listen, TwoListenersInOneFolderKeepEveryProblem) {
    Child other(invocation({"listen", "--port", "0"}));
    ASSERT_TRUE(other.prints("Ctrl-C"));
    constexpr int kEach = 40;
    const auto post_all = [this](int port) {
        nlohmann::json problem = problem_;
        problem["batch"]["size"] = 2 * kEach;
        for (int number = 0; number < kEach; ++number) {
            problem["url"] = fmt::format("https://judge.example/{}/{}", port, number);
            httplib::Client("127.0.0.1", port).Post("/", problem.dump(), "application/json");
        }
    };
    std::jthread posting(post_all, std::stoi(split_words(other.printed()).at(3)));
    post_all(port_);
    posting.join();
    EXPECT_EQ(list_folder(at("example-round-7")).size(), 2 * kEach);
}

TEST_F(Listen, AContestGetsAFolderAndNoNameIsAPath) {
    problem_["batch"]["size"] = 3;
    problem_["timeLimit"] = nullptr;
    problem_["output"] = {{"type", "file"}, {"fileName", "../../x"}};
    for (const char* name : {"../../\x1b[2J\"\nchecker: x", "\u4e2d", "\u6587"}) {
        problem_["name"] = name;
        ASSERT_EQ(post(problem_.dump()), 200);
    }
    const std::vector<fs::path> folders = list_folder(at("example-round-7"));
    ASSERT_EQ(folders.size(), 3);
    for (const fs::path& folder : folders) EXPECT_EQ(verdicts({folder / "main.sh"}), "AC");
    EXPECT_THAT(listener_->printed(), AllOf(HasSubstr("(3 of 3)"), Not(HasSubstr("\x1b"))));
}

TEST_F(Listen, PostsOfWebPagesAndBadBodiesAreRefused) {
    const std::string body = problem_.dump();
    for (const char* origin : {"https://page.example", "http://localhost:8000", "null"})
        EXPECT_EQ(post(body, {{"Origin", origin}}), 403);
    EXPECT_EQ(post(body, {{"Host", "page.example"}}), 403);
    EXPECT_EQ(post(body, {}, "text/plain"), 415);
    EXPECT_EQ(httplib::Client("127.0.0.1", port_).Options("/")->status, 405);
    for (const std::string& bad : {body.substr(1), std::string("{}"), std::string(100'000, '[')})
        EXPECT_EQ(post(bad), 400);
    EXPECT_THAT(post(body + std::string(17 << 20, ' ')), testing::AnyOf(413, 0));
    EXPECT_THAT(list_folder(top()), testing::IsEmpty());
    EXPECT_EQ(post(body), 200);
}

}  // namespace
}  // namespace judge
