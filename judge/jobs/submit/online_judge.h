#pragma once

#include <memory>
#include <optional>

#include "base/paths.h"
#include "base/text.h"
#include "jobs/submit/http.h"
#include "model/observer.h"
#include "source/source_type.h"

namespace judge {

/// What is to be sent.
struct Submission {
    std::string file_name;
    std::string source;
    std::string main_class;  ///< For the languages of the JVM.
    SourceType type;
    Strings companions = {};  ///< The user's files that it imports, which are not sent.
};

/// Where it is to go. Credentials are only ever sent to an address that the user gave, never to `page`.
struct SubmitRequest {
    std::optional<Address> url;
    std::string contest;  ///< These three are empty unless the user gave them.
    std::string problem;
    std::string language;
    Strings problem_guesses;      ///< The file's stem, the problem's name, and so on.
    std::optional<Address> page;  ///< Stored with the problem, and used only to guess names.
    HttpOptions http;
};

/// For the user to confirm.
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

/// One judge's protocol. Its constructor reads the credentials, and does not use the network.
class OnlineJudge {
public:
    virtual ~OnlineJudge() = default;

    virtual Bytes source_limit() const = 0;
    /// Logs in, and chooses the contest, problem and language.
    virtual Destination prepare(const Submission& submission) = 0;
    /// Returns its id. After a Refusal it is certain that nothing was submitted, and after any other Error it is not.
    virtual std::string send(const Submission& submission) = 0;
    virtual Judgement poll(const std::string& id) = 0;
    /// Where the user can see it; with an empty id, all their submissions.
    virtual std::string page_of(const std::string& id) const = 0;
    Http& http() { return http_; }

protected:
    OnlineJudge(HttpOptions options, std::string on_denial) : http_(options, std::move(on_denial)) {}

    Http http_;
};

/// What --language means if it is an extension, with or without the dot.
SourceType source_type_called(const std::string& extension);

std::unique_ptr<OnlineJudge> domjudge(const SubmitRequest& request);
std::unique_ptr<OnlineJudge> kattis(const SubmitRequest& request);
std::unique_ptr<OnlineJudge> dodona(const SubmitRequest& request);

/// Polls with growing pauses, and as long as a 429 asks for, until there is a verdict. It is an Error if there is none
/// in time, or if the judge keeps failing.
Judgement await_judgement(OnlineJudge& judge, const std::string& id, Duration patience, Observer& observer);

}  // namespace judge
