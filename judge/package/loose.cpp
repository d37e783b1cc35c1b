#include "package/loose.h"

#include <algorithm>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "package/pairing.h"
#include "package/sites.h"

namespace judge {
namespace {

std::vector<std::string> list_shallowly(const fs::path& folder) {
    std::vector<std::string> files;
    for (const fs::path& entry : list_folder(folder)) {
        const std::string name = entry.filename();
        std::error_code unreadable;
        if (!fs::is_directory(entry, unreadable)) {
            files.push_back(name);
        } else if (holds_halves_of_cases(name)) {
            for (const std::string& file : list_files_below(entry)) files.push_back(name + '/' + file);
        }
    }
    return files;
}

Pairing pair_in(const fs::path& folder, Depth depth) {
    std::vector<std::string> files = depth == Depth::all ? list_files_below(folder) : list_shallowly(folder);
    // A compiler's a.out is no answer to a.in.
    std::erase_if(files, [&](const std::string& file) {
        return (file == "a.out" || file.ends_with("/a.out")) && read_start(folder / file, Bytes{4}) == "\177ELF";
    });
    return pair_files(std::move(files));
}

std::string first_of(const std::vector<std::string>& files, const fs::path& folder) {
    return shown(folder / files.front()) + (files.size() > 1 ? fmt::format(" and {} more", files.size() - 1) : "");
}

Problem problem_of(const fs::path& folder, Pairing pairing) {
    if (!pairing.ambiguities.empty()) {
        throw Error("cannot tell the cases in {} apart: {}; remove or rename one", folder, pairing.ambiguities.front());
    }
    Problem problem;
    problem.name = folder.filename();
    problem.folder = folder;
    const auto settings = std::make_shared<const CaseSettings>();
    const std::string prefix = folder / "";
    problem.cases.reserve(pairing.pairs.size());
    for (Pair& pair : pairing.pairs) {
        const std::string answer = pair.answer.empty() ? "" : prefix + pair.answer;
        problem.cases.push_back({std::move(pair.name), prefix + pair.input, answer, settings});
    }
    if (!pairing.orphans.empty()) {
        problem.notes.push_back(
            fmt::format("passed over {}: an answer with no input", first_of(pairing.orphans, folder)));
    }
    if (!pairing.outranked.empty()) {
        problem.notes.push_back(fmt::format("passed over {}: the case has another answer, whose name takes precedence",
                                            first_of(pairing.outranked, folder)));
    }
    // What describes the cases may lie beside tests/, or further up if a part of them was named.
    if (problem.name == "test" || problem.name == "tests") problem.name = folder.parent_path().filename();
    fs::path home = problem.name == folder.filename() ? folder : folder.parent_path();
    for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
        if (!has_description(above)) continue;
        home = above;
        break;
    }
    if (is_described(home)) problem.folder = home;
    apply_descriptions(home, problem);
    if (home != folder) problem.limits.cpu = domjudge_time_limit(folder).value_or(problem.limits.cpu);
    return problem;
}

}  // namespace

Problem load_loose_cases(const fs::path& folder, Depth depth) {
    const bool described = is_described(folder);
    const fs::path cases = described && fs::is_directory(folder / "tests") ? folder / "tests" : folder;
    Problem problem = problem_of(cases, pair_in(cases, described ? Depth::shallow : depth));
    if (described && problem.cases.size() < problem.promised_cases) {
        throw Error("{} has {} of its {} tests; get the full package, or name {} to run only these", folder,
                    problem.cases.size(), problem.promised_cases, cases == folder ? "one input" : shown(cases));
    }
    return problem;
}

Problem load_single_case(const fs::path& input) {
    fs::path folder = input.parent_path();
    if (holds_halves_of_cases(folder.filename())) folder = folder.parent_path();
    const std::string file = input.lexically_relative(folder);
    Pairing all = pair_in(folder, Depth::shallow);

    Pairing own;
    for (const Pair& pair : all.pairs) {
        if (pair.answer == file) throw Error("{} is an answer; its input is {}", input, folder / pair.input);
        if (pair.input == file) own.pairs.push_back(pair);
    }
    if (own.pairs.empty()) own.pairs.push_back({input.filename(), file, ""});
    for (std::string& ambiguity : all.ambiguities) {
        const std::string& answer = own.pairs.front().answer;
        if (!answer.empty() && (contains(ambiguity, file) || contains(ambiguity, answer))) {
            own.ambiguities.push_back(std::move(ambiguity));
        }
    }
    return problem_of(folder, std::move(own));
}

}  // namespace judge
