#include "base/glob.h"

#include <fnmatch.h>

#include "base/error.h"
#include "base/text.h"

namespace judge {

bool covers(std::string_view pattern, const std::string& path) {
    constexpr std::size_t kMostAlternatives = 4096;
    if (pattern == path) return true;
    while (pattern.ends_with('/')) pattern.remove_suffix(1);
    Strings pending{std::string(pattern)};
    for (std::size_t tried = 0; !pending.empty(); ++tried) {
        if (tried > kMostAlternatives) {
            throw Error("the pattern {} has more than the limit of {} alternatives", pattern, kMostAlternatives);
        }
        const std::string next = std::move(pending.back());
        pending.pop_back();
        const std::size_t close = next.find('}');
        const std::size_t open = close == std::string::npos ? close : next.rfind('{', close);
        if (open == std::string::npos) {
            if (fnmatch(next.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0) return true;
            continue;
        }
        const std::string choices = next.substr(open + 1, close - open - 1) + ',';
        for (const std::string_view choice : split(choices, ',')) {
            pending.push_back(next.substr(0, open).append(trim(choice)).append(next, close + 1));
        }
    }
    return false;
}

}  // namespace judge
