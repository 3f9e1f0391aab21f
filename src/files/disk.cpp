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

namespace files {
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

std::error_code sync_to_disk(const fs::path& path) {
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr,
                                    OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    const std::error_code error =
        error_unless(file != INVALID_HANDLE_VALUE && FlushFileBuffers(file));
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

std::error_code sync_to_disk(const fs::path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
#ifdef F_FULLFSYNC // On macOS, `fsync` alone leaves the data in the drive's cache.
    fcntl(file, F_FULLFSYNC);
#endif
    const bool synced = file >= 0 && (fsync(file) == 0 || errno == EINVAL); // Some disks cannot.
    const std::error_code error{synced ? 0 : errno, std::generic_category()};
    close(file);
    return error;
}

/// The new name is part of the folder, so the folder is synced too.
std::error_code rename_durably(const fs::path& draft, const fs::path& path) {
    std::error_code error;
    fs::rename(draft, path, error);
    sync_to_disk(path.has_parent_path() ? path.parent_path() : ".");
    return error;
}

#endif

std::error_code write_whole(std::ofstream stream, std::string_view content) {
    stream << content;
    stream.close();
    return stream ? std::error_code{} : last_error();
}

std::error_code replace_file(const fs::path& path, std::string_view content) {
    fs::path draft = path;
    draft.concat(".").concat(std::to_string(std::random_device{}())).concat(".tmp");
    std::ofstream stream{draft, std::ios::binary};
    std::error_code ignored;
    if (stream && fs::exists(path, ignored)) {
        fs::permissions(draft, fs::status(path, ignored).permissions(), ignored);
    }
    std::error_code error = write_whole(std::move(stream), content);
    if (!error) {
        error = sync_to_disk(draft);
    }
    if (!error) {
        error = rename_durably(draft, path);
    }
    if (error) {
        fs::remove(draft, ignored);
    }
    return error;
}

} // namespace

void write_atomically(const fs::path& path, std::string_view content) {
    std::error_code ignored;
    const bool is_pipe_or_device = fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
    const fs::path target = fs::is_symlink(path, ignored) ? full_path(path) : path;
    if (const std::error_code error =
            is_pipe_or_device ? write_whole(std::ofstream{path, std::ios::binary}, content)
                              : replace_file(target, content)) {
        throw FileError{"write", path, error};
    }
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
    const auto create = [&](const std::string& name) {
        return CreateFileW((folder / name).c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                           FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    };
    handle_ = reinterpret_cast<std::intptr_t>(create("updater-demo.lock"));
    if (handle_ != -1 || GetLastError() != ERROR_ACCESS_DENIED) {
        return handle_ != -1 || GetLastError() != ERROR_SHARING_VIOLATION;
    }
    // Access is also denied while the last holder's file is being deleted. If no other file can be
    // made either, waiting is no use, and the write that follows will name the cause.
    const HANDLE trial = create(std::to_string(GetCurrentProcessId()) + ".lock");
    return trial == INVALID_HANDLE_VALUE || CloseHandle(trial) == 0;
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

} // namespace files
