#include "demo/fuse/store/data_folder.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <memory>

namespace demo {
namespace {

namespace fs = std::filesystem;
using std::chrono::system_clock;

std::string local_date(std::time_t time) {
    const std::tm* const parts = std::localtime(&time);
    return parts == nullptr ? ""
                            : fmt::format("{:04}-{:02}-{:02}", parts->tm_year + 1900,
                                          parts->tm_mon + 1, parts->tm_mday);
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    if (fs::create_directories(folder, error); error) {
        throw files::FileError{"write", folder, error};
    }
}

} // namespace

fs::path users_data_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> path{SDL_GetPrefPath("", "updater-demo"),
                                                          &SDL_free};
    return path ? files::path_from_utf8(path.get()) : fs::path{};
}

std::string today() {
    return local_date(std::time(nullptr));
}

std::vector<DataFolder::Name> DataFolder::list(const Name& subfolder) {
    std::vector<Name> names;
    if (path_.empty()) {
        return names;
    }
    const fs::path folder = subfolder.empty() ? path_ : path_ / subfolder;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        if (std::error_code ignored; entry->is_regular_file(ignored)) {
            names.push_back(subfolder / entry->path().filename());
        }
    }
    // A subfolder that is out of reach is not reported again after the folder itself.
    if (error && error != std::errc::no_such_file_or_directory &&
        (subfolder.empty() || has(subfolder))) {
        report(files::FileError{"read", folder, error}.what());
    }
    std::ranges::sort(names);
    return names;
}

bool DataFolder::has(const Name& name) const {
    std::error_code ignored;
    return !path_.empty() && fs::exists(fs::symlink_status(path_ / name, ignored));
}

std::string DataFolder::date_of(const Name& name) const {
    using std::chrono::round;
    using std::chrono::seconds;
    std::error_code error;
    const fs::file_time_type written = fs::last_write_time(path_ / name, error);
    // Not every standard library can convert between the two clocks, so this measures their offset.
    const auto offset = round<seconds>(
        round<std::chrono::milliseconds>(system_clock::now().time_since_epoch()) -
        round<std::chrono::milliseconds>(fs::file_time_type::clock::now().time_since_epoch()));
    const seconds since_1970 = std::chrono::floor<seconds>(written.time_since_epoch()) + offset;
    return error ? today() : local_date(static_cast<std::time_t>(since_1970.count()));
}

fs::path DataFolder::plain_file(const Name& name) const {
    if (std::error_code ignored; fs::is_other(path_ / name, ignored)) {
        throw files::FormatError{files::to_utf8(path_ / name) + ": it is not a plain file"};
    }
    return path_ / name;
}

void DataFolder::report(const std::string& problem) {
    if (reported_.insert(problem).second) {
        report_(problem);
    }
}

Transaction::Transaction(DataFolder& folder) : folder_{folder} {
    if (folder.path_.empty()) {
        failure_ = "there is no data folder; name one with --data-dir";
        return;
    }
    try {
        make_folder(folder.path_);
        lock_.emplace(folder.path_);
    } catch (const files::FileError& error) {
        failure_ = error.what();
    }
}

bool Transaction::write_text(const DataFolder::Name& name, const std::string& text) {
    if (!lock_) {
        return false;
    }
    if (folder_.unreadable_.contains(name)) {
        failure_ = folder_.unreadable_.at(name);
        return false;
    }
    make_folder((folder_.path_ / name).parent_path());
    files::write_atomically(folder_.path_ / name, text);
    return true;
}

void Transaction::remove(const DataFolder::Name& name) {
    if (std::error_code ignored; lock_ && !folder_.unreadable_.contains(name)) {
        fs::remove(folder_.path_ / name, ignored);
    }
}

} // namespace demo
