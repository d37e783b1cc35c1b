// Each generated file has three hashes: the one recorded in the package, the one of what lies on disk, and the one
// of what was last made here, which a stamp file beside the cases remembers with what it was made from.
// A file is made again only if that has changed, is put in place only if it has the recorded hash, and replaces
// only a file that is known to be generated. So neither a broken reference nor a careless command loses anything.

#include "corpus/generation.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "base/encoding.h"
#include "base/files.h"
#include "base/installation.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "corpus/data_producer.h"
#include "corpus/findings.h"
#include "corpus/hash_list.h"
#include "corpus/plan.h"
#include "evaluate/jury.h"

namespace judge {
namespace {

constexpr const char* kStampsFile = ".stamps";

/// A file that has been made and is not in place yet.
struct Draft {
    std::unique_ptr<PendingFile> file;  ///< Null if the one on disk is current.
    std::string hash;
    std::string ingredients;  ///< A hash of the program, its arguments and its input.
};

class Generator {
public:
    Generator(const JobContext& context, const Problem& problem, HashPolicy policy)
        : context_(context), problem_(problem), policy_(policy) {
        // A list that cannot be read, as after a merge conflict, does not stop an update.
        try {
            if (has_record_) recorded_ = parse_hash_list(read_text(hashes_file_, mebibytes(512)), hashes_file_);
        } catch (const Error&) {
            if (policy != HashPolicy::update) throw;
        }
    }

    Generation run(const std::function<bool(const std::string&)>& wanted) {
        if (wanted) std::erase_if(planned_, [&](const PlannedCase& planned) { return !wanted(name_of_case(planned)); });
        if (wanted && planned_.empty()) return {};
        choose_folder();
        const Descriptor lock = wait_for_lock(folder_, Lock::exclusive);
        const std::vector<std::size_t> open = survey();
        if (!open.empty()) make(open);
        if (policy_ != HashPolicy::reuse) settle_leftovers();

        Generation result{.cases = sound_cases(), .hold = hold_, .made = made_, .kept = planned_.size() - made_};
        if (policy_ == HashPolicy::update && faults_.empty() && (current_ != recorded_ || !has_record_)) {
            write_atomically(hashes_file_, format_hash_list(current_));
            result.recorded = true;
        }
        faults_.append_to(result.faults);
        return result;
    }

private:
    std::string name_of_case(const PlannedCase& planned) const { return recipe_.group + '/' + planned.name; }
    std::string key_of(const std::string& file) const { return key_prefix_ + file; }
    std::string path_of(const std::string& file) const { return folder_.native() + '/' + file; }

    void choose_folder() {
        folder_ = recipe_.folder;
        std::error_code refused;
        if (!is_installed(problem_.origin.folder) && !problem_.origin.is_unpacked)
            fs::create_directories(folder_, refused);
        if (!problem_.origin.is_unpacked && access(folder_.c_str(), W_OK) == 0) return;
        const CacheEntry entry = context_.toolchain.cache().workspace(
            Sha256().add("cases of ").add(problem_.origin.folder.native()).finish());
        hold_ = entry.hold;
        folder_ = entry.folder / "generated";
        fs::create_directories(folder_);
    }

    bool is_as_recorded(std::size_t index) const {
        return std::ranges::all_of(std::array{".in", ".ans"}, [&](const char* extension) {
            const std::string key = key_of(planned_[index].name + extension);
            return current_.contains(key) && current_.at(key) == hash_in(recorded_, key);
        });
    }

    /// Hashes what is on disk, and returns the cases that may have to be made.
    std::vector<std::size_t> survey() {
        context_.workers.for_each(planned_.size(), [&](std::size_t index, Worker&) {
            for (const char* extension : {".in", ".ans"}) {
                const std::string file = planned_[index].name + extension;
                if (access(path_of(file).c_str(), F_OK) != 0) continue;
                std::string hash = sha256_of_file(path_of(file));
                const std::lock_guard lock(mutex_);
                current_[key_of(file)] = std::move(hash);
            }
            return true;
        });
        std::vector<std::size_t> open;
        for (std::size_t index = 0; index < planned_.size(); ++index) {
            if (policy_ != HashPolicy::reuse || !is_as_recorded(index)) open.push_back(index);
        }
        return open;
    }

    void build_producers(const std::vector<std::size_t>& open) {
        std::set<fs::path> sources;
        for (const std::size_t index : open) sources.insert(planned_[index].series->generator);
        std::vector<BuildRequest> requests;
        for (const fs::path& source : sources) requests.push_back(jury_request(problem_, source));
        if (problem_.task.has_answers() && !problem_.programs.reference.empty())
            requests.push_back(solution_request(problem_, problem_.programs.reference));
        context_.build_ahead(requests);
        for (const fs::path& source : sources)
            generators_.emplace(source, DataProducer::generator(context_.toolchain, problem_, source));
        if (problem_.task.has_answers())
            reference_ = DataProducer::reference(context_.toolchain, problem_, problem_.programs.reference);
    }

    void load_stamps() {
        try {
            if (fs::exists(folder_ / kStampsFile))
                stamps_ = parse_hash_list(read_file(folder_ / kStampsFile, mebibytes(1024)), kStampsFile);
        } catch (const Error&) {
            stamps_.clear();  // Without them everything is made again, which only takes time.
        }
    }

    void make(const std::vector<std::size_t>& open) {
        build_producers(open);
        load_stamps();
        const HashList before = stamps_;
        const auto save_stamps = [&] {
            if (stamps_ != before) write_atomically(folder_ / kStampsFile, format_hash_list(stamps_));
        };
        try {
            context_.for_each("generating " + problem_.name, open.size(), [&](std::size_t job, Worker& worker) {
                make_case(open[job], worker);
                return true;
            });
        } catch (...) {
            save_stamps();
            throw;
        }
        save_stamps();
    }

    void make_case(std::size_t index, Worker& worker) {
        const PlannedCase& planned = planned_[index];
        const Series& series = *planned.series;
        const std::string input_name = planned.name + ".in";
        const std::string answer_name = planned.name + ".ans";
        const Draft input = draft(input_name, &generators_.at(series.generator),
                                  Strings{std::to_string(planned.seed)} + series.arguments, "", "", worker);
        if (!may_place(input_name, input, index)) return;
        const std::string input_path = input.file ? input.file->draft().native() : path_of(input_name);
        const Draft answer = draft(answer_name, reference_ ? &*reference_ : nullptr, settings_->solution_arguments,
                                   input_path, input.hash, worker);
        if (!may_place(answer_name, answer, index)) return;
        // The input comes last, so that nobody finds a case without its answer.
        place(answer_name, answer);
        place(input_name, input);
        if (input.file || answer.file) ++made_;
    }

    /// Without a producer the file is empty, as an interactive problem's answers are.
    Draft draft(const std::string& file, const DataProducer* producer, const Strings& arguments,
                const std::string& input, const std::string& input_hash, Worker& worker) {
        Sha256 hash;
        hash.add_field(producer != nullptr ? producer->identity() : "").add_field(input_hash);
        for (const std::string& argument : arguments) hash.add_field(argument);
        Draft made{.ingredients = hash.finish()};
        {
            const std::lock_guard lock(mutex_);
            made.hash = hash_in(current_, key_of(file));
            if (made.ingredients == hash_in(stamps_, "recipe of " + file) && made.hash == hash_in(stamps_, file))
                return made;
        }
        made.file = std::make_unique<PendingFile>(path_of(file));
        if (producer != nullptr) {
            const CleanFile given = input.empty() ? CleanFile() : open_clean(input, worker.private_folder() / "input");
            const auto failure = producer->run(worker, arguments, given.path, [&] { return made.file->restart(); });
            if (failure)
                throw Error("cannot make {}{}: {}", file,
                            input.empty() ? fmt::format(" with the arguments {}", fmt::join(arguments, " ")) : "",
                            *failure);
        }
        made.hash = sha256_of_file(made.file->draft());
        return made;
    }

    bool may_place(const std::string& file, const Draft& made, std::size_t index) {
        const std::lock_guard lock(mutex_);
        const std::string& recorded = hash_in(recorded_, key_of(file));
        const std::string& on_disk = hash_in(current_, key_of(file));
        if (!on_disk.empty() && on_disk != made.hash && on_disk != recorded && on_disk != hash_in(stamps_, file)) {
            faults_.add("changed files", index,
                        fmt::format("{} was changed after it was generated, so its hash differs; move the "
                                    "case out of that folder to keep it, or delete the file to have it made again",
                                    fs::path(path_of(file))));
        } else if (policy_ == HashPolicy::update || made.hash == recorded) {
            return true;
        } else if (recorded.empty()) {
            const std::string text =
                fmt::format("{} has no hash in {}; `judge generate --update` records it", file, hashes_file_);
            if (policy_ == HashPolicy::reuse) context_.observer.note("unrecorded", text);
            if (policy_ == HashPolicy::check) faults_.add("files without a hash", index, text);
            return true;
        } else {
            const fs::path& producer =
                file.ends_with(".in") ? planned_[index].series->generator : problem_.programs.reference;
            faults_.add("files whose hash differs", index,
                        fmt::format("{} makes a {} whose hash differs from the one in {}; if that is meant, run "
                                    "`judge generate --update`",
                                    producer, file, hashes_file_));
        }
        // If the files on disk are still the recorded case, it stays in the corpus, and shows what has changed.
        if (!is_as_recorded(index)) left_out_.insert(index);
        return false;
    }

    void place(const std::string& file, const Draft& made) {
        if (made.file) made.file->commit();
        const std::lock_guard lock(mutex_);
        current_[key_of(file)] = stamps_[file] = made.hash;
        stamps_["recipe of " + file] = made.ingredients;
    }

    /// Deals with the files and hashes of cases that are no longer in the plan.
    void settle_leftovers() {
        std::set<std::string> planned;
        for (const PlannedCase& test : planned_)
            planned.insert({key_of(test.name + ".in"), key_of(test.name + ".ans")});
        for (const fs::path& path : list_folder(folder_)) {
            const std::string file = path.filename();
            if (planned.contains(key_of(file))) continue;
            const std::string hash = fs::is_regular_file(path) ? sha256_of_file(path) : "-";
            if (hash == hash_in(stamps_, file) || hash == hash_in(recorded_, key_of(file))) {
                fs::remove(path);
            } else {
                context_.observer.note("unplanned", fmt::format("passed over {}: it is not in the plan", path));
            }
        }
        std::size_t place = 0;
        for (const auto& [key, hash] : recorded_) {
            if (policy_ == HashPolicy::update || planned.contains(key)) continue;
            faults_.add(
                "hashes without a case", place++,
                fmt::format(
                    "{} lists {}, which the plan does not make; if that is meant, run `judge generate --update`",
                    hashes_file_, key));
        }
    }

    std::vector<Case> sound_cases() const {
        std::vector<Case> cases;
        for (std::size_t index = 0; index < planned_.size(); ++index) {
            const PlannedCase& planned = planned_[index];
            if (left_out_.contains(index)) continue;
            cases.push_back({name_of_case(planned), path_of(planned.name + ".in"), path_of(planned.name + ".ans"),
                             settings_, planned.series->description});
        }
        return cases;
    }

    const JobContext& context_;
    const Problem& problem_;
    HashPolicy policy_;
    const Recipe& recipe_ = problem_.recipe.value();
    const fs::path& hashes_file_ = recipe_.hashes_file;
    /// The list of hashes names files from the problem's folder.
    std::string key_prefix_ = recipe_.folder.lexically_relative(problem_.origin.folder) / "";
    SharedSettings settings_ = find_group(problem_.root, recipe_.group)->settings;
    std::vector<PlannedCase> planned_ = planned_cases(recipe_.series);
    std::shared_ptr<const void> hold_;
    fs::path folder_;
    bool has_record_ = fs::exists(hashes_file_);
    std::map<fs::path, DataProducer> generators_;
    std::optional<DataProducer> reference_;

    std::mutex mutex_;
    HashList recorded_;
    HashList current_;
    HashList stamps_;
    std::set<std::size_t> left_out_;
    std::atomic<std::size_t> made_ = 0;
    Findings faults_;
};

}  // namespace

Generation generate(const JobContext& context, const Problem& problem, HashPolicy policy,
                    const std::function<bool(const std::string&)>& wanted) {
    return Generator(context, problem, policy).run(wanted);
}

std::vector<fs::path> write_missing_answers(const JobContext& context, const Problem& problem) {
    std::vector<fs::path> written;
    std::optional<DataProducer> reference;
    Worker& worker = context.workers.first();
    for (const Case* test : problem.cases()) {
        if (!test->answer.empty() || !problem.is_package()) continue;
        const fs::path& path = written.emplace_back(fs::path(test->input).replace_extension(".ans"));
        PendingFile answer(path);
        if (problem.task.has_answers()) {
            if (!reference) reference = DataProducer::reference(context.toolchain, problem, problem.programs.reference);
            const CleanFile input = open_case_file(test->input, worker.private_folder() / "input", context.observer);
            const auto failure = reference->run(
                worker, test->settings->solution_arguments, input.path, [&] { return answer.restart(); },
                test->settings->files);
            if (failure) throw Error("cannot make {}: {}", path, *failure);
        }
        answer.commit();
    }
    return written;
}

}  // namespace judge
