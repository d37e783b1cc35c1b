// When runs are served (sandbox/servers/serving.h), and what is done before anything that they show is believed.
#pragma once

#include <functional>

#include "evaluate/workers.h"
#include "model/observer.h"

namespace judge {

/// Does `work` with its Python and JVM programs served, which is many times as fast. `work` returns whether it has
/// found something that will be reported. If any run was served and it has, or it throws an Error, or a run came near a
/// limit, it is done again with ordinary runs, and only that counts.
///
/// Once served runs have found what ordinary ones do not, the worker serves no more.
bool find_with_servers(Worker& worker, Observer& observer, const std::function<bool()>& work);

enum class Finding { nothing, unconfirmed, confirmed };

/// Does the same, but a find is left for confirm(). That is for work where one find soon takes the place of another.
Finding look_with_servers(Worker& worker, Observer& observer, const std::function<bool()>& work);
bool confirm(Worker& worker, Observer& observer, const std::function<bool()>& work);

/// For work that would take a broken server for an answer, as shrinking would for a passed case. `shows_again` repeats
/// a finding of ordinary runs. If it does not with served runs, the worker serves no more.
void check_servers(Worker& worker, Observer& observer, const std::function<bool()>& shows_again);

}  // namespace judge
