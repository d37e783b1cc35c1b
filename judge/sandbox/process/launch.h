#pragma once

#include <sys/types.h>

#include <optional>

#include "base/descriptor.h"
#include "base/error.h"
#include "base/text.h"
#include "base/units.h"

namespace judge {

struct Pipe {
    Descriptor read_end;
    Descriptor write_end;

    /// Returns how much has been written, and not yet read.
    std::size_t unread() const;
};

Pipe make_pipe();
/// Makes a pseudo-terminal that passes bytes on unchanged, and whose reading end does not block. Returns nothing if the
/// system has none to give.
std::optional<Pipe> make_terminal();
void make_nonblocking(const Descriptor& descriptor);

/// Returns the strings as exec wants them, with a null at the end.
std::vector<char*> pointers_to(const Strings& strings);

/// Starts the launcher in a session of its own, with default signals, and with no descriptor but `socket`.
pid_t start_launcher(const Strings& arguments, int socket);

}  // namespace judge
