#pragma once

#include <optional>

#include "model/problem.h"

namespace judge {

/// Settings for loose cases, in the harness's own format. docs/cases.md lists the keys.
constexpr const char* kCaseSettingsFile = "judge.yaml";

constexpr const char* kDomjudgeFile = "domjudge-problem.ini";

/// Whether a site's own file says what is in this folder, which then has more in it than cases.
bool is_described(const fs::path& folder);

/// The same, or it has a judge.yaml.
bool has_description(const fs::path& folder);

/// Applies what the files in `folder` say of a problem: the limits, the jury, the solutions and named files.
/// These are Polygon's problem.xml, Library Checker's info.toml, CMS's task.yaml, DOMjudge's files and judge.yaml.
void apply_descriptions(const fs::path& folder, Problem& problem);

/// A package has its own place for the rest, so its judge.yaml tells of its page only.
void apply_page_settings(Problem& package);

/// The time limit in DOMjudge's domjudge-problem.ini or .timelimit.
std::optional<Duration> domjudge_time_limit(const fs::path& folder);

/// The cases that the CPH extension for VS Code keeps for a source: .cph/.FILE_HASH.prob beside it, the latest if
/// the folder was moved and there are several.
std::optional<fs::path> cph_file_for(const fs::path& solution);

/// Writes the cases of a .prob file into `folder`, with its limits as judge.yaml.
void unpack_cph(const fs::path& file, const fs::path& folder);

}  // namespace judge
