#include "prepare/job_hash.h"

#include <algorithm>
#include <set>

#include "base/sha256.h"

namespace judge {

std::string job_hash(const Toolchain& toolchain, const Strings& options, std::span<const Problem> problems,
                     const std::vector<const Case*>& cases, const std::vector<fs::path>& solutions) {
    Sha256 hash;
    const auto add_file = [&](const std::string& file) {
        hash.add_field(fs::is_regular_file(file) ? sha256_of_file(file) : "");
    };
    for (const std::string& word : options) hash.add_field(fs::path(word).filename().native());
    for (const Case* test : cases) {
        hash.add_field(test->name);
        add_file(test->input);
        add_file(test->answer);
    }
    for (const Problem& problem : problems) {
        std::ranges::for_each(problem.origin.config_files, add_file);
        std::ranges::for_each(problem.programs.graders, add_file);
    }
    for (const fs::path& solution : solutions) {
        std::set<std::string> contents;
        for (const fs::path& file : toolchain.files_of(solution)) {
            if (fs::is_regular_file(file)) contents.insert(sha256_of_file(file));
        }
        for (const std::string& content : contents) hash.add(content);
    }
    return hash.finish();
}

}  // namespace judge
