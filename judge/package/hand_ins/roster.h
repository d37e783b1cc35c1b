#pragma once

#include <vector>

#include "model/problem.h"
#include "package/hand_ins/unpacking.h"
#include "source/language.h"

namespace judge {

/// One of the files and folders of a download.
struct Upload {
    fs::path path;
    std::string name = {};        ///< The student called it this. It is empty for a folder that has the student's name.
    std::string attachment = {};  ///< Canvas has this number for it.
};

struct Student {
    std::string name;  ///< The table shows this.
    fs::path path;     ///< Reports show this. It has the class's folder or zip in front, and need not exist.
    std::vector<Upload> uploads;
};

struct Roster {
    std::vector<Student> students;    ///< They are in natural order.
    Strings others;                   ///< These are nobody's work, and not the problem's own either.
    std::vector<fs::path> unclaimed;  ///< These are the entries of the class's folder that no site has named.
    std::vector<fs::path> places;     ///< All students' work lies in these.
};

/// Says whose each entry of a download is. `cases` is as the user named them, and is no student's either.
Roster read_roster(const Download& download, const Problem& problem, const std::string& cases,
                   const std::vector<Language>& languages);

}  // namespace judge
