#include "toolchain/cargo.h"

#include <algorithm>

#include "base/config_value.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "sandbox/process/ending.h"
#include "sandbox/process/sandbox.h"
#include "source/source_files.h"
#include "toolchain/dependencies.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

constexpr const char* kManifest = "Cargo.toml";
constexpr const char* kRecord = "judge-sources";
constexpr const char* kFetched = "/registry/src/";
/// The first build has all the dependencies to compile.
constexpr Limits kCargoLimits{.cpu = std::chrono::minutes(20), .memory = mebibytes(8192), .output = mebibytes(4096)};

struct Binary {
    std::string package;
    std::string name;
    fs::path main_file;
    bool is_default;
};

class CargoProject {
public:
    CargoProject(fs::path cargo, fs::path folder) : cargo_(std::move(cargo)), folder_(std::move(folder)) {
        std::string printed;
        const Outcome outcome = run_cargo({"metadata", "--no-deps", "--offline", "--format-version=1"}, {}, printed);
        if (!outcome.succeeded()) fail(outcome, outcome.error_output);
        metadata_ = ConfigValue::parse(printed, folder_ / kManifest);  // JSON is YAML.
    }

    /// Returns the binaries whose main file is `source`, or lies in it.
    std::vector<Binary> binaries_in(const fs::path& source) const {
        std::vector<Binary> found;
        for (const ConfigValue& package : metadata_["packages"].items()) {
            for (const ConfigValue& target : package["targets"].items()) {
                const fs::path main_file = resolved(target["src_path"].text());
                if (target["kind"].words() != Strings{"bin"} || !is_within(main_file, source)) continue;
                const ConfigValue& chosen = package["default_run"];
                found.push_back({package["name"].text(), target["name"].text(), main_file,
                                 chosen && chosen.text() == target["name"].text()});
            }
        }
        if (std::ranges::count(found, true, &Binary::is_default) == 1)
            std::erase_if(found, [](const Binary& binary) { return !binary.is_default; });
        return found;
    }

    Build build(const Binary& binary, const BuildRequest& request, const Language& rust, Cache& cache) const {
        const Strings profile = profile_for(request.mode);
        const CacheEntry products =
            cache.workspace(Sha256().add_field("cargo").add_field(folder_.native()).add(joined(profile, " ")).finish());
        const fs::path target = products.folder / "target";
        fs::create_directories(target / "release");
        const Descriptor lock = wait_for_lock(target, Lock::exclusive);
        const Strings options{"--release", "--package", binary.package, "--target-dir", target};
        if (has_unseen_change(target)) fs::remove_all(target / "release");
        record_sources(target);

        std::string printed;
        const Outcome outcome =
            run_cargo(Strings{"rustc", "--message-format=json-render-diagnostics", "--bin", binary.name} + options +
                          Strings{"--", "--remap-path-prefix==" + metadata_["workspace_root"].text()} +
                          rust.warning_flags + (request.mode.local ? rust.local_flags : Strings()),
                      profile, printed);
        record_sources(target);
        Program program{.source = request.source,
                        .mode = request.mode,
                        .can_be_sanitized = true,
                        .run = {"{program}"},
                        .out_of_memory = rust.out_of_memory};
        const std::string said =
            program.with_own_paths(outcome.error_start.empty() ? outcome.error_output : outcome.error_start);
        if (!outcome.succeeded()) {
            // A crate that cannot be fetched or built is no fault of the solution's.
            if (contains(outcome.error_output, "could not compile `") && !contains(said, kFetched))
                return {.diagnostics = said};
            fail(outcome, said);
        }

        const fs::path executable = executable_in(printed, binary);
        program.identity = Sha256().add_field("cargo's program").add(sha256_of_file(executable)).finish();
        program.entry = cache.find_or_store(
            program.identity, [&](const fs::path& folder) { copy_files(executable, folder / "program"); });
        program.placeholders = {{"program", {program.entry.folder / "program"}}};
        program.needs = {program.entry.folder};
        program.warnings = said;
        program.pass_on_folders(kLibraryPath);
        return {std::move(program)};
    }

private:
    /// Returns the outcome, and adds its stdout to `printed`.
    Outcome run_cargo(const Strings& arguments, const Strings& variables, std::string& printed) const {
        const Command command{.arguments = Strings{cargo_, "--quiet", "--color=never"} + arguments,
                              .environment = variables + build_environment(),
                              .folder = folder_};
        return Sandbox(Containment::off, Purpose::build).run(command, kCargoLimits, -1, [&](std::string_view text) {
            printed += text;
        });
    }

    [[noreturn]] void fail(const Outcome& outcome, std::string_view said) const {
        throw Error("cargo {} on {}:\n{}", describe_ending(outcome, kCargoLimits), folder_, trim(said));
    }

    static Strings profile_for(BuildMode mode) {
        Strings settings;
        if (mode.sanitized) settings = {"OVERFLOW_CHECKS=true", "DEBUG_ASSERTIONS=true"};
        if (mode.for_gdb) settings = settings + Strings{"OPT_LEVEL=0", "DEBUG=true", "STRIP=none", "PANIC=abort"};
        for (std::string& setting : settings) setting.insert(0, "CARGO_PROFILE_RELEASE_");
        return settings;
    }

    /// A line for each of the user's files that any crate was built from: its hash, and its path.
    void record_sources(const fs::path& target) const {
        std::set<std::string> files;
        for (const fs::path& rules : list_folder(target / "release" / "deps")) {
            if (rules.extension() != ".d") continue;
            for (const std::string& file : parse_make_rules(read_file(rules), metadata_["workspace_root"].text())) {
                if (!contains(file, kFetched) && !is_within(file, target) && fs::is_regular_file(file))
                    files.insert(file);
            }
        }
        std::string record;
        for (const std::string& file : files) record += fmt::format("{} {}\n", sha256_of_file(file), file);
        write_atomically(target / kRecord, record);
    }

    /// Cargo goes by the times of files, and would miss an older version that is put back with its time.
    static bool has_unseen_change(const fs::path& target) {
        if (!is_there(target / kRecord)) return true;
        const std::string record = read_file(target / kRecord);
        return std::ranges::any_of(split(record, '\n'), [&](std::string_view line) {
            const fs::path file = line.substr(line.find(' ') + 1);
            return fs::is_regular_file(file) && fs::last_write_time(file) <= fs::last_write_time(target / kRecord) &&
                   !line.starts_with(sha256_of_file(file));
        });
    }

    fs::path executable_in(std::string_view messages, const Binary& binary) const {
        for (const std::string_view line : split(messages, '\n')) {
            if (!contains(line, R"("executable":")")) continue;
            const ConfigValue message = ConfigValue::parse(std::string(line), folder_ / kManifest);
            if (message["target"]["name"].text() == binary.name) return message["executable"].text();
        }
        throw Error("cargo names no executable for {}", binary.main_file);
    }

    fs::path cargo_;
    fs::path folder_;
    ConfigValue metadata_;
};

}  // namespace

std::optional<fs::path> cargo_project_of(const fs::path& source) {
    const auto is_project = [](const fs::path& folder) { return is_there(folder / kManifest); };
    if (source.extension() == ".rs") return enclosing(source.parent_path(), is_project);
    return is_project(source) ? std::optional(source) : std::nullopt;
}

std::set<fs::path> files_of_project(const fs::path& project) {
    std::set<fs::path> files;
    for (const fs::path file : list_files_below(project)) {
        if ((file.extension() == ".rs" || file.filename() == kManifest) && fs::is_regular_file(project / file))
            files.insert(project / file);
    }
    return files;
}

std::optional<Build> build_with_cargo(const BuildRequest& request, const Language& rust, Cache& cache,
                                      Observer& observer) {
    const std::optional<fs::path> folder = cargo_project_of(request.source);
    if (!folder) return std::nullopt;
    const std::optional<fs::path> cargo = find_on_path("cargo");
    if (!cargo) {
        observer.note("cargo",
                      fmt::format("cargo is not installed, so {} is built without its {}", request.source, kManifest));
        return std::nullopt;
    }
    const CargoProject project(*cargo, *folder);
    const std::vector<Binary> binaries = project.binaries_in(request.source);
    if (binaries.size() == 1) return project.build(binaries.front(), request, rust, cache);
    if (!fs::is_directory(request.source)) return std::nullopt;
    return Build{
        .diagnostics = binaries.empty()
                           ? fmt::format("the Cargo project {} has no binary", *folder)
                           : fmt::format("the Cargo project {} has {} binaries; name the source of one, such as {}",
                                         *folder, binaries.size(), binaries.front().main_file),
        .unsupported = true};
}

}  // namespace judge
