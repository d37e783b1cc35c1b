#pragma once

#include <functional>

#include "evaluate/workers.h"
#include "model/observer.h"

namespace judge {

/// Does `work` with its Python programs forked from interpreters that have started already, which is many times as
/// fast. `work` returns whether it has found something that will be reported. If anything was forked and it has, or it
/// throws an Error, or a fork came near a limit, it is done again with ordinary runs, and only that counts.
///
/// Once forks have failed to start, or have found what ordinary runs do not, the worker forks no more.
bool find_with_forks(Worker& worker, Observer& observer, const std::function<bool()>& work);

/// For work that would take a broken fork for an answer, as shrinking would for a passed case. `shows_again` repeats a
/// finding of ordinary runs. If it does not with forks, the worker forks no more.
void check_forks(Worker& worker, Observer& observer, const std::function<bool()>& shows_again);

}  // namespace judge
