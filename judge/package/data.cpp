#include "package/data.h"

#include <algorithm>
#include <map>

#include "base/encoding.h"
#include "base/paths.h"
#include "base/text.h"
#include "package/default_validator.h"
#include "toolchain/staging.h"

namespace judge {
namespace {

using SharedSettings = std::shared_ptr<const CaseSettings>;

const ConfigValue& either(const ConfigValue& file, const char* key, const char* legacy_key) {
    return file[key] ? file[key] : file[legacy_key];
}

std::map<std::string, std::vector<std::string>> read_validator_arguments(const ConfigValue& setting) {
    if (!setting.is_map()) return {{"", setting.words()}};
    if (setting["flags"]) return {{setting["name"] ? setting["name"].text() : "", setting["flags"].words()}};
    std::map<std::string, std::vector<std::string>> by_name;
    for (const ConfigValue& entry : setting.entries()) by_name[entry.key()] = entry.words();
    return by_name;
}

class DataReader {
public:
    DataReader(const Metadata& metadata, Problem& problem)
        : metadata_(metadata), problem_(problem), data_(problem.folder / "data"), files_(list_files_below(data_)) {
        std::ranges::sort(files_);
    }

    void read() {
        const bool has_plan = fs::exists(problem_.folder / kPlanFile);
        if (has_plan) problem_.generated_settings = group_settings(kGeneratedGroup);
        std::vector<std::string> orphans;
        for (const std::string& file : files_) {
            const std::string name = file.substr(0, file.rfind('.'));
            const std::string top = file.substr(0, file.find('/'));
            if (has_plan && file.starts_with(kGeneratedGroup + std::string("/"))) continue;
            if (file.ends_with(".ans") && !has(name + ".in") && !has(name + ".interaction")) orphans.push_back(file);
            if (!file.ends_with(".in") || contains(file, ".files/")) continue;

            if (top == "invalid_input" || top == "invalid_inputs") {
                problem_.invalid_inputs.push_back(read_case(name));
            } else if (top == "invalid_output" || top == "valid_output") {
                problem_.checker_tests.push_back({read_case(name), data_ / (name + ".out"), top == "valid_output"});
            } else if (top == "sample" || top == "secret") {
                problem_.cases.push_back(read_case(name));
            } else if (strays_++ == 0) {
                problem_.notes.push_back(
                    fmt::format("passed over {}: cases belong in data/sample or data/secret", data_ / file));
            }
        }
        std::ranges::sort(problem_.cases, {}, &Case::name);
        if (!orphans.empty()) {
            problem_.notes.push_back(fmt::format("passed over {}: an answer with no input", data_ / orphans.front()));
        }
    }

private:
    bool has(const std::string& file) const { return std::ranges::binary_search(files_, file); }

    ConfigValue load(const fs::path& file) const {
        return ConfigValue::parse(with_constants(read_text(file, mebibytes(1)), metadata_.constants), file);
    }

    bool has_folder(const std::string& name) const {
        const auto next = std::ranges::lower_bound(files_, name + '/');
        return next != files_.end() && next->starts_with(name + '/');
    }

    Case read_case(const std::string& name) {
        const std::string path = data_.native() + '/' + name;
        Case result{name, path + ".in", has(name + ".ans") ? path + ".ans" : "",
                    group_settings(name.substr(0, name.rfind('/')))};
        if (has(name + ".desc")) result.description = trim(read_text(path + ".desc", mebibytes(1)));
        if (has(name + ".yaml") && !name.ends_with("/testdata") && !name.ends_with("/test_group")) {
            const ConfigValue file = load(path + ".yaml");
            result.settings = overridden(*result.settings, file);
            if (file["description"]) result.description = trim(file["description"].text());
        }
        if (has_folder(name + ".files")) {
            CaseSettings own = *result.settings;
            own.files = path + ".files";
            result.settings = std::make_shared<const CaseSettings>(std::move(own));
        }
        return result;
    }

    /// Each key is inherited from the nearest folder above that sets it.
    SharedSettings group_settings(const std::string& group) {
        if (const auto known = groups_.find(group); known != groups_.end()) return known->second;
        SharedSettings settings;
        if (group.empty()) {
            CaseSettings top;
            set_checker_arguments(top, ConfigValue());
            settings = std::make_shared<const CaseSettings>(std::move(top));
        } else {
            settings = group_settings(fs::path(group).parent_path());
        }
        for (const char* name : {"testdata.yaml", "test_group.yaml"}) {
            const std::string file = fs::path(group) / name;
            if (has(file)) settings = overridden(*settings, load(data_ / file));
        }
        return groups_[group] = settings;
    }

    SharedSettings overridden(CaseSettings settings, const ConfigValue& file) const {
        file.allow_only({"args",
                         "input_validator_args",
                         "output_validator_args",
                         "input_visualizer_args",
                         "output_visualizer_args",
                         "static_validator_args",
                         "full_feedback",
                         "hint",
                         "description",
                         "max_score",
                         "score_aggregation",
                         "require_pass",
                         "static_validation_score",
                         "scoring",
                         "on_reject",
                         "input_validator_flags",
                         "output_validator_flags",
                         "grading",
                         "grader_flags",
                         "accept_score",
                         "reject_score",
                         "range"});
        if (file["args"]) settings.solution_arguments = file["args"].words();
        if (const ConfigValue& given = either(file, "input_validator_args", "input_validator_flags")) {
            settings.validator_arguments = read_validator_arguments(given);
        }
        if (const ConfigValue& given = either(file, "output_validator_args", "output_validator_flags")) {
            set_checker_arguments(settings, given.is_map() ? given["flags"] : given);
        }
        return std::make_shared<const CaseSettings>(std::move(settings));
    }

    void set_checker_arguments(CaseSettings& settings, const ConfigValue& own) const {
        settings.checker_arguments = metadata_.checker_arguments.words();
        for (const std::string& word : own.words()) settings.checker_arguments.push_back(word);
        if (problem_.checkers.empty() && !problem_.interactor) {
            settings.comparison =
                default_validator_rules(settings.checker_arguments, (own ? own : metadata_.checker_arguments).place());
        }
    }

    const Metadata& metadata_;
    Problem& problem_;
    fs::path data_;
    std::vector<std::string> files_;
    std::map<std::string, SharedSettings> groups_;
    std::size_t strays_ = 0;
};

}  // namespace

void read_data(const Metadata& metadata, Problem& problem) {
    DataReader(metadata, problem).read();
}

}  // namespace judge
