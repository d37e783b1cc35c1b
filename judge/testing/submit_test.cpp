#include <chrono>
#include <thread>

#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/end_to_end.h"
#include "testing/stand_in.h"

namespace judge {
namespace {

class Submit : public EndToEnd {
protected:
    void SetUp() override {
        environment_ = {
            {"HOME", top()},         {"NETRC", ""},         {"DISPLAY", ""},       {"WAYLAND_DISPLAY", ""},
            {"WSL_DISTRO_NAME", ""}, {"SUBMITBASEURL", ""}, {"SUBMITCONTEST", ""}, {"DODONA_TOKEN", StandIn::kSecret}};
        write(
            {{"a.sh", kSum},
             {"test/1.in", "1 2\n"},
             {"test/1.out", "3\n"},
             {".netrc", fmt::format("machine other login x password y\nmachine 127.0.0.1\n login team\n password {}\n",
                                    StandIn::kSecret)},
             {".kattisrc", fmt::format("[user]\nusername: team\ntoken: {0}\n[kattis]\nloginurl: "
                                       "{1}login\nsubmissionurl: {1}submit\nsubmissionsurl: {1}submissions\n",
                                       StandIn::kSecret, judges_.url())}});
    }

    Strings command(const std::string& to, const std::string& file = "a.sh") const {
        if (to == "kattis") return {"submit", file, "--to", to, "--language", "Bash"};
        return Strings{"submit", file, "--to", to, "--url", judges_.url()} +
               (to == "dodona" ? Strings{"--problem", "12"} : Strings());
    }

    /// What it prints, which must come with this status and without the secret.
    std::string submitted(int status, const Strings& arguments) const {
        const Ran ran = judge(arguments + Strings{"--yes"});
        EXPECT_EQ(ran.status, status) << ran.text();
        EXPECT_THAT(ran.text(), Not(HasSubstr("s3cret")));
        return ran.text();
    }

    StandIn judges_;
};

struct Protocol {
    std::string to;
    std::string post;
    std::string poll;
};

const std::string kDomjudgePost = "POST /api/contests/7/submissions";
const std::string kDomjudgePoll = "GET /api/contests/7/judgements";

class SubmitTo : public Submit, public testing::WithParamInterface<Protocol> {
protected:
    std::string submitted_there(int status, const Strings& options = {}) const {
        return submitted(status, command(GetParam().to) + options);
    }
    std::size_t posts() { return judges_.requests(GetParam().post).size(); }
};

INSTANTIATE_TEST_SUITE_P(Judges, SubmitTo,
                         testing::Values(Protocol{"domjudge", kDomjudgePost, kDomjudgePoll},
                                         Protocol{"kattis", "POST /submit", "GET /submissions/42"},
                                         Protocol{"dodona", "POST /submissions.json", "GET /submissions/5.json"}),
                         [](const auto& about) { return about.param.to; });

TEST_P(SubmitTo, TheVerdictGivesTheExitStatus) {
    EXPECT_THAT(submitted_there(0), HasSubstr("\nAC "));
    write({{"a.sh", kSum + "# WRONG\n"}});
    EXPECT_THAT(submitted_there(1), HasSubstr("wrong"));
    EXPECT_EQ(posts(), 2);
}

TEST_P(SubmitTo, NothingIsSentUnlessItPassesAndTheUserAgrees) {
    Invocation asked = invocation(command(GetParam().to));
    for (const char* reply : {"", "n\n"}) {
        asked.input = reply;
        const Ran ran = Child(asked).wait();
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.text(), AllOf(HasSubstr("  problem "), HasSubstr("Submit? [y/N]"), HasSubstr("not submitted")));
    }
    write({{"a.sh", kSum + std::string(300'000, '#')}});
    EXPECT_THAT(submitted_there(1), HasSubstr("the source limit is"));
    write({{"a.sh", kEcho}});
    EXPECT_THAT(submitted_there(1), HasSubstr("not submitted: it gets WA on 1"));
    EXPECT_EQ(posts(), 0);
    asked.arguments.emplace_back("--force");
    asked.input = "y\n";
    EXPECT_EQ(Child(asked).wait().status, 0);
}

TEST_P(SubmitTo, ARefusalIsShownAndNeverRetried) {
    std::size_t sent = 0;
    for (const int status : {400, 401, 403, 404, 422, 429}) {
        judges_.intercept(GetParam().post, status,
                          fmt::format(R"({{"message": "no \u001b[2J {}"}})", StandIn::kSecret));
        EXPECT_THAT(submitted_there(2),
                    AllOf(HasSubstr(fmt::format("answered {}: no \\x1b[2J ***", status)), HasSubstr("not submitted")));
        EXPECT_EQ(posts(), ++sent);
    }
}

TEST_P(SubmitTo, AnUnknownFateIsSaidToBeAndNeverRetried) {
    StandIn elsewhere;
    const std::vector<httplib::Server::Handler> replies{
        [](const auto&, httplib::Response& response) { response.status = 502; },
        [&](const auto&, httplib::Response& response) { response.set_redirect(elsewhere.url() + "submit", 307); },
        [](const auto&, httplib::Response& response) {
            response.set_content_provider(100, "application/json",
                                          [](std::size_t, std::size_t, httplib::DataSink& sink) {
                                              sink.write("{", 1);
                                              return false;
                                          });
        },
        [](const auto&, httplib::Response&) { std::this_thread::sleep_for(std::chrono::milliseconds(2500)); }};
    std::size_t sent = 0;
    for (const httplib::Server::Handler& reply : replies) {
        judges_.intercept(GetParam().post, reply);
        EXPECT_THAT(submitted_there(2, {"--seconds", "2"}),
                    AllOf(HasSubstr("unknown whether it was submitted"), HasSubstr("look at " + judges_.url())));
        EXPECT_EQ(posts(), ++sent);
    }
    EXPECT_THAT(elsewhere.requests(), testing::IsEmpty());
    judges_.intercept(GetParam().post, 200, "<html><style>p {}</style><p>Please log in</p></html>");
    EXPECT_THAT(submitted_there(2), HasSubstr("\"Please log in\""));
}

TEST_P(SubmitTo, PollingOutlastsAHiccupButNotTheDeadline) {
    judges_.intercept(GetParam().poll, 200, "<html>Maintenance</html>", 1);
    submitted_there(0);
    judges_.intercept(GetParam().poll, [](const auto&, httplib::Response& response) {
        response.status = 429;
        response.set_header("Retry-After", "600");
    });
    const std::size_t polls = judges_.requests(GetParam().poll).size();
    EXPECT_THAT(submitted_there(2),
                AllOf(HasSubstr("too many requests"), HasSubstr("it is submitted; look for the verdict at")));
    EXPECT_EQ(judges_.requests(GetParam().poll).size(), polls + 1);
    judges_.intercept(GetParam().poll, 503, "");
    EXPECT_THAT(submitted_there(2, {"--seconds", "0.5"}), HasSubstr("no verdict within"));
    EXPECT_EQ(posts(), 3);
}

TEST_P(SubmitTo, WrongCredentialsAreNamed) {
    environment_["DODONA_TOKEN"] = "other";
    for (const char* file : {".netrc", ".kattisrc"})
        write({{file, replace_all(read(file), StandIn::kSecret, "other")}});
    EXPECT_THAT(submitted_there(2), AllOf(HasSubstr("answered 40"), HasSubstr("(check "), HasSubstr("not submitted")));
}

TEST_P(SubmitTo, AStoredAddressDecidesNothing) {
    StandIn elsewhere;
    write({{"judge.yaml", "url: " + elsewhere.url() + "problems/x\n"}});
    submitted_there(0);
    EXPECT_THAT(elsewhere.requests(), testing::IsEmpty());
}

TEST_F(Submit, WhatIsSentIsTheBundleThatWasChecked) {
    write({{"b.cpp", "#include <cstdio>\n#include \"lib/three.h\"\nint main() { printf(\"%d\", three); }\n"},
           {"lib/three.h", "#pragma once\nint three = 3;"}});
    environment_["SUBMITBASEURL"] = judges_.url();
    EXPECT_THAT(submitted(0, {"submit", "b.cpp"}), AllOf(HasSubstr("B (Piles)"), HasSubstr("demo"), HasSubstr("C++")));
    const httplib::Request post = judges_.requests(kDomjudgePost).at(0);
    EXPECT_EQ(form_of(post)["code[]"], judge({"bundle", "b.cpp"}).out);
    EXPECT_EQ(form_of(post)["problem"], "p2");

    write({{"b.cpp", "#define LIB \"lib/three.h\"\n#include LIB\nint main() {}\n"},
           {"b.py", "import three\n"},
           {"three.py", "print(3)\n"}});
    EXPECT_THAT(submitted(1, {"submit", "b.cpp"}), HasSubstr("does not compile alone"));
    EXPECT_THAT(submitted(1, {"submit", "b.py"}), HasSubstr("it imports three.py"));
}

TEST_F(Submit, TheUsersIncludePathIsNotTheJudges) {
    write({{"a.c", "#define H <three.h>\n#include H\nint main() { puts(\"3\"); }\n"},
           {"lib/three.h", "#include <stdio.h>\n"},
           {".config/judge/settings.yaml", "languages: {c: {extra_flags: [-I, " + at("lib").native() + "]}}"}});
    environment_["CPATH"] = at("lib");
    EXPECT_EQ(verdicts({"a.c"}), "AC");
    EXPECT_THAT(submitted(1, command("domjudge", "a.c")), HasSubstr("does not compile alone"));
}

TEST_F(Submit, TheStoredProblemGoesBeforeTheFilesName) {
    write({{"judge.yaml", "name: B. Two Piles\n"}});
    EXPECT_THAT(submitted(0, command("domjudge")), HasSubstr("B (Piles)"));
    write({{"judge.yaml", "name: Unknown\n"}});
    EXPECT_THAT(submitted(2, command("domjudge")), HasSubstr("--problem can be A, B"));
}

TEST_F(Submit, DomjudgeSaysWhatThereIsToChooseFrom) {
    EXPECT_THAT(submitted(2, command("domjudge") + Strings{"--problem", "Z"}), HasSubstr("--problem can be A, B"));
    EXPECT_THAT(submitted(2, command("domjudge") + Strings{"--contest", "x"}), HasSubstr("--contest can be demo"));
    judges_.intercept("GET /api/contests/7/problems", 200, "[]", 1);
    EXPECT_THAT(submitted(2, command("domjudge")), HasSubstr("may not have started"));
    judges_.intercept(kDomjudgePoll, 200, R"([{"submission_id": "s9", "simplified_judgement_type_id": "APE"}])", 1);
    EXPECT_THAT(submitted(0, command("domjudge")), HasSubstr("accepted, untidy"));
    judges_.intercept(kDomjudgePoll, 200, "[]");
    EXPECT_THAT(submitted(2, command("domjudge") + Strings{"--seconds", "0.3"}), HasSubstr("after the contest's end"));
}

TEST_F(Submit, AnotherContestApiServerGetsTheStandardForm) {
    write({{"a.py", "print(3)\n"}});
    judges_.intercept("GET /api/contests", 200, R"([{"id": "7", "name": "Plain"}])");
    judges_.intercept(kDomjudgePost, 201, R"({"id": "s8"})");
    submitted(0, command("domjudge", "a.py"));
    const nlohmann::json body = nlohmann::json::parse(judges_.requests(kDomjudgePost).at(0).body);
    EXPECT_EQ(body["entry_point"], "a.py");
    const std::string unzip =
        "import base64, io, sys, zipfile; "
        "sys.stdout.buffer.write(zipfile.ZipFile(io.BytesIO(base64.b64decode(input()))).read('a.py'))";
    EXPECT_EQ(Child({.arguments = {"python3", "-c", unzip}, .input = body["files"][0]["data"]}).wait().out,
              "print(3)\n");
}

TEST_F(Submit, KattisAndDodonaPassOnWhatTheySay) {
    judges_.intercept("GET /submissions/42", 200,
                      R"({"status_id": 8, "feedback_html": "<h2>x</h2><pre>no &lt;int&gt;</pre>"})");
    EXPECT_THAT(submitted(1, command("kattis")), AllOf(HasSubstr("compile error"), HasSubstr("no <int>")));
    judges_.intercept("GET /submissions/42", 200, R"({"status_id": 6})");
    EXPECT_THAT(submitted(2, command("kattis")), HasSubstr("judge error"));
    EXPECT_THAT(submitted(2, command("dodona") + Strings{"--problem", "13"}), HasSubstr("exercise not permitted"));
}

TEST_F(Submit, AnExtensionNamesALanguageAndKattisGivesAScore) {
    submitted(0, command("domjudge") + Strings{"--language", "CC"});
    EXPECT_EQ(form_of(judges_.requests(kDomjudgePost).at(0))["language"], "cpp");
    judges_.intercept(
        "GET /submissions/42", 200,
        R"json({"status_id": 16, "row_html": "<td data-type=\"status\"><b>Accepted (62.5)</b></td>"})json");
    EXPECT_THAT(submitted(0, {"submit", "a.sh", "--to", "kattis", "--language", "py"}),
                AllOf(HasSubstr("Python 3"), HasSubstr("accepted, score 62.5")));
}

TEST_F(Submit, WhatIsSavedMeanwhileIsNotHandedOn) {
    const std::string checked = kSum + "echo exit 1 > " + at("a.sh").native() + '\n';
    write({{"bin/xclip", script("cat >clipboard")}, {"a.sh", checked}});
    EXPECT_THAT(submitted(0, command("domjudge") + Strings{"--containment", "off"}), HasSubstr("a.sh has changed"));
    EXPECT_EQ(form_of(judges_.requests(kDomjudgePost).at(0))["code[]"], checked);
    write({{"a.sh", checked}});
    environment_["DISPLAY"] = "none";
    environment_["PATH"] = at("bin").native() + ":/usr/bin:/bin";
    EXPECT_THAT(submitted(0, {"submit", "a.sh", "--to", "browser", "--containment", "off"}),
                Not(HasSubstr("source    a.sh")));
    EXPECT_TRUE(eventually([&] { return has("clipboard") && read("clipboard") == checked; }));
}

TEST_F(Submit, AFunctionIsCheckedWithItsGraderAndSentAlone) {
    const std::string function = "def add(a, b):\n    return a + b\n";
    write({{"a.py", function},
           {"judge.yaml", "grader: grader.py\n"},
           {"grader.py", "from solution import add\nprint(add(*map(int, input().split())))\n"}});
    submitted(0, {"submit", "a.py", "--to", "kattis"});
    EXPECT_EQ(form_of(judges_.requests("POST /submit").at(0))["sub_file[]"], function);
    write({{"a.py", replace_all(function, "+", "-")}});
    EXPECT_THAT(submitted(1, {"submit", "a.py", "--to", "kattis"}), HasSubstr("it gets WA"));
}

TEST_F(Submit, CredentialsStayWithTheJudge) {
    StandIn elsewhere;
    judges_.intercept("GET /api/contests", [&](const auto&, httplib::Response& response) {
        response.set_redirect(elsewhere.url() + "api/contests");
    });
    EXPECT_THAT(submitted(2, command("domjudge")), HasSubstr("which is not followed"));
    judges_.intercept("POST /submissions.json", 200, fmt::format(R"({{"id": 5, "url": "{}5.json"}})", elsewhere.url()));
    submitted(1, command("dodona"));
    EXPECT_THAT(elsewhere.requests(), testing::IsEmpty());
    EXPECT_THAT(submitted(2, {"submit", "a.sh", "--url", replace_all(judges_.url(), "//", "//team:s3cret@")}),
                HasSubstr("belong in ~/.netrc"));
}

TEST_F(Submit, ACertificateIsVerified) {
    ASSERT_EQ(Child({split_words("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key "
                                 "-out cert -subj /CN=judge -addext subjectAltName=IP:127.0.0.1"),
                     top()})
                  .wait()
                  .status,
              0);
    StandIn secure(at("cert"), at("key"));
    EXPECT_THAT(submitted(2, {"submit", "a.sh", "--url", secure.url()}), HasSubstr("certificate"));
    EXPECT_THAT(secure.requests(), testing::IsEmpty());
    environment_["REQUESTS_CA_BUNDLE"] = at("cert");
    submitted(0, {"submit", "a.sh", "--url", secure.url()});
}

TEST_F(Submit, TheBrowserGetsThePageAndTheClipboardTheSource) {
    write({{"judge.yaml", "url: " + judges_.url() + "page\n"},
           {"bin/xclip", script("cat >clipboard")},
           {"bin/xdg-open", script("echo \"$1\" >opened")}});
    EXPECT_THAT(submitted(0, {"submit", "a.sh"}),
                AllOf(HasSubstr("source    a.sh\n"), HasSubstr(judges_.url() + "page\n")));
    environment_["DISPLAY"] = "none";
    environment_["PATH"] = at("bin").native() + ":/usr/bin:/bin";
    submitted(0, {"submit", "a.sh"});
    EXPECT_TRUE(eventually(
        [&] { return has("opened") && read("opened") == judges_.url() + "page\n" && read("clipboard") == kSum; }));
    EXPECT_THAT(judges_.requests(), testing::IsEmpty());
}

TEST_F(Submit, ASiteThatTakesAnotherLanguageSaysSoAndDoesNotOfferTheKitsSolution) {
    write_sum_kit();
    write({{"solution/sum.py", "print(sum(map(int, input().split())))\n"},
           {"testcases/sum/judge.yaml", "url: " + judges_.url() + "\nsite_languages: [python3]\n"}});
    EXPECT_THAT(submitted(1, {"submit", "solution/sum.sh", "--to", "browser"}),
                AllOf(HasSubstr("takes only python3"), Not(HasSubstr("sum.py"))));
    submitted(0, {"submit", "solution/sum.py", "--to", "browser"});
}

TEST_F(Submit, ItIsCheckedWithTheFlagsOfTheJudgeThatItGoesTo) {
    write({{"a.c",
            "#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\nif (!freopen(\"mine.txt\", \"r\", stdin)) "
            "return 1;\n"
            "#endif\nputs(\"3\");\n}\n"}});
    EXPECT_EQ(verdicts({"a.c"}), "AC");
    EXPECT_THAT(submitted(1, command("domjudge", "a.c")), HasSubstr("DOMjudge does not define ONLINE_JUDGE"));
    EXPECT_THAT(submitted(1, command("kattis", "a.c")), HasSubstr("Kattis does not define ONLINE_JUDGE"));
    submitted(0, {"submit", "a.c", "--to", "browser"});
    fs::remove_all(at("test"));
    EXPECT_THAT(submitted(1, command("domjudge", "a.c")), HasSubstr("it reads mine.txt"));
    EXPECT_THAT(judges_.requests(), testing::IsEmpty());
}

TEST_F(Submit, ItGetsFilesOnlyWhereTheJudgeIsKnownToHaveThem) {
    write({{"a.py", "open('output.txt', 'w').write(str(sum(map(int, open('input.txt').read().split()))))\n"}});
    EXPECT_THAT(submitted(1, {"submit", "a.py", "--to", "browser"}), HasSubstr("input_file in judge.yaml"));
    write({{"judge.yaml", "input_file: input.txt\noutput_file: output.txt\n"}});
    submitted(0, {"submit", "a.py", "--to", "browser"});
    EXPECT_THAT(submitted(1, command("domjudge", "a.py")), HasSubstr("DOMjudge has only the standard streams"));
}

TEST_F(Submit, ItRunsAllCasesBesideTheSolutionAndAsksAboutOthers) {
    write({{"samples/1.in", "2 2\n"}, {"samples/1.ans", "5\n"}, {"samples/gen.sh", ""}});
    EXPECT_EQ(verdicts({"a.sh"}), "AC");
    EXPECT_THAT(last_.err, HasSubstr("passed over samples/1.in"));
    EXPECT_THAT(submitted(1, command("domjudge")), HasSubstr("it gets WA"));
    fs::remove_all(at("test"));
    EXPECT_EQ(verdicts({"a.sh"}), "WA");
    write({{"samples/1.IN", ""}});
    EXPECT_THAT(submitted(1, command("domjudge")), HasSubstr("not all cases beside it could be run"));
    for (const char* file : {"samples/1.IN", "samples/gen.sh"}) fs::remove(at(file));
    fs::rename(at("samples"), at("given"));
    EXPECT_THAT(submitted(1, command("domjudge")), HasSubstr("not run on the cases in given"));
    write({{"given.sh", kSum}});
    submitted(0, command("domjudge"));
}

TEST_F(Submit, TheFileGetsAnEndingThatTheJudgeTakes) {
    write({{"a.py3", "print(3)\n"}});
    submitted(0, command("domjudge", "a.py3"));
    EXPECT_EQ(form_of(judges_.requests(kDomjudgePost).at(0)).at("name of code[]"), "a.py");
}

}  // namespace
}  // namespace judge
