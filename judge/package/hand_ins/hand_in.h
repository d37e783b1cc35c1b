#pragma once

#include <vector>

#include "model/observer.h"
#include "package/hand_ins/roster.h"
#include "package/hand_ins/work_files.h"
#include "store/cache.h"

namespace judge {

/// One student's program, as the toolchain takes it.
struct HandIn {
    fs::path source;
    std::string main_file = {};  ///< It is relative to `source`, or empty if the toolchain is to find it.
    std::vector<fs::path> include_folders = {};
    std::vector<fs::path> headers = {};  ///< These are the class's headers that it may include.
    CacheEntry copy = {};                ///< If `source` is a copy, this has it, and nobody else's work.
};

/// What is the same for all of a class.
struct Gathering {
    Download& download;
    const std::vector<Language>& languages;
    Cache& cache;
    Observer& observer;
    bool wants_whole_programs;  ///< It is false if the problem has code that calls the student's.
};

/// Finds the program among all that a student has handed in, or throws NothingToRun. It stays where it lies unless
/// something has to be unpacked, renamed or left out.
HandIn gather(const Student& student, const std::vector<fs::path>& headers, const Gathering& gathering);

}  // namespace judge
