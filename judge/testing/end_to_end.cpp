#include "testing/end_to_end.h"

#include <algorithm>

#include "base/installation.h"

namespace judge {

Invocation EndToEnd::invocation(const Strings& arguments) const {
    Invocation how{Strings{executable_} + arguments, top(), environment_};
    how.environment.insert({{"XDG_CACHE_HOME", at(".cache")},
                            {"XDG_CONFIG_HOME", at(".config")},
                            {"JUDGE_CONTAINMENT", ""},
                            {"NO_COLOR", ""}});
    how.as_nobody = as_nobody_;
    return how;
}

std::string EndToEnd::verdicts(const Strings& arguments) {
    last_ = judge(Strings{"test", "--json", "-"} + arguments);
    if (last_.out.empty()) return "no report: " + last_.err;
    report_ = nlohmann::json::parse(last_.out);
    const nlohmann::json& run = report_["runs"][0];
    Strings found;
    for (const nlohmann::json& result : run["cases"]) found.push_back(result["verdict"]);
    if (run["verdict"] == "CE") found.emplace_back("CE");
    int status = std::ranges::count(found, "AC") == std::ssize(found) ? 0 : 1;
    if (std::ranges::count(found, "JE") > 0) status = 2;
    EXPECT_EQ(last_.status, status) << last_.err;
    return joined(found, " ");
}

std::string EndToEnd::verdict_on(const std::string& program, const std::string& input, const std::string& answer,
                                 const Strings& options) {
    write({{"cases/1.in", input}, {"cases/1.out", answer}});
    return verdicts(Strings{program, "cases"} + options);
}

std::string EndToEnd::refusal(const Strings& arguments) const {
    const Ran ran = judge(arguments);
    EXPECT_EQ(ran.status, 2) << ran.text();
    return ran.err;
}

std::string EndToEnd::verified(int status, const Strings& arguments) const {
    const Ran ran = judge(Strings{"verify", "--fresh"} + arguments);
    EXPECT_EQ(ran.status, status) << ran.text();
    return ran.text();
}

void EndToEnd::use_copy_of_harness(const std::string& folder) {
    const fs::path installed = executable_.parent_path() / "../libexec/judge/judge-launcher";
    fs::create_directories(at(folder) / "sandbox/launcher");
    fs::copy(is_there(installed) ? installed : installation().launcher, at(folder) / "sandbox/launcher");
    fs::copy(executable_, at(folder));
    executable_ = at(folder) / "judge";
}

void EndToEnd::write_sum_kit() const {
    write({{"solution/sum.sh", kSum},
           {"solution/variants/sum/wrong_answer/product.sh", script("read a b; echo $((a * b))")},
           {"testcases/sum/problem.yaml", "problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 1}\n"},
           {"testcases/sum/data/sample/1.in", "2 2\n"},
           {"testcases/sum/data/sample/1.ans", "4\n"},
           {"testcases/sum/input_validators/valid.sh",
            script("[ $(grep -acvxE '[0-9]+ [0-9]+') = 0 ] && exit 42; echo not two numbers >&2; exit 43")},
           {"testcases/sum/generators/pair.sh", script("echo $(($1 % 1000)) $2")},
           {"testcases/sum/generators/plan.yaml", "series:\n  - {name: pair, run: pair.sh 7, count: 3}\n"}});
}

}  // namespace judge
