#include "toolchain/cargo/cargo.h"

#include <algorithm>

#include "base/config_value.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "sandbox/process/ending.h"
#include "source/source_files.h"
#include "toolchain/build_sandbox.h"
#include "toolchain/cargo/confined_copy.h"
#include "toolchain/cargo/target_folder.h"
#include "toolchain/environment.h"

namespace judge {
namespace {

constexpr const char* kManifest = "Cargo.toml";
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
    CargoProject(fs::path cargo, const fs::path& folder, const BuildRequest& request, const CompilerSetup& setup)
        : cargo_(std::move(cargo)),
          request_(request),
          cache_(setup.cache),
          copy_(request.confinement ? std::optional(ConfinedCopy(request, setup)) : std::nullopt),
          access_(copy_ ? copy_->access : setup.access),
          folder_(copy_ ? copy_->project : folder) {
        BuildSandbox sandbox(access_);
        const Ended ended = run_cargo(sandbox, "metadata", {"--no-deps", "--format-version=1"});
        if (!ended.succeeded()) fail(ended, sandbox);
        metadata_ = ConfigValue::parse(ended.output, folder_ / kManifest);  // JSON is YAML.
    }

    const fs::path& folder() const { return folder_; }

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

    Build build(const Binary& binary, const Language& rust) const {
        BuildAccess access = access_;
        access.environment = access.environment + profile_for(request_.mode);
        TargetFolder target(cache_, Sha256().add_field("cargo").add_field(folder_.native()).add(access.key()).finish());
        access.caches.push_back(target.path());
        BuildSandbox sandbox(std::move(access));
        const std::string root = copy_ ? request_.source.native() : metadata_["workspace_root"].text();
        const Strings chosen{"--bin",        binary.name,    "--release",  "--package",
                             binary.package, "--target-dir", target.path()};
        const Ended ended = run_cargo(
            sandbox, "rustc",
            chosen + Strings{"--message-format=json-render-diagnostics", "--", "--remap-path-prefix==" + root} +
                rust.warning_flags + (request_.mode.local ? rust.local_flags : Strings()));
        target.keep(sandbox.reads());
        if (!ended.succeeded()) {
            // A crate that cannot be fetched or built is no fault of the solution's.
            if (!blames_project(ended)) fail(ended, sandbox);
            return {.diagnostics = sandbox.refusals(ended, request_.source) + messages_of(ended)};
        }

        const fs::path executable = executable_in(ended.output, binary);
        Program program{.source = request_.source,
                        .identity = Sha256().add_field("cargo's program").add(sha256_of_file(executable)).finish(),
                        .mode = request_.mode,
                        .can_be_sanitized = true,
                        .run = {"{program}"},
                        .out_of_memory = rust.out_of_memory};
        program.entry = cache_.find_or_store(
            program.identity, [&](const fs::path& folder) { copy_files(executable, folder / "program"); });
        program.placeholders = {{"program", {program.entry.folder / "program"}}};
        program.needs = {program.entry.folder};
        program.warnings = messages_of(ended);
        program.pass_on_folders(kLibraryPath);
        return {std::move(program)};
    }

private:
    using Ended = BuildSandbox::Ended;

    /// A contained cargo has no network, and cannot write a lock file beside the user's manifest. So if it fails before
    /// it compiles, it is tried again after a fetch.
    Ended run_cargo(BuildSandbox& sandbox, const std::string& command, const Strings& arguments) const {
        Strings words{cargo_, "--quiet", "--color=never", "--offline"};
        // Cargo reads settings in the folder where it starts and in all above. A confined build may not, so it starts
        // elsewhere, and is told where the project's settings are.
        if (const fs::path own = folder_ / ".cargo/config.toml"; copy_ && is_there(own))
            words = words + Strings{"--config", own};
        const BuildSandbox::Step step{
            .arguments = words + Strings{command, "--manifest-path", folder_ / kManifest} + arguments,
            .start = copy_ ? fs::path() : folder_,
            .limits = kCargoLimits};
        Ended ended = sandbox.run(step);
        if (ended.ending != Ending::exited || ended.succeeded() || has_compiled(ended) || (copy_ && !metadata_))
            return ended;
        if (const Outcome fetched = fetch(); !fetched.succeeded()) return {fetched, ""};
        sandbox.forget_reads();
        return sandbox.run(step);
    }

    /// A fetch is not contained, and cargo's settings in a project can name programs to run. So it starts in the
    /// project only if that is the user's own solution.
    Outcome fetch() const {
        const TemporaryFolder spare;
        if (copy_) write_project_to_fetch(metadata_, folder_, spare.path());
        const bool is_users_own = !copy_ && !request_.may_have_scripts;
        const Command command{.arguments = {cargo_, "--quiet", "--color=never", "fetch", "--manifest-path",
                                            (copy_ ? spare.path() : folder_) / kManifest},
                              .environment = user_environment(),
                              .folder = is_users_own ? folder_ : "/"};
        return Sandbox(Containment::off).run(command, kCargoLimits, -1);
    }

    static bool has_compiled(const Ended& ended) {
        return contains(ended.error_output, "could not compile `") ||
               contains(ended.error_output, "custom build command for `");
    }

    bool blames_project(const Ended& ended) const {
        const std::string said = ended.error_start + ended.error_output;
        if (contains(said, "custom build command for `")) return contains(said, '(' + folder_.native());
        return has_compiled(ended) && !contains(said, kFetched);
    }

    std::string messages_of(const Ended& ended) const {
        const std::string& said = ended.error_start.empty() ? ended.error_output : ended.error_start;
        return Program{.source = request_.source}.with_own_paths(
            copy_ ? replace_all(said, folder_.native(), request_.source.native()) : said);
    }

    [[noreturn]] void fail(const Ended& ended, BuildSandbox& sandbox) const {
        throw Error("cargo {} on {}:\n{}", describe_ending(ended, kCargoLimits), copy_ ? request_.source : folder_,
                    trim(sandbox.refusals(ended, request_.source) + messages_of(ended)));
    }

    static Strings profile_for(BuildMode mode) {
        Strings settings;
        if (mode.sanitized) settings = {"OVERFLOW_CHECKS=true", "DEBUG_ASSERTIONS=true"};
        if (mode.for_gdb) settings = settings + Strings{"OPT_LEVEL=0", "DEBUG=true", "STRIP=none", "PANIC=abort"};
        for (std::string& setting : settings) setting.insert(0, "CARGO_PROFILE_RELEASE_");
        return settings;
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
    const BuildRequest& request_;
    Cache& cache_;
    std::optional<ConfinedCopy> copy_;
    BuildAccess access_;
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

std::optional<Build> build_with_cargo(const BuildRequest& request, const Language& rust, const CompilerSetup& setup) {
    const std::optional<fs::path> folder = cargo_project_of(request.source);
    if (!folder || (request.confinement && *folder != request.source)) return std::nullopt;
    // A version manager would look for its toolchains in the home folder, which a confined build does not have.
    std::optional<fs::path> cargo =
        request.confinement ? find_on_path(setup.tool.path.parent_path() / "cargo") : std::nullopt;
    if (!cargo) cargo = find_on_path("cargo");
    if (!cargo) {
        setup.observer.note(
            "cargo", fmt::format("cargo is not installed, so {} is built without its {}", request.source, kManifest));
        return std::nullopt;
    }
    const CargoProject project(*cargo, *folder, request, setup);
    const std::vector<Binary> binaries = project.binaries_in(request.confinement ? project.folder() : request.source);
    if (binaries.size() == 1) return project.build(binaries.front(), rust);
    if (!fs::is_directory(request.source)) return std::nullopt;
    return Build{
        .diagnostics = binaries.empty()
                           ? fmt::format("the Cargo project {} has no binary", *folder)
                           : fmt::format("the Cargo project {} has {} binaries; name the source of one, such as {}",
                                         *folder, binaries.size(),
                                         *folder / binaries.front().main_file.lexically_relative(project.folder())),
        .unsupported = true};
}

}  // namespace judge
