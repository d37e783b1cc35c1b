#include "jobs/export/export.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/encoding.h"
#include "base/files.h"
#include "base/installation.h"
#include "base/paths.h"
#include "base/text.h"
#include "evaluate/jury/check_function.h"
#include "evaluate/jury/convention.h"
#include "evaluate/jury/jury.h"
#include "evaluate/stored_format.h"
#include "jobs/export/parts.h"
#include "jobs/export/standalone_validator.h"
#include "package/archive.h"
#include "package/lookup.h"
#include "prepare/prepare.h"
#include "source/directives.h"
#include "source/source_type.h"
#include "toolchain/staging.h"

namespace judge {
namespace {

class Exporter {
public:
    Exporter(const JobContext& context, const Problem& problem, PackageFormat format)
        : context_(context), problem_(problem), format_(format) {}

    void write(const fs::path& zip) {
        add_cases(export_statements(problem_, format_, draft_.path(), context_.observer));
        add_jury();
        add_submissions();
        for (const char* part : {"attachments", "include", "solution"}) {
            if (fs::is_directory(problem_.origin.folder / part)) copy_files(problem_.origin.folder / part, at(part));
        }
        if (legacy_ && fs::exists(at("include/default"))) refuse_as_legacy("include/default/");
        if (legacy_ && !problem_.metadata.constants.empty()) fill_in_constants_below(at("include"));
        pack(draft_.path(), zip);
    }

private:
    fs::path at(const fs::path& name) const { return draft_.path() / name; }

    [[noreturn]] void refuse_as_legacy(std::string_view what) const {
        throw Error("{} has {}, which the legacy format cannot express; use --format 2025-09", problem_.name, what);
    }

    void put(const fs::path& name, std::string_view text) const {
        if (!text.empty()) write_atomically(at(name), text);
    }

    void put_clean(const std::string& file, const std::string& name) const {
        fs::create_directories(at(name).parent_path());
        if (file.empty()) return write_file(at(name), "");
        if (open_clean(file, at(name)).converted.empty()) copy_files(file, at(name));
        fs::permissions(at(name), fs::perms::owner_read | fs::perms::owner_write);
    }

    void add_case(const Case& test, const CaseSettings& of_group) const {
        for (const std::string_view part : split(test.name, '/')) {
            if (!is_plain_file_name(part))
                throw Error("a judge would pass over {}; a name in a package has only letters, digits and _.-",
                            fs::path(test.input));
        }
        if (!test.settings->only_checker.empty() && problem_.programs.checkers.size() > 1)
            throw Error("{} is judged by one of several output validators, which export cannot express", test.name);
        const std::string stem = "data/" + test.name;
        put_clean(test.input, stem + ".in");
        if (!test.name.starts_with("invalid_input")) put_clean(test.answer, stem + ".ans");
        for (const char* extension : {".interaction", ".hint", ".png", ".jpg", ".jpeg", ".svg", ".out", ".files",
                                      ".in.statement", ".ans.statement", ".in.download", ".ans.download"}) {
            const fs::path beside = fs::path(test.input).replace_extension(extension);
            if (fs::exists(beside)) copy_files(beside, at(stem + extension));
        }
        if (!legacy_) return put(stem + ".yaml", settings_yaml(*test.settings, of_group, test.description));
        if (!test.settings->solution_arguments.empty() || !test.settings->files.empty())
            refuse_as_legacy("arguments or files for the solution");
        if (!settings_yaml(*test.settings, of_group, "").empty())
            refuse_as_legacy("settings for the single case " + test.name);
        put(stem + ".desc", test.description.empty() ? "" : test.description + '\n');
    }

    /// The settings that are written for each group.
    using WrittenGroups = std::map<std::string, const CaseSettings*>;

    /// The legacy format has settings for every folder, and none for a case. The other has them for sample/, secret/
    /// and the groups that are scored, and for the cases that differ from those.
    void add_group(const Group& group, const CaseSettings* inherited, WrittenGroups& written) const {
        if (legacy_ && !group.cases.empty()) inherited = written[group.name] = group.cases.front().settings.get();
        if (!legacy_ && (inherited == nullptr || scoring_.contains(group.name)))
            inherited = written[group.name] = group.settings.get();
        for (const Case& test : group.cases) {
            if (test.answer.empty() && problem_.task.has_answers())
                throw Error("{} has no answer; write one, or have `judge generate` ask the reference",
                            fs::path(test.input));
            add_case(test, *inherited);
        }
        for (const Group& inner : group.groups) add_group(inner, inherited, written);
    }

    void add_cases(const Strings& statement_languages) const {
        WrittenGroups groups;
        for (const Group& group : problem_.root.groups) add_group(group, nullptr, groups);
        if (!legacy_) {
            for (const Case& test : problem_.jury_tests.invalid_inputs) add_case(test, {});
            for (const CheckerTest& test : problem_.jury_tests.outputs) {
                if (contains(test.given.name, "valid_output/")) add_case(test.given, {});  // The others are cases.
            }
        }

        // DOMjudge reads the checker's arguments from a legacy problem.yaml only.
        const Strings& first = groups.begin()->second->checker_arguments;
        const bool shared = legacy_ && std::ranges::all_of(groups, [&](const auto& group) {
                                return group.second->checker_arguments == first;
                            });
        const bool bare =
            std::ranges::all_of(groups, [](const auto& group) { return group.second->validator_arguments.empty(); });
        std::map<std::string, std::string> texts = scoring_;
        for (const auto& [name, settings] : groups) {
            if (!legacy_) texts[name] += settings_yaml(*settings, {}, "");
            if (legacy_ && !(shared && bare)) texts[name] += legacy_settings_yaml(*settings, !shared, problem_);
        }
        for (const auto& [name, text] : texts)
            put(fs::path("data") / name / (legacy_ ? "testdata.yaml" : "test_group.yaml"), text);
        put("problem.yaml", legacy_ ? legacy_problem_yaml(problem_, shared ? first : Strings(), context_.observer)
                                    : current_problem_yaml(problem_, statement_languages, context_.observer));
        if (legacy_ && problem_.limits.time)
            put("domjudge-problem.ini", fmt::format("timelimit = {}\n", to_seconds(*problem_.limits.time)));
    }

    /// One file stays one, with its local headers put in, unless it needs neighbours or `as_folder` is set.
    void add_program(const fs::path& source, const fs::path& parent, bool is_jury, bool as_folder = false) const {
        const std::optional<Bundle> whole = context_.toolchain.bundled(source);
        const Language* const language = language_of_program(source, context_.toolchain.languages());
        std::map<fs::path, std::string> files;
        fs::path main;
        for (const std::string& file : list_files_below(source)) files[file] = read_file(source / file);
        if (!fs::is_directory(source)) {
            const Strings companions = language != nullptr ? gather_sources(source, *language).companions : Strings();
            for (const std::string& file : companions) files[file] = read_file(source.parent_path() / file);
            const SourceType type = source_type_of(source);
            const fs::path entry = legacy_ ? type.legacy_entry_file : type.entry_file;
            main = !entry.empty() && (as_folder || !companions.empty()) ? entry : source.filename();
            files[main] = whole ? whole->text : read_text(source, kLargestSource);
        } else if (language != nullptr) {
            main = gather_sources(source, *language).files.front();
        }
        if (language != nullptr && language->syntax == Syntax::python && language->name != "python2" &&
            std::ranges::count(problem_.programs.checkers, source, &JuryFile::path) > 0) {
            std::string& text = files.at(main);
            text = as_standalone_checker(std::move(text));
        }
        const auto names_kit = [](const auto& file) {
            return std::ranges::any_of(directives_in(file.second), [](const Directive& line) {
                return line.includes_header() && fs::path(line.subject()).filename() == "kit.h";
            });
        };
        if (is_jury && std::ranges::any_of(files, names_kit))
            files.try_emplace("kit.h", read_file(installation().kit_include / "kit.h"));

        const bool is_single = files.size() == 1 && !fs::is_directory(source);
        const fs::path folder =
            as_folder || is_single ? parent : parent / (fs::is_directory(source) ? source.filename() : source.stem());
        for (const auto& [name, text] : files) {
            if (fs::exists(at(folder / name)))
                throw Error("two programs would both be {}; rename {}", folder / name, source);
            write_atomically(at(folder / name), with_constants(text, problem_.metadata.constants));
            if (name == "build" || name == "run" || FileContent::of(source / name, text).is_executable)
                fs::permissions(at(folder / name), fs::perms::owner_all);
        }
    }

    /// The validator keeps the name of the format, which arguments for single validators go by.
    void add_format(const fs::path& source) const {
        const fs::path name = "input_validators" / source.filename().replace_extension(".cpp");
        if (fs::exists(at(name))) throw Error("two programs would both be {}; rename the one that is no format", name);
        put(name, standalone_validator(load_format(problem_, source)));
    }

    void add_jury() const {
        std::vector<JuryFile> judges = problem_.programs.checkers;
        if (problem_.programs.interactor) judges.push_back(*problem_.programs.interactor);
        if (!legacy_ && judges.size() > 1)
            throw Error("{} has several output validators, which only --format legacy can express", problem_.name);
        const auto add = [&](const JuryFile& source, const char* folder, bool as_folder) {
            if (convention_of(source.path) != Convention::icpc) {
                throw Error("{} follows testlib's convention, and a package's programs must exit with 42 or 43",
                            source.path);
            }
            add_program(source.path, folder, true, as_folder);
        };
        for (const JuryFile& source : problem_.programs.validators) {
            if (input::is_format_file(source.path)) {
                add_format(source.path);
            } else {
                add(source, "input_validators", false);
            }
        }
        for (const JuryFile& source : judges) add(source, legacy_ ? "output_validators" : "output_validator", !legacy_);
        if (legacy_ && !problem_.programs.score_grader.empty())
            add_program(problem_.programs.score_grader, "graders", true);
    }

    void add_submissions() const {
        std::set<std::string> in_legacy{"accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"};
        if (problem_.is_scored()) in_legacy.insert("partially_accepted");
        for (const Variant& variant : problem_.programs.variants) {
            std::string folder =
                contains(variant.name, "/") ? variant.name.substr(0, variant.name.find('/')) : "accepted";
            const auto earns_points = [](const Expectation& demand) { return demand.score && demand.score->least > 0; };
            // There a solution that has a score is accepted, whatever it does on other groups.
            if (legacy_ && folder != "accepted" && std::ranges::any_of(variant.expectations, earns_points))
                folder = "partially_accepted";
            if (legacy_ && !in_legacy.contains(folder)) {
                context_.observer.note(variant.name,
                                       "left out " + variant.name + ": the legacy format has no such folder");
            } else {
                add_program(variant.source, "submissions/" + folder, false);
            }
        }
        if (!legacy_) put("submissions/submissions.yaml", submissions_yaml(problem_));
    }

    /// A judge fills in no constants in the legacy format.
    void fill_in_constants_below(const fs::path& folder) const {
        for (const std::string& file : list_files_below(folder)) {
            const std::string text = read_file(folder / file);
            if (!is_elf(text)) write_file(folder / file, with_constants(text, problem_.metadata.constants));
        }
    }

    const JobContext& context_;
    const Problem& problem_;
    PackageFormat format_;
    bool legacy_ = format_ == PackageFormat::legacy;
    std::map<std::string, std::string> scoring_ = scoring_yaml(problem_, format_);
    TemporaryFolder draft_;
};

/// Notes what a package may have that no verdict depends on, and that the model therefore does not hold.
void note_parts_left_out(const Problem& problem, Observer& observer) {
    std::set<std::string> parts;
    for (const std::string folder :
         {"answer_validators/", "input_visualizer/", "output_visualizer/", "static_validator/"}) {
        if (is_there(problem.origin.folder / folder)) parts.insert(folder);
    }
    for (const fs::path& file : problem.origin.config_files) {
        const std::string text = is_within(file, problem.origin.folder / "data") ? read_text(file, mebibytes(1)) : "";
        for (const std::string key : {"hint", "full_feedback"}) {
            if (contains(text, key + ':')) parts.insert("the cases' " + key);
        }
    }
    if (!parts.empty()) observer.note("left out", "left out " + joined(parts, ", "));
}

/// A zip has the names of its files as plain text.
bool is_zip_of_package(const fs::path& file) {
    constexpr std::string_view kName = "problem.yaml";
    if (read_start(file, Bytes{2}) != "PK") return false;
    bool found = false;
    std::string window;
    read_in_pieces(file, [&](std::string_view bytes) {
        found = found || contains(window.append(bytes), kName);
        window.erase(0, window.size() - std::min(window.size(), kName.size()));
    });
    return found;
}

/// An export's files all have the earliest time that a zip can state, which its first header shows.
bool is_earlier_export(const fs::path& zip) {
    return read_start(zip, Bytes{14}).ends_with(std::string_view("\0\0\x21\0", 4));
}

}  // namespace

ExportResult export_package(const JobContext& context, const ExportRequest& request) {
    Problem problem = std::move(find_problems({request.problem}, context.toolchain.cache()).front());
    const fs::path zip = request.output.empty() ? problem.name + ".zip" : request.output;
    if (fs::exists(zip)) {
        if (!read_start(zip, Bytes{1}).empty() && !is_zip_of_package(zip))
            throw Error("{} is no zip of a package, and would be lost; name another file with -o", zip);
        if (fs::exists(request.problem) && fs::equivalent(zip, request.problem))
            throw Error("{} is what is being exported; name another file with -o", zip);
        // The problem may have been unpacked from a zip of this name, which has more than an export would.
        if (request.output.empty() && fs::file_size(zip) > 0 && !is_earlier_export(zip))
            throw Error("{} is no earlier export, and would be lost; name that or another file with -o", zip);
    }
    if (problem.origin.layout == Layout::other_tool)
        throw Error("{} is in another tool's layout, and only an ICPC package can be exported", problem.origin.folder);
    if (!problem.is_package())
        throw Error("{} holds loose cases, and only a package can be exported; `judge new` starts one",
                    problem.origin.folder);
    const Problem complete = with_all_cases(context, std::move(problem));
    context.observer.progress("packing " + complete.name, 0, 0);
    Exporter(context, complete, request.format).write(zip);
    note_parts_left_out(complete, context.observer);
    for (const std::string& warning : domjudge_warnings(complete, request.format))
        context.observer.note(warning, warning);
    return {zip, complete.cases().size(), Bytes{fs::file_size(zip)}};
}

}  // namespace judge
