#include "package/beside.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "base/paths.h"
#include "package/case_words.h"
#include "package/counterexamples.h"
#include "package/formats/formats.h"
#include "package/listed_cases.h"
#include "package/loose.h"
#include "package/pairing.h"
#include "package/roles.h"
#include "source/source_type.h"
#include "source/streams.h"
#include "toolchain/cargo/cargo.h"

namespace judge {
namespace {

/// As A_0 and a.1 are after A.cpp.
bool is_called_after(const std::string& name, const fs::path& source) {
    const std::string stem = to_lower(source.stem().native());
    const bool goes_on = name.size() > stem.size() &&
                         (is_letter(name[stem.size()]) || (is_digit(name[stem.size()]) && is_digit(stem.back())));
    return to_lower(name).starts_with(stem) && !goes_on;
}

/// Returns what an editor has added to the source's name, with # for its number: _input#, for A_input0 and A.cpp.
std::string ending_after(const std::string& name, const fs::path& source) {
    std::string ending;
    for (const char byte : name.substr(source.stem().native().size())) {
        if (!is_digit(byte) || !ending.ends_with('#')) ending += is_digit(byte) ? '#' : byte;
    }
    return ending;
}

/// Cases are also called after what made them, as big1.in after big.py.
bool may_solve_a_problem(const fs::path& source) {
    const std::string stem = to_lower(source.stem().native());
    if (is_one_of(stem, {kReferenceStem, kGeneratorStem}) || is_name_for_cases(stem)) return false;
    if (source.extension() != ".py" || !fs::is_regular_file(source)) return true;
    const Code code = Code::read(source);
    return !code.has({"print", "("}) || names_standard_input({code});
}

/// Editors keep the cases of a whole contest in one folder, each under the name of its source and with the same ending.
void drop_cases_of_others(const fs::path& solution, const std::vector<fs::path>& entries, Problem& problem) {
    std::vector<Case>& cases = problem.root.cases;
    std::set<std::string> own_endings;
    for (const Case& test : cases) {
        if (is_called_after(test.name, solution)) own_endings.insert(ending_after(test.name, solution));
    }
    if (problem.origin.layout != Layout::loose || own_endings.empty()) return;
    const auto is_case_of = [&](const Case& test, const fs::path& other) {
        return !is_called_after(test.name, solution) && is_called_after(test.name, other) &&
               own_endings.contains(ending_after(test.name, other));
    };
    std::vector<fs::path> others;
    std::ranges::copy_if(entries, std::back_inserter(others), [&](const fs::path& other) {
        return has_source_extension(other) &&
               std::ranges::any_of(cases, [&](const Case& test) { return is_case_of(test, other); }) &&
               may_solve_a_problem(other);
    });
    const auto is_anothers = [&](const Case& test) {
        return std::ranges::any_of(others, [&](const fs::path& other) { return is_case_of(test, other); });
    };
    const auto first = std::ranges::find_if(cases, is_anothers);
    if (first == cases.end()) return;
    const fs::path input = first->input;
    problem.notes.push_back(
        note_on_passing_over(input, std::erase_if(cases, is_anothers), "it is called after another source"));
}

bool have_same_inputs(const Problem& one, const Problem& other) {
    return std::ranges::equal(one.cases(), other.cases(), [](const Case* left, const Case* right) {
        return fs::path(left->input).filename() == fs::path(right->input).filename();
    });
}

/// Can be used once.
class BesideFinder {
public:
    BesideFinder(const fs::path& solution, const std::function<Problem(const fs::path&)>& load)
        : solution_(solution), load_(load) {}

    CasesBeside find() {
        if (const std::optional<fs::path> file = cph_file_for(solution_)) add([&] { return load_(*file); }, true);
        std::vector<fs::path> homes{solution_.parent_path()};
        if (const std::optional<fs::path> project = cargo_project_of(solution_)) homes.push_back(*project);
        if (fs::is_directory(solution_)) homes.insert(homes.begin(), solution_);
        for (const fs::path& home : homes) {
            look_in(home);
            if (!found_.places.empty()) break;
        }
        return std::move(found_);
    }

private:
    void look_in(const fs::path& home) {
        // Another tool's folder is one problem, wherever it keeps its cases.
        if (is_described(home) || MarkedProblem::in(home)) return add([&] { return load_(home); }, true);
        entries_ = list_folder(home);
        for (const char* name : {"test", "tests"}) {
            if (fs::is_directory(home / name)) add([&] { return load_(home / name); }, true);
        }
        add([&] { return cases_in_own_folder(home); }, true);
        for (const fs::path& entry : entries_) {
            const bool is_zip = entry.extension() == ".zip";
            const std::string name = is_zip ? entry.stem() : entry.filename();
            const bool is_named = is_name_for_cases(name) || to_lower(name) == to_lower(solution_.stem().native());
            if (is_named && entry != solution_ &&
                (is_zip || (fs::is_directory(entry) && !is_one_of(name, {"test", "tests"}))))
                add([&] { return load_(entry); }, false);
        }
    }

    /// An error in a place stops the command only if that `is_usual` and would be run.
    void add(const std::function<Problem()>& read, bool is_usual) {
        std::vector<Problem>& places = found_.places;
        try {
            Problem problem = read();
            drop_cases_of_others(solution_, entries_, problem);
            // A zip may be what the folder beside it came from.
            const bool is_copy =
                problem.origin.is_unpacked && !places.empty() && have_same_inputs(places.front(), problem);
            if (!problem.has_cases() && !is_usual) found_.unread = std::move(found_.unread) + problem.notes;
            if (problem.has_cases() && !is_copy) places.push_back(std::move(problem));
        } catch (const Error& fault) {
            if (is_usual && places.empty()) throw;
            found_.unread.emplace_back(fault.what());
        }
    }

    const fs::path& solution_;
    const std::function<Problem(const fs::path&)>& load_;
    std::vector<fs::path> entries_;
    CasesBeside found_;
};

}  // namespace

bool holds_only_cases(const fs::path& folder) {
    constexpr std::size_t kMostFiles = 2000;
    try {
        Strings files = list_files_below(folder, kMostFiles);
        if (std::ranges::any_of(files, has_source_extension)) return false;
        return std::ranges::any_of(pair_files(std::move(files)).pairs,
                                   [](const Pair& pair) { return !pair.answer.empty(); });
    } catch (const Error&) {
        return false;
    }
}

Problem cases_in_own_folder(const fs::path& folder) {
    Problem problem = load_loose_cases(folder, Depth::shallow);
    std::erase_if(problem.root.cases, [](const Case& test) { return is_left_by_search(test.input); });
    return problem;
}

CasesBeside cases_beside(const fs::path& solution, const std::function<Problem(const fs::path&)>& load) {
    return BesideFinder(solution, load).find();
}

std::optional<fs::path> other_folder_with_cases(const fs::path& solution) {
    const std::vector<fs::path> entries = list_folder(solution.parent_path());
    for (const fs::path& folder : entries) {
        const auto is_its_source = [&](const fs::path& file) {
            return is_called_after(folder.filename(), file) && has_source_extension(file) && file != solution;
        };
        if (holds_only_cases(folder) && std::ranges::none_of(entries, is_its_source)) return folder;
    }
    return std::nullopt;
}

}  // namespace judge
