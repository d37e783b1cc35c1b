#include "model/diff_result.h"

namespace judge {

bool DiffResult::is_new_failure(std::size_t index) const {
    return after.cases[index].failed() && (before.compile_error || !before.cases[index].failed());
}

Strings DiffResult::regressions() const {
    std::size_t failures = 0;
    for (std::size_t i = 0; i < after.cases.size(); ++i) failures += is_new_failure(i) ? 1U : 0U;
    Strings found;
    if (after.compile_error) found.emplace_back("it does not compile");
    if (failures > 0) found.push_back(counted(failures, "new failure"));
    if (!changed_outputs.empty()) found.push_back(counted(changed_outputs.size(), "changed output"));
    if (timing && timing->is_clearly_slower()) found.emplace_back("clearly slower");
    return found;
}

}  // namespace judge
