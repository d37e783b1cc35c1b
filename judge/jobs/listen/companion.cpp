#include "jobs/listen/companion.h"

#include <algorithm>
#include <array>
#include <functional>

#include "base/config_value.h"
#include "base/escape.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "jobs/http/http.h"
#include "package/formats/formats.h"
#include "source/source_type.h"

namespace judge {
namespace {

constexpr std::size_t kMostSamples = 1000;

constexpr const char* kBareProgram = R"(#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

}
)";

const nlohmann::json& member_of(const nlohmann::json& object, const char* key) {
    static const nlohmann::json none;
    return object.is_object() && object.contains(key) ? object[key] : none;
}

/// A page that could not be parsed gives null, or nonsense.
std::optional<double> limit_in(const nlohmann::json& top, const char* key, double most) {
    const std::optional<double> value = parse_number(text_in(top, key));
    return value && *value >= 1 && *value <= most ? value : std::nullopt;
}

std::optional<std::string> stream_name(const nlohmann::json& stream) {
    const std::string type = text_in(stream, "type");
    if (type == "stdin" || type == "stdout") return "";
    return type == "file" && is_plain_file_name(text_in(stream, "fileName"))
               ? std::optional(text_in(stream, "fileName"))
               : std::nullopt;
}

std::string settings_text(const PostedProblem& problem) {
    std::string text =
        fmt::format("format: 1\nname: {}\nurl: {}\n", yaml_quoted(problem.name), yaml_quoted(problem.url));
    if (problem.seconds) text += fmt::format("time_limit: {}\n", *problem.seconds);
    if (problem.memory_mib) text += fmt::format("memory_limit: {}\n", *problem.memory_mib);
    if (problem.named_files)
        text += fmt::format("input_file: \"{}\"\noutput_file: \"{}\"\n", problem.named_files->input,
                            problem.named_files->output);
    return problem.interactive ? text + "interactive: true\n" : text;
}

/// A slug has lower-case letters, digits and single hyphens. It is empty if the text has no ASCII letter or digit.
std::string slug_of(std::string_view text) {
    constexpr std::size_t kLongest = 60;
    std::string spaced = to_lower(text);
    std::ranges::replace_if(spaced, [](char byte) { return !is_letter(byte) && !is_digit(byte); }, ' ');
    return replace_all(trim(joined(split_words(spaced), " ").substr(0, kLongest)), " ", "-");
}

bool holds_problem(const fs::path& folder, const PostedProblem& problem) {
    try {
        const ConfigValue own = ConfigValue::load(folder / kJudgeYaml);
        return own["url"].text() == problem.url && own["name"].text() == problem.name;
    } catch (const Error&) {
        return false;
    }
}

/// `stem`, or else stem-2, stem-3 and so on: the first that is free, or a real folder that `suits`.
fs::path folder_called(const fs::path& parent, const std::string& stem,
                       const std::function<bool(const fs::path&)>& suits) {
    for (std::size_t number = 1;; ++number) {
        fs::path folder = parent / (number == 1 ? stem : fmt::format("{}-{}", stem, number));
        if (!name_is_taken(folder) || (fs::is_directory(fs::symlink_status(folder)) && suits(folder))) return folder;
    }
}

}  // namespace

PostedProblem read_posted_problem(const std::string& body) {
    const nlohmann::json top = nlohmann::json::parse(body, nullptr, false);
    if (!top.is_object()) throw Error("it is not a JSON object");
    const nlohmann::json& tests = member_of(top, "tests");
    if (!member_of(top, "name").is_string() || !tests.is_array()) throw Error("it has no name, or no list of tests");
    if (tests.size() > kMostSamples) throw Error("it has more than the limit of {} samples", kMostSamples);

    const auto short_text = [](const nlohmann::json& object, const char* key) {
        return printable(text_in(object, key).substr(0, 2000));
    };
    PostedProblem problem{.name = short_text(top, "name"),
                          .group = short_text(top, "group"),
                          .url = short_text(top, "url"),
                          .interactive = member_of(top, "interactive") == true};
    if (const std::optional<double> time = limit_in(top, "timeLimit", kMostSeconds * 1000))
        problem.seconds = *time / 1000;
    problem.memory_mib = limit_in(top, "memoryLimit", kMostMebibytes);
    const std::optional<std::string> input = stream_name(member_of(top, "input"));
    const std::optional<std::string> output = stream_name(member_of(top, "output"));
    if (input && output) problem.named_files = {*input, *output};
    problem.main_class = text_in(member_of(member_of(top, "languages"), "java"), "mainClass");
    problem.batch = short_text(member_of(top, "batch"), "id");
    problem.batch_size = static_cast<std::size_t>(limit_in(member_of(top, "batch"), "size", 1e6).value_or(1));
    for (const nlohmann::json& test : tests) {
        if (!member_of(test, "input").is_string() || !member_of(test, "output").is_string())
            throw Error("a test lacks its input or output");
        problem.samples.emplace_back(test["input"], test["output"]);
    }
    return problem;
}

SolutionTemplate load_template(const fs::path& given) {
    fs::path file = given;
    for (const fs::path& entry : list_folder(user_folder("XDG_CONFIG_HOME", ".config"))) {
        if (given.empty() && entry.stem() == "template" && (file.empty() || entry.extension() == ".cpp")) file = entry;
    }
    return file.empty() ? SolutionTemplate{".cpp", kBareProgram} : SolutionTemplate{file.extension(), read_file(file)};
}

SavedProblem save_problem(const PostedProblem& problem, const SolutionTemplate& solution, const fs::path& top) {
    const auto either = [](const std::string& slug, const std::string& otherwise) {
        return slug.empty() ? otherwise : slug;
    };
    const std::string stem =
        either(slug_of(problem.name), either(slug_of(problem.url.substr(problem.url.rfind('/') + 1)), "problem"));
    // The extension posts to every port that it knows, so another listener may be saving the same contest here.
    const Descriptor lock = lock_names_in(top);
    const fs::path parent = problem.batch_size == 1 ? top
                                                    : folder_called(top, either(slug_of(problem.group), "contest"),
                                                                    [](const fs::path&) { return true; });
    const fs::path folder =
        folder_called(parent, stem, [&](const fs::path& taken) { return holds_problem(taken, problem); });
    const bool names_class = is_plain_file_name(problem.main_class) && !contains(problem.main_class, ".");
    const std::string main_class = names_class ? problem.main_class : "Main";
    const bool is_named_after_class = source_type_of("main" + solution.extension).is_named_after_class();
    SavedProblem saved{folder / ((is_named_after_class ? main_class : "main") + solution.extension), {}};

    for (const auto& [path, text] :
         {std::pair(folder / kJudgeYaml, settings_text(problem)), {saved.solution, solution.text}}) {
        if (!name_is_taken(path)) write_atomically(path, text);
    }
    std::size_t number = 0;
    for (const auto& [input, output] : problem.samples) {
        const fs::path sample = folder / fmt::format("test/sample-{}", ++number);
        const std::array<std::pair<fs::path, std::string_view>, 2> halves{
            {{sample.native() + ".out", output}, {sample.native() + ".in", input}}};
        // If the user changed the input or the answer, the other must not come from the page.
        const auto differs = [](const auto& half) {
            return name_is_taken(half.first) && read_file(half.first) != half.second;
        };
        if (std::ranges::any_of(halves, differs)) {
            saved.kept.push_back(sample);
            continue;
        }
        for (const auto& [path, text] : halves) {
            if (!name_is_taken(path)) write_atomically(path, text);
        }
    }
    return saved;
}

}  // namespace judge
