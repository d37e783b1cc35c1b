#include "evaluate/run_lock.h"

namespace judge {

Crowd::Place::Place(Crowd& crowd, bool alone) : crowd_(crowd), alone_(alone) {
    std::unique_lock lock(crowd.mutex_);
    if (alone) ++crowd.loners_;
    crowd.changed_.wait(lock, [&] { return alone ? crowd.present_ == 0 : crowd.loners_ == 0; });
    found_others_ = crowd.present_++ > 0;
    arrival_ = ++crowd.arrivals_;
}

Crowd::Place::~Place() {
    const std::lock_guard lock(crowd_.mutex_);
    --crowd_.present_;
    if (alone_) --crowd_.loners_;
    crowd_.changed_.notify_all();
}

bool Crowd::Place::had_company() const {
    const std::lock_guard lock(crowd_.mutex_);
    return found_others_ || crowd_.arrivals_ != arrival_;
}

}  // namespace judge
