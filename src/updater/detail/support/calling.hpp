#pragma once

namespace updater::detail {

/// Stands on the stack while a frame or an emit calls a user's code. That tells what a script emits
/// itself from what a listener, or another updater's frame, emits in answer to the script.
class Calling {
public:
    explicit Calling(const void* who);
    Calling(const Calling&) = delete;
    Calling& operator=(const Calling&) = delete;
    ~Calling();

    /// Returns whether this thread's innermost caller is someone other than `who`.
    static bool is_other_than(const void* who);

private:
    const void* outer_;
};

} // namespace updater::detail
