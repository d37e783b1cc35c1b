#include "jobs/listen/first_build.h"

#include "base/paths.h"
#include "toolchain/toolchain.h"

namespace judge {
namespace {

class SilentObserver final : public Observer {
public:
    void note(std::string_view /*topic*/, const std::string& /*text*/) override {}
    void progress(std::string_view /*activity*/, std::size_t /*done*/, std::size_t /*total*/) override {}
};

}  // namespace

void FirstBuilds::start(const PostedProblem& problem, const fs::path& solution) {
    const BuildRequest request{.source = fs::absolute(solution), .known_judge = judge_of_page(problem.url, kSomeJudge)};
    if (!judges_.insert(request.known_judge.name).second) return;
    // The future keeps any exception, and nobody asks for it.
    last_ = std::async(std::launch::async, [request, earlier = std::move(last_)] {
        if (earlier.valid()) earlier.wait();
        SilentObserver observer;
        Toolchain(load_user_settings(), user_folder("XDG_CACHE_HOME", ".cache"), observer).build(request);
    });
}

}  // namespace judge
