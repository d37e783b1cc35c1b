#pragma once

#include <sys/types.h>

#include <functional>
#include <map>

#include "base/files.h"
#include "base/text.h"
#include "base/units.h"

namespace judge {

/// How to start a program outside any sandbox.
struct Invocation {
    Strings arguments;
    fs::path folder = ".";
    std::map<std::string, std::string> environment = {};  ///< Over the test's own.
    std::string input = {};
    bool as_nobody = false;      ///< For a test that runs as root.
    bool is_supervised = false;  ///< It has a seccomp listener further out, so it can have none of its own.
    bool on_terminal = false;    ///< Its three streams are one pseudo-terminal, which all its output then comes from.
    bool on_pipe = false;        ///< Its stdin is a pipe, which stays open until wait().
};

struct Ran {
    int status;  ///< As a shell gives it: 128 + n after signal n.
    std::string out;
    std::string err;

    std::string text() const { return out + err; }
};

/// A running program, which is killed if it is still there at the end of this object's life.
class Child {
public:
    explicit Child(const Invocation& invocation);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    void signal(int number) const;
    /// More input, on its terminal or pipe.
    void type(std::string_view text) const;
    /// Whether it comes to print this.
    bool prints(std::string_view text);
    /// What it has printed so far, on both streams.
    std::string printed();
    /// Kills it after five minutes, so that a hang is a failure.
    Ran wait();

private:
    std::string stream(const char* name);

    TemporaryFolder streams_;
    Descriptor terminal_;
    Descriptor pipe_;
    std::string from_terminal_;
    pid_t id_ = -1;
};

/// Whether `condition` comes to hold within a minute.
bool eventually(const std::function<bool()>& condition);

}  // namespace judge
