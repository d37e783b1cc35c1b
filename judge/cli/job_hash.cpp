#include <set>
#include <string>
#include <vector>

#include "base/paths.h"
#include "base/sha256.h"
#include "cli/problem_setup.h"
#include "corpus/hash_list.h"

namespace judge {

std::string job_hash(const JobContext& context, const Options& options, std::span<const Problem> problems,
                     const std::vector<fs::path>& programs) {
    Sha256 hash;
    for (const std::string& word : options.judging.words + options.only)
        hash.add_field(fs::path(word).filename().native());
    for (const bool flag : {options.debug, options.fail_fast, options.all}) hash.add(flag ? "+" : "-");
    for (const Problem& problem : problems) {
        for (const Case& test : problem.cases) {
            hash.add_field(test.name);
            for (const std::string& file : {test.input, test.answer})
                hash.add_field(file.empty() ? "" : sha256_of_file(file));
        }
        for (const fs::path& file : {problem.folder / "problem.yaml", problem.folder / kHashesFile}) {
            if (fs::exists(file)) hash.add_field(sha256_of_file(file));
        }
    }
    for (const fs::path& program : programs) {
        std::set<std::string> contents;
        for (const fs::path& file : context.toolchain.files_of(program)) {
            if (fs::is_regular_file(file)) contents.insert(sha256_of_file(file));
        }
        for (const std::string& content : contents) hash.add(content);
    }
    return hash.finish();
}

}  // namespace judge
