#include "package/formats/icpc/icpc.h"

#include <chrono>
#include <map>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "base/text.h"
#include "package/formats/formats.h"
#include "source/user_settings.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

TEST(ProblemYaml, LimitsAreReadHoweverTheFileIsSaved) {
    const TestFolder folder;
    EXPECT_TRUE(rc::check([&] {
        const int tenths = *rc::gen::inRange(1, 600);
        const int memory = *rc::gen::inRange(1, 4096);
        const auto form = *rc::gen::element<std::string>(
            "limits:\n  time_limit: T\n  memory: M\n", "limits: {memory: M, time_limit: 'T'}",
            "---\n# note\nlimits:\n    time_limit:   T  # s\n\n    memory: \"M\"\n");
        const auto ini = *rc::gen::element<std::string>("timelimit=T", "name = a=b\ntimelimit = 'T'\n",
                                                        "; note\n  TimeLimit: T # s\n");
        const auto saved = [&, mark = *rc::gen::element<std::string>("", "\xEF\xBB\xBF"),
                            end = *rc::gen::element<std::string>("\n", "\r\n")](const std::string& text) {
            return mark + replace_all(replace_all(replace_all(replace_all(text, "Time", "time"), "T",
                                                              fmt::format("{}", tenths / 10.0)),
                                                  "M", std::to_string(memory)),
                                      "\n", end);
        };
        folder.write({{"problem.yaml", saved(form)}, {kDomjudgeFile, saved(ini)}});
        const StatedLimits limits = read_problem_yaml(ConfigValue::load(folder.at("problem.yaml"))).limits;
        RC_ASSERT(limits.time == std::chrono::milliseconds(100 * tenths));
        RC_ASSERT(limits.memory == mebibytes(memory));
        RC_ASSERT(read_domjudge(folder.top()).time_limit == limits.time);
    }));
}

TEST(ProblemYaml, AnyTextIsReadOrRefusedByFileName) {
    EXPECT_TRUE(rc::check([] {
        const auto piece = rc::gen::element<std::string>(
            "limits", "memory", "type", "constants", "source", "url", "languages", "cpp", "flags", "format", ": ", "\n",
            "  ", "- ", "[", "]", "{", "}", ",", "1", "-1", "1e999", "&a ", "*a", "~", "\"", "\t");
        const std::string text = joined(*rc::gen::resize(12, rc::gen::container<Strings>(piece)), "");
        for (const std::string& message :
             {error_from([&] { read_problem_yaml(ConfigValue::parse(text, "f.yaml")); }),
              error_from([&] { read_user_settings(ConfigValue::parse(text, "f.yaml")); })}) {
            RC_ASSERT(message == "no error" || message.starts_with("f.yaml:"));
        }
    }));
}

TEST(ProblemYaml, AConstantHasItsValueUnderBothNames) {
    const Metadata metadata =
        read_problem_yaml(ConfigValue::parse("constants: {a: 1, b: {value: 2, tex: two}}", "f")).metadata;
    EXPECT_EQ(metadata.constants, (std::map<std::string, std::string>{
                                      {"a", "1"}, {"a.value", "1"}, {"b", "2"}, {"b.value", "2"}, {"b.tex", "two"}}));
}

}  // namespace
}  // namespace judge
