#include "cli/counterexample.h"

#include <new>
#include <utility>

#include "base/escape.h"
#include "base/interrupt.h"
#include "base/paths.h"
#include "cli/counterexample_files.h"
#include "evaluate/evaluation.h"
#include "evaluate/explain/explanation.h"
#include "jobs/diff/revision.h"
#include "jobs/stress/input_generator.h"
#include "jobs/stress/reduction.h"
#include "jobs/stress/stopwatch.h"
#include "package/formats/formats.h"
#include "package/lookup.h"
#include "prepare/prepare.h"
#include "report/failure.h"

namespace judge {
namespace {

/// A path that no command takes for an option.
std::string as_operand(const fs::path& path) {
    const std::string text = shown(path);
    return text.starts_with('-') ? "./" + text : text;
}

}  // namespace

void add_counterexample_options(CLI::App& command, CounterexampleOptions& options) {
    command.add_option("PROBLEM", options.problem, "brings its own generators, reference, validators and checker");
    add_reference_options(command, options.reference, options.save);
    add_value(command, "-o,--output", "X.in", options.output,
              "where the input goes, with X.ans beside it (default: counterexample-N.in)");
    add_debug_option(command, options.debug);
    add_judging_options(command, options.judging);
}

CounterexampleCommand::CounterexampleCommand(const CounterexampleOptions& options, const std::string& input,
                                             const std::string& generator)
    : options_(options),
      context_(options.judging.workers),
      solution_(existing_program(options.solution, "solution")),
      input_file_(input) {
    if (!options.output.empty()) check_output_path(options.output, input);
    auto [found, part] = find_problem_for(solution_, options.problem, input, context_.toolchain.cache());
    if (const auto obstacle = options.save ? obstacle_to_saving(found) : std::nullopt) throw Error("{}", *obstacle);
    fs::path reference;
    if (!options.reference.empty()) {
        reference = find_old_solution(options.reference, solution_, revision_.path(), "reference");
        add_old_variant(found, reference, solution_, revision_.path());
    }
    prepared_ = prepare(context_.job, std::move(found), options.judging.overrides, {.none = true});
    if (reference.empty() && options.takes_own_reference) reference = reference_for(problem(), solution_);

    std::vector<BuildRequest> requests = validator_requests(problem());
    requests.push_back(solution_request(problem(), solution_, {.sanitized = options.debug}));
    if (!reference.empty()) requests.push_back(solution_request(problem(), reference));
    if (const fs::path source = input.empty() ? chosen_generator(problem(), generator).generator : fs::path();
        !source.empty())
        requests.push_back(jury_request(problem(), source));
    context_.job.build_ahead(requests);

    rules_ = rules_for_new_case(problem(), {part, input, options.output, options.save});
    if (rules_.are_not_its_own)
        console().note("rules", "--save judges an input by the rules of the group that it is saved in, not by its own");
    // All inputs share these rules, so any limits of their own can stand as the problem's, which shrinking raises.
    CaseSettings settings = *rules_.settings;
    prepared_.limits.cpu = std::exchange(settings.time_limit, std::nullopt).value_or(prepared_.limits.cpu);
    prepared_.limits.memory = std::exchange(settings.memory_limit, std::nullopt).value_or(prepared_.limits.memory);
    tester_.emplace(context_.job, prepared_, reference, std::make_shared<const CaseSettings>(std::move(settings)));
}

const Evaluator* CounterexampleCommand::build_solution() {
    build_ = judge::build_solution(context_.job, problem(), solution_, {.sanitized = options_.debug});
    if (build_.program) return &evaluator_.emplace(prepared_, *build_.program, console());
    console().print(
        render_compile_error({.solution = shown(solution_), .compile_error = build_.diagnostics}, console().style()));
    return nullptr;
}

void CounterexampleCommand::conclude(Counterexample example, std::optional<Duration> shrinking_time,
                                     const std::function<Strings(const std::string&)>& unlike_samples) {
    const Bytes first_size{example.text_case.input.size()};
    std::string as_found;
    bool finished = false;
    Strings doubts;
    try {
        Stopwatch stopwatch(worker().runner().pauses());
        if (input_file_.empty()) as_found = example.text_case.input;
        const SameFailure failure(*tester_, worker(), *evaluator_, example);
        const Duration spent = stopwatch.read(worker().runner().pauses());
        finished = shrinking_time && reduce(failure, *shrinking_time - spent, example, [&] {
                       console().progress("shrinking: " + describe(Bytes{example.text_case.input.size()}), 0, 0);
                   });
        doubts = failure.doubts_about(example);
        if (const Strings broken = unlike_samples ? unlike_samples(example.text_case.input) : Strings();
            !broken.empty())
            doubts.push_back("this holds in every sample, but not here: " + printable(joined(broken, "; ")));
        if (example.result.verdict == Verdict::RTE)
            explain_crash(context_.job, prepared_, *build_.program, tester_->as_case(worker(), example.text_case),
                          example.result);
    } catch (const Interrupted&) {
        present(example, as_found, first_size, ", the smallest when it was interrupted", doubts);
        throw;
    } catch (const std::bad_alloc&) {
        return present(example, as_found, first_size, ", the smallest when memory ran out", doubts);
    } catch (const Error& fault) {
        give_up(fmt::format("the solution gets {}, but shrinking failed: {}", name_of(example.result.verdict),
                            fault.what()),
                example.text_case.input);
    }
    const std::string remark = finished ? "" : ", the smallest when time ran out";
    present(example, as_found, first_size, shrinking_time ? std::optional(remark) : std::nullopt, doubts);
}

void CounterexampleCommand::give_up(const std::string& cause, const std::string& input) const {
    if (input.empty()) throw Error("{}", cause);
    const InterruptsDeferred until_written;
    throw Error("{}\nthe input is kept as {}", cause, keep_input_only(input, options_.output));
}

void CounterexampleCommand::present(Counterexample& example, const std::string& as_found, Bytes first_size,
                                    const std::optional<std::string>& remark, const Strings& doubts) {
    const InterruptsDeferred until_written;
    const TextCase& text_case = example.text_case;
    const std::string about =
        fmt::format("{} gets {} here.", solution_.filename().native(), name_of(example.result.verdict));
    const fs::path saved =
        options_.save ? add_case(problem(), rules_.group, "regression", text_case, about) : fs::path();
    const fs::path path = options_.save && options_.output.empty() ? saved : keep_case(text_case, options_.output);
    const Strings original = as_found.empty() || as_found == text_case.input
                                 ? Strings()
                                 : Strings{printable(shown(keep_original(as_found, path)))};

    const Style& style = console().style();
    example.result.name = shown(path);
    const Bytes size{text_case.input.size()};
    const std::string sizes = size < first_size ? fmt::format("from {} to {}", describe(first_size), describe(size))
                                                : "no further than " + describe(first_size);
    console().print(
        render_failure(example.result, style) + render_warnings(warnings_of(problem(), *build_.program), style) +
        (remark ? render_row("shrunk", {sizes + *remark}, style) : render_row("size", {describe(size)}, style)));
    Strings unchecked;
    if (const ShrinkGuide& guide = tester_->guide(); !tester_->validates() && guide.is_guess) {
        unchecked.emplace_back(guide.format ? "the format is only inferred, so check this input against the statement"
                                            : "there is no validator, so see for yourself that this input is allowed");
    }
    if (!tester_->has_reference())
        unchecked.emplace_back("there is no reference, so see for yourself that it can be passed");
    console().print(render_row("original", original, style) + render_row("unchecked", unchecked, style) +
                    render_row("doubtful", doubts, style) +
                    render_row("again", {command_to_repeat(options_.save ? saved : path)}, style));
}

std::string CounterexampleCommand::command_to_repeat(const fs::path& path) {
    const JudgingOptions& judging = options_.judging;
    const Strings operands{options_.solution, as_operand(path)};
    const std::string debug = options_.debug ? "--debug" : "";
    if (problem().is_package()
            ? options_.save
            : is_tested_alike(path, problem(), *rules_.settings, judging.overrides, context_.toolchain.cache()))
        return judging.command_line(Strings{"test"} + operands + Strings{debug});

    // Unlike `test`, `shrink` takes the input from one place and the rules from another.
    std::string rules = rules_.taken_from.empty() ? options_.problem : as_operand(rules_.taken_from);
    if (rules.empty() && problem().is_package() && problem().has_cases()) rules = as_operand(problem().origin.folder);
    if (rules.empty() && !input_file_.empty() && enclosing(resolved(input_file_), has_description))
        rules = as_operand(input_file_);
    return judging.command_line(
        Strings{"shrink"} + operands +
        Strings{rules, options_.reference.empty() ? "" : "--reference=" + options_.reference, debug});
}

}  // namespace judge
