#include "testing/machine.h"

#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "testing/child.h"
#include "toolchain/tool.h"

namespace judge {

bool is_installed_tool(const std::string& tool) {
    return find_on_path(tool) &&
           ((tool != "rustc" && tool != "cargo") || Child({{tool, "--version"}}).wait().status == 0);
}

bool kernel_has_landlock() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0;
}

bool can_mount() {
    const TemporaryFolder folder;
    return Child({{"unshare", "-rm", "mount", "-t", "tmpfs", "none", folder.path()}}).wait().status == 0;
}

}  // namespace judge
