#pragma once

#include <algorithm>
#include <functional>

#include "base/paths.h"
#include "testing/child.h"

namespace judge {

/// Does `work`, and waits until the cache has one more precompiled file called `name`.
inline void await_precompiled(const std::string& name, const std::function<void()>& work) {
    const auto count = [&] {
        return std::ranges::count_if(list_files_below(user_folder("XDG_CACHE_HOME", ".cache")),
                                     [&](const std::string& file) { return file.ends_with("/built/" + name); });
    };
    const auto before = count();
    work();
    if (!eventually([&] { return count() > before; })) throw Error("{} was not precompiled", name);
}

}  // namespace judge
