// When runs are served (sandbox/servers/serving.h), and what is done before anything that they show is believed.
#pragma once

#include <functional>

#include "evaluate/workers.h"
#include "model/observer.h"

namespace judge {

/// Does `work` with its Python and JVM programs served, which is many times as fast. `work` returns whether it has
/// found something that will be reported. After a find, an Error or a run near a limit, work that had served runs is
/// done again with ordinary ones, and only that counts.
///
/// Once served runs have found what ordinary ones do not, the worker serves no more.
bool find_with_servers(Worker& worker, Observer& observer, const std::function<bool()>& work);

enum class Finding { nothing, unconfirmed, confirmed };

/// Does `work` as find_with_servers() does, but leaves a find unconfirmed. This is for work where one find soon takes
/// the place of another.
Finding look_with_servers(Worker& worker, Observer& observer, const std::function<bool()>& work);
/// Repeats `work` with ordinary runs, and returns whether they find it too.
bool confirm(Worker& worker, Observer& observer, const std::function<bool()>& work);

/// Shrinking would take every input for one that passes if served runs hid the failure. So `shows_again` repeats a
/// finding of ordinary runs with served ones, and if it is gone, the worker serves no more.
void check_servers(Worker& worker, Observer& observer, const std::function<bool()>& shows_again);

}  // namespace judge
