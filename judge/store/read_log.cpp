#include "store/read_log.h"

#include <unistd.h>

#include <random>

#include "base/interrupt.h"
#include "base/sha256.h"

namespace judge {
namespace {

constexpr std::size_t kHashDigits = 64;

/// What is stored is a hash of the rest, the text, a NUL, and the reads.
std::optional<KeptText> recall_with_reads(const Cache& cache, const std::string& key) {
    const std::string stored = cache.recall(key);
    const std::string_view body = std::string_view(stored).substr(std::min(kHashDigits, stored.size()));
    if (!stored.starts_with(Sha256().add(body).finish())) return std::nullopt;
    const std::size_t end = body.find('\0');
    return KeptText{std::string(body.substr(0, end)), Reads::parse(body.substr(end + 1))};
}

}  // namespace

std::optional<KeptText> recall_if_unchanged(const Cache& cache, const std::string& key) {
    std::optional<KeptText> kept = recall_with_reads(cache, key);
    if (kept && !kept->reads.are_unchanged()) kept.reset();
    return kept;
}

bool keep_with_reads(const Cache& cache, const std::string& key, KeptText kept) {
    kept.reads.leave_out(cache.folder());
    const std::string body = kept.text + '\0' + kept.reads.text();
    if (kept.reads.is_whole && cache.remember(key, Sha256().add(body).finish() + body)) return true;
    cache.forget(key);
    return false;
}

ReadLog::ReadLog(const Cache& cache, const std::string& programs)
    : cache_(cache), key_(Sha256().add_field("read log").add(programs).finish()) {
    std::optional<KeptText> kept = recall_if_unchanged(cache, key_);
    // A log that cannot be added to would miss what further runs read.
    is_stored_ = kept && access(cache.folder().c_str(), W_OK) == 0;
    if (kept && is_stored_) {
        version_ = std::move(kept->text);
        reads_ = std::move(kept->reads);
    } else {
        std::random_device random;
        version_ = fmt::format("{} {} {}", random(), random(), random());
    }
}

void ReadLog::add(const Reads& reads) {
    const std::lock_guard lock(mutex_);
    const std::size_t before = reads_.size();
    reads_.add(reads);
    has_news_ = has_news_ || !is_stored_ || reads_.size() > before || !reads.is_whole;
}

Reads ReadLog::reads() const {
    const std::lock_guard lock(mutex_);
    return reads_;
}

void ReadLog::save() {
    const std::lock_guard lock(mutex_);
    if (!std::exchange(has_news_, false)) return;
    const InterruptsDeferred until_saved;
    const Descriptor turn = cache_.lock_records();
    if (is_stored_) {
        // A version that another process has replaced must not come back, as it would lack what a third had added.
        const std::optional<KeptText> stored = recall_with_reads(cache_, key_);
        if (!stored || stored->text != version_) return;
        reads_.add(stored->reads);
    }
    keep_with_reads(cache_, key_, {version_, reads_});
    is_stored_ = true;
}

}  // namespace judge
