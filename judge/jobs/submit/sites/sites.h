#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/paths.h"
#include "base/text.h"
#include "jobs/http/http.h"
#include "jobs/submit/submit.h"
#include "model/observer.h"
#include "model/problem.h"
#include "source/source_type.h"

namespace judge {

/// What is to be sent.
struct Submission {
    std::string file_name;
    std::string source;
    std::string main_class;  ///< Only the languages of the JVM have one.
    SourceType type;
    Strings companions = {};  ///< The user's files that it imports, which are not sent.

    /// Changes the file's ending to one of these that is of its language, unless it is among them or none is.
    void end_with_one_of(const Strings& endings) {
        const fs::path name = file_name;
        const auto fitting = std::ranges::find_first_of(type.extensions, endings);
        if (fitting != type.extensions.end() && std::ranges::count(endings, name.extension().native()) == 0)
            file_name = name.stem().native() + *fitting;
    }
};

/// Where a submission is to go. Credentials are only ever sent to an address that the user gave, never to `page`.
struct SiteRequest {
    std::optional<Address> url;
    // The next three are empty unless the user gave them.
    std::string contest;
    std::string problem;
    std::string language;
    Strings problem_guesses;      ///< The file's stem, the problem's name, and so on.
    std::optional<Address> page;  ///< It is stored with the problem, and used only to guess names.
    HttpOptions http;
};

/// One judge's protocol. Its constructor reads the credentials, and does not use the network.
/// A new one gets a row in sites.cpp, its protocol in testing/stand_in.cpp, and a place in testing/submit_test.cpp.
class OnlineJudge {
public:
    virtual ~OnlineJudge() = default;

    virtual Bytes source_limit() const = 0;
    /// Logs in, and chooses the contest, problem and language. It may give the file an ending that the judge lists.
    virtual Destination prepare(Submission& submission) = 0;
    /// Returns its id. After a Refusal it is certain that nothing was submitted, and after any other Error it is not.
    virtual std::string send(const Submission& submission) = 0;
    virtual Judgement poll(const std::string& id) = 0;
    /// Says where the user can see that submission, or all of theirs if the id is empty.
    virtual std::string page_of(const std::string& id) const = 0;
    Http& http() { return http_; }

protected:
    OnlineJudge(HttpOptions options, std::string on_denial) : http_(options, std::move(on_denial)) {}

    Http http_;
};

/// What --language means if it is an extension, with or without the dot.
SourceType source_type_called(const std::string& extension);

std::unique_ptr<OnlineJudge> domjudge(const SiteRequest& request);
std::unique_ptr<OnlineJudge> kattis(const SiteRequest& request);
std::unique_ptr<OnlineJudge> dodona(const SiteRequest& request);

/// Polls with growing pauses, and as long as a 429 asks for, until there is a verdict. It is an Error if there is none
/// in time, or if the judge keeps failing.
Judgement await_judgement(OnlineJudge& judge, const std::string& id, Duration patience, Observer& observer);

/// A kind of judge.
struct Site {
    std::string name;                                             ///< This is what --to takes.
    std::unique_ptr<OnlineJudge> (*connect)(const SiteRequest&);  ///< It is null for the browser.
    KnownJudge known = {};                                        ///< A problem whose page is in its domain goes there.
};

const std::vector<Site>& sites();

/// Returns the site called `name`, or else the one that the addresses point to. It is an Error if they leave it open.
const Site& choose_site(const std::string& name, const SiteRequest& request, const Problem& problem);

/// Lists what a judge may call the problem, the likeliest first.
Strings problem_guesses(const Problem& problem, const fs::path& solution);

/// Puts the submission on the clipboard and opens the page, as far as there is a desktop with programs for that.
HandedToBrowser hand_to_browser(Cache& cache, const Submission& submission, const fs::path& solution,
                                const std::optional<Address>& page);

}  // namespace judge
