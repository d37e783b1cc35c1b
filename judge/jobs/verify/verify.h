#pragma once

#include "evaluate/job_context.h"
#include "model/report.h"
#include "prepare/overrides.h"

namespace judge {

struct VerifyRequest {
    Strings problems;  ///< With none, every problem of the kit is verified.
    Overrides overrides;
    bool all = false;                             ///< A variant's remaining cases are run after its first TLE.
    bool is_fresh = false;                        ///< No result is taken from an earlier run.
    Containment containment = Containment::full;  ///< It is that of the workers.
    Shard shard;
    Strings flags;  ///< The shards of one job must have been given the same judging flags.
};

/// Verifying takes long, so each variant is shown as soon as it is done.
class VerifyObserver {
public:
    virtual ~VerifyObserver() = default;
    /// The limits are settled. The outline's variants are those to come, with only their names and what is expected.
    virtual void problem_started(const Verification& outline) = 0;
    virtual void variant_ended(const VariantResult& variant) = 0;
    virtual void problem_ended(const Verification& verification) = 0;
};

/// The regression check: each corpus is whole and valid, each jury is sound, and every variant ends as expected.
Report verify(const JobContext& context, const VerifyRequest& request, VerifyObserver& observer);

}  // namespace judge
