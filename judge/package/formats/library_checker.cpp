#define TOML_ENABLE_FORMATTERS 0
#include <map>

#include <toml++/toml.h>

#include "base/encoding.h"
#include "package/formats/formats.h"

namespace judge {
namespace {

toml::table parse_toml(const fs::path& file) {
    try {
        return toml::parse(read_text(file, kLargestToml));
    } catch (const toml::parse_error& fault) {
        throw Error("{}:{}: not valid TOML ({})", file, fault.source().begin.line, fault.description());
    }
}

/// Each entry of `tests` makes `number` cases, called after its generator.
void list_generated_cases(const toml::table& info, const fs::path& file, Description& description) {
    const fs::path folder = file.parent_path();
    for (std::size_t entry = 0; info["tests"][entry]; ++entry) {
        const std::string stem = fs::path(info["tests"][entry]["name"].value_or("")).stem();
        const long count = info["tests"][entry]["number"].value_or(0L);
        if (count > kMostListedCases - std::ssize(description.listed_cases))
            throw Error("{} lists more than the limit of {} cases", file, kMostListedCases);
        for (long number = 0; number < count; ++number) {
            const std::string name = fmt::format("{}_{:02}", stem, number);
            description.listed_cases.push_back({name, folder / "in" / (name + ".in"), folder / "out" / (name + ".out"),
                                                description.problem.root.settings});
        }
    }
}

void read_listed_solutions(const toml::table& info, const fs::path& file, Problem& problem) {
    const std::map<std::string, Verdict> verdicts{
        {"AC", Verdict::AC}, {"WA", Verdict::WA}, {"RE", Verdict::RTE}, {"TLE", Verdict::TLE}};
    for (std::size_t place = 0; info["solutions"][place]; ++place) {
        const auto entry = info["solutions"][place];
        const std::string name = entry["name"].value_or("");
        const std::string expected = entry["expect"].value_or("");
        const fs::path source = file.parent_path() / "sol" / name;
        Expectation demand = all_accepted();
        for (const auto& [word, verdict] : verdicts) {
            if (word == expected || entry["allow_" + to_lower(word)].value_or(false)) demand.permitted.insert(verdict);
            if (word == expected) demand.required = {verdict};
        }
        if (!expected.empty() && demand.required.empty())
            throw Error("{}: {} is to end as \"{}\"; there are WA, RE and TLE", file, name, expected);
        if (entry["function"].value_or(false)) {
            problem.setter_notes.push_back(fmt::format("skipped {}: it is a function, which needs the grader", source));
        } else if (!fs::is_regular_file(source)) {
            problem.setter_notes.push_back(fmt::format("skipped {}: it is missing", source));
        } else if (source != problem.programs.reference) {
            problem.programs.variants.push_back({name, source, {demand}});
        }
    }
}

}  // namespace

void read_library_checker(const fs::path& file, Description& description) {
    Problem& problem = description.problem;
    const toml::table info = parse_toml(file);
    if (const toml::node* const limit = info.get("timelimit")) {
        const double seconds = limit->value_or(0.0);
        if (!(seconds >= kLeastSeconds && seconds <= kMostSeconds)) {
            throw Error("{}:{}: timelimit should be a number from {} to {}, without quotes", file,
                        limit->source().begin.line, kLeastSeconds, kMostSeconds);
        }
        problem.limits.time = from_seconds(seconds);
    }
    // Its programs exit with 0 for yes, whether or not they use testlib.
    const fs::path folder = file.parent_path();
    Programs& programs = problem.programs;
    const auto program = [&](const std::string& key) {
        const fs::path source = folder / info[key].value_or(key + ".cpp");
        return info.contains(key) || fs::exists(source) ? std::vector<JuryFile>{{source, Convention::testlib}}
                                                        : std::vector<JuryFile>();
    };
    programs.checkers = program("checker");
    programs.validators = program("verifier");
    if (fs::exists(folder / "sol/correct.cpp")) {
        programs.reference = folder / "sol/correct.cpp";
        programs.variants.push_back({"correct.cpp", programs.reference, {all_accepted()}});
    }
    read_listed_solutions(info, file, problem);
    list_generated_cases(info, file, description);
    description.how_to_complete = "make them with Library Checker's generate.py";
    problem.task.named_files = NamedFiles();
}

}  // namespace judge
