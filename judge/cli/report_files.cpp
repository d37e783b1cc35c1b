#include "cli/report_files.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "report/file_formats.h"

namespace judge {
namespace {

constexpr Bytes kStartOfReport = kibibytes(1);

bool is_json_report(const std::string& path) {
    // As it is written, it can be told by its first bytes. One that was laid out anew has to be read whole.
    const std::string start = read_start(path, kStartOfReport);
    const std::size_t number_end = start.find_first_not_of("0123456789", std::string_view(R"({"format":)").size());
    if (start.starts_with(R"({"format":)") && number_end != std::string::npos) {
        for (const char* next : {",\"runs\":[\n", R"(,"shard":{"index":)", R"(,"verifications":[{"problem":)"}) {
            if (std::string_view(start).substr(number_end).starts_with(next)) return true;
        }
    }
    try {
        read_json(read_file(path), path);
        return true;
    } catch (const Error&) {
        return false;
    }
}

bool is_junit_report(const std::string& path) {
    const std::string start = read_start(path, kStartOfReport);
    return start.starts_with("<?xml") &&
           trim(std::string_view(start).substr(start.find('>') + 1)).starts_with("<testsuite");
}

bool is_html_report(const std::string& path) {
    const std::string start = read_start(path, kStartOfReport);
    return start.starts_with("<!DOCTYPE html>") && contains(start, "<title>judge report</title>");
}

bool is_csv_report(const std::string& path) {
    return read_start(path, kStartOfReport).starts_with(kCsvHeader);
}

struct Format {
    const char* option;
    std::string ReportOptions::* destination;
    void (*write)(const Report&, const Sink&);
    bool (*is_report)(const std::string& path);
};

constexpr std::array kFormats{
    Format{"--json", &ReportOptions::json, write_json, is_json_report},
    Format{"--junit", &ReportOptions::junit, write_junit, is_junit_report},
    Format{"--html", &ReportOptions::html, write_html, is_html_report},
    Format{"--csv", &ReportOptions::csv, write_csv, is_csv_report},
};

/// A stream, such as /dev/stdout or a named pipe, must be written to and not replaced.
bool is_stream(const std::string& path) {
    return fs::exists(path) && !fs::is_regular_file(path);
}

/// `judge test --json a.cpp cases` must not cost the user a.cpp, nor `--json package.json` that.
bool would_destroy(const std::string& path, const Format& format) {
    return fs::is_regular_file(path) && fs::file_size(path) > 0 && !format.is_report(path);
}

}  // namespace

void write_output(const std::string& path, const std::function<void(const Sink&)>& write) {
    const bool is_stdout = path == "-" || path == "/dev/stdout";
    const Descriptor stream = !is_stdout && is_stream(path) ? open_to_write(path) : Descriptor();
    std::optional<PendingFile> file;
    if (!is_stdout && !stream) file.emplace(fs::is_symlink(path) ? fs::weakly_canonical(path) : fs::path(path));
    std::string buffer;
    const auto flush = [&] {
        if (file) return file->write(std::exchange(buffer, {}));
        if (is_stdout) return write_to_stream(STDOUT_FILENO, std::exchange(buffer, {}));
        write_all(stream.get(), std::exchange(buffer, {}), path);
    };
    write([&](std::string_view bytes) {
        if (buffer.append(bytes).size() >= 1 << 16) flush();
    });
    flush();
    if (file) file->commit();
}

bool claims_stdout(const ReportOptions& options) {
    return std::ranges::any_of(kFormats, [&](const Format& format) {
        return options.*format.destination == "-" || options.*format.destination == "/dev/stdout";
    });
}

void check_report_files(const ReportOptions& options) {
    std::set<fs::path> taken;
    for (const Format& format : kFormats) {
        const std::string& path = options.*format.destination;
        if (path.empty()) continue;
        if (!taken.insert(resolved(path)).second)
            throw Error("two reports would go to {}; give each its own place", path);
        if (fs::is_directory(path)) throw Error("{} {}: that is a folder; name a file", format.option, path);
        if (path == "-" || path == "/dev/stdout" || is_stream(path)) continue;
        if (would_destroy(path, format)) {
            throw Error("{} {}: that file holds something other than a report, and would be lost; name another",
                        format.option, path);
        }
        const PendingFile can_be_written(path);
    }
}

void write_report_files(const ReportOptions& options, const Report& report) {
    for (const Format& format : kFormats) {
        const std::string& path = options.*format.destination;
        if (!path.empty()) write_output(path, [&](const Sink& sink) { format.write(report, sink); });
    }
}

}  // namespace judge
