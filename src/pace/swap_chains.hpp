#pragma once

#include "pace/options.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pace {

/// Picks one swap chain's rows out of a log that may hold those of several programs.
class SwapChains {
public:
    /// What a row says of its origin. A part that the log lacks is empty.
    struct Origin {
        std::string_view program;
        std::string_view process_id;
        std::string_view address;
    };

    explicit SwapChains(const LogOptions& options)
        : wanted_program_{options.program}, wanted_address_{options.swap_chain} {}

    /// Counts the row, and returns whether it is to be used. Once the options have matched two swap
    /// chains no row is, and the rest of the log only adds to the list.
    bool accept(const Origin& origin);

    /// Throws a `files::FormatError` that lists the choices, unless exactly one has matched.
    void require_one() const;

    /// The name of the program that was picked, if the log gives it.
    const std::string& program() const { return program_; }

private:
    struct Chain {
        std::string program;
        std::string process_id;
        std::string address;
        bool matches = false;
        std::int64_t frames = 0;
    };

    bool matches(const Origin& origin) const;

    std::optional<std::string> wanted_program_;
    std::optional<std::string> wanted_address_;
    std::vector<Chain> chains_;
    std::int64_t unlisted_frames_ = 0;
    int matched_ = 0;
    std::string program_;
};

} // namespace pace
