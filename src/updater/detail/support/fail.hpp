#pragma once

namespace updater::detail {

// In a build without exceptions, these print the message and abort.
[[noreturn]] void throw_invalid_argument(const char* message);
[[noreturn]] void throw_logic_error(const char* message);

} // namespace updater::detail
