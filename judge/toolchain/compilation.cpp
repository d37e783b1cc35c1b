// Under a key of all that is known beforehand, which is the tool, the flags, the sources and the environment, the cache
// keeps the name of the last program and all that the compiler read for it. That name is a hash of the sources and of
// the program's own files, so a program that is built again and comes out the same keeps its remembered results.
#include "toolchain/compilation.h"

#include <algorithm>
#include <csignal>
#include <future>

#include "base/paths.h"
#include "base/text.h"
#include "sandbox/process/ending.h"
#include "source/source_type.h"
#include "source/user_settings.h"
#include "store/read_log.h"
#include "toolchain/build_layout.h"
#include "toolchain/build_sandbox.h"
#include "toolchain/flags.h"
#include "toolchain/installations.h"
#include "toolchain/linker.h"

namespace judge {
namespace {

constexpr const char* kWarningsFile = "judge-warnings";

/// GCC and Clang open a message with their own name if it is about no file.
bool refuses_flag(std::string_view messages, const std::string& tool) {
    const std::string_view first = messages.substr(0, messages.find('\n'));
    const std::string_view speaker = first.substr(0, first.find(": error: "));
    const bool is_driver = speaker.size() < first.size() && (speaker == tool || speaker == "clang");
    return is_driver && (contains(first, " option") || contains(first, " argument"));
}

class Compilation {
public:
    Compilation(const BuildRequest& request, const SourceFiles& sources, const CompilerSetup& setup)
        : request_(request), sources_(sources), language_(*sources.language), tool_(setup.tool), setup_(setup) {}

    Build find_or_compile() {
        Cache& cache = setup_.cache;
        const std::string of_sources = key_of_sources();
        const std::string key = Sha256().add(of_sources).add(access_.key()).finish();
        if (std::optional<KeptText> known = recall_if_unchanged(cache, key)) {
            const std::vector<std::string_view> lines = split(known->text, '\n');
            if (const std::optional<CacheEntry> entry = cache.find(std::string(lines.front())))
                return {.program = program(*entry, {lines.begin() + 1, lines.end()}), .reads = std::move(known->reads)};
        }

        if (is_worth_building_unwatched(key)) {
            if (Build built = compile_and_keep(of_sources, key, false); built.program) return built;
        }
        return compile_and_keep(of_sources, key, true);
    }

private:
    using Ended = BuildSandbox::Ended;

    /// A compiler with a cache of its own looks at thousands of files to check that, and watching it doubles its time.
    /// Most versions of a source that is being edited are built only once, so only the second build is made reusable.
    bool is_worth_building_unwatched(const std::string& key) const {
        if (language_.cache_variable.empty() || request_.confinement || request_.is_problems_own) return false;
        const std::string mark = Sha256().add_field("built once").add(key).finish();
        return setup_.cache.recall(mark).empty() && setup_.cache.remember(mark, "yes");
    }

    Build compile_and_keep(const std::string& of_sources, const std::string& key, bool watches) {
        Cache& cache = setup_.cache;
        BuildSandbox sandbox(access_, watches);
        const std::future<void> trimming = std::async([&] { cache.trim_if_due(); });
        const Ended ended = run_compiler(sandbox);
        trimming.wait();
        if (watches && !sandbox.is_watched())
            setup_.observer.note(
                "unwatched",
                "nothing is reused here, since it is not known what programs read; `judge doctor` says why");
        Reads reads = sandbox.reads();
        const Strings included = sources_among(reads.files());
        reads.add(read_ahead_);
        if (!ended.succeeded())
            return {.diagnostics = explain(with_first_error(ended, sandbox), sandbox) + note_on_left_out(),
                    .reads = std::move(reads)};
        if (language_.run.front() == "{program}" && !is_there(sandbox.folder() / "program"))
            return {.diagnostics = fmt::format("error: {} is no whole program\n", request_.source)};

        if (const std::string said = messages_of(ended, sandbox.folder()); !trim(said).empty())
            write_atomically(sandbox.folder() / kWarningsFile, said);
        const CacheEntry entry =
            cache.store_by_contents(of_sources, [&](const fs::path& folder) { copy_files(sandbox.folder(), folder); });
        // If a source was saved meanwhile, the program is not known to be the one that the key stands for.
        if (key_of_sources() == of_sources)
            keep_with_reads(cache, key, {joined(Strings{entry.folder.filename()} + included, "\n"), reads});
        return {.program = program(entry, included), .reads = std::move(reads)};
    }

    /// Picks out the code that is not the system's or the toolchain's.
    Strings sources_among(Strings files) const {
        std::erase_if(files, [&](const std::string& file) {
            const auto holds_it = [&](const fs::path& folder) { return lies_in(file, folder.native()); };
            if (is_systems(file) || std::ranges::any_of(precompiled_folders_, holds_it) || !fs::is_regular_file(file))
                return true;
            if (!is_within(file, sources_.folder) && std::ranges::any_of(tool_.folders, holds_it)) return true;
            // A header may have any name, and libraries are read too.
            return language_.is_c_family() ? contains(read_start(file, kibibytes(1)), std::string(1, '\0'))
                                           : source_type_of(file).syntax != language_.syntax;
        });
        return files;
    }

    std::string note_on_left_out() const {
        if (given_.left_out_flags.empty()) return {};
        return fmt::format("built without your flags {}, which no judge has\n", joined(given_.left_out_flags, " "));
    }

    std::string key_of_sources() const {
        Sha256 hash;
        hash.add_field(tool_.identity).add_field(language_.prelude);
        if (!given_.command.empty()) hash.add_field(find_on_path(given_.command.front()).value_or("").native());
        for (const Strings& words :
             {wanted_.command, wanted_.flags, wanted_.warning_flags, language_.static_flags, wanted_.include_flags}) {
            for (const std::string& word : words) hash.add_field(word);
            hash.add(";");
        }
        for (const std::string& file : sources_.files + sources_.companions + sources_.data_files)
            hash.add_field((sources_.folder / file).native()).add_field(sha256_of_file(sources_.folder / file));
        return hash.finish();
    }

    Placeholders placeholders(const fs::path& folder) const {
        Placeholders values = layout_.placeholders(folder);
        values.insert({{"tool", {tool_.path}},
                       {"tool_folder", {fs::canonical(tool_.path).parent_path()}},
                       {"flags", language_.flags + (request_.mode.local ? language_.local_flags : Strings())},
                       {"properties", given_.properties}});
        return values;
    }

    Ended run_with(BuildSandbox& sandbox, Strings flags) const {
        if (language_.compile.empty()) {
            fs::create_directory(sandbox.folder());
            layout_.lay_out(sandbox.folder());
            Ended at_once;
            at_once.ending = Ending::exited;
            return at_once;
        }
        if (language_.is_c_family() &&
            std::ranges::any_of(sources_.files, [&](const auto& file) { return layout_.is_copied(file); }))
            flags.push_back(language_.include_flag + sources_.folder.native());
        Placeholders values = placeholders(".");
        values["flags"] = given_.warning_flags + flags + given_.include_flags;
        Strings arguments = fill_in(given_.command, values);
        arguments.front() = find_on_path(arguments.front()).value_or(arguments.front());
        return sandbox.run({.arguments = arguments,
                            .lay_out = [&] { layout_.lay_out(sandbox.folder()); },
                            .shown = precompiled_folders_,
                            .limits = request_.limits});
    }

    Ended link_as_best_possible(BuildSandbox& sandbox, const Strings& flags) const {
        if (request_.mode.sanitized || request_.mode.for_gdb || language_.static_flags.empty())
            return run_with(sandbox, flags);
        const Strings fast = flags_for_fast_linker(language_, given_.command + flags, setup_);
        Ended ended = run_with(sandbox, fast + flags + language_.static_flags);
        const auto said = [&](const char* phrase) { return contains(ended.error_output, phrase); };
        // The usual linker has the last word, and its messages are those that people know.
        if (!fast.empty() && (said("ld.gold") || said("ld returned") || said("linker command failed")))
            ended = run_with(sandbox, flags + language_.static_flags);
        const bool lacks_library = said("cannot find -l") || said("unable to find library") || said("-static");
        return !ended.succeeded() && lacks_library ? run_with(sandbox, flags) : ended;
    }

    Ended run_with_precompiled(BuildSandbox& sandbox) {
        const std::unique_ptr<Precompiled> ahead =
            setup_.precompiler.find_for(request_, sources_, tool_, given_, setup_.access);
        if (ahead && ahead->is_ready()) {
            precompiled_folders_ = {ahead->folder()};
            read_ahead_ = ahead->reads_of_programs();
            Ended ended = link_as_best_possible(sandbox, ahead->flags_to_use() + given_.flags);
            const bool is_suspect = ahead->is_suspect(ended.succeeded(), diagnostics_of(ended), sources_.folder);
            if (!is_suspect && ahead->restore_places(ended)) return ended;
            ended = link_as_best_possible(sandbox, given_.flags);
            if (is_suspect && ended.succeeded()) ahead->distrust();
            return ended;
        }
        Ended ended = link_as_best_possible(sandbox, given_.flags);
        if (ahead) setup_.precompiler.note_miss(*ahead, request_, sandbox.files_opened());
        return ended;
    }

    Ended run_compiler(BuildSandbox& sandbox) {
        for (;;) {
            Ended ended = run_with_precompiled(sandbox);
            const std::string standard = given_.standard;
            const bool lacks_standard =
                refuses_flag(ended.error_output, tool_.path.filename()) && contains(ended.error_output, standard);
            if (!lacks_standard || !given_.take_older_standard()) return ended;
            setup_.observer.note("standard " + standard, fmt::format("{} is too old for the judge's {}, so it gets {}",
                                                                     tool_.path.filename(), standard, given_.standard));
        }
    }

    static const std::string& diagnostics_of(const Outcome& outcome) {
        return outcome.error_start.empty() ? outcome.error_output : outcome.error_start;
    }

    /// Only the start of the messages is kept, and warnings may have filled it.
    Ended with_first_error(const Ended& failed, BuildSandbox& sandbox) const {
        if (!language_.is_c_family() || failed.error_start.empty() || contains(failed.error_start, "error: "))
            return failed;
        const Ended quiet = link_as_best_possible(sandbox, given_.flags + Strings{"-w"});
        return quiet.succeeded() ? failed : quiet;
    }

    /// A compiler that failed for reasons of its own is an Error, since CE would blame the source.
    std::string explain(const Ended& outcome, BuildSandbox& sandbox) const {
        const fs::path& scratch = sandbox.folder();
        if (!outcome.obstacle.empty())
            throw Error("cannot compile {}: {}\n{}", request_.source, outcome.obstacle,
                        indented(messages_of(outcome, scratch)));
        if (outcome.ending == Ending::not_started || (outcome.ending == Ending::signalled && outcome.code == SIGKILL)) {
            throw Error("the compiler for {} {}", request_.source, describe_ending(outcome, request_.limits));
        }
        std::string text = messages_of(outcome, scratch);
        if (refuses_flag(text, tool_.path.filename()))
            throw Error("the compiler refuses a flag, so look at {}:\n{}", settings_file(), indented(text));
        if (outcome.ending != Ending::exited || trim(text).empty()) {
            text.insert(0, fmt::format("the compiler {}\n", describe_ending(outcome, request_.limits)));
        }
        if (!text.ends_with('\n')) text += '\n';
        return sandbox.refusals(outcome, request_.source) + Program{.source = request_.source}.with_own_paths(text);
    }

    /// What the compiler printed, with the whole paths of the sources in place of those of their copies.
    std::string messages_of(const Ended& outcome, const fs::path& scratch) const {
        std::string text = diagnostics_of(outcome);
        if (!language_.reads_in_place) text.insert(0, outcome.output.substr(0, 1 << 14));
        text = '\n' + replace_all(text, (scratch / "").native(), "./");
        for (const std::string& file : sources_.files + sources_.companions) {
            if (!layout_.is_copied(file)) continue;
            const std::string copy = layout_.name_of_copy(file);
            text = replace_all(replace_all(text, '\n' + copy, "\n./" + copy), "./" + copy,
                               (sources_.folder / file).native());
        }
        return text.substr(1);
    }

    Program program(const CacheEntry& entry, const Strings& included) const {
        Program built{.source = request_.source,
                      .identity = entry.folder.filename(),
                      .mode = request_.mode,
                      .can_be_sanitized = !language_.debug_flags.empty(),
                      .run = language_.run,
                      .placeholders = placeholders(entry.folder),
                      .environment = language_.environment,
                      .out_of_memory = language_.out_of_memory,
                      .needs = tool_.folders,
                      .entry = entry};
        built.needs.push_back(entry.folder);
        built.syntax = language_.syntax;
        for (const std::string& file : sources_.files + sources_.companions)
            built.source_files.insert(sources_.folder / file);
        built.source_files.insert(included.begin(), included.end());
        // A runtime may be another than the tool, as Kotlin's java is.
        built.needs = built.needs + installation_of(language_.run.front());
        if (is_there(entry.folder / kWarningsFile)) built.warnings = read_file(entry.folder / kWarningsFile);
        built.pass_on_folders(kLibraryPath);
        if (!language_.reads_in_place && !request_.alone) built.pass_on_folders(language_.include_variable);
        return built;
    }

    const BuildRequest& request_;
    const SourceFiles& sources_;
    const Language& language_;
    const BuildLayout layout_{sources_};
    const Tool& tool_;
    const CompilerSetup& setup_;
    const BuildFlags wanted_ = flags_for(request_, language_, sources_.files.front());
    BuildFlags given_ = wanted_;  ///< An old compiler gets an older standard.
    const BuildAccess access_ = setup_.access.showing(request_.confinement.value_or(Confinement()).shown);
    std::vector<fs::path> precompiled_folders_;  ///< If anything precompiled is used, this has its folder.
    Reads read_ahead_;
};

}  // namespace

Build compile(const BuildRequest& request, const SourceFiles& sources, const CompilerSetup& setup) {
    return Compilation(request, sources, setup).find_or_compile();
}

}  // namespace judge
