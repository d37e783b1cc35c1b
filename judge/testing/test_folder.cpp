#include "testing/test_folder.h"

#include <algorithm>

namespace judge {

std::size_t TextStream::read(std::span<char> buffer) {
    const std::size_t count = text_.copy(buffer.data(), std::min(buffer.size(), piece_), offset_);
    offset_ += count;
    return count;
}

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
