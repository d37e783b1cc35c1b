#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "evaluate/job_context.h"
#include "evaluate/jury.h"
#include "model/result.h"

namespace judge {

/// The time limit for the runs that a limit is to be inferred from.
constexpr Duration kLongestTrustedRun = std::chrono::seconds(60);

/// Whether the time limit must leave room for this variant, on some cases at least.
bool must_be_in_time(const Variant& variant);

/// The slowest of the cases on which it must.
Duration slowest_in_time(const Variant& variant, const RunResult& run);

/// The least limit that the rule allows above that time.
Duration limit_above(Duration slowest, const TimeRule& rule);

/// A warning if the variant's time is closer to the limit than the rule allows.
std::optional<std::string> check_margin(const Variant& variant, const RunResult& run, const TimeRule& rule);

/// Gives a package that names no time limit the one that its variants call for. The result is kept in the cache.
void settle_time_limit(const JobContext& context, Problem& problem, const Jury& jury);

}  // namespace judge
