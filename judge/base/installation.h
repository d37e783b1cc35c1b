#pragma once

#include "base/error.h"

namespace judge {

/// Where the files that come with the harness are.
struct Installation {
    fs::path launcher;
    fs::path online;       ///< The executable with the commands that use the network.
    fs::path kit_include;  ///< The folder that holds kit.h.
    fs::path starter;      ///< What `judge new` copies.
    bool in_build_tree = false;
    fs::path kit;            ///< The problems that come with the harness.
    fs::path format_reader;  ///< The sources that an exported format is read by.
    fs::path jvm_server;     ///< The sources of the server that runs Java and Kotlin in searches.
    fs::path jvm_channel;    ///< The native library of that server.
};

/// Found relative to the running executable, in a build tree or under a prefix, which may therefore be moved.
const Installation& installation();

/// Whether `path` is part of what was installed, which is never written to, whoever may.
bool is_installed(const fs::path& path);

}  // namespace judge
