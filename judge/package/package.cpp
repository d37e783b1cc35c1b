#include "package/package.h"

#include <algorithm>

#include "base/paths.h"
#include "base/text.h"
#include "package/data.h"
#include "package/metadata.h"
#include "package/sites.h"
#include "package/variants.h"

namespace judge {
namespace {

/// Headers and notes may lie among programs, and are none.
bool is_program(const fs::path& path) {
    const std::string extension = to_lower(path.extension().native());
    return to_lower(path.stem().native()) != "readme" && extension != ".h" && extension != ".hpp" &&
           extension != ".md" && extension != ".txt" && extension != ".yaml";
}

std::vector<JuryFile> programs_in(const fs::path& folder) {
    std::vector<JuryFile> programs;
    for (const fs::path& entry : list_folder(folder)) {
        if (is_program(entry)) programs.push_back({entry});
    }
    return programs;
}

std::vector<JuryFile> output_validators_of(const fs::path& package) {
    const fs::path single = package / "output_validator";
    const std::vector<JuryFile> inside = programs_in(single);
    if (inside.empty()) return programs_in(package / "output_validators");
    // One file, or one more level of folder, is the program itself.
    return inside.size() == 1 && inside.front().path.filename() != "build" ? inside : std::vector<JuryFile>{{single}};
}

void read_jury(const Metadata& metadata, Problem& problem) {
    for (const char* folder : {"input_validators", "input_format_validators"}) {
        for (const JuryFile& validator : programs_in(problem.folder / folder)) problem.validators.push_back(validator);
    }
    std::vector<JuryFile> programs = output_validators_of(problem.folder);
    if (metadata.wants_default_checker && !metadata.interactive && !programs.empty()) {
        problem.notes.push_back(
            fmt::format("passed over {}: problem.yaml says `validation: default`", programs.front().path));
        programs.clear();
    }
    if (programs.empty() && (metadata.interactive || metadata.wants_custom_checker)) {
        throw Error("{} asks for {}, but output_validator/ is missing or empty", problem.folder / "problem.yaml",
                    metadata.interactive ? "an interactor" : "a custom output validator");
    }
    if (!metadata.interactive) {
        problem.checkers = programs;
    } else if (programs.size() == 1) {
        problem.interactor = programs.front();
    } else {
        throw Error("{} is interactive, so it needs one output validator, but has {}", problem.folder, programs.size());
    }
}

void read_domjudge_files(Problem& problem) {
    if (const std::optional<Duration> limit =
            problem.time_rule->inferred ? domjudge_time_limit(problem.folder) : std::nullopt) {
        problem.limits.cpu = *limit;
        problem.time_rule->inferred = false;
    }
    if (!fs::exists(problem.folder / kDomjudgeFile) || problem.interactor || !problem.checkers.empty()) return;
    const ConfigValue ini = ConfigValue::load_ini(problem.folder / kDomjudgeFile);
    for (const std::string step : {"compare", "run"}) {
        const ConfigValue& special = ini["special_" + step];
        if (!special || special.text() == step) continue;
        special.fail(
            fmt::format("{} names {}, a program that only the DOMjudge server has; put it into output_validators/",
                        special.key(), special.text()));
    }
}

}  // namespace

bool is_package(const fs::path& folder) {
    std::error_code unreadable;
    const auto has = [&](const char* name) { return fs::exists(folder / name, unreadable); };
    return has("problem.yaml") || (has(kDomjudgeFile) && has("data")) ||
           (has("data/secret") && (has("submissions") || has("input_validators")));
}

ConfigValue load_problem_yaml(const fs::path& folder) {
    const fs::path file = folder / "problem.yaml";
    if (fs::exists(file)) return ConfigValue::load(file);
    if (fs::exists(folder / kDomjudgeFile)) return {};
    throw Error("{} is missing; a package needs one, if only with `name: ...`", file);
}

Problem load_package(const fs::path& folder) {
    const Metadata metadata = read_metadata(load_problem_yaml(folder));
    Problem problem;
    problem.name = folder.filename();
    problem.folder = folder;
    problem.is_package = true;
    problem.limits = metadata.limits;
    problem.time_rule = metadata.time_rule;
    problem.jury_limits = metadata.jury_limits;
    if (metadata.scoring) problem.notes.emplace_back("this is a scoring problem: verdicts are checked, scores are not");
    problem.source_limit = metadata.source_limit;
    problem.title = metadata.title;
    problem.url = metadata.url;
    problem.constants = metadata.constants;
    problem.named_files = NamedFiles();
    for (const char* part : {"static_validator", "answer_validators", "graders"}) {
        if (!list_folder(folder / part).empty())
            problem.notes.push_back(fmt::format("skipped {}: it is not supported", folder / part));
    }
    read_jury(metadata, problem);
    read_domjudge_files(problem);
    apply_page_settings(problem);
    read_data(metadata, problem);
    add_kit_solutions(problem);
    read_variants(folder / "submissions", metadata.legacy, problem);

    const auto accepted = std::ranges::find_if(
        problem.variants, [](const Variant& variant) { return variant.name.starts_with("accepted/"); });
    if (problem.reference.empty() && accepted != problem.variants.end()) problem.reference = accepted->source;
    return problem;
}

void add_kit_solutions(Problem& problem) {
    if (problem.folder.parent_path().filename() != "testcases") return;
    const fs::path solutions = problem.folder.parent_path().parent_path() / "solution";
    for (const fs::path& source : list_folder(solutions)) {
        // A file without an extension is what someone compiled by hand.
        const bool named = source.has_extension() ? source.stem() == problem.name
                                                  : source.filename() == problem.name && fs::is_directory(source);
        if (!named || !is_program(source) || source.extension() == ".o") continue;
        problem.variants.push_back({source.filename(), source, {all_accepted()}});
        if (problem.reference.empty() || source.extension() == ".cpp") problem.reference = source;
    }
    // Its twins in other languages must pass, but the time limit is not made for them.
    for (Variant& own : problem.variants) own.expectations.front().bounds_time_limit = own.source == problem.reference;
    read_variants(solutions / "variants" / problem.name, false, problem);
}

}  // namespace judge
