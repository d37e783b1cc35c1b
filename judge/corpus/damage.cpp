#include "corpus/damage.h"

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/text.h"

namespace judge {
namespace {

using namespace std::string_literals;

constexpr std::size_t kCasesProbed = 4;
constexpr Bytes kLargestProbed = mebibytes(4);

/// Spread over the corpus, so that they are not all samples.
std::vector<const Case*> cases_to_probe(const std::vector<const Case*>& cases) {
    const auto is_small = [](const std::string& file) {
        return file.empty() || fs::file_size(file) <= kLargestProbed.count;
    };
    std::vector<const Case*> chosen;
    for (std::size_t at = 0; at < cases.size();) {
        const Case& test = *cases[at];
        const bool fits = is_small(test.input) && is_small(test.answer);
        if (fits) chosen.push_back(&test);
        at += fits ? (cases.size() + kCasesProbed - 1) / kCasesProbed : 1;
    }
    return chosen;
}

/// How each kind of suspect damage has fared so far.
class AcceptedDamage {
public:
    void record(const Damaged& damaged, const Ruling& ruling) {
        bool& always_accepted = by_kind_.try_emplace(damaged.how, true).first->second;
        always_accepted = always_accepted && damaged.suspect && ruling.verdict == Verdict::AC;
    }

    void warn(std::string_view who, std::string_view what, Strings& warnings) const {
        std::vector<std::string_view> accepted;
        for (const auto& [how, always_accepted] : by_kind_) {
            if (always_accepted) accepted.push_back(how);
        }
        if (!accepted.empty())
            warnings.push_back(fmt::format("{} accepts {} that is {}", who, what, fmt::join(accepted, ", or ")));
    }

private:
    std::map<std::string_view, bool> by_kind_;
};

void probe_validators(Worker& worker, const std::vector<const Case*>& cases, const Validators& validators,
                      Verification& verification) {
    AcceptedDamage accepted;
    const fs::path file = worker.private_folder() / "damaged";
    for (const Case* test : cases) {
        for (const Damaged& damaged : damaged_forms(read_text(test->input, kLargestProbed), false)) {
            write_file(file, damaged.text);
            const Ruling ruling = validators.validate(worker, file, *test->settings);
            if (ruling.verdict == Verdict::JE) {
                // To a real judge any end but the accepting one is a refusal.
                verification.warnings.push_back(
                    fmt::format("when the input of {} is {}, {}", test->name, damaged.how, ruling.message));
                return;
            }
            accepted.record(damaged, ruling);
        }
    }
    if (validators.complete()) accepted.warn("input validation", "an input", verification.warnings);
}

void probe_output_judge(const JobContext& context, const std::vector<const Case*>& cases, const Jury& jury,
                        Verification& verification) {
    Worker& worker = context.workers.first();
    AcceptedDamage accepted;
    for (const Case* test : cases) {
        if (test->answer.empty() && !jury.interactor) continue;
        const std::string answer = test->answer.empty() ? "" : read_text(test->answer, kLargestProbed);
        const CleanFile input = open_case_file(test->input, worker.private_folder() / "input", context.observer);
        const CaseFiles files{input.path, worker.private_folder() / "answer", worker.private_folder() / "damaged"};
        write_file(files.answer, answer);
        // An interactor's answer file is not what a solution says, so any words will do to be damaged.
        for (const Damaged& damaged : damaged_forms(jury.interactor ? "some words\n" : answer, true)) {
            write_file(files.output, damaged.text);
            const Ruling ruling = jury.interactor
                                      ? jury.interactor->interact_with_file(worker.runner(), files, *test->settings)
                                      : jury.check(worker.runner(), files, *test->settings);
            if (ruling.verdict == Verdict::JE) {
                verification.jury_faults.push_back(
                    fmt::format("when the output for {} is {}, {}", test->name, damaged.how, ruling.message));
                return;
            }
            accepted.record(damaged, ruling);
        }
    }
    if (jury.interactor && !jury.checkers.empty()) return;  // It may leave the verdict to them.
    accepted.warn(jury.interactor ? jury.interactor->name() : jury.checkers.front().name(), "an output",
                  verification.warnings);
}

}  // namespace

std::vector<Damaged> damaged_forms(const std::string& text, bool is_output) {
    const Strings tokens = split_words(text);
    const bool numeric = !tokens.empty() && std::ranges::all_of(tokens, [](const std::string& token) {
        return parse_number(token).has_value();
    });
    std::vector<Damaged> forms{
        {"followed by an extra token", text + (text.empty() || text.ends_with('\n') ? "" : "\n") + "extra\n", numeric},
        {"junk", "\x7f\x01\xfe junk\0\xff -99999999999999999999999 %s\n"s, true}};
    // A list that runs to the end of the input may be empty, or shorter.
    if (!tokens.empty()) forms.push_back({"empty", "", is_output});
    if (tokens.size() > 1)
        forms.push_back({"cut short", std::string(trim(text.substr(0, text.rfind(tokens.back())))) + '\n', false});
    return forms;
}

void probe_jury(const JobContext& context, const PreparedProblem& prepared, const Validators& validators,
                Verification& verification) {
    context.observer.progress("trying damaged files", 0, 0);
    const std::vector<const Case*> cases = cases_to_probe(prepared.cases);
    const Jury& jury = prepared.jury;
    if (!validators.empty()) probe_validators(context.workers.first(), cases, validators, verification);
    if (jury.interactor || !jury.checkers.empty()) probe_output_judge(context, cases, jury, verification);
}

}  // namespace judge
