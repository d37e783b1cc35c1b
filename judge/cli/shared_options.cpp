#include "cli/shared_options.h"

#include <algorithm>

#include "base/escape.h"
#include "base/paths.h"
#include "jobs/stress/inputs/input_generator.h"

namespace judge {
namespace {

/// `wanted` completes "this option takes ...".
CLI::Validator number_that(const std::function<bool(double)>& fits, const std::string& wanted) {
    const auto check = [=](const std::string& text) {
        const std::optional<double> value = parse_number(text);
        return value && fits(*value) ? "" : fmt::format("takes {}, not \"{}\"", wanted, text);
    };
    return {check, ""};
}

CLI::Validator number_from(double least, double most, const std::string& unit) {
    return number_that([=](double value) { return value >= least && value <= most; },
                       fmt::format("a plain number of {} from {} to {}", unit, least, most));
}

std::size_t place_among(const Strings& choices, const std::string& word, std::string_view origin) {
    const auto found = std::ranges::find(choices, word);
    if (found == choices.end()) throw Error("{} takes one of {}, not \"{}\"", origin, joined(choices, ", "), word);
    return static_cast<std::size_t>(found - choices.begin());
}

std::size_t shard_number(std::string text, const char* letter, std::size_t most) {
    if (const std::string complaint = whole_number_from(1, most)(text); !complaint.empty())
        throw CLI::ValidationError(fmt::format("the {} of --shard I/N", letter), complaint);
    return std::stoul(text);
}

void add_limit_options(CLI::App& command, Overrides& overrides) {
    add_value(command, "-t,--time-limit", "S", overrides.time_limit_seconds,
              "CPU seconds for each case (default: the problem's, else 2)",
              number_from(kLeastSeconds, kMostSeconds, "seconds"));
    add_value(command, "--memory-limit", "MIB", overrides.memory_mib,
              "resident memory (default: the problem's, else 1024)", number_from(1, kMostMebibytes, "MiB"));
    add_value(command, "--output-limit", "MIB", overrides.output_mib,
              "size of the output (default: the problem's, else 256)", number_from(0.001, kMostMebibytes, "MiB"));
}

void add_jury_options(CLI::App& command, Overrides& overrides) {
    add_choice(
        command, "--compare", kSpacingNames,
        [&](std::size_t place) { overrides.comparison.spacing = static_cast<Spacing>(place); },
        "what whitespace counts: none, line breaks, or all");
    command.add_flag_callback("--ignore-case", [&] { overrides.comparison.ignore_case = true; }, "take yes for YES");
    const auto is_tolerance = [](double value) { return value >= 0 && value < 1; };
    add_value(command, "-e,--tolerance", "E", overrides.comparison.tolerance,
              "accept numbers within this absolute or relative error",
              number_that(is_tolerance, "a number from 0 to below 1, such as 1e-6"));
    add_value(command, "--checker", "PROGRAM", overrides.checker, "judges each output");
    add_value(command, "--interactor", "PROGRAM", overrides.interactor,
              "talks to the solution and judges it; may be a testing tool");
    command
        .add_option_function<std::string>(
            "--tool-accepts", [&](const std::string& text) { overrides.tool_accepts = text; },
            "what a testing tool prints only when it accepts; '' trusts its exit status")
        ->option_text("TEXT");
    add_choice(
        command, "--convention", kConventionNames,
        [&](std::size_t place) { overrides.convention = static_cast<Convention>(place); },
        "how those programs are called (default: their source tells)");
    add_value(command, "--validator", "PROGRAM", overrides.validator, "says whether an input is valid");
    command.add_option("--grader", overrides.graders, "calls the solution as a function; one for each language")
        ->option_text("FILE")
        ->allow_extra_args(false)
        ->take_all();
}

}  // namespace

CLI::Validator whole_number_from(std::size_t least, std::size_t most) {
    const auto check = [=](std::string& text) {
        const double value = std::ranges::all_of(text, is_digit) ? parse_number(text).value_or(-1) : -1;
        if (value < static_cast<double>(least) || value > static_cast<double>(most))
            return fmt::format("takes a whole number from {} to {}, not \"{}\"", least, most, text);
        text = fmt::format("{:.0f}", value);
        return std::string();
    };
    return {check, ""};
}

void add_choice(CLI::App& command, const std::string& name, const Strings& choices,
                const std::function<void(std::size_t)>& set, const std::string& help) {
    const auto take = [=](const std::string& word) { set(place_among(choices, word, name)); };
    command.add_option_function<std::string>(name, take, help)->type_name(joined(choices, "|"));
}

void add_seconds_option(CLI::App& command, Duration& time, const std::string& what) {
    const auto take = [&time](double seconds) { time = from_seconds(seconds); };
    command.add_option_function<double>("--seconds", take, fmt::format("{} (default: {})", what, to_seconds(time)))
        ->type_name("S")
        ->transform(number_from(kLeastSeconds, kMostSeconds, "seconds"));
}

void add_only_option(CLI::App& command, Strings& patterns) {
    command.add_option("--only", patterns, "run only these cases or groups; may be repeated")
        ->option_text("GLOB")
        ->allow_extra_args(false)
        ->take_all();
}

void add_shard_option(CLI::App& command, Shard& shard) {
    const auto take = [&](const std::string& text) {
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos)
            throw CLI::ValidationError("--shard takes I/N, such as 2/4, not \"" + text + '"');
        shard.count = shard_number(text.substr(slash + 1), "N", 100'000);
        shard.index = shard_number(text.substr(0, slash), "I", shard.count);
    };
    command
        .add_option_function<std::string>("--shard", take,
                                          "do the I-th of N parts of the work; `judge report` merges them")
        ->type_name("I/N");
}

void add_debug_option(CLI::App& command, bool& debug) {
    command.add_flag("--debug", debug, "run the solution under sanitizers and library assertions");
}

void add_reference_options(CLI::App& command, std::string& reference, bool& save) {
    add_value(command, "--reference", "PROGRAM", reference,
              "a solution that is known to be right (default: the problem's)");
    command.add_flag("--save", save, "add what is found to the problem's cases");
}

void add_generator_options(CLI::App& command, std::string& generator, std::optional<std::uint32_t>& seed) {
    add_value(command, "--generator", "PROGRAM", generator,
              "a .format file, or a program that prints an input for the seed in its first argument; further words "
              "follow the seed");
    add_value(command, "--seed", "N", seed, "the first seed, to repeat a search", whole_number_from(0, kLargestSeed));
}

void add_worker_options(CLI::App& command, WorkerOptions& options) {
    add_value(command, "-j,--jobs", "N", options.count, "programs to run at once (default: the usable cores)",
              whole_number_from(1, 1024));
    const Strings tiers{"full", "basic", "off"};
    const auto set = [&](std::size_t place) { options.containment = static_cast<Containment>(place); };
    add_choice(command, "--containment", tiers, set,
               "how programs are kept from files and the network (default: full)");
    // CLI11's envname() would blame the option for a wrong value.
    constexpr const char* kVariable = "JUDGE_CONTAINMENT";
    if (const std::string chosen = from_environment(kVariable); !chosen.empty())
        set(place_among(tiers, chosen, kVariable));
}

void add_judging_options(CLI::App& command, Overrides& overrides, JudgingOptions& options) {
    command.option_defaults()->group("Judging");
    add_limit_options(command, overrides);
    add_jury_options(command, overrides);
    add_worker_options(command, options.workers);
    for (CLI::Option* option : command.get_options()) {
        if (option->get_group() != "Judging" || option->get_name() == "--jobs") continue;
        option->each([&options, option](const std::string& text) {
            const bool has_value = option->get_expected_min() > 0;
            options.as_typed = options.as_typed +
                               (has_value ? option_with_value(option->get_name(), text) : Strings{option->get_name()});
        });
    }
}

std::string JudgingOptions::command_line(Strings words) const {
    std::erase(words, "");
    return "judge " + shell_words(words + as_typed);
}

void add_report_options(CLI::App& command, ReportOptions& options) {
    command.option_defaults()->group("Reports");
    add_value(command, "--json", "FILE", options.json, "write a JSON report; - is stdout");
    add_value(command, "--junit", "FILE", options.junit, "write a JUnit XML report; - is stdout");
    add_value(command, "--html", "FILE", options.html, "write a report as one web page; - is stdout");
    add_value(command, "--csv", "FILE", options.csv, "write a row for each solution, for a spreadsheet; - is stdout");
}

}  // namespace judge
