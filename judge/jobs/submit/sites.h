#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "jobs/submit/online_judge.h"
#include "model/problem.h"

namespace judge {

/// A kind of judge.
struct Site {
    std::string name;                                               ///< As --to has it.
    std::unique_ptr<OnlineJudge> (*connect)(const SubmitRequest&);  ///< Null for the browser.
    std::string_view domain = {};                                   ///< A problem whose page is there goes there.
};

const std::vector<Site>& sites();

/// The one called `name`, or else the one that the addresses point to. An Error if they do not settle it.
const Site& choose_site(const std::string& name, const SubmitRequest& request, const Problem& problem);

/// What a judge may call the problem, the likeliest first.
Strings problem_guesses(const Problem& problem, const fs::path& solution);

}  // namespace judge
