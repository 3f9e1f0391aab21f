#pragma once

#include "files/streams.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace demo {

/// Returns the user's own folder for the game's data, or an empty path if there is none.
std::filesystem::path users_data_folder();

/// The local date, such as "2026-12-25".
std::string today();

/// The folder in which Fuse keeps its files. Nothing here throws because of a file: each problem is
/// reported once, and play goes on. Names are relative to the folder.
class DataFolder {
public:
    using Name = std::filesystem::path;
    using Report = std::function<void(const std::string& problem)>;

    DataFolder(std::filesystem::path path, Report report);

    /// The names of the files in a subfolder, or in the folder itself.
    std::vector<Name> list(const Name& subfolder = {});
    bool has(const Name& name) const;
    /// The local date on which the file was written.
    std::string date_of(const Name& name) const;

    /// Returns `parse(stream)`, or nothing if the file is missing or cannot be read.
    template <class Parse>
    auto read(const Name& name, Parse parse) {
        std::optional<decltype(read_file(name, parse))> value;
        try {
            value = has(name) ? std::optional{read_file(path_ / name, parse)} : std::nullopt;
        } catch (const std::runtime_error& error) {
            if (has(name)) { // Otherwise another copy has just deleted it, which is no problem.
                report(error.what());
            }
        }
        return value;
    }

    /// Runs `action` while no other copy of the game changes the folder. Only such an action may
    /// call `write`. A failed write is reported, and ends the action.
    void change(const std::function<void()>& action);
    void write(const Name& name, const std::string& text) const;
    void remove(const Name& name) const;

    /// Deletes the drafts that were left in a subfolder by a copy that died while saving.
    void sweep(const Name& subfolder = {});

private:
    void report(const std::string& problem);

    std::filesystem::path path_; // It is empty if the user has no data folder.
    Report report_;
    std::set<std::string> reported_;
};

} // namespace demo
