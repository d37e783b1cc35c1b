#pragma once

#include <optional>
#include <string>

#include "evaluate/job_context.h"
#include "model/result.h"
#include "prepare/overrides.h"

namespace judge {

struct SubmitRequest {
    std::string solution;
    std::string cases;  ///< The solution is checked on them first.
    Overrides overrides;
    bool force = false;  ///< It is sent even if it fails the local checks.
    // The next five are empty unless the user gave them.
    std::string site;
    std::string url;
    std::string contest;
    std::string problem;
    std::string language;
    bool allows_plain_http = false;
    Duration patience = std::chrono::seconds(300);  ///< The verdict is awaited for so long.
};

/// Where a submission will go, in the judge's own words.
struct Destination {
    std::string judge;
    std::string contest;
    std::string problem;
    std::string language;
};

struct Judgement {
    enum class State { pending, accepted, rejected, judge_error };
    State state;
    std::string words;  ///< The verdict, or how far it has got.
    std::string detail = {};
};

/// A submission cannot be taken back, so the user sees each step and has to agree. No text has a secret in it.
class SubmitObserver {
public:
    virtual ~SubmitObserver() = default;
    virtual void checked(const RunResult& run) = 0;
    virtual void objections_overruled(const Strings& objections) = 0;
    /// It throws an Error if the user does not agree.
    virtual void confirm(const Destination& destination, const std::string& file_name, Bytes size) = 0;
    virtual void submitted(const std::string& id, const std::string& page) = 0;
    /// After Ctrl-C, `outcome` says whether the solution was submitted.
    virtual void interrupted(const std::string& outcome) = 0;
};

/// Some judges take submissions only through their web page, where the user has to paste the source.
struct HandedToBrowser {
    fs::path source;
    bool is_on_clipboard;
    std::string page;  ///< It is empty if it is not known.
    bool is_opened;
};

/// It has objections, a judgement or a hand-over to the browser.
struct SubmitResult {
    Strings objections = {};  ///< They say why nothing was sent.
    bool has_local_judge_error = false;
    std::optional<Judgement> judgement = {};
    std::optional<HandedToBrowser> handed = {};
};

/// Checks the solution, sends it to a judge, and waits for the verdict.
SubmitResult submit(const JobContext& context, const SubmitRequest& request, SubmitObserver& observer);

}  // namespace judge
