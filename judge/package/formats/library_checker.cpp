#define TOML_ENABLE_FORMATTERS 0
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
    if (fs::exists(folder / "checker.cpp")) programs.checkers = {{folder / "checker.cpp", Convention::testlib}};
    if (fs::exists(folder / "verifier.cpp")) programs.validators = {{folder / "verifier.cpp", Convention::testlib}};
    if (fs::exists(folder / "sol/correct.cpp")) {
        programs.reference = folder / "sol/correct.cpp";
        programs.variants.push_back({"correct.cpp", programs.reference, {all_accepted()}});
    }
    problem.task.named_files = NamedFiles();
}

}  // namespace judge
