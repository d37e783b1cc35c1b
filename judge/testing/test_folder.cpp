#include "testing/test_folder.h"

#include <algorithm>

namespace judge {

void NoteTaker::note(std::string_view /*topic*/, const std::string& text) {
    const std::lock_guard lock(mutex_);
    notes += text + '\n';
}

void TestFolder::write(const FileTexts& files) const {
    for (const auto& [name, text] : files) {
        write_atomically(at(name), text);
        if (text.starts_with("#!")) fs::permissions(at(name), fs::perms(0755));
    }
}

std::string error_from(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& fault) {
        return fault.what();
    }
    return "no error";
}

}  // namespace judge
