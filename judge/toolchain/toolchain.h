#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "model/observer.h"
#include "source/bundle.h"
#include "source/user_settings.h"
#include "store/cache.h"
#include "toolchain/build.h"
#include "toolchain/precompiled/precompiler.h"
#include "toolchain/staging.h"
#include "toolchain/tool.h"

namespace judge {

/// Turns sources into programs. Any number of threads may use it at once.
class Toolchain {
public:
    Toolchain(UserSettings settings, const fs::path& cache_root, Observer& observer,
              Containment containment = Containment::full);

    /// A source that does not compile is a result. One that cannot be read is an Error.
    Build build(const BuildRequest& request);

    /// Builds a program that the harness depends on. If that fails, the Error names its role.
    Program require(const BuildRequest& request, std::string_view role);

    const std::vector<Language>& languages() const { return settings_.languages; }
    /// Each language's tool is looked for only once.
    const std::optional<Tool>& tool_for(const Language& language);
    /// Whether the kernel keeps a build from reading what it should not.
    bool can_confine() const;
    Cache& cache() { return cache_; }

    /// Puts a C or C++ source's local headers into it. Returns nothing for another language.
    std::optional<Bundle> bundled(const fs::path& source) const;

    /// The user's own files that go into a program.
    std::set<fs::path> files_of(const fs::path& source) const;

private:
    Build build_by_kind(const BuildRequest& request);
    BuildAccess access(const BuildRequest& request, const Language& language, const Tool& tool);
    Build build_staged(BuildRequest request, Staged staged, const Tool& tool);
    bool has_working_tool(const Language& language);
    /// Returns PyPy or Python 2 in place of Python 3, if the main file calls for that.
    const Language* as_main_file_says(const BuildRequest& request, const Language* language, const fs::path& main);
    Build unknown_language(const fs::path& source) const;
    /// Returns the folder with the classes of the JVM's server, which is built when it is first needed.
    std::optional<fs::path> jvm_server();

    UserSettings settings_;
    Cache cache_;
    Precompiler precompiler_{cache_};
    Observer& observer_;
    Containment containment_;
    std::mutex tools_mutex_;
    std::map<std::string, std::optional<Tool>> tools_;
    std::once_flag jvm_server_built_;
    std::optional<Program> jvm_server_;
};

}  // namespace judge
