#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/byte_stream.h"
#include "base/files.h"
#include "model/observer.h"

namespace judge {

class NoteTaker final : public Observer {
public:
    void note(std::string_view topic, const std::string& text) override;
    void progress(std::string_view /*activity*/, std::size_t /*done*/, std::size_t /*total*/) override {}

    std::string notes;

private:
    std::mutex mutex_;
};

using FileTexts = std::map<std::string, std::string>;

/// An empty folder for one test's files.
class TestFolder {
public:
    const fs::path& top() const { return folder_.path(); }
    fs::path at(const std::string& name) const { return top() / name; }

    /// Folders are made as needed, and a text that opens with #! becomes executable.
    void write(const FileTexts& files) const;
    std::string read(const std::string& name) const { return read_file(at(name)); }
    bool has(const std::string& name) const { return fs::exists(at(name)); }

private:
    TemporaryFolder folder_;
};

/// A shell script, which serves as a program without taking time to compile.
inline std::string script(std::string_view body) {
    return "#!/bin/sh\n" + std::string(body) + '\n';
}

/// The message of the Error that `action` throws, or "no error".
std::string error_from(const std::function<void()>& action);

}  // namespace judge
