#include "evaluate/job_context.h"

#include <atomic>

#include "input/format_file.h"

namespace judge {

void JobContext::for_each(const std::string& activity, std::size_t count,
                          const std::function<bool(std::size_t, Worker&)>& job) const {
    std::atomic<std::size_t> done = 0;
    observer.progress(activity, 0, count);
    workers.for_each(count, [&](std::size_t index, Worker& worker) {
        const bool goes_on = job(index, worker);
        observer.progress(activity, ++done, count);
        return goes_on;
    });
}

void JobContext::build_ahead(const std::vector<BuildRequest>& requests) const {
    constexpr std::size_t kFewPrograms = 4;  // A solution, a reference, a generator and a validator.
    for_each("compiling", requests.size(), [&](std::size_t index, Worker&) {
        BuildRequest request = requests[index];
        request.is_one_of_many = requests.size() > kFewPrograms;
        if (fs::exists(request.source) && !input::is_format_file(request.source)) toolchain.build(request);
        return true;
    });
}

}  // namespace judge
