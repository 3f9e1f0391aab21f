#include "files/disk.hpp"

#include "files/streams.hpp"

#include <cerrno>
#include <chrono>
#include <random>
#include <thread>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace demo {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Asks until the answer is yes or the time is up, and returns the last answer.
template <class Condition>
bool keep_trying(std::chrono::milliseconds patience, Condition condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(2ms);
    }
    return true;
}

#ifdef _WIN32

std::error_code error_unless(bool succeeded) {
    return {succeeded ? 0 : static_cast<int>(GetLastError()), std::system_category()};
}

std::error_code write_draft(const fs::path& draft, std::string_view content) {
    const HANDLE file = CreateFileW(draft.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                    FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return error_unless(false);
    }
    DWORD written = 0;
    const std::error_code error = error_unless(
        WriteFile(file, content.data(), static_cast<DWORD>(content.size()), &written, nullptr) &&
        FlushFileBuffers(file));
    CloseHandle(file);
    return error;
}

/// Windows refuses to replace a file while another program reads it, so this tries for a while.
std::error_code rename_durably(const fs::path& draft, const fs::path& path) {
    std::error_code error;
    keep_trying(250ms, [&] {
        error = error_unless(MoveFileExW(draft.c_str(), path.c_str(),
                                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        return !error;
    });
    return error;
}

#else

constexpr mode_t usual_permissions = 0666;

std::error_code error_unless(bool succeeded) {
    return {succeeded ? 0 : errno, std::generic_category()};
}

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

bool write_and_sync(int file, std::string_view content) {
    while (!content.empty()) {
        const ssize_t written = write(file, content.data(), content.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        content.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return fsync(file) == 0 || errno == EINVAL; // Some file systems cannot sync.
}

/// Linux can write a file first and name it afterwards, so that a crash leaves no draft behind.
bool write_then_name([[maybe_unused]] const fs::path& draft,
                     [[maybe_unused]] std::string_view content) {
#ifdef O_TMPFILE
    const int file =
        open(folder_of(draft).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, usual_permissions);
    if (file >= 0) {
        const std::string nameless = "/proc/self/fd/" + std::to_string(file);
        const bool named =
            write_and_sync(file, content) &&
            linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0;
        close(file);
        return named;
    }
#endif
    return false;
}

std::error_code write_draft(const fs::path& draft, std::string_view content) {
    if (write_then_name(draft, content)) {
        return {};
    }
    const int file =
        open(draft.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, usual_permissions);
    if (file < 0) {
        return error_unless(false);
    }
    const std::error_code error = error_unless(write_and_sync(file, content));
    close(file);
    return error;
}

/// The new name is part of the folder, so the folder is synced too.
std::error_code rename_durably(const fs::path& draft, const fs::path& path) {
    std::error_code error;
    fs::rename(draft, path, error);
    if (const int folder = open(folder_of(path).c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return error;
}

#endif

} // namespace

std::error_code replace_file(const fs::path& path, std::string_view content) {
    fs::path draft = path;
    draft.concat(".").concat(std::to_string(std::random_device{}())).concat(".tmp");
    std::error_code error = write_draft(draft, content);
    if (!error) {
        error = rename_durably(draft, path);
    }
    if (std::error_code ignored; error) {
        fs::remove(draft, ignored);
    }
    return error;
}

bool is_draft(const fs::path& path) {
    const std::string number = to_utf8(path.stem().extension());
    return path.extension() == ".tmp" && number.size() > 1 &&
           number.find_first_not_of("0123456789", 1) == std::string::npos;
}

FolderLock::FolderLock(const fs::path& folder) {
    if (!keep_trying(2s, [&] { return try_lock(folder); })) {
        throw FileError{"write", folder, std::make_error_code(std::errc::device_or_resource_busy)};
    }
}

#ifdef _WIN32

bool FolderLock::try_lock(const fs::path& folder) {
    const HANDLE file =
        CreateFileW((folder / "updater-demo.lock").c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                    FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    handle_ = reinterpret_cast<std::intptr_t>(file);
    // Access is denied for a moment while the last holder's file is being deleted.
    return file != INVALID_HANDLE_VALUE ||
           (GetLastError() != ERROR_SHARING_VIOLATION && GetLastError() != ERROR_ACCESS_DENIED);
}

FolderLock::~FolderLock() {
    if (handle_ != -1) {
        CloseHandle(reinterpret_cast<HANDLE>(handle_));
    }
}

#else

bool FolderLock::try_lock(const fs::path& folder) {
    const int file = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(file);
        return false;
    }
    handle_ = file;
    return true;
}

FolderLock::~FolderLock() {
    if (handle_ != -1) {
        close(static_cast<int>(handle_));
    }
}

#endif

} // namespace demo
