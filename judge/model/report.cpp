#include "model/report.h"

#include <algorithm>

namespace judge {

int Report::exit_status() const {
    int status = 0;
    for (const RunResult& run : runs) {
        // With more shards than cases some get none, and have nothing to object to.
        const bool idle = shard.count > 1 && run.cases.empty() && !run.compile_error;
        if (run.verdict() != Verdict::AC && !idle) status = std::max(status, run.verdict() == Verdict::JE ? 2 : 1);
    }
    for (const Verification& verification : verifications) {
        if (!verification.passed()) status = std::max(status, verification.has_judge_error() ? 2 : 1);
    }
    return status;
}

}  // namespace judge
